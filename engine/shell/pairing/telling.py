"""Puts what the search found into an answer."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ...game.showing.looks import together
from ...game.state.objects import UNKNOWN
from ..answer import Answer
from ..session import Session
from .comparing import Difference
from .replaying import Reason, near_misses, replay
from .search import Findings
from .sentences import sentence

_VERBS = ("is", "costs", "makes", "does")


def yes(session: Session, found: Findings) -> Answer:
    said = {sentence(difference): difference for difference in reversed(found.differences)}
    told = [(text, difference, replay(session, difference)) for text, difference in reversed(said.items())]
    told.sort(key=lambda each: (bool(each[2].caveats), each[1].kind == "joint"))
    replays = [each for _, _, each in told]
    is_sure = not replays[0].caveats
    details: list[str] = []
    for number, (text, _, each) in enumerate(told, 1):
        notes = [f"Why: {each.reason.line}"] if each.reason else []
        notes += [f"This may be wrong. {caveat}" for caveat in each.caveats if is_sure]
        notes.append(f"Replay: {' | '.join(each.commands)}")
        details += [f"{number}. {text}", *(f"   {note}" for note in notes)]
    details += ["The search stopped here, so there may be more."] * bool(found.left)
    details += [f"There may be more. {caveat}" for caveat in found.cast.unread() if is_sure]
    counted = [difference for _, difference, each in told if not (is_sure and each.caveats)]
    caveats = () if is_sure else _once(caveat for each in replays for caveat in each.caveats)
    answer = Answer("yes", f"Yes: {_summary(counted)}.", tuple(details), caveats=caveats)
    return _reasoned(answer, [each.reason for each in replays if each.reason])


def _summary(differences: Sequence[Difference]) -> str:
    clauses = []
    for cause, affected in dict.fromkeys((each.cause.name, each.affected.name) for each in differences):
        these = [each for each in differences if (each.cause.name, each.affected.name) == (cause, affected)]
        other = "the other" if cause == affected else affected
        verbs = {_verb(each) for each in these if not (each.is_trigger or each.is_direct)}
        clauses += [f"{cause} changes what {other} {together(sorted(verbs, key=_VERBS.index))}"] * bool(verbs)
        clauses += [f"{cause} acts on {other}"] * (not verbs and any(each.is_direct for each in these))
        clauses += [f"{cause} makes {other} trigger"] * any(each.is_trigger for each in these)
    return "; ".join(clauses) if len(clauses) > 2 else ", and ".join(clauses)


def _verb(difference: Difference) -> str:
    if difference.kind == "joint":
        return "does"
    if difference.looks:
        return "makes" if difference.is_made else "is"
    verb = difference.trial.script[difference.at].text.split()[0]
    return {"cost": "costs", "yields": "makes", "tap": "makes"}.get(verb, "does")


def no(session: Session, found: Findings) -> Answer:
    first, second = (card.name for card in found.cast.pair)
    misses = near_misses(session, found.played)
    moments = [moment for each in found.played for moment in each.both]
    doubts = (caveat for each in moments if each.reply for caveat in each.reply.caveats)
    # What lies deeper in a library is no part of a situation that was tried.
    doubts = (caveat for caveat in doubts if UNKNOWN.name not in caveat)
    caveats = (*found.cast.unread(), *doubts)
    for face, ability in found.unstaged:
        text = session.knowledge.english(ability, this=face.name).rstrip(".")
        caveats += (f'{face.name}: no situation was made in which "{text}" triggers.',)
    if found.left:
        caveats += (f"The search reached its limit with {found.left} situations untried.",)
    both = f"copy of {first}" if first == second else f"{first} nor {second}"
    count = len(found.played)
    tried = {0: "No situation brings them together, so", 1: "In the one situation tried,"}
    message = (
        f"No. {tried.get(count, f'In the {count} situations tried,')} neither {both} changes what the"
        " other is, costs, makes or does, or triggers on it."
    )
    details = (*(str(each.line) for each in misses), *_tried(found))
    return _reasoned(Answer("no", message, details, caveats=_once(caveats)), misses)


def _tried(found: Findings) -> Iterator[str]:
    for name in _once(each.trial.face.name for each in found.played if each.trial.scene.aim_is_other and each.touched):
        yield f"{name} can target or choose the other card, but that alone does not count."
    for role in (0, 1):
        trials = [each.trial for each in found.played if each.trial.face.role == role]
        stances = _once(re.sub(r" \(.*\)", "", each.stance.told) for each in trials if not each.scene.aim_is_other)
        ways = together(stance if stance.startswith("after ") else f"with {stance}" for stance in stances)
        if trials:
            yield f"Tried{' ' * bool(ways)}{ways}: {'; '.join(_once(each.scene.told for each in trials))}."
    played = {each.trial.scene.told for each in found.played}
    if failed := _once(trial.scene.told for trial in found.unplayed if trial.scene.told not in played):
        yield f"Not legal as set up, with the other card or without: {'; '.join(failed)}."


def _reasoned(answer: Answer, reasons: Sequence[Reason]) -> Answer:
    """`why` goes on to explain the first."""
    if not reasons:
        return answer
    first = reasons[0].answer
    cites = _once((*(cite for each in reasons for cite in each.line.cites), *first.cites))
    rulings = first.rulings if answer.answer == "yes" else ()
    housed = _once(name for each in reasons for name in each.answer.house_rules)
    return replace(answer, cites=cites, rulings=rulings, proof=first.proof, house_rules=housed, _about=first._about)


def _once(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(texts))
