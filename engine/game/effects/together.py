"""What is done for each of several things, or by several players, happens at once where it can (CR 101.4, 608.2f)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import product

from ...inference import Term, Value, head, listed
from ...notation.functions import names_given, within, words
from ..state import choosing
from ..state.table import Table
from . import costs, instructions
from .selecting import make_choices

Rounds = Sequence[dict[str, Value]]
AT_ONCE = ("create", "move", "exile", "destroy", "sacrifice", "tap", "untap")
SUMMED: dict[str, tuple[str, tuple[str, ...]]] = {
    "gain_life": ("gain_life", ()),
    "lose_life": ("lose_life", ()),
    "draw": ("draw", ()),
    "create": ("count", ()),
    "mill": ("mill", ()),
    "damage": ("damage", ("to", "from")),
    "put_counters": ("amount", ("on",)),
}
"""Instructions whose rounds add up: the key of the amount, and the keys of the things that keep rounds apart."""


def for_rounds(table: Table, steps: Sequence[Value], context: Term, rounds: Rounds) -> Term | None:
    """Do each step once for all the rounds. None if the steps need to be taken a round at a time."""
    terms = [step for step in steps if isinstance(step, Term)]
    if len(terms) < len(steps) or "choose" in words(tuple(steps)) or (len(terms) > 1 and names_given(tuple(terms))):
        return None
    if not all(term.head in (*AT_ONCE, *SUMMED, "add") and not term["divided"] for term in terms):
        return None
    for term in terms:
        if term.head == "add":
            for more in rounds:
                instructions.perform(table, term, context.but(more))
        elif term.head in SUMMED and (sums := _summed(table, term, context, rounds)):
            context = instructions.perform_at_once(table, sums, context, [{}])
        else:
            context = instructions.perform_at_once(table, [term], context, rounds)
    return context


def _summed(table: Table, term: Term, context: Term, rounds: Rounds) -> list[Term]:
    key, others = SUMMED[term.head]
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


def _doubt(table: Table, term: Term, context: Term) -> None:
    """Say so, if players who are taken one at a time may move objects that should move together."""
    if set(AT_ONCE).intersection(words(term)):
        table.doubt(context["self"], Term({"unread": "corner", "text": "these players acting at the same time"}))


def in_step(table: Table, term: Term, context: Term, players: Sequence[str]) -> Term | None:
    """Players who do several things do each of them together (CR 608.2e)."""
    steps = [instructions.as_term(step) for step in listed(term.value)]
    if term["by"] is None or (len(steps) != 1 and names_given(term)) or any(step["by"] is not None for step in steps):
        return None
    return instructions.perform_all(table, tuple(step.but({"by": tuple(players)}) for step in steps), context)


def decide(table: Table, term: Term, context: Term, players: Sequence[str]) -> Term | None:
    """Each player decides in turn. Then they act together, and then what hangs on it happens together."""
    if len(players) < 2:
        return None
    if set(term) != {"may", "by"} and names_given(term.but({"as": None})):
        # Each player needs an outcome of their own.
        _doubt(table, term, context)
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
        if len(willing) > 1 and "either" in words(steps):
            _doubt(table, term, context)
        if term.head == "pay":
            context = choosing.somehow(table, lambda fork: costs.pay_all(fork, deed, context, "effect"))
        else:
            context = instructions.perform(table, deed, context)
    if term["as"]:
        context = context.but({f"did {term['as']}": "yes" if willing else None})
    context = _follow(table, listed(term["then"]), context, willing)
    return _follow(table, listed(term["else"]), context, [player for player in players if player not in willing])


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
