"""Set-up, actions and questions that scenarios can't check: what is assumed, saved and completed."""

import pytest
from judgecall import JudgeError
from judgecall.shell.completion import offers

GAME = """\
new commander me; ann; bob
me command: Isamaru, Hound of Konda (casts=1)
me: 2 1/1 white and black spirit tokens with flying; 3/3 creature; 4/4 creature; Forest (2 damage counters)
ann: Clone (copy=Gray Ogre, owner=bob, damage=1)
me graveyard: 2 unknown card; land card
ann set poison 3
set library 5
set storm 2
cast my commander (paid)
repeat 2 resolve | ann gain 1 | suppose my Spirit #2 gets +1/+0 until end of turn
destroy 4/4 creature
me: Hill Giant (attacking=bob)
ann concede
"""


def test_a_saved_game_opens_as_it_was(judge, tmp_path):
    judge.run(GAME)
    questions = ("board", "log", "count library", "where Clone", "where 4/4 creature", "pt Spirit #2")
    before = [judge(line).answer for line in questions]
    assert before[2:] == ["5", "exile", "graveyard", "3/1"]
    judge(f"save {tmp_path / 'game.judge'}")
    judge("new")
    judge(f"load {tmp_path / 'game.judge'}")
    assert [judge(line).answer for line in questions] == before


def test_a_repeat_is_undone_whole(judge):
    judge.run("me: Ajani's Pridemate\nrepeat 3 gain 1 | resolve\nundo")
    assert (judge("life").answer, judge("triggered Ajani's Pridemate").answer) == ("20", "0")


@pytest.mark.parametrize(
    ("script", "assumed"),
    [
        ("me: Forest (chrage=1)", "did you mean charge"),
        ("me: 2/2 creature\nmana value Creature", "no mana cost"),
        ("opp: 2/2 creature\ncast Doom Blade (paid) -> Creature", "no color"),
        ("me: Deafening Silence\nset storm 1\ncan cast Opt (paid)", "no card type"),
        ("me: 2 Forest\ndestroy Forest\nwhere Forest", "another is in a graveyard"),
        ("me: Forest (ice=1)", None),
        ("me: 2/2 creature; Glorious Anthem\npt Creature", None),
    ],
)
def test_what_was_not_said_is_listed_as_assumed(judge, script, assumed):
    said = judge.run(script)[-1].assumed
    assert any(assumed in text for text in said) if assumed else not said


def test_a_wording_that_is_not_read_names_the_word(judge):
    judge("me: Gray Ogre")
    with pytest.raises(JudgeError, match="first word not understood is 'twiddle'"):
        judge("suppose twiddle Gray Ogre")


def test_a_player_may_be_named_after_a_command(judge):
    judge.run("new commander; winner; where\nwinner: Forest\nwhere concede")
    assert [judge(line).answer for line in ("life", "winner count battlefield", "winner")] == ["20", "1", "none"]


@pytest.mark.parametrize(
    ("line", "offered"),
    [("me: Forest (tapped, ow", "owner="), ("set poi", "poison"), ("repeat 2 gain 1 | reso", "resolve")],
)
def test_completion(judge, line, offered):
    assert offered in offers(line, judge._session)[1]
