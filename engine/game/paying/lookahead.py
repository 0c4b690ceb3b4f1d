"""Finds the options that a survey can't stand for, because using one improves another."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Hashable, Iterable, Iterator
from functools import cache, cached_property, partial
from itertools import chain

from ...inference import Fact, Inquiry, Term, Value, View, head, listed, parts
from ...notation import mana
from ...notation.functions import within, words
from ..commands import Activation
from ..state import choosing
from ..state.doubts import Doubts
from ..state.situation import Situation
from ..state.table import Illegal, Table
from . import foresight
from .conditions import NARROW, TURNING, asks_for_things, is_better_met
from .foresight import rehearsal_of
from .options import Option
from .sources import Sources

MOST_IN_A_ROW = 20
MOST_MIXES = 24
STATE = frozenset({"life", "counters", "happened", "tapped"})
IDLE = frozenset({"as_enters", "triggers_again"})
PLAY = ("zone", "tapped", "life", "counters", "effect", "damage", "chosen", "marked")
"""What a mana ability changes, apart from the pool and the history of the turn."""
HINDERING = frozenset({"activated", "if_produces", "set_subtypes", "set_types", "lose_abilities", "lose"})
Prospects = dict[tuple[str, Value], list[Counter[Value]]]
"""For each ability that may be used, each amount of mana that it could add, less its cost."""


def _effects(sources: Sources, table: Table) -> list[tuple[Table, foresight.Act]]:
    table.situation = table.situation.dropping("pool")
    return [(table, sources.effect(source, unmixed=True)) for source in sources.allowed]


def _prospects(sources: Sources) -> Prospects:
    allowed = sources.allowed
    results = foresight.outputs(_effects(sources, sources.rehearsal.fork()), sources.player)
    found: Prospects = {}
    for source, ways in zip(allowed, results, strict=True):
        amounts, cost = [], mana.value(sources.price(source)[1])
        for output in (way[1] for way in ways if not isinstance(way, Illegal)):
            amounts.append(Counter[Value]({"cost": -cost}))
            for (kind, origin), amount in output.mana:
                amounts[-1][kind, origin["spend_only"]] += amount
        found |= {(thing, source.ability): amounts for thing in sources.members[source.object]}
    return found


def _improves(now: Prospects, before: Prospects) -> bool:
    return any(
        key not in before or not all(any(way <= old for old in before[key]) for way in ways)
        for key, ways in now.items()
    )


def _statics(situation: Situation) -> set[Value]:
    """What is in force, other than what has to be activated or can only trigger for the stack."""
    return {
        (fact.source, fact.ability)
        for fact in situation.view.find("in_force")
        if head(fact.ability) not in ("cost", "whenever", "when") and not isinstance(fact.ability, str)
    }


def _adding(ability: Term) -> tuple[Value, ...]:
    return tuple(step for step in listed(ability["do"]) if "add" in words(step))


def _usable(table: Table) -> set[Value]:
    return set(table.situation.view.relation("mana_source").rows)


def _changed(before: Table, after: Table) -> set[str]:
    """The types of fact that differ, be they base facts or altered by continuous effects."""
    old, new = before.situation.view.given, after.situation.view.given
    return {kind for kind in (*old, *new) if kind not in old or kind not in new or old[kind].rows != new[kind].rows}


class _Reading(Doubts):
    """Keeps only which types of fact are read."""

    mask = 0

    def saw(self, view: View, mask: int) -> None:
        self.mask |= mask


class _Lookahead:
    def __init__(self, sources: Sources, wants_graveyard: bool):
        self.sources = sources
        self.statics = cache(_statics)
        self._known: dict[Hashable, bool] = {}
        abilities = [fact.ability for fact in sources.all]
        self.reads = {kind for ability in abilities for kind in self._reads(ability)}
        self.needs = {*words(tuple(ability["cost"] for ability in abilities)), *["graveyard"] * wants_graveyard}

    def _reads(self, ability: Term) -> set[str]:
        reasoner = self.sources.table.knowledge.reasoner
        return {kind for part in (*_adding(ability), *listed(ability["only"])) for kind in reasoner.reads_of(part)}

    def _may_turn(self, source: Fact) -> bool:
        """Whether its own words let it add more as other things are used up."""
        return not TURNING.isdisjoint(words(_adding(source.ability))) or not self._is_steady(source)

    def _is_steady(self, source: Fact) -> bool:
        """Whether each of its conditions only asks that some things are there, and failing it never gives more."""
        tests = within(source.ability, "if") if "if" in words(source.ability) else ()
        if not all(asks_for_things(test.value) and is_better_met(test) for test in tests):
            return False
        reading = _Reading(self.sources.table.knowledge)
        for test in tests:
            Inquiry(self.sources.table.situation.view, reading).holds(test.value, self.sources.context(source))
        return not self.sources.table.knowledge.reasoner.types_in(reading.mask) & STATE

    def _like(self, facts: Iterable[Fact]) -> set[str]:
        return {thing for fact in facts for thing in self.sources.members[fact.object]}

    @cached_property
    def _barred(self) -> list[Fact]:
        """Those that are not allowed now, but for any that lacks things which using others up can't bring."""
        sources, view = self.sources, self.sources.table.situation.view

        def lacks_things(source: Fact) -> bool:
            tests = [limit.value for limit in listed(source.ability["only"]) if head(limit) == "if"]
            return self._is_steady(source) and any(view.holds(test, sources.context(source)) is None for test in tests)

        return [fact for fact in sources.ready if fact not in sources.allowed and not lacks_things(fact)]

    @cached_property
    def _variable(self) -> set[str]:
        """The sources that may come to add more while the same static abilities are in force."""
        allowed = self.sources.allowed
        turning = self._like(fact for fact in allowed if self._may_turn(fact))
        counting = self._like(fact for fact in allowed if self._reads(fact.ability) & STATE) - turning
        # A plain count can only fall as permanents are used up, though an effect may treat a smaller amount better.
        limits = (static["if_produces"] for _, static in self.statics(self.sources.table.situation))
        minds_amount = any(isinstance(part, Term) and "amount" in part for part in parts(tuple(limits)))
        return turning | counting if counting and (minds_amount or self._read_by(counting) & STATE) else turning

    @cached_property
    def _held_back(self) -> set[str]:
        """Those that may come to be allowed, or to cost less."""
        sources = self.sources
        return self._like([*self._barred, *(sources.allowed if sources.costs_are_changed else ())])

    @cached_property
    def _amounts_read(self) -> frozenset[str]:
        return self._read_by(self._variable)

    def _read_by(self, things: set[str]) -> frozenset[str]:
        """The types of fact from which these sources work out what they add."""
        sources, reading = self.sources, _Reading(self.sources.table.knowledge)
        jobs = _effects(sources.of_only(sources.table, things), sources.rehearsal.fork(doubts=reading))
        foresight.offers(jobs)
        return sources.table.knowledge.reasoner.types_in(reading.mask)

    def may_take_several_steps(self) -> bool:
        """Whether some condition or prohibition may give way only after several uses. Summoning sickness won't."""
        sources = self.sources
        if not sources.refusals and "if" not in words(tuple(fact.ability for fact in sources.all)):
            return False
        table = sources.rehearsal.fork(doubts=Doubts(sources.table.knowledge))
        abilities = (fact.ability for fact in table.view.find("has_ability"))
        if any(isinstance(ability, Term) and ability["while"] for ability in abilities):
            return True
        if not all(map(self._is_steady, sources.all)):
            return True
        table.situation = table.situation.dropping("summoning_sick")
        return bool(self._barred) and sources.proposing(table, self._barred).has("forbidden")

    @cached_property
    def before(self) -> Prospects:
        return _prospects(self.sources)

    @cached_property
    def _before_of_some(self) -> Prospects:
        return _prospects(self.sources.of_only(self.sources.table, self._variable | self._held_back))

    def after(self, table: Table, only: set[str] | None = None) -> Prospects:
        sources = self.sources
        things = {fact.object for fact in table.situation.view.find("mana_source")} if only is None else only
        found = _prospects(sources.of_only(table, things))
        return {key: ways for key, ways in found.items() if key[0] not in sources.untappers}

    def improved(self, table: Table) -> bool:
        """Two outlets that are given the same creature leave the same game, which is looked at once."""
        if self._variable and "happened" in self._amounts_read:
            return self._improved(table)
        given = table.situation.view.given
        state = tuple(frozenset(given[kind].rows) if kind in given else None for kind in PLAY)
        if state not in self._known:
            self._known[state] = self._improved(table)
        return self._known[state]

    def _improved(self, table: Table) -> bool:
        """Only the sources that could be better off are looked at again."""
        start = self.sources.rehearsal
        was, now = self.statics(start.situation), self.statics(table.situation)
        if now - was or not all(self._is_idle(ability) for _, ability in was - now) or _usable(table) - _usable(start):
            return _improves(self.after(table), self.before)
        if not self._held_back and not (self._variable and self._amounts_read & _changed(start, table)):
            return False
        return _improves(self.after(table, self._variable | self._held_back), self._before_of_some)

    def _is_idle(self, static: Term) -> bool:
        """Whether losing it helps no source, unless through a size or by ending another static ability."""
        if static.head == "affects":
            return all(head(change) in ("boost", "gain") for change in listed(static["with"]))
        is_for_spells = static.head in ("costs_more", "costs_less") and head(static["for"]) == "cast"
        return is_for_spells or static.head in IDLE or static.head in self.sources.table.knowledge.notation.keywords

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
        if self.statics(start.situation) == self.statics(after.situation):
            return self.improved(after)
        # Like objects may each keep the same thing in check.
        return self.improved(after) or any(map(self.improved, _in_a_row(self.sources, after, [option], option)))

    def spoiled(self, option: Option) -> set[Value]:
        """The groups that it uses, or leaves unable to make something that they could before."""
        assert option.trial is not None
        after = self.after(option.trial[1])
        worse = {self.sources.group[key[0]] for key, ways in self.before.items() if _improves({key: ways}, after)}
        return {place[0] for place in option.takes} | (worse - {option.source.object})


