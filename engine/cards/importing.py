"""Streams Scryfall, MTGJSON and rules files into the store, telling them apart by content."""

from __future__ import annotations

import codecs
import gzip
import io
import lzma
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from . import clauses
from .printed import DataError, Printed, Record, from_mtgjson, from_scryfall, group_mtgjson
from .store import Draft, drafting

Progress = Callable[[str, int, int], None]
"""Told a task's name, how much is done, and how much there is."""

MAX_RULES = 20_000_000  # characters; an edition has about a million
_HEAD = 8192
_FOREIGN = "it is not Scryfall cards or rulings, an MTGJSON card file or the Comprehensive Rules"
_BULKY = ("foreignData", "purchaseUrls", "printings")


@dataclass
class Imported:
    """What one file held."""

    file: str
    cards: int = 0
    rulings: int = 0
    clauses: int = 0
    edition: str | None = None


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in head[:2]:
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8-sig"


class _Text:
    """A file's text, unpacked and decoded as it is read. `head` is how it starts."""

    def __init__(self, raw: io.BufferedReader, moved: Callable[[], None]) -> None:
        magic = raw.peek(6)
        if magic.startswith(b"PK\3\4"):
            raise DataError("it is a zip archive: unpack it, and import the file inside")
        self._stream: IO[bytes] | io.BufferedIOBase = raw
        if magic.startswith(b"\x1f\x8b"):
            self._stream = gzip.GzipFile(fileobj=raw)
        elif magic.startswith(b"\xfd7zXZ"):
            self._stream = lzma.LZMAFile(raw)  # noqa: SIM115 - closing `raw` is enough
        self._moved = moved
        first = self._stream.read(_HEAD)
        self._decoder = codecs.getincrementaldecoder(_encoding(first))()
        self.head = self._unread = self._decoder.decode(first).lstrip("\ufeff \t\r\n")

    def more(self) -> str:
        """The next stretch of text, or "" at the end."""
        text, self._unread = self._unread, ""
        while not text:
            data = self._stream.read(1 << 16)
            self._moved()
            text = self._decoder.decode(data, final=not data)
            if not data:
                break
        return text

    def read(self, size: int = -1) -> bytes:
        """UTF-8 for the JSON parser, which takes as much as it is given."""
        return self.more().encode() if size else b""

    def whole(self) -> str:
        parts, size = [], 0
        while text := self.more():
            parts.append(text)
            if (size := size + len(text)) > MAX_RULES:
                raise DataError("it is far larger than the Comprehensive Rules")
        return "".join(parts)


@contextmanager
def _opened(path: Path, progress: Progress | None = None) -> Iterator[_Text]:
    """A file's text. Whatever goes wrong while it is read becomes a DataError that names the file."""
    try:
        with open(path, "rb") as raw:
            size = path.stat().st_size
            yield _Text(raw, lambda: progress(path.name, raw.tell(), size) if progress and raw.seekable() else None)
        return
    except DataError as error:
        cause = str(error)
    except EOFError:
        cause = "the file is cut off. Download it again"
    except (gzip.BadGzipFile, zlib.error, lzma.LZMAError):
        cause = "the compressed data is damaged. Download it again"
    except UnicodeError:
        cause = "it is cut off, or is not UTF-8 or UTF-16 text"
    except OSError as error:
        cause = error.strerror or str(error)
    raise DataError(f"Cannot read {path}: {cause}.")


def read_rules(path: Path) -> clauses.RulesText:
    """An edition of the Comprehensive Rules, without storing it."""
    with _opened(path) as text:
        return clauses.parse(text.whole())


class _Importer:
    """Sorts the JSON values of one file into the store."""

    def __init__(self, draft: Draft, summary: Imported) -> None:
        self._draft = draft
        self._summary = summary
        self._loose_faces: list[Record] = []
        self.recognised = 0

    def run(self, text: _Text) -> None:
        import ijson

        try:
            if text.head.startswith("["):
                for value in ijson.items(text, "item", use_float=True):
                    self._value(value)
            elif re.match(r'\{\s*"(meta|data)"\s*:\s*\{', text.head):
                self._mtgjson(ijson.kvitems(text, "data", use_float=True))
            else:
                for value in ijson.items(text, "", multiple_values=True, use_float=True):
                    self._value(value)
            self._faces(self._loose_faces)
        except ijson.JSONError as error:
            cut = re.search("premature EOF|Incomplete", str(error))
            fault = "the file is cut off. Download it again" if cut else "it is not valid JSON"
            raise DataError(
                fault if cut or not self.recognised else f"{fault} after entry {self.recognised:,}"
            ) from None
        except (KeyError, TypeError, AttributeError, IndexError) as error:
            fault = f"lacks the field {error}" if isinstance(error, KeyError) else "has a field of the wrong type"
            raise DataError(f"entry {self.recognised + 1:,} {fault}") from None
        if not self.recognised:
            raise DataError(_FOREIGN)

    def _value(self, value: Any) -> None:
        kind = value.get("object") if isinstance(value, dict) else ""
        if kind == "list":
            for member in value["data"]:
                self._value(member)
            return
        if kind == "card":
            self._card(from_scryfall(value))
        elif kind == "ruling":
            if value.get("source", "wotc") == "wotc":
                self._ruling(value["oracle_id"], value["published_at"], value["comment"])
        elif kind is None and isinstance(value.get("data"), dict):
            self._mtgjson(value["data"].items())
            return
        elif kind is None and {"name", "type", "types", "layout"} <= value.keys():
            self._loose_faces.append({key: held for key, held in value.items() if key not in _BULKY})
        else:
            raise DataError(f"entry {self.recognised + 1:,} is no card or ruling" if self.recognised else _FOREIGN)
        self.recognised += 1

    def _mtgjson(self, entries: Iterable[tuple[str, Any]]) -> None:
        for key, value in entries:
            if isinstance(value, dict):  # one set among several
                key, value = "cards", value.get("cards")
            if not (isinstance(value, list) and value and isinstance(value[0], dict) and "layout" in value[0]):
                continue
            if key != "tokens":
                self._faces(value)
                self.recognised += len(value)

    def _faces(self, faces: list[Record]) -> None:
        for group in group_mtgjson(faces):
            card = from_mtgjson(group)
            self._card(card)
            for ruling in group[0].get("rulings") or ():
                self._ruling(card.oracle_id or card.name, ruling["date"], ruling["text"])

    def _card(self, card: Printed | None) -> None:
        if card:
            self._summary.cards += self._draft.add_card(card)

    def _ruling(self, *fields: str) -> None:
        if not all(isinstance(field, str) for field in fields):
            raise TypeError
        self._summary.rulings += self._draft.add_ruling(*fields)


def import_files(paths: Iterable[Path], progress: Progress | None = None) -> list[Imported]:
    """Import files in order, all or none."""
    summaries = []
    with drafting() as draft:
        for path in paths:
            summary = Imported(str(path))
            draft.next_file()
            with _opened(path, progress) as text:
                if text.head.startswith(("[", "{")):
                    _Importer(draft, summary).run(text)
                elif clauses.edition_of(text.head):
                    whole = text.whole()
                    rules = clauses.parse(whole)
                    draft.add_rules(rules.edition, rules.clauses.items(), clauses.glossary(whole).items())
                    summary.edition, summary.clauses = rules.edition, len(rules.clauses)
                else:
                    raise DataError(_FOREIGN if text.head else "the file is empty")
            summaries.append(summary)
    return summaries
