"""The steps of votes, coin flips, piles and auctions that ask a player something or keep the answer."""

from __future__ import annotations

from itertools import cycle, islice

from ...inference import Term, Value, listed
from ...notation.context import keeping, outcome
from .. import events
from ..state import choosing
from ..state.table import Table
from . import instructions, targets
from .selecting import make_choices


def record(table: Table, term: Term, context: Term) -> Term:
    """Keep an answer as the instruction's outcome. The time keeps equal answers apart."""
    answer = {"answer": tuple(table.view.each(term.value, context)), "by": context["actor"], "for": context["each"]}
    return keeping(context, term["as"], [Term({**answer, "number": term["number"], "time": table.clock})])


def select_among(table: Table, term: Term, context: Term) -> Term:
    """Some of the objects, players or words that a term names."""
    found = list(dict.fromkeys(table.view.each(term["among"], context)))
    least, most = targets.counts(table, term, context)
    prompt = f"{term['of']}{choosing.for_source(table, context)}"
    options = choosing.in_order(table, found) or found
    picked = choosing.choose(table, term["chooser"] or context["actor"], prompt, options, least, most)
    return keeping(context, term["as"], picked)


def goes_on(table: Table, may: Term, context: Term) -> bool:
    """Whether the player takes an option that the rules have put into words."""
    prompt = f"whether to {may['asking']}{choosing.for_source(table, context)}"
    return choosing.agrees(table, context["actor"], prompt, usually=may["usually"] != "no")


def dilemma(table: Table, term: Term, context: Term) -> Term:
    """The player picks an option by its number, and it is followed as the rest of the effect is."""
    ways = {
        choosing.Worded(f"option {at}: {choosing.english(table, way, 'instruction', context)}", f"option {at}"): way
        for at, way in enumerate(listed(term.value), 1)
    }
    prompt = f"villainous choice{choosing.for_source(table, context)}"
    [picked] = choosing.choose(table, context["actor"], prompt, list(ways))
    return instructions.perform(table, ways[picked], context.but({"actor": context["you"]}))


def auction(table: Table, term: Term, context: Term) -> Term:
    """Each player in turn may top the high bid, until it stands. A player with no answer passes."""
    seats = table.view.each(Term({"starting_with": "you", "among": term.value}), context)
    about = choosing.for_source(table, context)
    leader, high = context["you"], term["opening"]
    if high == "any":
        high = _bid(table, leader, -1, f"opening bid{about}", may_pass=False)
    events.cause(table, {"bids": leader, "player": leader, "amount": high})
    for player in islice(cycle(seats), 1, None):
        if player == leader:
            break
        if (bid := _bid(table, player, high, f"bid{about}", may_pass=True)) > high:
            leader, high = player, bid
            events.cause(table, {"bids": leader, "player": leader, "amount": high})
    return context.but(outcome(term["as"], [leader], high, True))


def _bid(table: Table, player: str, high: int, prompt: str, may_pass: bool) -> int:
    stated = choosing.take_answer(table, player, lambda answer: answer.text.isdecimal() and int(answer.text) > high)
    [bid] = [stated.text] if stated else choosing.choose(table, player, prompt, ["pass"] * may_pass + [high + 1])
    return high if bid == "pass" else int(bid)


def pick_in_turn(table: Table, term: Term, context: Term) -> Term:
    picked: list[Value] = []
    for player in table.view.each(term["among"], context):
        fresh = (*listed(term.value.value), Term({"not": Term({"is": tuple(picked)})}))
        picked += make_choices(table, term.value.but({"choose": fresh}), context.but({"actor": player}))[0]
    return keeping(context, term["as"], picked)
