"""Goes through the trials of a pair, the likeliest first, until there is enough to tell."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from ...cards.model import Card
from ...inference import Value
from ..session import Session
from .cards import Cast, Face
from .comparing import Comparison, Difference
from .running import Runner
from .trials import Planner, Trial

MOST_WORK = 900
"""Commands run, set-up aside."""
ENOUGH_WORK = 160
"""The same, once there is something sure to tell."""
MOST_TOLD = 5


@dataclass
class Findings:
    cast: Cast
    differences: list[Difference] = field(default_factory=list)
    played: list[Comparison] = field(default_factory=list)
    unplayed: list[Trial] = field(default_factory=list)
    unstaged: list[tuple[Face, Value]] = field(default_factory=list)
    """Triggers that no scene sets off."""
    left: int = 0
    """How many trials were not reached."""


def search(session: Session, pair: Sequence[Card]) -> Findings:
    cast, runner = Cast(session.knowledge, pair), Runner(session, pair)
    found = Findings(cast)
    planners = [Planner(cast, face, other) for face in cast.faces for other in cast.faces if face.role != other.role]
    if pair[0].name == pair[1].name:
        planners = [planner for planner in planners if planner.face.role == 0]
    distinct: dict[Hashable, Trial] = {}
    for trial in sorted((trial for planner in planners for trial in planner.trials()), key=lambda trial: trial.rank):
        distinct.setdefault((trial.face.role, trial.script), trial)
    found.unstaged = list(dict.fromkeys((each.face, ability) for each in planners for ability in each.scenes.unstaged))
    # What is told with a caveat may be told again without one.
    told: dict[bool, set[Hashable]] = {True: set(), False: set()}
    for place, trial in enumerate(distinct.values()):
        sure = sum(each.is_sure for each in found.differences)
        if sure >= MOST_TOLD or runner.work > (ENOUGH_WORK if sure else MOST_WORK):
            found.left = len(distinct) - place
            break
        comparison = Comparison(runner, trial)
        if comparison.is_played:
            found.played.append(comparison)
        else:
            found.unplayed.append(trial)
        for difference, is_news in _sifted(comparison):
            if is_news and not difference.likeness <= told[difference.is_sure]:
                found.differences.append(_trimmed(runner, difference))
            for is_sure in {False, difference.is_sure}:
                told[is_sure] |= difference.likeness | difference.implies
    found.differences = sorted(found.differences, key=lambda each: not each.is_sure)[:MOST_TOLD]
    return found


def _sifted(comparison: Comparison) -> Iterator[tuple[Difference, bool]]:
    """Each difference of a trial, and whether it is news. Those of one course of events are told as one."""
    found = list(comparison.differences())
    lasting = [each for each in found if each.looks and (each.is_made or each.at <= each.trial.opening)]
    course = [each for each in found if each.kind in ("deeds", "looks") and each not in lasting]
    course.sort(key=lambda each: (not each.is_sure, not each.is_trigger, each.kind == "looks"))
    news = [each for each in course[:1] if each.is_trigger or not any(each.is_sure for each in lasting)]
    for difference in sorted(found, key=lambda each: each in course and each not in news):
        yield difference, difference not in course or difference in news


def _trimmed(runner: Runner, difference: Difference) -> Difference:
    """The same difference with fewer helpers, so that its commands are short."""

    def course(of: Difference) -> Hashable:
        moments = of.both[of.trial.opening + 1 : of.end + 1]
        return of.kind, of.likeness, of.is_sure, tuple((each.answer, each.told) for each in moments)

    def found_in(trial: Trial) -> Difference | None:
        return next((each for each in Comparison(runner, trial).differences() if course(each) == wanted), None)

    trial, wanted = difference.trial, course(difference)
    needed, notes = trial.scene.props, trial.stance.piece.notes if trial.stance.piece else ()
    hosts = tuple(prop for prop in trial.stance.props if trial.stance.lines or f"on={prop.name}" in notes)
    bare = replace(trial.stance, props=hosts)
    attempts = [replace(trial, props=(), stance=bare), replace(trial, props=needed, stance=bare)]
    attempts += [replace(trial, stance=bare), replace(trial, props=needed)]
    shorter = (attempt for attempt in attempts if attempt.script != trial.script)
    return next(filter(None, map(found_in, shorter)), difference)
