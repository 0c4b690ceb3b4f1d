"""What is kept of a command so that it can be replayed."""

from __future__ import annotations

from typing import NamedTuple

from .commands import Asker, Command, Picks, Question
from .game import Game


class Step(NamedTuple):
    """A command as it was run: on which game, and with what answers from a person, if there was one to ask."""

    game: Game
    command: Command
    picks: tuple[tuple[Question, Picks], ...] | None = None


def answering(step: Step) -> Asker | None:
    """Stands in for the person who was asked during a step, and answers as they did."""
    picks = list(step.picks or ())

    def ask(question: Question) -> Picks:
        place = next((n for n, (asked, _) in enumerate(picks) if asked == question), None)
        return tuple(range(question.least)) if place is None else picks.pop(place)[1]

    return None if step.picks is None else ask
