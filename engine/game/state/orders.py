"""The orders of replacement effects and triggers that one action takes, noted so that others can be tried."""

from __future__ import annotations

from typing import NamedTuple


class Order(NamedTuple):
    """One pick of what goes first."""

    player: str
    prompt: str
    names: tuple[str, ...]
    """What `choose first` calls each option."""
    place: int
    by_default: bool


Changes = tuple[tuple[int, int], ...]
"""Picks to make in place of the default: which of an action's orders, and the place to take there."""
