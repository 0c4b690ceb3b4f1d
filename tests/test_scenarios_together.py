"""What the scenarios must show between them."""

import re

import scenario_runner as runner
from judgecall.cards.ledger import packaged_ledger
from scenario_record import noted_by_all


def test_every_rule_and_define_is_fired_by_a_scenario():
    assert [f"{rule.file}:{rule.line}: {rule.id}" for rule in runner.unfired(noted_by_all().fired)] == []


def test_all_that_the_scenarios_show_is_in_the_games_english():
    assert noted_by_all().kinds_read >= {"message", "events", "details", "assumed", "caveats", "why", "near_miss"}
    assert sorted(noted_by_all().leaked) == []


def test_each_clause_of_the_ledger_has_the_scenario_that_its_class_needs():
    cases = runner.cases()
    warning = re.compile(r"\[.*(?<!no )caveat|^error (unsupported|limit)")
    warned = [case for case in cases if any(warning.search(entry.expected or "") for entry in case.entries)]
    tagged = {clause for case in cases for clause in runner.tags(case)}
    shown = {
        "encoded": tagged | noted_by_all().rested_on,
        "guarded": {clause for case in warned for clause in runner.tags(case)},
        "denial": tagged,
    }
    lacking = [each for each in packaged_ledger() if each.kind in shown and each.clause not in shown[each.kind]]
    assert [f"{each.clause} {each.kind}" for each in lacking] == []
