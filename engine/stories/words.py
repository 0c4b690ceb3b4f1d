"""Splits a story into words, each with its place in the line."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import NamedTuple

_WORD = re.compile(
    r"""
      (?:\{[^{}\s]{1,7}\})+
    | \b\d{1,3}(?:,\d{3})+\b
    | (?<![\w/])[+-]?(?:\d+|x)/[+-]?(?:\d+|x)(?:'?s)?(?![\w/])
    | (?<![\w/])[+-]\d+\b
    | \b(?:w/o|p/t)\b | \bw/
    | (?<=\d)x\b | \bx(?=\d+\b) | \d+(?=x\b)
    | \b(?:it|he|she|that|there|what|who|where|how|let|everything)'s\b
    | 's\b | 'em\b
    | \w+(?:'(?!s\b)\w+)*
    | (?<=\ )-+(?=\ )
    | [^\w\s"\[\]*-]
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MARKS = {**dict.fromkeys("?!？…", "."), **dict.fromkeys(("(", ")", ";", ":", "-", "--", "/"), ",")}


class Word(NamedTuple):
    text: str
    """In lower case, and as the grammar spells it."""
    start: int
    end: int


def split(line: str, spellings: Mapping[str, str]) -> list[Word]:
    """The first word is a full stop, and so is the last."""
    words = [Word(".", 0, 0)]
    for found in _WORD.finditer(line):
        text = found[0].lower().replace(",", "") or ","
        words += [Word(part, *found.span()) for part in str(_MARKS.get(text) or spellings.get(text, text)).split()]
    return words if words[-1].text == "." and len(words) > 1 else [*words, Word(".", len(line), len(line))]
