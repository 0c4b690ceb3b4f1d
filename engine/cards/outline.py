"""The numbers and titles of an edition of the rules, which is all that is packaged of the one that we cite.

`python -m judgecall.cards.outline RULES.txt` prints the lines of facts/outline.txt.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from .folders import packaged

Outline = Mapping[str, str]
"""Every clause's number, in order, with its title or ""."""

_ALPHABET = "abcdefghijkmnpqrstuvwxyz"  # the rules skip l and o
_LETTERS = ["", *_ALPHABET, *(first + second for first in "ab" for second in _ALPHABET)]


def parent(number: str) -> str:
    """704.5 for 704.5f, 704 for 704.5, and "" for 704."""
    return number.rstrip("abcdefghijklmnopqrstuvwxyz") if number[-1].isalpha() else number.rpartition(".")[0]


def outline_of(clauses: Mapping[str, str]) -> Outline:
    def is_title(number: str, text: str) -> bool:
        is_heading = number[-1].isdigit() and len(text.split()) <= 6 and not text.endswith((".", ":", "”", '"'))
        return is_heading or "." not in number

    return {number: text if is_title(number, text) else "" for number, text in clauses.items()}


@cache
def packaged_outline() -> Outline:
    outline: dict[str, str] = {}
    for line in (packaged("facts") / "outline.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            numbers, _, title = line.partition(" | ")
            for rule, last in re.findall(r"([\d.]+)([a-z]*)", numbers):
                outline |= {rule + letter: "" if letter else title for letter in _LETTERS[: _LETTERS.index(last) + 1]}
    return outline


def lines(outline: Outline) -> Iterator[str]:
    last = {parent(number): number for number in outline if number[-1].isalpha()}
    untitled: list[str] = []
    for number, title in outline.items():
        if title:
            yield from [" ".join(untitled)] * bool(untitled)
            yield f"{last.get(number, number)} | {title}"
            untitled = []
        elif number[-1].isdigit():
            untitled.append(last.get(number, number))
    yield from [" ".join(untitled)] * bool(untitled)


if __name__ == "__main__":
    from .importing import read_rules

    rules = read_rules(Path(sys.argv[1]))
    print(f"# The numbers and titles of the rules of {rules.edition}. 100.1b stands for 100.1, 100.1a and 100.1b.")
    print(*lines(outline_of(rules.clauses)), sep="\n")
