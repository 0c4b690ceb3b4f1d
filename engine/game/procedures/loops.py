"""Tells whether a loop on the stack is one that nothing in it can end (CR 104.4b)."""

from __future__ import annotations

from ...inference import Value
from ...notation.ids import is_player
from ..state.table import Table


def is_mandatory(laps: list[Table]) -> bool:
    """Some laps have used nothing up. They must also have held no choice, and neared no threshold."""
    start, middle, now = laps[0], laps[len(laps) // 2], laps[-1]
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
    """Numbers that could end the loop by falling: the toughness that damage has left, and less a player's counters."""
    view = table.situation.view
    damage = {fact.object: fact.amount for fact in view.find("damage")}
    margins = {(f.object, "toughness"): f.amount - damage.get(f.object, 0) for f in view.find("toughness")}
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
