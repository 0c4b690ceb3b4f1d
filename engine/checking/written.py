"""Takes apart a rule as its author wrote it. It may not have parsed, so nothing here trusts its shape."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeGuard

from ..inference.language.syntax import FactType

_VARIABLE = re.compile(r"\$[A-Za-z_]\w*")


class Entry(NamedTuple):
    """A fact pattern or a conclusion."""

    type: str
    fields: dict[str, Any]
    source: Any


def as_list(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [] if data is None else [data]


def is_variable(data: Any) -> TypeGuard[str]:
    return isinstance(data, str) and _VARIABLE.fullmatch(data) is not None


def is_computed(data: Any) -> bool:
    """Whether it is a variable, an expression or `_`."""
    return isinstance(data, str) and (data == "_" or data.startswith(("$", "=")))


def is_generated(variable: str) -> bool:
    """Whether a sentence brought it in, so that the author has never seen it."""
    return re.fullmatch(r"\$(the_\w*|\w*__\d+)", variable) is not None


def head_of(data: Any) -> str | None:
    """The word that a pattern or template spells out, if it does."""
    if isinstance(data, dict):
        return next((key for key in data if key != "whole"), None)
    return data if isinstance(data, str) and not is_computed(data) else None


def single(entry: Any) -> tuple[str, Any]:
    """The one key of a condition or conclusion, and what it holds."""
    if isinstance(entry, dict) and len(entry) == 1:
        return next(iter(entry.items()))
    return (entry, {}) if isinstance(entry, str) else ("", None)


def entry_of(entry: Any, types: Mapping[str, FactType]) -> Entry | None:
    name, data = single(entry)
    if name not in types:
        return None
    known = types[name].fields
    fields = data if isinstance(data, dict) else dict(zip(known, [data], strict=False))
    return Entry(name, {key: value for key, value in fields.items() if key in known}, entry)


def entries_of(data: Any, types: Mapping[str, FactType]) -> list[Entry]:
    return [found for entry in as_list(data) if (found := entry_of(entry, types))]


def within(data: Any) -> Iterator[Any]:
    """Some data and every part of it."""
    yield data
    for part in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from within(part)
