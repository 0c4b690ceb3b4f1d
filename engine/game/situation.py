"""The base facts of a game, and the view of everything that follows from them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from typing import Any

from ..inference import Reasoner, Relation, View
from ..inference.terms import Value
from .layers import Layering, apply_layers

Row = tuple[Value, ...]
NOTHING = Relation()


class Situation:
    """An immutable set of base facts. Each change gives a new one."""

    def __init__(self, reasoner: Reasoner, facts: Mapping[str, Relation], layering: Layering | None = None):
        self.reasoner = reasoner
        self.facts = facts
        self._layering = layering

    @cached_property
    def base(self) -> View:
        """The facts before any continuous effect. It is cheap, and right for base facts."""
        return self.reasoner.view(self.facts)

    @cached_property
    def view(self) -> View:
        if self._layering is None or not self._layering.holds_for(self.facts):
            self._layering = apply_layers(self.reasoner, self.facts)
        return self.base.suppose(**self._layering.altered) if self._layering.altered else self.base

    def rows(self, kind: str) -> Iterable[Row]:
        return self.facts.get(kind, NOTHING).rows

    def row(self, kind: str, fields: Mapping[str, Value]) -> Row:
        return tuple(fields.get(field) for field in self.reasoner.types[kind].fields)

    def changed(self, kind: str, add: Mapping[Row, Any] | Iterable[Row] = (), remove: Iterable[Row] = ()) -> Situation:
        relation = self.facts.get(kind, NOTHING)
        if remove := list(remove):
            relation = relation.changed((), remove)
        if add:
            relation = relation.changed(add)
        if relation is self.facts.get(kind, NOTHING):
            return self
        return Situation(self.reasoner, {**self.facts, kind: relation}, self._layering)

    def adding(self, fact: str, /, **fields: Value) -> Situation:
        return self.changed(fact, [self.row(fact, fields)])

    def dropping(self, fact: str, /, **fields: Value) -> Situation:
        return self.changed(fact, remove=[found.row for found in self.base.find(fact, **fields)])

    def without(self, kind: str, unwanted: Callable[[Row], bool]) -> Situation:
        return self.changed(kind, remove=[row for row in self.rows(kind) if unwanted(row)])
