"""Follows what each resolution puts on the stack, since only what sets itself off again can be a loop."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...inference import Value
from ..state.doubts import Doubts
from ..state.table import Table

MOST_KEPT = 20
"""How many laps are remembered."""
MOST_WITHIN = 8
"""How often another ability may come round within one lap, before the laps are counted by that one."""


@dataclass(eq=False)
class Mark:
    """The game as a lap begins."""

    table: Table
    top: str | None
    """What is about to resolve."""
    number: int = 0
    progress: int = 0
    """The lap up to which the loop is known to be getting somewhere."""


Marks = tuple[Mark, ...]
Rerun = Callable[[Table, str | None], Iterator[Marks]]
"""Plays a loop on from the game and the top of one of its marks, and numbers the laps afresh."""


def _marked(marks: Marks, table: Table, top: str | None) -> Marks:
    if not marks:
        return (Mark(table.fork(), top),)
    return (*marks[-MOST_KEPT:], replace(marks[-1], table=table.fork(), top=top, number=marks[-1].number + 1))


def checks(table: Table, check: Callable[[Table], bool]) -> Iterator[Marks]:
    """Make a check until it does nothing. Each is a lap."""
    marks: Marks = ()
    while True:
        marks = _marked(marks, table, None)
        yield marks
        if not check(table):
            return


class _Line(NamedTuple):
    """What led to an object on the stack. Abilities are known by their text and controller, whatever their source."""

    leader: Value = None
    """The ability that begins each lap."""
    marks: Marks = ()
    since: tuple[Value, ...] = ()


class Descent:
    """The stack, resolved from the top. While nothing comes round, its cost does not depend on the size of the game."""

    def __init__(self, table: Table, resolve: Callable[[Table, str], None], only: str | None = None) -> None:
        """With `only`, it ends once that and all that it sets off have resolved, and counts laps from the start."""
        self.table, self._resolve = table, resolve
        line = _Line(self._ability(only) if only else None)
        self._stack = [(thing, line) for thing in ([only] if only else table.stack()[::-1])]

    def of_a_chain(self) -> Descent | None:
        """The top alone, on a fork, if it ends a chain of abilities that have set each other off."""
        for thing, line in self._stack[-1:]:
            if line.marks or len(line.since) > 1:
                fork = Descent(self.table.fork(doubts=Doubts(self.table.knowledge)), self._resolve, thing)
                fork.table.doubts.include(self.table.doubts)
                fork._stack = [(thing, line)]
                return fork
        return None

    def _ability(self, thing: str) -> Value:
        stacked = self.table.base.find("stacked", object=thing)[0]
        return stacked.ability or stacked.instructions, stacked.context["you"]

    def _is_stacked(self, thing: str) -> bool:
        return (thing, "stack") in self.table.situation.facts["zone"]

    def laps(self, most: int | None = None) -> Iterator[Marks]:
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
                line = _Line(ability, _marked(line.marks, table, thing))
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
