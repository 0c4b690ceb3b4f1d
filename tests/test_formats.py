"""What was stored under each released format still opens whole. The fixtures are never regenerated."""

import sqlite3
from contextlib import closing
from pathlib import Path

from judgecall import Judge
from judgecall.cards.store import store_path
from judgecall.game import load_knowledge

FIRST = Path(__file__).parent / "formats" / "1"


def test_knowledge_files_of_version_1():
    judge = Judge(knowledge=FIRST / "knowledge")
    refused = judge.run("me: Old Oak\nattack Old Oak")[-1]
    assert (refused.answer, refused.cites, refused.caveats) == ("illegal", ("999.1",), ())
    assert refused.rulings[0].startswith("Old Oak (2020-01-02)")
    assert judge("cost Spare Change (thrift)").answer == "{2}"


def test_the_fact_types_and_functions_of_version_1():
    reasoner = load_knowledge().reasoner
    entries = [line.split() for line in (FIRST / "vocabulary.txt").read_text(encoding="utf-8").splitlines()[1:]]
    assert {name for kind, name, *_ in entries if kind == "function"} <= reasoner.functions
    facts = {name: tuple(fields) for kind, name, *fields in entries if kind == "fact"}
    assert {name: reasoner.types[name].fields[: len(fields)] for name, fields in facts.items()} == facts


def test_a_saved_game_of_version_1():
    judge = Judge()
    judge(f"load {FIRST / 'game.judge'}")
    assert [judge(line).answer for line in ("pt Hill Giant", "count graveyard Shock", "max mana")] == ["4/4", "1", "1"]


def test_a_card_store_of_version_1(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGECALL_HOME", str(tmp_path))
    with closing(sqlite3.connect(store_path())) as store:
        store.executescript((FIRST / "store.sql").read_text(encoding="utf-8"))
    judge = Judge()
    assert judge.run("me: Moss Lantern\ncould produce Moss Lantern")[-1].answer == "{G}"
    assert "It glows." in judge("rulings Moss Lantern").answer
