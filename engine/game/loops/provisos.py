"""What the count of a loop rests on, beyond what its actions say for themselves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from ..cycles.reading import Reader, own_rules_count, uses
from ..game import Game
from .counting import Verdict


def _cards(game: Game) -> Counter[str]:
    rows = game.situation.rows
    not_cards = {row[0] for kind in ("token", "spell_copy", "card_copy") for row in rows(kind)}
    shelved = (card[0] for _, shelf in rows("shelf") for card in shelf)
    return Counter([*(row[1] for row in rows("card") if row[0] not in not_cards and row[2] != "unknown"), *shelved])


def caveats(verdict: Verdict) -> Iterator[str]:
    first, last = verdict.played[0], verdict.played[-1]
    # One copy may be taken to start with, as `cast` does. A fresh one every round is seldom what was meant.
    for name in _cards(last.end) - _cards(first.end):
        yield f"{name}: each round takes a new copy from your hand. To use just one, set it up in a hand or graveyard."
    reader = Reader(last.end.knowledge, last.after.base)
    chancy = (use.name for use in uses(verdict.played[-3:]) if any(r.gauge == "chance" for r in reader.readings(use)))
    for name in dict.fromkeys(chancy):
        yield f"{name}: the rounds rest on chance, which is taken to fall the same way each time."
    if (verdict.proof or verdict.rounds >= len(verdict.played)) and own_rules_count(last.end.knowledge):
        yield "A rule in your own files counts something. It held in the rounds tried, and may not in all."


def assumed(verdict: Verdict) -> Iterator[str]:
    if verdict.saved:
        saved = " and ".join(f"{{{kind}}}" for kind in verdict.saved)
        yield f"{saved} went to generic costs only when nothing else could"
    for each in verdict.proof.rounds if verdict.proof else ():
        base = each.end.situation.base
        taken = (event for event in each.events if event.head == "moves" and event["from"] == "library" != event["to"])
        owners = {fact.player for event in taken for fact in base.find("owner", object=event.value)}
        if any(not base.has("sized_library", player=owner) for owner in owners):
            yield "a library is endless unless its size is given, as with 'set library 53'"
