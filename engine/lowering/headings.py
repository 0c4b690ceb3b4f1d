"""A keyword's heading, such as "Reinforce N COST": its name, and the values that a card prints with it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ..inference.language.files import Item, suggest
from ..notation.words import Notation, Word

KINDS = {
    "N": ("amount", "number"),
    "COST": ("instruction",),
    "QUALITY": ("filter",),
    "ZONE": ("zone",),
    "LIMIT": ("restriction",),
}
"""What may stand for a value, and the kinds of the notation that it may be of."""
_PRINTED = {
    "N": ("amount", "amount", "number"),
    "COST": ("cost", "instruction*", "price"),
    "QUALITY": ("quality", "filter", "quality"),
}
"""Those that a new keyword may take, each with its key, its kind and the reader's phrase."""
_LINKS = ("a", "an", "for", "from", "of", "onto", "with")
_EXAMPLES = "as in 'Smolder N', 'Mourn COST' or 'Hatred for QUALITY'"


@dataclass(frozen=True)
class Heading:
    title: str
    """The name as its author spelled it."""
    name: str
    words: tuple[str, ...]
    keys: dict[str, str]
    """For each value, the key that holds it in the notation."""
    optional: frozenset[str]
    declared: Word | None
    """The notation's word, if it has one already."""
    uses_x: bool = False
    """Whether the author wrote X for N."""

    @property
    def left_out(self) -> list[str]:
        """The keys that some cards give the keyword, and that the heading does not speak of."""
        slots = self.declared.slots if self.declared else ()
        return [key for key in slots if key not in (*self.keys.values(), "from", "while")]

    def pattern(self, **more: Any) -> dict[str, Any]:
        """Matches the keyword on a card, binding each value and `$keyword`."""
        values = {key: f"${value.lower()}" for value, key in self.keys.items()}
        return {self.name: "_", **values, **dict.fromkeys(self.left_out), **more, "whole": "$keyword"}

    def word(self, fixed: bool = False) -> dict[str, Any]:
        """The item that declares a new keyword in the notation. With `fixed`, N cannot be X."""
        kinds = {value: "number" if fixed and value == "N" else _PRINTED[value][1] for value in self.keys}
        signature = " ".join(f"{key}({kinds[value]})" for value, key in self.keys.items()) or self.name
        said = [
            f"${self.keys[word]}".replace(f"${self.name}", "$value") if word in self.keys else word
            for word in self.words
        ]
        return {"words": "ability", "are": {signature: " ".join(said)}}

    def wordings(self, fixed: bool = False, only_mana: bool = False) -> dict[str, Any]:
        """How cards print a new keyword."""
        phrases = {value: _PRINTED[value][2] for value in self.keys}
        phrases |= {"N": "digits"} if fixed and "N" in phrases else {}
        phrases |= {"COST": "mana"} if only_mana else {}
        pattern = " ".join(f"<{phrases[word]}>" if word in phrases else word for word in self.words)
        pattern = re.sub(r" an? <", " (a|an) <", pattern).replace("> <mana>", "> —? <mana>")
        held = {value: [{"mana": "$mana"}] if phrase == "mana" else f"${phrase}" for value, phrase in phrases.items()}
        meaning = {key: held[value] for value, key in self.keys.items()}
        reads = {pattern: meaning or self.name}
        if phrases.get("N") == "number":
            reads[pattern.replace("<number>", "x") + " <where>"] = {**meaning, self.keys["N"]: "$where"}
        return reads

    def action(self) -> list[dict[str, Any]]:
        """The items that let a card tell a player to do a new keyword, as in "each player ponders 2"."""
        verb, *rest = ["<number>" if word == "N" else word for word in self.words]
        third = re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|z|ch|sh|o)$", r"\1e", verb)) + "s"
        meaning = {self.name: "$number"} if self.keys else self.name
        return [
            {**self.word(), "words": "instruction"},
            {"phrase": "action", "reads": {" ".join([f"({verb}|{third})", *rest]): meaning}},
        ]


def heading_of(item: Item, notation: Notation) -> Heading:
    written = item.data["keyword"]
    if not isinstance(written, str) or not re.match(r"[A-Za-z]{2}", written):
        raise item.error(f"'keyword' takes the keyword's name and then its values, {_EXAMPLES}.")
    spelled = written.replace("—", " ").replace(" - ", " ").rstrip("!").split()
    optional = frozenset(word[1:-1] for word in spelled if word[0] + word[-1] == "[]")
    spelled = [word[1:-1] if word[1:-1] in optional else word for word in spelled]
    uses_x = "X" in spelled
    words = ["N" if word == "X" else word if word in KINDS else word.lower() for word in spelled]
    values = [word for word in words if word in KINDS]
    for word, original in zip(words, spelled, strict=True):
        if values.count(word) > 1:
            raise item.error(f"'{original}' stands twice in '{written}'. A keyword takes one value of each kind.")
        shouted = original.isupper() and original is not spelled[0]
        if word not in KINDS and (shouted or word in ("n", "x", "cost") or not re.fullmatch(r"[a-z][a-z'-]*", word)):
            hint = suggest(word, _PRINTED) or " Write N for a number, COST for a cost or QUALITY for a kind of thing."
            raise item.error(f"'{original}' is neither part of a keyword's name nor one of its values.{hint}")
    length = words.index(values[0]) if values else len(words)
    while values and length > 1 and words[length - 1] in _LINKS and " ".join(words[:length]) not in notation.keywords:
        length -= 1
    title, name = " ".join(spelled[:length]), " ".join(words[:length])
    name = name.replace("-", " ") if name.replace("-", " ") in notation.keywords else name
    if name in notation.keywords:
        declared = notation.words["ability"][name]
        return Heading(title, name, tuple(words), _keys(item, declared, values, optional), optional, declared, uses_x)
    if any(name in notation.words.get(kind, ()) for kind in ("ability", "instruction")):
        raise item.error(f"'{title}' already means something else on cards. Give the keyword another name.")
    for value in values:
        if value not in _PRINTED or value in optional:
            raise item.error(f"A new keyword takes only N, COST and QUALITY, without brackets, {_EXAMPLES}.", value)
    if values and not re.fullmatch(r"[a-z -]+", name):
        raise item.error(f"The name '{title}' can have only letters, spaces and hyphens, since it takes a value.")
    keys = {value: _PRINTED[value][0] if place else name for place, value in enumerate(values)}
    return Heading(title, name, tuple(words), keys, optional, None, uses_x)


def _keys(item: Item, word: Word, values: list[str], optional: frozenset[str]) -> dict[str, str]:
    """Where a keyword that the notation has already keeps each value."""
    slots = {key: slot for key, slot in word.slots.items() if key not in ("from", "while")}
    held = {value: key for key, slot in slots.items() for value, kinds in KINDS.items() if slot.kinds[0] in kinds}
    needed = [value for value, key in held.items() if not slots[key].optional]
    if len(held) < len(slots):
        raise item.error(
            f"N, COST and QUALITY cannot stand for what '{word.name}' takes. Write a rule that handles it."
        )
    if not set(needed) <= set(values) - optional or not set(values) <= set(held):
        raise item.error(f"Cards print this keyword otherwise. Write 'keyword: {' '.join([word.name, *needed])}'.")
    return {value: held[value] for value in values}
