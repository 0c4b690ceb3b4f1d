"""The working state of one command: the situation as it changes, and what the reply will have to say."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple, Protocol

from ...inference import Fact, Inquiry, LimitError, Relation, Support, Term, Value, View
from ...loading import Knowledge
from ...notation.ids import arrival, is_player
from ..commands import Activation, GameError
from .choices import Choices
from .doubts import Doubts
from .situation import Situation

Batch = dict[Term, tuple[Support, ...]]
"""Events, each with the facts that brought it about."""


class Entry(NamedTuple):
    """What happened at one time, with the views before and after it."""

    events: Batch
    before: View
    after: View


class Illegal(Exception):
    """The rules forbid what was attempted. The facts say why."""

    def __init__(self, reasons: Iterable[Support], detail: str = ""):
        super().__init__(detail)
        self.reasons = tuple(reasons)
        self.detail = detail


def needed(view: Inquiry, kind: str, **fields: Value) -> Fact:
    """A fact that the game can't go on without, and that is missing only when its rule has been left out."""
    found = view.first(kind, **fields)
    if found is None:
        raise GameError("unsupported", f"The rules in force do not say how to go on: none concludes '{kind}'.")
    return found


class Word(NamedTuple):
    """How the game itself follows an instruction: for one player, and perhaps for several at once."""

    alone: Callable[[Table, Term, Term], Term]
    together: Callable[[Table, Term, Term, Sequence[str]], Term | None] | None = None
    """Gives None where the players have to be taken one at a time."""


class Procedures(Protocol):
    """The game's one recursion: instructions make events, replacements follow instructions, and paying activates."""

    @property
    def words(self) -> Mapping[str, Word]: ...

    def perform(self, table: Table, instructions: Value, context: Term) -> Term: ...

    def happen(self, table: Table, proposed: Batch) -> list[Term]: ...

    def offer(self, table: Table, cost: Value, context: Term) -> Term | None: ...

    def activate(self, table: Table, player: str, source: Fact, said: Activation) -> None: ...


class Hooks(NamedTuple):
    """What a table does in place of the usual, while a payment is being planned on it."""

    on_add: Callable[[Table, Term, Term], None] | None = None
    on_pay: Callable[..., Any] | None = None


class Table:
    """Mutable, and thrown away if the command fails. Every field but `doubts` holds an immutable value."""

    def __init__(
        self, knowledge: Knowledge, procedures: Procedures, situation: Situation, clock: int, choices: Choices
    ) -> None:
        self.knowledge = knowledge
        self.procedures = procedures
        self.situation = situation
        self.clock = self.began = clock
        self.choices = choices
        self.hooks = Hooks()
        self.doubts = Doubts(knowledge)
        self.because: tuple[Support, ...] = ()
        """Why the instruction in hand is being carried out."""
        self.applied: frozenset[Value] = frozenset()
        """The replacement effects that made the instruction in hand."""
        self.record: tuple[Support, ...] = ()
        self.details: tuple[str, ...] = ()
        self.journal: tuple[Entry, ...] = ()
        """What an action has done so far. A fork that is thrown away takes its entries with it."""
        self.triggered: tuple[Fact, ...] = ()
        self.watched: tuple[View, ...] = ()
        """The views in which triggers were looked for, kept to explain the near misses."""
        self.lasts = False
        """What is done stays done, as it does for an action and not for a query."""
        self.recalled: tuple[str, Value] | None = None
        """The one record that a query reads, and whose it is."""
        self.unadded: tuple[tuple[Table, Term, Term], ...] = ()
        """The `add` instructions that a hook held back, each with the table as it stood."""

    @property
    def base(self) -> View:
        """The facts before any continuous effect. It is cheap, and right for base facts, which no ability changes."""
        return self.situation.base

    @property
    def view(self) -> Inquiry:
        """The present. The answer comes to rest on whatever is read here, and takes on the doubts about it."""
        return Inquiry(self.situation.view, self.doubts)

    def given(self, origin: tuple[Support, ...] | None = None, /, **facts: dict[str, Value]) -> Inquiry:
        """The present view, with one row supposed of each fact type."""
        return Inquiry(self.aside(origin, **facts), self.doubts)

    def aside(self, origin: tuple[Support, ...] | None = None, /, **facts: dict[str, Value]) -> View:
        """The same, where the rules alone say what the answer rests on, since much is read that can't matter."""
        rows = {kind: self.situation.row(kind, fields) for kind, fields in facts.items()}
        why = self.because if origin is None else origin
        view = self.situation.view.suppose(**{kind: Relation([row], {row: why or None}) for kind, row in rows.items()})
        self.doubts.saw(view, 0)
        return view

    def recall(self, record: str, thing: Value = None) -> None:
        """Say that the answer is one record of one player or object, so that a taint elsewhere leaves it clear."""
        self.recalled = record, thing
        self.aside(recalling={"record": record, "thing": thing})

    def doubt(self, source: Value, part: Term) -> None:
        """For what only the game's own steps can notice. Rules conclude every other doubt."""
        self.doubts.add(self.situation.base, source, part)

    def forbid(self, view: Inquiry) -> None:
        if reasons := view.find("forbidden"):
            raise Illegal(fact.support for fact in reasons)

    def note(self, facts: Iterable[Fact]) -> None:
        """Put facts in the proof of the reply."""
        self.record += tuple(fact.support for fact in facts)

    def tell(self, what: dict[str, Value], why: tuple[Support, ...] = (), view: View | None = None) -> None:
        """Put in the journal something that is no event to the rules, such as a resolution."""
        if self.lasts:
            view = view or self.situation.view
            self.journal += (Entry({Term(what): why}, view, view),)

    def tick(self) -> int:
        """A number later than every one before: the next timestamp, and the id of whatever it stamps."""
        self.clock += 1
        return self.clock

    def fork(self, *, doubts: Doubts | None = None, hooks: Hooks | None = None) -> Table:
        """A copy to try something on. An answer rests on what was tried, unless the fork has `doubts` of its own."""
        fork = copy.copy(self)
        fork.doubts, fork.hooks = doubts or self.doubts, hooks or self.hooks
        return fork

    def adopt(self, fork: Table) -> None:
        """Go on from where a fork has got to."""
        self.doubts.include(fork.doubts)
        vars(self).update(vars(fork), doubts=self.doubts, hooks=self.hooks)

    @contextmanager
    def trial(self) -> Iterator[Table]:
        """A fork that the answer does not rest on: it asks nothing, keeps its own doubts and may fail."""
        fork = self.fork(doubts=Doubts(self.knowledge))
        fork.choices = replace(self.choices, ask=None)
        with suppress(Illegal, GameError, LimitError):
            yield fork

    def during(self, activity: str | Callable[[], str]) -> AbstractContextManager[None]:
        """Name what is going on, as in "resolving Opt", for the line of progress and for a budget that runs out."""
        return self.knowledge.reasoner.budget.during(activity)

    def spend(self, units: int) -> None:
        """Pay for work that no rule does. A unit takes about a microsecond."""
        self.knowledge.reasoner.budget.spend(units)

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
