"""Works out whether a loop would ever end if it were played on as it has been, by trying it on forks of the game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..cycles import skipping
from ..cycles.hazards import Hazard
from ..cycles.laps import Circuit, Lap, Snapshot, circuits
from ..state.doubts import Doubts
from ..state.table import Table
from .lineage import Mark, Marks, Rerun

MOST_TRIED = 20
"""How many laps are played on one fork."""
MOST_SKIPS = 6
MOST_SOUGHT = 200
"""For how many laps a loop is played on, when it is known to change at some point that no card gives."""


class Outlook(NamedTuple):
    endless: Circuit | None = None
    """The cycle that the loop comes to, and never leaves."""
    first: Circuit | None = None
    """The cycle that it is in now."""
    wait: int = 0
    """For how many more laps it is getting somewhere."""
    hazards: Sequence[Hazard] = ()
    was_tried: bool = False
    """It was played further on a fork."""


class Picks(NamedTuple):
    """The place to take in each order of a cycle of so many laps."""

    places: Sequence[int] = ()
    length: int = 1


class Seer:
    def __init__(self, table: Table, rerun: Rerun) -> None:
        self._rerun = rerun
        self._snapshots: WeakKeyDictionary[Mark, Snapshot] = WeakKeyDictionary()
        self.doubts = Doubts(table.knowledge)
        """What the forks have rested on."""

    def snapshots(self, marks: Marks) -> list[Snapshot]:
        for mark in marks:
            if mark not in self._snapshots:
                self._snapshots[mark] = Snapshot(mark.table, mark.top)
        return [self._snapshots[mark] for mark in marks]

    def outlook(self, marks: Marks, picks: Picks | None = None, skips: int = MOST_SKIPS) -> Outlook:
        found, number = Outlook(hazards=[Hazard("varies")]), marks[-1].number
        for circuit in circuits(self.snapshots(marks)) if len(marks) > 2 else ():
            hazards = circuit.hazards()
            if not hazards and self._holds_far_ahead(circuit, picks):
                return Outlook(circuit, circuit)
            if not hazards:
                return found._replace(wait=number * (number < MOST_SOUGHT), was_tried=True)
            if skips and (cycles := _may_skip(circuit, hazards)):
                later = self.follow(circuit, cycles, picks, skips - 1)
                return later._replace(first=circuit, wait=later.wait + cycles * circuit.length)
            waits = [each.safe * circuit.length for each in hazards if each.safe]
            waits += [1 for each in hazards if each.within and number <= each.within * circuit.length]
            found = Outlook(first=circuit, wait=min(waits, default=0), hazards=hazards)
            # A longer cycle adds nothing to a shorter one that is always the same.
            if circuit.is_even:
                break
        return found

    def follow(self, circuit: Circuit, cycles: int, picks: Picks | None, skips: int = MOST_SKIPS) -> Outlook:
        """The outlook once so many cycles have been skipped."""
        played = 0
        with self._ahead(circuit, cycles, picks) as laps:
            for played, marks in enumerate(islice(laps, MOST_TRIED)):
                found = self.outlook(marks, picks, skips)
                if found.endless or found.was_tried:
                    return found._replace(wait=found.wait + played, was_tried=True)
        return Outlook(wait=played + 1, was_tried=True)

    def next_cycle(self, circuit: Circuit, cycles: int = 0, picks: Picks | None = None) -> Lap | None:
        """The one that comes after so many, if it comes round."""
        with self._ahead(circuit, cycles, picks) as laps:
            marks = [each[-1] for each in islice(laps, circuit.length + 1)]
            if len(marks) > circuit.length:
                return Lap(marks[0].table, marks[-1].table)
        return None

    def _holds_far_ahead(self, circuit: Circuit, picks: Picks | None) -> bool:
        """A check on the argument, for a threshold that is in a rule and not on a card."""
        if not circuit.numbers or not circuit.is_linear:
            return True
        far = self.next_cycle(circuit, skipping.FAR, picks)
        return far is not None and far.tally == circuit.tally

    @contextmanager
    def _ahead(self, circuit: Circuit, cycles: int, picks: Picks | None) -> Iterator[Iterator[Marks]]:
        with circuit.now.table.trial() as fork:
            fork.doubts, fork.lasts = self.doubts, False
            fork.choices = replace(fork.choices, assumed=(), reordered=(), branches=None)
            if cycles:
                fork.situation, fork.clock = skipping.skipped(circuit.now, circuit.numbers, cycles, fork.clock)
            yield self._steered(fork, circuit.now.top, picks or Picks())

    def _steered(self, fork: Table, top: str | None, picks: Picks) -> Iterator[Marks]:
        for marks in self._rerun(fork, top):
            if marks[-1].number % picks.length == 0:
                fork.choices = replace(fork.choices, reordered=tuple(enumerate(picks.places, len(fork.choices.orders))))
            yield marks


def _may_skip(circuit: Circuit, hazards: Sequence[Hazard]) -> int:
    """How many cycles are sure to go as this one did, where numbers alone stand between it and a proof."""
    numbers = circuit.numbers
    if not circuit.is_linear or any(each.safe is None or each.gauge not in numbers for each in hazards):
        return 0
    if circuit.has_piles and any(each.is_of_size for each in hazards):
        return 0
    cycles = min(each.safe or 0 for each in hazards) - 1
    return cycles if cycles >= skipping.LEAST_SKIP else 0
