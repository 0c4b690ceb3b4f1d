"""Wording files, checked and indexed for the parser."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..inference.language.files import Item, KnowledgeError, suggest
from .meanings import Data, many, parts_of
from .patterns import Part, Slot, literals, may_be_empty, openers, parse_pattern, slots

KINDS = ("phrase", "word", "names", "rewrite", "prefer")

# Phrases that the reader's own code asks for.
ROOTS = (
    *("keywords", "static", "trigger", "condition", "sentence", "passage", "costs", "cost"),
    *("ability_rule", "label", "modes", "list_goes_on", "replacement_lead", "table_row"),
)
QUOTATION = "quotation"
"""The one phrase that is not in the files: abilities in quotation marks."""


@dataclass(frozen=True, slots=True)
class Wording:
    pattern: str
    parts: tuple[Part, ...]
    meaning: Data
    needs: frozenset[str]
    """Words that must be in the text, which rules most wordings out at once."""
    item: Item
    preferred: bool = False


@dataclass
class Phrase:
    """All the ways to say one kind of thing."""

    wordings: list[Wording] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    shapes: list[tuple[re.Pattern[str], bool]] = field(default_factory=list)
    by_word: dict[str, list[Wording]] = field(default_factory=dict)
    """The wordings that can start with a word, as far as asked for."""
    yields_to: dict[str, set[str]] = field(default_factory=dict)
    """For a wording's pattern, those that are preferred to it."""

    def ordered(self, wordings: Iterable[Wording]) -> Phrase:
        """The phrase with its wordings in this order, but that each is brought ahead of those it is preferred to."""
        placed: dict[int, Wording] = {}

        def place(wording: Wording, after: tuple[str, ...]) -> None:
            if wording.pattern in after:
                raise _mistake(wording.item, wording.pattern, "it is preferred to itself, by way of other wordings")
            if id(wording) not in placed:
                for better in self.wordings if wording.pattern in self.yields_to else ():
                    if better.pattern in self.yields_to[wording.pattern]:
                        place(better, (*after, wording.pattern))
                placed[id(wording)] = wording

        for wording in wordings:
            place(wording, ())
        return replace(self, wordings=list(placed.values()), by_word={})


def check_keys(item: Item, needed: tuple[str, ...], optional: tuple[str, ...] = ()) -> None:
    for key in item.data:
        if key not in (item.kind, *needed, *optional):
            raise item.error(f"`{item.kind}` has no key `{key}`.{suggest(str(key), needed + optional)}", key)
    for key in needed:
        if key not in item.data:
            raise item.error(f"`{item.kind}` needs `{key}`")


def flag(item: Item, key: str) -> bool:
    if item.data.get(key, "no") not in ("yes", "no"):
        raise item.error(f"`{key}` is yes or no.", key)
    return bool(item.data.get(key) == "yes")


def regex(item: Item, source: Data, flags: int = 0) -> re.Pattern[str]:
    try:
        return re.compile(str(source), flags)
    except re.error as error:
        raise item.error(f"`{source}` is not a regular expression: {error}.", source) from None


def _mistake(item: Item, pattern: str, message: str) -> KnowledgeError:
    return item.error(f"In `{pattern}`: {message}{'' if message[-1] in '.?' else '.'}", pattern)


