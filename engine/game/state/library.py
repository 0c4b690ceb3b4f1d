"""Libraries. Only the top card is an object; the named cards below wait on a shelf until something looks at them."""

from __future__ import annotations

from collections.abc import Iterable

from ...cards.model import Card
from ...inference import Term, Value, head, listed, terms_in
from ...notation.ids import arrival
from ..commands import GameError
from . import objects
from .table import Table


def shelve(table: Table, player: str, cards: Iterable[Card]) -> None:
    """Put named cards below the named ones and above the unknown ones. In a library of set size they replace those."""
    size = len(table.base.find("library", player=player)[0].cards)
    is_sized = table.base.has("sized_library", player=player)
    table.situation = table.situation.dropping("sized_library", player=player)
    _shelve(table, player, cards)
    if is_sized:
        resize(table, player, max(size, len(_named(table, player))))


def _named(table: Table, player: str) -> list[str]:
    """Make objects of the named cards, and list them from the top. Those put far down come last."""
    uncover(table, player)
    ordered = table.base.find("library", player=player)[0].cards
    there = [fact.object for fact in table.base.find("zone", zone="library")]
    own = sorted((card for card in there if table.base.has("owner", object=card, player=player)), key=arrival)
    return [card for card in dict.fromkeys((*ordered, *own)) if not is_unknown(table, card)]


def resize(table: Table, player: str, size: int) -> None:
    """Give a library an exact size. From now on each of its cards is an object."""
    named = _named(table, player)
    if len(named) > size:
        raise GameError(
            "syntax", f"That library has {len(named)} named card{'s' * (len(named) > 1)}, so it can't be smaller."
        )
    objects.check_room(table, size - len(named))
    old = {fact.object for fact in table.base.find("owner", player=player) if table.zone_of(fact.object) == "library"}
    unknown = old.difference(named)
    for kind in ("zone", "card"):
        table.situation = table.situation.without(kind, lambda row: row[0] in unknown)
    cards = (*named, *objects.make_all(table, [objects.UNKNOWN] * (size - len(named)), player, "library"))
    situation = table.situation.dropping("library", player=player).changed("library", [(player, cards)])
    table.situation = situation.changed("sized_library", [(player,)])


def _shelve(table: Table, player: str, cards: Iterable[Card]) -> None:
    library = table.base.find("library", player=player)[0]
    unknown = [card for card in library.cards if table.base.has("card", object=card, layout="unknown")]
    situation = table.situation
    for kind in ("zone", "card"):
        situation = situation.without(kind, lambda row: row[0] in unknown)
    named = tuple(card for card in library.cards if card not in unknown)
    table.situation = situation.changed("library", [(player, named)], [library.row])
    _restock(table, player, (*shelved(table, player), *cards))
    uncover(table, player, 1)


def shelved(table: Table, player: str) -> tuple[Card, ...]:
    shelf = table.base.first("shelf", player=player)
    return tuple(Card(name, faces, layout, identity=ci) for name, faces, layout, ci in shelf.cards) if shelf else ()


def _restock(table: Table, player: str, cards: tuple[Card, ...]) -> None:
    rows = tuple((card.name, card.faces, card.layout, card.identity) for card in cards)
    table.situation = table.situation.dropping("shelf", player=player).changed("shelf", [(player, rows)])


def uncover(table: Table, player: str, depth: int | None = None) -> None:
    """Make objects of the top cards, or of every named card."""
    library = table.base.find("library", player=player)[0]
    if (depth is not None and len(library.cards) >= depth) or table.base.has("sized_library", player=player):
        return
    shelf = shelved(table, player)
    wanted = len(shelf) if depth is None else depth - len(library.cards)
    if wanted:
        objects.check_room(table, wanted)
        cards = [shelf[at] if at < len(shelf) else objects.UNKNOWN for at in range(wanted)]
        made = objects.make_all(table, cards, player, "library")
        table.situation = table.situation.changed("library", [(player, (*library.cards, *made))], [library.row])
        _restock(table, player, shelf[wanted:])


def uncover_named(table: Table, player: str, name: str) -> None:
    """Make an object of the first shelved card of that name, and of those above it."""
    names = [card.name for card in shelved(table, player)]
    if name in names:
        uncover(table, player, len(table.base.find("library", player=player)[0].cards) + names.index(name) + 1)


def is_unknown(table: Table, thing: Value) -> bool:
    return table.base.has("card", object=thing, layout="unknown")


def uncover_for(table: Table, term: Value, context: Term) -> None:
    """Make objects of whatever library cards an instruction is about to look at."""
    for part in terms_in(term):
        if part.head == "top":
            depth = table.view.amount(part.value, context) or 0
            for player in table.view.each(part["of"], context):
                objects.check_room(table, 0 if table.base.has("sized_library", player=player) else depth)
                uncover(table, player, depth)
        elif part.head == "down_to":
            for player in table.view.each(part["of"], context):
                _uncover_down_to(table, player, part.but({"of": player}), context)
        elif "library" in listed(part["in"]):
            is_bare = set(map(head, listed(part.value))) <= {"card", "near_the_top"}
            any_will_do = is_bare and part["count"] not in (None, "any")
            wanted = table.view.amount(part["count"], context) if any_will_do else 1
            for player in table.view.each(part["of"], context) if part["of"] else table.players():
                uncover(table, player)
                uncover(table, player, wanted or 1)


def _uncover_down_to(table: Table, player: str, term: Term, context: Term) -> None:
    """Go on until a card lies below those that the term picks out, or an unknown one is reached."""
    while True:
        cards = table.base.find("library", player=player)[0].cards
        if table.base.has("sized_library", player=player):
            return
        if len(table.view.each(term, context)) < len(cards) or is_unknown(table, cards[-1]):
            return
        uncover(table, player, min(2 * len(cards), len(cards) + max(len(shelved(table, player)), 1)))


def arrange(table: Table, cards: list[Value], below: int) -> None:
    """Put cards of a library in this order, under that many others."""
    for player in dict.fromkeys(table.controller_of(card) for card in cards):
        own = [card for card in cards if table.controller_of(card) == player]
        uncover(table, player, len(own) + below)
        library = table.base.find("library", player=player)[0]
        rest = [card for card in library.cards if card not in own]
        order = (*rest[:below], *own, *rest[below:])
        table.situation = table.situation.changed("library", [(player, order)], [library.row])


def pass_over(table: Table, cards: set[str]) -> None:
    """Take cards that are about to leave a library out of its order, so that they are not counted from the top."""
    for library in table.base.find("library"):
        rest = tuple(card for card in library.cards if card not in cards)
        if rest != library.cards:
            table.situation = table.situation.changed("library", [(library.player, rest)], [library.row])
