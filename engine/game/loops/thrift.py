"""Which mana a round can't do without, and so should not spend on generic costs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ...inference import Row, Value
from ...inference.language.terms import terms_in
from ...notation import mana
from ..game import Reply
from .playing import Round


def _costs(reply: Reply) -> Iterator[tuple[Value, str]]:
    """Each mana cost that an action paid or fell short of, or that its triggers ask for, with who pays it."""
    events = [each.row[0] for each in reply.supports if each.type == "event"]
    payers = [event["player"] for event in events if event.head in ("cast", "activated")]
    for each in reply.supports:
        if each.type == "total_cost" and payers:
            yield payers[-1], each.row[0]
        elif each.type == "forbidden":
            yield from ((fact.player, fact.mana) for fact in each.view.find("short_of"))
    for fact in reply.game.triggered if reply.answer == "ok" else ():
        yield from ((fact.context["you"], term.value) for term in terms_in(fact.ability) if term.head == "mana")
    for event in (event for event in events if event.head == "activated" and event["mana_ability"] == "yes"):
        for fact in reply.game.situation.view.find("has_ability", object=event.value, id=event["id"]):
            yield from ((event["player"], term.value) for term in terms_in(fact.ability) if term.head == "mana")


def needs(played: Sequence[Round]) -> list[Row]:
    """Rows of `saving_mana`. There are none if nothing generic was paid, since thrift would then change nothing."""
    most, has_generic = Counter[tuple[Value, str]](), False
    for each in (*played[:1], *played[-2:]):
        costs = [(player, mana.parse(cost)) for reply in each.all_replies() for player, cost in _costs(reply)]
        has_generic |= any(generic or "X" in symbols for _, (generic, symbols) in costs)
        halves = ((player, half) for player, (_, symbols) in costs for symbol in symbols for half in symbol.split("/"))
        most |= Counter(entry for entry in halves if entry[1] in mana.TYPES)
    return [(*entry, symbols) for entry, symbols in most.items()] if has_generic else []
