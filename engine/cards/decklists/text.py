"""Text lists, with a card a line: which lines are headings, and which section each card is in."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Literal

from . import lines
from .model import Decklist, DecklistError, Entry, Section, count_of, move, section_named
from .naming import Catalog, sort_out

MAX_LINE = 500

_ABOUT = re.compile(
    r"(?:name|deck name|title|author|creator|player|format|date|description|layout \w+) ?:|[a-z][\w ]{0,30}\w=|https?://"
    r"|(?:about|name|card name|\[(?:metadata|quest|shop|duel|general)\]|[\W_]{1,2}|[-=*~#/ ]+)$",
    re.I,
)
_PREFIX = re.compile(r"([a-z ()]+?) ?: ?(\S.*)", re.I)
_COUNTS = re.compile(r"\(\d+[^()]*\)|\b\d+(?: cards?)?\b")
_TYPES = re.compile(
    r"(?:(?:(?:non-?)?(?:creature|land)|instant|artifact|enchantment|planeswalker|battle|spell|other|card|total|and"
    r"|sorcery|sorcerie|sorc)s?\b[ &,/+.]*)+"
)
_FORGE_EXTRAS = ("[avatar]", "[conspiracy]", "[dungeon]")
_SHORT = ("commander", "companion")
_OUTSIDE = ("sideboard", "maybeboard")


@dataclass
class _Row:
    """A line that is not blank. A `bare` one is yet to be found a card or a category."""

    kind: Literal["card", "bare", "section", "category", "comment"]
    text: str
    place: int
    opens: bool
    """A blank line, or nothing, comes before it."""
    line: lines.Line
    is_own: bool = False
    """It is a heading in the author's own words."""


def read(text: str, catalog: Catalog) -> Decklist:
    deck = Decklist("text")
    rows = _rows(text, catalog)
    if len(rows) > 4 and all(row.opens for row in rows):
        # In a list that is double-spaced, a blank line means nothing.
        for row in rows[1:]:
            row.opens = False
    _count_headings(rows)
    _decide_bare(rows, deck, catalog)
    _fill(deck, rows, catalog)
    deck.headings = [row.text for row in rows if row.is_own]
    deck.commander_in_sideboard = any(row.text.upper().startswith("SB:") for row in rows)
    return deck


def _rows(text: str, catalog: Catalog) -> list[_Row]:
    rows: list[_Row] = []
    opens, previous = True, ""
    for place, raw in enumerate(text.splitlines(), 1):
        words = " ".join(raw.replace("\ufeff", "").replace("\u200b", "").split()).rstrip(",; ")
        # A spreadsheet puts quotes round a line that has a comma.
        words = words[1:-1].replace('""', '"') if re.fullmatch(r'".+"', words) else words
        if not words:
            opens = True
        elif not (_ABOUT.match(words) or previous.casefold() == "about" and words.casefold().startswith("name ")):
            if len(raw) > MAX_LINE and not words.startswith(("#", "//")):
                raise DecklistError(f"Line {place} is longer than {MAX_LINE} characters. A decklist has a card a line.")
            rows.append(_row(words[:MAX_LINE], place, opens, catalog))
            opens = False
        previous = words or previous
    return rows


def _label(text: str) -> str:
    """A heading without its count and ornaments."""
    return " ".join(_COUNTS.sub(" ", text.casefold()).split()).strip("/#*=_~-–—[]<>!: ")


def _row(text: str, place: int, opens: bool, catalog: Catalog) -> _Row:
    label = _label(text)
    section = "extras" if text.casefold() in _FORGE_EXTRAS else section_named(label)
    # A few cards have a section's name.
    if section and not catalog.is_card(lines.parse(text, catalog).name):
        return _Row("section", text, place, opens, lines.Line(label, section=section))
    if _TYPES.fullmatch(label):
        return _Row("category", text, place, opens, lines.Line(label), is_own=text[0].isdigit())
    if text.startswith(("#", "//")):
        return _Row("comment", text, place, opens, lines.Line(label))
    if (prefix := _PREFIX.fullmatch(text)) and (section := section_named(prefix[1])):
        line = lines.parse(prefix[2], catalog)
        if section == "main" and line.count is None:
            return _Row("section", text, place, opens, lines.Line(label, section=section), is_own=True)
        line.section = line.section or section
        return _Row("card", text, place, opens, line)
    line = lines.parse(text, catalog)
    if line.is_bare and not catalog.name(text) and re.fullmatch(r".*:|\[.*\]|([*=~-]{2}).*\1", text):
        return _Row("category", text, place, opens, lines.Line(label), is_own=True)
    return _Row("bare" if line.is_bare else "card", text, place, opens, line)


