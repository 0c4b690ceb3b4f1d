import os
from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.language.vocabulary import SHELL_USAGE, TOPICS
from judgecall.shell import scripts, storing

HOUSE = """\
- fact: grove
  fields: [land]
  says: $land is a grove
- rule: groves
  cites: 999.1
  says: A land that could produce green mana is a grove.
  when:
    - could_produce: {permanent: $land, type: G}
  then:
    - grove: {land: $land}
"""


def refused(judge, line):
    with pytest.raises(JudgeError) as caught:
        judge(line)
    return caught.value


def test_the_methods_are_the_commands(judge):
    judge.place("Mountain; Forest; Prodigal Sorcerer")
    assert judge.yields("Forest").answer == judge.could_produce("Forest").answer == "{G}"
    assert judge.can_pay("RG") and not judge.can_cast("Opt") and not judge.can_pay("G", player="opp")
    assert judge.cost("Shock").answer == "{R}"
    assert judge.tap("Mountain", "R") and judge.cast("Shock", "opp") and judge.activate("Prodigal Sorcerer", "opp")
    assert judge.resolve(all=True) and judge("opp life").answer == "17"
    judge.place("Soul Warden", player="opp")
    assert judge.what_if("enter Memnite").answer == "Soul Warden"
    assert not judge.triggers()
    assert judge.play("Island") and not judge.play("Island")


def test_max_mana_is_asked_of_a_player(judge):
    judge.place("2 Forest", player="opp")
    assert (judge.max_mana().answer, judge.max_mana(player="opp").answer) == ("0", "2")


def test_undo_skips_questions_errors_and_illegal_actions(judge):
    judge.run("me: Forest\nme: Island\nlife\ncast Shock -> opp")
    refused(judge, "me: Forrest")
    assert "Island" in judge.undo().message
    assert judge("count battlefield").answer == "1"
    judge("redo")
    assert judge("count battlefield").answer == "2"
    judge.run("new\nundo")
    assert judge("count battlefield").answer == "2"
    judge("remove Forest")
    assert judge("count battlefield").answer == "1"
    assert "nothing to redo" in refused(judge, "redo").message


def test_a_saved_game_loads_as_it_was(judge):
    judge.run("new me; Ann; bob\nme: 2 Mountains, Chalice of the Void on 2\nann: Soul Warden\ncast Shock at bob")
    board = judge("board").answer
    judge.run("save my game.judge\nnew\nload my game")
    assert judge("board").answer == board
    assert Path("my game.judge").read_text().splitlines()[:3] == [
        "# judgecall saved game, version 1",
        "new me; Ann; bob",
        "me: 2 Mountain; Chalice of the Void (charge=2)",
    ]


def test_menu_answers_are_saved(judge):
    asking = Judge(ask=lambda question: (len(question.options) - 1,))
    asking.run("me: Birds of Paradise\ntap Birds of Paradise\nsave game")
    judge("load game")
    assert judge("pool").answer == asking("pool").answer == "{G}"


def test_an_interrupted_command_keeps_the_game():
    def interrupt(question):
        raise KeyboardInterrupt

    judge = Judge(ask=interrupt)
    judge("me: Birds of Paradise")
    with pytest.raises(KeyboardInterrupt):
        judge("tap Birds of Paradise")
    assert not judge("is Birds of Paradise tapped")


def test_saving_loses_nothing(judge, monkeypatch):
    Path("notes").write_text("mine")
    assert "something else" in refused(judge, "save notes").message
    assert "Cannot write" in refused(judge, "save nowhere/game").message
    judge.run("save game\nme: Forest")
    before = Path("game").read_text()

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "No space" in refused(judge, "save game").message
    assert (Path("game").read_text(), Path("notes").read_text()) == (before, "mine")
    assert sorted(os.listdir()) == ["game", "notes"]


@pytest.mark.parametrize(
    "text, words", [("me: Island\nme: Forrest\n", "game:2:"), ("# judgecall saved game, version 2\nnew\n", "Upgrade")]
)
def test_a_failed_load_keeps_the_game(judge, text, words):
    judge("me: 3 Forest")
    Path("game").write_text(text)
    assert words in refused(judge, "load game").message
    assert judge("count battlefield").answer == "3"


def test_loading_runs_only_what_changes_the_game(judge):
    Path("game").write_text("me: Forest\nsave other\nload game\nlife\n")
    assert "3 lines" in judge("load game").details[0]
    assert not Path("other").exists()


