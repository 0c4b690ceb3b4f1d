"""Costs as instructions: what one comes to, whether it can be paid, and paying it (CR 118)."""

from __future__ import annotations

from dataclasses import replace

from ...inference import Fact, Inquiry, Term, Value, listed
from ..commands import GameError
from ..state import choosing
from ..state.table import Illegal, Table
from . import instructions

_MAY = "you may "


def total(table: Table, view: Inquiry) -> Fact:
    """The total mana cost in a view that is `pricing` something."""
    found = view.first("total_cost")
    if found is None:
        raise GameError("unsupported", "The rules in force do not give a total cost.")
    return found


def proposing(table: Table, player: str, source: Fact, context: Term) -> Inquiry:
    fields = {"object": source.object, "id": source.id, "ability": source.ability, "player": player, "context": context}
    return table.given((source.support,), activating=fields)


def pay_all(table: Table, cost: Value, context: Term, kind: str) -> Term:
    """Do instructions in full or not at all. `kind` is `cost`, or `effect` for a payment during a resolution."""
    outer = context["paying"]
    return instructions.perform_all(table, cost, context.but({"paying": kind})).but({"paying": outer})


def can_pay(table: Table, cost: Value, context: Term) -> bool:
    fork = table.fork()
    fork.choices = replace(fork.choices, queued={}, ask=None, branches=None)
    try:
        choosing.somehow(fork, lambda trial: pay_all(trial, cost, context, "effect"))
    except Illegal:
        return False
    return True


def decline(table: Table, player: str) -> bool:
    """A choice with "no" as its one option, which still uses up a queued "no"."""
    choosing.choose(table, player, "", ["no"])
    return False


def offer(table: Table, cost: Value, context: Term) -> Term | None:
    """Let the actor pay, if they can. Returns the context after paying."""
    if will_pay(table, cost, context):
        return choosing.somehow(table, lambda fork: pay_all(fork, cost, context, "effect"))
    return None


def _whether(table: Table, steps: Value, context: Term) -> str:
    said = choosing.english(table, Term({"may": steps}), "instruction", context)
    # What a card would not say after "you may" is quoted whole.
    what = said.removeprefix(_MAY) if said.startswith(_MAY) else f'take the option "{said}"'
    return f"whether to {what}{choosing.for_source(table, context)}"


def will_pay(table: Table, cost: Value, context: Term) -> bool:
    player = context["actor"]
    prompt = _whether(table, listed(cost), context)
    pays = choosing.agrees(table, player, prompt) if can_pay(table, cost, context) else decline(table, player)
    if not pays:
        table.tell({"does_not_pay": player, "source": context["self"]})
    return pays


def takes_up(table: Table, may: Term, context: Term) -> bool:
    steps, player = listed(may.value), context["actor"]
    needed = table.given(on_offer={"instruction": may}).find("must_be_possible")
    if not all(can_pay(table, fact.instructions, context) for fact in needed):
        table.note(needed)
        table.tell({"unable": player, "source": context["self"]})
        return decline(table, player)
    agrees = choosing.agrees(table, player, _whether(table, steps, context))
    if not agrees:
        table.tell({"declines": player, "source": context["self"]})
    return agrees
