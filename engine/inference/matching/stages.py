"""A question whose parts are put to different views, one after another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..language import runtime
from ..language.files import Item
from ..language.rules import Body, Rule
from ..language.syntax import Condition, Parser
from ..language.terms import Value
from .codegen import link, query_join
from .frame import Frame
from .rulebase import RuleBase
from .view import Support, View


class Solution(NamedTuple):
    """`values` go by the compiled names of the variables, and `view` is the last that was asked."""

    view: View
    values: dict[str, Value]
    supports: tuple[Support, ...] = ()


class Stages:
    def __init__(self, rulebase: RuleBase, parts: Sequence[Any]) -> None:
        """Each part is some conditions, as in `when`. They share their variables."""
        item = Item("question", {}, "", 0)
        parser = Parser(item, rulebase.types, rulebase.functions)
        self.parts = [parser.conditions(part) for part in parts]
        self.scope = parser.scope
        """The compiled name of each variable."""
        self._constants = parser.constants
        self._rulebase, self._rule = rulebase, Rule.of(item, "ask")

    def extended(
        self, solutions: Sequence[Solution], conditions: Sequence[Condition], views: Sequence[View]
    ) -> list[Solution]:
        """Each different way in which the solutions go on to meet the conditions, in any one of the views."""
        found: dict[tuple[Value, ...], Solution] = {}
        for _, solution in self._solve(solutions, conditions, views):
            found.setdefault(tuple(solution.values.values()), solution)
            if len(found) > runtime.MAX_FACTS:
                raise self._rule.fault(runtime.too_many())
        return list(found.values())

    def without(
        self, solutions: Sequence[Solution], conditions: Sequence[Condition], views: Sequence[View]
    ) -> list[Solution]:
        """The solutions that meet the conditions in none of the views."""
        met = {place for place, _ in self._solve(solutions, conditions, views)}
        return [solution for place, solution in enumerate(solutions) if place not in met]

    def _solve(
        self, solutions: Sequence[Solution], conditions: Sequence[Condition], views: Sequence[View]
    ) -> Iterator[tuple[int, Solution]]:
        if not solutions:
            return
        compiled = query_join(self._rule, Body(list(conditions), self._constants), solutions[0].values, distinct=True)
        join = link(compiled, self._rule, self._rulebase.names)
        for view in views:
            frame = Frame(view)
            for place, start in enumerate(solutions):
                for values, premises in join(frame, list(start.values.values())):
                    yield place, Solution(view, values, start.supports + view.supports(premises))
