"""Reads the card language in an item. Here, text that is not understood is a mistake and not a caveat."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from ..cards.reading import Readings
from ..inference.language.files import Item, read_folder, suggest
from ..inference.language.terms import Value, listed
from ..notation.unhandled import unread_in

WORDINGS = ("phrase", "word", "names", "rewrite", "prefer", "clues", "unread_keywords")
"""The reader's kinds of item, named here so that a warm start need not import the reader."""
_NAME = "Zzyzx"
_WORD = re.compile(r"[A-Za-z]{2,}")


def lines_of(written: Any) -> list[Any]:
    """The lines of a text or of a list. Whatever is no text is left as it is."""
    lines: list[Any] = []
    for entry in written if isinstance(written, list) else [written]:
        if isinstance(entry, dict) and len(entry) == 1:
            # To YAML, an unquoted "COST: Draw a card." is a mapping.
            [(cost, effect)] = entry.items()
            entry = f"{cost}: {effect}" if isinstance(effect, str) and effect.endswith(".") else entry
        lines += filter(None, map(str.strip, entry.splitlines())) if isinstance(entry, str) else [entry]
    return lines


class CardLanguage:
    """The packaged grammar with some more wordings. It is loaded only for text that has not been read before."""

    def __init__(self, grammar: Path, wordings: Sequence[Item] = ()) -> None:
        self._grammar = grammar
        self._wordings = wordings
        self._readings = Readings(grammar, wordings)

    def read(self, text: str, type_line: str = "Creature") -> tuple[Value, ...]:
        """The abilities in a text, which may have unread parts."""
        face = {"name": _NAME, "type_line": type_line, "text": text.replace("CARDNAME", "~")}
        return listed(self._readings.face(face, "normal")["abilities"])

    def is_instruction(self, text: str) -> bool:
        """Whether only an instant or sorcery could have the text."""
        return bool(unread_in(self.read(text))) and not unread_in(self.read(text, "Sorcery"))

    def abilities(
        self, item: Item, key: str, text: str, type_line: str = "Creature", spelled: Callable[[str], str] = str
    ) -> tuple[Value, ...]:
        """The abilities in the text under a key. `spelled` gives back what the author wrote for a piece of it."""
        abilities = self.read(text, type_line)
        unread = unread_in(abilities)
        if abilities and not unread:
            return abilities
        part = str(unread[0]["text"] or text) if unread else text
        shown = spelled(part if part in text else text)
        strange = next((word for word in _WORD.findall(part) if word.lower() not in self._known), None)
        if strange:
            advice = suggest(strange, self._known) or " Say it as a printed card would."
            raise item.error(f"The word '{strange}' is not understood, in \"{shown}\".{advice}", strange)
        first = next(iter(_WORD.findall(shown)), key)
        raise item.error(f'"{shown}" is not understood. Say it as a printed card would, with its full stop.', first)

    @cached_property
    def _known(self) -> set[str]:
        """Every word that some wording has."""
        items = [*read_folder(self._grammar), *self._wordings]
        return {word.lower() for item in items for text in _spellings(item) for word in _WORD.findall(text)}


def _spellings(item: Item) -> Iterable[str]:
    if item.kind == "phrase":
        patterns = re.sub(r"<\w+>", " ", " ".join(item.data["reads"]))
        return patterns, re.sub(r"\((e?s)\)", r"\1", patterns)
    if item.kind == "names":
        return str(item.data), " ".join(f"{name}s" for name in item.data["are"])
    return [str(item.data[key]).replace("\\b", " ") for key in ("matches", "rewrite") if key in item.data]
