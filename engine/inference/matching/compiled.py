"""Keeps compiled joins between runs, since compiling them is much of the time to a first answer."""

from __future__ import annotations

import atexit
import marshal
import pickle
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from .. import cache as disk
from ..language.rules import Rule
from .codegen import Compiled, Join, link

_MOST_JOINS = 20_000  # edits leave old joins behind, so start again beyond this


class Joins:
    """Joins by the content of their rule, for one vocabulary of fact types and functions."""

    def __init__(self, vocabulary: bytes | None) -> None:
        self._path = (
            disk.place("joins", [vocabulary, *sorted(Path(__file__).parent.parent.rglob("*.py"))])
            if vocabulary
            else None
        )
        self._kept: dict[bytes, bytes] = (disk.read(self._path) if self._path else None) or {}
        self._new: dict[bytes, bytes] = {}

    def join(self, rule: Rule, names: Mapping[str, Any], form: tuple[Any, ...], build: Callable[[], Compiled]) -> Join:
        """`form` is whatever else than the rule decides what `build` compiles."""
        if self._path is None:
            return link(build(), rule, names)
        key = marshal.dumps((rule.id, rule.item.data, form), 2)
        if key not in self._kept:
            if not self._new:
                atexit.register(self._save, self._path)
            self._kept[key] = self._new[key] = pickle.dumps(build())
        return link(pickle.loads(self._kept[key]), rule, names)

    def _save(self, path: Path) -> None:
        # Another process may have saved meanwhile, and its joins are as good as ours.
        theirs = disk.read(path) or {}
        if path.parent.parent.parent.is_dir():
            disk.write(path, self._new if len(theirs) > _MOST_JOINS else {**theirs, **self._new})


joins_for = cache(Joins)
