"""The latest question as it was asked and answered, which is what `share` tells."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from ..language.text import plain
from ..language.vocabulary import SET_UP
from .answer import Answer
from .session import LastStory, Position, Session

_LOOK_UP = re.compile(r"(card|define|interactions|rule|rulings|search)\b", re.I)
_DOUBTED = "This outcome may be wrong. "
_WHY_NOT = re.compile(r"why (?!(all|not|not all|is that|so|\d+)[?!. ]*$)\w", re.I)


class Latest(NamedTuple):
    question: str
    reply: Answer
    reasoned: Answer | None
    """What `why` explains, unless the reply is a page of text."""
    start: Position
    lines: tuple[str, ...]
    """The commands that lead from the start to the reply."""
    has_moved: bool
    is_several: bool
    """It was a story or a row of commands, and the reply speaks for them all."""
    story: str = ""
    """The story that a "What if...?" would add to."""

    @property
    def is_look_up(self) -> bool:
        return bool(_LOOK_UP.match(self.lines[0])) and not self.has_moved


class Before(NamedTuple):
    """How a session stood before a line."""

    position: Position
    last: Answer | None
    story: LastStory | None


def noted(
    latest: Latest | None, line: str, row: tuple[str, ...], reply: Answer, before: Before, session: Session
) -> Latest | None:
    """What is the latest after a line. Most that only show something, such as `why` and `board`, leave it as it was."""
    line, start, end = plain(line), before.position, session.position
    # Tracing makes a new position of the same game, so it is the scripts that are compared.
    has_moved = end.script is not start.script
    fresh = session.last if session.last is not before.last else None
    fresh = reply if row and reply.answer == "illegal" else fresh
    is_text = reply._figure is not None
    if fresh is None and not reply.read_as and not (is_text and (_LOOK_UP.match(line) or _WHY_NOT.match(line))):
        return None if has_moved or session.last is not before.last else latest
    # Of a row that is refused, nothing is done, so it stays one line.
    lines = reply.read_as or (row if row and reply.answer != "illegal" else (line,))
    story = line if session.story and session.story is not before.story else latest.story if latest else ""
    if reply.read_as:
        if is_new_game(lines[0]) and session.story and story != line:
            line = f"{story} {line}"
    elif has_moved and (session.last_command is None or session.last_command.verb in (*SET_UP, "choose")):
        return None
    elif has_moved and not row:
        # Here each name is in full, and each answer to a menu is a `choose` line.
        lines = end.script[len(start.script) :]
    elif fresh is None and _WHY_NOT.match(line) and latest and not (latest.has_moved or latest.is_look_up):
        # It may be about the question before it.
        lines = (*latest.lines, line)
    if fresh is not None and (session.tracing or session.followed) and not reply.read_as:
        reply = replace(reply, details=fresh.details)
    return Latest(line, reply, None if is_text else fresh, start, lines, has_moved, bool(reply.read_as or row), story)


def is_new_game(line: str) -> bool:
    return line.lower().split()[:1] == ["new"]


def all_caveats(reply: Answer, *more: str) -> tuple[list[str], list[str]]:
    """Every caveat, and the events without those that `what if` tells among them."""
    doubts = [text.removeprefix(_DOUBTED) for text in reply.events if text.startswith(_DOUBTED)]
    events = [text for text in reply.events if not text.startswith(_DOUBTED)]
    return list(dict.fromkeys((*reply.caveats, *doubts, *more))), events
