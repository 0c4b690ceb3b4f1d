"""What is said of a loop that runs by itself. The boards are in mandatory.judge."""

import pytest
from judgecall import Judge, JudgeError

BOND = "me: Sanguine Bond; Exquisite Blood\nopp: Platinum Angel\n"
OWN = """
- version: 2
- card: Idle Wheel
  cost: "{1}"
  types: [Sorcery]
  abilities: [spell: [process: [{untap: {each: land}}, again]]]
- rule: too-much-life
  says: A player with 30 life wins.
  when: [$player has $life life, $life is at least 30]
  then: [$player wins the game]
"""


@pytest.fixture
def judge():
    return Judge()


def refusal(judge, script):
    with pytest.raises(JudgeError) as raised:
        judge.run(script)
    assert raised.value.kind == "limit"
    return str(raised.value)


def test_a_draw_names_what_repeats(judge):
    answer = judge.run(BOND + "gain 1\nresolve all")[-1]
    named = "a loop of your Sanguine Bond trigger and your Exquisite Blood trigger."
    assert answer.events[-2].endswith(named)
    assert answer.message == f"The game is over. It is a draw, through {named}"
    assert "Sanguine Bond" not in judge("stack").message
    assert answer.details[0].startswith("The loop repeats: Sanguine Bond (yours, ")
    assert "you gain 1 life; opp loses 1 life" in answer.details[-1]


def test_what_if_hears_of_a_loop_beyond_what_it_plays(judge):
    answer = judge.run(BOND + "me: 80 Forest\nwhat if gain 1")[-1]
    assert answer.events[-1].endswith("so the game is a draw.")
    assert judge("winner").answer == "none"


def test_a_choice_is_named(judge):
    board = "me: Mindcrank; Bloodchief Ascension (quest=3)\nopp: Platinum Angel\ndamage 1 -> opp\nresolve all"
    said = refusal(judge, board)
    assert "Mindcrank trigger" in said and "By default, you chose yes" in said and "'resolve 10'" in said


def test_a_rule_with_a_bound_ends_it_and_a_process_that_changes_nothing_is_a_draw(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    judge = Judge(knowledge=tmp_path)
    board = BOND.replace("Platinum Angel", "Phyrexian Unlife")
    assert judge.run(board + "gain 1\nresolve all\nwinner")[-1].answer == "me"
    assert judge.run("new\ncast Idle Wheel (paid)\nresolve\nwinner")[-1].answer == "draw"
