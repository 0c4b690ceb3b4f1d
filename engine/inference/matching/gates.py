"""Finds the rules that could explain a fact, without looking at those about cards that are not there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..language.listing import Entry
from ..language.program import Outline
from ..language.rules import Rule
from ..language.terms import Value
from .rows import Rowset


class Gated(NamedTuple):
    place: tuple[int, int]
    """The rule's in the order written, and the entry's in its list."""
    rule: Rule
    number: int
    """Which of its `explains` is meant."""
    entry: Entry | None = None


class Gates:
    """The rules that explain one fact type, by the fixed value that each asks for, such as a card's name."""

    def __init__(
        self, explaining: Iterable[tuple[Rule, int, Outline]], listed: Callable[[Rule], Sequence[Entry] | None]
    ) -> None:
        self._ungated: list[Gated] = []
        self._gated: dict[tuple[str, str], dict[Value, list[Gated]]] = {}
        for place, (rule, number, outline) in enumerate(explaining):
            if outline.driver is None:
                self._ungated.append(Gated((place, 0), rule, number))
                continue
            name, spec, key = outline.driver
            by_key, entries = self._gated.setdefault((name, spec), {}), listed(rule)
            if entries is None:
                by_key.setdefault(key, []).append(Gated((place, 0), rule, number))
            for n, entry in enumerate(entries or ()):
                by_key.setdefault(entry["card"], []).append(Gated((place, n), rule, number, entry))

    def open(self, rows_of: Callable[[str], Rowset]) -> list[Gated]:
        """Those whose value is among the facts."""
        found = self._ungated.copy()
        for (name, spec), by_key in self._gated.items():
            present = rows_of(name).index(spec)
            for key in present if len(present) < len(by_key) else by_key:
                found += by_key.get(key, ()) if key in present else ()
        return found
