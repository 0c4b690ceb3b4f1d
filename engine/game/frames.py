"""What set-up says of doors, protectors, prepared spells, merged cards, dungeons and the initiative."""

from __future__ import annotations

from collections.abc import Callable

from ..cards.model import Card
from ..cards.names import fold
from ..inference import Term, listed
from ..notation.ids import player_id
from .commands import Command, GameError, Placed
from .state import choosing, objects
from .state.table import Table

MARKS = frozenset({"locked", "unlocked", "prepared"})
"""The marks of a set-up line that are handled here."""
_SIDES = ("left", "right")


def set_up(table: Table, thing: str, placed: Placed, face: int | None, under: list[Card]) -> None:
    """For a permanent that has just been placed. `face` is the one that it was named by."""
    for card in under:
        unreal = "yes" if card.origin == "token" else "no"
        row = (thing, table.tick(), card.name, card.layout, card.faces, card.identity, unreal, "no", card.faces[0])
        table.situation = table.situation.changed("component", [row])
    values: Term = table.base.find("copiable", object=thing)[0].face
    name = placed.named.name
    if values["doors"]:
        _doors(table, thing, placed, face)
    elif placed.marks & {"locked", "unlocked"}:
        raise GameError("syntax", f"{name} is not a Room, so it has no doors.")
    if "Battle" in listed(values["types"]):
        _protector(table, thing, placed, is_siege="Siege" in listed(values["subtypes"]))
    elif placed.protector:
        raise GameError("syntax", f"{name} is not a battle, so it has no protector.")
    if "prepared" in placed.marks:
        if values["inset_kind"] != "prepare":
            raise GameError("syntax", f"{name} has no prepare spell.")
        spell = values["inset"]
        copy = objects.make(table, Card(spell["name"], (spell,)), table.controller_of(thing), "exile")
        table.situation = (
            table.situation.changed("marked", [(thing, "prepared")])
            .changed("spell_copy", [(copy,)])
            .changed("prepared_copy", [(copy, thing)])
        )


def _doors(table: Table, thing: str, placed: Placed, face: int | None) -> None:
    if {"locked", "unlocked"} <= placed.marks:
        raise GameError("syntax", "A Room is 'locked' or 'unlocked'. Name one door to have just that one unlocked.")
    sides = () if "locked" in placed.marks else _SIDES if face is None or "unlocked" in placed.marks else [_SIDES[face]]
    if not placed.marks & {"locked", "unlocked"}:
        state = "both doors of {} are unlocked" if face is None else "{} is unlocked, and the other door is locked"
        choosing.assume(table, state.format(placed.named.name))
    table.situation = table.situation.changed("unlocked", [(thing, side) for side in sides])


def _protector(table: Table, thing: str, placed: Placed, is_siege: bool) -> None:
    controller = table.controller_of(thing)
    allowed = [player for player in table.players(controller) if (player != controller) == is_siege]
    if placed.protector and player_id(placed.protector) not in allowed:
        raise GameError("syntax", f"{placed.protector} can't be the protector of {placed.named.name}.")
    if not placed.protector and len(allowed) > 1:
        choosing.assume(table, f"{allowed[0][1:]} protects {placed.named.name} (state another with 'protector=')")
    protectors = [player_id(placed.protector)] if placed.protector else allowed[:1]
    table.situation = table.situation.changed("protector", [(thing, player) for player in protectors])


def _source(table: Table, name: str) -> str:
    """An object that is only the source of abilities."""
    thing = f"#{table.tick()}"
    table.situation = table.situation.changed("called", [(thing, name)])
    return thing


def _among(word: str | None, names: list[str], what: str) -> str:
    found = [name for name in names if fold(name) == fold(word or "")]
    if not found:
        raise GameError("unknown-name", f"No {what} is named '{word}'. They are: {'; '.join(dict.fromkeys(names))}.")
    return found[0]


def set_room(table: Table, command: Command) -> None:
    player, dungeons = player_id(command.player), {fact.room: fact.dungeon for fact in table.base.find("dungeon_room")}
    room = _among(command.word, list(dungeons), "room of a dungeon")
    row = (player, _source(table, dungeons[room]), dungeons[room], room)
    table.situation = table.situation.dropping("in_dungeon", player=player).changed("in_dungeon", [row])


def set_completed(table: Table, command: Command) -> None:
    dungeon = _among(command.word, [fact.dungeon for fact in table.base.find("dungeon_entrance")], "dungeon")
    table.situation = table.situation.changed("completed", [(player_id(command.player), dungeon)])


def set_initiative(table: Table, command: Command) -> None:
    row = (player_id(command.player), _source(table, "The Initiative"))
    table.situation = table.situation.dropping("holds_initiative").changed("holds_initiative", [row])


COMMANDS: dict[str, Callable[[Table, Command], None]] = {
    "set room": set_room,
    "set completed": set_completed,
    "set initiative": set_initiative,
}
