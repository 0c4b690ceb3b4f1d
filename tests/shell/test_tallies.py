"""`tally`, `whether`, and commands joined on one line: what stories are read as."""

import pytest
from judgecall import JudgeError

BOLTED = "opp: Hill Giant | cast Lightning Bolt (paid) -> Hill Giant | resolve all"


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("tally deaths", "0"),
        ("opp tally deaths", "1"),
        ("tally damage -> Hill Giant", "3"),
        ("tally damage -> opp", "0"),
        ("tally damage of Lightning Bolt", "3"),
        ("tally who damage", "me"),
        ("whether tally deaths of Hill Giant > 0", "yes"),
        ("whether tally deaths of Hill Giant > 1", "no"),
        ("whether life = 19", "no"),
        ("whether life >= 20", "yes"),
        ("whether where Hill Giant != graveyard", "no"),
    ],
)
def test_what_has_happened_is_added_up(judge, question, expected):
    judge(BOLTED)
    assert judge(question).answer == expected


@pytest.mark.parametrize(
    ("question", "words"),
    [("tally nonsense", "cards drawn"), ("whether life", "Write it as"), ("whether where Hill Giant > 3", "numbers")],
)
def test_a_bad_question_is_refused(judge, question, words):
    judge(BOLTED)
    with pytest.raises(JudgeError, match=words):
        judge(question)


def test_commands_on_one_line_are_one_change(judge):
    assert judge("me: Soul Warden | enter Hill Giant | resolve all | life").answer == "21"
    judge("undo")
    assert judge("count battlefield").answer == "0"


def test_commands_on_one_line_change_nothing_if_one_fails(judge):
    assert judge("me: Forest | cast Craw Wurm").answer == "illegal"
    with pytest.raises(JudgeError, match="Nothing Much"):
        judge("me: Forest | pt Nothing Much")
    assert judge("count battlefield").answer == "0"


def test_a_copy_in_set_up_keeps_the_exception_that_its_card_makes(judge):
    judge("opp: Serra Angel | me: Phantasmal Image (copy=Serra Angel)")
    assert judge("types Serra Angel #2").answer == "Creature; Angel; Illusion"


def test_the_methods_ask_what_the_commands_do(judge):
    judge("me: Hill Giant; Soul Warden | opp: Wall of Stone")
    judge.suppose("Create a 1/1 white Soldier creature token.")
    judge("resolve all")
    asked = [
        judge.where("Hill Giant"),
        judge.pt("Hill Giant"),
        judge.colors("Soldier"),
        judge.controller("Wall of Stone"),
    ]
    assert [each.answer for each in asked] == ["battlefield", "3/3", "white", "opp"]
    counted = [judge.count("creatures you control"), judge.triggered("Soul Warden"), judge.tally("life gained")]
    assert [each.answer for each in counted] == ["3", "1", "1"]
    assert [judge.can_attack(name).answer for name in ("Hill Giant", "Soldier")] == ["yes", "no"]
    judge.concede(player="opp")
    assert judge.winner().answer == "me"


RANCOR = "I have Grizzly Bears wearing Rancor. They Shock the Bears. Does Rancor"
SQUEE = "They Shock my Squee, Goblin Nabob. Does it"


@pytest.mark.parametrize(
    ("story", "answer", "words"),
    [
        (f"{RANCOR} come back?", "yes", "to your hand"),
        (f"{RANCOR} return to the battlefield?", "no", "is in your hand"),
        (f"{SQUEE} come back to my hand?", "yes", "next upkeep"),
        (f"{SQUEE} come back this turn?", "no", "is in your graveyard"),
        ("They Unsummon my Kitchen Finks. Does it come back?", "no", "is in your hand"),
        ("They Unsummon my 3/3 Beast token. Does it come back?", "no", "ceased to exist"),
    ],
)
def test_coming_back_says_where_to(judge, story, answer, words):
    reply = judge(story)
    assert reply.answer == answer and words in str(reply)


def test_a_card_cast_from_a_graveyard_comes_back_but_is_no_return(judge):
    judge("me: Walking Corpse | me graveyard: Gravecrawler | cast Gravecrawler (paid) | resolve")
    judge("cast Memnite | resolve")
    assert [judge(f"tally {what}").answer for what in ("comebacks", "comebacks to hand", "returns")] == ["1", "0", "0"]
