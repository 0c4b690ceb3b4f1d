"""Finds what an author wrote: the lines of an item in its file, and those of one of its entries."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ..inference import Item, KnowledgeError, read_text
from ..inference.language.files import parse_value


class Passage(NamedTuple):
    line: int
    text: str


class Source:
    """An item as it stands in its file. It is empty if the file has gone, or the item is no longer in that place."""

    def __init__(self, item: Item) -> None:
        self.data: dict[str, Any] = {}
        self._node: Any = None
        try:
            self._lines, entries = _entries(read_text(item.file))
        except KnowledgeError:
            self._lines, entries = [], {}
        data, node = entries.get(item.line, ({}, None))
        if isinstance(data, dict) and data and _same_item(item, data):
            self.data, self._node = data, node

    @property
    def kind(self) -> str:
        return next(iter(self.data), "rule")

    def whole(self) -> list[str]:
        if self._node is None:
            return []
        return textwrap.dedent("\n".join(self._lines[self._node.start_mark.line : _last(self._node) + 1])).split("\n")

    def under(self, key: str, case: int | None = None) -> list[tuple[Any, Passage]]:
        """Each entry under a key, of the item or of one of its cases."""
        if self._node is None:
            return []
        data, node = self.data, self._node
        if case is not None:
            cases = list(_members(data, node, "cases"))[case : case + 1]
            data, node = cases[0] if cases else ({}, None)
        return [(entry, self._passage(each)) for entry, each in _members(data, node, key)]

    def _passage(self, node: Any) -> Passage:
        start, last = node.start_mark, _last(node)
        lines = self._lines[start.line : last + 1]
        if node.end_mark.line == last:
            lines[-1] = lines[-1][: node.end_mark.column]
        lines[0] = " " * start.column + lines[0][start.column :]
        return Passage(start.line + 1, textwrap.dedent("\n".join(lines)).rstrip())


def _same_item(item: Item, data: dict[str, Any]) -> bool:
    kind, name = next(iter(data.items()))
    return kind not in ("rule", "table", "ruling") or name in (item.data.get("rule"), item.data.get("part_of"))


def _members(data: Any, node: Any, key: str) -> Iterator[tuple[Any, Any]]:
    if isinstance(data, dict) and key in data:
        held = next(value for name, value in node.value if name.value == key)
        yield from zip(data[key], held.value, strict=True) if isinstance(data[key], list) else [(data[key], held)]


def _last(node: Any) -> int:
    """The line on which it ends. YAML's own mark for a block lies beyond the comments that follow it."""
    first = node.start_mark.line
    while isinstance(node.value, list) and node.value and not node.flow_style:
        node = node.value[-1][1] if isinstance(node.value[-1], tuple) else node.value[-1]
    return int(max(first, node.end_mark.line - (node.end_mark.column == 0)))


@lru_cache(maxsize=16)
def _entries(text: str) -> tuple[list[str], dict[int, tuple[Any, Any]]]:
    import yaml

    # Our own reader goes first, since it refuses what would be unsafe to compose.
    data = parse_value(text)
    root = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)) if isinstance(data, list) else None
    pairs = zip(data, root.value, strict=True) if root else ()
    return text.split("\n"), {node.start_mark.line + 1: (entry, node) for entry, node in pairs}
