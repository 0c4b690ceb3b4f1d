"""Finds the rules that could explain a fact, without looking at those about cards that are not there."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..language.program import Outline
from ..language.rules import Rule
from ..language.terms import Value
from .rows import Rowset

Gated = tuple[int, Rule, int]
"""A rule's place in the order written, the rule, and which of its `explains` is meant."""


class Gates:
    """The rules that explain one fact type, by the fixed value that each asks for, such as a card's name."""

    def __init__(self, explaining: Iterable[tuple[Rule, int, Outline]]) -> None:
        self._ungated: list[Gated] = []
        self._gated: dict[tuple[str, str], dict[Value, list[Gated]]] = {}
        for place, (rule, number, outline) in enumerate(explaining):
            if outline.driver is None:
                self._ungated.append((place, rule, number))
            else:
                name, spec, key = outline.driver
                self._gated.setdefault((name, spec), {}).setdefault(key, []).append((place, rule, number))

    def open(self, rows_of: Callable[[str], Rowset]) -> list[Gated]:
        """Those whose value is among the facts."""
        found = self._ungated.copy()
        for (name, spec), by_key in self._gated.items():
            present = rows_of(name).index(spec)
            for key in present if len(present) < len(by_key) else by_key:
                found += by_key.get(key, ()) if key in present else ()
        return found
