"""Changing the targets of a spell or ability, or of a copy of one (CR 115.7, 707.10c)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ...inference import Fact, Inquiry, Term, Value
from .. import events
from ..state import choosing
from ..state.table import Illegal, Table
from . import targets
from .selecting import make_choices


def retarget(table: Table, term: Term, context: Term) -> Term:
    things, context = make_choices(table, term.value, context)
    for thing in table.view.each(things, context):
        if table.zone_of(thing) == "stack":
            stacked = table.base.find("stacked", object=thing)[0]
            try:
                choosing.somehow(table, partial(_aim_anew, stacked=stacked, term=term, context=context))
            except Illegal as refusal:
                _stay(table, refusal)
    return context


def _stay(table: Table, refusal: Illegal) -> None:
    table.record += refusal.reasons
    choosing.assume(table, "the targets stay as they were, since those chosen are not legal together")


def _asking(table: Table, wanted: Term, theirs: Term, **asked: Value) -> Inquiry:
    return table.given(seeking={"term": wanted, "context": theirs}, retargeting=asked)


def _open_places(table: Table, stacked: Fact, term: Term, context: Term, theirs: Term) -> list[tuple[str, int]]:
    """The targets that may change. Where only one of several does, the player picks which."""
    places = [(name, place) for name, _ in stacked.targets for place in range(len(theirs[name]))]
    if len(places) < 2 or not table.given(retargeting={"instruction": term}).has("one_target_changes"):
        return places
    among, wanted = tuple(table.view.each(term["to"], context)), dict(stacked.targets)
    able: dict[Value, tuple[str, int]] = {}
    for name, place in places:
        asked = {"instruction": term, "old": theirs[name][place], "taken": theirs[name], "among": among, "changed": 0}
        if _asking(table, wanted[name], theirs, **asked).has("new_target"):
            able.setdefault(theirs[name][place], (name, place))
    return [able[old] for old in choosing.choose(table, context["actor"], "target to change", list(able))]


def _check_together(table: Table, thing: str, aims: Sequence[tuple[str, Term]], before: Term, after: Term) -> None:
    """Only the final set of targets has to be legal (CR 115.7e)."""
    for name, wanted in aims:
        were, are = (
            {fact.thing for fact in targets.legal(table, wanted, aimed.but({"company": aimed[name]}))}
            for aimed in (before, after)
        )
        for old, new in zip(before[name], after[name], strict=True):
            if after[name].count(new) > 1 or (new not in are and (new != old or old in were)):
                table.forbid(table.given(targets_clash={"object": thing, "thing": new}))


def _aim_anew(table: Table, stacked: Fact, term: Term, context: Term) -> None:
    before = theirs = stacked.context.but({"you": table.controller_of(stacked.object)})
    among = tuple(table.view.each(term["to"], context)) if term["to"] else None
    changed: list[Value] = []
    for name, place in _open_places(table, stacked, term, context, theirs):
        wanted, aimed = dict(stacked.targets)[name], list(theirs[name])
        # A later target that has yet to be settled may be taken over, if the player is free to change them all.
        taken = tuple(aimed[: place + 1] if term["optional"] else aimed)
        asked = {"instruction": term, "old": aimed[place], "taken": taken, "among": among, "changed": len(changed)}
        view = _asking(table, wanted, theirs.but({"shares": before["shares"]}), **asked)
        if view.has("new_target"):
            new = _picked(table, view, context["actor"], "new target")
            changed += [new] if new != aimed[place] else []
            aimed[place] = new
            theirs = _with_share(view, theirs, new).but({name: tuple(aimed), wanted["as"] or name: tuple(aimed)})
    _check_together(table, stacked.object, stacked.targets, before, theirs)
    counted = {
        "instruction": term,
        "changed": len(changed),
        "of": sum(len(before[name]) for name, _ in stacked.targets),
    }
    if changed and not table.given(retargeted=counted).has("targets_stay"):
        thing = stacked.object
        table.situation = table.situation.dropping("stacked", object=thing).dropping("targeting", object=thing)
        announced = targets.Announced(stacked.instructions, theirs, stacked.targets)
        targets.record(table, thing, stacked.kind, stacked.source, stacked.id, stacked.ability, announced)
        old = {target for name, _ in stacked.targets for target in before[name]}
        fresh = (new for new in changed if new not in old)
        events.cause(table, *({"targeted": new, "source": thing, "player": theirs["you"]} for new in fresh))


def choose_anew(table: Table, aims: Sequence[tuple[str, Term]], context: Term) -> Term:
    """Let the controller of a copy change its targets. With nothing said, they stay."""
    player = context["you"]
    said = choosing.take_answer(table, player, lambda answer: answer.text in ("yes", "no"))
    if said is not None and said.text == "no":
        return context
    if sum(len(context[name]) for name, _ in aims) < 2:
        return _pick_anew(table, aims, context)

    def together(fork: Table) -> Term:
        aimed = _pick_anew(fork, aims, context)
        _check_together(fork, context["stack_object"], aims, context, aimed)
        return aimed

    try:
        return choosing.somehow(table, together)
    except Illegal as refusal:
        _stay(table, refusal)
        return context


def _pick_anew(table: Table, aims: Sequence[tuple[str, Term]], context: Term) -> Term:
    player = context["you"]
    for name, term in aims:
        kept: list[Value] = []
        before = context
        for old in before[name]:
            asked = {"old": old, "taken": (old, *kept), "kept": tuple(kept)}
            view = table.given(seeking={"term": term, "context": before}, retargeting=asked)
            if view.has("new_target") or view.has("may_stay"):
                kept.append(_picked(table, view, player, "target for the copy"))
                context = _with_share(view, context, kept[-1])
            else:
                kept.append(old)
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
