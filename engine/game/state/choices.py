"""What is known of the players' choices: those queued, those assumed and those asked."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..commands import Asker, QueuedAnswer
from .orders import Changes, Order


@dataclass
class Branches:
    """The default choices of one run of `explore`: those to repeat, and those made, each with its number of options."""

    script: tuple[int, ...]
    trail: list[tuple[int, int]] = field(default_factory=list)

    def pick(self, options: int) -> int:
        index = self.script[len(self.trail)] if len(self.trail) < len(self.script) else 0
        self.trail.append((index, options))
        return index

    def following(self) -> tuple[int, ...] | None:
        trail = list(self.trail)
        while trail and trail[-1][0] + 1 >= trail[-1][1]:
            trail.pop()
        return (*(index for index, _ in trail[:-1]), trail[-1][0] + 1) if trail else None


@dataclass(frozen=True)
class Choices:
    queued: Mapping[str, tuple[QueuedAnswer, ...]]
    ask: Asker | None = None
    assumed: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    branches: Branches | None = None
    orders: tuple[Order, ...] = ()
    reordered: Changes = ()
    made: int = 0
    """How many choices have had more than one option. The order of triggers is not among them."""
