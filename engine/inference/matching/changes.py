"""Where one sequence of rows differs from another.

A large board changes in a few rows at a time. Comparing slices finds them some hundred times faster than a rule could
look at each row, and `difflib` is slower than the rule.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from itertools import compress, count
from operator import ne
from typing import NamedTuple

_BLOCK = 48
_REMEMBERED = 50
_SLIGHT = 8
_SHARE = 3  # with more than one row in so many changed, it is quicker to start afresh


class Change(NamedTuple):
    """`old[start:end]` gives way to `new[new_start:new_end]`."""

    start: int
    end: int
    new_start: int
    new_end: int


_lately: dict[tuple[int, int], tuple[list[Change] | None, object, object]] = {}


def changes(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Change] | None:
    """In order, or None if there are too many to be worth following. Both are lists or both tuples, with no repeats."""
    if old is new:
        return []
    # Several rules and indexes follow one type. An entry holds its rows, so that their ids stay theirs.
    if (key := (id(old), id(new))) not in _lately:
        if len(_lately) > _REMEMBERED:
            _lately.clear()
        _lately[key] = _compared(old, new), old, new
    return _lately[key][0]


def _compared(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[Change] | None:
    found: list[Change] = []
    room = max(len(new) // _SHARE, _BLOCK // 2)
    here = there = 0
    while True:
        same = _same(old, here, new, there)
        here, there = here + same, there + same
        if here == len(old) and there == len(new):
            return found
        meeting = _meeting(old, here, new, there, room)
        if meeting is None:
            return None
        found.append(Change(here, meeting[0], there, meeting[1]))
        # Each change has a cost of its own, beside that of its rows.
        room -= max(meeting[0] - here, meeting[1] - there) + 2
        if room < 0:
            return None
        here, there = meeting


def is_slight(edits: Sequence[Change]) -> bool:
    """Whether they are no more than one event makes."""
    return sum(max(edit.end - edit.start, edit.new_end - edit.new_start) for edit in edits) <= _SLIGHT


def _same(old: Sequence[Hashable], here: int, new: Sequence[Hashable], there: int) -> int:
    """For how many rows the two agree from these places."""
    most, done, size = min(len(old) - here, len(new) - there), 0, 16 * _BLOCK
    while done < most:
        size = min(size, most - done)
        ours, theirs = old[here + done : here + done + size], new[there + done : there + done + size]
        if ours == theirs:
            done += size
        elif size > _BLOCK:
            size //= 4
        else:
            return done + next(compress(count(), map(ne, ours, theirs)))
    return done


def _meeting(
    old: Sequence[Hashable], here: int, new: Sequence[Hashable], there: int, room: int
) -> tuple[int, int] | None:
    """The next places at which the two agree, or their ends."""
    if here == len(old) or there == len(new):
        return len(old), len(new)
    width = 4
    while True:
        ahead = dict(zip(new[there : there + width], count(there)))
        for place, row in enumerate(old[here : here + width], here):
            if row in ahead:
                return place, ahead[row]
        if here + width >= len(old) and there + width >= len(new):
            return len(old), len(new)
        if width > room:
            return None
        width *= 4
