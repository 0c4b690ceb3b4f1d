"""What `card` and `rulings` show: official text after an import, and our own words otherwise."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.model import Card
from ..cards.names import JOINT, fold
from ..cards.printed import DataError, Record
from ..inference.language.citations import is_house_citation
from ..inference.language.files import Item
from ..inference.language.terms import Term, Value, head, listed
from ..notation.functions import within
from ..notation.unhandled import Missing, unread_in

if TYPE_CHECKING:
    from ..loading import Knowledge

_ORIGINS = {
    "bundled": "From the bundled facts. 'judgecall sync' adds the official text.",
    "imported": "Read from the imported text.",
    "written": "Written in a card file.",
    "token": "A predefined token (CR 111.10).",
}


class NotFound(DataError):
    """No card or clause has that name or number."""


def _find(knowledge: Knowledge, name: str) -> Card:
    found = knowledge.cards.as_read(name)
    if found is None:
        close = knowledge.cards.suggest(name)
        raise NotFound(f"No card is named '{name[:200]}'." + (f" Did you mean {' or '.join(close)}?" if close else ""))
    return found


def cites(item: Item) -> list[str]:
    """The clause numbers that a rule or definition cites."""
    cited = item.data.get("cites") or []
    return [str(number) for number in (cited if isinstance(cited, list) else [cited]) if not is_house_citation(number)]


def _starred(face: Term, key: str) -> str | None:
    """A power or toughness that an ability defines. The facts keep only the number beside its star (CR 208.2a)."""
    abilities = [each for each in listed(face["abilities"]) if isinstance(each, Term)]
    is_defined = any(each["defining"] and within(each, f"base_{key}") for each in abilities)
    is_unread = any(each["unread"] == "face" and listed(each["may_affect"]) == ("pt",) for each in abilities)
    # Where the star is not understood, a 0 may be either.
    if key not in ("power", "toughness") or not (is_defined or (is_unread and face[key] == 0)):
        return None
    return f"{face[key]}+*" if face[key] else "*"


def _heading(knowledge: Knowledge, face: Term, printed: Record) -> list[str]:
    types = " ".join(listed(face["supertypes"]) + listed(face["types"]))
    if face["subtypes"]:
        types += " — " + " ".join(face["subtypes"])

    def number(key: str) -> str:
        return str(printed.get(key) or _starred(face, key) or knowledge.english(face[key], "amount"))

    facts = [types]
    if "power" in face:
        facts.append(f"{number('power')}/{number('toughness')}")
    facts += [f"{key} {number(key)}" for key in ("loyalty", "defense") if key in face]
    if face["colors"] and not face["cost"]:
        facts.append(knowledge.english(face["colors"], "values"))
    return [f"{face['name']} {face['cost'] or ''}".rstrip(), *filter(None, [", ".join(filter(None, facts))])]


def _ability(knowledge: Knowledge, ability: Value, face: Term) -> str:
    missing: Missing = []
    screened = knowledge.cards.screen.ability(ability, missing)
    said = knowledge.printer.on_card(ability, face).replace("\n", "\n    ")
    if head(ability) == "unread":
        return f"  not understood: {ability['text'] or f'an unread {ability.value} part'}"
    if not unread_in(screened):
        return f"  understood: {said}"
    words = ", ".join(dict.fromkeys(word for _, word in missing))
    lacking = f" [no rule handles: {words.replace('_', ' ')}]" if missing else ""
    return f"  {'not' if head(screened) == 'unread' else 'partly'} understood: {said}{lacking}"


def card(knowledge: Knowledge, name: str) -> list[str]:
    """A card face by face, and whether each ability is understood."""
    found = _find(knowledge, name)
    official = knowledge.cards.printed(name)
    texts = {face["name"]: face for face in official.faces} if official else {}
    lines = []
    for face in found.faces:
        printed = texts.get(face["name"], {})
        abilities = listed(face["abilities"])
        added = listed(knowledge.cards.screen.face(face)["abilities"])[len(abilities) :]
        lines += [*_heading(knowledge, face, printed), *printed.get("text", "").splitlines()]
        lines += [line for each in abilities + added for line in _ability(knowledge, each, face).splitlines()] + [""]
    own = {found.name, *(face["name"] for face in found.faces)}
    others = [other for other, meant in knowledge.cards.alternates.items() if own.intersection(meant)]
    if others := [other for other in others if JOINT not in other]:
        lines.append(f"Also printed as: {'; '.join(sorted(others))}.")
    return [*lines, _ORIGINS[found.origin]]


def says(item: Item) -> str:
    return " ".join(str(item.data.get("says") or item.data[item.kind]).split())


def rulings(knowledge: Knowledge, name: str) -> list[str]:
    """A card's rulings."""
    found = _find(knowledge, name)
    printed = knowledge.cards.printed(name)
    if official := knowledge.cards.store.rulings(printed) if printed else []:
        return [f"{date} {' '.join(text.split())}" for date, text in official]
    names = set(map(fold, (found.name, *found.name.split(JOINT))))
    ruled = [(item.data["ruling"], says(item)) for item in knowledge.rules() if "ruling" in item.data]
    ours = sorted(f"{ruling['date']} {says}" for ruling, says in ruled if fold(str(ruling["card"])) in names)
    if printed and knowledge.cards.store.has_rulings():
        note = f"The imported rulings have none for {found.name}."
    else:
        note = "'judgecall sync' adds the official rulings."
    return [*dict.fromkeys(ours), f"In our own words. {note}"] if ours else [f"No ruling is encoded here. {note}"]
