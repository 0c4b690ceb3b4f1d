"""Stories: questions in plain English. `make test` plays a seeded sample of tests/stories."""

import random
from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.shell.scripts import cases, failure
from sampling import IS_FULL

FOLDER = Path(__file__).parent.parent / "stories"
UNREAD = cases(FOLDER / "unread.judge")
READ = [case for path in sorted(FOLDER.glob("*.judge")) if path.stem != "unread" for case in cases(path)]


def sample(some, size):
    chosen = some if IS_FULL else random.Random(1).sample(some, size)
    return pytest.mark.parametrize("case", chosen, ids=lambda case: f"{case.path.stem}: {case.title}")


def refusal(judge, story):
    with pytest.raises(JudgeError) as raised:
        judge(story)
    assert raised.value.kind == "unsupported"
    return raised.value


@sample(READ, 50)
def test_a_story_gets_its_answer(judge, case):
    assert failure(case, judge) is None


@sample(READ, 8)
def test_the_commands_that_a_story_is_read_as_give_its_answer(judge, case):
    told = judge(case.entries[0].command)
    judge("new")
    replayed = [judge(command) for command in told.read_as or [case.entries[0].command]]
    assert replayed[-1].answer == told.answer


@sample(UNREAD, 12)
def test_a_story_that_is_not_read_is_never_answered_wrongly(judge, case):
    fault = failure(case, judge)
    assert fault is None or ("unsupported error" in fault and "No card is named" not in fault)


def test_the_reply_gives_the_answer_then_the_reason_then_the_reading(judge):
    answer = judge("I bolt their Darksteel Myr. Does it die?")
    assert (answer.answer, answer.message) == ("no", "No. Darksteel Myr did not die.")
    reason, name, reading = answer.details
    assert "indestructible" in reason and "702.12b" in reason
    assert name == "Read 'bolt' as Lightning Bolt."
    assert reading == f"Read as: {' | '.join(answer.read_as[1:])}"


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("I have Glorious Anthem. How big is my Hill Giant?", "4/4"),
        ("They have Glorious Anthem. How big is my Hill Giant?", "3/3"),
        ("I have two Glorious Anthems. How big is my Hill Giant?", "5/5"),
        ("Glorious Anthem is in my graveyard. How big is my Hill Giant?", "3/3"),
        ("I attack with Hill Giant and they don't block. How much damage do they take?", "3"),
        ("I attack with Hill Giant and they block with Memnite. How much damage do they take?", "0"),
        ("They Shock my Grizzly Bears. In response I cast Giant Growth on it. Does it die?", "no"),
        ("I cast Giant Growth on my Grizzly Bears. In response they Shock it. Does it die?", "yes"),
    ],
)
def test_an_owner_a_number_a_negation_and_an_order_each_count(judge, story, expected):
    assert judge(story).answer == expected


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("i have thalia, guardian of thraben and goblin electromancer. what does divination cost?", "{2}{U}"),
        ("I have [[Thalia, Guardian of Thraben]]. What does [[Opt]] cost?", "{1}{U}"),
        ("I have a Juggernaut. How big is it?", "5/3"),
        ("I have Darksteel Juggernaut and Sol Ring. How big is the Juggernaut?", "2/2"),
        ("They have Elvish Warrior. I Bolt the Warrior. Does the Warrior die?", "yes"),
        ("Does Flametongue Kavu kill Hill Giant?", "yes"),
    ],
)
def test_names_are_found_in_a_sentence(judge, story, expected):
    assert judge(story).answer == expected


def test_an_article_is_not_part_of_a_name(judge):
    assert judge("I have a Blood Artist. How big is it?").read_as[1] == "me: Blood Artist"


def test_a_guess_at_an_owner_that_matters_gives_both_answers(judge):
    answer = judge("Glorious Anthem is out. How big is my Hill Giant?")
    assert (answer.answer, answer.assumed) == ("4/4", ("Glorious Anthem is yours",))
    assert "If Glorious Anthem is opp's, the answer is 3/3." in answer.details


