"""The checked rules of a knowledge base. Once they are loaded, only what is compiled and counted changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..budget import Budget
from ..language import listing, runtime
from ..language.files import Item, KnowledgeError, suggest
from ..language.program import DEFINES, Outline, analyse, vocabulary
from ..language.rules import KINDS, Body, Rule, bodies, fact_type
from ..language.syntax import FactType
from ..language.terms import Value, words_in
from .codegen import Compiled, Join, define_join, query_join
from .compiled import joins_for
from .gates import Gates
from .relation import Relation
from .rows import Row


class RuleBase:
    def __init__(
        self, items: Iterable[Item], without: Iterable[str], functions: Mapping[str, Callable[..., Any]]
    ) -> None:
        self.functions = frozenset(functions)
        self.budget = Budget()
        self.evaluations = 0
        """Of defines, since room was last made."""
        self.names = runtime.NAMES | {f"f_{name}": runtime.frozen(call) for name, call in functions.items()}
        self.names["metered"] = self.budget.metered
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
        self.outlines = list(zip(written, self.program.outlines, strict=True))
        """Every rule and define, those that `without` leaves out included."""
        self.rules: list[Rule] = []
        self.concluding: dict[str, list[tuple[int, Rule, Outline]]] = {}
        self.explaining: dict[str, list[tuple[Rule, int, Outline]]] = {}
        self.defines: dict[str, dict[str, list[tuple[Rule, Outline]]]] = {kind: {} for kind in KINDS}
        self.define_steps: dict[str, Rule] = {}
        self.official: Callable[[dict[str, Any]], tuple[str, str] | None] = lambda ruling: None
        """Looks up the date and text of a ruling as it was published."""
        self._listed: dict[Rule, list[listing.Entry]] = {}
        self._singles: dict[str, Rule] = {}
        self._file([without] if isinstance(without, str) else list(without))

        self.derived = frozenset(name for name in self.concluding if not self.types[name].staged)
        self.linked: dict[str, dict[Value, list[Join]]] = {kind: {} for kind in KINDS}
        self._bodies: dict[Rule, list[Body]] = {}
        self._gates: dict[str, Gates] = {}
        self._joins: dict[tuple[Any, Any], Any] = {}
        self._reads: dict[Value, frozenset[str]] = {}
        self._masks: dict[int, frozenset[str]] = {}

    def _declare(self, item: Item) -> None:
        made = fact_type(item)
        first = self.types.setdefault(made.name, made)
        if first is not made:
            raise item.error(f"The fact type '{made.name}' is already declared at {first.file}:{first.line}.")

    def _file(self, without: list[str]) -> None:
        self.unmatched = dict.fromkeys(without)
        """What `without` names to no purpose."""
        for order, (item, outline) in enumerate(self.outlines):
            name = str(item.data[item.kind])
            rule = Rule.of(item, name if item.kind == "rule" else f"define {name} #{order}")
            if entries := listing.entries(item):
                if without:
                    entries = [each for each in entries if self._keeps(_single(rule, each), without)]
                self._listed[rule] = entries
            kept = bool(entries) if rule in self._listed else not without or self._keeps(rule, without)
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
                    self.explaining.setdefault(explained, []).append((rule, n, outline))

    def _keeps(self, rule: Rule, without: list[str]) -> bool:
        matched = list(filter(rule.answers_to, without))
        for name in matched:
            self.unmatched.pop(name, None)
        return not matched

    def single(self, rule: Rule, entry: listing.Entry) -> Rule:
        """The rule for one of a principle's rulings, with the official wording if there is one."""
        name = listing.id_of(rule.item, entry)
        if name not in self._singles:
            made = _single(rule, entry)
            if made.ruling and (found := self.official(made.ruling)):
                made.ruling = made.ruling | {"date": found[0], "text": found[1]}
            self._singles[name] = made
        return self._singles[name]

    def apart(self, rule: Rule) -> list[Rule]:
        """A principle's rulings, or else the rule itself."""
        return [self.single(rule, entry) for entry in self._listed.get(rule, ())] or [rule]

    def labels(self) -> set[str]:
        """The ids and house rules that `without` could still name."""
        ids = {str(rule.item.data["part_of"]) if rule in self._listed else rule.id for rule in self.rules}
        return ids.union(*(rule.house_rules for rule in self.rules))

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

    def types_in(self, mask: int) -> frozenset[str]:
        """A mask is some fact types as one number, with a bit for each."""
        if mask not in self._masks:
            self._masks[mask] = frozenset(name for name, bit in self.bits.items() if bit & mask)
        return self._masks[mask]

    def type_of(self, name: str) -> FactType:
        if name not in self.types:
            raise self.no_such_type(name)
        return self.types[name]

    def no_such_type(self, name: str) -> KnowledgeError:
        return KnowledgeError(f"No fact type is named '{name}'.{suggest(name, self.types)}")

    def checked(self, name: str, rows: Relation | Iterable[Row]) -> Relation:
        relation = rows if isinstance(rows, Relation) else Relation(rows)
        self.check(name, relation.rows[-1:])
        return relation

    def check(self, name: str, rows: Iterable[Row]) -> None:
        fields = self.type_of(name).fields
        for row in rows:
            if type(row) is not tuple or len(row) != len(fields):
                raise KnowledgeError(f"A row of '{name}' is a tuple of ({', '.join(fields)}), not {row!r}.")

    def bodies(self, rule: Rule) -> list[Body]:
        if rule not in self._bodies:
            self._bodies[rule] = bodies(rule.item, self.types, self.functions)
        return self._bodies[rule]

    def join(self, rule: Rule, number: int, write: Callable[..., Compiled], *form: Any) -> Join:
        """What `write` compiles of one of the rule's bodies."""
        key = (write.__name__, number, *form)
        return self._compiled.join(rule, self.names, key, lambda: write(rule, self.bodies(rule)[number], *form))

    def define_joins(self, kind: str, word: Value) -> list[Join] | None:
        if word not in self.linked[kind] and word in self.defines[kind]:
            self.linked[kind][word] = [self.join(rule, 0, define_join) for rule, _ in self.defines[kind][word]]
        return self.linked[kind].get(word)

    def gates(self, name: str) -> Gates:
        if name not in self._gates:
            self._gates[name] = Gates(self.explaining.get(name, ()), self._listed.get)
        return self._gates[name]

    def explains_join(self, rule: Rule, number: int) -> Join:
        """It takes the name of a listed card, if the rule has a list, and the fact to be explained."""
        if (rule, number) not in self._joins:
            self._joins[rule, number] = self.join(rule, number, query_join, (), True)
        join: Join = self._joins[rule, number]
        return join


def _single(rule: Rule, entry: listing.Entry) -> Rule:
    return Rule.of(listing.single(rule.item, entry), listing.id_of(rule.item, entry))
