"""Checks a whole knowledge base and works out its strata. The result is plain data, kept in the disk cache."""

from __future__ import annotations

import marshal
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from ..cache import cached
from . import listing
from .files import Item, KnowledgeError, raise_any
from .rules import Body, bodies, check_heading
from .syntax import EVALUATOR, Condition, FactType, walk, written_name
from .terms import Term, Value, freeze, listed, words_in

# Stands in the graph for the evaluator, which depends on whatever any define reads.
DEFINES = "the defines"
_WORTH_CACHING = 60  # items


class Mention(NamedTuple):
    """A word that a rule spells out."""

    word: str
    how: str  # matched in a fact, concluded in one, or else listed
    type: str = ""
    field: str = ""


class Outline(NamedTuple):
    """What is known of a rule or define without parsing it again."""

    concludes: tuple[str, ...]
    explains: tuple[str, ...]
    reads: tuple[str, ...]
    finished: tuple[str, ...]  # read under negation, in an aggregate or through the evaluator
    needs: tuple[str, ...]  # it cannot hold while one of these is empty
    driver: tuple[str, str, Value] | None  # a condition that must be met: its type, an index spec and a key
    evaluates: tuple[str, ...] | None  # words it hands to the evaluator beyond its own term; None if they are data


Outlined = dict[bytes, tuple[Outline, tuple[Mention, ...]]]
"""The outline and the mentions of each sound item, by its content."""


@dataclass
class Program:
    outlines: list[Outline] = field(default_factory=list)
    strata: dict[str, tuple[str, ...]] = field(default_factory=dict)
    graph: dict[str, list[str]] = field(default_factory=dict)
    mentions: dict[str, list[tuple[int, str, str, str]]] = field(default_factory=dict)
    """For each word, the place of each item that spells it out, with the rest of that `Mention`."""
    sought: dict[str, set[str]] = field(default_factory=dict)
    """For each fact type, the words that conditions look for in it."""


def analyse(items: Sequence[Item], types: Mapping[str, FactType], functions: Collection[str]) -> Program:
    """The program made of these rules and defines."""
    known = vocabulary(items, types, functions)
    if known is None:
        return _analyse(items, types, functions, {})
    content = marshal.dumps([item.data for item in items], 2)
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return cached("rules", [content, known, *sources], lambda: _analyse(items, types, functions, _outlined(known)))


def vocabulary(items: Sequence[Item], types: Mapping[str, FactType], functions: Collection[str]) -> bytes | None:
    """A cache key for what the items are read against, or None if they are too few to be worth caching."""
    facts = [(name, known.fields, known.staged) for name, known in types.items()]
    # Version 2 writes equal data as equal bytes, whatever objects it shares.
    return marshal.dumps([facts, sorted(functions)], 2) if len(items) >= _WORTH_CACHING else None


@lru_cache(maxsize=8)
def _outlined(vocabulary: bytes) -> Outlined:
    """What this process has worked out so far, so that loading again parses only the items that have changed."""
    return {}


def _analyse(
    items: Sequence[Item], types: Mapping[str, FactType], functions: Collection[str], outlined: Outlined
) -> Program:
    program = Program()
    seen: dict[str, Item] = {}
    edges: dict[str, dict[str, Item]] = {name: {} for name in (*types, DEFINES)}
    errors: list[KnowledgeError] = []
    for item in items:
        if item.kind == "rule":
            name = str(item.data["rule"])
            if first := seen.get(name):
                errors.append(item.error(f"The id '{name}' is already used at {first.file}:{first.line}. Rename one."))
            seen.setdefault(name, item)
        content = marshal.dumps((item.version, item.data), 2)
        if content not in outlined:
            try:
                check_heading(item)
                parsed = bodies(item, types, functions)
            except KnowledgeError as error:
                from .faults import faults_in

                errors += faults_in(item, types, functions) or [error]
                continue
            spelled = dict.fromkeys([*_matched(parsed[0], types), *_concluded(item)])
            outlined[content] = _outline(item, parsed), tuple(spelled)
        outline, mentions = outlined[content]
        for word, how, name, held_in in mentions:
            program.mentions.setdefault(word, []).append((len(program.outlines), how, name, held_in))
            program.sought.setdefault(name, set()).update([word] if how == "matched" else ())
        program.outlines.append(outline)
        for name in [DEFINES] if item.kind == "define" else outline.concludes:
            if name == DEFINES or not types[name].staged:
                edges[name].update(dict.fromkeys(outline.reads, item))
    raise_any(errors)
    program.graph = {name: list(reads) for name, reads in edges.items()}
    program.strata = {name: group for group in _components(program.graph) for name in group}
    for item, outline in zip(items, program.outlines, strict=True):
        for name in outline.concludes:
            for read in outline.finished:
                if read in program.strata[name] and not types[name].staged:
                    raise item.error(_cycle(item, name, read, edges), read)
    return program


