"""Copying spells, abilities and cards (CR 707.10, 707.12)."""

from __future__ import annotations

from collections.abc import Sequence

from ...cards.model import Card
from ...inference import Term, Value
from ...notation.context import keeping
from .. import events
from ..events.batches import card_of
from ..state import choosing, objects
from ..state.table import Table
from . import retargeting, targets
from .selecting import make_choices


def copy_spell(table: Table, term: Term, context: Term) -> Term:
    times = 1 if term["count"] is None else table.amount(term["count"], context)
    objects.check_room(table, times)
    things, context = make_choices(table, term.value, context)
    copies: list[str] = []
    for original in table.view.each(things, context):
        if table.base.has("stacked", object=original):
            copies += _copies(table, original, term, context, times)
        else:
            for _ in range(times):
                copies += copy_card(table, Term({"copy_card": original, "as": "copy"}), context)["copy"]
    return keeping(context, term["as"], copies)


def _copies(table: Table, original: str, term: Term, context: Term, times: int) -> list[str]:
    player = context["actor"]
    if barred := table.base.find("uncopiable", object=original):
        table.note(barred)
        return []
    aims: list[Value] = [None] * times
    if term["one_for_each"]:
        aims = choosing.in_order(table, _could_target(table, original, term["one_for_each"], context))
    elif term["aimed_at"]:
        able = choosing.in_order(table, _could_target(table, original, term["aimed_at"], context))
        aims = choosing.choose(table, player, "target for the copy", able) * times
    copies = [_copy(table, original, term, context, aim) for aim in aims]
    asked = {"instruction": Term({"copy_spell": original}), "context": context}
    for fact in table.given(doing=asked).find("extra_copy") if copies else ():
        with table.caused_by((*table.because, fact.support)):
            copies.append(_copy(table, original, term.but({"new_targets": "yes"}), context, aims[0]))
    return copies


def _could_target(table: Table, original: str, things: Value, context: Term) -> list[Value]:
    stacked = table.base.find("stacked", object=original)[0]
    theirs = stacked.context.but({"you": context["actor"], "actor": context["actor"]})
    needed = sum(len(theirs[name]) for name, _ in stacked.targets)
    legal = [fact.thing for name, aim in stacked.targets if theirs[name] for fact in targets.legal(table, aim, theirs)]
    found = []
    for thing in table.view.each(Term({"present": things}), context):
        if thing in legal:
            asked = {"thing": thing, "needed": needed, "legal": legal.count(thing)}
            found += table.given(aiming_copy=asked).find("copy_may_target")
    table.note(found)
    return [fact.thing for fact in found]


def _aimed(aims: Sequence[tuple[str, Term]], context: Term, thing: Value) -> Term:
    """The context with one thing for every target, and for the share of each."""
    for name, term in aims:
        for old in context[name]:
            if context["shares"] and old in context["shares"]:
                context = context.but({"shares": context["shares"].but({thing: context["shares"][old]})})
            context = context.but({name: (thing,), term["as"] or name: (thing,)})
    return context


def _copy(table: Table, original: str, term: Term, copier: Term, aim: Value) -> str:
    stacked, player = table.base.find("stacked", object=original)[0], copier["actor"]
    if stacked.kind == "spell":
        values = Term({"token_copy": original}).but({"except": term["except"]})
        [face] = table.view.each(values, copier if term["except"] else stacked.context)
        copy = objects.make(table, card_of(face), player, "stack")
        if face["sides"]:
            table.situation = table.situation.changed("showing", [(copy, face["sides"]["up"])])
        if isinstance(face["name"], tuple):
            # A fused spell has two names, which no single face can.
            table.situation = table.situation.changed("shaped", [(copy, face)])
    else:
        copy = objects.stack_ability(table, stacked.kind, stacked.source, player)
    own = {"self": copy} if stacked.kind == "spell" else {}
    context = stacked.context.but({**own, "you": player, "actor": player, "stack_object": copy})
    if aim is not None:
        context = _aimed(stacked.targets, context, aim)
    if term["new_targets"] == "yes" and any(context[name] for name, _ in stacked.targets):
        context = retargeting.choose_anew(table, stacked.targets, context)
    announced = targets.Announced(stacked.instructions, context, stacked.targets)
    targets.record(table, copy, stacked.kind, context["self"], stacked.id, stacked.ability, announced)
    events.cause(table, {"copied": copy, "other": original, "player": player})
    targets.declare(table, copy)
    return copy


def copy_card(table: Table, term: Term, context: Term) -> Term:
    things, context = make_choices(table, term.value, context)
    copies = []
    for thing in table.view.each(Term({"present": things}), context):
        for card in table.base.find("card", object=thing):
            copy = objects.make(table, Card(card.name, card.faces, card.layout), context["actor"], table.zone_of(thing))
            events.cause(table, {"sets": Term({"card_copy": copy}), "player": context["actor"]})
            copies.append(copy)
    return keeping(context, term["as"], copies)
