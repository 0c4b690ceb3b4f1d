"""Options that are mistyped or out of bounds. tests/scenarios has those that the rules answer."""

import pytest
from judgecall import Judge, JudgeError


@pytest.mark.parametrize(
    ("line", "error", "named"),
    [
        ("cast Opt (frobnicate)", "syntax", "frobnicate"),
        ("cast Far // Away (paid)", "ambiguous", "Far or Away"),
        ("cost Everflowing Chalice (kicked=5000)", "limit", "1,000"),
    ],
)
def test_a_bad_option_names_its_cause_and_changes_nothing(line, error, named):
    judge = Judge()
    with pytest.raises(JudgeError, match=named) as caught:
        judge(line)
    assert caught.value.kind == error
    assert judge("count hand").answer == "0"


def test_a_no_names_the_options_that_would_make_it_a_yes():
    judge = Judge()
    judge("me: 3 Island")
    answer = judge("can cast Mulldrifter")
    assert (answer.answer, list(answer.details)) == ("no", ["It can be cast with the option (evoke)."])
    judge("destroy Island")
    assert not judge("can cast Mulldrifter").details
