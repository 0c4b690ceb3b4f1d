"""Plays the game again with other orders: those nearest to the defaults first, and as far as a budget goes."""

from __future__ import annotations

import heapq
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from ..game import Game, Reply
from ..state.orders import Changes
from ..steps import Step
from .history import Played, Result, work

MOST_WORK = 240
"""For an ordinary question, in the units of `work`."""
MOST_WORK_FOR_OUTCOMES = 4_000


class Departure(NamedTuple):
    """A command that was run with other orders than its defaults."""

    played: Played
    before: Result
    changes: Changes
    after: Result


class Way(NamedTuple):
    """Another way that the game could have gone."""

    game: Game
    departures: tuple[Departure, ...]
    failed: tuple[str, ...]
    """The later commands that could not be carried out in it."""


class Found(NamedTuple):
    ways: tuple[Way, ...]
    """One for each different game, other than the real one."""
    complete: bool


@dataclass(frozen=True, eq=False)
class History:
    """The game since an order was first taken by default. Nothing is tried until a question needs it."""

    played: tuple[Played, ...]
    _found: dict[int, Found] = field(default_factory=dict)
    replies: dict[Hashable, Reply] = field(default_factory=dict)
    """Room for what the questions asked so far were answered."""

    def others(self, budget: int) -> Found:
        if whole := next((found for most, found in self._found.items() if found.complete and most <= budget), None):
            return whole
        if budget not in self._found:
            self._found[budget] = _Search(self.played, budget).run()
        return self._found[budget]

    def is_settled(self) -> bool:
        """Whether every order is known to have led to this same game."""
        return Found((), True) in self._found.values()


def extended(history: History | None, step: Step, line: str, reply: Reply) -> History | None:
    """The history after one more command. There is none while no default could matter."""
    earlier = () if history is None or history.is_settled() else history.played
    if not earlier and not any(order.by_default for order in reply.orders):
        return None
    return History((*earlier, Played.of(step, line, reply)))


class _Start(NamedTuple):
    """Where a way leaves one that has been played."""

    at: int
    before: Result
    changes: Changes
    departures: tuple[Departure, ...] = ()
    failed: tuple[str, ...] = ()


class _Search:
    """A command that was run for an earlier question is not run again, but is counted all the same."""

    def __init__(self, played: tuple[Played, ...], budget: int) -> None:
        self._played = played
        self._left = budget
        self._complete = True
        self._waiting: list[tuple[tuple[int, ...], _Start]] = []
        self._arrivals = count()
        self._seen: list[set[Hashable]] = [set() for _ in played]
        self._too_far = -1
        """The latest command from which a way could not be played to the end."""

    def run(self) -> Found:
        for at, played in enumerate(self._played):
            self._branch(_Start(at, played.before, ()), played.after)
        ways = []
        while self._waiting:
            start = heapq.heappop(self._waiting)[1]
            if start.at > self._too_far and (way := self._follow(start)):
                ways.append(way)
        return Found(tuple(ways), self._complete)

    def _branch(self, start: _Start, result: Result) -> None:
        """Line up the other picks at each default that comes after the last one changed."""
        first = start.changes[-1][0] + 1 if start.changes else 0
        others = [
            (number, place)
            for number, order in enumerate(result.orders)
            if number >= first and order.by_default
            for place in range(len(order.names))
            if place != order.place
        ]
        distance = len(start.changes) + sum(len(each.changes) for each in start.departures)
        for turn, change in enumerate(others):
            # Commands take turns, so that one with many triggers does not use up the budget.
            rank = distance, turn, -start.at, next(self._arrivals)
            heapq.heappush(self._waiting, (rank, start._replace(changes=(*start.changes, change))))

    def _follow(self, start: _Start) -> Way | None:
        """The way as it ends, unless it joins another or costs too much."""
        _, before, changes, departures, failed = start
        for at, played in enumerate(self._played[start.at :], start.at):
            if played.after.work > self._left:
                self._complete, self._too_far = False, start.at
                return None
            after = played.again(before, changes)
            self._left -= after.work
            if after.failure in ("limit", "unsupported"):
                self._complete = False
                return None
            self._branch(_Start(at, before, changes, departures, failed), after)
            if after.likeness == played.after.likeness or after.likeness in self._seen[at]:
                return None
            self._seen[at].add(after.likeness)
            departures += (Departure(played, before, changes, after),) if changes else ()
            failed += (played.line,) if after.failure else ()
            before, changes = after, ()
        # The question will be put to this game too.
        self._left -= work(before.game)
        return Way(before.game, departures, failed)
