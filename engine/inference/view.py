"""Some given facts and all that follows from them, derived as it is asked for."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from .cache import uncollected
from .codegen import link, query_join
from .files import Item, KnowledgeError, suggest
from .frame import Frame
from .relation import EMPTY, Premises, Record, Relation, Row, Support, Table
from .rules import Body, Rule
from .syntax import Parser
from .terms import Value, freeze
from .why_not import Failure, failed_part, failures

if TYPE_CHECKING:
    from .reasoner import Reasoner

# A type's rows, their records if rules derived them, and a bit for each type that they rest on.
Known = tuple[Table, dict[Row, Record] | None, int]
_NOTHING = Relation()
_MAX_ANCESTORS = 12
_MAX_WAITING = 25  # strata on Python's stack at once


class Fact:
    """A row whose fields read as attributes, or as `fact["from"]`."""

    __slots__ = ("_view", "row")
    _type: ClassVar[str]
    _fields: ClassVar[tuple[str, ...]]

    def __init__(self, view: View, row: Row) -> None:
        self._view = view
        self.row = row

    @property
    def support(self) -> Support:
        return Support(self._view, self._type, self.row)

    def __getitem__(self, field: str) -> Value:
        return self.row[self._fields.index(field)]

    def __repr__(self) -> str:
        return f"{self._type}({', '.join(f'{field}={self[field]!r}' for field in self._fields)})"

    if TYPE_CHECKING:

        def __getattr__(self, field: str) -> Value: ...


@cache
def _fact_class(name: str, fields: tuple[str, ...]) -> type[Fact]:
    def getter(place: int) -> property:
        return property(lambda fact: fact.row[place])

    getters = {field: getter(n) for n, field in enumerate(fields) if not hasattr(Fact, field)}
    return type(name, (Fact,), {**getters, "__slots__": (), "_type": name, "_fields": fields})


@cache
def _search(name: str, known: tuple[str, ...], asked: tuple[str, ...]) -> str:
    for field in asked:
        if field not in known:
            raise KnowledgeError(f"'{name}' has no field '{field}'.{suggest(field, known)}")
    return " ".join(str(known.index(field)) for field in asked)


class _TooDeep(Exception):
    """Unwinds a long chain of waiting strata, so that the one at its end can be derived first."""


class View:
    __slots__ = ("__weakref__", "_ancestors", "changed", "given", "known", "memo", "parent", "reasoner")

    def __init__(
        self, reasoner: Reasoner, given: dict[str, Relation], parent: View | None = None, changed: int = 0
    ) -> None:
        self.reasoner = reasoner
        self.given: Mapping[str, Relation] = given
        self.parent = parent if parent and parent._ancestors < _MAX_ANCESTORS else None
        self._ancestors: int = self.parent._ancestors + 1 if self.parent else 0
        self.changed = changed  # a bit for each type whose rows differ from the parent's
        self.known: dict[str, Known] = {}
        self.memo: dict[tuple[Value, ...], tuple[Any, dict[str, None], int]] = {}

    def suppose(self, /, **relations: Relation | Iterable[Row]) -> View:
        """A view with these relations replaced. It shares whatever does not rest on them."""
        given, changed = dict(self.given), 0
        for name, rows in relations.items():
            before = given.get(name)
            after = given[name] = self.reasoner.checked(name, rows)
            if before is None or (before is not after and before.rows != after.rows):
                changed |= self.reasoner.bits[name]
        return View(self.reasoner, given, self, changed)

    def relation(self, type: str) -> Relation:
        self._table(type)
        return self.unnoted(type)

    def conclusions(self, type: str) -> Relation:
        """What rules conclude of a type, from the rows of it that are given. This is how a staged type moves on."""
        if not self.reasoner.type_of(type).staged:
            given = {name: rows for name, rows in self.given.items() if name != type}
            return View(self.reasoner, given, self, self.reasoner.bits[type]).relation(type)
        result, mask = self.reasoner.stratum((type,)).result(self)
        self.reasoner.note_mask(mask)
        return Relation.derived(self, *result[type])

    def find(self, type: str, /, **fields: Value) -> list[Fact]:
        rows = self._rows(type, fields)
        if not rows:
            return []
        fact = _fact_class(type, self.reasoner.types[type].fields)
        return [fact(self, row) for row in rows]

    def first(self, type: str, /, **fields: Value) -> Fact | None:
        rows = self._rows(type, fields)
        return _fact_class(type, self.reasoner.types[type].fields)(self, rows[0]) if rows else None

    def has(self, type: str, /, **fields: Value) -> bool:
        return bool(self._rows(type, fields))

    def matches(self, thing: Value, filter: Value, ctx: Value = None) -> tuple[Support, ...] | None:
        found = self._evaluate(Frame.matches, thing, _frozen(filter), _frozen(ctx))
        return None if found is None else self.supports(found)

    def holds(self, condition: Value, ctx: Value = None) -> tuple[Support, ...] | None:
        found = self._evaluate(Frame.holds, _frozen(condition), _frozen(ctx))
        return None if found is None else self.supports(found)

    def each(self, things: Value, ctx: Value = None) -> list[Value]:
        return list(self._evaluate(Frame.each, _frozen(things), _frozen(ctx)))

    def each_with_supports(self, things: Value, ctx: Value = None) -> dict[Value, tuple[Support, ...]]:
        found = self._evaluate(Frame.each, _frozen(things), _frozen(ctx))
        return {value: self.supports(premises) for value, premises in found.items()}

    def amount(self, term: Value, ctx: Value = None) -> int | None:
        number: int | None = self._evaluate(Frame.amount, _frozen(term), _frozen(ctx))[0]
        return number

    def amount_with_supports(self, term: Value, ctx: Value = None) -> tuple[int | None, tuple[Support, ...]]:
        number, premises = self._evaluate(Frame.amount, _frozen(term), _frozen(ctx))
        return number, self.supports(premises)

    def ask(self, conditions: Any) -> list[dict[str, Value]]:
        """The different solutions of conditions written as in `when`, keyed by variable without its `$`."""
        item = Item("question", {}, "", 0)
        parser = Parser(item, self.reasoner.types, self.reasoner.functions)
        body = Body(parser.conditions(conditions), parser.constants)
        rule = Rule.of(item, "ask")
        join = link(query_join(rule, body, distinct=True), rule, self.reasoner.names)
        solutions = self._evaluate(lambda frame: list(join(frame)))
        return [{name: values[variable] for name, variable in parser.scope.items()} for values, _ in solutions]

    def why_not(self, type: str, /, **fields: Value) -> list[Failure]:
        """For each rule that could conclude such a fact, the first condition that failed."""
        if self.has(type, **fields) and not self.reasoner.types[type].staged:
            return []
        found: list[Failure] = self._evaluate(failures, type, fields)
        return found

    def why_not_matches(self, thing: Value, filter: Value, ctx: Value = None) -> Value:
        """The part of a filter that the thing fails, or None if it matches."""
        return self._evaluate(failed_part, thing, _frozen(filter), _frozen(ctx))

    # The rest serves the other modules of this package.

    def supports(self, premises: Premises) -> tuple[Support, ...]:
        return tuple([Support(self, name, row) for name, row in premises])

    def unnoted(self, name: str) -> Relation:
        table, records, _ = self.derive(name)
        return self.given.get(name, _NOTHING) if records is None else Relation.derived(self, table, records)

    def derive(self, name: str) -> Known:
        known = self.known.get(name)
        if known is None:
            reasoner = self.reasoner
            if name in self.given:
                known = self.given[name].table, None, reasoner.bits[name]
            elif reasoner.type_of(name).staged or name not in reasoner.concluding:
                known = EMPTY, None, reasoner.bits[name]
            else:
                known = self._inherited(name) or (self._run(name) if reasoner.depth else self._run_outermost(name))
            self.known[name] = known
        return known

    def _inherited(self, name: str) -> Known | None:
        view, changed = self.parent, self.changed
        while view:
            known = view.known.get(name)
            if known:
                return None if known[2] & changed else known
            changed |= view.changed
            view = view.parent
        return None

    def _run_outermost(self, name: str) -> Known:
        waiting = [name]
        with uncollected():
            while waiting:
                try:
                    self._run(waiting[-1])
                    waiting.pop()
                except _TooDeep as deep:
                    waiting.append(deep.args[0])
        return self.known[name]

    def _run(self, name: str) -> Known:
        reasoner = self.reasoner
        if reasoner.depth >= _MAX_WAITING:
            raise _TooDeep(name)
        types = reasoner.program.strata[name]
        if len(types) > 1:
            types = tuple([other for other in types if other not in self.given])
        reasoner.depth += 1
        try:
            result, mask = reasoner.stratum(types).result(self)
        finally:
            reasoner.depth -= 1
        # The result also holds in each ancestor that differs only in what it did not read.
        view: View | None = self
        while view:
            for other, (table, records) in result.items():
                view.known[other] = table, records, mask
            view = None if mask & view.changed else view.parent
        return self.known[name]

    def _table(self, name: str) -> Table:
        table, _, mask = self.known.get(name) or self.derive(name)
        self.reasoner.note_mask(mask)
        return table

    def _rows(self, name: str, fields: dict[str, Value]) -> Sequence[Row]:
        table = self._table(name)
        if not fields:
            rows: Sequence[Row] = table.rows
            return rows
        index = table.index(_search(name, self.reasoner.types[name].fields, tuple(fields)))
        key = tuple(fields.values())
        return index.get(key if len(key) > 1 else key[0], ())

    def _evaluate(self, how: Any, *arguments: Any) -> Any:
        frame = Frame(self)
        found = how(frame, *arguments)
        self.reasoner.note_mask(frame.mask)
        return found


def _frozen(value: Any) -> Value:
    return freeze(value) if type(value) in (dict, list) else value
