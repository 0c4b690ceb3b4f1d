"""Checks a pattern or a template against the sort of its place, and learns the sorts of its variables."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from ..inference.language.files import suggest
from ..notation.ids import is_object, is_player
from ..notation.unhandled import DEFINED
from ..notation.words import JOINED, MANA, Slot, Word
from .constants import close, shown, wrong
from .hints import no_word
from .notes import UNKNOWN, Fault, Notes, Use, counterparts
from .sorts import ANYTHING, EVENTS, Sorts, slot_of
from .written import head_of, is_computed, is_generated, is_variable

_MOST_KEYS = 12


class Held(NamedTuple):
    """What is known of a value."""

    sort: str = "anything"
    words: frozenset[str] = frozenset()
    """For a term, the heads that it may have. Empty if that is not known."""
    many: bool = False
    written: tuple[tuple[Any, Any], ...] = ()
    """What it was bound to before its sort was known, each with the list or mapping in which that stands."""


class Values:
    """`made` tells a template, which builds a value, from a pattern, which seeks one."""

    def __init__(self, sorts: Sorts, notes: Notes) -> None:
        self.sorts = sorts
        self.notes = notes
        self.scope: dict[str, Held] = {}
        self._checked: set[tuple[int, int, Slot, bool]] = set()

    def expression(self, text: str, slot: Slot, made: bool, inside: Any) -> Held:
        raise NotImplementedError

    def check(self, data: Any, slot: Slot, made: bool, inside: Any) -> Held:
        if data is None or data == "_" or data == {}:
            return Held()
        if is_variable(data):
            return self.variable(data, slot, made, inside)
        if is_computed(data):
            return self.expression(data, slot, made, inside)
        sort = self._sort_for(data, slot)
        if isinstance(data, list) and (slot.many or sort in (*JOINED, "values", "anything", "text")):
            for member in data:
                self.check(member, replace(slot, many=False), made, data)
            return Held(sort, many=True)
        if sort == "=":
            self._literal(data, slot, inside)
        elif sort in self.sorts.words:
            return self._term(data, sort, made, inside)
        elif isinstance(data, dict) and sort in ("context", "fact"):
            (self._context if sort == "context" else self._fact)(data, made)
        elif isinstance(data, dict) and sort in ("anything", "text", "values"):
            self._unsorted(data, made)
        else:
            self._plain(data, sort, made, inside)
        return Held(sort)

    def _sort_for(self, data: Any, slot: Slot) -> str:
        """Which of a slot's sorts a value is meant as, or "=" for one of its literal words."""
        sorts = [kind for kind in slot.kinds if kind[0] != "="]
        if not sorts or f"={data}" in slot.kinds:
            return "="
        word = head_of(data)
        if sorts[0] == "token" and word == "name":
            return "face"
        if sorts[0] == "values" and isinstance(data, dict):
            return "things"
        termed = [sort for sort in sorts if sort in self.sorts.words]
        known = next((sort for sort in termed if word in self.sorts.words[sort]), None)
        return known or (termed[0] if termed and isinstance(data, dict) else sorts[0])

    def _literal(self, data: Any, slot: Slot, inside: Any) -> None:
        words = [kind[1:] for kind in slot.kinds]
        if data not in words:
            self.notes.fault(f"Write one of {', '.join(words)} here, and not {shown(data)}.", head_of(data), inside)

    def variable(self, name: str, slot: Slot, made: bool, inside: Any) -> Held:
        held = self.scope.get(name, Held())
        sorts = [kind for kind in slot.kinds if kind[0] != "="]
        if held.sort != "anything":
            self.agree(name, held, slot, made, inside)
        elif len(sorts) == 1 and sorts != ["anything"]:
            for data, place in held.written:
                # What a variable was bound to may hold variables, itself among them.
                if (visit := (id(data), id(place), slot, made)) not in self._checked:
                    self._checked.add(visit)
                    self.check(data, slot, made, place)
            held = held if made or len(slot.kinds) > 1 else Held(sorts[0], many=slot.many)
        self.scope[name] = held
        return held

    def agree(self, name: str, held: Held, slot: Slot, made: bool, inside: Any) -> None:
        """Checks a value whose sort is known."""
        sorts = [kind for kind in slot.kinds if kind[0] != "="]
        if sorts == ["event"] and held.words and held.words <= self.sorts.forms_of.keys():
            message = f"{name} is only a form of an event. Write the 'event' of its 'occurs' condition here."
            self.notes.fault(message, name, inside)
        if not sorts or any(self.sorts.overlap(held.sort, sort) for sort in sorts):
            return
        wanted = sorts[-1]
        if self.sorts.is_thing(held.sort) and wanted in ("things", "values"):
            return  # an object or a player stands for itself
        if wanted == "filter":
            advice = f"Write '{{is: {name}}}'."
        elif held.sort == "things":
            advice = f"Work it out first, with 'each: {{of: {name}, in: $context, is: $thing}}'."
        elif wanted in EVENTS:
            advice = "Bind the event itself, with 'whole: $event' in its pattern."
        elif (held.sort, wanted) == ("object", "player"):
            advice = f"For its controller, add 'controller: {{object: {name}, player: $player}}'."
        else:
            advice = "Write another variable."
        if is_generated(name.partition(".")[0]):
            name, advice = "A word of this rule", "See what each variable stands for in the other lines."
        message = f"{name} is {self.sorts.says(held.sort)}, and {self.sorts.says(wanted)} is needed here. {advice}"
        self.notes.fault(message, name, inside)

    def _plain(self, data: Any, sort: str, made: bool, inside: Any) -> None:
        if isinstance(data, str) and sort in ("anything", "new_event"):
            self.notes.use("event" if sort == "new_event" else sort, data, None, made)
        elif isinstance(data, str) and sort == "context_key":
            self.context_key(data, False, inside)
        elif isinstance(data, str) and sort in ("keyword", "form_word"):
            self.word(data, "ability" if sort == "keyword" else "form", False, inside)
        elif sort in ("mark", "option"):
            self._open(data, sort, made, inside)
        elif sort == "yes_or_null" and data == "no" and not made:
            self.notes.fault("This key is never 'no': it is 'yes' or is left out. Write null.", data, inside)
        elif isinstance(data, str) and sort == "card_name":
            self._card_name(data, inside)
        elif message := wrong(self.sorts, sort, data):
            self.notes.fault(message, head_of(data) or (None if isinstance(data, list) else data), inside)

    def _open(self, data: Any, sort: str, made: bool, inside: Any) -> None:
        """Any rule may bring in a new one, so only a near miss that no rule makes is a mistake."""
        if not isinstance(data, str):
            self.check(data, ANYTHING, made, inside)
            return
        self.notes.use(sort, data, None, made)
        known = {*self.sorts.sorts[sort].also, *(self.sorts.knowledge.notation.keywords if sort == "option" else ())}
        if not made and data not in known | self.sorts.own_words and (meant := close(data.lower(), known)):
            message = f"'{data}' is not {self.sorts.says(sort)}. Did you mean '{meant}'?"
            self.notes.fault(message, data, inside, counterparts(sort, data, None, made))

    def _card_name(self, name: str, inside: Any) -> None:
        cards = self.sorts.knowledge.cards
        spelled = cards.name_of(name)
        if spelled == name or not name or (spelled is None and name.split()[0] in self.sorts.subtypes):
            return  # a token is named for its subtypes
        if meant := spelled or next(iter(cards.suggest(name)), None):
            message = f"No card is named '{name}'. Did you mean '{meant}'?"
            self.notes.faults.append(Fault(message, name, inside, doubtful=True))

    def _unsorted(self, data: dict[str, Any], made: bool) -> None:
        word = head_of(data) or UNKNOWN
        for key, value in data.items():
            self.notes.use("anything", word, None if key == word else key, made)
            self.check(value, ANYTHING, made, data)

    def word(self, name: str, sort: str, made: bool, inside: Any, keys: Iterable[str] = ()) -> Word | None:
        """The word of a sort, or else a fault."""
        self.notes.use(sort, name, None, made)
        word = self.sorts.words[sort].get(name)
        inner = name in self.sorts.inner.get(sort, ())
        watched_by_cards = sort == "form" and made and name in self.sorts.words["event_pattern"]
        if word is None and not inner and not watched_by_cards:
            unless = [] if sort in DEFINED else counterparts(sort, name, None, made)
            self.notes.fault(no_word(self.sorts, name, sort, made, keys), name, inside, unless)
        return word

    def _term(self, data: Any, sort: str, made: bool, inside: Any) -> Held:
        name = head_of(data)
        if name is None and isinstance(data, dict):
            return self.check(data["whole"], slot_of(sort), made, data)
        if self._stands_for_itself(data, sort):
            return Held(sort)
        if name is None:
            message = f"Expected {self.sorts.says(sort)} here, and not {shown(data)}. Write one word or term."
            self.notes.fault(message, None if isinstance(data, list) else data, inside)
            return Held(sort)
        fields = data if isinstance(data, dict) else {}
        word = self.word(name, sort, made, fields or inside, fields)
        held = Held(sort, frozenset([name]))
        if word and not fields and not word.bare and not word.slots[name].optional:
            message = f"'{name}' comes with a value. Write '{{{name}: {'...' if made else '_'}}}'."
            self.notes.fault(message, name, inside)
        for key, value in fields.items():
            if key == "whole" and not made:
                self._whole(value, held, fields)
            elif key == "as" and isinstance(value, str) and not is_computed(value):
                self.context_key(value, True, fields)
            else:
                slot = word.slots.get(key, ANYTHING) if word and key == name else self.key(held, key, made, fields)
                self.check(value, slot, made, fields)
        if word and fields and made:
            self._complete(word, sort, fields)
        return held

    def _stands_for_itself(self, data: Any, sort: str) -> bool:
        if isinstance(data, int):
            return sort in ("amount", "filter", "things")
        if sort == "things" and isinstance(data, str):
            return is_player(data) or is_object(data)
        return sort == "production" and isinstance(data, str) and re.fullmatch(MANA, data) is not None

    def _whole(self, data: Any, held: Held, inside: Any) -> None:
        self.check(data, slot_of(held.sort), False, inside)
        if is_variable(data) and self.sorts.overlap(self.scope[data].sort, held.sort):
            self.scope[data] = held

    def _complete(self, word: Word, sort: str, fields: dict[str, Any]) -> None:
        # A misspelt key has been reported, and is most likely the missing one.
        if sort == "form" or not fields.keys() <= word.slots.keys():
            return
        for key, slot in word.slots.items():
            if not slot.optional and key not in fields:
                wanted = " or ".join(kind[1:] if kind[0] == "=" else self.sorts.says(kind) for kind in slot.kinds)
                self.notes.fault(f"'{word.name}' needs the key '{key}'. Add it, with {wanted}.", word.name, fields)

    def key(self, held: Held, key: str, made: bool, inside: Any) -> Slot:
        """What a key of a term holds."""
        words = self.sorts.words[held.sort]
        for name in held.words or [UNKNOWN]:
            self.notes.use(held.sort, name, key, made)
        if not held.words <= words.keys():
            return self._own_key(held, key, made, inside)
        known = [words[name] for name in sorted(held.words)] or list(words.values())
        slots = {replace(word.slots[key], optional=False) for word in known if key in word.slots}
        if not slots and not any(word.name == key for word in known):
            keys = dict.fromkeys(each for word in known for each in word.slots if each not in held.words)
            hint = suggest(key, keys) or (f" Its keys: {', '.join(list(keys)[:_MOST_KEYS])}." if held.words else "")
            elsewhere = close(key, {each for word in words.values() for each in word.slots} - {key, *keys})
            if elsewhere and held.sort in EVENTS and "Did you mean" not in hint:
                hint += f" Only other events have '{elsewhere}'."
            name = f"'{known[0].name}' has no" if held.words else f"No {held.sort.replace('_', ' ')} has a"
            unless = [use for each in held.words or [UNKNOWN] for use in counterparts(held.sort, each, key, made)]
            self.notes.fault(f"{name} key '{key}'.{hint or ' Write a key that it has.'}", key, inside, unless)
        return slots.pop() if len(slots) == 1 else ANYTHING

    def _own_key(self, held: Held, key: str, made: bool, inside: Any) -> Slot:
        """Nothing declares the word, so only a key that is sought and never made can be told to be wrong."""
        if not made and held.sort in EVENTS and key not in self.sorts.words["event"]["step"].slots:
            name = min(held.words)
            unless = [use for each in held.words for use in counterparts(held.sort, each, key, made)]
            message = f"No rule gives '{name}' the key '{key}'. Write one that the rule which makes it does."
            needs = frozenset(counterparts(held.sort, name, None, made))
            self.notes.faults.append(Fault(message, key, inside, frozenset(unless), only_if=needs))
        return ANYTHING

    def context_key(self, key: str, made: bool, inside: Any) -> Slot:
        name = re.sub(r"^did | amount$", "", key)
        self.notes.use("context", name, None, made)
        known = self.sorts.context
        if not made and name not in known and name not in self.sorts.own_words and not re.match(r"target \d", name):
            hint = suggest(key, known) or f" Name an outcome with 'as: {key}', or see facts/context.yaml."
            self.notes.fault(f"The context has no key '{key}'.{hint}", key, inside, [Use("context", name, None, True)])
        holds = known.get(key)
        # A rule may give an ability a player for its source, and the event that it answers is a form.
        return slot_of(
            {"object": "source" if made else "object", "player": "player", "event": "form"}.get(holds or "", "anything")
        )

    def _context(self, data: dict[str, Any], made: bool) -> None:
        for key, value in data.items():
            if made and key not in self.sorts.context and (meant := close(key, self.sorts.context)):
                message = f"The context has no key '{key}'. Did you mean '{meant}'?"
                self.notes.fault(message, key, data, [Use("context", key, None, False)])
            self.check(value, ANYTHING if key == "whole" else self.context_key(key, made, data), made, data)

    def _fact(self, data: dict[str, Any], made: bool) -> None:
        """A base fact as a term: its type is the first key, which holds its first field."""
        name, types = head_of(data) or "", self.sorts.types
        if name not in types or not types[name].fields:
            self.notes.fault(f"No fact type is named '{name}'.{suggest(name, types)}", name, data)
            return self._unsorted(data, made)
        first, *fields = types[name].fields
        for key, value in data.items():
            if key in (name, first, *fields):
                # A type may share its name with a later field, and then the first is given by its own.
                is_first = key == name and not (first in data and name in fields)
                self.check(value, self.sorts.field(name, first if is_first else key), made, data)
            elif key != "whole":
                hint = suggest(key, fields) or f" Its other fields are: {', '.join(fields) or 'none'}."
                self.notes.fault(f"'{name}' has no field '{key}'.{hint}", key, data)
        return None
