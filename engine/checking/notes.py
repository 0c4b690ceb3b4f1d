"""What is found in one item. A word that nothing declares is no mistake if one rule makes it and another seeks it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..inference import Item

SOME = "*"
"""In a `Use`, stands for whichever word has the key."""
UNKNOWN = "?"
"""In a `Use`, stands for a word that the rule does not spell out."""


class Use(NamedTuple):
    """That a rule makes, or else seeks, a word of some sort, or one of its keys."""

    sort: str
    word: str
    key: str | None
    made: bool


class Fault(NamedTuple):
    message: str
    word: object
    inside: Any = None
    """The list or mapping in which the word stands."""
    unless: frozenset[Use] = frozenset()
    """Any of these, in another rule, shows that the word is meant."""
    only_if: frozenset[Use] = frozenset()
    """Without one of these, another fault says it better."""
    doubtful: bool = False
    """It hangs on which cards are at hand, so it is never an error."""


@dataclass
class Notes:
    item: Item
    faults: list[Fault] = field(default_factory=list)
    uses: set[Use] = field(default_factory=set)

    def fault(self, message: str, word: object, inside: Any = None, unless: Iterable[Use] = ()) -> None:
        self.faults.append(Fault(message, word, inside, frozenset(unless)))

    def use(self, sort: str, word: str, key: str | None, made: bool) -> None:
        self.uses.add(Use(sort, word, key, made))
        if key:
            self.uses.add(Use(sort, SOME, key, made))


def counterparts(sort: str, word: str, key: str | None, made: bool) -> list[Use]:
    """The uses that would give this one a point."""
    # A form may be any event, and a term may pass through a field that has no sort.
    shared = {"form": ("form", "event"), "event": ("event", "form") if key else ("event",)}
    words = (word,) if not key else (SOME,) if word == UNKNOWN else (word, UNKNOWN)
    return [Use(each, name, key, not made) for each in (*shared.get(sort, (sort,)), "anything") for name in words]
