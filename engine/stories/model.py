"""What a story is made of, once it is known what each of its words refers to."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..cards.model import Card
from ..inference import listed
from ..reader.meanings import Data, many

ME, OPP = "me", "opp"
HELPS = (
    *("does", "harms", "aim", "command", "result", "responds", "stays", "do", "chooses", "again"),
    *("by_pronoun", "by_keyword"),
)
"""The parts of a predicate that only help to find the card and the ability that it means."""


class Unread(Exception):
    """The story can't be answered as it was told. The message says what stands in the way."""


class Refused(Unread):
    """The rules forbid something that the story says happens. `line` is the command, if it was answered `illegal`."""

    def __init__(self, message: str, line: str = "") -> None:
        super().__init__(message)
        self.line = line


def other(player: str) -> str:
    return OPP if player == ME else ME


@dataclass
class Sort:
    """What is said of a thing that has no name: "a 1/1 red Goblin token with haste"."""

    size: str | None = None
    colors: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    token: bool = False
    legendary: bool = False
    role: str | None = None
    said: str = ""
    """The word for its subtype, which may be short for a name."""
    plural: bool = False


@dataclass(eq=False)
class Thing:
    """A player, card or token of the story."""

    name: str
    card: Card | None = None
    sort: Sort | None = None
    is_player: bool = False
    owner: str = ME
    """Who controls it, or owns it where no one does."""
    is_settled: bool = False
    """Whether the words say whose it is."""
    origin: Literal["set-up", "action", "game", "name"] = "set-up"
    """It is there from the start, an action brings it, the game makes it, or only its name is used."""
    zone: str | None = None
    marks: set[str] = field(default_factory=set)
    """Those of set-up, and for finding it again: `animated`, `copied`, `copying` and `several` (some tokens)."""
    counters: dict[str, int] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    """The other things that set-up takes in parentheses."""
    on: Thing | None = None
    holds: list[Thing] = field(default_factory=list)
    is_had: bool = False
    """Someone is said to have it."""
    is_in_play: bool = False
    """Something is said of it that only holds of a permanent."""
    is_involved: bool = False
    """Some action has used it or been aimed at it."""
    id: str | None = None
    """The first object that it is in the game."""

    def printed(self, key: str) -> tuple[str, ...]:
        if self.card:
            faces = [face for face in self.card.faces if face["name"] == self.name] or self.card.faces
            return tuple(str(word).lower() for word in listed(faces[0][key]))
        return tuple(word.lower() for word in getattr(self.sort, key, ()))

    def is_a(self, *types: str) -> bool:
        return bool({*self.printed("types"), *self.printed("subtypes")}.intersection(types))

    @property
    def is_fresh(self) -> bool:
        """It has been mentioned and no more, so that the story may yet bring it in."""
        return self.origin == "set-up" and not (
            self.is_player or self.zone or self.id or self.is_had or self.is_involved
        )

    @property
    def is_legendary(self) -> bool:
        return "legendary" in self.printed("supertypes")

    @property
    def is_spell(self) -> bool:
        return self.is_a("instant", "sorcery") or bool(self.sort and self.sort.role == "spell")


class Said:
    """The parts of a predicate. Each has to be taken up by someone, so that no word of a story is dropped."""

    def __init__(self, *parts: Mapping[str, Data]) -> None:
        self._parts: dict[str, list[Data]] = {}
        self._taken: set[str] = set()
        for part in parts:
            self.add(part)

    def add(self, part: Mapping[str, Data]) -> None:
        for key, value in part.items():
            if key in ("how", "way", "purpose"):
                for inner in many(value):
                    self.add(inner)
            elif many(value):
                self._parts.setdefault(key, []).extend(many(value))

    def __contains__(self, key: str) -> bool:
        return key in self._parts

    def peek(self, key: str) -> list[Data]:
        return list(self._parts.get(key, ()))

    def all(self, key: str) -> list[Data]:
        self._taken.add(key)
        return self.peek(key)

    def one(self, key: str) -> Data:
        found = self.all(key)
        if any(each != found[0] for each in found):
            raise Unread(f"It says more than one thing about {_CALLED.get(key, key)}.")
        return found[0] if found else None

    def pop(self, key: str) -> list[Data]:
        return self._parts.pop(key, [])

    def put(self, key: str, values: Iterable[Data]) -> None:
        self.pop(key)
        self._taken.discard(key)
        self.add({key: list(values)})

    def skip(self, *keys: str) -> None:
        """For what only repeats, or only helps to find the meaning of, something else."""
        self._taken.update(keys)

    def skip_all(self) -> None:
        self.skip(*self._parts)

    def copy(self, *more: Mapping[str, Data]) -> Said:
        """What has not been taken up."""
        copy = Said(*more)
        copy.absorb(self)
        return copy

    def handed_over(self, *more: Mapping[str, Data]) -> Said:
        """The same, which someone else is now to take up."""
        copy = self.copy(*more)
        self.skip_all()
        return copy

    def absorb(self, other: Said) -> None:
        self.add({key: values for key, values in other._parts.items() if key not in other._taken})

    def finish(self, doing: str) -> None:
        if left := [key for key in self._parts if key not in self._taken]:
            raise Unread(f"I can't fit what it says about {_CALLED.get(left[0], left[0])} into {doing}.")


