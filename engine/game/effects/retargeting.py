"""Changing the targets of a spell or ability, or of a copy of one (CR 115.7, 707.10c)."""

from __future__ import annotations

from collections.abc import Sequence

from ...inference import Fact, Inquiry, Term, Value
from .. import events
from ..state import choosing
from ..state.table import Table
from . import targets


def retarget(table: Table, term: Term, context: Term) -> Term:
    for thing in table.view.each(term.value, context):
        if table.zone_of(thing) == "stack":
            _aim_anew(table, table.base.find("stacked", object=thing)[0], term, context)
    return context


def _aim_anew(table: Table, stacked: Fact, term: Term, context: Term) -> None:
    theirs = stacked.context.but({"you": table.controller_of(stacked.object)})
    allowed = tuple(table.view.each(term["to"], context)) if term["to"] else None
    changed: list[Value] = []
    for name, wanted in stacked.targets:
        aimed = list(theirs[name])
        for place, old in enumerate(aimed):
            asked = {"instruction": term, "old": old, "taken": tuple(aimed), "among": allowed, "changed": len(changed)}
            view = table.given(seeking={"term": wanted, "context": theirs}, retargeting=asked)
            if view.has("new_target"):
                aimed[place] = new = _picked(table, view, context["actor"], "new target")
                changed += [new] if new != old else []
                theirs = _with_share(view, theirs, new)
        theirs = theirs.but({name: tuple(aimed), wanted["as"] or name: tuple(aimed)})
    if changed:
        thing = stacked.object
        table.situation = table.situation.dropping("stacked", object=thing).dropping("targeting", object=thing)
        announced = targets.Announced(stacked.instructions, theirs, stacked.targets)
        targets.record(table, thing, stacked.kind, stacked.source, stacked.id, stacked.ability, announced)
        events.cause(table, *({"targeted": new, "source": thing, "player": theirs["you"]} for new in changed))


def choose_anew(table: Table, aims: Sequence[tuple[str, Term]], context: Term) -> Term:
    """Let the controller of a copy change its targets. With nothing said, they stay."""
    player = context["you"]
    said = choosing.take_answer(table, player, lambda answer: answer.text in ("yes", "no"))
    if said is not None and said.text == "no":
        return context
    for name, term in aims:
        kept: list[Value] = []
        before = context
        for old in before[name]:
            asked = {"old": old, "taken": (old, *kept), "kept": tuple(kept)}
            view = table.given(seeking={"term": term, "context": before}, retargeting=asked)
            if view.has("new_target") or view.has("may_stay"):
                kept.append(_picked(table, view, player, "target for the copy"))
                context = _with_share(view, context, kept[-1])
        context = context.but({name: tuple(kept), term["as"] or name: tuple(kept)})
    return context


def _picked(table: Table, view: Inquiry, player: str, prompt: str) -> Value:
    fresh = {fact.thing: fact for fact in view.find("new_target")}
    options = [*(fact.thing for fact in view.find("may_stay")), *choosing.in_order(table, list(fresh))]
    [new] = choosing.choose(table, player, prompt, options)
    table.note([fresh[new]] if new in fresh else [])
    return new


def _with_share(view: Inquiry, context: Term, new: Value) -> Term:
    share = view.first("keeps_share")
    return context.but({"shares": context["shares"].but({new: share.amount})}) if share else context
