"""Changing the targets of a spell or ability, or of a copy of one (CR 115.7, 707.10c)."""

from __future__ import annotations

from collections.abc import Sequence

from ...inference import Fact, Term, Value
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
    """A target changes only to another legal one, and otherwise stays, legal or not (CR 115.7)."""
    theirs = stacked.context.but({"you": table.controller_of(stacked.object)})
    allowed = table.view.each(term["to"], context) if term["to"] else None
    changed: list[Value] = []
    for name, wanted in stacked.targets:
        aimed = list(theirs[name])
        for place, old in enumerate(aimed):
            legal = [fact.thing for fact in targets.legal(table, wanted, theirs) if fact.thing not in aimed]
            options = choosing.in_order(table, [thing for thing in legal if allowed is None or thing in allowed])
            if not options or (changed and allowed is not None):
                continue
            options = [old, *options] if term["optional"] == "yes" else options
            aimed[place] = new = choosing.choose(table, context["actor"], "new target", options)[0]
            changed += [new] if new != old else []
            if theirs["shares"] and old in theirs["shares"]:
                theirs = theirs.but({"shares": theirs["shares"].but({new: theirs["shares"][old]})})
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
        kept: list[str] = []
        for old in context[name]:
            others = choosing.in_order(
                table, [fact.thing for fact in targets.legal(table, term, context) if fact.thing != old]
            )
            options = [thing for thing in (old, *others) if thing not in kept]
            kept += choosing.choose(table, player, "target for the copy", options)
        moved = zip(kept, context[name], strict=False)
        shares = context["shares"] and Term({new: context["shares"][old] for new, old in moved} or {"": 0})
        context = context.but({name: tuple(kept), term["as"] or name: tuple(kept), "shares": shares})
    return context
