"""Explains a missing fact by the condition that failed."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from ..language.rules import Body, Conclusion, Rule
from ..language.runtime import show
from ..language.sentences import sentence
from ..language.syntax import Condition, Pattern, written_name
from ..language.terms import Value, freeze
from ..matching.codegen import link, query_join
from ..matching.frame import Frame
from ..matching.rows import Premises
from ..matching.view import Support, View


class Failure(NamedTuple):
    """Why one rule did not conclude a fact. `supports` are the facts that met the conditions before it."""

    rule: Rule
    view: View
    condition: Any  # as written; None where the conditions hold but give other values
    bindings: dict[str, Value]
    supports: tuple[Support, ...]

    def words(self, name: Callable[[View, Value], str]) -> str:
        """The failed condition as a sentence, with values named as `prove` names them."""
        if self.condition is None:
            return "its conditions hold, but it concludes something else"
        op, data = next(iter(self.condition.items())) if isinstance(self.condition, dict) else (self.condition, {})
        if op == "not":
            return f"it is ruled out because {self._claim(data, name)}"
        return f"it is not so that {self._claim(self.condition, name)}"

    def _claim(self, entry: Any, name: Callable[[View, Value], str]) -> str:
        def value(data: Any) -> str:
            if isinstance(data, str) and (data == "_" or re.fullmatch(r"\$\w+", data)):
                return name(self.view, self.bindings[data[1:]]) if data[1:] in self.bindings else "something"
            written = show(freeze(data))
            if "$" not in written:
                return name(self.view, freeze(data))
            return re.sub(r"\$(\w+)", lambda m: value(m[0]) if m[1] in self.bindings else m[0], written.lstrip("= "))

        if isinstance(entry, list):
            return " and ".join(self._claim(part, name) for part in entry)
        op, data = next(iter(entry.items())) if isinstance(entry, dict) else (entry, {})
        if known := self.view.rulebase.types.get(op):
            fields = data if isinstance(data, dict) else dict(zip(known.fields, [data], strict=False))
            return sentence(known, tuple(fields.get(field, "_") for field in known.fields), value)
        if op == "any":
            return " or ".join(self._claim(part, name) for part in (data if isinstance(data, list) else [data]))
        if op in ("not", "exists"):
            return ("it is false that " if op == "not" else "") + self._claim(data, name)
        if op in ("test", "let"):
            return value(data)
        parts = {key: self._claim(part, name) if key == "where" else value(part) for key, part in data.items()}
        form = _FORMS.get(op, f"the {op} where {{where}} is {{is}}")
        return form.format_map({"key": "something", "is": "something", **parts})


_FORMS = {
    "match": "{value} is {is}",
    "member": "{is} is among {of}",
    "each": "{is} is among {of}",
    "entry": "{of} has {is} under {key}",
    "matches": "{thing} is {filter}",
    "holds": "{condition} holds",
    "amount": "{of} comes to {is}",
}


def why_not(view: View, type: str, /, **fields: Value) -> list[Failure]:
    """For each rule that could conclude such a fact, the first condition that failed."""
    rulebase = view.rulebase
    if view.has(type, **fields) and not rulebase.types[type].staged:
        return []
    wanted = {rulebase.types[type].fields.index(field): value for field, value in fields.items()}
    found = []
    for _, rule, _ in rulebase.concluding.get(type, ()):
        [body] = rulebase.bodies(rule)
        tries = [_failure(view, rule, body, then, wanted) for then in body.then if then.type == type]
        found += [failure for failure in tries if failure][:1]
    return found


def _failure(view: View, rule: Rule, body: Body, then: Conclusion, wanted: dict[int, Value]) -> Failure | None:
    bound: dict[str, Value] = {}
    checks = []

    def first(conditions: list[Condition]) -> tuple[dict[str, Value], Premises] | None:
        join = link(query_join(rule, replace(body, when=conditions), bound), rule, view.rulebase.names)
        return next(join(Frame(view), list(bound.values())), None)

    for place, value in wanted.items():
        code = then.values[place]
        if code.text in code.uses:
            if bound.setdefault(code.text, value) != value:
                return None
        else:
            bound[f"wanted{place}"] = value
            checks.append(Condition("match", values=[code], patterns={0: Pattern("variable", f"wanted{place}")}))
    reached = first([check for check in checks if not check.values[0].uses])
    conditions = [*body.when, *checks]
    for n, condition in enumerate(conditions):
        if reached is None:
            break
        further = first(conditions[: n + 1])
        if further is None:
            bindings = {written_name(variable): value for variable, value in reached[0].items() if "_" in variable}
            return Failure(rule, view, condition.source, bindings, view.supports(reached[1]))
        reached = further
    return None
