"""Which permanents may be drawn as one, so that an answer about one of them holds for each."""

from __future__ import annotations

from collections import defaultdict
from functools import cached_property

from ...game.state.choosing import likeness
from ...game.state.table import Table
from ...inference import Value
from ...inference.language.terms import words_in
from ...notation.ids import is_object

_TIES = ("attached", "exiled_with", "attacking", "blocking", "blocked", "marked", "targeting")


class Alike:
    """To a choice, whatever is in combat or under an effect is unlike all else. Here those tied alike are still one."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def key(self, thing: str) -> Value:
        traits = likeness(self._table, thing)
        ties = frozenset(self._ties[thing])
        return (traits - {("itself", thing)}, ties) if ties and is_object(thing) else traits

    @cached_property
    def _ties(self) -> dict[Value, set[Value]]:
        situation = self._table.situation
        ties: dict[Value, set[Value]] = defaultdict(set)
        for kind in _TIES:
            for row in situation.rows(kind):
                for place, value in enumerate(row):
                    ties[value].add((kind, place, *row[:place], *row[place + 1 :]))
        for place, row in enumerate(situation.rows("effect")):
            for word in words_in(tuple(row)):
                ties[word].add(place)
        return ties
