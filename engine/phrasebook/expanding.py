"""Expands sentences into the conditions and conclusions that they stand for."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..inference.language.syntax import AGGREGATES
from .book import Phrasebook
from .reading import Namer, SentenceError, denial, read
from .templates import Anything, Constant, Fill, Reading, Several, Template, Variable
from .values import ABSENT, VARIABLE, expression, filled, is_variable

MAX_DEPTH = 20
MAX_ALTERNATIVES = 64
_TOPIC = re.compile(r"(the|an?|any)_(\w+)")
_ONLY_IF = re.compile(r"\$(\w+)([?!])")


class Argument(NamedTuple):
    """What stands in a slot."""

    value: Any
    home: str | None = None
    """The variable for the context in which it is to be understood: that of the effect that said it."""
    noun: str | None = None
    """If it has parts, what their variables' names begin with."""
    told: Any = None
    """For an event, what it takes from the instruction that causes it."""


@dataclass
class Known:
    """What the sentences so far have settled. Alternatives and negations work on a copy."""

    topics: set[str] = field(default_factory=set)
    homes: dict[str, str | None] = field(default_factory=dict)
    bound: set[str] = field(default_factory=set)
    renamed: dict[str, str] = field(default_factory=dict)

    def copy(self) -> Known:
        return Known(set(self.topics), dict(self.homes), set(self.bound), dict(self.renamed))


class Names:
    """The variables of one use of a template, or with no `slots`, those of the rule itself."""

    def __init__(self, slots: dict[str, Argument] | None = None, depth: int = 0) -> None:
        self.slots = slots
        self.depth = depth
        self.own: dict[str, str] = {}
        self.context: str | None = None
        """The last that was mentioned."""
        self.next: dict[str, str] = {}


def is_sentence(entry: Any) -> bool:
    words = next(iter(entry), "") if isinstance(entry, dict) and len(entry) == 1 else entry
    return isinstance(words, str) and " " in words.strip()


