"""Copying spells, abilities and cards (CR 707.10, 707.12)."""

from __future__ import annotations

from ...cards.model import Card
from ...inference import Term
from ...notation.context import keeping
from .. import events
from ..events.batches import card_of
from ..state import objects
from ..state.table import Table
from . import retargeting, targets
from .selecting import make_choices


def copy_spell(table: Table, term: Term, context: Term) -> Term:
    times = 1 if term["count"] is None else table.amount(term["count"], context)
    objects.check_room(table, times)
    things, context = make_choices(table, term.value, context)
    copies = []
    for original in list(table.view.each(things, context)) * times:
        if table.base.has("stacked", object=original):
            copies.append(_copy(table, original, context["actor"], term["new_targets"] == "yes"))
        else:
            copies += copy_card(table, Term({"copy_card": original, "as": "copy"}), context)["copy"]
    return keeping(context, term["as"], copies)


def _copy(table: Table, original: str, player: str, new_targets: bool) -> str:
    stacked = table.base.find("stacked", object=original)[0]
    if stacked.kind == "spell":
        [face] = table.view.each(Term({"token_copy": original}), stacked.context)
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
    if new_targets and any(context[name] for name, _ in stacked.targets):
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
