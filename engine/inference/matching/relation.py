"""Sets of rows, and where each row came from."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from .rows import Record, Row, Rowset, rowset_of

# A Support, several, a Firing or None. A relation only keeps them, so it need not know which.
Origin: TypeAlias = Any


class Relation:
    """An immutable, ordered set of rows, each with its origin."""

    __slots__ = ("_origins", "_rowset", "_trace", "rows")
    rows: tuple[Row, ...]

    def __init__(self, rows: Iterable[Row] = (), origins: Mapping[Row, Origin] | None = None) -> None:
        self._origins: dict[Row, Any] = dict(rows) if isinstance(rows, Mapping) else dict.fromkeys(rows)
        if origins:
            self._origins = {row: origins.get(row) for row in self._origins}
        self.rows = tuple(self._origins)
        self._rowset: Rowset | None = None
        self._trace: Callable[[Record], Origin] | None = None

    @classmethod
    def derived(cls, rowset: Rowset, records: dict[Row, Record], trace: Callable[[Record], Origin]) -> Relation:
        """Rows that rules concluded. `trace` makes an origin of a row's record."""
        made = cls.__new__(cls)
        made.rows, made._rowset, made._origins, made._trace = rowset.rows, rowset, records, trace
        return made

    @property
    def rowset(self) -> Rowset:
        if self._rowset is None:
            self._rowset = rowset_of(self.rows)
        return self._rowset

    def origin(self, row: Row) -> Origin:
        found = self._origins.get(row)
        return self._trace(found) if self._trace and found else found

    def changed(self, add: Mapping[Row, Origin] | Iterable[Row] = (), remove: Iterable[Row] = ()) -> Relation:
        """A copy without `remove`, then with `add`. A row that stays keeps its place."""
        origins = {row: self.origin(row) for row in self.rows} if self._trace else self._origins.copy()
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
