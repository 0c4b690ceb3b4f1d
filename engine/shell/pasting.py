"""The commands in what was typed or pasted, where a decklist may come with no `deck` line above it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..game.commands import Asker, Question
from ..language.shapes import place_of
from ..language.text import plain
from ..language.vocabulary import PLAYERS_ZONES
from . import scripts
from .session import Session

_DECK_LINE = re.compile(r"(SB: ?)?[0-9]+x? \S.*|\S.* x[0-9]+", re.I)
_DECK_ZONES = sorted(set(PLAYERS_ZONES) - {"command"}, key=("library", "hand", *PLAYERS_ZONES).index)


def deck_heading(session: Session, line: str) -> str | None:
    """Where a line such as `deck opp hand` says that the list below it goes. None for any other line."""
    if not (opening := re.fullmatch(r"deck(?: (.*?))?:?", plain(line), re.I)):
        return None
    heading = opening[1] or ""
    is_a_file = heading and not line.rstrip().endswith("):") and not place_of(heading, session.names())
    return None if is_a_file else heading


def entries(session: Session, lines: list[str], ask: Asker) -> Iterator[scripts.Entry]:
    """A decklist is one command. `ask` is for where it goes, if that is not said."""
    heading = deck_heading(session, lines[0])
    listed = sum(bool(_DECK_LINE.fullmatch(plain(line))) for line in lines)
    below = lines[heading is not None :]
    if not heading and len(lines) > 1 and 2 * listed >= sum(bool(line.strip()) for line in lines) > 0:
        places = [f"{player} {zone}" for player in session.game.players for zone in _DECK_ZONES]
        (place,) = ask(Question("", "That looks like a decklist. Where does it go?", tuple(places)))
        heading = places[int(place)]
    return scripts.entries(lines if heading is None else [f"deck {heading}:", *below])
