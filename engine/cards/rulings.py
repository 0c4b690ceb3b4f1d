"""Picks one of a card's official rulings by its key words, so that none of its text has to be kept."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from .pool import Pool


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[a-z0-9]+", text.casefold()))


def picked(rulings: Iterable[tuple[str, str]], words: Sequence[str]) -> tuple[str, str] | None:
    """The date and text of the only ruling that has all of the words. Dates and order change, and are not looked at."""
    wanted = words_of(" ".join(words))
    found = {" ".join(text.split()): date for date, text in rulings if wanted and wanted <= words_of(text)}
    return next(((date, text) for text, date in found.items()), None) if len(found) == 1 else None


def official(cards: Pool, ruling: Mapping[str, Any]) -> tuple[str, str] | None:
    """An encoded ruling as it was imported, if its words pick it out."""
    printed = cards.printed(str(ruling["card"])) if ruling.get("words") else None
    return picked(cards.store.rulings(printed), ruling["words"]) if printed else None
