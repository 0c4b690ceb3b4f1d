"""experta's own Rete runs the product, and a user's engine can match its facts."""

import pytest
import scenario_runner
from judgecall import Judge, JudgeError, experta
from judgecall.shell import scripts
from sampling import IS_FULL

SAMPLE = scenario_runner.sample(25 if IS_FULL else 2, "stock")


@pytest.mark.parametrize("case", SAMPLE, ids=scenario_runner.title)
def test_scenario_under_the_stock_matcher(case):
    assert scripts.failure(case, scenario_runner.judge(matcher="stock")) is None


def test_facts_are_expertas_own_with_namesakes_told_apart():
    judge = Judge()
    judge.run("me hand: Forest\nme: 2 Forest\nopp: Forest (tapped)")
    facts = judge.facts("controller")
    assert {type(fact) for fact in facts} == {experta.Fact}
    assert [(fact[0], fact["object"], fact["player"]) for fact in facts] == [
        ("controller", "Forest", "me"),
        ("controller", "Forest #2", "me"),
        ("controller", "Forest #3", "opp"),
    ]
    assert judge(f"is {facts[2]['object']} tapped").answer == "yes"


def test_terms_in_facts_are_mappings_with_things_by_name():
    judge = Judge()
    judge.run("opp: Hill Giant\ncast Shock (paid) -> Hill Giant")
    [fact] = judge.facts("stacked")
    assert (fact["context"]["you"], list(fact["context"]["target 1"])) == ("me", ["Hill Giant"])


def test_an_unknown_type_of_fact_is_an_error():
    with pytest.raises(JudgeError, match="Did you mean 'could_produce'"):
        Judge().facts("could_produse")
