"""Carries out instructions. The rules turn each one into events; this makes its choices and keeps its outcome."""

from __future__ import annotations

from collections.abc import Iterable

from ..inference import Relation
from ..inference.terms import Term, Value, listed
from . import choices, control, events, library, targets
from .commands import GameError
from .functions import is_later, words
from .table import Illegal, Table

MOST_EVENTS = 50_000


def perform_all(table: Table, instructions: Value, context: Term) -> Term:
    """Returns the context, with what the instructions named."""
    for instruction in listed(instructions):
        context = perform(table, instruction, context)
    return context


def perform(table: Table, instruction: Value, context: Term) -> Term:
    term = instruction if isinstance(instruction, Term) else Term({instruction: None})
    if table.clock > table.began + MOST_EVENTS:
        source = choices.label(table, context["self"])
        raise GameError("limit", f"Stopped after {MOST_EVENTS:,} events: {source} seems to be in a loop.")
    actors = _actors(table, term, context)
    if term.head in control.WORDS:
        outer = context["actor"]
        for actor in actors:
            context = control.WORDS[term.head](table, term, context.but({"actor": actor}))
        return context.but({"actor": outer})
    doings = [make_choices(table, term, context.but({"actor": actor})) for actor in actors]
    for name in _chosen_names(term):
        context = context.but({name: tuple(thing for _, made in doings for thing in listed(made[name]))})
    return _do(table, doings, context, term["as"])


def _actors(table: Table, term: Term, context: Term) -> list[str]:
    if term["by"] is None:
        return [context["actor"]]
    by, context = make_choices(table, term["by"], context)
    named = table.view.each(by, context)
    return [player for player in table.players() if player in named]


def _do(table: Table, doings: list[tuple[Value, Term]], context: Term, name: str | None) -> Term:
    view = table.view.suppose(doing=Relation(doings, dict.fromkeys(doings, table.because or None)))
    paying = context["paying"] is not None
    if paying:
        table.forbid(view)
    steps = sorted(view.find("expands"), key=lambda fact: fact.place or 0)
    table.note(view.find("remark"))
    for fact in view.find("assumes"):
        choices.assume(table, fact.text)
    table.flag(view.find("beyond_the_rules"))
    proposed = events.batch_of(view.find("proposes"))
    happened = events.happen(table, proposed, as_cost=paying)
    context = following(context, happened)
    if name and not steps:
        context = _named(context, name, {event.head for event in proposed}, happened)
    gathered: dict[str, Value] = {}
    for step in steps:
        with table.caused_by([step.support]):
            done = perform_all(table, step.instructions, step.context.but({"became": context["became"]}))
        context = context.but({"became": done["became"]})
        if name and done[name] is not step.context[name]:
            gathered[name] = (*gathered.get(name, ()), *listed(done[name]))
            gathered |= {key: done[key] for key in (f"did {name}", f"{name} amount") if done[key] is not None}
    return context.but(gathered)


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
    return context.but(
        {
            name: tuple(dict.fromkeys(entered.get(thing, thing) for thing in things)),
            f"{name} amount": sum(amounts) if amounts else len(things),
            f"did {name}": "yes" if own else None,
        }
    )


def following(context: Term, happened: Iterable[Term]) -> Term:
    """A context that knows where events took its objects. One that reached the battlefield is known as it is there."""
    moves = [event for event in happened if event.head == "moves"]
    if not moves:
        return context
    became = {**(context["became"].fields if context["became"] else {}), **{e.value: e["becomes"] for e in moves}}
    entered = {event["becomes"] for event in moves if event["to"] == "battlefield"}

    def latest(thing: Value) -> Value:
        new = thing
        while new in became:
            new = became[new]
        return new if new in entered else thing

    changes = {
        key: tuple(map(latest, value)) if isinstance(value, tuple) else latest(value)
        for key, value in (context.fields.items() if entered else ())
    }
    return context.but({**changes, "became": Term(became)})


def _chosen_names(value: Value) -> list[str]:
    if isinstance(value, tuple):
        return [name for item in value for name in _chosen_names(item)]
    if not isinstance(value, Term):
        return []
    inner = [name for key in value if not is_later(value, key) for name in _chosen_names(value[key])]
    return [*inner, value["as"]] if value.head == "choose" and value["as"] else inner


def make_choices(table: Table, value: Value, context: Term) -> tuple[Value, Term]:
    """Put the actor's pick in place of each `choose` term."""
    if not {"choose", "top", "library"}.intersection(words(value)):
        return value, context
    if isinstance(value, tuple):
        items = []
        for item in value:
            item, context = make_choices(table, item, context)
            items.append(item)
        return tuple(items), context
    if not isinstance(value, Term):
        return value, context
    fields = {}
    for key in value:
        skip = is_later(value, key) or key == "by"
        fields[key], context = (value[key], context) if skip else make_choices(table, value[key], context)
    term = Term(fields)
    if term.head in ("choose", "top", "each"):
        library.uncover_for(table, term, context)
    if term.head != "choose":
        return term, context
    picked = _choose(table, term, context)
    return picked, context.but({term["as"]: picked}) if term["as"] else context


def _choose(table: Table, term: Term, context: Term) -> tuple[Value, ...]:
    least, most = targets.counts(table, term, context)
    found = table.view.each(term, context)
    options = choices.in_order(table, found) or found
    if context["paying"] and len(options) < least:
        table.forbid(table.given(too_few={"term": term, "player": context["actor"]}))
        raise Illegal((), "There is too little to pay the cost with.")
    what = table.knowledge.notation.say(term.value, "filter")
    prompt = f"{what} for {choices.label(table, context['self'])}" + (", at random" if term["at_random"] else "")
    usual = 0 if term["usually"] == "none" else None
    return tuple(choices.choose(table, context["actor"], prompt, options, least, most, usual))
