"""Reads a line of the command language into a `Command`."""

from __future__ import annotations

import re
from dataclasses import replace

from ..game.commands import Command, GameError
from . import actions, english, lists, queries, set_up, tallies
from .names import Names
from .shapes import (
    Reader,
    match,
    nothing,
    place_of,
    usage,
)
from .text import clean, did_you_mean, number, quoted
from .vocabulary import (
    ACTIONS,
    ALIASES,
    EFFECTS,
    PLAYERS_ZONES,
    QUERIES,
    SET_UP,
    SHELL_USAGE,
    UNTYPED,
    USAGE,
)


def parse(line: str, names: Names) -> Command:
    """Read one line, in the command language or in plain English. Raises GameError."""
    line = clean(line)
    try:
        return _sentence(line, names, names.players[0])
    except GameError as error:
        if error.kind != "limit" and english.is_out_of_scope(line) and "Did you mean" not in str(error):
            raise GameError("unsupported", english.SCOPE) from None
        raise


def _sentence(line: str, names: Names, player: str) -> Command:
    bare = line.rstrip("?!. ")
    failure = None
    try:
        if command := _command(bare, names, player):
            return command
    except GameError as error:
        failure = error
    for reworded in english.rewordings(bare, names):
        try:
            if command := _command(reworded, names, player):
                return command
        except GameError as error:
            # `cost of X` fails as a command first, but the English reading has the better complaint.
            failure = error if failure is None or failure.kind == "unknown-name" else failure
            break
    raise failure or _not_a_command(line, names)


def _command(line: str, names: Names, player: str) -> Command | None:
    if command := _set_up(line, names):
        return command
    words = line.split(" ")
    for length in (3, 2, 1):
        if len(words) > length and (actor := names.player(" ".join(words[:length]).removesuffix("'s"))):
            player, words = actor, words[length:]
            if words[0].lower() == "has" and (command := _has_cards(" ".join(words[1:]), names, player)):
                return command
            break
    for length in (3, 2, 1):
        opening = " ".join(words[:length]).lower()
        if (verb := ALIASES.get(opening, opening)) in _READERS:
            rest = " ".join(words[length:])
            if not rest and verb not in _BARE:
                raise usage(verb)
            command = _READERS[verb](Command(verb, player), rest, names)
            for named in command.subjects if verb not in ("new", "counters", "tally") else ():
                if named.is_player:
                    raise GameError("syntax", f"'{verb}' takes a card or token, and {named.name} is a player.")
            return command
    return None


def _not_a_command(line: str, names: Names) -> GameError:
    words = line.lower().split()
    words = words[1:] if len(words) > 1 and names.player(words[0]) else words
    if words[:1] in (["quit"], ["exit"]):
        return GameError("syntax", "'quit' leaves the prompt or ends a script, and takes nothing after it.")
    if card := names.pool.name_of(line):
        return GameError("syntax", f"{card} is a card. Try 'me: {card}', 'cast {card}' or 'card {card}'.")
    if words and words[0] in SHELL_USAGE and not english.is_question(line):
        alone = "It goes on a line of its own, with nothing before it."
        return GameError("syntax", f"{quoted(words[0])} is not a command of the game. {alone}")
    verbs = [verb for verb in (*USAGE, *SHELL_USAGE) if verb not in UNTYPED]
    two = did_you_mean(" ".join(words[:2]), [verb for verb in verbs if " " in verb])
    if english.is_question(line) and (not two or len(words) > 1 and words[0] == "what"):
        return GameError("unsupported", english.SCOPE)
    first = "".join(words[:1])
    hint = did_you_mean(first, verbs) or two
    return GameError("syntax", f"{quoted(first or line)} is not a command.{hint} Type 'help' for the list.")


def _set_up(line: str, names: Names) -> Command | None:
    heading, colon, cards = line.partition(":")
    words = heading.lower().split()
    if not colon or not words:
        return None
    if place := place_of(heading, names):
        return Command("place", place[0], word=place[1], placed=lists.placed(cards, names))
    if len(words) > 2 or any(ALIASES.get(word, word) in _OPENINGS for word in words) or names.pool.name_of(line):
        return None
    names.known_player(words[0].removesuffix("'s"))
    raise GameError("syntax", f"{quoted(words[-1])} is not a zone. The zones are {', '.join(PLAYERS_ZONES)}.")


