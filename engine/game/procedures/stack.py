"""Resolving the top of the stack (CR 608), and what happens before a player would next get priority (CR 117.5)."""

from __future__ import annotations

from collections import Counter

from ...inference import Inquiry, Relation, Term, Value
from ...notation.ids import is_player
from .. import events
from ..commands import GameError
from ..effects import instructions, targets
from ..effects.selecting import make_choices
from ..events import triggers
from ..state import choosing, names
from ..state.table import Table
from . import loops, stacking
from .lineage import Descent

MOST_ROUNDS = 200
MOST_CHECKS = 200


def is_over(table: Table) -> bool:
    return table.base.has("game_over")


def settle(table: Table) -> None:
    """Perform state-based actions and put triggers on the stack, until there are neither."""
    for _ in range(MOST_CHECKS):
        if is_over(table):
            return
        if not _state_based_actions(table):
            if ending := table.base.first("cut_short"):
                unset = Term({"unsets": Term({"cut_short": ending.player}), "player": ending.player})
                events.happen(table, {unset: (ending.support,)})
                continue
            triggers.wait(table, table.view.find("state_triggered"))
            if not stacking.put_on_stack(table):
                return
        if table.turn.step == "cleanup":
            table.situation = table.situation.changed("busy_cleanup", [(table.turn.player,)])
    raise GameError("limit", f"State-based actions and triggers did not come to rest in {MOST_CHECKS} checks.")


def _state_based_actions(table: Table) -> bool:
    # Every check reads every toughness, which matters only where the rules say that it could.
    view = table.aside((), checking={})
    batch = events.batch_of(view.find("state_based"))
    for fact in view.find("state_based_choice"):
        row = make_choices(table, fact.instruction, fact.context)
        batch |= events.batch_of(view.suppose(doing=Relation([row], {row: fact.support})).find("proposes"))
    before = table.situation
    events.happen(table, batch)
    return bool(batch) and any(
        relation is not before.facts.get(kind) for kind, relation in table.situation.facts.items() if kind != "happened"
    )


def _with_defender(table: Table, view: Inquiry, context: Term) -> Term:
    """Where no attacker settles who the defending player is, the controller says (CR 508.5a)."""
    options = view.find("may_be_the_defender")
    if not options:
        return context
    table.note(options)
    players = choosing.in_order(table, [fact.player for fact in options])
    prompt = f"defending player{choosing.for_source(table, context)}"
    return context.but({"defending": choosing.choose(table, context["you"], prompt, players)[0]})


def resolve(table: Table) -> None:
    """Resolve the top of the stack, if there is anything on it."""
    table.aside((), passing={})
    for thing in table.stack()[:1]:
        _resolve(table, thing)


def _resolve(table: Table, thing: str) -> None:
    table.aside((), passing={})
    stacked = table.base.find("stacked", object=thing)[0]
    player = table.controller_of(thing)
    context = targets.still_legal(table, stacked, player)
    origin = (stacked.support,)
    view = table.given(origin, resolving={"object": thing, "context": context})
    outcome = view.find("resolves") or view.find("does_nothing")
    table.note(outcome)
    for fact in outcome[:1]:
        table.tell({"resolves": thing} if view.has("resolves") else {"does_nothing": thing, "reason": fact.reason})
    lost = [aim for name, _ in stacked.targets for aim in stacked.context[name] if aim not in context[name]]
    if lost and view.has("resolves"):
        table.tell({"lost_target": tuple(lost)})
    with table.caused_by(fact.support for fact in outcome):
        if resolves := view.has("resolves"):
            context = instructions.perform_all(table, stacked.instructions, _with_defender(table, view, context))
        leaving = {"object": thing, "context": context, "resolved": "yes" if resolves else "no"}
        if table.zone_of(thing) == "stack":
            events.happen(table, events.batch_of(table.given(finishing=leaving).find("proposes")))
        if table.zone_of(thing) == "stack" and not is_over(table):
            events.happen(table, events.batch_of(table.given(stranded={"object": thing}).find("proposes")))
    table.tell({"resolved": thing})
    settle(table)


def resolve_all(table: Table, most: int | None = None) -> None:
    """Resolve until the stack is empty, `most` things have resolved, or it is seen to be going round in a loop."""
    table.aside((), passing={}, passing_on={})
    for marks in Descent(table, _resolve).laps(most):
        laps = [loops.Lap(_stock(mark.table), mark.table) for mark in marks[-loops.MOST_LAPS - 1 :]]
        if loops.unbroken(laps) < loops.MOST_LAPS and marks[-1].number < MOST_ROUNDS:
            continue
        fired = table.triggered[len(marks[0].table.triggered) :]
        repeated = tuple(dict.fromkeys(f"{names.name_of(f.support.view, f.source)} trigger" for f in fired))
        if loops.is_mandatory(laps):
            events.happen(table, events.batch_of(table.given(looping={"abilities": repeated}).find("proposes")))
        if not is_over(table):
            raise GameError("limit", f"The stack is in a loop. It repeats: {'; '.join(repeated)}.")


def _stock(table: Table) -> Counter[Value]:
    """Everything that a loop could use up. One that comes round with no less of any of it shows no sign of ending."""
    rows = table.situation.rows
    called = {row[0]: row[1] for row in rows("called")}
    tapped = {row[0] for row in rows("tapped")}
    zones = {row[0]: row[1] for row in rows("zone")}
    stock: Counter[Value] = Counter((called.get(thing), zone, thing in tapped) for thing, zone in zones.items())
    for holder, kind, amount in rows("counters"):
        if holder in zones or is_player(holder):
            stock[called.get(holder, holder), kind] += amount
    for player, _, _, amount in rows("pool"):
        stock["mana", player] += amount
    stock.update({("life", player): amount for player, amount in rows("life")})
    stock.update({("library", player): len(cards) for player, cards in rows("shelf")})
    stock.update({("answers", player): len(queue) for player, queue in table.choices.queued.items()})
    return stock
