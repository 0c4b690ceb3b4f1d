"""What actions have left in doubt by running past something not understood. The rules say which answers it clouds."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...inference import Value, listed
from .doubts import Doubt
from .situation import Situation
from .table import Table


class Taint(NamedTuple):
    doubt: Doubt
    aspect: str | None = None
    """None where it could have touched anything."""
    turn: int = 0
    changed: frozenset[tuple[str, Value]] = frozenset()
    """What the action itself changed: each type of base fact, with the player or object that it is about."""


def clouding(table: Table, taints: Sequence[Taint]) -> list[Taint]:
    """Those that the answer in hand rests on."""
    return _those(table, taints, "clouds")


def _those(table: Table, taints: Sequence[Taint], verdict: str, fresh: str = "no") -> list[Taint]:
    """`fresh` ones were left by this very command."""
    if not taints:
        return []
    numbered = list(enumerate(taints))
    bounded = any(taint.aspect for taint in taints)
    view = table.situation.view.suppose(
        tainted=[(n, taint.aspect, taint.doubt.source, taint.doubt.part, taint.turn, fresh) for n, taint in numbered],
        changed_with=[(n, *change) for n, taint in numbered for change in sorted(taint.changed, key=str)],
        at_stake=[(word,) for word in table.doubts.stakes()] if bounded else [],
        recalling=[table.recalled] if table.recalled else [],
    )
    return [taint for n, taint in numbered if view.has(verdict, taint=n)]


def after(table: Table, before: Situation, earlier: Sequence[Taint], rested_on: Sequence[Taint]) -> tuple[Taint, ...]:
    """The taints once an action is done. One that the action rested on could now have touched anything."""
    fresh = [
        Taint(doubt, aspect, table.turn.number, _changes(before, table.situation) if aspect == "deed" else frozenset())
        for doubt in table.doubts.found()
        for aspect in ((None,) if doubt.leaves is None else listed(doubt.leaves))
    ]
    spread = {*rested_on, *_those(table, fresh, "clouds", fresh="yes")}
    lapsed = set(_those(table, earlier, "lapsed")) - spread
    kept = (Taint(taint.doubt) if taint in spread else taint for taint in (*earlier, *fresh) if taint not in lapsed)
    return tuple(dict.fromkeys(kept))


def doubts_of(taints: Iterable[Taint]) -> list[Doubt]:
    return [taint.doubt for taint in taints]


def _changes(before: Situation, now: Situation) -> frozenset[tuple[str, Value]]:
    return frozenset((kind, row[0]) for kind in now.facts for row in set(now.rows(kind)) ^ set(before.rows(kind)))
