"""Runs scripts on scratch games. Scripts that begin alike share the work."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from typing import NamedTuple

from ...cards.model import Card
from ...game import Game, Reply
from ...game.affording import on_offer
from ...game.commands import Asker, Command, GameError, Named
from ...game.state.table import Table
from ...language.parser import parse
from ...language.vocabulary import QUERIES, SET_UP
from ...loading import Knowledge
from ..session import Position, Session
from .watching import Sight, Watcher


class Line(NamedTuple):
    """One command of a script."""

    text: str
    of: int | None = None
    """The card whose doing it is."""
    needs: frozenset[int] = frozenset()
    """The cards without which it is left out."""


@dataclass(frozen=True)
class _Watched(Game):
    """A game that keeps the table of its command, for the journal of what happened."""

    tables: list[Table] = field(default_factory=list)

    @classmethod
    def of(cls, game: Game) -> _Watched:
        return cls(**{each.name: getattr(game, each.name) for each in fields(Game)})

    def _table(self, ask: Asker | None = None) -> Table:
        self.tables.append(super()._table(ask))
        return self.tables[-1]


def ways_to_cast(knowledge: Knowledge, named: Named) -> list[str]:
    return on_offer(Game.new(knowledge)._table(), Command("cast", "me", (named,)))


@dataclass(eq=False)
class Moment:
    """The game after one line, and what was seen during it."""

    game: Game
    sight: Sight
    reply: Reply | None = None
    """None where the line was left out or had no answer."""
    is_query: bool = False
    following: dict[tuple[Line, Card | None], Moment] = field(default_factory=dict)

    @property
    def answer(self) -> str | None:
        return self.reply.answer if self.reply else None

    @property
    def told(self) -> tuple[str, ...]:
        return self.reply.account.told if self.reply else ()


class Runner:
    def __init__(self, session: Session, pair: Sequence[Card]) -> None:
        self._session = Session(session.sources, session.knowledge)
        self._names = tuple(card.name for card in pair)
        self._start = Moment(self._session.game, Sight())
        self.work = 0
        """How many commands have been run, set-up aside."""

    def run(self, script: Sequence[Line], without: Sequence[int] = (), stand_in: Card | None = None) -> list[Moment]:
        """A moment for each line. `stand_in` takes the place of the card of its name."""
        moment, moments, stopped = self._start, [], False
        for line in script:
            if stopped or not line.needs.isdisjoint(without):
                moments.append(Moment(moment.game, moment.sight.later()))
                continue
            key = line, stand_in if stand_in and any(face["name"] in line.text for face in stand_in.faces) else None
            if key not in moment.following:
                moment.following[key] = self._after(moment, *key)
            moment = moment.following[key]
            moments.append(moment)
            stopped = moment.answer in (None, "illegal") and not moment.is_query and bool(line.needs)
        return moments

    def _after(self, moment: Moment, line: Line, stand_in: Card | None) -> Moment:
        if line.text == "resolve all" and not any(row[1] == "stack" for row in moment.game.situation.rows("zone")):
            return Moment(moment.game, moment.sight.later(), Reply(moment.game, "ok", ""))
        self._session.position = Position(moment.game, ())
        game, is_query = _Watched.of(moment.game), False
        try:
            command = parse(line.text, self._session.names())
            is_query = command.verb in QUERIES
            self.work += command.verb not in (*SET_UP, "choose")
            reply = game.run(_swapped(command, stand_in) if stand_in else command)
        except GameError:
            return Moment(moment.game, moment.sight.later(), None, is_query)
        if is_query or reply.answer != "ok":
            return Moment(moment.game, moment.sight.later(), reply, is_query)
        table = game.tables[0] if game.tables else None
        sight = Watcher(moment.sight, self._names, line.of).watch(table, reply.game)
        return Moment(replace(reply.game, declaration=None), sight, reply)


def _swapped(command: Command, card: Card) -> Command:
    def swap(named: Named) -> Named:
        return replace(named, card=card) if named.card and named.card.name == card.name else named

    placed = tuple(replace(each, named=swap(each.named)) for each in command.placed)
    return replace(command, placed=placed, subjects=tuple(map(swap, command.subjects)))
