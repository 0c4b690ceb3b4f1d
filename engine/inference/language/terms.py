"""The immutable values that facts hold: text, whole numbers, tuples, terms and None."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from .interning import Interned

# Any, because what a field holds is declared in YAML and not known to the type checker.
Value: TypeAlias = Any

_interned: Interned[Term] = Interned()


class Term:
    """An interned mapping, named by its first key. Equal terms are one object; a missing key reads as None."""

    __slots__ = ("__weakref__", "fields", "head")
    head: str
    fields: dict[str, Value]

    def __new__(cls, pairs: Iterable[tuple[str, Value]] | dict[str, Value]) -> Term:
        fields = pairs if type(pairs) is dict else dict(pairs)
        if None in fields.values():
            first = next(iter(fields))
            fields = {key: value for key, value in fields.items() if value is not None or key is first}
        found = _interned.get(key := (*fields, *fields.values()))
        term = found() if found else None
        if term is None:
            term = _interned.add(key, object.__new__(cls))
            term.head = key[0]
            term.fields = fields.copy() if fields is pairs else fields
        return term

    def __getitem__(self, key: str) -> Value:
        return self.fields.get(key)

    def __contains__(self, key: str) -> bool:
        return key in self.fields

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    def __reduce__(self) -> tuple[type[Term], tuple[dict[str, Value]]]:
        return Term, (self.fields,)

    def __repr__(self) -> str:
        return "{" + ", ".join(f"{key}: {value!r}" for key, value in self.fields.items()) + "}"

    @property
    def value(self) -> Value:
        """What the first key holds."""
        return self.fields[self.head]

    def but(self, changes: dict[str, Value]) -> Term:
        """This term with some keys set, or dropped where the new value is None."""
        return Term({**self.fields, **changes})


_VALUES = frozenset({str, int, Term, type(None)})


def freeze(data: Any) -> Value:
    """Turn YAML or JSON data into a value. Booleans become `yes` and `no`, because True would equal 1."""
    if type(data) in _VALUES:
        return data
    if isinstance(data, dict):
        return Term([(str(key), freeze(value)) for key, value in data.items()]) if data else ()
    if isinstance(data, list | tuple):
        return tuple([freeze(item) for item in data])
    if isinstance(data, bool):
        return "yes" if data else "no"
    return data


def thaw(value: Value) -> Any:
    """Turn a value back into plain data."""
    if isinstance(value, Term):
        return {key: thaw(item) for key, item in value.fields.items()}
    if isinstance(value, tuple):
        return [thaw(item) for item in value]
    return value


def head(value: Value) -> Value:
    """The word that names a term; a bare word names itself."""
    return value.head if isinstance(value, Term) else value


def listed(value: Value) -> tuple[Value, ...]:
    """One value, several or none, as a tuple."""
    if value is None:
        return ()
    return value if isinstance(value, tuple) else (value,)


def parts(value: Value, skip: Callable[[Term, str], bool] | None = None) -> Iterator[Value]:
    """A value and everything within it, outermost first. `skip` names the keys of a term to stay out of."""
    pending = [value]
    while pending:
        value = pending.pop()
        yield value
        if type(value) is tuple:
            pending += reversed(value)
        elif type(value) is Term:
            pending += [held for key, held in reversed(value.fields.items()) if not (skip and skip(value, key))]


def words_in(value: Value, skip: Callable[[Term, str], bool] | None = None) -> list[str]:
    """Every head and every piece of text in a value."""
    return [word for word in map(head, parts(value, skip)) if type(word) is str]


def terms_in(value: Value, skip: Callable[[Term, str], bool] | None = None) -> list[Term]:
    return [part for part in parts(value, skip) if type(part) is Term]
