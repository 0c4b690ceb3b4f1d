"""Orders the timestamps of permanents that entered together, where the rules say that it matters (CR 613.7m)."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ...inference import Fact, Value
from ...notation.ids import arrival
from ..state import choosing, names
from ..state.labels import Ability
from ..state.table import Table


def order(table: Table, arrived: Sequence[Value]) -> None:
    """Share out among those permanents the timestamps that they have."""
    found = table.view.suppose(arrived_together=[(thing,) for thing in arrived]).find("to_be_stamped")
    if not found:
        return
    found.sort(key=lambda fact: (fact.place, arrival(fact.object)))
    held = [table.base.find("timestamp", object=fact.object)[0] for fact in found]
    ordered = [fact for _, own in groupby(found, lambda fact: fact.player) for fact in _as_chosen(table, list(own))]
    times = sorted(fact.time for fact in held)
    rows = {(fact.object, time): fact.support for fact, time in zip(ordered, times, strict=True)}
    table.situation = table.situation.changed("timestamp", remove=[f.row for f in held]).changed("timestamp", rows)


def _as_chosen(table: Table, own: list[Fact]) -> list[Fact]:
    """One player's permanents, earliest first. Those of one name stay together."""
    by_name: dict[str, list[Fact]] = {}
    for fact in own:
        by_name.setdefault(names.name_of(table.view, fact.object), []).append(fact)
    groups, ordered = list(by_name.values()), []
    while len(groups) > 1:
        options = [Ability(group[0].object, controller=group[0].player) for group in groups]
        ordered += groups.pop(choosing.order(table, own[0].player, "which gets the earlier timestamp", options))
    return ordered + groups[0]
