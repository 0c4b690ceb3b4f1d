"""Situations, events, actions, payment and queries."""

from .game import Game, Reply, load_knowledge

__all__ = ["Game", "Reply", "load_knowledge"]
