"""The instructions that steer other instructions or ask a player something, and so are not one batch of events."""

from __future__ import annotations

from functools import partial

from ...cards.model import Card
from ...inference import Term, Value, head, listed
from ...notation.context import decided, keeping
from ...notation.functions import within, words
from ...notation.ids import is_player
from .. import events
from ..commands import GameError
from ..events import triggers
from ..events.batches import card_of
from ..state import choosing, library, objects
from ..state.table import Table, Word
from . import answers, copying, costs, instructions, picking, production, repeating, retargeting, targets, together
from .selecting import make_choices

MOST_REPEATS = 5_000
MANY_ROUNDS = 50


def _branch(table: Table, term: Term, context: Term, taken: bool) -> Term:
    context = decided(context, term["as"], taken)
    decider = context["actor"]
    # A plain "if" is no decision, so what hangs on one still knows who made it.
    kept = context["decider"] if term.head == "if" and term["by"] is None else None
    context = context.but({"decider": kept or decider, "actor": context["asker"]})
    for step in listed(term["then" if taken else "else"]):
        by_decider = isinstance(step, Term) and step["by"] == "actor"
        context = instructions.perform(table, step.but({"by": decider}) if by_decider else step, context)
        context = context.but({"decider": kept or decider})
    return context


def _unread(table: Table, term: Term, context: Term) -> Term:
    table.aside(doing={"instruction": term, "context": context})
    return context


def _do(table: Table, term: Term, context: Term) -> Term:
    return instructions.perform_all(table, term.value, context)


def _if(table: Table, term: Term, context: Term) -> Term:
    condition, context = make_choices(table, term.value, context)
    why = table.view.holds(condition, context)
    if "chosen" in words(condition):
        # Set-up may have left that choice out.
        table.aside(doing={"instruction": Term({"if": condition}), "context": context})
    with table.caused_by((*table.because, *(why or ()))):
        return _branch(table, term, context, why is not None)


def _may(table: Table, term: Term, context: Term) -> Term:
    if taken := answers.goes_on(table, term, context) if term["asking"] else costs.takes_up(table, term, context):
        context = instructions.perform_all(table, term.value, context)
    return _branch(table, term, context, taken)


def _pay(table: Table, term: Term, context: Term) -> Term:
    paid = costs.offer(table, term.value, context)
    return _branch(table, term, paid or context, paid is not None)


def _must_pay(table: Table, term: Term, context: Term) -> Term:
    return costs.pay_all(table, term.value, context, "cost")


def _either(table: Table, term: Term, context: Term) -> Term:
    ways = {
        choosing.worded(table, way, "instruction", context)._replace(place=f"option {at}"): way
        for at, way in enumerate(listed(term.value), 1)
    }
    needed = {fact.instructions for fact in table.given(on_offer={"instruction": term}).find("must_be_possible")}
    possible = [text for text, way in ways.items() if way not in needed or costs.can_pay(table, way, context)]
    possible = possible or list(ways)
    prompt = f"what to do{choosing.for_source(table, context)}"
    return instructions.perform(table, ways[choosing.choose(table, context["actor"], prompt, possible)[0]], context)


def _modes(table: Table, term: Term, context: Term) -> Term:
    announced = targets.announce(table, context["stack_object"], term, context.but({"you": context["actor"]}))
    return instructions.perform_all(table, announced.instructions, announced.context.but({"you": context["you"]}))


def _for_each(table: Table, term: Term, context: Term) -> Term:
    things, context = make_choices(table, term.value, context)
    found = table.view.each(things, context)
    if head(things) == "each" and all(map(is_player, found)):
        found = [player for player in table.players() if player in found]
    elif head(things) == "that" and str(things.value).startswith("target "):
        # Targets that go one at a time go in their controllers' turn order (CR 608.2f).
        places = {player: place for place, player in enumerate(table.players())}
        found = sorted(found, key=lambda thing: places.get(table.controller_of(thing), 0))
    rounds = [{"each": thing} for thing in found]
    if (done := together.for_rounds(table, listed(term["do"]), context, rounds)) is not None:
        return done
    done = instructions.in_turn(term["do"], context, rounds, partial(_round, table, term["do"]))
    return done.but({"each": context["each"], "found_already": context["found_already"]})


def _round(table: Table, steps: Value, context: Term) -> Term:
    """Cards that are found in one round and moved only after the last can't be found again."""
    context = instructions.perform_all(table, steps, context)
    if "search" not in words(steps) or "shuffle" in words(steps):
        return context
    found = (card for search in within(steps, "search") if search["as"] for card in listed(context[search["as"]]))
    waiting = tuple(card for card in found if table.zone_of(card) == "library")
    return context.but({"found_already": (*listed(context["found_already"]), *waiting)})


def _repeat(table: Table, term: Term, context: Term) -> Term:
    amount, context = make_choices(table, term.value, context)
    times = table.amount(amount, context)
    if term["at_once"] and (whole := together.multiplied(table, listed(term["do"]), times)):
        return instructions.perform(table, whole, context)
    if times >= MANY_ROUNDS:
        own = table.knowledge.own_words
        asked = {"instructions": term["do"], "times": times, "context": context, "own_words": own}
        if shortcut := table.aside(many_rounds=asked).first("in_one_round"):
            return instructions.perform(table, shortcut.instruction, context)
    if times > MOST_REPEATS:
        raise GameError("limit", f"An instruction is repeated at most {MOST_REPEATS:,} times.")
    return instructions.in_turn(term, context, [{}] * times, partial(instructions.perform_all, table, term["do"]))


