"""Tells whether a loop on the stack is one that nothing in it can end (CR 104.4b)."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from ...inference import Value
from ...notation.ids import is_player
from ..state.table import Table

MOST_LAPS = 12
LONGEST_LAP = 6
"""How often abilities of one name may resolve in a lap, as those of three Oblivion Rings do."""


class Lap(NamedTuple):
    """The game as abilities of one name come round again, and all in it that a loop could use up."""

    stock: Counter[Value]
    table: Table


def unbroken(laps: list[Lap]) -> int:
    """How many of the latest laps have used nothing up."""
    recent = laps[-MOST_LAPS - 1 :][::-1]
    return next((n for n, (now, then) in enumerate(pairwise(recent)) if then.stock - now.stock), len(recent) - 1)


def is_mandatory(laps: list[Lap]) -> bool:
    for length in range(1, LONGEST_LAP + 1):
        whole = laps[::-length][::-1][-MOST_LAPS - 1 :]
        if unbroken(whole) >= MOST_LAPS:
            return _goes_on(whole[0].table, whole[MOST_LAPS // 2].table, whole[-1].table)
    return False


def _goes_on(start: Table, middle: Table, now: Table) -> bool:
    """Laps that use nothing up must also hold no choice, and near no threshold."""
    # In another order, the triggers that pile up below might have ended it.
    orders = now.choices.orders[len(start.choices.orders) :]
    if len(now.stack()) > len(start.stack()) and any(len(order.names) > 1 for order in orders):
        return False
    if set(now.situation.rows("prevented")) != set(start.situation.rows("prevented")):
        return False
    if now.choices.made != start.choices.made or now.doubts.found():
        return False
    if any(each.type == "event" and each.row[0]["from"] == "library" for each in now.record[len(start.record) :]):
        return False
    # A newcomer may be hurt once. Only what is worn down lap after lap could end it.
    first, second, third = map(_margins, (start, middle, now))
    if any(third.get(key, second[key]) < second[key] for key in second if key in first or is_player(key[0])):
        return False
    return _size(start) == _size(now) or not now.aside((), looping={"abilities": ()}).has("may_end_a_loop")


def _margins(table: Table) -> dict[tuple[Value, str], int]:
    """Numbers that could end the loop by falling: power, the toughness that damage has left, and minus the poison."""
    view = table.situation.view
    damage = {fact.object: fact.amount for fact in view.find("damage")}
    margins = {(f.object, "toughness"): f.amount - damage.get(f.object, 0) for f in view.find("toughness")}
    margins |= {(fact.object, "power"): fact.amount for fact in view.find("power")}
    return margins | {
        (f.holder, f.kind): -f.amount for f in view.find("counters", kind="poison") if is_player(f.holder)
    }


def _size(table: Table) -> tuple[object, ...]:
    """What a loop that truly repeats leaves as it was."""
    rows, view = table.situation.rows, table.situation.view
    present = {row[0] for row in rows("zone")}
    return (
        sorted(row[1] for row in rows("zone")),
        sorted(rows("life")),
        sum(row[2] for row in rows("counters") if row[0] in present or is_player(row[0])),
        sum(row[3] for row in rows("pool")),
        sum(fact.amount for kind in ("power", "toughness") for fact in view.find(kind) if fact.object in present),
    )
