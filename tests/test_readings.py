"""Cards drawn at random from those that the reader understands, each played beside something that it must not touch."""

import random
from pathlib import Path

import pytest
import scenario_runner as runner
from judgecall.shell import scripts
from sampling import IS_FULL

CASES = [case for file in scripts.files([Path(__file__).parent / "readings"]) for case in scripts.cases(file)]


@pytest.mark.parametrize("case", CASES if IS_FULL else random.Random(1).sample(CASES, 8), ids=runner.title)
def test_a_card_does_what_it_says(case):
    assert scripts.failure(case, runner.judge()) is None
