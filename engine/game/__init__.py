"""Situations, events, actions, payment and queries."""

from .board import Board, Seat, Shown
from .game import Game, Reply, load_knowledge

__all__ = ["Board", "Game", "Reply", "Seat", "Shown", "load_knowledge"]
