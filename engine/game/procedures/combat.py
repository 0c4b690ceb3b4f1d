"""Declaring attackers and blockers, and combat damage (CR 508-510)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from ...inference import Fact, Inquiry, Relation, Value
from ...notation.ids import arrival
from .. import events
from ..effects import costs, instructions
from ..state import choosing
from ..state.labels import Ability
from ..state.table import Batch, Table, needed
from . import stack

Pairs = tuple[tuple[str, str], ...]
"""Attackers, each with what it attacks, or blockers, each with what it blocks."""


def declaring(table: Table, step: str, player: str | None, pairs: Pairs) -> Inquiry:
    kind = "attacking_with" if step == "attackers" else "blocking_with"
    return table.view.suppose(declaring=[(step, player)], **{kind: list(pairs)})


def _neighbours(view: Inquiry, pairs: Pairs, wanted: Fact) -> Iterator[Pairs]:
    """Declarations that take in one wanted pair: alone, with company, or at the expense of others."""
    pair = wanted.object, wanted.other
    moved = (*(old for old in pairs if old[0] != pair[0]), pair)
    yield moved
    yield (*pairs, pair)
    options = [(fact.object, fact.other) for fact in view.find("could_declare", player=wanted.player)]
    company = [new for new in options if new[0] != pair[0] and new not in moved]
    for new in company:
        yield (*(old for old in moved if old[0] != new[0]), new)
    gang = dict(new for new in company if new[1] == pair[1])
    yield (*(old for old in moved if old[0] not in gang), *gang.items())
    for gone in moved[:-1]:
        yield tuple(old for old in moved if old != gone)
    yield (pair,)


def _better(table: Table, step: str, pairs: Pairs, player: Value) -> tuple[Pairs, Fact] | None:
    """A legal declaration, at no more cost, that obeys more of the player's requirements (CR 508.1d, 509.1c)."""
    active = table.turn.player if step == "attackers" else None
    view = declaring(table, step, active, pairs)
    obeyed = {fact.requirement for fact in view.find("obeyed", player=player)}
    paid = {fact.row for fact in view.find("combat_cost")}
    tried = {frozenset(pairs)}
    for wanted in view.find("would_obey", player=player):
        for other in () if wanted.requirement in obeyed else _neighbours(view, pairs, wanted):
            if frozenset(other) not in tried:
                tried.add(frozenset(other))
                trial = declaring(table, step, active, other)
                if (
                    len(trial.find("obeyed", player=player)) > len(obeyed)
                    and not trial.has("forbidden")
                    and all(fact.row in paid for fact in trial.find("combat_cost"))
                ):
                    return other, wanted
    return None


def _with_requirements(table: Table, step: str, player: str | None, pairs: Pairs) -> Pairs:
    """Refuse a declaration that obeys too few requirements. A defender who said nothing blocks as they must."""
    spoke = {player, *(table.controller_of(creature) for creature, _ in pairs)}
    bound = dict.fromkeys(fact.player for fact in declaring(table, step, player, pairs).find("would_obey"))
    for who in bound:
        while found := _better(table, step, pairs, who):
            better, wanted = found
            creature, other = choosing.label(table, wanted.object), choosing.label(table, wanted.other)
            if who in spoke:
                row = (wanted.object, wanted.other)
                table.forbid(table.view.suppose(could_obey_more=Relation([row], {row: wanted.support})))
                break
            if step == "attackers":
                choosing.assume(table, f"no one attacked, though {creature} had to if able")
                break
            choosing.assume(table, f"{who[1:]} blocked {other} with {creature}, to obey a requirement")
            pairs = better
    return pairs


def declare(table: Table, step: str, player: str | None, declared: Sequence[tuple[str, str]]) -> None:
    pairs = tuple(declared)
    view = declaring(table, step, player, pairs)
    if player is not None:
        table.forbid(view)
    required = _with_requirements(table, step, player, pairs)
    view = declaring(table, step, player, required)
    for fact in view.find("assumes"):
        choosing.assume(table, fact.text)
    batch = events.batch_of(view.find("proposes"))
    _pay_costs(table, view, batch)
    events.happen(table, batch)
    for fact in view.find("done_as_declared"):
        with table.caused_by([fact.support]):
            instructions.perform_all(table, fact.instructions, fact.context)
    stack.settle(table)


def check(table: Table, step: str, player: str, pairs: Pairs) -> None:
    """Go only as far as a declaration can still turn out illegal."""
    table.forbid(declaring(table, step, player, pairs))
    view = declaring(table, step, player, _with_requirements(table, step, player, pairs))
    _pay_costs(table, view, events.batch_of(view.find("proposes")))


def _pay_costs(table: Table, view: Inquiry, batch: Batch) -> None:
    if owed := view.find("combat_cost"):
        # An attacker is tapped before the costs are paid, so it can't also be tapped for mana.
        events.happen(table, {event: batch.pop(event) for event in list(batch) if event.head == "becomes_tapped"})
        choosing.somehow(table, partial(_pay, owed=owed))


def _pay(table: Table, owed: list[Fact]) -> None:
    for fact in owed:
        table.note([fact])
        with table.caused_by([fact.support]):
            costs.pay_all(table, fact.instructions, fact.context, "cost")


def close_declaration(table: Table) -> None:
    """Leaving a step in which nothing was declared is declaring nothing."""
    step = table.turn.step
    if not table.base.has("declared", step=step):
        declare(table, step, None, ())


def _orders(table: Table, view: Inquiry) -> Iterator[tuple[str, str, int]]:
    """Where a creature can't kill all that it faces, the order in which its controller has it try."""
    for short in view.find("falls_short"):
        left = sorted((fact.object for fact in view.find("lethal", source=short.source)), key=arrival)
        power = needed(view, "deals_now", object=short.source).amount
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
    view = view.suppose(served_first=list(_orders(table, view)))
    for fact in view.find("assumes"):
        choosing.assume(table, fact.text)
    events.happen(table, events.batch_of(view.find("proposes")))
