"""What an answer says of itself when it rests on chance, on a library's order, or on an instruction with no rule."""

import pytest
from judgecall import Judge

YODELLER = """
- version: 1
- words: instruction
  are:
    yodel: yodel
- rule: names-the-word-and-does-nothing
  when: [doing: {instruction: {yodel: _}}, game_over: _]
  then: [assumes: {text: it is too late to yodel}]
- card: Alpine Call
  cost: "{0}"
  types: [Instant]
  abilities: [spell: [yodel]]
"""


@pytest.fixture(scope="module")
def judge():
    return Judge()


def test_an_instruction_that_no_rule_carries_out_has_a_caveat(tmp_path):
    (tmp_path / "yodel.yaml").write_text(YODELLER, encoding="utf-8")
    answer = Judge(knowledge=[tmp_path]).run("cast Alpine Call\nresolve")[-1]
    assert any("yodel" in caveat for caveat in answer.caveats)


@pytest.mark.parametrize(
    ("script", "word"),
    [
        ("me library: Forest; Opt; Shock\ncast Rampant Growth (paid)\nresolve\ndraw 1", "shuffled"),
        ("cast Rampant Growth (paid)\nresolve", "unknown cards"),
        ("opp hand: Opt; Shock; Island\ncast Hymn to Tourach (paid) -> opp\nresolve", "random"),
        ("me: Tavern Swindler\nactivate Tavern Swindler\nresolve", "coin flip"),
    ],
)
def test_what_no_one_can_know_is_listed_as_assumed(judge, script, word):
    answer = judge.run(f"new\n{script}")[-1]
    assert any(word in note for note in answer.assumed)


def test_a_draw_from_an_unshuffled_library_assumes_nothing(judge):
    assert judge.run("new\nme library: Forest; Opt\ndraw 1")[-1].assumed == ()
