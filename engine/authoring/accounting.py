"""Holds the ledger to the rules in force and to the rulebook, and counts it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from ..cards.clauses import in_order
from ..cards.folders import packaged
from ..cards.ledger import ENCODED, GROUNDS, STANDINGS, WITHOUT_BEARING, Entry, is_accounted
from ..explain.describe import cites
from ..inference.language.files import Item, KnowledgeError

_ONLY_EXPLAIN = ("rulings", "reasons", "caveats")


def decided_by(items: Iterable[Item]) -> set[str]:
    """The clauses that are cited by the law, or by its machinery."""
    deciding = (item for item in items if item.kind in ("rule", "define"))
    return {clause for item in deciding if Path(item.file).parent.name not in _ONLY_EXPLAIN for clause in cites(item)}


def only_named(items: Sequence[Item]) -> set[str]:
    """The clauses that a more general rule carries out, while those that cite them only name them in the proof."""
    return decided_by(items) - decided_by(item for item in items if "explains" not in item.data)


def unclassed(ledger: Iterable[Entry], rulebook: Iterable[str]) -> list[str]:
    return in_order(set(filter(is_accounted, rulebook)) - {entry.clause for entry in ledger})


def breaches(ledger: Sequence[Entry], decided: Collection[str], rulebook: Collection[str]) -> Iterator[KnowledgeError]:
    """`rulebook` has the numbers of the cited edition, or none if its text is not at hand."""
    first = {entry.clause: entry for entry in reversed(ledger)}
    for entry in ledger:
        if (earlier := first[entry.clause]) is not entry:
            yield entry.error(f"{entry.clause} is classed already, at {earlier.file.name}:{earlier.line}.")
        if rulebook and entry.clause not in rulebook:
            yield entry.error(f"The rulebook has no clause {entry.clause}.")
        if entry.kind == ENCODED and entry.clause not in decided:
            yield entry.error(f"{entry.clause} is classed as encoded, but no rule of the game cites it.")
        for other in entry.restated:
            if other not in first or first[other].standing == WITHOUT_BEARING:
                yield entry.error(f"{entry.clause} restates {other}, which is neither encoded nor guarded.")
    for clause in unclassed(ledger, rulebook):
        message = f"{clause} is not classed as encoded, guarded or without bearing."
        yield KnowledgeError(message, packaged("knowledge") / "ledger")


def _counts(entries: Iterable[Entry]) -> dict[str, int]:
    counted = Counter(entry.standing for entry in entries)
    return {standing.replace(" ", "_"): counted[standing] for standing in STANDINGS}


def report(ledger: Sequence[Entry], named: Collection[str], rulebook: Collection[str]) -> dict[str, Any]:
    sections = sorted({entry.clause[:3] for entry in ledger})
    return {
        "sections": {
            section: _counts(entry for entry in ledger if entry.clause.startswith(section)) for section in sections
        },
        "total": _counts(ledger),
        "only_named": [entry.clause for entry in ledger if entry.kind == ENCODED and entry.clause in named],
        "without_bearing": {ground: sum(entry.kind == ground for entry in ledger) for ground in GROUNDS},
        "unclassed": unclassed(ledger, rulebook) if rulebook else None,
    }


def in_words(found: dict[str, Any], edition: str) -> Iterator[str]:
    yield f"Clauses of the Comprehensive Rules of {edition}"
    yield f"{'section':<8}" + "".join(f"{standing:>17}" for standing in STANDINGS)
    for section, counts in (*found["sections"].items(), ("all", found["total"])):
        yield f"{section:<8}" + "".join(f"{count:>17,}" for count in counts.values())
    yield ""
    yield f"Encoded by a more general rule, so that --without leaves the answer as it is: {len(found['only_named'])}"
    yield "Without bearing: " + ", ".join(f"{ground} {count:,}" for ground, count in found["without_bearing"].items())
    if found["unclassed"]:
        yield "Not classed: " + ", ".join(found["unclassed"])
    yield "'rule NUMBER' at the prompt gives the reason for a clause."
