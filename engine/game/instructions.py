"""Carries out instructions. The rules turn each one into events; this makes its choices and keeps its outcome."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache, partial

from ..inference import Reasoner, Relation, View
from ..inference.terms import Term, Value, freeze, head, listed
from . import choices, control, events, library, replacement, targets, together
from .commands import GameError
from .functions import is_later, within, words
from .table import Illegal, Table

MOST_EVENTS = 50_000
_COMMENTS = frozenset({"forbidden", "beyond_the_rules", "assumes", "near_miss"})
_CARD_WORDS = frozenset({"that", "top", "down_to", "each", "exiled_with"})


def perform_all(table: Table, instructions: Value, context: Term) -> Term:
    """Returns the context, with what the instructions named."""
    steps = list(map(_as_term, listed(instructions)))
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
    term = _as_term(instruction)
    if table.clock > table.began + MOST_EVENTS:
        source = choices.label(table, context["self"])
        raise GameError("limit", f"Stopped after {MOST_EVENTS:,} events: {source} seems to be in a loop.")
    if term.head == "do" and term["by"] is not None and _in_step(term):
        # Players who do several things do each of them together (CR 608.2e).
        actors = _actors(table, term, context)
        return perform_all(
            table, tuple(_as_term(step).but({"by": tuple(actors)}) for step in listed(term.value)), context
        )
    if term.head in control.WORDS:
        actors = _actors(table, term, context)
        if term.head in ("may", "pay") and len(actors) > 1:
            if together.can_decide(term):
                return together.decide(table, term, context, actors)
            together.doubt(table, term, context)
        # What hangs on a player's decision is done by whoever was acting before.
        outer = {"actor": context["actor"], "asker": context["asker"]}
        roles = [{"actor": actor, "asker": context["actor"]} for actor in actors]
        return in_turn(term, context, roles, partial(control.WORDS[term.head], table, term)).but(outer)
    return perform_at_once(table, [term], context, [{}])


def _as_term(instruction: Value) -> Term:
    return instruction if isinstance(instruction, Term) else Term({instruction: "yes"})


def _in_step(term: Term) -> bool:
    """Whether no step of a `do` has its own actor, or a name that another step needs for each player."""
    steps = listed(term.value)
    return (len(steps) == 1 or not names(term)) and all(_as_term(step)["by"] is None for step in steps)


def perform_at_once(table: Table, terms: Sequence[Term], context: Term, rounds: Sequence[dict[str, Value]]) -> Term:
    """One batch of events, for each round and each player who acts."""
    doings = [
        replacement.rewritten(table, *make_choices(table, term, own.but({"actor": actor})))
        for term in terms
        for own in map(context.but, rounds)
        for actor in _actors(table, term, own)
    ]
    for name in _chosen_names(tuple(terms)):
        context = context.but({name: tuple(thing for _, made in doings for thing in listed(made[name]))})
    return _do(table, terms[0].head, doings, context, terms[0]["as"])


def in_turn(term: Value, context: Term, rounds: Sequence[dict[str, Value]], act: Callable[[Term], Term]) -> Term:
    """Act once for each round. Within one, a name means that round's outcome; afterwards, those of all."""
    if len(rounds) == 1:
        return act(context.but(rounds[0]))
    blank = dict.fromkeys(key for name in names(term) for key in _keys(name))
    results = []
    for more in rounds:
        context = act(context.but({**blank, **more}))
        results.append(context)
    return context.but(_gathered(blank, results))


def _keys(name: str) -> tuple[str, str, str]:
    return name, f"{name} amount", f"did {name}"


def names(value: Value) -> list[str]:
    """The names that instructions give as they are followed."""
    if isinstance(value, tuple):
        return [name for item in value for name in names(item)]
    if not isinstance(value, Term):
        return []
    inner = [name for key in value if not is_later(value, key) for name in names(value[key])]
    return [*inner, value["as"]] if value["as"] else inner


def _gathered(keys: Iterable[str], results: list[Term]) -> dict[str, Value]:
    gathered: dict[str, Value] = {}
    for key in keys:
        held = [result[key] for result in results if result[key] is not None]
        if not held or key.startswith("did "):
            gathered[key] = "yes" if held else None
        elif all(isinstance(value, int) for value in held):
            gathered[key] = sum(held)
        else:
            gathered[key] = tuple(dict.fromkeys(thing for value in held for thing in listed(value)))
    return gathered


def _actors(table: Table, term: Term, context: Term) -> list[str]:
    if term["by"] is None:
        return [context["actor"]]
    by, context = make_choices(table, term["by"], context)
    named = table.view.each(by, context)
    return [player for player in table.players() if player in named]


