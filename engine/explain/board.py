"""Describes a board in words."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..game.board import Board

Rows = list[tuple[str, str]]


def heading(board: Board) -> str:
    return f"{'My' if board.turn == 'me' else board.turn + chr(39) + 's'} turn, {board.step}"


def sections(board: Board) -> list[tuple[str, Rows]]:
    """For each player and the stack, a title and its labelled rows."""
    found = []
    for seat in board.players:
        title = [f"{seat.name}: {seat.life} life", *(f"{count} {kind}" for kind, count in seat.counters.items())]
        title += [f"pool {seat.pool}"] if seat.pool not in ("", "none") else []
        rows = []
        for zone, cards in seat.zones.items():
            names = [card.name + f" ({', '.join(card.notes)})" * bool(card.notes) for card in cards]
            # Only a library's order matters enough to keep like cards apart.
            counts = [(n, len(list(g))) for n, g in groupby(names)] if zone == "library" else Counter(names).items()
            if names:
                rows.append((zone, "; ".join(f"{count} " * (count > 1) + name for name, count in counts)))
        found.append((", ".join(title), rows))
    if board.stack:
        found.append(("stack, top first", [(str(place), name) for place, name in enumerate(board.stack, 1)]))
    return found


def describe(board: Board) -> str:
    lines = [heading(board)]
    for title, rows in sections(board):
        lines += [title, *(f"  {label}: {text}" for label, text in rows)]
    return "\n".join(lines)
