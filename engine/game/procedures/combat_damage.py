"""Asks how combat damage is divided, and has it dealt (CR 510)."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...inference import Fact, Inquiry
from ...notation.ids import arrival
from .. import events
from ..commands import GameError, QueuedAnswer
from ..state import choosing, names
from ..state.labels import Ability
from ..state.table import Table, needed

_SHARE = re.compile(r"([0-9]{1,9}) (?:damage )?to (.+)")


def _shares(table: Table, view: Inquiry, dividing: Fact) -> Iterator[tuple[str, str, int]]:
    """The amounts that a player has queued, as in `choose 2 to Gray Ogre`."""
    source, left = dividing.source, dividing.amount
    faced = sorted((fact.object for fact in view.find("faces", source=source)), key=arrival)

    def meant(answer: QueuedAnswer) -> tuple[str, int] | None:
        share = _SHARE.fullmatch(answer.text)
        if share is None or int(share[1]) > left:
            return None
        return next(((thing, int(share[1])) for thing in faced if names.bears_name(table, thing, share[2])), None)

    while (answer := choosing.take_answer(table, dividing.player, lambda a: bool(meant(a)))) and (got := meant(answer)):
        faced.remove(got[0])
        left -= got[1]
        yield source, *got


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
    unblocked = [
        (fact.source,)
        for fact in view.find("may_go_round")
        if choosing.agrees(table, fact.player, f"whether {choosing.label(table, fact.source)} assigns as if unblocked")
    ]
    view = view.suppose(goes_round=unblocked)
    view = view.suppose(allotted=[share for fact in view.find("divides") for share in _shares(table, view, fact)])
    view = view.suppose(served_first=list(_orders(table, view)))
    _check_whole(table, view)
    for fact in view.find("assumes"):
        choosing.assume(table, fact.text)
    events.happen(table, events.batch_of(view.find("proposes")))
