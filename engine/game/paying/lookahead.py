"""Finds the options that a survey can't stand for, because using one improves another."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import chain

from ...inference import Term, Value, head, listed
from ...notation import mana
from ...notation.functions import within, words
from ..commands import Activation
from ..state import choosing
from ..state.table import Illegal, Table
from . import foresight
from .foresight import rehearsal_of
from .sources import Option, Sources

MOST_IN_A_ROW = 20
MOST_MIXES = 24
TURNING = frozenset({"minus", "least", "such_that", "graveyard", "exile", "power", "toughness"})
STATE = frozenset({"life", "counters", "happened", "tapped"})
NARROW = frozenset({"equals", "at_most", "not", "even"})
"""A condition with one of these may hold after some steps and no longer after more."""
HINDERING = frozenset({"activated", "if_produces", "set_subtypes", "set_types", "lose_abilities", "lose"})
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
        found = _prospects(sources.again(table))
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
        return sources.options if any(map(ahead.improved, chain(in_a_row, _mixes(sources, list(tried))))) else []
    first = [option for option in sources.options if option.trial and option.trial[1] in helping]
    used = set[Value]().union(*map(ahead.spoiled, helping.values()))
    first += [option for option in sources.options if option not in first and _groups(option) & used]
    if any(option.cost != "{0}" for option in first):
        first += [option for option in sources.options if option not in first]
    return first


def state_of_play(table: Table, first: Sources) -> tuple[object, ...]:
    """What tells two orders of steps apart, when like objects are not. The pool is left out."""
    rows, tapped = table.situation.rows, set(table.situation.rows("tapped"))
    things = sorted((first.group.get(thing, ""), zone, (thing,) in tapped) for thing, zone in rows("zone"))
    return tuple(things), frozenset(rows("life")), frozenset(rows("counters"))


def _mixes(sources: Sources, afters: list[Table]) -> Iterator[Table]:
    """The game after each mix of steps, where only some mix might meet a condition or lift every hindrance."""
    if not afters:
        return
    adding = tuple(step for fact in sources.all for step in listed(fact.ability["do"]) if "add" in words(step))
    conditions = (*(part.value for part in within(adding, "if")), *(fact.ability["only"] for fact in sources.all))
    is_narrow = bool(NARROW.intersection(words(conditions)))

    def state_of(table: Table) -> object:
        return state_of_play(table, sources) if is_narrow else _hindrances(table)

    seen, waiting = {state_of(sources.rehearsal)}, deque(afters)
    if len(set(map(state_of, afters)) - seen) < (1 if is_narrow else 2):
        return
    while waiting:
        if (state := state_of(table := waiting.popleft())) in seen:
            continue
        if len(seen) > MOST_MIXES:
            part = Term({"unread": "corner", "text": "whether some other mix of mana abilities would give more"})
            sources.rehearsal.doubt(sources.all[0].object, part)
            return
        seen.add(state)
        yield table
        waiting += dict.fromkeys(option.trial[1] for option in sources.again(table).options if option.trial)


def _hindrances(table: Table) -> frozenset[Value]:
    return frozenset(static for static in _statics(table) if HINDERING.intersection(words(static[1])))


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
