"""Sets of rows, and where each row came from."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias
from weakref import ref

from .rows import Lineage, Record, Row, Rowset, rowset_of

# A Support, several, a Firing or None. A relation only keeps them, so it need not know which.
Origin: TypeAlias = Any

_COPIED = 8  # rows, up to which a whole copy takes no more room than an edit
_SPELLED_OUT = 120_000  # rows, beyond which the oldest relations are kept only as edits


class _Edit(NamedTuple):
    earlier: Relation | Callable[[], Relation]
    removed: tuple[Row, ...]
    added: Mapping[Row, Origin] | tuple[Row, ...]
    behind: int
    """The rows in the edits before it, back to a relation that is kept whole."""


class Relation:
    """An immutable, ordered set of rows, each with its origin.

    Proofs and `undo` keep every state of a game. So a large relation is kept as an edit to an earlier one, and is
    spelled out only while it is in use.
    """

    __slots__ = ("__weakref__", "_again", "_edit", "_lineage", "_origins", "_rows", "_rowset", "_trace")

    def __init__(self, rows: Iterable[Row] = (), origins: Mapping[Row, Origin] | None = None) -> None:
        held = dict(rows) if isinstance(rows, Mapping) else dict.fromkeys(rows)
        self._origins: dict[Row, Any] | None = {row: origins.get(row) for row in held} if origins else held
        self._rows: tuple[Row, ...] | None = None
        self._rowset: Rowset | None = None
        self._edit: _Edit | None = None
        self._lineage: Lineage | None = None
        self._trace: Callable[[Record], Origin] | None = None
        self._again: Callable[[], Relation] | None = None

    @classmethod
    def derived(
        cls,
        rowset: Rowset,
        records: dict[Row, Record],
        trace: Callable[[Record], Origin],
        again: Callable[[], Relation] | None = None,
    ) -> Relation:
        """Rows that rules concluded. `trace` makes an origin of a row's record, and `again` derives them once more."""
        made = cls.__new__(cls)
        made._rows, made._rowset, made._origins, made._trace, made._again = rowset.rows, rowset, records, trace, again
        made._edit, made._lineage = None, rowset.lineage
        return made

    @property
    def rows(self) -> tuple[Row, ...]:
        rows = self._rows
        if rows is None:
            rows = self._rows = tuple(self._spelled_out())
            if len(rows) > _COPIED:
                _in_use.add(self, len(rows))
        return rows

    @property
    def rowset(self) -> Rowset:
        rowset = self._rowset
        if rowset is None:
            rowset = self._rowset = rowset_of(self.rows, {} if self._lineage is None else self._lineage)
        return rowset

    def origin(self, row: Row) -> Origin:
        found = self._held().get(row)
        # A record opens with a plain tuple, and no origin does.
        if self._trace and type(found) is tuple and found and type(found[0]) is tuple:
            return self._trace(found)
        return found

    def changed(self, add: Mapping[Row, Origin] | Iterable[Row] = (), remove: Iterable[Row] = ()) -> Relation:
        """A copy without `remove`, then with `add`. A row that stays keeps its place."""
        added, removed = dict(add) if isinstance(add, Mapping) else tuple(add), tuple(remove)
        made = Relation()
        made._trace, made._lineage = self._trace, self._lineage if self._lineage is not None or self._trace else {}
        if self._origins is not None and len(self._origins) <= _COPIED:
            made._origins = _edited(self._origins.copy(), removed, added)
        else:
            behind = (last.behind + len(last.added) + len(last.removed)) if (last := self._edit) else 0
            made._origins, made._edit = None, _Edit(self._again or self, removed, added, behind)
        return made

    def _held(self) -> dict[Row, Any]:
        if self._origins is None:
            # This has it put away again in its turn.
            _ = self.rows
        return self._spelled_out()

    def _spelled_out(self) -> dict[Row, Any]:
        if self._origins is not None:
            return self._origins
        edits, relation = [], self
        while relation._origins is None:
            assert relation._edit
            edits.append(relation._edit)
            earlier = relation._edit.earlier
            relation = earlier if isinstance(earlier, Relation) else earlier()
        origins = relation._origins.copy()
        for edit in reversed(edits):
            _edited(origins, edit.removed, edit.added)
        self._origins = origins
        if edits[0].behind > 2 * len(origins) or len(origins) <= _COPIED:
            self._edit = None
        return origins

    def put_away(self) -> None:
        self._rows = self._rowset = None
        if self._edit:
            self._origins = None

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __contains__(self, row: object) -> bool:
        return row in self._held()

    def __repr__(self) -> str:
        return f"Relation({list(self.rows)})"


def _edited(
    origins: dict[Row, Any], removed: Iterable[Row], added: Mapping[Row, Any] | Iterable[Row]
) -> dict[Row, Any]:
    for row in removed:
        origins.pop(row, None)
    if type(added) is dict:
        origins.update(added)
    else:
        for row in added:
            origins.setdefault(row, None)
    return origins


class _InUse:
    """The relations that were spelled out most lately."""

    def __init__(self) -> None:
        self._relations: deque[tuple[ref[Relation], int]] = deque()
        self._rows = 0

    def add(self, relation: Relation, rows: int) -> None:
        # The newest stay however large they are, or those of one state would put each other away.
        while self._rows > _SPELLED_OUT and len(self._relations) > 100:
            oldest, size = self._relations.popleft()
            self._rows -= size
            if (found := oldest()) is not None:
                found.put_away()
        self._relations.append((ref(relation), rows + _COPIED))
        self._rows += rows + _COPIED


_in_use = _InUse()
