"""Rows with their hash indexes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from operator import itemgetter
from typing import Any, TypeAlias
from weakref import WeakValueDictionary

from ..language.terms import Term, Value, head

Row: TypeAlias = tuple[Value, ...]
Index: TypeAlias = dict[Value, list[Row]]
# Premises and records name no view, so that views with equal facts can share them.
Premises: TypeAlias = tuple[tuple[str, Row], ...]
# ((rule, types), *parts): a part is a row of the type at its place, or Premises where that type is None.
Record: TypeAlias = tuple[Any, ...]


@cache
def _key_of(spec: str) -> Callable[[Row], Value]:
    places = [(int(part.rstrip("h")), part.endswith("h")) for part in spec.split()]
    if "h" not in spec:
        return itemgetter(*[place for place, _ in places])
    if len(places) == 1:
        only = places[0][0]
        return lambda row: row[only].head if type(row[only]) is Term else row[only]
    return lambda row: tuple([head(row[place]) if by_head else row[place] for place, by_head in places])


def _file(index: Index, spec: str, rows: Iterable[Row]) -> Index:
    if spec.isdigit():  # the commonest index, worth a loop with no call in it
        place = int(spec)
        for row in rows:
            if row[place] in index:
                index[row[place]].append(row)
            else:
                index[row[place]] = [row]
        return index
    key_of = _key_of(spec)
    for row in rows:
        key = key_of(row)
        if key in index:
            index[key].append(row)
        else:
            index[key] = [row]
    return index


class Rowset:
    """Rows with their indexes. The spec "0 2h" keys on field 0 and on the head of field 2."""

    __slots__ = ("__weakref__", "indexes", "opens", "rows")

    def __init__(self, rows: Any) -> None:
        self.rows = rows
        self.indexes: dict[str, Index] = {}
        self.opens: dict[object, int] = {}
        """For each stratum that starts rules on these rows, which ones."""

    def index(self, spec: str) -> Index:
        found = self.indexes.get(spec)
        if found is None:
            found = self.indexes[spec] = _file({}, spec, self.rows)
        return found

    def extend(self, rows: list[Row]) -> None:
        """Only for a rowset that is still being derived."""
        self.rows += rows
        for spec, index in self.indexes.items():
            _file(index, spec, rows)


_rowsets: WeakValueDictionary[tuple[Row, ...], Rowset] = WeakValueDictionary()
EMPTY = Rowset(())


def rowset_of(rows: tuple[Row, ...]) -> Rowset:
    """The one rowset with these rows in this order, so that caches can compare content by identity."""
    return _rowsets.setdefault(rows, Rowset(rows)) if rows else EMPTY
