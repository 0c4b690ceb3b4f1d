"""Reads a line into the pieces of a story, to its last word or not at all."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..cards.folders import packaged
from ..inference.language.files import read_kept
from ..language.text import key
from ..loading import Knowledge
from ..reader.meanings import Data, many
from ..reader.parser import Parser, States, keep
from ..reader.patterns import Slot
from .grammar import SPOTTED, StoryGrammar
from .naming import Naming, Span
from .words import Word, split

MOST_WORDS = 250
_NAME_WEIGHT = 2
"""What a point of a name's weight counts for, against one more piece."""
_RUN_ON = 8
"""What it costs for a clause to follow another with no word or mark between."""
_SHAPES = {
    "digits": r"[0-9]{1,9}",
    "signed": r"[+-][0-9]{1,3}",
    "size": r"([0-9]{1,4}/[0-9]{1,4})(?:'?s)?",
    "boost": r"[+-][0-9]{1,4}/[+-][0-9]{1,4}",
    "mana": r"(?:\{.+\})+",
    "word": r"[a-z]+",
    "plural": r"[a-z]+[^s]s",
    "ing": r"[a-z]{2,}ing",
}


class Reading(NamedTuple):
    pieces: list[Data]
    cards: tuple[str, ...]
    """Those that were recognised."""
    unread: tuple[str, ...]
    """The stretches of the line that no wording fits, as they were typed."""
    unknown: tuple[str, ...]
    """Those of their words that look like names."""
    sure: tuple[str, ...] = ()
    """The cards whose names can be read as nothing else, so that the story has to use each."""
    swap: Data = None
    """The change of one card for another that the line opens with. It is `whole` if the line says no more."""


@cache
def _subtypes() -> dict[str, Data]:
    found = {}
    for item in read_kept(packaged("knowledge") / "wording" / "subtypes.yaml"):
        for name in item.data.get("are", ()):
            meaning = {"subtype": name, "of_creature": item.data["names"] == "creature_type"}
            found[key(item.data.get("plurals", {}).get(name, f"{name}s"))] = {**meaning, "plural": True}
            found[key(name)] = meaning
    return found


class _StoryParser(Parser):
    """The Oracle reader's parser, told beforehand where the names and numbers are."""

    def __init__(
        self, grammar: StoryGrammar, words: Sequence[Word], spotted: Iterable[tuple[str, int, int, Data, int]]
    ):
        super().__init__(grammar.phrases, [], lambda text: [])
        self._words = [word.text for word in words]
        self._lower = [*self._words, ""]
        self._present = frozenset(self._lower)
        self._memo = {(phrase, at): {} for phrase in SPOTTED for at in range(len(words) + 1)}
        for phrase, start, end, meaning, weight in spotted:
            if end not in self._memo[phrase, start]:
                self._memo[phrase, start][end] = meaning
                self._weights[phrase, start, end] = weight

    def _fill(self, slot: Slot, states: States) -> States:
        """Of two ways to the same place, keep the one whose earlier parts are longer: a verb's own words come first."""
        after: States = {}
        for at in sorted(states, reverse=True):
            for end, slots in super()._fill(slot, {at: states[at]}).items():
                keep(after, end, slots)
        return after

    def pieces(self, start: int) -> Iterator[tuple[int, Data, int]]:
        for end, meaning in self.prefixes("piece", start).items():
            yield end, meaning, self._weights.get(("piece", start, end), 0)


class _Way(NamedTuple):
    """The best reading of the words up to some place."""

    skipped: tuple[int, ...]
    score: int
    pieces: tuple[Data, ...]


def read(line: str, knowledge: Knowledge, grammar: StoryGrammar, present: Iterable[str] = ()) -> Reading:
    words = split(line, grammar.tables["spellings"])
    if len(words) > MOST_WORDS:
        return Reading([], (), (line[words[MOST_WORDS].start :],), ())
    keywords = {key(word): word for word in knowledge.notation.keywords}
    english = {*grammar.phrases.words, *grammar.lists["fillers"], *keywords}
    naming = Naming(line, words, knowledge.cards, grammar, english, _subtypes(), present)
    likely = [span for span in naming.spans if span.weight]
    named = {at for span in likely for at in range(span.start, span.end)}
    nouns = {at for span in likely if not span.verb for at in range(span.start, span.end)}
    kept = [at for at, word in enumerate(words) if at in named or word.text not in grammar.lists["fillers"]]

    def parser(kept: list[int], spans: list[Span]) -> _StoryParser:
        place, heard = {at: n for n, at in enumerate(kept)}, [words[at] for at in kept]
        names = (
            (phrase, place[span.start], place[span.end - 1] + 1, meaning, span.weight)
            for span in spans
            if all(at in place for at in range(span.start, span.end))
            for phrase, meaning in _as_names(span, naming, knowledge)
        )
        asks = (("asks", at, at + 1, "yes", 0) for at, word in enumerate(heard) if line[word.start : word.end] == "?")
        # "Lightning" is no gerund.
        spotted = (each for each in _spotted(heard, keywords) if each[0] != "ing" or kept[each[1]] not in nouns)
        return _StoryParser(grammar, heard, [*names, *spotted, *asks])

    first = parser(kept, likely)
    way = _best(first, len(kept))
    if way.skipped:
        idle = {
            kept[at] for start in range(len(kept)) for end in first.prefixes("idle", start) for at in range(start, end)
        }
        fewer = [at for at in kept if at in named or at not in idle]
        others = [(fewer, likely)] * bool(idle) + [(kept, naming.spans), (fewer, naming.spans)] * (
            likely != naming.spans
        )
        ways = (_best(parser(*other), len(other[0])) for other in others)
        way = next((each for each in ways if not each.skipped), way)
    cards = [span.cards[0] for span in sorted(likely) if span.weight > 1 and len(span.cards) == 1]
    skipped = [kept[at] for at in way.skipped] or _unasked(line, words, way)
    strange = [at for at in range(len(words)) if words[at].text.isalpha() and words[at].text not in english]
    strange = [at for at in strange if at not in named and words[at].text not in _subtypes()]
    plain = {*english, *_subtypes()}
    sure = tuple(
        span.cards[0]
        for span in naming.sure
        if not plain.issuperset(word.text for word in words[span.start : span.end])
        and not words[span.end].text.startswith("counter")
    )
    sure = tuple(name for name in sure if any(span.cards == (name,) for span in likely))
    unread, unknown = (tuple(naming.typed(*run) for run in _runs(places)) for places in (skipped, strange))
    pieces = [piece for each in way.pieces for piece in many(each)]
    return Reading(pieces, tuple(dict.fromkeys(cards)), unread, unknown, sure, _swap(first, [words[at] for at in kept]))


