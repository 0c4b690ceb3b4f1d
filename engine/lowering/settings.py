"""The numbers of the game: a `setting` item declares one, and `settings` gives some of them other values."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..inference.language.citations import house_citation
from ..inference.language.files import Item, suggest
from .collecting import Collector, check_item

KEYS = ("value", "at_least", "cites", "says")
MOST = 1_000_000


def lower_settings(items: Sequence[Item], earlier: Sequence[Item] = ()) -> list[Item]:
    """The items, with a rule after each `setting` and rules in the place of `settings`. `earlier` may declare some."""
    found = Collector()
    declared = {item.data["setting"]: item for item in earlier if item.kind == "setting"}
    for item in (item for item in items if item.kind == "setting"):
        with found.trying():
            _declare(item, declared)
    chosen: dict[str, Item] = {}
    lowered = []
    for item in items:
        if item.kind != "settings":
            lowered += [item, _default(item)] if item.kind == "setting" else [item]
            continue
        with found.trying():
            check_item(item, ())
        values = item.data["settings"]
        if not isinstance(values, dict):
            found.errors.append(item.error("Write each setting with its number: '- settings: {starting_life: 40}'."))
            continue
        for name in values:
            with found.trying():
                lowered += _choose(item, name, declared, chosen)
    found.finish()
    return lowered


def _declare(item: Item, declared: dict[str, Item]) -> None:
    name = item.data["setting"]
    if isinstance(name, dict):
        raise item.error("To change a setting, write 'settings', with an s.")
    check_item(item, KEYS)
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise item.error("A setting's name is small letters and underscores, as in 'starting_life'.")
    if name in declared:
        raise item.error(f"'{name}' is a setting already. To change it, write '- settings: {{{name}: NUMBER}}'.")
    if not isinstance(item.data.get("value"), int) or not isinstance(item.data.get("at_least", 0), int):
        raise item.error(f"'{name}' needs a 'value'. That and 'at_least' are whole numbers.", "value")
    declared[name] = item


def _default(item: Item) -> Item:
    """It cites nothing, since the rule that reads the number cites the same clause."""
    name = str(item.data["setting"])
    data = {
        "rule": "usual-" + name.replace("_", "-"),
        "when": [{"not": {"house_setting": {"name": name}}}],
        "then": [{"game_setting": {"name": name, "value": item.data.get("value")}}],
    }
    return replace(item, kind="rule", data=data)


def _choose(item: Item, name: str, declared: dict[str, Item], chosen: dict[str, Item]) -> Iterator[Item]:
    value = item.data["settings"][name]
    if name not in declared:
        hint = suggest(name, declared) or f" The settings: {', '.join(declared)}."
        raise item.error(f"There is no setting '{name}'.{hint}", name)
    usual, least = declared[name].data["value"], declared[name].data.get("at_least", 0)
    if not isinstance(value, int) or not least <= value <= MOST:
        shown = "nothing" if value is None else f"'{value}'"
        message = f"'{name}' is a whole number from {least} to {MOST:,}, not {shown}. Write, say, '{name}: {usual}'."
        raise item.error(message, name)
    first = chosen.setdefault(name, item)
    if (other := first.data["settings"][name]) != value:
        raise item.error(
            f"'{name}' is {value} here, and {other} at {first.file}:{first.line}. Keep one of the two.", name
        )
    if first is not item or value == usual:
        return
    words = name.replace("_", " ")
    fact = {"name": name, "value": value}
    common: dict[str, Any] = {"part_of": name, "cites": house_citation(words), "says": f"It is {value}, not {usual}."}
    id = "house-" + name.replace("_", "-")
    yield replace(item, kind="rule", data={"rule": id, **common, "then": [{"house_setting": fact}]})
    applies = {"when": [{"house_setting": fact}], "then": [{"game_setting": fact}]}
    yield replace(item, kind="rule", data={"rule": f"{id}-applies", **common, **applies})
