"""Keeps a version-1 file's own names apart from packaged ones that came later, so that the file means what it did."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..cards.folders import packaged as packaged_folder
from ..inference.language.files import Item, read_file, read_folder
from ..inference.language.syntax import KEYWORDS

_PHRASES = ("phrase", "word", "names")


def _declared(items: Iterable[Item]) -> dict[str, set[str]]:
    names: dict[str, set[str]] = {"fact": set(), "word": set(), "phrase": set(), "rule": set()}
    for item in items:
        if item.kind == "words" and isinstance(item.data.get("are"), dict):
            names["word"].update(str(signature).partition("(")[0] for signature in item.data["are"])
        elif sort := "phrase" if item.kind in _PHRASES else {"define": "word"}.get(item.kind, item.kind):
            names.get(sort, set()).add(str(item.data[item.kind]))
    return names


def namesakes(packaged: Sequence[Item], own: Sequence[Item], grammar: Path) -> Namesakes:
    """The names that version-1 items declare, and that the packaged knowledge took only after that version."""
    mine = _declared(item for item in own if item.version < 2 and "replaces" not in item.data)
    if not any(mine.values()):
        return Namesakes({}, {}, {}, {})
    ours = _declared([*packaged, *(read_folder(grammar) if mine["phrase"] else ())])
    for item in read_file(packaged_folder("facts") / "checks" / "version-1.yaml"):
        ours[item.data["taken"]].difference_update(item.data["are"])
    return Namesakes(*({name: f"your_{name}" for name in mine[sort] & ours[sort]} for sort in mine))


@dataclass(frozen=True)
class Namesakes:
    """For each sort of name, what the user's is called from here on."""

    facts: dict[str, str]
    words: dict[str, str]
    phrases: dict[str, str]
    rules: dict[str, str]

    def apart(self, items: Sequence[Item]) -> list[Item]:
        if not (self.facts or self.words or self.phrases or self.rules):
            return list(items)
        return [replace(item, data=self._item(item)) if item.version < 2 else item for item in items]

    def _item(self, item: Item) -> dict[str, Any]:
        data, name = dict(item.data), str(item.data[item.kind])
        renamed = {"fact": self.facts, "rule": self.rules, "define": self.words} | dict.fromkeys(_PHRASES, self.phrases)
        data[item.kind] = renamed.get(item.kind, {}).get(name, data[item.kind])
        for key, value in item.data.items():
            if key in ("when", "then", "explains"):
                data[key] = self.conditions(value)
            elif key in ("gives", "abilities"):
                data[key] = self._term(value)
            elif key == "faces" and isinstance(value, list):
                data[key] = [self._fields(face, False) for face in value]
            elif key == "reads" and isinstance(value, dict):
                data[key] = {self._slots(str(pattern), "<"): self._term(means) for pattern, means in value.items()}
            elif key == "are" and item.kind == "words" and isinstance(value, dict):
                data[key] = dict(map(self._signature, map(str, value), value.values()))
        return data

    def conditions(self, value: Any) -> Any:
        """Conditions or conclusions. A key there is a fact type or a field, and never a word."""
        if isinstance(value, list):
            return [self.conditions(each) for each in value]
        if not isinstance(value, dict):
            return value
        return {
            self.facts.get(name, name): self.conditions(held)
            if name in ("not", "exists", "any")
            else self._fields(held, name in KEYWORDS)
            for name, held in value.items()
        }

    def _fields(self, held: Any, may_nest: bool) -> Any:
        if not isinstance(held, dict):
            return self._term(held)
        return {
            key: self.conditions(each) if may_nest and key == "where" else self._term(each)
            for key, each in held.items()
        }

    def _term(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._term(each) for each in value]
        if isinstance(value, dict):
            return {
                key if place else self.words.get(key, key): self._term(each)
                for place, (key, each) in enumerate(value.items())
            }
        if isinstance(value, str) and "$" in value:
            in_expression = re.sub(r"(?<=['.])\w+", lambda found: self.words.get(found[0], found[0]), value)
            return self._slots(in_expression, "$") if re.fullmatch(r"\$\w+", value) else in_expression
        return self.words.get(value, value) if isinstance(value, str) else value

    def _slots(self, text: str, mark: str) -> str:
        """A slot is a phrase's name after the mark, and a digit may follow."""
        slot = rf"(?<={re.escape(mark)})[A-Za-z_]+"
        return re.sub(slot, lambda found: self.phrases.get(found[0], found[0]), text)

    def _signature(self, signature: str, sentence: Any) -> tuple[str, Any]:
        word = signature.partition("(")[0]
        if word not in self.words:
            return signature, sentence
        sentence = re.sub(rf"\${re.escape(word)}\b", "$value", str(sentence or word))
        return self.words[word] + signature.removeprefix(word), sentence
