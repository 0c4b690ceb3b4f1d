"""The running state of a rule base: its experta engines, and the results that views share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any
from weakref import ref

from .frame import Source
from .rows import EMPTY, MANY, Record, Row, Rowset, rowset_of
from .rulebase import RuleBase
from .stratum import OnFire, Result, Run, Stratum

MATCHERS = ("indexed", "stock")
_KEPT_ROWS = 250_000  # in cached results, beyond which they are dropped
_EVALUATION = 6  # rows that take as much room as what a define gave
_NO_ROWS: tuple[Rowset, dict[Row, Record]] = EMPTY, {}
# In units of work:
_LOOKUP = 16
_RUN = 40
_RULE = 4
_ROOM = 8  # for each row of a vast result, which is dear in memory rather than in time
_VAST = 20_000


class Runner:
    def __init__(self, rulebase: RuleBase, matcher: str) -> None:
        if matcher not in MATCHERS:
            raise ValueError(f"The matcher is one of: {', '.join(MATCHERS)}.")
        self.rulebase = rulebase
        self.matcher = matcher
        self.on_fire: OnFire | None = None
        self.on_result: Callable[[Any, tuple[str, ...]], None] | None = None
        """Is told of each view and the types wanted of it, whether or not their rules have to run."""
        self.generation = 0
        """Goes up as room is made. A view keeps what it derived until this has gone up twice."""
        self.depth = 0  # of strata that are waiting for another
        self._strata: dict[tuple[str, ...], Stratum] = {}
        self.searches: dict[tuple[str, ...], tuple[str, Any]] = {}
        """For a type and the fields that it is asked by, the spec of the index and the class of its facts."""
        self._idle: list[Any] = []
        self._kept = 0
        self._views: list[ref[Source]] = []
        self._older_views: list[ref[Source]] = []
        self.budget = rulebase.budget

    def result(self, types: tuple[str, ...], view: Source) -> tuple[Result, int]:
        """What the rules of one stratum derive in a view, and the mask of all that it rests on."""
        if self.on_result:
            self.on_result(view, types)
        self.budget.spend(_LOOKUP)
        stratum = self._strata.get(types)
        if stratum is None:
            stratum = self._strata[types] = Stratum(self.rulebase, types)
        # A run is a function of the rowsets that it reads, so equal rowsets lead to the next read or to its result.
        active, start = stratum.active(view)
        node, mask = stratum.results.get(active), start
        while type(node) is tuple:
            rowset, _, more = view.known.get(node[0]) or view.derive(node[0])
            mask |= more
            node = node[1].get(rowset)
        if node is not None:
            return node, mask
        run = Run(stratum, view, active, self.on_fire)
        if active:
            # A stratum may stop to wait for another, so each takes an engine to itself. One that fails is not reused.
            engine = self._idle.pop() if self._idle else self._engine()
            engine.derive(run, stratum.plans(active))
            self._idle.append(engine)
        result: Result = {}
        rows = 0
        for name, records in run.records.items():
            result[name] = (rowset_of(tuple(records), stratum.lineages[name]), records) if records else _NO_ROWS
            rows += len(records)
        # Most rows of a large result are shared with the one before it.
        self._kept += 10 + min(rows, MANY + rows // 3)
        self.budget.spend(_RUN + _RULE * active.bit_count() + rows // 4 + _ROOM * max(rows - _VAST, 0))
        key: Any = active
        branches = stratum.results
        for name in run.frame.reads:
            rowset = (view.known.get(name) or view.derive(name))[0]
            self._kept += 1 + len(rowset.rows) // 32
            node = branches.get(key)
            if type(node) is not tuple or node[0] != name:
                node = branches[key] = name, {}
            branches, key = node[1], rowset
        branches[key] = result
        return result, start | run.frame.mask

    def _engine(self) -> Any:
        if self.matcher == "stock":
            from .stock import StockEngine

            return StockEngine()
        from .indexed import IndexedEngine

        return IndexedEngine()

    def note(self, view: Source) -> None:
        """A view is about to hold what was derived."""
        self._views.append(ref(view))
        self._kept += 10

    def make_room(self) -> None:
        """Proofs keep the views of a whole game, so the old ones give up what they derived. They can derive it again.

        Only between questions: a stratum that is waiting relies on what its view holds.
        """
        if self._kept + _EVALUATION * self.rulebase.evaluations < _KEPT_ROWS:
            return
        for reference in self._older_views:
            if view := reference():
                view.known, view.memo = {}, {}
        self.generation, self.rulebase.evaluations = self.generation + 1, 0
        self._kept, self._older_views, self._views = 0, self._views, []
        for stratum in self._strata.values():
            stratum.results.clear()

    def forget(self) -> None:
        """Drops the results that views share. Compiled rules stay."""
        for stratum in self._strata.values():
            stratum.forget()