def _outline(item: Item, parsed: list[Body]) -> Outline:
    body = parsed[0]
    reads: dict[str, bool] = {}
    for condition, finished in walk(body.when):
        if condition.op in EVALUATOR:
            reads[DEFINES] = True
        elif condition.op == "fact":
            reads[condition.type] = finished or reads.get(condition.type, False)
    return Outline(
        tuple(dict.fromkeys(conclusion.type for conclusion in body.then)),
        tuple(each.when[0].type for each in parsed) if item.data.get("explains") else (),
        tuple(reads),
        tuple(name for name, finished in reads.items() if finished),
        tuple(condition.type for condition in body.when if condition.op == "fact"),
        _gate(body) if "explains" in item.data else _driver(body.when[0]) if body.when else None,
        _evaluates(body) if item.kind == "define" else None,
    )


def _matched(body: Body, types: Mapping[str, FactType]) -> Iterator[Mention]:
    for condition, _ in walk(body.when):
        for place, pattern in condition.patterns.items():
            where = ("matched", condition.type, types[condition.type].fields[place]) if condition.type else ("listed",)
            fixed = (part.value for part in pattern.walk() if part.kind in ("term", "constant"))
            yield from (Mention(word, *where) for word in fixed if isinstance(word, str))
        if condition.op == "member" and isinstance(listing := condition.source["member"]["of"], list):
            yield from (Mention(word, "listed") for word in words_in(freeze(listing)))


def _concluded(item: Item) -> Iterator[Mention]:
    for conclusion in listed(freeze(item.data.get("then"))):
        if isinstance(conclusion, Term) and isinstance(fields := conclusion.value, Term):
            terms = ((key, fields[key]) for key in fields if isinstance(fields[key], Term))
            yield from (Mention(term.head, "concluded", conclusion.head, key) for key, term in terms)


def _gate(body: Body) -> tuple[str, str, Value] | None:
    """For a rule that explains, the first condition that asks for a fixed value or for a listed card."""
    if found := listed_card(body):
        return body.when[1].type, str(found[0]), None
    return next((found for found in map(_driver, body.when[1:]) if found and found[1]), None)


def listed_card(body: Body) -> tuple[int, str] | None:
    """For a principle, the place of the card's name in its first condition, and the variable there."""
    patterns = body.when[1].patterns.items() if body.when[1:] else ()
    variables = ((place, pattern.value) for place, pattern in patterns if pattern.kind == "variable")
    return next((each for each in variables if written_name(each[1]) == listing.CARD), None)


def _driver(first: Condition) -> tuple[str, str, Value] | None:
    if first.op != "fact":
        return None
    for kind, suffix in (("term", "h"), ("constant", "")):
        for place, pattern in first.patterns.items():
            if pattern.kind == kind:
                return first.type, f"{place}{suffix}", pattern.value
    return first.type, "", None


def _evaluates(body: Body) -> tuple[str, ...] | None:
    own = {variable for name, variable in body.parameters.items() if name not in ("it", "in")}
    quoted: list[str] = []
    for condition, _ in walk(body.when):
        if condition.op in ("match", "member", "entry") and condition.values[0].uses <= own:
            # What `any` binds comes from several places, and so is never counted as the term's own.
            parts = [part for pattern in condition.patterns.values() for part in pattern.walk() if condition.source]
            own.update(part.value for part in parts if part.kind == "variable")
        elif condition.op in EVALUATOR and not condition.values[-2].uses <= own:
            return None
        # A word that is only tested for goes nowhere.
        codes = () if condition.op == "test" else condition.values
        quoted += [word for code in codes for word in code.text.split("'")[1::2]]
    return (*quoted, *words_in(tuple(body.constants)))


def _components(graph: Mapping[str, list[str]]) -> Iterator[tuple[str, ...]]:
    """Tarjan's strongly connected components, without recursion."""
    low: dict[str, int] = {}
    path: list[str] = []
    done = len(graph)
    for root in graph:
        work: list[tuple[str, int, Any]] = [] if root in low else [(root, 0, None)]
        while work:
            node, place, rest = work.pop()
            if rest is None:
                low[node] = place = len(path)
                path.append(node)
                rest = iter(graph[node])
            unseen = next((other for other in rest if other not in low), None)
            if unseen is not None:
                work += [(node, place, rest), (unseen, 0, None)]
                continue
            low[node] = min([low[node], *[low[other] for other in graph[node]]])
            if low[node] == place:
                group = tuple(path[place:])
                del path[place:]
                low.update(dict.fromkeys(group, done))
                yield group


def _cycle(item: Item, name: str, read: str, edges: Mapping[str, Mapping[str, Item]]) -> str:
    routes = {read: ""}
    queue = [read]
    for node in queue:
        for other, by in edges[node].items():
            if other not in routes:
                routes[other] = f"{routes[node]}; {by.kind} '{by.data[by.kind]}' reads '{other}'"
                routes[other] += "" if node == DEFINES else f" to conclude '{node}'"
                queue.append(other)
    how = "calls the evaluator" if read == DEFINES else f"needs all of '{read}' (it negates or aggregates it)"
    return (
        f"There is a cycle through negation: rule '{item.data['rule']}' concludes '{name}' and {how}{routes[name]}. "
        "Split one of these fact types in two."
    )
