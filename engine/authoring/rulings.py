"""Counts the encoded rulings, as a page of Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path

from ..explain.describe import cites
from ..inference.language.files import Item
from ..loading import Knowledge
from .reference import table


def as_text(knowledge: Knowledge) -> str:
    return "\n".join(_lines([item for item in knowledge.rules() if "ruling" in item.data])).rstrip() + "\n"


def official(rules: Iterable[Item]) -> set[tuple[str, ...]]:
    """The different rulings that some rules encode. One that states two principles has the same words under both."""
    return {
        (str(rule.data["ruling"]["card"]), *rule.data["ruling"].get("words", [rule.data["rule"]])) for rule in rules
    }


def _counts(rules: list[Item]) -> list[str]:
    found = official(rules)
    return [f"{len(found):,}", f"{len({card for card, *_ in found}):,}"]


def _lines(rules: list[Item]) -> Iterator[str]:
    topics: dict[str, dict[str, list[Item]]] = {}
    for rule in sorted(rules, key=lambda rule: (Path(rule.file).stem, rule.line)):
        topic = Path(rule.file).stem.replace("-", " ").capitalize()
        topics.setdefault(topic, {}).setdefault(str(rule.data.get("part_of", rule.data["rule"])), []).append(rule)
    rulings, cards = _counts(rules)
    yield from (
        "# Rulings, counted",
        "",
        "Written by `judgecall reference --rulings`. [Rulings](rulings.md) says how they are encoded and checked.",
        "",
        f"{sum(map(len, topics.values())):,} principles list {rulings} official rulings, on {cards} cards. "
        "A ruling that states two principles is counted once here, and under each of them below.",
        "",
    )
    totals = (
        [topic, str(len(principles)), *_counts([rule for listed in principles.values() for rule in listed])]
        for topic, principles in topics.items()
    )
    yield from table("", ["topic", "principles", "rulings", "cards"], totals)
    for topic, principles in topics.items():
        rows = (
            [f"`{name}`", _counts(listed)[0], ", ".join(dict.fromkeys(each for rule in listed for each in cites(rule)))]
            for name, listed in principles.items()
        )
        yield from table(f"## {topic}", ["principle", "rulings", "clauses"], rows)
