"""Adds up what has happened, by the kinds of `facts/checks/tallies.yaml`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from ...cards.folders import packaged
from ...inference import Term, Value
from ...inference.language.files import read_kept
from .table import Table


class Tallied(NamedTuple):
    """What is kept of an event. Each card goes by the first object that it was."""

    what: str
    thing: Value
    to: Value
    player: Value
    kind: str | None
    """Of a counter. For a card that came back, the zone that it came from."""


@cache
def kinds() -> dict[str, dict[str, Any]]:
    return dict(read_kept(packaged("facts") / "checks" / "tallies.yaml")[0].data["tallies"])


@cache
def _by_event() -> dict[str, list[tuple[str, dict[str, str]]]]:
    found: dict[str, list[tuple[str, dict[str, str]]]] = {}
    for what, kind in kinds().items():
        for each in kind["of"]:
            word = next(iter(each)) if isinstance(each, dict) else each
            found.setdefault(word, []).append((what, each[word] if isinstance(each, dict) else {}))
    return found


def counted_as(event: Term) -> list[str]:
    watched = _by_event().get(event.head, ())
    return [what for what, fields in watched if all(event[key] == value for key, value in fields.items())]


def _back_from(table: Table, event: Term) -> str | None:
    """The zone from which a card comes back. A first arrival, as by a draw or by being cast from a hand, is none."""
    if event.head == "moves":
        return None if event["from"] in (None, "library", "hand", "sideboard") else str(event["from"])
    if event["from"] in ("graveyard", "exile"):
        return str(event["from"])
    thing, zones = event.value, []
    while earlier := table.base.first("became", new=thing):
        thing = earlier.object
        zones += [str(fact.zone) for fact in table.base.find("was_in", object=thing) if fact.zone != "stack"]
    return zones[0] if zones[:1] == ["graveyard"] or "battlefield" in zones else None


def of_an_action(table: Table, firsts: Mapping[str, str]) -> Iterator[tuple[Tallied, int]]:
    def first(thing: Value) -> Value:
        while thing not in firsts and (moved := table.base.first("became", object=thing)):
            thing = moved.new
        return firsts.get(thing, thing)

    # A new turn forgets the events of the last.
    ends = [entry.before for entry in table.journal if any(event["reaches"] == "untap" for event in entry.events)]
    events = {row[1]: None for view in (*ends, table.base) for row in view.relation("happened").rows}
    events |= {event: None for entry in table.journal for event in entry.events if event.head == "produces"}
    for event in events:
        for what in counted_as(event) if (event["serial"] or 0) > table.began else ():
            if "back" in kinds()[what]:
                if origin := _back_from(table, event):
                    zone = event["to"] if event.head == "moves" else "battlefield"
                    yield Tallied(what, first(event.value), zone, event["player"], origin), 1
                continue
            to = first(event["to"]) if event.head == "deals_damage" else None
            amount = (event["amount"] or str(event["mana"]).count("{")) if "sums" in kinds()[what] else 1
            yield Tallied(what, first(event.value), to, event["player"], event["kind"]), amount
