"""The steps of activating an ability (CR 602, 605)."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ..inference import Fact, Relation, View
from ..inference.terms import Term, Value, head, listed
from . import choices, costs, events, instructions, objects, targets
from .commands import GameError, Named
from .functions import words
from .table import Table

_LABEL = re.compile(r"[+-]?([0-9]+|x)|.*cycling")


@dataclass(frozen=True)
class Terms:
    """What the player says of an activation."""

    x: int | None = None
    modes: tuple[int, ...] = ()
    targets: tuple[Named, ...] = ()
    paid: bool = False
    wanted: str | None = None
    """The mana that its own effect is to add."""
    only_tap: bool = False
    """Leave out every cost but the tap symbol."""
    while_paying: bool = False
    """It is activated in the middle of paying a cost (CR 601.2g)."""


def abilities_of(table: Table, thing: str) -> list[Fact]:
    """Its activated abilities: printed, then intrinsic, then granted."""
    return sorted(table.view.find("activated_ability", object=thing), key=lambda fact: fact.id)


def called(table: Table, thing: str, which: str | None) -> list[Fact]:
    """The abilities that a place, a loyalty cost or a keyword picks out."""
    abilities = abilities_of(table, thing)
    if which is None:
        return abilities or table.view.find("special_action", object=thing)
    special = table.view.find("special_action", object=thing)
    found = [fact for fact in (*abilities, *special) if which in _labels(fact.ability)]
    if which.isdecimal() and not found:
        return abilities[int(which) - 1 : int(which)]
    if not found and which in ("channel", "bloodrush"):
        # These are ability words, which the reading does not keep.
        found = [fact for fact in abilities if Term({"discard": "self"}) in listed(fact.ability["cost"])]
    # One that is not understood may be the one that is meant.
    return found or [fact for fact in abilities if fact.ability.head == "unread"]


def is_label(table: Table, which: str) -> bool:
    """Whether a word could pick out an ability of any object."""
    known = ("boast", "exhaust", "forecast", "power-up", "channel", "bloodrush")
    return which in known or which in table.knowledge.notation.keywords or bool(_LABEL.fullmatch(which))


def _labels(ability: Term) -> list[str]:
    loyalty = [part.value for part in listed(ability["cost"]) if head(part) == "loyalty"]
    signed = [f"{cost:+d}" if isinstance(cost, int) else "+x" if cost == "X" else "-x" for cost in loyalty]
    return [*signed, *(["0"] if 0 in loyalty else []), *listed(ability["keyword"]), *listed(ability["called"])]


def proposing(table: Table, player: str, source: Fact, context: Term) -> View:
    fields = {"object": source.object, "id": source.id, "ability": source.ability, "player": player, "context": context}
    return table.given((source.support,), activating=fields)


def _context(player: str, source: Fact, terms: Terms) -> Term:
    context = Term({"self": source.object, "you": player, "actor": player, "x": terms.x or 0})
    return context.but({"while_paying": "yes" if terms.while_paying else None})


def _stack(table: Table, player: str, source: Fact, context: Term, terms: Terms) -> tuple[str, targets.Announced]:
    thing = objects.stack_ability(table, "ability", source.object, player)
    announced = targets.announce(table, thing, source.ability["do"], context, terms.targets, terms.modes)
    targets.record(table, thing, "ability", source.object, source.id, source.ability, announced)
    return thing, announced


def price(table: Table, player: str, source: Fact, terms: Terms) -> Fact:
    """The total mana cost, whether or not it could be activated now."""
    _must_be_read(table, source)
    context = _context(player, source, terms)
    if terms.targets:
        context = _stack(table, player, source, context, terms)[1].context
    return costs.total(table, _pricing(table, player, source, context))


def _pricing(table: Table, player: str, source: Fact, context: Term) -> View:
    if head(source.ability) != "special":
        return proposing(table, player, source, context)
    fields = {"object": source.object, "id": source.id, "ability": source.ability, "player": player, "context": context}
    return table.given((source.support,), taking_action=fields)


def _must_be_read(table: Table, source: Fact) -> None:
    if source.ability.head == "unread":
        table.caveat(source.object, source.ability)
        raise GameError("unsupported", list(table.caveats)[-1])


def _take_action(table: Table, player: str, source: Fact, terms: Terms) -> None:
    """A special action, which does not use the stack (CR 116)."""
    context = _context(player, source, terms)
    view = _pricing(table, player, source, context)
    table.weigh_doubts(view, ["casting"])
    table.flag(view.find("unread_restriction"))
    table.forbid(view)
    action = view.find("pricing")[0]
    context = costs.pay_total(table, view, context, terms.paid)
    with table.caused_by([action.support]):
        instructions.perform_all(table, source.ability["do"], context)


def _pay(table: Table, view: View, context: Term, paid: bool) -> Term:
    """Pay the activation cost, or another that an effect offers in its place and the player takes."""
    for offer in view.find("other_activation_cost"):
        prompt = f"whether to use {choices.label(table, offer.source)} for the cost"
        if choices.agrees(table, context["you"], prompt):
            view = view.suppose(paying_instead=Relation([(offer.cost,)], {(offer.cost,): offer.support}))
            break
    return costs.pay_total(table, view, context, paid)


def activate(table: Table, player: str, source: Fact, terms: Terms = Terms()) -> None:  # noqa: B008 (it is frozen)
    """`source` is a fact with the `object`, the ability's `id` and the `ability`."""
    ability: Value = source.ability
    _must_be_read(table, source)
    if ability.head == "special":
        _take_action(table, player, source, terms)
        return
    context = _context(player, source, terms)
    view = proposing(table, player, source, context)
    table.flag(view.find("unread_restriction"))
    table.forbid(view)
    if view.has("choices_matter") and "target" in words(ability["do"]):
        choices.somehow(table, lambda fork: _aim_and_pay(fork, view, source, context, terms))
    else:
        _aim_and_pay(table, view, source, context, terms)


def _aim_and_pay(table: Table, view: View, source: Fact, context: Term, terms: Terms) -> None:
    player, ability = context["you"], source.ability
    activation = view.find("pricing")[0]
    is_mana = activation.event["mana_ability"] == "yes"
    thing = None
    if not is_mana:
        if terms.x is None and view.has("has_x"):
            context = context.but({"x": costs.announce_x(table, player)})
        with table.caused_by([activation.support]):
            thing, announced = _stack(table, player, source, context, terms)
        context = announced.context
        view = proposing(table, player, source, context)
    tapping = table.view.find("taps_for_mana", object=source.object, id=source.id)
    if terms.only_tap:
        with table.caused_by([activation.support]):
            context = costs.pay_all(table, "tap_symbol", context, "cost")
    else:
        context = _pay(table, view, context, terms.paid)
    with table.caused_by([activation.support, *(fact.support for fact in tapping)]):
        if thing is not None:
            table.situation = table.situation.dropping("stacked", object=thing)
            paid_for = replace(announced, context=context)
            targets.record(table, thing, "ability", source.object, source.id, ability, paid_for)
            targets.declare(table, thing)
        events.happen(table, {activation.event.but({"other": thing}): table.because})
        if is_mana:
            context = context.but({"tapped_for_mana": "yes" if tapping else None, "wanted": terms.wanted})
            instructions.perform_all(table, ability["do"], context)
