"""The SQLite store of imported cards, rulings and rules text."""

from __future__ import annotations

import json
import os
import re
import shutil
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from ..inference.cache import home
from .clauses import NUMBER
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
# A store may lack these tables, and a release that does not know of them reads the rest, so the format is the same.
_GLOSSARY = "create table if not exists glossary (edition text, term text, text text, unique (edition, term))"
_ALTERNATES = "create table if not exists alternates (spelled text, name text, unique (spelled, name))"

_WAITS = (0.05, 0.1, 0.25, 0.5, 1, 2)  # seconds, for a reader to let go of the file
_REMEMBERED = 20_000  # names looked up
_OPTIONAL = {"tournament": bool, "rank": int, "oracle_id": str}


def store_path() -> Path:
    return home() / "cards.sqlite"


def _check_format(database: sqlite3.Connection, path: Path) -> None:
    found = database.execute("pragma user_version").fetchone()[0]
    if found > FORMAT:
        raise DataError(f"{path} has format {found}, and this release reads up to {FORMAT}. Upgrade judgecall.")
    if found != FORMAT:
        raise sqlite3.DatabaseError("it is no card store")


def _damaged(path: Path, error: Exception) -> DataError:
    # SQLite quotes a text that it can't decode.
    cause = "some text in it is damaged" if "decode" in str(error) else error
    return DataError(f"Cannot read the imported data in {path}: {cause}. Delete that file and import again.")


def address(path: PurePath) -> str:
    """The URI that opens an absolute path for reading. SQLite refuses a host, so a server's name goes in the path."""
    text = path.as_posix()
    return f"file://{'/' * (text[0] != '/')}{quote(os.fsencode(text), safe='/:')}?mode=ro&immutable=1"


def _are_texts(values: object) -> bool:
    return isinstance(values, list) and all(isinstance(value, str) for value in values)


def _is_face(face: object) -> bool:
    return (
        isinstance(face, dict)
        and "name" in face
        and (len(face) == 1 or {"type_line", "text"} <= face.keys())
        and all(_are_texts(held) if key == "colors" else isinstance(held, str) for key, held in face.items())
    )


def _card(name: object, data: bytes) -> Printed | None:
    """The card in a row, or None if the row is damaged."""
    try:
        card = Printed(**json.loads(data))
    except (ValueError, TypeError, RecursionError):
        return None
    is_whole = (
        card.name == name
        and _are_texts([card.name, card.layout])
        and _are_texts(card.identity)
        and isinstance(card.faces, list)
        and bool(card.faces)
        and all(map(_is_face, card.faces))
        and all(isinstance(vars(card)[key], kind | None) for key, kind in _OPTIONAL.items())
    )
    return card if is_whole else None


