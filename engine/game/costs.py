"""Works out a total cost through the rules, and pays it (CR 601.2f-h, 118)."""

from __future__ import annotations

from dataclasses import replace
from itertools import product

from ..inference import Fact, View
from ..inference.terms import Term, Value, listed
from . import choices, instructions, mana
from .commands import GameError
from .paying import payment
from .table import Illegal, Table


def total(table: Table, view: View) -> Fact:
    """The total mana cost in a view that is `pricing` something."""
    found = view.first("total_cost")
    table.flag(view.find("unread_cost"))
    table.weigh_doubts(view, ["pricing"])
    if found is None:
        raise GameError("unsupported", "The rules in force do not give a total cost.")
    return found


def announce_x(table: Table, player: str) -> int:
    """The value of an X that the command left out."""
    answer = choices.take_answer(table, player, lambda said: said.text.isdecimal() and len(said.text) < 10)
    if answer is None:
        choices.assume(table, "X is 0")
    return int(answer.text) if answer else 0


def _branches(table: Table, view: View, player: str) -> list[View]:
    """A view for each way to settle the costs that say "or", where that changes the mana to pay."""
    # A queued answer that names a card is meant for a way that takes one, so those are tried first.
    has_answers = any(answer.named for answer in table.choices.queued.get(player, ()))
    open_costs: dict[Value, list[tuple[Value, Value]]] = {}
    for fact in sorted(view.find("cost_branch"), key=lambda f: (has_answers and f.is_mana == "yes", f.number)):
        open_costs.setdefault(fact.place, []).append((fact.place, fact.number))
    if not open_costs:
        return [view]
    choices.assume(table, "of the costs to choose from, the first that could be paid was")
    return [view.suppose(branch_taken=list(picked)) for picked in product(*open_costs.values())]


def pay_total(table: Table, view: View, context: Term, paid: bool = False) -> Term:
    """Pay what a view is `pricing`: mana abilities first, then every cost. `paid` takes the mana as paid."""
    purpose = view.find("pricing")[0].event
    ways = []
    for chosen in _branches(table, view, context["you"]):
        stated = total(table, chosen)
        for announced in mana.announcements(chosen.find("base_cost")[0].mana)[: 1 if paid else None]:
            priced = chosen.suppose(announces=[announced])
            others = sorted(priced.find("other_cost"), key=lambda fact: (fact.late == "yes", fact.place))
            ways.append((stated, total(table, priced), others))

    def pay(fork: Table, owed: Fact, others: list[Fact]) -> Term:
        def rest(after: Table) -> Term:
            paying = context.but({"paid_for": purpose})
            for fact in others:
                with after.caused_by([fact.support]):
                    paying = pay_all(after, fact.instruction, paying, "cost")
            return paying.but({"paid_for": None})

        if paid:
            return choices.somehow(fork, rest)
        with fork.caused_by([owed.support]):
            return payment.pay(fork, context["you"], owed.mana, purpose, rest)

    refusals = []
    for stated, owed, others in ways:
        fork = table.fork()
        fork.note([stated])
        try:
            context = pay(fork, owed, others)
        except Illegal as refusal:
            refusals.append(refusal)
        else:
            table.adopt(fork)
            return context
    table.note([ways[0][0]])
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
    if will_pay(table, cost, context):
        return choices.somehow(table, lambda fork: pay_all(fork, cost, context, "effect"))
    return None


def will_pay(table: Table, cost: Value, context: Term) -> bool:
    player = context["actor"]
    prompt = f"whether to pay {table.knowledge.notation.say(listed(cost), 'instruction')}"
    return choices.agrees(table, player, prompt) if can_pay(table, cost, context) else decline(table, player)
