"""`keyword` items: a keyword's name and what it means, as one item."""

from __future__ import annotations

import marshal
import os
from collections.abc import Sequence
from pathlib import Path

from ..inference.cache import cached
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

    def build() -> list[list[Item]]:
        from .glossary import Glossary

        glossary = Glossary(items, grammar, packaged)
        lowered = glossary.all()
        if written is not None:
            written.extend(glossary.written)
        return lowered

    lowered = iter(cached("keywords", _sources(items, grammar), build) if packaged is None else build())
    return [each for item in items for each in (next(lowered) if item.kind == "keyword" else [item])]


def _sources(items: Sequence[Item], grammar: Path) -> list[bytes]:
    """All that the packaged keywords are lowered from. To read every file would slow each start, so it is dated."""
    engine = Path(__file__).parent.parent
    folders = [grammar, *(engine / floor for floor in ("lowering", "notation", "reader"))]
    files = [(file.path, file.stat()) for folder in folders for file in os.scandir(folder) if file.is_file()]
    dated = sorted((path, status.st_size, status.st_mtime_ns) for path, status in files)
    data = [(item.data, item.file, item.line) for item in items if item.kind in ("keyword", "words")]
    return [marshal.dumps([dated, data], 2)]
