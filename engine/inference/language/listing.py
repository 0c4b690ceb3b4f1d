"""A principle is one rule with a list of rulings. Each of those becomes a rule of its own only when it is wanted."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from .files import Item

CARD = "the_listed_card"
"""The variable for the name in a principle's first condition. It is bound to each listed card that is there."""

Entry = dict[str, Any]
"""One ruling: its `card` and `date`, and perhaps its key `words` and its own `rule` id, `says` and `cites`."""

_OF_THE_RULING = ("card", "date", "words")


def entries(item: Item) -> list[Entry]:
    found: list[Entry] = item.data.get("listed") or []
    return found


def id_of(item: Item, entry: Entry) -> str:
    return str(entry.get("rule") or f"{item.data['part_of']}/{entry['card']}")


def single(item: Item, entry: Entry) -> Item:
    """The rule for one of a principle's rulings, as if it had been written alone."""
    data = {key: held for key, held in item.data.items() if key != "listed"}
    first, *rest = data["when"]
    [(kind, fields)] = first.items()
    named = {field: entry["card"] if held == f"${CARD}" else held for field, held in fields.items()}
    own = {key: held for key, held in entry.items() if key not in _OF_THE_RULING}
    ruling = {key: entry[key] for key in _OF_THE_RULING if key in entry}
    more = {"rule": id_of(item, entry), "ruling": ruling, "when": [{kind: named}, *rest]}
    return replace(item, data=data | own | more)


def apart(items: Iterable[Item]) -> Iterator[Item]:
    """The items, with a rule for each ruling in place of each principle."""
    for item in items:
        yield from [single(item, entry) for entry in entries(item)] or [item]
