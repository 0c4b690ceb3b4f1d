"""What `rule N` shows. N is always our number, whichever edition of the rules was imported."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from ..cards.clauses import NUMBER, falls_under, in_order
from ..cards.concordance import Concordance
from ..cards.ledger import packaged_ledger
from ..cards.outline import parent
from .describe import NotFound, cites, says

if TYPE_CHECKING:
    from ..loading import Knowledge

_ASKED = re.compile(rf"(?:(?:cr|rule)\s*)?({NUMBER})\.?(?: +(?:of|in) +(\d{{4}}-\d\d-\d\d)\.?)?")
_kept: WeakKeyDictionary[Knowledge, dict[str, Concordance]] = WeakKeyDictionary()


def concordance(knowledge: Knowledge, edition: str, text: Mapping[str, str], cited: Mapping[str, str]) -> Concordance:
    """Our clauses beside those of an edition. `cited` is the text of our own edition, if it is at hand."""
    said = {entry.clause: entry.reason for entry in packaged_ledger()}
    for number, sentences in _said(knowledge).items():
        said[number] = " ".join([said.get(number, ""), *sentences])
    return Concordance(edition, text, cited, said)


def _imported(knowledge: Knowledge, edition: str) -> Concordance:
    kept, store = _kept.setdefault(knowledge, {}), knowledge.cards.store
    if edition not in kept:
        kept[edition] = concordance(knowledge, edition, store.clauses(edition), store.clauses(knowledge.edition))
    return kept[edition]


def renumbered(knowledge: Knowledge) -> Concordance | None:
    """The edition that was imported last, unless it is the one that we cite."""
    latest = knowledge.cards.store.editions()[:1]
    return _imported(knowledge, latest[0]) if latest and latest != [knowledge.edition] else None


def both_numbers(other: Concordance, theirs: str) -> str:
    """What to call a clause of another edition, so that its number is never taken for ours."""
    ours = other.ours.get(theirs)
    if ours is None:
        return f"{theirs} of {other.edition}"
    return ours if ours == theirs else f"{ours} ({theirs} of {other.edition})"


def how_matched(knowledge: Knowledge, other: Concordance) -> str:
    numbers = f"A number with no date is that of {knowledge.edition}, the edition that answers cite."
    if other.cited:
        return numbers
    return (
        f"{numbers} That edition is not imported, so clauses are matched by titles, order and our own summaries: "
        "check that the text is the one you expect."
    )


def rule(knowledge: Knowledge, text: str) -> list[str]:
    """A clause and its subrules, and whether each is encoded, guarded or without bearing."""
    asked = _ASKED.fullmatch(text.strip().lower())
    if not asked:
        typed = re.sub(r"^(cr|rule)\s*", "", text.strip().lower()).rstrip(".")
        raise NotFound(f"'{typed[:50]}' is no clause number. Write one such as 106.7 or 603.2c.")
    clause, named = asked.groups()
    editions = knowledge.cards.store.editions()
    if named and named not in (knowledge.edition, *editions):
        there = f" Imported: {', '.join(editions)}." * bool(editions)
        raise NotFound(f"The rules of {named} are not imported.{there}")
    if named and named != knowledge.edition:
        return _by_their_number(knowledge, _imported(knowledge, named), clause)
    if not named and (other := renumbered(knowledge)):
        return (_by_our_number if clause in other.outline else _by_their_number)(knowledge, other, clause)
    return _official(knowledge, clause) if knowledge.edition in editions else _in_our_words(knowledge, clause)


def _standings(clause: str) -> dict[str, str]:
    return {entry.clause: entry.in_words() for entry in packaged_ledger() if falls_under(entry.clause, clause)}


def _passage(title: str, text: str, standing: str | None) -> list[str]:
    return [*f"{title} {text}".splitlines(), *([f"  {standing}"] if standing else [])]


def _official(knowledge: Knowledge, clause: str) -> list[str]:
    text, standings = knowledge.cards.store.clauses(knowledge.edition), _standings(clause)
    lines = [line for n in text if falls_under(n, clause) for line in _passage(n, text[n], standings.get(n))]
    if not lines:
        raise NotFound(f"The Comprehensive Rules of {knowledge.edition} have no clause {clause}.")
    return [*lines, f"From the Comprehensive Rules of {knowledge.edition}."]


def _paired(knowledge: Knowledge, other: Concordance, theirs: str, standing: str | None) -> list[str]:
    lines = _passage(both_numbers(other, theirs), other.annotated(other.text[theirs]), standing)
    if (ours := other.ours.get(theirs)) and other.is_reworded(ours):
        lines.append(f"  It is worded otherwise in the rules that answers follow: rule {ours} of {knowledge.edition}")
    return lines


def _by_our_number(knowledge: Knowledge, other: Concordance, clause: str) -> list[str]:
    standings, lines = _standings(clause), []
    ours = [number for number in other.outline if falls_under(number, clause)]
    for number in ours:
        if theirs := other.theirs.get(number):
            lines += _paired(knowledge, other, theirs, standings.get(number))
        elif other.cited:
            lines += _passage(number, other.cited[number], standings.get(number))
            lines.append(f"  That is the text of {knowledge.edition}. No clause of {other.edition} was matched to it.")
        else:
            unmatched = f"[No clause of {other.edition} is surely this one, so no text is shown.]"
            lines += _passage(f"{number} {other.outline[number]}".strip(), unmatched, standings.get(number))
    if any(number in other.theirs for number in ours):
        lines.append(f"From the Comprehensive Rules of {other.edition}. {how_matched(knowledge, other)}")
    return [*lines, *_pointers(other, clause)]


def _pointers(other: Concordance, clause: str) -> Iterator[str]:
    """Where to read what the other edition has besides, and what it has under this very number."""
    near, edition = clause, other.edition
    while near and near not in other.theirs:
        near = parent(near)
    there = other.theirs.get(near)
    loose = [
        number
        for number in (other.text if there else ())
        if number not in other.ours
        and parent(number) in other.ours
        and (falls_under(number, str(there)) if near == clause else parent(number) == there)
    ]
    if loose:
        listed = ", ".join(loose[:8]) + ", ..." * (len(loose) > 8)
        first = clause if clause in loose else loose[0]
        yield f"Unmatched in {edition}: {listed}. To read one: rule {first} of {edition}"
    if clause in other.text and other.theirs.get(clause) != clause and clause not in loose:
        section = other.other_outline.get(clause[:3])
        about = f", under {section}" if section and other.theirs.get(clause[:3]) != clause[:3] else ""
        verb = "is" if about or clause in other.ours or clause in other.theirs else "may be"
        yield f"In {edition}, {clause} {verb} another clause{about}. To read it: rule {clause} of {edition}"


def _by_their_number(knowledge: Knowledge, other: Concordance, clause: str) -> list[str]:
    standings = {entry.clause: entry.in_words() for entry in packaged_ledger()}
    lines = [
        line
        for theirs in other.text
        if falls_under(theirs, clause)
        for line in _paired(knowledge, other, theirs, standings.get(other.ours.get(theirs, "")))
    ]
    if not lines:
        raise NotFound(f"The Comprehensive Rules of {other.edition} have no clause {clause}.")
    return [*lines, f"From the Comprehensive Rules of {other.edition}. {how_matched(knowledge, other)}"]


def _in_our_words(knowledge: Knowledge, clause: str) -> list[str]:
    standings = _standings(clause)
    said = {number: sentences for number, sentences in _said(knowledge).items() if falls_under(number, clause)}
    if not said and not standings:
        return [f"No rule here cites {clause}. 'judgecall sync' adds the official text."]
    lines = []
    for number in in_order({*said, *standings}):
        lines.append(standings.get(number, f"{number} is cited by a rule."))
        lines += [f"  {sentence}" for sentence in said.get(number, ())]
    return [*lines, "In our own words. 'judgecall sync' adds the official text."]


def _said(knowledge: Knowledge) -> dict[str, dict[str, None]]:
    """What the rules that cite each clause say."""
    said: dict[str, dict[str, None]] = {}
    for item in knowledge.items("rule") + knowledge.items("define"):
        # A define's sentence may have gaps that only a proof fills.
        plain = "says" in item.data and not item.data.keys() & {"ruling", "listed"} and "$" not in says(item)
        for number in cites(item) if plain else ():
            said.setdefault(number, {})[says(item)] = None
    return said
