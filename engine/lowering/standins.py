"""N, COST and the like, in what a keyword means.

The reader and the notation know only real values. So each is read as a value that no card has, and the places where
that value ends up become the variables of a rule.
"""

from __future__ import annotations

import re
from typing import Any

from ..inference.language.files import Item
from .headings import KINDS, Heading

_N, _MANA, _SUBTYPE = 7919, "{6007}", "Camarid"
_IN_TEXT = {"N": str(_N), "COST": _MANA, "QUALITY": _SUBTYPE}
_IN_NOTATION: dict[str, Any] = {
    "N": _N,
    "COST": {"mana": _MANA},
    "QUALITY": {"subtype": _SUBTYPE},
    "ZONE": "ZONE",
    "LIMIT": {"times_a_turn": 6011},
}
_LISTS = ("COST", "LIMIT")


class StandIns:
    def __init__(self, item: Item, heading: Heading) -> None:
        self._item = item
        self._heading = heading
        self._spellings = {value: value for value in KINDS} | ({"X": "N"} if heading.uses_x else {})
        self.used: set[str] = set()
        self.only_mana = False
        """Whether COST stands where only mana can."""
        self.fixed = False
        """Whether N stands where only a plain number can."""
        self.lets: dict[str, Any] = {}
        """The variables that the templates need besides the keyword's values."""

    def _value(self, word: str) -> str:
        value = self._spellings[word]
        if value not in self._heading.keys:
            heading = f"{self._item.data['keyword']} {word}"
            raise self._item.error(f"'{word}' is no value of this keyword. Write 'keyword: {heading}'.", word)
        return value

    def in_text(self, text: str) -> str:
        words = "|".join(word for word, value in self._spellings.items() if value in _IN_TEXT)
        text = re.sub(r"\bQUALITY(s\b)?", "QUALITY", text)
        return re.sub(rf"\b({words})\b", lambda found: _IN_TEXT[self._value(found[0])], text)

    def spelled(self, text: str) -> str:
        """Some text as its author wrote it."""
        for word, value in reversed(self._spellings.items()):
            text = text.replace(_IN_TEXT.get(value, word), word)
        return text

    def in_notation(self, data: Any) -> Any:
        if isinstance(data, dict):
            return {key: self.in_notation(held) for key, held in data.items()}
        if isinstance(data, list):
            return [self.in_notation(held) for held in data]
        if not isinstance(data, str):
            return data
        if data in self._spellings:
            return _IN_NOTATION[self._value(data)]
        if data.startswith(("$", "=")):
            raise self._item.error(f"'{data}' belongs in a rule. Here, write N or COST for a keyword's value.", data)
        return -self.in_notation("N") if data == "-N" else self.in_text(data) if "{N}" in data else data

    def with_x(self, data: Any) -> Any:
        """The same data for a card that prints X as the keyword's number."""
        if isinstance(data, dict):
            return {key: self.with_x(held) for key, held in data.items()}
        if isinstance(data, list):
            return [self.with_x(held) for held in data]
        return "X" if self._standing(data) == "N" else data

    def template(self, data: Any) -> Any:
        """The same data as a rule's conclusion, with a variable for each stand-in."""
        if value := self._standing(data):
            self.used.add(value)
            return f"${value.lower()}"
        if isinstance(data, dict):
            return {key: self.template(held) for key, held in data.items()}
        if isinstance(data, list):
            return self._list(data)
        if isinstance(data, int) and "N" in self._heading.keys and abs(abs(data) - _N) <= 2:
            # "More than N" is read as "at least N + 1".
            n = self.template(_N)
            size = n if abs(data) == _N else {"plus": [n, abs(data) - _N]}
            return size if data > 0 else {"times": [-1, size]}
        return self._text(data) if isinstance(data, str) else data

    def _standing(self, data: Any) -> str | None:
        return next((value for value in self._heading.keys if _IN_NOTATION[value] == data), None)

    def _list(self, data: list[Any]) -> Any:
        parts = [self.template(held) for held in data]
        # A cost is a list itself, and a value that is left out leaves no gap.
        spliced = [self._standing(held) in (*_LISTS, *self._heading.optional) for held in data]
        if not any(spliced):
            return parts
        if len(parts) == 1:
            return parts[0]
        names = [part if splice else self._let([part]) for part, splice in zip(parts, spliced, strict=True)]
        return f"= joined({', '.join(names)})"

    def _let(self, template: Any) -> str:
        name = f"$part{len(self.lets) + 1}"
        self.lets[name] = template
        return name

    def _text(self, text: str) -> Any:
        if "N" in self._heading.keys and f"{{{_N}}}" in text:
            self.fixed = True
            rest = text.replace(f"{{{_N}}}", "", 1)
            return f"= mana_sum((mana_generic({self.template(_N)}), '{rest}'))"
        if "COST" in self._heading.keys and text == _MANA and not self._heading.declared:
            self.only_mana = True
            return f"= {self.template(_IN_NOTATION['COST'])}[0].mana"
        for value in self._heading.keys:
            if value in _IN_TEXT and _IN_TEXT[value] in text:
                message = f"{value} cannot stand where it does in 'means'. Write that ability in the notation."
                raise self._item.error(message, "means")
        return text
