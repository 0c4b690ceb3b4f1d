"""Writes a Python join function for a list of conditions: nested loops over hash indexes.

In the code, F is the Frame that gives rows and indexes, D gives those of the newest rows, and P holds pinned rows.
A join that can be revised takes other things there: see `rule_join`.
"""

from __future__ import annotations

import marshal
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..language import runtime
from ..language.program import listed_card
from ..language.rules import Body, Rule
from ..language.syntax import AGGREGATES, EVALUATOR, Code, Condition, Pattern, walk
from ..language.terms import Value, listed
from .rows import MANY

Join = Callable[..., Any]
_LEAD = "r1"  # the row of a first condition
_MAX_LOOPS = 14  # Python allows 20 nested blocks in one function


class Link(NamedTuple):
    """How a later condition of a rule is tied to its first."""

    type: str
    fixed: tuple[tuple[int, bool, Value], ...]
    """What a row must have to matter: at a place, as its head or as the whole."""
    places: tuple[int, int] | None
    """Where it has a value of the first condition, and where that has it."""


class Compiled(NamedTuple):
    """A join as plain data: its marshalled code, the constants that it uses, and the types of its premises."""

    code: bytes
    constants: list[Any]
    shape: tuple[str | None, ...]


def link(compiled: Compiled, rule: Rule, names: Mapping[str, Any]) -> Join:
    scope = {**names, "K": compiled.constants, "RULE": rule, "fault": rule.fault, "SHAPE": (rule, compiled.shape)}
    exec(marshal.loads(compiled.code), scope)
    join: Join = scope["join"]
    return join


@dataclass
class _Path:
    """What is known at one point of a join."""

    bound: dict[str, None]
    premises: list[tuple[str | None, str]] = field(default_factory=list)  # a type and its row, or None and Premises

    def inner(self) -> _Path:
        return _Path(dict(self.bound))

    def pairs(self) -> str:
        return _tuple(f"({name!r}, {part})" if name else f"*{part}" for name, part in self.premises)


def _tuple(parts: Iterable[str]) -> str:
    return "(" + "".join(part + ", " for part in parts) + ")"


