"""The one place where doubts are collected: every view that an answer consults is asked for them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ...inference import Relation, Term, Value, View, listed, parts
from ...loading import Knowledge


class Doubt(NamedTuple):
    """A part of a card that is not understood, or a corner that the rules leave out, met by an answer."""

    source: Value
    part: Term
    name: str | None
    place: tuple[int, int] | None
    """Which of its card's abilities has the part, and of how many."""
    leaves: Value = None
    """The aspects that an action leaves in doubt by running past it. None is all of them."""


def doubt_about(view: View, source: Value, part: Term, leaves: Value = None) -> Doubt:
    called = view.first("called", object=source)
    places = (
        (place, len(abilities))
        for fact in (() if part["text"] else view.find("copiable", object=source))
        for abilities in [listed(fact.face["abilities"])]
        for place, ability in enumerate(abilities, 1)
        if part in parts(ability)
    )
    return Doubt(source, part, called.name if called else None, next(places, None), leaves)


class Doubts:
    """What an answer, or a trial on the way to it, rests on."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._generation = knowledge.reasoner.runner.generation
        self._unasked: dict[View, int] = {}
        self._found: dict[Doubt, None] = {}
        self._asked: list[View] = []
        self._stakes: set[str] = set()
        self._included: dict[Doubts, None] = {}

    def saw(self, view: View, mask: int) -> None:
        unasked = self._unasked
        unasked[view] = unasked.get(view, 0) | mask
        # Views wait until their doubts are wanted, which for most trials is never, or until they are about to forget.
        if view.runner.generation != self._generation:
            self._generation = view.runner.generation
            self._ask()
            self._take_stakes()

    def add(self, view: View, source: Value, part: Term, leaves: Value = None) -> None:
        self._found[doubt_about(view, source, part, leaves)] = None

    def include(self, other: Doubts) -> None:
        """Rest on all that another does."""
        if other is not self:
            self._included[other] = None

    def found(self) -> list[Doubt]:
        found: dict[Doubt, None] = {}
        for each in self._all():
            each._ask()
            found |= each._found
        return list(found)

    def stakes(self) -> list[str]:
        """All that was at stake, in any view."""
        for each in self._all():
            each._ask()
            each._take_stakes()
        return sorted({word for each in self._all() for word in each._stakes})

    def _take_stakes(self) -> None:
        self._stakes.update(fact.word for view in self._asked for fact in view.find("at_stake"))
        self._asked = []

    def _all(self) -> Iterator[Doubts]:
        reached = [self]
        seen = {self}
        for each in reached:
            yield each
            reached += [other for other in each._included if other not in seen]
            seen.update(each._included)

    def _ask(self) -> None:
        unasked, self._unasked = self._unasked, {}
        heeded = self._knowledge.heeded
        for view, mask in unasked.items():
            words = _consulted(heeded, view.rulebase.types_in(mask), heeded.intersection(view.given))
            self._asked.append(asked := view.suppose(consulted=words))
            for fact in asked.find("caveat") if asked.has("doubt") else ():
                self.add(view, fact.object, fact.part, fact.leaves)


@lru_cache(maxsize=4096)
def _consulted(heeded: frozenset[str], read: frozenset[str], supposed: frozenset[str]) -> Relation:
    """The words for what a view was asked: `read TYPE`, and the type of each question that was put in it."""
    words = heeded.intersection(["anything"] * bool(read) + [f"read {kind}" for kind in read]) | supposed
    return Relation([(word,) for word in sorted(words)])
