"""What the checks need of the loaded knowledge, which is put together a floor above."""

from __future__ import annotations

from typing import Protocol

from ..cards.pool import Pool
from ..inference import Item, KnowledgeError, Reasoner
from ..notation.words import Notation


class Loaded(Protocol):
    reasoner: Reasoner
    notation: Notation
    cards: Pool
    own: list[Item]
    built_in: frozenset[str]
    warnings: list[KnowledgeError]

    def items(self, kind: str) -> list[Item]: ...