def test_a_story_stays_as_the_board_until_it_is_undone(judge):
    judge("I have Thalia, Guardian of Thraben. What does Opt cost?")
    assert judge("cost Divination").answer == "{3}{U}"
    judge("undo")
    assert judge("cost Divination").answer == "{2}{U}"


def test_a_story_may_go_on(judge):
    assert judge("They have Craw Wurm and I Shock it. Does it die?").answer == "no"
    assert judge("Then I Shock it again. Does it die?").answer == "yes"
    assert judge("where Craw Wurm").answer == "graveyard"


def test_what_if_adds_to_the_last_story_and_replaces_no_part_of_it(judge):
    assert judge("They have Hill Giant. I Bolt it. Does it die?").answer == "yes"
    assert "tell it again" in refusal(judge, "What if I Shock it instead?").message
    assert judge("What if they have Glorious Anthem?").answer == "no"


def test_a_follow_up_puts_a_card_in_the_place_of_its_like_or_is_declined(judge):
    told = judge("They have Darksteel Myr. Does Lightning Bolt kill the Myr?")
    assert told.answer == "no" and not any("state-based" in text for text in told.assumed)
    for line in ("what if it's Path to Exile?", "what about Dismember", "And with Hill Giant instead?"):
        answer = judge(line)
        assert answer.answer == "yes" and sum(each.startswith("cast") for each in answer.read_as) == 1
    assert "takes the place of" in refusal(judge, "What about Glorious Anthem?").message
    assert "tell it again" in refusal(judge, "What if it's Path to Exile and they have two lands?").message


def test_a_story_on_a_board_built_by_commands_changes_nothing(judge):
    judge("opp: Hill Giant")
    assert judge("If I Bolt the Giant, does it die?").answer == "yes"
    assert judge("where Hill Giant").answer == "battlefield"


def test_a_story_that_is_not_read_names_the_words_the_cards_and_commands_that_work(judge):
    error = refusal(judge, "I have Thalia, Guardian of Thraben, flibber. What does Opt cost?")
    assert (error.more["unread"], error.more["cards"]) == (["flibber"], ["Thalia, Guardian of Thraben", "Opt"])
    assert judge("count battlefield").answer == "0"
    assert [judge(command).answer for command in error.more["try"]] == ["ok", "none", "yes"]


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ("I Shock their Hill Giant and it dies. Does my Blood Artist trigger?", "Hill Giant did not die"),
        ("I Bolt their Gladecover Scout. Does it die?", "can't be the target"),
        ("I have Jace and three Islands. What does Opt cost?", "Name the Jace"),
        ("I have 500 Goblin tokens. How many creatures do I have?", "at most 200"),
    ],
)
def test_a_story_that_cannot_be_played_says_why(judge, story, words):
    assert words in refusal(judge, story).message


def test_a_user_teaches_a_nickname_a_filler_and_a_phrase(judge):
    story = "I yeet their big teeth with Unsummon, mate. Where is it?"
    refusal(judge, story)
    taught = Judge(knowledge=Path(__file__).parent.parent / "formats" / "2" / "slang")
    assert taught(story).answer == "hand"


@pytest.mark.parametrize(
    ("item", "words"),
    [
        ("- story_words: chatter\n  are: [mate]", "fillers"),
        ("- story_phrase: deed\n  reads: {yeet <nothing_known>: {does: [move]}}", "nothing_known"),
        ("- nicknames: [Colossal Dreadmaw]", "nicknames"),
    ],
)
def test_a_mistake_in_what_is_taught_is_named_with_its_file(tmp_path, item, words):
    (tmp_path / "slang.yaml").write_text(f"- version: 2\n{item}\n", encoding="utf-8")
    with pytest.raises(JudgeError) as raised:
        Judge(knowledge=tmp_path)("I Bolt their Hill Giant. Does it die?")
    assert "slang.yaml" in raised.value.message and words in raised.value.message
