"""Finds the clauses that we cite in another edition of the rules, where their numbers may have moved."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from rapidfuzz import fuzz

from .clauses import NUMBER
from .names import fold
from .outline import Outline, outline_of, packaged_outline, parent

# Likeness runs from 0 to 1, and these are on its scale.
GAP = 0.1
"""What it costs to suppose that a clause was added or removed."""
LEAD = 0.15
"""By how much a pairing must beat every other way to line up a clause."""
RIVAL = 0.15
"""How much more two clauses may be like each other than like their partners, before those pairings are dropped."""
SAME_SHAPE = 0.1
"""What two rules gain by having as many subrules."""
REWORDED = 0.3
"""The least likeness of two official wordings of one clause, unless most of their letters agree."""

_Words = dict[str, float]
_REFERENCE = re.compile(rf"(?<![\d.,$])(?:(?=\d{{3}}\.\d)|(?<=[Rr]ule )|(?<=[Rr]ules ))({NUMBER})\b(?:[–-][a-z]\b)?")


def gist(text: str) -> str:
    """A clause's words, without its examples and the numbers of the clauses that it points to."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"\nexample:.*|\d{3}(\.\d+[a-z]*)?", "", text.lower())))


def _families(outline: Outline) -> dict[str, list[str]]:
    families: dict[str, list[str]] = {}
    for number in outline:
        families.setdefault(parent(number), []).append(number)
    return families


def _sole(numbers: Iterable[str], key: Callable[[str], object]) -> dict[object, str]:
    """The numbers by key, for the keys that only one has."""
    keys = {number: key(number) for number in numbers}
    counts = Counter(keys.values())
    return {each: number for number, each in keys.items() if counts[each] == 1}


def _likeness(ours: Sequence[str], theirs: Sequence[str]) -> list[list[float]]:
    """How alike each two texts are, by the words that tell them from their neighbours."""
    stems = [{word.removesuffix("s")[:6] for word in text.split()} for text in (*ours, *theirs)]
    spread = Counter(stem for text in stems for stem in text)

    def weighed(text: set[str]) -> _Words:
        weights = {stem: math.log((len(stems) + 1) / spread[stem]) for stem in sorted(text)}
        length = math.hypot(*weights.values())
        return {stem: weight / length for stem, weight in weights.items()}

    texts = list(map(weighed, stems))
    return [
        [sum(weight * other.get(stem, 0) for stem, weight in one.items()) for other in texts[len(ours) :]]
        for one in texts[: len(ours)]
    ]


def _best_starts(likeness: list[list[float]]) -> list[list[float]]:
    """The best score for lining up the first i of ours with the first j of theirs, in order."""
    best = [[-GAP * j for j in range(len(likeness[0]) + 1)]]
    for row in likeness:
        above, scores = best[-1], [best[-1][0] - GAP]
        for j, alike in enumerate(row):
            scores.append(max(above[j] + alike, above[j + 1] - GAP, scores[j] - GAP))
        best.append(scores)
    return best


def _lined_up(likeness: list[list[float]]) -> Iterator[tuple[int, int]]:
    """The pairs that every good way to line up two lists agrees on."""
    before = _best_starts(likeness)
    after = [row[::-1] for row in _best_starts([row[::-1] for row in likeness[::-1]])[::-1]]
    pairs = {}
    for i, row in enumerate(likeness):
        paired = [before[i][j] + alike + after[i + 1][j + 1] for j, alike in enumerate(row)]
        alone = max(start - GAP + end for start, end in zip(before[i], after[i + 1], strict=True))
        j = paired.index(max(paired))
        if paired[j] >= max([alone, *paired[:j], *paired[j + 1 :]]) + LEAD:
            pairs[i] = j
    # Lining up is blind to clauses that have changed places.
    held = {j: likeness[i][j] for i, j in pairs.items()}
    rivals = [
        (i, k)
        for i, j in pairs.items()
        for k, alike in enumerate(likeness[i])
        if alike > max(held[j], held.get(k, 0)) + RIVAL
    ]
    for i, j in pairs.items():
        if not any(i == one or j == other for one, other in rivals):
            yield i, j