@lru_cache(maxsize=4)
def _followed(reasoner: Reasoner) -> frozenset[str]:
    """The instructions that some rule carries out. Others may be named by a rule, and still mean nothing."""
    found: set[str] = set()
    for rule in reasoner.rules:
        data = freeze({"when": rule.item.data.get("when"), "then": rule.item.data.get("then")})
        if set(map(head, listed(data["then"]))) - _COMMENTS:
            for doing in within(data["when"], "doing"):
                pattern = doing.value["instruction"] if isinstance(doing.value, Term) else doing.value
                open_ended = isinstance(pattern, str) and pattern.startswith("$")
                found.update(re.findall(r"\w+", repr(data["when"])) if open_ended else [head(pattern)])
    return frozenset(found)


def _do(table: Table, word: str, doings: list[tuple[Value, Term]], context: Term, name: str | None) -> Term:
    view = table.view.suppose(doing=Relation(doings, dict.fromkeys(doings, table.because or None)))
    paying = context["paying"] is not None
    if paying:
        table.forbid(view)
    steps = sorted(view.find("expands"), key=lambda fact: fact.place or 0)
    table.note(view.find("remark"))
    _qualify(table, view)
    proposed = events.batch_of(view.find("proposes"))
    if not proposed and not steps and word not in _followed(table.knowledge.reasoner):
        table.caveat(context["self"], Term({"unread": "effect", "text": word.replace("_", " ")}))
    happened = events.happen(table, proposed, as_cost=paying)
    context = following(context, happened)
    if name and not steps:
        return _named(context, name, {event.head for event in proposed}, happened)
    blank = dict.fromkeys(_keys(name) if name else ())
    results = []
    for step in steps:
        with table.caused_by([step.support]):
            done = perform_all(table, step.instructions, step.context.but({**blank, "became": context["became"]}))
        if done["became"] != context["became"]:
            entered = {new for new in done["became"].fields.values() if table.zone_of(new) == "battlefield"}
            context = _moved(context, done["became"].fields, entered)
        results.append(done)
    return context.but(_gathered(blank, results))


def _qualify(table: Table, view: View) -> None:
    for fact in view.find("assumes"):
        choices.assume(table, fact.text)
    table.flag(view.find("beyond_the_rules"))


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
    return _moved(context, became, {event["becomes"] for event in moves if event["to"] == "battlefield"})


def _moved(context: Term, became: Mapping[str, Value], entered: set[str]) -> Term:
    def latest(thing: Value) -> Value:
        new = thing
        while new in became:
            new = became[new]
        return new if new in entered else thing

    changes = {
        key: tuple(map(latest, value)) if isinstance(value, tuple) else latest(value)
        for key, value in (context.fields.items() if entered else ())
    }
    return context.but({**changes, "became": Term(dict(became))})


def _chosen_names(value: Value) -> list[str]:
    if isinstance(value, tuple):
        return [name for item in value for name in _chosen_names(item)]
    if not isinstance(value, Term):
        return []
    inner = [name for key in value if not is_later(value, key) for name in _chosen_names(value[key])]
    return [*inner, value["as"]] if value.head == "choose" and value["as"] else inner


def make_choices(table: Table, value: Value, context: Term) -> tuple[Value, Term]:
    """Put the actor's pick in place of each `choose` term, and say if the rest hangs on what no one knows."""
    value, context = _chosen(table, value, context)
    if _CARD_WORDS.intersection(words(value)) and head(value) != "effect":
        _look(table, value, context)
    return value, context


def _look(table: Table, value: Value, context: Term) -> None:
    with table.aside():
        _qualify(table, table.view.suppose(looking=[(value, context)]))


def _chosen(table: Table, value: Value, context: Term) -> tuple[Value, Term]:
    if not {"choose", "top", "down_to", "library"}.intersection(words(value)):
        return value, context
    if isinstance(value, tuple):
        items = []
        for item in value:
            item, context = _chosen(table, item, context)
            items.append(item)
        return tuple(items), context
    if not isinstance(value, Term):
        return value, context
    fields = {}
    for key in value:
        skip = is_later(value, key) or key == "by"
        fields[key], context = (value[key], context) if skip else _chosen(table, value[key], context)
    term = Term(fields)
    if term.head in ("choose", "top", "down_to", "each"):
        library.uncover_for(table, term, context)
    if term.head != "choose":
        return term, context
    picked = _choose(table, term, context)
    return picked, context.but({term["as"]: picked}) if term["as"] else context


def _choose(table: Table, term: Term, context: Term) -> tuple[Value, ...]:
    least, most = targets.counts(table, term, context)
    found = table.view.each(term, context)
    options = sorted(choices.in_order(table, found) or found, key=partial(library.is_unknown, table))
    if most is None or len(options) < most or (term["at_random"] and len(options) > most):
        _look(table, term, context)
    if context["paying"] and len(options) < least:
        table.forbid(table.given(too_few={"term": term, "player": context["actor"]}))
        raise Illegal((), "There is too little to pay the cost with.")
    what = table.knowledge.notation.say(term.value, "filter")
    prompt = f"{what} for {choices.label(table, context['self'])}" + (", at random" if term["at_random"] else "")
    usual = 0 if term["usually"] == "none" else None
    return tuple(choices.choose(table, context["actor"], prompt, options, least, most, usual))
