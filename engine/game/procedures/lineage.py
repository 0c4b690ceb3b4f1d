"""Follows what each resolution puts on the stack, since only what sets itself off again can be a loop."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...inference import Value
from ..state.table import Table

MOST_KEPT = 20
"""How many laps are remembered."""
MOST_WITHIN = 8
"""How often another ability may come round within one lap, before the laps are counted by that one."""


class Mark(NamedTuple):
    """The game as a lap begins."""

    table: Table
    number: int
    top: str | None = None
    """What is about to resolve."""


class _Line(NamedTuple):
    """What led to an object on the stack. Abilities are known by their text and controller, whatever their source."""

    leader: Value = None
    """The ability that begins each lap."""
    marks: tuple[Mark, ...] = ()
    since: tuple[Value, ...] = ()


class Descent:
    """The stack, resolved from the top. While nothing comes round, its cost does not depend on the size of the game."""

    def __init__(self, table: Table, resolve: Callable[[Table, str], None], only: str | None = None) -> None:
        """With `only`, it ends once that and all that it sets off have resolved, and counts laps from the start."""
        self.table, self._resolve = table, resolve
        line = _Line(self._ability(only) if only else None)
        self._stack = [(thing, line) for thing in ([only] if only else table.stack()[::-1])]

    def fork(self) -> Descent:
        fork = Descent(self.table.fork(), self._resolve)
        fork._stack = [*self._stack]
        return fork

    @property
    def has_come_round(self) -> bool:
        return any(line.marks for _, line in self._stack[-1:])

    def _ability(self, thing: str) -> Value:
        stacked = self.table.base.find("stacked", object=thing)[0]
        return stacked.ability or stacked.instructions, stacked.context["you"]

    def _is_stacked(self, thing: str) -> bool:
        return (thing, "stack") in self.table.situation.facts["zone"]

    def laps(self, most: int | None = None) -> Iterator[tuple[Mark, ...]]:
        """Resolve all, or `most` things. Each time that a lap begins, give its mark after those of the laps before."""
        table, done = self.table, 0
        while self._stack and done != most and not table.base.has("game_over"):
            thing, line = self._stack.pop()
            if not self._is_stacked(thing):
                continue
            ability = self._ability(thing)
            if ability != line.leader and line.since.count(ability) >= (MOST_WITHIN if line.marks else 1):
                line = _Line(ability)
            if ability == line.leader:
                mark = Mark(table.fork(), line.marks[-1].number + 1 if line.marks else 0, thing)
                line = _Line(ability, (*line.marks[-MOST_KEPT:], mark))
                yield line.marks
                if table.base.has("game_over"):
                    return
            else:
                line = line._replace(since=(*line.since, ability))
            clock = table.clock
            self._resolve(table, thing)
            done += 1
            # An object is numbered by the clock, so these are all that can be new.
            newcomers = (f"#{time}" for time in range(clock + 1, table.clock + 1))
            self._stack += [(each, line) for each in (thing, *newcomers) if self._is_stacked(each)]
