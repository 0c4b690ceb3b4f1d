"""Fills in the sentences that fact types and defines declare."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from .syntax import FactType
from .terms import Value

_FIELD = re.compile(r"\$([A-Za-z_]\w*)")
_OPTIONAL = re.compile(r"\[([^\[\]]*\$[^\[\]]*)\]")


def fill(says: str, values: Mapping[str, Value], name: Callable[[Value], str]) -> str:
    """A part in square brackets is left out when one of its fields is empty."""
    says = _OPTIONAL.sub(lambda m: "" if any(values.get(f) is None for f in _FIELD.findall(m[1])) else m[1], says)
    return _FIELD.sub(lambda m: name(values[m[1]]) if m[1] in values else m[0], says)


def sentence(type: FactType, row: tuple[Value, ...], name: Callable[[Value], str]) -> str:
    values = dict(zip(type.fields, row, strict=True))
    if type.says:
        return fill(type.says, values, name)
    parts = ", ".join(f"{field} {name(value)}" for field, value in values.items() if value is not None)
    return type.name.replace("_", " ") + (f": {parts}" if parts else "")
