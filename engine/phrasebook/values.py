"""Writes the values of slots into a template's body."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

ABSENT: Any = type("Absent", (), {"__repr__": lambda _: "ABSENT"})()
"""The value of a slot in square brackets that the sentence left out."""

VARIABLE = re.compile(r"\$([A-Za-z_]\w*)")
_PATH = re.compile(r"\$\w+(\.\w+)*")
_IN_EXPRESSION = re.compile(r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")|\$([A-Za-z_]\w*)""")

Lookup = Callable[[str], Any]


def is_variable(value: Any) -> bool:
    return isinstance(value, str) and VARIABLE.fullmatch(value) is not None


def as_expression(value: Any) -> str:
    if value is None or value is ABSENT or value == "_":
        return "null"
    if isinstance(value, dict):
        return "term(" + ", ".join(f"{key!r}, {as_expression(held)}" for key, held in value.items()) + ")"
    if isinstance(value, list):
        return "(" + "".join(as_expression(item) + ", " for item in value) + ")"
    if isinstance(value, str) and value[:1] in ("$", "="):
        text = value.removeprefix("=").strip()
        return text if _PATH.fullmatch(text) else f"({text})"
    return repr(value)


def expression(text: str, lookup: Lookup) -> str:
    def key(found: re.Match[str]) -> str:
        named = lookup(found[1])
        return f".{named}" if isinstance(named, str) and named.isidentifier() else found[0]

    text = re.sub(r"(?<=\w)\[\$(\w+)\]", key, text)
    return _IN_EXPRESSION.sub(lambda found: found[1] or as_expression(lookup(found[2])), text)


def unchecked(data: Any, in_expression: bool = False) -> Any:
    """A body with `$x.key` as `$x['key']`, which is not checked: a template may ask for a key that only some have."""
    if isinstance(data, list):
        return [unchecked(item) for item in data]
    if isinstance(data, dict):
        return {key: unchecked(held, key == "test") for key, held in data.items()}
    if not isinstance(data, str) or not (in_expression or data[:1] == "=" or _PATH.fullmatch(data)):
        return data
    text = re.sub(r"(\$\w+)(?<!context)\.(\w+)", r"\1['\2']", data)
    return text if text == data or in_expression or data[:1] == "=" else f"= {text}"


def filled(data: Any, lookup: Lookup, aliases: list[Any]) -> Any:
    """The data with its variables looked up. `aliases` gets the conditions that must follow it."""
    if isinstance(data, list):
        return [item for item in (filled(item, lookup, aliases) for item in data) if item is not ABSENT]
    if isinstance(data, dict):
        made = {filled(key, lookup, aliases): filled(held, lookup, aliases) for key, held in data.items()}
        made = {key: held for n, (key, held) in enumerate(made.items()) if held is not ABSENT or not n}
        first = next(iter(made), None)
        if first is not None and made[first] is ABSENT:
            made[first] = lookup("_")
        return _merged(made, aliases) if first == "like" else made
    if not isinstance(data, str) or data[:1] not in ("$", "="):
        return data
    if is_variable(data):
        return lookup(data[1:])
    text = expression(data.removeprefix("="), lookup).strip()
    if text.startswith("null.") and _PATH.fullmatch("$" + text):
        return None
    return text if _PATH.fullmatch(text) else f"= {text}"


def _merged(made: dict[str, Any], aliases: list[Any]) -> Any:
    """`{like: TERM, key: value}` is that term with more keys. Those under `usually` give way to its own."""
    term, usual, dropped = made.pop("like"), made.pop("usually", {}), made.pop("without", None)
    if isinstance(term, str) and term[:1] not in ("$", "=", "_"):
        term = {term: "_" if "whole" in made or not made else None}
    if isinstance(term, dict):
        whole = term | {key: held for key, held in usual.items() if key not in term} | made
        return {key: held for key, held in whole.items() if key != dropped}
    if "whole" in made:
        aliases.append({"match": {"value": term, "is": made.pop("whole")}})
    changes = "".join(f", {key!r}, {as_expression(held)}" for key, held in made.items())
    return f"= but({as_expression(term)}{changes})" if made else term
