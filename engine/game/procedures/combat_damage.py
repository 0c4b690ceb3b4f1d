"""Asks how combat damage is divided, and has it dealt (CR 510)."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...inference import Inquiry
from ...notation.ids import arrival
from .. import events
from ..commands import GameError, QueuedAnswer
from ..state import choosing, names
from ..state.labels import Ability
from ..state.table import Table, needed

_SHARE = re.compile(r"([0-9]{1,9}) (?:damage )?to (.+)")


def _queued(table: Table, player: str, least: dict[str, int], left: int) -> Iterator[tuple[str, int]]:
    """The amounts that a player has queued, as in `choose 2 to Gray Ogre`. Each recipient has its `least`."""
    open_ = sorted(least, key=arrival)

    def meant(answer: QueuedAnswer) -> tuple[str, int] | None:
        share = _SHARE.fullmatch(answer.text)
        if share is None or (amount := int(share[1])) > left:
            return None
        named = (thing for thing in open_ if amount >= least[thing] and names.bears_name(table, thing, share[2]))
        return next(((thing, amount) for thing in named), None)

    while (answer := choosing.take_answer(table, player, lambda a: bool(meant(a)))) and (got := meant(answer)):
        open_.remove(got[0])
        left -= got[1]
        yield got


def _shares(table: Table, view: Inquiry) -> Iterator[tuple[str, str, int]]:
    for dividing in view.find("divides"):
        faced = {fact.object: 0 for fact in view.find("faces", source=dividing.source)}
        yield from ((dividing.source, *got) for got in _queued(table, dividing.player, faced, dividing.amount))
    for source in dict.fromkeys(fact.source for fact in view.find("within_reach")):
        reached = {fact.object: fact.least for fact in view.find("within_reach", source=source)}
        power = needed(view, "deals_now", object=source).amount
        got = list(_queued(table, table.controller_of(source), reached, power))
        if not got:
            choosing.assume(table, f"{choosing.label(table, source)} assigned no damage to a creature")
        yield from ((source, *share) for share in got)


def _held_back(table: Table, view: Inquiry) -> Iterator[tuple[str, int]]:
    """What is assigned to a planeswalker beyond its loyalty, though it could have gone to the player."""
    for fact in view.find("may_carry_over"):
        least = needed(view, "loyalty_to_cover", source=fact.source).amount
        for _, amount in _queued(table, table.controller_of(fact.source), {fact.object: least}, least + fact.amount):
            yield fact.source, amount - least


def _agreed(table: Table, view: Inquiry, offer: str, what: str) -> list[tuple[str]]:
    return [
        (fact.source,)
        for fact in view.find(offer)
        if choosing.agrees(table, fact.player, f"whether {choosing.label(table, fact.source)} {what}")
    ]


def _check_whole(table: Table, view: Inquiry) -> None:
    for dividing in view.find("divides"):
        assigned = sum(max(fact.amount, 0) for fact in view.find("assigns", source=dividing.source))
        if view.has("allotted", source=dividing.source) and assigned < dividing.amount:
            name = choosing.label(table, dividing.source)
            raise GameError(
                "syntax",
                f"{name} must assign all {dividing.amount} of its combat damage, and the amounts chosen let it assign "
                f"only {assigned}. Use 'choose clear', and give others.",
            )


def _orders(table: Table, view: Inquiry) -> Iterator[tuple[str, str, int]]:
    """Where a creature can't kill all that it faces, the order in which its controller has it try."""
    for short in view.find("falls_short"):
        left = sorted((fact.object for fact in view.find("served", source=short.source)), key=arrival)
        power = needed(view, "undivided", source=short.source).amount
        prompt = f"which creature {choosing.label(table, short.source)} assigns lethal damage to"
        while power > 0 and left:
            first = left.pop(choosing.first_of(table, short.player, prompt, list(map(Ability, left))))
            power -= needed(view, "lethal", source=short.source, object=first).amount
            yield short.source, first, -1 - len(left)


def deal_damage(table: Table) -> None:
    view = table.view.suppose(assigning=[("yes",)])
    bound = [(fact.source,) for fact in view.find("must_go_round")]
    view = view.suppose(
        goes_round=bound + _agreed(table, view, "may_go_round", "assigns as if unblocked"),
        divides_freely=_agreed(table, view, "may_divide_freely", "divides its damage among the defending side"),
    )
    view = view.suppose(allotted=list(_shares(table, view)))
    view = view.suppose(served_first=list(_orders(table, view)))
    _check_whole(table, view)
    view = view.suppose(held_back=list(_held_back(table, view)))
    for fact in view.find("assumes"):
        choosing.assume(table, fact.text)
    events.happen(table, events.batch_of(view.find("proposes")))
