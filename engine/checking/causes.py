"""Finds a rule whose different solutions would come to one conclusion, where each was meant to count."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from .notes import Notes
from .sorts import EVENTS, Sorts
from .values import Held
from .written import Entry, as_list, entries_of, entry_of, head_of, is_generated, is_variable, single, within


def told_by(data: Any) -> set[str]:
    """The variables whose values can be told from what a template builds. A key of one tells little, but its serial."""
    return set(re.findall(r"\$\w+(?![\w.])|\$\w+(?=\.serial\b)", str(data)))


def _variables(data: Any) -> set[str]:
    return set(re.findall(r"\$\w+", str(data)))


class Counting:
    """What facts/checks/counting.yaml says."""

    def __init__(self, sorts: Sorts) -> None:
        self.sorts = sorts
        self._counts = {name: data for data in sorts.data("counts") for name in data["counts"]}
        self.keys = {name: key.split() for name, key in sorts.table("one_for").items()}
        self.keys |= {name: [] for name in sorts.value("one_at_a_time")}
        self.once = {each.split()[0]: each.split() for each in sorts.value("once_each")}

    def advice(self, entry: Entry) -> dict[str, Any] | None:
        """How to keep two of a conclusion apart, if it is one that adds up."""
        # To write `part: null` is to say that once is meant.
        data = self._counts.get(entry.type) if entry.fields.get("part", "unsaid") is not None else None
        for name, wanted in data.get("if", {}).items() if data else ():
            held = entry.fields.get(name)
            if not (wanted in held if isinstance(held, dict) else re.search(rf"\b{wanted}\b", str(held))):
                return None
        return data

    def event_in(self, condition: Entry) -> Any:
        """The pattern by which a condition picks out one of the events in hand, or None if it is about no event."""
        if condition.type not in ("event", "occurs", "seen"):
            return None
        return condition.fields.get("form") or condition.fields.get("event") or "_"


class Causes:
    def __init__(self, counting: Counting, notes: Notes, scope: Mapping[str, Held]) -> None:
        self._counting = counting
        self._sorts = counting.sorts
        self._notes = notes
        self._scope = scope
        self._when = as_list(notes.item.data.get("when"))

    def check(self) -> None:
        for entry in entries_of(self._notes.item.data.get("then"), self._sorts.types):
            advice = self._counting.advice(entry)
            if advice and not any(fault.inside is entry.source and not fault.unless for fault in self._notes.faults):
                known = self._settled(self._when, told_by(entry.fields))
                for what, cause, first in self._loose(self._when, known):
                    remedy = advice["apart"].replace("CAUSE", cause)
                    remedy = f"{first}, and {remedy[0].lower()}{remedy[1:]}" if first else remedy
                    message = (
                        f"Two different {what} would give the same '{entry.type}', which then counts once. {remedy}"
                    )
                    message += ". If once is meant, put the conditions about it under 'exists'."
                    self._notes.fault(message, entry.type, entry.source)
                    break

    def _settled(self, conditions: list[Any], known: set[str]) -> set[str]:
        """The variables that have one value, once the `known` ones have."""
        while True:
            more = {name for condition in conditions for name in self._settles(condition, known)}
            if more <= known:
                return known
            known = known | more

    def _settles(self, condition: Any, known: set[str]) -> set[str]:
        op, body = single(condition)
        if fact := entry_of(condition, self._sorts.types):
            return _variables(fact.fields) if self._is_one(fact, known) else set()
        if op == "any":
            each = [self._settled(as_list(alternative), known) for alternative in as_list(body)]
            return set.intersection(*each) if each else set()
        if op == "test" and (same := re.fullmatch(r"(\$\w+) == ([^ ]+)", str(body))):
            sides = [(same[1], same[2]), (same[2], same[1])]
            return {one for one, other in sides if is_variable(one) and _variables(other) <= known}
        if not isinstance(body, dict) or op in ("not", "exists"):
            return set()
        if op in ("let", "match"):
            pairs = list(body.items()) if op == "let" else [(body.get("is"), body.get("value"))]
            forward = {name for bound, value in pairs if _variables(value) <= known for name in _variables(bound)}
            return forward | {name for bound, value in pairs if told_by(bound) & known for name in told_by(value)}
        if op == "each":
            return _variables(body.get("is")) if body.get("of") in ("self", "you", "actor", "enchanted") else set()
        if op in ("member", "entry"):
            telling = _variables([body.get(key) for key in ("place", "key", "is")])
            return telling if telling & known else set()
        return _variables(body.get("is")) if op != "matches" else set()

    def _is_one(self, fact: Entry, known: set[str]) -> bool:
        """Whether only one fact can match."""

        def fixed(pattern: Any) -> bool:
            if isinstance(pattern, dict):
                return pattern.get("whole") in known or all(map(fixed, pattern.values()))
            return pattern not in (None, "_") and _variables(pattern) <= known

        event = self._counting.event_in(fact)
        if event is None:
            keys = self._counting.keys.get(fact.type, self._sorts.types[fact.type].fields)
            if fact.type in self._sorts.value("causes"):  # an ability's context and its source each tell of the other
                return any(fixed(fact.fields.get(key)) for key in ("source", "id", "context"))
            return all(fixed(fact.fields.get(key)) for key in keys)
        if any(is_variable(pattern) and pattern in known for pattern in fact.fields.values()):
            return True
        word = head_of(event)
        if not isinstance(event, dict) or word is None:
            return False
        if word in self._sorts.value("alone") or fixed(event.get("whole")) or fixed(event.get("serial")):
            return True
        once = self._counting.once.get(word)
        return once is not None and (all(fixed(event.get(key)) for key in once) or fixed(event.get("becomes")))

    def _loose(self, conditions: list[Any], known: set[str]) -> Iterator[tuple[str, str, str]]:
        """What may differ, the variable to tell it by, and what to write first so that there is one."""
        for condition in conditions:
            op, body = single(condition)
            fact = entry_of(condition, self._sorts.types)
            if op == "any":
                for alternative in map(as_list, as_list(body)):
                    yield from self._loose(alternative, self._settled(alternative, known))
            elif fact and not self._is_one(fact, known) and not self._totalled(fact):
                yield from self._loose_fact(fact, known)
            elif op in ("each", "member") and isinstance(body, dict):
                name = body.get("is")
                if is_variable(name) and name not in known and not is_generated(name) and self._ranges(op, name):
                    yield f"values of {name}", name, ""

    def _totalled(self, fact: Entry) -> bool:
        """Whether the rule adds up such facts itself, and so means one conclusion for them all."""
        totals = [body for op, body in map(single, self._when) if op in ("sum", "count") and isinstance(body, dict)]
        return any(
            (each.type, head_of(self._counting.event_in(each))) == (fact.type, head_of(self._counting.event_in(fact)))
            for body in totals
            for each in entries_of(body.get("where"), self._sorts.types)[:1]
        )

    def _ranges(self, op: str, name: str) -> bool:
        return op == "each" or self._sorts.is_thing(self._scope.get(name, Held()).sort)

    def _loose_fact(self, fact: Entry, known: set[str]) -> Iterator[tuple[str, str, str]]:
        names = [part for part in within(fact.fields) if is_variable(part) and part not in known]
        sorts = {name: self._scope.get(name, Held()).sort for name in names if not is_generated(name)}
        things = [name for name, sort in sorts.items() if self._sorts.is_thing(sort)]
        event = self._counting.event_in(fact)
        if event is not None:
            serial = event.get("serial") if isinstance(event, dict) else None
            cause = next((name for name, sort in sorts.items() if sort in EVENTS or name == serial), None)
            yield "events at one time", cause or "$event", "" if cause else "Put 'whole: $event' in the event's pattern"
        elif things:
            yield f"values of {things[0]}", things[0], ""
        elif first := self._sorts.value("causes").get(fact.type):
            yield "abilities", "$source", first
