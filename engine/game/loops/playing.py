"""Plays one round, and keeps what is needed to reason about it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ...inference import Term, View
from ..commands import Command, GameError
from ..game import Game, Reply


class Refusal(NamedTuple):
    """Why a round could not be finished."""

    command: Command
    place: int
    game: Game
    reply: Reply
    is_missing: bool = False
    """The command names an object that is not there."""


@dataclass(frozen=True)
class Round:
    start: Game
    replies: tuple[Reply, ...]
    """To the commands that were legal."""
    refusal: Refusal | None = None

    @property
    def end(self) -> Game:
        return self.replies[-1].game if self.replies else self.start

    @cached_property
    def moments(self) -> list[View]:
        """The game before and after everything that happened."""
        games = [reply.game for reply in self.replies]
        return [self.start.situation.view, *(view for game in games for view in (*game.watched, game.situation.view))]

    @cached_property
    def events(self) -> list[Term]:
        # A new turn forgets the last, so each moment is looked at.
        rows = dict.fromkeys(row for view in self.moments for row in view.relation("happened").rows)
        earlier = set(self.start.situation.rows("happened"))
        return [row[1] for row in rows if row not in earlier]

    @cached_property
    def tally(self) -> Counter[str]:
        return Counter(event.head for event in self.events)

    @property
    def work(self) -> int:
        """Each moment looks at every object and effect, and the turn's history slows it too."""
        rows = self.end.situation.rows
        size = len([*rows("zone"), *rows("effect")]) + len([*rows("happened")]) // 10
        return (len(self.moments) + 4) * (size + 25)

    def all_replies(self) -> Iterator[Reply]:
        yield from self.replies
        if self.refusal:
            yield self.refusal.reply


def play(game: Game, commands: Sequence[Command], first: Game) -> Round:
    """A round, with the choices that were queued in the first game."""
    start = game = replace(game, queued=first.queued, declaration=None)
    replies: list[Reply] = []
    for place, command in enumerate(commands):
        try:
            reply = game.run(command)
        except GameError as error:
            if error.kind != "unknown-name":
                raise
            missing = Reply(game, "illegal", str(error), caveats=game.caveats())
            return Round(start, tuple(replies), Refusal(command, place, game, missing, True))
        if reply.answer == "illegal":
            return Round(start, tuple(replies), Refusal(command, place, game, reply))
        replies.append(reply)
        game = reply.game
    return Round(start, tuple(replies))
