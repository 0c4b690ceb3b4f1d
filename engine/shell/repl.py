"""The prompt on a terminal."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib.metadata import version

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from ..game.commands import Question
from ..inference.budget import SECOND, OverBudget
from ..inference.cache import home
from ..language.text import is_quit, plain
from . import pasting, scripts
from .answer import JudgeError
from .completion import offers
from .display import Display
from .judge import Judge, explained
from .session import BUDGET
from .waiting import Waiting


class _Completer(Completer):
    def __init__(self, judge: Judge) -> None:
        self.judge = judge

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        session = self.judge._session
        # Ctrl-C does not reach a completion, so it gives up soon.
        with suppress(JudgeError, OverBudget), explained():
            with session.knowledge.reasoner.budget.allowing(3 * SECOND):
                length, found = offers(document.current_line_before_cursor, session)
            yield from (Completion(text, -length) for text in found)


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        # A full disk must not cost the game.
        with suppress(OSError, UnicodeError):
            super().store_string(string)


def _history() -> History:
    try:
        home().mkdir(parents=True, exist_ok=True)
        path = home() / "history"
        path.open("a+").close()
    except OSError:
        return InMemoryHistory()
    return _History(path)


def picks(text: str, question: Question) -> tuple[int | str, ...] | None:
    """The options that a reply to a menu names, by number or by their opening words, if it is a fit reply."""
    typed = plain(text)
    text = typed.lower()
    options = [option.lower() for option in question.options]
    if not text:
        return tuple(range(question.least))
    if text == "none" and not question.least:
        return ()
    if question.is_open and text not in options and (options[0].isdecimal() or not text.isdecimal()):
        return (typed,)
    if re.fullmatch(r"[0-9]{1,6}([ ,;]+[0-9]{1,6})*", text):
        places = [int(digits) - _first_number(question) for digits in re.findall("[0-9]+", text)]
    else:
        begun = [place for place, option in enumerate(options) if option.startswith(text)]
        places = [options.index(text)] if text in options else begun if len(begun) == 1 else [-1]
    known = all(0 <= place < len(options) for place in places) and len(set(places)) == len(places)
    return tuple(places) if known and question.least <= len(places) <= question.most else None


def _first_number(question: Question) -> int:
    """A menu of the numbers from 0 up is numbered by those numbers."""
    first = question.options[0] if question.options else ""
    counted = first.isdecimal() and all(o == str(n) for n, o in enumerate(question.options, int(first)))
    return int(first) if counted else 1


class Repl:
    def __init__(self, knowledge: Sequence[str], without: Sequence[str], matcher: str, budget: float = BUDGET) -> None:
        self.display = Display()
        self.waiting = Waiting(self.display.console)
        self.judge = Judge(
            knowledge=knowledge,
            without=without,
            matcher=matcher,
            ask=self.menu,
            budget=budget,
            progress=self.waiting.show,
        )
        self.without = without
        self.prompt: PromptSession[str] = PromptSession(
            history=_history(), completer=_Completer(self.judge), complete_while_typing=False
        )
        self.aside: PromptSession[str] = PromptSession()

    def run(self) -> int:
        left_out = f", without {', '.join(self.without)}" * bool(self.without)
        self.display.say(f"judgecall {version('judgecall')}, Comprehensive Rules of {self.judge.edition}{left_out}")
        self.display.say("Type 'help' to begin, 'examples' for boards to try, 'quit' to leave.", "dim")
        while True:
            try:
                text = self.prompt.prompt("judge> ")
            except KeyboardInterrupt:
                continue
            except EOFError:
                return 0
            try:
                for step in self._steps(text):
                    if is_quit(step.command):
                        return 0
                    self._answer(step.command)
            except (KeyboardInterrupt, EOFError):
                self.display.say("Cancelled. The game is kept.", "dim")

    def _answer(self, command: str) -> None:
        try:
            with self.waiting:
                answer = self.judge(command)
            self.display.show(answer)
        except JudgeError as error:
            self.display.show(error)

    def _steps(self, text: str) -> Iterator[scripts.Entry]:
        """The commands in what was typed or pasted. A decklist is one command."""
        lines = text.strip().splitlines() or [""]
        session = self.judge._session
        if len(lines) > 1 or (heading := pasting.deck_heading(session, lines[0])) is None:
            return pasting.entries(session, lines, self.menu)
        self.display.say("Paste the list, then type 'end' on a line of its own.", "dim")
        while plain(lines[-1]).lower() != "end":
            lines += self.aside.prompt("deck> ").rstrip().splitlines() or [""]
        return scripts.entries([f"deck {heading}:", *lines[1:]])

    def menu(self, question: Question) -> tuple[int | str, ...]:
        self.waiting.clear()
        self.display.say(f"{question.player}: " * bool(question.player) + question.prompt, "bold")
        first = _first_number(question)
        for number, option in enumerate(question.options, first):
            self.display.say(f"  {number}. {option}")
        if question.is_open:
            self.display.say("For any other, press Ctrl-C, and name it with 'choose' before this command.", "dim")
        least, most = question.least, question.most
        wanted = "a number" if most == 1 else f"{most} numbers" if least == most else f"up to {most} numbers"
        wanted += f", at least {least}" if 0 < least < most else " or 'none'" * (not least)
        if question.is_open:
            self.display.say("  Or type any other.")
        while (picked := picks(self.aside.prompt(f"choose {wanted}> "), question)) is None:
            self.display.say(f"Type {wanted} from the list, or press Ctrl-C to cancel.", "red")
        self.waiting.clear()
        return picked
