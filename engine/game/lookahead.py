"""Finds the options that a table can't stand for, because using one improves another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial

from ..inference.terms import Value, head, listed
from . import activating, choices, foresight, mana
from .foresight import Rehearsal
from .functions import words
from .sources import Option, Sources
from .table import Illegal, Table

MOST_IN_A_ROW = 20
TURNING = frozenset({"minus", "least", "such_that", "graveyard", "exile", "power", "toughness"})
STATE = frozenset({"life", "counters", "happened", "tapped"})
Prospects = dict[tuple[str, Value], list[Counter[Value]]]
"""For each ability that may be used, each amount of mana that it could add, less its cost."""


def _prospects(sources: Sources) -> Prospects:
    table, allowed = sources.rehearsal.fork(), sources.allowed
    table.situation = table.situation.dropping("pool")
    results = foresight.outputs([(table, sources.effect(source)) for source in allowed], sources.player)
    found: Prospects = {}
    for source, ways in zip(allowed, results, strict=True):
        amounts = []
        for output in (way[1] for way in ways if not isinstance(way, Illegal)):
            amounts.append(Counter[Value]({"cost": -mana.value(sources.price(source)[1])}))
            for (kind, origin), amount in output.mana:
                amounts[-1][kind, origin["spend_only"]] += amount
        found |= {(thing, source.ability): amounts for thing in sources.members[source.object]}
    return found


def _improves(now: Prospects, before: Prospects) -> bool:
    return any(
        key not in before or not all(any(way <= old for old in before[key]) for way in ways)
        for key, ways in now.items()
    )


def _statics(table: Table) -> set[Value]:
    """What is in force, other than what has to be activated or can only trigger for the stack."""
    return {
        (fact.source, fact.ability)
        for fact in table.view.find("in_force")
        if head(fact.ability) not in ("cost", "whenever", "when") and not isinstance(fact.ability, str)
    }


def pivots(sources: Sources) -> list[Option]:
    """The options after which the table has to be derived again."""
    reasoner = sources.table.knowledge.reasoner
    tried = [option for option in sources.options if option.trial]
    reads = {
        kind
        for fact in sources.all
        for step in (*listed(fact.ability["do"]), *listed(fact.ability["only"]))
        if "add" in words(step) or head(step) == "if"
        for kind in reasoner.reads_of(step)
    }
    if {"power", "toughness"} & reads and any("unspent" in words(ability) for _, ability in _statics(sources.table)):
        return sources.options
    if not tried:
        return []
    needs = {word for fact in sources.all for word in words(fact.ability["cost"])}
    guarded = bool(sources.refusals) or any("if" in words(fact.ability) for fact in sources.all)
    # A plain count can only fall as permanents are used up.
    said = {
        word
        for fact in sources.all
        for step in listed(fact.ability["do"])
        if "add" in words(step)
        for word in words(step)
    }
    may_rise = guarded or bool(said & TURNING or reads & STATE)
    before: Prospects = {}

    def improved(after: Table) -> bool:
        if not before:
            before.update(_prospects(sources))
        now = _prospects(Sources(after, sources.player, sources.while_paying, sources.busy))
        return _improves({key: ways for key, ways in now.items() if key[0] not in sources.untappers}, before)

    def helps(option: Option, start: Table, after: Table) -> bool:
        arrived = {zone for thing, zone in after.situation.rows("zone") if start.zone_of(thing) is None}
        if arrived & {"battlefield", "hand"} or ("graveyard" in arrived and "graveyard" in needs):
            return True
        if set(start.situation.rows("tapped")) - set(after.situation.rows("tapped")) and "untap" in words(
            option.source.ability
        ):
            return True
        if "remove_counters" in needs and sources.refusals and any("counters" in place for place in option.gives):
            return True
        if _statics(start) == _statics(after):
            return may_rise and improved(after)
        # Like objects may each keep the same thing in check.
        return improved(after) or any(map(improved, _in_a_row(sources, after, [option], option)))

    verdicts: dict[object, bool] = {}
    for option in tried:
        assert option.trial is not None
        if option.trial[1] not in verdicts:
            verdicts[option.trial[1]] = helps(option, *option.trial)
    found = [option for option in tried if option.trial and verdicts[option.trial[1]]]
    if not found and guarded and any(map(improved, _in_a_row(sources, sources.rehearsal, tried))):
        return tried
    return found


def _in_a_row(sources: Sources, table: Table, options: list[Option], like: Option | None = None) -> Iterator[Table]:
    """The game after each use of these options, as often as they go: a condition may take several steps to meet."""
    if like and all(len(sources.members.get(str(place[0]), ())) < 2 for place in like.takes):
        return
    table, steps = Rehearsal.of(table), 0
    for source in {option.source.row: option.source for option in options}.values():
        for thing in sources.members[source.object]:
            while steps < MOST_IN_A_ROW and (fact := table.view.first("mana_source", object=thing, id=source.id)):
                terms = activating.Terms(paid=True, while_paying=sources.while_paying)
                try:
                    choices.somehow(
                        table, partial(activating.activate, player=sources.player, source=fact, terms=terms)
                    )
                except Illegal:
                    break
                steps += 1
                yield table.fork()
