"""A batch of simultaneous events: stamping them, and applying the primitive changes that they come to."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from ...cards.model import Card, Origin
from ...cards.names import JOINT, short_name
from ...inference import Fact, Inquiry, Relation, Row, Support, Term, Value, View, listed
from ..commands import GameError
from ..state import melded, objects
from ..state.situation import Situation
from ..state.table import Batch, Table
from . import timestamps

V = TypeVar("V", View, Inquiry)


def batch_of(facts: Iterable[Fact]) -> Batch:
    """The `event` of each fact."""
    return {fact.event: (fact.support,) for fact in facts}


def supposing(view: V, batch: Mapping[Term, Any], moment: str) -> V:
    events = Relation([(event,) for event in batch], {(event,): why or None for event, why in batch.items()})
    return view.suppose(event=events, moment=[(moment,)])


def stamped(table: Table, batch: Batch) -> Batch:
    """Give each event its serial number and its player, and each move its origin and the new object."""
    result: Batch = {}
    moving: set[Value] = set()
    for event, why in batch.items():
        if event.head == "creates":
            sides = event.value["sides"]
            turned = {"face": sides["up"]} if sides and sides["up"] else {}
            event = event.but({"creates": _token(table, event.value, event["player"]), **turned})
        serial = table.tick()
        more = {"serial": serial, "player": event["player"] or table.controller_of(event.value)}
        if event.head in ("moves", "ceases"):
            if event.value in moving:
                continue
            moving.add(event.value)
            more |= {"from": table.zone_of(event.value), "becomes": f"#{serial}" if event.head == "moves" else None}
        result[event.but(more)] = why
    return result


def _token(table: Table, face: Value, owner: str) -> str:
    cards = table.knowledge.cards
    card = (cards.get if face["card"] else cards.token)(face.value) if face.head == "predefined" else None
    if card is None and face.head == "predefined":
        raise GameError("unsupported", f"No token is known as {face.value}.")
    return objects.make(table, card or card_of(face, "token"), owner, None, token=True)


def card_of(face: Term, origin: Origin = "written") -> Card:
    """What stands in for the card of a token or a copy. A copy of something double-faced has `sides`."""
    face = face.but({"name": JOINT.join(listed(face["name"]))})
    name = short_name(face["name"])
    sides = face["sides"]
    faces, layout = (sides["faces"], sides["layout"]) if sides else ((face,), "normal")
    return Card(name, faces, layout, origin)


def change(table: Table, view: Inquiry) -> None:
    """Apply the primitive changes that the rules derive from the events."""
    drops, adds, adjusts = view.find("drops"), view.find("adds"), view.find("adjusts")
    moves = {fact.event: fact.support for fact in view.find("event") if fact.event.head in ("moves", "ceases")}
    situation = table.situation
    dropped: dict[str, list[Row]] = {}
    for fact in drops:
        found = situation.base.find(fact.fact.head, **_fields(table, fact.fact, partial=True))
        dropped.setdefault(fact.fact.head, []).extend([each.row for each in found])
    for kind, gone in dropped.items():
        situation = situation.changed(kind, remove=gone)
    added: dict[str, dict[tuple[Value, ...], Support]] = {}
    for fact in adds:
        added.setdefault(fact.fact.head, {})[situation.row(fact.fact.head, _fields(table, fact.fact))] = fact.support
    for kind, rows in added.items():
        situation = situation.changed(kind, rows)
    situation = _adjusted(
        table, situation, [f for f in adjusts if not (moves and view.has("left_as_it_was", object=f.fact.value))]
    )
    parted = view.find("parts_into") if moves else []
    unmerged = view.find("comes_apart") if moves and table.base.has("component") else []
    objects.move(table, moves, situation)
    for fact in unmerged:
        melded.unmerge(table, fact)
    for fact in parted:
        melded.part(table, fact)
    arrived = [event["becomes"] for event in moves if event["to"] == "battlefield"]
    if len(arrived) > 1 and not table.base.has("only_tried"):
        timestamps.order(table, arrived)


def _adjusted(table: Table, situation: Situation, adjusts: list[Fact]) -> Situation:
    """Amounts of different things change together. Those of one thing change one after another."""
    start = 0
    while start < len(adjusts):
        changes: dict[str, tuple[dict[Row, Any], list[Row]]] = {}
        seen: set[tuple[str, Value]] = set()
        for fact in islice(adjusts, start, None):
            kind, fields = fact.fact.head, _fields(table, fact.fact)
            declared = situation.reasoner.types[kind]
            if (about := (kind, fields.get(declared.fields[0]))) in seen or (seen and about[1] is None):
                break
            seen.add(about)
            held = situation.base.first(kind, **fields)
            amount = (held.amount if held else 0) + fact.by
            added, removed = changes.setdefault(kind, ({}, []))
            removed += [held.row] if held else []
            if amount > 0 or declared.meta.get("signed"):
                why = (fact.support, held.support) if held else (fact.support,)
                added[situation.row(kind, {**fields, "amount": amount})] = why
        start += len(seen)
        for kind, (added, removed) in changes.items():
            situation = situation.changed(kind, added, removed)
    return situation


def _fields(table: Table, fact: Term, partial: bool = False) -> dict[str, Value]:
    """A fact written as a term has its type as the first key, holding its first field unless that is named."""
    first = table.knowledge.reasoner.types[fact.head].fields[0]
    fields = dict(fact.fields)
    if first not in fields:
        value = fields.pop(fact.head)
        return fields if partial and value is None else {first: value, **fields}
    return {key: value for key, value in fields.items() if value is not None or not partial}
