"""Runs the commands of a trial as a user would, and takes the reasons from `why`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...cards.names import short_name
from ...explain.proofs import Line
from ...game.commands import GameError
from ...game.inquest import Inquest
from ...game.showing.looks import Looks
from ...inference import Term
from .. import inspecting, reasons
from ..answer import Answer, JudgeError
from ..session import Session
from . import book
from .comparing import Comparison, Difference
from .running import Moment
from .trials import Trial

MOST_REPLAYED = 6
MOST_NEAR_MISSES = 2
_NEGATIVE = re.compile(r"\b(not|no|only)\b")


class Reason(NamedTuple):
    line: Line
    answer: Answer
    """The answer whose `why` has that line."""


class Replay(NamedTuple):
    commands: tuple[str, ...]
    reason: Reason | None
    caveats: tuple[str, ...]


def replay(session: Session, difference: Difference) -> Replay:
    trial = difference.trial
    before = _commands(trial, difference.both, range(difference.at))
    rest = _commands(trial, difference.both, range(difference.at, difference.end + 1), difference.at)
    if difference.looks:
        old, new = difference.looks
        name = short_name(new.name or old.name or trial.face.name)
        name = f"opp's {name}" if new.controller == "@opp" else name
        before += rest
        rest = [f"{_question(old, new)} {name}"]
    commands = _merged(["new", *before, *rest])
    scratch = Session(session.sources, session.knowledge)
    found: list[Reason] = []
    caveats: list[str] = []
    earlier: list[Answer] = []
    for place, command in enumerate(commands[1:], 1):
        answer = _run(scratch, command)
        if place < len(commands) - len(rest):
            earlier += [answer] * (": " not in command)
        else:
            found += _reasons(scratch, answer)
            found += _reasons(scratch, _run(scratch, "triggers")) if difference.is_trigger else []
            # `show` owns up to every ability that is not understood, whether or not it could matter here.
            is_shown = command.startswith("show ")
            caveats += (_run(scratch, command.replace("show", "types", 1)) if is_shown else answer).caveats
    named = difference.affected if difference.is_trigger else difference.cause
    if not any(named.name in each.line.text for each in found):
        found += [each for answer in earlier[-1:] for each in _reasons(scratch, answer) if named.name in each.line.text]
    cited = [each for each in found if each.line.cites and "own ability applies in layer" not in each.line.text]
    cited.sort(
        key=lambda each: (named.name not in each.line.text, difference.is_trigger > (" triggers" in each.line.text))
    )
    if not cited and (texts := [each for each in difference.cause.passive if isinstance(each, Term)]):
        read = " ".join(session.knowledge.english(each, this=difference.cause.name).rstrip(".") + "." for each in texts)
        cited = [Reason(Line(f'{difference.cause.name} is read as "{read}"'), reasons.with_grounds(answer))]
    return Replay(tuple(commands), next(iter(cited), None), tuple(dict.fromkeys(caveats)))


def _question(old: Looks, new: Looks) -> str:
    """The narrowest that shows the whole change."""
    narrow = {
        "pt": replace(old, size=new.size),
        "colors": replace(old, colors=new.colors),
        "types": replace(old, supertypes=new.supertypes, types=new.types, subtypes=new.subtypes),
        "controller": replace(old, controller=new.controller),
    }
    return next((question for question, looks in narrow.items() if looks == new), "show")


def near_misses(session: Session, played: Sequence[Comparison]) -> list[Reason]:
    """Why an ability of one card passed the other by."""
    found: dict[int, Reason] = {}
    worth = [each for each in played if _is_about_the_card(each.trial)]
    for comparison in sorted(worth, key=lambda each: -_nearness(each.trial))[:MOST_REPLAYED]:
        trial, scratch = comparison.trial, Session(session.sources, session.knowledge)
        commands = _commands(trial, comparison.both, range(len(trial.script)), keeps_questions=True)
        commands += [] if trial.scene.lines else [f"pt {trial.face.name}"] * trial.face.is_a("creature")
        for command in commands if trial.other.role not in found else ():
            answer = _run(scratch, command)
            for reason in () if ": " in command else _reasons(scratch, answer):
                text = reason.line.text
                if trial.other.name in text and trial.face.name in text and _NEGATIVE.search(text.partition('"')[0]):
                    found.setdefault(trial.other.role, reason)
    return list(found.values())[:MOST_NEAR_MISSES]


def _is_about_the_card(trial: Trial) -> bool:
    is_own = not trial.scene.lines or any(line.of == trial.face.role for line in trial.scene.lines)
    return is_own and _nearness(trial) >= 0 and not trial.scene.aim_is_other


def _nearness(trial: Trial) -> int:
    """How much of what the other card watches for goes on in the scene."""
    verbs = {line.text.split()[0] for line in trial.scene.lines} or {"stand"}
    watched = book.table("watched in")
    score = sum(len(trial.other.words.intersection(watched.get(verb, ()))) for verb in verbs)
    return score - 1 if trial.stance.piece and trial.stance.piece.player == "me" else -1


def _commands(
    trial: Trial, moments: Sequence[Moment], places: range, shown: int | None = None, keeps_questions: bool = False
) -> list[str]:
    """The lines that did something, and the one that shows the difference."""
    commands = []
    for at in places:
        moment, text = moments[at], trial.script[at].text
        is_idle = moment.answer in (None, "illegal") or (text == "resolve all" and not moment.told)
        if at == shown or not (is_idle or (moment.is_query and not keeps_questions)):
            commands.append(text)
    return commands


def _merged(commands: Sequence[str]) -> list[str]:
    """Set-up lines for one place, one after another, are one line."""
    merged: list[str] = []
    for command in commands:
        found = re.match(r"(\w+(?: hand| graveyard| exile)?: )(.+)", command)
        if found and merged and merged[-1].startswith(found[1]):
            merged[-1] += f"; {found[2]}"
        else:
            merged.append(command)
    return merged


def _run(session: Session, command: str) -> Answer:
    try:
        if command.startswith("show "):
            return inspecting.show(session, command.removeprefix("show "))
        return session.run(command)
    except (GameError, JudgeError):
        return Answer("none")


def _reasons(session: Session, answer: Answer) -> Iterator[Reason]:
    answer = reasons.with_grounds(answer)
    if answer._about is None and answer.proof:
        # The proof is of the scratch game, which `why` would otherwise take for the user's own.
        answer = replace(answer, _about=(session.game, Inquest("ask", None, "", "", (), frozenset())))
    for line in reasons.lines(session, answer):
        text = re.sub(r"^\d+\. ", "", line.text)
        if not text.startswith("Ruling"):
            yield Reason(replace(line, text=text), answer)