def entries(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [] if data is None else [data]


class Expander:
    """Expands the sentences of one rule, in order."""

    def __init__(self, book: Phrasebook, rule: str = "", name: Namer | None = None, house: bool = False) -> None:
        self.house = house
        self.book = book
        self.rule = rule
        self.name = name
        self.known = Known()
        self.written: set[str] = set()
        """The variables that the author named."""
        self.used: set[Template] = set()
        self.faults: list[SentenceError] | None = None
        """If a list, it gathers the author's conditions that are not read, and the rest are still tried."""
        self._numbers = itertools.count(1)
        self._concluding = False

    def conditions(self, data: Any, names: Names | None = None) -> list[Any]:
        names = names or Names()
        found: list[Any] = []
        for entry in self._chosen(data, names):
            made = self._condition(entry, names)
            self.known.bound.update(VARIABLE.findall(str(list(map(_binding, made)))))
            found += made
        return found

    def conclusions(self, data: Any, needed: list[Any], made: list[Any], names: Names | None = None) -> None:
        """Adds to `made`, and to `needed` the conditions that find what a conclusion speaks of."""
        names = names or Names()
        for entry in self._chosen(data, names):
            self._concluding = True
            try:
                if not is_sentence(entry):
                    made.append(self._plain(entry, names, needed))
                    continue
                reading, block = self._read(entry, names)
                if len(self._alternatives(reading)) > 1:
                    raise SentenceError(f"A conclusion can't have an 'or': '{_text(entry)}'.", _text(entry))
                inner = self._apply(reading, names, needed, block)
                body = reading.template.body
                if "then" not in body and "is" not in body:
                    raise SentenceError(f"'{_text(entry)}' is a condition. Put it under 'when'.", _text(entry))
                start = len(made)
                if body.get("adds_to"):
                    self._amend(body, inner, needed, made)
                else:
                    self.conclusions(body.get("then", body.get("is")), needed, made, inner)
                # A conclusion may have conditions of its own, which are written among the others.
                for each in made[start:]:
                    if isinstance(each, dict) and "given" in each:
                        made.remove(each)
                        needed += each["given"]
            except SentenceError as error:
                error.word = _text(entry) if names.slots is None and error.word not in _text(entry) else error.word
                raise
            finally:
                self._concluding = False

    def _amend(self, body: Any, names: Names, needed: list[Any], made: list[Any]) -> None:
        """Sets more fields of the conclusion before. In them, `$so_far` is what the field held."""
        [(kind, fields)] = next(self._chosen(body["then"], names)).items()
        earlier = [each[kind] for each in made if isinstance(each, dict) and kind in each]
        if not earlier:
            raise SentenceError(f"'{body['sentence']}' goes after a conclusion such as '{body['adds_to']}'.", "\0")
        for key, held in fields.items():
            (names.slots or {})["so_far"] = Argument(earlier[-1].get(key))
            value = filled(held, lambda name: self._lookup(name, names).value, needed)
            earlier[-1] |= {} if value is ABSENT else {key: value}

    def _chosen(self, data: Any, names: Names) -> Iterator[Any]:
        """In a template's body, `$slot?` has the entries for when a slot is filled, and `$slot!` for when it is not."""
        for entry in entries(data):
            only = _ONLY_IF.fullmatch(str(next(iter(entry), ""))) if isinstance(entry, dict) else None
            if not only or names.slots is None:
                yield entry
                continue
            topic = only[1].removeprefix("the_")
            there = names.slots[only[1]].value is not ABSENT if only[1] in names.slots else topic in self.known.topics
            if there == (only[2] == "?"):
                yield from self._chosen(entry[only[0]], names)

    def _condition(self, entry: Any, names: Names) -> list[Any]:
        if is_sentence(entry):
            try:
                return self._sentence(entry, names)
            except SentenceError as error:
                if names.slots is None:
                    error.word = error.word if error.word in str(entry) else _text(entry)
                if names.slots is not None or self.faults is None:
                    raise
                self.faults.append(error)
                return []
        op, data = next(iter(entry.items())) if isinstance(entry, dict) and len(entry) == 1 else (None, None)
        if data in (None, []):
            op = None
        if op in ("not", "exists"):
            return [{op: self._inside(data, names)[0]}]
        if op == "all":
            return self.conditions(data, names)
        if op == "hide":
            return [{"not": [{"not": self._inside(data, names)[0]}]}]
        if op == "show":
            return [{"count": {"where": self._inside(data, names)[0], "is": "_"}}]
        if op == "any":
            return self._any([self._inside(each, names) for each in entries(data)])
        if op in AGGREGATES and isinstance(data, dict) and "where" in data:
            block = (names.slots or {}).get("block") if data["where"] == "$block" else None
            where = self._inside(*block.value)[0] if block else self._inside(data["where"], names)[0]
            return [{op: self._plain({**data, "where": None}, names, []) | {"where": where}}]
        aliases: list[Any] = []
        return [self._plain(entry, names, aliases), *aliases]

    def _inside(self, data: Any, names: Names) -> tuple[list[Any], Known]:
        outer, self.known = self.known, self.known.copy()
        try:
            return self.conditions(data, names), self.known
        finally:
            self.known = outer

    def _any(self, branches: list[tuple[list[Any], Known]]) -> list[Any]:
        bodies, first = [body for body, _ in branches], branches[0][1]
        self.known.topics = set.intersection(*(known.topics for _, known in branches))
        self.known.bound = set.intersection(*(known.bound for _, known in branches))
        self.known.homes = {
            name: home for name, home in first.homes.items() if all(name in k.homes for _, k in branches)
        }
        if all(len(body) == 1 and list(body[0]) == ["test"] for body in bodies):
            return [{"test": " or ".join(f"({body[0]['test']})" for body in bodies)}]
        return [{"any": bodies}]

    def _plain(self, entry: Any, names: Names, aliases: list[Any]) -> Any:
        """An entry that is written as in version 1."""
        if isinstance(entry, dict) and len(entry) == 1:
            [(op, data)] = entry.items()
            if op in self.book.types and isinstance(data, dict) and (parts := self._parts(data.get("with"), names)):
                entry = {op: self._with(op, data, parts, names, aliases)}
            elif op == "given":
                self._concluding = False
                return {op: self.conditions(data, names)}
            elif op == "test" and isinstance(data, str) and names.slots is not None:
                return {op: expression(data.removeprefix("="), lambda name: self._lookup(name, names).value).strip()}
            elif op == "let" and isinstance(data, dict) and names.slots is not None:
                first, *rest = [{"match": {"value": value, "is": name}} for name, value in data.items()]
                made = [self._plain(each, names, aliases) for each in (first, *rest)]
                aliases += made[1:]
                return made[0]
        if names.slots is None:
            self.written.update(VARIABLE.findall(str(entry)))
            return entry
        made = filled(entry, lambda name: self._lookup(name, names).value, aliases)
        return self._match(**made["match"]) if isinstance(made, dict) and "match" in made else made

    def _match(self, **parts: Any) -> Any:
        """Whichever side is not yet known is bound by the other."""
        value, wanted = parts["value"], parts.get("is", "_")
        if is_variable(value) and value[1:] in self.written - self.known.bound:
            value, wanted = wanted, value
        if (
            isinstance(wanted, dict | list)
            or wanted == "_"
            or (is_variable(wanted) and wanted[1:] not in self.known.bound)
        ):
            return {"match": {"value": value, "is": wanted}}
        return {"test": expression("$a == $b", {"a": wanted, "b": value}.get)}

    def _with(self, kind: str, data: dict[str, Any], parts: tuple[str, ...], names: Names, aliases: list[Any]) -> Any:
        """`with: $effect` fills the fields that are its parts. A slot or field of a part's name stands for it."""
        known, fields = self.book.types[kind].fields, {}
        for part in parts:
            own, slot = f"{data['with']}_{part}", (names.slots or {}).get(part)
            place = "object" if part == "source" and part not in known else part
            if place in known:
                fields[place] = data.get(
                    place, f"${part}" if part == "source" and slot and slot.value is not ABSENT else own
                )
                if fields[place] != own and not self._concluding and is_variable(fields[place]):
                    value, name = (self._lookup(each[1:], names).value for each in (fields[place], own))
                    aliases += [] if isinstance(value, dict) else [{"match": {"value": value, "is": name}}]
        return fields | {key: held for key, held in data.items() if key != "with"}

    def _parts(self, written: Any, names: Names) -> tuple[str, ...]:
        return self.book.parts_of(written[1:]) if is_variable(written) else ()

    def _read(self, entry: Any, names: Names) -> tuple[Reading, Any]:
        if names.depth > MAX_DEPTH:
            raise SentenceError(f"'{_text(entry)}' is defined by way of itself.", "\0")
        reading = read(self.book, _text(entry), self.name)
        block = entry[_text(entry)] if isinstance(entry, dict) else ABSENT
        if ("'$block'" in str(reading.template.body)) != (block is not ABSENT):
            advice = "ends in a colon, with more below it" if block is ABSENT else "takes nothing after a colon"
            raise SentenceError(f"'{_text(entry)}' {advice}.", _text(entry))
        return reading, block

    def _sentence(self, entry: Any, names: Names) -> list[Any]:
        if isinstance(entry, str) and (denied := denial(self.book, entry, self.name)):
            return [{"not": self._inside(denied, names)[0]}]
        reading, block = self._read(entry, names)
        body = reading.template.body
        if "if" not in body and "is" not in body:
            raise SentenceError(f"'{_text(entry)}' is a conclusion. Put it under 'then'.", _text(entry))
        branches, outer = [], self.known
        alternatives = self._alternatives(reading)
        for each in alternatives:
            self.known = outer.copy() if len(alternatives) > 1 else outer
            made: list[Any] = []
            assert isinstance(each, Reading)
            inner = self._apply(each, names, made, block)
            made += self.conditions(body.get("if", body.get("is")), inner)
            self._settle(inner, names, made)
            branches.append((made, self.known))
        self.known = outer
        return branches[0][0] if len(branches) == 1 else self._any(branches)

    def _settle(self, inner: Names, names: Names, made: list[Any]) -> None:
        """What a sentence has just bound belongs to the context that the sentence spoke of."""
        home = inner.context or next((each.home for each in (inner.slots or {}).values() if each.home), None)
        names.context = inner.context or names.context
        for name in VARIABLE.findall(str(list(map(_binding, made)))):
            self.known.homes.setdefault(name, home)
        self.known.renamed |= inner.next

    def _alternatives(self, fill: Fill) -> list[Fill]:
        if isinstance(fill, Several) and fill.joint == "or":
            return [each for member in fill.members for each in self._alternatives(member)]
        if not isinstance(fill, Reading):
            return [fill]
        options = [[(slot, each) for each in self._alternatives(part)] for slot, part in fill.fills]
        found = list(itertools.islice(itertools.product(*options), MAX_ALTERNATIVES + 1))
        if len(found) > MAX_ALTERNATIVES:
            raise SentenceError(f"This sentence has more than {MAX_ALTERNATIVES} alternatives. Use a table.", "\0")
        return [Reading(fill.template, fills) for fills in found]

    def _apply(self, reading: Reading, names: Names, before: list[Any], block: Any = ABSENT) -> Names:
        self.used.add(reading.template)
        slots = dict.fromkeys(reading.template.names, Argument(ABSENT))
        slots |= {slot: self._argument(fill, slot, names, before) for slot, fill in reading.fills}
        if "event" in slots:
            watched = isinstance(event := slots["event"].value, dict) and next(iter(event)) in self.book.watched
            slots["watched"] = Argument("yes" if watched else ABSENT)
        if block is not ABSENT:
            slots["block"] = Argument(self._plain(block, names, []) if self._concluding else (block, names))
        return Names(slots, names.depth + 1)

    def _argument(self, fill: Fill, slot: str, names: Names, before: list[Any]) -> Argument:
        if isinstance(fill, Variable):
            return self._lookup(fill.name, names)
        if isinstance(fill, Constant):
            return Argument(fill.value)
        if isinstance(fill, Anything):
            if self._concluding:
                return Argument(None)
            name = self._fresh(slot)
            return Argument(f"${name}", noun=name if self.book.parts_of(slot) else None)
        if isinstance(fill, Several):
            members = [self._argument(each, slot, names, before) for each in fill.members]
            values = [each.value for each in members]
            home = next((each.home for each in members if each.home), None)
            return Argument(values if fill.joint == "and" else {fill.joint: values}, home)
        inner, body = self._apply(fill, names, before), fill.template.body
        if fill.template.kind == "sentence":
            return Argument(self._as_term(fill.template, inner))
        concluding, self._concluding = self._concluding, False
        before += self.conditions(
            [*entries(body.get("if")), *entries(body.get("given") if concluding else None)], inner
        )
        self._concluding = concluding
        value = filled(body["is"], lambda name: self._lookup(name, inner).value, before)
        home = next((each.home for each in (inner.slots or {}).values() if each.home), None)
        told = body.get("told") if concluding and "instruction" in self.known.topics else None
        if told:
            usual = filled(told, lambda name: self._lookup(name, inner).value, [])
            value |= {key: held for key, held in usual.items() if key not in value}
        return Argument(value, home)

    def _as_term(self, template: Template, names: Names) -> Any:
        """A fact, as `adds` and `drops` hold it: named by its type, which has the first field."""
        stated = entries(template.body.get("is"))
        made = self._plain(stated[0], names, []) if len(stated) == 1 and not is_sentence(stated[0]) else {}
        kind, fields = next(iter(made.items()), (None, None))
        if kind not in self.book.types:
            raise SentenceError(f"'{template.text}' is no fact that can be begun or ended.", "\0")
        first = self.book.types[kind].fields[0]
        fields = fields if isinstance(fields, dict) else {first: fields}
        return {kind: fields.get(first)} | {key: held for key, held in fields.items() if key != first}

    def _fresh(self, name: str) -> str:
        return f"{name}__{next(self._numbers)}"

    def _lookup(self, name: str, names: Names) -> Argument:
        found = self._find(name, names)
        if is_variable(found.value):
            if name.endswith("context"):
                names.context = found.value[1:]
            return found._replace(value="$" + self.known.renamed.get(found.value[1:], found.value[1:]))
        return found

    def _find(self, name: str, names: Names) -> Argument:
        slots = names.slots
        if slots is None:
            self.written.add(name)
            return self._variable(name, name)
        if name in slots:
            return slots[name]
        if name == "_":
            return Argument(None if self._concluding else "_")
        if name == "rule":
            return Argument(self.rule)
        if name == "house_cause" and not self.house:
            # The packaged rules merge equal results only where the rulebook does.
            return Argument(ABSENT)
        if name in ("cause", "house_cause"):
            mine = self.written | {f"{each}_{part}" for each in self.written for part in ("source", "id")}
            named = [f"${each}" for each in sorted(self.known.bound & mine)]
            return Argument([self.rule, *named, *["$the_event"] * ("event" in self.known.topics)])
        if name.startswith("next_"):
            # From the next sentence on, the variable is known by this name.
            old = self._find(name[5:], names).value[1:]
            return Argument("$" + names.next.setdefault(old, names.own.setdefault(name, self._fresh(old))))
        topic = _TOPIC.fullmatch(name)
        if topic and topic[2] in self.book.topics:
            return self._topic(topic[1], topic[2], names)
        owner, _, part = name.rpartition("_")
        if owner in slots and slots[owner].noun:
            return Argument(f"${slots[owner].noun}_{part}", slots[owner].home)
        if owner in slots and part == "context":
            home = slots[owner].home if slots[owner].home in self.known.bound else None
            home = home or ("the_context" if "context" in self.known.topics else None)
            return Argument(home and f"${home}")
        if owner in slots and part == "word":
            term = slots[owner].value
            return Argument(next(iter(term)) if isinstance(term, dict) else "_" if is_variable(term) else term)
        if owner in slots and isinstance(slots[owner].value, dict):
            return Argument(slots[owner].value.get(part))
        if owner in slots and self.book.parts_of(owner):
            return Argument(slots[owner].value if slots[owner].value is ABSENT else None)
        if self.book.parts_of(owner):
            return Argument(f"${self._own(owner, names)}_{part}")
        return self._variable(name, self._own(name, names))

    def _own(self, name: str, names: Names) -> str:
        if name not in names.own:
            names.own[name] = self._fresh(name)
        return names.own[name]

    def _variable(self, written: str, name: str) -> Argument:
        if parts := self.book.parts_of(written):
            home = f"{name}_context" if "context" in parts else None
            return Argument(f"${name}_{self.book.main_part(written)}", home, name)
        return Argument(f"${name}", self.known.homes.get(name))

    def _topic(self, article: str, topic: str, names: Names) -> Argument:
        """`the_` is the one that the rule is about, `any_` that or null, and `a_` a new one: the first is the topic."""
        there = topic in self.known.topics
        if article in ("a", "an"):
            if topic not in names.own:
                names.own[topic] = self._fresh(topic) if there else f"the_{topic}"
                self.known.topics.add(topic)
            return Argument(f"${names.own[topic]}")
        if not there and article == "the":
            raise SentenceError(f"This needs the rule to be about some {topic}. {self.book.topics[topic]}", "\0")
        missing = None if self._concluding or topic == "context" else "_"
        return Argument(
            f"$the_{topic}" if there else missing, "the_context" if "context" in self.known.topics else None
        )


def _binding(condition: Any) -> Any:
    """The part of a condition whose variables are known afterwards."""
    op, data = next(iter(condition.items())) if isinstance(condition, dict) else (None, None)
    return None if op in ("not", "exists", "any", "test") else data["is"] if op in AGGREGATES and data else data


def _text(entry: Any) -> str:
    return str(next(iter(entry)) if isinstance(entry, dict) else entry)
