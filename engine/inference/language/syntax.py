"""Checks the conditions and templates of one item, and gives each variable a name of its own."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .expressions import ExpressionError, translate
from .files import Item, KnowledgeError, suggest
from .terms import Value, freeze

MAX_CONDITIONS = 200
MAX_NESTING = 10

AGGREGATES = ("count", "sum", "min", "max", "collect")
# For each of these conditions: its templates, then its patterns. A key with "?" may be left out.
_FORMS = {
    "match": (["value"], ["is"]),
    "member": (["of"], ["is", "place?"]),
    "entry": (["of"], ["key?", "is?"]),
    "matches": (["thing", "filter", "in?"], []),
    "holds": (["condition", "in?"], []),
    "each": (["of", "in?"], ["is"]),
    "amount": (["of", "in?"], ["is"]),
}
EVALUATOR = ("matches", "holds", "each", "amount")
KEYWORDS = ("not", "exists", "any", "test", "let", *_FORMS, *AGGREGATES)
_VARIABLE = re.compile(r"\$[A-Za-z_][A-Za-z0-9_]*")


@dataclass(slots=True)
class FactType:
    name: str
    fields: tuple[str, ...]
    says: str
    quiet: bool
    staged: bool
    meta: dict[str, Any]
    file: str
    line: int


class Code(NamedTuple):
    """A Python expression and the variables that it uses."""

    text: str
    uses: frozenset[str] = frozenset()


class Pattern(NamedTuple):
    """By `kind`, `value` is: a variable's name, a constant, Code, or a term's head. `parts` pairs keys and patterns."""

    kind: str  # anything, variable, constant, code, tuple, term
    value: Any = None
    parts: tuple[tuple[Any, Pattern], ...] = ()

    def walk(self) -> Iterator[Pattern]:
        yield self
        for _, part in self.parts:
            yield from part.walk()


ANYTHING = Pattern("anything")


@dataclass(slots=True)
class Condition:
    op: str  # a keyword, or "fact"
    source: Any = None
    type: str = ""
    patterns: dict[int, Pattern] = field(default_factory=dict)
    values: list[Code] = field(default_factory=list)
    bodies: list[list[Condition]] = field(default_factory=list)
    exports: list[str] = field(default_factory=list)


def walk(conditions: list[Condition], finished: bool = False) -> Iterator[tuple[Condition, bool]]:
    """Every condition, with whether what it reads must be finished first."""
    for condition in conditions:
        yield condition, finished
        for body in condition.bodies:
            yield from walk(body, finished or condition.op not in ("any", "exists"))


def written_name(variable: str) -> str:
    return variable.partition("_")[2]


class Parser:
    def __init__(self, item: Item, types: Mapping[str, FactType], functions: Collection[str]) -> None:
        self.item = item
        self.types = types
        self.functions = functions
        self.scope: dict[str, str] = {}
        self.constants: list[Value] = []
        self.context = Code("None")  # what a missing `in` stands for
        self._entry: Any = None  # the one being read, to place an error
        self._variables = self._conditions = self._depth = 0

    def error(self, message: str, key: object = None) -> KnowledgeError:
        name = self.item.data.get("part_of" if "listed" in self.item.data else self.item.kind)
        return self.item.error(f"In {self.item.kind} '{name}': {message}" if name else message, key, self._entry)

    def bind(self, name: str) -> str:
        self._variables += 1
        self.scope[name] = f"v{self._variables}_{name}"
        return self.scope[name]

    def conditions(self, data: Any) -> list[Condition]:
        entries = data if isinstance(data, list) else [] if data is None else [data]
        self._conditions += len(entries)
        if self._conditions > MAX_CONDITIONS:
            raise self.error(f"there are more than {MAX_CONDITIONS} conditions. Split it.")
        found = [condition for entry in entries for condition in self._condition(entry)]
        self._entry = None
        return found

    def fact(self, entry: Any) -> Condition:
        name, fields = self.fields(entry)
        # Expressions go last, so that they can use what the other fields bind.
        order = sorted(fields, key=lambda place: str(fields[place]).startswith("="))
        return Condition("fact", entry, name, {place: self.pattern(fields[place]) for place in order})

    def fields(self, entry: Any) -> tuple[str, dict[int, Any]]:
        """The type that an entry names, and what it writes at each place."""
        name, data = self._single(entry)
        if name not in self.types and " " in name and self.item.file:
            raise self.error(f"'{name}' is a sentence, which needs '- version: 2' at the top of its file.", name)
        if name not in self.types:
            raise self.error(f"no fact type is named '{name}'.{suggest(name, [*self.types, *KEYWORDS])}", name)
        known = self.types[name].fields
        if not isinstance(data, dict):
            if not known and data not in (None, "_"):
                raise self.error(f"'{name}' has no fields. Write '{name}: {{}}'.", name)
            return name, {0: data} if known else {}
        for key in data:
            if key not in known:
                raise self._no_field(name, key)
        return name, {known.index(key): value for key, value in data.items()}

    def _no_field(self, name: str, key: str) -> KnowledgeError:
        known = self.types[name].fields
        hint = suggest(key, known) or f" Its fields are: {', '.join(known) or 'none'}."
        return self.error(f"'{name}' has no field '{key}'.{hint}", key)

    def _single(self, entry: Any) -> tuple[str, Any]:
        self._entry = entry
        if isinstance(entry, str):
            return entry, {}
        if not isinstance(entry, dict) or not entry:
            raise self.error(f"expected 'type: {{field: value}}', not {str(entry)[:60]}.")
        if len(entry) > 1:
            first, second, *_ = entry
            raise self.error(f"'{first}' and '{second}' share one entry. Give each its own '- ' in a list.", second)
        return next(iter(entry.items()))

    def _condition(self, entry: Any) -> list[Condition]:
        op, data = self._single(entry)
        if op not in KEYWORDS:
            return [self.fact(entry)]
        if data is None or data in ([], {}):
            raise self.error(f"'{op}' is empty.", op)
        if op == "let":
            return self._let(entry, data)
        made = Condition(op, entry)
        if op == "test":
            made.values = [self._expression(str(data).removeprefix("="), as_test=True)]
        elif op in ("not", "exists"):
            made.bodies = [self._inner(data)[0]]
        elif op == "any":
            self._any(made, data if isinstance(data, list) else [data])
        elif op in AGGREGATES:
            self._keys(op, data, ["of?" if op == "count" else "of", "where", "is"])
            body, inner = self._inner(data["where"])
            outer, self.scope = self.scope, inner
            made.bodies, made.values = [body], [self.template(data["of"])] if "of" in data else []
            self.scope = outer
            made.patterns = {0: self.pattern(data["is"])}
        else:
            templates, patterns = _FORMS[op]
            self._keys(op, data, templates + patterns)
            keys = [key.rstrip("?") for key in templates]
            made.values = [self.template(data[key]) if key in data else self.context for key in keys]
            made.patterns = {n: self.pattern(data.get(key.rstrip("?"), "_")) for n, key in enumerate(patterns)}
        return [made]

    def _keys(self, op: str, data: Any, keys: list[str]) -> None:
        names = [key.rstrip("?") for key in keys]
        if not isinstance(data, dict):
            raise self.error(f"'{op}' takes a mapping with the keys {', '.join(names)}.", op)
        for key in data:
            if key not in names:
                hint = suggest(key, names) or f" Its keys are: {', '.join(names)}."
                raise self.error(f"'{op}' has no key '{key}'.{hint}", key)
        for key in keys:
            if key[-1] != "?" and key not in data:
                raise self.error(f"'{op}' needs the key '{key}'.", op)

    def _let(self, entry: Any, data: Any) -> list[Condition]:
        if not isinstance(data, dict) or not all(_VARIABLE.fullmatch(str(key)) for key in data):
            raise self.error("write 'let: {$name: value}'.", "let")
        return [
            Condition("match", entry, values=[self.template(value)], patterns={0: self.pattern(name)})
            for name, value in data.items()
        ]

    def _inner(self, data: Any) -> tuple[list[Condition], dict[str, str]]:
        outer, self.scope = self.scope, dict(self.scope)
        entry = self._entry
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise self.error(f"conditions are nested more than {MAX_NESTING} deep.")
        body = self.conditions(data)
        self._depth -= 1
        self._entry = entry
        inner, self.scope = self.scope, outer
        return body, inner

    def _any(self, made: Condition, alternatives: list[Any]) -> None:
        parsed = [self._inner(alternative) for alternative in alternatives]
        made.bodies = [body for body, _ in parsed]
        for name in parsed[0][1]:
            if name not in self.scope and all(name in scope for _, scope in parsed):
                made.exports.append(self.bind(name))
                for body, scope in parsed:
                    value = Code(scope[name], frozenset([scope[name]]))
                    body.append(Condition("match", values=[value], patterns={0: Pattern("variable", made.exports[-1])}))

    def pattern(self, data: Any) -> Pattern:
        if isinstance(data, list | tuple):
            return Pattern("tuple", parts=tuple(enumerate(map(self.pattern, data))))
        if isinstance(data, dict) and data:
            word = next((key for key in data if key != "whole"), None)
            if word is None:
                return self.pattern(data["whole"])
            self._plain_keys(data)
            return Pattern("term", word, tuple((key, self.pattern(value)) for key, value in data.items()))
        if data == "_":
            return ANYTHING
        if isinstance(data, str) and _VARIABLE.fullmatch(data):
            return Pattern("variable", self.scope.get(data[1:]) or self.bind(data[1:]))
        if _is_constant(data):
            return Pattern("constant", freeze(data))
        return Pattern("code", self.template(data))

    def template(self, data: Any) -> Code:
        if _is_constant(data):
            value = freeze(data)
            if value is None or type(value) in (str, int):
                return Code(repr(value))
            self.constants.append(value)
            return Code(f"K[{len(self.constants) - 1}]")
        if data == "_":
            raise self.error("'_' matches anything, so it cannot stand for a value. Leave the field out.", "_")
        if isinstance(data, str):
            if _VARIABLE.fullmatch(data):
                name = self._variable(data[1:])
                return Code(name, frozenset([name]))
            if data[0] == "$" and not re.fullmatch(r"\$\w+(\.\w+)+", data):
                raise self.error(f"'{data}' is not a variable. Write an expression as \"= {data}\".", data)
            return self._expression(data.removeprefix("="), as_test=False)
        parts = [self.template(part) for part in (data.values() if isinstance(data, dict) else data)]
        uses = frozenset(name for part in parts for name in part.uses)
        if isinstance(data, dict):
            self._plain_keys(data)
            pairs = "".join(f"{str(key)!r}: {part.text}, " for key, part in zip(data, parts, strict=True))
            return Code(f"Term({{{pairs}}})", uses)
        return Code("(" + "".join(part.text + ", " for part in parts) + ")", uses)

    def _plain_keys(self, data: dict[str, Any]) -> None:
        for key in data:
            if str(key).startswith("$"):
                raise self.error(f"the key '{key}' cannot be a variable. Use 'entry', or term() to build one.", key)

    def _variable(self, name: str) -> str:
        if name not in self.scope:
            hint = suggest("$" + name, ["$" + known for known in self.scope])
            hint = hint or " Bind it in an earlier condition, outside any 'not', 'exists' or 'where'."
            raise self.error(f"${name} has no value here.{hint}", "$" + name)
        return self.scope[name]

    def _expression(self, text: str, as_test: bool) -> Code:
        uses = set()

        def variable(name: str) -> str:
            uses.add(self._variable(name))
            return self.scope[name]

        try:
            return Code(translate(text, variable, self.functions, as_test), frozenset(uses))
        except ExpressionError as error:
            raise self.error(f'in "{text.strip()[:80]}", {error}', text.strip()) from None


def _is_constant(data: Any) -> bool:
    if isinstance(data, dict):
        return all(_is_constant(str(key)) and _is_constant(value) for key, value in data.items())
    if isinstance(data, list | tuple):
        return all(map(_is_constant, data))
    return not (isinstance(data, str) and (data == "_" or data.startswith(("$", "="))))
