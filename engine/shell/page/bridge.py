"""All that the page can ask. Each call takes and gives JSON; `page/src/protocol.ts` has the same shapes."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import asdict, replace
from functools import partial
from typing import Any, TypedDict

from ...game.commands import Asker, Picks, Question
from ...language.text import plain, printable, quoted
from .. import pasting
from ..answer import Answer, JudgeError
from ..budgeting import within_budget
from ..judge import Judge, explained
from ..session import Position
from . import replies
from .replies import Reasons, Reply, Step

KEPT_POSITIONS = 20
KEPT_ANSWERS = 30
MOST_OFFERS = 12
_ABOUT_THE_LAST = ("why", "export", "share")
_HELP = ("help", "examples", "")
"""The last is what is left of a lone question mark."""
_CALLS = (
    *("open", "follow", "split", "run", "board", "menu"),
    *("reasons", "beneath", "clause", "share", "complete", "prepare"),
)


class Replay(TypedDict):
    """What gives an answer again: the script of a game, then lines as they were typed."""

    script: list[str]
    lines: list[str]
    check: int
    """Of the last line's answer, so that another is not taken for it. 0 matches any."""


class Stood(TypedDict):
    script: list[str]
    change: str
    story: bool


class Kept(TypedDict):
    """What the browser stores of a game."""

    positions: list[Stood]
    """Those that `undo` goes back through, then the present one."""
    story: Replay | None
    """The story that a follow-up question would refer to."""


class Outcome(TypedDict):
    reply: Reply
    replay: Replay | None
    kept: Kept


class _Stopped(BaseException):
    """Leaves a command, as Ctrl-C would: for a choice, or else because it was cancelled."""

    def __init__(self, question: Question | None = None) -> None:
        self.question = question


def _asker(picks: Sequence[Sequence[int | str]]) -> Asker:
    """Gives the picks so far in turn. One more choice stops the call."""
    left = list(picks)

    def ask(question: Question) -> Picks:
        if not left:
            raise _Stopped(question)
        return tuple(left.pop(0))

    return ask


def _fork(judge: Judge) -> Judge:
    """A judge with the same game and history, whose changes are its own."""
    other = copy(judge)
    other._session = copy(judge._session)
    other._session.restore(judge._session.snapshot())
    return other


def _word(line: str) -> str:
    return (plain(line).lower().split() or [""])[0].rstrip("?!.")


def _check(answer: Answer) -> int:
    return zlib.crc32(printable(answer.answer).encode()) if answer._figure is None else 0


def _stood(position: Position) -> Stood:
    return Stood(script=list(position.script), change=position.last_change, story=position.is_a_story)


