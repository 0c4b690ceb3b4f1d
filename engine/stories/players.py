"""Gives a seat to each player whom a story names."""

from __future__ import annotations

from collections.abc import Sequence

from ..game.game import PLAYERS
from ..reader.meanings import Data, parts_of
from .model import ME, OPP, Story, Unread


def seats(count: int) -> list[str]:
    return [ME, OPP, *(f"{OPP}{n}" for n in range(2, count))]


def seated(pieces: Sequence[Data], story: Story) -> list[Data]:
    """The pieces, with a seat in place of each name."""
    parts = [part for part in parts_of(list(pieces)) if isinstance(part, dict)]
    named = list(dict.fromkeys(part["player"] for part in parts if "is_named" in part))
    has_speaker = any(part.get("player") == ME for part in parts)
    stated = [part["players"] + ("noun" in part) for part in parts if "players" in part]
    story.players = max(2, len(named) + has_speaker, *stated)
    if story.players not in PLAYERS:
        raise Unread(f"A game has at most {PLAYERS[-1]} players.")
    places = dict(zip(named, seats(story.players)[has_speaker:], strict=False))
    for name, seat in places.items():
        story.note(f"{name.title()} is {seat}.")

    def with_seats(data: Data) -> Data:
        if isinstance(data, list):
            return [with_seats(each) for each in data]
        if not isinstance(data, dict):
            return data
        return {"player": places[data["player"]]} if "is_named" in data else {k: with_seats(v) for k, v in data.items()}

    return list(with_seats(list(pieces)))
