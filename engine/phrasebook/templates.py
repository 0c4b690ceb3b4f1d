"""The forms that a sentence may take, and the words that it is made of."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from ..inference.language.files import Item

_TOKEN = re.compile(r'"[^"]*"|\$[A-Za-z_]\w*|<\w+>|[\[\],]|[^\s\[\],":;()$]+')
_SAME = {"an": "a", "are": "is", "have": "has", "were": "was"}


class Word(NamedTuple):
    text: str
    key: str
    """What it is compared by."""
    comma: bool = False
    """Whether one follows it."""


class Slot(NamedTuple):
    name: str
    fixed: bool
    """Written `<name>`: it takes a word of its sort, and no variable."""
    sort: str = ""
    """Where that is not given by its name."""


class Option(NamedTuple):
    """A part in square brackets. One without a slot is a flag, known by its last word."""

    parts: tuple[Part, ...]
    flag: str | None


Part = str | Slot | Option


def key_of(word: str) -> str:
    """Letter case, "a" or "an", and singular or plural make no difference."""
    word = _SAME.get(word.lower(), word.lower())
    return word[:-1] if len(word) > 3 and word[-1] == "s" else word


def words_of(text: str) -> list[Word]:
    found: list[Word] = []
    for token in _TOKEN.findall(text.strip().removesuffix(".")):
        if token == "," and found:
            found[-1] = found[-1]._replace(comma=True)
        elif token.strip(".,"):
            found.append(Word(token, key_of(token)))
    return found


@dataclass(eq=False)
class Template:
    """`kind` is sentence, noun or event, or for card language the kind of word in the notation."""

    text: str
    kind: str
    body: Mapping[str, Any]
    item: Item | None = None
    """None for one that comes of a fact type's `says` or of the notation."""
    takes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For card language, the kinds that each slot takes. A `*` among them stands for a list."""

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        groups: list[list[Part]] = [[]]
        last = ""
        for word in words_of(self.text.replace('"', "")):
            if word.text == "[":
                groups.append([])
            elif word.text == "]":
                if len(groups) < 2 or not groups[-1]:
                    raise ValueError("its square brackets do not pair up")
                inside = groups.pop()
                groups[-1].append(
                    Option(tuple(inside), last if all(isinstance(part, str) for part in inside) else None)
                )
            elif word.text[0] in "$<":
                groups[-1].append(Slot(word.text.strip("$<>"), word.text[0] == "<"))
            else:
                groups[-1].append(word.key)
                last = word.text.lower()
        if len(groups) > 1:
            raise ValueError("its square brackets do not pair up")
        return tuple(groups[0])

    @cached_property
    def shape(self) -> tuple[str, ...]:
        """Its words, whatever its variables are called."""
        return tuple("$" if word.text[0] == "$" else word.key for word in words_of(self.text))

    @cached_property
    def needs(self) -> frozenset[str]:
        """The words that every sentence of this form has."""
        return frozenset(part for part in self.parts if isinstance(part, str))

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Its slots and flags."""
        return tuple(_names(self.parts))


def _names(parts: tuple[Part, ...]) -> Iterator[str]:
    for part in parts:
        if isinstance(part, Slot):
            yield part.name
        elif isinstance(part, Option):
            yield from [part.flag] if part.flag else _names(part.parts)


@dataclass
class Sort:
    """What may be written in a slot of some name, besides a variable."""

    name: str
    words: dict[tuple[str, ...], Any] = field(default_factory=dict)
    spellings: list[str] = field(default_factory=list)
    pattern: str | None = None
    """A regular expression for a word that stands for itself."""
    quotes: tuple[str, ...] = ()
    """The kinds of card language that quoted text is read as. With none, it is just text."""
    anywhere: bool = False

    def learn(self, spelling: str, value: Any) -> None:
        self.words[tuple(word.key for word in words_of(spelling))] = value
        self.spellings.append(spelling)


class Variable(NamedTuple):
    name: str


class Constant(NamedTuple):
    value: Any


class Anything(NamedTuple):
    pass


class Several(NamedTuple):
    """A list, joined by "and" or by "or", or the pieces of a quoted text."""

    joint: str
    members: tuple[Fill, ...]


class Reading(NamedTuple):
    """Some words as a template fits them."""

    template: Template
    fills: tuple[tuple[str, Fill], ...]


Fill = Variable | Constant | Anything | Several | Reading
