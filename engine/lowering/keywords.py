"""`keyword` items: a keyword's name and what it means, as one item."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from ..inference.language.files import Item
from .collecting import Written


def lower_keywords(
    items: Sequence[Item], grammar: Path, packaged: Sequence[Item] | None = None, written: Written | None = None
) -> list[Item]:
    """The items, with rules in the place of each `keyword`, and the word and wordings of each new one.

    `grammar` is the folder of packaged wordings. For a user's items, `packaged` holds the packaged ones, and
    the abilities that the keywords mean are added to `written`.
    """
    if not any(item.kind == "keyword" for item in items):
        return list(items)
    from .glossary import Glossary

    glossary = Glossary(items, grammar, packaged)
    lowered = iter(glossary.all())
    if written is not None:
        written.extend(glossary.written)
    return [each for item in items for each in (next(lowered) if item.kind == "keyword" else [item])]
