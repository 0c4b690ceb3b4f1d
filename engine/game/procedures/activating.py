"""The steps of activating an ability (CR 602, 605)."""

from __future__ import annotations

import re
from dataclasses import replace

from ...inference import Fact, Inquiry, Relation, Term, Value, head, listed
from ...notation.context import activation_context
from ...notation.functions import within, words
from .. import events
from ..commands import Activation, GameError
from ..effects import costs, instructions, production, targets
from ..paying import totals
from ..state import caveats, choosing, objects
from ..state.doubts import doubt_about
from ..state.table import Table, needed
from . import variables

_LABEL = re.compile(r"[+-]?([0-9]+|x)|.*cycling")


def abilities_of(table: Table, thing: str) -> list[Fact]:
    """Its activated abilities: printed, then intrinsic, then granted."""
    return sorted(table.view.find("activated_ability", object=thing), key=lambda fact: fact.id)


def called(table: Table, thing: str, which: str | None) -> list[Fact]:
    """The abilities that a place, a loyalty cost or a keyword picks out."""
    abilities = abilities_of(table, thing)
    if which is None:
        return abilities or table.view.find("special_action", object=thing) or _unread_actions(table, thing)
    special = table.view.find("special_action", object=thing)
    found = [fact for fact in (*abilities, *special) if which in _labels(fact.ability)]
    if which.isdecimal() and not found:
        return abilities[int(which) - 1 : int(which)]
    if not found and which in ("channel", "bloodrush"):
        # These are ability words, which the reading does not keep.
        found = [fact for fact in abilities if Term({"discard": "self"}) in listed(fact.ability["cost"])]
    # One that is not understood may be the one that is meant.
    return found or [fact for fact in abilities if fact.ability.head == "unread"]


def _unread_actions(table: Table, thing: str) -> list[Fact]:
    """Static abilities that are not understood, and seem to offer a special action."""
    unread = (fact for fact in table.view.find("ability", object=thing) if head(fact.ability) == "unread")
    return [fact for fact in unread if "special_action" in listed(fact.ability["may_affect"])]


def is_label(table: Table, which: str) -> bool:
    """Whether a word could pick out an ability of any object."""
    known = ("boast", "exhaust", "forecast", "power-up", "channel", "bloodrush")
    return which in known or which in table.knowledge.notation.keywords or bool(_LABEL.fullmatch(which))


def _labels(ability: Term) -> list[str]:
    loyalty = [part.value for part in listed(ability["cost"]) if head(part) == "loyalty"]
    signed = [f"{cost:+d}" if isinstance(cost, int) else "+x" if cost == "X" else "-x" for cost in loyalty]
    return [*signed, *(["0"] if 0 in loyalty else []), *listed(ability["keyword"]), *listed(ability["called"])]


def _context(player: str, source: Fact, said: Activation) -> Term:
    return activation_context(source.object, player, said.x or 0, said.while_paying)


def _stack(table: Table, player: str, source: Fact, context: Term, said: Activation) -> tuple[str, targets.Announced]:
    thing = objects.stack_ability(table, "ability", source.object, player)
    steps = source.ability["do"]
    for defined in within(source.ability["only"], "x_is") if "X" in words(steps) else ():
        # It may have changed by the time that the ability resolves.
        steps = (Term({"note_amount": defined.value, "as": "x"}), *listed(steps))
    announced = targets.announce(table, thing, steps, context, said.targets, said.modes)
    targets.record(table, thing, "ability", source.object, source.id, source.ability, announced)
    return thing, announced


def price(table: Table, player: str, source: Fact, said: Activation) -> Fact:
    """The total mana cost, whether or not it could be activated now."""
    _must_be_read(table, source)
    context = _context(player, source, said)
    for defined in _pricing(table, player, source, context).find("defined_x"):
        context = context.but({"x": defined.amount})
    if said.targets:
        context = _stack(table, player, source, context, said)[1].context
    return costs.total(table, _pricing(table, player, source, context))


