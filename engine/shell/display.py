"""Draws answers on a terminal. Everything is passed to rich as `Text`, so nothing is read as markup."""

from __future__ import annotations

from rich.console import Console
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from ..explain import board, proofs
from ..game.board import Board
from ..language.text import printable
from .answer import Answer, JudgeError, paragraphs

_MANA = {
    "W": "black on bright_yellow",
    "U": "bright_white on blue",
    "B": "bright_white on bright_black",
    "R": "bright_white on red",
    "G": "black on green",
}
_STYLES = {"message": "bold", "illegal": "bold red", "ruling": "cyan", "assumed": "dim", "caveat": "yellow"}


def styled(words: str, style: str = "") -> Text:
    text = Text(printable(words), style)
    text.highlight_regex(r"\{[0-9CSXTQ]+\}|\{\w(/\w)+\}", "black on white")
    for letter, color in _MANA.items():
        text.highlight_regex(rf"\{{{letter}\}}", color)
    text.highlight_regex(r"\(CR [^()]*\)", "not bold cyan")
    text.highlight_regex(r"(?<=[(;] )House rule: [^();]*|\(House rule: [^()]*\)", "not bold magenta")
    return text


class Display:
    def __init__(self, console: Console | None = None) -> None:
        self.console = console or Console(markup=False, highlight=False, emoji=False)

    def say(self, words: str, style: str = "") -> None:
        for line in words.split("\n"):
            text = line.lstrip(" ")
            indent = " " * (len(line) - len(text))
            self._hang(indent, indent + "  " * bool(indent), styled(text, style))

    def show(self, reply: Answer | JudgeError) -> None:
        if isinstance(reply, JudgeError):
            self.say(reply.message, "red")
            return
        for kind, words in paragraphs(reply):
            if kind == "figure" and isinstance(reply._figure, Board):
                self._board(reply._figure)
            elif kind == "figure" and isinstance(reply._figure, list):
                for guides, further, line in proofs.rows(reply._figure):
                    style = "cyan" if line.text.startswith("Ruling:") else "" if guides else "bold"
                    self._hang(guides, further + ("│ " if line.below else "  "), styled(str(line), style))
            elif kind == "figure":
                # Left for the terminal to wrap, so that an exported diagram can be copied.
                self.console.print(styled(words), soft_wrap=True)
            else:
                self.say(words, _STYLES.get(kind, ""))

    def _hang(self, first: str, later: str, text: Text) -> None:
        room = self.console.width - len(later)
        rows = text.wrap(self.console, room) if room >= 12 else [text]
        for place, row in enumerate(rows):
            row.rstrip()
            self.console.print(Text.assemble((later if place else first, "dim"), row), soft_wrap=True)

    def _board(self, shown: Board) -> None:
        self.say(board.heading(shown), "bold")
        for title, rows in board.sections(shown):
            if self.console.width < 50 or len(title) > self.console.width - 8:
                self.say(title, "bold")
                for label, words in rows:
                    self.console.print(Padding(styled(f"{label}: {words}"), (0, 0, 0, 2), expand=False))
                continue
            grid = Table.grid(padding=(0, 2))
            grid.add_column(style="dim", no_wrap=True)
            grid.add_column(overflow="fold")
            for label, words in rows or [("no cards", "")]:
                grid.add_row(Text(label), styled(words))
            self.console.print(Panel(grid, title=styled(title, "bold"), title_align="left", border_style="blue"))