class Concordance:
    """Pairs our clauses with those of another edition. A clause that can't be paired with confidence is left alone.

    Sections and keywords are paired by title. Under them, clauses are lined up by `cited`, the official text of our
    edition, or failing that by `said`, our own words for each.
    """

    def __init__(
        self, edition: str, text: Mapping[str, str], cited: Mapping[str, str], said: Mapping[str, str]
    ) -> None:
        self.edition, self.text, self.cited = edition, text, cited
        self.outline = outline_of(cited) if cited else packaged_outline()
        """That of our edition."""
        self.other_outline = outline_of(text)
        self._known = {number: gist(words) for number, words in (cited or said).items()}
        self._gists = {number: gist(words) for number, words in text.items()}
        self._families = _families(self.outline), _families(self.other_outline)

    @cached_property
    def theirs(self) -> dict[str, str]:
        """The other edition's number for each of ours."""
        pairs = dict(self._under("", ""))
        if self.cited:
            # A clause that has kept its words is found wherever it has gone.
            taken, places = set(pairs.values()), _sole(self.text, self._gists.get)
            for words, number in _sole(self.cited, self._known.get).items():
                if number not in pairs and words in places and places[words] not in taken:
                    pairs[number] = places[words]
        return pairs

    @cached_property
    def ours(self) -> dict[str, str]:
        return {other: number for number, other in self.theirs.items()}

    def is_reworded(self, number: str) -> bool:
        """Whether a paired clause is known to read differently."""
        return bool(self.cited) and self._known[number] != self._gists[self.theirs[number]]

    def annotated(self, text: str) -> str:
        """Text of the other edition, with our number after each that it points to and that differs."""

        def both(found: re.Match[str]) -> str:
            number = self.ours.get(found[1])
            if number == found[1] or not (number or found[1] in self.outline):
                return found[0]
            return f"{found[0]} [{f'cited here as {number}' if number else f'as numbered in {self.edition}'}]"

        return _REFERENCE.sub(both, text)

    def _under(self, number: str, other: str) -> Iterator[tuple[str, str]]:
        ours, theirs = self._families[0].get(number, []), self._families[1].get(other, [])
        pairs = self._by_title(ours, theirs)
        ours = [each for each in ours if not self.outline[each]]
        theirs = [each for each in theirs if not self.other_outline[each]]
        if ours and theirs:
            pairs |= self._by_words(ours, theirs)
        for pair in pairs.items():
            yield pair
            yield from self._under(*pair)

    def _by_title(self, ours: list[str], theirs: list[str]) -> dict[str, str]:
        def titles(numbers: list[str], outline: Outline) -> dict[object, str]:
            named = {number: fold(outline[number]) for number in numbers if outline[number]}
            # Each chapter opens with a section called General.
            return _sole(named, lambda number: (named[number], number[0])) | _sole(named, named.get)

        others = titles(theirs, self.other_outline)
        return {number: others[title] for title, number in titles(ours, self.outline).items() if title in others}

    def _by_words(self, ours: list[str], theirs: list[str]) -> dict[str, str]:
        def whole(number: str, side: int) -> str:
            words = self._gists if side else self._known
            return " ".join(words.get(each, "") for each in (number, *self._families[side].get(number, ())))

        mine, other = [whole(number, 0) for number in ours], [whole(number, 1) for number in theirs]
        if self.cited and mine == other:
            return dict(zip(ours, theirs, strict=True))
        likeness = _likeness(mine, other)
        sizes = [len(self._families[1].get(number, ())) for number in theirs]
        for number, row in zip(ours, likeness, strict=True):
            if size := len(self._families[0].get(number, ())):
                row[:] = [alike + SAME_SHAPE * (size == its) for alike, its in zip(row, sizes, strict=True)]
        pairs = {
            ours[i]: theirs[j]
            for i, j in _lined_up(likeness)
            if not self.cited or likeness[i][j] >= REWORDED or fuzz.ratio(mine[i], other[j]) >= 65
        }
        if self.cited:
            places = _sole(theirs, self._gists.get)
            same = {each: places[words] for words, each in _sole(ours, self._known.get).items() if words in places}
            pairs = {number: found for number, found in pairs.items() if found not in same.values()} | same
        return pairs
