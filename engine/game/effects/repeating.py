"""Instructions that are followed again until something ends them: "repeat this process"."""

from __future__ import annotations

from ...inference import Term
from ...notation.context import gathered, outcome_keys
from ...notation.functions import names_given
from ..commands import GameError
from ..state import choosing
from ..state.table import Table, Word
from . import costs, instructions

MOST_ROUNDS = 250


def _endless(table: Table, context: Term) -> GameError:
    source = choosing.label(table, context["self"])
    return GameError("limit", f"Stopped after {MOST_ROUNDS} rounds: {source} goes on repeating.")


def _process(table: Table, term: Term, context: Term) -> Term:
    """Within a round a name means that round's outcome; afterwards, those of all."""
    blank = dict.fromkeys(key for name in names_given(term.value) for key in outcome_keys(name))
    results = []
    for _ in range(MOST_ROUNDS):
        context = instructions.perform_all(table, term.value, context.but({**blank, "again": None}))
        results.append(context)
        if not context["again"]:
            return context.but(gathered(blank, results))
    raise _endless(table, context)


def _again(table: Table, term: Term, context: Term) -> Term:
    return context.but({"again": "yes"})


def _at_will(table: Table, term: Term, context: Term) -> Term:
    """A script declines unless it is told otherwise, or it would never stop."""
    price = choosing.english(table, term["cost"], "instruction", context)
    prompt = f"whether to {price} and go on{choosing.for_source(table, context)}"
    for _ in range(MOST_ROUNDS):
        options = ["no", "yes"] if costs.can_pay(table, term["cost"], context) else ["no"]
        if choosing.choose(table, context["actor"], prompt, options) == ["no"]:
            return context
        context = instructions.perform_all(table, term.value, costs.pay_all(table, term["cost"], context, "effect"))
    raise _endless(table, context)


WORDS = {"process": Word(_process), "again": Word(_again), "at_will": Word(_at_will)}
