"""Reads the commands that ask."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import replace

from ..game.commands import Command, GameError
from ..inference import Value, head
from ..notation.zones import PLACES
from . import lists, oracle
from .names import Names
from .shapes import (
    Reader,
    combat,
    match,
    nothing,
    one_name,
    place_of,
    some_mana,
    with_options,
    zone_of,
)
from .text import did_you_mean, quoted
from .vocabulary import (
    PLAYERS_ZONES,
)

_KEYWORD = r"(?:first|double) strike|(?:protection|hexproof) from .+|split second|cumulative upkeep|ward \S+|\S+"
_STATUS = r"face[ -](?:down|up)|summoning sick|\S+"
_WHERE = rf"(.+?) (?:still )?(?:in|on) (?:the |an? |its owner's |(my|\S+'s) )?({'|'.join(PLACES)}|play)(?: zone)?"


def _object(command: Command, text: str, names: Names) -> Command:
    text = text if lists.exactly(text, names, "object") else re.sub(r"^of ", "", text, flags=re.I)
    return replace(command, subjects=one_name(command, text, names))


def _counters(command: Command, text: str, names: Names) -> Command:
    found = match(command, rf"({lists.COUNTER}) on (.+)", text)
    return replace(command, word=found[1].lower(), subjects=one_name(command, found[2], names))


def _is(command: Command, text: str, names: Names) -> Command:
    if (found := re.fullmatch(_WHERE, text, re.I)) and not lists.exactly(text.rpartition(" ")[0], names, "object"):
        zone = found[3].lower().replace("play", "battlefield")
        whose = names.known_player(found[2].removesuffix("'s")) if found[2] else None
        return _traced(replace(command, verb="is in", word=zone, whose=whose), found[1], names)
    if found := re.fullmatch(r"(.+) (phased out|gone)", text, re.I):
        return _traced(replace(command, verb="is in", word=found[2].lower()), found[1], names)
    if found := re.fullmatch(r"(.+) an? ([^ ]+(?: [^ ]+){0,2})", text, re.I):
        whole = re.fullmatch(rf"(.+?) ({_STATUS})", text, re.I)
        if not (whole and lists.exactly(whole[1], names, "object")):
            subjects, word = one_name(command, found[1], names), found[2].lower()
            if word in ("token", "commander", "permanent", "spell"):
                return replace(command, word=word, subjects=subjects)
            return _of_a_kind(replace(command, verb="is a", subjects=subjects), word, names)
    found = match(command, rf"(.+?) ({_STATUS})", text)
    word = found[2].lower().replace("face-", "face ")
    if word in names.keywords:
        return _has(replace(command, verb="has"), text, names)
    verb = "is a" if word in ("legendary", "basic", "snow") else "is"
    return replace(command, verb=verb, word=lists.MARKS.get(word, word), subjects=one_name(command, found[1], names))


def _of_a_kind(command: Command, words: str, names: Names) -> Command:
    """One type, or else a phrase such as `green Elf creature`."""
    try:
        return replace(command, word=names.type(words))
    except GameError:
        with suppress(GameError):
            amount, named = oracle.group(words, names, command.player)
            things: Value = amount.value if " " in words and not named and amount.head == "count" else None
            if head(things) == "each" and len(things.fields) == 1:
                return replace(command, word=words, reading=things.value)
        raise


def _has(command: Command, text: str, names: Names) -> Command:
    found = match(command, rf"(.+?) ({_KEYWORD})", text)
    name, keyword = found[1], found[2]
    shorter, _, first = name.rpartition(" ")
    if not lists.exactly(name, names, "object") and shorter and not names.starts_a_name(name):
        known = lists.exactly(shorter, names, "object")
        if known and known[1].card:
            name, keyword = shorter, f"{first} {keyword}"
    reading = None if keyword.lower() in names.keywords else oracle.keyword(keyword, names)
    return replace(command, word=keyword.lower(), reading=reading, subjects=one_name(command, name, names))


def _traced(command: Command, text: str, names: Names) -> Command:
    """A name that may be of something that has left the game."""
    names.recall()
    if command.verb == "where" and re.match(r"(?:is|are|does|did) ", text, re.I) and not names.starts_a_name(text):
        raise GameError("unknown-name", f"No card is named {quoted(text)}.")
    return _object(command, text, names) if text else command


def _can_cast(command: Command, text: str, names: Names) -> Command:
    read = with_options(replace(command, verb="can cast"), text, names)
    if command.verb == "can somehow cast" and set(read.options) <= {"paid"}:
        return replace(read, options=(*read.options, "any"))
    return read


def _can_itself(command: Command, text: str, names: Names) -> Command:
    """A question about a creature and not a player is asked for whoever controls it."""
    return combat(replace(command, verb=command.verb.replace(" itself", ""), options=("its controller",)), text, names)


def _count(command: Command, text: str, names: Names) -> Command:
    words = text.split()
    if text.lower() in ("stack", "the stack"):
        raise GameError("syntax", "'stack' lists what is on the stack, and 'count spells' counts the spells there.")
    for length in (3, 2, 1):
        heading = " ".join(words[:length])
        if zone := zone_of(heading):
            place: tuple[str, str] | None = command.player, zone
        else:
            place = None if names.player(heading.removesuffix("'s")) else place_of(heading, names)
        if place:
            rest = " ".join(words[length:])
            subjects = one_name(command, rest, names, "any") if rest else ()
            return replace(command, player=place[0], word=place[1], subjects=subjects)
    try:
        reading, named = oracle.group(text, names, command.player)
    except GameError as error:
        # A name is no phrase, but "How many Llanowar Elves do I control?" is plain enough.
        name = text.removesuffix(" you control")
        try:
            return replace(command, word="battlefield", subjects=one_name(command, name, names, "any"))
        except GameError as other:
            if other.kind == "ambiguous" or "Did you mean" in str(other) and names.nearly(name):
                raise
        if hint := did_you_mean(words[0], PLAYERS_ZONES):
            raise GameError("syntax", f"{quoted(words[0])} is not a zone.{hint}") from None
        raise error from None
    return replace(command, wording=text, reading=reading, mentioned=named)


SHAPES: dict[Reader, tuple[str, ...]] = {
    nothing: ("max mana", "triggers", "stack", "pool", "life", "what happened", "log", "castable", "winner"),
    _object: ("could produce", "yields", "pt", "power", "toughness", "colors", "types", "controller"),
    _traced: ("where", "triggered"),
    with_options: ("can play", "can activate", "cost", "max x", "mana value"),
    _can_cast: ("can cast", "can somehow cast"),
    combat: ("can attack", "can block"),
    _can_itself: ("can itself attack", "can itself block"),
    some_mana: ("can pay",),
    _counters: ("counters",),
    _count: ("count",),
    _is: ("is",),
    _has: ("has",),
}
