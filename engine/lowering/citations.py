"""Gives a user's rules the citation that tells them from the Comprehensive Rules."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from ..inference.language.citations import house_citation, house_name
from ..inference.language.files import Item


def cited(item: Item, name: str, always: bool = False) -> list[object]:
    """An item's citations, with `house rule` spelled out. With `always`, one of them is to a house rule."""
    written = item.data.get("cites") or []
    cites = written if isinstance(written, list) else [written]
    names = [house_name(cite) for cite in cites]
    spelled = [cite if own is None else house_citation(own or name) for cite, own in zip(cites, names, strict=True)]
    return [*spelled, house_citation(name)] if always and all(own is None for own in names) else spelled


def cite_house_rules(own: Iterable[Item]) -> list[Item]:
    """A rule that replaces another is a house rule, and so is one of version 2 that cites nothing."""
    return [_cite(item) if item.kind in ("rule", "define", "table", "ruling") else item for item in own]


def _cite(item: Item) -> Item:
    data = item.data
    decides = item.kind in ("rule", "table") and "explains" not in data and "ruling" not in data
    always = decides and ("replaces" in data or (item.version >= 2 and not data.get("cites")))
    cites = cited(item, str(data.get("part_of") or data[item.kind]), always)
    return (
        item if cites in ([], data.get("cites"), [data.get("cites")]) else replace(item, data={**data, "cites": cites})
    )
