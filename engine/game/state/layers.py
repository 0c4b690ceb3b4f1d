"""Steps through the layers (CR 613). The rules say which effects exist and what each one alters."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile

from ...inference import Fact, Inquiry, Reasoner, Relation, Support, Term, Value, View, listed

REMOVALS = ("clear", "sift")
Rows = dict[tuple[Value, ...], tuple[Support, ...]]


@dataclass(frozen=True)
class Layering:
    """The characteristics that continuous effects altered, and the base facts that they were worked out from."""

    altered: Mapping[str, Relation]
    read: Mapping[str, Relation | None]
    start: View
    """The game before any layer."""

    def holds_for(self, facts: Mapping[str, Relation]) -> bool:
        return all(facts.get(kind) is relation for kind, relation in self.read.items())


@dataclass(frozen=True)
class Round:
    """Effects that applied together. Each layer opens with a round of none, for what the rules alone alter."""

    layer: str
    view: Inquiry
    """The game before they did."""
    chosen: list[Fact]
    alters: Mapping[Value, list[Fact]]
    """By effect, and under None for the rules."""
    order: _Order | None = None

    def dependencies(self, thing: Value) -> list[tuple[Fact, Fact, tuple[Support, ...]]]:
        """Each effect that waits for one of these, where that matters to the object: the two, and why."""
        return self.order.dependencies(self.chosen, thing) if self.order else []


def apply_layers(
    reasoner: Reasoner,
    facts: Mapping[str, Relation],
    watch: Callable[[Round], None] | None = None,
    earlier: Layering | None = None,
) -> Layering:
    walk = _Walk(reasoner, facts, watch)
    start = walk.view.view
    if earlier:
        start.inherit(earlier.start)
    for fact in sorted(walk.view.find("layer_order"), key=lambda fact: fact.place):
        walk.through(fact.layer)
    return Layering(walk.altered, {kind: facts.get(kind) for kind in reasoner.types_in(walk.read.mask)}, start)


class _Read:
    """The fact types that a walk has read. It is apart from the walk, so that the two do not keep each other alive."""

    mask = 0

    def saw(self, view: View, mask: int) -> None:
        self.mask |= mask


class _Walk:
    def __init__(self, reasoner: Reasoner, facts: Mapping[str, Relation], watch: Callable[[Round], None] | None):
        self.reasoner = reasoner
        self._watch = watch
        self.read = _Read()
        self.view = Inquiry(View(reasoner.runner, facts), self.read)
        self.altered: dict[str, Relation] = {}

    def through(self, layer: str) -> None:
        by_rule = self.view.suppose(layer=[(layer,)]).find("rule_alters")
        if self._watch:
            self._watch(Round(layer, self.view, [], {None: by_rule}))
        self._keep(by_rule)
        done: set[Value] = set()
        while waiting := [part for part in self.view.find("layer_effect", layer=layer) if part.effect not in done]:
            waiting.sort(key=_rank)
            waiting = [part for part in waiting if _rank(part)[0] == _rank(waiting[0])[0]]
            trial = _trial(self.view, waiting)
            alters = _alterations(trial, waiting)
            order = _Order(self.reasoner, self.view, waiting, alters)
            chosen = order.next()
            if self._watch:
                self._watch(Round(layer, self.view, chosen, alters, order))
            done.update(part.effect for part in chosen)
            self._record("begun", {f.row: (f.support,) for p in chosen for f in trial.find("begins", effect=p.effect)})
            self._record("waited", order.waits_for(chosen))
            self._keep([fact for part in chosen for fact in alters[part.effect]])

    def _record(self, kind: str, rows: Rows) -> None:
        if rows:
            self.view = self.view.suppose(**{kind: self.view.relation(kind).changed(rows)})
            if kind != "begun":
                self.altered[kind] = self.view.relation(kind)

    def _keep(self, alters: list[Fact]) -> None:
        if alters:
            erased: Rows = {}
            changed = _altered(self.view, alters, erased)
            self.altered.update(changed)
            self.view = self.view.suppose(**changed)
            self._record("erased", erased)


class _Order:
    """Finds which of a layer's waiting effects would change which, by trying one before another."""

    def __init__(self, reasoner: Reasoner, view: Inquiry, waiting: list[Fact], alters: dict[Value, list[Fact]]):
        self._view = view
        self._parts = {part.effect: part for part in waiting}
        self._alters = alters
        self._after: dict[Value, Inquiry] = {}
        self._known: dict[tuple[Value, Value], set[Value]] = {}
        writers: dict[Value, dict[Value, None]] = {}
        for effect, facts in alters.items():
            for fact in facts:
                writers.setdefault(fact.characteristic, {})[effect] = None
                strips = fact.characteristic == "ability" and fact.how in REMOVALS
                if strips or fact.characteristic in ("copiable", "controller"):
                    writers.setdefault(fact.object, {})[effect] = None
        # Only an effect that writes what another reads, or changes the source of its ability, can matter to it.
        self._suspects = {
            part.effect: list(
                dict.fromkeys(
                    other
                    for key, effects in writers.items()
                    if key == part.context["self"] or key in reasoner.reads_of(_looked_at(part.ability))
                    for other in effects
                    if other != part.effect
                )
            )
            for part in waiting
        }

    def next(self) -> list[Fact]:
        """The earliest effects, as far as none can be affected; else the earliest that need not wait."""
        if free := list(takewhile(lambda part: not self._suspects[part.effect], self._parts.values())):
            # One that changes another may make new dependencies, so the order is worked out again after it (613.8c).
            last = next((at for at, part in enumerate(free[:-1]) if self._changes_another(part.effect)), len(free))
            return free[: last + 1]
        return [next(part for effect, part in self._parts.items() if not self._waits(effect))]

    def waits_for(self, chosen: list[Fact]) -> Rows:
        """The objects for which it matters that an effect comes after one of these."""
        pairs = [
            (effect, part.effect)
            for part in chosen
            for effect, suspects in self._suspects.items()
            if part.effect in suspects and not part.layer.startswith("7") and self._difference(effect, part.effect)
        ]
        return {
            (thing, self._parts[fact.effect].context["self"], self._parts[fact.other].context["self"]): ()
            for fact in (self._view.suppose(would_change=pairs).find("depends_on") if pairs else ())
            for thing in sorted(self._difference(fact.effect, fact.other))
        }

    def dependencies(self, chosen: list[Fact], thing: Value) -> list[tuple[Fact, Fact, tuple[Support, ...]]]:
        found = []
        for part in chosen:
            for effect, suspects in self._suspects.items():
                if part.effect in suspects and thing in self._difference(effect, part.effect):
                    view = self._view.suppose(would_change=self._leading_on(effect))
                    if waits := view.find("waits", effect=effect):
                        reasons = (*view.find("depends_on", effect=effect, other=part.effect), *waits)
                        found.append((self._parts[effect], part, tuple(fact.support for fact in reasons)))
        return found

    def _changes_another(self, effect: Value) -> bool:
        return any(effect in suspects and self._difference(other, effect) for other, suspects in self._suspects.items())

    def _waits(self, effect: Value) -> bool:
        pairs = self._leading_on(effect)
        return bool(pairs) and self._view.suppose(would_change=pairs).has("waits", effect=effect)

    def _leading_on(self, effect: Value) -> list[tuple[Value, Value]]:
        """The rules are told only of the effects that lead on from this one, since each pair takes a trial."""
        reached, pairs = [effect], []
        for each in reached:
            others = [other for other in self._suspects[each] if self._difference(each, other)]
            pairs += [(each, other) for other in others]
            reached += [other for other in others if other not in reached]
        return pairs

    def _difference(self, effect: Value, other: Value) -> set[Value]:
        """The objects that an effect would treat differently if another applied first."""
        if (effect, other) not in self._known:
            if other not in self._after:
                self._after[other] = after(self._view, self._alters[other])
            view = self._after[other]
            again = view.find("layer_effect", layer=self._parts[effect].layer, effect=effect)
            now = _alterations(_trial(view, again), again)[effect] if again else []
            rows = {f.row: f.object for f in (*now, *self._alters[effect])}
            self._known[effect, other] = {
                rows[row] for row in {f.row for f in now} ^ {f.row for f in self._alters[effect]}
            }
        return self._known[effect, other]


