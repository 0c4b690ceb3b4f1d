"""Carries out instructions. The rules turn each one into events; this has them happen and keeps the outcome."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ...inference import Relation, Term, Value, head, listed
from ...notation.context import following, gathered, moved, outcome, outcome_keys
from ...notation.functions import names_given
from .. import events
from ..events import replacement
from ..state import choosing
from ..state.table import Table
from .selecting import make_choices


def perform_all(table: Table, instructions: Value, context: Term) -> Term:
    """Returns the context, with what the instructions named."""
    steps = list(map(as_term, listed(instructions)))
    while steps:
        group = [steps.pop(0)]
        while steps and steps[0]["together"] and all(_can_join(table, step, steps[0], context) for step in group):
            group.append(steps.pop(0))
        context = perform(table, group[0], context) if len(group) == 1 else perform_at_once(table, group, context, [{}])
    return context


def _can_join(table: Table, first: Term, second: Term, context: Term) -> bool:
    """Whether two instructions can be one batch, which has one outcome and holds no event twice."""
    if first.head != second.head or first["as"] or second["as"]:
        return False
    return not set(table.view.each(first["to"], context)).intersection(table.view.each(second["to"], context))


def perform(table: Table, instruction: Value, context: Term) -> Term:
    if table.base.has("game_over"):
        return context
    term = as_term(instruction)
    word = table.procedures.words.get(term.head)
    if word is None:
        return perform_at_once(table, [term], context, [{}])
    actors = _actors(table, term, context)
    if not actors and term.head == "pay":
        # What hangs on its not being paid still happens.
        asked = table.view.each(term["by"], context)
        gone = [fact for fact in table.view.find("pays_nothing") if fact.player in asked]
        with table.caused_by((*table.because, *(fact.support for fact in gone))):
            return perform_all(table, term["else"], context) if gone else context
    if word.together and (done := word.together(table, term, context, actors)) is not None:
        return done
    # What hangs on a player's decision is done by whoever was acting before.
    outer = {"actor": context["actor"], "asker": context["asker"]}
    roles = [{"actor": actor, "asker": context["actor"]} for actor in actors]
    return in_turn(term, context, roles, partial(word.alone, table, term)).but(outer)


def as_term(instruction: Value) -> Term:
    return instruction if isinstance(instruction, Term) else Term({instruction: "yes"})


def perform_at_once(table: Table, terms: Sequence[Term], context: Term, rounds: Sequence[dict[str, Value]]) -> Term:
    """One batch of events, for each round and each player who acts."""
    doings = [
        replacement.rewritten(table, *make_choices(table, term, own.but({"actor": actor})))
        for term in terms
        for own in map(context.but, rounds)
        for actor in _actors(table, term, own)
    ]
    for name in names_given(tuple(terms), "choose"):
        context = context.but({name: tuple(thing for _, made in doings for thing in listed(made[name]))})
    return _do(table, terms[0].head, doings, context, terms[0]["as"])


def in_turn(term: Value, context: Term, rounds: Sequence[dict[str, Value]], act: Callable[[Term], Term]) -> Term:
    """Act once for each round. Within one, a name means that round's outcome; afterwards, those of all."""
    if len(rounds) == 1:
        return act(context.but(rounds[0]))
    blank = dict.fromkeys(key for name in names_given(term) for key in outcome_keys(name))
    results = []
    for more in rounds:
        context = act(context.but({**blank, **more}))
        results.append(context)
    return context.but(gathered(blank, results))


def _actors(table: Table, term: Term, context: Term) -> list[str]:
    if term["by"] is None:
        return [context["actor"]]
    by, context = make_choices(table, term["by"], context)
    named = table.view.each(by, context)
    present = [player for player in table.players() if player in named]
    # A choice that falls to a player who has left is still made, by someone else.
    return present or [fact.player for fact in table.view.find("still_asked", word=term.head) if fact.player in named]


def _do(table: Table, word: str, doings: list[tuple[Value, Term]], context: Term, name: str | None) -> Term:
    view = table.view.suppose(doing=Relation(doings, dict.fromkeys(doings, table.because or None)))
    paying = context["paying"] is not None
    if paying:
        table.forbid(view)
    steps = sorted(view.find("expands"), key=lambda fact: fact.place or 0)
    table.note(view.find("remark"))
    for fact in view.find("assumes"):
        choosing.assume(table, fact.text)
    proposed = events.batch_of(view.find("proposes"))
    if not proposed and not steps and not table.knowledge.handles("instruction", word):
        table.doubt(context["self"], Term({"unread": "effect", "text": word.replace("_", " ")}))
    happened = events.happen(table, proposed, as_cost=paying)
    context = following(context, happened)
    if name and not steps:
        return _named(context, name, {event.head for event in proposed if not event["incidental"]}, happened)
    if len(steps) > 1 and all(head(step.instructions) == "mill_cards" for step in steps):
        # Players who are told to mill all do so at once, however many cards each mills (CR 608.2f).
        with table.caused_by(step.support for step in steps):
            doings = [make_choices(table, step.instructions, step.context) for step in steps]
            return _do(table, "mill_cards", doings, context, name)
    blank = dict.fromkeys(outcome_keys(name) if name else ())
    results = []
    for step in steps:
        with table.caused_by([step.support]):
            done = perform_all(table, step.instructions, step.context.but({**blank, "became": context["became"]}))
        if done["became"] != context["became"]:
            entered = {new for new in done["became"].fields.values() if table.zone_of(new) == "battlefield"}
            context = moved(context, done["became"].fields, entered)
        results.append(done)
    return context.but(gathered(blank, results))


def _named(context: Term, name: str, heads: set[str], happened: list[Term]) -> Term:
    """Keep under a name what an instruction's events were about, and how much."""
    own = [event for event in happened if event.head in heads]
    moves = [event for event in happened if event.head == "moves"]
    entered = {event.value: event["becomes"] for event in moves if event["to"] == "battlefield"}
    if heads & {"creates", "draws"}:
        things = [event["becomes"] for event in moves]
    else:
        things = [
            thing for e in own for thing in listed(e["about"] or (e["to"] if e.head == "deals_damage" else e.value))
        ]
    amounts = [event["amount"] for event in own if event["amount"] is not None]
    as_now = dict.fromkeys(entered.get(thing, thing) for thing in things)
    return context.but(outcome(name, as_now, sum(amounts) if amounts else len(things), bool(own)))
