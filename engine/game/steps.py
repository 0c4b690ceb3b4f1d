"""What is kept of a command so that it can be replayed."""

from __future__ import annotations

from typing import NamedTuple

from .commands import Command, Question
from .game import Game


class Step(NamedTuple):
    """A command as it was run: on which game, and with what answers from a person, if there was one to ask."""

    game: Game
    command: Command
    picks: tuple[tuple[Question, tuple[int, ...]], ...] | None = None
