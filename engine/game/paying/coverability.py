"""The search behind paying: which moves, in which order, leave enough in the pool. It knows no rule of the game.

This is coverability in a Petri net. The search is depth first with Karp and Miller's acceleration, so a loop that
gains something stands for any amount of it. Hall's condition tells when a pool is enough, and prices on the places
bound what is still to be had.

A *demand* is one bit: a symbol of some cost. A *kind* of mana is the mask of the demands that it can meet.
A *place* holds interchangeable things, such as the untapped Forests.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, combinations
from math import inf
from operator import ge, mul
from typing import Any, NamedTuple

from ..commands import GameError

MOST_STATES = 100_000
MOST_USES = 400
ENDLESS = 10**30
"""Stands for as much as one likes, once a loop is known to gain it."""
NEARLY_ENDLESS = ENDLESS // 2
"""More than this is what is left of ENDLESS after spending."""
PRICING_PASSES = 12
"""Prices that have not settled by then may belong to a loop, and then nothing is bounded."""
ROUNDING, SLACK = 1e-9, 1e-6
"""Prices are floats: a smaller gap is none, and a bound is rounded down only after this is added."""
TRIES_A_MOVE, SPARE_TRIES = 4, 50
"""How long to look for a way to pay for a shorter plan. Giving up only leaves the plan longer."""

Vector = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Move:
    takes: Mapping[Hashable, int]
    gives: Mapping[Hashable, int] = field(default_factory=dict)
    cost: tuple[int, ...] = ()
    """A demand for each mana that it costs."""
    makes: Mapping[int, int] = field(default_factory=dict)
    echoes: int = 0
    """How many more it makes of each mana in the pool."""
    harm: int = 0
    tag: Any = None
    delay: int = 0
    """It is put off as though it did this much more harm."""

    @property
    def lateness(self) -> int:
        return self.harm + self.delay

    def urgency(self) -> tuple[bool, int, bool]:
        """Sorts moves as they are best tried."""
        return self.echoes > 0, self.harm, sum(self.makes.values()) <= len(self.cost)


class Use(NamedTuple):
    """One making of a move."""

    move: Move
    spent: tuple[int, ...]
    """The kind that pays each demand of its cost."""
    loops_from: int | None = None
    """The place in the plan from which the steps up to this one can be repeated for a gain."""


class Shortfall(NamedTuple):
    demands: int
    needed: int
    most: int


class Impatient(Exception):
    """The search has met more dead ends than it was allowed."""


class Coverability:
    """Moves are preferred in the order given. `echo` maps a kind to the kind that an echoing move makes of it."""

    patience: float = inf
    """How many more dead ends it may meet."""

    def __init__(
        self,
        moves: Sequence[Move],
        stock: Mapping[Hashable, int],
        pool: Mapping[int, int],
        wanted: Mapping[int, int],
        echo: Mapping[int, int] | None = None,
        spend: Callable[[int], None] = lambda units: None,
    ):
        """`spend` is told of the work as it is done, in units of about a microsecond."""
        self.echo, self._spend = echo or {}, spend
        spend(20 * len(moves))
        self.moves = self._usable(moves, stock, pool)
        kinds = {*pool, *self.echo.values(), *(kind for move in self.moves for kind in move.makes)}
        self.kinds = sorted(kinds, key=lambda kind: (kind.bit_count(), kind))
        self.places = list(dict.fromkeys(place for move in self.moves for place in move.takes))
        at = {thing: n for n, thing in enumerate(self.places)}
        self._slot = {kind: n for n, kind in enumerate(self.kinds)}
        self._takes = {move: [(at[place], n) for place, n in move.takes.items()] for move in self.moves}
        self._gives = {move: [(at[place], n) for place, n in move.gives.items() if place in at] for move in self.moves}
        self._given = {place for gives in self._gives.values() for place, _ in gives}
        self.start = tuple(stock.get(p, 0) for p in self.places), tuple(pool.get(kind, 0) for kind in self.kinds)
        self._loops = may_loop(self.moves)
        self._split()
        self._weights: dict[int, tuple[list[int], dict[Move, int], list[float] | None]] = {}
        self.want(wanted)

    def _usable(self, moves: Sequence[Move], stock: Mapping[Hashable, int], pool: Mapping[int, int]) -> list[Move]:
        return _reachable(moves, stock, pool, self.echo)

    def want(self, wanted: Mapping[int, int]) -> None:
        """A pool is enough when every set of demands has as much mana that could meet it (Hall's condition)."""
        self.wanted = wanted
        self._spend((3 + len(self.kinds) // 8) << len(wanted))
        sets: dict[tuple[int, ...], tuple[int, int]] = {}
        for size in range(1, len(wanted) + 1):
            for some in combinations(wanted, size):
                demands, needed = sum(some), sum(wanted[demand] for demand in some)
                slots = tuple(n for n, kind in enumerate(self.kinds) if kind & demands)
                if needed > sets.get(slots, (0, 0))[1]:
                    sets[slots] = demands, needed
        self._sets = [(slots, demands, needed) for slots, (demands, needed) in sets.items()]

    def _split(self) -> None:
        """A place whose moves are all free and take nothing else can be settled first, without trying every order."""
        tangled = set(self._given)
        for move, takes in self._takes.items():
            if move.cost or move.echoes or self._gives[move] or [n for _, n in takes] != [1]:
                tangled.update(place for place, _ in takes)
        self._simple: dict[int, list[Move]] = {}
        self._others: list[Move] = []
        for move, takes in self._takes.items():
            if takes and takes[0][0] not in tangled:
                self._simple.setdefault(takes[0][0], []).append(move)
            else:
                self._others.append(move)
        self._others.sort(key=Move.urgency)

    def _lack(self, pool: Vector) -> int:
        self._spend(1 + len(self._sets))
        return sum(max(needed - sum([pool[n] for n in slots]), 0) for slots, _, needed in self._sets)

    def _worth(self, demands: int) -> tuple[list[int], dict[Move, int], list[float] | None]:
        """The kinds that count, each move's greatest gain of them, and for each place a worth that no move beats."""
        if demands not in self._weights:
            counts = {kind for kind in self.kinds if (kind | self.echo.get(kind, 0)) & demands}
            spare = 0
            for kind in self.kinds:
                spare |= 0 if kind in counts else kind
            gains = {
                move: sum(n for kind, n in move.makes.items() if kind in counts)
                - sum(not demand & spare for demand in move.cost)
                for move in self.moves
            }
            self._weights[demands] = [self._slot[kind] for kind in counts], gains, self._prices(gains)
        return self._weights[demands]

    def _prices(self, gains: Mapping[Move, int]) -> list[float] | None:
        worth = [0.0] * len(self.places)
        moves = sorted(self.moves, key=lambda move: len(move.takes))
        for _ in range(PRICING_PASSES):
            settled = True
            self._spend(2 * len(moves))
            for move in moves:
                takes, gives = self._takes[move], self._gives[move]
                gap = gains[move] - sum([worth[p] * n for p, n in takes]) + sum([worth[p] * n for p, n in gives])
                if gap > ROUNDING:
                    used = [(p, n - dict(gives).get(p, 0)) for p, n in takes if n > dict(gives).get(p, 0)]
                    if not used:
                        return None
                    place, count = min(used, key=lambda u: (u[0] in self._given, self.start[0][u[0]] / u[1]))
                    worth[place] += gap / count
                    settled = False
            if settled:
                return worth
        return None

    def ceiling(self, demands: int, stock: Vector, pool: Vector) -> float:
        """No plan from here has more mana for these demands."""
        slots, gains, worth = self._worth(demands)
        self._spend(2 + len(stock) // 16)
        if worth is None:
            return inf
        most = sum([pool[n] for n in slots]) + int(sum(map(mul, worth, stock)) + SLACK)
        echoing = [move for move in self._others if move.echoes] if self.echo else []
        uses: dict[Hashable, int] = {}
        for move in echoing:
            takes = [(place, n) for place, n in self._takes[move] if place not in self._given]
            if not takes:
                return inf
            uses[takes[0][0]] = stock[takes[0][0]]
        for _ in range(sum(uses.values())):
            most = max(most, *((most + min(gains[move], 0)) * (1 + move.echoes) for move in echoing))
        return most

    def shortfall(self, stock: Vector | None = None, pool: Vector | None = None) -> Shortfall | None:
        """A set of demands that can't be met from here, whatever is done."""
        if stock is None or pool is None:
            stock, pool = self.start
        for slots, demands, needed in self._sets:
            if sum([pool[n] for n in slots]) < needed and (most := self.ceiling(demands, stock, pool)) < needed:
                return Shortfall(demands, needed, int(most))
        return None

    def _after(self, move: Move, stock: Vector, pool: Vector) -> Iterator[tuple[Use, Vector, Vector]]:
        """Each way to make a move. It is never paid for with a kind while a lesser one would do."""
        for place, n in self._takes[move]:
            if stock[place] < n:
                return
        ways: dict[Vector, tuple[int, ...]] = {pool: ()}
        for demand in move.cost:
            earlier, ways = ways, {}
            self._spend(len(earlier) * len(pool))
            for left, spent in earlier.items():
                tried: list[int] = []
                for n, kind in enumerate(self.kinds):
                    if left[n] and kind & demand and not any(lesser & kind == lesser for lesser in tried):
                        tried.append(kind)
                        ways.setdefault((*left[:n], left[n] - 1, *left[n + 1 :]), (*spent, kind))
        for left in sorted(ways, key=self._lack) if len(ways) > 1 else ways:
            yield Use(move, ways[left]), *self._made(move, stock, left)

    def _made(self, move: Move, stock: Vector, pool: Vector) -> tuple[Vector, Vector]:
        self._spend(4 + len(stock) // 32)
        things, held = list(stock), list(pool)
        for place, n in self._takes[move]:
            things[place] -= n
        for place, n in self._gives[move]:
            things[place] += n
        for kind, n in move.makes.items():
            held[self._slot[kind]] += n
        for kind, n in zip(self.kinds, pool, strict=True) if move.echoes else ():
            if kind in self.echo:
                held[self._slot[self.echo[kind]]] += n * move.echoes
        return tuple(things), tuple(held)

    def _next(self, stock: Vector, pool: Vector) -> Iterator[tuple[Use, Vector, Vector]]:
        for place, moves in self._simple.items():
            if stock[place]:
                ways = [(Use(move, ()), *self._made(move, stock, pool)) for move in moves]
                yield from sorted(ways, key=lambda w: (w[0].move.harm, self._lack(w[2]))) if len(ways) > 1 else ways
                return
        for move in self._others:
            yield from self._after(move, stock, pool)

    def _settled_first(self) -> int:
        """How many steps open every plan, and so are in no loop."""
        return sum(self.start[0][place] for place in self._simple)

    def _memory(self) -> Callable[[Vector, Vector], bool]:
        """Tells whether a state is worth going on from, and remembers it."""
        seen: set[tuple[Vector, Vector]] = set()

        def is_new(stock: Vector, pool: Vector) -> bool:
            known = len(seen)
            seen.add((stock, pool))
            return len(seen) > known

        return is_new

    def first_steps(self) -> list[Use]:
        return [step for move in self.moves for step, _, _ in self._after(move, *self.start)]

    def plan(self) -> list[Use] | None:
        """Steps that meet what is wanted, with loops marked but not repeated; None if there are none."""
        if not self._lack(self.start[1]):
            return []
        if self.shortfall():
            return None
        plan: list[Use] = []
        path, is_new, ways = [self.start], self._memory(), [self._next(*self.start)]
        is_new(*self.start)
        first = self._settled_first()
        for _ in range(MOST_STATES):
            while ways and (way := next(ways[-1], None)) is None:
                del ways[-1], path[-1], plan[-1:]
            if not ways or way is None:
                return None
            step, stock, pool = way
            if self._loops and len(path) > first:
                self._spend(len(path) - first)
                stock, pool = _clamped(stock), _clamped(pool)
                for back in range(len(path) - 1, first - 1, -1):
                    had, held = path[back]
                    if all(map(ge, pool, held)) and all(map(ge, stock, had)) and (stock, pool) != path[back]:
                        stock, pool, step = _pumped(stock, had), _pumped(pool, held), step._replace(loops_from=back)
                        break
            if not self._lack(pool):
                return [*plan, step]
            if is_new(stock, pool) and not self.shortfall(stock, pool):
                self._spend(2 + len(self._others) // 2)
                plan.append(step)
                path.append((stock, pool))
                ways.append(self._next(stock, pool))
            elif self.patience > 0:
                self.patience -= 1
            else:
                raise Impatient
        raise GameError("limit", f"The search for a payment stopped after {MOST_STATES:,} states.")

    def most(self, demand: int) -> tuple[int, list[Use]]:
        """The most mana for one demand, or ENDLESS, with the steps that make it."""
        ceiling = self.ceiling(demand, *self.start)
        best: tuple[int, list[Use]] = sum(self.start[1][n] for n in self._worth(demand)[0]), []
        beyond = NEARLY_ENDLESS if ceiling == inf else int(ceiling)
        # A finite ceiling is seldom far off, so the goal comes down from it in growing strides.
        goal, stride = beyond, 0
        while best[0] < beyond:
            self.want({demand: goal})
            plan = self.plan()
            if plan is None:
                beyond = goal - 1
            elif goal == NEARLY_ENDLESS:
                return ENDLESS, plan
            else:
                best = goal, plan
            halfway = (best[0] + beyond + 1) // 2
            goal = min(halfway, 2 * best[0] + 1) if ceiling == inf else max(halfway, beyond - stride)
            stride = 2 * stride + 1
        return best

    def unrolled(self, plan: list[Use]) -> list[Use]:
        """The plan with each loop repeated as often as it has to be."""
        again = {at: 0 for at, step in enumerate(plan) if step.loops_from is not None}
        while True:
            steps: list[tuple[int, Use]] = []
            starts: list[int] = []
            gains: dict[int, Counter[Hashable]] = {}
            for at, step in enumerate(plan):
                starts.append(len(steps))
                steps.append((at, step))
                if step.loops_from is not None:
                    loop = steps[starts[step.loops_from] :]
                    gains[at] = _balance([step for _, step in loop], self.echo)
                    steps += loop * again[at]
            failed = self._failure(steps, len(plan)) if again else None
            if failed is None:
                return [step for _, step in steps]
            helps = [at for at in again if at < failed[0] and any(gains[at][thing] > 0 for thing in failed[1])]
            if len(steps) > MOST_USES or not helps:
                raise GameError("limit", f"That payment takes more than {MOST_USES} steps.")
            again[helps[-1]] += 1

    def _failure(self, steps: list[tuple[int, Use]], end: int) -> tuple[int, list[Hashable]] | None:
        """Where the steps first run out of something, and what would make up for it."""
        stock, pool = self.start
        for at, (move, spent, _) in steps:
            left = self._less(pool, spent)
            lacking = [self.places[place] for place, n in self._takes[move] if stock[place] < n]
            lacking += [kind for kind, n in zip(self.kinds, left, strict=True) if n < 0]
            if lacking:
                return at, lacking
            stock, pool = self._made(move, stock, left)
        short = [slots for slots, _, needed in self._sets if sum(pool[n] for n in slots) < needed]
        return (end, [self.kinds[n] for n in short[0]]) if short else None

    def trimmed(self, plan: list[Use]) -> list[Use]:
        """The plan without the steps that it can do without, the harmful and the least preferred going first."""
        if any(step.move.harm for step in plan):
            plan = self._padded(plan)
        rank = {move: n for n, move in enumerate(self.moves)}
        for move in sorted({step.move for step in plan}, key=lambda move: (move.harm, rank[move]), reverse=True):
            while places := [at for at, step in enumerate(plan) if step.move is move]:
                shorter = self._paid([step.move for at, step in enumerate(plan) if at != places[-1]])
                if shorter is None:
                    break
                plan = shorter
        return plan

    def postponed(self, plan: list[Use]) -> list[Use]:
        """The same steps with the harmful ones as late as they can be, since those may spoil other sources."""
        echoes = list(accumulate(step.move.echoes > 0 for step in plan))
        places = sorted(range(len(plan)), key=lambda at: (echoes[at], not plan[at].move.echoes, plan[at].move.lateness))
        waiting = [plan[at] for at in places]
        if waiting == plan:
            return plan
        (stock, pool), steps = self.start, []
        while waiting:
            for step in waiting:
                left = self._less(pool, step.spent)
                if min(left, default=0) >= 0 and all(stock[place] >= n for place, n in self._takes[step.move]):
                    break
            else:
                return plan
            waiting.remove(step)
            steps.append(step)
            stock, pool = self._made(step.move, stock, left)
        return plan if self._lack(pool) else steps

    def _less(self, pool: Vector, spent: tuple[int, ...]) -> Vector:
        self._spend(1 + len(pool) // 4)
        return tuple(n - spent.count(kind) for kind, n in zip(self.kinds, pool, strict=True))

    def _padded(self, plan: list[Use]) -> list[Use]:
        """With the harmless moves that the search had no need of, since they may stand in for harmful ones."""
        (stock, pool), plan = self.start, list(plan)
        for move, spent, _ in plan:
            stock, pool = self._made(move, stock, self._less(pool, spent))
        for move in self.moves:
            for _ in range(0 if move.harm or sum(move.makes.values()) <= len(move.cost) else len(plan)):
                way = next((way for way in self._after(move, stock, pool) if not self._lack(way[2])), None)
                if way is None:
                    break
                plan.append(way[0])
                stock, pool = way[1:]
        return plan

    def _paid(self, moves: list[Move]) -> list[Use] | None:
        """These moves in this order, if a short search finds how to pay for them and still meet what is wanted."""
        self._spend(len(moves))
        if not self.echo:
            made = list(self.start[1])
            for move in moves:
                for kind, n in move.makes.items():
                    made[self._slot[kind]] += n
            if self._lack(tuple(made)) or sum(made) - sum(len(m.cost) for m in moves) < sum(self.wanted.values()):
                return None
        tries: list[tuple[list[Use], Vector, Vector]] = [([], *self.start)]
        for _ in range(TRIES_A_MOVE * len(moves) + SPARE_TRIES):
            if not tries:
                break
            steps, stock, pool = tries.pop()
            if len(steps) < len(moves):
                tries += [([*steps, way[0]], *way[1:]) for way in self._after(moves[len(steps)], stock, pool)][::-1]
            elif not self._lack(pool):
                return steps
        return None


def may_loop(moves: Sequence[Move]) -> bool:
    """They can't if each uses up something that only such moves could give back."""
    while moves:
        renewed = {place for move in moves for place, n in move.gives.items() if n > move.takes.get(place, 0)}
        left = [
            move
            for move in moves
            if not any(n > move.gives.get(place, 0) and place not in renewed for place, n in move.takes.items())
        ]
        if len(left) == len(moves):
            return True
        moves = left
    return False


def _clamped(amounts: Vector) -> Vector:
    if max(amounts, default=0) <= NEARLY_ENDLESS:
        return amounts
    return tuple([ENDLESS if n > NEARLY_ENDLESS else n for n in amounts])


def _pumped(now: Vector, before: Vector) -> Vector:
    return tuple(ENDLESS if n > was else n for n, was in zip(now, before, strict=True))


def _balance(steps: Sequence[Use], echo: Mapping[int, int]) -> Counter[Hashable]:
    """What the steps gain of each place and kind."""
    balance: Counter[Hashable] = Counter()
    for move, spent, _ in steps:
        balance.update(move.gives)
        balance.update(Counter(move.makes).elements())
        balance.update(dict.fromkeys(echo.values(), ENDLESS) if move.echoes else {})
        balance.subtract(move.takes)
        balance.subtract(spent)
    return balance


def _reachable(
    moves: Sequence[Move], stock: Mapping[Hashable, int], pool: Mapping[int, int], echo: Mapping[int, int]
) -> list[Move]:
    """Leave out the moves that repeat an earlier one, and those that nothing could start."""
    distinct: dict[Hashable, Move] = {}
    for move in moves:
        parts = move.takes, move.gives, move.makes
        distinct.setdefault((*(frozenset(part.items()) for part in parts), move.cost, move.echoes), move)
    waiting, renewed, met = list(distinct.values()), set[Hashable](), 0
    for kind in (*pool, *echo.values()):
        met |= kind
    while ready := {
        move
        for move in waiting
        if all(demand & met for demand in move.cost)
        and all(stock.get(place, 0) >= n or place in renewed for place, n in move.takes.items())
    }:
        waiting = [move for move in waiting if move not in ready]
        for move in ready:
            renewed.update(place for place, n in move.gives.items() if n > move.takes.get(place, 0))
            for kind in move.makes:
                met |= kind
    return [move for move in distinct.values() if move not in waiting]


def assign(pool: Sequence[tuple[int, int]], wanted: Mapping[int, int]) -> list[int] | None:
    """How much to spend of each (kind, amount), the earlier ones first, to meet the demands; None if too little."""
    sets = [
        (sum(some), sum(wanted[demand] for demand in some))
        for size in range(1, len(wanted) + 1)
        for some in combinations(wanted, size)
    ]
    spare = {demands: sum(n for kind, n in pool if kind & demands) - needed for demands, needed in sets}
    if any(n < 0 for n in spare.values()):
        return None
    spent = []
    # Keep back all that can be spared, from the last. What is left is exactly enough.
    for kind, amount in reversed(pool):
        kept = min([amount, *(n for demands, n in spare.items() if kind & demands)])
        spare = {demands: n - kept if kind & demands else n for demands, n in spare.items()}
        spent.append(amount - kept)
    return spent[::-1]