def _note(table: Table, term: Term, context: Term) -> Term:
    things, context = make_choices(table, term.value, context)
    found = tuple(table.view.each(things, context))
    return keeping(context, term["as"], found)


def _note_amount(table: Table, term: Term, context: Term) -> Term:
    amount, context = make_choices(table, term.value, context)
    return context.but({term["as"]: table.amount(amount, context)})


def _pick(table: Table, term: Term, context: Term) -> Term:
    player = context["actor"]
    view = table.given(doing={"instruction": term, "context": context})
    options = [fact.value for fact in view.find("may_pick")]
    options = choosing.in_order(table, options) or options
    picked: list[Value] = []
    if term.value in picking.OPEN:
        answer = choosing.take_answer(table, player, lambda a: picking.answered(table, term, context, a) is not None)
        picked = [picking.answered(table, term, context, answer)] if answer else []
        options = [] if picked else picking.options(table, term, context, options)
    prompt = f"{term.value}{', at random' if term['at_random'] else ''}{choosing.for_source(table, context)}"
    other = choosing.Open(term.value, partial(picking.allowed, table, term, context))
    picked = picked or choosing.choose(
        table, player, prompt, options, other=other if term.value in picking.OPEN else None
    )
    if picked and term["keep"] == "yes":
        events.cause(table, {"chooses": context["self"], "value": picked[0], "player": player})
    if not term["as"]:
        return context
    return decided(context, term["as"], bool(picked)).but({term["as"]: picked[0] if picked else ()})


def _choose_x(table: Table, term: Term, context: Term) -> Term:
    return _pick(table, Term({"pick": "number", "as": "x"}), context)


def _trigger(table: Table, term: Term, context: Term) -> Term:
    triggers.wait(table, table.given(doing={"instruction": term, "context": context}).find("triggered"))
    return context


def _emblem(table: Table, term: Term, context: Term) -> Term:
    """Its abilities come from an object with no characteristics, which only goes by the name of what made it."""
    marker = Card(choosing.label(table, context["self"]), (Term({"types": ()}),), "emblem")
    emblem = objects.make(table, marker, context["actor"], None)
    instructions.perform_at_once(table, [term.but({"by": None})], context.but({"self": emblem}), [{}])
    return context


def _copy_into_exile(table: Table, term: Term, context: Term) -> Term:
    """A copy of an object as it last was, wherever its card is now."""
    [face] = table.view.each(Term({"token_copy": context["self"]}), context)
    copy = objects.make(table, card_of(face), context["actor"], "exile")
    events.cause(table, {"sets": Term({"card_copy": copy}), "player": context["actor"]})
    return keeping(context, term["as"], [copy])


def _add(table: Table, term: Term, context: Term) -> Term:
    production.add(table, term, context)
    return context


def _reorder(table: Table, term: Term, context: Term) -> Term:
    things, context = make_choices(table, term.value, context)
    cards = [card for card in table.view.each(Term({"present": things}), context) if table.zone_of(card) == "library"]
    order: list[Value] = []
    while left := [card for card in cards if card not in order]:
        order += choosing.choose(table, context["actor"], "next card from the top", left)
    library.arrange(table, order, table.amount(term["below"] or 0, context))
    return context


def _select(table: Table, term: Term, context: Term) -> Term:
    """One of the values listed. What is left to chance is asked for too, so that a script may queue the result."""
    if term["among"] is not None:
        return answers.select_among(table, term, context)
    values = listed(term.value)
    options = {choosing.worded(table, v, None, context) if isinstance(v, Term) else str(v): v for v in values}
    prompt = f"{term['of']}{choosing.for_source(table, context)}"
    return context.but({term["as"]: options[choosing.choose(table, context["actor"], prompt, list(options))[0]]})


WORDS = {
    **repeating.WORDS,
    "unread": Word(_unread),
    "do": Word(_do, together.in_step),
    "if": Word(_if),
    "may": Word(_may, together.decide),
    "pay": Word(_pay, together.decide),
    "must_pay": Word(_must_pay),
    "either": Word(_either),
    "modes": Word(_modes),
    "for_each": Word(_for_each),
    "repeat": Word(_repeat),
    "note": Word(_note),
    "note_amount": Word(_note_amount),
    "pick": Word(_pick),
    "choose_x": Word(_choose_x),
    "select": Word(_select),
    "record": Word(answers.record),
    "dilemma": Word(answers.dilemma),
    "auction": Word(answers.auction),
    "pick_in_turn": Word(answers.pick_in_turn),
    "copy_into_exile": Word(_copy_into_exile),
    "trigger": Word(_trigger),
    "emblem": Word(_emblem),
    "add": Word(_add),
    "reorder": Word(_reorder),
    "copy_spell": Word(copying.copy_spell),
    "copy_card": Word(copying.copy_card),
    "retarget": Word(retargeting.retarget),
    "aim": Word(retargeting.retarget),
}
