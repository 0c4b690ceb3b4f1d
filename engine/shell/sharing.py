"""The `share` command: the latest answer as a chat message, with a script that has been seen to replay it."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from ..explain import board, proofs
from ..game import Game
from ..language.parser import parse
from ..language.text import key, plain
from ..language.vocabulary import SET_UP
from . import chat, reasons, scripts
from .answer import Answer, JudgeError, listing
from .latest import Latest, all_caveats, is_new_game
from .session import Position, Session

Play = Callable[[str], Answer]

KEPT_ON_TOP = 10  # of a library that is too long for the script
_FORMS = {"": "text", "text": "text", "plain": "text", "markdown": "markdown", "md": "markdown", "script": "script"}
_READINGS = ("Read '", "Took '")
_READ_AS = ("Read as: ", "On the board as it stood, read as: ")
_FOLDERS = re.compile(r"\S*[/\\](?=[^\s/\\]+\.ya?ml:\d)")


def share(session: Session, text: str, latest: Latest | None, fresh: Callable[[], Play]) -> Answer:
    """`fresh` gives a new game to try a script on."""
    form = _FORMS.get(key(text).removeprefix("as ").removeprefix("in "))
    if form is None:
        raise JudgeError("syntax", "Write 'share', 'share markdown' or 'share script'.")
    if latest is None and len(session.position.script) == 1:
        raise JudgeError("unsupported", "There is nothing to share. Ask a question first.")
    script = _script(session, latest)
    if form == "script":
        return listing(script)
    with session.knowledge.reasoner.budget.during("checking the script to share"):
        return listing([_message(session, latest, script, fresh, form == "markdown")])


def _message(
    session: Session, latest: Latest | None, script: list[str], fresh: Callable[[], Play], markdown: bool
) -> str:
    post = _post(session, latest)
    fault = ""
    for lines, remark in _shorter_and_shorter(script, latest):
        heading = f"To replay it in {_program(session)} (rules of {session.knowledge.edition}){remark}:"
        if message := chat.fitted(replace(post, replay=heading, script=lines), markdown):
            if _replays(session, lines, latest, fresh()):
                return message
            if lines is script:
                fault = "There is no script: played again from the start, this game does not give this answer."
                break
    too_long = f"The script is left out, since its {len(script):,} lines do not fit. 'share script' gives it whole."
    return chat.without_script(post, fault or too_long, markdown)


def _script(session: Session, latest: Latest | None) -> list[str]:
    lines = [*latest.start.script, *latest.lines] if latest else list(session.position.script)
    # What stands before the last `new` has no bearing.
    start = max(at for at, line in enumerate(lines) if is_new_game(line))
    return ["new" if line == "new me; opp" else line for line in lines[start:]]


def _shorter_and_shorter(script: list[str], latest: Latest | None) -> Iterator[tuple[list[str], str]]:
    """The scripts to try, each with what must be said of it."""
    if latest and latest.is_look_up:
        yield list(latest.lines), ""
    yield script, ""
    libraries = {at: found for at, line in enumerate(script) if (found := re.match(r"([^:]+ library: )(.+)", line))}
    others = key(" ".join(line for at, line in enumerate(script) if at not in libraries))
    shorter = list(script)
    for at, found in libraries.items():
        cards = enumerate(found[2].split("; "))
        kept = (card for place, card in cards if place < KEPT_ON_TOP or key(card.lstrip("0123456789")) in others)
        shorter[at] = found[1] + "; ".join(kept)
    if shorter != script:
        yield shorter, ", with the libraries cut short to fit"


def _replays(session: Session, lines: Sequence[str], latest: Latest | None, play: Play) -> bool:
    """Whether the lines give the same answer when they are pasted."""
    replies = []
    try:
        for entry in scripts.entries(map(plain, lines)):
            if not session.confined:
                session.knowledge.reasoner.budget.renew()
            replies.append(play(entry.command))
    except JudgeError as error:
        if error.kind == "limit":
            raise
        return False
    if latest is None:
        return all(reply.answer != "illegal" for reply in replies)
    first, again = latest.reply, replies[-1]
    if first.read_as and first._figure is not None:
        # A story's text may be that of several look-ups.
        return again.answer in first.answer
    if first.answer == "ok" and latest.is_several:
        return all(reply.answer != "illegal" for reply in replies) and set(again.events[:-1]) <= set(first.events)
    return (again.answer, again.message, again.events) == (first.answer, first.message, first.events)


def _program(session: Session) -> str:
    """The command line, with no more of a path than the folder's name."""
    flags = [("--knowledge", Path(folder).resolve().name) for folder in session.sources.folders]
    flags += [("--without", clause) for clause in session.sources.without]
    return shlex.join(["judgecall", *(word for flag in flags for word in flag)])


