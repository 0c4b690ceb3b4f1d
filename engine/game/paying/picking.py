"""Lets the search choose objects one at a time: "tap three of twelve Elves" is thirteen moves, not 220.

A *pick* uses one object and leaves a token in a *tray*. The ability itself takes as many tokens as it needs objects.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from .coverability import Move, Use
from .mixing import Mix
from .options import Option, Place


class Pick(NamedTuple):
    place: Place
    left: Place | None
    harm: int


class Tray(frozenset[Pick]):
    """The place for the tokens of these picks. Abilities that choose from the same objects share it."""


def apart(options: Sequence[Option], whole: set[Option]) -> list[Option | tuple[Pick, Tray]]:
    """The options with their chosen objects taken out as picks, but for those to be left `whole`."""
    families: dict[Hashable, list[Option]] = {}
    for option in options:
        families.setdefault(option.family if option.chosen and option not in whole else option, []).append(option)
    found: dict[Option | tuple[Pick, Tray], None] = {}
    for key, members in families.items():
        if isinstance(key, Option):
            found[key] = None
            continue
        rest = min((member.without_chosen for member in members), key=lambda option: option.harm)
        harms: dict[tuple[Place, Place | None], int] = {}
        for member in members:
            for place, (left, harm) in zip(member.chosen, member.fates, strict=True):
                # What only some selections set off is put down to the objects in them.
                harm += member.without_chosen.harm - rest.harm
                harms[place, left] = min(harms.get((place, left), harm), harm)
        picks = [Pick(*moved, harm) for moved, harm in harms.items()]
        tray, takes = Tray(picks), rest.takes.copy()
        takes[(tray,)] = len(members[0].chosen)
        found |= dict.fromkeys([*((pick, tray) for pick in picks), replace(rest, takes=takes)])
    return list(found)


def move_of(pick: Pick, tray: Tray) -> Move:
    gives: dict[Hashable, int] = {place: 1 for place in ((tray,), pick.left) if place}
    return Move({pick.place: 1}, gives, harm=pick.harm, tag=pick)


def _tray(places: Mapping[Hashable, int]) -> Hashable:
    return next((place for place in places if isinstance(place, tuple) and isinstance(place[0], Tray)), None)


def together(plan: Sequence[Use], rank: Mapping[Move, int]) -> list[tuple[Use, int]]:
    """The plan with each ability and its picks as one step, and the rank of each. The best picks at hand are used."""
    trays: dict[Hashable, list[Move]] = {}
    steps = []
    for step in plan:
        move = step.move
        if isinstance(move.tag, Pick):
            trays.setdefault(_tray(move.gives), []).append(move)
        elif tray := _tray(move.takes):
            held = sorted(trays[tray], key=rank.__getitem__)
            picks, trays[tray] = held[: move.takes[tray]], held[move.takes[tray] :]
            steps.append((Use(_joined(move, picks, tray), step.spent), max(rank[one] for one in (move, *picks))))
        else:
            steps.append((step, rank[move]))
    return steps


def _joined(move: Move, picks: list[Move], tray: Hashable) -> Move:
    takes, gives = Counter(move.takes), Counter(move.gives)
    for pick in picks:
        takes.update(pick.takes)
        gives.update(pick.gives)
    del takes[tray], gives[tray]
    tag, harm = move.tag, move.harm + sum(pick.harm for pick in picks)
    if isinstance(tag, Mix):
        tag = replace(tag, moves={made: _joined(one, picks, tray) for made, one in tag.moves.items()})
    else:
        left = Counter(pick.tag.left for pick in picks if pick.tag.left)
        tag = replace(tag, chosen=tuple(pick.tag.place for pick in picks), gives=tag.gives + left, harm=harm)
    return replace(
        move, takes=takes, gives=gives, harm=harm, tag=tag, delay=move.delay + max(pick.delay for pick in picks)
    )
