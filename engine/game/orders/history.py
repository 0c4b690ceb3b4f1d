"""The commands since an order was first taken by default, each of which can be run again on another game."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..commands import GameError
from ..game import Game, Reply
from ..state.orders import Changes, Order
from ..steps import Step, answering
from .likeness import likeness

OVERHEAD = 4
"""The work of a command in which nothing happens, in events."""
CROWD = 100
"""Each time that the game has this many objects more, an event is that much work again."""


def work(game: Game, events: int = 0) -> int:
    """What a command costs. It is counted, so that the same orders are tried on every machine."""
    return (events + OVERHEAD) * (CROWD + len(game.situation.facts.get("zone", ()))) // CROWD


@dataclass(frozen=True, eq=False)
class Result:
    """The game that a command left."""

    game: Game
    orders: tuple[Order, ...] = ()
    work: int = 0
    failure: str | None = None
    """`illegal` or the kind of error, where the command could not be carried out and so changed nothing."""

    @cached_property
    def likeness(self) -> Hashable:
        return likeness(self.game)


def _result(before: Game, reply: Reply) -> Result:
    failure = "illegal" if reply.answer == "illegal" else None
    return Result(reply.game, reply.orders, work(reply.game, max(reply.game.clock - before.clock, 0)), failure)


@dataclass(frozen=True, eq=False)
class Played:
    """A command that changed the game, as it was really played."""

    step: Step
    line: str
    before: Result
    after: Result
    _again: dict[tuple[Result, Changes], Result] = field(default_factory=dict)

    @classmethod
    def of(cls, step: Step, line: str, reply: Reply) -> Played:
        return cls(step, line, Result(step.game), _result(step.game, reply))

    def again(self, before: Result, changes: Changes = ()) -> Result:
        if (before, changes) not in self._again:
            self._again[before, changes] = self.on(before.game, changes)
        return self._again[before, changes]

    def on(self, game: Game, changes: Changes = ()) -> Result:
        if game.knowledge is not self.step.game.knowledge:
            game = game.with_knowledge(self.step.game.knowledge)
        try:
            return _result(game, game.run(replace(self.step.command, reordered=changes), answering(self.step)))
        except GameError as error:
            return Result(game, (), self.after.work, error.kind)
