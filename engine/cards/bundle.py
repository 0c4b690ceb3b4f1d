"""The bundled card facts: a zip file of small shards, so that one card is found without reading the rest.

A shard is JSON Lines: the names in it, then a line for each card.
`python -m judgecall.cards.bundle build SOURCE` writes it, and `check` fails when the grammar has changed since.
"""

from __future__ import annotations

import json
import sys
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from .names import OWN, Name, fold, names_of
from .printed import DataError, Printed, Record, from_mtgjson, group_mtgjson

FORMAT = 2
FILE = "cards.zip"
SHARDS = 128
MAX_BYTES = 4_000_000


def _shard_of(key: str) -> int:
    return zlib.crc32(key.encode()) % SHARDS


class _Shard(NamedTuple):
    lines: dict[str, bytes]
    """By whole name."""
    names: dict[str, list[Name]]
    """By what they fold to."""


class Bundle:
    """The bundle, read a shard at a time. One that does not exist is empty."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._members: dict[str, Any] = {}
        self._shards: dict[int, _Shard] = {}

    @cached_property
    def _archive(self) -> zipfile.ZipFile | None:
        return zipfile.ZipFile(self.path) if self.path.exists() else None

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, KeyError, ValueError, zipfile.BadZipFile, zlib.error) as error:
            raise DataError(f"Cannot read the bundled cards in {self.path}: {error}. Install again.") from None

    def _member(self, member: str) -> Any:
        if member not in self._members:
            with self._reading():
                self._members[member] = json.loads(self._archive.read(member)) if self._archive else {}
        return self._members[member]

    def _shard(self, number: int) -> _Shard:
        if number not in self._shards:
            with self._reading():
                first, *lines = (self._archive.read(f"cards/{number}") if self._archive else b"[[],[]]").split(b"\n")
                cards, faces = json.loads(first)
                shard = _Shard(dict(zip(cards, lines, strict=True)), {})
            for name in [(card, card, OWN) for card in cards] + faces:
                shard.names.setdefault(fold(name[0]), []).append(Name(*name))
            self._shards[number] = shard
        return self._shards[number]

    @property
    def about(self) -> Record:
        """The format, and the digest of the grammar that read the cards."""
        return dict(self._member("about"))

    def find(self, key: str) -> list[Name]:
        """The names that fold to a key."""
        return self._shard(_shard_of(key)).names.get(key, [])

    def names(self) -> list[str]:
        return list(self._member("names"))

    def record(self, name: str) -> Record:
        """The card with exactly this whole name."""
        return _expanded(name, json.loads(self._shard(_shard_of(fold(name))).lines[name]))

    def whole_names(self) -> list[str]:
        return [name for shard in range(SHARDS) for name in self._shard(shard).lines]


def opened(path: Path) -> Bundle:
    """One bundle for all the knowledge that a process loads, so each shard is read once."""
    status = path.stat() if path.exists() else None
    return _opened(path, status and (status.st_size, status.st_mtime_ns))


@lru_cache(maxsize=2)
def _opened(path: Path, stamp: object) -> Bundle:
    return Bundle(path)


_DEFAULTS: Record = {"layout": "normal", "identity": "", "colors_unknown": [], "parts": [0, 0, 0]}


def _expanded(name: str, data: Record) -> Record:
    return {"name": name, **_DEFAULTS, **data}


def without_wording(value: Any) -> Any:
    """Facts alone: an unread part loses its text, and an unread keyword keeps just its name."""
    if isinstance(value, list):
        return [without_wording(member) for member in value]
    if not isinstance(value, dict):
        return value
    kept = {key: without_wording(held) for key, held in value.items() if key != "text"}
    if value.get("unread") == "keyword" and "text" in value:
        words = value["text"].replace("—", " — ").split()
        name = words[: next((place for place, word in enumerate(words) if not word.isalpha()), len(words))]
        if 0 < len(name) <= 2:
            kept["text"] = " ".join(name)
    return kept


def read_source(path: Path) -> list[Printed]:
    """The cards of a flat JSON list of MTGJSON faces."""
    try:
        cards = [from_mtgjson(faces) for faces in group_mtgjson(json.loads(path.read_bytes()))]
    except OSError as error:
        raise DataError(f"Cannot read {path}: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise DataError(f"{path} is not a JSON list of card faces.") from None
    return sorted(cards, key=lambda card: card.name)


def write(path: Path, records: Iterable[Record], grammar: str) -> None:
    """Write a bundle. The same records give the same bytes."""
    shards: list[Record] = [{"cards": {}, "faces": []} for _ in range(SHARDS)]
    spellings = set()
    for card in sorted(records, key=lambda card: card["name"]):
        faces = [face if isinstance(face, str) else face["name"] for face in card["faces"]]
        for name in names_of(card["name"], faces):
            if name.spelled != name.card:
                shards[_shard_of(fold(name.spelled))]["faces"].append(name)
            spellings.add(name.spelled)
        data = {key: held for key, held in card.items() if key != "name" and held != _DEFAULTS.get(key)}
        shards[_shard_of(fold(card["name"]))]["cards"][card["name"]] = without_wording(data)
    members: dict[str, list[Any]] = {"about": [{"format": FORMAT, "grammar": grammar}], "names": [sorted(spellings)]}
    for number, shard in enumerate(shards):
        members[f"cards/{number}"] = [[list(shard["cards"]), shard["faces"]], *shard["cards"].values()]
    draft = path.with_suffix(".draft")
    try:
        with zipfile.ZipFile(draft, "w") as archive:
            for member, lines in members.items():
                entry = zipfile.ZipInfo(member)
                entry.create_system = 3
                text = "\n".join(json.dumps(line, separators=(",", ":"), ensure_ascii=False) for line in lines)
                archive.writestr(entry, text, zipfile.ZIP_DEFLATED, 9)
        if (size := draft.stat().st_size) > MAX_BYTES:
            raise DataError(f"The bundle would take {size:,} bytes, over the limit of {MAX_BYTES:,}.")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def check(path: Path, grammar: str) -> None:
    """Fail unless the bundle was made by this grammar."""
    if Bundle(path).about != {"format": FORMAT, "grammar": grammar}:
        state = "is older than the grammar" if path.exists() else "is missing"
        raise DataError(f"{path} {state}. Run 'make bundle'.")


def main(arguments: list[str]) -> int:
    from .folders import packaged
    from .reading import Readings

    path = packaged("facts") / FILE
    readings = Readings(packaged("knowledge") / "wording")
    try:
        if arguments == ["check"]:
            check(path, readings.reader.digest)
        elif len(arguments) == 2 and arguments[0] == "build":
            cards = read_source(Path(arguments[1]))
            write(path, map(readings.card, cards), readings.reader.digest)
            print(f"{path}: {len(cards):,} cards, {path.stat().st_size:,} bytes")
        else:
            raise DataError("usage: python -m judgecall.cards.bundle (build SOURCE | check)")
    except DataError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
