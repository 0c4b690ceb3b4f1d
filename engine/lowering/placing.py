"""`after`: a rule's place among the others, which settles the order of simultaneous results and of proofs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..inference.language.files import Item, Mistakes, suggest


def placed(items: Sequence[Item]) -> list[Item]:
    """The items, each rule that has an `after` moved to just behind the rule that it names."""
    last = {str(item.data.get("part_of", item.data["rule"])): item for item in items if item.kind == "rule"}
    behind: dict[int, list[Item]] = {}
    errors = []
    for item in (item for item in items if _moves(item)):
        name = str(item.data["after"])
        if name in last:
            behind.setdefault(id(last[name]), []).append(item)
        else:
            errors.append(item.error(f"No rule has the id '{name}'.{suggest(name, last)}", "after"))

    def run(item: Item) -> Iterator[Item]:
        yield item
        for follower in behind.pop(id(item), ()):
            yield from run(follower)

    order = [each for item in items if not _moves(item) for each in run(item)]
    errors += [
        group[0].error("These rules each come after another, in a circle.", "after") for group in behind.values()
    ]
    if errors:
        raise Mistakes(errors)
    return [replace(i, data={k: v for k, v in i.data.items() if k != "after"}) if _moves(i) else i for i in order]


def _moves(item: Item) -> bool:
    return item.kind == "rule" and item.version > 1 and "after" in item.data
