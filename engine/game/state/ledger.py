"""What a game remembers beyond its facts: where each card has gone, and how often its abilities have triggered."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...cards.names import short_name
from ...cards.pool import fold
from ...inference import Fact, Facts, Support, Term, Value
from ...notation.ids import arrival, is_object, player_id
from ..commands import Named
from . import labels, names, tallies
from .table import Table

MOST_KEPT = 12
"""Of the triggers, how many keep their proofs."""


class Trail(NamedTuple):
    """One card or token, through all the objects that it has been."""

    first: str
    latest: str
    names: frozenset[str]
    holders: frozenset[Value]
    """Who has controlled it, or owned it where no one did."""
    is_token: bool = False
    face: Term | None = None
    """What it began as, if it can be named by a description."""
    move: Support | None = None
    """The event that took it where it is."""


@dataclass(frozen=True)
class Ledger:
    trails: Mapping[str, Trail] = field(default_factory=dict)
    """Of the cards that have moved, by the latest object."""
    times: Mapping[tuple[Value, str, Value], int] = field(default_factory=dict)
    """How often abilities have triggered, by the first object of their source, its name and their controller."""
    triggers: tuple[tuple[Value, Support], ...] = ()
    tallied: Mapping[tallies.Tallied, int] = field(default_factory=dict)

    def after(self, table: Table) -> Ledger:
        """With the action that a table has carried out."""
        moves = [(e, entry) for entry in table.journal for e in entry.events if e.head in ("moves", "ceases")]
        if not table.journal and not table.triggered:
            return self
        trails, firsts = dict(self.trails), {latest: trail.first for latest, trail in self.trails.items()}
        supports = {each.row[0]: each for each in table.record if each.type == "event"}
        for event, entry in moves:
            if entry.before.has("owner", object=event.value):
                latest = event["becomes"] or event.value
                trail = _trail(entry.before, event.value, trails.pop(event.value, None), event["from"] is not None)
                if event["from"] is None:
                    trail = trail._replace(first=latest)
                if table.base.has("parted", object=event.value):
                    # The other cards take their names with them.
                    shown = entry.before.find("name", object=event.value)
                    trail = trail._replace(names=frozenset(short_name(fact.name) for fact in shown))
                trails[latest], firsts[latest] = trail._replace(latest=latest, move=supports.get(event)), trail.first
        _join(table, trails)
        times = dict(self.times)
        for fact in table.triggered:
            key = firsts.get(fact.source, fact.source), _source_name(fact), fact.context["you"]
            times[key] = times.get(key, 0) + 1
        kept = ((firsts.get(fact.source, fact.source), fact.support) for fact in table.triggered[-MOST_KEPT:])
        tallied = dict(self.tallied)
        for each, amount in tallies.of_an_action(table, firsts):
            tallied[each] = tallied.get(each, 0) + amount
        return Ledger(trails, times, (*self.triggers, *kept)[-MOST_KEPT:], tallied)

    def without(self, things: set[str]) -> Ledger:
        """Forgetting what set-up has taken off the board."""
        return replace(self, trails={key: trail for key, trail in self.trails.items() if key not in things})

    def former_names(self) -> Iterator[str]:
        yield from (name for trail in self.trails.values() for name in sorted(trail.names))
        yield from (name for source, name, _ in self.times if is_object(source))

    def following(self, table: Table, named: Named) -> list[Trail]:
        """Every card or token that goes or went by a name, in the order of their first arrival."""
        bare = Named(
            named.name, card=named.card, described=named.described, mark=named.mark if named.described else None
        )
        if named.mark == "commander":
            bare = named
        found = {t: _trail(table.situation.view, t, self.trails.get(t), True) for t in names.all_named(table, bare)}
        away = {
            t: _trail(table.situation.view, t, self.trails.get(t), True) for t, *_ in table.situation.rows("phased_out")
        }
        for latest, trail in {**self.trails, **away}.items():
            if named.described:
                is_meant = names.fits_description(trail.face, named)
            else:
                is_meant = fold(named.name) in map(fold, trail.names)
            if is_meant and named.mark != "commander":
                found.setdefault(latest, trail)
        tells_tokens = named.mark == "token" or named.described
        trails = sorted(found.values(), key=lambda trail: arrival(trail.first))
        trails = [trail for trail in trails if tells_tokens and trail.is_token == bool(named.mark)] or trails
        if named.whose:
            trails = [trail for trail in trails if player_id(named.whose) in trail.holders]
        return trails if named.ordinal is None else trails[named.ordinal - 1 : named.ordinal]


def _join(table: Table, trails: dict[str, Trail]) -> None:
    """A card that has merged or melded is not gone, but part of a permanent."""
    for event in (event for entry in table.journal for event in entry.events):
        if event.head == "mutates":
            trails.pop(event["other"], None)
        elif event.head == "melds":
            joined = {name for half in event.value if half in trails for name in trails.pop(half).names}
            for became in (fact for half in event.value for fact in table.base.find("became", object=half)):
                if trail := trails.get(became.new):
                    trails[became.new] = trail._replace(names=trail.names | joined)


def _source_name(fact: Fact) -> str:
    return names.name_of(fact.support.view, fact.source)


def _trail(view: Facts, thing: str, earlier: Trail | None, is_there: bool) -> Trail:
    called = {short_name(fact.name) for kind in ("name", "called") for fact in view.find(kind, object=thing)}
    holders = {labels.holder(view, thing)} if is_there else set()
    earlier = earlier or Trail(
        thing, thing, frozenset(), frozenset(), view.has("token", object=thing), names.described_as(view, thing)
    )
    return earlier._replace(names=earlier.names | called, holders=earlier.holders | holders)
