"""Finds what the abilities that take part in a round read of the game, and what they do with it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...inference import Term, Value, View, freeze, listed
from ...inference.language.terms import head, terms_in
from ...loading import Knowledge
from .stock import words_of
from .stretch import Stretch

_BOUNDS = ("at_least", "at_most", "equals")
_RISING = ("plus", "times", "half", "natural", "greatest")
"""These are no smaller for a larger part."""
_OF_OTHERS = ("gain", "abilities", "having", "text")
"""What these keys hold is read once some object has it."""
_OF_COMBAT = (
    *("attacks", "blocks", "blocks_creature", "blocked_by", "becomes_blocked", "attack_tax", "blockers"),
    *("attacks_despite_defender", "extra_blocks", "assigns_by_toughness", "assigns_as_unblocked"),
)
_OF_REPLACED = {"gains_life": "gives", "deals_damage": "harms", "loses_life": "harms"}
"""What the new amount of a replaced event does."""
_COUNTING = ("count", "sum", "life", "pool", "counters", "damage", "power", "toughness")
_WAITS = ("whenever", "if", "while", "times_a_turn")


class Use(NamedTuple):
    """An ability that bears on a round, or as much of it as does."""

    name: str
    player: Value
    ability: Value


class Reading(NamedTuple):
    use: Use
    gauge: str
    """As in the table what-a-word-measures. The word of an event stands for how often that has happened this turn."""
    term: Value
    role: str
    """`gives` where more is only more, `harms` where it is damage, `compares` against the bounds, or else `decides`."""
    bounds: tuple[Value, ...] = ()

    def grows(self) -> bool:
        """Whether it does more as the number grows."""
        return self.role in ("gives", "harms")


def own_rules_count(knowledge: Knowledge) -> bool:
    """Whether a user's rule reads a number. Unlike an ability, a rule does not show what bound it waits for."""
    rules = (item for item in knowledge.own if item.kind in ("rule", "define"))
    return any(not words_of(freeze(item.data.get("when"))).isdisjoint(_COUNTING) for item in rules)


def column(view: View, table: str) -> frozenset[Value]:
    return frozenset(row[0] for row in view.relation(f"table_{table}").rows)


def uses(rounds: Sequence[Stretch]) -> list[Use]:
    """An ability that was neither activated nor triggered has no part in a round, but for what it waits for."""
    events = [event for each in rounds for event in each.events]
    words = {event.head for event in events}
    activated = {(event.value, event["id"]) for event in events if event.head == "activated"}
    fired = {fact.ability for each in rounds for fact in each.triggered}
    found: dict[Use, None] = {}
    seen: set[tuple[Value, ...]] = set()
    for view in (view for each in rounds for view in each.moments):
        for thing, ability, place in _abilities(view, seen):
            if head(ability) == "cost" and (thing, place) not in activated:
                continue
            if _is_about_what_is_not_tried(ability, words):
                continue
            if head(ability) == "whenever" and ability not in fired:
                if not any(head(event) in words for event in listed(ability.value)):
                    continue
                ability = Term({key: ability[key] for key in _WAITS})
            called = view.first("called", object=thing)
            holder = view.first("controller", object=thing) or view.first("owner", object=thing)
            found[Use(called.name if called else "an effect", holder and holder.player, ability)] = None
    return list(found)


def _is_about_what_is_not_tried(ability: Value, words: set[str]) -> bool:
    """A restriction on combat where no step goes by, or a change to the cost of what is never cast or activated."""
    if head(ability) in _OF_COMBAT:
        return words.isdisjoint(("step", "attacks", "blocks"))
    if head(ability) in ("cant", "must") and isinstance(ability, Term):
        return words.isdisjoint(("step", "attacks", "blocks")) and all(
            head(e) in _OF_COMBAT for e in listed(ability.value)
        )
    priced = [head(event) for event in listed(ability["for"])] if isinstance(ability, Term) else []
    return bool(priced) and all(word in ("cast", "activated") and word not in words for word in priced)


def _abilities(view: View, seen: set[tuple[Value, ...]]) -> Iterator[tuple[Value, Value, Value]]:
    """Those that could work in a view, whether or not their conditions hold."""
    zones = {row[0]: row[1] for row in view.relation("zone").rows}
    held = [*view.relation("has_ability").rows, *view.relation("ability").rows]
    held += [(row[2], row[4], row[3]) for row in view.relation("stacked").rows if row[0] in zones and row[4]]
    lasting = [(row[2]["self"], row[1], None) for row in view.relation("effect").rows]
    lasting += [(row[0], row[2], row[1]) for row in view.relation("in_force").rows]
    for row in (*held, *lasting):
        zone = zones.get(row[0])
        # In a hand or a graveyard, only what says so works, or what is activated.
        is_idle = zone in ("hand", "library", "graveyard", "exile") and isinstance(row[1], Term)
        if is_idle and head(row[1]) != "cost" and zone not in listed(row[1]["from"]) and row not in lasting:
            continue
        if row not in seen:
            seen.add(row)
            yield row


