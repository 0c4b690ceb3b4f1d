"""Picks several things that must meet a condition together, such as a total mana value.

The filter `jointly` tests a thing in the `company` of those picked so far. Every such condition also holds of any
part of a group that meets it, so the things can be picked one at a time.
"""

from __future__ import annotations

from collections.abc import Sequence

from ...inference import Term, Value
from ...notation.functions import within
from ..state import choosing
from ..state.table import Table


def may_join(table: Table, term: Term, context: Term, picked: Sequence[Value], thing: Value) -> bool:
    """Whether a `target` or `choose` term allows the thing beside those picked."""
    tests = within(term.value, "jointly")
    return not tests or table.view.matches(thing, tests, context.but({"company": tuple(picked)})) is not None


def choose(
    table: Table,
    player: str,
    prompt: str,
    options: Sequence[Value],
    least: int,
    most: int | None,
    usual: int | None = None,
    *,
    term: Term,
    context: Term,
    beside: Sequence[Value] = (),
) -> list[Value]:
    """Like `choosing.choose`, for the things of a term. Those `beside` were picked for it already."""
    if not within(term.value, "jointly"):
        return choosing.choose(table, player, prompt, options, least, most, usual)
    picked = list(beside)
    least, most = least + len(picked), None if most is None else most + len(picked)
    answered = False
    while most is None or len(picked) < most:
        left = [thing for thing in options if thing not in picked and may_join(table, term, context, picked, thing)]
        left = [thing for thing in left if _reaches(table, term, context, [*picked, thing], left, least)] or left
        queued = table.choices.queued.get(player, ())
        is_named = any(choosing.fits(table, answer, thing) for answer in queued for thing in left)
        is_open = len(picked) >= least
        # As elsewhere, a script that names some takes no more, and one that names none takes one of any number.
        has_enough = answered or (most is None and len(picked) > 0 and table.choices.ask is None)
        if not left or (is_open and has_enough and not is_named):
            break
        one = choosing.choose(table, player, prompt, left, 0 if is_open else 1, 1, usual if is_open else None)
        if not one:
            break
        picked += one
        answered = answered or is_named
    return picked[len(beside) :]


def _reaches(table: Table, term: Term, context: Term, picked: list[Value], options: list[Value], least: int) -> bool:
    """Whether enough others could join these."""
    for thing in options:
        if len(picked) >= least:
            break
        if thing not in picked and may_join(table, term, context, picked, thing):
            picked = [*picked, thing]
    return len(picked) >= least
