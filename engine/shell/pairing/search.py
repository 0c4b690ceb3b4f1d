"""Goes through the trials of a pair, the likeliest first, until there is enough to tell."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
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
"""The same, once there is something to tell."""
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
    every = sorted((trial for planner in planners for trial in planner.trials()), key=lambda trial: trial.rank)
    trials = list({(trial.face.role, trial.script): trial for trial in reversed(every)}.values())
    trials = [trial for trial in every if any(trial is kept for kept in trials)]
    found.unstaged = list(dict.fromkeys((each.face, ability) for each in planners for ability in each.stage.unstaged))
    told: set[Hashable] = set()
    for place, trial in enumerate(trials):
        if len(found.differences) >= MOST_TOLD or runner.work > (ENOUGH_WORK if found.differences else MOST_WORK):
            found.left = len(trials) - place
            break
        comparison = Comparison(runner, trial)
        if comparison.is_played:
            found.played.append(comparison)
        else:
            found.unplayed.append(trial)
        differences = list(comparison.differences())
        # Within one trial, what follows a changed card or a changed deed is the same news again.
        is_explained = False
        for difference in differences:
            if not difference.likeness <= told and not (
                is_explained and not difference.is_trigger and difference.kind == "deeds"
            ):
                found.differences.append(_trimmed(runner, difference))
            is_explained = is_explained or difference.kind != "answer"
            told |= difference.likeness
    return found


def _trimmed(runner: Runner, difference: Difference) -> Difference:
    """The same difference with fewer helpers, so that its commands are short."""

    def found_in(trial: Trial) -> Difference | None:
        same = (each for each in Comparison(runner, trial).differences() if each.likeness == difference.likeness)
        return next((each for each in same if each.kind == difference.kind), None)

    trial = difference.trial
    needed = trial.scene.props
    hosts = tuple(
        prop for prop in trial.stance.props if trial.stance.lines or f"on={prop.name}" in str(trial.stance.piece)
    )
    bare = replace(trial.stance, props=hosts)
    attempts = [replace(trial, props=(), stance=bare), replace(trial, props=needed, stance=bare)]
    attempts += [replace(trial, stance=bare), replace(trial, props=needed)]
    shorter = (attempt for attempt in attempts if attempt.script != trial.script)
    return next(filter(None, map(found_in, shorter)), difference)
