"""What `card`, `rule` and `rulings` show: official text after an import, and our own words otherwise."""

from __future__ import annotations

import re
from itertools import chain
from typing import TYPE_CHECKING

from ..cards.clauses import falls_under, in_order
from ..cards.ledger import packaged_ledger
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
    return [*lines, _ORIGINS[found.origin]]


def _says(item: Item) -> str:
    return " ".join(str(item.data.get("says") or item.data[item.kind]).split())


def rule(knowledge: Knowledge, clause: str) -> list[str]:
    """A clause and its subrules, and whether each is encoded, guarded or without bearing."""
    clause = re.sub(r"^(cr|rule)\s*", "", clause.strip().lower()).rstrip(".")
    if not re.fullmatch(r"\d{3}(\.\d+[a-z]{0,2})?", clause):
        raise NotFound(f"'{clause[:50]}' is no clause number. Write one such as 106.7 or 603.2c.")
    standing = {entry.clause: entry.in_words() for entry in packaged_ledger() if falls_under(entry.clause, clause)}
    for edition in knowledge.cards.store.editions()[:1]:
        text = knowledge.cards.store.clauses(edition)
        official = {n: f"{n} {text[n]}".splitlines() for n in text if falls_under(n, clause)}
        if not official:
            raise NotFound(f"The Comprehensive Rules of {edition} have no clause {clause}.")
        source = f"From the Comprehensive Rules of {edition}."
        if edition == knowledge.edition:
            lines = [[*official[n], f"  {standing[n]}"] if n in standing else official[n] for n in official]
            return [*chain(*lines), source]
        # The ledger goes by our numbers, so it is kept apart from a text that may number them otherwise.
        moved = f"{source} Proofs cite {knowledge.edition}, whose numbers may differ."
        ours = [f"By the numbers of {knowledge.edition}:", *standing.values()] if standing else []
        return [*chain(*official.values()), moved, *ours]
    said = _said_of(knowledge, clause)
    if not said and not standing:
        return [f"No rule here cites {clause}. 'judgecall sync' adds the official text."]
    lines = [
        [standing.get(number, f"{number} is cited by a rule."), *(f"  {each}" for each in said.get(number, ()))]
        for number in in_order({*said, *standing})
    ]
    return [*chain(*lines), "In our own words. 'judgecall sync' adds the official text."]


def _said_of(knowledge: Knowledge, clause: str) -> dict[str, dict[str, None]]:
    """What the rules that cite a clause, or one of its subrules, say."""
    said: dict[str, dict[str, None]] = {}
    for item in knowledge.items("rule") + knowledge.items("define"):
        # A define's sentence may have gaps that only a proof fills.
        plain = "says" in item.data and not item.data.keys() & {"ruling", "listed"} and "$" not in _says(item)
        for number in cites(item) if plain else ():
            if falls_under(number, clause):
                said.setdefault(number, {})[_says(item)] = None
    return said


def rulings(knowledge: Knowledge, name: str) -> list[str]:
    """A card's rulings."""
    found = _find(knowledge, name)
    printed = knowledge.cards.printed(name)
    if official := knowledge.cards.store.rulings(printed) if printed else []:
        return [f"{date} {' '.join(text.split())}" for date, text in official]
    names = set(map(fold, (found.name, *found.name.split(JOINT))))
    ruled = [(item.data["ruling"], _says(item)) for item in knowledge.rules() if "ruling" in item.data]
    ours = sorted(f"{ruling['date']} {says}" for ruling, says in ruled if fold(str(ruling["card"])) in names)
    if printed and knowledge.cards.store.has_rulings():
        note = f"The imported rulings have none for {found.name}."
    else:
        note = "'judgecall sync' adds the official rulings."
    return [*dict.fromkeys(ours), f"In our own words. {note}"] if ours else [f"No ruling is encoded here. {note}"]