class Store:
    """Imported data, read only. A store that does not exist is empty.

    The file is open only while a query runs, because on Windows an import can't replace a file that is open.
    """

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or store_path()
        self._file = self.path.absolute() if self.path.exists() else None
        self._found: dict[str, list[Name]] = {}
        self._stamp: object = None
        self._rows("select 1")

    def _rows(self, query: str, *values: object) -> list[Any]:
        if not self._file or not self._file.exists():
            return []
        try:
            with closing(sqlite3.connect(address(self._file), uri=True)) as database:
                _check_format(database, self.path)
                return database.execute(query, values).fetchall()
        except (sqlite3.Error, UnicodeError) as error:
            raise _damaged(self.path, error) from None

    def _texts(self, what: str, query: str, *values: object) -> list[Any]:
        """Rows that hold nothing but text."""
        rows = self._rows(query, *values)
        if not all(type(value) is str for row in rows for value in row):
            raise self.damaged(what)
        return rows

    def _has(self, table: str) -> bool:
        return bool(self._rows("select 1 from sqlite_master where name = ?", table))

    def damaged(self, what: str) -> DataError:
        return DataError(
            f"The imported data for {what} is damaged. Run 'judgecall sync', or import its file again. "
            f"If that does not mend it, delete {self.path} first."
        )

    def find(self, key: str) -> list[Name]:
        """The names that fold to a key."""
        try:
            status = self._file and self._file.stat()
        except OSError:
            status = None
        if not status:
            return []
        stamp = (status.st_ino, status.st_size, status.st_mtime_ns)
        if stamp != self._stamp or len(self._found) > _REMEMBERED:
            self._stamp, self._found = stamp, {}
        if key not in self._found:
            names = [Name(*row) for row in self._rows("select spelled, card, standing from names where key = ?", key)]
            if any(tuple(map(type, name)) != (str, str, int) for name in names):
                raise self.damaged(f"the name '{key}'")
            self._found[key] = names
        return self._found[key]

    def names(self) -> list[str]:
        return [spelled for (spelled,) in self._texts("a card's name", "select spelled from names")]

    def alternates(self) -> list[tuple[str, str]]:
        """Each other name that a card or face is printed under, with its real name."""
        query = "select spelled, name from alternates order by rowid"
        return self._texts("an alternate name", query) if self._has("alternates") else []

    def _whole(self, name: str, data: bytes) -> Printed:
        if card := _card(name, data):
            return card
        raise self.damaged(name if isinstance(name, str) else "a card")

    def printed(self, name: str) -> Printed | None:
        """The card with exactly this whole name."""
        rows = self._rows("select cast(data as blob) from cards where name = ?", name)
        return self._whole(name, rows[0][0]) if rows else None

    def all_printed(self) -> Iterator[Printed]:
        return (self._whole(*row) for row in self._rows("select name, cast(data as blob) from cards order by name"))

    def rulings(self, card: Printed) -> list[tuple[str, str]]:
        """The date and text of a card's rulings, oldest first."""
        what, query = (
            f"the rulings of {card.name}",
            "select date, text from rulings where card = ? order by date, rowid",
        )
        return self._texts(what, query, card.oracle_id) or self._texts(what, query, card.name)

    def has_rulings(self) -> bool:
        return bool(self._rows("select 1 from rulings limit 1"))

    def editions(self) -> list[str]:
        """The editions of the rules text, the latest import first."""
        return [edition for (edition,) in self._texts("the rules", "select edition from editions order by place desc")]

    def clauses(self, edition: str) -> dict[str, str]:
        """The text of an edition by clause number, in order."""
        what = f"the rules of {edition}"
        text = dict(self._texts(what, "select number, text from clauses where edition = ? order by rowid", edition))
        if not all(map(re.compile(NUMBER).fullmatch, text)):
            raise self.damaged(what)
        return text

    def glossary(self, edition: str) -> dict[str, str]:
        """An edition's entries by term. There are none if an earlier release imported it."""
        query = "select term, text from glossary where edition = ? order by rowid"
        return dict(self._texts(f"the glossary of {edition}", query, edition)) if self._has("glossary") else {}

    def all_rulings(self) -> dict[str, list[str]]:
        """The text of each ruling, with the names of the cards that have it."""
        oracle_id = "case when json_valid(data) then coalesce(json_extract(data, '$.oracle_id'), '') end"
        names = {}
        for identity, name in self._rows(f"select {oracle_id}, name from cards"):
            if not isinstance(identity, str) or not isinstance(name, str):
                raise self.damaged(name if isinstance(name, str) else "a card")
            names[identity] = names[name] = name
        found: dict[str, list[str]] = {}
        for card, text in self._texts("a ruling", "select card, text from rulings order by rowid"):
            found.setdefault(text, []).extend([names[card]] if card and card in names else [])
        return found


class Draft:
    """Changes to a copy of the store. What is written later replaces what was there."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._standings: dict[str, tuple[bool, bool]] = {}
        self._ruled: set[str] = set()
        self._alternates: set[tuple[str, str]] = set()

    def next_file(self) -> None:
        self._standings.clear()
        self._ruled.clear()
        self._alternates.clear()

    def add_card(self, card: Printed) -> bool:
        """Keep a card, unless a better one has its name. True for the first of that name in this file."""
        run = self._database.execute
        standing = (card.playtest, not card.tournament)
        earlier = self._standings.get(card.name)
        if earlier is not None and earlier <= standing:
            return False
        self._standings[card.name] = standing
        row = run("select cast(data as blob) from cards where name = ?", (card.name,)).fetchone()
        if old := row and _card(card.name, row[0]):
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

    def add_alternate(self, spelled: str, name: str) -> bool:
        """Keep another name of a card or face, beside those of other printings. True if it is new in this file."""
        if fold(spelled) == fold(name) or (spelled, name) in self._alternates:
            return False
        if not self._alternates:
            self._database.execute(_ALTERNATES)
            self._database.execute("delete from alternates where typeof(spelled) != 'text' or typeof(name) != 'text'")
        self._alternates.add((spelled, name))
        self._database.execute("insert or ignore into alternates values (?, ?)", (spelled, name))
        return True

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
                _replace(path, copy)
            finally:
                copy.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        if "malformed" in str(error) or "no such" in str(error):
            raise _damaged(path, error) from None
        raise DataError(f"Cannot write to {path}: {getattr(error, 'strerror', None) or error}.") from None


def _replace(path: Path, copy: Path) -> None:
    for wait in _WAITS:
        try:
            copy.replace(path)
            return
        except PermissionError:
            time.sleep(wait)
    raise DataError(f"Cannot replace {path}: another program has it open, or it is read-only. Close it and try again.")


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
