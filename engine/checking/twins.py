"""Finds two rules that would come to one conclusion at one time, where each was meant to count."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import product
from typing import Any

from ..inference import Item
from .causes import Counting
from .notes import Notes
from .written import Entry, as_list, entries_of, head_of, is_computed, is_variable, single

_SIGNS: dict[str, Callable[[Any, Any], bool]] = {"==": operator.eq, "!=": operator.ne, "<": operator.lt}
_SIGNS |= {"<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TEST = re.compile(r"(\$[\w.]+) *(==|!=|<=|>=|<|>) *(-?\d+|'[^']*'|null|\$[\w.]+)")


class Twins:
    def __init__(self, counting: Counting) -> None:
        self._counting = counting
        self._types = counting.sorts.types

    @cached_property
    def _concluding(self) -> dict[str, list[Item]]:
        found: dict[str, list[Item]] = {}
        for item, outline in self._counting.sorts.knowledge.reasoner.outlines:
            for name in outline.concludes:
                found.setdefault(name, []).append(item)
        return found

    def check(self, notes: Notes) -> None:
        item = notes.item
        for entry in entries_of(item.data.get("then"), self._types):
            advice = self._counting.advice(entry)
            for other, theirs in self._earlier(item, entry) if advice else ():
                pairing = _Pairing(self._counting, item, other)
                if advice and pairing.alike(entry.fields, theirs.fields) and (other is item or pairing.together()):
                    name = str(item.data["rule"])
                    who = "This rule already" if other is item else f"Rule '{other.data['rule']}' at the same time"
                    message = f"{who} gives the same '{entry.type}', and the two then count as one. "
                    notes.fault(message + advice["rules"].replace("RULE", name) + ".", entry.type, entry.source)
                    break

    def _earlier(self, item: Item, entry: Entry) -> Iterator[tuple[Item, Entry]]:
        """The conclusions of the same type that were loaded before this one."""
        for other in self._concluding.get(entry.type, ()):
            for theirs in entries_of(other.data.get("then"), self._types):
                if other is item and theirs.source is entry.source:
                    return
                # The cases of one rule exclude each other.
                if theirs.type == entry.type and (other is item or (other.file, other.line) != (item.file, item.line)):
                    yield other, theirs


class _Pairing:
    """Matches up the variables of two rules."""

    def __init__(self, counting: Counting, mine: Item, theirs: Item) -> None:
        self._counting = counting
        self._same = mine is theirs
        self._when = [as_list(item.data.get("when")) for item in (mine, theirs)]
        self._names: dict[str, str] = {}

    def alike(self, mine: Any, theirs: Any) -> bool:
        """Whether two templates may build the same value."""
        if self._same:
            return bool(mine == theirs)
        if isinstance(mine, dict) and isinstance(theirs, dict):
            keys = [{key for key, value in each.items() if value is not None} for each in (mine, theirs)]
            return keys[0] == keys[1] and all(self.alike(mine[key], theirs[key]) for key in keys[0])
        if isinstance(mine, list) and isinstance(theirs, list):
            return len(mine) == len(theirs) and all(map(self.alike, mine, theirs))
        if is_variable(mine) and is_variable(theirs):
            return self._names.setdefault(mine, theirs) == theirs
        if is_computed(mine) and is_computed(theirs):
            plain = all(re.fullmatch(r"\$[\w.]+", each) for each in (mine, theirs))
            return plain or re.sub(r"\$\w+", "$", mine) == re.sub(r"\$\w+", "$", theirs)
        if is_computed(mine) or is_computed(theirs):
            return isinstance(mine, int) or isinstance(theirs, int)
        return bool(mine == theirs)

    def together(self) -> bool:
        """Whether the two answer the same thing, with nothing in their conditions to keep them apart."""
        mine, theirs = (entries_of(when, self._counting.sorts.types) for when in self._when)
        if self._occasions(mine) != self._occasions(theirs):
            return False
        given = [{each.type for each in side} & set(self._counting.sorts.value("given")) for side in (mine, theirs)]
        if all(given) and given[0].isdisjoint(given[1]):
            return False
        for one, other in product(mine, theirs):
            if one.type == other.type and self._one_fact(one, other) and self._clash(one.fields, other.fields):
                return False
        return not (
            self._denied(self._when[0], self._when[1]) or self._denied(self._when[1], self._when[0])
        ) and not any(self._exclusive(one, other) for one, other in product(*map(_tests, self._when)))

    def _occasions(self, conditions: list[Entry]) -> set[tuple[str, str | None]]:
        """The events and instructions that a rule answers."""
        events = {("event", head_of(e)) for each in conditions if (e := self._counting.event_in(each)) is not None}
        held = {"doing": "instruction", "keyword": "ability", "changes": "change"}
        return events | {
            (each.type, head_of(each.fields.get(held[each.type]))) for each in conditions if each.type in held
        }

    def _one_fact(self, one: Entry, other: Entry) -> bool:
        if self._counting.event_in(one) is not None:
            return True
        keys = self._counting.keys.get(one.type)
        return keys is not None and all(self._matched(one.fields.get(key), other.fields.get(key)) for key in keys)

    def _matched(self, mine: Any, theirs: Any) -> bool:
        return is_computed(mine) and self._renamed(mine) == theirs

    def _renamed(self, text: str) -> str:
        return re.sub(r"\$\w+", lambda name: self._names.get(name[0], name[0]), text)

    def _clash(self, mine: Any, theirs: Any) -> bool:
        """Whether no value matches both patterns. Variables in the same place are matched up."""
        if isinstance(mine, dict) and isinstance(theirs, dict):
            return any([self._clash(mine[key], theirs[key]) for key in mine if key in theirs])  # noqa: C419
        if is_variable(mine) and is_variable(theirs):
            self._names.setdefault(mine, theirs)
        if is_computed(mine) or is_computed(theirs):
            return False
        return bool((head_of(mine) or mine) != (head_of(theirs) or theirs))

    def _denied(self, conditions: list[Any], others: list[Any]) -> bool:
        """Whether one rule has `not` of something that the other asks for."""
        asked = [
            part for each in others for part in (as_list(single(each)[1]) if single(each)[0] == "exists" else [each])
        ]
        kinds = {single(each)[0] for each in asked}
        denied = [as_list(single(each)[1]) for each in conditions if single(each)[0] == "not"]
        return any(all(single(part)[0] in kinds for part in parts) for parts in denied)

    def _exclusive(self, mine: tuple[str, ...], theirs: tuple[str, ...]) -> bool:
        if self._renamed(mine[0]) != theirs[0]:
            return False
        operands = self._renamed(mine[2]), theirs[2]
        if all(re.fullmatch(r"-?\d+", each) for each in operands):
            first, second = map(int, operands)
        elif operands[0] == operands[1] or mine[1] == theirs[1] == "==":
            first, second = 0, int(operands[0] != operands[1])
        else:
            return False
        tried = [near + step for near in (first, second) for step in (-1, 0, 1)]
        return not any(_SIGNS[mine[1]](n, first) and _SIGNS[theirs[1]](n, second) for n in tried)


def _tests(conditions: list[Any]) -> list[tuple[str, ...]]:
    """The plain comparisons that must all hold."""
    tests = [str(body).removeprefix("=") for op, body in map(single, conditions) if op == "test"]
    parts = [part.strip() for test in tests if " or " not in test for part in test.split(" and ")]
    return [found.groups() for part in parts if (found := _TEST.fullmatch(part))]
