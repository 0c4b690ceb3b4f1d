"""`define` and `search`, before and after an import."""

import os
import re
import sqlite3
from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.cards.importing import import_files, read_rules
from judgecall.cards.store import store_path
from judgecall.explain.definitions import packaged_definitions
from judgecall.shell.defining import is_defined

RULES_TEXT = os.environ.get("JUDGECALL_RULES")
GLOSSARY = "\nDeathtouch\nA touch of lemon.\n\nMana Value\nHow much fuel.\n\nCredits\n\nNobody\nWrote this.\n"


def test_terms_are_found_in_the_forms_that_players_type(data):
    judge = Judge()
    forms = {
        "DEATHTOUCH?": "702.2",
        "ward {2}": "702.21",
        "annihilator 4": "702.86",
        "protection from red": "702.16",
        "the legend rule": "704.5j",
        "cmc": "202.3",
        "state based action": "704.3",
        "fizzles": "608.2b",
        "scrying": "701.22",
        "jumpstart": "702.133",
    }
    assert {typed: judge(f"define {typed}").cites[0] for typed in forms} == forms
    assert judge("define counter").cites == ("701.6", "122.1", "122.2")
    keywords = {word for word in judge._session.knowledge.notation.keywords if "_" not in word}
    # These three are words of the notation, and no card has them.
    assert {word for word in keywords if not is_defined(judge._session, word)} == {"blockers", "redirect", "skips"}
    assert not any(is_defined(judge._session, text) for text in ("my life total", "Sol Ring's mana value", "", "?"))


def test_what_is_no_term_gets_a_hint(data):
    judge = Judge()
    hints = {"deathtuch": "Did you mean Deathtouch?", "Sol Ring": "card Sol Ring", "qqq": "search", "": "define TERM"}
    for typed, hint in hints.items():
        with pytest.raises(JudgeError, match=re.escape(hint)):
            judge(f"define {typed}")


def test_a_users_keyword_is_defined(data):
    means = "Whenever this creature attacks, defending player loses N life."
    data.file(f"- version: 2\n- keyword: Scald N\n  means: {means}\n", "own/scald.yaml")
    judge = Judge(knowledge=data.folder / "own")
    assert judge("define scald 2").answer == f"Scald N: {means}  (your own keyword)"


def test_an_import_adds_the_glossary_rules_and_rulings(data):
    before = Judge()
    assert "official rules, glossary and rulings were not searched" in before("search lemon").answer
    assert "Mana Reflection: " in before("search doubling reflection").answer
    files = [data.file(data.rules() + GLOSSARY, "rules"), data.file(data.lines(data.card(), data.ruling()))]
    import_files(files)
    judge = Judge()
    assert "A touch of lemon." in judge("define deathtouch").answer
    assert "How much fuel." in judge("define CMC").answer
    assert "See rule 106." in judge("define fuel").answer
    assert not is_defined(judge._session, "nobody")
    assert judge("search lemons").answer.splitlines() == [
        "Glossary",
        "  Deathtouch: A touch of lemon.",
        "Comprehensive Rules",
        "  106.1a: It comes in flavors. Example: Lemon is a flavor.",
    ]
    assert judge("search moss glowing").answer == "Rulings\n  Moss Lantern: It glows."


def test_a_search_is_never_query_syntax(data):
    judge = Judge()
    plain = judge("search legend rule").answer
    assert "704.5j" in plain
    for typed in ('"legend rule', "legend* (rule)", "^legend -rule", "legend: rule'; --", "{legend} + rule"):
        assert judge(f"search {typed}").answer == plain
    assert judge("search legend NOT qqq").answer.startswith("Nothing has all")
    assert "Did you mean Deathtouch?" in judge("search deathtuch").answer
    for typed in ("", '"*"', "word " * 41):
        with pytest.raises(JudgeError, match="search"):
            judge(f"search {typed}")


def test_a_store_without_a_glossary_works_and_says_so(data):
    rules = data.file(data.rules() + GLOSSARY)
    import_files([rules])
    database = sqlite3.connect(store_path())
    database.execute("drop table glossary")
    database.close()
    stored, judge = store_path().read_bytes(), Judge()
    assert "106.1a" in judge("search lemon").answer
    assert "import the rules text again" in judge("define deathtouch").answer
    assert store_path().read_bytes() == stored
    import_files([rules])
    assert "A touch of lemon." in Judge()("define deathtouch").answer


@pytest.mark.skipif(not RULES_TEXT, reason="JUDGECALL_RULES does not name the rules text")
def test_definitions_cite_real_clauses_and_copy_none():
    def runs(text):
        words = re.findall(r"\w+", text.lower())
        return {tuple(words[at : at + 11]) for at in range(len(words) - 10)}

    rules = read_rules(Path(RULES_TEXT))
    entries = packaged_definitions()
    cited = {clause for entry in entries for clause in entry.cites}
    assert cited <= set(rules.clauses)
    assert {number for number in rules.clauses if re.fullmatch(r"70[12]\.\d+", number)} - cited == {"701.1", "702.1"}
    official = runs(Path(RULES_TEXT).read_text(encoding="utf-8"))
    assert [entry.names[0] for entry in entries if runs(entry.text) & official] == []