class _Writer:
    def __init__(self, rule: Rule, body: Body, arguments: str) -> None:
        self.rule = rule
        self.constants = body.constants
        self.shape: tuple[str | None, ...] = ()
        self.lines = [f"def join({arguments}):", " try:"]
        self.indent = 2
        self.count = 0
        self.context: str | None = None  # the variable, in a define
        self.links: str | None = None  # their code, in a join that can be revised
        self.sources: dict[int, str] = {}  # by id of condition: "D", or the code of a pinned row

    def finish(self) -> Compiled:
        self.lines += [" except FAULTS as error:", "  raise fault(error) from error"]
        try:
            code = compile("\n".join(self.lines), f"<{self.rule.id!r}>", "exec")
        except (SyntaxError, RecursionError, MemoryError):
            raise self.rule.item.error(f"'{self.rule.id}' is nested too deeply. Split it.") from None
        return Compiled(marshal.dumps(code), self.constants, self.shape)

    def say(self, *lines: str) -> None:
        self.lines += [" " * self.indent + line for line in lines]

    def open(self, line: str) -> None:
        self.say(line)
        self.indent += 1

    def fresh(self, letter: str) -> str:
        self.count += 1
        return f"{letter}{self.count}"

    def keep(self, code: str) -> str:
        if code.isidentifier():
            return code
        name = self.fresh("t")
        self.say(f"{name} = {code}")
        return name

    def metered(self, rows: str) -> str:
        """The rows of a loop, which pays for them from the budget."""
        rows = self.keep(rows)
        return f"({rows} if len({rows}) < 2 else metered({rows}, RULE))"

    def note_context(self, codes: Iterable[Code], patterns: Iterable[Pattern] = ()) -> None:
        parts = [part for pattern in patterns for part in pattern.walk()]
        used = {name for code in (*codes, *(p.value for p in parts if p.kind == "code")) for name in code.uses}
        if self.context in used.union(part.value for part in parts if part.kind == "variable"):
            self.say("F.in_context = True")

    def block(self, conditions: Sequence[Condition], path: _Path, end: Callable[[_Path], None]) -> None:
        """Code that reaches `end` once for each solution."""
        start = self.indent
        if not conditions or conditions[0].op != "fact":
            self.open("for _ in (0,):")
        for n, condition in enumerate(conditions):
            if self.indent - start >= _MAX_LOOPS:
                self._overflow(conditions[n:], path)
                break
            self._spare_context(conditions[n : n + 2], path)
            # Handing the context on is not looking at it.
            hands_on = condition.op in EVALUATOR and condition.values[-1].text == self.context
            self.note_context(condition.values[: -1 if hands_on else None], condition.patterns.values())
            getattr(self, "_aggregate" if condition.op in AGGREGATES else "_" + condition.op)(condition, path)
        end(path)
        self.indent = start

    def _spare_context(self, pair: Sequence[Condition], path: _Path) -> None:
        """A context need not be built for a condition that is already known to fail in any."""
        if [condition.op for condition in pair] == ["match", "holds"]:
            made, (term, context) = pair[0].patterns[0], pair[1].values
            if made.kind == "variable" and made.value == context.text and term.uses <= path.bound.keys():
                self.say(f"if F.fails_anywhere({term.text}): continue")

    def _overflow(self, rest: Sequence[Condition], path: _Path) -> None:
        name, bound, known = self.fresh("g"), len(path.bound), len(path.premises)

        def news() -> str:
            return _tuple([*list(path.bound)[bound:], *[part for _, part in path.premises[known:]]])

        self.open(f"def {name}():")
        self.block(rest, path, lambda _: self.say(f"yield {news()}"))
        self.indent -= 1
        self.open(f"for {news()} in {name}():")

    def pattern(self, pattern: Pattern, code: str, path: _Path, head_known: bool = False) -> None:
        kind, value, parts = pattern
        if kind == "variable" and value not in path.bound:
            self.say(f"{value} = {code}")
            path.bound[value] = None
        elif kind == "tuple":
            whole = self.keep(code)
            self.say(f"if type({whole}) is not tuple or len({whole}) != {len(parts)}: continue")
            for place, part in parts:
                self.pattern(part, f"{whole}[{place}]", path)
        elif kind == "term":
            whole = self.keep(code)
            if not head_known:
                self.say(f"if ({whole}.head if type({whole}) is Term else {whole}) != {value!r}: continue")
            fields = self.keep(f"{whole}.fields if type({whole}) is Term else NO_FIELDS")
            for key, part in parts:
                self.pattern(part, whole if key == "whole" else f"{fields}.get({key!r})", path)
        elif kind != "anything":
            self.say(f"if {code} != {_wanted(pattern)}: continue")

    def _lookup(self, condition: Condition, path: _Path) -> tuple[str, str, dict[int, Pattern]]:
        """The rows or index to read, the key if it is an index, and the patterns that are left to match."""
        spec, keys, rest = [], [], dict(condition.patterns)
        for place, pattern in sorted(condition.patterns.items()):
            if pattern.kind == "term":
                spec.append(f"{place}h")
                keys.append(repr(pattern.value))
            elif _is_known(pattern, path.bound):
                spec.append(str(place))
                keys.append(_wanted(rest.pop(place)))
        rowset = f"{self.sources.get(id(condition), 'F')}[{' '.join([condition.type, *spec])!r}]"
        return rowset, _tuple(keys) if len(keys) > 1 else "".join(keys), rest

    def _fact(self, condition: Condition, path: _Path) -> None:
        row, source = self.fresh("r"), self.sources.get(id(condition), "F")
        pinned = source not in ("F", "D")
        if pinned:
            rows, rest = f"({source},)", condition.patterns
        else:
            rowset, key, rest = self._lookup(condition, path)
            rows = f"{rowset}.get({key}, ())" if key else rowset
            if self.links and row == _LEAD:
                self.say("if P is None:", f" P = {rows}")
                self.say(f" if len(P) >= {MANY} and D: return D(F, {condition.type!r}, P, {self.links})")
                self.say(" if len(P) > 1: P = metered(P, RULE)")
                rows = "P"
            else:
                rows = self.metered(rows)
        self.open(f"for {row} in {rows}:")
        for place, pattern in rest.items():
            self.pattern(pattern, f"{row}[{place}]", path, head_known=not pinned)
        path.premises.append((condition.type, row))

    def _first(self, bodies: list[list[Condition]], path: _Path, proved: bool) -> str:
        """A call that gives the premises of the first solution, or None."""
        name = self.fresh("g")
        self.open(f"def {name}():")
        for body in bodies:
            self.block(body, path.inner(), lambda end: self.say(f"return {end.pairs() if proved else '()'}"))
        self.indent -= 1
        return f"{name}()"

    def _require(self, call: str, path: _Path) -> None:
        found = self.keep(call)
        self.say(f"if {found} is None: continue")
        path.premises.append((None, found))

    def _not(self, condition: Condition, path: _Path) -> None:
        [body] = condition.bodies
        if len(body) == 1 and body[0].op == "fact":
            self.note_context((), body[0].patterns.values())
            rowset, key, rest = self._lookup(body[0], path)
            if all(pattern.kind == "anything" for pattern in rest.values()):
                self.say(f"if {key} in {rowset}: continue" if key else f"if {rowset}: continue")
                return
        self.say(f"if {self._first([body], path, proved=False)} is not None: continue")

    def _exists(self, condition: Condition, path: _Path) -> None:
        self._require(self._first(condition.bodies, path, proved=True), path)

    def _any(self, condition: Condition, path: _Path) -> None:
        exports = [name for name in condition.exports if name not in path.bound]
        if not exports:
            self._exists(condition, path)
            return
        name, found, key = self.fresh("g"), self.fresh("t"), _tuple(exports)
        self.open(f"def {name}(out):")
        for body in condition.bodies:
            self.block(body, path.inner(), lambda end: self.add("out", key, end.pairs()))
        self.say("return out.items()")
        self.indent -= 1
        self.open(f"for {key}, {found} in {self.metered(name + '({})')}:")
        path.bound.update(dict.fromkeys(exports))
        path.premises.append((None, found))

    def add(self, out: str, key: str, value: str) -> None:
        self.say(f"k = {key}", f"if k not in {out}:", f" {out}[k] = {value}")
        self.say(f" if len({out}) > {runtime.MAX_FACTS}: raise too_many()")

    def _aggregate(self, condition: Condition, path: _Path) -> None:
        name, op = self.fresh("g"), condition.op
        value = condition.values[0].text if condition.values else "None"

        def end(inner: _Path) -> None:
            solution = [*list(inner.bound)[len(path.bound) :], *[row for kind, row in inner.premises if kind]]
            by_value = op == "collect" or (op == "count" and condition.values)
            self.add("out", value if by_value else _tuple(solution), f"({'k' if by_value else value}, {inner.pairs()})")

        self.open(f"def {name}(out):")
        self.block(condition.bodies[0], path.inner(), end)
        self.say("return [s[0] for s in out.values()], tuple([p for s in out.values() for p in s[1]])")
        self.indent -= 1
        values, found = self.fresh("t"), self.fresh("t")
        self.say(f"{values}, {found} = {name}({{}})")
        if op in ("min", "max"):
            self.say(f"if not {values}: continue")
        function = {"count": "len", "sum": "total", "collect": "tuple"}.get(op, op)
        self.pattern(condition.patterns[0], f"{function}({values})", path)
        path.premises.append((None, found))

    def _test(self, condition: Condition, path: _Path) -> None:
        self.say(f"if not {condition.values[0].text}: continue")

    def _match(self, condition: Condition, path: _Path) -> None:
        self.pattern(condition.patterns[0], condition.values[0].text, path)

    def _member(self, condition: Condition, path: _Path) -> None:
        among, wanted = re.fullmatch(r"K\[(\d+)\]", condition.values[0].text), condition.patterns[0]
        if among and condition.patterns[1].kind == "anything" and _is_known(wanted, path.bound):
            members = listed(self.constants[int(among[1])])
            if members and all(type(member) is str for member in members):
                self.say(f"if {_wanted(wanted)} not in {{{', '.join(map(repr, members))}}}: continue")
                return
        place, item = self.fresh("t"), self.fresh("t")
        self.open(f"for {place}, {item} in enumerate({self.metered(f'listed({condition.values[0].text})')}):")
        self.pattern(condition.patterns[0], item, path)
        self.pattern(condition.patterns[1], place, path)

    def _entry(self, condition: Condition, path: _Path) -> None:
        key, item = self.fresh("t"), self.fresh("t")
        self.open(f"for {key}, {item} in {self.metered(f'fields({condition.values[0].text}).items()')}:")
        self.pattern(condition.patterns[0], key, path)
        self.pattern(condition.patterns[1], item, path)

    def _matches(self, condition: Condition, path: _Path) -> None:
        self._require(_evaluate(condition), path)

    def _holds(self, condition: Condition, path: _Path) -> None:
        # Most optional conditions are absent, and then there is no context to build or call to make.
        term = self.keep(condition.values[0].text)
        self._require(f"() if {term} is None else F.holds({term}, {condition.values[1].text})", path)

    def _each(self, condition: Condition, path: _Path) -> None:
        item, found = self.fresh("t"), self.fresh("t")
        self.open(f"for {item}, {found} in {self.metered(_evaluate(condition) + '.items()')}:")
        self.pattern(condition.patterns[0], item, path)
        path.premises.append((None, found))

    def _amount(self, condition: Condition, path: _Path) -> None:
        number, found = self.fresh("t"), self.fresh("t")
        # Most amounts are plain numbers, and then there is no context to build or call to make.
        term = self.keep(condition.values[0].text)
        self.say(
            f"{number}, {found} = ({term}, ()) if type({term}) is INT else F.amount({term}, {condition.values[1].text})"
        )
        self.say(f"if {number} is None: continue")
        self.pattern(condition.patterns[0], number, path)
        path.premises.append((None, found))


