"""Describes a board in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..game.board import Board, Seat

Rows = list[tuple[str, str]]


def heading(board: Board) -> str:
    return f"{'My' if board.turn == 'me' else board.turn + chr(39) + 's'} turn, {board.step}"


def _counted(counts: Iterable[tuple[str, int]]) -> str:
    return "; ".join(f"{count} " * (count > 1) + name for name, count in counts)


def _size(seat: Seat) -> str:
    size, named = seat.library.size, len(seat.library.named)
    if size is None:
        return f"{named} named card{'s' * (named != 1)}"
    return f"{size} card{'s' * (size != 1)}" + f", {named} of them named" * (0 < named < size)


def library(seat: Seat) -> list[str]:
    """A library in order, with a line for each run of like cards."""
    whose = "Your" if seat.name == "me" else f"{seat.name}'s"
    held = seat.library
    if not held.named:
        size = (
            "only unknown cards" if held.size is None else _size(seat) + ", of which nothing is known" * bool(held.size)
        )
        return [f"{whose} library has {size}."]

    def runs(names: tuple[str, ...]) -> list[str]:
        counts = [(name, len(list(copies))) for name, copies in groupby(names)]
        return [f"  {count} {name}" + "s" * (count > 1 and name not in held.named) for name, count in counts]

    endless = ["  unknown cards"] * (held.size is None)
    return [
        f"{whose} library has {_size(seat)}. From the top:",
        *runs(held.from_the_top),
        *endless,
        *runs(held.far_down),
    ]


def sections(board: Board) -> list[tuple[str, Rows]]:
    """For each player and the stack, a title and its labelled rows."""
    found = []
    for seat in board.players:
        title = [f"{seat.name}: {seat.life} life", *(f"{count} {kind}" for kind, count in seat.counters.items())]
        title += [f"pool {seat.pool}"] if seat.pool not in ("", "none") else []
        rows = []
        for zone, cards in seat.zones.items():
            names = [card.name + f" ({', '.join(card.notes)})" * bool(card.notes) for card in cards]
            if zone != "library":
                rows.append((zone, _counted(Counter(names).items())))
        if seat.library.named or seat.library.size is not None:
            whose = f"{seat.name} " * (seat is not board.players[0])
            rows.append(("library", _size(seat) + f"; see 'show {whose}library'" * bool(seat.library.named)))
        found.append((", ".join(title), rows))
    if board.stack:
        found.append(("stack, top first", [(str(place), name) for place, name in enumerate(board.stack, 1)]))
    return found


def describe(board: Board) -> str:
    lines = [heading(board)]
    for title, rows in sections(board):
        lines += [title, *(f"  {label}: {text}" for label, text in rows)]
    return "\n".join(lines)
