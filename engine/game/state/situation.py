"""The base facts of a game, and the view of everything that follows from them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from itertools import filterfalse, islice
from typing import Any

from ...inference import Reasoner, Relation, Row, Value, View
from .layers import Layering, apply_layers

NOTHING = Relation()
OF_ABILITIES = ("zone", "called", "default_controller", "was_in", "last_known")
"""The base facts that an ability on the stack shares with cards."""


class Situation:
    """An immutable set of base facts. Each change gives a new one."""

    def __init__(self, reasoner: Reasoner, facts: Mapping[str, Relation], earlier: Situation | None = None):
        self.reasoner = reasoner
        self.facts = facts
        self._layering: Layering | None = earlier._layering if earlier else None
        self._hidden: Mapping[str, tuple[Relation, Relation]] = earlier._hidden if earlier else {}
        """The last relation of each kind that abilities were taken out of, and what was left."""
        self._latest: dict[str, View] = dict(earlier._latest) if earlier else {}
        """The last `base` and `view` that were worked out, here or before. Most of what they derived still holds."""

    def _succeeding(self, which: str, view: View) -> View:
        if which in self._latest:
            view.inherit(self._latest[which])
        self._latest[which] = view
        return view

    @cached_property
    def base(self) -> View:
        return self._succeeding("base", View(self.reasoner.runner, self.facts))

    @cached_property
    def view(self) -> View:
        if self._layering is None or not self._layering.holds_for(self.facts):
            facts = self._without_abilities()
            if self._layering is None or not self._layering.holds_for(facts):
                self._layering = apply_layers(self.reasoner, facts, earlier=self._layering)
        altered = dict(self._layering.altered)
        if "controller" in altered:
            stacked = [fact for fact in self.base.find("controller") if not self.base.has("owner", object=fact.object)]
            altered["controller"] = altered["controller"].changed({fact.row: fact.support for fact in stacked})
        if not altered:
            self._latest.pop("view", None)
            return self.base
        return self._succeeding("view", self.base.suppose(**altered))

    def _without_abilities(self) -> dict[str, Relation]:
        """The facts as the layers see them. No effect alters an ability on the stack, so those come and go freely."""
        facts = dict(self.facts)
        owned = facts.get("owner", NOTHING).rowset.index("0")
        for kind in OF_ABILITIES:
            relation = whole = facts.get(kind, NOTHING)
            if self._hidden.get(kind, (None,))[0] is whole:
                relation = self._hidden[kind][1]
            elif abilities := self.about(kind, list(filterfalse(owned.__contains__, whole.rowset.index("0")))):
                relation = whole.changed((), abilities)
            self._hidden = {**self._hidden, kind: (whole, relation)}
            if relation is not whole:
                facts[kind] = relation
            if self._layering and kind in self._layering.read:
                earlier = self._layering.read[kind]
                if (earlier or NOTHING).rows == relation.rows:
                    facts.pop(kind, None)
                    facts.update({} if earlier is None else {kind: earlier})
        return facts

    def rows(self, kind: str) -> Iterable[Row]:
        return self.facts.get(kind, NOTHING).rows

    def row(self, kind: str, fields: Mapping[str, Value]) -> Row:
        return tuple(fields.get(field) for field in self.reasoner.types[kind].fields)

    def changed(self, kind: str, add: Mapping[Row, Any] | Iterable[Row] = (), remove: Iterable[Row] = ()) -> Situation:
        add, remove = add if isinstance(add, Mapping) else tuple(add), tuple(remove)
        if not add and not remove:
            return self
        self.reasoner.check(kind, islice(add, 1))
        return Situation(self.reasoner, {**self.facts, kind: self.facts.get(kind, NOTHING).changed(add, remove)}, self)

    def dropping(self, fact: str, /, **fields: Value) -> Situation:
        return self.changed(fact, remove=[found.row for found in self.base.find(fact, **fields)])

    def about(self, kind: str, things: Iterable[Value]) -> list[Row]:
        """The rows that have one of these things first."""
        index = self.facts.get(kind, NOTHING).rowset.index("0")
        return [row for thing in things for row in index.get(thing, ())]

    def without(self, kind: str, unwanted: Callable[[Row], bool]) -> Situation:
        return self.changed(kind, remove=[row for row in self.rows(kind) if unwanted(row)])
