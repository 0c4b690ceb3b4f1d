"""What compiled rules call as they run, and the limits that they keep to."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from .files import KnowledgeError
from .terms import Term, Value, freeze, head, listed

MAX_FACTS = 500_000  # of one type in one view
MAX_ROUNDS = 20_000  # of one recursion
MAX_DIGITS = 100
MAX_DEPTH = 100
MAX_SIZE = 100_000  # parts of one value
_MAX_NUMBER = 10**MAX_DIGITS


class LimitError(KnowledgeError):
    """A rule went past a limit, most likely because it derives without end."""


def too_many() -> OverflowError:
    return OverflowError(f"more than {MAX_FACTS:,} results")


def check_size(value: Value) -> None:
    level, size = [value], 0
    for _ in range(MAX_DEPTH):
        parts = [item.fields.values() if type(item) is Term else item for item in level if type(item) in (Term, tuple)]
        size += sum(map(len, parts))
        if size > MAX_SIZE:
            raise OverflowError(f"a value of more than {MAX_SIZE:,} parts")
        if not parts:
            return
        level = [item for part in parts for item in part]
    raise OverflowError(f"a value nested more than {MAX_DEPTH} deep")


def _number(value: Value) -> int:
    if type(value) is not int:
        raise TypeError(f"{show(value)} is not a number")
    if not -_MAX_NUMBER < value < _MAX_NUMBER:
        raise OverflowError(f"a number of more than {MAX_DIGITS} digits")
    return value


def _add(left: Value, right: Value) -> Value:
    if type(left) is type(right) and type(left) in (str, tuple):
        if len(left) + len(right) > MAX_SIZE:
            raise OverflowError(f"a value of more than {MAX_SIZE:,} parts")
        return left + right
    return _number(_number(left) + _number(right))


def _key(value: Value, key: str) -> Value:
    return value.fields.get(key) if type(value) is Term else None


def _at(value: Value, place: Value) -> Value:
    if type(value) is Term:
        return value.fields.get(place)
    if type(value) in (tuple, str) and (type(place) is slice or -len(value) <= _number(place) < len(value)):
        return value[place]
    return None


def _members(value: Value) -> Any:
    return value if type(value) in (Term, str) else listed(value)


def _fields(value: Value) -> dict[str, Value]:
    if type(value) is Term:
        return value.fields
    return {value: None} if type(value) is str else {}


def _pairs(parts: tuple[Value, ...]) -> dict[str, Value]:
    if len(parts) == 2 and type(parts[0]) is str:
        return {parts[0]: parts[1]}
    if len(parts) % 2 or any(type(key) is not str for key in parts[::2]):
        raise TypeError("a term is made of pairs: a word, then its value")
    return dict(zip(parts[::2], parts[1::2], strict=True))


def _but(term: Value, changes: dict[str, Value]) -> Value:
    fields = {**_fields(term), **changes}
    return Term(fields) if fields and changes else term


def _order(value: Value) -> tuple[Any, ...]:
    if type(value) is Term:
        return 4, _order(tuple(value.fields.items()))
    if type(value) is tuple:
        return 3, [_order(item) for item in value]
    return (0,) if value is None else (2 if type(value) is str else 1, value)


def _extreme(pick: Callable[..., Value]) -> Callable[..., Value]:
    return lambda *values: pick(listed(values[0]) if len(values) == 1 else values, default=None)


def _sum(values: Iterable[Value]) -> int:
    return sum(map(_number, values))


def _amount(value: Value) -> Value:
    return None if value is None else _number(value)


def show(value: Value) -> str:
    """A value as it would be written in a file."""
    if isinstance(value, Term):
        return "{" + ", ".join(f"{key}: {show(item)}" for key, item in value.fields.items()) + "}"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(show, value)) + "]"
    return "null" if value is None else str(value)


def frozen(function: Callable[..., Any]) -> Callable[..., Value]:
    """A caller's pure function, remembered, and giving values where it gives lists, mappings or booleans."""
    return lru_cache(maxsize=4096)(lambda *values: freeze(function(*values)))


# Each function with its least and greatest number of arguments.
FUNCTIONS: dict[str, tuple[Callable[..., Value], int, int]] = {
    "len": (lambda value: len(value.fields if type(value) is Term else _members(value)), 1, 1),
    "min": (_extreme(min), 1, 99),
    "max": (_extreme(max), 1, 99),
    "abs": (lambda value: abs(_number(value)), 1, 1),
    "sorted": (lambda value: tuple(sorted(listed(value), key=_order)), 1, 1),
    "head": (head, 1, 1),
    "listed": (listed, 1, 1),
    "is_term": (lambda value: "yes" if type(value) is Term else "no", 1, 1),
    "is_number": (lambda value: "yes" if type(value) is int else "no", 1, 1),
    "term": (lambda *parts: Term(_pairs(parts)), 2, 99),
    "but": (lambda term, *parts: _but(term, _pairs(parts)), 3, 99),
    "merge": (lambda first, second: _but(first, _fields(second)), 2, 2),
}

# Every name that generated code can reach.
NAMES: dict[str, Any] = {
    "__builtins__": {},
    **{known.__name__: known for known in (type, tuple, len, min, max, enumerate, slice, dict, Term, listed, too_many)},
    **{f"f_{name}": entry[0] for name, entry in FUNCTIONS.items()},
    "add": _add,
    "number": _number,
    "amount": _amount,
    "total": _sum,
    "key": _key,
    "at": _at,
    "members": _members,
    "fields": _fields,
    "FALSE": frozenset([None, "no", 0, "", ()]),
    "INT": int,
    "NO_FIELDS": {},
    "FAULTS": (TypeError, ValueError, ArithmeticError, LookupError, AttributeError, RecursionError),
}
