"""Resolving the top of the stack (CR 608), and what happens before a player would next get priority (CR 117.5)."""

from __future__ import annotations

from collections.abc import Iterator

from ...inference import Inquiry, Relation, Term
from .. import events
from ..effects import instructions, targets
from ..effects.selecting import make_choices
from ..events import tellings, triggers
from ..events.forms import firing
from ..state import choosing, names
from ..state.table import Table
from . import lineage, stacking
from .lineage import Descent, Marks, Rerun

USUAL_CHECKS = 4
"""More checks than these in a row are watched for a loop."""
MOST_GLIMPSED = 30


def is_over(table: Table) -> bool:
    return table.base.has("game_over")


def settle(table: Table) -> None:
    """Perform state-based actions and put triggers on the stack, until there are neither."""
    if all(_check(table) for _ in range(USUAL_CHECKS)):
        _watch(table, lineage.checks(table, _check), lambda fork, _: lineage.checks(fork, _check))


def _check(table: Table) -> bool:
    """Was there anything to do?"""
    if is_over(table):
        return False
    if not state_based_actions(table):
        if ending := table.base.first("cut_short"):
            unset = Term({"unsets": Term({"cut_short": ending.player}), "player": ending.player})
            events.happen(table, {unset: (ending.support,)})
            return True
        triggers.wait(table, table.view.find("state_triggered"))
        if not stacking.put_on_stack(table):
            return False
    if table.turn.step == "cleanup":
        table.situation = table.situation.changed("busy_cleanup", [(table.turn.player,)])
    return True


def state_based_actions(table: Table) -> bool:
    """Perform them once. Did that change anything?"""
    # Every check reads every toughness, which matters only where the rules say that it could.
    view = table.aside((), checking={})
    batch = events.batch_of(view.find("state_based"))
    for fact in view.find("state_based_choice"):
        question = (fired := firing(fact.support)) and tellings.phrases("choice").get(fired.record[0][0].id)
        row = make_choices(table, fact.instruction, fact.context.but({"question": question}))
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
    def activity() -> str:
        more = len([each for each in table.stack() if each != thing])
        name = names.name_of(table.situation.view, thing)
        return f"resolving {name}, with {more:,} more on the stack" if more else f"resolving {name}"

    with table.during(activity):
        _carry_out(table, thing)


def _carry_out(table: Table, thing: str) -> None:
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
    descent = Descent(table, _resolve)
    _watch(table, descent.laps(most), _rerun)
    # Whoever looks only so far ahead should still hear of a loop.
    ahead = None if is_over(table) else descent.of_a_chain()
    if ahead and _watch(ahead.table, ahead.laps(MOST_GLIMPSED), _rerun):
        table.adopt(ahead.table)


def _rerun(table: Table, top: str | None) -> Iterator[Marks]:
    return Descent(table, _resolve, top).laps()


def _watch(table: Table, laps: Iterator[Marks], rerun: Rerun) -> bool:
    """Play the laps. Did they draw the game? It takes two whole ones to tell anything."""
    watch = None
    for marks in laps:
        if len(marks) > 2:
            from .loops import Watch

            watch = watch or Watch(table, rerun)
            with table.during("working out whether a loop ends"):
                watch.see(marks)
    return watch is not None and watch.has_drawn
