"""What is done for each of several things, or by several players, happens at once where it can (CR 101.4, 608.2f)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import product

from ...inference import Fact, Term, Value, head, listed
from ...notation.context import decided
from ...notation.functions import within, words
from ..state import choosing
from ..state.table import Table
from . import costs, instructions
from .selecting import make_choices

Rounds = Sequence[dict[str, Value]]


def for_rounds(table: Table, steps: Sequence[Value], context: Term, rounds: Rounds) -> Term | None:
    """Do each step once for all the rounds. None if the steps need to be taken a round at a time."""
    view = table.given(asked_for_each={"instructions": tuple(steps)})
    if not view.has("all_at_once"):
        return None
    for term in steps:
        way = view.find("simultaneous", word=term.head)[0]
        if term.head == "add":
            # Each round's mana has a choice of its own.
            for more in rounds:
                instructions.perform(table, term, context.but(more))
        elif way.amount and (sums := _summed(table, term, context, rounds, way)):
            context = instructions.perform_at_once(table, sums, context, [{}])
        else:
            context = instructions.perform_at_once(table, [term], context, rounds)
    return context


def _summed(table: Table, term: Term, context: Term, rounds: Rounds, way: Fact) -> list[Term]:
    key, others = way.amount, listed(way.apart)
    if term.head == "create" and within(term.but({"count": None, "by": None}), "that"):
        return []
    apart = [name for name in (*others, "by") if term[name] is not None]
    totals: Counter[tuple[Value, ...]] = Counter()
    for own in map(context.but, rounds):
        made, own = make_choices(table, term, own)
        for things in product(*(table.view.each(made[name], own) for name in apart)):
            acting = own.but({"actor": things[-1]}) if "by" in apart else own
            totals[things] += max(table.amount(1 if made[key] is None else made[key], acting), 0)
    return [term.but({key: total, **dict(zip(apart, things, strict=True))}) for things, total in totals.items()]


def multiplied(table: Table, steps: Sequence[Value], times: int) -> Term | None:
    """One instruction that does several times as much as the only step, if that has an amount."""
    if len(steps) != 1 or not isinstance(step := steps[0], Term) or times < 1:
        return None
    way = table.given(asked_for_each={"instructions": (step,)}).first("simultaneous", word=step.head)
    if way is None or way.amount is None or within(step, "choose"):
        return None
    return step.but({way.amount: Term({"times": (times, 1 if step[way.amount] is None else step[way.amount])})})


def in_step(table: Table, term: Term, context: Term, players: Sequence[str]) -> Term | None:
    """Take each step of a `do` for all of its players, where the rules say so."""
    if term["by"] is None or not table.given(asked_of_several={"instruction": term, "context": context}).has("in_step"):
        return None
    steps = (instructions.as_term(step).but({"by": tuple(players)}) for step in listed(term.value))
    return instructions.perform_all(table, tuple(steps), context)


def decide(table: Table, term: Term, context: Term, players: Sequence[str]) -> Term | None:
    """Each player decides in turn. Then they act together, and then what hangs on it happens together."""
    if term["anyone"]:
        return _offer_round(table, term, context, players)
    asked = {"instruction": term, "context": context}
    if len(players) < 2 or not table.given(asked_of_several=asked).has("decided_in_turn"):
        return None
    steps = listed(term.value)
    willing = []
    # Mana is paid from a player's own sources, with choices of its own.
    in_turn = term.head == "pay" and "mana" in words(steps)
    for player in players:
        own = context.but({"actor": player, "asker": context["actor"]})
        if term.head == "may":
            agreed = costs.takes_up(table, term, own)
        else:
            agreed = costs.offer(table, steps, own) is not None if in_turn else costs.will_pay(table, steps, own)
        willing += [player] if agreed else []
    if willing and not in_turn:
        deed = Term({"do": steps, "by": tuple(willing)})
        if len(willing) > 1:
            table.aside(acting_together=asked)
        if term.head == "pay":
            context = choosing.somehow(table, lambda fork: costs.pay_all(fork, deed, context, "effect"))
        else:
            context = instructions.perform(table, deed, context)
    context = decided(context, term["as"], bool(willing))
    context = _follow(table, listed(term["then"]), context, willing)
    return _follow(table, listed(term["else"]), context, [player for player in players if player not in willing])


def _offer_round(table: Table, term: Term, context: Term, players: Sequence[str]) -> Term:
    """ "Any player may": each acts as they decide, and what hangs on it happens once."""
    outer = {"actor": context["actor"], "asker": context["asker"]}
    takers: list[str] = []
    for player in players:
        own = context.but({"actor": player, "asker": outer["actor"]})
        if term.head == "pay":
            done = costs.offer(table, term.value, own)
        else:
            done = instructions.perform_all(table, term.value, own) if costs.takes_up(table, term, own) else None
        if done is not None:
            context, takers = done.but(outer), [*takers, player]
            if term["anyone"] == "first":
                break
    context = decided(context, term["as"], bool(takers)).but({"decider": tuple(takers)})
    return instructions.perform_all(table, term["then" if takers else "else"], context)


def _follow(table: Table, steps: Sequence[Value], context: Term, deciders: Sequence[str]) -> Term:
    decider = Term({"that": "decider"})
    rounds: Rounds = [{"decider": player} for player in deciders]
    for step in steps if deciders else ():
        if isinstance(step, Term) and step["by"] in ("actor", decider):
            step = step.but({"by": decider})
            if head(step) not in table.procedures.words:
                context = instructions.perform_at_once(table, [step], context, rounds)
                continue
        if (done := for_rounds(table, [step], context, rounds)) is not None:
            context = done
            continue
        for more in rounds:
            context = instructions.perform(table, step, context.but(more))
    return context
