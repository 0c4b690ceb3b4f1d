"""Follows one object through the layers (CR 613), and says what each effect did to it and why it came when it did."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ...inference import Fact, Facts, Inquiry, Rule, Support, Value
from ...inference.language.citations import in_words
from ...inference.matching.view import Firing
from ...notation.ids import has_name
from ..state import names
from ..state.layers import REMOVALS, Round, after, applied_to, apply_layers
from ..state.table import Table
from .looks import Looks, changes, looks_of, together

LAYERS = {
    "1": "Layer 1, copy",
    "2": "Layer 2, control",
    "3": "Layer 3, text",
    "4": "Layer 4, types",
    "land types": "Layer 4, types",
    "5": "Layer 5, colors",
    "6": "Layer 6, abilities",
    "can't have": "Layer 6, abilities",
    "7a": "Layer 7a, defined size",
    "7b": "Layer 7b, base size",
    "7c": "Layer 7c, bonuses and counters",
    "7d": "Layer 7d, switching",
}


@dataclass(frozen=True)
class Cause:
    """One line of the account."""

    heading: str
    text: str
    supports: tuple[Support, ...] = ()
    layer: str = "1"
    source: str = ""
    did: str = ""
    """For an effect that applied: what made it, and what it did to the object."""

    @property
    def cites(self) -> tuple[str, ...]:
        return tuple(cite for rule in map(_rule, self.supports) if rule for cite in rule.cites)


@dataclass(frozen=True)
class _Effect:
    """An effect or rule that applied to the object."""

    layer: str
    source: str
    part: Fact | None
    alters: list[Fact]
    view: Inquiry
    """The game just before it did."""
    old: Looks
    new: Looks
    times: int = 1


def _rule(support: Support) -> Rule | None:
    origin = support.view.relation(support.type).origin(support.row)
    return origin.record[0][0] if isinstance(origin, Firing) else None


def cited(supports: Iterable[Support]) -> str:
    """The clauses of the very rules that concluded these facts."""
    rules = [rule for support in supports if (rule := _rule(support))]
    cites = tuple(dict.fromkeys(cite for rule in rules for cite in rule.cites))
    housed = tuple(dict.fromkeys(name for rule in rules for name in rule.house_rules))
    return f"  ({in_words(cites, housed)})" if cites or housed else ""


class Account:
    def __init__(self, table: Table, thing: str) -> None:
        self._table, self._thing = table, thing
        self._causes: list[Cause | _Effect] = []
        self._applied: list[_Effect] = []
        self._stripped_by: dict[Value, tuple[str, Support]] = {}
        """For each object that has lost abilities, the last effect that took some."""

    def causes(self) -> list[Cause]:
        situation, rounds = self._table.situation, list[Round]()
        apply_layers(situation.reasoner, situation.facts, rounds.append)
        for each in rounds:
            self._follow(each, rounds)
        return [self._said(cause) if isinstance(cause, _Effect) else cause for cause in self._causes]

    def _looks(self, view: Facts) -> Looks:
        return looks_of(self._table.knowledge, view, self._thing)

    def _is_a_counter(self, part: Fact) -> bool:
        source, kind = part.effect
        return source == self._thing and self._table.base.has("counters", holder=source, kind=kind)

    def _source(self, part: Fact) -> str:
        source, base = part.context["self"], self._table.base
        if self._is_a_counter(part):
            return f"its {part.effect[1]} counter"
        lasting = base.first("effect", id=part.effect[1])
        name = names.name_of(self._table.situation.view, source) if has_name(source) else "an effect"
        if source == self._thing and not lasting:
            return f"{name}'s own ability"
        is_for_the_turn = lasting and lasting.until == "end_of_turn"
        return f"{name}, until end of turn" if is_for_the_turn else name

    def _follow(self, step: Round, rounds: list[Round]) -> None:
        if not step.chosen:
            self._by_rule(step)
            self._gone_before(step)
            return
        view = step.view
        for part in step.chosen:
            for fact in step.alters[part.effect]:
                if fact.characteristic == "copiable" or (fact.characteristic == "ability" and fact.how in REMOVALS):
                    self._stripped_by[fact.object] = self._source(part), fact.support
            if alters := [fact for fact in step.alters[part.effect] if fact.object == self._thing]:
                view = self._add(step.layer, self._source(part), part, alters, view)
        for waiting, other, supports in step.dependencies(self._thing):
            later = (r for r in rounds if r.layer == step.layer and any(p.effect == waiting.effect for p in r.chosen))
            applies = any(fact.object == self._thing for r in later for fact in r.alters[waiting.effect])
            self._waited(step, waiting, other, supports, applies)

    def _by_rule(self, step: Round) -> None:
        groups: dict[Value, list[Fact]] = {}
        for fact in step.alters[None]:
            # Keeping the base size for text that asks about it changes nothing.
            if fact.object == self._thing and not fact.characteristic.startswith("unboosted_"):
                held = self._table.base.first("counters", holder=self._thing, kind=fact.id) if fact.id else None
                source = f"{held.amount} {held.kind} counter{'s' * (held.amount > 1)}" if held else "by the rules"
                groups.setdefault((source, _rule(fact.support)), []).append(fact)
        view = step.view
        for (source, _), alters in groups.items():
            view = self._add(step.layer, source, None, alters, view)

    def _gone_before(self, step: Round) -> None:
        """The effects that would have applied in this layer, but for what an earlier one did to their sources."""
        for part in self._table.base.find("layer_effect", layer=step.layer):
            remover = self._stripped_by.get(part.context["self"])
            is_gone = not step.view.has("layer_effect", layer=step.layer, effect=part.effect)
            if remover and is_gone and self._thing in applied_to(step.view, part):
                text = f"{self._source(part)}: does not apply, as that ability was lost to {remover[0]}"
                self._causes.append(Cause(_heading(step.layer), text, (remover[1],), step.layer))

    def _add(self, layer: str, source: str, part: Fact | None, alters: list[Fact], view: Inquiry) -> Inquiry:
        then = after(view, alters)
        effect = _Effect(layer, source, part, alters, view, self._looks(view), self._looks(then))
        last = self._causes[-1] if self._causes else None
        if isinstance(last, _Effect) and (last.layer, last.source, _deeds(last)) == (layer, source, _deeds(effect)):
            self._causes[-1] = replace(last, new=effect.new, times=last.times + 1)
            return then
        self._causes.append(effect)
        rival = next((other for other in reversed(self._applied) if self._order_matters(other, effect)), None)
        if rival and rival.part and part:
            self._ordered(rival.part, part, view)
        self._applied.append(effect)
        return then

    def _order_matters(self, first: _Effect, second: _Effect) -> bool:
        both = [*first.alters, *second.alters]
        if first.layer != second.layer or not first.part or all(fact.how in ("add", "adjust") for fact in both):
            return False
        one, other = (self._looks(after(first.view, alters)) for alters in (both, [*second.alters, *first.alters]))
        return bool(changes(one, other))

    def _ordered(self, first: Fact, second: Fact, view: Inquiry) -> None:
        """An effect that came later than its group and timestamp would have it has waited, which is told there."""
        order = f"{_subject(self._source(second))} applies after {_subject(self._source(first))}"
        if first.group != second.group:
            why, kind, part = "which defines a characteristic", "layer_group", first
        else:
            why, kind, part = "as it has the later timestamp", "layer_time", second
        reason = view.first(kind, effect=part.effect, layer=part.layer)
        if reason and (first.group, first.place) < (second.group, second.place):
            self._causes.append(Cause(_heading(part.layer), f"{order}, {why}", (reason.support,), part.layer))

    def _waited(self, step: Round, waiting: Fact, other: Fact, supports: tuple[Support, ...], applies: bool) -> None:
        late, early = (_subject(self._source(part)) for part in (waiting, other))
        text = f"{late} depends on {early}, so it applies later, whatever their timestamps"
        if not applies:
            text = f"{late} depends on {early}, so it waits, and then no longer applies to it"
        self._causes.append(Cause(_heading(step.layer), text, supports, step.layer))

    def _said(self, effect: _Effect) -> Cause:
        did = changes(effect.old, effect.new)
        supports = tuple(fact.support for fact in effect.alters)
        if any(fact.characteristic == "copiable" for fact in effect.alters) and effect.part and effect.new.name:
            did = [f"becomes a copy of {effect.new.name}: {effect.new.summary}"]
        elif effect.layer in ("7a", "7b"):
            did = [f"is {effect.new.size}"]
        elif effect.layer == "7c":
            did = [f"gets {_bonus(effect)}, which makes it {effect.new.size}"] if effect.new.size else []
        elif effect.layer == "7d":
            did = [f"has its power and toughness switched, which makes it {effect.new.size}"]
        text = f"it {together(did)}" if did else "applies, and changes nothing"
        part, source = effect.part, effect.source + f" ({effect.times} times)" * (effect.times > 1)
        if part and self._carries_on(effect.view, part):
            text += "; the effect had begun, so it goes on though the ability is lost"
        if part and (self._carries_on(effect.view, part) or self._is_a_counter(part)):
            supports += tuple(fact.support for fact in effect.view.find("continuous", effect=part.effect))
        return Cause(_heading(effect.layer), f"{source}: {text}", supports, effect.layer, source, _deed(text))

    def _carries_on(self, view: Inquiry, part: Fact) -> bool:
        source, id = part.effect
        is_lost = source in self._stripped_by and not view.has("in_force", source=source, id=id)
        return is_lost and view.has("begun", effect=part.effect)


def _deed(text: str) -> str:
    return text.removeprefix("it ") if text.startswith("it ") else "stays as it is"


def _heading(layer: str) -> str:
    return LAYERS.get(layer, f"Layer {layer}")


def _subject(source: str) -> str:
    return source.removesuffix(", until end of turn")


def _bonus(effect: _Effect) -> str:
    totals = (
        effect.times * sum(fact.value for fact in effect.alters if fact.characteristic == kind)
        for kind in ("power", "toughness")
    )
    power, toughness = totals
    # Cards write -2/-0, and not -2/+0.
    zero = "-0" if min(power, toughness) < 0 else "+0"
    return "/".join(f"{amount:+d}" if amount else zero for amount in (power, toughness))


def _deeds(effect: _Effect) -> list[tuple[Value, ...]]:
    return [(fact.characteristic, fact.how, fact.value) for fact in effect.alters]
