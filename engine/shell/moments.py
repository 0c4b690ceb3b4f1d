"""The times that a question may be about: now, the last action, and the last question or refusal."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from ..game import replay
from ..game.commands import GameError
from ..game.replay import Moments
from ..game.steps import Step
from ..inference import View
from ..language.spelling import spell
from ..language.vocabulary import QUERIES
from .session import Session

TRIED_ORDERS = (
    "Some continuous effects here depend on others (CR 613.8). This counts what each did while the order was tried, "
    "even one that never applied in the end."
)


def now(session: Session) -> View:
    """The present, as if each permanent were asked about."""
    view = session.game.view()
    return view.suppose(asked_about=[(fact.object,) for fact in view.find("zone", zone="battlefield")])


@dataclass
class Time:
    """Its views are made only if they are wanted."""

    session: Session
    step: Step | None = None
    """None for the present."""

    @cached_property
    def moments(self) -> Moments:
        if self.step is None:
            return Moments({now(self.session): -1, **replay.present(self.session.game).views})
        try:
            return replay.replay(self.step, self.session.knowledge)
        except GameError as error:
            if self.step.game.knowledge is self.session.knowledge:
                raise
            raise GameError(error.kind, f"Since 'reload', the last action can't be replayed: {error}") from None

    @property
    def refused(self) -> bool:
        return self.moments.reply is not None and self.moments.reply.answer == "illegal"

    @property
    def words(self) -> str:
        if self.step is None:
            return "now"
        command = self.step.command
        line = spell(command.action or command, self.step.game.players[0])
        if command.verb in QUERIES:
            return f"for the last question ({'what if ' * bool(command.action)}{line})"
        return f"during the last action ({line}{', which was illegal' * self.refused})"

    @property
    def notes(self) -> tuple[str, ...]:
        stale = self.step is not None and self.step.game.knowledge is not self.session.knowledge
        return ("It was replayed with the knowledge as reloaded, so it may go otherwise than it did.",) * stale

    def caveats(self, views: Iterable[View]) -> tuple[str, ...]:
        """For an answer that was found in these views."""
        reply = self.moments.reply
        reordered = any("would_change" in view.given for view in self.moments.views)
        tried = reordered and any("applying" in view.given for view in views)
        return (*(reply.caveats if reply else ()), *[TRIED_ORDERS] * tried)


def last_action(session: Session) -> Time | None:
    """One that was refused counts, until the game moves on."""
    step = session.refused or session.position.step
    return Time(session, step) if step else None


def times(session: Session) -> list[Time]:
    """Now, and then the latest first."""
    question = Time(session, session.question) if session.question else None
    return [time for time in (Time(session), question, last_action(session)) if time]
