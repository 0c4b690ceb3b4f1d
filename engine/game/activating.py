"""The steps of activating an ability (CR 602, 605)."""

from __future__ import annotations

from dataclasses import dataclass

from ..inference import Fact, View
from ..inference.terms import Term, Value, head, listed
from . import costs, events, instructions, objects, targets
from .commands import GameError, Named
from .table import Table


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
        return abilities
    found = [fact for fact in abilities if which in _labels(fact.ability)]
    if which.isdecimal() and not found:
        return abilities[int(which) - 1 : int(which)]
    return found


def _labels(ability: Term) -> list[str]:
    loyalty = [part.value for part in listed(ability["cost"]) if head(part) == "loyalty"]
    signed = [f"{cost:+d}" if isinstance(cost, int) else "+x" if cost == "X" else "-x" for cost in loyalty]
    return [*signed, *(["0"] if 0 in loyalty else []), *listed(ability["keyword"]), *listed(ability["called"])]


def proposing(table: Table, player: str, source: Fact, context: Term) -> View:
    fields = {"object": source.object, "id": source.id, "ability": source.ability, "player": player, "context": context}
    return table.given((source.support,), activating=fields)


def activate(table: Table, player: str, source: Fact, terms: Terms = Terms()) -> None:  # noqa: B008 (it is frozen)
    """`source` is a fact with the `object`, the ability's `id` and the `ability`."""
    ability: Value = source.ability
    if ability.head == "unread":
        table.caveat(source.object, ability)
        raise GameError("unsupported", list(table.caveats)[-1])
    context = Term({"self": source.object, "you": player, "actor": player, "x": terms.x or 0})
    context = context.but({"while_paying": "yes" if terms.while_paying else None})
    view = proposing(table, player, source, context)
    table.flag(view.find("unread_restriction"))
    table.forbid(view)
    activation = view.find("pricing")[0]
    is_mana = activation.event["mana_ability"] == "yes"
    thing = None
    if not is_mana:
        with table.caused_by([activation.support]):
            thing = objects.stack_ability(table, "ability", source.object, player)
            announced = targets.announce(table, thing, ability["do"], context, terms.targets, terms.modes)
            targets.record(table, thing, "ability", source.object, source.id, ability, announced)
        context = announced.context
        view = proposing(table, player, source, context)
    tapping = table.view.find("taps_for_mana", object=source.object, id=source.id)
    if terms.only_tap:
        with table.caused_by([activation.support]):
            context = costs.pay_all(table, "tap_symbol", context, "cost")
    else:
        context = costs.pay_total(table, view, context, terms.paid)
    with table.caused_by([activation.support, *(fact.support for fact in tapping)]):
        if thing is not None:
            table.situation = table.situation.dropping("stacked", object=thing)
            paid_for = targets.Announced(announced.instructions, context, announced.targets)
            targets.record(table, thing, "ability", source.object, source.id, ability, paid_for)
            targets.declare(table, thing)
        events.happen(table, {activation.event.but({"other": thing}): table.because})
        if is_mana:
            context = context.but({"tapped_for_mana": "yes" if tapping else None, "wanted": terms.wanted})
            instructions.perform_all(table, ability["do"], context)
