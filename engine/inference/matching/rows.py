"""Rows with their hash indexes."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any, TypeAlias
from weakref import WeakValueDictionary, ref

from ..language.interning import Interned
from ..language.terms import Term, Value, head
from .changes import Change, changes, is_slight

Row: TypeAlias = tuple[Value, ...]
Index: TypeAlias = dict[Value, list[Row]]
# Premises and records name no view, so that views with equal facts can share them.
Premises: TypeAlias = tuple[tuple[str, Row], ...]
# ((rule, types), *parts): a part is a row of the type at its place, or Premises where that type is None.
Record: TypeAlias = tuple[Any, ...]
Lineage: TypeAlias = dict[str, list[tuple[Sequence[Row], Index]]]
"""For rowsets that follow one another, the latest indexes of each spec, with the rows that they were made of."""

STRANDS = 2
"""How many latest versions are kept, since views of different kinds take turns and each is like its own last."""
MANY = 40
"""From this many rows, following a change is quicker than starting afresh."""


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


def _amended(index: Index, spec: str, old: Sequence[Row], new: Sequence[Row], edits: list[Change]) -> Index:
    """An index of the old rows, made one of the new. The lists that do not change are shared."""
    key_of, amended = _key_of(spec), index.copy()
    own: Index = {}

    def listed(row: Row) -> list[Row]:
        key = key_of(row)
        if key not in own:
            own[key] = amended[key] = list(index.get(key, ()))
        return own[key]

    for edit in reversed(edits):
        for row in reversed(old[edit.start : edit.end]):
            rows = listed(row)
            if rows[-1] is row:
                rows.pop()
            else:
                rows.remove(row)
    for edit in edits:
        for place in range(edit.new_start, edit.new_end):
            rows = listed(row := new[place])
            if not rows or edit.new_end == len(new) or (place and rows[-1] is new[place - 1]):
                rows.append(row)
            elif place and key_of(new[place - 1]) == key_of(row):
                rows.insert(rows.index(new[place - 1]) + 1, row)
            else:
                rows.insert(bisect_left(rows, place, key=new.index), row)
    for key, rows in own.items():
        if not rows:
            del amended[key]
    return amended


class Rowset:
    """Rows with their indexes. The spec "0 2h" keys on field 0 and on the head of field 2."""

    __slots__ = ("__weakref__", "alike", "indexes", "lineage", "opens", "rows")
    alike: _Alike

    def __init__(self, rows: Any, lineage: Lineage | None = None) -> None:
        self.rows = rows
        self.indexes: dict[str, Index] = {}
        self.opens: dict[object, int] = {}
        """For each stratum that starts rules on these rows, which ones."""
        self.lineage = lineage

    def index(self, spec: str) -> Index:
        """The rows of each key are in order. The keys are in no order."""
        found = self.indexes.get(spec)
        if found is None:
            found = _file({}, spec, self.rows) if self.lineage is None else self._following(spec, self.lineage)
            self.indexes[spec] = found
        return found

    def _following(self, spec: str, lineage: Lineage) -> Index:
        latest = lineage.setdefault(spec, [])
        place = min(range(len(latest)), key=lambda at: abs(len(latest[at][0]) - len(self.rows)), default=None)
        if place is None or (edits := changes(latest[place][0], self.rows)) is None:
            index = _file({}, spec, self.rows)
        else:
            rows, earlier = latest[place]
            index = _amended(earlier, spec, rows, self.rows, edits)
            if is_slight(edits):
                del latest[place]
        latest[:] = [(self.rows, index), *latest[: STRANDS - 1]]
        return index

    def differences(self, other: Rowset) -> list[Row] | None:
        """The rows that have come, gone or moved since another rowset, unless they are too many to be worth listing."""
        edits = changes(other.rows, self.rows)
        if edits is None:
            return None
        return [row for e in edits for row in (*other.rows[e.start : e.end], *self.rows[e.new_start : e.new_end])]

    def extend(self, rows: list[Row]) -> None:
        """Only for a rowset that is still being derived."""
        self.rows += rows
        for spec, index in self.indexes.items():
            _file(index, spec, rows)


class _Alike(list["ref[Rowset]"]):
    """The large rowsets that have one sample. Each of them keeps the list alive."""


_rowsets: Interned[Rowset] = Interned()
_sampled: WeakValueDictionary[Any, _Alike] = WeakValueDictionary()
EMPTY = Rowset(())


def rowset_of(rows: tuple[Row, ...], lineage: Lineage) -> Rowset:
    """The one rowset with these rows in this order, so that caches can compare content by identity."""
    if len(rows) < MANY:
        if not rows:
            return EMPTY
        known = _rowsets.get(rows)
        return (known() if known else None) or _rowsets.add(rows, Rowset(rows))
    # Hashing every row costs ten times as much as comparing them, so they are filed under a sample.
    alike = _sampled.get(sample := (len(rows), rows[:: len(rows) // 8], rows[-1]))
    if alike is None:
        alike = _sampled[sample] = _Alike()
    found = next((each for reference in alike if (each := reference()) and each.rows == rows), None)
    if found is None:
        found = Rowset(rows, lineage)
        found.alike = alike
        alike[:] = [ref(found), *[reference for reference in alike if reference()]]
    return found
