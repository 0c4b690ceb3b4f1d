import pytest
from judgecall.inference import (
    Inquiry,
    KnowledgeError,
    LimitError,
    Relation,
    Support,
    ask,
    cites,
    freeze,
    prove,
    rulings,
    why_not,
)
from judgecall.inference.language.files import parse_value

ZOO = """
- {fact: animal, fields: [name, kind, legs], says: "$name is a $kind[ with $legs legs]"}
- {fact: eats, fields: [eater, food], says: $eater eats $food}
- {fact: above, fields: [high, low], says: $high is above $low}
- {fact: order, fields: [term]}
- {fact: fed, fields: [name], says: $name is fed}
- {fact: hungry, fields: [name], says: $name is hungry}
- {fact: link, fields: [high, low], quiet: yes}
- {rule: link, cites: 1.10, when: [eats: {eater: $a, food: $b}], then: [link: {high: $a, low: $b}]}
- {rule: direct, cites: 1.1, when: [link: {high: $a, low: $b}], then: [above: {high: $a, low: $b}]}
- rule: chain
  cites: [1.1a, 2]
  says: The chain goes on.
  when: [eats: {eater: $a, food: $b}, above: {high: $b, low: $c}]
  then: [above: {high: $a, low: $c}]
- {rule: hungry, when: [animal: $a, not: {fed: $a}], then: [hungry: $a]}
- rule: feeding
  when: [order: {term: {feed: $who}}, each: {of: $who, is: $a}]
  then: [order_for: $a]
- {fact: order_for, fields: [name]}
- rule: long-way-down
  ruling: {card: Fox, date: 2020-01-01}
  explains: [above: {high: $a, low: worm}]
  when: [animal: {name: $a, legs: 4}]
- {define: bird, kind: filter, cites: 3.1, says: $it has feathers, when: [animal: {name: $it, kind: bird}]}
- {define: legs, kind: filter, when: [animal: {name: $it, legs: $n}, amount: {of: $value, is: $n}]}
- {define: me, kind: things, gives: $in.me}
- {define: all, kind: things, when: [animal: $a, matches: {thing: $a, filter: $value}], gives: $a}
- {define: some, kind: condition, when: [each: {of: $value, is: _}]}
- {define: number, kind: amount, takes: [plus], when: [count: {where: [each: {of: $value, is: $x}], is: $n}],
   gives: "= $n + ($plus or 0)"}
"""
GIVEN = {
    "animal": [("fox", "mammal", 4), ("hen", "bird", 2), ("owl", "bird", 2), ("worm", "worm", None)],
    "eats": [("fox", "hen"), ("hen", "worm")],
}


def name(view, value):
    return str(value)


def tree(proof):
    return [proof.text, *map(tree, proof.premises)]


@pytest.fixture
def zoo(reasoner):
    return reasoner(ZOO).view(GIVEN)


