"""A plain description of the game, for display."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..notation.ids import arrival
from ..notation.zones import PLACES
from .effects import production
from .state import library, names, objects, speech
from .state.table import Table


@dataclass(frozen=True)
class Shown:
    name: str
    notes: tuple[str, ...] = ()
    thing: str = field(default="", compare=False)
    """Its id, if it is an object."""


@dataclass(frozen=True)
class Library:
    from_the_top: tuple[str, ...]
    far_down: tuple[str, ...]
    """What was put below the unknown cards."""
    size: int | None
    """None while it holds endless unknown cards."""

    @property
    def named(self) -> tuple[str, ...]:
        return tuple(name for name in (*self.from_the_top, *self.far_down) if name != objects.UNKNOWN.name)


@dataclass(frozen=True)
class Seat:
    name: str
    life: int
    pool: str
    counters: dict[str, int]
    zones: dict[str, tuple[Shown, ...]]
    library: Library


@dataclass(frozen=True)
class Board:
    turn: str
    step: str
    stack: tuple[str, ...]
    players: tuple[Seat, ...]


def board_of(table: Table) -> Board:
    seats = sorted(table.base.find("seat"), key=lambda fact: fact.place)
    stack = tuple(names.name_of(table.view, thing) for thing in table.stack())
    return Board(table.turn.player[1:], table.turn.step, stack, tuple(_seat(table, fact.player) for fact in seats))


def _counters(table: Table, holder: str) -> dict[str, int]:
    return {fact.kind: fact.amount for fact in table.base.find("counters", holder=holder)}


def _cards_in(table: Table, zone: str, player: str) -> list[str]:
    things = sorted((fact.object for fact in table.base.find("zone", zone=zone)), key=arrival)
    return [thing for thing in things if zone != "stack" and table.controller_of(thing) == player]


def _library(table: Table, player: str) -> Library:
    ordered = table.base.find("library", player=player)[0].cards
    top = [names.name_of(table.view, card) for card in ordered]
    top += [card.name for card in library.shelved(table, player)]
    counted = set(ordered)
    far_down = [names.name_of(table.view, card) for card in _cards_in(table, "library", player) if card not in counted]
    is_sized = table.base.has("sized_library", player=player)
    return Library(tuple(top), tuple(far_down), len(top) + len(far_down) if is_sized else None)


def _seat(table: Table, player: str) -> Seat:
    deck = _library(table, player)
    zones: dict[str, tuple[Shown, ...]] = {}
    for zone in PLACES:
        if zone == "library":
            shown = [Shown(name) for name in deck.named]
        else:
            shown = [_shown(table, thing) for thing in _cards_in(table, zone, player)]
        if shown:
            zones[zone] = tuple(shown)
    dungeons = [Shown(fact.dungeon, (f"in {fact.room}",)) for fact in table.base.find("in_dungeon", player=player)]
    dungeons += [Shown("The Initiative")] * table.base.has("holds_initiative", player=player)
    if dungeons:
        zones["command"] = (*zones.get("command", ()), *dungeons)
    life = table.base.find("life", player=player)[0].amount
    return Seat(player[1:], life, production.pool(table, player), _counters(table, player), zones, deck)


def _shown(table: Table, thing: str) -> Shown:
    view = table.view
    notes = [
        f"{fact.power}/{fact.toughness}" for fact in view.suppose(asked_about=[(thing,)]).find("power_and_toughness")
    ]
    marks = ("tapped", "face_down", "token", "commander", "attacking", "blocking")
    notes += [mark.replace("_", " ") for mark in marks if view.has(mark, object=thing)]
    notes += ["sick"] if view.has("summoning_sick", object=thing) else []
    notes += [f"{kind}={amount}" for kind, amount in _counters(table, thing).items()]
    notes += [f"damage={fact.amount}" for fact in view.find("damage", object=thing)]
    notes += [f"on={names.name_of(view, fact.to)}" for fact in view.find("attached", object=thing)]
    notes += [f"chosen={speech.describe(table.knowledge, view, f.value)}" for f in view.find("chosen", object=thing)]
    notes += ["prepared"] * view.has("marked", object=thing, mark="prepared")
    notes += ["a copy"] * view.has("prepared_copy", object=thing)
    doors = view.find("door", object=thing)
    notes += [f"{door.name} is locked" for door in doors if not view.has("unlocked", object=thing, side=door.side)]
    notes += [f"protector={fact.player[1:]}" for fact in view.find("protector", object=thing)]
    notes += [f"merged={fact.name}" for fact in view.find("component", object=thing)]
    return Shown(names.name_of(view, thing), tuple(notes), thing)