def _count_headings(rows: list[_Row]) -> None:
    """`Burn (12)` is a heading if the cards below have counts of their own, or are twelve."""
    for place, row in enumerate(rows):
        if row.line.number is not None:
            after = (rows[at] for at in range(place + 1, len(rows)))
            below = list(takewhile(lambda other: other.kind in ("card", "bare") and other.line.number is None, after))
            if below and (below[0].line.count or len(below) == row.line.number):
                row.kind, row.is_own = "category", True
            else:
                row.kind, row.line.count = "card", str(row.line.number)


def _decide_bare(rows: list[_Row], deck: Decklist, catalog: Catalog) -> None:
    """A line with no count is one card, or a heading. The rest of the list shows which its author writes."""
    has_counts = any(row.line.count for row in rows)
    could_head = _could_head(rows) if has_counts else _openers(rows)
    named = [row for row in rows if row.kind == "bare" and catalog.is_card(row.line.name)]
    omits_counts = any(row.place not in could_head for row in named)
    others = [row for row in rows if row.place in could_head and not catalog.is_card(row.line.name)]
    is_alone = len(could_head) == 1 and not any(row.kind in ("section", "category") for row in rows)
    for row in others:
        if not ((omits_counts or is_alone) and catalog.is_misspelt(row.line.name)):
            row.kind, row.is_own = "category", True
    categories = sum(row.kind == "category" for row in rows)
    doubtful = [row for row in named if row.place in could_head and (categories or not omits_counts)]
    counted = {catalog.name(row.line.name) for row in rows if row.line.count}
    counts_ones = any(row.line.count == "1" for row in rows)
    for row in doubtful:
        name = row.line.name
        if omits_counts:
            looks_the_part = categories > len(doubtful)
        else:
            looks_the_part = categories > 0 or len(could_head) > 1 or counts_ones and " " not in name
        if catalog.name(name) in counted or looks_the_part and not catalog.can_lead(name):
            row.kind, row.is_own = "category", True
            deck.assumed.append(f"'{name}' on line {row.place} is a heading; for the card, write '1 {name}'")
        else:
            deck.assumed.append(f"'{name}' on line {row.place} is a card; for a heading, write '{name}:'")


def _openers(rows: list[_Row]) -> set[int]:
    """In a list with no counts, the bare lines that begin a run of cards, if there are several runs."""
    runs = [row for row, after in pairwise(rows) if row.opens and not after.opens]
    return {row.place for row in runs if row.kind == "bare"} if len(runs) > 1 else set()


def _could_head(rows: list[_Row]) -> set[int]:
    """The bare lines that stand where a heading would: above counted cards, and not in the midst of unheaded ones."""
    leads_to_counts, above_counts = False, set()
    for row in reversed(rows):
        if row.kind == "card" and (row.line.count or not row.line.section):
            leads_to_counts = row.line.count is not None
        elif row.kind == "bare" and leads_to_counts:
            above_counts.add(row.place)
    found, is_headed = set(), False
    has_gaps = any(row.opens and before.kind == "card" for before, row in pairwise(rows))
    for before, row, after in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        follows_card = before is not None and before.kind in ("card", "bare") and before.place not in found
        is_named_by_section = before is not None and before.kind == "section" and before.line.section in _SHORT
        stands_apart = row.opens or not follows_card or is_headed and not has_gaps
        # Two bare lines in a row are cards, unless a blank line parts them as it would a title.
        is_last = after is not None and (after.kind != "bare" or after.opens)
        if row.place in above_counts and stands_apart and is_last and not is_named_by_section:
            found.add(row.place)
        is_headed |= row.place in found or row.kind in ("section", "category")
    return found


