"""Brings the game to the moment of each action: whose turn it is, how far combat has got, what has resolved."""

from __future__ import annotations

from ...notation.steps import STEPS
from ...reader.meanings import Data
from .. import sense
from ..model import ME, Act, Thing, Timing, Unread, other
from .stage import Stage

_IN_COMBAT = ("attackers", "blockers", "damage")


MOST_RESOLUTIONS = 12


def needs_turn(act: Act) -> bool:
    if act.kind == "activate":
        thing = act.things[0]
        return thing.is_a("planeswalker", "equipment") or all(
            "as_sorcery" in sense.words(each) for each in sense.activated(thing) or [()]
        )
    return act.kind == "attack" or (act.kind == "cast" and sense.is_slow(act.things[0]))


class Clock:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.has_acted = False
        self._told: int | None = None
        """The sentence in which the story last said whose turn it is, unless something has happened since."""
        self._is_told = False
        self._after_earlier = False

    def start(self, acts: list[Act]) -> None:
        """A story that does not say whose turn it is starts in the turn that its first slow action needs."""
        for act in acts:
            if any(moment["whose"] for moment in act.timing.moments):
                return
            if needs_turn(act) and not act.timing.responds:
                if act.actor != self.stage.turn[0]:
                    self.stage.do(f"set turn {act.actor} main")
                    self.stage.story.assume(f"it is {act.actor}'s turn")
                return

    def reach(self, timing: Timing, player: str) -> None:
        """The moments that the story states."""
        if self._after_earlier and not timing.earlier:
            self._after_earlier = False
            if not timing.moments:
                self._next_turn(player)
        self._after_earlier |= timing.earlier
        if self._told != timing.sentence and self.has_acted:
            self._is_told = False
        for moment in timing.moments:
            self._go(moment, player)
            self._told, self._is_told = timing.sentence, True
        step = self.stage.turn[1]
        if timing.combat == "over":
            self.finish_combat()
        elif timing.combat == "blocks" and step == "attackers":
            self.stage.do("go blockers")

    def _go(self, moment: Data, player: str) -> None:
        stage, step = self.stage, moment["step"]
        now_player, now_step = stage.turn
        whose = other(now_player) if moment["whose"] == "next" else moment["whose"]
        is_next = "next" in moment
        if step == "turn":
            whose = whose or (player if is_next else now_player)
            if is_next or (whose != now_player and self.has_acted):
                self._next_turn(whose, in_full=True)
            elif whose != now_player:
                stage.do(f"set turn {whose} main")
            return
        whose = whose or (now_player if self.has_acted or STEPS.index(step) >= STEPS.index(now_step) else player)
        if (whose, step) == (now_player, now_step) and not (is_next and moment["whose"]):
            return
        if not self.has_acted and not is_next and (whose != now_player or STEPS.index(step) < STEPS.index(now_step)):
            earlier = {"untap": f"{other(whose)} end", "upkeep": f"{other(whose)} end", "draw": f"{whose} upkeep"}
            stage.do(f"set turn {earlier.get(step, f'{whose} main')}")
            if step == "main":
                return
        stage.do(f"go {whose} {step}" if moment["whose"] or not self.has_acted else f"go {step}")
        self.has_acted = True

    def _next_turn(self, player: str, in_full: bool = False) -> None:
        stage = self.stage
        question = stage.story.question
        counts_cards = question and "cards drawn" in " ".join(
            map(str, (*question.said.peek("line"), *question.said.peek("tally")))
        )
        stage.do(f"go {player} untap")
        if in_full and not counts_cards:
            stage.do("go main")
        else:
            stage.do(f"set turn {player} main")
            stage.story.assume("nothing happens in the upkeep and draw step in between")
        self.has_acted = True

    def take_turn(self, act: Act, is_asked: bool = False) -> None:
        """Go on to where a slow action can be taken."""
        stage = self.stage
        player, step = stage.turn
        goes_on = player == act.actor and (act.timing.done or act.timing.combat == "over")
        is_held = self._is_told or (step in _IN_COMBAT and not goes_on)
        if not needs_turn(act) or stage.is_over or (is_asked and is_held):
            return
        if player != act.actor and not self._is_told:
            if self.has_acted:
                self._next_turn(act.actor)
            else:
                stage.do(f"set turn {act.actor} main")
            stage.story.assume("that is in your turn" if act.actor == ME else f"that is in {act.actor}'s turn")
            return
        is_timed = act.timing.moments or act.timing.combat not in (None, "over")
        mains = [main for main in ("main", "main 2") if STEPS.index(step) <= STEPS.index(main)]
        if player == act.actor and act.kind != "attack" and not is_timed and mains and step != mains[0]:
            stage.do(f"go {mains[0]}")

    def finish_combat(self) -> None:
        if self.stage.turn[1] in _IN_COMBAT and not self.stage.is_over:
            self.stage.do("go end of combat")
            self.stage.settle()

    def hold_for_a_trigger(self, of: list[Thing]) -> None:
        """Resolve until a triggered ability is waiting, or nothing is."""
        stage = self.stage
        for _ in range(MOST_RESOLUTIONS):
            sources = [
                fact.source
                for fact in stage.game.situation.base.find("stacked")
                if fact.kind != "spell" and fact.object in stage.stack
            ]
            if not stage.stack or (sources and (not of or not self._is_spell(of[0]))):
                return
            stage.do("resolve")
        raise Unread("No trigger comes to wait on the stack.")

    def _is_spell(self, thing: Thing) -> bool:
        is_cast_trigger = any("cast" in sense.words(each.value) for each in sense.abilities(thing, "whenever"))
        return self.stage.zone(thing) == "stack" and not is_cast_trigger
