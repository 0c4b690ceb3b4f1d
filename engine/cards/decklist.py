"""Text decklists, as Arena, Moxfield, MTGO and their like export them."""

from __future__ import annotations

import re
from typing import NamedTuple

from .printed import DataError

MAX_LINE = 500
MAX_COUNT = 999

_SECTIONS = {
    **dict.fromkeys(("deck", "main", "maindeck", "main deck", "mainboard"), "main"),
    **dict.fromkeys(("sideboard", "side board", "side"), "sideboard"),
    **dict.fromkeys(("commander", "commanders"), "commander"),
    **dict.fromkeys(("maybeboard", "considering"), "maybeboard"),
    "companion": "companion",
    "tokens": "tokens",
    "about": "about",
}
_GROUP = re.compile(
    r"(creature|land|instant|artifact|enchantment|planeswalker|battle|spell|other|other spell)s?|sorcery|sorceries"
)
_HEADER = re.compile(r"(?://|#+)?\s*([a-z ]+?)\s*:?\s*(?:\(\d+(?: cards)?\)|\d+)?\s*:?")
_COUNTED = re.compile(r"(\d+)\s*[x×]?[ ,;]+(.+)|(\d+)[x×](?=[A-Z])(.+)", re.I)
# A set code and collector number, a finish, and the tags that deck sites add.
_TRAILING = re.compile(r" (\([A-Za-z0-9_]{2,6}\)( [^\s*#\[^]+)?|\*[A-Za-z]+\*|\[[^][]*\]|\^[^^]*\^|<[^<>]*>|#\S.*)$")


class DecklistError(DataError):
    """A line that no decklist holds."""


class Entry(NamedTuple):
    """Some copies of a card. `section` is main, sideboard, commander, companion, maybeboard or tokens."""

    count: int  # type: ignore[assignment]  # hides tuple.count, which an entry has no use for
    name: str
    section: str


def _entry(line: str, section: str, place: int) -> Entry:
    if marked := re.match(r"SB: ?", line, re.I):
        line, section = line[marked.end() :], "sideboard"
    count = 1
    if found := _COUNTED.fullmatch(line):
        count, line = int(found[1] or found[3]), found[2] or found[4]
    if count > MAX_COUNT:
        raise DecklistError(f"Line {place}: a count may be at most {MAX_COUNT}, not {count}.")
    line = re.sub(r"^\[\w*(:\w+)?\] ", "", line)
    while trailing := _TRAILING.search(line):
        line = line[: trailing.start()]
        if re.match(r"\*CMDR\*|\[Commander\b", trailing[1], re.I):
            section = "commander"
    return Entry(count, line, section)


def parse(text: str) -> list[Entry]:
    """The entries in order. Names are as typed, and a line without a count is one card."""
    blocks: list[list[Entry]] = [[]]
    section, headed = "main", False
    for place, raw in enumerate(text.splitlines(), 1):
        if len(raw) > MAX_LINE:
            raise DecklistError(f"Line {place} is longer than {MAX_LINE} characters. A decklist has a card a line.")
        line = " ".join(raw.replace("\ufeff", "").replace("\u200b", "").split())
        header = _HEADER.fullmatch(line.casefold())
        if not line:
            blocks.append([])
            # These sections are short, and not every site heads the deck that follows them.
            if section in ("commander", "companion", "about") and (section == "about" or blocks[-2]):
                section = "main"
        elif header and header[1] in _SECTIONS:
            section, headed = _SECTIONS[header[1]], True
        elif header and _GROUP.fullmatch(header[1]):
            section, headed = "main" if section in ("commander", "companion") else section, True
        elif section != "about" and not line.startswith(("#", "//")):
            entry = _entry(line, section, place)
            if entry.count:
                blocks[-1].append(entry)
    blocks = [block for block in blocks if block]
    if not headed and len(blocks) == 2:
        blocks[1] = _after_the_gap(*blocks)
    return [entry for block in blocks for entry in block]


def _after_the_gap(deck: list[Entry], rest: list[Entry]) -> list[Entry]:
    """MTGO has no headers: after a whole deck, a blank line starts the sideboard or the commanders."""
    size, extra = sum(entry.count for entry in deck), sum(entry.count for entry in rest)
    if size + extra == 100 and extra <= 2:
        return [entry._replace(section="commander") for entry in rest]
    if size >= 60 and extra <= 15 or size == 40:
        return [entry._replace(section="sideboard") for entry in rest]
    return rest
