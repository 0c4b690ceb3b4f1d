"""One search for a plan: in the order of preference while that goes well, and then by picks and eagerly."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import TypeVar

from . import ordering, picking, staging
from .coverability import Coverability, Impatient, Move, Shortfall, Use, may_loop
from .eagerness import Eager

T = TypeVar("T")
PATIENCE = 300
"""The dead ends that are met before the order of preference is given up."""


class Search:
    """`moves` gives the moves and the echo, with chosen objects as picks or not. A sample is of use only as picks."""

    def __init__(
        self,
        moves: Callable[[bool], tuple[list[Move], dict[int, int]]],
        stock: Mapping[Hashable, int],
        pool: Mapping[int, int],
        wanted: Mapping[int, int],
        is_sampled: bool,
        spend: Callable[[int], None],
    ):
        self._moves, self._stock, self._pool, self._wanted = moves, stock, pool, wanted
        self._is_sampled, self._spend = is_sampled, spend
        self._net = self._first = self._eager if is_sampled else self._plain()
        if not is_sampled:
            self._net.patience = PATIENCE

    def _plain(self) -> Coverability:
        moves, echo = self._moves(False)
        return Coverability(moves, self._stock, self._pool, self._wanted, echo, self._spend)

    @cached_property
    def _picks(self) -> tuple[list[Move], dict[int, int]]:
        return self._moves(True)

    @cached_property
    def _eager(self) -> Coverability:
        moves, echo = self._picks
        stages = staging.whole(moves) if may_loop(moves) else staging.staged(moves, self._stock)
        return Eager(stages, self._stock, self._pool, self._wanted, echo, self._spend)

    def _run(self, search: Callable[[Coverability], T]) -> T:
        try:
            return search(self._net)
        except Impatient:
            self._net = self._eager
            return search(self._net)

    def plan(self) -> list[Use] | None:
        """A plan in the search's own terms, for `steps`."""
        return self._run(Coverability.plan)

    def most(self, demand: int) -> tuple[int, list[Use]]:
        return self._run(lambda net: net.most(demand))

    def want(self, wanted: Mapping[int, int]) -> None:
        self._wanted = wanted
        self._net.want(wanted)

    def shortfall(self) -> Shortfall | None:
        return self._first.shortfall()

    def first_steps(self) -> list[Use]:
        return self._first.first_steps()

    def steps(self, plan: list[Use], trim: bool = True) -> list[Use]:
        """The plan as it is to be played: loops repeated, needless steps left out, and harmful ones last."""
        net, plan = self._net, self._net.unrolled(plan)
        if isinstance(net, Eager):
            rank = {move: n for n, move in enumerate(self._picks[0])}
            ranked = picking.together(staging.unstaged(net.padded(plan) if trim else plan), rank)
            plan = ordering.with_idle_taps([step for step, _ in ranked], self._stock)
            by_rank = [step.move for step, _ in sorted(ranked, key=lambda each: each[1])]
            moves = [*by_rank, *(step.move for step in plan)]
            net = ordering.Steps(moves, self._stock, self._pool, self._wanted, net.echo, self._spend)
            if (ordered := net.in_order(plan)) is not None:
                plan = ordered
            elif self._is_sampled:
                # It won't go through, and then every selection is surveyed.
                return [step for step in plan if step.move.tag]
            else:
                net = self._plain()
                plan = net.unrolled(net.plan() or [])
        return [step for step in net.postponed(net.trimmed(plan) if trim else plan) if step.move.tag]
