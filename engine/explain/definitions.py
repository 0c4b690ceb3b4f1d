"""What a term means: in our own words, in those of a user's keyword, and in the imported glossary."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ..cards.folders import packaged
from ..cards.names import fold

if TYPE_CHECKING:
    from ..loading import Knowledge

_OPENING = re.compile(r"(?:an?|the|to) (?:(?:keyword|term|word) )?")
_ARGUMENT = re.compile(r"(?: (?:\d+|x|n|cost|quality|keyword|ability|mechanic))+$")
_QUALITY = re.compile(r"((?:protection|hexproof) from|affinity for|splice onto) (?:\w+|the \w+|each color|all colors)")
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ing", ""), ("ing", "e"), ("ed", ""), ("ed", "e"), ("", "s"))


class Definition(NamedTuple):
    names: tuple[str, ...]
    """The term, and then the other names that lead to it."""
    text: str
    cites: tuple[str, ...] = ()
    is_own: bool = False
    """It is a keyword from the user's files."""


@lru_cache(maxsize=4096)
def term_key(text: str) -> str:
    """A term without its case, punctuation and mana symbols."""
    return " ".join(re.findall(r"[^\W_]+|∞", re.sub(r"\{[^{}]*\}|['’]", "", fold(text))))


@cache
def packaged_definitions() -> tuple[Definition, ...]:
    """They are plain text, so that starting up neither reads nor hashes them."""
    files = sorted((packaged("facts") / "definitions").glob("*.txt"))
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    rows = (line.split(" | ") for line in lines if line and not line.startswith("#"))
    return tuple(Definition(tuple(names.split("; ")), text, tuple(cites.split())) for names, cites, text in rows)


def _own(knowledge: Knowledge) -> Iterator[Definition]:
    from ..inference.language.files import read_folder

    # Loading has turned these items into rules, which no longer have the author's words.
    for item in (item for folder in knowledge.folders for item in read_folder(folder, []) if item.kind == "keyword"):
        heading, means = str(item.data["keyword"]), item.data.get("means") or []
        lines = [line for line in (means if isinstance(means, list) else [means]) if isinstance(line, str)]
        text = item.data.get("says") or " ".join(lines) or "Rules in your own files say what it does."
        yield Definition((heading, _ARGUMENT.sub("", term_key(heading))), " ".join(str(text).split()), is_own=True)


def definitions(knowledge: Knowledge) -> list[Definition]:
    return [*_own(knowledge), *packaged_definitions()]


def glossary(knowledge: Knowledge) -> list[Definition]:
    """The entries of the edition that was imported last."""
    store = knowledge.cards.store
    entries = [entry for edition in store.editions()[:1] for entry in store.glossary(edition).items()]
    return [Definition((term, *re.split(r", ", re.sub(r" \(.*\)", "", term))), text) for term, text in entries]


def _forms(text: str) -> Iterator[str]:
    """The words as they were typed, and then the terms that they may be a form of."""
    typed = term_key(text)
    bare = _OPENING.sub("", typed, count=1) if _OPENING.match(typed) else typed
    plain = _ARGUMENT.sub("", bare)
    yield from (typed, bare, plain)
    if found := _QUALITY.fullmatch(plain):
        yield found[1]
    yield from (plain.removesuffix(end) + new for end, new in _ENDINGS if plain.endswith(end) and len(plain) > 2)


def _named(entries: list[Definition], form: str) -> list[Definition]:
    joined = form.replace(" ", "")
    return [entry for entry in entries if any(term_key(name).replace(" ", "") == joined for name in entry.names)]


def look_up(knowledge: Knowledge, text: str) -> tuple[list[Definition], list[Definition]]:
    """Our definitions of a term, and the glossary's."""
    ours, official = definitions(knowledge), glossary(knowledge)
    forms = [form for form in dict.fromkeys(_forms(text)) if form]
    found = next(filter(None, (_named(ours, form) for form in forms)), [])
    # Slang leads to the glossary by the term that it stands for.
    forms += [term_key(entry.names[0]) for entry in found]
    return found, next(filter(None, (_named(official, form) for form in forms)), [])


def nearest(knowledge: Knowledge, text: str) -> list[str]:
    """The terms that a misspelling may have meant."""
    from difflib import get_close_matches

    entries = [*glossary(knowledge), *definitions(knowledge)]
    names = {term_key(name): name for entry in entries for name in reversed(entry.names)}
    typed = term_key(text[:80])
    close = get_close_matches(typed, names, cutoff=0.75) or [name for name in names if f" {typed} " in f" {name} "]
    return [names[name] for name in close[:3]]
