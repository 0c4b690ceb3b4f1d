"""The SQLite store of imported cards, rulings and rules text."""

from __future__ import annotations

import json
import os
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from ..inference.cache import home
from .names import Name, fold, names_of
from .printed import DataError, Printed

FORMAT = 1
_TABLES = """
create table cards (name text primary key, data text not null);
create table names (key text, spelled text, card text, standing integer, primary key (key, card)) without rowid;
create index names_by_card on names (card);
create table rulings (card text, date text, text text, unique (card, date, text));
create table editions (place integer primary key autoincrement, edition text unique);
create table clauses (edition text, number text, text text, unique (edition, number));
"""
# A store may lack this table, and a release that does not know of it reads the rest, so the format is the same.
_GLOSSARY = "create table if not exists glossary (edition text, term text, text text, unique (edition, term))"


def store_path() -> Path:
    return home() / "cards.sqlite"


def _check_format(database: sqlite3.Connection, path: Path) -> None:
    found = database.execute("pragma user_version").fetchone()[0]
    if found > FORMAT:
        raise DataError(f"{path} has format {found}, and this release reads up to {FORMAT}. Upgrade judgecall.")
    if found != FORMAT:
        raise sqlite3.DatabaseError("it is no card store")


def _damaged(path: Path, error: Exception) -> DataError:
    return DataError(f"Cannot read the imported data in {path}: {error}. Delete that file and import again.")


class Store:
    """Imported data, read only. A store that does not exist is empty."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or store_path()
        self._database: sqlite3.Connection | None = None
        if self.path.exists():
            try:
                address = self.path.resolve().as_uri() + "?mode=ro&immutable=1"
                self._database = sqlite3.connect(address, uri=True, check_same_thread=False)
                _check_format(self._database, self.path)
            except sqlite3.Error as error:
                raise _damaged(self.path, error) from None

    def __del__(self) -> None:
        if self._database:
            self._database.close()

    def _rows(self, query: str, *values: object) -> Iterator[Any]:
        try:
            yield from self._database.execute(query, values) if self._database else ()
        except sqlite3.Error as error:
            raise _damaged(self.path, error) from None

    def find(self, key: str) -> list[Name]:
        """The names that fold to a key."""
        return [Name(*row) for row in self._rows("select spelled, card, standing from names where key = ?", key)]

    def names(self) -> list[str]:
        return [spelled for (spelled,) in self._rows("select spelled from names")]

    def printed(self, name: str) -> Printed | None:
        """The card with exactly this whole name."""
        rows = self._rows("select data from cards where name = ?", name)
        return next((Printed(**json.loads(data)) for (data,) in rows), None)

    def all_printed(self) -> Iterator[Printed]:
        return (Printed(**json.loads(data)) for (data,) in self._rows("select data from cards order by name"))

    def rulings(self, card: Printed) -> list[tuple[str, str]]:
        """The date and text of a card's rulings, oldest first."""
        query = "select date, text from rulings where card = ? order by date, rowid"
        return list(self._rows(query, card.oracle_id)) or list(self._rows(query, card.name))

    def has_rulings(self) -> bool:
        return any(self._rows("select 1 from rulings limit 1"))

    def editions(self) -> list[str]:
        """The editions of the rules text, the latest import first."""
        return [edition for (edition,) in self._rows("select edition from editions order by place desc")]

    def clauses(self, edition: str) -> dict[str, str]:
        """The text of an edition by clause number, in order."""
        return dict(self._rows("select number, text from clauses where edition = ? order by rowid", edition))

    def glossary(self, edition: str) -> dict[str, str]:
        """An edition's entries by term. There are none if an earlier release imported it."""
        if not any(self._rows("select 1 from sqlite_master where name = 'glossary'")):
            return {}
        return dict(self._rows("select term, text from glossary where edition = ? order by rowid", edition))

    def all_rulings(self) -> dict[str, list[str]]:
        """The text of each ruling, with the names of the cards that have it."""
        names = dict(self._rows("select json_extract(data, '$.oracle_id'), name from cards"))
        known = {name for (name,) in self._rows("select name from cards")}
        found: dict[str, list[str]] = {}
        for card, text in self._rows("select card, text from rulings order by rowid"):
            name = card if card in known else names.get(card)
            found.setdefault(text, []).extend([name] if name else [])
        return found


