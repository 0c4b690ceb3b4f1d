"""The laps of a loop that runs by itself, compared as the rounds of the `loop` question are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ...inference import Fact, Row, Term, View
from ..state.objects import UNKNOWN
from ..state.orders import Order
from ..state.situation import Situation
from ..state.table import Table
from .hazards import LONGEST_CYCLE, Cycle
from .reading import Reading
from .stock import Change, Gauge, Kind, Stock
from .stretch import Stretch

_GIFTS = {"counters_put", "counter_put", "gains_life", "stood"}
"""The events of getting counters or life, and the note of how an object stood at one."""


class Snapshot(Stock):
    """The "that much" of an ability on the stack is a number of the game, so one that doubles is still the same."""

    _uncounted = (*Stock._uncounted, "last_excess")

    def __init__(self, table: Table, top: str | None) -> None:
        super().__init__(table.situation)
        self.table, self.top = table, top
        self.top_kind = next((kind for kind, things in self.objects.items() if top in things), None)
        stacked = table.base.first("stacked", object=top) if top else None
        if stacked and isinstance(stacked.context["amount"], int):
            self.numbers[Gauge("carried", None)] = stacked.context["amount"]

    def _of_stacked(self, row: Row) -> Row:
        *start, context, targets = super()._of_stacked(row)
        event = context["event"].but({"amount": None}) if isinstance(context["event"], Term) else context["event"]
        return (*start, context.but({"amount": None, "event": event}), targets)


@dataclass(frozen=True)
class Lap(Stretch):
    start: Table
    end: Table

    @property
    def before(self) -> Situation:
        return self.start.situation

    @property
    def after(self) -> Situation:
        return self.end.situation

    @property
    def moments(self) -> Sequence[View]:
        return [self.before.view, *self.end.watched[len(self.start.watched) :], self.after.view]

    @property
    def triggered(self) -> Sequence[Fact]:
        return self.end.triggered[len(self.start.triggered) :]

    @cached_property
    def events(self) -> Sequence[Term]:
        return [row[1] for row in self.added("happened")]

    @property
    def orders(self) -> Sequence[Order]:
        return self.end.choices.orders[len(self.start.choices.orders) :]

    def libraries_that_vary(self) -> list[str]:
        """The players from whose libraries it takes cards, where the size or the order could come to matter."""
        moves: dict[str, list[Term]] = {}
        for event in (each for each in self.events if each.head == "moves" and "library" in (each["from"], each["to"])):
            for fact in self.after.base.find("owner", object=event.value):
                moves.setdefault(fact.player, []).append(event)
        return [player for player in moves if self._varies(player, moves[player])]

    def _varies(self, player: str, moves: list[Term]) -> bool:
        base = self.after.base
        taken = [event for event in moves if event["from"] == "library"]
        if not taken:
            return False
        cards = [*base.find("library", player=player)[0].cards, *(event.value for event in moves)]
        names = {fact.name for card in cards for fact in base.find("called", object=card)}
        names.update(card[0] for fact in base.find("shelf", player=player) for card in fact.cards)
        if len(names) > 1 or len(taken) > sum(event["to"] == "library" for event in moves):
            return True
        # Cards that no one has named are alike only for as long as they stay hidden.
        if names == {UNKNOWN.name}:
            return any(event["to"] != "hand" for event in taken)
        return not base.has("sized_library", player=player)

    def added(self, kind: str) -> list[Row]:
        earlier = self.before.facts.get(kind, ())
        return [row for row in self.after.rows(kind) if row not in earlier]


class Circuit(Cycle[Lap]):
    """The last few laps taken as one."""

    def __init__(self, laps: Sequence[Lap], snapshots: Sequence[Snapshot], length: int) -> None:
        super().__init__(laps[-1].end.knowledge, laps, snapshots, length)
        self.now = snapshots[-1]
        self.whole = Lap(self.rounds[0].start, self.rounds[-1].end)
        # A stock does not show the order of the stack. What lies below the top is never reached.
        self._is_round = len({each.top_kind for each in snapshots[::-length][:3]}) == 1

    def _change(self, ago: int) -> Change:
        """A newcomer may be hurt once. Only what is worn down lap after lap could end the loop."""
        change = super()._change(ago)
        for older in self._ends[ago + 2 : ago + 3]:
            change = {gauge: by for gauge, by in change.items() if self._ends[ago].shares(gauge, older)}
        return change

    @property
    def is_settled(self) -> bool:
        return self._is_round and self.is_steady and (self.is_even or self.snowballs or self._only_gives_more)

    @property
    def _only_gives_more(self) -> bool:
        """As when each lap puts a counter on each of ever more creatures."""
        more = self.tally - self._earlier_tally
        return bool(more) and set(more) <= _GIFTS and min(self.change.values(), default=0) > 0

    @cached_property
    def drifting(self) -> list[Reading]:
        """Once an amount grows, so may every "that much" which follows from it."""
        found = super().drifting
        if self.is_even and Gauge("carried", None) not in self.change and not any(map(Reading.grows, found)):
            return found
        return [*found, *(reading for reading in self.readings if reading.gauge == "carried")]

    @property
    def numbers(self) -> Change:
        """The part of the change that a game can be moved on by, with no object made or taken away."""
        piles = ("objects", "effects", "state", "carried")
        return {gauge: by for gauge, by in self.change.items() if gauge.what not in piles}


def circuits(snapshots: Sequence[Snapshot]) -> Iterator[Circuit]:
    """The ways to take the latest laps as a cycle that is like the one before it, the shortest first."""
    laps = [Lap(start.table, end.table) for start, end in pairwise(snapshots)]
    for length in range(1, min(len(laps) // 2, LONGEST_CYCLE) + 1):
        if (circuit := Circuit(laps, snapshots, length)).is_settled:
            yield circuit


def is_running_down(snapshots: Sequence[Snapshot]) -> bool:
    """Whether there is less of something than at any time in the longest cycle, and some was left to lose."""
    *earlier, now = snapshots[-LONGEST_CYCLE - 1 :]
    if _shelved(now) < min(map(_shelved, earlier)):
        return True
    lows = Counter(gauge for then in earlier for gauge in _worse(now, then))
    return len(earlier) in lows.values()


def _shelved(snapshot: Snapshot) -> int:
    return sum(len(row[1]) for row in snapshot.situation.rows("shelf"))


def _worse(now: Snapshot, then: Snapshot) -> Iterator[Gauge]:
    for gauge, by in now.since(then).items():
        if by < 0 < then.numbers[gauge]:
            yield gauge
        elif by > 0 and gauge.detail == "poison" and not isinstance(gauge.of, Kind):
            fatal = now.situation.base.first("game_setting", name="poison_to_lose")
            yield from [gauge] * bool(fatal and then.numbers[gauge] < fatal.value)
