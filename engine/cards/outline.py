"""The numbers and titles of an edition of the rules."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cache

from .folders import packaged
from .ledger import packaged_ledger

Outline = Mapping[str, str]
"""Every clause's number, in order, with its title or ""."""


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
    """That of the edition that we cite, as far as the ledger goes."""
    outline = dict.fromkeys((entry.clause for entry in packaged_ledger()), "")
    for line in (packaged("facts") / "titles.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            first, _, titles = line.partition(" | ")
            section, dot, start = first.rpartition(".")
            for number, title in enumerate(titles.split("; "), int(start)):
                outline[f"{section}{dot}{number}"] = title[0].upper() + title[1:]
    return dict(sorted(outline.items(), key=lambda entry: _place(entry[0])))


def _place(number: str) -> tuple[list[int], int, str]:
    letters = number.lstrip("0123456789.")
    return [int(part) for part in re.findall(r"\d+", number)], len(letters), letters
