import json
import subprocess
import sys

import pytest
from judgecall.shell import cli

COMMAND = [sys.executable, "-m", "judgecall"]
SCRIPT = "me: Forest\n\n# a note\ncould produce Forest => {G} [106.7]\n"


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "a.judge"
    path.write_text(SCRIPT)
    return path


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_json_from_standard_input(encoding):
    typed = "me:\u00a0Forest\r\n# a note\r\nme: Forrest\r\n" + "x" * 300_000 + "\r\ncould produce “Forest”\r\n"
    done = subprocess.run([*COMMAND, "--json"], input=typed.encode(encoding), capture_output=True, check=True)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert [reply.get("error") or reply["answer"] for reply in replies] == ["ok", "unknown-name", "limit", "{G}"]
    assert set(replies[-1]) >= {"answer", "cites", "rulings", "assumed", "caveats"}
    assert not done.stderr


def test_a_reply_comes_at_once_and_a_closed_pipe_is_quiet():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-X", "importtime", *COMMAND[1:], "--json"], bufsize=0, **pipes) as process:
        process.stdin.write(b"life\n")
        assert json.loads(process.stdout.readline())["answer"] == "20"
        process.stdout.close()
        process.stdin.write(b"life\n")
        process.stdin.close()
        said = process.stderr.read().decode().splitlines()
    assert all(line.startswith("import time:") for line in said)
    assert not {"rich", "prompt_toolkit", "httpx"} & {line.split()[-1] for line in said}


def test_run_prints_answers_and_goes_on_after_an_error(script, capsys):
    script.write_text("me: Forrest\n" + SCRIPT)
    assert cli.main(["run", str(script)]) == 1
    printed = capsys.readouterr().out
    assert "a.judge:1:" in printed and "{G}" in printed and "\x1b" not in printed


def test_check_passes_and_fails(script, capsys):
    assert cli.main(["check", str(script.parent)]) == 0
    assert cli.main(["check", str(script), "--without", "106.7"]) == 1
    assert "a.judge:4:" in capsys.readouterr().out


def test_flags_go_on_either_side_of_the_subcommand():
    args = cli._arguments(["--json", "--without", "1", "run", "x", "--without", "2", "--matcher", "stock"])
    assert (args.json, args.without, args.matcher, args.knowledge) == (True, ["1", "2"], "stock", [])


@pytest.mark.parametrize("words", [["run", "{}/missing"], ["check", "{}"], ["--knowledge", "{}/missing", "--version"]])
def test_what_cannot_be_loaded_is_named(tmp_path, capsys, words):
    assert cli.main([word.format(tmp_path) for word in words]) == 2
    assert str(tmp_path) in capsys.readouterr().err


def test_version_names_the_edition(shared_judge, capsys):
    assert cli.main(["--version"]) == 0
    assert shared_judge.edition in capsys.readouterr().out
