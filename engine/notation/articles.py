"""Whether a word takes "a" or "an", which goes by its sound: a unit, an uninvited guest, an hour."""

from __future__ import annotations

import re

_CONSONANT = r"one\b|once\b|eu|ewe|uni(?!n|m|den|gn)|unanim|u[kstv][aeiou]|ur[ai]n"
VOWEL_SOUND = rf"(?i:(?!{_CONSONANT})[aeiou]|hour|hono|honest|heir)"
"""A pattern for the start of a word that takes "an"."""


def with_article(noun: str) -> str:
    return f"{'an' if re.match(VOWEL_SOUND, noun) else 'a'} {noun}"
