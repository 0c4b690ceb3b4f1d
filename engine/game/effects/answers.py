"""The steps of votes, coin flips, piles and villainous choices that ask a player something or keep the answer."""

from __future__ import annotations

from ...inference import Term, listed
from ...notation.context import keeping
from ..state import choosing
from ..state.table import Table
from . import instructions, targets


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
    options = ["no", "yes"] if may["usually"] == "no" else ["yes", "no"]
    prompt = f"whether to {may['asking']}{choosing.for_source(table, context)}"
    return choosing.choose(table, context["actor"], prompt, options) == ["yes"]


def dilemma(table: Table, term: Term, context: Term) -> Term:
    """The player picks an option by its number, and it is followed as the rest of the effect is."""
    ways = {
        choosing.Worded(f"option {at}: {choosing.english(table, way, 'instruction', context)}", f"option {at}"): way
        for at, way in enumerate(listed(term.value), 1)
    }
    prompt = f"villainous choice{choosing.for_source(table, context)}"
    [picked] = choosing.choose(table, context["actor"], prompt, list(ways))
    return instructions.perform(table, ways[picked], context.but({"actor": context["you"]}))
