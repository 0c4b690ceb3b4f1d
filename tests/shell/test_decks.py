"""The `deck` command, `coverage DECK`, and libraries on the board."""

import csv
import json
from pathlib import Path

import pytest
from judgecall import JudgeError
from judgecall.shell import cli

ROOT = Path(__file__).parent.parent.parent
DECKS = ROOT / "tests" / "decks"
EXPECTED = ROOT.parent / "shared" / "decks" / "expected.tsv"


@pytest.mark.skipif(not EXPECTED.exists(), reason="the sample decks are not at hand")
def test_the_sample_decks(judge):
    rows = list(csv.DictReader(EXPECTED.read_text("utf-8").splitlines(), delimiter="\t"))
    assert rows
    for row in rows:
        judge("new")
        judge(f"deck {EXPECTED.parent / row['file']}")
        assert {"file": row["file"], **{zone: judge(f"count {zone}").answer for zone in ("library", "command")}} == row


def test_the_reply_names_what_was_left_out(judge):
    reply = judge(f"deck opp {DECKS / 'archidekt.txt'}")
    assert {"Left out the sideboard: Negate.", "Left out the maybeboard: Shock."} < set(reply.details)
    report = reply.as_dict()["deck"]
    assert (report["placed"], report["commanders"]) == ({"library": 6, "command": 1}, ["Teysa Karlov"])
    assert [(card["name"], card["why"]) for card in report["left_out"]] == [
        *(("Negate", "sideboard"), ("Shock", "maybeboard"), ("Giant Growth", "excluded"), ("Spirit", "tokens"))
    ]
    assert judge("where opp's commander").answer == "command"
    judge(f"deck opp sideboard {DECKS / 'archidekt.txt'}")
    assert [judge(f"opp count {zone}").answer for zone in ("sideboard", "library", "command")] == ["1", "6", "1"]


def test_only_a_library_does_without_an_unknown_name(judge):
    cards = "1 Opt\n2 Forrest\n1 Shock"
    reply = judge(f"deck:\n{cards}")
    assert reply.caveats == ("No card is named 'Forrest', so its 2 copies were left out. Did you mean Forest?",)
    assert reply.deck["left_out"] == [{"name": "Forrest", "count": 2, "why": "unknown", "suggestions": ["Forest"]}]
    Path("game").write_text(f"deck:\n{cards}\nend")
    for line in (
        f"deck hand:\n{cards}",
        "deck:\n1 Forrest",
        "deck:\nCommander\n1 Forrest\n\n1 Opt\n1 Shock",
        "load game",
    ):
        with pytest.raises(JudgeError, match="Did you mean Forest"):
            judge(line)
    assert judge("count library").answer == "2"


def test_options_name_the_commander(judge):
    Path("my deck (1).txt").write_text("1 Teysa Karlov\n9 Swamp")
    assert judge("deck my deck (1).txt (commander=Teysa)").deck["placed"] == {"library": 9, "command": 1}
    assert judge("deck opp (no commander):\n9 Swamp\n\n1 Teysa Karlov").deck["placed"] == {"library": 10}


def test_the_board_gives_only_the_size_of_a_library(judge):
    judge.run("me library: Opt; 2 Forest\nopp library: Shock\nopp set library 5")
    board = judge("board").answer
    assert "Opt" not in board and "library: 3 named cards; see 'show library'" in board
    assert "library: 5 cards, 1 of them named; see 'show opp library'" in board
    assert judge("show library").answer.splitlines()[1:] == ["  1 Opt", "  2 Forest", "  unknown cards"]
    assert judge("show opp's library").answer.splitlines()[1:] == ["  1 Shock", "  4 unknown cards"]


def test_coverage_leads_with_what_is_not_understood(judge, capsys):
    Path("deck.csv").write_text("Count,Name,Board\n1,Opt,main\n1,Chaos Orb,side\n1,Forrest,main\n1,Elf,tokens")
    assert cli.main(["coverage", "deck.csv"]) == 1
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Not fully understood: 2 of 3 different cards."
    assert "Forrest" in lines[1] and "Chaos Orb" in lines[2] and lines.index("understood Opt") > 2
    cli.main(["coverage", "deck.csv", "--json"])
    assert json.loads(capsys.readouterr().out)["left_out"] == [{"name": "Elf", "count": 1, "why": "tokens"}]
