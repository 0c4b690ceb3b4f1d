"""Plays round after round, until one fails or it is proved that none will."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..commands import Command, GameError
from ..cycles import skipping
from ..cycles.hazards import LONGEST_CYCLE, Cycle, Hazard
from ..cycles.reading import Reader, uses
from ..cycles.skipping import FAR, LEAST_SKIP
from ..cycles.stock import Change, Stock
from ..game import Game
from . import thrift
from .playing import Round, play

MOST_WORK = 170_000
PATIENCE = 3


class Verdict(NamedTuple):
    rounds: int
    """How many whole rounds there have been, skipped ones included."""
    played: Sequence[Round]
    """Those that were really played, and last the one that failed, if one did."""
    proof: Cycle[Round] | None = None
    """The cycle that can go on without end."""
    hazards: Sequence[Hazard] = ()
    """What stood in the way of a proof, when the work ran out."""
    saved: Sequence[str] = ()
    """The types of mana that were kept from generic costs."""


class _Skip(NamedTuple):
    """A skip left out history, and perhaps objects. It is taken back if a later round turns out to need them."""

    cycle: Cycle[Round]
    rounds: int
    played: list[Round]
    is_whole: bool


class _Count:
    def __init__(self, game: Game, commands: Sequence[Command], work: int = 0) -> None:
        self.first, self.commands, self.work = game, commands, work
        self.rounds, self.may_skip = 0, True
        self.unsound: list[Change] = []
        """The changes that looked harmless, and did not go on so far ahead."""
        self.played: list[Round] = []
        self.skips: list[_Skip] = []
        self._stand_at(game)

    def _stand_at(self, game: Game) -> None:
        self.game = game
        self.run: list[Round] = []
        """The rounds since the last skip."""
        self.stocks = [Stock(game.situation)]

    def _play(self, game: Game) -> Round:
        try:
            played = play(game, self.commands, self.first)
        except GameError as error:
            if not self.rounds:
                raise
            raise GameError(
                error.kind, f"The round works at least {self.rounds:,} times. After that: {error}"
            ) from None
        self.work += played.work
        return played

    def _go_on(self, played: Round) -> None:
        self.played.append(played)
        self.run.append(played)
        self.rounds += 1
        self.game = played.end
        self.stocks.append(Stock(played.after))

    def verdict(self) -> Verdict:
        hazards: Sequence[Hazard] = [Hazard("varies")]
        uneven = 0
        while self.work < MOST_WORK:
            played = self._play(self.game)
            if not played.refusal:
                self._go_on(played)
            if self._misses_what_was_skipped(played):
                self._take_back_skips()
                continue
            if played.refusal:
                return Verdict(self.rounds, [*self.played, played])
            lengths = range(1, min(len(self.run) // 2, LONGEST_CYCLE) + 1)
            cycles = (Cycle(self.game.knowledge, self.run, self.stocks, length) for length in lengths)
            steady = [cycle for cycle in cycles if cycle.is_steady]
            # A longer cycle adds nothing to a shorter one that is always the same.
            for cycle in steady[:1] if steady and steady[0].is_even else steady:
                hazards = cycle.hazards()
                # A cycle may differ from the one before just for being the first, or as part of a longer one.
                uneven += not hazards and not cycle.is_even and cycle is steady[0]
                is_settled = cycle.is_even or cycle.snowballs or (uneven > PATIENCE and cycle is steady[0])
                if not hazards and is_settled and self._holds_far_ahead(cycle):
                    return Verdict(self.rounds, self.played, cycle)
                if self._skip(cycle, hazards):
                    break
        return Verdict(self.rounds, self.played, hazards=hazards or [Hazard("varies")])

    def _tried(self, cycle: Cycle[Round], cycles: int) -> list[Round] | None:
        """The cycle after so many more, if it is still the same."""
        situation, clock = skipping.skipped(cycle.stock, cycle.change, cycles, self.game.clock)
        game = replace(self.game, situation=situation, clock=clock)
        rounds: list[Round] = []
        for earlier in cycle.rounds:
            rounds.append(self._play(rounds[-1].end if rounds else game))
            if rounds[-1].refusal or rounds[-1].tally != earlier.tally:
                return None
        return rounds if cycle.is_like(Stock(rounds[-1].after).since(Stock(game.situation))) else None

    def _holds_far_ahead(self, cycle: Cycle[Round]) -> bool:
        """A check on the argument, for a threshold that is in a rule and not on a card."""
        if not cycle.change or not cycle.is_linear:
            return True
        if cycle.change not in self.unsound and self._tried(cycle, FAR):
            return True
        self.unsound.append(cycle.change)
        return False

    def _skip(self, cycle: Cycle[Round], hazards: Sequence[Hazard]) -> bool:
        """Between two cycles that go alike, and short of every bound, all go alike."""
        waits = [hazard.safe for hazard in hazards if hazard.safe is not None]
        if not self.may_skip or not cycle.is_linear or len(waits) < len(hazards):
            return False
        if cycle.has_piles and (not hazards or any(hazard.is_of_size for hazard in hazards)):
            return False
        cycles = min(waits, default=len(self.played) ** 2) - 2 if hazards or cycle.change in self.unsound else 0
        while cycles >= LEAST_SKIP and self.work < MOST_WORK:
            if rounds := self._tried(cycle, cycles):
                self.skips.append(_Skip(cycle, self.rounds, [*self.played], skipping.is_whole(cycle.change, cycles)))
                self.rounds += cycles * cycle.length
                self._stand_at(rounds[0].start)
                for played in rounds:
                    self._go_on(played)
                return True
            cycles //= 2
        return False

    def _misses_what_was_skipped(self, played: Round) -> bool:
        for skip in self.skips:
            new = [use for use in uses([played]) if use not in skip.cycle.uses]
            reader = Reader(self.game.knowledge, played.after.base)
            if any(skip.cycle.reads_piles(reading) for use in new for reading in reader.readings(use)):
                return True
            change = {} if played.refusal else self.stocks[-1].since(self.stocks[-2])
            if not skip.is_whole and any(
                by < 0 < skip.cycle.change.get(gauge, 0) for gauge, by in change.items() if gauge.what == "objects"
            ):
                return True
        return False

    def _take_back_skips(self) -> None:
        first = self.skips[0]
        self.rounds, self.played, self.skips, self.may_skip = first.rounds, first.played, [], False
        self._stand_at(first.cycle.rounds[-1].end)


def count(game: Game, commands: Sequence[Command]) -> Verdict:
    """If a round fails, the rounds are tried again with thrift, since one payment does not look ahead to the next."""
    plain = _Count(game, commands)
    verdict = plain.verdict()
    if not (needs := thrift.needs(verdict.played)):
        return verdict
    saving = replace(game, situation=game.situation.changed("saving_mana", needs))
    thrifty = _Count(saving, commands, min(plain.work, MOST_WORK // 3)).verdict()
    if thrifty.played[-1].refusal and thrifty.rounds <= verdict.rounds:
        return verdict
    saved = list(dict.fromkeys(row[1] for row in needs))
    return thrifty._replace(saved=saved, rounds=max(thrifty.rounds, verdict.rounds * (not thrifty.proof)))
