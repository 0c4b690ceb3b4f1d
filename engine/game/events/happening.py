"""Makes a batch of simultaneous events happen: replace them, change the facts, and see what triggers."""

from __future__ import annotations

from ...cards.model import Card
from ...inference import Fact, Inquiry, Term, Value
from ..state import library, objects
from ..state.table import Batch, Entry, Table
from . import replacement, triggers
from .batches import change, stamped, supposing

EVENT = 250
"""The units of work for an event beside its rules: changing the facts, telling it, and the memory that it keeps."""


def cause(table: Table, *events: dict[str, Value]) -> list[Term]:
    """Make events happen for the reason in hand."""
    return happen(table, {Term(event): table.because for event in events})


def happen(table: Table, proposed: Batch, as_cost: bool = False, since: Inquiry | None = None) -> list[Term]:
    """Returns every event that happened in the end. As a cost, an impossible event makes the action illegal.

    `since` is the game before a change that these events only report, for the abilities that look back.
    """
    if not proposed:
        return []
    replacing = replacement.Replacing(table)
    final: Batch = {}
    level = replacing.settle(stamped(table, proposed), as_cost)
    while level:
        final.update(level)
        entailed = supposing(replacing.view(), level, "proposed").find("entails")
        level = replacing.settle(stamped(table, _merged(entailed) | _tokens(table, level)))
    # A draw from an empty library can be replaced like any other, but then it is no draw.
    for event in [event for event in final if event.head == "fails_to_draw"]:
        final = {other: why for other, why in final.items() if (other.head, other.value) != ("draws", event.value)}
    if final:
        _carry_out(table, final, since)
    replacing.finish()
    return list(final)


def _carry_out(table: Table, final: Batch, since: Inquiry | None) -> None:
    table.spend(EVENT * len(final))
    earlier = table.view
    before = supposing(earlier, final, "before")
    table.note(before.find("event"))
    looked_back = triggers.look(table, supposing(since, final, "before") if since else before)
    change(table, before)
    for player in {event["from"] == "library" and table.controller_of(event.value): None for event in final}:
        if player:
            library.uncover(table, player, 1)
    after = supposing(table.view, final, "after")
    history = {(fact.form.head, fact.form): fact.support for fact in after.find("occurs")}
    table.situation = table.situation.changed("happened", history)
    after = supposing(table.view, final, "after")
    if table.lasts:
        table.journal += (Entry(final, earlier.view, table.situation.view),)
    follow_ups = after.find("follows_up")
    triggers.wait(table, [*looked_back, *triggers.look(table, after)], final)
    _notice_control(table, earlier)
    for fact in follow_ups:
        with table.caused_by([fact.support]):
            table.procedures.perform(table, fact.instructions, fact.context)


def _notice_control(table: Table, earlier: Inquiry) -> None:
    """Control changes in the layers and not by an event, so make one for the rules to act on."""
    if "controller" in earlier.view.given or "controller" in table.situation.view.given:
        if earlier.relation("controller").rowset is table.view.relation("controller").rowset:
            return
        was = {fact.object: fact.player for fact in earlier.find("controller")}
        changed = [fact for fact in table.view.find("controller") if was.get(fact.object, fact.player) != fact.player]
        batch: Batch = {
            Term({"changes_control": f.object, "player": f.player, "other": was[f.object]}): (f.support,)
            for f in changed
        }
        happen(table, batch, since=earlier)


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


def _tokens(table: Table, level: Batch) -> Batch:
    """A `creates` event is about one specimen. Make as many as it says, each about to enter."""
    entering: Batch = {}
    for event, why in level.items():
        if event.head == "creates":
            specimen = table.base.find("card", object=event.value)[0]
            card = Card(specimen.name, specimen.faces, specimen.layout, "token")
            objects.check_room(table, event["amount"])
            more = objects.make_all(table, [card] * (event["amount"] - 1), event["player"], None, token=True)
            keys = {key: event[key] for key in event if key not in ("creates", "amount", "serial")}
            for token in [event.value, *more][: event["amount"]]:
                entering[Term({"moves": token, "to": "battlefield", "created": "yes", **keys})] = why
    return entering
