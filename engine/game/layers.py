"""Steps through the layers (CR 613). The rules say which effects exist and what each one alters."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..inference import Fact, Reasoner, Relation, Support, View
from ..inference.terms import Value

# "land types" is where basic land types give their mana abilities, once every type is settled.
LAYERS = ("1", "2", "4", "land types", "5", "6", "7a", "7b", "7c", "7d")


@dataclass(frozen=True)
class Layering:
    """The characteristics that continuous effects altered, and the base facts that they were worked out from."""

    altered: Mapping[str, Relation]
    read: Mapping[str, Relation | None]

    def holds_for(self, facts: Mapping[str, Relation]) -> bool:
        return all(facts.get(kind) is relation for kind, relation in self.read.items())


def apply_layers(reasoner: Reasoner, facts: Mapping[str, Relation]) -> Layering:
    with reasoner.reading() as read:
        walk = _Walk(reasoner, reasoner.view(facts))
        for layer in LAYERS:
            walk.through(layer)
    return Layering(walk.altered, {kind: facts.get(kind) for kind in read})


class _Walk:
    def __init__(self, reasoner: Reasoner, view: View):
        self.reasoner = reasoner
        self.view = view
        self.altered: dict[str, Relation] = {}

    def through(self, layer: str) -> None:
        self._keep(self.view.suppose(layer=[(layer,)]).find("rule_alters"))
        done: set[Value] = set()
        while waiting := [part for part in self.view.find("layer_effect", layer=layer) if part.effect not in done]:
            waiting.sort(key=lambda part: (part.defining != "yes", part.time))
            trial = _trial(self.view, waiting)
            alters = _alterations(trial, waiting)
            chosen = self._next(waiting, alters)
            done.update(part.effect for part in chosen)
            begun = {fact.row: fact.support for part in chosen for fact in trial.find("begins", effect=part.effect)}
            if begun:
                self.view = self.view.suppose(begun=self.view.relation("begun").changed(begun))
            self._keep([fact for part in chosen for fact in alters[part.effect]])

    def _keep(self, alters: list[Fact]) -> None:
        if alters:
            changed = _altered(self.view, alters)
            self.altered.update(changed)
            self.view = self.view.suppose(**changed)

    def _next(self, waiting: list[Fact], alters: dict[Value, list[Fact]]) -> list[Fact]:
        """Every effect, if none can affect another; else the earliest that depends on none (CR 613.8b)."""
        suspects = {part.effect: self._suspects(part, waiting, alters) for part in waiting}
        if not any(suspects.values()):
            return waiting
        after: dict[Value, View] = {}
        needs: dict[Value, list[Value]] = {}

        def depends_on(effect: Value) -> list[Value]:
            if effect not in needs:
                needs[effect] = []
                part = next(part for part in waiting if part.effect == effect)
                for other in suspects[effect]:
                    if other not in after:
                        after[other] = self.view.suppose(**_altered(self.view, alters[other]))
                    if _differs(after[other], part, alters[effect]):
                        needs[effect].append(other)
            return needs[effect]

        def reaches(start: Value, goal: Value, seen: set[Value]) -> bool:
            seen.add(start)
            return any(e == goal or (e not in seen and reaches(e, goal, seen)) for e in depends_on(start))

        # A dependency that is part of a loop is ignored.
        return [next(p for p in waiting if all(reaches(e, p.effect, set()) for e in depends_on(p.effect)))]

    def _suspects(self, part: Fact, waiting: list[Fact], alters: dict[Value, list[Fact]]) -> list[Value]:
        """The effects that write something that this one reads, or take abilities from its source."""
        reads = self.reasoner.reads_of(part.ability)
        source = part.context["self"]
        return [
            other.effect
            for other in waiting
            if other is not part
            and other.defining == part.defining
            and any(
                fact.characteristic in reads
                or (
                    fact.object == source and (fact.how == "clear" or fact.characteristic in ("copiable", "controller"))
                )
                for fact in alters[other.effect]
            )
        ]


def _trial(view: View, parts: list[Fact]) -> View:
    return view.suppose(applying=Relation([part.row for part in parts], {part.row: part.support for part in parts}))


def _alterations(trial: View, parts: list[Fact]) -> dict[Value, list[Fact]]:
    alters: dict[Value, list[Fact]] = {part.effect: [] for part in parts}
    for fact in trial.find("alters"):
        alters[fact.effect].append(fact)
    for facts in alters.values():
        facts.sort(key=lambda fact: (fact.place, fact.how != "clear"))
    return alters


def _differs(view: View, part: Fact, before: list[Fact]) -> bool:
    again = view.find("layer_effect", layer=part.layer, effect=part.effect)
    return not again or {f.row for f in _alterations(_trial(view, again), again)[part.effect]} != {
        f.row for f in before
    }


def _altered(view: View, alters: list[Fact]) -> dict[str, Relation]:
    """The characteristics that a run of alterations leaves."""
    touched: dict[str, dict[Value, dict[tuple[Value, ...], tuple[Support, ...]]]] = {}
    old: dict[str, list[tuple[Value, ...]]] = {}
    for fact in alters:
        kind, thing = fact.characteristic, fact.object
        objects = touched.setdefault(kind, {})
        if thing not in objects:
            objects[thing] = {held.row: (held.support,) for held in view.find(kind, object=thing)}
            old.setdefault(kind, []).extend(objects[thing])
        rows = objects[thing]
        if fact.how == "clear":
            objects[thing] = {row: why for row, why in rows.items() if fact.value not in (None, row[1])}
        elif fact.how == "adjust":
            objects[thing] = {(thing, row[1] + fact.value): (*why, fact.support) for row, why in rows.items()}
        elif fact.how == "set":
            objects[thing] = {(thing, fact.value): (fact.support,)}
        else:
            row = (thing, fact.value) if fact.id is None else (thing, fact.value, fact.id)
            rows.setdefault(row, (fact.support,))
    return {
        kind: view.relation(kind)
        .changed((), old.get(kind, ()))
        .changed({row: why for rows in objects.values() for row, why in rows.items()})
        for kind, objects in touched.items()
    }
