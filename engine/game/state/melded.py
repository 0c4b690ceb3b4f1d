"""A melded permanent that has left the battlefield is two cards again (CR 712.21)."""

from __future__ import annotations

from ...inference import Fact
from ..commands import GameError
from . import choosing, objects
from .table import Table

_OWN = ("card", "called", "timestamp", "commander", "commander_away")
"""The base facts that the second card does not share with the first."""


def part(table: Table, parting: Fact) -> None:
    """Make the object that the permanent became one card of its pair, and put the other card beside it."""
    one, other = (table.knowledge.cards.get(name) for name in parting.names)
    if one is None or other is None:
        raise GameError("unsupported", f"The cards {' and '.join(parting.names)} are not both known.")
    first = table.base.find("became", object=parting.object)[0].new
    owner, zone = table.base.find("owner", object=first)[0].player, table.zone_of(first)
    second = objects.make(table, other, owner, zone)
    situation = (
        table.situation.dropping("card", object=first)
        .dropping("called", object=first)
        .changed("card", [(first, one.name, one.layout, one.faces, one.identity)])
        .changed("called", [(first, one.name)])
        .changed("became", {(parting.object, second): parting.support})
        .changed("parted", {(parting.object, first, second): parting.support})
    )
    for kind, declared in situation.reasoner.types.items():
        if declared.meta.get("on_leaving") and kind not in _OWN:
            shared = {(second, *row[1:]): parting.support for row in situation.rows(kind) if row[0] == first}
            situation = situation.changed(kind, shared) if shared else situation
    library = situation.base.find("library", player=owner)[0]
    if first in library.cards:
        at = library.cards.index(first) + 1
        cards = (*library.cards[:at], second, *library.cards[at:])
        situation = situation.changed("library", [(owner, cards)], [library.row])
    table.situation = situation
    if first in library.cards:
        choosing.assume(table, f"{one.name} goes above {other.name} in the library")