def _evaluate(condition: Condition) -> str:
    return f"F.{condition.op}({', '.join(value.text for value in condition.values)})"


def _is_known(pattern: Pattern, bound: Mapping[str, None]) -> bool:
    if pattern.kind == "code":
        return all(name in bound for name in pattern.value.uses)
    return pattern.kind == "constant" or (pattern.kind == "variable" and pattern.value in bound)


def _wanted(pattern: Pattern) -> str:
    if pattern.kind == "constant":
        return repr(pattern.value)
    return str(pattern.value.text if pattern.kind == "code" else pattern.value)


def rule_join(
    rule: Rule,
    body: Body,
    targets: Sequence[str],
    newest: int | None = None,
    pinned: Sequence[int] = (),
) -> Compiled:
    """join(F, D, P) gives a dict of row to Record for each target. Condition number `newest` reads from D.

    In the opening round, a first condition with many rows leaves the work to the function D, if there is one, which
    calls the join again with some of those rows as P.
    """
    writer = _Writer(rule, body, "F, D=None, P=None")
    order = list(body.when)
    writer.sources = {id(order[place]): f"P[{n}]" for n, place in enumerate(pinned)}
    if newest is not None:
        writer.sources[id(order[newest])] = "D"
        # Starting from the few new rows is faster, where the conditions before them can then use an index.
        plain = all(part.kind != "code" for pattern in order[newest].patterns.values() for part in pattern.walk())
        if plain and all(condition.op in ("fact", "test", "not") for condition in order[:newest]):
            order.insert(0, order.pop(newest))
    if newest is None and not pinned and len(targets) == 1 and order and order[0].op == "fact":
        writer.constants = [*writer.constants, _links(order)]
        writer.links = f"K[{len(writer.constants) - 1}]"
    outs = [f"out{n}" for n in range(len(targets))]
    writer.say(*[f"{out} = {{}}" for out in outs])

    def end(path: _Path) -> None:
        premises = path.premises
        if newest and order[0] is body.when[newest]:
            premises.insert(sum(condition.op == "fact" for condition in body.when[:newest]), premises.pop(0))
        writer.shape = tuple(name for name, _ in premises)
        for name, values in body.then:
            if name in targets:
                record = _tuple(["SHAPE", *[part for _, part in premises]])
                writer.add(outs[targets.index(name)], _tuple(value.text for value in values), record)
                if writer.links:
                    writer.say(f"elif out0[k][1] is not {_LEAD}: F.concluded_twice(k)")

    writer.block(order, _Path({}), end)
    writer.say(f"return {_tuple(outs)}")
    return writer.finish()


