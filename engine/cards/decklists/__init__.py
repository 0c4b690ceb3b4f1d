"""Decklists, as deck sites and programs export them. A format is told by its content."""

from __future__ import annotations

import re

from ..pool import Pool
from . import documents, tables, text
from .model import Decklist, DecklistError, Entry
from .naming import Catalog, identify

__all__ = ["Catalog", "Decklist", "DecklistError", "Entry", "read"]


def read(content: str, pool: Pool) -> Decklist:
    """The cards of a list, each in the section that the list itself gives it."""
    catalog = Catalog(pool)
    # A list copied from a chat may come with its code fence.
    content = re.sub(r"(?m)^```\w*$", "", content)
    deck = documents.read(content) or tables.read(content, catalog) or text.read(content, catalog)
    identify(deck, catalog)
    return deck
