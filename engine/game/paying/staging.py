"""Cuts moves into stages that each do one thing, so that the eager search can settle them apart.

The stages ask less than the moves do: a source counts as tapped before its cost is paid, and need not be there when
it is used. So what they can't reach is out of reach, and a plan of theirs has still to be put in an order that works.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from .coverability import Move, Use


class Stage(NamedTuple):
    whole: Move | None
    """The move that it completes."""


def _state(place: Hashable) -> Hashable:
    return place[-1] if isinstance(place, tuple) else None


def whole(moves: Sequence[Move]) -> list[Move]:
    """Each as its own one stage. A loop would go round for nothing on a source that was tapped on credit."""
    return [replace(move, tag=Stage(move)) for move in moves]


def staged(moves: Sequence[Move], stock: Mapping[Hashable, int]) -> list[Move]:
    """For moves that can't loop."""
    ample = _ample(moves, stock)
    stages: list[Move] = []
    for move in moves:
        takes = {place: n for place, n in move.takes.items() if n and place not in ample and _state(place) != "there"}
        gives = {place: n for place, n in move.gives.items() if _state(place) != "there"}
        stages += _stages(
            replace(move, takes=takes, gives=gives, tag=Stage(move)) if takes else replace(move, tag=Stage(move))
        )
    return stages


def _ample(moves: Sequence[Move], stock: Mapping[Hashable, int]) -> set[Hashable]:
    """The places, such as life, that can't run out, since all that takes from them also uses up a permanent."""
    given = {place for move in moves for place in move.gives}
    most, unbounded = Counter[Hashable](), set[Hashable]()
    for move in moves:
        limits = [place for place in move.takes if _state(place) == "untapped" and place not in given]
        for place, n in move.takes.items():
            if _state(place) == "untapped" or (n and not limits):
                unbounded.add(place)
            most[place] += n * stock.get(limits[0], 0) if limits else 0
    return {place for place, n in most.items() if place not in unbounded and n <= stock.get(place, 0)}


def _stages(move: Move) -> Iterator[Move]:
    """First its source is given up to it, then whatever else it takes, and last its mana is paid."""
    own = [place for place, n in move.takes.items() if n == 1 and _state(place) in ("tapped", "untapped")]
    if len(own) == 1 and len(move.takes) > 1 and not move.echoes:
        first, move = _cut(move, {own[0]: 1})
        yield first
    if move.cost and move.takes and not move.echoes:
        first, move = _cut(move, move.takes)
        yield first
    yield move


def _cut(move: Move, takes: Mapping[Hashable, int]) -> tuple[Move, Move]:
    """A free move that takes these places and leaves a token, and the rest of the move, which takes the token."""
    untapped = {place[0] for place in takes if isinstance(place, tuple) and place[-1] == "untapped"}
    tapped = {p: n for p, n in move.gives.items() if isinstance(p, tuple) and p[-1] == "tapped" and p[0] in untapped}
    token = frozenset(takes.items()), frozenset(tapped.items()), move.harm, "begun"
    left: dict[Hashable, int] = {token: 1}
    left.update(tapped.items())
    first = Move(takes, left, harm=move.harm, tag=Stage(None))
    rest = {place: n for place, n in move.takes.items() if place not in takes}
    gives = {place: n for place, n in move.gives.items() if place not in tapped}
    return first, replace(move, takes={token: 1, **rest}, gives=gives)


def unstaged(plan: Sequence[Use]) -> list[Use]:
    """The moves that the plan completes."""
    return [Use(step.move.tag.whole, step.spent) for step in plan if step.move.tag and step.move.tag.whole]
