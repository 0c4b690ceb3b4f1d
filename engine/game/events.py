"""Makes a batch of simultaneous events happen: replace them, change the facts, and see what triggers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from ..cards.model import Card
from ..inference import Fact, Relation, Support, View
from ..inference.terms import Term, Value
from . import instructions, library, objects, replacement, triggers
from .commands import GameError
from .table import Table

Batch = dict[Term, tuple[Support, ...]]
"""Events, each with the facts that brought it about."""


def batch_of(facts: Iterable[Fact]) -> Batch:
    """The `event` of each fact."""
    return {fact.event: (fact.support,) for fact in facts}


def supposing(view: View, batch: Mapping[Term, Any], moment: str) -> View:
    events = Relation([(event,) for event in batch], {(event,): why or None for event, why in batch.items()})
    return view.suppose(event=events, moment=[(moment,)])


def cause(table: Table, *events: dict[str, Value]) -> list[Term]:
    """Make events happen for the reason in hand."""
    return happen(table, {Term(event): table.because for event in events})


def happen(table: Table, proposed: Batch, as_cost: bool = False) -> list[Term]:
    """Returns every event that happened in the end. As a cost, an impossible event makes the action illegal."""
    if not proposed:
        return []
    replacing = replacement.Replacing(table)
    final: Batch = {}
    level = replacing.settle(stamped(table, proposed), as_cost)
    while level:
        final.update(level)
        entailed = supposing(replacing.view(), level, "proposed").find("entails")
        level = replacing.settle(stamped(table, _merged(entailed) | _tokens(table, level)))
    if final:
        _carry_out(table, final)
    replacing.finish()
    return list(final)


def _carry_out(table: Table, final: Batch) -> None:
    earlier = table.view
    before = supposing(earlier, final, "before")
    table.note(before.find("event"))
    looked_back = triggers.look(table, before)
    change(table, before)
    for player in {event["from"] == "library" and table.controller_of(event.value): None for event in final}:
        if player:
            library.uncover(table, player, 1)
    after = supposing(table.view, final, "after")
    history = {(fact.form.head, fact.form): fact.support for fact in after.find("occurs")}
    table.situation = table.situation.changed("happened", history)
    after = supposing(table.view, final, "after")
    follow_ups = after.find("follows_up")
    triggers.wait(table, [*looked_back, *triggers.look(table, after)], final)
    _notice_control(table, earlier)
    for fact in follow_ups:
        with table.caused_by([fact.support]):
            instructions.perform_all(table, fact.instructions, fact.context)


def _notice_control(table: Table, earlier: View) -> None:
    """Control changes in the layers and not by an event, so make one for the rules to act on."""
    if "controller" in earlier.given or "controller" in table.view.given:
        was = {fact.object: fact.player for fact in earlier.find("controller")}
        changed = [fact for fact in table.view.find("controller") if was.get(fact.object, fact.player) != fact.player]
        happen(table, {Term({"changes_control": f.object, "player": f.player}): (f.support,) for f in changed})


def change(table: Table, view: View) -> None:
    """Apply the primitive changes that the rules derive from the events."""
    drops, adds, adjusts = view.find("drops"), view.find("adds"), view.find("adjusts")
    moves = {fact.event: fact.support for fact in view.find("event") if fact.event.head in ("moves", "ceases")}
    leaving = {event.value for event in moves}
    situation = table.situation
    for fact in drops:
        situation = situation.dropping(fact.fact.head, **_fields(table, fact.fact, partial=True))
    added: dict[str, dict[tuple[Value, ...], Support]] = {}
    for fact in adds:
        added.setdefault(fact.fact.head, {})[situation.row(fact.fact.head, _fields(table, fact.fact))] = fact.support
    for kind, rows in added.items():
        situation = situation.changed(kind, rows)
    for fact in adjusts:
        if fact.fact.value in leaving:
            # It is last known as it was before any of these events (CR 704.8).
            continue
        kind, fields = fact.fact.head, _fields(table, fact.fact)
        held = situation.base.first(kind, **fields)
        amount = (held.amount if held else 0) + fact.by
        keep = amount > 0 or situation.reasoner.types[kind].meta.get("signed")
        why = (fact.support, held.support) if held else (fact.support,)
        row = situation.row(kind, {**fields, "amount": amount})
        situation = situation.changed(kind, {row: why} if keep else (), [held.row] if held else ())
    objects.move(table, moves, situation)


def _fields(table: Table, fact: Term, partial: bool = False) -> dict[str, Value]:
    """A fact written as a term has its type as the first key, holding its first field."""
    first = table.knowledge.reasoner.types[fact.head].fields[0]
    fields = {first if key == fact.head else key: fact[key] for key in fact}
    return {key: value for key, value in fields.items() if value is not None or not partial}


def stamped(table: Table, batch: Batch) -> Batch:
    """Give each event its serial number and its player, and each move its origin and the new object."""
    result: Batch = {}
    moving: set[Value] = set()
    for event, why in batch.items():
        if event.head == "creates":
            event = event.but({"creates": _token(table, event.value, event["player"])})
        serial = table.tick()
        more = {"serial": serial, "player": event["player"] or table.controller_of(event.value)}
        if event.head in ("moves", "ceases"):
            if event.value in moving:
                continue
            moving.add(event.value)
            more |= {"from": table.zone_of(event.value), "becomes": f"#{serial}" if event.head == "moves" else None}
        result[event.but(more)] = why
    return result


def _merged(entailed: list[Fact]) -> Batch:
    """Simultaneous results that differ only in amount are one event."""
    groups: dict[Term, list[Fact]] = {}
    for fact in entailed:
        groups.setdefault(fact.event.but({"amount": None}), []).append(fact)
    return {
        event.but({"amount": facts[0].event["amount"] and sum(fact.event["amount"] for fact in facts)}): tuple(
            fact.support for fact in facts
        )
        for event, facts in groups.items()
    }


def _token(table: Table, face: Value, owner: str) -> str:
    card = table.knowledge.cards.token(face["predefined"]) if face.head == "predefined" else None
    if card is None and face.head == "predefined":
        raise GameError("unsupported", f"No token is known as {face.value}.")
    return objects.make(table, card or Card(face["name"], (face,), origin="token"), owner, None, token=True)


def _tokens(table: Table, level: Batch) -> Batch:
    """A `creates` event is about one specimen. Make as many as it says, each about to enter."""
    entering: Batch = {}
    for event, why in level.items():
        if event.head == "creates":
            specimen = table.base.find("card", object=event.value)[0]
            card = Card(specimen.name, specimen.faces, specimen.layout, "token")
            objects.check_room(table, event["amount"])
            for made in range(event["amount"]):
                token = objects.make(table, card, event["player"], None, token=True) if made else event.value
                keys = {key: event[key] for key in event if key not in ("creates", "amount", "serial")}
                entering[Term({"moves": token, "to": "battlefield", "created": "yes", **keys})] = why
    return entering
