"""Runs a rule again only for those rows of its first condition that a change has touched.

The result is the one that a whole run gives: the same rows in the same order, with the same records and reads.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from operator import length_hint
from typing import Any

from ..language.rules import Rule
from ..language.terms import head
from .changes import Change, changes
from .codegen import Join, Link
from .frame import Frame, Source
from .rows import Record, Row, Rowset

_FEW = 4  # rows that are quicker to look for than to list the places of all


class _Pass(Frame):
    """A frame that notes which leading row each type was first read for, and what two of them both conclude."""

    __slots__ = ("_leads", "_rest", "_rule", "is_linked", "read_for", "shared")

    def __init__(self, view: Source, rule: Rule) -> None:
        super().__init__(view)
        self._rule = rule
        self.read_for: dict[str, Row] = {}
        self.shared: set[Row] = set()
        self.is_linked = True
        """All that was read was read by the rule's own conditions, and none by a define."""

    def run(self, join: Join, leads: Sequence[Row]) -> dict[Row, Record]:
        self.view.rulebase.budget.spend(len(leads), self._rule)
        self._leads = leads
        self._rest: Iterator[Row] = iter(leads)
        found: dict[Row, Record] = join(self, None, self._rest)[0]
        return found

    def __missing__(self, key: str) -> Any:
        self.read_for.setdefault(key.partition(" ")[0], self._leads[-1 - length_hint(self._rest)])
        return super().__missing__(key)

    def concluded_twice(self, row: Row) -> None:
        self.shared.add(row)

    def rest_on(self, reads: dict[str, None], mask: int) -> None:
        self.is_linked = False
        super().rest_on(reads, mask)


class Revision:
    """The latest run of one rule over many leading rows."""

    def __init__(self, rule: Rule, join: Join, frame: Frame, leads: Sequence[Row]) -> None:
        made = _Pass(frame.view, rule)
        self.found = made.run(join, leads)
        frame.rest_on(made.reads, made.mask)
        self._rule, self._join, self._leads = rule, join, leads
        self._is_linked, self._shared, self._read_for = made.is_linked, made.shared, made.read_for
        self._read = {name: frame.view.derive(name)[0] for name in made.read_for}
        # What each leading row concluded, listed once there is something to revise.
        self._sizes: list[int] | None = None
        self._rows: list[Row] = []
        self._records: list[Record] = []

    def distance(self, view: Source, leads: Sequence[Row]) -> int:
        """How many rows at least have changed since it ran."""
        read = (abs(len(view.derive(name)[0].rows) - len(rowset.rows)) for name, rowset in self._read.items())
        return abs(len(leads) - len(self._leads)) + (sum(read) if self._is_linked else 0)

    def revise(self, frame: Frame, lead: str, leads: Sequence[Row], links: Sequence[Link]) -> bool:
        """Bring it up to date for this frame. If that takes a whole run, it is of no further use."""
        if not self._is_linked or (moved := changes(self._leads, leads)) is None:
            return False
        view = frame.view
        read = {name: view.derive(name)[0] for name in self._read}
        touched = self._touched(view.derive(lead)[0], read, links)
        if touched is None or 3 * len(touched) > len(leads):
            return False
        if moved or touched:
            made = _Pass(view, self._rule)
            if not self._splice(made, leads, moved + _staying(touched, leads, moved)):
                return False
            read |= {name: view.derive(name)[0] for name in made.read_for}
        self._leads, self._read = leads, read
        for name in read:
            frame.read(name)
        return True

    def _touched(self, lead: Rowset, read: dict[str, Rowset], links: Sequence[Link]) -> dict[Row, None] | None:
        """The rows of the leading type for which another condition may now find something else."""
        touched: dict[Row, None] = {}
        for link in links:
            if link.type not in read or read[link.type] is self._read[link.type]:
                continue
            rows = read[link.type].differences(self._read[link.type])
            if rows is None:
                return None
            for row in rows:
                if any((head(row[place]) if by_head else row[place]) != value for place, by_head, value in link.fixed):
                    continue
                if link.places is None:
                    return None
                own, leading = link.places
                touched.update(dict.fromkeys(lead.index(str(leading)).get(row[own], ())))
        return touched

    def _splice(self, made: _Pass, leads: Sequence[Row], edits: list[Change]) -> bool:
        old, sizes = self._leads, self._listed()
        rows, records = self._rows, self._records
        edits.sort()
        spans = [(start := sum(sizes[: edit.start]), start + sum(sizes[edit.start : edit.end])) for edit in edits]
        gone = [row for start, end in spans for row in rows[start:end]]
        dropped = {row for edit in edits for row in old[edit.start : edit.end]}
        news = [made.run(self._join, leads[edit.new_start : edit.new_end]) for edit in edits]
        # A type that only a dropped row is known to have read may no longer be read at all.
        unsure = {name for name, row in self._read_for.items() if row in dropped}
        if not (made.is_linked and unsure <= made.read_for.keys() and self._shared.isdisjoint(gone)):
            return False
        self._read_for = made.read_for | {name: row for name, row in self._read_for.items() if name not in unsure}
        self._shared |= made.shared
        found = self.found.copy() if gone or any(news) else self.found
        for row in gone:
            del found[row]
        shift, in_order = 0, True
        for (start, end), new in zip(spans, news, strict=True):
            start, end = start + shift, end + shift
            for row in [row for row in new if row in found]:
                # A row keeps its first derivation, so only an earlier one can stand.
                if rows.index(row) >= start:
                    return False
                self._shared.add(row)
                del new[row]
            in_order &= not new or end == len(rows)
            found.update(new)
            rows[start:end], records[start:end] = new, new.values()
            shift += len(new) - (end - start)
        for edit, new in zip(reversed(edits), reversed(news), strict=True):
            sizes[edit.start : edit.end] = _sizes(new, leads[edit.new_start : edit.new_end])
        self.found = found if in_order else dict(zip(rows, records, strict=True))
        return True

    def _listed(self) -> list[int]:
        if self._sizes is None:
            self._sizes = _sizes(self.found, self._leads)
            self._rows, self._records = list(self.found), list(self.found.values())
        return self._sizes


def _sizes(found: dict[Row, Record], leads: Sequence[Row]) -> list[int]:
    if not found:
        return [0] * len(leads)
    counts = Counter([record[1] for record in found.values()])
    return [counts.get(row, 0) for row in leads]


def _staying(touched: dict[Row, None], leads: Sequence[Row], moved: list[Change]) -> list[Change]:
    """A change for each touched row that was a leading row before and still is."""
    for change in moved:
        for row in leads[change.new_start : change.new_end]:
            touched.pop(row, None)
    if len(touched) > _FEW:
        places = [place for place, row in enumerate(leads) if row in touched]
    else:
        places = [leads.index(row) for row in touched if row in leads]
    shifts = (next((c.end - c.new_end for c in reversed(moved) if c.new_end <= place), 0) for place in places)
    return [Change(at + shift, at + shift + 1, at, at + 1) for at, shift in zip(places, shifts, strict=True)]