class Reader:
    def __init__(self, knowledge: Knowledge, view: View) -> None:
        reasoner = knowledge.reasoner
        self._gauges: dict[str, str] = dict(view.relation("table_what_a_word_measures").rows)
        self._keywords: dict[str, int] = dict(view.relation("table_thresholds_of_keywords").rows)
        self._giving = column(view, "words_that_only_give")
        defined = {*reasoner.defined("amount"), *reasoner.defined("condition")}
        self._unlisted = defined - set(self._gauges) - column(view, "words_that_do_not_drift")

    def readings(self, use: Use) -> list[Reading]:
        return list(self._within(Reading(use, "", None, "decides"), use.ability))

    def _within(self, outer: Reading, value: Value) -> Iterator[Reading]:
        """`outer` has the role and the bounds of whatever amount is found here."""
        if isinstance(value, tuple):
            for each in value:
                yield from self._within(outer, each)
            return
        word, plain = head(value), outer._replace(role="decides", bounds=())
        if word in self._keywords:
            yield Reading(outer.use, "objects", None, "compares", (self._keywords[word],))
        if word == "excess_damage":
            yield plain._replace(gauge="carried", term=None)
        if word in self._unlisted:
            yield plain._replace(gauge="anything", term=value)
        if not isinstance(value, Term):
            if word in self._gauges and word not in ("life", "power", "toughness", "counters", "count"):
                yield outer._replace(gauge=self._gauges[word], term=value)
            return
        yield from self._of_term(outer, value)
        for key in (key for key in value if key not in _OF_OTHERS):
            if word == "number" and key == "number":
                inner = _compared(outer, value["is"])
            elif word in self._giving and not _is_bad_counter(value):
                inner = plain._replace(role="gives")
            elif word in ("damage", "lose_life") and key == word:
                inner = plain._replace(role="harms")
            elif word == "if_would" and key == "amount":
                inner = plain._replace(role=_OF_REPLACED.get(head(value.value), "decides"))
            elif _passes_on(value, key):
                inner = outer
            else:
                inner = plain
            yield from self._within(inner, value[key])

    def _of_term(self, outer: Reading, term: Term) -> Iterator[Reading]:
        word, use = term.head, outer.use
        if gauge := self._gauges.get(word):
            if _is_test(term.value):
                yield _compared(outer, term.value)._replace(gauge=gauge, term=None if gauge == "objects" else term)
            elif word == "for_each":
                gives = all(head(step) in self._giving for step in listed(term["do"]))
                yield Reading(use, gauge, term.value, "gives" if gives else "decides")
            elif gauge == "history":
                yield outer._replace(gauge=head(term.value), term=term)
            else:
                yield outer._replace(gauge=gauge, term=term.value if word == "count" else term)
        if word in ("power", "toughness", "mana_value", "counters") and not _is_test(term.value):
            # Of several things these give the total.
            for things in (part for part in terms_in((term.value, term["of"])) if part.head == "each"):
                yield outer._replace(gauge="objects", term=things)
        if word == "that" and (term.value == "amount" or outer.role != "decides"):
            yield Reading(use, "carried", None, outer.role if outer.grows() else "decides")
        if word == "distinct" and term.value == "powers":
            yield Reading(use, "power", None, "decides")
        if term["at_random"]:
            yield Reading(use, "chance", term, "decides")
        if term["nth"]:
            yield _compared(outer, term["nth"])._replace(gauge=word, term=term)
        if word == "counter_put" and term["place"]:
            yield _compared(outer, term["place"])._replace(gauge="counters", term=Term({"counters": term["kind"]}))
        if word == "counter_limit":
            yield Reading(use, "counters", Term({"counters": term["kind"], "of": "self"}), "compares", (term.value,))
        if _is_test(term["amount"]):
            yield _compared(outer, term["amount"])._replace(gauge="amounts", term=term)
        if most := term["times_a_turn"]:
            yield Reading(use, "uses", term, "compares", (most,))


def _is_bad_counter(term: Term) -> bool:
    return isinstance(term.value, str) and term.head != "add" and term.value.startswith("-")


def _is_test(value: Value) -> bool:
    """Whether it is a filter of numbers, and not a thing or an amount."""
    if isinstance(value, tuple):
        return any(map(_is_test, value))
    if not isinstance(value, Term):
        return bool(value == "even")
    return value.head in _BOUNDS or (value.head in ("not", "any") and _is_test(value.value))


def _bounds(test: Value) -> Iterator[Value]:
    for each in listed(test):
        if not isinstance(each, Term):
            yield None
        elif each.head in ("not", "any"):
            yield from _bounds(each.value)
        else:
            yield each.value if head(each) in _BOUNDS else None


def _compared(outer: Reading, test: Value) -> Reading:
    bounds = tuple(_bounds(test))
    return (
        outer._replace(role="decides", bounds=()) if None in bounds else outer._replace(role="compares", bounds=bounds)
    )


def _passes_on(term: Term, key: str) -> bool:
    """Whether a larger amount under this key can only make the term larger."""
    if term.head == "if":
        return key in ("then", "else")
    has_negative = any((isinstance(each, int) and each < 0) or head(each) == "minus" for each in listed(term.value))
    return term.head in _RISING and key == term.head and not has_negative
