"""The `loop` question."""

from __future__ import annotations

from ..game import Game
from ..game.commands import Command
from .answer import Answer, JudgeError


def loop(game: Game, command: Command, notes: tuple[str, ...]) -> Answer:
    raise JudgeError("unsupported", "'loop' is not built yet.")