class Grammar:
    def __init__(self, items: Iterable[Item]) -> None:
        self.phrases: dict[str, Phrase] = {name: Phrase() for name in (*ROOTS, QUOTATION)}
        self.rewrites: list[tuple[re.Pattern[str], str]] = []
        adders = {"phrase": self._add_wordings, "word": self._add_shape, "names": self._add_names}
        items = sorted(items, key=lambda item: item.data.get("prefer") != "yes")
        for item in items:
            if item.kind == "rewrite":
                self._add_rewrite(item)
            elif item.kind in adders:
                adders[item.kind](self.phrases.setdefault(str(item.data[item.kind]), Phrase()), item)
        for item in (item for item in items if item.kind == "prefer"):
            self._add_preference(item)
        self.phrases = {name: phrase.ordered(phrase.wordings) for name, phrase in self.phrases.items()}
        self._check_slots()
        checked: set[str] = set()
        for name in self.phrases:
            self._check_progress(name, (), checked)

    def _add_rewrite(self, item: Item) -> None:
        check_keys(item, ("to",), ("prefer",))
        flag(item, "prefer")
        pattern, to = regex(item, item.data["rewrite"]), str(item.data["to"])
        try:
            pattern.sub(to, "")
        except (re.error, IndexError) as error:
            raise item.error(f"`{to}` cannot replace it: {error}") from None
        self.rewrites.append((pattern, to))

    def _add_shape(self, phrase: Phrase, item: Item) -> None:
        check_keys(item, ("matches",), ("gives",))
        phrase.shapes.append((regex(item, item.data["matches"]), item.data.get("gives") == "number"))

    def _add_names(self, phrase: Phrase, item: Item) -> None:
        check_keys(item, ("are",), ("plurals",))
        plurals = item.data.get("plurals", {})
        if not isinstance(plurals, dict):
            raise item.error("`plurals` is a mapping, such as {Elf: Elves}")
        for name in map(str, many(item.data["are"])):
            phrase.names.setdefault(str(plurals.get(name, name + "s")), name)
            phrase.names[name] = name

    def _add_wordings(self, phrase: Phrase, item: Item) -> None:
        check_keys(item, ("reads",), ("prefer",))
        if not isinstance(item.data["reads"], dict):
            raise item.error("`reads` is a mapping, with one `wording: meaning` on each line")
        for key, meaning in item.data["reads"].items():
            pattern = str(key)
            try:
                parts = parse_pattern(pattern)
            except ValueError as error:
                raise _mistake(item, pattern, str(error)) from None
            if all(map(may_be_empty, parts)):
                raise _mistake(item, pattern, "every part is optional; make the slot that uses it optional instead")
            names = {slot.name for slot in slots(parts)}
            for value in parts_of(meaning):
                if isinstance(value, str) and value.startswith("$") and value[1:] not in names:
                    raise _mistake(item, pattern, f"there is no slot for `{value}`.{suggest(value[1:], names)}")
                if isinstance(value, dict):
                    for operation in ("join", "first_of"):
                        if not isinstance(value.get(operation, []), list):
                            raise _mistake(item, pattern, f"`{operation}` takes a list")
            needs = frozenset(word for part in parts if isinstance(part, frozenset) and len(part) == 1 for word in part)
            phrase.wordings.append(Wording(pattern, parts, meaning, needs, item, flag(item, "prefer")))

    def _add_preference(self, item: Item) -> None:
        check_keys(item, ("in", "to"), ("says",))
        name, better, others = str(item.data["in"]), str(item.data["prefer"]), [*map(str, many(item.data["to"]))]
        if name not in self.phrases:
            raise item.error(f"There is no phrase `{name}`.{suggest(name, self.phrases)}", "in")
        patterns = [wording.pattern for wording in self.phrases[name].wordings]
        for pattern in (better, *others):
            if pattern not in patterns:
                raise item.error(f"`{name}` has no wording `{pattern}`.{suggest(pattern, patterns)}", pattern)
        for other in others:
            self.phrases[name].yields_to.setdefault(other, set()).add(better)

    def reordered(self, orders: Mapping[str, Iterable[Wording]]) -> Grammar:
        """The same grammar, as if the files had the wordings of some phrases in another order."""
        other = copy.copy(self)
        other.phrases = self.phrases | {name: self.phrases[name].ordered(order) for name, order in orders.items()}
        return other

    def _check_slots(self) -> None:
        for phrase in self.phrases.values():
            for wording in phrase.wordings:
                for slot in slots(wording.parts):
                    if slot.phrase not in self.phrases:
                        message = f"there is no phrase `{slot.phrase}`.{suggest(slot.phrase, self.phrases)}"
                        raise _mistake(wording.item, wording.pattern, message)

    def _check_progress(self, name: str, path: tuple[str, ...], checked: set[str]) -> None:
        if name in checked:
            return
        for wording in self.phrases[name].wordings:
            for part in openers(wording.parts):
                if isinstance(part, Slot):
                    if part.phrase in (*path, name):
                        message = f"<{part.phrase}> would start with itself; start with a word or a smaller phrase"
                        raise _mistake(wording.item, wording.pattern, message)
                    self._check_progress(part.phrase, (*path, name), checked)
        checked.add(name)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that a wording spells out."""
        return frozenset(
            word for phrase in self.phrases.values() for each in phrase.wordings for word in literals(each.parts)
        )

    def starting_with(self, name: str, word: str) -> list[Wording]:
        """The wordings of a phrase that can start with a word."""
        phrase = self.phrases[name]
        found = phrase.by_word.get(word)
        if found is None:
            found = phrase.by_word[word] = [each for each in phrase.wordings if self._opens(each, word)]
        return found

    def _opens(self, wording: Wording, word: str) -> bool:
        for part in openers(wording.parts):
            if isinstance(part, frozenset):
                if word.lower() in part:
                    return True
            elif part.mark not in ("&", "!") and (
                self.single(part.phrase, word) is not None or self.starting_with(part.phrase, word)
            ):
                return True
        return False

    def single(self, name: str, word: str) -> Data:
        """What one word means as a listed name or by its shape, if anything."""
        if name == QUOTATION:
            return word if len(word) > 2 and word[0] == '"' else None
        phrase = self.phrases[name]
        for shape, is_number in phrase.shapes:
            if shape.fullmatch(word):
                return int(word) if is_number and re.fullmatch(r"[+-]?[0-9]{1,9}", word) else word
        return phrase.names.get(word)

    def unreachable(self) -> list[str]:
        """A message for each wording that can never match."""
        reached, pending = set(ROOTS), list(ROOTS)
        while pending:
            for wording in self.phrases[pending.pop()].wordings:
                fresh = {slot.phrase for slot in slots(wording.parts)} - reached
                reached |= fresh
                pending += fresh
        messages = []
        for name, phrase in self.phrases.items():
            seen: dict[tuple[Part, ...], Wording] = {}
            for wording in phrase.wordings:
                if name not in reached:
                    why = f"no wording in use has the slot <{name}>.{suggest(name, reached)}"
                    messages.append(str(_mistake(wording.item, wording.pattern, why)))
                elif wording.parts in seen and seen[wording.parts].preferred == wording.preferred:
                    why = f"an earlier wording of `{name}` has the same words"
                    why += "" if wording.preferred else ". To use this one instead, add `prefer: yes` to its item"
                    messages.append(str(_mistake(wording.item, wording.pattern, why)))
                seen[wording.parts] = wording
        return messages
