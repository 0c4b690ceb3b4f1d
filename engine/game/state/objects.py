"""The primitive changes to objects: making one, moving one to another zone, and forgetting one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ...cards.model import Card
from ...inference import Row, Term, Value, parts
from ...notation.ids import is_house_rule, is_object
from ..commands import GameError
from .situation import Situation
from .table import Table

MOST_OBJECTS = 5_000
UNKNOWN = Card("unknown card", (Term({"name": "unknown card", "types": ()}),), layout="unknown")


def check_room(table: Table, more: int) -> None:
    if len(table.situation.facts.get("zone", ())) + more > MOST_OBJECTS:
        raise GameError("limit", f"A game holds at most {MOST_OBJECTS:,} objects.")


def make(table: Table, card: Card, owner: str, zone: str | None, token: bool = False) -> str:
    """A new object. One with no zone has characteristics, but is not in the game yet."""
    return make_all(table, [card], owner, zone, token)[0]


def make_all(table: Table, cards: Sequence[Card], owner: str, zone: str | None, token: bool = False) -> list[str]:
    check_room(table, len(cards))
    times = {f"#{time}": time for time in (table.tick() for _ in cards)}
    made = list(zip(times, cards, strict=True))
    situation = (
        table.situation.changed("card", [(thing, c.name, c.layout, c.faces, c.identity) for thing, c in made])
        .changed("called", [(thing, card.name) for thing, card in made])
        .changed("owner", [(thing, owner) for thing in times])
        .changed("token", [(thing,) for thing in times if token])
        .changed("vague", [(thing,) for thing, card in made if card.layout == "generic"])
    )
    if zone is not None:
        situation = situation.changed("zone", [(thing, zone) for thing in times]).changed("timestamp", times.items())
    table.situation = situation
    return list(times)


def stack_ability(table: Table, kind: str, source: Value, controller: str) -> str:
    """A new object on the stack for an activated or triggered ability."""
    thing = f"#{table.tick()}"
    called = table.base.first("called", object=source)
    name = source[1:] if is_house_rule(source) else called.name if called else "delayed"
    table.situation = (
        table.situation.changed("zone", {(thing, "stack"): table.because or None})
        .changed("called", [(thing, f"{name} {kind}")])
        .changed("default_controller", [(thing, controller)])
    )
    return thing


def _fact_types(situation: Situation, *fates: str) -> list[str]:
    types = situation.reasoner.types
    return [kind for kind in situation.facts if types[kind].meta.get("on_leaving") in fates]


def characteristics(situation: Situation) -> list[str]:
    return [kind for kind, declared in situation.reasoner.types.items() if declared.meta.get("characteristic")]


def brought_along(situation: Situation) -> list[str]:
    """The base facts that a permanent has from the object that it was."""
    types = situation.reasoner.types
    return [kind for kind, declared in types.items() if declared.meta.get("on_leaving") in ("follows", "carried")]


def move(table: Table, moves: Mapping[Term, Any], situation: Situation) -> None:
    """Go on to a situation, carrying out `moves` and `ceases` events. The old objects keep last known information."""
    if not moves:
        table.situation = situation
        return
    leaving = {event.value: event for event in moves}
    known = {
        (thing, kind, fact.row[1], fact.row[2] if len(fact.row) > 2 else None): fact.support
        for kind in characteristics(situation)
        for thing in leaving
        for fact in table.situation.view.find(kind, object=thing)
    }
    for kind in _fact_types(situation, "follows", "goes", "carried"):
        stays_cast = situation.reasoner.types[kind].meta["on_leaving"] != "carried"
        situation = situation.changed(
            kind,
            {
                (event["becomes"], *fact.row[1:]): None if stays_cast else fact.support
                for thing, event in leaving.items()
                if event["becomes"] and (stays_cast or (event["from"], event["to"]) == ("stack", "battlefield"))
                # A face that the move names takes the place of the one shown on the stack.
                if kind != "showing" or event["face"] is None
                for fact in table.base.find(kind, object=thing)
            },
        )
    for kind in _fact_types(situation, "goes", "ends"):
        situation = situation.changed(kind, remove=situation.about(kind, leaving))
    arriving = {event: why for event, why in moves.items() if event["becomes"]}
    table.situation = (
        _reorder_libraries(situation, moves)
        .changed("last_known", known)
        .changed("was_in", {(event.value, event["from"]): why for event, why in moves.items()})
        .changed("became", {(event.value, event["becomes"]): why for event, why in arriving.items()})
        .changed("zone", {(event["becomes"], event["to"]): why for event, why in arriving.items()})
        .changed("timestamp", [(event["becomes"], event["serial"]) for event in arriving])
    )


def _reorder_libraries(situation: Situation, moves: Iterable[Term]) -> Situation:
    by_owner: dict[str, list[Term]] = {}
    for event in moves:
        if "library" in (event["from"], event["to"]):
            by_owner.setdefault(situation.about("owner", [event.value])[0][1], []).append(event)
    base = situation.base if by_owner else None
    for owner, events in by_owner.items():
        assert base
        library, gone = base.find("library", player=owner)[0], {event.value for event in events}
        # A token is no card, so it is never the top one (CR 111.6).
        arriving = [event for event in events if event["to"] == "library" and not base.has("token", object=event.value)]
        above = [event["becomes"] for event in reversed(arriving) if event["position"] not in ("bottom", "shuffled")]
        # Unless its size was set, the bottom lies below endless unknown cards, and has no place in the order.
        below = [event["becomes"] for event in arriving if event["position"] in ("bottom", "shuffled")]
        cards = (*above, *[card for card in library.cards if card not in gone])
        cards += tuple(below) if base.has("sized_library", player=owner) else ()
        situation = situation.changed("library", [(owner, cards)], [library.row])
    return situation


def forget_the_past(table: Table) -> None:
    """Drop the last known information of objects that nothing refers to any more."""
    situation = table.situation
    holding = ("effect", "waiting", "pool", "happened_before", "phased_out")
    referring: list[Row] = [row for kind in holding for row in situation.rows(kind)]
    referring += [row[1:] for kind in ("exiled_with", "attached") for row in situation.rows(kind)]
    kept = {part for row in referring for part in parts(row) if is_object(part)}
    gone = {row[0] for row in situation.rows("was_in")} - kept
    for kind in _fact_types(situation, "follows", "carried", "remembered"):
        situation = situation.without(kind, lambda row: row[0] in gone)
    table.situation = situation


def erase(table: Table, things: list[str]) -> None:
    """Take objects out of the game with no event. Whatever refers to them still finds how they last were."""
    gone = (Term({"ceases": thing, "from": table.zone_of(thing)}) for thing in things)
    move(table, dict.fromkeys(gone), table.situation)
