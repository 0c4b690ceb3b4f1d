"""Tells when two orders have led to the same game, though its objects and events were numbered differently."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache

from ...inference import Row, Term, Value, parts
from ...notation.ids import arrival, is_object
from ..game import Game
from ..state.situation import Situation

_TIMES = {"timestamp": 1, "counter_time": 2, "effect": 0, "prevented": 0, "extra_turn": 1}
"""The base facts that hold a reading of the clock, and in which field."""


def likeness(game: Game) -> Hashable:
    """Equal for two games that will go on alike. Where it can't tell, they differ, which only costs work."""
    situation = game.situation
    names, times = _names(situation), _times(situation)

    def renamed(value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        if isinstance(value, Term) and _is_numbered(value):
            return frozenset((renamed(key), renamed(value[key])) for key in value if key != "serial")
        return names.get(value, value)

    def plain(kind: str, row: Row) -> Value:
        if (field := _TIMES.get(kind)) is not None:
            row = (*row[:field], times.get(row[field]), *row[field + 1 :])
        return kind, renamed(row)

    facts = Counter(plain(kind, row) for kind, relation in situation.facts.items() for row in relation.rows)
    facts.update(("triggered", renamed(fact.source)) for fact in game.triggered)
    for (_, name, player), number in game.ledger.times.items():
        facts["times triggered", name, player] += number
    return (
        frozenset(facts.items()),
        frozenset((player, queue) for player, queue in game.queued.items() if queue),
        frozenset((taint.aspect, taint.doubt.name, taint.doubt.part) for taint in game.taints),
        game.declaration and likeness(game.declaration[0]),
    )


@lru_cache(maxsize=16384)
def _is_numbered(term: Term) -> bool:
    return "serial" in term or any(map(is_object, (*term, *parts(term))))


def _names(situation: Situation) -> dict[Value, Value]:
    """An object goes by its place in its zone, and one that has gone by how it last was."""
    owners = {row[0]: row[1] for row in situation.rows("owner")}
    last: dict[Value, set[Value]] = {}
    for thing, characteristic, value, _ in situation.rows("last_known"):
        last.setdefault(thing, set()).add((characteristic, value))
    names: dict[Value, Value] = {
        thing: (name, owners.get(thing), frozenset(last.get(thing, ()))) for thing, name in situation.rows("called")
    }
    filled = Counter[Value]()
    for thing, zone in sorted(situation.rows("zone"), key=lambda row: arrival(row[0])):
        pile = zone if zone in ("battlefield", "stack") else (zone, owners.get(thing))
        filled[pile] += 1
        names[thing] = pile, filled[pile]
    return names


def _times(situation: Situation) -> dict[Value, int]:
    """The rank of each timestamp that may come to be compared with another."""
    permanents = {thing for thing, zone in situation.rows("zone") if zone == "battlefield"}
    times = {time for thing, time in situation.rows("timestamp") if thing in permanents}
    times |= {row[_TIMES[kind]] for kind in ("effect", "extra_turn") for row in situation.rows(kind)}
    times |= {fact.time for fact in situation.base.find("continuous")}
    return {time: rank for rank, time in enumerate(sorted(times))}
