import io
import os
import re
import select
import subprocess
import sys
import time

import pytest
from judgecall import Answer, Question
from judgecall.shell.completion import offers
from judgecall.shell.display import Display
from judgecall.shell.repl import picks
from rich.console import Console

ESCAPE = re.compile(r"\x1b\[[0-9;?]*[ -/]*[A-Za-z]")


class Terminal:
    def __init__(self, home):
        pty = pytest.importorskip("pty")
        self.fd, far = pty.openpty()
        settings = {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1", "COLUMNS": "100", "LINES": "40"}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "judgecall"], stdin=far, stdout=far, stderr=far, env=os.environ | settings, cwd=home
        )
        os.close(far)
        self.seen = b""

    def send(self, keys, *expected):
        """Type, then wait until each text has been shown in turn."""
        os.write(self.fd, keys.encode())
        start, deadline = len(self.seen), time.monotonic() + 60
        while not re.search(".*".join(map(re.escape, expected)), self.shown(start), re.S):
            assert time.monotonic() < deadline, self.shown(start)
            if select.select([self.fd], [], [], 0.2)[0]:
                self.seen += os.read(self.fd, 65536)

    def shown(self, start=0):
        return ESCAPE.sub("", self.seen[start:].decode(errors="replace"))


def test_a_session_on_a_terminal(tmp_path):
    terminal = Terminal(tmp_path)
    try:
        terminal.send("", "Comprehensive Rules of", "judge>")
        terminal.send("me: Birds of Parad\t", "ise")
        terminal.send("\rboard\r", "me: 20 life", "Birds of Paradise", "opp: 20 life", "judge>")
        terminal.send("tap Birds\r", "1. ", "5. ", "choose a number>")
        terminal.send("\x03", "Cancelled", "judge>")
        terminal.send("\x1b[A", "tap Birds")
        terminal.send("\r", "choose a number>")
        terminal.send("9\r", "from the list", "choose a number>")
        terminal.send("2\rpool\r", "pool", "{U}", "judge>")
        terminal.send("\x1b[200~Deck\r3 Opt (XLN) 65\r\r1 Shock\x1b[201~\r", "decklist", "choose a number>")
        terminal.send("me hand\r", "4 in hand", "judge>")
        terminal.send("me: [bold]Forrest\r", "No card is named '[bold]Forrest'", "judge>")
        terminal.send("\x04")
        assert terminal.process.wait(30) == 0
        assert "Traceback" not in terminal.shown()
    finally:
        terminal.process.kill()
        terminal.process.wait()
        os.close(terminal.fd)


@pytest.mark.parametrize(
    "line, length, offer",
    [
        ("could pr", 8, "could produce"),
        ("opp ca", 2, "cast"),
        ("opp hand: Opt; 2 Reflecting P", 12, "Reflecting Pool"),
        ("tap my Ll", 2, "Llanowar Elves"),
        ("cast Shock -> o", 1, "opp"),
        ("go opp up", 2, "upkeep"),
        ("What could Llan", 4, "Llanowar Elves"),
    ],
)
def test_completion(judge, line, length, offer):
    judge("me: Llanowar Elves")
    replaced, found = offers(line, judge._session)
    assert (replaced, found[0]) == (length, offer)


@pytest.mark.parametrize(
    "typed, options, least, most, picked",
    [
        ("2", ("yes", "no"), 1, 1, (1,)),
        ("n", ("yes", "no"), 1, 1, (1,)),
        ("", ("yes", "no"), 1, 1, (0,)),
        ("0", ("yes", "no"), 1, 1, None),
        ("2", ("0", "1", "2"), 1, 1, (2,)),
        ("3, 1", ("a", "b", "c"), 0, 2, (2, 0)),
        ("1 1", ("a", "b", "c"), 2, 2, None),
        ("none", ("a", "b"), 0, 2, ()),
    ],
)
def test_menu_replies(typed, options, least, most, picked):
    assert picks(typed, Question("me", "Which?", options, least, most)) == picked


def drawn(answer, **settings):
    output = io.StringIO()
    Display(Console(file=output, force_terminal=True, color_system="standard", **settings)).show(answer)
    return output.getvalue()


def test_text_is_never_markup_and_color_can_be_turned_off():
    answer = Answer("{G}", "[red]x[/blue] :smile: \x1b]0;title {G}")
    assert "[red]x[/blue] :smile:" in drawn(answer, no_color=False)
    assert "\x1b]" not in drawn(answer)
    assert "42m{G}" in drawn(answer, no_color=False)
    assert "42m" not in drawn(answer, no_color=True)


@pytest.mark.parametrize("width", [40, 60])
def test_boards_and_proofs_fit_a_narrow_terminal(judge, width):
    judge.run("me: Urborg, Tomb of Yawgmoth (tapped); Reflecting Pool; Exotic Orchard\ncould produce Reflecting Pool")
    for command in ("why", "board"):
        text = ESCAPE.sub("", drawn(judge(command), width=width, height=24))
        assert max(map(len, text.splitlines())) <= width
        assert "Yawgmoth" in text
