"""What can be asked of a game, and what comes back. The shell parses text into these."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..cards.model import Card
from ..inference import Value


class GameError(Exception):
    """A command that has no answer. It changes nothing."""

    def __init__(self, kind: Literal["syntax", "unknown-name", "ambiguous", "unsupported", "limit"], message: str):
        super().__init__(message)
        self.kind = kind


@dataclass(frozen=True)
class Named:
    """A player, card, face or token by its exact name, perhaps narrowed."""

    name: str
    is_player: bool = False
    card: Card | None = None
    """The card of that name, or with a face of that name, if there is one."""
    whose: str | None = None
    ordinal: int | None = None
    role: Literal["trigger", "ability"] | None = None
    share: int | None = None
    """Its part of something divided among targets."""
    mark: Literal["token", "commander"] | None = None
    """It was called a token, or `whose` commander."""
    described: str | None = None
    """The words, such as `2/2 Zombie creature token`, that `card` was made from."""


@dataclass(frozen=True)
class Placed:
    """One card of a set-up line, with what the parentheses say of it."""

    named: Named
    marks: frozenset[str] = frozenset()
    """Any of: tapped, sick, face down, token, commander, attacking, locked, unlocked, prepared."""
    counters: tuple[tuple[str, int], ...] = ()
    on: Named | None = None
    chosen: str | None = None
    exiled: tuple[Named, ...] = ()
    owner: str | None = None
    copy: Named | None = None
    damage: int = 0
    defender: Named | None = None
    """What it is attacking, where that was said."""
    casts: int = 0
    """How often it has been cast from the command zone."""
    protector: str | None = None
    merged: tuple[Named, ...] = ()
    """The cards under it, if it is a merged permanent."""


@dataclass(frozen=True)
class QueuedAnswer:
    """A queued answer: lower-case words (`yes`, `green`, `3`, `mode 2`), and the thing they name, if any."""

    text: str
    named: Named | None = None
    first: bool = False


@dataclass(frozen=True)
class Command:
    """One line of the command language. Counts in lists are already written out.

    `verb` is the command's opening words (`could produce`, `set life`, `go`), or `place` for a set-up line,
    `is a` for a type and `is` for a status.
    """

    verb: str
    player: str
    """Who acts or asks."""
    subjects: tuple[Named, ...] = ()
    targets: tuple[Named, ...] = ()
    """What follows the arrow."""
    placed: tuple[Placed, ...] = ()
    answers: tuple[QueuedAnswer, ...] = ()
    """For `choose`; none means `choose clear`."""
    word: str | None = None
    """The zone, step, kind of counter, status, type or keyword, in lower case."""
    whose: str | None = None
    """The player whose turn `go` or `set turn` names."""
    number: int | None = None
    mana: str | None = None
    """Symbols in braces, for `set pool`, `can pay` and `tap … for`."""
    x: int | None = None
    modes: tuple[int, ...] = ()
    options: tuple[str, ...] = ()
    """The other words in parentheses, in lower case: `paid`, `kicked`, `equip`, `2`, `+1`, `-7`."""
    action: Command | None = None
    """For `what if` and `outcomes`."""
    round: tuple[Command, ...] = ()
    """For `repeat` and `loop`: the commands between the bars."""
    wording: str | None = None
    reading: Value = None
    """For `suppose`, `count` and `has`: the words as typed, and in the notation."""
    mentioned: tuple[Named, ...] = ()
    """What the wording names. In the reading, the first is a target named like `creature_1`."""
    reordered: tuple[tuple[int, int], ...] = ()
    """Only in a replay: which of the action's orders to change from the default, each with the place to take."""
    as_saved: bool = False
    """Only in a saved game: it is spared the checks on priority and on lists that earlier releases did not make."""


@dataclass(frozen=True)
class Question:
    """A choice that no queued answer fits."""

    player: str
    prompt: str
    options: tuple[str, ...]
    least: int = 1
    most: int = 1
    is_open: bool = False
    """The options are only suggestions, as for a creature type. Any other may be given in words."""
    meanings: tuple[str, ...] = ()
    """What each option does, where its label does not say, as that of a mode does not."""


Picks = tuple[int | str, ...]
"""The places, from 0, of the options that were picked, or the words that answer an open question."""
Asker = Callable[[Question], Picks]
"""Puts a question to a person."""


@dataclass(frozen=True)
class Activation:
    """What the player says of an activation."""

    x: int | None = None
    modes: tuple[int, ...] = ()
    targets: tuple[Named, ...] = ()
    paid: bool = False
    wanted: str | None = None
    """The mana that its own effect is to add."""
    only_tap: bool = False
    """Leave out every cost but the tap symbol."""
    while_paying: bool = False
    """It is activated in the middle of paying a cost (CR 601.2g)."""


Said = tuple[str, str]
"""An answer, and a sentence that gives it."""


class Account(NamedTuple):
    """What an action is told as."""

    told: tuple[str, ...] = ()
    waiting: tuple[str, ...] = ()
    """A sentence on the stack that was left, unless it is empty."""

    @property
    def sentences(self) -> tuple[str, ...]:
        return self.told + self.waiting
