"""Reads the commands that set up a game."""

from __future__ import annotations

import re
from dataclasses import replace

from ..game import counter_kinds
from ..game.commands import Command, GameError, Named
from ..notation.steps import STEPS
from . import lists
from .names import Names
from .shapes import (
    Reader,
    amount,
    nothing,
    some_mana,
    some_objects,
    some_step,
    zone_of,
)
from .text import NUMBER, did_you_mean, either, key, number, quoted
from .vocabulary import (
    RESERVED,
    USAGE,
)

_SETTINGS = ("life", "pool", "turn", "library", "storm")


def _new(command: Command, text: str, names: Names) -> Command:
    # In `new commander; ann` it is a player's name.
    variant = re.fullmatch(r"(?:commander|edh)(?: game)?(?::? ([^;,].*))?", text, re.I)
    if variant and not text.lower().startswith("commander game;"):
        command, text = replace(command, word="commander"), variant[1] or ""
    players = [name.strip() for name in re.split("[;,]", text) if name.strip()] or ["me", "opp"]
    if len(players) < 2:
        raise GameError("syntax", "A game needs two players or more, as in 'new me; ann; bob'.")
    if len({key(name) for name in players}) < len(players):
        raise GameError("syntax", "Two players have the same name.")
    for name in players:
        if not re.fullmatch(r"[^\W\d_][\w-]{0,29}( [\w-]{1,30}){0,2}", name):
            raise GameError("syntax", f"{quoted(name)} can't be a player's name. Use up to three short words.")
        first = name.lower().split()[0]
        if first in RESERVED or zone_of(first) or first in STEPS:
            raise GameError("syntax", f"{quoted(name)} can't be a player's name, because commands use that word.")
    players = [name.lower() if name.lower() in ("me", "opp") else name for name in players]
    return replace(command, subjects=tuple(Named(name, is_player=True) for name in players))


def _counters(command: Command, text: str, names: Names) -> Command:
    found = re.fullmatch(rf"({lists.COUNTER})(?: counters?)?(?: to | ?= ?| )(-?{NUMBER})", text, re.I)
    kind = found[1].lower() if found else text.split()[0].lower()
    if (hint := did_you_mean(kind, _SETTINGS)) and not counter_kinds.is_named(kind):
        raise GameError("syntax", f"There is no {quoted(kind)} to set.{hint}")
    if not found:
        raise GameError("syntax", f"Write it as: {USAGE['set'][0]}. It also takes {either(_SETTINGS)}.")
    return replace(command, word=kind, number=number(found[2]))


def _how_many(command: Command, text: str, names: Names) -> Command:
    return amount(command, re.sub(r"^(?:size|count) ", "", text, flags=re.I), names)


def _by_name(command: Command, text: str, names: Names) -> Command:
    return replace(command, word=text.strip('"'))


SHAPES: dict[Reader, tuple[str, ...]] = {
    _new: ("new",),
    some_objects: ("take",),
    some_step: ("set turn",),
    amount: ("set life",),
    some_mana: ("set pool",),
    _how_many: ("set library", "set storm"),
    _by_name: ("set room", "set completed"),
    nothing: ("set initiative",),
    _counters: ("set",),
}
