"""Works out a total cost through the rules, and pays it (CR 601.2f-h, 118)."""

from __future__ import annotations

from dataclasses import replace

from ..inference import Fact, View
from ..inference.terms import Term, Value, listed
from . import choices, instructions, mana, payment
from .commands import GameError
from .table import Illegal, Table


def total(table: Table, view: View) -> Fact:
    """The total mana cost in a view that is `pricing` something."""
    found = view.first("total_cost")
    table.flag(view.find("unread_cost"))
    table.weigh_doubts(view, ["pricing"])
    if found is None:
        raise GameError("unsupported", "The rules in force do not give a total cost.")
    return found


def pay_total(table: Table, view: View, context: Term, paid: bool = False) -> Term:
    """Pay what a view is `pricing`: mana abilities first, then every cost. `paid` takes the mana as paid."""
    table.note([total(table, view)])
    purpose = view.find("pricing")[0].event
    ways = []
    for announced in mana.announcements(view.find("base_cost")[0].mana):
        priced = view.suppose(announces=[announced])
        others = sorted(priced.find("other_cost"), key=lambda fact: (fact.late == "yes", fact.place))
        ways.append((total(table, priced), others))

    def pay(fork: Table, owed: Fact, others: list[Fact]) -> Term:
        def rest(after: Table) -> Term:
            paying = context
            for fact in others:
                with after.caused_by([fact.support]):
                    paying = pay_all(after, fact.instruction, paying, "cost")
            return paying

        if paid:
            return choices.somehow(fork, rest)
        with fork.caused_by([owed.support]):
            return payment.pay(fork, context["you"], owed.mana, purpose, rest)

    refusals = []
    for owed, others in ways[:1] if paid else ways:
        fork = table.fork()
        try:
            context = pay(fork, owed, others)
        except Illegal as refusal:
            refusals.append(refusal)
        else:
            table.adopt(fork)
            return context
    reasons = dict.fromkeys(reason for refusal in refusals for reason in refusal.reasons)
    raise Illegal(reasons, refusals[0].detail)


def pay_all(table: Table, cost: Value, context: Term, kind: str) -> Term:
    """Do instructions in full or not at all. `kind` is `cost`, or `effect` for a payment during a resolution."""
    outer = context["paying"]
    return instructions.perform_all(table, cost, context.but({"paying": kind})).but({"paying": outer})


def can_pay(table: Table, cost: Value, context: Term) -> bool:
    fork = table.fork()
    fork.choices = replace(fork.choices, queued={}, ask=None, branches=None)
    try:
        choices.somehow(fork, lambda trial: pay_all(trial, cost, context, "effect"))
    except Illegal:
        return False
    return True


def decline(table: Table, player: str) -> bool:
    """A choice with "no" as its one option, which still uses up a queued "no"."""
    choices.choose(table, player, "", ["no"])
    return False


def offer(table: Table, cost: Value, context: Term) -> Term | None:
    """Let the actor pay, if they can. Returns the context after paying."""
    player = context["actor"]
    prompt = f"whether to pay {table.knowledge.notation.say(listed(cost), 'instruction')}"
    if choices.agrees(table, player, prompt) if can_pay(table, cost, context) else decline(table, player):
        return choices.somehow(table, lambda fork: pay_all(fork, cost, context, "effect"))
    return None
