"""The same rules on experta's own Rete matcher, as the reference for the indexed one.

Rete joins a rule's leading fact patterns. Its other conditions, which experta's NOT, EXISTS and OR would get wrong,
are tested as each activation fires.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any

from ..language.syntax import Condition, walk
from .experta import Fact, KnowledgeEngine, L, Rule, Strategy, W
from .rows import Row
from .stratum import Plan, Run

_FILTERS = ("test", "not", "exists", "matches", "holds")


class Round(Fact):  # type: ignore[misc]
    """Wakes the rules that have no pattern for Rete, or that read a growing type outside their patterns."""


@cache
def _fact_class(name: str) -> Any:
    return type(Fact)(name, (Fact,), {})


def _leading(plan: Plan) -> dict[int, Condition]:
    found = {}
    for n, condition in enumerate(plan.rulebase.bodies(plan.rule)[0].when):
        if condition.op == "fact":
            found[n] = condition
        elif condition.op not in _FILTERS or not found:
            break
    return found


def _pattern(condition: Condition, name: str) -> Any:
    fields, seen = {}, set()
    for place, (kind, value, _) in condition.patterns.items():
        if kind == "constant":
            fields[f"f{place}"] = L(value)
        elif kind == "variable" and value not in seen:
            fields[f"f{place}"] = W(value)
            seen.add(value)
    return name << _fact_class(condition.type)(**fields)


def _rule(plan: Plan) -> Any:
    leading = _leading(plan)
    patterns = [_pattern(condition, f"row{n}") for n, condition in leading.items()]
    rest = [condition for n, condition in enumerate(plan.rulebase.bodies(plan.rule)[0].when) if n not in leading]
    if not leading or any(condition.type in plan.recursive for condition, _ in walk(rest)):
        patterns.append("round" << Round())

    def fire(engine: _Rete, **context: Any) -> None:
        facts = [context[f"row{n}"] for n in leading]
        matches = plan.join(None, tuple(leading))(engine.work.frame, None, [fact["row"] for fact in facts])
        if any(matches):
            engine.news += engine.work.conclude(plan, matches)

    fire.__name__ = plan.rule.id
    return Rule(*patterns, salience=-plan.order)(fire)


class _Ordered(Strategy):  # type: ignore[misc]
    """By rule, then by the age of each fact. experta's own strategy breaks ties by address."""

    def _update_agenda(self, agenda: Any, added: list[Any], removed: list[Any]) -> None:
        def rank(activation: Any) -> tuple[int, list[tuple[int, int]]]:
            rows = [(int(key[3:]), fact.__factid__) for key, fact in activation.context.items() if key[:3] == "row"]
            return -activation.rule.salience, sorted(rows)

        agenda.activations[:0] = sorted(added, key=rank, reverse=True)


class _Rete(KnowledgeEngine):  # type: ignore[misc]
    __strategy__ = _Ordered
    work: Run

    def __init__(self, plans: tuple[Plan, ...]) -> None:
        self.rules = [_rule(plan) for plan in plans]
        self.news: list[tuple[str, list[Row]]] = []
        super().__init__()

    def get_rules(self) -> list[Any]:
        return self.rules

    def add(self, batches: list[tuple[str, list[Row]]], number: int) -> None:
        facts = [
            _fact_class(name)(row=row, **{f"f{n}": value for n, value in enumerate(row)})
            for name, rows in batches
            for row in rows
        ]
        self.declare(*facts, Round(number=number))


_network = lru_cache(maxsize=512)(_Rete)


class StockEngine:
    def derive(self, run: Run, plans: list[Plan]) -> None:
        frame = run.frame
        if run.stratum.growing:
            # A rule that a growing type drives has no row to match yet.
            plans = run.stratum.plans(run.active + sum(driver.every for driver in run.stratum.on_growing.values()))
        types = {plan: [condition.type for condition in _leading(plan).values()] for plan in plans}
        plans = [plan for plan in plans if all(name in frame.rowsets or frame[name] for name in types[plan])]
        if not plans:
            return
        engine = _network(tuple(plans))
        engine.reset()
        engine.work, engine.news = run, []
        engine.add([(name, frame[name]) for name in dict.fromkeys(n for plan in plans for n in types[plan])], 0)
        engine.run()
        while engine.news:
            run.rounds += 1
            news, engine.news = engine.news, []
            for name, rows in news:
                frame.rowsets[name].extend(rows)
            engine.add(news, run.rounds)
            engine.run()
        del engine.work
        engine.reset()
