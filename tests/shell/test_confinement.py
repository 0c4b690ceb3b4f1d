"""A confined judge plays and answers, and no line makes it open a file or change a setting."""

import pytest
from judgecall import JudgeError
from judgecall.language.vocabulary import SHELL_USAGE
from judgecall.shell import confinement


@pytest.fixture
def confined(judge, tmp_path, monkeypatch):
    judge.run("me: Forest\nsave game.judge\nnew\nme: Island\ncould produce Island")
    (tmp_path / "list.txt").write_text("4 Opt\n")
    monkeypatch.setattr(judge._session, "confined", True)
    return judge


@pytest.mark.parametrize(
    "line",
    [
        *("save out", "SAVE out", "save: out", "\u200bsa\u00adve out", "save out | life", "load game.judge", "Reload."),
        *("deck list.txt", "deck opp hand list.txt", "deck list.txt:", "deck list.txt\n \n", "budget 99", "trace on"),
        *("export mermaid out", "Export ALL dot\tout", "export mermaid\u00a0out", "export mermaid all"),
    ],
)
def test_a_file_or_a_setting_is_refused_plainly(confined, tmp_path, line):
    with pytest.raises(JudgeError, match="only plays and answers") as refusal:
        confined(line)
    assert refusal.value.kind == "unsupported"
    assert_untouched(confined, tmp_path)


@pytest.mark.parametrize("way", ["life | {}", "repeat 2 {}", "loop {}", "what if {}", "why not {}", "opp {}"])
def test_no_other_command_leads_there(confined, tmp_path, way):
    for line in ("save out", "load game.judge", "deck list.txt", "budget 99"):
        with pytest.raises(JudgeError):
            confined(way.format(line))
    assert_untouched(confined, tmp_path)


def assert_untouched(judge, folder):
    assert sorted(path.name for path in folder.iterdir()) == ["game.judge", "list.txt"]
    assert judge._session.position.script == ("new me; opp", "me: Island")
    assert "30 seconds" in judge("budget").message and not judge._session.tracing


def test_a_diagram_a_pasted_deck_and_the_examples_are_allowed(confined):
    assert "Island" in confined("export all mermaid").answer
    assert confined.run("deck hand:\n4 Opt\nend\ncount hand")[-1].answer == "4"
    assert confined(f"examples {confined('examples').answer.split()[0]}").answer == "ok"


def test_each_command_of_the_shell_has_been_thought_about():
    words = {usage.split()[0] for usage in SHELL_USAGE}
    assert words - {*confinement._WHOLLY, *confinement._IN_PART} == {"save", "load", "reload", "trace", "quit"}
