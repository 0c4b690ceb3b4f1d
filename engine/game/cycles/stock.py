"""A game as so many things of each kind, so that two games can be compared whatever their objects are numbered."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from ...inference import Row, Term, Value, parts
from ...inference.language.terms import words_in
from ...notation.ids import arrival, is_object, is_player
from ..state.situation import Situation

_OF_THE_PAST = ("happened", "happened_before", "timestamp", "counter_time", "entry_note", "covers", "last_known")
_TAKEN_APART = ("card", "zone", "called", "owner", "counters", "damage", "pool", "effect", "turn", "library", "shelf")
_TRAITS = ("type", "subtype", "supertype", "color", "ability", "controller")
_OF_SOURCES = frozenset({"mana_from", "snow_spent", "paid_only_by", "Snow"})
_TIMES = ("serial", "stack_object", "became", "original")
_WORK_OF_A_FACT = 5
_ID = re.compile(r"#\d+")


class Kind(NamedTuple):
    """All that tells an object from another, but for its numbers."""

    name: str
    zone: str
    player: str
    is_token: bool
    traits: frozenset[Hashable]


class Gauge(NamedTuple):
    """One number of a game."""

    what: str
    """`objects`, `effects`, `mana`, `power`, `toughness`, `spare`, `library`, `state`, `carried`, or a type of fact.

    `spare` is toughness less damage, and `carried` is the "that much" of the top of the stack.
    """
    of: Value
    """A player, or a `Kind`."""
    detail: Value = None
    """The kind of counter, the type of mana with its restrictions, the effect, or the fact."""
    rank: int = 0
    """Which of several like objects, by arrival."""

    @property
    def name(self) -> str:
        return str(self.of.name if isinstance(self.of, Kind) else self.of)


Change = dict[Gauge, int]


class Stock:
    _uncounted: tuple[str, ...] = (*_OF_THE_PAST, *_TAKEN_APART)

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self._called = {row[0]: row[1] for row in situation.rows("called")}
        self._zones: dict[Value, str] = {row[0]: row[1] for row in situation.rows("zone")}
        self.numbers: Counter[Gauge] = Counter()
        self.objects: dict[Kind, list[str]] = {}
        self.rows: dict[Gauge, list[Row]] = {}
        """The base facts behind each number, but for those of objects."""
        situation.reasoner.budget.spend(_WORK_OF_A_FACT * sum(map(len, situation.facts.values())))
        self._count_objects()
        self._count_mana()
        self._count_the_rest()

    def _renamed(self, value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(map(self._renamed, value))
        if isinstance(value, Term) and _is_numbered(value):
            return frozenset((self._renamed(key), self._renamed(value[key])) for key in value if key not in _TIMES)
        if is_object(value):
            return self._called.get(value), self._zones.get(value)
        return value

    def _add(self, gauge: Gauge, amount: int, row: Row) -> None:
        self.numbers[gauge] += amount
        self.rows.setdefault(gauge, []).append(row)

    def _of_stacked(self, row: Row) -> Row:
        # The id of an ability on the stack says no more than its text.
        return (*row[1:3], *row[4:])

    def _traits(self) -> dict[Value, set[Hashable]]:
        situation, view = self.situation, self.situation.view
        # Below the named cards a library is endless, so it does not matter how many unknown ones have been seen.
        unknown = {row[0] for row in situation.rows("card") if row[2] == "unknown"}
        traits: dict[Value, set[Hashable]] = {
            thing: set() for thing, zone in self._zones.items() if zone != "library" or thing not in unknown
        }
        of_objects = [kind for kind in situation.facts if situation.reasoner.types[kind].meta.get("on_leaving")]
        for kind in (kind for kind in of_objects if kind not in self._uncounted):
            for row in (row for row in situation.rows(kind) if row[0] in traits):
                held = self._of_stacked(row) if kind == "stacked" else row[1:]
                traits[row[0]].add((kind, self._renamed(held[:1] if kind == "mana_paid" else held)))
        for kind in _TRAITS:
            for row in (row for row in view.relation(kind).rows if row[0] in traits):
                traits[row[0]].add((kind, self._renamed(row[1])))
        limits = {row[0] for row in view.relation("table_limits_on_use").rows}
        limited = {row[0] for row in view.relation("has_ability").rows if not limits.isdisjoint(words_of(row[1]))}
        for word, event in situation.rows("happened") if limited else ():
            for thing in limited & _mentioned(event) & set(traits):
                traits[thing].add(("this turn", word, event["loyalty"]))
        return traits

    def _count_objects(self) -> None:
        view, rows = self.situation.view, self.situation.rows
        players = {row[0]: row[1] for row in (*rows("owner"), *view.relation("controller").rows)}
        names = {**self._called, **{row[0]: row[1] for row in rows("card")}}
        tokens, places = {row[0] for row in rows("token")}, {}
        for thing, traits in sorted(self._traits().items(), key=lambda entry: arrival(entry[0])):
            kind = Kind(names[thing], self._zones[thing], players.get(thing, ""), thing in tokens, frozenset(traits))
            alike = self.objects.setdefault(kind, [])
            places[thing] = kind, len(alike)
            alike.append(thing)
            self.numbers[Gauge("objects", kind)] += 1
        for row in rows("counters"):
            if row[0] in places or is_player(row[0]):
                of, rank = places.get(row[0], (row[0], 0))
                self._add(Gauge("counters", of, row[1], rank), row[2], row)
        for what, fact, sign in _SIZES:
            for thing, amount in (row[:2] for row in view.relation(fact).rows):
                if thing in places and self._zones[thing] == "battlefield":
                    self.numbers[Gauge(what, places[thing][0], None, places[thing][1])] += sign * amount

    def _count_mana(self) -> None:
        view = self.situation.view
        said = {row[1] for row in (*view.relation("has_ability").rows, *view.relation("supertype").rows)}
        minds_sources = any(not _OF_SOURCES.isdisjoint(words_of(each)) for each in said)
        for row in self.situation.rows("pool"):
            player, kind, origin, amount = row
            is_plain = origin is None or (tuple(origin) == ("source",) and not minds_sources)
            self._add(Gauge("mana", player, (kind, None if is_plain else self._renamed(origin))), amount, row)

    def _count_the_rest(self) -> None:
        situation = self.situation
        player, step, turn = next(iter(situation.rows("turn")))
        self.numbers[Gauge("state", player, ("turn", step))] = 1
        for row in situation.rows("effect"):
            _, ability, context, until, once, began = row
            detail = self._renamed((ability, context, until, once, began == turn))
            self._add(Gauge("effects", self._called.get(context["self"], "an effect"), detail), 1, row)
        unknown = {row[0] for row in situation.rows("card") if row[2] == "unknown"}
        shelves = {row[0]: row[1] for row in situation.rows("shelf")}
        for player, cards in situation.rows("library"):
            if situation.base.has("sized_library", player=player):
                self._add(Gauge("library", player), sum(card in unknown for card in cards), (player, cards))
            named = [self._called[card] for card in cards if card not in unknown]
            self.numbers[
                Gauge("state", player, ("library", *named, *(card[0] for card in shelves.get(player, ()))))
            ] = 1
        for kind in situation.facts:
            declared = situation.reasoner.types[kind]
            if kind in self._uncounted or declared.meta.get("on_leaving"):
                continue
            for row in situation.rows(kind):
                if declared.fields[-1] == "amount":
                    self._add(Gauge(kind, row[0], row[1:-1] or None), row[-1], row)
                else:
                    timeless = tuple(
                        held for field, held in zip(declared.fields, row, strict=True) if field != "serial"
                    )
                    self._add(
                        Gauge("state", row[0] if is_player(row[0]) else None, (kind, self._renamed(timeless))), 1, row
                    )

    def shares(self, gauge: Gauge, other: Stock) -> bool:
        """The numbers of an object are compared only where the other game has its like."""
        is_of_one = isinstance(gauge.of, Kind) and gauge.what != "objects"
        return not is_of_one or all(gauge.rank < len(stock.objects.get(gauge.of, ())) for stock in (self, other))

    def since(self, earlier: Stock) -> Change:
        gauges = (gauge for gauge in {**earlier.numbers, **self.numbers} if self.shares(gauge, earlier))
        return {gauge: by for gauge in gauges if (by := self.numbers[gauge] - earlier.numbers[gauge])}


_SIZES = (("power", "power", 1), ("toughness", "toughness", 1), ("spare", "toughness", 1), ("spare", "damage", -1))


@lru_cache(maxsize=4096)
def words_of(value: Value) -> frozenset[str]:
    """Every word and key of an ability."""
    return frozenset((*words_in(value), *(key for part in parts(value) if isinstance(part, Term) for key in part)))


@lru_cache(maxsize=16384)
def _is_numbered(term: Term) -> bool:
    return any(word in _TIMES or is_object(word) for word in words_of(term))


@lru_cache(maxsize=16384)
def _mentioned(event: Term) -> frozenset[str]:
    # The id of a granted ability holds its source's as text.
    return frozenset(_ID.findall(repr(event)))
