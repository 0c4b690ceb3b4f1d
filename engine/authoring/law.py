"""Holds the packaged law to its shape: cited, written in sentences, and not hidden in the machinery."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..explain.describe import cites
from ..inference.language.files import Item, KnowledgeError
from ..inference.language.listing import apart
from ..phrasebook.expanding import entries, is_sentence
from ..phrasebook.lowering import KINDS

IN_SENTENCES = 90  # percent of the rules of the law, at least
CITED_BY_LAW = 95  # percent of the cited clauses, at least
LONGEST_LIST = 5  # words; a longer one is a table
_GROUPS = ("not", "any", "all", "exists", "hide", "show")


class Shape(NamedTuple):
    rules: int
    """The items of `rules/` and `rulings/` that have conditions: rules, tables, rulings and defines."""
    in_sentences: int
    """Those with no pattern, expression or notation in their conditions and conclusions."""
    keywords: int
    clauses: int
    cited_by_law: int
    phrases: int
    """The sentences, nouns, events and quotes of the phrasebook."""


def _folder(item: Item) -> str:
    return Path(item.file).parent.name


def _law(written: Sequence[Item]) -> list[Item]:
    return [item for item in written if _folder(item) in ("rules", "rulings") and item.kind in (*KINDS, "keyword")]


def _entries(item: Item) -> list[Any]:
    parts = [item.data, *entries(item.data.get("cases"))]
    return [entry for part in parts for key in ("explains", "when", "then") for entry in entries(part.get(key))]


def _is_sentences(entry: Any) -> bool:
    if isinstance(entry, list):
        return all(map(_is_sentences, entry))
    if not isinstance(entry, dict):
        return is_sentence(entry)
    return all((key in _GROUPS or is_sentence(key)) and _is_sentences(held) for key, held in entry.items())


def in_sentences(item: Item) -> bool:
    # What follows a conclusion's colon is notation, even where it is a single word.
    blocks = any(isinstance(entry, dict) for entry in entries(item.data.get("then")))
    return not blocks and _is_sentences(_entries(item))


def shape(written: Sequence[Item], lowered: Sequence[Item]) -> Shape:
    law = [item for item in _law(written) if item.kind != "keyword"]
    cited = [item for item in apart(lowered) if item.kind in ("rule", "define")]
    return Shape(
        len(law),
        sum(map(in_sentences, law)),
        len(_law(written)) - len(law),
        len({clause for item in cited for clause in cites(item)}),
        len({clause for item in cited if _folder(item) in ("rules", "rulings") for clause in cites(item)}),
        sum(
            item.kind in ("sentence", "noun", "event", "quote") and not item.data.keys() & {"parts", "needs"}
            for item in written
        ),
    )


def breaches(written: Sequence[Item], lowered: Sequence[Item]) -> Iterator[KnowledgeError]:
    """`written` are the packaged items as their files have them."""
    law = _law(written)
    for item in apart(item for item in lowered if _folder(item) in ("rules", "rulings")):
        for key in ("cites", "says") if item.kind in ("rule", "define") else ():
            if not item.data.get(key):
                yield item.error(f"Every rule of the law has '{key}'. Add it, or move this one to machinery/.")
    for item in (
        item for item in lowered if item.kind == "rule" and _folder(item) in ("rules", "rulings", "machinery")
    ):
        if any(isinstance(entry, dict) and "doubt" in entry for entry in entries(item.data.get("then"))):
            yield item.error("A rule that concludes a doubt belongs in caveats/.", "doubt")
    for item in law:
        if _folder(item) == "rulings" and not (item.kind == "ruling" and in_sentences(item)):
            yield item.error("A ruling is a 'ruling' item, and reads only the phrasebook's sentences.")
        if item.kind != "keyword" and max(_lists(_entries(item)), default=0) > LONGEST_LIST:
            yield item.error(f"A list of more than {LONGEST_LIST} words in the law is a 'table' with its clause.")
    found, first = shape(written, lowered), law[0].file if law else None
    place = Path(first).parent if first else None
    if found.in_sentences * 100 < IN_SENTENCES * found.rules:
        yield KnowledgeError(
            f"Only {found.in_sentences} of {found.rules} rules are in sentences; {IN_SENTENCES}% must be.", place
        )
    if found.cited_by_law * 100 < CITED_BY_LAW * found.clauses:
        message = (
            f"Only {found.cited_by_law} of {found.clauses} cited clauses are cited by the law; {CITED_BY_LAW}% must be."
        )
        yield KnowledgeError(message, place)
    if found.phrases * 2 > len(law):
        yield KnowledgeError(
            f"The phrasebook has {found.phrases} entries, more than half of {len(law)} rules and keywords.", place
        )


def _lists(data: Any) -> Iterator[int]:
    """The length of each list of fixed words that a condition chooses among."""
    if isinstance(data, list):
        yield from (n for each in data for n in _lists(each))
    elif isinstance(data, dict):
        if isinstance(member := data.get("member"), dict) and isinstance(member.get("of"), list):
            yield sum(isinstance(each, str) for each in member["of"])
        yield from (n for held in data.values() for n in _lists(held))
    elif isinstance(data, str):
        yield from (len(ast.literal_eval(found)) for found in re.findall(r"\((?:'[^']*',\s*)+'[^']*'\)", data))
        bare = re.sub(r'"[^"]*"', "_", data)
        yield from (found.count(",") + 2 for found in re.findall(r"(?:, [^,]+)+ or ", bare) if "'" not in found)
