"""What the place of a noun phrase in its sentence says of it, and whether a thing suits that."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import NamedTuple

from ...reader.meanings import Data, many
from .. import sense
from ..model import Thing


class Wanted(NamedTuple):
    """What the place of a noun phrase in its sentence says of it."""

    lean: str | None = None
    """Whose it is likely to be."""
    kinds: Collection[str] = ()
    """What would make sense there: card types, `spell`, `player`, `permanent`, a zone, or a key of `_SUITS`."""
    is_new: bool = False
    """Without "the" or "my", it brings in another."""
    but: Collection[Thing] = ()
    is_asked: bool = False
    speaker: str | None = None
    """The subject of the sentence, whom "them" can't mean."""


ANYTHING = Wanted()


_SUITS: dict[str, Callable[[Thing], bool]] = {
    "permanent": lambda thing: not thing.is_spell and thing.zone in (None, "battlefield", "command"),
    "spell": lambda thing: thing.origin == "action" and not thing.is_a("land"),
    "castable": lambda thing: (
        not thing.is_a("land")
        and (
            thing.origin == "action"
            or thing.is_spell
            or "commander" in thing.marks
            or (thing.zone or thing.is_had and "battlefield") != "battlefield"
        )
    ),
    "graveyard": lambda thing: thing.zone == "graveyard" or (thing.is_involved and not thing.is_spell),
    "source": sense.is_mana_source,
    "triggers": lambda thing: bool(sense.abilities(thing, "whenever", "when")),
    "activates": lambda thing: bool(sense.activated(thing)),
    "taps": lambda thing: thing.is_a("land") or sense.does(sense.abilities(thing, "cost"), ("tap_symbol",)),
    "moved": lambda thing: thing.is_involved and not thing.is_spell,
    "creature": lambda thing: thing.is_a("creature", "vehicle") or "animated" in thing.marks,
    "artifact": lambda thing: thing.is_a("artifact") or "animated" in thing.marks,
    "counters": lambda thing: bool(thing.counters) or thing.is_a("creature") or bool(sense.usual_counter(thing)),
}


def suits(thing: Thing, kinds: Collection[str]) -> bool:
    keywords = [kind.removeprefix("with ") for kind in kinds if kind.startswith("with ")]
    has_one = keywords and sense.does(sense.abilities(thing), keywords)
    return bool(has_one) or any(_SUITS[kind](thing) if kind in _SUITS else thing.is_a(kind) for kind in kinds)


def is_several(group: list[Thing]) -> bool:
    """Whether "they" could mean it."""
    return len(group) > 1 or "several" in group[0].marks or group[0].name.endswith("s")


def phrases(data: Data) -> list[Data]:
    """The noun phrases of a subject, a list or a single phrase."""
    return [each for part in many(data) for each in part.get("group", [part])]
