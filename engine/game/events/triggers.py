"""Collects the abilities that trigger, which then wait for the stack (CR 603)."""

from __future__ import annotations

from collections.abc import Collection

from ...inference import Fact, Inquiry, Term
from ...notation.context import following
from ..state.table import Table


def look(table: Table, view: Inquiry) -> list[Fact]:
    """What triggers in a view of some events."""
    found = view.find("triggered")
    table.watched += (view.view,)
    return found


def wait(table: Table, triggered: list[Fact], happened: Collection[Term] = ()) -> None:
    """Have triggers wait for the stack. A mana ability resolves at once."""
    triggered = [found for fact in triggered for found in _confirmed(table, fact)]
    if happened:
        # A state may hold for just a moment in the middle of a resolution.
        triggered += table.view.find("state_triggered")
    table.triggered += tuple(triggered)
    for fact in triggered:
        context = following(fact.context, happened)
        if fact.mana_ability == "yes":
            with table.caused_by([fact.support]):
                table.procedures.perform(table, fact.ability["do"], context)
        else:
            row = (table.tick(), fact.source, fact.id, fact.ability, context)
            table.situation = table.situation.changed("waiting", {row: fact.support})
    # Most triggers leave no trace, so only those that the rules must remember are made events.
    spent = [fact for fact in triggered if fact.ability["times_a_turn"] or table.base.has("effect", id=fact.id)]
    table.procedures.happen(
        table,
        {Term({"triggers": f.source, "id": f.id, "player": f.context["you"]}): (f.support,) for f in spent},
    )


def _confirmed(table: Table, fact: Fact) -> list[Fact]:
    """The "if" of an ability that looked back in time can be checked only once the event has happened."""
    if fact.ability["if"] is None or not fact.support.view.has("moment", moment="before"):
        return [fact]
    fields = {"source": fact.source, "id": fact.id, "ability": fact.ability, "context": fact.context}
    view = table.given((fact.support,), looked_back=fields)
    table.watched += (view.view,)
    return view.find("condition_met")
