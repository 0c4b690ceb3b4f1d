"""The working state of one command: the situation as it changes, and what the reply will have to say."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from ..inference import Fact, LimitError, Relation, Support, View
from ..inference.terms import Term, Value
from ..knowledge import Knowledge
from . import caveats
from .commands import GameError
from .situation import Situation

if TYPE_CHECKING:
    from .choices import Choices


class Illegal(Exception):
    """The rules forbid what was attempted. The facts say why."""

    def __init__(self, reasons: Iterable[Support], detail: str = ""):
        super().__init__(detail)
        self.reasons = tuple(reasons)
        self.detail = detail


class Table:
    """Mutable, and thrown away if the command fails. Every field but `read` and `caveats` holds an immutable value."""

    def __init__(self, knowledge: Knowledge, situation: Situation, clock: int, choices: Choices, read: set[str]):
        self.knowledge = knowledge
        self._situation = situation
        self.clock = self.began = clock
        self.choices = choices
        self.read = read
        """The fact types consulted since caveats were last looked for."""
        self.caveats: dict[str, None] = {}
        """Shared with every fork, since an answer rests on what was tried as well as on what was done."""
        self.because: tuple[Support, ...] = ()
        """Why the instruction in hand is being carried out."""
        self.applied: frozenset[Value] = frozenset()
        """The replacement effects that made the instruction in hand, and so do not apply to it."""
        self.record: tuple[Support, ...] = ()
        self.details: tuple[str, ...] = ()
        self.triggered: tuple[Fact, ...] = ()
        self.watched: tuple[View, ...] = ()
        """The views in which triggers were looked for, kept to explain the near misses."""

    @property
    def situation(self) -> Situation:
        return self._situation

    @situation.setter
    def situation(self, new: Situation) -> None:
        self.weigh_doubts()
        self._situation = new

    @property
    def base(self) -> View:
        return self._situation.base

    @property
    def view(self) -> View:
        # What the layers read is not what the answer read.
        with self.aside():
            return self._situation.view

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Consult facts without the answer coming to depend on them."""
        read = set(self.read)
        try:
            yield
        finally:
            self.read.intersection_update(read)

    def weigh_doubts(self, view: View | None = None, events: Iterable[str] = ()) -> None:
        """Add a caveat for each unread ability that could change what was read, or these events or questions."""
        if view is None and "view" not in vars(self._situation):
            return
        view = view or self.view
        consulted = sorted({"anything", *(f"read {kind}" for kind in self.read), *events})
        if view.has("doubt"):
            self.flag(view.suppose(consulted=[(word,) for word in consulted]).find("caveat"))
        self.read.clear()

    def flag(self, facts: Iterable[Fact]) -> None:
        """Add a caveat for each fact, which has an `object` and an unread `part`."""
        for fact in facts:
            self.caveat(fact.object, fact.part)

    def caveat(self, source: Value, part: Term) -> None:
        self.caveats[caveats.sentence(self.base, source, part)] = None

    def given(self, origin: tuple[Support, ...] | None = None, /, **facts: dict[str, Value]) -> View:
        """The present view, with one row supposed of each fact type."""
        rows = {kind: self._situation.row(kind, fields) for kind, fields in facts.items()}
        why = self.because if origin is None else origin
        view = self.view.suppose(**{kind: Relation([row], {row: why or None}) for kind, row in rows.items()})
        self.weigh_doubts(view, facts)
        return view

    def forbid(self, view: View) -> None:
        if reasons := view.find("forbidden"):
            self.weigh_doubts(view)
            raise Illegal(fact.support for fact in reasons)

    def note(self, facts: Iterable[Fact]) -> None:
        """Put facts in the proof of the reply."""
        self.record += tuple(fact.support for fact in facts)

    def tick(self) -> int:
        """A number later than every one before: the next timestamp, and the id of whatever it stamps."""
        self.clock += 1
        return self.clock

    def fork(self) -> Table:
        return copy.copy(self)

    @contextmanager
    def trial(self) -> Iterator[Table]:
        """A fork that the answer does not rest on: it asks nothing, keeps its own caveats and may fail."""
        fork = self.fork()
        fork.caveats, fork.choices = {}, replace(self.choices, ask=None)
        with self.aside(), suppress(Illegal, GameError, LimitError):
            yield fork

    def adopt(self, fork: Table) -> None:
        vars(self).update(vars(fork))

    @contextmanager
    def caused_by(self, reasons: Iterable[Support], applied: Iterable[Value] = ()) -> Iterator[None]:
        before = self.because, self.applied
        self.because, self.applied = tuple(reasons), self.applied | frozenset(applied)
        try:
            yield
        finally:
            self.because, self.applied = before

    @property
    def turn(self) -> Fact:
        return self.base.find("turn")[0]

    def players(self, first: str | None = None) -> list[str]:
        """Those still in the game, in turn order from the active player."""
        seats = [fact.player for fact in sorted(self.base.find("seat"), key=lambda fact: fact.place)]
        start = seats.index(first or self.turn.player)
        return [player for player in seats[start:] + seats[:start] if not self.base.has("lost", player=player)]

    def zone_of(self, thing: Value) -> str | None:
        found = self.base.first("zone", object=thing)
        return str(found.zone) if found else None

    def controller_of(self, thing: Value) -> Value:
        """A player, an object's controller, or else its owner."""
        if is_player(thing):
            return thing
        found = self.view.first("controller", object=thing) or self.base.first("owner", object=thing)
        return found.player if found else None

    def stack(self) -> list[str]:
        """Top first."""
        return sorted((fact.object for fact in self.base.find("zone", zone="stack")), key=arrival, reverse=True)

    def amount(self, term: Value, context: Term) -> int:
        found = self.view.amount(term, context)
        if found is None:
            raise GameError("unsupported", f"The rules give no value for {self.knowledge.notation.say(term)}.")
        return found


def is_player(value: Value) -> bool:
    return isinstance(value, str) and value.startswith("@")


def is_object(value: Value) -> bool:
    return isinstance(value, str) and value.startswith("#") and value[1:].isdecimal()


def arrival(thing: str) -> int:
    return int(thing[1:])
