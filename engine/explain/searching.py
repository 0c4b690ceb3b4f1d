"""Full-text search of the definitions, rules and rulings: ours, and those that were imported."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary, finalize

from ..cards.printed import DataError
from . import clauses, definitions
from .describe import cites

if TYPE_CHECKING:
    from ..loading import Knowledge

DEFINITIONS, GLOSSARY, RULES, OUR_RULES, RULINGS, OUR_RULINGS = SHELVES = (
    "Definitions, in our own words",
    "Glossary",
    "Comprehensive Rules",
    "Rules, in our own words",
    "Rulings",
    "Rulings, in our own words",
)
MOST_WORDS = 40
_FILLERS = frozenset(
    ("a", "an", "the", "of", "to", "is", "are", "do", "does", "how", "what", "i", "my", "and", "or", "with", "for")
)
_TABLE = """create virtual table passages using fts5(
    shelf unindexed, title unindexed, names, text, tokenize = 'porter unicode61 remove_diacritics 2')"""
_FOUND = """select rowid, shelf, title, snippet(passages, 3, '', '', '...', 48) from passages where passages match ?
    order by bm25(passages, 0, 0, 4, 1), rowid"""


class Passage(NamedTuple):
    shelf: str
    title: str
    text: str


_indexes: WeakKeyDictionary[Knowledge, sqlite3.Connection] = WeakKeyDictionary()


def _titled(cards: list[str]) -> str:
    first, *others = sorted(set(cards)) or ["A card that was not imported"]
    return first + (f" and {len(others):,} more" if others else "")


def _passages(knowledge: Knowledge) -> Iterator[tuple[str, str, str, str]]:
    """Each with its shelf, its title, and the names that it is also found by."""
    for entry in definitions.definitions(knowledge):
        cited = f" (CR {', '.join(entry.cites)})" if entry.cites else ""
        yield DEFINITIONS, entry.names[0] + cited, " ".join(entry.names), entry.text
    store, other = knowledge.cards.store, clauses.renumbered(knowledge)
    for entry in definitions.glossary(knowledge):
        yield GLOSSARY, entry.names[0], entry.names[0], other.annotated(entry.text) if other else entry.text
    if other:
        for number, text in other.text.items():
            found_by = f"{other.ours.get(number, '')} {number}"
            yield RULES, clauses.both_numbers(other, number), found_by, other.annotated(text)
    else:
        yield from ((RULES, number, number, text) for number, text in store.clauses(knowledge.edition).items())
    yield from ((RULINGS, _titled(cards), "; ".join(cards), text) for text, cards in store.all_rulings().items())
    ruled: dict[str, list[str]] = {}
    said: dict[str, list[str]] = {}
    for item in knowledge.rules() + knowledge.items("define"):
        says = " ".join(str(item.data.get("says") or "").split())
        # A sentence with gaps is filled only in a proof.
        if says and "$" not in says:
            if "ruling" in item.data:
                ruled.setdefault(says, []).append(str(item.data["ruling"]["card"]))
            elif clauses_cited := cites(item):
                said.setdefault(says, []).extend(clauses_cited)
    for says, numbers in said.items():
        yield OUR_RULES, ", ".join(list(dict.fromkeys(numbers))[:3]), " ".join(numbers), says
    yield from ((OUR_RULINGS, _titled(cards), "; ".join(cards), says) for says, cards in ruled.items())


def _index(knowledge: Knowledge) -> sqlite3.Connection:
    """It is kept in memory, so that a store of any release can be searched and is never written to."""
    if knowledge not in _indexes:
        database = sqlite3.connect(":memory:", check_same_thread=False)
        finalize(knowledge, database.close)
        try:
            database.execute(_TABLE)
        except sqlite3.OperationalError as error:
            raise DataError(f"This Python's SQLite has no full-text search ({error}).") from None
        database.executemany("insert into passages values (?, ?, ?, ?)", _passages(knowledge))
        _indexes[knowledge] = database
    return _indexes[knowledge]


def words_of(text: str) -> list[str]:
    """The words to look for. One with marks inside, such as 702.2b or +1/+1, is looked for as a whole."""
    words = [" ".join(re.findall(r"[^\W_]+", word)) for word in text.lower().split()]
    words = [word for word in words if word]
    return [word for word in words if word not in _FILLERS] or words


def search(knowledge: Knowledge, text: str, all_words: bool = True) -> list[Passage]:
    """The passages with the words, in any form. Those with the very phrase come first, and then the best fits."""
    database = _index(knowledge)
    # Only letters, digits and spaces are left, and within quotes none of those is syntax.
    phrase = " ".join(re.findall(r"[^\W_]+", text))
    queries = (f'"{phrase}"', (" " if all_words else " OR ").join(f'"{word}"' for word in words_of(text)))
    rows = (row for query in queries for row in database.execute(_FOUND, (query,)))
    found: dict[int, Passage] = {}
    for place, shelf, title, passage in rows:
        found.setdefault(place, Passage(shelf, title, " ".join(passage.split())))
    return list(found.values())
