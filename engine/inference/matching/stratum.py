"""The rules that conclude one group of mutually recursive types, and the results that they have given."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from ..language import runtime
from ..language.program import Outline
from ..language.rules import Rule
from ..language.syntax import walk
from ..language.terms import Value
from .codegen import Join, Link, rule_join
from .frame import Frame, Source
from .revising import Revision
from .rows import STRANDS, Lineage, Record, Row, Rowset
from .rulebase import RuleBase

OnFire = Callable[[Rule, Any, str, Row], None]
"""Is told of each new fact: the rule, the view, the fact's type and its row."""
Result = dict[str, tuple[Rowset, dict[Row, Record]]]
_FAR = 16  # rows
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
        self.reviser = None if self.recursive else self._revised
        self._latest: list[Revision] = []
        self._places: list[tuple[str, int | None]] | None = None

    def join(self, newest: int | None = None, pinned: tuple[int, ...] = ()) -> Join:
        found = self._joins.get((newest, pinned))
        if found is None:
            found = self.rulebase.join(self.rule, 0, rule_join, tuple(self.targets), newest, pinned)
            self._joins[newest, pinned] = found
        return found

    @cached_property
    def first(self) -> Join:
        """The join of the opening round."""
        return self.join()

    def _revised(self, frame: Frame, lead: str, leads: Sequence[Row], links: Sequence[Link]) -> tuple[Any]:
        """What the opening round concludes from many leading rows."""
        # What they read is derived now, and never by this rule, so the list stays as it is meanwhile.
        distances = [each.distance(frame.view, leads) for each in self._latest]
        nearest = min(distances, default=_FAR)
        latest = None
        # A view that is far from the only one known is most likely of another kind, and starts a strand of its own.
        if nearest < _FAR or len(distances) == STRANDS:
            # It is put back only once it is whole, since a limit or a fault may stop it halfway.
            latest = self._latest.pop(distances.index(nearest) if nearest < len(leads) else -1)
        if latest is None or not latest.revise(frame, lead, leads, links):
            latest = Revision(self.rule, self.first, frame, leads)
        self._latest[:] = [latest, *self._latest[: STRANDS - 1]]
        return (latest.found,)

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


class Driver:
    """The rules of a stratum whose first condition is on one fact type. A set of rules is a number, a bit to each."""

    def __init__(self) -> None:
        self.every = 0
        self._by_spec: dict[str, dict[Value, int]] = {}

    def add(self, spec: str, key: Value, bit: int) -> None:
        self.every |= bit
        by_key = self._by_spec.setdefault(spec, {})
        by_key[key] = by_key.get(key, 0) | bit

    def opened(self, rowset: Rowset) -> int:
        """Those that have a row to match."""
        found = 0
        for spec, by_key in self._by_spec.items() if rowset.rows else ():
            for key in by_key.keys() & rowset.index(spec).keys() if spec else by_key:
                found |= by_key[key]
        return found

    def remembered(self, rowset: Rowset) -> int:
        """The same, of rows that are finished."""
        if not rowset.rows:
            return 0
        found = rowset.opens[self] = self.opened(rowset)
        return found


class Stratum:
    def __init__(self, rulebase: RuleBase, types: Sequence[str]) -> None:
        self.rulebase = rulebase
        self.types = types
        rules = sorted({entry[0]: entry for name in types for entry in rulebase.concluding.get(name, ())}.values())
        read = {name for _, _, outline in rules for name in outline.reads}
        self.growing = frozenset(name for name in types if name in read and not rulebase.types[name].staged)
        self._plans = [Plan(self, rule, outline, order) for order, rule, outline in rules]
        self.plans = lru_cache(maxsize=256)(self._listed)
        self._undriven = 0
        drivers: dict[str, Driver] = {}
        for place, (_, _, outline) in enumerate(rules):
            if outline.driver is None:
                self._undriven |= 1 << place
            else:
                name, spec, key = outline.driver
                drivers.setdefault(name, Driver()).add(spec, key, 1 << place)
        self.on_growing = {name: drivers.pop(name) for name in list(drivers) if name in self.growing}
        self._on_derived = [(name, drivers.pop(name)) for name in list(drivers) if name in rulebase.derived]
        self._on_given = drivers
        self._mask = sum(rulebase.bits[name] for name in {*rulebase.program.strata[types[0]], *drivers})
        # A decision tree for each set of active rules. A node is (type to read, {its rowset: node}), a leaf a Result.
        self.results: dict[Any, Any] = {}
        self.lineages: dict[str, Lineage] = {name: {} for name in types}

    def forget(self) -> None:
        self.results.clear()
        for plan in self._plans:
            plan._latest.clear()

    def active(self, view: Source) -> tuple[int, int]:
        """The rules whose first condition has a finished row to match, and the mask of what that rests on."""
        active, mask, given = self._undriven, self._mask, view.given
        for name in self._on_given.keys() & given.keys():
            driver, rowset = self._on_given[name], given[name].rowset
            opened = rowset.opens.get(driver)
            active |= driver.remembered(rowset) if opened is None else opened
        for name, driver in self._on_derived:
            rowset, _, more = view.known.get(name) or view.derive(name)
            mask |= more
            if rowset.rows:
                opened = rowset.opens.get(driver)
                active |= driver.remembered(rowset) if opened is None else opened
        return active, mask

    def _listed(self, active: int) -> list[Plan]:
        """Some of the rules, in the order written."""
        found = []
        while active:
            lowest = active & -active
            found.append(self._plans[lowest.bit_length() - 1])
            active ^= lowest
        return found


class Run:
    """The working memory of one stratum in one view."""

    def __init__(self, stratum: Stratum, view: Source, active: int, on_fire: OnFire | None) -> None:
        self.stratum = stratum
        self.active = active
        self.frame = Frame(view, {name: Rowset([]) for name in stratum.growing})
        self.records: dict[str, dict[Row, Record]] = {name: {} for name in stratum.types}
        self.rounds = 0
        self._on_fire = on_fire

    def plans(self) -> list[Plan]:
        """The rules whose first condition has a row to match so far."""
        active = self.active
        for name, driver in self.stratum.on_growing.items():
            active |= driver.opened(self.frame.rowsets[name])
        return self.stratum.plans(active)

    def conclude(self, plan: Plan, matches: Sequence[dict[Row, Record]]) -> list[tuple[str, list[Row]]]:
        """Keeps each row's first derivation, and gives the new rows that rules of this stratum can match."""
        news = []
        for name, found in zip(plan.targets, matches, strict=True):
            records = self.records[name]
            if not records.keys().isdisjoint(found.keys()):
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
