"""Lowers a user's items, and joins them to the packaged ones."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..inference.language.files import Item, KnowledgeError, Mistakes
from ..inference.language.terms import freeze, listed, words_in
from ..notation.meanings import handled_by
from .collecting import Collector, Written
from .keywords import lower_keywords
from .namesakes import Namesakes, namesakes
from .packaged import phrasebook
from .settings import lower_settings

PHRASES = ("sentence", "noun", "event", "quote", "sort")
KINDS = ("keyword", "house_rule", "setting", "settings", "withdraw", "table", "ruling", *PHRASES)


class Lowered(NamedTuple):
    items: list[Item]
    own: list[Item]
    """Those of the items that are the user's."""
    withdrawn: frozenset[str]
    """The words whose meaning has been taken away."""
    inherited: frozenset[str]
    """The words in the rules that have been replaced."""
    written: Written
    keywords: frozenset[tuple[str, int]]
    """The file and line of each of the user's keywords."""
    phrases: Sequence[Item] = ()
    """The user's items as the phrasebook takes them, with their tables still whole."""
    namesakes: Namesakes = Namesakes({}, {}, {}, {})


def lower(packaged: Sequence[Item], own: Sequence[Item], grammar: Path) -> Lowered:
    """Raises `Mistakes` with all that it finds. `grammar` is the folder of packaged wordings."""
    packaged = lower_settings(packaged)
    if not own:
        return Lowered(packaged, [], frozenset(), frozenset(), [], frozenset())
    # Most starts have no folder, and need not wait for these.
    from .citations import cite_house_rules
    from .house_rules import lower_house_rules
    from .placing import placed
    from .withdrawing import withdraw

    later = namesakes(packaged, own, grammar)
    keywords = frozenset((item.file, item.line) for item in own if item.kind == "keyword")
    written: Written = []
    found = Collector()
    steps: list[Callable[[Sequence[Item]], list[Item]]] = [
        later.apart,
        cite_house_rules,
        lambda items: lower_keywords(items, grammar, packaged, written),
        lambda items: lower_house_rules(items, packaged, grammar, written),
        lambda items: lower_settings(items, packaged),
        _lower_sentences,
    ]
    for step in steps:
        phrases = own
        with found.trying():
            own = step(own)
    try:
        left = withdraw(packaged, own)
    except KnowledgeError as error:
        found.errors.append(error)
    found.finish()
    withdrawn = frozenset(word for rule in (*left.withdrawn, *left.replaced) for word in _meant_by(rule))
    inherited = frozenset(words_in(freeze([rule.data for rule in left.replaced])))
    taken_up = {word for rule in left.items if "handles" in rule.data for word in handled_by(rule)}
    lost = {word: rule for rule in left.withdrawn for word in _meant_by(rule) if word not in taken_up}
    items = placed(left.items)
    theirs = {(item.file, item.line) for item in left.own}
    own = [item for item in items if (item.file, item.line) in theirs]
    return Lowered(
        [*items, *(_not_understood(word, rule) for word, rule in lost.items())],
        own,
        withdrawn,
        inherited,
        written,
        keywords,
        phrases,
        later,
    )


def _lower_sentences(own: Sequence[Item]) -> list[Item]:
    from ..phrasebook.lowering import KINDS, Lowering

    early = [item for item in own if item.version < 2 and item.kind in ("table", "ruling", *PHRASES)]
    if early:
        raise Mistakes(
            [item.error(f"A '{item.kind}' item needs '- version: 2' at the top of its file.") for item in early]
        )
    if not any(item.kind in (*KINDS, *PHRASES) and item.version > 1 for item in own):
        return list(own)
    return Lowering(phrasebook(own)).items(own)


def _not_understood(word: str, rule: Item) -> Item:
    """A card's keywords are screened as it is loaded. This is for one that a rule gives, as disguise gives ward."""
    unread = {"unread": "keyword", "from": "= every_zone()", "text": word}
    data = {
        "rule": f"{word.replace(' ', '-')}-is-withdrawn",
        "when": [{"keyword": {"ability": {word: "_", "whole": "$keyword"}}}],
        "then": [{"means": {"keyword": "$keyword", "ability": unread}}],
    }
    return replace(rule, data=data)


def _meant_by(rule: Item) -> list[str]:
    """The words that a rule says it handles, or whose meaning it concludes."""
    if "handles" in rule.data or not any("means" in fact for fact in listed(freeze(rule.data.get("then")))):
        return list(handled_by(rule))
    first = listed(freeze(rule.data.get("when")))[:1]
    return [word for word in words_in(first)[:3] if word not in ("keyword", "ability")][:1]
