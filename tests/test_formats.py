"""What was stored under each released format still opens whole. The fixtures are never regenerated."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.cards.store import store_path
from judgecall.game import load_knowledge
from judgecall.lowering.packaged import packaged_items, phrasebook

FIRST = Path(__file__).parent / "formats" / "1"
SECOND = FIRST.with_name("2")


def test_knowledge_files_of_version_1():
    judge = Judge(knowledge=FIRST / "knowledge")
    refused = judge.run("me: Old Oak\nattack Old Oak")[-1]
    assert (refused.answer, refused.cites, refused.caveats) == ("illegal", ("999.1",), ())
    assert refused.rulings[0].startswith("Old Oak (2020-01-02)")
    assert judge("cost Spare Change (thrift)").answer == "{2}"


def test_a_file_of_version_1_keeps_names_that_were_packaged_later():
    judge = Judge(knowledge=FIRST / "namesakes")
    judge.run("me: Old Oak (tapped); Hill Giant")
    assert judge("ask departed: {object: $it}").answer == judge("ask tapped: {object: $it}").answer != "none"
    assert len(judge.facts("departed")) == 1
    judge.run("cast Fell the Weary (paid)\nresolve")
    assert [(each.answer, each.caveats) for each in map(judge, ("count battlefield", "count graveyard Old Oak"))] == [
        ("1", ()),
        ("1", ()),
    ]


def test_a_file_of_version_1_still_may_not_declare_a_fact_type_of_that_version(tmp_path):
    (tmp_path / "mine.yaml").write_text("- {fact: tapped, fields: [object]}\n")
    with pytest.raises(JudgeError, match="already declared"):
        Judge(knowledge=tmp_path)


def test_the_fact_types_and_functions_of_version_1():
    reasoner = load_knowledge().reasoner
    entries = [line.split() for line in (FIRST / "vocabulary.txt").read_text(encoding="utf-8").splitlines()[1:]]
    assert {name for kind, name, *_ in entries if kind == "function"} <= reasoner.functions
    facts = {name: tuple(fields) for kind, name, *fields in entries if kind == "fact"}
    assert {name: reasoner.types[name].fields[: len(fields)] for name, fields in facts.items()} == facts


def test_knowledge_files_of_version_2():
    judge = Judge(knowledge=SECOND / "knowledge")
    judge.run("me: 2 Steam Hound\nput 19 poison -> opp\nattack Steam Hound")
    assert judge("triggers").rulings[0].startswith("Steam Hound (2026-01-10)")
    judge.run("resolve\ndestroy Steam Hound\nresolve")
    asked = ("life", "opp life", "count battlefield", "cost Steam Hound")
    assert [judge(line).answer for line in asked] == ["31", "27", "1", "{R}"]
    assert judge.run("put 1 poison -> opp\ngain 1")[-1].answer == "illegal"


def test_the_rule_ids_and_sentences_of_version_2():
    book = phrasebook([])
    forms = (
        each for group in (*book.templates.values(), book.said, book.worded, *book.wordings.values()) for each in group
    )
    # A form that has only gained parts in brackets still takes all that it did.
    known = {f"form {text}" for each in forms for text in (each.text, re.sub(r"\[[^][]*\]", "", each.text))}
    known |= {f"id {item.data.get('part_of', item.data['rule'])}" for item in packaged_items() if item.kind == "rule"}
    assert set((SECOND / "vocabulary.txt").read_text(encoding="utf-8").splitlines()[1:]) - known == set()


def test_a_saved_game_of_version_1():
    judge = Judge()
    judge(f"load {FIRST / 'game.judge'}")
    assert [judge(line).answer for line in ("pt Hill Giant", "count graveyard Shock", "max mana")] == ["4/4", "1", "1"]


@pytest.mark.parametrize(
    ("name", "asked", "answer", "lines"),
    [
        ("priority", "opp life", "17", [5]),
        ("declarations", "opp life", "13", [8, 12]),
        ("choices", "opp life", "18", []),
        ("leaving", "life", "16", []),
    ],
)
def test_a_saved_game_with_what_is_now_refused(name, asked, answer, lines, tmp_path):
    judge = Judge()
    loaded = judge(f"load {FIRST / name}.judge")
    assert [int(detail.split()[1]) for detail in loaded.details if "the rules forbid it" in detail] == lines
    assert judge(asked).answer == answer
    judge.run(f"save {tmp_path / 'again'}\nnew\nload {tmp_path / 'again'}")
    assert judge(asked).answer == answer


def test_a_saved_game_that_cannot_be_played_names_its_line_and_changes_nothing(tmp_path):
    path, text = tmp_path / "game.judge", "# judgecall saved game, version 1\nnew me; opp\nplay Forest\nplay Island\n"
    path.write_text(text)
    judge = Judge()
    judge("set life 7")
    with pytest.raises(JudgeError, match=r"game\.judge:4: .*CR 305\.2"):
        judge(f"load {path}")
    assert (judge("life").answer, path.read_text()) == ("7", text)


@pytest.mark.parametrize("name", ["log", "outcomes", "read", "show", "Read Jones", "show-off"])
def test_a_later_command_takes_no_name_from_a_player(name, tmp_path):
    path = tmp_path / "game.judge"
    path.write_text(f"# judgecall saved game, version 1\nnew me; {name}\n{name}: Forest\n{name} set life 7\n")
    judge = Judge()
    judge(f"load {path}")
    judge(f"{name}: Island")
    assert [judge(f"{name} {asked}").answer for asked in ("life", "max mana")] == ["7", "2"]


def test_a_card_store_of_version_1(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGECALL_HOME", str(tmp_path))
    with closing(sqlite3.connect(store_path())) as store:
        store.executescript((FIRST / "store.sql").read_text(encoding="utf-8"))
    judge = Judge()
    assert judge.run("me: Moss Lantern\ncould produce Moss Lantern")[-1].answer == "{G}"
    assert "It glows." in judge("rulings Moss Lantern").answer
