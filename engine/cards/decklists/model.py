"""What a decklist holds, whatever its format."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from ..printed import DataError

MAX_COUNT = 999

Section = Literal[
    "main", "commander", "sideboard", "companion", "maybeboard", "excluded", "tokens", "extras", "no copies", "repeated"
]
"""`excluded` is marked as outside the deck for no stated reason. `extras` are planes, Attractions and their like."""

_NAMES: dict[Section, str] = {
    "main": "deck, main, maindeck, main deck, mainboard, main board, decklist, deck list, library",
    "commander": "commander, commanders, commander(s), command zone, oathbreaker, signature spell, signature spells",
    "sideboard": "sideboard, side board, side, sb, outside, outside the game, wishboard",
    "companion": "companion, companions",
    "maybeboard": "maybeboard, maybe board, maybe, considering, scratchpad, acquire, acquireboard, wishlist",
    "tokens": "token, tokens, tokens & extras, tokens and extras, emblems",
    "extras": "attractions, attraction deck, stickers, sticker sheets, contraptions, planes, planar deck, schemes",
}
_SECTIONS = {name: section for section, names in _NAMES.items() for name in names.split(", ")}


class DecklistError(DataError):
    """Something that no decklist holds."""


@dataclass(eq=False)
class Entry:
    """Some copies of a card."""

    count: int
    name: str
    section: Section = "main"
    block: int | None = None
    """Which run of lines it is in, if nothing but blank lines sets that run apart."""
    is_known: bool = False


@dataclass
class Decklist:
    format: Literal["text", "csv", "mtgo", "cockatrice", "scryfall"]
    entries: list[Entry] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    """The lines that were taken for a title or for the author's own categories."""
    assumed: list[str] = field(default_factory=list)
    """How each ambiguity was taken, and how to say otherwise."""
    commander_in_sideboard: bool = False
    """Whether the format has no other place for one."""

    def within(self, *sections: Section) -> list[Entry]:
        return [entry for entry in self.entries if entry.section in sections]


def size(entries: Iterable[Entry]) -> int:
    return sum(entry.count for entry in entries)


def move(entries: Iterable[Entry], section: Section) -> None:
    for entry in entries:
        entry.section = section


def section_named(label: str) -> Section | None:
    return _SECTIONS.get(" ".join(label.casefold().split()))


def count_of(text: str, place: str) -> int:
    """A number of copies. A spreadsheet may have written 4 as 4.0."""
    found = re.fullmatch(r"[x×]?(\d{1,20})(?:[.,]00?| ?[x×])?", text.strip(), re.I)
    if not found:
        raise DecklistError(f"{place}: '{text.strip()[:40]}' is not a number of copies. Write a whole number.")
    if int(found[1]) > MAX_COUNT:
        raise DecklistError(f"{place}: a count may be at most {MAX_COUNT}, not {found[1]}.")
    return int(found[1])
