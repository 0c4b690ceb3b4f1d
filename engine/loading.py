"""Loads everything that a judge knows: the packaged files, then the user's folders."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from .cards import bundle, rulings, written
from .cards.folders import packaged, read_sets
from .cards.names import fold
from .cards.pool import Pool
from .cards.reading import Readings
from .inference.language import listing
from .inference.language.files import Item, KnowledgeError, read_folder, suggest
from .inference.language.terms import Value
from .inference.matching.reasoner import Reasoner
from .lowering import whole
from .lowering.packaged import packaged_items
from .lowering.understanding import check_understood
from .notation import unhandled
from .notation.meanings import Meanings
from .notation.words import Notation

if TYPE_CHECKING:
    from .printer import Printer
    from .reader import Reader
    from .stories.grammar import StoryGrammar

EDITION = "2026-08-07"
"""The edition of the Comprehensive Rules that the packaged rules cite."""

REASONED = ("fact", "rule", "define")
OF_STORIES = ("story_phrase", "story_words", "nicknames")
KINDS = (*REASONED, "words", "aspect", "context", *OF_STORIES, *written.KINDS, *unhandled.KINDS, *whole.KINDS)
"""The kinds of item in a knowledge file, those of the Oracle reader aside."""


def _reader_kinds() -> tuple[str, ...]:
    from .reader import KINDS

    return tuple(KINDS)


def unknown_kind(item: Item) -> KnowledgeError | None:
    """The error for an item whose first key is no kind."""
    if item.kind in KINDS or item.kind in _reader_kinds():
        return None
    kinds = (*KINDS, *_reader_kinds())
    later = [key for key in item.data if key in kinds]
    hint = suggest(item.kind, kinds) or (f" Put '{later[0]}' first." if later else f" The kinds: {', '.join(kinds)}.")
    return item.error(f"'{item.kind}' is no kind of item.{hint}")


def _covers(aspects: list[Item]) -> list[tuple[str, str]]:
    rows = []
    for aspect in (item.data for item in aspects):
        read = [f"read {fact}" for fact in aspect.get("facts", ())]
        words = ["anything"] if "always" in aspect else [*aspect.get("events", ()), *aspect.get("questions", ()), *read]
        rows += [(aspect["aspect"], word) for word in words]
    return rows


class Knowledge:
    """The rules, the notation and the cards. `own` holds the items of the user's `folders`."""

    edition = EDITION

    def __init__(
        self,
        folders: Iterable[str | Path],
        own: Iterable[Item],
        without: Iterable[str],
        matcher: str,
        functions: Mapping[str, Callable[..., Any]],
        built_in: Iterable[str],
    ) -> None:
        self.folders = tuple(Path(folder) for folder in folders)
        lowered = whole.lower(packaged_items(), list(own), packaged("knowledge") / "wording")
        self.phrases = lowered.phrases
        self.own = lowered.own
        self.namesakes = lowered.namesakes
        self.warnings: list[KnowledgeError] = []
        self.built_in = frozenset(built_in)
        self._items = lowered.items
        for item in self._items:
            if error := unknown_kind(item):
                raise error
        self.reasoner = Reasoner(self._of(REASONED), tuple(without), matcher, dict(functions))
        self.notation = Notation(self._items)
        self.covers = _covers(self._of(("aspect",)))
        """Each aspect, with each thing that an answer may consult and so come to depend on it."""
        sought = self.reasoner.program.sought
        self.heeded = frozenset(word for _, word in self.covers).union(sought["consulted"], sought["at_stake"])
        """The words for what an answer consulted that some aspect or rule asks about."""
        self._defined = {kind: frozenset(self.reasoner.defined(kind)) for kind in unhandled.DEFINED}
        self._meanings = Meanings(self.reasoner, self.own, lowered.withdrawn, lowered.inherited)
        wordings = [item for item in self._items if item.kind not in KINDS]
        self._readings = Readings(packaged("knowledge") / "wording", wordings)
        cards = written.Written(self._of(written.KINDS), self.notation, self._readings)
        self.screen = unhandled.Screen(
            self.notation, self._of(unhandled.KINDS), self.handles, self._readings.unread_keyword, self.english
        )
        self.cards = Pool(cards, self._readings, self.screen, packaged("facts") / bundle.FILE)
        self.reasoner.official = partial(rulings.official, self.cards)
        # A user's mistake is reported now, and not in the middle of a game.
        check_understood(lowered, self.notation, self._meanings, self.screen)
        if wordings:
            self._readings.designed({"name": "Test", "type_line": "Artifact", "text": "Flying"}, "normal", (), 1)
        if self._of(OF_STORIES):
            self.stories.check_nicknames(self.cards)
        for item in self.own:
            if item.kind in written.KINDS:
                cards.check(item)

    def _of(self, kinds: tuple[str, ...]) -> list[Item]:
        return [item for item in self._items if item.kind in kinds]

    def items(self, kind: str) -> list[Item]:
        """The items of one kind, packaged ones first."""
        if kind in KINDS:
            return self._of((kind,))
        if kind not in _reader_kinds():
            raise KnowledgeError(f"'{kind}' is no kind of item.{suggest(kind, (*KINDS, *_reader_kinds()))}")
        grammar = read_folder(packaged("knowledge") / "wording")
        return [item for item in grammar if item.kind == kind] + self._of((kind,))

    def rules(self) -> list[Item]:
        """The rules, with one for each ruling in place of its principle."""
        return list(listing.apart(self._of(("rule",))))

    @property
    def reader(self) -> Reader:
        """The Oracle reader, with the user's wordings."""
        return self._readings.reader

    @cached_property
    def stories(self) -> StoryGrammar:
        """The grammar of stories, with the user's phrases and nicknames."""
        from .stories.grammar import story_grammar

        return story_grammar(self._of(OF_STORIES))

    @cached_property
    def own_words(self) -> tuple[str, ...]:
        """Every word in the user's own rules and defines, those in expressions included."""
        written = [
            item.data.get(key) for item in self.own if item.kind in ("rule", "define") for key in ("when", "then")
        ]
        return tuple(sorted(set(re.findall(r"\w+", repr(written)))))

    @cached_property
    def printer(self) -> Printer:
        from .printer import Printer

        return Printer(self.notation, read_folder(packaged("knowledge") / "printing"))

    def english(
        self,
        value: Value,
        kind: str | None = None,
        *,
        this: str = "this creature",
        name: Callable[[str], str] | None = None,
    ) -> str:
        """Notation in the language of cards. `this` is what an ability calls its source, and `name` names an id."""
        return self.printer.english(value, kind, this, name)

    def handles(self, kind: str, word: str) -> bool:
        """Whether the rules, or the game itself, act on a word of the notation."""
        if kind == "predefined":
            return fold(word) in self.cards.written.items["token"]
        if word in self.built_in:
            return True
        return word in self._defined[kind] if kind in self._defined else self._meanings.has(kind, word)


def load(
    folders: Iterable[str | Path] = (),
    without: Iterable[str] = (),
    matcher: str = "indexed",
    functions: Mapping[str, Callable[..., Any]] = MappingProxyType({}),
    built_in: Iterable[str] = frozenset(),
) -> Knowledge:
    """Load the knowledge, or raise a KnowledgeError that names the file and line.

    `without` leaves out the rules that cite those clauses. `built_in` lists the words that Python acts on.
    """
    folders = [Path(folder).expanduser() for folder in folders]
    # Someone who edits a checkout's own files may well name that folder, which is loaded anyway.
    others = [folder for folder in folders if not folder.resolve().is_relative_to(packaged("knowledge").resolve())]
    unreadable: list[KnowledgeError] = []
    own = [item for folder in others for item in (*read_folder(folder, unreadable), *read_sets(folder))]
    if not own and not unreadable:
        return Knowledge(folders, own, without, matcher, functions, built_in)
    from .checking.gathering import checked

    return checked(lambda items: Knowledge(folders, items, without, matcher, functions, built_in), own, unreadable)
