"""Set-up commands. They change base facts directly: nothing enters, triggers or is replaced."""

from __future__ import annotations

from dataclasses import replace

from ..cards.model import Card
from ..cards.pool import fold
from ..notation import mana
from ..notation.ids import player_id
from .commands import Command, GameError, Named, Placed
from .state import choosing, library, names, objects
from .state.table import Table

_OTHER_TOKENS = "For another token, resolve what creates it, or use a like card, as in 'Grizzly Bears (token)'."


def card_for(table: Table, named: Named) -> Card:
    card = named.card or table.knowledge.cards.token(named.name)
    if card is None:
        raise GameError("unknown-name", f"No card or predefined token is named '{named.name}'. {_OTHER_TOKENS}")
    return card


def face_of(card: Card, name: str) -> int | None:
    """The place of the face with that name, if the card has several."""
    places = [at for at, face in enumerate(card.faces) if fold(face["name"]) == fold(name)]
    return places[0] if places and len(card.faces) > 1 else None


def place(table: Table, command: Command) -> None:
    player, zone = player_id(command.player), command.word or "battlefield"
    objects.check_room(table, len(command.placed))
    if zone != "battlefield":
        dealt = [(player, card_for(table, placed.named).name) for placed in command.placed]
        table.situation = table.situation.changed("dealt", dealt)
    if zone == "library":
        if noted := [placed.named.name for placed in command.placed if placed != Placed(placed.named)]:
            raise GameError("syntax", f"A card in a library takes nothing in parentheses, as {noted[0]} has here.")
        library.shelve(table, player, [card_for(table, placed.named) for placed in command.placed])
        return
    made = [(_place(table, placed, player, zone), placed) for placed in command.placed]
    # Afterwards, so that an Aura may be listed before what it enchants.
    for thing, placed in made:
        if placed.on is not None:
            table.situation = table.situation.changed("attached", [(thing, _host(table, thing, placed.on, player))])


def _host(table: Table, thing: str, named: Named, player: str) -> str:
    found = [host for host in names.ranked(table, named, player) if host != thing]
    if not found:
        raise names.missing(named)
    return found[0]


def _place(table: Table, placed: Placed, player: str, zone: str) -> str:
    card = card_for(table, placed.named)
    thing = objects.make(table, card, player, zone, token="token" in placed.marks or card.origin == "token")
    rows: dict[str, list[tuple[object, ...]]] = {
        mark.replace(" ", "_"): [(thing,)] for mark in sorted(placed.marks) if mark != "token"
    }
    face = face_of(card, placed.named.name)
    if face and zone == "battlefield":
        rows["showing"] = [(thing, face)]
    counters = dict(placed.counters)
    loyalty = card.faces[face or 0]["loyalty"]
    if zone == "battlefield" and isinstance(loyalty, int) and "face down" not in placed.marks:
        counters.setdefault("loyalty", loyalty)
    rows["counters"] = [(thing, kind, amount) for kind, amount in counters.items() if amount > 0]
    if placed.chosen is not None:
        rows["chosen"] = [(thing, _chosen(table, placed.chosen))]
    exiled = [objects.make(table, card_for(table, named), player, "exile") for named in placed.exiled]
    rows["exiled_with"] = [(other, thing) for other in exiled]
    for kind, added in rows.items():
        table.situation = table.situation.changed(kind, added)
    return thing


def _chosen(table: Table, text: str) -> object:
    colors = {word: letter for letter, word in choosing.COLOR_WORDS.items()}
    word = fold(text).strip("{}")
    if word in colors or word.upper() in mana.TYPES:
        return colors.get(word, word.upper())
    if word.isdecimal():
        return int(word)
    players = {fold(player[1:]): player for player in table.players()}
    return players.get(word) or table.knowledge.cards.name_of(text) or text.title()


def set_life(table: Table, command: Command) -> None:
    player = player_id(command.player)
    table.situation = table.situation.dropping("life", player=player).changed("life", [(player, command.number)])


def set_pool(table: Table, command: Command) -> None:
    player = player_id(command.player)
    generic, symbols = mana.parse(command.mana)
    if generic or not set(symbols) <= set(mana.TYPES):
        raise GameError("syntax", "A pool holds only {W}, {U}, {B}, {R}, {G} and {C}.")
    rows = [(player, kind, None, symbols.count(kind)) for kind in mana.TYPES if kind in symbols]
    table.situation = table.situation.dropping("pool", player=player).changed("pool", rows)


def set_turn(table: Table, command: Command) -> None:
    turn = table.turn
    player = player_id(command.whose) if command.whose else turn.player
    situation = table.situation.changed("turn", [(player, command.word, turn.number)], [turn.row])
    table.situation = situation.dropping("regular_turn")


def take(table: Table, command: Command) -> None:
    things = names.find_each(table, command.subjects, player_id(command.player))
    objects.erase(table, things)


def queue(table: Table, command: Command) -> None:
    player = player_id(command.player)
    held = table.choices.queued.get(player, ()) if command.answers else ()
    table.choices = replace(table.choices, queued={**table.choices.queued, player: (*held, *command.answers)})


COMMANDS = {
    "place": place,
    "set life": set_life,
    "set pool": set_pool,
    "set turn": set_turn,
    "take": take,
    "choose": queue,
}
