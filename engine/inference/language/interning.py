"""One object for each content, kept for as long as something else holds it."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TypeVar
from weakref import ref

T = TypeVar("T")
_LEAST = 20_000


class Interned(dict[Hashable, "ref[T]"]):
    """The dead are swept out now and then. `WeakValueDictionary` hears of each, which triples the cost of a term."""

    __slots__ = ("_room",)

    def __init__(self) -> None:
        self._room = _LEAST

    def add(self, key: Hashable, value: T) -> T:
        if len(self) > self._room:
            for dead in [each for each, reference in self.items() if reference() is None]:
                del self[dead]
            self._room = max(_LEAST, len(self) * 3 // 2)
        self[key] = ref(value)
        return value
