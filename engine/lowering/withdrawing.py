"""`withdraw` and `replaces`: a user's folder takes a rule away, or puts one of its own in that rule's place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import NamedTuple

from ..inference.language import listing
from ..inference.language.files import Item
from ..inference.language.terms import freeze, listed
from .collecting import Collector, check_item


class Remaining(NamedTuple):
    items: list[Item]
    """The packaged items and the user's, in the order that counts."""
    own: list[Item]
    withdrawn: list[Item]
    replaced: list[Item]


def withdraw(packaged: Sequence[Item], own: Sequence[Item]) -> Remaining:
    """Works on rules that have been lowered. One that is `part_of` an id goes with that id."""
    ids = {str(name) for item in own for key in ("withdraw", "replaces") for name in listed(freeze(item.data.get(key)))}
    packaged, own = list(_singled_out(packaged, ids)), list(_singled_out(own, ids))
    every = [*packaged, *own]
    named: dict[str, list[Item]] = {}
    for rule in (item for item in every if item.kind == "rule"):
        for name in dict.fromkeys(str(rule.data[key]) for key in ("rule", "part_of") if key in rule.data):
            named.setdefault(name, []).append(rule)
    found = Collector()
    withdrawn: dict[int, Item] = {}
    replaced: dict[int, Item] = {}
    successors: dict[int, list[Item]] = {}
    for item in own:
        if item.kind == "withdraw":
            with found.trying():
                check_item(item, ("says",))
            withdrawn |= {id(rule): rule for rule in _rules(item, "withdraw", named, found)}
        elif item.kind == "rule" and "replaces" in item.data:
            for rule in _rules(item, "replaces", named, found):
                replaced[id(rule)] = rule
                successors.setdefault(id(rule), []).append(item)
                first = successors[id(rule)][0]
                if not _same_place(first, item):
                    message = (
                        f"'{rule.data['rule']}' is already replaced at {first.file}:{first.line}. Keep one of the two."
                    )
                    found.errors.append(item.error(message, "replaces"))
    moved = {id(item) for items in successors.values() for item in items}
    gone = withdrawn.keys() | replaced.keys()
    ordered: dict[int, Item] = {}
    for item in (item for item in every if id(item) not in moved and item.kind != "withdraw"):
        line = [item]
        for each in line:
            line += [other for other in successors.get(id(each), ()) if not any(other is seen for seen in line)]
        ordered |= {id(each): each for each in line if id(each) not in gone}
    _check_ids(packaged, [item for item in own if item.kind == "rule"], ordered, found)
    found.finish()
    kept = [item for item in own if id(item) in ordered]
    return Remaining(list(ordered.values()), kept, list(withdrawn.values()), list(replaced.values()))


def _singled_out(items: Sequence[Item], ids: set[str]) -> Iterator[Item]:
    """The items, with each ruling that one of the ids names taken out of its principle's list, as a rule of its own."""
    for item in items:
        named = [entry for entry in listing.entries(item) if listing.id_of(item, entry) in ids] if ids else []
        rest = [entry for entry in listing.entries(item) if entry not in named] if named else []
        if rest or not named:
            yield replace(item, data=item.data | {"listed": rest}) if named else item
        yield from (listing.single(item, entry) for entry in named)


def _same_place(one: Item, other: Item) -> bool:
    """Whether two rules were lowered from one item."""
    return (one.file, one.line) == (other.file, other.line)


def _rules(item: Item, key: str, named: dict[str, list[Item]], found: Collector) -> list[Item]:
    """The rules that an item names under a key. A rule may take the id of the one that it replaces."""
    ids = listed(freeze(item.data[key]))
    if not ids or not all(isinstance(name, str | int) for name in ids):
        found.errors.append(item.error(f"'{key}' takes a rule's id, such as ten-poison, or a list of ids.", key))
        return []
    rules = []
    for name in map(str, ids):
        # Only an earlier rule can be replaced, so two cannot replace each other.
        others = named.get(name, [])
        later = [n for n, rule in enumerate(others) if _same_place(rule, item)]
        others = others[: later[0]] if later else others
        if not others:
            found.errors.append(item.error(f"No rule has the id '{name}'.{_nearest(name, item, named)}", name))
        rules += others
    return rules


def _nearest(name: str, item: Item, named: dict[str, list[Item]]) -> str:
    ids = [other for other, rules in named.items() if not _same_place(rules[0], item)]
    citing = [other for other in ids if name.removeprefix("CR ") in listed(freeze(named[other][0].data.get("cites")))]
    if citing:
        return f" That is a clause. The rules that cite it: {', '.join(citing)}."
    spelled = "-".join(name[:200].lower().replace("_", " ").split())
    close = [*get_close_matches(spelled, ids), *(other for other in ids if spelled in other.split("-"))]
    nearest = ", ".join(list(dict.fromkeys(close))[:5])
    return f" The nearest: {nearest}." if close else " 'trace on' shows the id of each rule that fires."


def _check_ids(packaged: Sequence[Item], rules: Sequence[Item], kept: dict[int, Item], found: Collector) -> None:
    taken = {str(item.data["rule"]) for item in packaged if item.kind == "rule" and id(item) in kept}
    for rule in rules:
        name = str(rule.data["rule"])
        if name in taken and rule.version >= 2:
            advice = f"Add 'replaces: {name}' to take its place, or choose another id."
            found.errors.append(rule.error(f"A packaged rule has the id '{name}'. {advice}"))
