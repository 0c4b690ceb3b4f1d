"""Plays out the actions of a story."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ...language.spelling import by
from ...notation import mana
from .. import sense
from ..model import HELPS, Act, Refused, Said, Thing, Unread
from .checking import line_for
from .commanding import activating, attacking, blocking, casting, queue
from .setting import wording
from .stage import Moment, Stage
from .timing import MOST_RESOLUTIONS, Clock, needs_turn

MOST_TIMES = 50
_SAVING = ("effect", "regenerate", "exile", "move", "put_counters", "gain_life", "untap", "sacrifice", "phase_out")
"""What a spell or ability does that could answer a threat."""


class Actor:
    def __init__(self, stage: Stage) -> None:
        self.stage, self.clock = stage, Clock(stage)
        self._previous: Act | None = None
        self.began = stage.save()
        self.before_last: Moment | None = None
        """The game before the latest action that was not a response."""
        self.stops = False
        """The question is about the moment that the last action has reached."""
        question = stage.story.question
        self.pays = bool(
            question and (question.kind == "can" or "paying" in question.said or "max x" in question.said.peek("line"))
        )
        """Whether the story turns on mana, so that what a player's lands can pay is really paid."""
        self.pays |= any("pay" in sense.words(sense.abilities(thing)) for thing in stage.things if thing.is_spell)

    def perform(self, act: Act) -> None:
        if self.stage.is_over and act.kind != "claim":
            raise Refused("The game is over before the story is.")
        self.clock.reach(act.timing, act.actor)
        if act.kind in ("go", "block"):
            self.prepare(act)
        _ACTS[act.kind](self, act)
        self.finish(act)
        if act.kind in ("cast", "activate", "suppose", "attack", "block", "enter", "tap", "create", "amount", "ensure"):
            self._previous, self.clock.has_acted = act, True
        elif act.kind == "resolve":
            self._previous = None

    def prepare(self, act: Act) -> None:
        for choice in act.choices:
            _ACTS[choice.kind](self, choice)
            self.finish(choice)

    @staticmethod
    def finish(act: Act) -> None:
        act.said.skip(*HELPS)
        act.said.finish("what happens")

    def wants_the_stack(self, act: Act) -> bool:
        if act.kind not in ("cast", "activate", "suppose"):
            return False
        thing, aimed = act.things[0] if act.things else None, act.said.peek("at")
        if "role" in act.said:
            return True
        if act.kind == "suppose":
            return "spell" in act.said.peek("aim")
        assert thing is not None
        some = sense.on_arrival(thing) if act.kind == "cast" else sense.activated(thing)
        return "stack" in sense.aims(some) and all(self.stage.zone(each) == "stack" for each in aimed)

    def _may_respond(self, act: Act) -> bool:
        """Whether it comes in response, where the story does not say."""
        before, stage = self._previous, self.stage
        if not stage.stack or needs_turn(act) or not before or act.kind not in ("cast", "activate", "suppose"):
            return False
        if (
            act.timing.link in ("then", "after", "so")
            or act.timing.done
            or before.actor == act.actor
            or not before.things
        ):
            return False
        if before.timing.sentence != act.timing.sentence and act.timing.link != "stop":
            return False
        if before.kind not in ("cast", "activate") or any(stage.zone(each) == "stack" for each in act.said.peek("at")):
            return False
        threat = sense.harms(sense.abilities(before.things[0]), stage.harmful) and (
            before.things[0].is_spell or before.kind == "activate"
        )
        own = sense.abilities(act.things[0]) if act.kind != "suppose" else []
        saves = "responds" in act.said or (sense.does(own, _SAVING) and not sense.harms(own, stage.harmful))
        likely = act.timing.link == "but" or (threat and saves)
        options = ("that is done in response", "that is done afterwards")[:: 1 if likely else -1]
        responds = likely != bool(
            stage.guesses.pick(f"response {act.timing.sentence} {act.things[0].name}", options, True)
        )
        if responds:
            stage.story.assume(f"{act.things[0].name} comes in response to {before.things[0].name}")
        return responds

    def in_time(self, act: Act, doing: Callable[[], None], is_asked: bool = False) -> None:
        """Do it with as much of the stack resolved as the story means."""
        stage = self.stage

        def do() -> None:
            self.prepare(act)
            doing()

        responds = act.timing.responds or self.wants_the_stack(act) or self._may_respond(act)
        if not responds:
            waiting, was_told = stage.save(), act.timing.link in ("then", "after", "so") or not stage.stack
            try:
                stage.settle()
                self.clock.take_turn(act, is_asked)
                self.before_last = stage.save()
                self._check_targets(act)
                do()
                return
            except Refused as refusal:
                if was_told or needs_turn(act):
                    raise
                stage.restore(waiting)
                try:
                    self._check_targets(act)
                    do()
                except Refused:
                    raise refusal from None
                stage.story.assume("that is done in response, since it could not be done afterwards")
                return
        if act.timing.responds == "trigger" or "role" in act.said:
            self.clock.hold_for_a_trigger(act.timing.to or act.said.peek("at") * ("role" in act.said))
        for _ in range(MOST_RESOLUTIONS):
            # Something that is still a spell may be meant as the permanent that it becomes.
            waits = [
                t
                for t in (*act.said.peek("at"), *act.said.peek("paying"), *act.things * (act.kind != "cast"))
                if stage.zone(t) == "stack"
            ]
            if not waits or self.wants_the_stack(act) or waits[0].is_spell:
                break
            stage.do("resolve")
        do()

    def _check_targets(self, act: Act) -> None:
        for thing in (*act.things * (act.kind == "suppose"), *act.said.peek("paying")):
            if (
                thing.zone in (None, "battlefield")
                and thing.id
                and self.stage.zone(thing) != "battlefield"
                and "return" not in str(act.said.peek("line"))
            ):
                raise Refused(f"{thing.name} is not on the battlefield by then.")

    def really_pays(self, act: Act) -> bool:
        is_said = any(word in act.said for word in ("pays", "life")) or any(
            map(sense.is_mana_source, act.said.peek("using"))
        )
        return is_said or (self.pays and act.pays)

    def _paying(self, act: Act, line: Callable[[bool], str]) -> None:
        stage = self.stage
        if self.really_pays(act):
            before = stage.save()
            with suppress(Refused):
                self._tap_first(act)
                stage.do(by(act.actor, line(False)))
                return
            stage.restore(before)
            if "tapping" in act.said or "colored" in act.said:
                stage.do(by(act.actor, line(False)))
        stage.do(by(act.actor, line(True)))
        if not act.things[0].is_a("land") or act.kind == "activate":
            stage.story.assume("mana is taken as paid")

    def _tap_first(self, act: Act) -> None:
        stage, colored = self.stage, act.said.peek("colored")
        life, (generic, symbols) = (
            act.said.peek("life"),
            mana.parse("".join(act.things[0].printed("cost")).upper() or None),
        )
        if (
            act.kind == "cast"
            and life
            and isinstance(life[0], int)
            and not act.pays
            and any("/P" in each for each in symbols)
        ):
            # The mana that is left to pay is taken as there, so that the life is really paid.
            left = sorted(symbols, key=lambda symbol: "/P" not in symbol)[life[0] // 2 :]
            if pool := "".join(f"{{{symbol[0]}}}" for symbol in (*left, *"C" * generic)):
                stage.do(by(act.actor, f"set pool {pool}"))
        for thing in colored:
            name = stage.name(thing, act.actor)
            if not any(stage.tries(by(act.actor, f"tap {name} for {{{letter}}}")) for letter in _colors(act.things[0])):
                raise Unread(f"{thing.name} makes no colored mana for that.")

    def cast(self, act: Act) -> None:
        stage, thing = self.stage, act.things[0]

        def do() -> None:
            before = set(stage.objects())
            self._paying(act, lambda paid: casting(self.stage, act, paid))
            view = stage.game.situation.view
            arrived = [
                each
                for each in stage.objects("stack", "battlefield")
                if each not in before and view.has("owner", object=each)
            ]
            thing.id = stage.first(arrived[0]) if arrived else thing.id

        has_x = "{x}" in "".join(thing.printed("cost")) or "X" in sense.words(sense.abilities(thing, "additional_cost"))
        is_said = any(word in act.said for word in ("x", "amount", "having")) or "free" in act.said.peek("option")
        if has_x and not is_said:
            act.said.add({"x": (1, 10)[stage.guesses.pick(f"x of {thing.name}", ("X is 1", "X is 10"), False)]})
        if "times" in act.said and "does" in act.said:
            raise Unread(f"It is not clear whether {thing.name} is cast more than once.")
        for time in range(self._times(act)):
            if time:
                stage.settle()
            self.in_time(act, do)
        self._afterwards(act)

    def _times(self, act: Act) -> int:
        times = act.said.one("times") or 1
        if times > MOST_TIMES:
            raise Unread(f"A story may repeat an action {MOST_TIMES} times. Use 'repeat' for more.")
        return int(times)

    def _afterwards(self, act: Act) -> None:
        """What the story says the action comes to."""
        stage, said = self.stage, act.said
        if said.all("resolves"):
            stage.settle()
        for counters in said.all("having"):
            self._claim(act.things, Said(counters))
        if (level := said.one("leaves_life")) is not None:
            self._claim(
                [Thing(said.one("of")["noun"]["player"], is_player=True)], Said({"do": "life", "amount": level})
            )

    def activate(self, act: Act) -> None:
        stage = self.stage
        for time in range(self._times(act)):
            if time and not act.timing.responds:
                stage.settle()
            self.in_time(act, lambda: self._paying(act, lambda paid: activating(self.stage, act, paid)))
        if (level := act.said.one("leaving")) is not None:
            self._claim(act.things, Said({"do": "level", "amount": level}), settles=False)
        self._afterwards(act)

    def suppose(self, act: Act) -> None:
        stage, line = self.stage, act.said.one("line")
        act.said.skip("role")

        def do() -> None:
            if "FIRST" in line and len(act.things) == 2:
                first, second = (stage.name(thing, act.actor) for thing in act.things)
                stage.do(by(act.actor, line.replace("FIRST", first).replace("SECOND", second)))
                return
            names = stage.names(act.things, act.actor)
            stage.do(
                by(act.actor, line.replace("IT", names.replace("; ", " and ") if line.startswith("suppose") else names))
            )

        if act.timing.together and stage.lines[-1].startswith(by(act.actor, line.partition("IT")[0])):
            raise Unread("Name together the things that it happens to at once.")
        for _ in range(self._times(act)):
            self.in_time(act, do)

    def _claim(self, things: list[Thing], said: Said, settles: bool = True) -> None:
        stage = self.stage
        before = stage.save()
        line = None
        if not settles:
            line = line_for(stage, things, said)
        else:
            with suppress(Unread):
                if stage.answer(line := line_for(stage, things, said)) == "yes":
                    return
            stage.settle()
            if stage.turn[1] in ("attackers", "blockers"):
                with suppress(Unread):
                    if stage.answer(line := line_for(stage, things, said)) == "yes":
                        return
                self.clock.finish_combat()
            line = line_for(stage, things, said)
        reply = stage.reply(line)
        if reply.answer != "yes":
            stage.restore(before)
            message = reply.message.removeprefix("No. ").removeprefix("No: ")
            raise Unread(f"By the rules, the story does not go as it is told. {message}")

    def claim(self, act: Act) -> None:
        stage, question = self.stage, self.stage.story.question
        if (
            question
            and question.kind == "triggers"
            and not question.things
            and act.timing.sentence == question.timing.sentence
        ):
            # "How many abilities trigger when it dies?" is about that moment.
            while stage.stack and stage.answer(line_for(stage, act.things, act.said)) == "no":
                stage.do("resolve")
            self.stops = True
        self._claim(act.things, act.said)

    def ensure(self, act: Act) -> None:
        """It has come of what went before, or else some effect does it."""
        line = act.said.one("line")
        if self.clock.has_acted:
            with suppress(Unread):
                self._claim(act.things, act.said)
                act.said.skip("times")
                return
        act.said.skip("tally", "counters")
        act.said.put("line", [line])
        self.suppose(act)

    def amount(self, act: Act) -> None:
        stage, amount, tally = self.stage, act.said.one("amount"), act.said.one("tally")
        line = act.said.one("line")
        if self._previous and self._previous.kind != "amount" and act.timing.link != "then" and not act.timing.responds:
            before = stage.save()
            stage.settle()
            if stage.answer(by(act.actor, f"tally {tally}")) == "0" and tally.startswith("life"):
                self.clock.finish_combat()
            if stage.answer(by(act.actor, f"tally {tally}")) != "0":
                return
            stage.restore(before)
        if amount is None and tally != "cards drawn":
            amount = (1, 5)[stage.guesses.pick(f"{tally}", (f"it is {n} life" for n in (1, 5)), False)]
        self.in_time(act, lambda: stage.do(by(act.actor, line.replace("N", str(amount or 1)))))

    def create(self, act: Act) -> None:
        stage, thing = self.stage, act.things[0]
        words = wording(stage, thing) if thing.sort else f"{thing.name} token"
        count = len(act.things)
        line = f"suppose create {f'{count} ' + words.replace('token', 'tokens', 1) if count > 1 else f'a {words}'}"
        self.in_time(act, lambda: stage.do(by(act.actor, line)))

    def enter(self, act: Act) -> None:
        stage = self.stage
        choices = [each["word"] for each in act.said.all("choice")]
        queue(self.stage, act.actor, [*(stage.name(thing, act.actor) for thing in act.said.all("at")), *choices])

        def do() -> None:
            before = set(stage.objects())
            if len({thing.owner for thing in act.things}) > 1:
                raise Unread("Tell one player's cards entering at a time.")
            if act.things[0].id:
                stage.do(
                    by(
                        act.actor,
                        f"suppose put {stage.names(act.things, act.actor).replace('; ', ' and ')} onto the battlefield",
                    )
                )
                return
            stage.do(by(act.actor, f"enter {'; '.join(wording(stage, thing) for thing in act.things)}"))
            view = stage.game.situation.view
            arrived = [each for each in stage.objects() if each not in before and view.has("owner", object=each)]
            for thing, each in zip(act.things, arrived, strict=False):
                thing.id = stage.first(each)

        self.in_time(act, do)
        self._afterwards(act)

    def arrive(self, act: Act) -> None:
        """It enters, as what went before makes it."""
        for _ in range(MOST_RESOLUTIONS):
            if not self.stage.stack or self.stage.zone(act.things[0]) == "battlefield":
                return
            self.stage.do("resolve")

    def resolve(self, act: Act) -> None:
        stage, thing = self.stage, act.things[0]
        if thing.is_player or thing.is_spell or stage.zone(thing) != "stack":
            stage.settle()
        else:
            self.arrive(act)

    def trigger(self, act: Act) -> None:
        stage, thing = self.stage, act.things[0]
        for _ in range(MOST_RESOLUTIONS):
            if thing.is_player or stage.answer(f"triggered {stage.traced(thing)}") != "0":
                return
            if stage.stack:
                stage.do("resolve")
            elif stage.turn[1] in ("attackers", "blockers"):
                stage.do("go damage")
            else:
                break
        raise Unread(f"Say what makes {thing.name} trigger.")

    def tap(self, act: Act) -> None:
        stage, wanted = self.stage, act.said.one("mana")
        tail = "" if wanted in (None, "any") or len(act.things) > 1 else f" for {wanted}"
        for _ in range(self._times(act)):
            self.in_time(act, lambda: stage.do(by(act.actor, f"tap {stage.names(act.things, act.actor)}{tail}")))

    def choose(self, act: Act) -> None:
        stage, said = self.stage, act.said
        answers = [
            *said.all("answer"),
            *said.all("choice"),
            *(stage.names([each], act.actor) for each in said.all("what")),
        ]
        answers += [f"first {thing.name}" for thing in said.all("first")]
        if said.all("last"):
            raise Unread("Say which goes on the stack first.")
        queue(self.stage, act.actor, answers)

    def pay(self, act: Act) -> None:
        stage, said = self.stage, act.said
        amount = said.one("mana") or "{C}" * (said.one("amount") or 0)
        if not said.one("life") and not act.pays:
            stage.do(by(act.actor, f"set pool {amount or '{C}' * 10}"))
        queue(self.stage, act.actor, ["yes"])

    def decline(self, act: Act) -> None:
        """A player with no mana can't pay, and would use the answer for something else."""
        has_pool = self.stage.answer(by(act.actor, "pool")) != "none"
        has_mana = (
            has_pool
            or act.actor in self.stage.story.has_mana
            or any("pay_life" in sense.words(sense.abilities(thing)) for thing in self.stage.things)
        )
        queue(self.stage, act.actor, ["no"] * (1 + 2 * (act.actor in self.stage.story.has_mana)) * has_mana)

    def go(self, act: Act) -> None:
        for moment in act.said.all("moment"):
            whose = moment.get("whose")
            act.timing.moments = [{**moment, "whose": whose and whose["noun"]["player"]}]
            if moment["step"] != "turn" and not whose and not self.clock.has_acted:
                act.timing.moments[0]["whose"] = act.actor
            self.clock.reach(act.timing, act.actor)

    def attack(self, act: Act) -> None:
        stage = self.stage
        if (
            not stage.stack
            and stage.turn == (act.actor, "main")
            and any(stage.now(each) is None for each in act.things)
        ):
            # It may be a token that is made at the beginning of combat.
            stage.do("go combat")
        if self._previous and self._previous.kind == "attack" and stage.turn == (act.actor, "attackers"):
            stage.do(by(act.actor, attacking(self.stage, act)))
        else:
            self.in_time(act, lambda: stage.do(by(act.actor, attacking(self.stage, act))))

    def block(self, act: Act) -> None:
        self.stage.settle()
        self.stage.do(by(act.actor, blocking(self.stage, act)))

    def unblocked(self, act: Act) -> None:
        act.said.skip("at", "amount")
        if self.stage.turn[1] not in ("attackers", "blockers", "damage", "end of combat"):
            raise Unread("Say what attacks.")
        if self.stage.turn[1] == "attackers":
            self.stage.do("go blockers")

    def connect(self, act: Act) -> None:
        act.said.skip("at", "amount")
        self.clock.finish_combat()

    def plainly(self, act: Act) -> None:
        line = "concede" if act.kind == "concede" else f"turn up {self.stage.names(act.things, act.actor)}"
        if act.kind == "turn_up" and not act.pays:
            if not act.timing.responds:
                self.stage.settle()
            self.stage.do(by(act.actor, f"set pool {''.join(f'{{{c}}}' * 6 for c in 'WUBRG')}"))
            self.stage.story.assume("there is mana to turn it face up")
        self.in_time(act, lambda: self.stage.do(by(act.actor, line)))


def _colors(thing: Thing) -> list[str]:
    cost = "".join(thing.printed("cost")).upper()
    return sorted("WUBRG", key=lambda letter: letter not in cost)


_ACTS: dict[str, Callable[[Actor, Act], None]] = {
    "cast": Actor.cast,
    "activate": Actor.activate,
    "suppose": Actor.suppose,
    "claim": Actor.claim,
    "ensure": Actor.ensure,
    "amount": Actor.amount,
    "create": Actor.create,
    "enter": Actor.enter,
    "arrive": Actor.arrive,
    "resolve": Actor.resolve,
    "trigger": Actor.trigger,
    "tap": Actor.tap,
    "choose": Actor.choose,
    "pay": Actor.pay,
    "decline": Actor.decline,
    "go": Actor.go,
    "attack": Actor.attack,
    "block": Actor.block,
    "unblocked": Actor.unblocked,
    "connect": Actor.connect,
    **dict.fromkeys(("concede", "turn_up"), Actor.plainly),
}