def _swap(parser: _StoryParser, words: Sequence[Word]) -> Data:
    found = parser.prefixes("swap", 0)
    if not found:
        return None
    end = max(found)
    return {**found[end], "whole": all(word.text in ".," for word in words[end:])}


def _unasked(line: str, words: Sequence[Word], way: _Way) -> list[int]:
    """The last sentence with a question mark, if nothing was read as a question."""
    marks = [at for at, word in enumerate(words) if line[word.start : word.end] == "?"]
    if not marks or any("question" in piece or "asks_again" in piece for each in way.pieces for piece in many(each)):
        return []
    return list(range(max(at for at in range(marks[-1]) if words[at].text == ".") + 1, marks[-1]))


def _as_names(span: Span, naming: Naming, knowledge: Knowledge) -> Iterator[tuple[str, Data]]:
    meaning = {"card": span.cards, "said": naming.typed(span.start, span.end), "short": span.short}
    if not span.verb:
        yield "card", {**meaning, "plural": span.plural}
    card = knowledge.cards.get(span.cards[0])
    types = card.faces[0]["types"] if card else ()
    if card and {"Aura", "Equipment"}.intersection(card.faces[0]["subtypes"] or ()):
        yield "attachment", meaning
    if {"Instant", "Sorcery", "Enchantment"}.intersection(types) and "Creature" not in types:
        yield "card_verb", meaning


def _spotted(words: Sequence[Word], keywords: dict[str, str]) -> Iterator[tuple[str, int, int, Data, int]]:
    for start, word in enumerate(words):
        for phrase, shape in _SHAPES.items():
            if found := re.fullmatch(shape, word.text):
                text = found[found.lastindex or 0]
                yield (
                    phrase,
                    start,
                    start + 1,
                    int(text) if phrase == "digits" else text.upper() if phrase == "mana" else text,
                    0,
                )
        for end in range(start + 1, min(start + 3, len(words)) + 1):
            text = " ".join(each.text for each in words[start:end])
            if text in keywords:
                yield "keyword", start, end, keywords[text], 0
            if text in _subtypes():
                yield "subtype", start, end, {**_subtypes()[text], "said": text}, 0


def _best(parser: _StoryParser, length: int) -> _Way:
    """The reading that skips fewest words, and then has the surest names and the fewest pieces."""
    ways = {0: _Way((), 0, ())}

    def offer(end: int, way: _Way) -> None:
        if end not in ways or (-len(way.skipped), way.score) > (-len(ways[end].skipped), ways[end].score):
            ways[end] = way

    for start in range(length):
        way = ways[start]
        for end, meaning, weight in parser.pieces(start):
            cost = _cost(meaning) + _RUN_ON * bool(way.pieces and _runs_on(many(way.pieces[-1])[-1], many(meaning)[0]))
            offer(end, _Way(way.skipped, way.score + _NAME_WEIGHT * weight - cost, (*way.pieces, meaning)))
        offer(start + 1, way._replace(skipped=(*way.skipped, start)))
    return ways[length]


def _runs_on(before: Data, piece: Data) -> bool:
    return "subject" in piece and bool({"subject", "goes_on"}.intersection(before))


def _cost(meaning: Data) -> int:
    """Links are free, so that it makes no odds which piece takes them. A piece that leans on the last costs more."""
    pieces = [piece for piece in many(meaning) if "link" not in piece]
    # A card that casts another is likelier to be one more of a list.
    pieces += [each for each in pieces if _is_cast_by_a_card(each)] * 3
    starts_a_sentence = many(meaning)[0].get("link") == "stop"
    return (
        len(pieces)
        + (starts_a_sentence and any("goes_on" in piece for piece in pieces))
        + sum(
            "adds" in piece
            or "likewise" in piece
            or 2 * ("listed" in piece)
            or _cost_of_a_group(piece.get("subject", {}))
            for piece in pieces
        )
    )


def _cost_of_a_group(subject: Data) -> int:
    """In "Humility out, Grizzly Bears attacks", the first card is no part of the subject."""
    group = subject.get("group", ())
    return bool(group) + 5 * any(trait["do"] == "be_in" for each in group[:-1] for trait in each.get("more", ()))


def _is_cast_by_a_card(piece: Data) -> bool:
    does = piece.get("does", {})
    return (
        "card" in piece.get("subject", {}).get("noun", ())
        and does.get("do") in ("cast", "use")
        and "passive" not in does
    )


def _runs(places: list[int]) -> Iterator[tuple[int, int]]:
    for start in places:
        if start - 1 not in places:
            yield start, next(end for end in range(start, start + len(places) + 1) if end not in places)
