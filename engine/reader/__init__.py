"""The Oracle reader: a card's printed text, read into the ability notation by the grammar in `knowledge/wording/`."""

from __future__ import annotations

import copy
import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import cached_property

from ..inference.language.files import Item
from ..inference.language.terms import Term, freeze
from ..notation.zones import ZONES
from . import grammar, hints, invented, naming, shorthand
from .abilities import AbilityReader
from .drafts import Draft, Drafter
from .faces import TextBox, read_number, read_type_line
from .grammar import Wording
from .parser import Parser
from .stumbles import Stumble, stumble

__all__ = ["KINDS", "Draft", "Reader", "Stumble"]

KINDS = (*grammar.KINDS, *hints.KINDS, *shorthand.KINDS)
"""The kinds of item in a knowledge file that belong to the reader."""

VERSION = 7
"""Raise it when a change to this package reads some text differently, so that stored cards are read again."""


class Reader:
    """Reads cards with the wordings among these items. A mistake in one raises KnowledgeError."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._items = [item for item in items if item.kind in KINDS]
        own = [item for item in self._items if item.kind not in shorthand.KINDS]
        self._grammar = grammar.Grammar(own)
        self._hints = hints.Hints(own)
        self._abilities = AbilityReader(self._grammar, self._hints)
        content = json.dumps([VERSION, [item.data for item in own]], default=str)
        self.digest = hashlib.sha256(content.encode()).hexdigest()[:16]
        """Changes whenever the text of a real card could be read differently."""

    @cached_property
    def _shorthand(self) -> shorthand.Shorthand:
        return shorthand.Shorthand(self._items)

    @cached_property
    def naming(self) -> Reader:
        """A reader that also takes the stand-ins for things in a game."""
        return Reader([*self._items, *naming.items()])

    def with_subtypes(self, subtypes: Iterable[tuple[str, str]]) -> Reader:
        """A reader that also knows these subtypes, each given after the phrase that lists its kind."""
        names = invented.names(self._grammar, subtypes)
        return Reader([*self._items, *names]) if names else self

    def rereading(self, orders: Mapping[str, Iterable[Wording]], parsers: list[Parser] | None = None) -> Reader:
        """A reader that remembers nothing, with some phrases in another order. It adds its parsers to a list."""
        other = copy.copy(self)
        other._grammar = self._grammar.reordered(orders)
        other._abilities = AbilityReader(other._grammar, self._hints, parsers)
        return other

    def wordings(self) -> dict[str, list[Wording]]:
        """Those of each phrase, in the order that they are tried."""
        return {name: phrase.wordings for name, phrase in self._grammar.phrases.items()}

    def singular(self, subtype: str) -> str:
        return invented.listed_subtype(self._grammar, subtype) or subtype

    def draft(self, *, name: str, type_line: str, text: str, tilde_is_name: bool = True) -> Draft:
        """A designer's text in Oracle wording."""
        face = {"name": name, **read_type_line(type_line), "power": None}
        return Drafter(self._grammar, self._abilities, self._shorthand, face, tilde_is_name).draft(text)

    def stumble(self, unread: Term) -> Stumble:
        """Where the reading of an `unread` term stopped."""
        return stumble(self._grammar, self._abilities.quoted, unread.value, unread["text"] or "")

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
