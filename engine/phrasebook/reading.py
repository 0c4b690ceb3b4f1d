"""Fits a sentence to the templates of the phrasebook."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ..notation.words import CHOICES, MANA, SAYING
from .book import Phrasebook
from .hints import nearest, odd_word, slip
from .templates import (
    Anything,
    Constant,
    Fill,
    Option,
    Part,
    Reading,
    Several,
    Slot,
    Template,
    Variable,
    Word,
    key_of,
    words_of,
)

MAX_WORDS = 60
_WILD = {("something",), ("someone",), ("some",)}
_DENIALS = (
    (r" (is|are|was|has)( not|n't) ", r" \1 "),
    (r" does(n't| not) ", " "),
    (" has no ", " has "),
)
_CARD_KINDS = {"values": "things", "number": "", "text": "", "mana": "", "flag": ""}

Scored = tuple[int, Fill]
"""The score counts the words that a template or a sort spelled out. The most specific reading wins."""
Namer = Callable[[str], Any]


class SentenceError(Exception):
    """`word` is the text to point at."""

    def __init__(self, message: str, word: str = "") -> None:
        super().__init__(message)
        self.word = word


def read(book: Phrasebook, text: str, name: Namer | None = None) -> Reading:
    """The one reading of a sentence. `name` gives what some words name, or None; only questions name things."""
    if name is None and text in book.readings:
        return book.readings[text]
    words = words_of(text)
    if len(words) > MAX_WORDS:
        raise SentenceError(f"This sentence has more than {MAX_WORDS} words. Split it.", text)
    if text.count('"') % 2:
        advice = "If the line has a colon, put single quotes round all of it."
        raise SentenceError(f"A quotation mark is not closed in '{text}'. {advice}", text)
    fitter = _Fitter(book, words, name)
    best = fitter.sentences(0, len(words))
    if len(best) == 1 and isinstance(best[0][1], Reading):
        book.readings |= {} if name else {text: best[0][1]}
        return best[0][1]
    if best:
        forms = " and ".join(f"'{_shape(fill)}'" for _, fill in best[:2])
        raise SentenceError(
            f"'{text}' can be read in two ways: {forms}. Split it, or name a part with a variable.", text
        )
    raise _failure(book, text, words, fitter)


def denial(book: Phrasebook, text: str, name: Namer | None = None) -> str | None:
    """The sentence that this one denies, as "$card is not tapped" denies "$card is tapped"."""

    def reads(sentence: str) -> bool:
        words = words_of(sentence)[:MAX_WORDS]
        return sentence in book.readings or bool(_Fitter(book, words, name).sentences(0, len(words)))

    for pattern, plain in _DENIALS if re.search(r"\bnot?\b|n't", text) and not reads(text) else ():
        if (positive := re.sub(pattern, plain, text, count=1)) != text and reads(positive):
            return positive
    return None


def _shape(fill: Fill) -> str:
    if not isinstance(fill, Reading):
        return ""
    inner = "; ".join(filter(None, (_shape(part) for _, part in fill.fills)))
    return fill.template.text + (f" ({inner})" if inner else "")


def _best(found: Iterable[Scored]) -> list[Scored]:
    found = list(found)
    top = max((score for score, _ in found), default=0)
    kept: list[Scored] = []
    for each in found:
        if each[0] == top and each not in kept:
            kept.append(each)
    return kept


class _Fitter:
    def __init__(self, book: Phrasebook, words: Sequence[Word], name: Namer | None = None, lax: bool = False) -> None:
        self.book = book
        self.words = words
        self.keys = tuple(word.key for word in words)
        self.name = name
        self.lax = lax
        """Whether any words will do in a slot, so as to find which are at fault."""
        self.misread: list[SentenceError] = []
        self._candidates: dict[int, tuple[Sequence[Template], list[Template]]] = {}
        self._known: dict[tuple[Any, ...], list[Scored]] = {}

    def sentences(self, start: int, end: int) -> list[Scored]:
        # Of two that fit as well, the phrasebook's goes before a fact type's.
        said = [(score - 1, fill) for score, fill in self.phrases(self.book.said, start, end)]
        return _best([*self.phrases(self.book.templates["sentence"], start, end), *said])

    def _possible(self, templates: Sequence[Template]) -> list[Template]:
        if id(templates) not in self._candidates:
            present = frozenset(self.keys)
            self._candidates[id(templates)] = templates, [each for each in templates if each.needs <= present]
        return self._candidates[id(templates)][1]

    def phrases(self, templates: Sequence[Template], start: int, end: int, outer: Slot | None = None) -> list[Scored]:
        """`outer` is the slot that a noun stands in."""
        here = frozenset(self.keys[start:end])
        return _best(
            (score, Reading(template, fills))
            for template in self._possible(templates)
            if template.needs <= here
            for score, fills in self._fit(template, _within(template, outer), start, end, start)
        )

    def _fit(
        self, template: Template, parts: tuple[Part, ...], at: int, end: int, start: int
    ) -> Iterator[tuple[int, tuple[tuple[str, Fill], ...]]]:
        if not parts:
            if at == end:
                yield 0, ()
            return
        part, rest = parts[0], parts[1:]
        if isinstance(part, Option):
            flag = ((part.flag, Constant("yes")),) if part.flag else ()
            yield from ((n, flag + fills) for n, fills in self._fit(template, part.parts + rest, at, end, start))
            yield from self._fit(template, rest, at, end, start)
        elif isinstance(part, str):
            if at < end and self.keys[at] == part:
                yield from ((n + 2, fills) for n, fills in self._fit(template, rest, at + 1, end, start))
        else:
            for stop in range(at + 1, end + 1):
                # Only a sentence may be nothing but a slot, or a phrase would contain itself.
                if (at, stop) == (start, end) and template.needs:
                    continue
                later = list(self._fit(template, rest, stop, end, start))
                # "The power of $x plus 1" adds to the power, so a noun's last slot takes no "plus".
                tight = template.kind == "noun" and stop == end
                for score, fill in self._slot(template, part, at, stop, tight) if later else ():
                    yield from ((score + n, ((part.name, fill), *fills)) for n, fills in later)

    def _slot(self, template: Template, slot: Slot, start: int, end: int, tight: bool) -> list[Scored]:
        takes = template.takes.get(slot.name)
        key = (slot, takes, start, end, tight)
        if key not in self._known:
            self._known[key] = []
            found = self._value(slot, start, end, tight) if takes is None else self._card_words(takes, start, end)
            self._known[key] = _best(found)
            if self.lax and not self._known[key] and end - start <= 3:
                self._known[key] = [(-3 * (end - start), Several("unknown", (Constant((slot, start, end)),)))]
        return self._known[key]

    def _value(self, slot: Slot, start: int, end: int, tight: bool) -> Iterator[Scored]:
        yield from self._atom(slot, start, end)
        if slot.name == "fact":
            yield from self.sentences(start, end)
            return
        sort = self.book.sort_of(slot.sort or slot.name)
        if sort and sort.name == "event":
            at = start + 3 * (not slot.fixed and self.keys[start : start + 3] == ("the", "event", "that"))
            yield from self.phrases(self.book.templates["event"], at, end)
            yield from ((score - 1, fill) for score, fill in self.phrases(self.book.worded, at, end))
        if not slot.fixed and not self.book.parts_of(slot.name) and not (self.lax and sort):
            nouns = self.book.prefixed if tight else self.book.templates["noun"]
            yield from self.phrases(nouns, start, end, slot if sort and sort.quotes else None)
        yield from self._list(lambda first, last: list(self._atom(slot, first, last)), start, end)

    def _list(self, member: Callable[[int, int], list[Scored]], start: int, end: int) -> Iterator[Scored]:
        for joint in {"and", "or"}.intersection(self.keys[start + 1 : end - 1]):
            spans, first = [], start
            for at in range(start, end):
                if self.keys[at] == joint:
                    spans += [(first, at)] * (first < at)
                    first = at + 1
                elif self.words[at].comma or at == end - 1:
                    spans.append((first, at + 1))
                    first = at + 1
            # "An instant or a sorcery" repeats the article.
            members = [
                _best(member(at, stop) or member(at + (self.keys[at] == "a" and at + 1 < stop), stop))
                for at, stop in spans
            ]
            if len(members) > 1 and all(members):
                yield sum(each[0][0] for each in members), Several(joint, tuple(each[0][1] for each in members))

    def _atom(self, slot: Slot, start: int, end: int) -> Iterator[Scored]:
        keys, text = self.keys[start:end], self.words[start].text
        sort, parts = self.book.sort_of(slot.sort or slot.name), self.book.parts_of(slot.name)
        if sort and keys in sort.words:
            yield 2 * len(keys), Constant(sort.words[keys])
        elif sort and sort.pattern and len(keys) == 1 and keys not in _WILD and re.fullmatch(sort.pattern, text):
            yield 0, Constant(text)
        if slot.fixed:
            return
        if keys in _WILD or keys == ("a", key_of(slot.name.rpartition("_")[2])):
            yield 0, Anything()
        elif len(keys) == 1 and text[0] == "$":
            if set(parts) <= set(self.book.parts_of(text[1:])):
                yield len(parts), Variable(text[1:])
        elif parts:
            return
        elif len(keys) == 1 and text[0] == '"':
            yield from self._quoted(text[1:-1], sort.quotes if sort else ())
        elif len(keys) == 1 and (plain := _plain(text)):
            yield 0, plain
        elif not sort or not (sort.words or sort.pattern):
            for other in self.book.sorts.values():
                if other.anywhere and keys in other.words:
                    yield len(keys), Constant(other.words[keys])
                    return
            if self.name and (named := self.name(self.text(start, end))) is not None:
                yield 0, Constant(named)

    def text(self, start: int, end: int) -> str:
        return " ".join(word.text + "," * word.comma for word in self.words[start:end]).rstrip(",")

    def _quoted(self, text: str, kinds: tuple[str, ...]) -> list[Scored]:
        if not kinds:
            pieces = [piece.strip() for piece in re.split(r"(\$\w+)", text) if piece.strip()]
            fills = tuple(Variable(piece[1:]) if piece[0] == "$" else Constant(piece) for piece in pieces)
            return [(0, Several(SAYING, fills) if "$" in text else Constant(text))]
        words = words_of(text)
        inside = _Fitter(self.book, words[:MAX_WORDS])
        readings = [_best(inside._card_words((kind, "quoted"), 0, len(words))) for kind in kinds if words]
        # Of two wordings of one kind that print alike, the first declared is meant. Of two kinds, either will do.
        if found := tuple(fill for _, fill in _best(each[0] for each in readings if each)):
            return [(0, found[0] if len(found) == 1 else Several("or", found))]
        near = nearest(words, [template for kind in kinds for template in self.book.wordings.get(kind, ())])
        self.misread.append(SentenceError(f'No card language reads "{text}". {near}', text))
        return []

    def _card_words(self, takes: tuple[str, ...], start: int, end: int) -> Iterator[Scored]:
        """What stands in quotation marks is worded as the notation prints it."""
        keys, text = self.keys[start:end], self.text(start, end)
        if len(keys) == 1 and text[0] == "$":
            yield 0, Variable(text[1:])
        elif keys in _WILD:
            yield 3, Anything()
        elif "*" in takes or takes == ("change", "quoted"):
            kinds = tuple(kind for kind in takes if kind not in ("*", "quoted"))
            for score, fill in self._card_words(kinds, start, end):
                yield score, Several("and", (fill,)) if "*" in takes else fill
            for score, fill in self._list(lambda first, last: list(self._card_words(kinds, first, last)), start, end):
                yield from [(score + 2, fill)] if isinstance(fill, Several) and fill.joint == "and" else ()
        else:
            yield from self._card_word(takes, start, end)

    def _card_word(self, takes: tuple[str, ...], start: int, end: int) -> Iterator[Scored]:
        keys, text = self.keys[start:end], self.text(start, end)
        if len(keys) == 1 and (plain := _plain(text)):
            yield 0, Constant({"mana": text}) if "instruction" in takes and text[0] == "{" else plain
        elif text in takes or any(text in CHOICES.get(kind, ()) for kind in takes):
            yield 2 * len(keys), Constant(text)
        elif "text" in takes and len(keys) <= 2 and "$" not in text:
            yield -len(keys), Constant(text)
        for kind in (_CARD_KINDS.get(kind, kind) for kind in takes):
            yield from self.phrases(self.book.wordings.get(kind, ()), start, end)
            if kind == "filter":
                yield from self._filters(start, end)

    def _filters(self, start: int, end: int) -> Iterator[Scored]:
        def one(first: int, last: int) -> list[Scored]:
            text = self.words[first].text
            variable: list[Scored] = [(0, Variable(text[1:]))] * (last - first == 1 and text[0] == "$")
            return variable or self.phrases(self.book.wordings["filter"], first, last)

        for score, fill in self._list(one, start, end):
            if isinstance(fill, Several) and fill.joint == "or":
                yield score, fill._replace(joint="any")
        # Adjectives stand side by side: "untapped creature".
        for cut in range(start + 1, end):
            for (n, first), (m, rest) in zip(one(start, cut), self._filters_from(cut, end), strict=False):
                more = rest.members if isinstance(rest, Several) and rest.joint == "and" else (rest,)
                yield from (
                    [] if isinstance(rest, Anything | Constant) else [(n + m - 1, Several("and", (first, *more)))]
                )

    def _filters_from(self, start: int, end: int) -> list[Scored]:
        return self._slot(_FILTER, Slot("filter", False), start, end, False)


_FILTER = Template("$filter", "filter", {}, takes={"filter": ("filter",)})


def _within(template: Template, outer: Slot | None) -> tuple[Part, ...]:
    """The slots `$a` and `$b` of a noun, as in "$a along with $b", take the card language of the noun's own slot."""
    if outer is None:
        return template.parts
    sort = outer.sort or outer.name
    return tuple(p._replace(sort=sort) if isinstance(p, Slot) and p.name in ("a", "b") else p for p in template.parts)


