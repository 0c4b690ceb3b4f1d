"""Finds the words of a story that may name a card: in full, in short, by a nickname, or as a verb."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..cards.names import JOINT, short_name
from ..cards.pool import Pool
from ..inference import Term, terms_in
from ..language.text import key
from .grammar import StoryGrammar
from .words import Word

LONGEST = 12
_SMALL = frozenset({"a", "an", "and", "of", "the", "to", "in", "on", "for", "from", "with", "into", "at", "by"})
_OF_A_KIND = {"naming", "choosing", "it", "still", "become", "becomes", "into"}
"""After these a creature type is no card."""
_PLAYED = frozenset({"Artifact", "Creature", "Enchantment", "Instant", "Land", "Planeswalker", "Sorcery"})
_PLURAL = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"))
_VERBAL = (*_PLURAL[:3], ("ed", ""), ("d", ""), ("ied", "y"), ("ing", ""), ("ing", "e"))


class Span(NamedTuple):
    """The words from `start` up to `end`, taken as a name."""

    start: int
    end: int
    cards: tuple[str, ...]
    """Several where the name is doubtful."""
    weight: int
    """How much likelier this is than reading the same words as English. Nought is for a last resort."""
    short: bool = False
    plural: bool = False
    verb: bool = False
    """Only a verb: `Bolted`."""


class _Index(NamedTuple):
    whole: dict[str, list[str]]
    by_word: dict[str, list[str]]
    alternates: dict[str, list[str]]
    """The other names that cards are printed under. Only a whole one, or the part before its comma, names a card."""


@lru_cache(maxsize=2)
def _index(pool: Pool) -> _Index:
    index = _Index({}, {}, {})
    for name in pool.names():
        index.whole.setdefault(_key(name), []).append(name)
    for words in index.whole:
        for word in words.split():
            index.by_word.setdefault(word, []).append(words)
    for other in pool.alternates:
        for words in {_key(other), _key(other.partition(",")[0])} - index.whole.keys():
            index.alternates.setdefault(words, []).append(other)
    return index


def _key(text: str) -> str:
    return key(text.replace("&", " and "))


def _stems(words: str, endings: Iterable[tuple[str, str]], anywhere: bool) -> Iterator[str]:
    parts = words.split()
    for place in range(len(parts)) if anywhere else [len(parts) - 1]:
        for ending, before in endings:
            word = parts[place]
            if word.endswith(ending) and len(word) > len(ending) + 2:
                stem = word.removesuffix(ending) + before
                for each in (stem, *([stem[:-1]] if stem[-1] == stem[-2] and not anywhere else [])):
                    yield " ".join([*parts[:place], each, *parts[place + 1 :]])


class Naming:
    """The names in one line. `present` are those of the game that it is asked in."""

    def __init__(
        self,
        line: str,
        words: Sequence[Word],
        pool: Pool,
        grammar: StoryGrammar,
        english: Collection[str],
        subtypes: Collection[str],
        present: Iterable[str],
    ) -> None:
        self._line, self._words, self._pool = line, words, pool
        self._english, self._subtypes = english, subtypes
        self._index = _index(pool)
        self._nicknames = {_key(name): card for name, card in grammar.nicknames.items()}
        self._bracketed = [found.span(1) for found in re.finditer(r"\[\[(.+?)\]\]", line)]
        runs = list(self._runs())
        # Someone who gives capitals to some names gives them to all.
        self._capitalises = any(
            self._is_capital(at) and not self.typed(at, at + 1).isupper() for at in range(1, len(words))
        )
        whole = [span for run in runs for span in self._whole(*run)]
        present = list(present)
        real = [*(span.cards[0] for span in whole if span.weight), *present]
        self._printed_as: list[tuple[str, str]] = []
        """The alternate names that the line gives in full, each with the real one."""
        whole += [span for run in runs for span in self._alternate(*run, real)]
        self.sure = _outermost([span for span in whole if span.weight])
        """The names that are given in full, beyond doubt."""
        cards = filter(None, (pool.get(span.cards[0]) for span in self.sure))
        tokens = [
            term.value["name"]
            for card in cards
            for term in terms_in(card.faces)
            if term.head == "create" and isinstance(term.value, Term)
        ]
        tokens = [
            name for name in tokens if name and name == short_name(name) and _key(name) not in subtypes and " " in name
        ]
        self._mentioned = list(dict.fromkeys([*(span.cards[0] for span in self.sure), *tokens, *present]))
        free = [
            run
            for run in runs
            if not any(_overlap(run[0], run[1], span) and not _holds(run, span) for span in self.sure)
        ]
        nicknamed = [span for run in free if not self._among(run[2]) for span in self._nicknamed(*run)]
        self._mentioned += [span.cards[0] for span in _outermost(nicknamed) if span.weight]
        # "Death's Shadow" is all English words, and if it has to be a name after all, so may "Shadow".
        self._maybe = [span.cards[0] for span in whole if not span.weight and span.end - span.start > 1]
        short = [span for run in free for span in self._short(*run)]
        kept = [span for span in whole if not any(_overlap(span.start, span.end, sure) for sure in self.sure)]
        if self.sure and not any(self.typed(span.start, span.end).islower() for span in self.sure):
            kept = [span for span in kept if span.weight or not self.typed(span.start, span.end).islower()]
            kept += [span for span in whole if not span.weight and self._words[span.start - 1].text == "cast"]
        self.spans = [*map(self._meant, self.sure), *nicknamed, *short, *kept]

    def _runs(self) -> Iterator[tuple[int, int, str]]:
        words = self._words
        for start in range(1, len(words)):
            if not self._line[words[start].start :][:1].isalnum() or words[start].start == words[start - 1].start > 0:
                continue
            for end in range(start + 1, min(start + LONGEST, len(words) - 1) + 1):
                last = words[end - 1]
                typed = self._line[words[start].start : last.end]
                if "]]" in typed or "[[" in typed:
                    break
                if self._line[last.end - 1].isalnum() and words[end].start >= last.end and _key(typed):
                    yield start, end, _key(typed)

    def typed(self, start: int, end: int) -> str:
        return self._line[self._words[start].start : self._words[end - 1].end]

    def _is_capital(self, at: int) -> bool:
        return (
            self._line[self._words[at].start :][:1].isupper()
            and self._words[at - 1].text != "."
            and self._words[at - 1].start != self._words[at].start
        )

    def _in_brackets(self, start: int, end: int) -> bool:
        first, last = self._words[start].start, self._words[end - 1].end
        return any(
            a <= first and last <= b and _key(self._line[a:b]) == _key(self.typed(start, end))
            for a, b in self._bracketed
        )

    def _is_english(self, start: int, end: int) -> bool:
        """Whether the words are likelier to be plain English than a name."""
        if self._in_brackets(start, end):
            return False
        capitals = [self._is_capital(at) and self._words[at].text != "i" for at in range(start, end)]
        if self.typed(start, end).isupper() and end - start == 1 and self._words[start].text in self._english:
            return True
        if all(word.text in self._english or word.text.isdecimal() for word in self._words[start:end]):
            return not capitals[-1]
        return False

    def _fits(self, start: int, end: int, name: str) -> bool:
        """`Forest, Bear` is a list of two, and `Bear's` is no plural."""
        typed = self.typed(start, end)
        marks = all(typed.count(mark) <= name.count(mark) for mark in ".,;:?!(")
        # "A Blood Artist" is not the card that Arena calls A-Blood Artist.
        marks = marks and name.startswith("A-") <= typed.upper().startswith("A-")
        return marks and (self._words[end - 1].text != "'s" or name.endswith("'s"))

    def _forms(self, words: str) -> Iterator[tuple[str, bool, bool]]:
        yield words, False, False
        yield from ((stem, True, False) for stem in _stems(words, _PLURAL, anywhere=True))
        yield from ((stem, False, True) for stem in _stems(words, _VERBAL[3:], anywhere=False))

    def _whole(self, start: int, end: int, words: str) -> Iterator[Span]:
        for form, plural, verb in self._forms(words):
            names = [name for name in self._index.whole.get(form, ()) if self._fits(start, end, name)]
            if not names:
                continue
            spelled = self._pool.name_of(self.typed(start, end))
            name = spelled if spelled in names else names[0]
            card = self._pool.get(name)
            usual = form in self._nicknames or (
                card and (card.origin == "token" or "Basic" in str(card.faces[0]["supertypes"]))
            )
            lower = self._capitalises and self.typed(start, end).islower() and end - start == 1
            is_a_creature = card and "Creature" in card.faces[0]["types"]
            is_type = form in self._subtypes and not usual and not self._in_brackets(start, end)
            is_type = is_type and not (is_a_creature and name.lower() == words and not self._is_a_kind(start, end))
            if self._is_english(start, end):
                if (
                    card
                    and card.name == name
                    and _PLAYED.intersection(card.faces[0]["types"])
                    and "'" not in self.typed(start, start + 1)
                ):
                    yield Span(start, end, (name,), 0, True, plural, verb)
            elif not is_type:
                yield Span(
                    start,
                    end,
                    (name,),
                    0 if lower and not usual and form != words else 3 * (end - start),
                    False,
                    plural,
                    verb,
                )
            return

    def _alternate(self, start: int, end: int, words: str, real: list[str]) -> Iterator[Span]:
        """An alternate name in full, unless the words are short for one of the real names at hand."""
        if not self._index.alternates or words in self._index.whole or words in self._nicknames:
            return
        for form, plural, verb in self._forms(words):
            others = [other for other in self._index.alternates.get(form, ()) if _key(other) == form]
            if verb or not others or not self._fits(start, end, others[0]):
                continue
            if form not in self._subtypes and not any(f" {form} " in f" {_key(name)} " for name in real):
                meant = self._pool.alternates[others[0]]
                weight = 0 if self._is_english(start, end) else 3 * (end - start)
                self._printed_as += [(others[0], name) for name in meant if weight]
                yield Span(start, end, tuple(meant), weight, True, plural)
            return

    def _is_a_kind(self, start: int, end: int) -> bool:
        """Juggernaut is a card as well as a creature type, and is the card unless the words say otherwise."""
        before, after = self._words[start - 1].text, self._words[end].text
        is_described = "/" in before or after.rstrip("s") in ("token", "creature", "card", "spell")
        return is_described or bool(
            _OF_A_KIND.intersection(word.text for word in self._words[max(start - 2, 0) : start])
        )

    def _meant(self, span: Span) -> Span:
        """`Urborg` is a card, but is likelier to be short for another."""
        words = _key(span.cards[0])
        if self._in_brackets(span.start, span.end) or span.short:
            return span
        titled = [name for name in self._mentioned if name.startswith(f"{span.cards[0]},")]
        card = self._pool.get(span.cards[0])
        is_a_kind = words in self._subtypes and not (card and card.origin != "token" and card.faces[0]["power"])
        after_the = self._words[span.start - 1].text == "the" and not is_a_kind
        others = [name for name in self._among(words.removeprefix("the ")) if name != span.cards[0]]
        others = others if after_the or words.startswith("the ") else []
        typed = _key(self.typed(span.start, span.end))
        others = self._among(typed) if span.plural and self._among(typed) else others
        named_in_full = sum(other.cards == span.cards for other in self.sure) > 1 and not words.startswith("the ")
        meant = titled or (not named_in_full and others) or [self._nicknames.get(words, span.cards[0])]
        return span if meant == list(span.cards) else span._replace(cards=tuple(meant), short=True, plural=False)

    def _among(self, words: str) -> list[str]:
        parts = words.split()
        if parts[0] in _SMALL or parts[-1] in _SMALL:
            return []
        return [
            name
            for name in dict.fromkeys(self._mentioned)
            if any(f" {words} " in f" {text} " for text in (_key(name), _key(name.replace("'s", ""))))
        ]

    def _nicknamed(self, start: int, end: int, words: str) -> Iterator[Span]:
        if self._words[end - 1].text == "'s" or not self._fits(start, end, ""):
            return
        for form, plural, verb in self._forms(words):
            if (name := self._pool.name_of(self._nicknames.get(form, ""))) and not self._among(form):
                weight = 0 if self._is_english(start, end) else 2 * (end - start)
                yield Span(start, end, (name,), weight, True, plural, verb)
                return

    def _short(self, start: int, end: int, words: str) -> Iterator[Span]:
        if self._words[end - 1].text == "'s":
            return
        is_english = self._is_english(start, end)
        for form, plural, verb in self._forms(words):
            if words in self._subtypes and not verb:
                # "The Angel" is read as a kind of thing, and then finds the card.
                return
            if names := [name for name in self._among(form) if self._fits(start, end, name)]:
                yield Span(start, end, tuple(names), 0 if is_english else 2 * (end - start), True, plural, verb)
                return
        if meant := self._short_alternate(start, end, words):
            yield Span(start, end, meant, 0 if is_english else 2 * (end - start), True)
        elif maybe := [name for name in self._maybe if _key(name).endswith(f" {words}")]:
            yield Span(start, end, tuple(maybe), 0, True)
        elif any(word.text not in self._english for word in self._words[start:end]) and not any(
            form in self._nicknames for form, _, _ in self._forms(words)
        ):
            yield from self._in_the_pool(start, end, words)

    def _short_alternate(self, start: int, end: int, words: str) -> tuple[str, ...]:
        """`Godzilla`, after its whole name or for a card at hand, or where no real name has the word."""
        parts = words.split()
        if not self._index.alternates or parts[0] in _SMALL or parts[-1] in _SMALL or not self._fits(start, end, ""):
            return ()
        given = [name for other, name in self._printed_as if f" {words} " in f" {_key(other)} "]
        meant = [name for other in self._index.alternates.get(words, ()) for name in self._pool.alternates[other]]
        at_hand = [name for name in meant if name in self._mentioned]
        is_free = parts[0] not in self._index.by_word and words not in self._nicknames and self._is_capital(end - 1)
        return tuple(dict.fromkeys(given or at_hand or (meant if is_free else ())))

    def _in_the_pool(self, start: int, end: int, words: str) -> Iterator[Span]:
        parts = words.split()
        if parts[0] in _SMALL or parts[-1] in _SMALL or words in self._index.whole:
            return
        holding = [each for each in self._index.by_word.get(parts[0], ()) if f" {words} " in f" {each} "]
        names = [name for each in dict.fromkeys(holding) for name in self._index.whole[each] if JOINT not in name]
        names = [name for name in names if self._fits(start, end, name) and not name.startswith("A-")]
        legends = [name for name in names if _key(re.split(r",| the | of ", name)[0]) == words]
        named = self._is_capital(end - 1) or self._in_brackets(start, end)
        if legends and (named or any("," in name for name in legends)):
            yield Span(start, end, tuple(legends), end - start, True)
        elif names and (named or (len(names) == 1 and (len(parts) > 1 or not self._capitalises))):
            yield Span(start, end, tuple(names), end - start if named or len(parts) > 1 else 0, True)


def _holds(run: tuple[int, int, str], span: Span) -> bool:
    return run[0] <= span.start and span.end <= run[1] and run[1] - run[0] > span.end - span.start


def _overlap(start: int, end: int, span: Span) -> bool:
    return start < span.end and span.start < end


def _outermost(spans: list[Span]) -> list[Span]:
    """The longest names, where names overlap."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: (span.start - span.end, span.start)):
        if not any(_overlap(span.start, span.end, other) for other in kept):
            kept.append(span)
    return sorted(kept)
