"""The knowledge that ships with judgecall, lowered once and then kept on disk."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..cards.folders import packaged
from ..inference.cache import cached
from ..inference.language.files import Item, read_file, read_folder

if TYPE_CHECKING:
    from ..phrasebook.book import Phrasebook

_ENGINE = Path(__file__).parent.parent
_LOWERS = ("inference/language", "notation", "phrasebook", "reader", "lowering")


def written_items() -> list[Item]:
    """As they stand in their files, but for the wordings, which are read only when there is text to read or print."""
    items = list(read_folder(packaged("facts"), but="checks"))
    for path in sorted(packaged("knowledge").iterdir()):
        if path.is_dir() and path.name not in ("wording", "printing", "questions", "__pycache__"):
            items += read_folder(path)
        elif path.suffix == ".yaml":
            items += read_file(path)
    return items


def packaged_items() -> list[Item]:
    """Lowered, and without the phrasebook, which a game does not need."""
    # os.walk and plain strings, since paths as objects would take a tenth of the start.
    found = (place for folder in ("facts", "knowledge") for place in os.walk(packaged(folder)))
    lowered = ((place, names) for place, _, names in found if os.path.basename(place) != "questions")
    files = [os.path.join(place, name) for place, names in lowered for name in names if name.endswith(".yaml")]
    files += [each.path for floor in _LOWERS for each in os.scandir(_ENGINE / floor) if each.name.endswith(".py")]
    files.sort()
    return cached("packaged", ["\n".join(files), *map(_content, files)], _lowered)


def _content(file: str) -> bytes:
    with open(file, "rb", buffering=0) as opened:
        return opened.read()


def _lowered() -> list[Item]:
    from ..phrasebook import book, lowering
    from .keywords import lower_keywords
    from .placing import placed

    written = written_items()
    items = lowering.Lowering(book.Phrasebook(written)).items([item for item in written if item.kind not in book.KINDS])
    # A ruling only comments, so it comes after the other rules that explain a fact.
    items.sort(key=lambda item: "listed" in item.data)
    items = placed(lower_keywords(items, packaged("knowledge") / "wording"))
    return [replace(item, data=_interned(item.data), spoken=_interned(item.spoken)) for item in items]


def _interned(data: Any) -> Any:
    """Equal words become one object, which the cache then stores and loads once."""
    if isinstance(data, dict):
        return {_interned(key): _interned(held) for key, held in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(map(_interned, data))
    return sys.intern(data) if type(data) is str else data


@cache
def _phrasebook_items() -> list[Item]:
    return [item for item in written_items() if item.kind not in ("rule", "define", "ruling", "keyword")]


def phrasebook(own: Sequence[Item]) -> Phrasebook:
    """The packaged one, with a user's sentences, fact types and keywords."""
    from ..phrasebook.book import Phrasebook

    return Phrasebook(_phrasebook_items(), own)
