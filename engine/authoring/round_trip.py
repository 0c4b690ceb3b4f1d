"""Whether an ability, printed in English and read again, gives the same notation."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..inference.language.terms import Term, Value, head, listed, terms_in
from ..notation.unhandled import unread_in
from ..printer import bearer_of, called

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
    # That is about the face, and not the text.
    return tuple(each for each in abilities if not (head(each) == "unread" and each.value == "face"))


def reads_back(knowledge: Knowledge, face: Term, ability: Value) -> bool:
    text = knowledge.printer.on_card(ability, face)
    return tuple(map(canonical, reread(knowledge, face, text))) == (canonical(ability),)


def of_bundle(knowledge: Knowledge, progress: Callable[[str, int, int], None] | None = None) -> dict[str, Any]:
    """How many understood abilities of the bundled cards read back: each time one is printed, and each one once."""
    pool = knowledge.cards
    names = sorted(pool.bundled.whole_names())
    verdicts: dict[tuple[Value, ...], bool] = {}
    tried: list[tuple[Value, bool]] = []
    for place, name in enumerate(names):
        if progress and place % 100 == 0:
            progress("printing cards and reading them back", place, len(names))
        card = pool.as_read(name)
        for face in card.faces if card else ():
            for ability in listed(face["abilities"]):
                key = (ability, called(face), bearer_of(face))
                if key not in verdicts and not unread_in(pool.screen.ability(ability, [])):
                    verdicts[key] = reads_back(knowledge, face, ability)
                if key in verdicts:
                    tried.append((ability, verdicts[key]))
    failed = {canonical(ability) for ability, same in tried if not same}
    distinct = {canonical(ability) for ability in {ability for ability, _ in tried}}
    return {
        "abilities": {"total": len(tried), "read_back": sum(same for _, same in tried)},
        "distinct_abilities": {"total": len(distinct), "read_back": len(distinct - failed)},
    }


def in_words(report: dict[str, Any]) -> list[str]:
    lines = [f"{'Understood abilities':<24}{'total':>7}{'printed and read back the same':>33}"]
    for title, key in (("on the bundled cards", "abilities"), ("different ones", "distinct_abilities")):
        total, same = report[key]["total"], report[key]["read_back"]
        lines.append(f"  {title:<22}{total:>7,}{f'{same / total:.1%}' if total else '-':>33}")
    return lines
