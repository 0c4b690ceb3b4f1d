"""Type lines as designers type them."""

from __future__ import annotations

import re
from typing import NamedTuple

CARD_TYPES = ("Artifact", "Battle", "Creature", "Enchantment", "Instant", "Kindred", "Land", "Planeswalker", "Sorcery")
_BEFORE_THE_DASH = (*CARD_TYPES, "Tribal", "Basic", "Legendary", "Ongoing", "Snow", "World")
_OLDER = (
    (r"^(?:Interrupt|Mana Source)\b", "Instant"),
    (r"^Summon Legend$", "Legendary Creature"),
    (r"^Summon\b", "Creature"),
    (r"^Enchant World$", "World Enchantment"),
    (r"^Token ", ""),
)
# Subtypes that are often given alone, or with no dash.
_IMPLIED = {"Equipment": "Artifact", "Vehicle": "Artifact", "Aura": "Enchantment", "Saga": "Enchantment"}


class TypeLine(NamedTuple):
    types: list[str]
    subtypes: list[str]
    enchants: str | None = None
    """What an old "Enchant Creature" says, which is now a line of the text."""

    def __str__(self) -> str:
        return " — ".join(" ".join(words) for words in (self.types, self.subtypes) if words)


def _capitalized(word: str) -> str:
    return "-".join(part.capitalize() for part in word.split("-")) if word.islower() or word.isupper() else word


def read_type_line(text: str) -> TypeLine:
    text = re.sub(rf"(?i)\b({'|'.join(CARD_TYPES)}|Summon)(?:-+|:)", r"\1 — ", text)
    left, *right = re.split(r"[—–−]|\s-+", text, maxsplit=1)
    left = " ".join(map(_capitalized, left.split()))
    subtypes = [_capitalized(word) for word in re.findall(r"[^\s,/]+", "".join(right))]
    for older, newer in _OLDER:
        left = re.sub(older, newer, left)
    if enchant := re.fullmatch(r"Enchant (.+)", left):
        return TypeLine(["Enchantment"], ["Aura", *(each for each in subtypes if each != "Aura")], enchant[1].lower())
    words = left.split()
    moved = [word for word in words if word not in _BEFORE_THE_DASH]
    # On anything but a creature, an unknown word may be a card type of the user's own.
    if "Creature" not in words or subtypes or (moved and words.index(moved[0]) < words.index("Creature")):
        moved = [word for word in moved if word in _IMPLIED]
    implied = [_IMPLIED[word] for word in moved if word in _IMPLIED and _IMPLIED[word] not in words]
    return TypeLine([word for word in words if word not in moved] + implied, moved + subtypes)
