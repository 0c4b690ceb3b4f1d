"""Puts the triggers that are waiting on the stack (CR 603.3)."""

from __future__ import annotations

from collections import deque

from ...inference import Fact, Term, Value
from ...notation.ids import is_player
from .. import events
from ..effects import targets
from ..state import choosing, objects
from ..state.labels import Ability
from ..state.table import Illegal, Table


def put_on_stack(table: Table) -> bool:
    """Put every waiting trigger on the stack, in the order that the rules give the players. Were there any?"""
    waiting = table.base.find("waiting")
    if not waiting:
        return False
    turns = sorted(table.view.find("stacks_triggers"), key=lambda fact: fact.place)
    table.situation = table.situation.dropping("waiting")
    for turn in turns:
        alike: dict[Value, deque[Fact]] = {}
        for fact in waiting:
            if fact.context["you"] == turn.player:
                alike.setdefault((fact.ability, choosing.label(table, fact.source)), deque()).append(fact)
        while queues := sorted(filter(None, alike.values()), key=lambda queue: queue[0].serial):
            prompt = "which trigger goes on the stack first"
            fact = queues[choosing.order(table, turn.player, prompt, [Ability.of(q[0]) for q in queues])].popleft()
            with table.caused_by([fact.support, turn.support]):
                _stack(table, fact)
    return True


def _with_source(table: Table, fact: Fact) -> Term:
    """The context, knowing where the source has gone if the trigger can find it there (CR 400.7f)."""
    context: Term = fact.context
    became = context["became"].fields if context["became"] else {}
    if is_player(fact.source) or table.zone_of(fact.source) or fact.source in became:
        return context
    found = table.view.each(Term({"followed": fact.source}), context)
    return context.but({"became": Term({**became, fact.source: found[0]})}) if found else context


def _stack(table: Table, fact: Fact) -> None:
    fork = table.fork()
    thing = objects.stack_ability(fork, "trigger", fact.source, fact.context["you"])
    try:
        announced = targets.announce(
            fork, thing, fact.ability["do"], _with_source(table, fact), triggered=Ability.of(fact)
        )
    except Illegal as refusal:
        table.record += refusal.reasons
        table.note(table.given(without_targets={"source": fact.source}).find("removed_from_stack"))
        table.tell({"removed_from_stack": fact.source})
        return
    table.adopt(fork)
    targets.record(table, thing, "trigger", fact.source, fact.id, fact.ability, announced)
    table.tell({"stacked": thing, "player": fact.context["you"], **{k: fact[k] for k in ("source", "id", "ability")}})
    targets.declare(table, thing)
    if table.view.has("watches", word="set_off"):
        view = table.given(stacking={"object": thing, "id": fact.id, "context": fact.context})
        events.happen(table, events.batch_of(view.find("proposes")))
