"""Whether an ability, printed in English and read again, gives the same notation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..inference.language.terms import Term, Value, head, listed, terms_in

if TYPE_CHECKING:
    from ..loading import Knowledge

_LABELS = ("as", "that", "did")


def canonical(ability: Value) -> Value:
    """An ability with its labels numbered as they are given, and the keys after each word in one order."""

    def in_order(value: Value, labels: dict[Value, str]) -> Value:
        if type(value) is tuple:
            return tuple(in_order(member, labels) for member in value)
        if type(value) is not Term:
            return value
        keys = [value.head, *sorted(value.fields.keys() - {value.head})]
        return Term({k: labels.get(value[k], value[k]) if k in _LABELS else in_order(value[k], labels) for k in keys})

    given = dict.fromkeys(term["as"] for term in terms_in(in_order(ability, {})) if "as" in term)
    return in_order(ability, {label: f"label {number}" for number, label in enumerate(given)})


def reread(knowledge: Knowledge, face: Term, text: str) -> tuple[Value, ...]:
    """The abilities that a text gives, alone on a card with the name and types of a face."""
    type_line = " ".join((*listed(face["supertypes"]), *listed(face["types"]), "—", *listed(face["subtypes"])))
    read = knowledge.reader.read_face(name=face["name"], cost=None, type_line=type_line, text=text)
    abilities = listed(knowledge.cards.written.fitted(read)["abilities"])
    # A Room's type alone adds an unread part, whatever its text.
    return tuple(each for each in abilities if not (head(each) == "unread" and each.value == "face"))


def reads_back(knowledge: Knowledge, face: Term, ability: Value) -> bool:
    text = knowledge.printer.on_card(ability, face)
    return tuple(map(canonical, reread(knowledge, face, text))) == (canonical(ability),)
