"""Cases written from official rulings drawn at random. Not all are answered, but none may be wrong with no caveat."""

import random
from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.shell import scripts
from sampling import IS_FULL

CASES = [case for file in scripts.files([Path(__file__).parent / "rulings"]) for case in scripts.cases(file)]


@pytest.fixture(scope="module")
def judge():
    return Judge()


def silently_wrong(case, judge):
    """The first line that gets another answer than the ruling's, unless it is refused or has a caveat."""
    judge("new")
    for entry in case.entries:
        try:
            answer = judge(entry.command)
        except JudgeError as error:
            return error.message if "Internal fault" in error.message else None
        if (difference := scripts.difference(entry, answer)) and difference.startswith("got "):
            return None if answer.caveats else f"{entry.command}: {difference}"
    return None


@pytest.mark.parametrize(
    "case", CASES if IS_FULL else random.Random(1).sample(CASES, 8), ids=lambda case: f"{case.path.stem}: {case.title}"
)
def test_a_ruling_is_not_contradicted_in_silence(case, judge):
    assert silently_wrong(case, judge) is None


def test_a_wrong_answer_is_noticed(judge):
    case = scripts.Case(Path(), "", [scripts.Entry(1, "life", "19")])
    assert silently_wrong(case, judge).startswith("life: got 20")