def _links(conditions: list[Condition]) -> tuple[Link, ...]:
    first = {p.value: place for place, p in reversed(conditions[0].patterns.items()) if p.kind == "variable"}
    found = []
    for condition, _ in walk(conditions[1:]):
        if condition.op == "fact":
            patterns = sorted(condition.patterns.items())
            fixed = [(place, p.kind == "term", p.value) for place, p in patterns if p.kind in ("term", "constant")]
            shared = ((place, first[p.value]) for place, p in patterns if p.kind == "variable" and p.value in first)
            found.append(Link(condition.type, tuple(fixed), next(shared, None)))
    return tuple(dict.fromkeys(found))


def define_join(rule: Rule, body: Body) -> Compiled:
    """join(F, it, term, context, out) gives Premises or an amount with them, or adds things to `out`."""
    kind = rule.item.data["kind"]
    writer = _Writer(rule, body, "F, it, term, context, out")
    writer.context = body.parameters["in"]
    writer.say("keys = term.fields if type(term) is Term else NO_FIELDS")
    special = {"it": "it", "in": "context", "term": "term", "value": f"keys.get({rule.item.data['define']!r})"}
    for name, variable in body.parameters.items():
        writer.say(f"{variable} = {special.get(name, f'keys.get({name!r})')}")

    def end(path: _Path) -> None:
        # A define that cites a clause is a step of the proof, and holds its own premises.
        found = f"(({rule.id!r}, (it, term, {path.pairs()})),)" if rule.cites or rule.house_rules else path.pairs()
        writer.note_context([body.gives] if body.gives else ())
        if body.gives is None:
            writer.say(f"return {found}")
        elif kind == "amount":
            writer.say(f"it = amount({body.gives.text})", f"if it is not None: return it, {found}")
        else:
            writer.open(f"for it in {writer.metered(f'listed({body.gives.text})')}:")
            writer.add("out", "it", found)

    writer.block(body.when, _Path(dict.fromkeys(body.parameters.values())), end)
    return writer.finish()


def query_join(
    rule: Rule,
    body: Body,
    bound: Collection[str] = (),
    pin_first: bool = False,
    distinct: bool = False,
) -> Compiled:
    """join(F, P, R) yields each solution's variables and Premises. P has the values of `bound`, and R a pinned row."""
    writer = _Writer(rule, body, "F, P=None, R=None")
    if pin_first and (card := listed_card(body)):
        bound = [card[1]]
    writer.say("seen = {}", *[f"{name} = P[{n}]" for n, name in enumerate(bound)])
    if pin_first:
        writer.sources[id(body.when[0])] = "R"

    def end(path: _Path) -> None:
        if distinct:
            writer.say(f"if {_tuple(path.bound)} in seen: continue")
            writer.add("seen", _tuple(path.bound), "None")
        writer.say("yield {" + ", ".join(f"{name!r}: {name}" for name in path.bound) + "}, " + path.pairs())

    writer.block(body.when, _Path(dict.fromkeys(bound)), end)
    return writer.finish()
