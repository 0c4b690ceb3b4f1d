"""The subtypes that a set invents, as more names for the grammar."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..inference.language.files import Item
from .grammar import Grammar

SUBTYPES = ("creature_type", "land_type", "other_subtype")
"""The phrases that list subtypes."""

# English leaves the plural of a new word open, so each likely one is taken.
_PLURALS = (
    *(("$", "s"), ("(?<=[sxzho])$", "es"), ("y$", "ies"), ("fe?$", "ves"), ("us$", "i"), ("man$", "men")),
    *(("(um|on)$", "a"), ("(?<=a)$", "e"), ("ouse$", "ice"), ("is$", "es"), ("[ie]x$", "ices")),
)


def listed_subtype(grammar: Grammar, word: str) -> str | None:
    """The subtype that a word names, in the singular."""
    found = (grammar.phrases[phrase].names.get(word) for phrase in SUBTYPES if phrase in grammar.phrases)
    return next(filter(None, found), None)


def names(grammar: Grammar, subtypes: Iterable[tuple[str, str]]) -> list[Item]:
    """`names` items for the new ones among some subtypes, each given with its phrase.

    A word that the grammar has another use for is left out, as it could not be told from that use.
    """
    items = []
    taken: set[str] = set()
    for phrase, name in sorted(subtypes, key=lambda pair: (len(pair[1]), pair)):
        if name not in taken and not listed_subtype(grammar, name) and name.lower() not in grammar.words:
            plurals = [re.sub(end, new, name, count=1) for end, new in _PLURALS if re.search(end, name)]
            plurals = [each for each in plurals if each.lower() not in grammar.words] or [name]
            taken.update(plurals, [name])
            items += [Item("names", {"names": phrase, "are": name, "plurals": {name: each}}, "", 0) for each in plurals]
    return items
