"""How far one rule gets in some views: to its conclusions, or to the condition that fails."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, NamedTuple

from ..language.files import KnowledgeError
from ..language.rules import Body, Rule
from ..language.runtime import LimitError
from ..language.syntax import Condition, Pattern, written_name
from ..language.terms import Term, Value, head
from ..matching.codegen import Join, link, query_join
from ..matching.frame import Frame
from ..matching.rulebase import RuleBase
from ..matching.view import Support, View

MOST_MATCHES = 200  # that are kept of one view


class Wanted(NamedTuple):
    """A fact that is looked for, by the places of its fields. A term need only have the keys given."""

    type: str
    values: Mapping[int, Value]

    def fits(self, fact: Support) -> bool:
        return fact.type == self.type and all(_fits(fact.row[place], value) for place, value in self.values.items())


class Match(NamedTuple):
    """One way of meeting some of a rule's conditions. `values` go by the compiled names of the variables."""

    view: View
    values: dict[str, Value]
    supports: tuple[Support, ...]
    concluded: tuple[Support, ...] = ()

    @property
    def bindings(self) -> dict[str, Value]:
        return {written_name(variable): value for variable, value in self.values.items() if "_" in variable}


@dataclass(frozen=True)
class Attempt:
    """`matches` are the ways of meeting the `reached` conditions before the one that `failed`, if one did."""

    rule: Rule
    reached: int
    failed: Condition | None
    matches: tuple[Match, ...]
    obstacle: Match | None = None
    """For a `not` that failed, what was found."""


class Trial:
    """One body of a rule, ready to be tried a condition at a time."""

    def __init__(self, rulebase: RuleBase, rule: Rule, body: Body, bound: Mapping[str, Value] = {}) -> None:
        self._rulebase, self._rule, self._body, self._bound = rulebase, rule, body, dict(bound)
        self._joins: dict[int, Join] = {}

    def furthest(self, views: Iterable[View]) -> Attempt:
        when = self._body.when
        reached, matches = 0, list[Match]()
        for view in views:
            depth = reached
            try:
                found = self._matches(view, depth)
                while found and depth < len(when) and (further := self._matches(view, depth + 1)):
                    depth, found = depth + 1, further
            except LimitError:
                raise
            except KnowledgeError:
                continue  # the game never ran the rule there, or it would have met the same fault
            if found:
                reached, matches = depth, (matches if depth == reached else []) + found
        if reached == len(when) and matches:
            return Attempt(self._rule, reached, None, tuple(matches))
        failed = when[reached] if when else Condition("test")
        obstacle = self._obstacle(failed, matches[0]) if matches and failed.op == "not" else None
        return Attempt(self._rule, reached, failed, tuple(matches), obstacle)

    def _join(self, conditions: Sequence[Condition], bound: Mapping[str, Value]) -> Join:
        compiled = query_join(self._rule, replace(self._body, when=list(conditions)), bound)
        return link(compiled, self._rule, self._rulebase.names)

    def _matches(self, view: View, depth: int) -> list[Match]:
        then = self._body.then if depth == len(self._body.when) else []
        if depth not in self._joins:
            outputs = [
                Condition("match", values=[code], patterns={0: Pattern("variable", f"out{n}at{place}")})
                for n, conclusion in enumerate(then)
                for place, code in enumerate(conclusion.values)
            ]
            self._joins[depth] = self._join([*self._body.when[:depth], *outputs], self._bound)
        found = []
        for values, premises in islice(self._joins[depth](Frame(view), list(self._bound.values())), MOST_MATCHES):
            rows = [tuple(values[f"out{n}at{at}"] for at in range(len(each.values))) for n, each in enumerate(then)]
            concluded = tuple(Support(view, each.type, row) for each, row in zip(then, rows, strict=True))
            found.append(Match(view, values, view.supports(premises), concluded))
        return found

    def _obstacle(self, negation: Condition, match: Match) -> Match | None:
        join = self._join(negation.bodies[0], match.values)
        found = next(join(Frame(match.view), list(match.values.values())), None)
        return Match(match.view, found[0], match.view.supports(found[1])) if found else None


def trials(rulebase: RuleBase, rule: Rule, wanted: Wanted | None = None) -> list[Trial]:
    """One for each `explains`. With a fact that is wanted, one for each conclusion that could be it."""
    bodies = rulebase.bodies(rule)
    if rule.ruling and rule.item.spoken and "part_of" in rule.item.data:
        # Whether the card is there comes first, as a judge would ask it.
        bodies = [replace(body, when=[body.when[1], body.when[0], *body.when[2:]]) for body in bodies]
    if wanted is None:
        return [Trial(rulebase, rule, body) for body in bodies]
    made = []
    written = rule.item.data["then"]
    for entry, then in zip(written if isinstance(written, list) else [written], bodies[0].then, strict=True):
        if then.type == wanted.type:
            fields, given = rulebase.types[then.type].fields, entry[then.type] if isinstance(entry, dict) else {}
            given = given if isinstance(given, dict) else dict(zip(fields, [given], strict=False))
            named: dict[str, Value] = {}
            if all(_could_be(given.get(fields[at]), value, named) for at, value in wanted.values.items()):
                used = sorted(variable for code in then.values for variable in code.uses)
                bound = {each: named[written_name(each)] for each in used if written_name(each) in named}
                made.append(Trial(rulebase, rule, bodies[0], bound))
    return made


def _could_be(written: Any, value: Value, named: dict[str, Value]) -> bool:
    """Whether a conclusion's field could come to a value. Adds what its variables would then have to be."""
    if isinstance(written, str) and written[:1] in ("$", "="):
        if isinstance(value, Term):
            # A rule that only hands on whatever it is given says nothing of this kind of thing.
            return written[0] == "=" and repr(value.head) in written
        return not written[1:].isidentifier() or bool(named.setdefault(written[1:], value) == value)
    if isinstance(written, dict) and written:
        keys = {key: held for key, held in value.fields.items() if held is not None} if isinstance(value, Term) else {}
        same = bool(next(iter(written)) == head(value))
        return same and all(_could_be(written[key], held, named) for key, held in keys.items() if key in written)
    return isinstance(written, list) or bool(written == head(value))


def _fits(value: Value, wanted: Value) -> bool:
    if not isinstance(wanted, Term):
        return bool(value == wanted)
    fields = value.fields if isinstance(value, Term) else {}
    # The game fills in some keys of an event, such as its player, after a rule has proposed it.
    asked = [key for key in wanted if wanted[key] is not None and key in fields]
    return head(value) == wanted.head and all(_fits(fields[key], wanted[key]) for key in asked)