def _has_cards(text: str, names: Names, player: str) -> Command | None:
    try:
        return Command("place", player, word="battlefield", placed=lists.placed(text, names))
    except GameError:
        return None


def _what_if(command: Command, text: str, names: Names) -> Command:
    if re.search(r"\bwhat (if|\w+ (\w+ )?(if|when))\b", text, re.I):
        raise usage("what if")
    action = _supposed(text, names, command.player)
    if action.verb in (*QUERIES, *SET_UP, "choose"):
        raise GameError("syntax", "'what if' takes an action, as in 'what if cast Opt'.")
    return replace(command, action=action)


def _supposed(text: str, names: Names, player: str) -> Command:
    try:
        return _sentence(text, names, player)
    except GameError as error:
        if "is not a command" not in str(error) or not (line := english.as_cast(text, names)):
            raise
    return _sentence(line, names, player)


def _outcomes(command: Command, text: str, names: Names) -> Command:
    asked = (
        None if re.search(r"\boutcomes\b", text, re.I) else _sentence(text.removeprefix("of "), names, command.player)
    )
    if asked is None or asked.verb not in QUERIES:
        raise GameError("syntax", "'outcomes' takes a question, as in 'outcomes opp life'.")
    return replace(command, action=asked)


def _whether(command: Command, text: str, names: Names) -> Command:
    found = match(command, r"(.+) (!=|>=|<=|=|>|<|includes) (.+)", text)
    nested = re.search(r"\b(?:whether|outcomes|what if|loop)\b", text, re.I)
    asked = None if nested else _sentence(found[1], names, command.player)
    if asked is None or asked.verb not in QUERIES or asked.verb in ("what happened", "log"):
        raise GameError("syntax", "'whether' takes a question and an answer, as in 'whether opp life > 0'.")
    sign = found[2].lower()
    wanted = str(number(found[3], signed=True)) if sign[0] in "<>" else found[3]
    return replace(command, action=asked, options=(sign,), word=wanted)


def _round(command: Command, text: str, names: Names) -> Command:
    if command.verb == "repeat":
        found = match(command, r"(\S+?)(?: times)?:? (.+)", text)
        command, text = replace(command, number=number(found[1])), found[2]
    if re.search(r"(?:^|\| ?)(?:\S+ )?(?:loop|repeat) ", text, re.I):
        raise GameError("syntax", "A round can't hold another 'loop' or 'repeat'.")
    lines = [part.strip() for part in lists.split(text, r"\|")[::2] if part.strip()]
    steps = tuple(_sentence(line, names, command.player) for line in lines)
    for line, step in zip(lines, steps, strict=True):
        if step.verb == "repeat":
            raise GameError("syntax", f"A round can't hold {quoted(line)}. Write 'resolve' that many times.")
        if step.verb not in (*ACTIONS, *EFFECTS):
            raise GameError("syntax", f"A round is made of actions, and {quoted(line)} is not one.")
    if not steps:
        raise usage(command.verb)
    return replace(command, round=steps)


def _resolve(command: Command, text: str, names: Names) -> Command:
    """`resolve 3` is short for `repeat 3 resolve`."""
    if times := re.fullmatch(r"([0-9]+)(?: times)?", text, re.I):
        return replace(command, verb="repeat", number=number(times[1]), round=(command,))
    return nothing(command, text, names)


_SHAPES: dict[Reader, tuple[str, ...]] = {
    _resolve: ("resolve",),
    _what_if: ("what if",),
    _outcomes: ("outcomes",),
    _whether: ("whether",),
    tallies.tally: ("tally",),
    _round: ("loop", "repeat"),
}
_READERS = {
    verb: reader
    for shapes in (set_up.SHAPES, actions.SHAPES, queries.SHAPES, _SHAPES)
    for reader, verbs in shapes.items()
    for verb in verbs
}
_BARE = (*actions.SHAPES[nothing], *set_up.SHAPES[nothing], *queries.SHAPES[nothing], "new", "draw", "triggered")
_OPENINGS = {verb.split()[0] for verb in _READERS} - {"max"}