def after(view: Inquiry, alters: list[Fact]) -> Inquiry:
    """The game once these alterations are made."""
    return view.suppose(**_altered(view, alters, {}))


def applied_to(view: Inquiry, part: Fact) -> list[Value]:
    """The objects that an effect would apply to now."""
    return [fact.object for fact in _trial(view, [part]).find("applies_to")]


@lru_cache(maxsize=4096)
def _looked_at(ability: Term) -> Value:
    """The parts of an effect that are worked out as it applies, which the abilities that it grants are not."""
    changes = tuple(change for change in listed(ability["with"]) if isinstance(change, Term) and change.head != "gain")
    borrows = any(change.head in ("gain_activated", "gain_keywords") for change in changes)
    return ability["affects"], ability["while"], changes, "without_abilities" if borrows else None


def _rank(part: Fact) -> tuple[int, int, bool]:
    """A version-1 rule may conclude a part that has only its timestamp. A tie goes to the static ability."""
    group, place = (part.defining != "yes", part.time) if part.group is None else (part.group, part.place)
    return group, place, isinstance(listed(part.effect)[-1], int)


def _trial(view: Inquiry, parts: list[Fact]) -> Inquiry:
    return view.suppose(applying=Relation({part.row: part.support for part in parts}))


def _alterations(trial: Inquiry, parts: list[Fact]) -> dict[Value, list[Fact]]:
    alters: dict[Value, list[Fact]] = {part.effect: [] for part in parts}
    for fact in trial.find("alters"):
        alters[fact.effect].append(fact)
    for facts in alters.values():
        facts.sort(key=lambda fact: (fact.place, fact.how not in REMOVALS))
    return alters


def _within(id: Value, other: Value) -> bool:
    return isinstance(id, tuple) and isinstance(other, tuple) and len(id) > len(other) and id[: len(other)] == other


def _altered(view: Inquiry, alters: list[Fact], erased: Rows) -> dict[str, Relation]:
    """The characteristics that a run of alterations leaves. What they take away is added to `erased`."""
    touched: dict[str, dict[Value, Rows]] = {}
    old: dict[str, list[tuple[Value, ...]]] = {}
    for fact in alters:
        kind, thing = fact.characteristic, fact.object
        objects = touched.setdefault(kind, {})
        if thing not in objects:
            objects[thing] = {held.row: (held.support,) for held in view.find(kind, object=thing)}
            old.setdefault(kind, []).extend(objects[thing])
        rows = objects[thing]
        if fact.how in REMOVALS:
            gone = []
            for row in list(rows):
                sifted = fact.how == "sift"
                if view.matches(row[1], fact.value) is not None if sifted else fact.value in (None, row[1]):
                    del rows[row]
                    erased[thing, kind, row[1], fact.id] = (fact.support,)
                    gone.append(row)
            # The keywords that another one includes have ids that extend its own, and go with it.
            for row in [row for row in rows if kind == "ability" and any(_within(row[2], lost[2]) for lost in gone)]:
                del rows[row]
                erased[thing, kind, row[1], fact.id] = (fact.support,)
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
