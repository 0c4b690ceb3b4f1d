"""Declaring attackers and blockers, and combat damage (CR 508-510)."""

from __future__ import annotations

from collections.abc import Sequence

from . import choices, events, stack
from .table import Table


def declare(table: Table, step: str, player: str | None, pairs: Sequence[tuple[str, str]]) -> None:
    """Declare attackers, each with what it attacks, or blockers, each with what it blocks."""
    kind = "attacking_with" if step == "attackers" else "blocking_with"
    view = table.view.suppose(declaring=[(step, player)], **{kind: list(pairs)})
    table.weigh_doubts(view, [step] if pairs else [])
    if player is not None:
        table.forbid(view)
    for fact in view.find("assumes"):
        choices.assume(table, fact.text)
    table.flag(view.find("beyond_the_rules"))
    events.happen(table, events.batch_of(view.find("proposes")))
    stack.settle(table)


def close_declaration(table: Table) -> None:
    """Leaving a step in which nothing was declared is declaring nothing."""
    step = table.turn.step
    if not table.base.has("declared", step=step):
        declare(table, step, None, ())


def deal_damage(table: Table) -> None:
    view = table.view.suppose(assigning=[("yes",)])
    table.weigh_doubts(view, ["assigning"] if view.has("in_combat") else [])
    for fact in view.find("assumes"):
        choices.assume(table, fact.text)
    events.happen(table, events.batch_of(view.find("proposes")))
