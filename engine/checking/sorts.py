"""The sorts of values, and the words of each, from facts/checks and the notation."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..cards.folders import packaged
from ..cards.written import LAYOUTS
from ..inference.language.files import read_folder
from ..notation.mana import COLORS
from ..notation.unhandled import DEFINED
from ..notation.words import CHOICES, Slot, Word
from .loaded import Loaded
from .written import as_list

EVENTS = ("event", "form")
ANYTHING = Slot(("anything",))
# The notation's own names for these two mean something else in a fact.
_RENAMED = {"event": "event_pattern", "color": "mana_type"}
_SLOT = re.compile(r"(\w+)(\?)?\(([^()]+)\)")
_FROM_THE_NOTATION = {**CHOICES, "color": COLORS, "mana_type": CHOICES["color"], "layout": LAYOUTS}


@dataclass
class Sort:
    name: str
    says: str
    are: tuple[str, ...] = ()
    """Every value, where they can be listed."""
    also: tuple[str, ...] = ()
    """Some values, where they cannot."""
    other_names: dict[str, str] = field(default_factory=dict)
    includes: frozenset[str] = frozenset()


def slot_of(written: str, optional: bool = False) -> Slot:
    return Slot((written.rstrip("*"),), written.endswith("*"), optional)


def _signature(written: str) -> dict[str, Slot]:
    return {key: slot_of(sort, bool(optional)) for key, optional, sort in _SLOT.findall(written)}


class Sorts:
    def __init__(self, knowledge: Loaded) -> None:
        self.knowledge = knowledge
        self.types = knowledge.reasoner.types
        self._data = read_folder(packaged("facts") / "checks")
        self.sorts: dict[str, Sort] = {}
        for data in self.data("sort"):
            self._declare(data)
        self.words: dict[str, dict[str, Word]] = {}
        """For each sort whose values are terms, its words."""
        self.forms_of: dict[str, str | None] = {}
        """For each form that is no event, a pattern for the event behind it."""
        self._read_notation()
        self._read_events()
        self._fields = {name: slot_of(sort) for name, sort in self.table("fields").items()}
        self.inner = {sort: set(words) for sort, words in self.value("inner").items()}
        """Words that the game or its rules act on, and the notation does not declare."""
        self.inner["instruction"] |= knowledge.built_in
        self.functions = self.table("functions")
        self.context = {str(item.data["context"]): str(item.data.get("holds")) for item in knowledge.items("context")}
        self.own_types = {str(item.data["fact"]) for item in knowledge.own if item.kind == "fact"}
        self.inferred: dict[tuple[str, str], Slot] = {}
        """The sorts of a user's fields that declare none, from what the rules put there."""

    def data(self, kind: str) -> list[dict[str, Any]]:
        return [item.data for item in self._data if item.kind == kind]

    def value(self, kind: str) -> Any:
        """What the one item of a kind holds."""
        return self.data(kind)[0][kind]

    def table(self, kind: str) -> dict[str, str]:
        """Items that list names under each key, as the key for each name."""
        return {name: key for data in self.data(kind) for key, names in data[kind].items() for name in names}

    def _declare(self, data: dict[str, Any]) -> None:
        name = data["sort"]
        parts = [self.sorts[part] for part in data.get("includes", ())]
        values = [*_FROM_THE_NOTATION.get(name, ()), *(v for part in parts for v in part.are), *data.get("are", ())]
        other_names = {key: value for part in parts for key, value in part.other_names.items()} | data.get("for", {})
        includes = frozenset([name, *(part.name for part in parts)])
        also = tuple(data.get("also", ()))
        self.sorts[name] = Sort(name, data["says"], tuple(dict.fromkeys(values)), also, other_names, includes)

    def _read_notation(self) -> None:
        notation, refined = self.knowledge.notation, self.table("slots")

        def converted(word: str, key: str, slot: Slot) -> Slot:
            kinds = notation.kinds_of(slot)
            finer = refined.get(word if key == word else f"{word}.{key}")
            if finer and kinds == ["values"]:
                return replace(slot, kinds=(finer, "things"), many=True)
            names = {**_RENAMED, "text": finer or "text"}
            # A literal word is marked, since it may be spelt like a sort.
            return replace(slot, kinds=tuple(names.get(k, k) if k in kinds else f"={k}" for k in slot.kinds))

        for kind, words in notation.words.items():
            self.words[_RENAMED.get(kind, kind)] = {
                name: replace(word, slots={key: converted(name, key, slot) for key, slot in word.slots.items()})
                for name, word in words.items()
            }
        for words in self.words.values():
            for name, _, key in (each.partition(".") for each in self.value("loose")):
                if name in words:
                    words[name].slots[key] = replace(ANYTHING, optional=key != name)
            for name, _, key in (each.partition(".") for each in self.value("optional")):
                if name in words and key in words[name].slots:
                    words[name].slots[key] = replace(words[name].slots[key], optional=True)
        for kind in DEFINED:
            for name, defines in self.knowledge.reasoner.defines[kind].items():
                declared = self.words[kind].get(name)
                items = [rule.item.data for rule, _ in defines]
                keys = [key for data in items for key in as_list(data.get("takes"))]
                keys += re.findall(r"\$term\.(\w+)", str(items)) + ([] if declared else [name])
                slots = dict.fromkeys(keys, replace(ANYTHING, optional=True)) | (declared.slots if declared else {})
                self.words[kind][name] = Word(name, slots, "")

    def _read_events(self) -> None:
        events, forms = self.data("events")
        common = _signature(events["common"])
        self.words["event"] = {}
        for slots in map(_signature, events["are"]):
            name = next(iter(slots))
            self.words["event"][name] = Word(name, slots | common, "")
        self.words["form"] = dict(self.words["event"])
        for signature, behind in forms["are"].items():
            slots = _signature(signature)
            name = next(iter(slots))
            shared = self.words["event"][behind[1:].partition(":")[0]].slots if behind else common
            more = {key: replace(slot, optional=True) for key, slot in shared.items() if key not in slots}
            self.words["form"][name] = Word(name, slots | more, "")
            self.forms_of[name] = behind

    @cached_property
    def names(self) -> list[str]:
        """The sorts that a fact type may declare."""
        return sorted({*self.sorts, *self.words} - {"happening"})

    def field(self, type: str, name: str) -> Slot:
        declared = self.types[type].meta.get("sorts")
        if isinstance(declared, dict) and str(declared.get(name)).rstrip("*") in self.names:
            return slot_of(declared[name])
        if type in self.own_types:
            return self.inferred.get((type, name), ANYTHING)
        return self._fields.get(f"{type}.{name}") or self._fields.get(name, ANYTHING)

    def says(self, sort: str) -> str:
        if sort in self.sorts:
            return self.sorts[sort].says
        if sort == "things":
            return "a description of things"
        return f"{'an' if sort[0] in 'aeiou' else 'a'} {sort.replace('_', ' ')}"

    def overlap(self, one: str, other: str) -> bool:
        """Whether some value is of both sorts."""
        pair = {one, other}
        if len(pair) == 1 or not pair <= {*self.sorts, *self.words} or pair & {"anything", "text"}:
            return True
        if one in self.sorts and other in self.sorts:
            first, second = self.sorts[one], self.sorts[other]
            if first.includes & second.includes or set(first.are) & set(second.are):
                return True
        if pair & {
            "counter_kind",
            "keyword",
            "context_key",
            "mark",
            "option",
            "token_name",
        }:  # any word may be one of these
            return not any(map(self.is_thing, pair)) and "number" not in pair
        if pair & self.words.keys() - {"event", "form"}:  # terms of the notation are made of much else
            return not any(map(self.is_thing, pair)) and not pair & {"context"}
        return False

    def is_thing(self, sort: str) -> bool:
        return sort in self.sorts and not self.sorts[sort].includes.isdisjoint(("object", "player"))

    @cached_property
    def subtypes(self) -> list[str]:
        lists = self.knowledge.items("names")
        return [str(name) for item in lists if "type" in str(item.data["names"]) for name in item.data["are"]]

    @cached_property
    def own_words(self) -> set[str]:
        """The words of a user's cards and wordings, which may bring in subtypes, counters and names of outcomes."""
        return _words(item.data for item in self.knowledge.own if item.kind not in ("rule", "define"))


def _words(data: Iterable[Any]) -> set[str]:
    return set(re.findall(r"\w+(?:[-']\w+)*", str(list(data)).replace("\\n", " ")))
