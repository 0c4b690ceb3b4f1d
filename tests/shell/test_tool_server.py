"""`judgecall mcp`, through the SDK's own client. One server process serves the whole file."""

import asyncio
import json
import os
import sys
from dataclasses import asdict
from functools import partial

import pytest
from anyio.from_thread import start_blocking_portal
from judgecall.shell import cli, consulting, teaching
from mcp import Client, StdioServerParameters

HOUSE = "- version: 2\n- {card: Fen Warden, type: Creature, pt: 2/5}\n"
ENDLESS = "me: 40 Soul Warden\nrepeat 400 enter Memnite | resolve all"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("served")


@pytest.fixture(scope="module")
def served(folder, shared_judge):
    """A way to run the client's coroutines, and the client. It shakes hands as the clients that send pings do."""
    (folder / "own.yaml").write_text(HOUSE)
    flags = ["--knowledge", str(folder), "--without", "704.5a", "--budget", "600"]
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "judgecall", "mcp", *flags], env=dict(os.environ), cwd=folder
    )
    faults = []

    async def heard(message):
        faults.extend([message] * isinstance(message, Exception))

    client = Client(command, mode="legacy", message_handler=heard, read_timeout_seconds=120)
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client):
        yield portal.call, client
    assert faults == [], "Something that is not protocol was written to standard output."


@pytest.fixture
def call(served):
    run, client = served
    return lambda tool, **arguments: run(partial(client.call_tool, tool, arguments))


def consult(judge, script):
    return consulting.consult(judge._fresh(), script, lambda: None)


def test_the_tools_are_listed_with_their_lessons(served):
    run, client = served
    tools = {tool.name: tool for tool in run(client.list_tools).tools}
    assert set(tools) == {"ask", *teaching.LOOK_UPS}
    assert all(tool.annotations.read_only_hint and len(tool.description) <= 2000 for tool in tools.values())
    assert tools["ask"].input_schema["required"] == ["script"] and "answers" in tools["ask"].output_schema["properties"]


def test_an_answer_comes_with_its_events_reasons_and_caveats(call):
    script = "opp: Fen Warden\ndamage 5 -> Fen Warden\nwhere Fen Warden\nwhat if cast Shahrazad (paid)"
    result = call("ask", script=script)
    _, damage, where, doubted = result.structured_content["answers"]
    assert not result.is_error and result.structured_content["stopped"] is None
    assert "Fen Warden is destroyed by lethal damage." in damage["events"]
    assert where["answer"] == "graveyard" and "704.5g" in where["reasons"][0]
    assert "Shahrazad" in doubted["caveats"][0]
    assert all(text in result.content[0].text for text in (*damage["events"], *where["reasons"], *doubted["caveats"]))


def test_each_call_has_a_fresh_game_under_the_servers_flags(call):
    first = call("ask", script="damage 25 -> opp\nwinner").structured_content
    assert first["answers"][-1]["answer"] == "none" and "704.5a" in first["notes"][-1]
    assert call("ask", script="opp life").structured_content["answers"][0]["answer"] == "20"
    assert "nothing to undo" in call("ask", script="undo").content[0].text


@pytest.mark.parametrize(
    ("line", "error"), [("me: Forrest", "unknown-name"), ("cast Opt", "illegal"), ("save game", "unsupported")]
)
def test_nothing_is_answered_after_a_line_that_was_not_played(call, folder, line, error):
    result = call("ask", script=f"# A board.\nme: Forest\n{line}\nmax mana\nlife")
    stopped = result.structured_content["stopped"]
    assert (stopped["line"], stopped["error"], stopped["lines_not_run"]) == (3, error, 2)
    assert all(each["line"] <= 3 for each in result.structured_content["answers"])
    assert result.content[0].text.startswith("STOPPED at line 3") and result.is_error == (error != "illegal")
    assert [path.name for path in folder.iterdir()] == ["own.yaml"]


@pytest.mark.parametrize("script", ["", "life\n" * 201, "#" * 20_001, 7])
def test_a_script_out_of_bounds_is_refused(call, script):
    assert call("ask", script=script).is_error


