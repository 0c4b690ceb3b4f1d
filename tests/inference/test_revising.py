"""Following a change must give what starting afresh gives, down to the order of rows and what each rests on."""

import itertools
import random

import pytest
from judgecall.inference import Item, Reasoner, Relation
from judgecall.inference.matching import relation, runner
from judgecall.inference.matching.changes import changes
from judgecall.inference.matching.revising import Revision
from judgecall.inference.matching.rows import MANY, Rowset, rowset_of

EVERY_ROW = list(itertools.product(range(40), range(4)))
LEVELS = [["p", "q", "r"], ["a", "b"], ["c", "d"]]


def edited(chance, rows):
    rows = list(rows)
    for _ in range(chance.randint(1, 3)):
        row = chance.choice(EVERY_ROW)
        if row in rows:
            rows.remove(row)
        if chance.random() < 0.55:
            rows.insert(chance.choice([len(rows), chance.randint(0, len(rows))]), row)
    return tuple(rows)


def test_changes_lead_from_the_old_rows_to_the_new():
    chance, followed = random.Random(1), 0
    for _ in range(300):
        old = tuple(chance.sample(EVERY_ROW, chance.choice([0, 5, 60, 150])))
        new = edited(chance, edited(chance, old))
        if (edits := changes(old, new)) is not None:
            rows, followed = list(old), followed + 1
            for edit in reversed(edits):
                rows[edit.start : edit.end] = new[edit.new_start : edit.new_end]
            assert tuple(rows) == new
    assert followed > 280


def test_an_amended_index_is_the_one_that_would_be_built():
    chance, lineage = random.Random(2), {}
    rows = tuple(chance.sample(EVERY_ROW, 2 * MANY))
    for _ in range(200):
        rows = edited(chance, rows)
        for spec in ("0", "1", "0 1"):
            assert rowset_of(rows, lineage).index(spec) == Rowset(rows).index(spec)


def test_a_relation_that_was_put_away_is_as_it_was(monkeypatch):
    monkeypatch.setattr(relation, "_SPELLED_OUT", 0)
    chance, versions = random.Random(3), [(Relation(), {})]
    for step in range(600):
        earlier, model = versions[-1] if chance.random() < 0.9 else chance.choice(versions)
        removed, added = chance.sample(EVERY_ROW, 2), dict.fromkeys(chance.sample(EVERY_ROW, 2), f"step {step}")
        model = {row: origin for row, origin in model.items() if row not in removed} | added
        versions.append((earlier.changed(added, removed), model))
        made, model = chance.choice(versions)
        assert [(row, made.origin(row)) for row in made] == list(model.items())


def random_rule(chance, level):
    lower = [name for names in LEVELS[:level] for name in names]

    def atom():
        return {chance.choice(lower): {"f": chance.choice(["$x"] * 6 + [3, "_"]), "g": chance.choice(["$y", "_", 1])}}

    forms = [
        atom,
        lambda: {"not": [atom()]},
        lambda: {"any": [atom(), atom()]},
        lambda: {"test": chance.choice(["$y > 0", "$x < 3", "$x == 7"])},
        lambda: {"count": {"where": [atom()], "is": chance.choice([0, 1, "_"])}},
    ]
    when = [
        {chance.choice(lower): {"f": "$x", "g": "$y"}},
        *(chance.choice(forms)() for _ in range(chance.randint(0, 3))),
    ]
    made = {"f": chance.choice(["$x", "$x", "$x", "$y"]), "g": chance.choice(["$y", "$y", 0])}
    return {"when": when, "then": [{chance.choice(LEVELS[level]): made}]}


def derived(view):
    known = {name: view.derive(name) for names in LEVELS[1:] for name in names}
    return {
        name: ([(row, record[0][0].id, record[1:]) for row, record in (records or {}).items()], rowset.rows, mask)
        for name, (rowset, records, mask) in known.items()
    }


@pytest.mark.parametrize("seed", range(12))
def test_a_revised_rule_concludes_what_a_whole_run_does(seed, monkeypatch):
    chance, outcomes, revise = random.Random(seed), [], Revision.revise
    monkeypatch.setattr(Revision, "revise", lambda *given: outcomes.append(revise(*given)) or outcomes[-1])
    monkeypatch.setattr(runner, "_KEPT_ROWS", 500)
    rules = [random_rule(chance, level) for level in (1, 2) for _ in range(5)]
    items = [Item("fact", {"fact": name, "fields": ["f", "g"]}, "", 1) for names in LEVELS for name in names]
    items += [Item("rule", {"rule": f"r{n}", **rule}, "", 1) for n, rule in enumerate(rules)]
    following, afresh = Reasoner(items), Reasoner(items)
    facts = {name: tuple(chance.sample(EVERY_ROW, 2 * MANY)) for name in LEVELS[0]}
    seen = []
    for _ in range(30):
        name = chance.choice(LEVELS[0])
        facts = {**facts, name: edited(chance, facts[name])}
        afresh.runner.forget()
        seen.append((following.view(facts), derived(afresh.view(facts))))
        assert derived(seen[-1][0]) == seen[-1][1]
    assert sum(outcomes) > 30
    view, expected = seen[0]
    assert not view.known
    assert derived(view) == expected
