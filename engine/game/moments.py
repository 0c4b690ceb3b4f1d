"""Tells the conditions that can hold in a game at rest from those that hold only while something is going on."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from ..cards.folders import packaged
from ..inference import Reasoner, Rule, read_file
from ..inference.language.syntax import Condition


@cache
def _given() -> frozenset[str]:
    items = read_file(packaged("facts") / "checks" / "effects.yaml")
    return frozenset(name for item in items if item.kind == "given" for name in item.data["given"])


class Rest:
    """A game in which nothing is going on. Of what the game gives for a moment, it has only the types in `given`."""

    def __init__(self, reasoner: Reasoner, given: Collection[str] = ()) -> None:
        self._reasoner = reasoner
        caveats = packaged("facts") / "vocabulary" / "caveats.yaml"
        asides = [name for name, known in reasoner.types.items() if Path(known.file) == caveats]
        passing = {*_given(), *(name for name in asides if name not in reasoner.concluding)}.difference(given)
        self._has = {name for name in reasoner.types if name not in reasoner.concluding and name not in passing}
        self._has.update(given)
        self._settled = set(reasoner.types).difference(reasoner.concluding) | self._has

    def has(self, kind: str) -> bool:
        """Whether there can be a fact of this type."""
        if kind not in self._settled:
            # Types that rest on each other are settled together, starting from none of them.
            group = [name for name in self._reasoner.program.strata[kind] if name not in self._settled]
            self._settled.update(group)
            while more := [name for name in group if name not in self._has and self._concluded(name)]:
                self._has.update(more)
        return kind in self._has

    def _concluded(self, kind: str) -> bool:
        rules = self._reasoner.concluding.get(kind, ())
        return any(all(map(self.has, outline.needs)) and self.runs(rule) for _, rule, outline in rules)

    def runs(self, rule: Rule) -> bool:
        return any(self.allows(body.when) for body in self._reasoner.bodies(rule))

    def allows(self, conditions: Iterable[Condition]) -> bool:
        """Whether all of them could hold."""
        return all(
            self.has(each.type) if each.op == "fact" else any(map(self.allows, each.bodies))
            for each in conditions
            if each.op in ("fact", "any", "exists")
        )