@pytest.mark.parametrize(
    ("question", "values"),
    [
        ("above: {high: fox, low: $x}", ["hen", "worm"]),
        ("animal: {name: $x, legs: null}", ["worm"]),
        ("animal: {name: $x, legs: = 1 + 1}", ["hen", "owl"]),
        ("animal: $x, not: [eats: {eater: $x, food: $f}, animal: {name: $f, kind: bird}]", ["hen", "owl", "worm"]),
        ("not: {eats: {eater: $x, food: fox}}, eats: $x", ["fox", "hen"]),
        ("animal: $x, exists: {eats: {food: $x}}", ["hen", "worm"]),
        ("any: [eats: $x, [animal: {name: $x, kind: $k}, test: $k == 'bird']]", ["fox", "hen", "owl"]),
        ("count: {where: [animal: {kind: bird}], is: $x}", [2]),
        ("count: {of: $k, where: [animal: {kind: $k}], is: $x}", [3]),
        ("count: {where: [any: [eats: $a, animal: $a]], is: $x}", [4]),
        ("sum: {of: $n, where: [animal: {legs: $n}, test: $n], is: $x}", [8]),
        ("max: {of: $n, where: [animal: {legs: $n}, test: $n], is: $x}", [4]),
        ("min: {of: $a, where: [fed: $a], is: $x}", []),
        ("collect: {of: $k, where: [animal: {kind: $k}], is: $x}", [("mammal", "bird", "worm")]),
        ("member: {of: [a, b, a], is: a, place: $x}", [0, 2]),
        ("member: {of: a, is: $x}", ["a"]),
        ("entry: {of: {a: 1, b: 2}, key: $x, is: 2}", ["b"]),
        ("match: {value: {a: 1, b: [2, 3], c: 4}, is: {a: _, b: [_, $x], d: null}}", [3]),
        ("match: {value: a, is: {a: $x}}", [None]),
        ("match: {value: {b: 1, a: 1}, is: {a: $x}}", []),
        ("match: {value: {a: 1}, is: {a: 1, whole: $t}}, let: {$x: {b: $t.a}}", [freeze({"b": 1})]),
        ("each: {of: [{all: bird}, me, hen, 7], in: {me: fox}, is: $x}", ["hen", "owl", "fox", 7]),
        ("each: {of: {all: [{not: bird}, {any: [bird, {legs: 4}]}]}, is: $x}", ["fox"]),
        ("amount: {of: {number: {all: bird}, plus: 1}, is: $x}", [3]),
        ("holds: {condition: {some: {all: {legs: 3}}}}, animal: $x", []),
    ],
)
def test_conditions(zoo, question, values):
    assert [found["x"] for found in ask(zoo, parse_value(f"[{question}]"))] == values


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("7 // 2 * 2 + 7 % 2 - -1", 8),
        ("$t.from", "hand"),
        ("$t.from.deeper", None),
        ("$t.list[-1] + len($t.list[1:])", 3),
        ("$t.list[5]", None),
        ("1 < 2 <= 2", "yes"),
        ("'a' if $t.flag else 'b'", "b"),
        ("$t.none or $t.flag or 0 or 5", 5),
        ("'from' in $t and 3 not in $t.list and 1 not in null", "yes"),
        ("'$t.from'", "$t.from"),
        ("sorted(('b', 2, null, 'a'))", (None, 2, "a", "b")),
        ("max($t.list) + min(4, 5) + abs(-1)", 7),
        ("(head($t), is_term($t), is_number($t), listed(null))", ("go", "yes", "no", ())),
        ("merge(but('a', 'b', 1, 'c', 2), term('c', 3))", freeze({"a": None, "b": 1, "c": 3})),
        ("twice(2)", (2, 2)),
    ],
)
def test_expressions(reasoner, expression, value):
    view = reasoner("", functions={"twice": lambda x: [x, x]}).view()
    term = {"go": 1, "from": "hand", "list": [1, 2], "flag": "no"}
    assert ask(view, [{"let": {"$t": term, "$x": "= " + expression}}])[0]["x"] == value


def test_a_proof_skips_quiet_facts_and_keeps_their_clauses(zoo):
    [proof] = prove([zoo.first("above", high="fox", low="worm").support], name)
    assert tree(proof) == ["fox is above worm", ["fox eats hen"], ["hen is above worm", ["hen eats worm"]]]
    assert (proof.rule.id, proof.says) == ("chain", "The chain goes on.")
    assert cites([proof]) == ["1.1a", "2", "1.1", "1.10"]
    assert [rule.id for rule in rulings([proof])] == ["long-way-down"]
    assert rulings(proof.premises) == []


def test_the_evaluator_gives_premises_and_clauses(zoo):
    view = zoo.suppose(order=[(freeze({"feed": {"all": "bird"}}),)])
    [proof] = prove([view.first("order_for", name="owl").support], name)
    assert tree(proof)[2:] == [["owl is a bird with 2 legs"], ["owl has feathers", ["owl is a bird with 2 legs"]]]
    assert cites([proof]) == ["3.1"]
    assert view.matches("fox", {"not": "bird"}) == ()


def test_a_word_without_a_define_is_an_error_not_a_no(zoo):
    with pytest.raises(KnowledgeError, match="gives a meaning to fish"):
        zoo.matches("hen", {"not": "fish"})


def test_a_long_history_is_walked_once(zoo):
    view = zoo
    for n in range(3000):
        last = Support(view, "fed", (n - 1,)) if n else zoo.first("above").support
        view = view.suppose(fed=Relation().changed({(n,): (last, last)}))
    assert cites(prove([view.first("fed").support], name)) == ["1.1", "1.10"]


def test_shared_results_keep_each_views_own_origins(zoo):
    assert zoo.has("above")
    rows = zoo.relation("eats").rows
    view = zoo.suppose(eats=Relation(rows, {rows[0]: zoo.matches("owl", "bird")}))
    assert "3.1" in cites(prove([view.first("above").support], name))
    assert "3.1" not in cites(prove([zoo.first("above").support], name))


def test_a_given_type_is_not_derived_and_keeps_its_proof(zoo):
    view = zoo.suppose(above=zoo.relation("above").changed(remove=[("fox", "hen")]), eats=[])
    assert view.relation("above").rows == (("hen", "worm"), ("fox", "worm"))
    assert tree(prove([view.first("above").support], name)[0]) == ["hen is above worm", ["hen eats worm"]]


def test_a_staged_type_moves_one_step_at_a_time(reasoner):
    view = reasoner("""
    - {fact: at, fields: [n], staged: yes}
    - {rule: step, cites: 5, when: [at: $n, not: {at: 9}], then: [at: = $n + 1]}
    """).view({"at": [(0,)]})
    for _ in range(2):
        view = view.suppose(at=view.conclusions("at"))
    assert tree(prove([view.first("at").support], name)[0]) == ["at: n 2", ["at: n 1", ["at: n 0"]]]


