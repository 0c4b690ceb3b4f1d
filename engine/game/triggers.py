"""Collects the abilities that trigger, and puts them on the stack (CR 603)."""

from __future__ import annotations

from collections.abc import Collection

from ..inference import Fact, View
from ..inference.terms import Term
from . import choices, events, instructions, objects, targets
from .table import Illegal, Table, is_player


def look(table: Table, view: View) -> list[Fact]:
    """What triggers in a view of some events."""
    found = view.find("triggered")
    table.flag(view.find("may_have_triggered"))
    # An ability that changes how often others trigger can't matter when none does.
    table.weigh_doubts(view, ["triggered"] if view.has("noticed") else [])
    table.watched += (view,)
    return found


def wait(table: Table, triggered: list[Fact], happened: Collection[Term] = ()) -> None:
    """Have triggers wait for the stack. A mana ability resolves at once."""
    triggered = [found for fact in triggered for found in _confirmed(table, fact)]
    if happened:
        # A state may hold for just a moment in the middle of a resolution.
        triggered += table.view.find("state_triggered")
    table.triggered += tuple(triggered)
    for fact in triggered:
        context = instructions.following(fact.context, happened)
        if fact.mana_ability == "yes":
            with table.caused_by([fact.support]):
                instructions.perform_all(table, fact.ability["do"], context)
        else:
            row = (table.tick(), fact.source, fact.id, fact.ability, context)
            table.situation = table.situation.changed("waiting", {row: fact.support})
    # Most triggers leave no trace, so only those that the rules must remember are made events.
    spent = [fact for fact in triggered if fact.ability["times_a_turn"] or table.base.has("effect", id=fact.id)]
    events.happen(
        table,
        {Term({"triggers": f.source, "id": f.id, "player": f.context["you"]}): (f.support,) for f in spent},
    )


def _confirmed(table: Table, fact: Fact) -> list[Fact]:
    """The "if" of an ability that looked back in time can be checked only once the event has happened."""
    if fact.ability["if"] is None or not fact.support.view.has("moment", moment="before"):
        return [fact]
    fields = {"source": fact.source, "id": fact.id, "ability": fact.ability, "context": fact.context}
    view = table.given((fact.support,), looked_back=fields)
    table.watched += (view,)
    return view.find("condition_met")


def put_on_stack(table: Table) -> bool:
    """Put every waiting trigger on the stack, in the order that the rules give the players. Were there any?"""
    waiting = table.base.find("waiting")
    if not waiting:
        return False
    turns = sorted(table.view.find("stacks_triggers"), key=lambda fact: fact.place)
    table.situation = table.situation.dropping("waiting")
    for turn in turns:
        mine = [fact for fact in waiting if fact.context["you"] == turn.player]
        while mine:
            distinct = list({(f.ability, choices.label(table, f.source)): f for f in reversed(mine)}.values())
            distinct.sort(key=lambda fact: fact.serial)
            prompt = "which trigger goes on the stack first"
            fact = distinct[choices.first_of(table, turn.player, prompt, [f.source for f in distinct])]
            mine.remove(fact)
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
        announced = targets.announce(fork, thing, fact.ability["do"], _with_source(table, fact), triggered=True)
    except Illegal as refusal:
        table.record += refusal.reasons
        table.note(table.given(without_targets={"source": fact.source}).find("removed_from_stack"))
        return
    table.adopt(fork)
    targets.record(table, thing, "trigger", fact.source, fact.id, fact.ability, announced)
    targets.declare(table, thing)
    if table.view.has("watches", word="set_off"):
        view = table.given(stacking={"object": thing, "id": fact.id, "context": fact.context})
        events.happen(table, events.batch_of(view.find("proposes")))
