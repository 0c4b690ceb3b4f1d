"""Puts what the search found into words, with the reason and the commands for each difference."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...explain.proofs import Line
from ...game.commands import GameError
from ...game.showing.looks import changes, together
from .. import reasons
from ..answer import Answer, JudgeError
from ..session import Session
from .comparing import Difference
from .running import Moment
from .search import Findings

MOST_SENTENCES = 3
_ORDER = ("looks", "answer", "legality", "deeds", "joint")


class Told(NamedTuple):
    sentence: str
    reason: Line | None
    commands: tuple[str, ...]
    answer: Answer
    """That of the deciding command."""
    caveats: tuple[str, ...]


def yes(session: Session, found: Findings) -> Answer:
    every = [tell(session, difference) for difference in found.differences]
    told = sorted({each.sentence: each for each in every}.values(), key=lambda each: bool(each.caveats))
    details: list[str] = []
    for number, each in enumerate(told, 1):
        details.append(f"{number}. {each.sentence}" if len(told) > 1 or number > 1 else "")
        details += [f"   Why: {each.reason}"] if each.reason else []
        details += [f"   This may be wrong. {caveat}" for caveat in each.caveats if not told[0].caveats]
        details.append(f"   Replay: {' | '.join(each.commands)}")
    if found.left:
        details.append("The search stopped here, so there may be more.")
    elif unread := found.cast.unread():
        details += [f"There may be more. {caveat}" for caveat in unread if not told[0].caveats]
    cites = (cite for each in told for cite in (*(each.reason.cites if each.reason else ()), *each.answer.cites))
    return replace(
        told[0].answer,
        answer="yes",
        message=f"Yes. {told[0].sentence}",
        details=tuple(line if len(told) > 1 else line.strip() for line in details if line),
        cites=tuple(dict.fromkeys(cites)),
        caveats=_once(caveat for each in told for caveat in each.caveats) if told[0].caveats else (),
        assumed=(),
        events=(),
        _figure=None,
        _retold=(),
    )


def no(session: Session, found: Findings) -> Answer:
    first, second = (card.name for card in found.cast.pair)
    details = []
    for role, name in enumerate((first, second)):
        trials = [each.trial for each in found.played if each.trial.face.role == role]
        if trials:
            scenes = "; ".join(_once(trial.scene.told for trial in trials))
            stances = _once(
                re.sub(r" \(.*\)", "", trial.stance.told) for trial in trials if not trial.scene.aim_is_other
            )
            ways = [stance if stance.startswith("after ") else f"with {stance}" for stance in stances]
            details.append(f"Tried for {name}{', ' * bool(ways)}{together(ways)}: {scenes}.")
    picked = _once(each.trial.face.name for each in found.played if each.trial.scene.aim_is_other and each.touched)
    details += [f"{name} can target or choose the other card, but that alone does not count." for name in picked]
    played = {each.trial.scene.told for each in found.played}
    if failed := _once(trial.scene.told for trial in found.unplayed if trial.scene.told not in played):
        details.append(f"Not possible in the situations set up, with or without the other card: {'; '.join(failed)}.")
    for face, ability in found.unstaged:
        details.append(f'Not set off: "{session.knowledge.english(ability, this=face.name)}"')
    if not found.played:
        details.append("Neither card stays in the game, lasts, or looks at cards like the other.")
    moments = [moment for each in found.played for moment in each.both]
    caveats = (*found.cast.unread(), *(caveat for each in moments if each.reply for caveat in each.reply.caveats))
    if found.left:
        caveats += (f"The search reached its limit with {found.left} situations untried.",)
    count = len(found.played)
    return Answer(
        "no",
        f"No. In the {count} situations tried, neither {first} nor {second} changes what the other is, costs, makes or"
        " does, or triggers on it.".replace("1 situations", "1 situation" if count == 1 else "1 situations"),
        tuple(details),
        caveats=_once(caveats),
    )


def _once(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))


def tell(session: Session, difference: Difference) -> Told:
    commands, deciding = _commands(difference)
    scratch, answers = Session(session.sources, session.knowledge), []
    for command in commands[1:]:
        try:
            answers.append(scratch.run(command))
        except (GameError, JudgeError):
            answers.append(Answer("none"))
    answer = reasons.with_grounds(answers[deciding - 1])
    caveats = _once(caveat for each in answers[deciding - 1 :] for caveat in each.caveats)
    return Told(_sentence(difference), _reason(scratch, answer, difference), commands, answer, caveats)


def _last(difference: Difference) -> int:
    """An action is followed through to the end of what it put on the stack."""
    script, at = difference.trial.script, difference.at
    if difference.kind != "deeds":
        return at
    return next((n for n in range(at, len(script)) if script[n].text == "resolve all"), at)


def _commands(difference: Difference) -> tuple[tuple[str, ...], int]:
    """The replay, and the place in it of the command that shows the difference."""
    script, commands, deciding = difference.trial.script, ["new"], 0
    for at in range(_last(difference) + 1):
        moment, text = difference.both[at], script[at].text
        is_idle = text == "resolve all" and not moment.told
        if at == difference.at or not (moment.is_query or is_idle or moment.reply is None):
            place, colon, cards = text.partition(": ")
            if colon and commands[-1].startswith(place + colon):
                commands[-1] += f"; {cards}"
            else:
                commands.append(text)
        deciding = len(commands) - 1 if at == difference.at else deciding
    if difference.looks:
        old, new = difference.looks
        name = (old.name or new.name).removesuffix(" Token")
        commands.append(f"pt {name}" if replace(old, size=new.size) == new and new.size else f"show {name}")
        deciding = len(commands) - 1
    return tuple(commands), deciding


def _reason(session: Session, answer: Answer, difference: Difference) -> Line | None:
    """The first line of `why` that names the card that makes the difference."""
    lines = [replace(line, text=re.sub(r"^\d+\. ", "", line.text)) for line in reasons.lines(session, answer)]
    lines = [line for line in lines if not line.text.startswith("Ruling")] or lines
    cause = difference.trial.other if difference.is_trigger else difference.cause
    naming = (line for line in lines if cause.name in line.text and line.cites)
    return next(naming, None) or next((line for line in lines if line.cites), None)


def _sentence(difference: Difference) -> str:
    trial, at = difference.trial, difference.at
    ours, theirs = difference.both[at], difference.alone[at]
    is_onlooker = difference.cause is trial.other
    stance = trial.stance.told
    setting = _capital(stance) if stance.startswith("after ") else f"With {stance}"
    otherwise = (
        f"If {difference.cause.name} had no abilities" if difference.is_blank else f"Without {difference.cause.name}"
    )
    when = f"when {trial.scene.told}"
    opening = _capital(when) if trial.scene.aim_is_other or trial.scene.is_fight else f"{setting}, {when}"
    if difference.looks:
        old, new = difference.looks
        did = together(changes(old, new)) or "has other abilities"
        name = re.sub(r"(.+) Token$", r"the \1 token", old.name or "it")
        if at > trial.opening:
            return f"{opening}, {name} {did}."
        if name not in (trial.face.name, trial.other.name):
            return f"{setting} as well as {trial.face.name}, {name} {did}."
        return f"{setting}, {name} {did}." if is_onlooker else f"With your {trial.face.name}, {_whose(stance)} {did}."
    assert ours.reply is not None or difference.kind == "deeds"
    if difference.kind == "legality" and ours.reply:
        if ours.answer == "illegal":
            return f"{setting}, it is illegal that {trial.scene.told}."
        return f"{setting}, it is legal that {trial.scene.told}. {otherwise}, it is not."
    if difference.kind in ("answer", "joint") and ours.reply and theirs.reply:
        if difference.kind == "joint":
            setting += f" as well as {trial.face.name}"
        if ours.answer in ("yes", "no"):
            said = re.sub(r"^(Yes|No)[:,.] ", "", ours.reply.message)
            return f"{opening}: {said} {otherwise}, the answer is {theirs.answer}."
        old = "no mana" if theirs.answer == "none" else str(theirs.answer).replace("; ", " or ")
        return f"{setting}, {when}, {_lower(ours.reply.message).rstrip('.')} instead of {old}."
    return _deeds(difference, opening, otherwise)


def _whose(stance: str) -> str:
    return re.sub(r" \(.*\)| on it$", "", stance)


def _deeds(difference: Difference, opening: str, otherwise: str) -> str:
    span = slice(difference.at, _last(difference) + 1)
    ours = _account(difference.both[span])
    usual = _account(difference.alone[span])
    more, fewer = _missing(ours, usual), _missing(usual, ours)
    if not more:
        return f"{opening}, this does not happen: {_joined(fewer)}" if fewer else f"{opening}, the outcome differs."
    return f"{opening}: {_joined(more)}" + f" {otherwise}: {_joined(fewer)}" * bool(fewer)


def _account(moments: Sequence[Moment]) -> list[str]:
    return [sentence for moment in moments for sentence in moment.told if sentence != "Nothing happens."]


def _missing(these: Sequence[str], those: Sequence[str]) -> list[str]:
    """The sentences of one account that the other lacks."""
    left, found = Counter(those), []
    for sentence in these:
        left[sentence] -= 1
        found += [sentence] * (left[sentence] < 0)
    return found


def _joined(sentences: Sequence[str]) -> str:
    return _lower(" ".join(sentences[:MOST_SENTENCES]))


def _lower(text: str) -> str:
    """For the words that begin a sentence and are no name."""
    return re.sub(r"^(You|Your|An? (?=[a-z0-9])|The (?=[a-z])|Tapping|Play )\b", lambda found: found[0].lower(), text)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
