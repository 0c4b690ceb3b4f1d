"""A seeded program of joins, negation and recursion, run by judgecall and by CLIPS through clipspy.

Both are timed from Python rows in to Python rows out, with their rules already compiled and no result kept from an
earlier run. judgecall records each fact's derivation; CLIPS does not. CLIPS is timed in two ways: with a call of
clipspy for each fact, as a program would use it, and through whole files, which is its fastest way.
"""

from __future__ import annotations

import gc
import random
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from judgecall.inference import Item, Reasoner, Row

SIZES = ((300, 1_000), (300, 20_000), (1_000, 1_000), (1_000, 20_000))
BASE_TYPES = 20
STRATA = 10
GROUP = 10  # objects that facts relate to one another, which keeps derived facts in step with given ones

Atom = tuple[str, str, str]  # a type and two variables
Facts = dict[str, list[Row]]

# clipspy never frees a fact that Python has seen, and CLIPS complains of that when an environment is destroyed.
_environments = []


class Clause(NamedTuple):
    stratum: int
    head: Atom
    body: list[Atom]
    absent: list[Atom]


class Result(NamedTuple):
    """One row of the table."""

    measure: str
    judgecall_ms: float
    clips_ms: float
    times_as_fast: float
    clips_files_ms: float
    times_as_fast_as_files: float
    derived: int


def program(rules: int, seed: int) -> list[Clause]:
    chance = random.Random(seed)
    base = [f"base{n}" for n in range(BASE_TYPES)]
    lower: list[str] = []
    clauses = []
    for stratum in range(STRATA):
        names = [f"derived{stratum}_{n}" for n in range(rules // STRATA // 2)]
        for name in names:
            first, second = chance.choice(base), chance.choice(base + lower)
            clauses.append(Clause(stratum, (name, "x", "z"), [(first, "x", "y"), (second, "y", "z")], []))
            first, second, third = chance.choice(base), chance.choice(base + lower), chance.choice(base + lower)
            body, absent = chance.choice(
                [
                    ([(first, "x", "y"), (name, "y", "z")], []),
                    ([(first, "x", "y"), (second, "z", "y")], [(third, "x", "z")]),
                    ([(first, "x", "y"), (second, "y", "w"), (third, "w", "z")], []),
                ]
            )
            clauses.append(Clause(stratum, (name, "x", "z"), body, absent))
        lower += names
    return clauses


def base_facts(count: int, seed: int) -> Facts:
    chance = random.Random(seed)
    facts: dict[str, dict[Row, None]] = {f"base{n}": {} for n in range(BASE_TYPES)}
    for rows in facts.values():
        while len(rows) < count // BASE_TYPES:
            first = chance.randrange(count // 10)
            rows[first, first - first % GROUP + chance.randrange(GROUP)] = None
    return {name: list(rows) for name, rows in facts.items()}


def _derived(clauses: list[Clause]) -> list[str]:
    return list(dict.fromkeys(clause.head[0] for clause in clauses))


def judgecall_engine(clauses: list[Clause]) -> Callable[[Facts], Facts]:
    def atom(name: str, a: str, b: str) -> dict[str, Any]:
        return {name: {"a": "$" + a, "b": "$" + b}}

    derived = _derived(clauses)
    names = [f"base{n}" for n in range(BASE_TYPES)] + derived
    items = [Item("fact", {"fact": name, "fields": ["a", "b"]}, "synthetic", 1) for name in names]
    for n, clause in enumerate(clauses):
        when = [atom(*part) for part in clause.body] + [{"not": atom(*part)} for part in clause.absent]
        items.append(Item("rule", {"rule": f"r{n}", "when": when, "then": [atom(*clause.head)]}, "synthetic", 1))
    reasoner = Reasoner(items)

    def run(facts: Facts) -> Facts:
        view = reasoner.view(facts)
        found = {name: list(view.relation(name).rows) for name in derived}
        reasoner.runner.forget()
        return found

    return run


def clips_engine(clauses: list[Clause], by_files: bool) -> Callable[[Facts], Facts]:
    import clips

    def atom(name: str, a: str, b: str) -> str:
        return f"({name} ?{a} ?{b})"

    environment = clips.Environment()
    _environments.append(environment)
    for n, clause in enumerate(clauses):
        when = [atom(*part) for part in clause.body] + [f"(not {atom(*part)})" for part in clause.absent]
        order = f"(declare (salience {-clause.stratum}))"
        environment.build(f"(defrule r{n} {order} {' '.join(when)} => (assert {atom(*clause.head)}))")
    derived = _derived(clauses)

    def with_calls(facts: Facts) -> Facts:
        for name, rows in facts.items():
            for a, b in rows:
                environment.assert_string(f"({name} {a} {b})")
        environment.run()
        found = {name: [tuple(fact) for fact in environment.find_template(name).facts()] for name in derived}
        environment.reset()
        return found

    def with_files(facts: Facts) -> Facts:
        with TemporaryDirectory() as folder:
            path = Path(folder, "facts")
            path.write_text("".join(f"({name} {a} {b})\n" for name, rows in facts.items() for a, b in rows))
            environment.load_facts(str(path))
            environment.run()
            environment.save_facts(str(path))
            lines = path.read_text().splitlines()
        found: Facts = {name: [] for name in derived}
        for line in lines:
            name, a, b = line[1:-1].split()
            if name in found:
                found[name].append((int(a), int(b)))
        environment.reset()
        return found

    return with_files if by_files else with_calls


def _measure(rules: int, count: int, repeats: int, seed: int) -> Result:
    clauses, facts = program(rules, seed), base_facts(count, seed)
    engines = [judgecall_engine(clauses), clips_engine(clauses, False), clips_engine(clauses, True)]
    label = f"{rules:,} rules, {count:,} facts"
    answers = [{name: set(rows) for name, rows in engine(facts).items()} for engine in engines]
    if any(answer != answers[0] for answer in answers):
        raise RuntimeError(f"judgecall and CLIPS derive different facts from {label}.")
    derived = sum(map(len, answers[0].values()))
    del answers

    def milliseconds(engine: Callable[[Facts], Facts]) -> float:
        gc.collect()
        start = time.process_time()
        engine(facts)
        return (time.process_time() - start) * 1000

    ours, calls, files = map(min, zip(*[list(map(milliseconds, engines)) for _ in range(repeats)], strict=True))
    return Result(label, ours, calls, calls / ours, files, files / ours, derived)


def measure(sizes: Iterable[tuple[int, int]] = SIZES, repeats: int = 3, seed: int = 1) -> list[Result]:
    """Each engine's best processor time at each size, in a fresh process. Raises if they derive different facts."""
    table = []
    for rules, count in sizes:
        with ProcessPoolExecutor(1) as process:
            table.append(process.submit(_measure, rules, count, repeats, seed).result())
    return table


if __name__ == "__main__":
    print("| program | derived facts | judgecall | CLIPS, by calls | CLIPS, by files |\n" + "| --- " * 5 + "|")
    for label, ours, calls, ratio, files, files_ratio, derived in measure():
        theirs = f"{calls:,.0f} ms ({ratio:.1f}x) | {files:,.0f} ms ({files_ratio:.1f}x)"
        print(f"| {label} | {derived:,} | {ours:,.0f} ms | {theirs} |")
