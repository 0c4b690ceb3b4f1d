"""`interactions A; B`. FULL_TESTS=1 tries every pair of tests/pairs, and not just a sample."""

import re
from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.notation.functions import within
from judgecall.shell.pairing import book, search
from sampling import IS_FULL

FILES = sorted((Path(__file__).parent.parent / "pairs").glob("*.judge"))
PAIRS = [pair for path in FILES for pair in re.findall(r"^interactions (.+) => (.+)$", path.read_text("utf-8"), re.M)]
SAMPLE = PAIRS if IS_FULL else PAIRS[7::60]


@pytest.fixture(scope="module")
def shared():
    return Judge()


@pytest.fixture
def judge(shared):
    shared("new")
    return shared


def differences(answer):
    """Each difference, with the commands that replay it."""
    told = [line.split(". ", 1)[1] for line in answer.details if re.match(r"\d+\. ", line)]
    replays = [line.split("Replay: ")[1].split(" | ") for line in answer.details if line.startswith("   Replay: ")]
    return list(zip(told, replays, strict=True))


def check_replay(judge, told, commands):
    answers = [judge(command) for command in commands]
    last, verb = answers[-1], commands[-1].removeprefix("opp ").split()[0]
    assert all(each.answer == "ok" for each in answers[:-1])
    if verb == "cost":
        assert f"costs {last.answer} instead of" in told
    elif verb == "yields":
        assert f"taps for {last.answer.replace('; ', ' or ').replace('none', 'no mana')} instead of" in told
    elif verb == "pt":
        assert f"is {last.answer}" in told
    elif verb in ("types", "colors", "controller"):
        assert all(word in told or word == "me" for word in last.answer.split("; "))
    elif verb == "show":
        sizes, gained = re.findall(r"is (-?\d+/-?\d+)", told), re.findall(r'has "([^"]+)"', told)
        assert all(text in last.answer for text in (*sizes, *gained)) and "No effect changes it" not in last.answer
    elif verb in ("can", "is"):
        assert (last.answer == "yes") == bool(re.search(r"you can |stays tapped", told))
    elif last.answer == "illegal":
        assert re.search(r"can't|illegal", told)
    else:
        # Whatever it says happens, in numbers, is in the account.
        events = " ".join(event for each in answers for event in each.events)
        claimed = re.split(r"\. (?:Without|If) |this does not happen", told)[0].partition(": ")[2]
        assert last.answer == "ok" and set(re.findall(r"\d+", claimed)) <= set(re.findall(r"\d+", events))


@pytest.mark.parametrize(("pair", "expected"), SAMPLE)
def test_a_pair_is_judged_rightly_and_its_differences_replay(judge, pair, expected):
    answer = judge(f"interactions {pair}")
    assert answer.answer + " [caveat]" * bool(answer.caveats) == expected
    assert bool(differences(answer)) == (answer.answer == "yes")
    for told, commands in differences(answer):
        check_replay(judge, told, commands)


def test_a_difference_has_its_reason_and_commands_and_leaves_the_game_alone(judge):
    judge("me: Sphere of Resistance")
    answer = judge("interactions Opt; Thalia, Guardian of Thraben")
    assert answer.message == "Yes: Thalia, Guardian of Thraben changes what Opt costs."
    [(told, commands)] = differences(answer)
    assert told == "With Thalia, Guardian of Thraben, Opt costs {1}{U} instead of {U}."
    assert "601.2f" in answer.cites and "(CR 601.2f)" in answer.details[1]
    assert "{1} (Thalia, Guardian of Thraben)" in judge.why().answer
    assert judge("count battlefield").answer == "1" and judge.undo().message == "Took back: me: Sphere of Resistance"
    assert [judge(command).answer for command in commands][-1] == "{1}{U}"
    assert [judge(command).answer for command in commands if "Thalia" not in command][-1] == "{U}"


def test_the_replay_of_a_trigger_sets_it_off(judge):
    [(told, commands)] = differences(judge("interactions Talrand, Sky Summoner; Shock"))
    assert "Talrand, Sky Summoner triggers" in told
    check_replay(judge, told, commands)
    assert judge("count battlefield Drake").answer == "1"


def test_a_no_gives_the_near_miss_and_what_was_tried(judge):
    answer = judge("interactions Young Pyromancer; Memnite")
    assert answer.answer == "no" and not answer.caveats
    assert answer.details[0].startswith("Young Pyromancer does not trigger") and "603.2" in answer.cites
    assert any("you cast Memnite" in line for line in answer.details if line.startswith("Tried"))
    assert "does not trigger" in judge.why().answer


def test_merely_targeting_does_not_count(judge):
    answer = judge("interactions Counterspell; Opt")
    assert answer.answer == "no" and "that alone does not count" in answer.details[0]


def test_a_no_has_a_caveat_for_text_that_is_not_understood(tmp_path):
    card = '- {card: Riddle Charm, cost: "{U}", types: [Instant], abilities: [{unread: static, text: Ask a riddle.}]}\n'
    (tmp_path / "cards.yaml").write_text(card, encoding="utf-8")
    answer = Judge(knowledge=tmp_path)("interactions Riddle Charm; Shock")
    assert answer.answer == "no" and "Ask a riddle" in answer.caveats[0]


def test_a_no_has_a_caveat_when_the_search_runs_out(judge, monkeypatch):
    monkeypatch.setattr(search, "MOST_WORK", 1)
    answer = judge("interactions Forest; Memnite")
    assert answer.answer == "no" and "reached its limit" in answer.caveats[0]


@pytest.mark.parametrize("names", ["opt, shock", "Opt and Shock", "Opt with Shock?", "between Opt and Shock"])
def test_names_may_be_joined_in_several_ways(judge, names):
    assert "neither Opt nor Shock" in judge(f"interactions {names}").message


def test_with_may_be_part_of_a_name(judge):
    assert "neither Dance with Devils nor Opt" in judge("interactions Dance with Devils with Opt").message


@pytest.mark.parametrize(
    ("names", "kind", "words"),
    [
        ("", "syntax", "Name two cards"),
        ("Opt", "syntax", "only Opt"),
        ("Opt; Shock; Forest", "syntax", "3 cards"),
        ("Opt (tapped); Shock", "syntax", "by its name alone"),
        ("Forrest; Opt", "unknown-name", "Did you mean Forest?"),
        ("Goblin; Opt", "ambiguous", "could be"),
    ],
)
def test_bad_input_is_refused(judge, names, kind, words):
    with pytest.raises(JudgeError) as error:
        judge(f"interactions {names}")
    assert error.value.kind == kind and words in error.value.message


def test_every_helper_is_a_card_that_is_wholly_understood(judge):
    pool = judge._session.knowledge.cards
    cards = {name: pool.get(name) or pool.token(name) for each in book.entries("helpers") for name in each["are"]}
    assert [name for name, card in cards.items() if card is None or within(card.faces, "unread")] == []
