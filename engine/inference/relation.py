"""Sets of rows, and where each row came from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias
from weakref import WeakValueDictionary

from .terms import Term, Value, head

if TYPE_CHECKING:
    from .view import View

Row: TypeAlias = tuple[Value, ...]
Index: TypeAlias = dict[Value, list[Row]]
# Premises and records name no view, so that views with equal facts can share them.
Premises: TypeAlias = tuple[tuple[str, Row], ...]
# ((rule, types), *parts): a part is a row of the type at its place, or Premises where that type is None.
Record: TypeAlias = tuple[Any, ...]


class Support(NamedTuple):
    """A fact as it stands in one view."""

    view: View
    type: str
    row: Row


class Step(NamedTuple):
    """An origin that Python gives for the order of steps."""

    says: str
    cites: Sequence[str] = ()
    supports: Sequence[Support] = ()


class Firing(NamedTuple):
    """The origin of a row that a rule derived."""

    view: View
    record: Record

    @property
    def supports(self) -> list[Support]:
        found = []
        for name, part in zip(self.record[0][1], self.record[1:], strict=True):
            found += [Support(self.view, *pair) for pair in ([(name, part)] if name else part)]
        return found


Origin: TypeAlias = Support | Step | Firing | tuple[Support, ...] | None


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


class Table:
    """Rows with their indexes. The spec "0 2h" keys on field 0 and on the head of field 2."""

    __slots__ = ("__weakref__", "indexes", "rows")

    def __init__(self, rows: Any) -> None:
        self.rows = rows
        self.indexes: dict[str, Index] = {}

    def index(self, spec: str) -> Index:
        found = self.indexes.get(spec)
        if found is None:
            found = self.indexes[spec] = _file({}, spec, self.rows)
        return found

    def extend(self, rows: list[Row]) -> None:
        """Only for a table that is still being derived."""
        self.rows += rows
        for spec, index in self.indexes.items():
            _file(index, spec, rows)


_tables: WeakValueDictionary[tuple[Row, ...], Table] = WeakValueDictionary()
EMPTY = Table(())


def table_of(rows: tuple[Row, ...]) -> Table:
    """The one table with these rows in this order, so that caches can compare content by identity."""
    return _tables.setdefault(rows, Table(rows)) if rows else EMPTY


class Relation:
    """An immutable, ordered set of rows, each with its origin."""

    __slots__ = ("_origins", "_table", "_view", "rows")
    rows: tuple[Row, ...]

    def __init__(self, rows: Iterable[Row] = (), origins: Mapping[Row, Origin] | None = None) -> None:
        self._origins: dict[Row, Any] = dict(rows) if isinstance(rows, Mapping) else dict.fromkeys(rows)
        if origins:
            self._origins = {row: origins.get(row) for row in self._origins}
        self.rows = tuple(self._origins)
        self._table: Table | None = None
        self._view: View | None = None

    @classmethod
    def derived(cls, view: View, table: Table, records: dict[Row, Record]) -> Relation:
        """Rows whose proofs go on in `view`, wherever they are given later."""
        made = cls.__new__(cls)
        made.rows, made._table, made._origins, made._view = table.rows, table, records, view
        return made

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = table_of(self.rows)
        return self._table

    def origin(self, row: Row) -> Origin:
        found = self._origins.get(row)
        return Firing(self._view, found) if self._view and found else found

    def changed(self, add: Mapping[Row, Origin] | Iterable[Row] = (), remove: Iterable[Row] = ()) -> Relation:
        """A copy without `remove`, then with `add`. A row that stays keeps its place."""
        origins = {row: self.origin(row) for row in self.rows} if self._view else self._origins.copy()
        for row in remove:
            origins.pop(row, None)
        if isinstance(add, Mapping):
            origins.update(add)
        else:
            for row in add:
                origins.setdefault(row, None)
        return Relation(origins)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __contains__(self, row: object) -> bool:
        return row in self._origins

    def __repr__(self) -> str:
        return f"Relation({list(self.rows)})"
