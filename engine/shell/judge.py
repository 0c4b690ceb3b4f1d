"""The public object. The prompt, scripts and tests all go through it."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from ..cards.printed import DataError
from ..explain import board
from ..explain.describe import NotFound
from ..game.commands import GameError, Question
from ..inference import LimitError
from ..inference.language.files import KnowledgeError, as_warning
from ..language.prose import commands_between_bars, may_be_story
from ..language.text import clean, is_command, printable
from ..language.vocabulary import SHELL_USAGE
from . import confinement, scripts
from .answer import Answer, JudgeError
from .budgeting import checked, opened, within_budget
from .latest import Before, Latest, noted
from .session import BUDGET, Session, Sources


class KnowledgeWarning(UserWarning):
    """A mistake in a version-1 knowledge file, which loads all the same."""


def warn_of(mistakes: Iterable[KnowledgeError]) -> None:
    for mistake in mistakes:
        warnings.warn(printable(as_warning(mistake)), KnowledgeWarning, stacklevel=3)


def _board(session: Session) -> Answer:
    shown = session.game.board()
    return Answer(board.describe(shown), _figure=shown)


def _reload(session: Session) -> Answer:
    try:
        answer = session.reload()
    except KnowledgeError as error:
        raise JudgeError("syntax", f"{error}\nThe last good knowledge stays in force.") from None
    warn_of(session.knowledge.warnings)
    return answer


_BARE: dict[str, Callable[[Session], Answer]] = {
    "board": _board,
    "undo": Session.undo,
    "redo": Session.redo,
    "reload": _reload,
}
_WITH_TEXT = {"example", *(usage.split()[0] for usage in SHELL_USAGE)} - {*_BARE, "quit"}


@contextmanager
def explained() -> Iterator[None]:
    """Turn whatever goes wrong into a JudgeError."""
    try:
        yield
    except JudgeError:
        raise
    except GameError as error:
        raise JudgeError(error.kind, str(error)) from None
    except LimitError as error:
        raise JudgeError("limit", str(error)) from None
    except NotFound as error:
        raise JudgeError("unknown-name", str(error)) from None
    except (KnowledgeError, DataError) as error:
        raise JudgeError("syntax", str(error)) from None
    except Exception as error:
        if os.environ.get("JUDGECALL_DEBUG"):
            raise
        if isinstance(error, RecursionError | MemoryError):
            raise JudgeError("limit", f"This is too large to work out ({type(error).__name__}).") from error
        cause = f"{type(error).__name__}: {str(error)[:300]}"
        raise JudgeError("unsupported", f"Internal fault ({cause}). Set JUDGECALL_DEBUG=1 for the details.") from error


class Judge:
    """A game to set up, act in and ask about.

    Call it with a command or a story, or use the methods, whose names and lists are written as at the
    prompt. A command that has no answer raises `JudgeError` and changes nothing.

    `knowledge` adds folders of knowledge files, and `without` leaves out the rules that cite those clauses. `ask` is
    given each choice that no queued answer fits, and returns the places of the options picked; without it, the
    default is taken and listed in `Answer.assumed`. `budget` is the work that one command may do, roughly in seconds.
    `progress` is told, some twenty times a second, what a long command is doing and what share of the budget has gone.
    A `confined` judge only plays and answers: no line makes it open a file or change a setting.
    """

    def __init__(
        self,
        *,
        knowledge: Iterable[str | os.PathLike[str]] | str | os.PathLike[str] = (),
        without: Iterable[str] | str = (),
        matcher: str = "indexed",
        ask: Callable[[Question], tuple[int | str, ...]] | None = None,
        budget: float = BUDGET,
        progress: Callable[[str, float], None] | None = None,
        confined: bool = False,
    ) -> None:
        folders = [knowledge] if isinstance(knowledge, str | os.PathLike) else knowledge
        clauses = [without] if isinstance(without, str) else without
        if matcher not in ("indexed", "stock"):
            raise JudgeError("syntax", f"The matcher is 'indexed' or 'stock', not {matcher!r}.")
        sources = Sources(tuple(os.fspath(folder) for folder in folders), tuple(clauses), matcher)
        with explained():
            self._session = opened(sources, ask, checked(budget))
        self._session.progress, self._session.confined = progress, confined
        self._latest: Latest | None = None
        warn_of(self._session.knowledge.warnings)

    @property
    def warnings(self) -> tuple[str, ...]:
        """The mistakes in knowledge files that did not stop them from loading. Each is also a Python warning."""
        return tuple(printable(str(mistake)) for mistake in self._session.knowledge.warnings)

    @property
    def edition(self) -> str:
        """The edition of the Comprehensive Rules that the knowledge cites."""
        return str(self._session.knowledge.edition)

    def __call__(self, line: str) -> Answer:
        """Run one command, or answer one story."""
        session = self._session
        before = Before(session.position, session.last, session.story)
        with within_budget(session):
            reply, row = self._answer(line)
        self._latest = noted(self._latest, line, row, reply, before, session)
        return reply

    def _fresh(self) -> Judge:
        """A judge with the same knowledge and limits, at a new game that has no past, and with no one to ask."""
        other, session = copy(self), Session(self._session.sources, self._session.knowledge)
        session.budget, session.confined = self._session.budget, self._session.confined
        other._session, other._latest = session, None
        return other

    def _answer(self, line: str) -> tuple[Answer, tuple[str, ...]]:
        """The reply, and the commands if the line was several with bars between."""
        try:
            return self._command(line), ()
        except JudgeError as error:
            if error.kind == "limit" or "\n" in line.strip():
                raise
            with explained():
                if lines := commands_between_bars(clean(line)):
                    if isinstance(error, confinement.Refused):
                        raise
                    return self._in_a_row(lines), tuple(lines)
                if not may_be_story(clean(line), self._session.names()):
                    raise
                from .stories import or_story

                return self._traced(partial(or_story, self._session, clean(line), error)), ()

    def _in_a_row(self, lines: list[str]) -> Answer:
        """Commands as a reply gives them to replay. They are one change, and none at all if one fails."""
        session, scratch = self._session, self._session.scratch()
        replies = []
        for line in lines:
            replies.append(scratch.run(line))
            if replies[-1].answer == "illegal":
                return replace(replies[-1], details=(*replies[-1].details, f"That was '{line}'. Nothing was done."))
        if scratch.position is not session.position:
            session.move_to(replace(scratch.position, last_change=" | ".join(lines)))
        session.last, session.last_command, session.question = scratch.last, scratch.last_command, scratch.question
        events = tuple(text for reply in replies for text in reply.events) if replies[-1].answer == "ok" else ()
        assumed = tuple(dict.fromkeys(text for reply in replies for text in reply.assumed))
        return replace(replies[-1], events=events or replies[-1].events, assumed=assumed)

    def _command(self, line: str) -> Answer:
        with explained():
            first, _, below = line.strip().partition("\n")
            words = clean(first).lower().rstrip("?!. ").split() or ["help" if "?" in first else ""]
            if below and words[0].rstrip(":") != "deck":
                raise JudgeError("syntax", "This is more than one line. Use Judge.run for a script.")
            if not is_command(first):
                return Answer("ok")
            if words[0] in _BARE and ":" not in first:
                if len(words) > 1:
                    raise JudgeError("syntax", f"'{words[0]}' takes nothing after it.")
                self._admit(words[0], "")
                run = partial(_BARE[words[0]], self._session)
                return self._traced(run) if self._session.followed else run()
            word = words[0].rstrip(":")
            if word in _WITH_TEXT and not (word in SHELL_USAGE and self._session.names().begins_with_player(first)):
                text = re.sub(r"^[^\s:]+", "", line.strip(), count=1)
                self._admit(word, text)
                return self._traced(partial(self._with_text, word, text))
            return self._traced(partial(self._session.run, first))

    def _with_text(self, word: str, text: str) -> Answer:
        # A first answer need not wait for these to load.
        if word == "share":
            from .sharing import share

            return share(self._session, text, self._latest, self._fresh)
        from .texts import COMMANDS

        return COMMANDS[word](self._session, text)

    def _admit(self, word: str, text: str) -> None:
        if self._session.confined:
            confinement.admit(word, text)

    def _traced(self, command: Callable[[], Answer]) -> Answer:
        if not (self._session.tracing or self._session.followed):
            return command()
        from .tracing import traced

        return traced(self._session, command)

    def run(self, script: str) -> list[Answer]:
        """Run each command of a script, stopping at the first error."""
        return [self(step.command) for step in scripts.entries(script.splitlines())]

    def place(self, cards: str, *, player: str = "me", zone: str = "battlefield") -> Answer:
        return self(f"{player} {zone}: {cards}")

    def cast(self, card: str, *targets: str, player: str = "me") -> Answer:
        return self(f"{player} cast {card}{_aimed(targets)}")

    def activate(self, ability: str, *targets: str, player: str = "me") -> Answer:
        return self(f"{player} activate {ability}{_aimed(targets)}")

    def play(self, land: str, *, player: str = "me") -> Answer:
        return self(f"{player} play {land}")

    def tap(self, permanent: str, mana: str | None = None, *, player: str = "me") -> Answer:
        return self(f"{player} tap {permanent}" + (f" for {mana}" if mana else ""))

    def choose(self, *answers: str, player: str = "me") -> Answer:
        return self(f"{player} choose {'; '.join(answers)}")

    def resolve(self, *, all: bool = False) -> Answer:
        return self("resolve all" if all else "resolve")

    def go(self, step: str) -> Answer:
        return self(f"go {step}")

    def suppose(self, effect: str, *, player: str = "me") -> Answer:
        """Any effect, in Oracle wording."""
        return self(f"{player} suppose {effect}")

    def repeat(self, times: int, *actions: str, player: str = "me") -> Answer:
        return self(f"{player} repeat {times} {' | '.join(actions)}")

    def concede(self, *, player: str = "me") -> Answer:
        return self(f"{player} concede")

    def undo(self) -> Answer:
        return self("undo")

    def could_produce(self, permanent: str) -> Answer:
        return self(f"could produce {permanent}")

    def yields(self, permanent: str) -> Answer:
        return self(f"yields {permanent}")

    def max_mana(self, *, player: str = "me") -> Answer:
        return self(f"{player} max mana")

    def can_pay(self, mana: str, *, player: str = "me") -> Answer:
        return self(f"{player} can pay {mana}")

    def can_cast(self, card: str, *, player: str = "me") -> Answer:
        return self(f"{player} can cast {card}")

    def cost(self, card: str, *, player: str = "me") -> Answer:
        return self(f"{player} cost {card}")

    def where(self, card: str) -> Answer:
        return self(f"where {card}")

    def pt(self, creature: str) -> Answer:
        return self(f"pt {creature}")

    def colors(self, card: str) -> Answer:
        return self(f"colors {card}")

    def types(self, card: str) -> Answer:
        return self(f"types {card}")

    def controller(self, card: str) -> Answer:
        return self(f"controller {card}")

    def can_attack(self, creatures: str, defender: str | None = None, *, player: str = "me") -> Answer:
        return self(f"{player} can attack {creatures}" + (f" -> {defender}" if defender else ""))

    def can_block(self, creatures: str, attacker: str, *, player: str = "me") -> Answer:
        return self(f"{player} can block {creatures} -> {attacker}")

    def castable(self, *, player: str = "me") -> Answer:
        return self(f"{player} castable")

    def count(self, what: str, *, player: str = "me") -> Answer:
        """A zone, or a phrase in Oracle wording such as `Elves you control`."""
        return self(f"{player} count {what}")

    def triggered(self, card: str = "") -> Answer:
        return self(f"triggered {card}")

    def tally(self, what: str, *, player: str = "me") -> Answer:
        return self(f"{player} tally {what}")

    def winner(self) -> Answer:
        return self("winner")

    def outcomes(self, question: str) -> Answer:
        return self(f"outcomes {question}")

    def loop(self, *actions: str, player: str = "me") -> Answer:
        return self(f"{player} loop {' | '.join(actions)}")

    def interactions(self, card: str, other: str) -> Answer:
        return self(f"interactions {card}; {other}")

    def define(self, term: str) -> Answer:
        return self(f"define {term}")

    def search(self, words: str) -> Answer:
        return self(f"search {words}")

    def triggers(self) -> Answer:
        return self("triggers")

    def what_if(self, action: str) -> Answer:
        return self(f"what if {action}")

    def what_happened(self) -> Answer:
        return self("what happened")

    def log(self) -> Answer:
        return self("log")

    def facts(self, type: str) -> list[Any]:
        """The facts of one type that hold now, each as `experta.Fact(type, field=value, ...)`, with things by name."""
        from . import exporting, inspecting

        with within_budget(self._session), explained():
            return exporting.experta_facts(self._session.game, inspecting.fact_type(self._session, type))

    def read(self, text: str, *, type_line: str | None = None) -> Answer:
        """How a card's text is understood. The answer is false if some of it is not."""
        from . import reading

        with within_budget(self._session), explained():
            return reading.read_text(self._session, text, type_line)

    def card(self, name: str, *, notation: bool = False) -> Answer:
        return self(f"card {name}{' --notation' * notation}")

    def ask(self, question: str) -> Answer:
        """A question in the sentences that rules are written in, such as `$land could produce {U}`."""
        return self(f"ask {question}")

    def why(self, *, all: bool = False) -> Answer:
        return self("why all" if all else "why")

    def share(self, *, markdown: bool = False) -> Answer:
        """The last answer as a chat message of at most 2,000 characters, with a script that replays it."""
        return self("share markdown" if markdown else "share")

    def why_not(self, what: str) -> Answer:
        """What stops an action, a sentence or a rule."""
        return self(f"why not {what}")


def _aimed(targets: tuple[str, ...]) -> str:
    return f" -> {'; '.join(targets)}" if targets else ""