def _fill(deck: Decklist, rows: list[_Row], catalog: Catalog) -> None:
    section: Section = "main"
    heading: _Row | None = None
    block: int | None = 0
    is_empty, is_divided, categories = True, False, 0
    by_heading: list[Entry] = []
    for row in rows:
        if row.opens and not is_empty:
            block = row.place
            # These sections are short, and not every site heads the deck that follows them.
            section = "main" if section in _SHORT else section
        elif row.opens and not deck.entries and heading and heading.kind != "section":
            # That was the title.
            block = 0
        if row.kind == "section":
            assert row.line.section
            section, heading, block, is_empty, is_divided = row.line.section, row, None, True, False
        elif row.kind == "category" or row.kind == "comment" and _heads(row, section, is_empty, categories):
            if section in _OUTSIDE and (is_empty or is_divided):
                is_divided = True
            elif not (is_empty and section in _SHORT):
                # Archidekt sorts the sideboard in among the other categories.
                if section in _OUTSIDE and heading and not (categories and heading.line.name < row.line.name.lower()):
                    deck.assumed.append(
                        f"'{row.text}' on line {row.place} ends the {section}, and its cards are in the deck; "
                        "if they are not, remove that line"
                    )
                section = "main"
            heading, block, is_empty = row, None, True
        elif row.kind != "comment":
            categories += is_empty and section == "main" and heading is not None and heading.kind != "section"
            count = count_of(row.line.count or "1", f"Line {row.place}")
            entry = Entry(count, row.line.name, row.line.section or section, None if row.line.section else block)
            deck.entries.append(entry)
            by_heading += [] if row.line.section else [entry]
            is_empty = False
    _mend_sections(deck, by_heading, catalog)


def _heads(comment: _Row, section: Section, is_empty: bool, categories: int) -> bool:
    """Whether a comment is a category, as on Deckstats. In a sideboard it is more often a remark."""
    if section in _OUTSIDE:
        return comment.opens and categories > 1 and not is_empty
    return comment.opens if section == "main" else not is_empty


def _mend_sections(deck: Decklist, entries: list[Entry], catalog: Catalog) -> None:
    """Take back what a heading claimed only because no other heading followed it."""
    makers = sort_out(entries, catalog)
    if doubtful := [entry.name for entry in makers if entry.section == "tokens" and entry.block is None]:
        deck.assumed.append(
            f"the cards under the heading for tokens are in the deck ({'; '.join(doubtful)}); "
            "to leave them out, head them 'Maybeboard'"
        )
    move(makers, "main")
    pets = [entry for entry in entries if entry.section == "companion" and catalog.is_card(entry.name)]
    if pets := [entry for entry in pets if not catalog.bears_on(entry.name, "companion")]:
        deck.assumed.append(
            f"the cards under the heading for companions that have no companion ability are in the deck "
            f"({'; '.join(entry.name for entry in pets)}); to leave them out, head them 'Sideboard'"
        )
        move(pets, "main")
    leaders = [entry for entry in entries if entry.section == "commander"]
    if len(leaders) > 2 or any(entry.count > 1 for entry in leaders[1:]):
        kept = list(takewhile(lambda entry: catalog.can_lead(entry.name), leaders[:2]))
        kept = kept if any(catalog.bears_on(entry.name, "commander") for entry in kept) else kept[:1]
        deck.assumed.append(
            f"of the cards under the heading for commanders, {leaders[len(kept)].name} and those after it are in "
            "the deck; if not, put a line 'Deck' below the last commander"
        )
        move(leaders[len(kept) :], "main")
    unheaded = [entry for entry in entries if entry.section in _OUTSIDE and entry.block is not None]
    if unheaded and not deck.within("main"):
        deck.assumed.append("the deck starts after the blank line; to start it elsewhere, put a line 'Deck' there")
        move(unheaded, "main")
