"""Saved games: scripts with a version, written whole or not at all."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

from ..language.text import quoted
from .answer import JudgeError

VERSION = 1
_HEADER = "# judgecall saved game, version"


def path_of(text: str) -> Path:
    name = text.strip()
    if len(name) > 1 and name[0] in "\"'\u201c\u2018" and name[-1] in "\"'\u201d\u2019":
        name = name[1:-1]
    if not name:
        raise JudgeError("syntax", "A file name is missing.")
    return Path(os.path.expanduser(name))


def save(path: Path, lines: Iterable[str]) -> None:
    write(path, "\n".join([f"{_HEADER} {VERSION}", *lines, ""]), _HEADER)


def is_saved_game(text: str, path: Path) -> bool:
    """Whether a script was written by `save`. One from a later release is refused."""
    found = re.match(rf"{_HEADER} *(\S*)", text)
    if found and found[1] not in map(str, range(1, VERSION + 1)):
        raise JudgeError(
            "unsupported",
            f"{path} has version {quoted(found[1])}, and this release reads up to {VERSION}. Upgrade judgecall.",
        )
    return bool(found)


def write(path: Path, text: str, opening: str) -> None:
    """Write a file atomically. It replaces only an empty file or one of its own kind, which begins with `opening`."""
    import tempfile

    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not (target.is_file() and _begins(target, opening)):
            raise JudgeError("ambiguous", f"{path} exists and holds something else. Remove it, or use another name.")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".judgecall-") as folder:
            draft = Path(folder, "draft")
            with draft.open("w", encoding="utf-8", newline="\n") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise JudgeError("unsupported", f"Cannot write {quoted(str(path))}: {reason}.") from None


def _begins(path: Path, opening: str) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        return stream.read(len(opening)) in (opening, "")
