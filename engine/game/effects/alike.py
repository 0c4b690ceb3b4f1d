"""Which objects are alike, so that what is worked out for one holds for the rest."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable

from ...inference import Value, View, parts
from ...notation.ids import arrival, is_object

_IDLE = frozenset({"timestamp", "library", "shelf", "covers", "became", "last_known"})
_POINTING = frozenset({"attached", "exiled_with", "effect", "stacked", "targeting"})


def signatures(view: View, things: Iterable[str]) -> dict[str, Hashable]:
    """Equal for objects of which the same things are true, and which nothing else points at."""
    said: dict[str, list[Value]] = {thing: [] for thing in things}
    for kind, relation in view.given.items():
        if kind == "happened":
            for word, event in relation.rows:
                said.get(event.value, []).append(word)
        elif kind not in _IDLE:
            for row in () if kind == "stacked" else relation.rows:
                if row[0] in said:
                    said[row[0]].append((kind, row[1:]))
            for row in relation.rows if kind in _POINTING else ():
                for part in parts(row[1:]) if row[0] != row[1] else ():
                    if is_object(part) and part in said:
                        said[part].append(part)
    return {thing: frozenset(facts) for thing, facts in said.items()}


def grouped(keys: dict[str, Hashable]) -> dict[str, str]:
    """For each object, the first to arrive of those with its key."""
    first: dict[Hashable, str] = {}
    return {thing: first.setdefault(keys[thing], thing) for thing in sorted(keys, key=arrival)}


def two_of_each(view: View, sets: Iterable[Iterable[str]]) -> set[str]:
    """From each set of objects, the first two of those that are alike. A rule may ask whether there is another."""
    distinct = {frozenset(things) for things in sets}
    every = set[str]().union(*distinct)
    if len(every) <= 2:
        return every
    keys, kept = signatures(view, every), set[str]()
    for things in distinct:
        met = Counter[Hashable]()
        for thing in sorted(things, key=arrival):
            met[keys[thing]] += 1
            if met[keys[thing]] <= 2:
                kept.add(thing)
    return kept
