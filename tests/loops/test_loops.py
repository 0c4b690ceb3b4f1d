"""The `loop` question. FULL_TESTS=1 runs every case in this folder, and not only a sample."""

from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.game.loops import counting
from judgecall.shell import scripts
from sampling import IS_FULL

CASES = [case for path in sorted(Path(__file__).parent.glob("*.judge")) for case in scripts.cases(path)]
SAMPLE = ("Rule of Law", "Four Quirion", "Ten poison", "Commander tax", "Top from", "Forests pay", "Selvala keeps")
SAMPLE += ("Three Hostage", "A state trigger that", "Another order of the", "replaced for ever")
OWN = """
- version: 2
- {card: Idle Spring, type_line: Artifact, text: "{0}: You gain 1 life."}
- {card: Seed Drum, type_line: Artifact, text: "{0}: Create a 1/1 green Saproling creature token."}
- {card: Tally Stone, type_line: Artifact, text: "{0}: Put a charge counter on Tally Stone."}
- card: Unlucky Number
  types: [Enchantment]
  abilities: [{when: {number: {life: you}, is: {equals: 777}}, do: [lose]}]
- card: Crowded Hall
  type_line: Enchantment
  text: When you control seven or more creatures, you lose the game.
- card: Rising Toll
  types: [Enchantment]
  abilities: [{costs_more: "{1}", for: {activated: artifact}, times: {counters: charge, of: {each: artifact}}}]
- card: Deep Discount
  types: [Enchantment]
  abilities: [{costs_less: "{9}", for: {activated: artifact}}]
- rule: too-much-charge
  says: A permanent with thirty charge counters can't be used.
  when:
    - activating: {object: $object}
    - counters: {holder: $object, kind: charge, amount: $amount}
    - test: $amount >= 30
  then:
    - the rules refuse $object because "it is full"
"""


@pytest.fixture(scope="module")
def judge():
    return Judge()


@pytest.fixture(scope="module")
def designer(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    (folder / "own.yaml").write_text(OWN)
    return Judge(knowledge=folder)


def last(judge, script):
    return judge.run(f"new\n{script}")[-1]


@pytest.mark.parametrize(
    "case",
    [case for case in CASES if IS_FULL or any(word in case.title for word in SAMPLE)],
    ids=lambda case: case.title,
)
def test_case(judge, case):
    assert scripts.failure(case, judge) is None


@pytest.mark.parametrize(
    ("board", "source", "rounds"),
    [
        ("Idle Spring; Unlucky Number", "Idle Spring", "757"),
        ("Seed Drum; Crowded Hall", "Seed Drum", "7"),
        ("Tally Stone; Rising Toll; Deep Discount", "Tally Stone", "10"),
        ("Tally Stone", "Tally Stone", "30"),
        ("Idle Spring; Crowded Hall; Rising Toll", "Idle Spring", "infinite"),
    ],
)
def test_rounds_that_look_alike_are_no_proof(designer, board, source, rounds):
    assert last(designer, f"me: {board}\nloop activate {source} | resolve all").answer == rounds


def test_a_users_rule_that_counts_is_a_caveat_on_a_proof(designer):
    assert "your own files" in last(designer, "me: Idle Spring\nloop activate Idle Spring | resolve").caveats[0]


def test_the_net_and_the_reason_are_told_and_nothing_changes(judge):
    answer = last(
        judge, "me: Midnight Guard; Presence of Gond (on=Midnight Guard)\nloop activate Midnight Guard | resolve all"
    )
    assert answer.details[0] == "Net of each round: 1 more Elf Warrior token on the battlefield."
    assert (answer.answer, answer.caveats) == ("infinite", ())
    assert "732.1b" in judge("why").answer.splitlines()[0]
    assert judge("count battlefield Elf Warrior").answer == "0"


def test_a_steady_loss_is_counted_without_playing_it_all(judge):
    board = "me: Seeker of Skybreak\nopp: Harsh Mentor\nset life 99999"
    answer = last(judge, f"{board}\nloop activate Seeker of Skybreak -> Seeker of Skybreak | resolve all")
    assert answer.answer == "50000"
    assert "Round 50,001 fails" in answer.message and "opp has won" in answer.message
    assert "104.1" in answer.cites


def test_when_the_work_runs_out_there_is_no_guess(designer, monkeypatch):
    monkeypatch.setattr(counting, "MOST_WORK", 1_500)
    with pytest.raises(JudgeError, match=r"at least \d times.*Rising Toll looks at") as raised:
        last(designer, "me: Tally Stone; Rising Toll; Deep Discount\nloop activate Tally Stone | resolve")
    assert raised.value.kind == "limit"


def test_a_fresh_card_for_each_round_is_a_caveat(judge):
    assert "new copy" in last(judge, "loop cast Ornithopter | resolve").caveats[0]
    assert last(judge, "me hand: 2 Ornithopter\nloop cast Ornithopter | resolve").answer == "2"


def test_a_round_about_nothing_in_the_game_is_an_error(judge):
    with pytest.raises(JudgeError, match="no Sol Ring"):
        last(judge, "loop tap Sol Ring")
