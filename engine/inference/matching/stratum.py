"""The rules that conclude one group of mutually recursive types, and the results that they have given."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import Any

from ..language import runtime
from ..language.program import Outline
from ..language.rules import Rule
from ..language.syntax import walk
from ..language.terms import Value
from .codegen import Join, rule_join
from .frame import Frame, Source
from .rows import Record, Row, Rowset
from .rulebase import RuleBase

OnFire = Callable[[Rule, Any, str, Row], None]
"""Is told of each new fact: the rule, the view, the fact's type and its row."""
Result = dict[str, tuple[Rowset, dict[Row, Record]]]
_TRUSTED_ROUNDS = 6  # after these, the size of each new value is checked


class Plan:
    """One rule as it runs in one stratum. Its joins are compiled when first needed."""

    def __init__(self, stratum: Stratum, rule: Rule, outline: Outline, order: int) -> None:
        self.rulebase = stratum.rulebase
        self.rule = rule
        self.order = order
        self.targets = [name for name in outline.concludes if name in stratum.types]
        self.recursive = stratum.growing.intersection(outline.reads)
        self.starts = stratum.growing.isdisjoint(outline.needs)
        self.action: Any = None  # the experta rule, once it has fired
        self._joins: dict[tuple[int | None, tuple[int, ...]], Join] = {}
        self._places: list[tuple[str, int | None]] | None = None

    def join(self, newest: int | None = None, pinned: tuple[int, ...] = ()) -> Join:
        found = self._joins.get((newest, pinned))
        if found is None:
            found = self.rulebase.join(self.rule, 0, rule_join, tuple(self.targets), newest, pinned)
            self._joins[newest, pinned] = found
        return found

    def places(self) -> list[tuple[str, int | None]]:
        """Where it reads a growing type: the condition's number, or None inside `any` or `exists`."""
        if self._places is None:
            [body] = self.rulebase.bodies(self.rule)
            found = [
                (inner.type, n if inner is condition else None)
                for n, condition in enumerate(body.when)
                for inner, _ in walk([condition])
                if inner.type in self.recursive
            ]
            self._places = list(dict.fromkeys(found))
        return self._places


class Stratum:
    def __init__(self, rulebase: RuleBase, types: Sequence[str]) -> None:
        self.rulebase = rulebase
        self.types = types
        rules = sorted({entry[0]: entry for name in types for entry in rulebase.concluding.get(name, ())}.values())
        read = {name for _, _, outline in rules for name in outline.reads}
        self.growing = frozenset(name for name in types if name in read and not rulebase.types[name].staged)
        self.mask = sum(rulebase.bits[name] for name in rulebase.program.strata[types[0]])
        self._undriven: list[Plan] = []
        self._driven: dict[str, dict[str, dict[Value, list[Plan]]]] = {}
        for order, rule, outline in rules:
            plan = Plan(self, rule, outline, order)
            if outline.driver is None:
                self._undriven.append(plan)
            else:
                name, spec, key = outline.driver
                self._driven.setdefault(name, {}).setdefault(spec, {}).setdefault(key, []).append(plan)
        # A decision tree. A node is (type to read, {its rowset: node}), and a leaf is a Result.
        self.results: dict[Rowset | None, Any] = {}

    def active(self, frame: Frame) -> list[Plan]:
        """The rules whose first condition has a row to match, in the order written."""
        plans = self._undriven.copy()
        for name, by_spec in self._driven.items():
            rowset = frame.rowset(name)
            if rowset.rows:
                for spec, by_key in by_spec.items():
                    present = rowset.index(spec) if spec else by_key
                    for key in by_key.keys() & present.keys():
                        plans += by_key[key]
        plans.sort(key=attrgetter("order"))
        return plans

    def driven_by(self, names: Iterable[str]) -> list[Plan]:
        by_keys = [by_key for name in names for by_key in self._driven.get(name, {}).values()]
        return [plan for by_key in by_keys for plans in by_key.values() for plan in plans]


class Run:
    """The working memory of one stratum in one view."""

    def __init__(self, stratum: Stratum, view: Source, on_fire: OnFire | None) -> None:
        self.stratum = stratum
        self.frame = Frame(view, {name: Rowset([]) for name in stratum.growing})
        self.records: dict[str, dict[Row, Record]] = {name: {} for name in stratum.types}
        self.rounds = 0
        self._on_fire = on_fire

    def conclude(self, plan: Plan, matches: Sequence[dict[Row, Record]]) -> list[tuple[str, list[Row]]]:
        """Keeps each row's first derivation, and gives the new rows that rules of this stratum can match."""
        news = []
        for name, found in zip(plan.targets, matches, strict=True):
            records = self.records[name]
            if not records.keys().isdisjoint(found):
                found = {row: record for row, record in found.items() if row not in records}
            records.update(found)
            if found and (self.rounds > _TRUSTED_ROUNDS or len(records) > runtime.MAX_FACTS):
                self._check(plan, name, found)
            if found and name in self.stratum.growing:
                news.append((name, list(found)))
            if self._on_fire:
                for row in found:
                    self._on_fire(plan.rule, self.frame.view, name, row)
        return news

    def _check(self, plan: Plan, name: str, rows: dict[Row, Record]) -> None:
        try:
            if len(self.records[name]) > runtime.MAX_FACTS:
                raise runtime.too_many()
            if self.rounds > runtime.MAX_ROUNDS:
                raise OverflowError(f"new facts for more than {runtime.MAX_ROUNDS:,} rounds")
            # Values that grow without end do so in every round, so a sample finds them.
            runtime.check_size(next(iter(rows)))
            runtime.check_size(next(reversed(rows)))
        except OverflowError as error:
            raise plan.rule.fault(error) from None