def _pricing(table: Table, player: str, source: Fact, context: Term) -> Inquiry:
    if head(source.ability) != "special":
        return costs.proposing(table, player, source, context)
    fields = {"object": source.object, "id": source.id, "ability": source.ability, "player": player, "context": context}
    return table.given((source.support,), taking_action=fields)


def _must_be_read(table: Table, source: Fact) -> None:
    if source.ability.head == "unread":
        raise GameError(
            "unsupported", caveats.sentence(doubt_about(table.situation.base, source.object, source.ability))
        )


def _take_action(table: Table, player: str, source: Fact, said: Activation) -> None:
    """A special action, which does not use the stack (CR 116)."""
    context = _context(player, source, said)
    view = _pricing(table, player, source, context)
    table.forbid(view)
    action = needed(view, "pricing")
    context = totals.pay_total(table, view, context, said.paid)
    with table.caused_by([action.support]):
        instructions.perform_all(table, source.ability["do"], context)


def _pay(table: Table, view: Inquiry, context: Term, paid: bool) -> Term:
    """Pay the activation cost, or another that an effect offers in its place and the player takes."""
    if view.has("other_activation_cost"):
        return choosing.somehow(table, lambda fork: _pay_either(fork, view, context, paid))
    return totals.pay_total(table, view, context, paid)


def _pay_either(table: Table, view: Inquiry, context: Term, paid: bool) -> Term:
    for offer in view.find("other_activation_cost"):
        prompt = f"whether to use {choosing.label(table, offer.source)} for the cost"
        if choosing.agrees(table, context["you"], prompt):
            view = view.suppose(paying_instead=Relation([(offer.cost,)], {(offer.cost,): offer.support}))
            break
    return totals.pay_total(table, view, context, paid)


def activate(table: Table, player: str, source: Fact, said: Activation) -> None:
    """`source` is a fact with the `object`, the ability's `id` and the `ability`."""
    _must_be_read(table, source)

    def attempt(fork: Table, x: int | None) -> None:
        _activate(fork, player, source, replace(said, x=x))

    if said.x is None and not (said.only_tap or said.while_paying):
        view = _pricing(table, player, source, _context(player, source, said))
        if defined := view.first("defined_x"):
            table.note([defined])
            return attempt(table, defined.amount)
        if view.has("has_x"):
            return variables.settle_x(table, player, source.object, attempt, view.has("x_matters"), said.targets)
    return attempt(table, said.x)


def _activate(table: Table, player: str, source: Fact, said: Activation) -> None:
    ability: Value = source.ability
    if ability.head == "special":
        _take_action(table, player, source, said)
        return
    context = _context(player, source, said)
    view = costs.proposing(table, player, source, context)
    table.forbid(view)
    if view.has("choices_matter") and "target" in words(ability["do"]):
        choosing.somehow(table, lambda fork: _aim_and_pay(fork, view, source, context, said))
    else:
        _aim_and_pay(table, view, source, context, said)


def _aim_and_pay(table: Table, view: Inquiry, source: Fact, context: Term, said: Activation) -> None:
    player, ability = context["you"], source.ability
    activation = needed(view, "pricing")
    is_mana = activation.event["mana_ability"] == "yes"
    thing = None
    if not is_mana:
        with table.caused_by([activation.support]):
            thing, announced = _stack(table, player, source, context, said)
            targets.declare(table, thing)
        context = announced.context
        view = costs.proposing(table, player, source, context)
    tapping = table.view.find("taps_for_mana", object=source.object, id=source.id)
    if said.only_tap:
        with table.caused_by([activation.support]):
            context = costs.pay_all(table, ("tap_symbol", *production.sizing_costs(ability)), context, "cost")
    else:
        context = _pay(table, view, context, said.paid)
    with table.caused_by([activation.support, *(fact.support for fact in tapping)]):
        if thing is not None:
            table.situation = table.situation.dropping("stacked", object=thing)
            paid_for = replace(announced, context=context)
            targets.record(table, thing, "ability", source.object, source.id, ability, paid_for)
        events.happen(table, {activation.event.but({"other": thing}): table.because})
        if is_mana:
            context = context.but({"tapped_for_mana": "yes" if tapping else None, "wanted": said.wanted})
            instructions.perform_all(table, ability["do"], context)