def _changed_rules(session: Session, house_rules: Sequence[str]) -> str:
    said = [f"played without {', '.join(session.sources.without)}"] * bool(session.sources.without)
    if house_rules:
        said.append(f"this rests on house rules ({'; '.join(house_rules)})")
    elif session.sources.folders:
        said.append("custom cards or house rules were loaded")
    return "; ".join(said)


def _post(session: Session, latest: Latest | None) -> chat.Post:
    if latest is None:
        post = chat.Post(caveats=session.game.caveats(), changed_rules=_changed_rules(session, ()))
        return _with_board(replace(post, assumed=_assumed_in(session.position)), session.game)
    reply, grounded, why = latest.reply, latest.reply, []
    if latest.reasoned is not None:
        grounded = reasons.with_grounds(latest.reasoned)
        why = [str(line).partition(". ")[2] for line in reasons.lines(session, grounded)]
    caveats, events = all_caveats(reply, *grounded.caveats)
    details = _details(reply, why)
    readings = [text for text in details if text.startswith(_READINGS)]
    answer, *told = _answer(reply, events, [text for text in details if text not in readings])
    goes_on = not (latest.is_look_up or is_new_game(latest.lines[0]))
    is_action = reply.answer in ("ok", "illegal") and not reply.read_as
    post = chat.Post(
        question=latest.question,
        answer=answer,
        is_action=is_action,
        told=told,
        caveats=caveats,
        changed_rules=_changed_rules(session, grounded.house_rules),
        reasons=why,
        rulings=[text for text in reply.rulings if not any(text in line for line in (*why, *told))],
        is_board_before=latest.is_several or is_action,
        assumed=[*readings, *reply.assumed],
        assumed_earlier=[text for text in _assumed_in(latest.start) if goes_on and text not in reply.assumed],
    )
    return post if latest.is_look_up else _with_board(post, _set_up(session, latest))


def _assumed_in(position: Position) -> list[str]:
    return list(dict.fromkeys(text for each in position.logged for text in each.assumed))


def _details(reply: Answer, why: Sequence[str]) -> list[str]:
    """Those that nothing else in the message tells."""
    # The script says how a story was read, and only a trace comes after that.
    details = takewhile(lambda text: not text.startswith(_READ_AS), reply.details)
    unnumbered = (re.sub(r"^\d+\. ", "", text.strip()) for text in details if text not in reply._retold)
    return [text for text in unnumbered if text.removeprefix("Why: ") not in why]


def _answer(reply: Answer, events: list[str], details: list[str]) -> list[str]:
    """The answer's sentence, and then the lines that go with it."""
    if isinstance(reply._figure, list):
        lines = [reply.message, *(re.sub(r"^\d+\. ", "", str(line)) for _, _, line in proofs.rows(reply._figure))]
    elif reply._figure is not None:
        lines = [reply.message, *reply.answer.splitlines()]
    elif reply.answer == "ok":
        # A run of events reads best as one list.
        return [*[""] * (len(events) > 1), *(events or [reply.message or "Nothing happens."]), *details]
    elif events:
        lines = ["This is what would happen:", *events, reply.message]
    else:
        lines = ["Illegal. " * (reply.answer == "illegal") + (reply.message or reply.answer)]
    return [_FOLDERS.sub("", line) for line in (*lines, *details) if line.strip()] or [""]


def _set_up(session: Session, latest: Latest) -> Game:
    """The board that the question starts from. A story, or a line with bars, may begin by building it."""
    scratch = session.scratch()
    scratch.position = latest.start
    for line in latest.lines[:-1] if latest.is_several and latest.reply._figure is None else ():
        command = parse(line, scratch.names())
        if command.verb not in (*SET_UP, "choose"):
            break
        scratch.perform(command)
    return scratch.game


def _with_board(post: chat.Post, game: Game) -> chat.Post:
    shown = game.board()
    seats = [
        (title, [(label, text.partition("; see '")[0] if label == "library" else text) for label, text in rows])
        for title, rows in board.sections(shown)[: len(shown.players)]
    ]
    stack = [("", [("stack, top first", "; ".join(shown.stack))])] * bool(shown.stack)
    return replace(post, turn=board.heading(shown), board=[*seats, *stack])
