"""Which card each name in a decklist means, and what building a deck needs to know of it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import groupby

from ...inference.language.terms import listed, terms_in
from ..names import JOINT, fold
from ..pool import Pool
from .model import Decklist, Entry

_LEADING = {"Creature", "Planeswalker", "Vehicle", "Spacecraft", "Background"}
_KEPT_APART = {
    *("Attraction", "Conspiracy", "Contraption", "Dungeon", "Phenomenon", "Plane", "Scheme", "Stickers", "Vanguard")
}


class Catalog:
    """The pool, as a decklist asks about it. Of a name that is unknown, nothing is true."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.name = cache(pool.name_of)
        self._card = cache(pool.as_read)

    def is_token(self, name: str) -> bool:
        card = self._card(name)
        return card is not None and card.origin == "token"

    def is_card(self, name: str) -> bool:
        return self.name(name) is not None and not self.is_token(name)

    def is_misspelt(self, name: str) -> bool:
        return bool(get_close_matches(fold(name), [fold(near) for near in self.pool.suggest(name)], cutoff=0.88))

    def types(self, name: str) -> set[str]:
        """The supertypes, card types and subtypes of its front."""
        card = self._card(name)
        kinds = ("supertypes", "types", "subtypes")
        return {str(word) for kind in kinds for word in listed(card.faces[0][kind])} if card else set()

    def identity(self, name: str) -> set[str]:
        card = self._card(name)
        return set(card.identity) if card else set()

    def bears_on(self, name: str, matter: str) -> bool:
        """Whether it has an ability about `commander`, `companion` or `deck building`."""
        card = self._card(name)
        terms = terms_in(card.faces) if card else ()
        return any(term.head == "no_game_effect" and term.value == matter for term in terms)

    def can_lead(self, name: str) -> bool:
        """Whether it is a commander in some format. This is evidence of what a list means, not a check of legality."""
        types = self.types(name)
        return "Legendary" in types and bool(types & _LEADING)

    def is_kept_apart(self, name: str) -> bool:
        return bool(self.types(name) & _KEPT_APART)


def identify(deck: Decklist, catalog: Catalog) -> None:
    """Spell each name as its card does."""
    for entry in deck.entries:
        entry.name = " ".join(entry.name.split())
        if name := next(filter(None, map(catalog.name, _spellings(entry.name))), None):
            entry.name, entry.is_known = name, True
        elif name := _stand_in(entry.name, catalog):
            deck.assumed.append(f"'{entry.name}' is {name}, since no card has that whole name; if not, change its line")
            entry.name, entry.is_known = name, True
        if not entry.count:
            entry.section = "no copies"


def _faces(name: str) -> list[str]:
    return re.split(r" ?/+ ?", name)


def _spellings(name: str) -> Iterator[str]:
    yield name
    faces = _faces(name)
    # A reversible printing has the same card on both sides.
    yield JOINT.join(dict.fromkeys(faces))
    # Arena marks only the front of some rebalanced cards.
    if name.startswith("A-"):
        yield JOINT.join("A-" + face.removeprefix("A-") for face in faces)
    yield name.replace(" & ", JOINT)
    if " " in name:
        yield from (name + mark for mark in "!?.")


def _stand_in(name: str, catalog: Catalog) -> str | None:
    """The paper card for a rebalanced one that is not known, or the card whose front is named."""
    front, *others = _faces(name)
    if name.startswith("A-"):
        return catalog.name(JOINT.join(face.removeprefix("A-") for face in (front, *others)))
    return catalog.name(front) if others and not any(map(catalog.name, others)) else None


def sort_out(entries: list[Entry], catalog: Catalog) -> list[Entry]:
    """Under a heading such as Tokens stand either tokens, or the cards that make them. Returns the latter."""
    makers = []
    for section, group in groupby(entries, lambda entry: entry.section):
        if section in ("tokens", "extras"):
            run = list(group)
            cards = [entry for entry in run if catalog.is_card(entry.name) and not catalog.is_kept_apart(entry.name)]
            # A few tokens share their name with a card.
            makers += cards if section == "extras" or 2 * len(cards) >= len(run) else []
    return makers
