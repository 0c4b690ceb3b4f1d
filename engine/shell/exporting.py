"""The derived facts as experta's own, for a user's `KnowledgeEngine` to match."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ..game import Game
from ..inference import Term, Value, View
from ..inference.matching.experta import Fact
from ..notation.ids import arrival, is_object, is_player


def experta_facts(game: Game, kind: str) -> list[Any]:
    view = game.view()
    names = _names(game, view)

    def named(value: Value) -> Any:
        if isinstance(value, Term):
            return {names.get(key, key): named(value[key]) for key in value}
        if isinstance(value, tuple):
            return [named(item) for item in value]
        return names.get(value) or (game.name(view, value) if is_object(value) or is_player(value) else value)

    fields = view.rulebase.types[kind].fields
    return [Fact(kind, **dict(zip(fields, map(named, fact.row), strict=True))) for fact in view.find(kind)]


def _names(game: Game, view: View) -> dict[Value, str]:
    """experta takes equal facts for one, so namesakes are numbered as commands number them."""
    present = sorted(view.find("zone"), key=lambda f: (f.zone not in ("battlefield", "stack"), arrival(f.object)))
    seen: Counter[str] = Counter()
    names = {}
    for fact in present:
        name = game.name(view, fact.object)
        seen[name] += 1
        names[fact.object] = name if seen[name] == 1 else f"{name} #{seen[name]}"
    return names