def _plain(text: str) -> Constant | None:
    if re.fullmatch(r"-?\d{1,18}", text):
        return Constant(int(text))
    if re.fullmatch(MANA, text):
        return Constant(text)
    return Constant(None) if text == "nothing" else None


def _unknown(fill: Fill) -> Iterator[tuple[Slot, int, int]]:
    if isinstance(fill, Reading):
        for _, part in fill.fills:
            yield from _unknown(part)
    elif isinstance(fill, Several) and fill.joint == "unknown" and isinstance(fill.members[0], Constant):
        yield fill.members[0].value


def _failure(book: Phrasebook, text: str, words: Sequence[Word], fitter: _Fitter) -> SentenceError:
    if fitter.misread:
        return fitter.misread[0]
    lax = _Fitter(book, words, fitter.name, lax=True)
    templates = [*book.templates["sentence"], *book.said]
    # A form may fit but for one slot, whose sort has a word much like the one written.
    for _, fill in (each for template in templates for each in lax.phrases([template], 0, len(words))):
        for slot, start, end in faults if len(faults := list(_unknown(fill))) == 1 else ():
            sort, written = book.sort_of(slot.name), lax.text(start, end)
            if sort and (meant := slip(written, sort.spellings)):
                message = f"In '{text}', '{written}' is no {sort.name.replace('_', ' ')}. Did you mean '{meant}'?"
                return SentenceError(message, text)
    everything = [*templates, *book.templates["event"], *book.worded, *book.templates["noun"]]
    fault = "" if fitter.name else odd_word(book, words, everything)
    return SentenceError(f"No sentence reads '{text}'.{fault} {nearest(words, everything)}", text)
