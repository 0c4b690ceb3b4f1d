"""Readings that rest on the order of the wordings, and the preferences that settle them."""

import pytest
from judgecall import Judge, JudgeError
from judgecall.shell.cli import main

RIVALS = """- version: 2
- phrase: action
  reads:
    yodel(s) <number>: {draw: $number}
    yodel(s) 2: {gain_life: 2}
- {card: Alpine Call, cost: "{G}", type_line: Instant, text: Yodel 2.}
- {card: Valley Call, cost: "{G}", type_line: Instant, text: Yodel 3.}
"""
PREFERENCE = "- {{prefer: '{}', in: action, to: '{}'}}\n"
SETTLED = RIVALS + PREFERENCE.format("yodel(s) 2", "yodel(s) <number>")


@pytest.fixture(autouse=True)
def no_real_text(monkeypatch):
    monkeypatch.delenv("JUDGECALL_SOURCE", raising=False)


def folder(path, text):
    (path / "set.yaml").write_text(text, encoding="utf-8")
    return str(path)


def test_lint_names_the_card_and_both_wordings(tmp_path, capsys):
    assert main(["lint", "--ambiguity", folder(tmp_path, RIVALS)]) == 0
    said = capsys.readouterr().out
    assert "set.yaml:5: warning: In `action`, `yodel(s) <number>` wins over `yodel(s) 2`" in said
    assert "They differ on: Alpine Call." in said and "1 of 2 cards" in said


def test_a_preference_decides_the_reading_and_quiets_lint(tmp_path, capsys):
    assert main(["lint", "--ambiguity", folder(tmp_path, SETTLED)]) == 0
    assert "0 of 2 cards" in capsys.readouterr().out
    assert Judge(knowledge=tmp_path).run("cast Alpine Call (paid)\nresolve\nlife")[-1].answer == "22"


@pytest.mark.parametrize(
    ("pair", "message"),
    [
        (("yodel(s) <number>", "yodel(s) 2"), "preferred to itself"),
        (("yodel(s) 3", "yodel(s) 2"), "has no wording `yodel.s. 3`. Did you mean"),
    ],
)
def test_a_bad_preference_is_refused(tmp_path, pair, message):
    with pytest.raises(JudgeError, match=message):
        Judge(knowledge=folder(tmp_path, SETTLED + PREFERENCE.format(*pair)))
