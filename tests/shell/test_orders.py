"""Answers that rest on an order taken by default, and `outcomes`."""

import re

import pytest
from judgecall import Judge, JudgeError
from judgecall.game.orders.history import Played
from judgecall.shell import outcomes

SHOCK = "me: Torbran, Thane of Red Fell; Furnace of Rath\ncast Shock (paid) -> opp\nresolve"
UPKEEP = "me: Dark Confidant; Phyrexian Arena\nme library: Forest; Colossal Dreadmaw\nset turn opp end\ngo me upkeep"
COUNTER = "put 1 +1/+1 -> Grizzly Bears"
CROWD = "me: Soul Warden; Impact Tremors; Cathars' Crusade\nenter Grizzly Bears; Hill Giant\nresolve all"


@pytest.fixture
def replays(monkeypatch):
    lines, on = [], Played.on
    monkeypatch.setattr(Played, "on", lambda played, *rest: lines.append(played.line) or on(played, *rest))
    return lines


def test_an_answer_says_which_order_it_rests_on(judge):
    judge.run(SHOCK)
    answer = judge("opp life")
    assert (answer.answer, answer.caveats) == ("12", ())
    assert answer.assumed == (
        "This rests on applying Torbran, Thane of Red Fell before Furnace of Rath, an order that opp chooses. "
        "With Furnace of Rath first, the answer would be 14. "
        "To get that, type 'opp choose first Furnace of Rath' before the last 'resolve'.",
    )


def test_an_answer_that_no_order_changes_says_nothing(judge):
    judge.run(SHOCK)
    assert judge("life").assumed == ()
    judge("opp set life 5")
    assert judge("opp life").assumed == ()


def test_the_line_offered_gives_the_other_answer(judge):
    board = "me: Torbran, Thane of Red Fell; Furnace of Rath\nopp: Craw Wurm (+1/+1=3); Wall of Stone"
    judge.run(f"{board}\ncast Pyroclasm (paid)\nresolve")
    notes = judge("opp count battlefield").assumed
    assert len(notes) == 2
    for note in notes:
        other, line = re.search(r"would be (\d+)\. To get that, type '(.+?)' before", note).groups()
        judge.run(f"new\n{board}\ncast Pyroclasm (paid)\n{line}\nresolve")
        assert judge("opp count battlefield").answer == other


def test_the_order_of_triggers_counts_too(judge):
    judge.run(UPKEEP)
    assert judge("triggers").assumed == ()
    judge.resolve(all=True)
    (note,) = judge("life").assumed
    assert "would be 19" in note and "'choose first Phyrexian Arena' before the last 'go me upkeep'" in note
    assert judge("outcomes life").answer == "13; 19"
    assert judge("outcomes count hand").answer == "2"


def test_outcomes_lists_each_answer_once(judge):
    judge.run(f"me: Hardened Scales; Doubling Season; Grizzly Bears\n{COUNTER}\n{COUNTER}")
    answer = judge("outcomes counters +1/+1 on Grizzly Bears")
    assert (answer.answer, answer.caveats) == ("6; 7; 8", ())
    assert "616.1" in judge.why().cites


def test_a_chosen_order_is_no_default(judge, replays):
    judge.run(f"opp choose first Furnace of Rath\n{SHOCK}")
    assert (judge("outcomes opp life").answer, judge("opp life").assumed, replays) == ("14", (), [])


def test_an_order_that_a_person_picked_is_no_default():
    judge = Judge(ask=lambda question: (1,))
    judge.run(SHOCK)
    assert (judge("outcomes opp life").answer, judge("opp life").assumed) == ("14", ())


def test_like_copies_are_no_choice(judge, replays):
    judge.run("me: 5 Soul Warden\nenter Grizzly Bears\nresolve all")
    assert (judge("life").assumed, replays) == ((), [])


def test_nothing_is_replayed_before_a_question_or_twice(judge, replays):
    judge.run(SHOCK)
    assert replays == []
    judge("life")
    judge("count hand")
    assert replays == ["resolve"]
    judge("gain 1")
    judge("life")
    assert replays == ["resolve", "gain 1"]


def test_orders_that_meet_again_are_not_followed_further(judge, replays):
    judge.run("me: Soul Warden; Impact Tremors\nenter Grizzly Bears\nresolve all\ndraw 1\ngain 2")
    assert judge("life").assumed == ()
    assert replays == ["enter Grizzly Bears", "resolve all"]


def test_past_the_bound_it_says_so(judge, monkeypatch):
    monkeypatch.setattr(outcomes, "MOST_WORK_FOR_OUTCOMES", 300)
    judge.run(CROWD)
    answer = judge("life")
    assert (answer.assumed, answer.caveats) == ((outcomes.NOT_ALL,), ())
    assert judge("outcomes life").caveats == (outcomes.NOT_ALL,)


def test_a_later_command_that_another_order_rules_out_is_named(judge):
    judge.run(f"opp set life 7\n{SHOCK}")
    refused = judge("gain 1")
    assert refused.answer == "illegal" and "it would be legal" in refused.assumed[0]
    judge.run("new\n" + UPKEEP.replace("Forest; Colossal Dreadmaw", "Craw Wurm; Forest") + "\nset life 7")
    judge.run("resolve all\ngain 1")
    assert "'gain 1' could not have been done" in judge("life").assumed[0]


def test_the_history_follows_undo_reload_and_load(judge):
    judge.run(f"{SHOCK}\nsave game.judge\nundo")
    assert judge("outcomes opp life").answer == "20"
    for line in ("redo", "reload", "opp gain 0", "load game.judge"):
        judge(line)
        assert judge("outcomes opp life").answer == "12; 14"


@pytest.mark.parametrize("line", ["outcomes", "outcomes cast Opt", "outcomes outcomes life"])
def test_outcomes_takes_a_question(judge, line):
    with pytest.raises(JudgeError) as caught:
        judge(line)
    assert caught.value.kind == "syntax"
