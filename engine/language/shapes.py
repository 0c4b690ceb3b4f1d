"""The shapes that several commands share: a list of names, an arrow, options, a step or an amount."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from ..game.commands import Command, GameError, Named
from ..notation.steps import STEPS
from . import lists
from .names import Names, Use
from .text import NUMBER, did_you_mean, mana, number, quoted
from .vocabulary import (
    PLAYERS_ZONES,
    STEP_ALIASES,
    USAGE,
    ZONE_ALIASES,
)

Reader = Callable[[Command, str, Names], Command]
"""Fills in a command from the words after its verb."""


def usage(verb: str) -> GameError:
    return GameError("syntax", f"Write it as: {USAGE[verb.replace('somehow ', '')][0]}")


def match(command: Command, pattern: str, text: str) -> re.Match[str]:
    if found := re.fullmatch(pattern, text, re.I):
        return found
    raise usage(command.verb)


def one_name(command: Command, text: str, names: Names, use: Use = "object") -> tuple[Named, ...]:
    found = lists.objects(text, names, use)
    if len(found) > 1:
        raise GameError("syntax", f"'{command.verb}' takes one name, not {len(found)}.")
    return found


def zone_of(text: str) -> str | None:
    words = text.strip().lower()
    return words if words in PLAYERS_ZONES else ZONE_ALIASES.get(words)


def place_of(heading: str, names: Names) -> tuple[str, str] | None:
    """The player and zone in `opp`, `my hand` or `graveyard`."""
    words = heading.split()
    for cut in range(min(len(words), 3), -1, -1):
        who, where = " ".join(words[:cut]).removesuffix("'s"), " ".join(words[cut:])
        player = names.player(who) if who else names.players[0]
        zone = zone_of(where) if where else "battlefield"
        if words and player and zone:
            return player, zone
    return None


def arrow(command: Command, text: str, names: Names, words: str = "targeting|at|on") -> tuple[str, str | None]:
    """What stands before the arrow, and after it. Outside a name, some words do for an arrow."""
    parts = lists.split(text, "->")
    if len(parts) > 3:
        raise GameError("syntax", f"'{command.verb}' takes one arrow. Separate targets with ';'.")
    if len(parts) == 3:
        return parts[0].strip(), parts[2].strip()
    parts = lists.split(text, rf" (?:{words}) (?!{NUMBER}\b(?! \w))")
    if 1 < len(parts) < 12 and not any(lists.exactly(part, names, "card") for part in text.split(";")[-1:]):
        cuts = [("".join(parts[:cut]), "".join(parts[cut + 1 :])) for cut in range(len(parts) - 2, 0, -2)]
        for before, after in cuts:
            if lists.exactly(before, names, "card"):
                return before, after
        if not any(names.starts_a_name(part) for part in text.split(";")) and ";" not in cuts[0][0]:
            return cuts[0]
    return text, None


def with_options(command: Command, text: str, names: Names) -> Command:
    text, aimed = arrow(command, text, names)
    use: Use = "object" if command.verb in ("activate", "can activate", "turn up", "mana value") else "card"
    (item, named), *others = lists.items(text, names, use)
    if others:
        raise GameError("syntax", f"'{command.verb}' takes one name, not {len(others) + 1}.")
    x, options = item.level, []
    modes: list[int] = []
    after_mode = False
    for option in filter(None, (part.strip().lower() for part in re.split("[,;]", item.inside))):
        if found := re.fullmatch(r"modes?(?: ?= ?| )(.*)", option):
            modes += map(number, re.split(r" ?(?:\+|&|and) ?| ", found[1]))
        elif after_mode and option.isdecimal():
            modes.append(number(option))
        elif found := re.fullmatch(r"x ?= ?(.*)", option):
            x = number(found[1])
        else:
            if re.fullmatch(r"[+-]? ?[0-9]+", option):
                option = option.replace(" ", "")
                number(option.lstrip("+-"))
            # A Room has two doors to unlock, and the name says which.
            options.append(f"unlock {named.name.lower()}" if option == "unlock" else option)
        after_mode = option.startswith("mode") or (after_mode and option.isdecimal())
    targets = () if aimed is None else lists.objects(aimed, names, shares=True)
    return replace(command, subjects=(named,), targets=targets, x=x, modes=tuple(modes), options=tuple(options))


def nothing(command: Command, text: str, names: Names) -> Command:
    if not text:
        return command
    if command.verb in ("life", "pool", "max mana", "castable") and (player := names.player(text)):
        return replace(command, player=player)
    if command.verb in ("life", "pool"):
        raise GameError("syntax", f"'{command.verb}' only asks. To change it: {USAGE['set ' + command.verb][0]}")
    raise usage(command.verb)


def some_objects(command: Command, text: str, names: Names) -> Command:
    return replace(command, subjects=lists.objects(text, names))


def combat(command: Command, text: str, names: Names) -> Command:
    text, aimed = arrow(command, text, names, "at")
    if aimed is None and command.verb == "block":
        raise usage(command.verb)
    if command.verb.endswith("attack") and (band := re.fullmatch(r"(.+?) (?:\(band\)|(?:in|as) a band)", text, re.I)):
        command, text = replace(command, options=(*command.options, "band")), band[1]
    return replace(some_objects(command, text, names), targets=() if aimed is None else lists.objects(aimed, names))


def some_step(command: Command, text: str, names: Names) -> Command:
    words = text.lower().removeprefix("to ").removeprefix("the ").split()
    whose = None
    for length in (3, 2, 1):
        if len(words) >= length and (whose := names.player(" ".join(words[:length]).removesuffix("'s"))):
            words = words[length:]
            break
    step = re.sub(r"^next | (step|phase)$", "", " ".join(words))
    if not step and command.verb == "set turn":
        step = "main"
    step = STEP_ALIASES.get(step, step)
    if step not in STEPS:
        if len(words) > 1 and not whose and " ".join(words[1:]) in STEPS:
            names.known_player(words[0])
        hint = did_you_mean(step, STEPS) or f" The steps are {', '.join(STEPS)}."
        raise GameError("syntax", f"{quoted(step or text)} is not a step.{hint}")
    if command.verb == "set turn":
        whose = whose or command.player
    return replace(command, word=step, whose=whose)


def amount(command: Command, text: str, names: Names) -> Command:
    found = match(command, r"(?:to )?(\S+)(?: cards?| life)?", text or "1")
    return replace(command, number=number(found[1], signed=command.verb == "set life"))


def some_mana(command: Command, text: str, names: Names) -> Command:
    if command.verb == "set pool" and text.lower() in ("none", "empty", "0", "{0}"):
        return replace(command, mana="")
    return replace(command, mana=mana(text))
