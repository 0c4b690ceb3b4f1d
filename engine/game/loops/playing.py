"""Plays one round, and keeps what is needed to reason about it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ...cards.names import short_name
from ...inference import Fact, Term, View
from ..commands import Command, GameError
from ..cycles.stretch import Stretch
from ..game import Game, Reply
from ..state.situation import Situation


class Refusal(NamedTuple):
    """Why a round could not be finished."""

    command: Command
    place: int
    game: Game
    reply: Reply
    is_missing: bool = False
    """The command names an object that is not there."""


@dataclass(frozen=True)
class Round(Stretch):
    start: Game
    replies: tuple[Reply, ...]
    """To the commands that were legal."""
    refusal: Refusal | None = None

    @property
    def end(self) -> Game:
        return self.replies[-1].game if self.replies else self.start

    @property
    def before(self) -> Situation:
        return self.start.situation

    @property
    def after(self) -> Situation:
        return self.end.situation

    @property
    def triggered(self) -> list[Fact]:
        return [fact for reply in self.replies for fact in reply.game.triggered]

    @cached_property
    def moments(self) -> list[View]:
        games = [reply.game for reply in self.replies]
        return [self.start.situation.view, *(view for game in games for view in (*game.watched, game.situation.view))]

    @cached_property
    def events(self) -> list[Term]:
        # A new turn forgets the last, so each moment is looked at.
        rows = dict.fromkeys(row for view in self.moments for row in view.relation("happened").rows)
        earlier = set(self.start.situation.rows("happened"))
        return [row[1] for row in rows if row not in earlier]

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


def refused(first: Game, refusal: Refusal) -> str:
    """Why a command failed, with what earlier rounds did to bring that about."""

    def permanents(game: Game) -> set[str]:
        present = {row[0] for row in game.situation.rows("zone") if row[1] == "battlefield"}
        return {short_name(name) for thing, name in game.situation.rows("called") if thing in present}

    command, message = refusal.command, refusal.reply.message
    if over := refusal.game.situation.base.first("game_over"):
        result = (
            "It is a draw"
            if not over.winner
            else "You have won"
            if over.winner == "@me"
            else f"{over.winner[1:]} has won"
        )
        return f"{message} {result}."
    gone = permanents(first) - permanents(refusal.game)
    named = (*(command.subjects if command.verb in ("tap", "activate") else ()), *command.targets)
    left = [each.name for each in named if each.name in gone and each.name in message]
    return f"{left[0]} has left the battlefield. {message}" if left else message
