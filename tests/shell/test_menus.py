"""What a person is asked, and what a script is told was taken for granted."""

import pytest
from judgecall import Judge, Question
from judgecall.shell.repl import picks


@pytest.mark.parametrize(
    ("script", "assumed"),
    [
        ("play Cavern of Souls", "you chose Advisor (creature type, for Cavern of Souls)"),
        ("enter Pithing Needle", "you chose no card in the game (card name, for Pithing Needle)"),
        ("play Steam Vents", "you chose yes (whether to pay 2 life, for Steam Vents)"),
        ("me hand: Opt; Forest\nsuppose you discard a card", "you chose Opt (card to discard)"),
    ],
)
def test_a_default_is_listed_with_what_it_is_for(judge, script, assumed):
    assert judge.run(script)[-1].assumed == (assumed,)


def test_a_person_may_name_what_no_menu_could_list(judge):
    typed, prompts = ["Flurb", "elf", "Opt", "7", "1"], []
    asking = Judge(ask=lambda question: prompts.append(question.prompt) or picks(typed.pop(0), question))
    asking.run("play Cavern of Souls\nenter Meddling Mage\nenter Sanctum Prelate\nenter Nevermore\nsave game")
    assert "'Flurb' is no creature type" in prompts[1]
    board = judge.run("load game\nboard")[-1].answer
    assert board == asking("board").answer and all(f"chosen={each}" in board for each in ("Elf", "Opt", "7"))
    assert picks("9", Question("me", "creature type", ("Advisor",), is_open=True)) is None


def test_a_menu_says_how_objects_of_one_name_differ(judge):
    menus = []
    asking = Judge(ask=lambda question: menus.append(question.options) or (1,))
    asking.run("me: Forest (tapped); Forest (charge=2)\nsuppose you sacrifice a land")
    assert menus == [("Forest (tapped)", "Forest (untapped, 2 charge counters)")]
    asking.run("new\nme graveyard: Opt\nopp graveyard: Opt\nsuppose exile a card from a graveyard\nsave game")
    assert judge.run("load game\nopp count exile")[-1].answer == "1"
