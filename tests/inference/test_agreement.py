"""Both matchers against a naive evaluator, on seeded random programs."""

import random

import pytest
from judgecall.inference import Item, Reasoner, Support, prove
from judgecall.inference.proofs.proof import walk

LEVELS = [["p", "q", "r"], ["a", "b"], ["c", "d"], ["e"]]
VALUES = range(4)


def random_rule(chance, level):
    lower = [name for names in LEVELS[:level] for name in names]
    bound = []

    def atom(names, binds):
        first, second = (chance.choice(["$x", "$y", "$z", "$x", "$y", "_", chance.choice(VALUES)]) for _ in "12")
        if binds:
            bound.extend(value for value in (first, second) if str(value)[0] == "$")
        return {chance.choice(names): {"f": first, "g": second}}

    def known():
        return chance.choice(bound or [0])

    anything = lower + LEVELS[level] * 2
    when = []
    for _ in range(chance.randint(1, 4)):
        kind = chance.choice(["fact"] * 6 + ["not", "not", "exists", "any", "test", "count", "sum", "max"])
        if kind == "fact":
            when.append(atom(anything, True))
        elif kind in ("not", "exists"):
            when.append(
                {kind: [atom(lower if kind == "not" else anything, False) for _ in range(chance.randint(1, 2))]}
            )
        elif kind == "any":
            when.append({"any": [{chance.choice(anything): {"f": "$w", "g": known()}} for _ in "12"]})
            bound.append("$w")
        elif kind == "test":
            when.append({"test": f"{known()} <= {known()}"})
        else:
            where = [{chance.choice(lower): {"f": chance.choice([known(), "_"]), "g": "$v"}}]
            when.append({kind: {"of": "$v", "where": where, "is": "$n"}})
            bound.append("$n")
    then = [{chance.choice(LEVELS[level]): {"f": known(), "g": known()}} for _ in range(chance.randint(1, 2))]
    return {"when": when, "then": then}


def unify(patterns, row, env):
    env = dict(env)
    for pattern, value in zip(patterns, row, strict=True):
        if pattern != "_" and value != (env.setdefault(pattern, value) if isinstance(pattern, str) else pattern):
            return []
    return [env]


def solve(conditions, facts, env):
    if not conditions:
        return [env]
    [(op, data)] = conditions[0].items()
    if op in ("not", "exists"):
        found = [env] if bool(solve(data, facts, env)) == (op == "exists") else []
    elif op == "any":
        found = [solution for alternative in data for solution in solve([alternative], facts, env)]
    elif op == "test":
        left, right = (int(env.get(side, side)) for side in data.split(" <= "))
        found = [env] if left <= right else []
    elif op in ("count", "sum", "max"):
        values = [solution["$v"] for solution in solve(data["where"], facts, env)]
        total = {"count": len(set(values)), "sum": sum(values), "max": max(values, default=None)}[op]
        found = [] if total is None else unify([data["is"]], [total], env)
    else:
        found = [solution for row in facts[op] for solution in unify(data.values(), row, env)]
    return [solution for each in found for solution in solve(conditions[1:], facts, each)]


def conclusions(rule, facts):
    return {
        (name, tuple(env.get(value, value) for value in fields.values()))
        for env in solve(rule["when"], facts, {})
        for then in rule["then"]
        for name, fields in then.items()
    }


def naive(rules, given):
    facts = {name: set(given.get(name, ())) for names in LEVELS for name in names}
    for level in rules:
        while new := [
            (name, row)
            for rule in level
            for name, row in conclusions(rule, facts)
            if name not in given and row not in facts[name]
        ]:
            for name, row in new:
                facts[name].add(row)
    return facts


def random_rows(chance):
    return [(chance.choice(VALUES), chance.choice(VALUES)) for _ in range(chance.choice([0, 3, 5, 8]))]


@pytest.mark.parametrize(("matcher", "programs"), [("indexed", 120), ("stock", 40)])
def test_a_matcher_agrees_with_a_naive_evaluator(matcher, programs):
    derived = 0
    for seed in range(programs):
        chance = random.Random(seed)
        rules = [[random_rule(chance, level) for _ in range(5)] for level in (1, 2, 3)]
        names = [name for names in LEVELS for name in names]
        items = [Item("fact", {"fact": name, "fields": ["f", "g"]}, "", 1) for name in names]
        items += [Item("rule", {"rule": f"r{n}", **rule}, "", 1) for n, rule in enumerate(sum(rules, []))]
        reasoner = Reasoner(items, matcher=matcher)
        views = [reasoner.view({name: random_rows(chance) for name in LEVELS[0]})]
        for _ in range(4):
            views.append(chance.choice(views).suppose(**{chance.choice(names + LEVELS[0]): random_rows(chance)}))
        # In any order, so that parents, children and siblings fill one another's caches.
        for view in chance.sample(views, len(views)):
            expected = naive(rules, view.given)
            assert {name: set(view.relation(name)) for name in chance.sample(names, len(names))} == expected, seed
            supports = [Support(view, name, row) for name in names for row in view.relation(name)]
            for node in walk(prove(supports, lambda _, value: str(value))):
                assert node.support.row in expected[node.support.type], seed
                assert (node.rule is None) == (node.support.type in view.given), seed
                assert node not in walk(node.premises), seed
                derived += node.rule is not None
    assert derived > 30 * programs