def test_a_decklist_fills_a_zone(judge):
    Path("deck.txt").write_text(
        "Commander\n1 Teysa Karlov\n\nDeck\n1 Sol Ring (C21) 263 *F*\n4x Swamp\n\nSideboard\n2 Opt\n"
    )
    judge.run("deck opp deck.txt\ndeck hand:\n2 Opt\n\n1 Shock\nend")
    assert [judge(f"{who} count {zone}").answer for who, zone in [("opp", "command"), ("me", "hand")]] == ["1", "3"]
    assert judge("opp count library Swamp").answer == "4"
    assert judge("opp count library Opt").answer == "0"
    assert "Forest" in refused(judge, "deck hand:\n1 Opt\n1 Forrest").message
    assert judge("count hand").answer == "3"


@pytest.mark.parametrize("name", storing.example_files())
def test_examples_open_and_answer_as_they_say(judge, name):
    assert name in judge("examples").answer
    assert len(judge(f"examples {name}").details) > 1
    assert judge("count battlefield")
    (case,) = scripts.cases(storing.example_files()[name])
    assert scripts.failure(case, judge) is None


def test_why_and_its_exports(judge):
    assert "no answer" in refused(judge, "why").message
    answer = judge.run("me: Forest; Reflecting Pool\ncould produce Reflecting Pool")[-1]
    brief, whole = judge.why(), judge.why(all=True)
    assert "106.7" in brief.answer and "305.6" in whole.answer and brief.cites == answer.cites
    assert brief.answer.count("\n") < whole.answer.count("\n")
    assert judge("export mermaid").answer.startswith("flowchart")
    judge("export graphviz proof.dot")
    assert "106.7" in Path("proof.dot").read_text()


def test_why_not(judge):
    judge.run("me: Forest; Reflecting Pool; Llanowar Elves (sick)\ncould produce Reflecting Pool")
    assert "it is not so that" in judge("why not {U}").answer
    assert "Forest" in judge("why not could_produce: {permanent: Forest, type: U}").answer
    assert "302.6" in judge("why not tap Llanowar Elves").answer
    assert "Nothing prevents" in judge("Why can't I cast Llanowar Elves?").message
    assert judge("stack").answer == "none"


def test_a_users_facts_are_listed_asked_traced_and_reloaded(tmp_path):
    file = tmp_path / "house.yaml"
    file.write_text(HOUSE)
    judge = Judge(knowledge=tmp_path)
    judge("me: Forest; Island")
    assert "grove (land)" in judge("facts").answer
    assert "Forest is a grove" in judge("facts grove").answer
    assert judge("ask grove: {land: $x}").answer == "Forest"
    assert "999.1" in judge("ask grove: Forest").cites
    assert judge("ask grove: Island").answer == "no"
    assert judge("ask [could_produce: {permanent: $x}, not: {grove: $x}]").answer == "Island"
    assert "grove" in refused(judge, "ask grov: $x").message
    judge("trace on")
    assert any(line.startswith("Fired groves") for line in judge("ask grove: $x").details)
    judge("trace off")

    file.write_text(HOUSE.replace("permanent:", "permanant:"))
    assert "house.yaml:8" in refused(judge, "reload").message
    assert judge("ask grove: $x").answer == "Forest"
    file.write_text(HOUSE.replace("type: G", "type: U"))
    judge("reload")
    assert judge("ask grove: $x").answer == "Island"
    judge.run("take Forest\nundo")
    assert judge("ask grove: $x").answer == "Island"


def test_looking_things_up(judge):
    assert "Artifact" in judge("card chalice of the void").answer
    assert judge("rule 106.7").answer.startswith("106.7")
    assert refused(judge, "card Forrest").kind == "unknown-name"
    assert all(judge(f"help {topic}").answer for topic in [*TOPICS, *SHELL_USAGE])
    assert "cast" in refused(judge, "help cats").message


def test_an_internal_fault_is_an_error_that_names_it(judge, monkeypatch):
    monkeypatch.setattr(type(judge._session.game), "run", lambda *_: {}["lost"])
    with pytest.raises(KeyError):
        judge("life")
    monkeypatch.delenv("JUDGECALL_DEBUG")
    error = refused(judge, "life")
    assert error.kind == "unsupported" and "KeyError" in error.message


@pytest.mark.parametrize(("card", "size"), [("Nightmare", "2/2"), ("Lhurgoyf", "1/2")])
def test_a_card_named_for_its_creature_type_defines_its_own_size(judge, card, size):
    answer = judge.run(f"me: {card}; 2 Swamp\nme graveyard: Grizzly Bears\npt {card}")[-1]
    assert (answer.answer, answer.caveats) == (size, ())


@pytest.mark.parametrize(
    ("card", "said"),
    [("Shapeshifter", "the * in its power or toughness"), ("Academy at Tolaria West", "this kind of card")],
)
def test_only_what_the_bundle_lacks_is_blamed_on_it(judge, card, said):
    caveats = " ".join(judge.run(f"me: {card}\npt {card}")[-1].caveats)
    assert said in caveats
    assert "sync" not in caveats
