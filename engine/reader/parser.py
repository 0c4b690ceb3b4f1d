"""Matches words against the grammar.

Each phrase is tried once at each position and keeps one meaning for each place where it can end, that of its first
wording, so the work is polynomial however ambiguous the text. A later wording wins only if more of its words are read
by preferred wordings, at any depth.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from .grammar import QUOTATION, Grammar, Wording
from .meanings import QUOTED, Data, Unsure, build, many
from .patterns import Choice, Part, Slot

MOST_WORDS = 100
"""No printed sentence that the grammar could read is longer."""

# The slots filled so far, by the position reached.
States = dict[int, dict[str, Data]]
_WEIGHT = ""
"""Among the slots: how many of the words so far were read by preferred wordings."""


def keep(states: States, at: int, slots: dict[str, Data]) -> bool:
    """Keep the first way to reach a position, unless this one weighs more."""
    if at in states and slots.get(_WEIGHT, 0) <= states[at].get(_WEIGHT, 0):
        return False
    states[at] = slots
    return True


class Parser:
    def __init__(self, grammar: Grammar, words: list[str], read_quoted: Callable[[str], list[Data]]) -> None:
        self._grammar = grammar
        self._length = len(words)
        self._words = words[:MOST_WORDS]
        self._lower = [word.lower() for word in self._words] + [""]
        self._present = frozenset(self._lower)
        self._read_quoted = read_quoted
        self._memo: dict[tuple[str, int], dict[int, Data]] = {}
        self._weights: dict[tuple[str, int, int], int] = {}

    def whole(self, phrase: str) -> Data:
        """The meaning of all the words, or None."""
        return self.prefixes(phrase).get(self._length) if self._length <= MOST_WORDS else None

    def prefixes(self, phrase: str, start: int = 0) -> dict[int, Data]:
        """The meanings of the phrase from a position, by where each ends."""
        try:
            return self._match(phrase, start)
        except RecursionError:
            self._memo.clear()
            self._weights.clear()
            return {}

    def rivals(self) -> Iterator[tuple[str, list[Wording]]]:
        """Each phrase that has been tried at a place where several of its wordings start, with those."""
        for phrase, start in [place for place, found in self._memo.items() if found]:
            possible = filter(self._may_match, self._grammar.starting_with(phrase, self._words[start]))
            if len(matching := [each for each in possible if self._advance(each.parts, {start: {}})]) > 1:
                yield phrase, matching

    def _may_match(self, wording: Wording) -> bool:
        return wording.needs <= self._present

    def _match(self, phrase: str, start: int) -> dict[int, Data]:
        found = self._memo.get((phrase, start))
        if found is not None:
            return found
        found = self._memo[phrase, start] = {}
        if start >= len(self._words):
            return found
        word = self._words[start]
        single = self._grammar.single(phrase, word)
        if single is not None:
            found[start + 1] = {QUOTED: self._read_quoted(word[1:-1])} if phrase == QUOTATION else single
        for wording in self._grammar.starting_with(phrase, word):
            if self._may_match(wording):
                for end, slots in self._advance(wording.parts, {start: {}}).items():
                    weight = end - start if wording.preferred else slots.get(_WEIGHT, 0)
                    if end not in found or (weight and weight > self._weights.get((phrase, start, end), 0)):
                        try:
                            meaning = build(wording.meaning, slots)
                        except Unsure:
                            continue
                        if meaning is not None:
                            found[end] = meaning
                            if weight:
                                self._weights[phrase, start, end] = weight
        return found

    def _advance(self, parts: tuple[Part, ...], states: States) -> States:
        lower = self._lower
        for part in parts:
            if isinstance(part, frozenset):
                states = {at + 1: slots for at, slots in states.items() if lower[at] in part}
            elif isinstance(part, Choice):
                before, states = states, {}
                for branch in part.branches:
                    for at, slots in self._advance(branch, before).items():
                        keep(states, at, slots)
            else:
                states = self._fill(part, states)
            if not states:
                break
        return states

    def _fill(self, slot: Slot, states: States) -> States:
        if slot.mark in ("&", "!"):
            wanted = slot.mark == "&"
            return {at: slots for at, slots in states.items() if bool(self._match(slot.phrase, at)) == wanted}
        repeats = slot.mark in ("*", "+")
        after: States = {}
        frontier = states
        while frontier:
            fresh: States = {}
            for at, slots in frontier.items():
                for end, meaning in self._match(slot.phrase, at).items():
                    if end not in after or self._weights:
                        value = many(slots.get(slot.name)) + many(meaning) if repeats else meaning
                        filled = {**slots, slot.name: value}
                        if self._weights:
                            filled[_WEIGHT] = slots.get(_WEIGHT, 0) + self._weights.get((slot.phrase, at, end), 0)
                        if keep(after, end, filled):
                            fresh[end] = filled
            frontier = fresh if repeats else {}
        if slot.mark in ("?", "*"):
            for at, slots in states.items():
                keep(after, at, slots)
        return after
