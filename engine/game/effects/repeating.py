"""Instructions that are followed again until something ends them: "repeat this process"."""

from __future__ import annotations

from ...inference import Term
from ...notation.context import gathered, outcome_keys
from ...notation.functions import names_given
from .. import events
from ..commands import GameError
from ..state import caveats, choosing
from ..state.table import Table, Word
from . import costs, instructions

MOST_ROUNDS = 250
USUAL_ROUNDS = 6
"""After each so many, the game is compared with what it was."""


def _endless(table: Table, context: Term) -> GameError:
    source = choosing.label(table, context["self"])
    return GameError("limit", f"Stopped after {MOST_ROUNDS} rounds: {source} goes on repeating.")


def _process(table: Table, term: Term, context: Term) -> Term:
    """Within a round a name means that round's outcome; afterwards, those of all."""
    blank = dict.fromkeys(key for name in names_given(term.value) for key in outcome_keys(name))
    results = []
    earlier = None
    for done in range(1, MOST_ROUNDS + 1):
        context = instructions.perform_all(table, term.value, context.but({**blank, "again": None}))
        results.append(context)
        if not context["again"] or (done % USUAL_ROUNDS == 0 and earlier and _is_drawn(table, earlier, context)):
            return context.but(gathered(blank, results))
        earlier = earlier if done % USUAL_ROUNDS else table.fork()
    raise _endless(table, context)


def _is_drawn(table: Table, earlier: Table, context: Term) -> bool:
    """A process that has brought the game back to just where it was is a loop (CR 104.4b)."""
    from ..cycles.laps import Lap
    from ..cycles.stock import Stock

    then, now = earlier.choices, table.choices
    if (then.queued, then.asked) != (now.queued, now.asked) or Stock(table.situation).since(Stock(earlier.situation)):
        return False
    source = choosing.label(table, context["self"])
    stop = f"{source} is in a loop, and goes on repeating."
    if then.made != now.made:
        raise GameError("limit", f"{stop} It holds a choice or a chance, which 'choose' can answer in another way.")
    if Lap(earlier, table).libraries_that_vary():
        raise GameError("limit", f"{stop} It takes cards from a library, whose size or order may end it.")
    if said := caveats.sentences(table.doubts.found()):
        raise GameError("limit", f"{stop} Something that is not understood may end it. {said[0]}")
    table.tell({"in_a_loop": f"{source} repeating its process"})
    events.happen(table, events.batch_of(table.given(looping={"abilities": (source,)}).find("proposes")))
    if not table.base.has("game_over"):
        raise GameError("limit", stop)
    table.details += (f"The loop repeats: {source}'s process, which changes nothing.",)
    return True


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
