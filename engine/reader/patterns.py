"""The left side of a wording: the words that it matches."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from .text import words


@dataclass(frozen=True, slots=True)
class Slot:
    """`<things>`: a phrase of another kind. `mark` is one of `?*+` after it, or `&!` (look ahead) before it."""

    phrase: str
    name: str
    mark: str


@dataclass(frozen=True, slots=True)
class Choice:
    """`(a b|c)`; an optional one has an empty last branch."""

    branches: tuple[tuple[Part, ...], ...]


# A set stands for one word out of several.
Part = frozenset[str] | Slot | Choice

_PIECE = re.compile(r"([&!]?)<([a-z_]+)(\d?)>([?*+]?)|(\w+)\((e?s)\)|\)\??|[(|]|[^\s()|<>]+|\S")


@cache
def parse_pattern(pattern: str) -> tuple[Part, ...]:
    """Raises ValueError, saying what is wrong."""
    open_groups: list[list[list[Part]]] = [[[]]]
    for piece in _PIECE.finditer(pattern):
        text, branch = piece[0], open_groups[-1][-1]
        if piece[2]:
            branch.append(Slot(piece[2], piece[2] + piece[3], piece[1] or piece[4]))
        elif piece[5]:
            branch.append(frozenset({piece[5].lower(), piece[5].lower() + piece[6]}))
        elif text == "(":
            open_groups.append([[]])
        elif text in ("|", ")", ")?") and len(open_groups) == 1:
            raise ValueError(f"`{text}` has no `(` before it; write alternatives as (one|other)")
        elif text == "|":
            open_groups[-1].append([])
        elif text in (")", ")?"):
            branches = open_groups.pop() + ([[]] if text == ")?" else [])
            open_groups[-1][-1].append(_choice(branches))
        elif text in "<>":
            raise ValueError("a slot is a lower-case name in angle brackets, such as <things> or <things2>")
        elif text.endswith("?"):
            branch.append(_choice([_literal(text[:-1]), []]))
        else:
            branch += _literal(text)
    if len(open_groups) > 1:
        raise ValueError("a `(` is never closed")
    return tuple(open_groups[0][0])


def _literal(text: str) -> list[Part]:
    return [frozenset({word.lower()}) for word in words(text)]


def _choice(branches: list[list[Part]]) -> Part:
    single = [branch[0] for branch in branches if len(branch) == 1 and isinstance(branch[0], frozenset)]
    if len(single) == len(branches):
        return frozenset().union(*single)
    return Choice(tuple(tuple(branch) for branch in branches))


def slots(parts: tuple[Part, ...]) -> Iterator[Slot]:
    for part in parts:
        if isinstance(part, Slot):
            yield part
        elif isinstance(part, Choice):
            for branch in part.branches:
                yield from slots(branch)


def literals(parts: tuple[Part, ...]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, frozenset):
            yield from part
        elif isinstance(part, Choice):
            for branch in part.branches:
                yield from literals(branch)


def may_be_empty(part: Part) -> bool:
    if isinstance(part, Choice):
        return any(all(map(may_be_empty, branch)) for branch in part.branches)
    return isinstance(part, Slot) and part.mark not in ("", "+")


def openers(parts: tuple[Part, ...]) -> Iterator[frozenset[str] | Slot]:
    """The parts that can be tried at the first word."""
    for part in parts:
        if isinstance(part, Choice):
            for branch in part.branches:
                yield from openers(branch)
        else:
            yield part
        if not may_be_empty(part):
            return
