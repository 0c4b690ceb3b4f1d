"""Reads the table of which events are told, and in what words."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from ...cards.folders import packaged
from ...inference import Value, listed
from ...inference.language.files import Item, read_kept

_TEST = re.compile(r'"([^"]+)"|(\S+)')


class Telling(NamedTuple):
    tests: tuple[tuple[str, bool, tuple[str, ...]], ...]
    """Each key, whether it must be there, and the values of which it must hold one."""
    sentence: str | None

    def fits(self, word: Value, held: Callable[[str], Value]) -> bool:
        """`word` is that of the fact or ability inside the event, if there is one."""
        return all(
            key == word
            or (any(str(each) in values for each in listed(held(key))) if values else _is(held(key))) == wanted
            for key, wanted, values in self.tests
        )


def _is(value: Value) -> bool:
    return bool(value) and value != "no"


@cache
def _items() -> list[Item]:
    return read_kept(packaged("facts") / "checks" / "telling.yaml")


@cache
def by_word() -> Mapping[str, list[Telling]]:
    found: dict[str, list[Telling]] = {}
    for item in _items():
        for pattern, sentence in item.data["as"].items() if item.kind == "tell" else ():
            word, *tests = (quoted or bare for quoted, bare in _TEST.findall(pattern))
            found.setdefault(word, []).append(Telling(tuple(map(_test, tests)), sentence))
        for word in item.data["untold"] if item.kind == "untold" else ():
            found.setdefault(word, []).append(Telling((), None))
    return found


def _test(text: str) -> tuple[str, bool, tuple[str, ...]]:
    key, _, values = text.lstrip("!").partition("=")
    return key, not text.startswith("!"), tuple(values.split("|")) if values else ()


@cache
def preventions() -> frozenset[str]:
    """The rules that prevent damage by replacing it with nothing."""
    return frozenset(name for item in _items() for name in item.data.get("preventions", ()))


@cache
def phrases(name: str) -> Mapping[Value, str]:
    return next(dict(item.data["are"]) for item in _items() if item.data.get("phrases") == name)