@pytest.mark.parametrize(("clause", "left"), [("1.1", {"link"}), ("1.10", {"direct", "chain"}), ("1", set())])
def test_without_takes_a_clause_and_its_subrules(reasoner, clause, left):
    assert {rule.id for rule in reasoner(ZOO, without=[clause]).rules} & {"link", "direct", "chain"} == left


def test_without_empties_a_define_but_the_word_is_still_known(reasoner):
    made = reasoner(ZOO, without=["3"])
    assert made.view(GIVEN).each({"all": "bird"}) == []
    assert "bird" in made.defined("filter")


def test_a_witness_sees_absences_cached_answers_and_what_is_supposed(zoo):
    class Witness(dict):
        def saw(self, view, mask):
            self[view] = self.get(view, frozenset()) | view.rulebase.types_in(mask)

    for view in (zoo, zoo, zoo.suppose(order=[]), zoo.rulebase.view(GIVEN)):
        inquiry = Inquiry(view, seen := Witness())
        inquiry.find("hungry")
        inquiry.suppose(fed=[]).find("order_for")
        assert list(seen.values()) == [{"hungry", "animal", "fed"}, {"order_for", "order"}]


def test_only_what_rests_on_a_change_is_derived_again(zoo):
    fired = []
    zoo.runner.on_fire = lambda rule, *fact: fired.append(rule.id)
    zoo.suppose(fed=[("owl",)]).find("above")
    assert set(fired) == {"link", "direct", "chain"}
    fired.clear()
    assert len(zoo.suppose(fed=[("hen",)]).find("above")) == len(zoo.rulebase.view(GIVEN).find("above")) == 3
    assert fired == []


def test_reads_of_a_term(reasoner):
    made = reasoner(
        ZOO
        + "- {define: starving, kind: filter, when: [hungry: $it]}\n"
        + "- {define: needy, kind: filter, when: [matches: {thing: $it, filter: starving}]}\n"
        + "- {define: obeys, kind: filter, when: [order: $f, matches: {thing: $it, filter: $f}]}\n"
        + "- {define: meek, kind: filter, when: [test: $it != 'obeys']}\n"
    )
    assert made.reads_of("meek") == set()
    assert made.reads_of(freeze({"all": "bird"})) == {"animal"}
    assert made.reads_of("needy") == {"hungry", "animal", "fed"}
    assert made.reads_of("obeys") == {"hungry", "animal", "fed", "order"}


def test_why_not(zoo):
    assert [
        (failure.rule.id, failure.words(lambda _, value: str(value)))
        for failure in why_not(zoo, "above", high="hen", low="fox")
    ][1] == (
        "chain",
        "it is not so that worm is above fox",
    )
    [failure] = why_not(zoo.suppose(fed=[("owl",)]), "hungry", name="owl")
    assert failure.words(lambda _, value: str(value)) == "it is ruled out because owl is fed"
    assert why_not(zoo, "hungry", name="owl") == []


def test_long_rules_and_long_chains_of_strata(reasoner):
    text = "".join(f"- {{fact: t{n}, fields: [a]}}\n" for n in range(201))
    text += "".join(f"- {{rule: r{n}, when: [t{n}: $a], then: [t{n + 1}: $a]}}\n" for n in range(200))
    view = reasoner(text).view({"t0": [(1,)]})
    assert view.relation("t200").rows == ((1,),)
    assert len(ask(view, [{f"t{n}": f"$v{n}"} for n in range(50)])[0]) == 50


@pytest.mark.parametrize("grown", ["= $n * $n", "[$n, $n, $n]", "{more: $n}", "= $n + 1"])
def test_a_rule_without_end_is_stopped_and_named(reasoner, monkeypatch, grown):
    monkeypatch.setattr("judgecall.inference.language.runtime.MAX_ROUNDS", 150)
    view = reasoner(f"""
    - {{fact: n, fields: [n]}}
    - {{rule: start, then: [n: 2]}}
    - {{rule: runaway, when: [n: $n], then: [n: {{n: {grown}}}]}}
    """).view()
    with pytest.raises(LimitError, match=":4: Rule 'runaway' was stopped"):
        view.find("n")


def test_a_define_without_end_is_stopped_and_named(reasoner):
    view = reasoner("- {define: loop, kind: condition, when: [holds: {condition: loop}]}").view()
    with pytest.raises(LimitError, match="Define 'loop'"):
        view.holds("loop")


def test_a_wrong_kind_of_value_names_the_rule(reasoner):
    view = reasoner(ZOO + "- {rule: odd, when: [animal: {legs: $n}], then: [fed: = $n + 1]}").view(GIVEN)
    with pytest.raises(KnowledgeError, match="Rule 'odd' could not be worked out: null is not a number"):
        view.find("fed")