def test_the_look_ups(served, call):
    run, client = served
    arguments = {tool.name: tool.input_schema["required"][0] for tool in run(client.list_tools).tools}
    for tool, word in {"card": "Mountains", "rulings": "counters", "rule": "lethal", "define": "702.19"}.items():
        result = call(tool, **{arguments[tool]: teaching.LOOK_UPS[tool].example})
        assert not result.is_error and word in result.content[0].text
    assert "702.2" in call("search", words=teaching.LOOK_UPS["search"].example).content[0].text
    missed = call("card", name="Forrest")
    assert missed.is_error and "Did you mean Forest?" in missed.content[0].text


@pytest.mark.filterwarnings("ignore:ping")
def test_a_long_question_blocks_no_ping_and_can_be_cancelled(served):
    run, client = served

    async def interrupt():
        long = asyncio.ensure_future(client.call_tool("ask", {"script": ENDLESS}))
        await asyncio.sleep(0.2)
        short = asyncio.ensure_future(client.call_tool("ask", {"script": "life"}))
        for _ in range(3):
            await client.send_ping()
        assert not long.done() and not short.done()
        long.cancel()
        return await short

    assert run(interrupt).structured_content["answers"][0]["answer"] == "20"


@pytest.mark.parametrize(("script", "answer"), teaching.EXAMPLES)
def test_each_example_gives_its_answer(judge, script, answer):
    report = consult(judge, script)
    assert (report.stopped, report.notes, report.answers[-1].answer) == (None, [], answer)
    assert not any(each.caveats or each.notes for each in report.answers)


def test_each_form_that_is_taught_is_played(judge):
    judge("me: Forest; Grizzly Bears; Prodigal Sorcerer; Jace Beleren; Bonesplitter; Soul Warden | opp: Hill Giant")
    judge("me: 1/1 white Soldier creature token")
    board = judge._session.position
    for line in (line for lines in teaching.COMMANDS.values() for line in lines):
        judge._session.position = board
        answer = judge(line)
        assert answer.answer != "illegal" and not answer.read_as, line


@pytest.mark.parametrize(
    ("script", "note"),
    [
        ("cast Shock (paid) -> opp\nopp life", "has not resolved"),
        ("me: Memnite\nattack Memnite\nopp life", "has not been dealt"),
        ("gain 1 => opp", "was ignored"),
        ("choose Memnite\nlife", "No action used"),
        ("me: Memnite\nDoes Shock kill my Memnite?\nwhere Memnite", "only supposed"),
    ],
)
def test_a_likely_slip_is_pointed_out(judge, script, note):
    assert note in consulting.in_words(consult(judge, script))


def test_a_ruling_is_given_once_and_as_a_paraphrase(judge):
    text = consulting.in_words(consult(judge, "me: Forest; Urborg, Tomb of Yawgmoth; Blood Moon\ncould produce Forest"))
    assert text.count("Ruling:") == text.count(consulting.PARAPHRASED) == 1


def test_a_last_line_that_is_illegal_is_an_answer(judge):
    report = consult(judge, "cast Opt\nwhy")
    assert report.stopped is None and report.answers[0].answer == "illegal"


def test_the_budget_is_for_the_whole_script(judge, monkeypatch):
    monkeypatch.setattr(judge._session, "budget", 0.1)
    lines = ["me: 3 Soul Warden", *["enter Memnite", "resolve all"] * 90]
    stopped = consult(judge, "\n".join(lines)).stopped
    assert stopped.error == "limit" and 2 < stopped.line < 20
    assert len(judge.run("\n".join(lines[: stopped.line]))) == stopped.line


def test_a_long_reply_is_shortened_and_says_so(judge):
    report = consult(judge, "help questions\n" * 199 + "life")
    assert len(json.dumps(asdict(report), ensure_ascii=False)) <= consulting.MOST_REPLY
    assert report.answers[-1].answer == "20" and "left out" in report.notes[0]


def test_without_the_sdk_it_says_how_to_install_it(monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "judgecall.shell.tool_server", raising=False)
    monkeypatch.setitem(sys.modules, "mcp.server.mcpserver", None)
    assert cli.main(["--json", "mcp"]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and "pip install" in printed.err and "judgecall[mcp]" not in printed.err.split()
