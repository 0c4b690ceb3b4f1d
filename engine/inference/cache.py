"""A disk cache keyed by content. Losing it, or any part of it, costs only time."""

from __future__ import annotations

import atexit
import gc
import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

T = TypeVar("T")

FORMAT = 1
KEPT = 16  # entries of one name; the oldest go first
_CHECK = 32  # bytes of checksum that open each entry
_on_loading: list[Callable[[], None]] = []


def home() -> Path:
    """The data folder. It may not exist yet."""
    if chosen := os.environ.get("JUDGECALL_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("judgecall", appauthor=False)


def digest(parts: Iterable[str | bytes | Path]) -> str:
    """A key for some content. A path stands for the bytes of its file."""
    total = hashlib.sha256(f"{FORMAT} {sys.implementation.cache_tag}".encode())
    for part in parts:
        if isinstance(part, Path):
            part = part.read_bytes()
        data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        total.update(len(data).to_bytes(8, "big"))
        total.update(data)
    return total.hexdigest()[:32]


def cached(name: str, content: Iterable[str | bytes | Path], build: Callable[[], T]) -> T:
    """What `build()` gives, from disk if it has run on this content. List the builder's own source in `content`."""
    path = place(name, content)
    found: T | None = read(path)
    if found is None:
        found = build()
        write(path, found)
    return found


def place(name: str, content: Iterable[str | bytes | Path]) -> Path:
    return home() / "cache" / name / digest(content)


def read(path: Path) -> Any:
    """The entry, or None if it is missing or corrupt."""
    # Unpickling a stale entry can raise nearly anything, and the remedy is always to build again.
    with suppress(Exception), uncollected():
        data = path.read_bytes()
        if hashlib.sha256(data[_CHECK:]).digest() == data[:_CHECK]:
            return pickle.loads(data[_CHECK:])
    return None


def write(path: Path, value: object) -> None:
    with suppress(OSError):
        _store(path, pickle.dumps(value, pickle.HIGHEST_PROTOCOL))


def collect_rarely() -> None:
    """For a program of our own: looking for cycles among the many long-lived facts takes a third of the time."""
    gc.set_threshold(200_000, 20, 20)
    # Nor is there any need to look for them as the program ends.
    atexit.register(gc.freeze)
    _on_loading[:] = [gc.freeze]


def keep_for_good() -> None:
    """Call once knowledge is loaded. In a program of our own, no search for cycles goes through the first again."""
    while _on_loading:
        _on_loading.pop()()


@contextmanager
def uncollected() -> Iterator[None]:
    """Pause the cycle collector, which otherwise doubles the time to build many long-lived objects."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _store(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix("." + os.urandom(6).hex())
    try:
        draft.write_bytes(hashlib.sha256(data).digest() + data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    for old in sorted(path.parent.iterdir(), key=lambda entry: entry.stat().st_mtime)[:-KEPT]:
        old.unlink()
