"""`share`: a message that fits, tells all that bears on the answer, and has a script that replays it."""

import random
import re
from itertools import islice
from pathlib import Path

import pytest
import scenario_runner
from judgecall import Judge, JudgeError
from judgecall.shell import chat, scripts
from markdown_it import MarkdownIt
from sampling import IS_FULL

TESTS = Path(__file__).parent.parent
STORIES = [
    case for path in sorted(TESTS.glob("stories/*.judge")) if path.stem != "unread" for case in scripts.cases(path)
]


def script_in(text):
    return re.search(r"(?s)\nTo replay it in [^\n]*:\n(.*)", text)[1].removeprefix("```\n").removesuffix("\n```")


def replayed(judge, text):
    assert chat.length(text) < 2000
    other = judge._fresh()
    other("me: Platinum Angel")
    return other.run(script_in(text))[-1]


def many_cards(judge, count):
    names = (name for name in judge._session.knowledge.cards.starting_with("Gob") if ";" not in name)
    return list(islice(names, count))


def check_each_answer(judge, case, markdown):
    judge("new")
    for entry in case.entries:
        try:
            answer = judge(entry.command)
        except JudgeError:
            continue
        if entry.expected is not None and answer._figure is None:
            text = judge.share(markdown=markdown).answer
            assert replayed(judge, text).answer == answer.answer
            assert markdown or all(" ".join(each.split()) in text for each in (*answer.caveats, *answer.assumed))


def test_scenarios_replay(judge):
    judge, size = (scenario_runner.judge(), 200) if IS_FULL else (judge, 2)
    # The invented cards that some need take long to load.
    playable = (case for case in scenario_runner.sample(300, "share") if scripts.failure(case, judge) is None)
    for case in islice(playable, size):
        check_each_answer(judge, case, markdown=False)


@pytest.mark.parametrize("case", random.Random(3).sample(STORIES, 100 if IS_FULL else 2), ids=scenario_runner.title)
def test_a_story_replays(judge, case):
    check_each_answer(judge, case, markdown=True)


def test_it_has_every_part_and_is_not_moved_by_why_or_a_mistake(judge):
    judge.run("I bolt their Darksteel Myr. Does it die?\nwhy all\nboard")
    with pytest.raises(JudgeError):
        judge("me: Forrest")
    text = judge("share").answer
    parts = ("Question: I bolt", "Answer: No.", "Why:\n1. ", "702.12b", "Battlefield: Darksteel Myr", "taken as paid")
    assert all(part in text for part in parts) and "Shortened" not in text
    assert str(judge("share")) == text


@pytest.mark.parametrize(
    ("script", "answer"),
    [
        ("gain 3\ngain 4\nundo\nlife", "23"),
        ("me: Soul Warden | enter Memnite | resolve | life", "21"),
        ("me: Forest | play Island | play Swamp | life", "illegal"),
        ("me: Hill Giant\nDoes Shock kill my Hill Giant?", "no"),
        ("deck hand:\n4 Opt\nend\ncount hand", "4"),
        ("me: Forest\nlife\ntrace on\nmax mana\ntrace off", "1"),
    ],
)
def test_however_the_game_was_made(judge, script, answer):
    judge.run(script)
    text = judge.share().answer
    assert replayed(judge, text).answer == answer and "Fired" not in text


def test_a_choice_made_at_the_prompt_is_in_the_script(judge, monkeypatch):
    monkeypatch.setattr(judge._session, "ask", lambda question: (len(question.options) - 1,))
    told = judge.run("opp: Memnite; Hill Giant\nsuppose each opponent sacrifices a creature")[-1]
    assert "Hill Giant" in told.events[0]
    assert replayed(judge, judge.share().answer).events == told.events


def test_earlier_defaults_and_a_doubted_outcome_are_told(judge):
    judge.run("opp: Memnite; Hill Giant\nsuppose each opponent sacrifices a creature\nwhat if cast Shahrazad (paid)")
    text = judge.share().answer
    assert re.search(r"Caveats? \(this may be wrong\):\s(- )?Shahrazad", text)
    assert "Assumed earlier: opp chose Memnite" in text


