"""The files of `knowledge/questions/`, with a user's own, checked and ready for the parser."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache

from ..cards.folders import packaged
from ..cards.pool import Pool
from ..inference.language.files import Item, read_folder, suggest
from ..reader.grammar import Grammar, check_keys
from ..reader.meanings import Data, many

SPOTTED = (
    "card",
    "card_verb",
    "subtype",
    "keyword",
    "digits",
    "signed",
    "size",
    "boost",
    "mana",
    "word",
    "ing",
    "asks",
    "attachment",
    "plural",
)
"""The phrases that are found in the words themselves, and have no wordings."""
_TABLES = ("spellings", "verbs", "lands")
_LISTS = ("fillers", "harmful", "never in a name")


def forms(verb: str, irregular: Iterable[str] = ()) -> list[str]:
    """Every spelling that a form of the verb might have. Those that English lacks do no harm."""
    stem = verb.removesuffix("e")
    made = [verb, verb + "s", stem + "es", stem + "ed", stem + "ing", verb + verb[-1] + "ed", verb + verb[-1] + "ing"]
    made += [verb[:-1] + "ies", verb[:-1] + "ied"] if verb.endswith("y") else []
    return list(dict.fromkeys([*made, *irregular]))


class StoryGrammar:
    def __init__(self, items: Sequence[Item], own: Sequence[Item] = ()) -> None:
        self.tables: dict[str, dict[str, Data]] = {name: {} for name in _TABLES}
        self.lists: dict[str, set[str]] = {name: set() for name in _LISTS}
        self.nicknames: dict[str, str] = {}
        self._nicknaming = [item for item in (*items, *own) if item.kind == "nicknames"]
        for item in (*items, *own):
            if item.kind == "story_words":
                self._add_words(item)
            elif item.kind == "nicknames":
                self._add_nicknames(item)
        spotted = [Item("phrase", {"phrase": name, "reads": {}}, "", 0) for name in SPOTTED]
        # A user's wording of the same words wins.
        phrases = [self._phrase(item) for item in (*own, *items) if item.kind == "story_phrase"]
        self.phrases = Grammar([*spotted, *phrases])
        for name in SPOTTED:
            # Any word may open one: the parser is told beforehand where they are.
            self.phrases.phrases[name].shapes.append((re.compile(".*"), False))

    def _add_words(self, item: Item) -> None:
        check_keys(item, ("are",))
        name, words = item.data["story_words"], item.data["are"]
        if name in _TABLES and isinstance(words, dict):
            self.tables[name] |= {str(word): means for word, means in words.items()}
        elif name in _LISTS and isinstance(words, list):
            self.lists[name] |= {str(word).lower() for word in words}
        elif name in (*_TABLES, *_LISTS):
            raise item.error(f"For {name}, `are` is a {'mapping' if name in _TABLES else 'list'}.", "are")
        else:
            known = (*_TABLES, *_LISTS)
            raise item.error(f"`story_words` is one of {', '.join(known)}.{suggest(name, known)}")

    def _add_nicknames(self, item: Item) -> None:
        check_keys(item, ())
        if not isinstance(item.data["nicknames"], dict):
            raise item.error("`nicknames` is a mapping, such as {Lightning Bolt: [bolt]}.")
        for card, called in item.data["nicknames"].items():
            self.nicknames |= {str(name): str(card) for name in many(called)}

    def check_nicknames(self, pool: Pool) -> None:
        for item in self._nicknaming:
            for card in map(str, item.data["nicknames"]):
                if not pool.name_of(card):
                    raise item.error(f"No card is named '{card}'.{suggest(card, pool.suggest(card))}", card)

    def _phrase(self, item: Item) -> Item:
        check_keys(item, ("reads",))
        reads = item.data["reads"]
        if isinstance(reads, dict):
            reads = {re.sub(r"(\w+)~", self._inflected, str(pattern)): meaning for pattern, meaning in reads.items()}
        data = {"phrase": item.data["story_phrase"], "reads": reads}
        return replace(item, kind="phrase", data=data)

    def _inflected(self, verb: re.Match[str]) -> str:
        return f"({'|'.join(forms(verb[1], many(self.tables['verbs'].get(verb[1]))))})"


@cache
def _packaged_items() -> list[Item]:
    return read_folder(packaged("knowledge") / "questions")


@cache
def _packaged() -> StoryGrammar:
    return StoryGrammar(_packaged_items())


def story_grammar(own: Sequence[Item]) -> StoryGrammar:
    """Raises KnowledgeError for a mistake in the user's items."""
    return StoryGrammar(_packaged_items(), own) if own else _packaged()
