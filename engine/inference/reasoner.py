"""A checked knowledge base, from which views are made."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

from . import runtime
from .codegen import Compiled, Join, define_join, query_join
from .compiled import joins_for
from .files import Item, KnowledgeError, suggest
from .program import DEFINES, Outline, analyse, vocabulary, words_in
from .relation import Relation, Row, Support
from .rules import KINDS, Body, Rule, bodies, fact_type
from .stratum import Plan, Run, Stratum
from .syntax import FactType
from .terms import Value
from .view import View

MATCHERS = ("indexed", "stock")
_KEPT_ROWS = 1_000_000  # in cached results, beyond which they are dropped


class Reasoner:
    """Not safe to share between threads."""

    fired: ClassVar[set[str]] = set()

    def __init__(
        self,
        items: Iterable[Item],
        without: Iterable[str] = (),
        matcher: str = "indexed",
        functions: Mapping[str, Callable[..., Any]] = {},
    ) -> None:
        if matcher not in MATCHERS:
            raise ValueError(f"The matcher is one of: {', '.join(MATCHERS)}.")
        self.matcher = matcher
        self.functions = frozenset(functions)
        self.names = runtime.NAMES | {f"f_{name}": runtime.frozen(call) for name, call in functions.items()}
        self.on_fire: Callable[[Rule, Support], None] | None = None
        self.types: dict[str, FactType] = {}
        written = []
        for item in items:
            if item.kind == "fact":
                self._declare(item)
            elif item.kind in ("rule", "define"):
                written.append(item)
        self.bits = {name: 1 << n for n, name in enumerate(self.types)}
        self.program = analyse(written, self.types, self.functions)
        self._compiled = joins_for(vocabulary(written, self.types, self.functions))
        self.mentions = self.program.mentions
        self.rules: list[Rule] = []
        self.concluding: dict[str, list[tuple[int, Rule, Outline]]] = {}
        self.explaining: dict[str, list[tuple[Rule, int]]] = {}
        self.defines: dict[str, dict[str, list[tuple[Rule, Outline]]]] = {kind: {} for kind in KINDS}
        self.define_steps: dict[str, Rule] = {}
        self._file(written, [without] if isinstance(without, str) else list(without))

        self.depth = 0  # of strata that are waiting for another
        self.readers: list[set[str]] = []
        self._strata: dict[tuple[str, ...], Stratum] = {}
        self._idle: list[Any] = []
        self._kept = 0
        self._bodies: dict[Rule, list[Body]] = {}
        self._joins: dict[tuple[Any, Any], Any] = {}
        self._reads: dict[Value, frozenset[str]] = {}
        self._masks: dict[int, frozenset[str]] = {}

    def _declare(self, item: Item) -> None:
        made = fact_type(item)
        first = self.types.setdefault(made.name, made)
        if first is not made:
            raise item.error(f"The fact type '{made.name}' is already declared at {first.file}:{first.line}.")

    def _file(self, written: list[Item], without: list[str]) -> None:
        for order, (item, outline) in enumerate(zip(written, self.program.outlines, strict=True)):
            name = str(item.data[item.kind])
            rule = Rule.of(item, name if item.kind == "rule" else f"define {name} #{order}")
            kept = not any(map(rule.falls_under, without))
            if item.kind == "define":
                alternatives = self.defines[item.data["kind"]].setdefault(name, [])
                if kept:
                    alternatives.append((rule, outline))
                    self.define_steps[rule.id] = rule
            elif kept:
                self.rules.append(rule)
                for concluded in outline.concludes:
                    self.concluding.setdefault(concluded, []).append((order, rule, outline))
                for n, explained in enumerate(outline.explains):
                    self.explaining.setdefault(explained, []).append((rule, n))

    def view(self, given: Mapping[str, Relation | Iterable[Row]] = {}) -> View:
        """The view in which these facts are given and the rest follow."""
        return View(self, {name: self.checked(name, rows) for name, rows in given.items()})

    def defined(self, kind: str) -> set[str]:
        """The words of one kind that have a meaning, those that `without` has emptied included."""
        return {*self.defines[kind], *(("not", "any") if kind in ("filter", "condition") else ())}

    def reads_of(self, value: Value) -> frozenset[str]:
        """Every fact type that evaluating this term could read, directly or through rules."""
        if value not in self._reads:
            words = set(words_in(value))
            types: set[str] = set()
            queue = list(words)
            for word in queue:
                for _, outline in [entry for kind in KINDS for entry in self.defines[kind].get(word, ())]:
                    types.update(name for name in outline.reads if name != DEFINES or outline.evaluates is None)
                    more = set(outline.evaluates or ()) - words
                    words |= more
                    queue += more
            queue = list(types)
            for name in queue:
                more = set(self.program.graph[name]) - types
                types |= more
                queue += more
            self._reads[value] = frozenset(types - {DEFINES})
        return self._reads[value]

    @contextmanager
    def reading(self) -> Iterator[set[str]]:
        """Collects the fact types that answers within it rest on, absences and cached answers included."""
        self.readers.append(set())
        try:
            yield self.readers[-1]
        finally:
            self.note_read(self.readers.pop())

    def note_read(self, types: Iterable[str]) -> None:
        """Counts these as read, for a caller with a cache of its own."""
        if self.readers:
            self.readers[-1].update(types)

    # The rest serves the other modules of this package.

    def note_mask(self, mask: int) -> None:
        if self.readers:
            names = self._masks.get(mask)
            if names is None:
                names = self._masks[mask] = frozenset(name for name, bit in self.bits.items() if bit & mask)
            self.readers[-1] |= names

    def type_of(self, name: str) -> FactType:
        if name not in self.types:
            raise KnowledgeError(f"No fact type is named '{name}'.{suggest(name, self.types)}")
        return self.types[name]

    def checked(self, name: str, rows: Relation | Iterable[Row]) -> Relation:
        relation = rows if isinstance(rows, Relation) else Relation(rows)
        fields = self.type_of(name).fields
        for row in relation.rows[-1:]:
            if type(row) is not tuple or len(row) != len(fields):
                raise KnowledgeError(f"A row of '{name}' is a tuple of ({', '.join(fields)}), not {row!r}.")
        return relation

    def bodies(self, rule: Rule) -> list[Body]:
        if rule not in self._bodies:
            self._bodies[rule] = bodies(rule.item, self.types, self.functions)
        return self._bodies[rule]

    def join(self, rule: Rule, number: int, write: Callable[..., Compiled], *form: Any) -> Join:
        """What `write` compiles of one of the rule's bodies."""
        key = (write.__name__, number, *form)
        return self._compiled.join(rule, self.names, key, lambda: write(rule, self.bodies(rule)[number], *form))

    def define_joins(self, kind: str, word: Value) -> list[Join] | None:
        joins: list[Join] | None = self._joins.get((kind, word))
        if joins is None and word in self.defines[kind]:
            joins = [self.join(rule, 0, define_join) for rule, _ in self.defines[kind][word]]
            self._joins[kind, word] = joins
        return joins

    def explains_join(self, rule: Rule, number: int) -> Join:
        if (rule, number) not in self._joins:
            self._joins[rule, number] = self.join(rule, number, query_join, (), True)
        join: Join = self._joins[rule, number]
        return join

    def stratum(self, types: tuple[str, ...]) -> Stratum:
        found = self._strata.get(types)
        if found is None:
            found = self._strata[types] = Stratum(self, types)
        return found

    def run(self, run: Run, plans: list[Plan]) -> None:
        # A stratum may stop to wait for another, so each takes an engine to itself. One that fails is not reused.
        engine = self._idle.pop() if self._idle else self._engine()
        engine.derive(run, plans)
        self._idle.append(engine)

    def _engine(self) -> Any:
        if self.matcher == "stock":
            from .stock import StockEngine

            return StockEngine()
        from .indexed import IndexedEngine

        return IndexedEngine()

    def make_room(self, rows: int) -> None:
        self._kept += rows + 10
        if self._kept > _KEPT_ROWS:
            self.forget()

    def forget(self) -> None:
        """Drops the results that views share. Compiled rules stay."""
        self._kept = 0
        for stratum in self._strata.values():
            stratum.results.clear()
