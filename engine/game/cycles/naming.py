"""Says what repeats in a lap of a loop."""

from __future__ import annotations

from collections import Counter

from ...inference import Value
from ...notation.ids import has_name
from ..events.clauses import listed_with_and
from ..state import labels, names
from ..state.labels import Ability
from ..state.table import Table
from .laps import Lap

MOST_NAMED = 8


def source(table: Table, thing: Value) -> str:
    return names.name_of(table.situation.view, thing) if has_name(thing) else "A rule"


def _parts(lap: Lap) -> dict[tuple[str, str, Value, Value], Ability]:
    """Each spell and ability by its source's name, its kind, its controller and its text. Like cards count once."""
    rows = lap.added("stacked")
    # The last to go on the stack is what the next lap begins with.
    found = [(row[1], Ability(row[2], row[3], row[4], row[6]["you"])) for row in (*rows[-1:], *rows[:-1])]
    if not found:
        # Nothing reached the stack, so the loop is among state-based actions and what they set off.
        found = [("trigger", Ability.of(fact)) for fact in lap.triggered]
        for support in (each for each in lap.end.record[len(lap.start.record) :] if each.type == "replaces"):
            facts = (fact for fact in support.view.find("replaces") if fact.row == support.row)
            found += [("effect", Ability.of(fact)) for fact in facts if has_name(fact.source)]
    return {(source(lap.end, of.source), kind, of.controller, of.ability): of for kind, of in found}


def repeated(lap: Lap) -> tuple[str, ...]:
    """As `stack` would name them."""
    named = (name if kind == "spell" else f"{name} {kind}" for name, kind, _, _ in _parts(lap))
    return tuple(dict.fromkeys(named)) or ("state-based actions",)


def in_words(lap: Lap) -> str:
    """As in "your Sanguine Bond trigger and your Exquisite Blood trigger"."""
    said = ["state-based actions"] * (not lap.added("stacked") and not lap.triggered)
    for (name, kind, player), count in Counter(key[:3] for key in _parts(lap)).items():
        noun = {"spell": "", "ability": " abilities" if count > 1 else " ability"}.get(kind)
        said.append(f"{labels.possessive(player)} {name}{f' {kind}' + 's' * (count > 1) if noun is None else noun}")
    more = len(said) - MOST_NAMED
    return listed_with_and([*said[:MOST_NAMED], *[f"{more} more"] * (more > 0)])


def abilities(lap: Lap) -> list[str]:
    """Each with its text."""
    view = lap.after.view
    return [labels.label(lap.end.knowledge, view, of, key[0]) for key, of in _parts(lap).items()][:MOST_NAMED]
