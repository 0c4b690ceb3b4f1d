"""Runs each `## title` case of tests/scenarios on a fresh game. docs/commands.md describes the expectations."""

from pathlib import Path

import pytest
from judgecall import Judge
from judgecall.shell import scripts

FOLDER = Path(__file__).parent / "scenarios"
CASES = [case for path in sorted(FOLDER.rglob("*.judge")) for case in scripts.cases(path)]


@pytest.fixture(scope="module")
def judge():
    return Judge()


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.path.relative_to(FOLDER).as_posix()}: {case.title}")
def test_scenario(case, judge):
    assert any(step.expected for step in case.steps), "A scenario must expect something."
    if fault := scripts.failure(case, judge):
        pytest.fail(fault, pytrace=False)
