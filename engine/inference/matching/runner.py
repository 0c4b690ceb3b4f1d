"""The running state of a rule base: its experta engines, and the results that views share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .frame import Source
from .rows import rowset_of
from .rulebase import RuleBase
from .stratum import OnFire, Result, Run, Stratum

MATCHERS = ("indexed", "stock")
_KEPT_ROWS = 1_500_000  # in cached results, beyond which they are dropped


class Runner:
    def __init__(self, rulebase: RuleBase, matcher: str) -> None:
        if matcher not in MATCHERS:
            raise ValueError(f"The matcher is one of: {', '.join(MATCHERS)}.")
        self.rulebase = rulebase
        self.matcher = matcher
        self.on_fire: OnFire | None = None
        self.on_result: Callable[[Any, tuple[str, ...]], None] | None = None
        """Is told of each view and the types wanted of it, whether or not their rules have to run."""
        self.depth = 0  # of strata that are waiting for another
        self._strata: dict[tuple[str, ...], Stratum] = {}
        self._idle: list[Any] = []
        self._kept = 0

    def result(self, types: tuple[str, ...], view: Source) -> tuple[Result, int]:
        """What the rules of one stratum derive in a view, and the mask of all that it rests on."""
        if self.on_result:
            self.on_result(view, types)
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
        result = {name: (rowset_of(tuple(records)), records) for name, records in run.records.items()}
        read = [(name, (view.known.get(name) or view.derive(name))[0]) for name in run.frame.reads]
        self._make_room(sum(map(len, run.records.values())) + len(read) + sum([len(t.rows) for _, t in read]) // 8)
        key: Any = active
        branches = stratum.results
        for name, rowset in read:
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

    def _make_room(self, rows: int) -> None:
        self._kept += rows + 10
        if self._kept > _KEPT_ROWS:
            self.forget()

    def forget(self) -> None:
        """Drops the results that views share. Compiled rules stay."""
        self._kept = 0
        for stratum in self._strata.values():
            stratum.results.clear()