def is_better(sources: Sources, later: Table) -> bool:
    """Whether any source would add more in a later game."""
    return _Lookahead(sources, False).improved(later)


def is_worse(sources: Sources, later: Table, things: set[str]) -> bool:
    """Whether any of these sources, if untapped, would add less in a later game."""

    def untapped(table: Table) -> Prospects:
        fork = rehearsal_of(table)
        fork.situation = fork.situation.without("tapped", lambda row: row[0] in things)
        return _prospects(sources.of_only(fork, things))

    return _improves(untapped(sources.table), untapped(later))


def _groups(option: Option) -> set[Value]:
    return {option.source.object, *(place[0] for place in option.takes)}


def branches(sources: Sources, wants_graveyard: bool) -> list[Option]:
    """The options to be really taken, each followed by a new survey: none, unless one of them improves another.

    Those that do come first. Then come those that they use or spoil. If all these are free, the rest can wait.
    """
    tried = {option.trial[1]: option for option in sources.options if option.trial}
    ahead = _Lookahead(sources, wants_graveyard)
    if {"power", "toughness"} & ahead.reads and any(
        "unspent" in words(term) for _, term in ahead.statics(sources.table.situation)
    ):
        return sources.options
    helping = {after: option for after, option in tried.items() if ahead.helps(option)}
    if not helping:
        in_a_row = _in_a_row(sources, sources.rehearsal, list(tried.values())) if ahead.may_take_several_steps() else ()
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
    adding = tuple(step for fact in sources.all for step in _adding(fact.ability))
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
    return frozenset(static for static in _statics(table.situation) if HINDERING.intersection(words(static[1])))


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
