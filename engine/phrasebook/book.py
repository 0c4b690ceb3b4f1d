"""The phrasebook: its sentences, nouns, events and sorts, and the forms that fact types and the notation add."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..inference.language.files import Item, KnowledgeError, Mistakes, suggest
from ..inference.language.rules import fact_type
from ..inference.language.syntax import FactType
from ..notation.words import Notation
from .templates import Reading, Slot, Sort, Template
from .values import unchecked

_KEYS = {
    "sentence": ("if", "then", "is", "adds_to", "means"),
    "noun": ("if", "is", "parts", "main", "needs", "means"),
    "event": ("is", "told", "given", "watched", "means"),
    "quote": ("of", "is", "means"),
    "sort": ("slots", "words", "pattern", "quotes", "anywhere", "keywords", "means"),
}
KINDS = tuple(_KEYS)
_QUOTED = {"changes": ("change", "*")}


class Phrasebook:
    def __init__(self, packaged: Iterable[Item], own: Sequence[Item] = ()) -> None:
        self._own = set(map(id, own))
        items = [*(replace(item, data=unchecked(item.data)) if item.kind in KINDS else item for item in packaged), *own]
        self.notation = Notation(items)
        self.types: dict[str, FactType] = {}
        self.templates: dict[str, list[Template]] = {"sentence": [], "noun": [], "event": [], "quote": []}
        self.sorts: dict[str, Sort] = {}
        """By the name of a slot."""
        self.nouns: dict[str, Item] = {}
        """Those with parts, such as `effect`."""
        self.topics: dict[str, str] = {}
        """What a rule may be about without naming it, each with the advice for a rule that is not."""
        self.wordings: dict[str, list[Template]] = {}
        errors = []
        for item in items:
            try:
                self._add(item)
            except KnowledgeError as error:
                errors.append(error)
        if errors:
            raise Mistakes(errors)
        self.readings: dict[str, Reading] = {}
        self.prefixed = [noun for noun in self.templates["noun"] if not isinstance(noun.parts[0], Slot)]
        """The nouns that start with a word of their own."""
        self.said = [template for known in self.types.values() for template in _said(known)]
        for kind, words in self.notation.words.items():
            self.wordings[kind] = [template for name in words for template in self._wording(kind, name)]
        declared = {_word(each): each for each in self.templates["event"]}
        self.worded = [
            _as_event(each) for each in self.wordings.get("event", ()) if _word(each) not in (*declared, "unread")
        ]
        """The events that abilities can watch for and the phrasebook does not word."""
        self.watched = {_word(each) for each in (*declared.values(), *self.worded) if each.body.get("watched")}
        for template in self.templates["quote"]:
            template.takes = {slot: _QUOTED.get(slot, (slot,)) for slot in template.names}
            self.wordings.setdefault(str(template.body.get("of")), []).append(template)

    def _add(self, item: Item) -> None:
        if item.kind == "fact":
            self.types[item.data["fact"]] = fact_type(item)
        elif item.kind == "table" and "sentence" in item.data:
            known = fact_type(fact_of(item))
            self.types[known.name] = known
            if not any(_said(known)):
                raise item.error(
                    "A table's sentence has some words, and shows each column once, as in '$kind is loud'.", "sentence"
                )
        elif item.kind in KINDS:
            for key in list(item.data)[1:]:
                if key not in _KEYS[item.kind]:
                    hint = suggest(key, _KEYS[item.kind]) or f" Its keys are: {', '.join(_KEYS[item.kind])}."
                    raise item.error(f"A {item.kind} has no key '{key}'.{hint}", key)
            if item.kind == "sort":
                self._sort(item)
            elif "parts" in item.data:
                if not isinstance(item.data["parts"], list) or not item.data["parts"]:
                    raise item.error("'parts' is a list of fields, as in [source, id].", "parts")
                self.nouns[str(item.data["noun"])] = item
            elif "needs" in item.data:
                self.topics[str(item.data["noun"])] = str(item.data["needs"])
            elif item.data.keys() & ({"if", "then", "is"} if item.kind == "sentence" else {"is"}):
                self._template(item, item.kind, item.data)
            else:
                wanted = "'if', 'then' or 'is'" if item.kind == "sentence" else "'is'"
                raise item.error(f"Say what this {item.kind} stands for, with {wanted}.")

    def _template(self, item: Item, kind: str, body: dict[str, Any]) -> None:
        text = item.data[kind]
        if not isinstance(text, str):
            raise item.error(f"Write the {kind} in words. Put quotes round it if it has a colon or a bracket.")
        made = Template(text, kind, body, item)
        try:
            repeated = len(set(made.names)) < len(made.names)
        except ValueError as error:
            raise item.error(f"This {kind} can't be read: {error}.") from None
        if repeated:
            raise item.error(f"This {kind} has two slots of one name. Give each its own.")
        for other in self.templates[kind]:
            if other.shape == made.shape and other.item and self.is_own(other.item) == self.is_own(item):
                raise item.error(f"This {kind} is already at {other.item.file}:{other.item.line}. Word it differently.")
        # In a user's rules, their own wording takes the place of a packaged one.
        self.templates[kind] = [*(other for other in self.templates[kind] if other.shape != made.shape), made]

    def _sort(self, item: Item) -> None:
        data, name = item.data, str(item.data["sort"])
        sort = self.sorts.setdefault(name, Sort(name))
        words = data.get("words") or {}
        if not isinstance(words, dict | list):
            raise item.error("'words' is a list of words, or a mapping from each word to its value.", "words")
        for spelling in words:
            sort.learn(str(spelling), words[spelling] if isinstance(words, dict) else spelling)
        for word in sorted(self.notation.keywords) if data.get("keywords") else ():
            bare = data["keywords"] == "names" or self.notation.words["ability"][word].bare
            sort.learn(word, word if bare else {word: "_"})
        try:
            sort.pattern = re.compile(str(data["pattern"])).pattern if "pattern" in data else sort.pattern
        except re.error as error:
            raise item.error(f"'pattern' is no regular expression: {error}.", "pattern") from None
        sort.quotes += tuple(data.get("quotes") or ())
        sort.anywhere |= data.get("anywhere") == "yes"
        self.sorts.update(dict.fromkeys(data.get("slots") or (), sort))

    def _wording(self, kind: str, name: str) -> Iterator[Template]:
        word = self.notation.words[kind][name]
        slots = {key.replace(" ", "_"): key for key in word.slots}
        text = word.sentence.replace("$value", "$" + name.replace(" ", "_"))
        takes = {slot: word.slots[key].kinds + ("*",) * word.slots[key].many for slot, key in slots.items()}
        made = Template(text, kind, {}, takes=takes)
        if made.needs:
            keys = {slots[slot]: f"${slot}" for slot in made.names if slot in slots}
            made.body = {"is": {name: keys.get(name, "$_")} | keys if keys or not word.bare else name}
            yield made

    def is_own(self, item: Item) -> bool:
        return id(item) in self._own

    def sort_of(self, slot: str) -> Sort | None:
        return self.sorts.get(slot) or self.sorts.get(slot.rpartition("_")[2])

    def parts_of(self, name: str) -> tuple[str, ...]:
        """The parts that a variable or slot has by its name: `$effect` and `$other_effect` are effects."""
        noun = self.nouns.get(name.rpartition("_")[2])
        return tuple(noun.data["parts"]) if noun else ()

    def main_part(self, name: str) -> str:
        """The part that such a variable stands for where one value is wanted."""
        noun = self.nouns[name.rpartition("_")[2]].data
        return str(noun.get("main", noun["parts"][0]))


def fact_of(table: Item) -> Item:
    """The fact type that holds the rows of a table with a sentence of its own."""
    name = "table_" + re.sub(r"\W", "_", str(table.data["table"]))
    data = {"fact": name, "fields": table.data.get("columns"), "says": table.data["sentence"], "quiet": "yes"}
    return replace(table, kind="fact", data=data)


def _said(known: FactType) -> Iterator[Template]:
    """A fact type's `says` is a sentence if it shows every field, for then no join is lost."""
    made = Template(re.sub(r"\{(\$\w+)\}", r"\1", known.says), "sentence", {})
    try:
        whole = sorted(made.names) == sorted(known.fields)
    except ValueError:
        return
    if whole and made.needs:
        made.body = {"is": [{known.name: {name: f"${name}" for name in known.fields}}]}
        yield made


def _word(template: Template) -> str:
    made = template.body["is"]
    return str(next(iter(made), "") if isinstance(made, dict) else made)


def _as_event(wording: Template) -> Template:
    """Without its "by $player" and the like, which any event may take."""
    made = Template(re.sub(r"\[[^][]*(\$player|\$source|\().*?\]", "", wording.text), "event", {})
    made.body = {
        "is": {key: held for key, held in wording.body["is"].items() if held[1:] in made.names},
        "watched": "yes",
    }
    return made
