"""A melded or merged permanent that has left the battlefield is several cards again (CR 712.21, 730.3)."""

from __future__ import annotations

from ...cards.model import Card
from ...inference import Fact
from ..commands import GameError
from . import choosing, objects
from .table import Table

_OWN = ("card", "called", "timestamp", "token", "vague", "commander", "commander_away")
"""The base facts that the other cards do not share with the first."""


def part(table: Table, parting: Fact) -> None:
    """Make the object that a melded permanent became one card of its pair, and put the other card beside it."""
    one, other = (table.knowledge.cards.get(name) for name in parting.names)
    if one is None or other is None:
        raise GameError("unsupported", f"The cards {' and '.join(parting.names)} are not both known.")
    first = table.base.find("became", object=parting.object)[0].new
    # A commander has kept its own name.
    leads = table.base.has("called", object=first, name=other.name)
    table.situation = table.situation.dropping("card", object=first).changed(
        "card", [(first, one.name, one.layout, one.faces, one.identity)]
    )
    _beside(table, parting, first, other, token=False, commander=leads)


def unmerge(table: Table, parting: Fact) -> None:
    """Put each of the other components beside the object that the top one became."""
    first = table.base.find("became", object=parting.object)[0].new
    for each in reversed(table.base.find("component", object=parting.object)):
        card = Card(each.name, each.faces, each.layout, identity=each.identity)
        _beside(table, parting, first, card, token=each.token == "yes", commander=each.commander == "yes")


def _beside(table: Table, parting: Fact, first: str, card: Card, token: bool, commander: bool) -> None:
    owner, zone = table.base.find("owner", object=first)[0].player, table.zone_of(first)
    name = table.base.find("card", object=first)[0].name
    second = objects.make(table, card, owner, zone, token=token)
    situation = (
        table.situation.dropping("called", object=first)
        .changed("called", [(first, name)])
        .changed("became", {(parting.object, second): parting.support})
        .changed("parted", {(parting.object, first, second): parting.support})
    )
    for kind, declared in situation.reasoner.types.items():
        is_handed_on = commander and kind in ("commander", "commander_away")
        if declared.meta.get("on_leaving") and (kind not in _OWN or is_handed_on):
            shared = {(second, *row[1:]): parting.support for row in situation.rows(kind) if row[0] == first}
            situation = situation.changed(kind, shared) if shared else situation
            situation = situation.dropping(kind, object=first) if is_handed_on else situation
    library = situation.base.find("library", player=owner)[0]
    if first in library.cards and not token:
        at = library.cards.index(first) + 1
        cards = (*library.cards[:at], second, *library.cards[at:])
        situation = situation.changed("library", [(owner, cards)], [library.row])
        choosing.assume(table, f"{name} goes above {card.name} in the library")
    table.situation = situation
