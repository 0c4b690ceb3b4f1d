"""The wordings of `knowledge/printing/`: each a pattern of notation, and the words that print it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..inference.language.files import Item
from ..inference.language.terms import Term, Value, freeze, head, listed, parts
from ..notation.ids import has_name

Bindings = dict[str, Value]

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


def plainest(value: Value) -> Value:
    """A value in which a list of one is its member, and that has none of the keys that only the game uses."""
    if type(value) is tuple:
        return plainest(value[0]) if len(value) == 1 else tuple(map(plainest, value))
    if type(value) is Term:
        fields = {key: plainest(held) for key, held in value.fields.items() if key not in _UNSAID or key == value.head}
        if fields.get("then") == () and value.head != "if":
            del fields["then"]
        return value if fields == value.fields else Term(fields)
    return value


def single(members: Iterable[Value]) -> Value:
    found = tuple(members)
    return found[0] if len(found) == 1 else found


def without(term: Value, *keys: str) -> Value:
    """A term less some keys. `{flying: yes}` is the bare word again."""
    if type(term) is not Term or not any(key in term.fields for key in keys):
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
    if wording.pattern == "$_":
        return found

    def fits(pattern: Value, value: Value) -> bool:
        if type(pattern) is Term:
            return fits_term(pattern, value)
        if type(pattern) is tuple:
            return fits_list(pattern, listed(value))
        if type(pattern) is not str or pattern[:1] != "$":
            return bool(pattern == value)
        if pattern == "$it":
            return value is not None and subject in (value, as_things(value))
        if value is None and pattern not in wording.optional:
            return False
        return pattern == "$_" or bool(found.setdefault(pattern[1:], value) == value)

    def fits_term(pattern: Term, value: Value) -> bool:
        if type(value) is not Term:
            return False
        keys, held = pattern.fields, value.fields
        if pattern.head != _OTHER_KEYS and pattern.head != value.head:
            return False
        if _OTHER_KEYS not in keys and not held.keys() <= keys.keys():
            return False
        if not all(fits(part, held.get(key)) for key, part in keys.items() if key != _OTHER_KEYS):
            return False
        return _OTHER_KEYS not in keys or fits(keys[_OTHER_KEYS], without(value, *keys))

    def fits_list(pattern: tuple[Value, ...], members: tuple[Value, ...]) -> bool:
        if not (pattern and type(pattern[0]) is str and pattern[0].endswith("*")):
            return len(pattern) == len(members) and all(map(fits, pattern, members))
        rest = list(members)
        for wanted in pattern[1:]:
            place = next((n for n, member in enumerate(rest) if tried(wanted, member)), None)
            if place is None:
                return False
            del rest[place]
        return fits(pattern[0][:-1], single(rest) if rest else None)

    def tried(pattern: Value, value: Value) -> bool:
        before = dict(found)
        if fits(pattern, value):
            return True
        found.clear()
        found.update(before)
        return False

    return found if fits(wording.pattern, value) else None
