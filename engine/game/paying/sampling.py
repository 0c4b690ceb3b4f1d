"""Which selections of permanents to try for a cost such as "tap three untapped Elves": each Elf once, not each trio."""

from __future__ import annotations

from collections.abc import Mapping

from ...inference import Fact, Term, head, listed
from ...notation.functions import names_given, within, words
from ...notation.ids import arrival
from ..state.table import Table

FEW = 10
"""So many selections are all tried."""


def selections(
    table: Table, source: Fact, context: Term, group: Mapping[str, str], may_sample: bool
) -> list[tuple[str, ...]]:
    """Enough selections to take in one of each group of like permanents. None where every one has to be tried."""
    things, size = _candidates(table, source, context)
    members: dict[str, list[str]] = {}
    for thing in things:
        members.setdefault(group[thing], []).append(thing)
    firsts = [alike[0] for alike in members.values()]
    if size == 1:
        return [(thing,) for thing in firsts]
    if not (things and may_sample) or _ways([len(alike) for alike in members.values()], size) <= FEW:
        return []
    some = [firsts[at : at + size] for at in range(0, len(firsts), size)]
    return [tuple(dict.fromkeys([*chosen, *things]))[:size] for chosen in some]


def _candidates(table: Table, source: Fact, context: Term) -> tuple[list[str], int]:
    """What may be chosen, and how many, if the cost has one plain choice and the effect can't ask what was chosen."""
    cost = listed(source.ability["cost"])
    steps = [step for step in cost if "choose" in words(step)]
    if len(steps) != 1 or head(steps[0]) not in ("tap", "sacrifice") or len(within(cost, "choose")) != 1:
        return [], 0
    term, others = steps[0].value, [head(step) for step in cost if step is not steps[0] and head(step) != "mana"]
    if head(term) != "choose" or not set(term) <= {"choose", "count", "of"} or not set(others) <= {"tap_symbol"}:
        return [], 0
    size = term["count"] or 1
    if not isinstance(size, int) or any("X" in word or word == "jointly" for word in words(cost)):
        return [], 0
    things = sorted(table.view.each(term, context), key=arrival)
    if others and head(steps[0]) == "tap":
        things = [thing for thing in things if thing != source.object]
    # A source that sacrifices itself ends its own use, which no other choice does.
    is_own_fodder = source.object in things and head(steps[0]) == "sacrifice"
    if (is_own_fodder and (others or size > 1)) or (size > 1 and names_given(cost)):
        return [], 0
    return (things, size) if all(table.zone_of(thing) == "battlefield" for thing in things) else ([], 0)


def _ways(sizes: list[int], wanted: int) -> int:
    """How many selections there are from groups of these sizes."""
    ways = [1] + [0] * wanted
    for size in sizes:
        ways = [sum(ways[max(n - size, 0) : n + 1]) for n in range(wanted + 1)]
    return ways[wanted]