class Bridge:
    """`watch` is told what a long command is doing and how much of its budget has gone. It returns true to cancel."""

    def __init__(self, watch: Callable[[str, float], bool] = lambda doing, share: False) -> None:
        def progress(doing: str, share: float) -> None:
            if watch(doing, share):
                raise _Stopped

        self._blank = Judge(progress=progress, confined=True)
        self._judge = _fork(self._blank)
        self._earlier: list[Stood] = []
        """The positions before those of the judge. Each is played again only if `undo` reaches it."""
        self._story: Replay | None = None
        self._last: Replay | None = None
        self._answers: dict[str, tuple[Judge, Answer]] = {}

    def call(self, request: str) -> str:
        """From `[name, arguments...]` to one of `value`, `choice`, `cancelled` and `error`."""
        name, *arguments = json.loads(request)
        try:
            with explained():
                if name not in _CALLS:
                    raise JudgeError("unsupported", f"The page has no call named {quoted(name)}.")
                result: dict[str, Any] = {"value": getattr(self, name)(*arguments)}
        except JudgeError as error:
            result = {"error": replies.of_error(error)}
        except _Stopped as stopped:
            result = {"choice": asdict(stopped.question)} if stopped.question else {"cancelled": True}
        return json.dumps(result)

    def open(self, kept: Kept) -> None:
        """Take up a stored game."""
        *earlier, now = kept["positions"]
        judge, story = None, kept["story"]
        if story:
            # Only the story itself tells what "it" would mean, but the script decides what the game is.
            try:
                judge = self._replayed(story)[0]
            except JudgeError:
                judge = None
        if judge is None or list(judge._session.position.script) != now["script"]:
            judge, story = self._at(now), None
        self._adopt(judge, earlier, story)

    def follow(self, link: Replay, kept: Kept | None) -> Outcome:
        """Play a link. `undo` then goes back to the game that was kept."""
        judge, answers = self._replayed(link)
        answer = answers[-1] if link["lines"] else None
        if answer is None:
            reply = replies.plain_reply("done", "The board is set up.")
            reply["caveats"] = list(map(printable, judge._session.game.caveats()))
        else:
            reply = self._reply(judge, link["lines"][-1], answer)
            if link["check"] not in (0, _check(answer)):
                reply["caveats"].append("The answer was different when this link was made.")
            link = Replay(script=link["script"], lines=link["lines"], check=_check(answer))
        # Whoever opens it has not seen the replies on the way.
        doubts = (printable(text) for each in answers[len(link["script"]) :] for text in each.caveats)
        reply["caveats"] = list(dict.fromkeys((*reply["caveats"], *doubts)))
        earlier = (text for each in answers for text in each.assumed if text not in reply["assumed"])
        reply["assumed"] += [f"earlier, {printable(text)}" for text in dict.fromkeys(earlier)]
        judge._session.position = replace(judge._session.position, last_change="the link")
        self._adopt(judge, kept["positions"] if kept else [], link if judge._session.story else None)
        self._last = link
        if answer is not None:
            self._remember(link, judge, answer)
        return Outcome(reply=reply, replay=link, kept=self._kept())

    def split(self, text: str, picks: Sequence[Sequence[int | str]] = ()) -> list[str]:
        """The commands in what was typed or pasted. Where a decklist goes may be a choice."""
        lines = text.strip().splitlines() or [""]
        return [entry.command for entry in pasting.entries(self._judge._session, lines, _asker(picks))]

    def run(self, line: str, picks: Sequence[Sequence[int | str]] = ()) -> Outcome:
        """Run a line with the answers to its choices so far. One more choice stops it, and nothing has changed."""
        judge, earlier = _fork(self._judge), self._earlier
        session = judge._session
        word = _word(line)
        if word == "undo" and earlier and not session._past:
            *earlier, before = earlier
            session._past.append(self._at(before)._session.position)
        session.ask = _asker(picks)
        try:
            answer = judge(line)
        except JudgeError as error:
            if corrected := replies.corrections(session, line, error):
                error.more.setdefault("try", corrected)
            raise
        session.ask = None
        reply, replay = self._reply(judge, line, answer), self._replay_of(line, word, judge, answer)
        reply["tries"] += ["redo"] * (word == "undo")
        if word == "new" and reply["kind"] == "done" and len(session.position.script) == 1:
            reply["headline"] = "A new game begins."
        if session.last is not self._judge._session.last or session.position is not self._judge._session.position:
            self._last = replay
        if session.story is not self._judge._session.story:
            self._story = replay if session.story else None
        self._judge, self._earlier = judge, earlier
        self._remember(replay, judge, answer)
        return Outcome(reply=reply, replay=replay, kept=self._kept())

    def board(self) -> Any:
        from .tabletop import tabletop

        with within_budget(self._judge._session):
            return tabletop(self._judge._session.game)

    def menu(self, thing: str) -> Any:
        from .menus import menu

        with within_budget(self._judge._session):
            return menu(self._judge._session.game, thing)

    def reasons(self, replay: Replay) -> Reasons:
        with self._about(replay) as (judge, answer):
            return replies.reasons_of(judge._session, answer)

    def beneath(self, replay: Replay, path: list[int]) -> list[Step]:
        with self._about(replay) as (judge, answer):
            return replies.beneath(judge._session, answer, path)

    def clause(self, number: str) -> list[str]:
        lines = _fork(self._blank)(f"rule {number}").answer.splitlines()
        return [*lines, *replies.no_import(lines)]

    def share(self, replay: Replay, markdown: bool) -> str:
        with self._about(replay) as (judge, answer):
            # After a page such as help, `share` would tell an earlier question. Then it is to tell just the board.
            if judge._latest and judge._latest.reply is not answer and not isinstance(answer._figure, list):
                judge._latest = None
            return judge("share markdown" if markdown else "share").answer

    def complete(self, line: str) -> tuple[str, list[str]]:
        """The end of the line that is to be replaced, and with what."""
        from ..completion import in_prose

        length, found = in_prose(line, self._judge._session)
        typed = line[len(line) - length :]
        return typed, [text for text in found if text != typed][:MOST_OFFERS]

    def prepare(self, step: int) -> bool:
        """Load one of the things that a first story or name would wait for. False when there are no more."""
        knowledge = self._judge._session.knowledge
        steps: list[Callable[[], object]] = [
            partial(knowledge.cards.starting_with, "a"),
            lambda: knowledge.stories,
            lambda: knowledge.printer,
            partial(_fork(self._blank), "I have a 2/2 creature. Can it attack?"),
        ]
        steps[step]()
        return step + 1 < len(steps)

    def _reply(self, judge: Judge, line: str, answer: Answer) -> Reply:
        with within_budget(judge._session):
            reply = replies.of_answer(judge._session, answer)
        if _word(line) in _HELP:
            reply["text"] = replies.as_table(reply["text"])
        return reply

    def _replay_of(self, line: str, word: str, judge: Judge, answer: Answer) -> Replay:
        before, after = self._judge._session.position, judge._session.position
        script, lines = list(before.script), [line]
        if word in ("undo", "redo") or (after is not before and after.last_change == "new"):
            return Replay(script=list(after.script), lines=[], check=0)
        if answer.read_as[:1] and answer.read_as[0].startswith("new") and after is not before:
            script = list(self._blank._session.position.script)
        elif told := (self._story if answer.read_as else self._last if word in _ABOUT_THE_LAST else None):
            script, lines = told["script"], [*told["lines"], line]
        elif after.step and after.step is not before.step and after.step.picks and after.step.game is before.game:
            # The picks stand in the script, as `choose` lines before the action.
            script = list(after.script[:-1])
        return Replay(script=script, lines=lines, check=_check(answer))

    def _replayed(self, replay: Replay) -> tuple[Judge, list[Answer]]:
        judge, answers = _fork(self._blank), []
        for line in replay["script"]:
            try:
                answers.append(judge(line))
                refusal = answers[-1].message if answers[-1].answer == "illegal" else ""
            except JudgeError as error:
                refusal = error.message
            if refusal:
                raise JudgeError("unsupported", f"The line {quoted(line)} can't be played. {refusal}")
        return judge, [*answers, *map(judge, replay["lines"])]

    def _at(self, stood: Stood) -> Judge:
        judge = self._replayed(Replay(script=stood["script"], lines=[], check=0))[0]
        session = judge._session
        session.position = replace(session.position, last_change=stood["change"], is_a_story=stood["story"])
        return judge

    def _adopt(self, judge: Judge, earlier: list[Stood], story: Replay | None) -> None:
        judge._session._past.clear()
        self._judge, self._earlier, self._story, self._last = judge, earlier, story, story

    def _kept(self) -> Kept:
        session = self._judge._session
        recent = [*session._past, session.position][-KEPT_POSITIONS:]
        return Kept(positions=[*self._earlier, *map(_stood, recent)][-KEPT_POSITIONS:], story=self._story)

    def _remember(self, replay: Replay, judge: Judge, answer: Answer) -> None:
        self._answers[json.dumps(replay, sort_keys=True)] = _fork(judge), answer
        for old in list(self._answers)[:-KEPT_ANSWERS]:
            del self._answers[old]

    @contextmanager
    def _about(self, replay: Replay) -> Iterator[tuple[Judge, Answer]]:
        """An earlier answer, with a judge that has just given it."""
        if (known := self._answers.get(json.dumps(replay, sort_keys=True))) is None:
            judge, answers = self._replayed(replay)
            if not replay["lines"] or replay["check"] not in (0, _check(answers[-1])):
                raise JudgeError("unsupported", "This answer could not be worked out again as it was. Ask once more.")
            known = judge, answers[-1]
            self._remember(replay, *known)
        with within_budget(known[0]._session):
            yield _fork(known[0]), known[1]
