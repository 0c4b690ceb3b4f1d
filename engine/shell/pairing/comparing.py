"""Runs a trial with both cards and with each alone, and finds what neither does by itself."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from ...game.showing.looks import Looks, looks_of
from ...inference import Value, head
from ...notation.ids import arrival
from . import book
from .cards import Face, blank
from .running import Moment, Runner
from .trials import Trial
from .watching import Part, Seen

_TRAITS = ("name", "controller", "supertype", "type", "subtype", "color", "ability", "power", "toughness")


class Difference(NamedTuple):
    kind: str
    """`answer`, `legality`, `looks`, `deeds` or `joint`."""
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
    looks: tuple[Looks, Looks] | None = None
    is_blank: bool = False
    """`alone` has the cause without its abilities, and not missing."""
    is_trigger: bool = False


class Comparison:
    def __init__(self, runner: Runner, trial: Trial) -> None:
        self._runner, self.trial = runner, trial
        self._script = trial.script
        self._mine, self._theirs = trial.face.role, trial.other.role
        self.both = runner.run(self._script)
        self._first = max(trial.opening, 0)
        self.touched = {
            how for moment in self.both[self._first :] for how in moment.sight.touched.get(self._theirs, ())
        }

    @property
    def is_set_up(self) -> bool:
        return all(moment.answer == "ok" for moment in self.both[: self.trial.opening + 1])

    @property
    def is_played(self) -> bool:
        """Whether the scene ran to its end."""
        return all(moment.is_query or moment.answer == "ok" for moment in self.both)

    def differences(self) -> Iterator[Difference]:
        trial = self.trial
        if not self.is_set_up or "paid" in self.touched:
            return
        if trial.scene.is_fight:
            plain = self._runner.run(self._script, stand_in=blank(trial.face.card))
            yield from self._answers(plain, trial.face, is_blank=True)
            yield from self._deeds(plain, self._mine, trial.face, is_blank=True, kinds=("trigger", "change"))
            return
        yield from self._to_the_actor()
        yield from self._to_the_other()
        yield from self._to_helpers()

    def _to_the_actor(self) -> Iterator[Difference]:
        other = self.trial.other
        is_picked = bool(self.touched) or self._is_named
        if is_picked and self.trial.stance.lines and not self.trial.scene.aim_is_other:
            return
        # Being a target or a payment is no interaction, so what counts then is what the card's abilities add to that.
        if is_picked:
            alone = self._runner.run(self._script, stand_in=blank(other.card))
        else:
            alone = self._runner.run(self._script, [self._theirs])
        if any(moment.reply and moment.answer != "ok" for moment in alone[: self.trial.opening + 1]):
            return
        answers = list(self._answers(alone, other, is_picked))
        yield from answers
        if not any(each.kind == "legality" for each in answers):
            yield from self._looks(alone, self._mine, other, is_picked)
            yield from self._deeds(alone, self._mine, other, is_picked)

    @property
    def _is_named(self) -> bool:
        return any(self._theirs in line.needs for line in self.trial.scene.lines) and not self._is_only_chosen

    @property
    def _is_only_chosen(self) -> bool:
        aim = self.trial.scene.aim
        return aim is not None and aim.want.how == "choose" and not self.touched and self.is_played

    def _to_the_other(self) -> Iterator[Difference]:
        trial, face = self.trial, self.trial.face
        alone = self._runner.run(self._script, [self._mine])
        is_acting = any(self._mine in line.needs and not line.text.startswith("choose") for line in trial.scene.lines)
        kinds = ("trigger", "change") if self.touched or trial.scene.aim_is_other else ("trigger", "change", "event")
        yield from self._deeds(alone, self._theirs, face, kinds=kinds, only_more=is_acting)
        if "damaged" not in self.touched or "counted" not in self.touched or trial.other.is_a("creature"):
            yield from self._looks(alone, self._theirs, face)
        is_swept = "swept" in self.touched and "picked" not in self.touched and _minds_a_sweep(trial)
        is_counted = "counted" in self.touched and not (trial.other.is_a("planeswalker") and self._was_damaged)
        if is_swept or is_counted:
            at = next(
                n
                for n, each in enumerate(self.both)
                if {"swept", "counted"} & each.sight.touched.get(self._theirs, set())
            )
            yield Difference("deeds", trial, at, face, self.both, alone, frozenset({(self._mine, "touches")}))

    @property
    def _was_damaged(self) -> bool:
        return any(seen.word == "deals_damage" for moment in self.both for seen in moment.sight.seen)

    def _to_helpers(self) -> Iterator[Difference]:
        """Where one card bears on a helper only with the other there, or only without it."""
        trial = self.trial
        places = [at for at, line in enumerate(self._script) if self.both[at].is_query and not line.needs]
        if not places and (trial.scene.lines or not ("affects" in trial.face.words and "affects" in trial.other.words)):
            return
        mine, theirs, neither = (
            self._runner.run(self._script, gone) for gone in ([self._theirs], [self._mine], [0, 1])
        )
        for at in places:
            answers = [run[at].answer for run in (self.both, theirs, mine, neither)]
            if None not in answers and (answers[0] == answers[1]) != (answers[2] == answers[3]):
                like = frozenset({("joint", self._script[at].text.split()[0])})
                yield Difference("joint", trial, at, trial.other, self.both, mine, like)
        if trial.scene.lines or trial.stance.is_attached or trial.stance.lines:
            return
        for thing in _objects(neither[-1], None):
            traits = [_traits(run[-1], thing) for run in (self.both, theirs, mine, neither)]
            if (traits[0] == traits[1]) != (traits[2] == traits[3]):
                looks = _looks(mine[-1], thing), _looks(self.both[-1], thing)
                at = len(self._script) - 1
                yield Difference("looks", trial, at, trial.other, self.both, mine, frozenset({"joint looks"}), looks)
                return

    def _answers(self, alone: Sequence[Moment], cause: Face, is_blank: bool) -> Iterator[Difference]:
        for at in range(self.trial.opening + 1, len(self._script)):
            line, ours, theirs = self._script[at], self.both[at], alone[at]
            if self._mine in line.needs and ours.reply and theirs.reply and ours.answer != theirs.answer:
                kind = "answer" if ours.is_query else "legality"
                verb = line.text.removeprefix("opp ").split()[0]
                like = frozenset({(self._mine, kind, verb, *[(ours.answer, theirs.answer)] * ours.is_query)})
                if verb == "yields":
                    like |= {(self._mine, "produces")}
                yield Difference(kind, self.trial, at, cause, self.both, alone, like, is_blank=is_blank)

    def _looks(self, alone: Sequence[Moment], role: int, cause: Face, is_blank: bool = False) -> Iterator[Difference]:
        for at in range(self._first, len(self._script)):
            if self.both[at].is_query or self.both[at].answer != "ok":
                continue
            for made in (False, True):
                ours, theirs = (_objects(run[at], Part(role, made)) for run in (self.both, alone))
                for one, other in zip(ours, theirs, strict=False):
                    new, old = _traits(self.both[at], one), _traits(alone[at], other)
                    if new != old and _zone(self.both[at], one) == _zone(alone[at], other):
                        looks = _looks(alone[at], other), _looks(self.both[at], one)
                        like = frozenset((role, made, trait) for trait, _ in (new - old) + (old - new))
                        yield Difference("looks", self.trial, at, cause, self.both, alone, like, looks, is_blank)
                        return

    def _deeds(
        self,
        alone: Sequence[Moment],
        role: int,
        cause: Face,
        is_blank: bool = False,
        kinds: Sequence[str] = ("trigger", "change", "event"),
        only_more: bool = False,
    ) -> Iterator[Difference]:
        def seen(moments: Sequence[Moment]) -> Counter[Seen]:
            every = (each for moment in moments for each in moment.sight.seen)
            return Counter(each for each in every if each.role == role and each.kind in kinds and is_own(each))

        def is_own(each: Seen) -> bool:
            # What the onlooker does of its own accord may happen to fall on the card that acts.
            return role == self._mine or each.kind != "event" or Part(self._mine) not in each.key

        start = self.trial.opening + 1
        ours, theirs = seen(self.both[start:]), seen(alone[start:])
        differing = (ours - theirs) + (Counter() if only_more else theirs - ours)
        if not differing:
            return
        at = next(
            at
            for at in range(start, len(self._script))
            if any(seen([self.both[at]])[each] != seen([alone[at]])[each] for each in differing)
        )
        leading = [each for each in differing if each.kind == "trigger"]
        like = frozenset((role, each.word, *[each in ours] * bool(leading)) for each in leading or differing)
        is_trigger = any(ours[each] and not theirs[each] for each in leading) and role == self._theirs
        yield Difference("deeds", self.trial, at, cause, self.both, alone, like, None, is_blank, is_trigger)


def _minds_a_sweep(trial: Trial) -> bool:
    """A card that does nothing from the graveyard is none the worse for leaving it."""
    piece = trial.stance.piece
    if piece is None or piece.zone == "battlefield":
        return not trial.stance.lines
    words = trial.other.words
    return piece.zone == "graveyard" and bool(words & {"graveyard", *book.words("cast from the graveyard")})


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
