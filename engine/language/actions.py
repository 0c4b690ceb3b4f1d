"""Reads the commands that act."""

from __future__ import annotations

import re
from dataclasses import replace

from ..game.commands import Command, GameError, Placed
from . import lists, oracle
from .choices import choose
from .names import Names
from .shapes import (
    Reader,
    amount,
    combat,
    match,
    nothing,
    some_objects,
    some_step,
    with_options,
)
from .text import NUMBER, mana, number


def _enter(command: Command, text: str, names: Names) -> Command:
    placed = lists.placed(text, names)
    for card in placed:
        if card != Placed(card.named, frozenset({"token"} if card.named.card is None else ())):
            raise GameError(
                "syntax", f"The rules decide how {card.named.name} enters. To state it, use 'me: CARD (...)'."
            )
    return replace(command, placed=placed, subjects=tuple(card.named for card in placed))


def _tap(command: Command, text: str, names: Names) -> Command:
    found = re.fullmatch(r"(.+) for (.+)", text, re.I)
    if not found or lists.exactly(text, names, "object"):
        return some_objects(command, text, names)
    return replace(some_objects(command, found[1], names), mana=None if found[2].lower() == "mana" else mana(found[2]))


def _damage(command: Command, text: str, names: Names) -> Command:
    found = match(command, r"(\S+?)(?: ?-> ?| to )(.+)", text)
    return replace(command, number=number(found[1]), targets=lists.objects(found[2], names))


def _move_counters(command: Command, text: str, names: Names) -> Command:
    pattern = rf"(-?{NUMBER}|an?) ({lists.COUNTER})(?: counters?)?(?: ?-> ?| on | from )(.+)"
    taken = re.sub(r" from (?:the )?(?:board|game|battlefield)$", "", text, flags=re.I)
    if command.verb == "remove" and "->" not in text and not re.fullmatch(pattern, taken, re.I):
        return some_objects(replace(command, verb="take"), taken, names)
    found = match(command, pattern, text)
    return replace(command, number=number(found[1]), word=found[2].lower(), targets=lists.objects(found[3], names))


def _unlock(command: Command, text: str, names: Names) -> Command:
    """It is taken as any other special action is."""
    command = with_options(replace(command, verb=command.verb.replace("unlock", "activate")), text, names)
    return replace(command, options=(f"unlock {command.subjects[0].name.lower()}", *command.options))


def _suppose(command: Command, text: str, names: Names) -> Command:
    reading, named = oracle.effect(text, names, command.player)
    return replace(command, wording=text, reading=reading, mentioned=named)


SHAPES: dict[Reader, tuple[str, ...]] = {
    nothing: ("resolve", "resolve all", "concede"),
    some_objects: ("destroy", "bury", "exile", "bounce", "sacrifice", "untap", "discard"),
    with_options: ("cast", "activate", "play", "turn up"),
    _enter: ("enter",),
    _tap: ("tap",),
    _unlock: ("unlock", "can unlock"),
    combat: ("attack", "block"),
    some_step: ("go",),
    amount: ("draw", "gain"),
    _damage: ("damage",),
    _move_counters: ("put", "remove"),
    choose: ("choose",),
    _suppose: ("suppose",),
}
