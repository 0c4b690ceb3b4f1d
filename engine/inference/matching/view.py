"""Some given facts and all that follows from them, derived as it is asked for."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from ..language.files import KnowledgeError, suggest
from ..language.terms import Value, freeze
from .frame import Frame, Known, Memo
from .relation import Origin, Relation
from .rows import EMPTY, Premises, Record, Row
from .runner import Runner

_new = tuple.__new__  # a third of the time that a named tuple's own constructor takes
_NOTHING = Relation()
_MAX_ANCESTORS = 12
_MAX_WAITING = 25  # strata on Python's stack at once


class Support(NamedTuple):
    """A fact as it stands in one view."""

    view: View
    type: str
    row: Row


class Firing(NamedTuple):
    """The origin of a row that a rule derived."""

    view: View
    record: Record

    @property
    def supports(self) -> list[Support]:
        found = []
        for name, part in zip(self.record[0][1], self.record[1:], strict=True):
            found += [_new(Support, (self.view, *pair)) for pair in ([(name, part)] if name else part)]
        return found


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
        return _new(Support, (self._view, self._type, self.row))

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


def _spec(name: str, known: tuple[str, ...], asked: Iterable[str]) -> str:
    for field in asked:
        if field not in known:
            raise KnowledgeError(f"'{name}' has no field '{field}'.{suggest(field, known)}")
    return " ".join(str(known.index(field)) for field in asked)


class _TooDeep(Exception):
    """Unwinds a long chain of waiting strata, so that the one at its end can be derived first."""


class Facts:
    """The questions that can be put to a view."""

    __slots__ = ()

    def _known(self, type: str) -> tuple[View, Known]:
        raise NotImplementedError

    def _evaluate(self, how: Callable[..., Any], *arguments: Any) -> tuple[View, Any]:
        raise NotImplementedError

    def relation(self, type: str) -> Relation:
        view, (rowset, records, _) = self._known(type)
        if records is None:
            return view.given.get(type, _NOTHING)
        return Relation.derived(rowset, records, partial(Firing, view), partial(view.relation, type))

    def find(self, type: str, /, **fields: Value) -> list[Fact]:
        view, rows, fact = self._rows(type, fields)
        return [fact(view, row) for row in rows] if rows else []

    def first(self, type: str, /, **fields: Value) -> Fact | None:
        view, rows, fact = self._rows(type, fields)
        return fact(view, rows[0]) if rows else None

    def has(self, type: str, /, **fields: Value) -> bool:
        return bool(self._rows(type, fields)[1])

    def matches(self, thing: Value, filter: Value, context: Value = None) -> tuple[Support, ...] | None:
        view, found = self._evaluate(Frame.matches, thing, _frozen(filter), _frozen(context))
        return None if found is None else view.supports(found)

    def holds(self, condition: Value, context: Value = None) -> tuple[Support, ...] | None:
        view, found = self._evaluate(Frame.holds, _frozen(condition), _frozen(context))
        return None if found is None else view.supports(found)

    def each(self, things: Value, context: Value = None) -> list[Value]:
        return list(self._evaluate(Frame.each, _frozen(things), _frozen(context))[1])

    def amount(self, term: Value, context: Value = None) -> int | None:
        number: int | None = self._evaluate(Frame.amount, _frozen(term), _frozen(context))[1][0]
        return number

    def _rows(self, name: str, fields: dict[str, Value]) -> tuple[View, Sequence[Row], type[Fact]]:
        view, (rowset, _, _) = self._known(name)
        searches = view.runner.searches
        search = searches.get(asked := (name, *fields))
        if search is None:
            known = view.rulebase.types[name].fields
            search = searches[asked] = _spec(name, known, fields), _fact_class(name, known)
        spec, fact = search
        if not spec or not rowset.rows:
            return view, rowset.rows, fact
        key = tuple(fields.values())
        return view, (rowset.indexes.get(spec) or rowset.index(spec)).get(key if len(key) > 1 else key[0], ()), fact


class View(Facts):
    __slots__ = (
        "__weakref__",
        "_ancestors",
        "changed",
        "given",
        "known",
        "memo",
        "parent",
        "proved",
        "rulebase",
        "runner",
    )

    def __init__(self, runner: Runner, given: Mapping[str, Relation], parent: View | None = None, changed: int = 0):
        self.runner = runner
        self.rulebase = runner.rulebase
        self.given: Mapping[str, Relation] = given
        self.parent = parent if parent and parent._ancestors < _MAX_ANCESTORS else None
        self._ancestors: int = self.parent._ancestors + 1 if self.parent else 0
        self.changed = changed  # a bit for each type whose rows differ from the parent's
        self.known: dict[str, Known] = {}
        self.memo: Memo = {}
        self.proved: dict[tuple[str, Row], Any] | None = None
        """What proofs have found out here, kept so that going through them again derives nothing."""

    def suppose(self, /, **relations: Relation | Iterable[Row]) -> View:
        """A view with these relations replaced. It shares whatever does not rest on them."""
        given, changed = dict(self.given), 0
        for name, rows in relations.items():
            before = given.get(name)
            after = given[name] = self.rulebase.checked(name, rows)
            if before is None or (before is not after and before.rows != after.rows):
                changed |= self.rulebase.bits[name]
        return View(self.runner, given, self, changed)

    def inherit(self, other: View) -> None:
        """Take what another view has derived, as far as it rests on rows that both were given."""
        if self.runner.on_result:
            return
        bits, theirs = self.rulebase.bits, other.given
        changed = sum([bits[name] for name in theirs.keys() - self.given.keys()])
        for name, relation in self.given.items():
            before = theirs.get(name)
            if before is not relation and (before is None or before.rowset is not relation.rowset):
                changed |= bits[name]
        if not self.known:
            self.runner.note(self)
        self.known.update([entry for entry in other.known.items() if not entry[1][2] & changed])

    def conclusions(self, type: str) -> Relation:
        """What rules conclude of a type, from the rows of it that are given. This is how a staged type moves on."""
        return self.concluded(type)[0]

    def concluded(self, type: str) -> tuple[Relation, int]:
        """The same, with the mask of what it rests on."""
        if not self.rulebase.type_of(type).staged:
            given = {name: rows for name, rows in self.given.items() if name != type}
            view = View(self.runner, given, self, self.rulebase.bits[type])
            return view.relation(type), view.derive(type)[2]
        result, mask = self.runner.result((type,), self)
        return Relation.derived(*result[type], partial(Firing, self)), mask

    def origin(self, type: str, row: Row) -> Origin:
        if type not in self.given and (records := self.derive(type)[1]) is not None:
            return _new(Firing, (self, records[row])) if row in records else None
        relation = self.given.get(type, _NOTHING)
        is_concluded = self.rulebase.types[type].staged and row not in relation
        return (self.conclusions(type) if is_concluded else relation).origin(row)

    def supports(self, premises: Premises) -> tuple[Support, ...]:
        return tuple([_new(Support, (self, name, row)) for name, row in premises])

    def _known(self, type: str) -> tuple[View, Known]:
        return self, self.known.get(type) or self.derive(type)

    def _evaluate(self, how: Callable[..., Any], *arguments: Any) -> tuple[View, Any]:
        return self, how(Frame(self), *arguments)

    def derive(self, name: str) -> Known:
        known = self.known.get(name)
        if known is None:
            rulebase = self.rulebase
            if name in self.given:
                known = self.given[name].rowset, None, rulebase.bits[name]
            elif name in rulebase.derived:
                known = self._inherited(name) or (self._run(name) if self.runner.depth else self._run_outermost(name))
            elif name in rulebase.bits:
                known = EMPTY, None, rulebase.bits[name]
            else:
                raise rulebase.no_such_type(name)
            if not self.known:
                self.runner.note(self)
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
        self.runner.make_room()
        # As `uncollected` does, which costs too much here.
        was_on = gc.isenabled()
        gc.disable()
        try:
            while waiting:
                try:
                    self._run(waiting[-1])
                    waiting.pop()
                except _TooDeep as deep:
                    waiting.append(deep.args[0])
        finally:
            if was_on:
                gc.enable()
        return self.known[name]

    def _run(self, name: str) -> Known:
        rulebase = self.rulebase
        if self.runner.depth >= _MAX_WAITING:
            raise _TooDeep(name)
        types = rulebase.program.strata[name]
        if len(types) > 1:
            types = tuple([other for other in types if other not in self.given])
        self.runner.depth += 1
        try:
            result, mask = self.runner.result(types, self)
        finally:
            self.runner.depth -= 1
        # The result also holds in each ancestor that differs only in what it did not read.
        view: View | None = self
        while view:
            if not view.known:
                self.runner.note(view)
            for other, (rowset, records) in result.items():
                view.known[other] = rowset, records, mask
            view = None if mask & view.changed else view.parent
        return self.known[name]


class Witness(Protocol):
    def saw(self, view: View, mask: int) -> None:
        """An answer now rests on these fact types of a view, absences included."""


class Inquiry(Facts):
    """A view as one answer consults it. Its witness is told of all that is read, here and in what is supposed."""

    __slots__ = ("view", "witness")

    def __init__(self, view: View, witness: Witness) -> None:
        self.view = view
        self.witness = witness

    def suppose(self, /, **relations: Relation | Iterable[Row]) -> Inquiry:
        return Inquiry(self.view.suppose(**relations), self.witness)

    def conclusions(self, type: str) -> Relation:
        relation, mask = self.view.concluded(type)
        self.witness.saw(self.view, mask)
        return relation

    def _known(self, type: str) -> tuple[View, Known]:
        view = self.view
        known = view.known.get(type) or view.derive(type)
        self.witness.saw(view, known[2])
        return view, known

    def _evaluate(self, how: Callable[..., Any], *arguments: Any) -> tuple[View, Any]:
        frame = Frame(self.view)
        found = how(frame, *arguments)
        self.witness.saw(self.view, frame.mask)
        return self.view, found


def _frozen(value: Any) -> Value:
    return freeze(value) if type(value) in (dict, list) else value
