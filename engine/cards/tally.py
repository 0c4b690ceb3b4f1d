"""Counts the parts of a card that coverage is reported on."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..inference.language.terms import Term, Value, head, listed
from ..notation.unhandled import adds_mana, unread_in

PARTS = ("mana abilities", "trigger events", "cost modifiers")
_MODIFIERS = ("costs_more", "costs_less", "costs_at_least")
_PATTERNS = (
    re.compile(r":.*\b[Aa]dds? [^.]*(\{|\bmana\b)"),
    re.compile(r"^([^.:]{1,40} [—|] )?(When|Whenever|At (the )?(beginning|end))\b|^[IV, ]+ —"),
    re.compile(r"\bcosts? (up to )?(\{[^ ]+|an additional [^.]+?) (less|more)\b|\bcosts three mana\b"),
)


def in_text(texts: Iterable[str]) -> list[int]:
    """How many of each part some rules text has. It owes nothing to the reader, so what that misses still counts."""
    counts = [0] * len(PARTS)
    for text in texts:
        for line in re.sub(r'\([^()]*\)|"[^"]*"', "", text).splitlines():
            trigger = bool(_PATTERNS[1].search(line))
            counts[0] += not trigger and bool(_PATTERNS[0].search(line))
            counts[1] += trigger
            counts[2] += not trigger and ":" not in line and bool(_PATTERNS[2].search(line))
    return counts


def _part(ability: Value) -> tuple[int, bool] | None:
    """Which of the parts an ability is, and whether that part is whole."""
    word = head(ability)
    if word == "cost" and adds_mana(ability["do"]):
        return 0, not unread_in(ability)
    if word in ("whenever", "when"):
        return 1, not unread_in(ability.value)
    if word in _MODIFIERS:
        return 2, not unread_in(ability)
    if word == "unread" and ability.value == "trigger":
        return 1, False
    if word == "unread" and ability.value == "activated" and adds_mana(ability):
        return 0, False
    return None


def in_faces(faces: Iterable[Term]) -> tuple[list[int], list[int]]:
    """How many of each part some faces have, and how many of those have nothing unread."""
    found, whole = [0] * len(PARTS), [0] * len(PARTS)
    for face in faces:
        for part in filter(None, map(_part, listed(face["abilities"]))):
            found[part[0]] += 1
            whole[part[0]] += part[1]
    return found, whole
