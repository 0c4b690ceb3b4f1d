"""Runs the Oracle reader on printed cards, and remembers its readings until the grammar changes."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..inference.cache import digest, home
from ..inference.language.files import Item, read_folder
from ..inference.language.terms import Term, freeze, listed, thaw
from ..notation.zones import ZONES
from .printed import Printed, Record, may_have_indicator

if TYPE_CHECKING:
    from ..reader import Reader

Subtypes = tuple[tuple[str, str], ...]
"""Subtypes, each after the phrase of the grammar that lists its kind."""

KEPT = 8  # grammars whose readings stay on disk
_ARGUMENTS = ("name", "cost", "type_line", "text", "power", "toughness", "loyalty", "defense", "colors")


def read_face(reader: Reader, face: Record, layout: str) -> Term:
    arguments: dict[str, Any] = {key: face.get(key) for key in _ARGUMENTS}
    arguments["colors"] = tuple(face["colors"]) if face.get("colors") else None
    return reader.read_face(**arguments, layout=layout)


def read_designed(reader: Reader, face: Record, layout: str, version: int) -> Term:
    """A face as its designer wrote it. In version 1, `~` in quotation marks is whatever has the ability."""
    types, dash, subtypes = face["type_line"].partition(" — ")
    type_line = types + dash + " ".join(map(reader.singular, subtypes.split()))
    draft = reader.draft(name=face["name"], type_line=type_line, text=face["text"], tilde_is_name=version > 1)
    read = read_face(reader, {**face, "type_line": type_line, "text": "\n".join(draft.lines)}, layout)
    doubts = [Term({"unread": "static", "from": ZONES, "text": f"{line} [{why}]"}) for line, why in draft.doubts]
    return read.but({"abilities": (*listed(read["abilities"]), *doubts) or None})


def gives_reason(unread: Term) -> bool:
    """Whether a part's text says why it is unread, as that of a doubted line does."""
    return unread.value == "static" and str(unread["text"]).endswith(("]", ")")) and unread["from"] == ZONES


def record(card: Printed, faces: Sequence[Term | None]) -> Record:
    """A card that has been read, as plain data. A face that the source lacks is just its name."""
    from .tally import in_text

    return {
        "name": card.name,
        "layout": card.layout,
        "identity": "".join(card.identity),
        "faces": [thaw(read) if read else face["name"] for face, read in zip(card.faces, faces, strict=True)],
        "colors_unknown": [face["name"] for face in card.faces if may_have_indicator(card, face)],
        "parts": in_text(face.get("text", "") for face in card.faces),
    }


class Readings:
    """The reader for the packaged grammar and a user's wordings, built only for text that it has not met."""

    def __init__(self, grammar: Path, extra: Sequence[Item] = ()) -> None:
        self._grammar = grammar
        self._extra = extra
        self._readers: dict[Subtypes, Reader] = {}

    @cached_property
    def reader(self) -> Reader:
        from ..reader import Reader

        return Reader([*read_folder(self._grammar), *self._extra])

    def reader_with(self, subtypes: Subtypes) -> Reader:
        """The reader of a user's own cards. Real cards are read without the subtypes that those invent."""
        if subtypes not in self._readers:
            self._readers[subtypes] = self.reader.with_subtypes(subtypes)
        return self._readers[subtypes]

    @cached_property
    def _memory(self) -> sqlite3.Connection | None:
        sources = [
            *sorted(self._grammar.rglob("*.yaml")),
            *sorted(Path(__file__).parent.with_name("reader").rglob("*.py")),
            Path(__file__),
            Path(__file__).parent.with_name("notation") / "bare_mana.py",
        ]
        path = home() / "cache" / "readings" / digest([*sources, *(repr(item.data) for item in self._extra)])
        try:
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                for old in sorted(path.parent.iterdir(), key=lambda file: file.stat().st_mtime)[:-KEPT]:
                    old.unlink()
            memory = sqlite3.connect(path, timeout=0.05, isolation_level=None, check_same_thread=False)
            memory.executescript(
                "pragma synchronous = off; pragma journal_mode = memory;"
                "create table if not exists readings (key text primary key, term text)"
            )
        except (OSError, sqlite3.Error):
            return None
        return memory

    def __del__(self) -> None:
        if memory := vars(self).get("_memory"):
            memory.close()

    def _recall(self, key: str) -> Term | None:
        with suppress(sqlite3.Error, ValueError):
            row = self._memory and self._memory.execute("select term from readings where key = ?", (key,)).fetchone()
            return freeze(json.loads(row[0])) if row else None
        return None

    def _keep(self, key: str, term: Term) -> Term:
        if self._memory:
            with suppress(sqlite3.Error):
                self._memory.execute("replace into readings values (?, ?)", (key, json.dumps(thaw(term))))
        return term

    def face(self, face: Record, layout: str) -> Term:
        key = digest([layout, json.dumps(face, sort_keys=True)])
        return self._recall(key) or self._keep(key, read_face(self.reader, face, layout))

    def designed(self, face: Record, layout: str, subtypes: Subtypes, version: int) -> Term:
        """A face of a user's own card, in a set that has these subtypes."""
        key = digest([layout, json.dumps([face, subtypes, version], sort_keys=True)])
        return self._recall(key) or self._keep(key, read_designed(self.reader_with(subtypes), face, layout, version))

    def card(self, card: Printed) -> Record:
        return record(card, [self.face(face, card.layout) if "type_line" in face else None for face in card.faces])

    def unread_keyword(self, word: str) -> Term:
        return self._recall(word) or self._keep(word, self.reader.unread_keyword(word))
