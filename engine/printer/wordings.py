"""The wordings of `knowledge/printing/`: each a pattern of notation, and the words that print it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..inference.language.files import Item
from ..inference.language.terms import Term, Value, freeze, head, listed, parts
from ..notation.ids import has_name

Bindings = dict[str, Value]
Matcher = Callable[[Value, Value, Bindings], bool]
"""Tests a value, given the subject, and adds to the bindings."""

_PIECE = re.compile(r"<(\^?)(\w+)(?: (\w+)(\??))?(?: (and|or|and/or))?>|(\w+)\*|\(([\w' ]*)\|([\w' ]*)\)|\[([^][]*)\]")
_OTHER_KEYS = "+"
_UNSAID = ("context", "serial")


class Gap(NamedTuple):
    """`<form variable>`. One marked `^` is the subject of what follows; with a `joint`, each member is printed."""

    leads: bool
    form: str
    variable: str | None
    joint: str | None


class Verb(NamedTuple):
    stem: str


class Agreeing(NamedTuple):
    singular: str
    plural: str


class Aside(NamedTuple):
    """`[...]`, printed when its variables have values."""

    pieces: tuple[Piece, ...]
    needs: tuple[str, ...]


Piece = str | Gap | Verb | Agreeing | Aside


@dataclass(frozen=True)
class Wording:
    pattern: Value
    pieces: tuple[Piece, ...]
    optional: frozenset[str]
    length: int
    """How many members of a list it prints."""

    @cached_property
    def fits(self) -> Matcher:
        return _matcher(self.pattern, self.optional)


def plainest(value: Value) -> Value:
    """A value in which a list of one is its member, and that has none of the keys that only the game uses."""
    if type(value) is tuple:
        return plainest(value[0]) if len(value) == 1 else tuple(map(plainest, value))
    if type(value) is Term:
        fields = {
            key: held if type(held) is str else plainest(held)
            for key, held in value.fields.items()
            if key not in _UNSAID or key == value.head
        }
        if fields.get("then") == () and value.head != "if":
            del fields["then"]
        return value if fields == value.fields else Term(fields)
    return value


def single(members: Iterable[Value]) -> Value:
    found = tuple(members)
    return found[0] if len(found) == 1 else found


def without(term: Value, *keys: str) -> Value:
    """A term less some keys. `{flying: yes}` is the bare word again."""
    if type(term) is not Term or term.fields.keys().isdisjoint(keys):
        return term
    rest = {key: held for key, held in term.fields.items() if key not in keys or key == term.head}
    return term.head if list(rest.values()) == ["yes"] else Term(rest)


def as_things(test: Value) -> Value:
    """The things that pass a filter."""
    if head(test) == "is":
        return test.value
    if (
        type(test) is Term
        and test.head == "any"
        and all(head(as_things(each)) != "each" for each in listed(test.value))
    ):
        return tuple(map(as_things, listed(test.value)))
    known = test in ("self", "you", "enchanted") or has_name(test)
    return test if known else Term({"each": test})


def _pieces(text: str, optional: set[str]) -> tuple[Piece, ...]:
    pieces: list[Piece] = []
    end = 0
    for found in _PIECE.finditer(text):
        pieces.append(text[end : found.start()])
        end = found.end()
        if found[2]:
            pieces.append(Gap(bool(found[1]), found[2], found[3], found[5]))
            optional.update([found[3]] * bool(found[4]))
        elif found[6]:
            pieces.append(Verb(found[6]))
        elif found[9] is not None:
            inner = _pieces(found[9], optional)
            needs = tuple(gap[3] for gap in _PIECE.finditer(found[9]) if gap[3] and not gap[4])
            optional.update(needs)
            pieces.append(Aside(inner, needs))
        else:
            pieces.append(Agreeing(found[7], found[8]))
    return tuple(piece for piece in (*pieces, text[end:]) if piece != "")


def _wording(text: str, data: object, item: Item) -> Wording:
    pattern = freeze(data)
    optional: set[str] = set()
    pieces = _pieces(text, optional)
    bound = [part.strip("$*") for part in parts(pattern) if isinstance(part, str) and part.startswith("$")]
    printed = {found[3] for found in _PIECE.finditer(re.sub(r"[][]", "", text)) if found[3]}
    # A variable that is neither printed nor compared would drop a part of the notation.
    if lost := [name for name in bound if name not in (*printed, "it", "_") and bound.count(name) == 1]:
        raise item.error(f"The wording '{text}' does not print ${lost[0]}.", text)
    if unbound := sorted(printed - {*bound}):
        raise item.error(f"The pattern of '{text}' has no ${unbound[0]}.", text)
    return Wording(pattern, pieces, frozenset(f"${name}" for name in optional), len(listed(pattern)))


def _first(value: Value) -> Value:
    while type(value) is tuple and value:
        value = value[0]
    return value


def _could_match(wording: Wording, value: Value) -> bool:
    """Judging by its keys and the word of its first value alone."""
    pattern = _first(wording.pattern)
    if type(pattern) is not Term:
        return bool(str(pattern).startswith("$") or pattern == value)
    if type(value) is not Term:
        return False
    inner = pattern[value.head]
    if (
        type(inner) is Term
        and type(value.value) is not tuple
        and inner.head not in (_OTHER_KEYS, getattr(value.value, "head", None))
    ):
        return False
    needed = {key for key, part in pattern.fields.items() if part not in wording.optional} - {_OTHER_KEYS}
    is_open = _OTHER_KEYS in pattern
    return needed <= value.fields.keys() and (is_open or value.fields.keys() <= pattern.fields.keys())


class Wordings:
    """The wordings of each form in the order written, and the sets of values that are treated alike."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.forms: dict[str, list[Wording]] = {}
        self._filed: dict[tuple[Value, ...], list[Wording]] = {}
        self.phrases: dict[tuple[Value, ...], str] = {}
        """The noun phrases printed so far that read the same wherever they stand."""
        self.sets: dict[str, frozenset[Value]] = {}
        for item in items:
            if item.kind == "set":
                self.sets[item.data["set"]] = frozenset(freeze(item.data["has"]))
                continue
            prints = item.data["prints"].items()
            self.forms.setdefault(item.data["form"], []).extend(_wording(str(k), data, item) for k, data in prints)

    def of(self, form: str, value: Value) -> list[Wording]:
        """Those that could match a value."""
        while type(value) is tuple and value:
            value = value[0]
        if type(value) is Term:
            inner = value.fields[value.head]
            shape = (form, *value.fields, inner.head if type(inner) is Term else type(inner))
        else:
            shape = (form, "#0" if type(value) is str and value[:1] == "#" else value)
        found = self._filed.get(shape)
        if found is None:
            found = self._filed[shape] = [each for each in self.forms.get(form, ()) if _could_match(each, value)]
        return found


