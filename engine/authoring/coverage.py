"""How much of the card pool is read (it parses) and understood (the rules act on it)."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from ..cards import tally
from ..cards.decklists import Entry
from ..cards.model import Card
from ..cards.pool import Pool
from ..cards.printed import looks_casual
from ..notation.unhandled import Missing, unread_in

TOPS = {"most_played": 1000, "much_played": 5000}
"""Each key of the report that counts only the most played cards, and how many."""
MEASURES = (*tally.PARTS, "whole cards")


@dataclass
class Share:
    total: int = 0
    read: int = 0
    understood: int = 0


@dataclass
class Coverage:
    """The measures over some cards, and what most often falls short, counted in cards."""

    shares: dict[str, Share] = field(default_factory=lambda: {measure: Share() for measure in MEASURES})
    wordings: Counter[str] = field(default_factory=Counter)
    words: Counter[str] = field(default_factory=Counter)

    def add(self, other: Coverage) -> None:
        for measure, share in other.shares.items():
            self.shares[measure].total += share.total
            self.shares[measure].read += share.read
            self.shares[measure].understood += share.understood
        self.wordings.update(other.wordings)
        self.words.update(other.words)

    def as_data(self, commonest: int) -> dict[str, Any]:
        def top(counter: Counter[str], key: str) -> list[dict[str, Any]]:
            ranked = sorted(counter.items(), key=lambda pair: (-pair[1], pair[0]))
            return [{key: text, "cards": cards} for text, cards in ranked[:commonest]]

        return {
            **{measure.replace(" ", "_"): vars(share) for measure, share in self.shares.items()},
            "unread_wordings": top(self.wordings, "wording"),
            "words_without_rules": top(self.words, "word"),
        }


def _wording(text: str) -> str:
    return re.sub(r"\d+", "N", re.sub(r"(\{[^{}]*\})+", "{M}", text)).rstrip(". ")


def _in_text(pool: Pool, card: Card) -> list[int]:
    if card.origin != "bundled" and (printed := pool.printed(card.name)):
        return tally.in_text(face.get("text", "") for face in printed.faces)
    if card.origin == "bundled":
        return list(pool.bundled.record(card.name)["parts"])
    return [0] * len(tally.PARTS)


def measure(pool: Pool, card: Card) -> Coverage:
    """The coverage of one card, given as it was read."""
    missing: Missing = []
    screened = tuple(pool.screen.face(face, missing) for face in card.faces)
    found, read = tally.in_faces(card.faces)
    understood = tally.in_faces(screened)[1]
    result = Coverage()
    for part, *counts in zip(tally.PARTS, _in_text(pool, card), found, read, understood, strict=True):
        result.shares[part] = Share(max(counts[:2]), *counts[2:])
    unread = unread_in(card.faces)
    result.shares["whole cards"] = Share(1, int(not unread), int(not unread_in(screened)))
    result.wordings.update({_wording(part["text"]) for part in unread if part["text"] and part.value != "face"})
    result.words.update({f"{word} ({kind})" for kind, word in missing})
    return result


def of_pool(pool: Pool, commonest: int = 10, progress: Callable[[str, int, int], None] | None = None) -> dict[str, Any]:
    """The coverage of all tournament cards and, where an import gave ranks, of the most played."""
    known = {card.name: (card.tournament, card.rank) for card in pool.store.all_printed()}
    names = sorted({*known, *pool.bundled.whole_names()})
    everything, tops, guessed = Coverage(), {key: Coverage() for key in TOPS}, 0
    for place, name in enumerate(names):
        if progress and place % 100 == 0:
            progress("reading cards", place, len(names))
        tournament, rank = known.get(name, (None, None))
        card = pool.as_read(name) if tournament is not False else None
        if card is None:
            continue
        if tournament is None:
            front = card.faces[0]
            if looks_casual(name, " ".join((*front["types"], *(front["subtypes"] or ())))):
                continue
            guessed += 1
        one = measure(pool, card)
        everything.add(one)
        for key, most in TOPS.items():
            if rank and rank <= most:
                tops[key].add(one)
    return {
        "tournament": everything.as_data(commonest),
        **{key: top.as_data(commonest) if top.shares["whole cards"].total else None for key, top in tops.items()},
        "legality_guessed": guessed,
    }


def of_deck(pool: Pool, entries: Iterable[Entry], commonest: int = 10) -> dict[str, Any]:
    """The coverage of a deck's different cards, and the state of each: understood, read, unread or unknown."""
    total = Coverage()
    cards: dict[str, dict[str, Any]] = {}
    for entry in entries:
        card = pool.as_read(entry.name)
        name = card.name if card else entry.name
        if name in cards:
            cards[name]["count"] += entry.count
        elif card is None:
            cards[name] = {"name": name, "count": entry.count, "state": "unknown", "suggestions": pool.suggest(name)}
        else:
            one = measure(pool, card)
            total.add(one)
            whole = one.shares["whole cards"]
            state = "understood" if whole.understood else "read" if whole.read else "unread"
            parts = unread_in(tuple(map(pool.screen.face, card.faces)))
            lacking = list(dict.fromkeys(part["text"] or f"an unread {part.value} part" for part in parts))
            cards[name] = {"name": name, "count": entry.count, "state": state, "not_understood": lacking}
    return {"deck": total.as_data(commonest), "cards": list(cards.values())}
