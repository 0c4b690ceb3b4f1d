import re

import pytest
import scenario_runner as runner
from judgecall.cards.ledger import packaged_ledger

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


def test_each_clause_of_the_ledger_has_the_scenario_that_its_class_needs():
    for case in CASES:
        runner.fault(case)
    warning = re.compile(r"\[.*(?<!no )caveat|^error (unsupported|limit)")
    warned = [case for case in CASES if any(warning.search(entry.expected or "") for entry in case.entries)]
    tagged = {clause for case in CASES for clause in runner.tags(case)}
    shown = {
        "encoded": tagged | runner.rested_on(),
        "guarded": {clause for case in warned for clause in runner.tags(case)},
        "denial": tagged,
    }
    lacking = [each for each in packaged_ledger() if each.kind in shown and each.clause not in shown[each.kind]]
    assert [f"{each.clause} {each.kind}" for each in lacking] == []
