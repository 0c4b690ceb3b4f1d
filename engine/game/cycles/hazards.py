"""The argument: each difference that a round makes is harmless to the next, or is a hazard."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from ...inference import Term, Value, View, listed
from ...inference.language.terms import head, terms_in, words_in
from ...loading import Knowledge
from ...notation.context import sourceless
from ...notation.ids import is_player
from .reading import Reader, Reading, Use, column, uses
from .stock import Change, Gauge, Kind, Stock
from .stretch import Stretch

LONGEST_CYCLE = 6
S = TypeVar("S", bound=Stretch)
_NUMBERS = ("life", "counters", "power", "toughness", "size", "mana", "commander_casts", "speed")
_MAY_GROW = (
    *("objects", "effects", "life", "mana", "counters", "power", "toughness", "spare"),
    *("extra_turn", "carried", "waiting"),
)
_HARMS = ("deals_damage", "loses_life")
_LASTING = frozenset(
    {
        *("artifact", "battle", "creature", "enchantment", "instant", "land", "planeswalker", "sorcery", "token"),
        *("card", "permanent", "basic", "legendary", "snow", "subtype", "type", "color", "named", "controller", "you"),
        *("opponent", "not", "any"),
    }
)
"""Filters that an object passes or fails whatever it is doing, and whoever asks."""


class Hazard(NamedTuple):
    """Something that may yet stop the round."""

    cause: str
    """`runs down`, `grows`, `piles up`, `is read`, `is limited` or `varies`."""
    gauge: Gauge | None = None
    source: str | None = None
    """The card whose ability it is."""
    safe: int | None = None
    """About how many more cycles go by before it matters, if it moves by a number that can be skipped ahead."""
    within: int | None = None
    """The most cycles that it takes a count to pass its bound."""

    @property
    def is_of_size(self) -> bool:
        return self.gauge is not None and self.gauge.what in ("power", "toughness", "spare")


class Cycle(Generic[S]):
    """The last few rounds taken as one, compared with as many before them."""

    def __init__(self, knowledge: Knowledge, rounds: Sequence[S], stocks: Sequence[Stock], length: int) -> None:
        """`stocks` has the game before each round, and after the last."""
        self.length = length
        self.rounds = rounds[-length:]
        self.earlier_rounds = rounds[-2 * length : -length]
        self._run = rounds
        self._ends = stocks[::-length]
        self.stock = stocks[-1]
        self._knowledge = knowledge
        self.change = self._change(0)
        self._earlier = self._change(1)
        self.tally = sum((each.tally for each in self.rounds), Counter[str]())
        self._earlier_tally = sum((each.tally for each in self.earlier_rounds), Counter[str]())
        self._reader = Reader(knowledge, self.stock.situation.base)

    def _change(self, ago: int) -> Change:
        return self._ends[ago].since(self._ends[ago + 1])

    @property
    def is_even(self) -> bool:
        """Whether both cycles made just the same change."""
        return self.change == self._earlier and self.tally == self._earlier_tally

    @property
    def is_linear(self) -> bool:
        """Whether each further cycle will make that change again, so that many can be skipped."""
        return self.is_even and not self.snowballs

    @property
    def snowballs(self) -> bool:
        """Whether what it gives is measured by something that changes."""
        return any(reading.grows() for reading in self.drifting)

    @property
    def has_piles(self) -> bool:
        """Whether there are more objects or effects each time. A skip leaves out most, and the sizes that they give."""
        return any(gauge.what in ("objects", "effects") for gauge in self.change)

    def is_like(self, change: Change) -> bool:
        """Whether another cycle gained and lost the same. Of mana that only grows, any type may have been spent."""

        def kept(each: Change) -> Value:
            is_saving = all(by > 0 for gauge, by in self.change.items() if gauge.what == "mana")
            falls = {gauge: by for gauge, by in each.items() if by < 0 and not (is_saving and gauge.what == "mana")}
            return falls, {
                key: by for key, by in _totals(each).items() if key[0] not in ("power", "toughness", "spare")
            }

        return bool(kept(change) == kept(self.change))

    def reads_piles(self, reading: Reading) -> bool:
        """Whether a reading would notice that objects, effects or history of this cycle had been left out."""
        is_of_size = reading.gauge in ("power", "toughness", "size") and self.has_piles
        return (is_of_size or reading.gauge not in _NUMBERS) and self._drifts(reading)

    @cached_property
    def is_steady(self) -> bool:
        """Whether the later cycle did all that the earlier did, and gained no less of anything."""
        now, before = _totals(self.change), _totals(self._earlier)
        falls = {_family(gauge) for gauge, by in self.change.items() if by < 0}
        same = set(self.tally) == set(self._earlier_tally) and not self._earlier_tally - self.tally
        return same and set(now) == set(before) and all(now[key] >= before[key] or key in falls for key in now)

    @cached_property
    def _streak(self) -> int:
        """For how many cycles the same kinds of thing have been happening, and the same objects piling up."""

        def pattern(ago: int) -> tuple[set[Gauge], set[str]]:
            rounds = self._run[::-1][ago * self.length : (ago + 1) * self.length]
            return {each for each in self._change(ago) if each.what == "objects"}, {
                w for each in rounds for w in each.tally
            }

        cycles, latest = len(self._ends) - 1, pattern(0)
        return next((ago for ago in range(1, cycles) if pattern(ago) != latest), cycles)

    @cached_property
    def uses(self) -> list[Use]:
        return uses(self.rounds)

    @cached_property
    def readings(self) -> list[Reading]:
        return [reading for use in self.uses for reading in self._reader.readings(use)]

    @cached_property
    def drifting(self) -> list[Reading]:
        """The readings that may not come out the same in the next cycle."""
        moving = [reading for reading in self.readings if self._drifts(reading)]
        grows = not self.is_even or any(reading.grows() for reading in moving)
        sized = (each for each in self.readings if each.gauge == "amounts" and each.term.head in self.tally)
        return [*moving, *(sized if grows else ())]

    def hazards(self) -> list[Hazard]:
        found = [*self._of_numbers(), *self._of_piles(), *filter(None, map(self._of_reading, self.drifting))]
        if self._accumulates("played"):
            found.append(Hazard("is limited"))
        return found

    def _of_numbers(self) -> Iterator[Hazard]:
        limits: dict[str, Value] = dict(self._view.relation("table_counters_that_end_things").rows)
        for gauge, by in self.change.items():
            now = self.stock.numbers[gauge]
            if by < 0 and not self._has_run_out(gauge, now - by):
                is_ordered = gauge.what == "objects" and gauge.of.zone in ("stack", "library")
                is_number = gauge.what not in ("effects", "state") and not is_ordered
                yield Hazard("runs down", gauge, safe=max(now // -by, 0) if is_number else None)
            elif by > 0 and gauge.what == "counters" and gauge.detail in limits:
                setting = self._view.first("game_setting", name=limits[gauge.detail])
                limit = setting.value if setting else limits[gauge.detail]
                if isinstance(limit, int) and now - by < limit:
                    yield Hazard("grows", gauge, safe=max((limit - now) // by, 0))
            elif by > 0 and (gauge.detail[0] if gauge.what == "state" else gauge.what) not in _MAY_GROW:
                yield Hazard("grows", gauge)

    def _has_run_out(self, gauge: Gauge, before: int) -> bool:
        """What was at zero for a whole cycle that went well is not needed, as with damage to an indestructible."""
        if gauge.what not in ("life", "spare", "power", "toughness") or before > 0:
            return False
        return all(amount <= 0 for amount in self._range(gauge))

    def _of_piles(self) -> Iterator[Hazard]:
        view, idle = self._view, column(self._view, "abilities_that_may_pile_up")
        keywords = [word for word in self._knowledge.notation.keywords if "_" not in word]
        in_force = {row[2] for row in view.relation("in_force").rows}
        for gauge in (gauge for gauge, by in self.change.items() if by > 0):
            if gauge.what == "objects":
                thing = self.stock.objects[gauge.of][-1]
                abilities = [
                    fact.ability for fact in view.find("has_ability", object=thing) if fact.ability in in_force
                ]
            else:
                abilities = [self.stock.rows[gauge][-1][1]] if gauge.what == "effects" else []
            for ability in abilities:
                only_replaces = head(ability) == "if_would" and not ability["amount"]
                boosts = (size for term in terms_in(ability) if term.head == "boost" for size in listed(term.value))
                # A creature that is new in each round would not show how near it has come to dying.
                shrinks = gauge.what == "objects" and any(isinstance(size, int) and size < 0 for size in boosts)
                # What is not understood has a caveat of its own.
                if not (head(ability) in (*idle, *keywords, "unread") or only_replaces) or (
                    shrinks and head(ability) == "affects"
                ):
                    yield Hazard("piles up", gauge, gauge.name)

    @property
    def _shrinks(self) -> bool:
        return any(by < 0 for gauge, by in self.change.items() if gauge.what in ("objects", "library"))

    @property
    def _view(self) -> View:
        return self.stock.situation.view

    def _accumulates(self, word: str) -> bool:
        """Whether this turn's record of an event is longer after each cycle."""
        now, before = (len(stock.situation.base.find("happened", word=word)) for stock in self._ends[:2])
        return now > before

    def _gauges(self, reading: Reading) -> list[Gauge]:
        """The numbers that have changed, of those that a reading may be of."""
        term, use = reading.term, reading.use
        whats = ("power", "toughness") if reading.gauge == "size" else (reading.gauge,)
        found = [gauge for gauge in self.change if gauge.what in whats]
        if not isinstance(term, Term):
            return found
        if term.head == "counters" and term.value not in ("any", None):
            found = [gauge for gauge in found if gauge.detail == term.value]
        whose = term["of"] if term.head == "counters" else term.value
        if whose == "you":
            return [gauge for gauge in found if gauge.of == use.player]
        if whose == "self":
            mine = (gauge for gauge in found if isinstance(gauge.of, Kind))
            return [gauge for gauge in mine if gauge.name == use.name or self._goes_by(gauge, use.name)]
        return found

    def _goes_by(self, gauge: Gauge, name: str) -> bool:
        return self._view.has("called", object=self.stock.objects[gauge.of][gauge.rank], name=name)

    def _drifts(self, reading: Reading) -> bool:
        if reading.gauge in _NUMBERS:
            return bool(self._gauges(reading))
        if reading.gauge == "objects":
            return self._counts_a_pile(reading)
        if reading.gauge in ("chance", "amounts", "carried"):
            return False
        if reading.gauge == "uses":
            return self._accumulates("triggers") or self._accumulates("activated") or self._accumulates("resolved")
        return reading.gauge == "anything" or self._accumulates(reading.gauge)

    def _counts_a_pile(self, reading: Reading) -> bool:
        """Whether an object that there are more or fewer of could be among those that it counts."""
        things = reading.term
        # What there are fewer of is looked at in the earlier game, since there may be none left.
        stocks = {gauge.of: self._ends[by < 0] for gauge, by in self.change.items() if gauge.what == "objects"}
        piles = [(kind.zone, stock.situation.view, stock.objects[kind][-1]) for kind, stock in stocks.items()]
        if "library" in words_in(things) and any(gauge.what == "library" for gauge in self.change):
            return True
        if head(things) == "devotion":
            return any(view.has("mana_cost", object=thing) for _, view, thing in piles)
        if head(things) in ("that", "targets_of", "self", "enchanted"):
            return False
        if head(things) != "each":
            return bool(piles)
        lasting = tuple(part for part in listed(things.value) if _is_lasting(part)) or "anything"
        zones, context = listed(things["in"] or "battlefield"), sourceless(reading.use.player)
        return any(view.matches(thing, lasting, context) is not None for zone, view, thing in piles if zone in zones)

    def _of_reading(self, reading: Reading) -> Hazard | None:
        gauges = self._gauges(reading) if reading.gauge in _NUMBERS else []
        hazard = Hazard("is read", next(iter(gauges), None), reading.use.name)
        if reading.gauge == "size":
            # It asks whether one creature is bigger than another, which is settled once this one is the biggest.
            sizes = [row for each in self.rounds for view in each.moments for row in _sizes(view)]
            others = [size for name, size in sizes if name not in {gauge.name for gauge in gauges}]
            return self._of_threshold(hazard, gauges, [max(others, default=0)])
        if reading.role == "harms" and not self._harms_only_the_unharmable:
            return hazard
        if reading.grows():
            return hazard if any(self.change[gauge] < 0 for gauge in gauges) else None
        bounds = [self._bound(reading, bound) for bound in reading.bounds]
        known = [bound for bound in bounds if bound is not None]
        if reading.role == "decides" or known != bounds or reading.gauge == "amounts":
            return hazard
        if gauges:
            return self._of_threshold(hazard, gauges, known)
        if reading.gauge == "objects" and self._shrinks:
            return hazard
        # A count that has gone up in each of so many cycles is past the bound, and stays past it.
        return None if self._streak > max(known) else hazard._replace(within=max(known) + 1)

    @cached_property
    def _harms_only_the_unharmable(self) -> bool:
        """More damage can't matter to what has stood lethal damage, or to a player who plays on without life."""
        events = [event for each in self.rounds for event in each.events]
        victims = {e["to"] if e.head == "deals_damage" else e.value for e in events if e.head in _HARMS}
        falling = [(gauge, by) for gauge, by in self.change.items() if by < 0 and gauge.what in ("life", "spare")]
        spent = {
            self._holder(gauge) for gauge, by in falling if self._has_run_out(gauge, self.stock.numbers[gauge] - by)
        }
        return bool(victims) and victims <= spent and not any(head(use.ability) == "prevent" for use in self.uses)

    def _holder(self, gauge: Gauge) -> str:
        return str(gauge.of if is_player(gauge.of) else self.stock.objects[gauge.of][gauge.rank])

    def _bound(self, reading: Reading, bound: Value) -> int | None:
        """The greatest value of a bound that does not drift."""
        if isinstance(bound, int):
            return bound
        inner = self._reader.readings(reading.use._replace(ability=bound))
        if any(map(self._drifts, inner)):
            return None
        if not {"that", "X", "enchanted"}.isdisjoint(words_in(bound)):
            return None
        name, context = reading.use.name, sourceless(reading.use.player)
        amounts = [
            view.amount(bound, context.but({"self": thing}))
            for each in self.rounds
            for view in each.moments
            for thing in (
                [fact.object for fact in view.find("name", name=name)] if "self" in words_in(bound) else [None]
            )
        ]
        return None if None in amounts or not amounts else max(amount or 0 for amount in amounts)

    def _of_threshold(self, hazard: Hazard, gauges: list[Gauge], bounds: list[int]) -> Hazard | None:
        """A number that is moving away from every bound, and was clear of it all through the cycle, stays clear."""
        waits = []
        for gauge in gauges:
            amounts, by = self._range(gauge), self.change[gauge]
            for bound in bounds:
                if not (min(amounts) > bound if by > 0 else max(amounts) < bound):
                    waits.append(max((bound - max(amounts) if by > 0 else min(amounts) - bound) // abs(by), 0))
        return hazard._replace(safe=min(waits)) if waits else None

    def _range(self, gauge: Gauge) -> list[int]:
        """The values that a number took during the cycle."""
        holder = self._holder(gauge)
        moments = (view for each in self.rounds for view in each.moments)
        return [
            _measured(view, gauge, holder) for view in moments if is_player(holder) or view.has("zone", object=holder)
        ]


def _measured(view: View, gauge: Gauge, holder: str) -> int:
    if gauge.what == "spare":
        return _measured(view, gauge._replace(what="toughness"), holder) - _amounts(view, "damage", holder)
    if gauge.what == "counters":
        return sum(fact.amount for fact in view.find("counters", holder=holder, kind=gauge.detail))
    if gauge.what == "mana":
        return sum(fact.amount for fact in view.find("pool", player=holder, type=gauge.detail[0]))
    return _amounts(view, gauge.what, holder)


def _amounts(view: View, fact: str, holder: str) -> int:
    return sum(row[-1] for row in view.relation(fact).rows if row[0] == holder)


def _sizes(view: View) -> Iterator[tuple[str, int]]:
    names = {row[0]: row[1] for row in view.relation("card").rows}
    return (
        (names[row[0]], row[1])
        for fact in ("power", "toughness")
        for row in view.relation(fact).rows
        if row[0] in names
    )


def _is_lasting(part: Value) -> bool:
    if isinstance(part, Term) and part.head in ("subtype", "type", "color", "named"):
        return all(isinstance(each, str) and each != "chosen" for each in listed(part.value))
    if isinstance(part, Term) and part.head in ("not", "any", "controller"):
        return all(map(_is_lasting, listed(part.value)))
    return isinstance(part, str) and part in _LASTING


def _family(gauge: Gauge) -> Value:
    """Numbers are added up over like objects, and over the types of mana, since it may vary which one is used."""
    return gauge.what, gauge.name, None if gauge.what in ("mana", "effects") else gauge.detail


def _totals(change: Change) -> Counter[Value]:
    totals = Counter[Value]()
    for gauge, by in change.items():
        totals[_family(gauge)] += by
    return Counter({key: by for key, by in totals.items() if by})
