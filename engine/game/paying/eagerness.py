"""A search that tries far fewer orders of the same moves, for boards on which the preferred order gets nowhere."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from math import inf
from operator import ge

from .coverability import ENDLESS, NEARLY_ENDLESS, Coverability, Move, Use, Vector

MOST_COMPARED = 50
"""A pool is compared with only the latest that were met with its stock."""


class Eager(Coverability):
    """Where all the moves that take from a place are free, and wait for nothing, it is settled at once.

    Making such a move sooner spoils no plan, and making it needlessly only leaves more. So the creatures that could be
    tapped or sacrificed are settled one after another, and all ways of getting the same from them meet in one state.
    """

    def _split(self) -> None:
        takers: dict[int, list[Move]] = {}
        for move, takes in self._takes.items():
            for place, _ in takes:
                takers.setdefault(place, []).append(move)
        free = {place: moves for place, moves in takers.items() if not any(m.cost or m.echoes for m in moves)}
        single = self._in_order({p: ms for p, ms in free.items() if all(list(m.takes.values()) == [1] for m in ms)})
        late = self._given_late({move for place in single for move in free[place]})
        shared = [
            place
            for place, moves in free.items()
            if place not in single and late.isdisjoint(other for move in moves for other, _ in self._takes[move])
        ]
        # Linked places are settled together. The larger sets go first, since it is there that the bound is loose.
        linked = self._linked()
        order = sorted([*single, *shared], key=lambda place: (-len(linked[place]), min(linked[place])))
        self._simple = {place: free[place] for place in order}
        for place in shared:
            self._simple[place] = [*free[place], self._waste(place)]
        self._others = sorted(self.moves, key=Move.urgency)
        self._caps = [(place, cap) for place in self._given if (cap := self._most_taken(place, takers[place])) < inf]

    def _waste(self, place: int) -> Move:
        """To leave one unused is a choice too, where using it would take something else as well."""
        move = Move({self.places[place]: 1}, harm=ENDLESS)
        self._takes[move], self._gives[move] = [(place, 1)], []
        return move

    def _given_late(self, early: set[Move]) -> set[int]:
        """The places that may still be given to once the early moves are all made."""
        late: set[int] = set()
        while more := {
            place
            for move in self.moves
            if move not in early or self._takes[move][0][0] in late
            for place, _ in self._gives[move]
            if place not in late
        }:
            late |= more
        return late

    def _linked(self) -> list[set[int]]:
        """For each place, all those to which some chain of moves ties it."""
        linked = [{place} for place in range(len(self.places))]
        for move in self.moves:
            joined = set[int]().union(*(linked[place] for place, _ in (*self._takes[move], *self._gives[move])))
            for place in joined:
                linked[place] = joined
        return linked

    def _in_order(self, single: dict[int, list[Move]]) -> list[int]:
        """Each place straight after those that feed it. Those on a circle are left out, or it would never be left."""
        feeders: dict[int, set[int]] = {place: set() for place in single}
        for place, moves in single.items():
            for fed, _ in (given for move in moves for given in self._gives[move]):
                feeders.get(fed, set()).add(place)
        while True:
            try:
                order = [place for place in TopologicalSorter(feeders).static_order() if place in feeders]
                break
            except CycleError as error:
                for place in error.args[1]:
                    feeders.pop(place, None)
        rank: dict[int, tuple[int, ...]] = {}
        for place in order:
            rank[place] = (*max((rank[feeder] for feeder in feeders[place] if feeder in rank), default=()), place)
        return sorted(order, key=rank.__getitem__)

    def _most_taken(self, place: int, takers: list[Move]) -> float:
        """How many could ever be taken from a place, where each taker uses up something that never comes back."""
        most: dict[int, int] = {}
        for move in takers:
            limits = [other for other, n in self._takes[move] if n and other not in self._given]
            if not limits:
                return inf
            most[limits[0]] = max(most.get(limits[0], 0), self.start[0][limits[0]] * dict(self._takes[move])[place])
        return sum(most.values())

    def _made(self, move: Move, stock: Vector, pool: Vector) -> tuple[Vector, Vector]:
        stock, pool = super()._made(move, stock, pool)
        for place, cap in self._caps:
            if stock[place] > cap:
                stock = (*stock[:place], int(cap), *stock[place + 1 :])
        return stock, pool

    def _next(self, stock: Vector, pool: Vector) -> Iterator[tuple[Use, Vector, Vector]]:
        for place, moves in self._simple.items():
            if stock[place] > NEARLY_ENDLESS:
                break
            if stock[place]:
                ways = [way for move in moves for way in self._after(move, stock, pool)]
                yield from sorted(ways, key=lambda way: (way[0].move.harm, self._lack(way[2]), -sum(way[1])))
                return
        for move in self._others:
            yield from self._after(move, stock, pool)

    def _settled_first(self) -> int:
        return 0

    def _memory(self) -> Callable[[Vector, Vector], bool]:
        """Nor is a state worth going on from if the same stock has been met with a pool that is as good."""
        pools: dict[Vector, list[Vector]] = {}

        def is_new(stock: Vector, pool: Vector) -> bool:
            met = pools.setdefault(stock, [])
            self._spend(2 + min(len(met), MOST_COMPARED) // 2 + len(met) // 16)
            if any(all(map(ge, other, pool)) for other in reversed(met[-MOST_COMPARED:])) or pool in met:
                return False
            met.append(pool)
            return True

        return is_new

    def padded(self, plan: list[Use]) -> list[Use]:
        """With the further moves that lose nothing, since they may stand in for more harmful ones."""
        (stock, pool), plan = self.start, list(plan)
        for move, spent, _ in plan:
            stock, pool = self._made(move, stock, self._less(pool, spent))
        while not self._loops and (way := next((w for w in self._next(stock, pool) if self._gains(w, pool)), None)):
            plan.append(way[0])
            stock, pool = way[1:]
        return plan

    def _gains(self, way: tuple[Use, Vector, Vector], pool: Vector) -> bool:
        return not self._lack(way[2]) and (not way[0].move.cost or sum(way[2]) > sum(pool))
