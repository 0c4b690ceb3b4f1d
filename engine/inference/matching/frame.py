"""One reading of a view: it hands out rows and indexes, evaluates terms, and notes what was read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol

from ..language.files import KnowledgeError
from ..language.runtime import show
from ..language.terms import Term, Value, listed
from .relation import Relation
from .rows import Premises, Record, Row, Rowset
from .rulebase import RuleBase

Known = tuple[Rowset, dict[Row, Record] | None, int]
"""A type's rows, their records if rules derived them, and a bit for each type that they rest on."""

Evaluated = tuple[Any, dict[str, None], int, bool]
"""What a define gave, the types that it read and their mask, and whether it looked at its context."""
Memo = dict[tuple[Value, ...], Evaluated]

_EVALUATION = 6  # units of work
_NO_AMOUNT: tuple[None, Premises] = (None, ())


class Source(Protocol):
    """What running a rule needs of a view. Deriving one type asks the view for others, and so on down."""

    rulebase: RuleBase
    given: Mapping[str, Relation]
    known: dict[str, Known]
    memo: Memo
    changed: int

    @property
    def parent(self) -> Source | None: ...

    def derive(self, name: str) -> Known: ...


class Rowsets(dict[str, Any]):
    """Maps "type" to its rows and "type spec" to an index."""

    __slots__ = ("rowsets",)

    def __init__(self, rowsets: Mapping[str, Rowset]) -> None:
        self.rowsets = rowsets

    def __missing__(self, key: str) -> Any:
        name, _, spec = key.partition(" ")
        rowset = self.rowsets[name]
        found = self[key] = rowset.index(spec) if spec else rowset.rows
        return found


class Frame(Rowsets):
    """`rowsets` are those still being derived. `reads` lists the others in order; `mask` adds what they rest on."""

    __slots__ = ("in_context", "mask", "reads", "view")

    def __init__(self, view: Source, rowsets: Mapping[str, Rowset] = {}) -> None:
        self.view = view
        self.rowsets = rowsets
        self.reads: dict[str, None] = {}
        self.mask = 0
        self.in_context = False

    def __missing__(self, key: str) -> Any:
        name, _, spec = key.partition(" ")
        if name in self.rowsets:
            rowset = self.rowsets[name]
        else:
            rowset, _, mask = self.view.known.get(name) or self.view.derive(name)
            self.reads[name] = None
            self.mask |= mask
        found = self[key] = (rowset.indexes.get(spec) or rowset.index(spec)) if spec else rowset.rows
        return found

    def read(self, name: str) -> None:
        self.reads[name] = None
        self.mask |= self.view.derive(name)[2]

    def concluded_twice(self, row: Row) -> None:
        """Two rows of a rule's first condition have led to this one, which matters only to a revision."""

    def rest_on(self, reads: dict[str, None], mask: int) -> None:
        self.reads.update(reads)
        self.mask |= mask

    def matches(self, thing: Value, term: Value, context: Value, kind: str = "filter") -> Premises | None:
        found: Premises | None
        if type(term) is tuple:
            premises: Premises = ()
            for part in term:
                if (found := self.matches(thing, part, context, kind)) is None:
                    return None
                premises += found
            return premises
        if term is None:
            return ()
        if type(term) is Term:
            if term.head == "not":
                return () if self.matches(thing, term.value, context, kind) is None else None
            if term.head == "any":
                for part in listed(term.value):
                    if (found := self.matches(thing, part, context, kind)) is not None:
                        return found
                return None
        defined: Premises | None = self._defined(kind, thing, term, context)
        return defined

    def holds(self, term: Value, context: Value) -> Premises | None:
        return self.matches(None, term, context, "condition")

    def fails_anywhere(self, term: Value) -> bool:
        entry = self.view.memo.get(("condition", None, term))
        if entry is None or entry[0] is not None:
            return False
        if entry[2]:
            self.rest_on(entry[1], entry[2])
        return True

    def each(self, term: Value, context: Value) -> dict[Value, Premises]:
        found: dict[Value, Premises] = {}
        if type(term) is tuple or term is None:
            for part in term or ():
                for value, premises in self.each(part, context).items():
                    found.setdefault(value, premises)
        elif type(term) is Term or term in self.view.rulebase.defines["things"]:
            found = self._defined("things", None, term, context)
        else:
            found[term] = ()
        return found

    def amount(self, term: Value, context: Value) -> tuple[int | None, Premises]:
        if term is None or type(term) is int:
            return term, ()
        return self._defined("amount", None, term, context) or _NO_AMOUNT

    def _defined(self, kind: str, thing: Value, term: Value, context: Value) -> Any:
        # What did not look at its context holds in any, as "is a land" does for each of a hundred triggers.
        view, anywhere, here = self.view, (kind, thing, term), (kind, thing, term, context)
        entry = view.memo.get(anywhere) or view.memo.get(here)
        if entry is None:
            parent = view.parent
            entry = (parent.memo.get(anywhere) or parent.memo.get(here)) if parent else None
            if entry is None or entry[2] & view.changed:
                entry = Frame(view)._evaluate(kind, thing, term, context)
                if parent and not entry[2] & view.changed:
                    parent.memo[here if entry[3] else anywhere] = entry
            view.memo[here if entry[3] else anywhere] = entry
        if entry[2]:
            self.rest_on(entry[1], entry[2])
        if entry[3]:
            self.in_context = True
        return entry[0]

    def _evaluate(self, kind: str, thing: Value, term: Value, context: Value) -> Evaluated:
        rulebase, word = self.view.rulebase, term.head if type(term) is Term else term
        joins = rulebase.linked[kind].get(word) or rulebase.define_joins(kind, word)
        if joins is None:
            raise KnowledgeError(f"No define of kind '{kind}' gives a meaning to {show(term)}.")
        rulebase.evaluations += 1
        rulebase.budget.spend(_EVALUATION)
        things: dict[Value, Premises] | None = {} if kind == "things" else None
        for join in joins:
            if (found := join(self, thing, term, context, things)) is not None:
                return found, self.reads, self.mask, self.in_context
        return things, self.reads, self.mask, self.in_context
