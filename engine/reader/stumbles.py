"""Finds the first word of an unread part that no wording takes."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from .grammar import Grammar, Wording
from .meanings import Data
from .parser import MOST_WORDS, Parser, States
from .patterns import Part
from .text import spell_out, split, words

_PHRASES = {"effect": ("sentence",), "cost": ("costs",), "restriction": ("ability_rule",)}


class Stumble(NamedTuple):
    """`word` starts at `column` of `text`. It is empty where the words end too soon, and None where all are read."""

    text: str
    column: int
    word: str | None


class _Tracker(Parser):
    """Notes how far any wording gets."""

    reached = 0

    def _may_match(self, wording: Wording) -> bool:
        return True

    def _match(self, phrase: str, start: int) -> dict[int, Data]:
        # A phrase that takes any word, such as a counter's name, shows nothing.
        if start < len(self._words) and self._grammar.single(phrase, self._words[start]) is not None:
            takes_any = self._grammar.single(phrase, "xyzzy") or self._grammar.single(phrase, "Xyzzy")
            self.reached = max(self.reached, 0 if takes_any else start + 1)
        return super()._match(phrase, start)

    def _advance(self, parts: tuple[Part, ...], states: States) -> States:
        for part in parts:
            if not (states := super()._advance((part,), states)):
                break
            if isinstance(part, frozenset):
                self.reached = max(self.reached, *states)
        return states


def stumble(grammar: Grammar, quoted: Callable[[str], list[Data]], kind: str, text: str) -> Stumble:
    """`kind` is that of the `unread` term."""
    for sentence in split(words(text), "."):
        parser = _Tracker(grammar, sentence, quoted)
        is_trigger = sentence[0].lower() in ("when", "whenever", "at") and kind != "cost"
        if is_trigger and kind == "trigger" and not _opening_is_unread(parser, sentence):
            continue
        if not (is_trigger and _opening_is_unread(parser, sentence)) and any(
            parser.whole(phrase) for phrase in _PHRASES.get(kind, ("static", "keywords", "sentence"))
        ):
            continue
        place = min(parser.reached, len(sentence), MOST_WORDS)
        word = sentence[place] if place < len(sentence) else ""
        shown = spell_out(sentence)
        return Stumble(shown, len(spell_out(sentence[: place + 1])) - len(word) if word else len(shown), word)
    return Stumble(text, 0, None)


def _opening_is_unread(parser: Parser, sentence: list[str]) -> bool:
    """Tries a trigger's event and its "if", each of which ends at a comma."""
    ends = [end for end in parser.prefixes("trigger") if sentence[end : end + 1] == [","]]
    if not ends:
        return True
    if sentence[max(ends) + 1 : max(ends) + 2] != ["if"]:
        return False
    return not any(sentence[end : end + 1] == [","] for end in parser.prefixes("condition", max(ends) + 2))
