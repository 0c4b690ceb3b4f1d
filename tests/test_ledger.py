"""The ledger of clauses. That each has its scenario is checked in test_scenarios_together.py."""

import json
import os
import re
from pathlib import Path

import pytest
from judgecall import Judge
from judgecall.authoring import accounting
from judgecall.cards import ledger
from judgecall.cards.importing import read_rules
from judgecall.inference.language.files import KnowledgeError
from judgecall.lowering.packaged import packaged_items
from judgecall.shell.cli import main

RULES_TEXT = os.environ.get("JUDGECALL_RULES")
SOUND = "# Fuel\n106.1 | encoded | It burns.\n106.2 106.2a | restates 106.1 | It still burns.\n"
RULEBOOK = ["106", "106.1", "106.2", "106.2a", "801.1"]
EDITION = "These rules are effective as of {}.\n106. Fuel\n106.1. Fuel burns.\n106.99. It is lemony.\nGlossary\n"


def breaches(folder, text, rulebook=RULEBOOK):
    (folder / "106.txt").write_text(text, encoding="utf-8")
    return [error.message for error in accounting.breaches(ledger.read(folder), {"106.1"}, rulebook)]


def test_the_packaged_ledger_agrees_with_the_rules():
    found = accounting.breaches(ledger.packaged_ledger(), accounting.decided_by(packaged_items()), ())
    assert list(map(str, found)) == []


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SOUND.replace(" 106.2a", ""), "106.2a is not classed"),
        (SOUND + "106.2 | definition | Again.", "106.2 is classed already, at 106.txt:3"),
        (SOUND + "106.3 | variant | Not there.", "has no clause 106.3"),
        (SOUND.replace(" 106.2a", "") + "106.2a | encoded | By nothing.", "no rule of the game cites it"),
        (SOUND.replace(" 106.2a", "") + "106.2a | restates 106.2 | In a chain.", "neither encoded nor guarded"),
    ],
)
def test_a_breach_is_found(tmp_path, text, message):
    assert breaches(tmp_path, SOUND) == []
    [found] = breaches(tmp_path, text)
    assert message in found


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("106.1 | encoded", "CLAUSES | CLASS | REASON"),
        ("106.1 | gaurded | Misspelt.", "Did you mean 'guarded'"),
        ("106.1 | restates | But what?", "it needs one"),
    ],
)
def test_a_bad_line_is_named(tmp_path, line, message):
    with pytest.raises(KnowledgeError, match=f"106.txt:1: .*{re.escape(message)}"):
        breaches(tmp_path, line)


def test_rule_says_which_class_a_clause_has():
    judge = Judge()
    for standing in ledger.STANDINGS:
        entry = next(each for each in ledger.packaged_ledger() if each.standing == standing)
        first = judge(f"rule {entry.clause}").answer.splitlines()[0]
        assert first.startswith(f"{entry.clause} is {standing}") and first.endswith(entry.reason)


def test_coverage_counts_the_clauses_by_section(capsys):
    assert main(["coverage", "--rules", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert sum(report["total"].values()) == len(ledger.packaged_ledger())
    assert report["total"]["guarded"] == sum(counts["guarded"] for counts in report["sections"].values())
    assert report["total"]["without_bearing"] == sum(report["without_bearing"].values())
    assert main(["coverage", "--rules"]) == 0
    assert re.search(rf"^106 +{report['sections']['106']['encoded']} ", capsys.readouterr().out, re.M)


def test_with_the_rules_text_a_clause_that_is_not_classed_fails(tmp_path, capsys):
    file = tmp_path / "rules.txt"
    file.write_text(EDITION.format("August 7, 2026"), encoding="utf-8")
    assert main(["coverage", "--rules", str(file)]) == 1
    assert "Not classed: 106.99\n" in capsys.readouterr().out
    assert main(["lint", "--rules", str(file)]) == 1
    assert "error: 106.99 is not classed" in capsys.readouterr().out
    file.write_text(EDITION.format("May 1, 2027"), encoding="utf-8")
    assert main(["coverage", "--rules", str(file)]) == 2
    assert "not of 2027-05-01" in capsys.readouterr().err


@pytest.mark.skipif(not RULES_TEXT, reason="JUDGECALL_RULES does not name the rules text")
def test_every_clause_is_classed_in_words_of_our_own():
    def runs(text):
        words = re.findall(r"\w+", text.lower())
        return {tuple(words[at : at + 9]) for at in range(len(words) - 8)}

    rulebook, entries = read_rules(Path(RULES_TEXT)).clauses, ledger.packaged_ledger()
    assert list(map(str, accounting.breaches(entries, accounting.decided_by(packaged_items()), rulebook))) == []
    official = runs(" ".join(rulebook.values()))
    assert [entry.clause for entry in entries if runs(entry.reason) & official] == []
