"""Puts the steps that the eager search found in an order that can be played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence

from .coverability import Coverability, Move, Use, Vector


def with_idle_taps(plan: Sequence[Use], stock: Mapping[Hashable, int]) -> list[Use]:
    """With steps that only suppose an object tapped, where the search had tapped it for a use that came to nothing."""
    left = Counter(stock)
    for step in plan:
        left.update(step.move.gives)
        left.subtract(step.move.takes)
    short = [place for place in (-left).elements() if isinstance(place, tuple) and place[-1] == "tapped"]
    return [*(Use(Move({(place[0], "untapped"): 1}, {place: 1}), ()) for place in short), *plan]


class Steps(Coverability):
    """A net of just the moves of one plan."""

    def _usable(self, moves: Sequence[Move], stock: Mapping[Hashable, int], pool: Mapping[int, int]) -> list[Move]:
        return list(dict.fromkeys(moves))

    def in_order(self, plan: list[Use]) -> list[Use] | None:
        """The harmful steps last, if some way of paying allows it."""
        by_harm = sorted(plan, key=lambda step: (step.move.echoes > 0, step.move.lateness))
        for waiting, anew in ((by_harm, True), (by_harm, False), (plan, False), (plan, True)):
            if (steps := self._as_possible(list(waiting), anew)) is not None:
                return steps
        return None

    def _as_possible(self, waiting: list[Use], anew: bool) -> list[Use] | None:
        """Always the first step that can be made, paid as it was or `anew`. None if that leaves too little."""
        (stock, pool), steps = self.start, []
        while waiting:
            self._spend(len(waiting))
            found = ((at, self._made_now(step, stock, pool, anew)) for at, step in enumerate(waiting))
            at, step = next(((at, s) for at, s in found if s and not self._strands(waiting, at, stock)), (0, None))
            if step is None:
                return None
            del waiting[at]
            steps.append(step)
            stock, pool = self._made(step.move, stock, self._less(pool, step.spent))
        return None if self._lack(pool) else steps

    def _made_now(self, step: Use, stock: Vector, pool: Vector, anew: bool) -> Use | None:
        if anew:
            return next((way[0] for way in self._after(step.move, stock, pool)), None)
        is_paid = min(self._less(pool, step.spent), default=0) >= 0
        return step if is_paid and all(stock[place] >= n for place, n in self._takes[step.move]) else None

    def _strands(self, waiting: list[Use], at: int, stock: Vector) -> bool:
        """Whether a step would use up the last of something that another only needs to have there."""
        move = waiting[at].move
        last = [
            self.places[place]
            for place, n in self._takes[move]
            if n and stock[place] == n and not move.gives.get(self.places[place])
        ]
        others = (other.move for place, other in enumerate(waiting) if place != at)
        return any(other.takes.get(place) and other.gives.get(place) for other in others for place in last)
