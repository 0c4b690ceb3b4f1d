"""Skips ahead by many like cycles at once, as players do (CR 732.2a)."""

from __future__ import annotations

from ...inference import Row
from ..state.situation import Situation
from .stock import Change, Gauge, Stock

FAR = 1_000_000
"""How many cycles ahead a proof is checked."""
LEAST_SKIP = 3
MOST_COPIES = 12
"""Of what piles up, no more is really made than this, which passes every count that the rules themselves take."""


def skipped(stock: Stock, change: Change, cycles: int, clock: int) -> tuple[Situation, int]:
    """The game and its clock, moved on by so many cycles. It lacks their history, and some of their piles."""
    situation = stock.situation
    for gauge, by in change.items():
        if gauge.what == "objects" and by < 0:
            situation = _without(situation, set(stock.objects[gauge.of][: -by * cycles]))
        elif gauge.what in ("objects", "effects"):
            for _ in range(min(by * cycles, _most_copies(change, cycles))):
                clock += 1
                situation = _copied(situation, stock, gauge, clock)
        elif gauge.what == "library":
            situation = _thinned(situation, stock.rows[gauge][0], -by * cycles)
        elif gauge.what == "spare":
            situation = _damaged(
                situation, stock, gauge, (change.get(gauge._replace(what="toughness"), 0) - by) * cycles
            )
        elif gauge.what not in ("power", "toughness", "state"):
            situation = _moved(
                situation, "pool" if gauge.what == "mana" else gauge.what, stock.rows[gauge], by * cycles
            )
    return situation, clock


def _most_copies(change: Change, cycles: int) -> int:
    """Objects that take the place of others, as tapped lands do, make the game no larger."""
    return max(MOST_COPIES, cycles * sum(-by for gauge, by in change.items() if gauge.what == "objects" and by < 0))


def is_whole(change: Change, cycles: int) -> bool:
    """Whether a skip leaves out nothing that piles up."""
    piles = (by for gauge, by in change.items() if gauge.what in ("objects", "effects"))
    return all(by * cycles <= _most_copies(change, cycles) for by in piles)


def _without(situation: Situation, gone: set[str]) -> Situation:
    for kind in [kind for kind in situation.facts if situation.reasoner.types[kind].meta.get("on_leaving")]:
        situation = situation.without(kind, lambda row: row[0] in gone)
    return situation


def _copied(situation: Situation, stock: Stock, gauge: Gauge, time: int) -> Situation:
    if gauge.what == "effects":
        return situation.changed("effect", [(time, *stock.rows[gauge][-1][1:])])
    model, thing = stock.objects[gauge.of][-1], f"#{time}"
    for kind in [kind for kind in situation.facts if situation.reasoner.types[kind].meta.get("on_leaving")]:
        rows = [(thing, *row[1:]) for row in stock.situation.rows(kind) if row[0] == model]
        situation = situation.changed(kind, [(thing, time)] if kind == "timestamp" else rows)
    return situation


def _thinned(situation: Situation, library: Row, fewer: int) -> Situation:
    """Without so many of its unknown cards."""
    player, cards = library
    gone = set([card for card in cards if situation.base.has("card", object=card, layout="unknown")][:fewer])
    left = tuple(card for card in cards if card not in gone)
    return _without(situation, gone).changed("library", [(player, left)], [library])


def _damaged(situation: Situation, stock: Stock, gauge: Gauge, more: int) -> Situation:
    thing = stock.objects[gauge.of][gauge.rank]
    marked = [row for row in situation.rows("damage") if row[0] == thing]
    return _moved(situation, "damage", marked, more) if more else situation


def _moved(situation: Situation, kind: str, rows: list[Row], by: int) -> Situation:
    """The amount in some facts changed by so much in all. Only life can be zero or less."""
    for row in rows:
        amount = row[-1] + by if kind == "life" else max(row[-1] + by, 0)
        by -= amount - row[-1]
        situation = situation.changed(kind, [(*row[:-1], amount)] if amount or kind == "life" else [], [row])
    return situation
