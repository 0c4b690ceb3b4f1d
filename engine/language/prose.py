"""Tells a line that may be a story from a command with a mistake in it."""

from __future__ import annotations

import re

from .names import Names
from .shapes import place_of
from .vocabulary import ACTIONS, ALIASES, EFFECTS, SHELL_USAGE, USAGE

_ALSO_ENGLISH = ("can", "is", "has", "what", "where", "board", "life", "whether")


def commands_between_bars(line: str) -> list[str]:
    """Empty unless the line is several commands. Those of a `loop` or a `repeat` are its own."""
    own = re.match(r"(?:(\S+) )?(?:loop|repeat|read|ask|search)\b", line, re.I)
    # After an action, such a word starts a card's name.
    if " | " not in line or (own and (own[1] or "").lower() not in (*ACTIONS, *EFFECTS)):
        return []
    lines = [part.strip() for part in line.split(" | ")]
    rounds = [at for at, part in enumerate(lines) if re.match(r"(?:\S+ )?(?:loop|repeat) ", part, re.I)]
    return [*lines[: rounds[0]], " | ".join(lines[rounds[0] :])] if rounds else lines


def may_be_story(line: str, names: Names) -> bool:
    """A mistaken command keeps its own error, and is never played as something else."""
    if re.search(r"\?|[a-z\]0-9]\. +\S", line) and not re.search(
        r"->|\||;.*\(|^(?:read|search|ask|why|save|load|deck)\b", line
    ):
        return True
    words = line.lower().split()
    if words[:2] in (["what", "about"], ["how", "about"]) or re.match(r"what if it(?:'?s| is| was| were) ", line, re.I):
        return True
    if (
        re.search(r"->|\||\w=", line)
        and not re.search(r"\bx=", line, re.I)
        or (":" in line and place_of(line.partition(":")[0], names))
    ):
        return False
    words = words[1:] if words and words[0] != "i" and words[0] != "my" and names.player(words[0]) else words
    if {"then", "what"}.intersection(words[1:]) and not {"what", "why", "read", "ask", "search"}.intersection(
        words[:1]
    ):
        return True
    openings = {usage.split()[0] for usage in (*USAGE, *SHELL_USAGE)}
    return len(words) > 1 and (
        words[0] not in openings or words[0] in ALIASES or (words[0] in _ALSO_ENGLISH and len(words) > 7)
    )