def test_with_no_question_it_is_the_board_or_nothing(judge):
    with pytest.raises(JudgeError, match="nothing to share"):
        judge("share")
    judge.run("me: Forest\nmax mana\ngain 1\nundo")
    assert judge.share().answer.startswith("Board: ") and judge("share script").answer == "new\nme: Forest"
    with pytest.raises(JudgeError, match="share markdown"):
        judge("share out.txt")


def test_a_long_library_is_cut_only_if_the_answer_stays(judge):
    judge.run("\n".join(["deck library:", *(f"1 {name}" for name in many_cards(judge, 120)), "end", "draw 2"]))
    judge("count hand")
    text = judge.share().answer
    assert "libraries cut short" in text and replayed(judge, text).answer == "2"
    size = judge("count library").answer
    text = judge.share().answer
    assert "To replay" not in text and "'share script' gives it whole" in text and chat.length(text) < 2000
    assert judge._fresh().run(judge("share script").answer)[-1].answer == size


def test_the_board_gives_way_before_the_script(judge):
    judge.run(f"me graveyard: {'; '.join(many_cards(judge, 60))}\ncount graveyard")
    text = judge.share().answer
    assert "Shortened to fit one message: the board." in text and replayed(judge, text).answer == "60"


def test_a_script_that_does_not_replay_is_not_given(judge):
    judge.run("gain 3\nlife")
    judge._latest = judge._latest._replace(lines=("opp life",))
    assert "There is no script" in judge.share().answer


@pytest.mark.parametrize("markdown", [False, True])
def test_caveats_are_the_last_to_give_way_and_are_counted(markdown):
    caveats = [f"Card {number}: an ability is not understood." for number in range(35)]
    post = chat.Post("life", "20", caveats=caveats, reasons=["So it is. " * 20] * 8, script=["gain 1"] * 100)
    assert chat.fitted(post, markdown) is None
    assert all(each in chat.without_script(post, "None.", markdown) for each in caveats)
    wide, wides = "\N{PARTY POPPER}*" * 900, ["\N{PARTY POPPER}*" * 900] * 50
    huge = chat.Post(wide, wide, False, wides, wides, wide, wides, wides, assumed=wides, assumed_earlier=wides)
    text = chat.without_script(huge, "None.", markdown)
    assert chat.length(text) < 2000 and "more caveats left out" in text


NAME = "@everyone **Bold** ``` [x] <b> www.example.com :smile: ~~y~~"
HOUSE = f"""\
- version: 2
- settings: {{starting_life: 25}}
- {{card: "{NAME}", type: Creature, pt: 1/1}}
"""


def test_changed_rules_are_told_and_names_stay_text(tmp_path):
    (tmp_path / "house").mkdir()
    (tmp_path / "house" / "own.yaml").write_text(HOUSE)
    judge = Judge(knowledge=tmp_path / "house", without="704.5g")
    judge.run(f"new a_ _b_; opp\na_ _b_: {NAME}\ndamage 3 -> {NAME}\nwhere {NAME}")
    for markdown in (False, True):
        text = judge.share(markdown=markdown).answer
        assert replayed(judge, text).answer == "battlefield"
        assert "judgecall --knowledge house --without 704.5g" in text and "played without 704.5g" in text
        assert not re.search(r"@everyone|www\.ex|example\.com|:smile:", text) and str(tmp_path) not in text
    blocks = MarkdownIt().enable("strikethrough").parse(text)
    inline = [part for block in blocks for part in block.children or ()]
    assert [block.type for block in blocks].count("fence") == 1 and blocks[-1].type == "fence"
    assert {part.type for part in inline} == {"text", "strong_open", "strong_close"}
    bold = [after.content for part, after in zip(inline, inline[1:], strict=False) if part.type == "strong_open"]
    assert all(label.endswith(":") for label in bold)
    assert NAME in "".join(part.content for part in inline).replace("\u200b", "")
    judge("life")
    assert "rests on house rules" in judge.share().answer
