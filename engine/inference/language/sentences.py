"""Fills in the sentences that fact types and defines declare."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from .syntax import FactType
from .terms import Term, Value, head, listed

BLANK = "a blank"
"""The head of the term that asks for one field of a `fact` in some `form`."""
_FIELD = re.compile(r"\$([A-Za-z_]\w*)")
_OPTIONAL = re.compile(r"\[([^\[\]]*\$[^\[\]]*)\]")
_TOLD_PART = re.compile(r"\$([A-Za-z_]\w*)(?::([a-z]+))?|<(\w+):([^<>|]*)\|([^<>]*)>")


def fill(says: str, values: Mapping[str, Value], name: Callable[[Value], str]) -> str:
    """A part in square brackets is left out when one of its fields is empty."""
    says = _OPTIONAL.sub(lambda m: "" if any(values.get(f) is None for f in _FIELD.findall(m[1])) else m[1], says)
    return _FIELD.sub(lambda m: name(values[m[1]]) if m[1] in values else m[0], says)


def tell(told: str | Mapping[str, str], values: Mapping[str, Value], name: Callable[[Value], str]) -> str | None:
    """By the first wording whose tests the values pass, if there is one. docs/knowledge.md has the format."""
    wordings = {"otherwise": told} if isinstance(told, str) else told
    text = next((text for tests, text in wordings.items() if _passes(tests, values)), None)
    if text is None:
        return None

    def part(found: re.Match[str]) -> str:
        field, form, counted, one, more = found.groups()
        if counted:
            return _TOLD_PART.sub(part, one if values.get(counted) == 1 else more)
        return name(Term({BLANK: field, "form": form, "fact": Term(dict(values))}))

    text = _OPTIONAL.sub(lambda m: m[1] * all(_has(values.get(f)) for f in _FIELD.findall(m[1])), text)
    return _TOLD_PART.sub(part, text)


def fields_told(told: str | Mapping[str, str]) -> list[str]:
    """Every field that the wordings test or show."""
    wordings = {"otherwise": told} if isinstance(told, str) else told
    tested = [test.partition("=")[0] for tests in wordings if tests != "otherwise" for test in tests.split(", ")]
    text = " ".join(wordings.values())
    return [*tested, *_FIELD.findall(text), *re.findall(r"<(\w+):", text)]


def _has(value: Value) -> bool:
    return value is not None and value != ()


def _passes(tests: str, values: Mapping[str, Value]) -> bool:
    def passes(test: str) -> bool:
        field, _, wanted = test.partition("=")
        value = values.get(field)
        return any(str(head(each)) in wanted.split("|") for each in listed(value)[:1]) if wanted else _has(value)

    return tests == "otherwise" or all(map(passes, tests.split(", ")))


def _is_pattern(row: tuple[Value, ...]) -> bool:
    """A rule's condition, which is given back in the words that rules use."""
    return any(isinstance(v, dict | list) or (isinstance(v, str) and (v == "_" or v[:1] in ("$", "="))) for v in row)


def sentence(type: FactType, row: tuple[Value, ...], name: Callable[[Value], str]) -> str:
    values = dict(zip(type.fields, row, strict=True))
    if row and "told" in type.meta and not _is_pattern(row) and (text := tell(type.meta["told"], values, name)):
        return text
    if type.says:
        return fill(type.says, values, name)
    parts = ", ".join(f"{field} {name(value)}" for field, value in values.items() if value is not None)
    return type.name.replace("_", " ") + (f": {parts}" if parts else "")
