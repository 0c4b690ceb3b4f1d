"""Walks a rule or define in the order in which it is matched, checking each value against the sort of its place."""

from __future__ import annotations

from typing import Any

from ..inference.language.syntax import AGGREGATES
from ..notation.words import Slot
from .expressions import Expressions, either
from .sorts import ANYTHING, slot_of
from .values import Held
from .written import Entry, as_list, entries_of, entry_of, head_of, is_computed, is_variable, single

_EVALUATED = {
    "matches": {"filter": "filter"},
    "holds": {"condition": "condition"},
    "each": {"of": "things"},
    "amount": {"of": "amount"},
}


class Walk(Expressions):
    def item(self) -> list[tuple[str, str, Held]]:
        """Returns what the item puts in each field of each type that it concludes."""
        data, types = self.notes.item.data, self.sorts.types
        if self.notes.item.kind == "define":
            self._parameters(data)
        self._any([[entry] for entry in as_list(data.get("explains"))])
        self._conditions(data.get("when"))
        self.check(data.get("gives"), ANYTHING, True, None)
        return [
            (entry.type, name, held)
            for entry in entries_of(data.get("then"), types)
            for name, held in self._fields(entry, True).items()
        ]

    def _parameters(self, data: dict[str, Any]) -> None:
        kind, name = str(data.get("kind")), str(data["define"])
        word = self.sorts.words.get(kind, {}).get(name)
        self.scope["$in"] = Held("context")
        for key, slot in word.slots.items() if word else ():
            if len(slot.kinds) == 1 and slot.kinds[0][0] != "=" and key not in ("in", "it", "term"):
                self.scope["$value" if key == name else f"${key}"] = Held(slot.kinds[0], many=slot.many)
        given = {"$in", "$value", *(f"${key}" for key in as_list(data.get("takes")))}
        self.scope = {name: held for name, held in self.scope.items() if name in given}

    def _fields(self, entry: Entry, made: bool) -> dict[str, Held]:
        inner = single(entry.source)[1]
        inside = inner if isinstance(inner, dict) else entry.source
        # Expressions go last, as they do in matching.
        names = sorted(entry.fields, key=lambda name: str(entry.fields[name]).startswith("="))
        word = entry.fields.get("instruction") if entry.type == "doing" else None
        if isinstance(word, str) and word in self.sorts.words["instruction"]:
            self.notes.fault(f"An instruction in hand is always a term. Write '{{{word}: _}}'.", word, inside)
            names.remove("instruction")
        return {name: self.check(entry.fields[name], self._slot(entry, name), made, inside) for name in names}

    def _slot(self, entry: Entry, name: str) -> Slot:
        """The `value` of a characteristic is of the sort that the characteristic itself holds."""
        kind = entry.fields.get("characteristic")
        known = kind in self.sorts.sorts["characteristic"].are and entry.type not in self.sorts.own_types
        if name == "value" and known and entry.fields.get("how") in (None, "add", "set", "adjust", "clear"):
            return self.sorts.field(str(kind), self.sorts.types[str(kind)].fields[1])
        return self.sorts.field(entry.type, name)

    def _conditions(self, data: Any) -> None:
        for entry in as_list(data):
            op, body = single(entry)
            if fact := entry_of(entry, self.sorts.types):
                self._fields(fact, False)
            elif op in ("not", "exists"):
                self._apart(body)
            elif op == "any":
                self._any(as_list(body))
            elif op == "test":
                self.expression(str(body), ANYTHING, False, entry)
            elif isinstance(body, dict):
                self._mapping(op, body)

    def _apart(self, conditions: Any) -> dict[str, Held]:
        """What some conditions know of the variables, which is not seen outside them."""
        outer, self.scope = self.scope, dict(self.scope)
        self._conditions(conditions)
        inner, self.scope = self.scope, outer
        return inner

    def _any(self, alternatives: list[Any]) -> None:
        scopes = [self._apart(alternative) for alternative in alternatives]
        for name in scopes[0] if scopes else ():
            if all(name in scope for scope in scopes):
                self.scope[name] = either([scope[name] for scope in scopes])

    def _mapping(self, op: str, body: dict[str, Any]) -> None:
        if op == "let":
            for name, value in body.items():
                self._pass(value, name, body)
        elif op == "match":
            self._pass(body.get("value"), body.get("is"), body)
        elif op == "member":
            self._member(body)
        elif op in AGGREGATES:
            inner = self._apart(body.get("where"))
            outer, self.scope = self.scope, inner
            held = self.check(body.get("of"), slot_of("number") if op == "sum" else ANYTHING, True, body)
            self.scope = outer
            result = Held("number") if op in ("count", "sum") else held._replace(written=())
            self._bind(body.get("is"), result._replace(many=True) if op == "collect" else result, body)
        elif op in _EVALUATED:
            for key in ("thing", "filter", "condition", "of", "in"):
                sort = "context" if key == "in" else _EVALUATED[op].get(key, "anything")
                self.check(body.get(key), slot_of(sort), True, body)
            if op == "matches" and head_of(body.get("thing")) in ("self", "you", "me"):
                self.check(body["thing"], slot_of("thing"), True, body)
            self.check(body.get("is"), slot_of("number") if op == "amount" else ANYTHING, False, body)
        elif op == "entry":
            for key in ("of", "key", "is"):
                self.check(body.get(key), ANYTHING, key == "of", body)

    def _pass(self, template: Any, pattern: Any, inside: Any) -> None:
        known = self.scope.get(pattern, Held()) if is_variable(pattern) else Held()
        if known.sort != "anything":
            self.check(template, Slot((known.sort,), known.many), False, inside)
        elif is_computed(template) or not is_variable(pattern):
            self._bind(pattern, self.check(template, ANYTHING, True, inside), inside)
        else:
            self.check(template, ANYTHING, True, inside)
            self.scope[pattern] = Held(written=((template, inside),))

    def _member(self, body: dict[str, Any]) -> None:
        members, pattern = body.get("of"), body.get("is")
        if not isinstance(members, list):
            held = self.check(members, ANYTHING, True, body)._replace(many=False, written=())
            # A description of things may have been worked out to a list of the things themselves.
            self._bind(pattern, Held() if held.sort == "things" else held, body)
        elif is_variable(pattern) and self.scope.get(pattern, Held()).sort == "anything":
            self.check(members, ANYTHING, True, body)
            self.scope[pattern] = Held(written=tuple((member, members) for member in members))
        elif is_variable(pattern):
            for member in members:
                self._pass(member, pattern, members)
        elif str(pattern).startswith("=") and all(isinstance(member, str) for member in members):
            self.expression(f"({str(pattern)[1:]}) in {members!r}", ANYTHING, False, body)
        else:
            self.check(members, ANYTHING, True, body)
            self.check(pattern, ANYTHING, False, body)
        self.check(body.get("place"), slot_of("number"), False, body)

    def _bind(self, pattern: Any, held: Held, inside: Any) -> None:
        if is_variable(pattern) and self.scope.get(pattern, Held()).sort == "anything":
            self.scope[pattern] = held
        else:
            self.check(pattern, Slot((held.sort,), held.many), False, inside)
