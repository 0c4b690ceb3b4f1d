"""Rolling dice (CR 706). What is left to chance is asked for, so that a script may queue it."""

from __future__ import annotations

from ...inference import Term
from .. import events
from ..commands import GameError
from ..state import choosing
from ..state.table import Table
from . import costs, instructions

MOST_DICE = 500


def roll(table: Table, term: Term, context: Term) -> Term:
    plan = table.given(doing={"instruction": term, "context": context}).first("dice_to_roll")
    if plan is None:
        return context
    if plan.number > MOST_DICE:
        raise GameError("limit", f"At most {MOST_DICE:,} dice are rolled at once.")
    prompt = f"die roll, at random{choosing.for_source(table, context)}"
    sides = [str(number) for number in range(1, plan.sides + 1)]
    naturals = [int(choosing.choose(table, context["actor"], prompt, sides)[0]) for _ in range(plan.number)]
    for _ in range(plan.ignored):
        table.tell({"ignores_roll": context["actor"], "amount": min(naturals)})
        naturals.remove(min(naturals))
    with table.caused_by([plan.support]):
        rolls = [
            Term({"tell_roll": _shifted(table, term, context, natural + plan.bonus), "natural": natural, "die": at})
            for at, natural in enumerate(naturals, table.tick() * MOST_DICE)
        ]
        told = [each.but({"sides": plan.sides, "as": term["as"]}) for each in rolls]
        return instructions.perform_at_once(table, told, context, [{}])


def _shifted(table: Table, term: Term, context: Term, result: int) -> int:
    """The result, once the player has taken up or declined each offer to change it."""
    for offer in table.given(doing={"instruction": term, "context": context}).find("may_shift_roll"):
        with table.caused_by([offer.support]):
            if costs.offer(table, offer.ability.value, offer.context) is None:
                continue
            table.note([offer])
            [way] = choosing.choose(table, context["actor"], f"change to the result {result}", ["increase", "decrease"])
            result += 1 if way == "increase" else -1
            if offer.ability["once_a_turn"]:
                events.cause(table, {"did_once": offer.source, "id": offer.id, "player": context["actor"]})
    return result
