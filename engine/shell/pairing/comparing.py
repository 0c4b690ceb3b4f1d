"""Runs a trial with both cards and with each alone, and finds what neither does by itself."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...game.showing.looks import Looks, looks_of
from ...inference import Value, head
from ...notation.ids import arrival
from . import book
from .cards import Face, blank
from .running import Moment, Runner
from .trials import Trial
from .watching import Part, Seen

_TRAITS = ("name", "controller", "supertype", "type", "subtype", "color", "ability", "power", "toughness")
_DEEDS = ("trigger", "change", "event")


@dataclass(frozen=True, eq=False)
class Difference:
    kind: str
    """`answer`, `legality`, `looks`, `deeds`, or `joint` for what the two do to a helper."""
    trial: Trial
    at: int
    """The line of the script at which it shows."""
    cause: Face
    """The card that makes the difference."""
    both: Sequence[Moment]
    alone: Sequence[Moment]
    """The run that it differs from."""
    likeness: frozenset[Hashable]
    """A difference that has nothing here that earlier ones lack is not told again."""
    implies: frozenset[Hashable] = frozenset()
    """The likeness of others that go without saying."""
    looks: tuple[Looks, Looks] | None = None
    is_blank: bool = False
    """`alone` has the cause without its abilities, and not missing."""
    is_trigger: bool = False
    """The cause sets off a trigger of the other card."""
    is_silenced: bool = False
    """The cause keeps one from triggering."""
    is_made: bool = False
    """The looks are those of something that the card made."""
    is_direct: bool = False
    """The cause does something to the other card that needs no target, or that changes its counters."""
    zone: str = "battlefield"
    """Where it has these looks."""
    contrast: Sequence[Moment] | None = None

    @property
    def affected(self) -> Face:
        return self.trial.face if self.cause is self.trial.other else self.trial.other

    @property
    def usual(self) -> Sequence[Moment]:
        """The run whose account sets it off best."""
        return self.contrast or self.alone

    @property
    def end(self) -> int:
        """An action is followed through to the end of what it put on the stack."""
        script = self.trial.script
        later = (at for at in range(self.at, len(script)) if script[at].text == "resolve all")
        return next(later, self.at) if self.kind == "deeds" else self.at

    @property
    def is_sure(self) -> bool:
        shown = (run[at] for run in (self.both, self.alone) for at in range(self.at, self.end + 1))
        return not any(moment.reply and moment.reply.caveats for moment in shown)


class Comparison:
    def __init__(self, runner: Runner, trial: Trial) -> None:
        self.trial, self._runner, self._script = trial, runner, trial.script
        self._mine, self._theirs = trial.face.role, trial.other.role
        self._start = trial.opening + 1
        self.both = runner.run(self._script)
        self.touched = {how for moment in self.both[self._start :] for how in self._touched_at(moment)}

    def _touched_at(self, moment: Moment) -> set[str]:
        return moment.sight.touched.get(self._theirs, set())

    @property
    def is_played(self) -> bool:
        """Whether the scene ran to its end."""
        return all(moment.is_query or moment.answer == "ok" for moment in self.both)

    @cached_property
    def _actor_alone(self) -> list[Moment]:
        return self._runner.run(self._script, [self._theirs])

    @cached_property
    def _other_alone(self) -> list[Moment]:
        return self._runner.run(self._script, [self._mine])

    def differences(self) -> Iterator[Difference]:
        face = self.trial.face
        if any(moment.answer != "ok" for moment in self.both[: self._start]) or "paid" in self.touched:
            return
        if self.trial.scene.is_fight:
            plain = self._runner.run(self._script, stand_in=blank(face.card))
            found = [*self._answers(plain, face), *self._deeds(plain, self._mine, face, ("trigger", "change"))]
            yield from (replace(each, is_blank=True) for each in found)
            return
        yield from self._to_the_actor()
        yield from self._to_the_other()
        yield from self._to_helpers()

    def _to_the_actor(self) -> Iterator[Difference]:
        scene, other = self.trial.scene, self.trial.other
        is_picked = bool(self.touched) or (scene.aim_is_other and not self._is_only_looked_at)
        if is_picked and self.trial.stance.lines and not scene.aim_is_other:
            return
        # Being a target or a payment is no interaction, so what counts then is what the card's abilities add to that.
        alone = self._runner.run(self._script, stand_in=blank(other.card)) if is_picked else self._actor_alone
        if any(moment.reply and moment.answer != "ok" for moment in alone[: self._start]):
            return
        found = list(self._answers(alone, other))
        if not any(each.kind == "legality" for each in found):
            # A copy of a card is bound to have that card's abilities.
            found += (each for each in self._looks(alone, self._mine, other) if not (is_picked and each.is_made))
            found += [] if scene.aim_is_other and not is_picked else self._deeds(alone, self._mine, other)
        elif scene.aim_is_other and not is_picked:
            return
        yield from (replace(each, is_blank=is_picked) for each in found)

    @property
    def _is_only_looked_at(self) -> bool:
        """It was chosen, and nothing was done to it, as when it is copied."""
        aim = self.trial.scene.aim
        return aim is not None and aim.want.how == "choose" and self.is_played

    def _to_the_other(self) -> Iterator[Difference]:
        trial, face, alone = self.trial, self.trial.face, self._other_alone
        is_picked = bool(self.touched) or trial.scene.aim_is_other
        kinds = ("trigger", "change") if is_picked else _DEEDS
        for found in self._deeds(alone, self._theirs, face, kinds, only_more=not trial.is_passive):
            is_shown_by_absence = not is_picked and (found.is_trigger or not trial.is_passive)
            yield replace(found, contrast=self._actor_alone) if is_shown_by_absence else found
        yield from self._looks(alone, self._theirs, face)
        manners = {"swept"} if "picked" not in self.touched and _minds_a_sweep(trial) else set()
        is_damaged = any(seen.word == "deals_damage" for moment in self.both for seen in moment.sight.seen)
        manners |= set() if is_damaged and trial.other.is_a("planeswalker") else {"counted"}
        for at in [at for at in range(self._start, len(self.both)) if manners & self._touched_at(self.both[at])][:1]:
            like = frozenset({(self._mine, "touches")})
            contrast = None if trial.scene.aim_is_other else self._actor_alone
            yield Difference("deeds", trial, at, face, self.both, alone, like, contrast=contrast, is_direct=True)

    def _to_helpers(self) -> Iterator[Difference]:
        """Where one card bears on a helper only with the other there, or only without it."""
        trial = self.trial
        places = [at for at, line in enumerate(self._script) if self.both[at].is_query and not line.needs]
        is_static = not trial.scene.lines and "affects" in trial.face.words & trial.other.words
        if not (places or is_static) or trial.stance.is_attached or (trial.stance.lines and not trial.stance.lasts):
            return
        runs = self.both, self._other_alone, self._actor_alone, self._runner.run(self._script, [0, 1])
        joint = Difference("joint", trial, 0, trial.other, self.both, self._actor_alone, frozenset({"joint"}))
        for at in places:
            answers = [run[at].answer for run in runs]
            if None not in answers and (answers[0] == answers[1]) != (answers[2] == answers[3]):
                is_shown = answers[0] != answers[2]
                yield replace(joint, at=at) if is_shown else replace(joint, at=at, cause=trial.face, alone=runs[1])
        for thing in _objects(runs[3][-1], None) if is_static and not trial.stance.lines else ():
            traits = [_traits(run[-1], thing) for run in runs]
            if (traits[0] == traits[1]) != (traits[2] == traits[3]):
                cause, alone = (trial.other, runs[2]) if traits[0] != traits[2] else (trial.face, runs[1])
                looks = _looks(alone[-1], thing), _looks(self.both[-1], thing)
                yield replace(joint, at=len(self._script) - 1, cause=cause, alone=alone, looks=looks)
                return

    def _holds_a_helper_back(self, alone: Sequence[Moment]) -> bool:
        """All that follows from a helper's being unable to act is the helper's loss."""
        runs = zip(self._script, self.both, alone, strict=True)
        return any(not line.needs and (one.answer, other.answer) == ("illegal", "ok") for line, one, other in runs)

    def _answers(self, alone: Sequence[Moment], cause: Face) -> Iterator[Difference]:
        if self._holds_a_helper_back(alone):
            return
        for at in range(self._start, len(self._script)):
            line, ours, theirs = self._script[at], self.both[at], alone[at]
            if self._mine in line.needs and ours.reply and theirs.reply and ours.answer != theirs.answer:
                verb = line.text.removeprefix("opp ").split()[0]
                like = frozenset({(self._mine, line.text if verb == "cost" else verb)})
                implies = {(self._mine, each) for each in ("produces", "tap", "activate") if verb == "yields"}
                implies |= {(self._mine, "becomes_untapped")} if verb == "is" else set()
                kind = "answer" if ours.is_query else "legality"
                yield Difference(kind, self.trial, at, cause, self.both, alone, like, frozenset(implies))

    def _looks(self, alone: Sequence[Moment], role: int, cause: Face) -> Iterator[Difference]:
        for at in range(max(self._start - 1, 0), len(self._script)):
            if self.both[at].is_query or self.both[at].answer != "ok":
                continue
            for made in (False, True):
                ours, theirs = (_objects(run[at], Part(role, made)) for run in (self.both, alone))
                for one, other in zip(ours, theirs, strict=False):
                    new, old = _traits(self.both[at], one), _traits(alone[at], other)
                    if new != old and _zone(self.both[at], one) == _zone(alone[at], other):
                        looks = _looks(alone[at], other), _looks(self.both[at], one)
                        if made and looks[0].name != looks[1].name:
                            # Another token altogether, which the account of events tells better.
                            continue
                        traits = {"power" if each == "toughness" else each for each, _ in (new - old) + (old - new)}
                        like = frozenset((role, made, trait) for trait in traits)
                        is_stripped = any(trait == "ability" for trait, _ in old - new)
                        lost: set[Hashable] = {(role, "activate"), (role, "tap"), "joint"} if is_stripped else set()
                        lost |= {(role, "attack")} if re.search(r"/(0|-)", looks[1].size) else set()
                        found = Difference("looks", self.trial, at, cause, self.both, alone, like, frozenset(lost))
                        yield replace(found, looks=looks, is_made=made, zone=_zone(alone[at], other))
                        return

    def _deeds(
        self, alone: Sequence[Moment], role: int, cause: Face, kinds: Sequence[str] = _DEEDS, only_more: bool = False
    ) -> Iterator[Difference]:
        def seen(moments: Sequence[Moment]) -> Counter[Seen]:
            every = (each for moment in moments for each in moment.sight.seen)
            return Counter(each for each in every if each.role == role and each.kind in kinds and is_own(each))

        def is_own(each: Seen) -> bool:
            if role == self._mine:
                return True
            if each.kind == "change":
                return bool(self.touched) or each.key[0] != Part(role)
            # What the onlooker does of its own accord may happen to fall on the card that acts.
            return each.kind != "event" or Part(self._mine) not in each.key

        if self._holds_a_helper_back(alone):
            return
        ours, theirs = seen(self.both[self._start :]), seen(alone[self._start :])
        differing = (ours - theirs) + (Counter() if only_more else theirs - ours)
        if not differing:
            return
        at = next(
            at
            for at in range(self._start, len(self._script))
            if any(seen([self.both[at]])[each] != seen([alone[at]])[each] for each in differing)
        )
        triggers = [each for each in differing if each.kind == "trigger"]
        like = frozenset((role, each.word) for each in triggers or differing)
        is_trigger = any(ours[each] and not theirs[each] and each.key == (Part(role),) for each in triggers)
        is_silenced = bool(triggers) and not any(each.kind == "trigger" for each in ours)
        if role == self._theirs and all(each.kind == "change" and ours[each] for each in differing):
            # To replace or stop what another card does is to change that card.
            cause = self.trial.other
        yield Difference(
            "deeds", self.trial, at, cause, self.both, alone, like, is_trigger=is_trigger, is_silenced=is_silenced
        )


def _minds_a_sweep(trial: Trial) -> bool:
    """A card that does nothing from the graveyard is none the worse for leaving it."""
    piece = trial.stance.piece
    if piece is None or piece.zone == "battlefield":
        return not trial.stance.lines
    return piece.zone == "graveyard" and (
        "graveyard" in trial.other.homes or bool(trial.other.words & book.words("cast from the graveyard"))
    )


def _objects(moment: Moment, part: Part | None) -> list[str]:
    """Those that are in the game now, by arrival. None stands for the helpers on the battlefield."""
    situation = moment.game.situation
    cards = {row[0] for row in situation.rows("owner")}
    rows = [row for row in situation.rows("zone") if row[0] in cards and moment.sight.parts.get(row[0]) == part]
    return sorted((row[0] for row in rows if part or row[1] == "battlefield"), key=arrival)


def _zone(moment: Moment, thing: str) -> Value:
    return next((row[1] for row in moment.game.situation.rows("zone") if row[0] == thing), None)


def _traits(moment: Moment, thing: str) -> Counter[tuple[str, Value]]:
    view = moment.game.situation.view
    facts = ((trait, fact.row[1]) for trait in _TRAITS for fact in view.find(trait, object=thing))
    # An ability that an effect gives may name objects, which have other ids in another run.
    return Counter((trait, head(value) if "#" in repr(value) else value) for trait, value in facts)


def _looks(moment: Moment, thing: str) -> Looks:
    return looks_of(moment.game.knowledge, moment.game.situation.view, thing)
