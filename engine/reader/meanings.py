"""The right side of a wording: notation with `$slots`, and helpers for such plain data."""

from __future__ import annotations

import operator
from collections.abc import Iterator
from typing import Any, TypeAlias

# Lists, dictionaries, text and numbers. It is shared between readings, so it is never changed in place.
Data: TypeAlias = Any

QUOTED = "quoted"
"""Wraps abilities that were read on their own; nothing outside reaches into them."""


class Unsure(Exception):
    """The words match, but what they mean is not certain."""


def build(meaning: Data, slots: dict[str, Data]) -> Data:
    """Fill in a meaning. A key or an item whose slot matched nothing is left out."""
    if isinstance(meaning, str):
        return slots.get(meaning[1:]) if meaning.startswith("$") else meaning
    if isinstance(meaning, list):
        items = []
        for part in meaning:
            item = build(part, slots)
            items += [item] if isinstance(part, list) else many(item)
        return items
    if not isinstance(meaning, dict):
        return meaning
    term = {key: value for key, part in meaning.items() if (value := build(part, slots)) is not None}
    first = next(iter(meaning), None)
    if first is not None and first not in term:
        return None
    if "and" in term:
        term = _extended(term, term.pop("and"))
    if first == "+":
        base = term.pop("+")
        return [_extended(each, term) for each in base] if isinstance(base, list) else _extended(base, term)
    if first == "fill":
        return fill(term.pop("fill"), term)
    if first == "join":
        return str(term.get("with", "")).join(map(str, term["join"]))
    if first == "first_of":
        return next((built for part in meaning[first] if (built := build(part, slots)) is not None), None)
    return term


def _extended(base: Data, extra: Data) -> Data:
    term = dict(base) if isinstance(base, dict) else {base: "yes"}
    for keys in many(extra):
        if not isinstance(keys, dict) or any(term.get(key, value) != value for key, value in keys.items()):
            raise Unsure
        term.update(keys)
    return base if term == {str(base): "yes"} else term


def many(data: Data) -> list[Data]:
    """One value, several or none, as a list."""
    if data is None:
        return []
    return data if isinstance(data, list) else [data]


def word_of(data: Data) -> str:
    """The word that names a term."""
    if isinstance(data, dict):
        return str(next(iter(data), ""))
    return data if isinstance(data, str) else ""


def fill(data: Data, blanks: dict[str, Data]) -> Data:
    """Replace bare words."""
    if isinstance(data, str):
        return blanks.get(data, data)
    if isinstance(data, list):
        return [fill(item, blanks) for item in data]
    if isinstance(data, dict) and QUOTED not in data:
        return {key: fill(value, blanks) for key, value in data.items()}
    return data


def parts_of(data: Data) -> Iterator[Data]:
    """Every term and bare value, outermost first, leaving out quoted abilities."""
    pending = [data]
    while pending:
        item = pending.pop()
        if isinstance(item, list):
            pending += reversed(item)
            continue
        yield item
        if isinstance(item, dict) and QUOTED not in item:
            pending += reversed(item.values())


def terms(data: Data, *heads: str) -> list[Data]:
    """The terms, at any depth, that one of these words names."""
    return [item for item in parts_of(data) if isinstance(item, dict) and word_of(item) in heads]


def uses(data: Data, word: str) -> int:
    return sum(item == word for item in parts_of(data))


def swap(data: Data, old: Data, new: Data) -> Data:
    """Replace one very term, not its equals. What does not hold it stays the very same."""
    if data is old:
        return new
    if isinstance(data, list):
        items = [swap(item, old, new) for item in data]
        return data if all(map(operator.is_, items, data)) else items
    if isinstance(data, dict):
        term = {key: swap(value, old, new) for key, value in data.items()}
        return data if all(map(operator.is_, term.values(), data.values())) else term
    return data