def match(wording: Wording, value: Value, subject: Value) -> Bindings | None:
    """What the variables stand for, if the pattern accounts for every key of the value. `$it` is the subject."""
    found: Bindings = {}
    return found if wording.pattern == "$_" or wording.fits(value, subject, found) else None


def _matcher(pattern: Value, optional: frozenset[str]) -> Matcher:
    if type(pattern) is Term:
        return _term_matcher(pattern, optional)
    if type(pattern) is tuple:
        return _list_matcher(pattern, optional)
    if type(pattern) is not str or pattern[:1] != "$":
        return lambda value, subject, found: bool(pattern == value)
    if pattern == "$it":
        return lambda value, subject, found: value is not None and (subject == value or subject == as_things(value))
    name, may_lack = pattern[1:], pattern in optional
    if name == "_":
        return lambda value, subject, found: may_lack or value is not None
    return lambda value, subject, found: (may_lack or value is not None) and found.setdefault(name, value) == value


def _term_matcher(pattern: Term, optional: frozenset[str]) -> Matcher:
    keys, word = pattern.fields.keys(), pattern.head
    named = [(key, _matcher(part, optional)) for key, part in pattern.fields.items() if key != _OTHER_KEYS]
    others = _matcher(pattern[_OTHER_KEYS], optional) if _OTHER_KEYS in keys else None

    def fits(value: Value, subject: Value, found: Bindings) -> bool:
        if type(value) is not Term or (word != value.head and word != _OTHER_KEYS):
            return False
        held = value.fields
        if others is None and not held.keys() <= keys:
            return False
        for key, part in named:
            if not part(held.get(key), subject, found):
                return False
        return others is None or others(without(value, *keys), subject, found)

    return fits


def _list_matcher(pattern: tuple[Value, ...], optional: frozenset[str]) -> Matcher:
    is_open = bool(pattern) and type(pattern[0]) is str and pattern[0].endswith("*")
    wanted = [_matcher(part, optional) for part in pattern[is_open:]]

    def fits_in_order(value: Value, subject: Value, found: Bindings) -> bool:
        members = listed(value)
        return len(members) == len(wanted) and all(
            part(member, subject, found) for part, member in zip(wanted, members, strict=True)
        )

    if not is_open:
        return fits_in_order
    others = _matcher(pattern[0][:-1], optional)

    def fits_anywhere(value: Value, subject: Value, found: Bindings) -> bool:
        rest = list(listed(value))
        for part in wanted:
            for place, member in enumerate(rest):
                if part(member, subject, trial := dict(found)):
                    found.update(trial)
                    del rest[place]
                    break
            else:
                return False
        return others(single(rest) if rest else None, subject, found)

    return fits_anywhere
