"""Lists all that is wrong with a rule or define that does not parse, where the parser stops at the first fault."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from .files import Item, KnowledgeError
from .rules import PARAMETERS, check_heading
from .syntax import Code, Condition, FactType, Parser


class _Forgiving(Parser):
    """Notes each fault and reads on, as if the faulty part had bound its variables."""

    def __init__(self, item: Item, types: Mapping[str, FactType], functions: Collection[str]) -> None:
        super().__init__(item, types, functions)
        self.faults: list[KnowledgeError] = []

    def _condition(self, entry: Any) -> list[Condition]:
        scope, depth = self.scope, self._depth
        try:
            return super()._condition(entry)
        except KnowledgeError as error:
            self.scope, self._depth = scope, depth
            self._forgive(error, entry)
            return []

    def fields(self, entry: Any) -> tuple[str, dict[int, Any]]:
        try:
            name, data = self._single(entry)
            if name not in self.types or not isinstance(data, dict):
                return super().fields(entry)
        except KnowledgeError as error:
            self._forgive(error, entry)
            return "", {}
        known = self.types[name].fields
        for key in data:
            if key not in known:
                self._forgive(self._no_field(name, key), data[key])
        return name, {known.index(key): value for key, value in data.items() if key in known}

    def template(self, data: Any) -> Code:
        try:
            return super().template(data)
        except KnowledgeError as error:
            self.faults.append(error)
            return Code("None")

    def _forgive(self, error: KnowledgeError, part: Any) -> None:
        self.faults.append(error)
        for name in re.findall(r"\$(\w+)", str(part)):
            self.bind(name)


def faults_in(item: Item, types: Mapping[str, FactType], functions: Collection[str]) -> list[KnowledgeError]:
    faults, data = _heading(item)
    if "when" not in data and len(data) < len(item.data):
        return faults  # the key at fault may hold the conditions, without which every variable would seem unbound
    parser = _Forgiving(item, types, functions)
    for name in (*PARAMETERS, *_listed(data.get("takes"))) if item.kind == "define" else ():
        if name != "it" or data.get("kind") not in ("condition", "things", "amount"):
            parser.bind(str(name))
    try:
        for entry in _listed(data.get("explains")):
            parser.fact(entry)
        parser.conditions(data.get("when"))
        parser.template(data.get("gives"))
        for entry in _listed(data.get("then")):
            for value in parser.fields(entry)[1].values():
                parser.template(value)
    except KnowledgeError as error:
        parser.faults.append(error)
    return list({(fault.line, fault.message): fault for fault in faults + parser.faults}.values())


def _heading(item: Item) -> tuple[list[KnowledgeError], dict[str, Any]]:
    """The faults of the heading, and the item's data with each unknown key mended or left out."""
    faults: list[KnowledgeError] = []
    data = item.data
    while True:
        try:
            check_heading(replace(item, data=data))
        except KnowledgeError as error:
            unknown = re.search(r"has no key '(.*?)'\.(?: Did you mean '(\w+)')?", error.message, re.S)
            # A key that was left out may be the one that now seems to be missing.
            if unknown or len(data) == len(item.data):
                faults.append(error)
            if unknown and unknown[1] in data:
                meant = {unknown[2]: data[unknown[1]]} if unknown[2] and unknown[2] not in data else {}
                data = {key: value for key, value in data.items() if key != unknown[1]} | meant
                continue
        return faults, data


def _listed(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [data] if data else []
