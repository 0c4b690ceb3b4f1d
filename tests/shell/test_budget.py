"""Every command keeps to a budget of work."""

import io
import json
import subprocess
import sys

import pytest
from judgecall import Judge, JudgeError
from judgecall.shell import cli, waiting
from rich.console import Console

ENDLESS = """
- {fact: height, fields: [of], says: a height of $of}
- {rule: ground, cites: 100.1, says: It starts at 1., when: [seat: _], then: [height: 1]}
- rule: stacking
  cites: 100.1
  says: One goes on another.
  when: [height: $lower, height: $upper]
  then: [height: = $lower + $upper]
"""
CROWD = "me: 12 Soul Warden\nenter Grizzly Bears; Hill Giant"


@pytest.fixture
def crowded():
    judge = Judge()
    judge.run(CROWD)
    return judge


def test_a_rule_without_end_is_stopped_and_named(tmp_path, capsys):
    (tmp_path / "tower.yaml").write_text(ENDLESS)
    (script := tmp_path / "game.judge").write_text("facts height\nlife\n")
    cli.main(["--json", "--knowledge", str(tmp_path), "run", str(script), "--budget", "0.3"])
    stopped, life = map(json.loads, capsys.readouterr().out.splitlines())
    assert stopped["error"] == "limit"
    assert "rule 'stacking'" in stopped["message"]
    assert "tower.yaml:4" in stopped["message"]
    assert life["answer"] == "20"


def test_a_rule_without_end_that_a_new_game_needs_is_named(tmp_path):
    start = (
        "- {rule: lofty, cites: 103.4, says: So., when: [height: $n], then: [game_setting: {name: lofty, value: $n}]}"
    )
    (tmp_path / "tower.yaml").write_text(ENDLESS.replace("when: [seat: _], ", "") + start)
    with pytest.raises(JudgeError, match=r"No game could be started.*rule 'stacking'"):
        Judge(knowledge=tmp_path, budget=0.1)


def test_past_the_budget_the_game_is_as_it_was(crowded):
    before = crowded("board").answer
    crowded("budget 0.05")
    with pytest.raises(JudgeError, match=r"while resolving Soul Warden trigger, with \d+ more") as stopped:
        crowded("resolve all")
    assert stopped.value.kind == "limit"
    crowded("budget 30")
    assert crowded("board").answer == before
    assert "enter" in crowded("undo").message
    crowded.run("redo\nresolve all")
    assert crowded("life").answer == "44"


def test_the_same_script_stops_at_the_same_place(crowded):
    other = Judge()
    other.run(CROWD)
    messages = []
    for judge in (crowded, other):
        with pytest.raises(JudgeError) as stopped:
            judge.run("budget 0.1\nresolve all")
        messages.append(stopped.value.message)
    assert messages[0] == messages[1]


def test_a_story_that_runs_out_is_not_answered(crowded):
    crowded("budget 0.01")
    with pytest.raises(JudgeError, match="budget") as stopped:
        crowded("I have 20 Soul Wardens and cast Grizzly Bears. How much life do I have?")
    assert stopped.value.kind == "limit"


def test_each_line_of_a_saved_game_has_a_budget_of_its_own(tmp_path):
    judge = Judge()
    judge.run("me: Soul Warden\n" + "enter Memnite\nresolve\n" * 20 + f"save {tmp_path / 'game'}\nnew\nbudget 0.1")
    judge(f"load {tmp_path / 'game'}")
    assert judge("life").answer == "40"


@pytest.mark.parametrize("text", ["0", "-1", "nan", "inf", "lots"])
def test_a_budget_is_a_number_above_zero(crowded, text):
    with pytest.raises(JudgeError, match=f"above 0.*{text}"):
        crowded(f"budget {text}")
    assert "30 seconds" in crowded("budget").message


def test_progress_says_what_is_going_on():
    told = []
    Judge(progress=lambda *report: told.append(report)).run(CROWD + "\nresolve all")
    assert any(activity.startswith("resolving Soul Warden trigger") and 0 < share < 1 for activity, share in told)


@pytest.mark.parametrize(("waited", "is_shown"), [(0.5, False), (1.5, True)])
def test_the_prompt_shows_progress_after_a_second(monkeypatch, waited, is_shown):
    screen, clock = io.StringIO(), [0.0]
    monkeypatch.setattr(waiting, "monotonic", lambda: clock[0])
    line = waiting.Waiting(Console(file=screen, force_terminal=True, force_interactive=True, _environ={}))
    with line:
        clock[0] = waited
        line.show("resolving [bold]Opt", 0.25)
    assert ("Still resolving [bold]Opt (25% of the budget)" in screen.getvalue()) == is_shown


def test_an_interrupt_during_start_up_shows_no_traceback():
    program = """
import sys
from judgecall.__main__ import main
class Interrupting:
    def find_spec(self, name, *_):
        if name.endswith("inference"):
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupting())
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, input="", check=False)
    assert (done.returncode, done.stderr) == (130, "")
