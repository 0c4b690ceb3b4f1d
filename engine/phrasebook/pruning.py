"""Takes out of a lowered rule the variables that the phrasebook bound and nothing uses, which would only cost time."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from typing import Any

from .values import VARIABLE, is_variable

_QUOTED = re.compile(r"'(?:[^'\\]|\\.)*'")


def uses(data: Any) -> Counter[str]:
    """How often each variable stands on one path through some conditions."""
    found: Counter[str] = Counter()
    if isinstance(data, str):
        found.update(VARIABLE.findall(_QUOTED.sub("", data) if "'" in data else data))
    elif isinstance(data, dict):
        for key, held in data.items():
            if key == "any" and isinstance(held, list):
                most: Counter[str] = Counter()
                for alternative in held:
                    most |= uses(alternative)
                found += most
            else:
                found += uses(key) + uses(held)
    elif isinstance(data, list):
        for item in data:
            found += uses(item)
    return found


def pruned(entry: Any, idle: Collection[str], types: Collection[str]) -> Any:
    """A condition without the idle variables, or None if binding one was all that it did."""
    if isinstance(entry, list):
        return [made for made in (pruned(each, idle, types) for each in entry) if made is not None]
    if not isinstance(entry, dict) or len(entry) != 1:
        return entry
    [(op, data)] = entry.items()
    if op == "any":
        return {op: [pruned(each if isinstance(each, list) else [each], idle, types) for each in data]}
    if op in ("not", "exists"):
        return {op: pruned(data, idle, types) or [{"test": "yes"}]}
    if op == "match" and is_variable(data["is"]) and data["is"][1:] in idle:
        return None
    if isinstance(data, dict) and op in types:
        fields = {key: _pattern(held, idle) for key, held in data.items()}
        return {op: {key: held for key, held in fields.items() if held != "_"}}
    if isinstance(data, dict) and "where" in data:
        return {op: data | {"where": pruned(data["where"], idle, types)}}
    if op == "holds":
        return {op: data | {"condition": _pattern(data["condition"], idle)}}
    if op in ("match", "member"):
        return {op: data | {"is": _pattern(data["is"], idle)}}
    return entry


def _pattern(data: Any, idle: Collection[str]) -> Any:
    if isinstance(data, list):
        return [_pattern(item, idle) for item in data]
    if isinstance(data, dict):
        made = {key: _pattern(held, idle) for key, held in data.items()}
        return {key: held for n, (key, held) in enumerate(made.items()) if held != "_" or not n}
    return "_" if is_variable(data) and data[1:] in idle else data
