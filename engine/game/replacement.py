"""Applies replacement and prevention effects to events that are about to happen (CR 614-616)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..inference import Fact, Relation, Support, View
from ..inference.terms import Term, Value
from . import choices, costs, events, instructions, objects
from .commands import GameError
from .table import Illegal, Table

if TYPE_CHECKING:
    from .events import Batch

MOST_STATES = 5_000


def _key(fact: Fact) -> Value:
    return fact.source, fact.id


def _options(view: View, event: Term, applied: frozenset[Value]) -> list[Fact]:
    """The effects that may be applied next, leaving out all but one of those that are alike."""
    found = [fact for fact in view.find("replaces", event=event) if _key(fact) not in applied]
    first = min((fact.rank for fact in found), default=0)
    distinct: dict[Value, Fact] = {}
    for fact in found:
        if fact.rank == first:
            acts = fact.first or fact.instead or fact.unless or fact.optional
            distinct.setdefault(_key(fact) if acts else (fact.ability, fact.becomes), fact)
    return list(distinct.values())


def _reasons(view: View, event: Term, fact: Fact, options: int) -> tuple[Support, ...]:
    ordering = view.find("orders_replacements", event=event, rank=fact.rank) if options > 1 else []
    return (fact.support, *(found.support for found in ordering))


def outcomes(view: View, event: Term, why: tuple[Support, ...]) -> dict[Term | None, tuple[Support, ...]]:
    """What an event could become, under every order of its replacements. Equal states are searched once."""
    found: dict[Term | None, tuple[Support, ...]] = {}
    frontier: list[tuple[Term | None, frozenset[Value], tuple[Support, ...]]] = [(event, frozenset(), why)]
    seen: set[tuple[Term | None, frozenset[Value]]] = set()
    for now, applied, reasons in frontier:
        supposed = events.supposing(view, {now: reasons}, "proposed") if now else view
        options = _options(supposed, now, applied) if now else []
        if not options:
            found.setdefault(now, reasons)
        for fact in options:
            assert now is not None
            for becomes in (fact.becomes, now) if fact.optional else (fact.becomes,):
                state = becomes, applied | {_key(fact)}
                if state not in seen:
                    seen.add(state)
                    frontier.append((*state, _reasons(supposed, now, fact, len(options))))
        if len(seen) > MOST_STATES:
            raise GameError("limit", f"The replacement effects can be ordered in more than {MOST_STATES:,} ways.")
    return found


class Replacing:
    """The replacements of one batch and of the events that it entails."""

    def __init__(self, table: Table):
        self.table = table
        self.afterwards: list[tuple[Fact, frozenset[Value]]] = []
        """What to do once the batch has happened, with the effects that no longer apply to it."""
        self._entering: dict[str, dict[str, list[Fact]]] = {}
        self._seen: tuple[View, View] | None = None

    def view(self) -> View:
        """The present, in which permanents about to enter have the characteristics that they would have there."""
        now = self.table.view
        if not self._entering:
            return now
        if self._seen is None or self._seen[0] is not now:
            with self.table.aside():
                pinned = {
                    kind: now.relation(kind).changed(
                        {fact.row: fact.support for known in self._entering.values() for fact in known[kind]}
                    )
                    for kind in next(iter(self._entering.values()))
                }
            self._seen = now, now.suppose(entering=Relation([(thing,) for thing in self._entering]), **pinned)
        return self._seen[1]

    def _foresee(self, batch: Batch) -> None:
        """Try each card on the battlefield. Different cards are tried apart, as they don't yet affect each other."""
        alike: dict[Value, Batch] = {}
        for event, why in batch.items():
            if event.head == "moves" and event["to"] == "battlefield":
                alike.setdefault(self.table.base.find("card", object=event.value)[0].faces, {})[event] = why
        for group in alike.values():
            trial = self.table.fork()
            events.change(trial, events.supposing(trial.view, group, "before"))
            kinds = [*objects.characteristics(trial.situation), "owner", "token", "x_value", "cast_with", "cast_from"]
            with self.table.aside():
                for event in group:
                    new = event["becomes"]
                    self._entering[new] = {kind: trial.view.find(kind, object=new) for kind in (*kinds, "called")}
            self._seen = None

    def settle(self, batch: Batch, as_cost: bool = False) -> Batch:
        """The events that are left once every replacement has been applied."""
        if not batch:
            return {}
        self._foresee(batch)
        view = events.supposing(self.view(), batch, "proposed")
        settled: Batch = {}
        affected = {fact.event for kind in ("impossible", "replaces") for fact in view.find(kind)}
        self.table.weigh_doubts(view, [fact.form.head for fact in view.find("occurs")])
        for event, why in batch.items():
            settled.update(self._replace(event, why, as_cost) if event in affected else {event: why})
        return settled

    def _replace(self, event: Term, why: tuple[Support, ...], as_cost: bool) -> Batch:
        table, applied = self.table, self.table.applied
        while True:
            view = events.supposing(self.view(), {event: why}, "proposed")
            if impossible := view.find("impossible"):
                if as_cost and applied == table.applied:
                    raise Illegal(fact.support for fact in impossible)
                table.note(impossible)
                return {}
            options = _options(view, event, applied)
            if not options:
                table.weigh_doubts(view, [fact.form.head for fact in view.find("occurs")])
                return {event: why}
            fact = self._pick(view, event, options)
            applied |= {_key(fact)}
            if self._declined(fact):
                continue
            why = _reasons(view, event, fact, len(options))
            table.record += why
            with table.caused_by(why, applied):
                instructions.perform_all(table, fact.first, fact.context)
                if table.base.has("effect", id=fact.id, once="yes"):
                    events.cause(table, {"ends": fact.id, "player": fact.context["you"]})
            if fact.instead:
                self.afterwards.append((fact, applied))
            if fact.becomes is None:
                return {}
            event = fact.becomes
            if fact.first or fact.rank < 3:
                self._foresee({event: why})

    def _pick(self, view: View, event: Term, options: list[Fact]) -> Fact:
        ordering = view.first("orders_replacements", event=event, rank=options[0].rank)
        if ordering is None:
            return options[0]
        prompt = "which replacement effect applies first"
        return options[choices.first_of(self.table, ordering.player, prompt, [fact.source for fact in options])]

    def _declined(self, fact: Fact) -> bool:
        if fact.unless:
            return costs.offer(self.table, fact.unless, fact.context) is not None
        prompt = f"whether to apply {choices.label(self.table, fact.source)}" if fact.optional else ""
        return bool(fact.optional) and not choices.agrees(self.table, fact.context["you"], prompt)
