"""Puts the values of an author's variables into the game's words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from ..game import Game
from ..game.state.speech import addressed
from ..inference import Support, Term, Value, View
from ..inference.language.sentences import sentence
from ..notation.ids import arrival, is_object, is_player

COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
_ZONES = {"exile": "exile", "command": "the command zone"}
_VARIABLE = re.compile(r"\$([A-Za-z_]\w*)")
_UNSAID = re.compile(r"the_.*|.*__\d+(_\w+)?|(.*_)?(context|id)|in")


def variables(written: Any) -> list[str]:
    """Those that an author named, in order."""
    return [name for name in dict.fromkeys(_VARIABLE.findall(str(written))) if not _UNSAID.fullmatch(name)]


def said(game: Game, fact: Support) -> str:
    view, kind, row = fact
    return addressed(sentence(view.rulebase.types[kind], row, lambda value: _value(game, view, value)))


def _value(game: Game, view: View, value: Value) -> str:
    if isinstance(value, Term) and "self" in value and "you" in value:
        return game.name(view, value["self"])  # a context, which a player knows by its source
    return game.name(view, value)


def named(
    game: Game,
    view: View,
    names: Iterable[str],
    bindings: Mapping[str, Value],
    supports: Iterable[Support] = (),
    numbered: bool = True,
) -> dict[str, str]:
    """The variables that have values. `supports` are the facts that gave them, which tell a color from a mana type."""
    colors = {fact.row[-1] for fact in supports if fact.type == "color"}
    words = {}
    for name in names:
        if name in bindings:
            value = bindings[name]
            if value in (*COLORS, "C"):
                is_color = value in COLORS and "type" not in name and ("color" in name or value in colors)
                words[name] = COLORS[value] if is_color else f"{{{value}}}"
            else:
                words[name] = _value(game, view, value) + (_which(view, value) if numbered else "")
        elif f"{name}_ability" in bindings:
            # An effect or a trigger has several parts, of which a player knows two.
            source = bindings.get(f"{name}_source")
            of = f" of {game.name(view, source)}" if is_object(source) or is_player(source) else ""
            words[name] = f'"{game.name(view, bindings[f"{name}_ability"])}"{of}'
    return words


def listed(words: Mapping[str, str]) -> str:
    return ", ".join(f"${name} = {value}" for name, value in words.items())


def _which(view: View, thing: Value) -> str:
    """Namesakes in play are numbered as commands number them, and a card elsewhere is given its zone."""
    place = view.first("zone", object=thing) if is_object(thing) else None
    if place and place.zone not in ("battlefield", "stack"):
        return f" (in {_ZONES.get(place.zone, f'the {place.zone}')})"
    name = view.first("name", object=thing) if is_object(thing) else None
    namesakes = [fact.object for fact in view.find("name", name=name.name)] if name else []
    zones = ("battlefield", "stack")
    here = sorted(
        (each for each in namesakes if any(view.has("zone", object=each, zone=z) for z in zones)), key=arrival
    )
    return f" #{here.index(thing) + 1}" if thing in here[1:] else ""
