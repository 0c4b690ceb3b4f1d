"""Which mana a round can't do without, and so should not spend on generic costs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ...inference import Row, Value
from ...inference.language.terms import terms_in
from ...notation import mana
from ..commands import Command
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


def _may_lack_a_type(played: Sequence[Round]) -> bool:
    """Whether the last round may have failed for the types of mana that were left, and not for their number."""
    refusal = played[-1].refusal
    if refusal is None or refusal.game.situation.base.has("game_over"):
        return False
    for player, cost in _costs(refusal.reply):
        generic, symbols = mana.parse(cost)
        if refusal.game.run(Command("can pay", player[1:], mana=f"{{{generic + len(symbols)}}}")).answer == "yes":
            return True
        # Restricted mana does not count for that question.
        if any(row[2] and row[2]["spend_only"] for row in refusal.game.situation.rows("pool")):
            return True
    triggers = (fact for each in played[-2:] for reply in each.replies for fact in reply.game.triggered)
    return any(term.head == "mana" for fact in triggers for term in terms_in(fact.ability))


def needs(played: Sequence[Round]) -> list[Row]:
    """Rows of `saving_mana`, or none where thrift would change nothing."""
    if not _may_lack_a_type(played):
        return []
    most, has_generic = Counter[tuple[Value, str]](), False
    for each in (*played[:1], *played[-2:]):
        costs = [(player, mana.parse(cost)) for reply in each.all_replies() for player, cost in _costs(reply)]
        has_generic |= any(generic or "X" in symbols for _, (generic, symbols) in costs)
        halves = ((player, half) for player, (_, symbols) in costs for symbol in symbols for half in symbol.split("/"))
        most |= Counter(entry for entry in halves if entry[1] in mana.TYPES)
    return [(*entry, symbols) for entry, symbols in most.items()] if has_generic else []