class Draft:
    """Changes to a copy of the store. What is written later replaces what was there."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._standings: dict[str, tuple[bool, bool]] = {}
        self._ruled: set[str] = set()

    def next_file(self) -> None:
        self._standings.clear()
        self._ruled.clear()

    def add_card(self, card: Printed) -> bool:
        """Keep a card, unless a better one has its name. True for the first of that name in this file."""
        run = self._database.execute
        standing = (card.playtest, not card.tournament)
        earlier = self._standings.get(card.name)
        if earlier is not None and earlier <= standing:
            return False
        self._standings[card.name] = standing
        if row := run("select data from cards where name = ?", (card.name,)).fetchone():
            old = Printed(**json.loads(row[0]))
            if card.playtest and not old.playtest and old.tournament:
                return earlier is None
            if card.playtest == old.playtest:
                card.rank = card.rank or old.rank
                card.oracle_id = card.oracle_id or old.oracle_id
                card.tournament = old.tournament if card.tournament is None else card.tournament
            run("delete from names where card = ?", (card.name,))
        run("replace into cards values (?, ?)", (card.name, json.dumps(vars(card), separators=(",", ":"))))
        for name in names_of(card.name, [face["name"] for face in card.faces], not card.playtest):
            run("insert or ignore into names values (?, ?, ?, ?)", (fold(name.spelled), *name))
        return earlier is None

    def add_ruling(self, card: str, date: str, text: str) -> bool:
        """Keep a ruling under a card's Oracle id or name. A file's rulings for a card replace all earlier ones."""
        if card not in self._ruled:
            self._ruled.add(card)
            self._database.execute("delete from rulings where card = ?", (card,))
        return self._database.execute("insert or ignore into rulings values (?, ?, ?)", (card, date, text)).rowcount > 0

    def add_rules(
        self, edition: str, clauses: Iterable[tuple[str, str]], glossary: Iterable[tuple[str, str]] = ()
    ) -> None:
        self._database.execute(_GLOSSARY)
        self._database.execute("delete from glossary where edition = ?", (edition,))
        self._database.executemany("replace into glossary values (?, ?, ?)", [(edition, *pair) for pair in glossary])
        self._database.execute("delete from clauses where edition = ?", (edition,))
        self._database.execute("replace into editions (edition) values (?)", (edition,))
        self._database.executemany("replace into clauses values (?, ?, ?)", [(edition, *pair) for pair in clauses])


@contextmanager
def drafting(path: Path | None = None, wait: float = 2) -> Iterator[Draft]:
    """Change the store all at once. After any error or interruption it is as it was, and readers are never held up."""
    path = path or store_path()
    copy = path.with_suffix(".draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(path.with_suffix(".lock"), timeout=wait)) as lock:
            try:
                lock.execute("begin exclusive")
            except sqlite3.OperationalError as error:
                if "locked" not in str(error):
                    raise
                raise DataError("Another import is running. Try again when it has ended.") from None
            try:
                with closing(_open_copy(path, copy)) as database:
                    yield Draft(database)
                    database.commit()
                with open(copy, "rb+") as written:
                    os.fsync(written.fileno())
                copy.replace(path)
            finally:
                copy.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise DataError(f"Cannot write to {path}: {getattr(error, 'strerror', None) or error}.") from None


def _open_copy(path: Path, copy: Path) -> sqlite3.Connection:
    copy.unlink(missing_ok=True)
    exists = path.exists()
    if exists:
        Store(path)  # refuses a damaged store, or one of a later format
        shutil.copyfile(path, copy)
    database = sqlite3.connect(copy)
    database.executescript("pragma journal_mode = off; pragma synchronous = off;")
    if not exists:
        database.executescript(f"{_TABLES} pragma user_version = {FORMAT};")
    return database
