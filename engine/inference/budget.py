"""Counts the work of one command: steps and not seconds, so that a script stops at the same place anywhere."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import Any, TypeVar

from .language.rules import Rule

T = TypeVar("T")

SECOND = 1_000_000
"""The units of work that take about a second. One is a row tried in a join."""
_BETWEEN_CHECKS = SECOND // 20
_PAID_AHEAD = 16  # rows of a loop that may end early
_BLAMED_SHARE = 0.5


class OverBudget(BaseException):
    """Like Ctrl-C, it passes through every trial and search: a result that was cut short must not pass for a "no"."""

    def __init__(self, doing: tuple[str, ...], rule: Rule | None) -> None:
        super().__init__()
        self.doing = doing
        """What was going on, outermost first."""
        self.rule = rule
        """The rule that took most of the work, if one did."""


class Budget:
    """Outside `allowing`, work is free."""

    __slots__ = ("_allowed", "_doing", "_samples", "_spent", "_until_check", "_watch")

    def __init__(self) -> None:
        self._allowed: int | None = None
        self._watch: Callable[[Budget], None] | None = None
        self._doing: list[str | Callable[[], str]] = []
        self._samples: Counter[Rule | None] = Counter()
        self._spent, self._until_check = 0, _BETWEEN_CHECKS

    @property
    def spent(self) -> int:
        return self._spent + _BETWEEN_CHECKS - self._until_check

    @property
    def share(self) -> float:
        """How much of what is allowed has gone."""
        return self.spent / self._allowed if self._allowed else 0.0

    @contextmanager
    def allowing(self, units: int, watch: Callable[[Budget], None] | None = None) -> Iterator[None]:
        """`watch` is called every so often. A command that another one runs shares that one's budget."""
        if self._allowed is not None:
            yield
            return
        self._allowed, self._watch = units, watch
        self.renew()
        try:
            yield
        finally:
            self._allowed = self._watch = None

    def renew(self) -> None:
        """For a command that is a script of others, each of which has a whole budget."""
        self._spent, self._until_check, self._samples = 0, _BETWEEN_CHECKS, Counter()

    @contextmanager
    def during(self, activity: str | Callable[[], str]) -> Iterator[None]:
        """Name what the work is for, as in "resolving the stack". A function is called only if someone asks."""
        self._doing.append(activity)
        try:
            yield
        finally:
            self._doing.pop()

    def doing(self) -> tuple[str, ...]:
        # Putting it into words is work too, and must not be checked in its turn.
        before, self._until_check = self._until_check, 2**62
        try:
            return tuple(dict.fromkeys(each if isinstance(each, str) else each() for each in self._doing))
        finally:
            self._until_check = before

    def spend(self, units: int, rule: Rule | None = None) -> None:
        self._until_check -= units
        if self._until_check < 0:
            self._check(rule)

    def metered(self, rows: Collection[T], rule: Rule) -> Iterable[T]:
        """The rows of a loop, paid for as it gets to them."""
        if len(rows) > _PAID_AHEAD:
            return chain.from_iterable(self._in_blocks(rows, rule))
        self._until_check -= len(rows)
        if self._until_check < 0:
            self._check(rule)
        return rows

    def _in_blocks(self, rows: Collection[Any], rule: Rule) -> Iterator[Iterable[Any]]:
        rest, left, size = iter(rows), len(rows), _PAID_AHEAD
        while left > 0:
            self.spend(min(size, left), rule)
            yield islice(rest, size)
            left, size = left - size, min(4 * size, _BETWEEN_CHECKS)

    def _check(self, rule: Rule | None) -> None:
        self._spent, self._until_check = self.spent, _BETWEEN_CHECKS
        if self._allowed is None:
            return
        self._samples[rule] += 1
        if self._spent > self._allowed:
            costliest, times = self._samples.most_common(1)[0]
            is_blamed = times > 2 and times > _BLAMED_SHARE * self._samples.total()
            raise OverBudget(self.doing(), costliest if is_blamed else None)
        if self._watch:
            self._watch(self)
