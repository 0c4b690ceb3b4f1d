"""Names an ability by its source, its controller and what it is, so that two of one source can be told apart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ...cards.folders import packaged
from ...inference import Fact, Facts, Term, Value, head, listed
from ...loading import Knowledge
from ...notation.ids import has_name
from . import speech
from .names import name_of, spoken_name

_NOTATION = packaged("facts") / "notation"
_PLACES = {"stack": "on the stack", "command": "in the command zone"}
_MARKS = ("token", "commander", "face_down", "attacking", "blocking", "summoning_sick")


class Ability(NamedTuple):
    """One ability of one source. A rule that acts as an ability has no `id`."""

    source: Value
    id: Value = None
    ability: Value = None
    controller: Value = None

    @classmethod
    def of(cls, fact: Fact) -> Ability:
        """That of a trigger or a replacement effect."""
        return cls(fact.source, fact.id, fact.ability, fact.context["you"] if fact.context else None)


def possessive(player: str, alone: bool = False) -> str:
    """`your` and `opp's`, or with no noun after it `yours`."""
    return ("yours" if alone else "your") if player == "@me" else f"{player[1:]}'s"


def keyword_of(knowledge: Knowledge, view: Facts, of: Ability) -> str | None:
    """The keyword that an ability is, or is a part of. The id of a part begins with the id of its keyword."""
    if isinstance(of.ability, Term) and of.ability["keyword"]:
        return str(listed(of.ability["keyword"])[0])
    wholes = [of.ability]
    for length in range(1, len(of.id)) if isinstance(of.id, tuple) else ():
        wholes += [fact.ability for fact in view.find("ability", object=of.source, id=of.id[:length])]
        wholes += [fact.value for fact in view.find("last_known", object=of.source, id=of.id[:length])]
    return next((word for word in map(head, wholes) if word in _printed_keywords(knowledge)), None)


@lru_cache(maxsize=2)
def _printed_keywords(knowledge: Knowledge) -> frozenset[str]:
    """Those that cards use. The notation's own words for abilities, such as `redirect`, are declared alike."""
    declaring = (item for item in knowledge.items("words") if item.data["words"] == "ability")
    inner = (item for item in declaring if Path(item.file).parent == _NOTATION and Path(item.file).stem != "keywords")
    words = {signature.partition("(")[0] for item in inner for signature in item.data["are"]}
    return frozenset(knowledge.notation.keywords - words)


def wording(knowledge: Knowledge, view: Facts, of: Ability) -> str | None:
    """Its keyword, or else its text in quotes."""
    if keyword := keyword_of(knowledge, view, of):
        return keyword
    return None if of.ability is None else f'"{speech.describe(knowledge, view, of.ability)}"'


def notes(knowledge: Knowledge, view: Facts, of: Ability) -> str:
    """What follows the name of its source."""
    said = [of.controller and possessive(of.controller, alone=True), wording(knowledge, view, of)]
    return f" ({', '.join(filter(None, said))})" if any(said) else ""


def label(knowledge: Knowledge, view: Facts, of: Ability, name: str | None = None) -> str:
    """As in `Kitchen Finks (yours, persist)`. The name leads, since a menu takes an option's opening words."""
    name = name or (name_of(view, of.source) if has_name(of.source) else str(of.source or "a rule"))
    return name + notes(knowledge, view, of)


def holder(view: Facts, thing: Value) -> Value:
    """Its controller, or else its owner."""
    found = view.first("controller", object=thing) or view.first("owner", object=thing)
    return found.player if found else None


def state_of(knowledge: Knowledge, view: Facts, thing: str) -> list[str]:
    """What may tell an object from another of its name, beginning with whose it is."""
    player, zone = holder(view, thing), view.first("zone", object=thing)
    notes = [possessive(player, alone=True)] if player else []
    if zone and zone.zone != "battlefield":
        notes.append(_PLACES.get(zone.zone, f"in {zone.zone}"))
    elif zone:
        notes += [
            "on the battlefield",
            "tapped" if view.has("tapped", object=thing) else "untapped",
            *_as_a_copy(view, thing),
        ]
    sizes = (view.first(kind, object=thing) for kind in ("power", "toughness"))
    notes += filter(None, ["/".join(str(size.amount) for size in sizes if size)])
    notes += [mark.replace("_", " ") for mark in _MARKS if view.has(mark, object=thing)]
    notes += [f"{f.amount} {f.kind} counter{'s' * (f.amount != 1)}" for f in view.find("counters", holder=thing)]
    notes += [f"{fact.amount} damage" for fact in view.find("damage", object=thing)]
    notes += [f"on {name_of(view, fact.to)}" for fact in view.find("attached", object=thing)]
    notes += [f"with {name_of(view, fact.object)}" for fact in view.find("attached", to=thing)]
    notes += [f"chose {speech.describe(knowledge, view, fact.value)}" for fact in view.find("chosen", object=thing)]
    notes += [f"targets {name_of(view, fact.target)}" for fact in view.find("targeting", object=thing)]
    held = (Ability(thing, ability=fact.ability) for fact in view.find("ability", object=thing))
    return list(dict.fromkeys([*notes, *filter(None, (keyword_of(knowledge, view, of) for of in held))]))


def _as_a_copy(view: Facts, thing: str) -> list[str]:
    """Which card a copy is, or that it is what some other card copies."""
    name = name_of(view, thing)
    if (spoken := spoken_name(view, thing)) != name:
        return [spoken.removesuffix(f" (as {name})")]
    is_copied = any(spoken_name(view, fact.object) != name for fact in view.find("name", name=name))
    return ["the original"] * (is_copied and not view.has("token", object=thing))


def on_stack(knowledge: Knowledge, view: Facts, thing: str) -> str:
    """A spell or ability on the stack, with its targets."""
    stacked = view.first("stacked", object=thing)
    player = holder(view, thing)
    of = Ability(stacked.source, stacked.id, stacked.ability, player) if stacked else Ability(thing, controller=player)
    aimed = "; ".join(name_of(view, fact.target) for fact in view.find("targeting", object=thing))
    return label(knowledge, view, of, name_of(view, thing)) + f" targets {aimed}" * bool(aimed)


def of_triggers(knowledge: Knowledge, triggered: Iterable[Fact]) -> tuple[str, ...]:
    said: dict[Ability, str] = {}
    counts: Counter[str] = Counter()
    for fact in triggered:
        if (of := Ability.of(fact)) not in said:
            said[of] = label(knowledge, fact.support.view, of)
        counts[said[of]] += 1
    return counted(counts.elements())


def counted(lines: Iterable[str]) -> tuple[str, ...]:
    """A run of equal lines is one."""
    runs = ((line, len(list(run))) for line, run in groupby(lines))
    return tuple(f"{count:,} times: {line}" if count > 1 else line for line, count in runs)
