"""The commands that ask what one object is: its colors, types, size and controller."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..inference import Fact, listed
from ..notation.ids import player_id
from . import setup
from .commands import Command, Said
from .showing.looks import together
from .state import choosing, names, objects
from .state.table import Table


def in_the_game(table: Table, command: Command) -> tuple[str, str]:
    """What is asked about, and its name."""
    thing = names.find(table, command.subjects[0], player_id(command.player))
    return thing, names.spoken_name(table.view, thing)


def subject(table: Table, command: Command) -> tuple[str, str]:
    """The same, but a card that is not in the game is taken to be in the asker's hand."""
    named, player = command.subjects[0], player_id(command.player)
    is_narrowed = named.whose or named.ordinal or named.role or named.mark
    if named.card and named.card.origin != "token" and not is_narrowed and not names.all_named(table, named):
        objects.make(table, setup.card_for(table, named), player, "hand")
        choosing.assume(table, f"{named.name} is not in the game, so this is about a card in hand")
    return in_the_game(table, command)


def look_at(table: Table, thing: str) -> None:
    """Say that the answer is a characteristic of this object, which a card exiled face down would not have."""
    table.aside(looked_at={"object": thing})


def _held(table: Table, thing: str, *kinds: str) -> list[Fact]:
    """What it has of some characteristics. The proof also has what it has lost of them."""
    found = [fact for kind in kinds for fact in table.view.find(kind, object=thing)]
    table.note(found)
    table.note(fact for kind in kinds for fact in table.view.find("erased", object=thing, characteristic=kind))
    return found


def colors(table: Table, command: Command) -> Said:
    thing, name = subject(table, command)
    look_at(table, thing)
    held = {fact.color for fact in _held(table, thing, "color")}
    words = [choosing.COLOR_WORDS[letter] for letter in "WUBRG" if letter in held]
    return "; ".join(words) or "none", f"{name} is {together(words) or 'colorless'}."


def types(table: Table, command: Command) -> Said:
    thing, name = subject(table, command)
    look_at(table, thing)
    face = table.view.first("face", object=thing)
    keys = ("supertypes", "types", "subtypes")
    printed = list(dict.fromkeys(word for key in keys for word in listed(face and face.face[key])))

    def in_order(kind: str) -> list[str]:
        words = {fact.row[1] for fact in _held(table, thing, kind)}
        return [word for word in printed if word in words] + sorted(words.difference(printed))

    left, right = in_order("supertype") + in_order("type"), in_order("subtype")
    line = " ".join(left) + f" — {' '.join(right)}" * bool(right)
    line = re.sub(r"(?<!—) (every creature type)", r", and \1", line)
    return "; ".join(left + right) or "none", f"The type line of {name} is {line}." if line else f"{name} has no types."


def controller(table: Table, command: Command) -> Said:
    thing, name = in_the_game(table, command)
    if found := _held(table, thing, "controller"):
        return found[0].player[1:], f"{found[0].player[1:]} controls {name}."
    owner = table.view.suppose(asked_about=[(thing,)]).first("uncontrolled", object=thing)
    table.note([owner] if owner else [])
    whose = table.controller_of(thing)[1:]
    return "none", f"No one controls {name}, which is not on the battlefield or the stack; {whose} owns it."


def size(table: Table, command: Command) -> Said:
    is_both = command.verb == "pt"
    thing, name = (in_the_game if is_both else subject)(table, command)
    table.recall("pt", thing)
    look_at(table, thing)
    found = table.view.suppose(asked_about=[(thing,)]).first("power_and_toughness")
    if found is None:
        return "none", f"{name} has no {'power or toughness' if is_both else command.verb}."
    table.note([found])
    if is_both:
        return f"{found.power}/{found.toughness}", f"{name} is {found.power}/{found.toughness}."
    return str(found[command.verb]), f"{name} has {command.verb} {found[command.verb]}."


COMMANDS: dict[str, Callable[[Table, Command], Said]] = {
    "colors": colors,
    "types": types,
    "controller": controller,
    **dict.fromkeys(("pt", "power", "toughness"), size),
}
