"""Decklists as CSV. Each site has its own columns, which are found by their titles."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from . import lines
from .model import Decklist, DecklistError, Entry, Section, count_of, section_named
from .naming import Catalog

Row = tuple[int, list[str]]
"""A line number, and the cells."""

_SEPARATORS = ",;\t|"
_ABOVE_TITLES = 10  # rows that may come before the titles
_NAME = ("card name", "cardname", "name", "card")
_COUNT = ("count", "quantity", "qty", "amount", "copies", "quantityx", "total qty", "number of copies")
_BOARD = ("board", "section", "zone")
_CATEGORIES = ("category", "categories")
_COLLECTION = ("binder name", "folder name", "deck name")
_FLAGS: dict[Section, tuple[str, ...]] = {
    "commander": ("commander", "is commander"),
    "maybeboard": ("maybeboard",),
    "sideboard": ("sideboarded", "sideboard", "is sideboard"),
}
_YES, _NO = ("yes", "y", "true", "1", "x"), ("no", "n", "false", "0", "")


def read(text: str, catalog: Catalog) -> Decklist | None:
    """None, if the text is no table."""
    for separator in _SEPARATORS:
        try:
            opening = list(islice(_rows(text, separator), _ABOVE_TITLES))
        except DecklistError:
            continue
        for place, (number, cells) in enumerate(opening):
            titles = [_title(cell) for cell in cells]
            if len(titles) > 1 and set(titles) & set(_NAME):
                return _titled(titles, list(_rows(text, separator))[place + 1 :], separator, catalog)
            if len(titles) > 2 and set(titles) & set(_COUNT):
                raise DecklistError(
                    f"Line {number}: no column is titled 'Name' or 'Card'. Title the one with the names so."
                )
        if columns := _untitled_columns(opening, catalog):
            rows = [
                (line, _rejoined(cells, columns[1], 2, separator, catalog)) for line, cells in _rows(text, separator)
            ]
            widths = {len(cells) for _, cells in rows}
            # A count and a name alone are a text list, whose blank lines matter.
            if len(widths) == 1 and (widths != {2} or columns[0] or separator == "|"):
                return _untitled(rows, *columns)
    return None


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise DecklistError(f"Line {reader.line_num}: this is not valid CSV ({error}).") from None


def _title(cell: str) -> str:
    return " ".join(re.findall(r"[a-z]+", cell.casefold()))


def _first(row: dict[str, str], titles: tuple[str, ...]) -> str:
    return next((row[title] for title in titles if title in row), "")


def _titled(titles: list[str], rows: list[Row], separator: str, catalog: Catalog) -> Decklist:
    deck = Decklist("csv", commander_in_sideboard="sideboarded" in titles)
    at = next(titles.index(title) for title in _NAME if title in titles)
    if not (has_counts := bool(set(titles) & set(_COUNT))):
        deck.assumed.append("each row is one copy; for more, title the column of counts 'Count'")
    collections = set()
    for number, cells in rows:
        if [_title(cell) for cell in cells] == titles or re.fullmatch(r"[-:]*", "".join(cells)):
            continue
        if any("\n" in cell for cell in cells[at : at + 1]) or any(
            cell.count(separator) > len(titles) and "\n" in cell for cell in cells
        ):
            raise DecklistError(f"Line {number}: a quotation mark above is not closed, so several rows run together.")
        row = dict(zip(titles, _rejoined(cells, at, len(titles), separator, catalog), strict=False))
        name, count = _first(row, _NAME), _first(row, _COUNT)
        if not name or _title(name) in ("total", "totals", "sum"):
            deck.headings.append(" ".join(filter(None, cells)))
            continue
        if has_counts and not count:
            raise DecklistError(f"Line {number}: '{name[:80]}' has no count. Write how many copies there are.")
        section = _section(row, name, number, deck, catalog)
        deck.entries.append(Entry(count_of(count or "1", f"Line {number}"), name, section))
        collections.add(_first(row, _COLLECTION))
    if len(collections) > 1:
        deck.assumed.append(
            f"the file's {len(collections)} binders or decks are one deck; for just one, export it alone"
        )
    return deck


def _rejoined(cells: list[str], at: int, width: int, separator: str, catalog: Catalog) -> list[str]:
    """The cells, where a name with a comma was written without quotes."""
    for end in range(min(at + 1 + len(cells) - width, at + 4), at + 1, -1):
        if catalog.name(name := f"{separator} ".join(cells[at:end])) and cells[end - 1]:
            return [*cells[:at], name, *cells[end:]]
    return cells


def _section(row: dict[str, str], name: str, number: int, deck: Decklist, catalog: Catalog) -> Section:
    for section, titles in _FLAGS.items():
        flag = _first(row, titles)
        if flag.casefold() in _YES:
            return section
        # A column for a format may hold a card's legality in it.
        if flag.casefold() not in _NO and section != "commander":
            raise DecklistError(
                f"Line {number}: '{flag[:40]}' does not say if the card is in the {section}. Write Yes or No."
            )
    board = _first(row, _BOARD)
    named = section_named(board)
    if not named and _title(board) not in ("", "lands", "nonlands", "columna", "columnb"):
        note = f"the section '{board[:40]}' is part of the deck; if not, call it 'sideboard' or 'maybeboard'"
        deck.assumed += [note] * (note not in deck.assumed)
    if named in (None, "main"):
        return lines.of_categories(_first(row, _CATEGORIES).split(","), name, catalog) or "main"
    return named or "main"


def _untitled_columns(rows: list[Row], catalog: Catalog) -> tuple[int, int] | None:
    """The places of the count and the name, if the rows begin with those two."""
    for count, name in ((0, 1), (1, 0)):
        fits = all(len(cells) > 1 and cells[count].isdecimal() for _, cells in rows)
        if fits and 2 * sum(bool(catalog.name(cells[name])) for _, cells in rows) > len(rows):
            return count, name
    return None


def _untitled(rows: list[Row], count: int, name: int) -> Decklist:
    deck = Decklist("csv")
    for number, cells in rows:
        # A column of categories may call the cards that make tokens Tokens.
        named = (
            section for section in map(section_named, cells[2:]) if section and section not in ("tokens", "extras")
        )
        deck.entries.append(Entry(count_of(cells[count], f"Line {number}"), cells[name], next(named, "main")))
    return deck
