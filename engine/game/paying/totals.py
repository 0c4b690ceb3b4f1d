"""Pays the total cost of a spell or ability: its mana, and then the rest (CR 601.2f-h)."""

from __future__ import annotations

from itertools import product

from ...inference import Fact, Inquiry, Term, Value
from ...notation import mana
from ..effects.costs import pay_all, total
from ..state import choosing
from ..state.table import Illegal, Table, needed
from . import payment


def _branches(table: Table, view: Inquiry, player: str) -> list[Inquiry]:
    """A view for each way to settle the costs that say "or", where that changes the mana to pay."""
    # A queued answer that names a card is meant for a way that takes one, so those are tried first.
    has_answers = any(answer.named for answer in table.choices.queued.get(player, ()))
    open_costs: dict[Value, list[tuple[Value, Value]]] = {}
    for fact in sorted(view.find("cost_branch"), key=lambda f: (has_answers and f.is_mana == "yes", f.number)):
        open_costs.setdefault(fact.place, []).append((fact.place, fact.number))
    if not open_costs:
        return [view]
    choosing.assume(table, "of the costs to choose from, the first that could be paid was")
    return [view.suppose(branch_taken=list(picked)) for picked in product(*open_costs.values())]


def pay_total(table: Table, view: Inquiry, context: Term, paid: bool = False) -> Term:
    """Pay what a view is `pricing`: mana abilities first, then every cost. `paid` takes the mana as paid."""
    purpose = needed(view, "pricing").event
    ways = []
    for chosen in _branches(table, view, context["you"]):
        stated = total(table, chosen)
        for announced in mana.announcements(needed(chosen, "base_cost").mana)[: 1 if paid else None]:
            priced = chosen.suppose(announces=[announced])
            others = sorted(priced.find("other_cost"), key=lambda fact: (fact.late == "yes", fact.place))
            ways.append((stated, priced, others))

    def pay(fork: Table, priced: Inquiry, others: list[Fact]) -> Term:
        owed = total(fork, priced)

        def rest(after: Table) -> Term:
            paying = context.but({"paid_for": purpose})
            for fact in others:
                with after.caused_by([fact.support]):
                    paying = pay_all(after, fact.instruction, paying, "cost")
            return paying.but({"paid_for": None})

        if paid:
            bought = purpose.value if purpose.head == "cast" else purpose["other"]
            if bought and mana.value(owed.mana):
                fork.situation = fork.situation.changed("taken_as_paid", {(bought, owed.mana): owed.support})
            return choosing.somehow(fork, rest)
        owed = priced.first("owed_as") or owed
        left = owed.mana
        for share in priced.find("assisted"):
            with fork.caused_by([share.support]):
                payment.pay(fork, share.player, share.mana, purpose, lambda _: None)
            left = mana.less(left, share.mana)
        with fork.caused_by([owed.support]):
            return payment.pay(fork, context["you"], left, purpose, rest)

    refusals = []
    for stated, priced, others in ways:
        fork = table.fork()
        fork.note([stated])
        try:
            context = pay(fork, priced, others)
        except Illegal as refusal:
            refusals.append(refusal)
        else:
            table.adopt(fork)
            return context
    table.note([ways[0][0]])
    reasons = dict.fromkeys(reason for refusal in refusals for reason in refusal.reasons)
    raise Illegal(reasons, refusals[0].detail)