_CALLED = {
    "at": "the target",
    "x": "X",
    "using": "what is used",
    "paying": "what is paid",
    "from": "where it comes from",
    "option": "how it is cast",
    "amount": "the amount",
    "times": "how often",
    "choice": "what is chosen",
    "negated": "what is not so",
    "having": "its counters",
    "by": "who does it",
}


@dataclass
class Timing:
    link: str = "stop"
    """How it is joined to what went before."""
    sentence: int = 0
    responds: str | None = None
    to: list[Thing] = field(default_factory=list)
    combat: str | None = None
    moments: list[Data] = field(default_factory=list)
    earlier: bool = False
    together: bool = False
    done: bool = False

    def take(self, more: Timing) -> None:
        self.responds, self.combat = more.responds or self.responds, more.combat or self.combat
        self.to, self.done = more.to or self.to, self.done or more.done
        self.moments = [*self.moments, *more.moments]


@dataclass(eq=False)
class Act:
    """Something that happens, or that is claimed or asked."""

    kind: str
    player: str | None
    """None for whoever controls the first of the things."""
    things: list[Thing]
    said: Said
    timing: Timing
    pays: bool = False
    """The player's mana has been spoken of by then."""
    is_asked: bool = False
    """The question supposes it, as in "Does Shock kill it?"."""
    choices: list[Act] = field(default_factory=list)
    """What is chosen in the course of it, which has to be queued just before."""

    @property
    def actor(self) -> str:
        return self.player or (self.things[0].owner if self.things else ME)


@dataclass
class Story:
    things: list[Thing] = field(default_factory=list)
    """In the order in which they arrive."""
    acts: list[Act] = field(default_factory=list)
    question: Act | None = None
    ending: Timing = field(default_factory=Timing)
    """What is said of time after the last action."""
    settings: list[str] = field(default_factory=list)
    """The `set` commands."""
    lacks: list[tuple[str | None, str]] = field(default_factory=list)
    """What a player is said not to have."""
    lands: list[tuple[str, Data, str | None]] = field(default_factory=list)
    """Whose, how many and of what color."""
    aims: list[Thing] = field(default_factory=list)
    """What every trigger or copy is aimed at, where it can be."""
    has_mana: set[str] = field(default_factory=set)
    """The players whose mana has been spoken of."""
    players: int = 2
    is_commander: bool = False
    has_board: bool = False
    """It says that something is so, and does not only act or ask."""
    notes: list[str] = field(default_factory=list)
    """How names were read."""
    assumed: list[str] = field(default_factory=list)

    def aimed_at(self) -> set[str]:
        return {
            thing.name for act in self.acts for thing in (*act.said.peek("at"), *act.things * (act.kind != "activate"))
        }

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def assume(self, text: str) -> None:
        if text not in self.assumed:
            self.assumed.append(text)


class Guess(NamedTuple):
    key: str
    options: tuple[str, ...]
    """Each in words that can follow "if"."""
    taken: int
    has_ground: bool
    """Whether the words favour the first option. If not, and the answer turns on it, the story is not answered."""


class Guesses:
    """Where the words leave room. A story is told again with each guess made otherwise, to see whether it matters."""

    def __init__(self, otherwise: Mapping[str, int]) -> None:
        self._otherwise = otherwise
        self.made: dict[str, Guess] = {}
        self.spare: list[tuple[str, int]] = []

    def pick(self, key: str, options: Iterable[str], has_ground: bool) -> int:
        options = tuple(options)
        taken = min(self._otherwise.get(key, 0), len(options) - 1)
        if len(options) > 1:
            self.made[key] = Guess(key, options, taken, has_ground)
            self.spare += [(key, 1)] * key.startswith("zone")
        return taken

    def failing(self, key: str, options: int) -> int:
        """Where the first option is meant, unless the story makes no sense with it."""
        self.spare += [(key, option) for option in range(1, options)]
        return min(self._otherwise.get(key, 0), options - 1)
