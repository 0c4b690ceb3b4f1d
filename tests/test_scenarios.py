import pytest
import scenario_runner as runner

CASES = runner.cases()


@pytest.mark.parametrize("case", CASES, ids=runner.title)
def test_scenario(case):
    if fault := runner.fault(case):
        pytest.fail(fault, pytrace=False)


def test_every_rule_and_define_is_fired_by_a_scenario():
    for case in CASES:
        runner.fault(case)
    assert [f"{rule.file}:{rule.line}: {rule.id}" for rule in runner.unfired()] == []


def test_all_that_the_scenarios_show_is_in_the_games_english():
    """It is here, and not in test_english.py, since each file has a process of its own and would play them again."""
    for case in CASES:
        runner.fault(case)
    assert runner.kinds_read() >= {"message", "events", "details", "assumed", "caveats", "why", "near_miss"}
    assert runner.leaked() == []
