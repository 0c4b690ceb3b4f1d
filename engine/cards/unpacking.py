"""The text in a file, or in each file of an archive, unpacked and decoded as it is read."""

from __future__ import annotations

import bz2
import codecs
import gzip
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple, cast

from .printed import DataError

Progress = Callable[[str, int, int], None]
"""Told a task's name, how much is done, and how much there is."""

CUT_OFF = "the file is cut off. Download it again"
MAX_RULES = 20_000_000  # characters; an edition has about a million
_HEAD = 8192
_DAMAGED = "the compressed data is damaged. Download it again"
_NOT_TEXT = "it is cut off, or is not UTF-8 or UTF-16 text"
_UNREAD = {
    b"7z\xbc\xaf": "a 7z archive: unpack it, and import the file inside",
    b"Rar!\x1a": "a RAR archive: unpack it, and import the file inside",
    b"\x28\xb5\x2f\xfd": "packed with Zstandard: unpack it, and import the file inside",
    b"PK\3\4": "a zip archive inside another: unpack it, and import the file inside",
    b"SQLite format 3": "an SQLite database: download the JSON file instead",
    b"%PDF-": "a PDF: download the rules as text (TXT) instead",
}


class Foreign(DataError):
    """A file holds something else than what is imported. In an archive, it is passed over."""


def _encoding(head: bytes) -> str:
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in head[:2]:
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8-sig"


class Text:
    """A stream's text. `head` is how it starts."""

    def __init__(self, stream: IO[bytes], moved: Callable[[], None]) -> None:
        self._stream = stream
        self._moved = moved
        first = stream.read(_HEAD)
        for magic, kind in _UNREAD.items():
            if first.startswith(magic):
                raise Foreign(f"it is {kind}")
        self._decoder = codecs.getincrementaldecoder(_encoding(first))()
        try:
            self.head = self._unread = self._decoder.decode(first).lstrip("\ufeff \t\r\n")
        except UnicodeError:
            raise (DataError if first.startswith((b"[", b"{")) else Foreign)(_NOT_TEXT) from None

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


class _File(NamedTuple):
    name: str
    """Its name in the archive, or "" if there is no archive."""
    stream: IO[bytes]


def _start(stream: IO[bytes]) -> bytes:
    return cast(io.BufferedReader, stream).peek(512)


def _decompressed(stream: IO[bytes]) -> IO[bytes]:
    packings = {rb"\x1f\x8b": gzip.open, rb"\xfd7zXZ": lzma.open, rb"BZh[1-9]": bz2.open}
    for magic, unpack in packings.items():
        if re.match(magic, _start(stream)):
            return cast("Callable[[IO[bytes]], IO[bytes]]", unpack)(stream)
    return stream


def _in_zip(raw: IO[bytes]) -> Iterator[_File]:
    if not raw.seekable():
        raise DataError("a zip archive can't be read from a pipe. Save it as a file")
    with zipfile.ZipFile(raw) as archive:
        if "word/document.xml" in archive.namelist():
            raise DataError("it is a Word document: download the rules as text (TXT) instead")
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise DataError("the zip archive needs a password: unpack it, and import the file inside")
            if not member.filename.endswith("/"):
                with archive.open(member) as stream:
                    yield _File(member.filename, stream)


def _in_tar(stream: IO[bytes]) -> Iterator[_File]:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            if member.isfile() and (held := archive.extractfile(member)):
                yield _File(member.name, held)
        # tarfile takes a header that is missing or damaged for the end, which is truly two blocks of zeros.
        rest = archive.fileobj.read(tarfile.BLOCKSIZE)
    if rest != bytes(tarfile.BLOCKSIZE):
        raise tarfile.ReadError
    while stream.read(1 << 16):  # the checksum comes last
        pass


def _files(raw: IO[bytes]) -> Iterator[_File]:
    if _start(raw).startswith((b"PK\3\4", b"PK\5\6")):
        members = _in_zip(raw)
    elif _start(stream := _decompressed(raw))[257:263] in (b"ustar\0", b"ustar "):
        members = _in_tar(stream)
    else:
        yield _File("", stream)
        return
    for name, held in members:
        # macOS adds a hidden twin of each file.
        if not name.rpartition("/")[2].startswith("."):
            yield _File(name, _decompressed(held))


@contextmanager
def _plainly(opening: str) -> Iterator[None]:
    """Whatever goes wrong while a file is read becomes a DataError, with these words before its cause."""
    try:
        yield
        return
    except DataError as error:
        cause = str(error)
    except EOFError:
        cause = CUT_OFF
    except zipfile.BadZipFile:
        cause = "the zip archive is cut off or damaged. Download it again"
    except tarfile.TarError:
        cause = "the tar archive is cut off or damaged. Download it again"
    except NotImplementedError:
        cause = "the zip archive is packed in a way that can't be read here: unpack it, and import the file inside"
    except (zlib.error, lzma.LZMAError):
        cause = _DAMAGED
    except UnicodeError:
        cause = _NOT_TEXT
    except OSError as error:
        # gzip and bz2 report damage as an OSError with no number.
        cause = error.strerror or _DAMAGED
    raise DataError(opening + cause)


def read_each(
    path: Path, take: Callable[[Text], None], progress: Progress | None = None, called: str | None = None
) -> list[str]:
    """Give `take` a file's text, or that of each file in an archive. Returns the names of those that were foreign."""
    passed: dict[str, str] = {}
    is_taken = False
    try:
        with _plainly(""), open(path, "rb") as raw:
            size = path.stat().st_size

            def moved() -> None:
                if progress and raw.seekable():
                    progress(path.name, raw.tell(), size)

            for name, stream in _files(raw):
                with _plainly(f"in {name[:100]}, " * bool(name)):
                    try:
                        take(Text(stream, moved))
                        is_taken = True
                    except Foreign as error:
                        if not name:
                            raise
                        passed[name] = str(error)
            if not is_taken:
                first = [f". Of {name[:100]}: {cause}" for name, cause in passed.items()][:1]
                raise DataError(f"the archive holds nothing that can be read{first[0]}" if first else "it is empty")
    except DataError as error:
        raise DataError(f"Cannot read {called or path}: {error}.") from None
    return list(passed)
