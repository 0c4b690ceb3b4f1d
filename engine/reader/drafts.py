"""Puts the text of a user's own card into Oracle wording.

A line that reads as it stands is kept, so no shorthand takes the place of a user's own wording. Only what would be
misread as it stands is always changed.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from . import symbols
from .abilities import AbilityReader
from .faces import MOST_LINES, TextBox, names_for_itself, with_self
from .grammar import Grammar
from .invented import listed_subtype
from .meanings import Data, parts_of, terms, word_of
from .shorthand import Doubt, Shorthand
from .text import CONTINUES, PLAIN, SELF, lines, spell_out, words

_LONGEST = 1500
_BULLET = re.compile(r"[-*·—] (?![0-9X]+ ?:)|[•·]\s*")
_LOYALTY = re.compile(r"(?:[^—:]* — )?\[?([+-]?)(?:[0-9]+|X)\]?: ")
_COST = re.compile(r'(?i)(?:\{|[+-]?[0-9]+:|sac|discard|pay|etb)[^"]*(?<=:) ')
_CAST = {"spell", "creature", "artifact", "enchantment", "instant", "sorcery", "planeswalker"}
_SENTENCE_END = re.compile(r'(?:(?<=\.)|(?<=\.")) (?=(?:[^"]*"[^"]*")*[^"]*$)')
_WORD = re.compile(r"(?<![\w{'])[A-Za-z]+(?:-[Ww]orkers?)?(?![\w}])(?! counters?\b)")
# Subtypes that, in small letters, are more likely to be plain English.
_PLAIN_ENGLISH = re.compile(r"(?:will|mine|case|plan|role|gold(?! token)|eternal|weird|stone|book|sphere)s?\b")
_REFERS_BACK = re.compile(r"\b(?:it|its|that|those|they|them|next|this (?:turn|way|combat)|until|you do)\b", re.I)


@dataclass
class Draft:
    lines: list[str] = field(default_factory=list)
    doubts: list[tuple[str, str]] = field(default_factory=list)
    """The lines that are left out, each with the reason."""


def _paragraphs(text: str) -> list[str]:
    """One for each ability, with its modes and its reminder text."""
    rows = [row for row in (" ".join(raw.split()) for raw in text.translate(PLAIN).split("\n")) if row]
    is_list = bool(rows and _BULLET.match(rows[0]))
    result: list[str] = []
    for row in rows:
        if bullet := _BULLET.match(row):
            row = "• " * (not is_list) + row[bullet.end() :]
        if result and CONTINUES.match(row):
            result[-1] += " " + row
        else:
            result.append(row)
    return result


class Drafter:
    """For one face. With `tilde_is_name`, a `~` in quotation marks may be this card and not what has the ability."""

    def __init__(
        self, grammar: Grammar, reader: AbilityReader, shorthand: Shorthand, face: Data, tilde_is_name: bool
    ) -> None:
        self._grammar = grammar
        self._reader = reader
        self._shorthand = shorthand
        self._face = face
        self._tilde_is_name = tilde_is_name
        self._on_spell = bool({"Instant", "Sorcery"} & set(face["types"]))

    def draft(self, text: str) -> Draft:
        draft = Draft()
        paragraphs = _paragraphs(text)
        if len(paragraphs) > MOST_LINES or any(len(paragraph) > _LONGEST for paragraph in paragraphs):
            return Draft(doubts=[(text, "it is too long to read")])
        for paragraph in paragraphs:
            try:
                draft.lines += self._worded(paragraph, draft.lines)
            except Doubt as doubt:
                draft.doubts.append((paragraph, str(doubt)))
        return draft

    def _worded(self, paragraph: str, earlier: list[str]) -> list[str]:
        has_loyalty = "Planeswalker" in self._face["types"] or bool(re.search(r'(?i)planeswalker.*"', paragraph))
        line = paragraph.replace(SELF, "CARDNAME") if self._tilde_is_name else paragraph
        line = with_self(line, self._face, self._grammar)
        line = symbols.in_brackets(line, has_loyalty)
        line = symbols.in_costs(self._shorthand.written_out(line, always=True), has_loyalty)
        self._shorthand.check(line, always=True)
        worded: list[str] = []
        for ability in (ability for row in lines(line) for ability in self._apart(row)):
            before = [*earlier, *worded]
            if not self._reads(ability, before):
                ability = self._written_out(ability, before)
                if not self._reads(ability, before):
                    self._shorthand.check(ability, always=False)
            self._check(ability, has_loyalty)
            worded.append(ability)
        return worded

    def _check(self, line: str, has_loyalty: bool) -> None:
        """Raises Doubt at a reading that is unlikely to be the one meant."""
        if (loyalty := _LOYALTY.match(line)) and (self._on_spell or not (has_loyalty or loyalty[1])):
            raise Doubt("the number before the colon could be mana or loyalty")
        reading = self._read([line])
        for move in terms(reading, "move"):
            is_new = word_of(what := move["move"]) == "choose" and "in" not in what and not terms(what, "that")
            if is_new and move["to"] == "battlefield":
                raise Doubt('it does not say where that comes from. Write "create" for a token')
        for event in terms(reading, "played"):
            played = {part for part in parts_of(event["played"]) if isinstance(part, str)}
            is_cast = played & _CAST or any(self._grammar.single("creature_type", word) for word in played)
            if is_cast and not played & {"land", "card"}:
                raise Doubt('only a land or a card is played. Write "cast" for a spell')

    def _read(self, rows: list[str]) -> list[Data]:
        return TextBox(self._grammar, self._reader, self._face).read("\n".join(rows), False)

    def _unread(self, rows: list[str]) -> int:
        return sum(isinstance(part, dict) and "unread" in part for part in parts_of(self._read(rows)))

    def _reads(self, line: str, before: list[str]) -> bool:
        return self._unread([*before, line]) <= self._unread(before)

    def _is_keyword(self, text: str) -> bool:
        return self._reader.parser(words(text)).whole("keywords") is not None

    def _written_out(self, line: str, before: list[str]) -> str:
        line = self._shorthand.written_out(_WORD.sub(self._cased, self._with_self_in_any_case(line)), always=False)
        line = self._with_comma(self._as_list(symbols.after_keywords(line, self._is_keyword)), before)
        # An unread line without a full stop may be a keyword, which could do more than a sentence.
        if not line.endswith((".", '."')) and (". " in line or self._reads(line + ".", before)):
            return line if self._is_keyword(line) else line + "."
        return line

    def _with_self_in_any_case(self, line: str) -> str:
        for name in names_for_itself(self._face):
            # A name made of the game's words, in small letters, is just those words.
            if any(not (w.lower() in self._grammar.words or listed_subtype(self._grammar, w)) for w in name.split()):
                line = re.sub(rf"(?i)\b{re.escape(name)}\b", name.replace("\\", r"\\"), line)
        return with_self(line, self._face, self._grammar)

    def _cased(self, found: re.Match[str]) -> str:
        """The grammar knows subtypes by their capital letter, and keywords by their lack of one."""
        word = found[0]
        if listed_subtype(self._grammar, word.title()):
            return word if _PLAIN_ENGLISH.match(found.string, found.start()) else word.title()
        is_keyword = "bare_keyword" in self._grammar.phrases and self._grammar.single("bare_keyword", word.lower())
        return word.lower() if is_keyword and found.start() and "named" not in found.string else word

    def _with_comma(self, line: str, before: list[str]) -> str:
        """The comma after a trigger's event, if it is missing and there is just one place for it."""
        parts = words(line)
        ends = self._reader.parser(parts).prefixes("trigger")
        if not ends or any(parts[end : end + 1] == [","] for end in ends):
            return line
        fitting = []
        for end in ends:
            parted = [*parts[:end], ",", *parts[end:]]
            # The comma must end the event, and not make a list of its words.
            ends_there = max(self._reader.parser(parted).prefixes("trigger"), default=0) == end < len(parts)
            if ends_there and self._reads(spell_out(parted), before):
                fitting.append(spell_out(parted))
        return fitting[0] if len(fitting) == 1 else line

    def _as_list(self, line: str) -> str:
        """Keywords with "and", or nothing, between them."""
        parts = [word for word in words(line) if word.lower() not in ("and", ",", ".", "/")]
        parser, keywords, start = self._reader.parser(parts), [], 0
        while ends := parser.prefixes("keyword", start):
            keywords.append(" ".join(parts[start : max(ends)]))
            start = max(ends)
        # "Protection from red and flying" could be either one keyword or two.
        is_list = start == len(parts) and len(keywords) > 1 and not any(" from " in each for each in keywords[:-1])
        return ", ".join(keywords) if is_list and not self._is_keyword(line) else line

    def _apart(self, line: str) -> list[str]:
        """The abilities of a line that runs several together."""
        for comma in re.finditer("[,;] ", line.partition(":")[0] if ":" in line else ""):
            keywords, rest = line[: comma.start()], line[comma.end() :]
            if rest.startswith("{") and self._is_keyword(self._written_out(keywords, [])):
                return [keywords, *self._apart(rest)]
        if "•" in line:
            return [line]
        first, *others = _SENTENCE_END.split(line)
        abilities = [first]
        for sentence in others:
            if self._starts_an_ability(sentence, abilities[-1]):
                abilities.append(sentence)
            else:
                abilities[-1] += " " + sentence
        return abilities

    def _starts_an_ability(self, sentence: str, previous: str) -> bool:
        if _COST.match(sentence):
            return True
        sentence, previous = self._written_out(sentence, []), self._written_out(previous, [])
        if self._is_keyword(sentence.rstrip(".")):
            return True
        if self._is_keyword(previous.rstrip(".")):
            return self._reads(sentence, [])
        if self._on_spell or not self._reads(sentence, []):
            return False
        # After an effect, a sentence that stands alone as an ability is one, unless it may speak of that effect.
        own = re.sub(r'"[^"]*"', "", sentence)
        if re.match(r"(?i)when(ever)? ~ (enters|attacks|blocks)|at the beginning of (your|each) upkeep", own):
            return not re.search(r"(?i)\b(next|this (turn|combat))\b", own.partition(",")[0])
        has_effect = any(word_of(ability) in ("whenever", "cost") for ability in self._read([previous]))
        return has_effect and not _REFERS_BACK.search(own)
