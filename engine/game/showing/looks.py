"""An object's characteristics at one moment, and in words how two such moments differ."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...inference import Facts, Value
from ...notation import mana
from ..state import speech
from ..state.choosing import COLOR_WORDS

if TYPE_CHECKING:
    from ...loading import Knowledge


@dataclass(frozen=True)
class Looks:
    name: str
    cost: str
    controller: str | None
    supertypes: tuple[str, ...]
    types: tuple[str, ...]
    subtypes: tuple[str, ...]
    colors: tuple[str, ...]
    abilities: tuple[str, ...]
    size: str
    """Empty where it has no power and toughness."""

    @property
    def type_line(self) -> str:
        # A card prints Creature last, however late its other types came.
        before = " ".join((*self.supertypes, *sorted(self.types, key=lambda word: word == "Creature")))
        return " — ".join(filter(None, (before, " ".join(self.subtypes)))) or "no types"

    @property
    def color(self) -> str:
        return together(self.colors) or "colorless"

    @property
    def summary(self) -> str:
        return ", ".join(filter(None, (self.type_line, self.color, self.size)))


def together(words: Iterable[str]) -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def counted(texts: Iterable[str]) -> list[str]:
    return [text + f" ({times} times)" * (times > 1) for text, times in Counter(texts).items()]


def who(player: Value) -> str:
    return "you" if player == "@me" else str(player[1:])


def looks_of(knowledge: Knowledge, view: Facts, thing: str) -> Looks:
    def values(kind: str) -> tuple[Value, ...]:
        return tuple(fact.row[1] for fact in view.find(kind, object=thing))

    abilities = sorted(view.find("ability", object=thing), key=lambda fact: fact.id[0])
    return Looks(
        " // ".join(values("name")),
        "".join(values("mana_cost")),
        next(iter(values("controller")), None),
        values("supertype"),
        values("type"),
        values("subtype"),
        tuple(COLOR_WORDS[color] for color in mana.COLORS if color in values("color")),
        tuple(speech.describe(knowledge, view, fact.ability) for fact in abilities),
        "/".join(str(amount) for amount in (*values("power"), *values("toughness"))),
    )


def _quoted(abilities: Sequence[str]) -> str:
    return together(f'"{text}"' for text in abilities)


def changes(old: Looks, new: Looks) -> list[str]:
    """What an effect did, as phrases that follow "it"."""
    lost = list((Counter(old.abilities) - Counter(new.abilities)).elements())
    gained = list((Counter(new.abilities) - Counter(old.abilities)).elements())
    phrases = (
        (old.name != new.name, f"is named {new.name}" if new.name else "has no name"),
        (old.cost != new.cost, f"has the mana cost {new.cost}" if new.cost else "has no mana cost"),
        (old.controller != new.controller, f"is controlled by {who(new.controller or '@no one')}"),
        (set(old.type_line.split()) != set(new.type_line.split()), f"becomes {new.type_line}"),
        (old.colors != new.colors, f"becomes {new.color}"),
        (bool(lost), f"loses {_quoted(lost)}"),
        (bool(gained), f"gains {_quoted(gained)}"),
        (old.size != new.size, _resized(old.size, new.size)),
    )
    return [phrase for differs, phrase in phrases if differs]


def _resized(old: str, new: str) -> str:
    if not new:
        return "has no power or toughness"
    return f"goes from {old} to {new}" if "/" in old else f"becomes {new}"
