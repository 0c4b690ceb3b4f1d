"""Finds the options that a survey can't stand for, because using one improves another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial

from ...inference import Value, head, listed
from ...notation import mana
from ...notation.functions import words
from ..commands import Activation
from ..state import choosing
from ..state.table import Illegal, Table
from . import foresight
from .foresight import rehearsal_of
from .sources import Option, Sources

MOST_IN_A_ROW = 20
TURNING = frozenset({"minus", "least", "such_that", "graveyard", "exile", "power", "toughness"})
STATE = frozenset({"life", "counters", "happened", "tapped"})
Prospects = dict[tuple[str, Value], list[Counter[Value]]]
"""For each ability that may be used, each amount of mana that it could add, less its cost."""


def _prospects(sources: Sources) -> Prospects:
    table, allowed = sources.rehearsal.fork(), sources.allowed
    table.situation = table.situation.dropping("pool")
    results = foresight.outputs([(table, sources.effect(source, unmixed=True)) for source in allowed], sources.player)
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


class _Lookahead:
    def __init__(self, sources: Sources, wants_graveyard: bool):
        self.sources = sources
        abilities = [fact.ability for fact in sources.all]
        adding = [step for ability in abilities for step in listed(ability["do"]) if "add" in words(step)]
        limits = [limit for ability in abilities for limit in listed(ability["only"])]
        self.reads = {kind for part in (*adding, *limits) for kind in sources.table.knowledge.reasoner.reads_of(part)}
        self.needs = {*words(tuple(ability["cost"] for ability in abilities)), *["graveyard"] * wants_graveyard}
        self.guarded = bool(sources.refusals) or "if" in words(tuple(abilities))
        # A plain count can only fall as permanents are used up.
        self.may_rise = self.guarded or bool(TURNING.intersection(words(tuple(adding))) or self.reads & STATE)

    @cached_property
    def before(self) -> Prospects:
        return _prospects(self.sources)

    def after(self, table: Table) -> Prospects:
        sources = self.sources
        found = _prospects(Sources(table, sources.player, sources.while_paying, sources.busy))
        return {key: ways for key, ways in found.items() if key[0] not in sources.untappers}

    def improved(self, table: Table) -> bool:
        return _improves(self.after(table), self.before)

    def helps(self, option: Option) -> bool:
        assert option.trial is not None
        start, after = option.trial
        arrived = {
            zone
            for thing, zone in after.situation.rows("zone")
            if start.zone_of(thing) is None and (zone == "battlefield" or not after.base.has("token", object=thing))
        }
        untapped = set(start.situation.rows("tapped")) - set(after.situation.rows("tapped"))
        counts = "remove_counters" in self.needs and any("counters" in place for place in option.gives)
        if (
            arrived & {"battlefield", "hand", *self.needs}
            or (untapped and "untap" in words(option.source.ability))
            or (counts and self.sources.refusals)
        ):
            return True
        if _statics(start) == _statics(after):
            return self.may_rise and self.improved(after)
        # Like objects may each keep the same thing in check.
        return self.improved(after) or any(map(self.improved, _in_a_row(self.sources, after, [option], option)))

    def spoiled(self, option: Option) -> set[Value]:
        """The groups that it uses, or leaves unable to make something that they could before."""
        assert option.trial is not None
        after = self.after(option.trial[1])
        worse = {self.sources.group[key[0]] for key, ways in self.before.items() if _improves({key: ways}, after)}
        return {place[0] for place in option.takes} | (worse - {option.source.object})


def _groups(option: Option) -> set[Value]:
    return {option.source.object, *(place[0] for place in option.takes)}


def branches(sources: Sources, wants_graveyard: bool) -> list[Option]:
    """The options to be really taken, each followed by a new survey: none, unless one of them improves another.

    Those that do come first. Then come those that they use or spoil. If all these are free, the rest can wait.
    """
    tried = {option.trial[1]: option for option in sources.options if option.trial}
    ahead = _Lookahead(sources, wants_graveyard)
    if {"power", "toughness"} & ahead.reads and any("unspent" in words(term) for _, term in _statics(sources.table)):
        return sources.options
    helping = {after: option for after, option in tried.items() if ahead.helps(option)}
    if not helping:
        in_a_row = _in_a_row(sources, sources.rehearsal, list(tried.values())) if ahead.guarded else ()
        return sources.options if any(map(ahead.improved, in_a_row)) else []
    first = [option for option in sources.options if option.trial and option.trial[1] in helping]
    used = set[Value]().union(*map(ahead.spoiled, helping.values()))
    first += [option for option in sources.options if option not in first and _groups(option) & used]
    if any(option.cost != "{0}" for option in first):
        first += [option for option in sources.options if option not in first]
    return first


def _in_a_row(sources: Sources, table: Table, options: list[Option], like: Option | None = None) -> Iterator[Table]:
    """The game after each use of these options, as often as they go: a condition may take several steps to meet."""
    if like and all(len(sources.members.get(str(place[0]), ())) < 2 for place in like.takes):
        return
    table, steps = rehearsal_of(table), 0
    for source in {option.source.row: option.source for option in options}.values():
        for thing in sources.members[source.object]:
            while steps < MOST_IN_A_ROW and (fact := table.view.first("mana_source", object=thing, id=source.id)):
                terms = Activation(paid=True, while_paying=sources.while_paying)
                try:
                    choosing.somehow(
                        table, partial(table.procedures.activate, player=sources.player, source=fact, said=terms)
                    )
                except Illegal:
                    break
                steps += 1
                yield table.fork()
