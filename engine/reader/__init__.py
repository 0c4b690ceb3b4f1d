"""The Oracle reader: a card's printed text, read into the ability notation by the grammar in `knowledge/wording/`."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable

from ..inference.language.files import Item
from ..inference.language.terms import Term, freeze
from ..notation.zones import ZONES
from . import grammar, hints
from .abilities import AbilityReader
from .faces import TextBox, read_number, read_type_line

__all__ = ["KINDS", "Reader"]

KINDS = (*grammar.KINDS, *hints.KINDS)
"""The kinds of item in a knowledge file that belong to the reader."""

VERSION = 4
"""Raise it when a change to this package reads some text differently, so that stored cards are read again."""


class Reader:
    """Reads cards with the wordings among these items. A mistake in one raises KnowledgeError."""

    def __init__(self, items: Iterable[Item]) -> None:
        own = [item for item in items if item.kind in KINDS]
        self._grammar = grammar.Grammar(own)
        self._hints = hints.Hints(own)
        self._abilities = AbilityReader(self._grammar, self._hints)
        content = json.dumps([VERSION, [item.data for item in own]], default=str)
        self.digest = hashlib.sha256(content.encode()).hexdigest()[:16]
        """Changes whenever the same text could be read differently."""

    def read_face(
        self,
        *,
        name: str,
        cost: str | None,
        type_line: str,
        text: str | None,
        power: str | int | None = None,
        toughness: str | int | None = None,
        loyalty: str | int | None = None,
        defense: str | int | None = None,
        colors: Iterable[str] | None = None,
        layout: str = "normal",
    ) -> Term:
        """A `face` term. `colors` is the color indicator. What cannot be read is an `unread` term with its text."""
        face = {
            "name": name,
            "cost": cost or None,
            **read_type_line(type_line),
            "colors": list(colors or ()),
            "power": read_number(power),
            "toughness": read_number(toughness),
            "loyalty": read_number(loyalty),
            "defense": read_number(defense),
        }
        starred = any(isinstance(size, str) and size and not size.lstrip("+-").isdigit() for size in (power, toughness))
        abilities = TextBox(self._grammar, self._abilities, face).read(text or "", starred)
        if layout in _OTHER_GAMES:
            abilities.append({"unread": "face", "from": list(ZONES), "text": layout})
        face["abilities"] = abilities
        term: Term = freeze({key: value for key, value in face.items() if value != [] or key == "types"})
        return term

    def unread_keyword(self, word: str) -> Term:
        """What stands for a keyword while no rule handles it: an `unread` term that says what it could change."""
        term: Term = freeze(self._hints.keyword(word))
        return term

    def hints(self) -> list[str]:
        """A message, with file and line, for each wording that can never match."""
        return self._grammar.unreachable()


# Cards of the casual variants work from the command zone by rules of their own.
_OTHER_GAMES = ("planar", "scheme", "vanguard", "augment", "host")
