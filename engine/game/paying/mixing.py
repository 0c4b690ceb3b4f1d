"""Lets the search put off choosing a type: "five mana in any combination of colors" is one move, not 126."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from math import comb
from operator import and_, or_

from .coverability import Move, Use, assign


@dataclass(frozen=True)
class Mix:
    """Moves that differ only in what they make, which is `fixed` plus every combination of `kinds`."""

    moves: Mapping[frozenset[tuple[int, int]], Move]
    fixed: Counter[int]
    kinds: tuple[int, ...]
    amount: int

    @property
    def wild(self) -> int:
        return reduce(or_, self.kinds)


def merged(moves: Sequence[Move]) -> list[Move]:
    families: dict[Hashable, dict[frozenset[tuple[int, int]], Move]] = {}
    for move in moves:
        key = frozenset(move.takes.items()), frozenset(move.gives.items()), move.cost, move.harm
        families.setdefault((key, sum(move.makes.values())), {}).setdefault(frozenset(move.makes.items()), move)
    result = []
    for family in families.values():
        members = list(family.values())
        fixed = reduce(and_, (Counter(move.makes) for move in members))
        kinds = tuple(dict.fromkeys(kind for move in members for kind in Counter(move.makes) - fixed))
        amount = sum(members[0].makes.values()) - fixed.total()
        if kinds and len(members) == comb(amount + len(kinds) - 1, amount):
            mix = Mix(family, fixed, kinds, amount)
            members = [replace(members[0], makes=fixed + Counter({mix.wild: amount}), tag=mix)]
        result += members
    return result


def settled(
    plan: Sequence[Use], pool: Mapping[int, int], wanted: Mapping[int, int], spend: Callable[[int], None]
) -> list[Use]:
    """The plan with each mix made into the one move that yields what its mana goes on to pay."""
    held = Counter(pool)
    # Each mana whose type is still open, as the place of the step that made it.
    undecided: list[int] = []
    made: dict[int, Counter[int]] = {}
    mixes = {at: step.move.tag for at, step in enumerate(plan) if isinstance(step.move.tag, Mix)}
    spends = []
    for at, (move, spent, _) in enumerate(plan):
        paid = []
        for demand, kind in zip(move.cost, spent, strict=True):
            if held[kind] > 0:
                held[kind] -= 1
            elif mixes:
                maker = next(place for place in undecided if mixes[place].wild == kind)
                undecided.remove(maker)
                kind = next(one for one in mixes[maker].kinds if one & demand)
                made[maker][kind] += 1
            paid.append(kind)
        spends.append(tuple(paid))
        held.update(mixes[at].fixed if at in mixes else move.makes)
        if at in mixes:
            made[at] = mixes[at].fixed.copy()
            undecided += [at] * mixes[at].amount
    while undecided:
        maker = undecided.pop(0)
        others = [*held.items(), *Counter(mixes[place].wild for place in undecided).items()]
        kinds = mixes[maker].kinds
        spend(len(undecided) // 8 + (len(others) << len(wanted)))
        kind = next((one for one in kinds if assign([*others, (one, 1)], wanted) is not None), kinds[0])
        held[kind] += 1
        made[maker][kind] += 1
    return [
        Use(mixes[at].moves[frozenset(made[at].items())] if at in mixes else step.move, spends[at])
        for at, step in enumerate(plan)
    ]
