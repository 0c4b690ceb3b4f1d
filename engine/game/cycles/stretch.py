"""A stretch of play that may be repeated: a round of commands, or a lap of a loop on the stack."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from ...inference import Fact, Term, View
from ..state.situation import Situation


class Stretch(ABC):
    @property
    @abstractmethod
    def before(self) -> Situation: ...

    @property
    @abstractmethod
    def after(self) -> Situation: ...

    @property
    @abstractmethod
    def moments(self) -> Sequence[View]:
        """The game before and after everything that happened."""

    @property
    @abstractmethod
    def triggered(self) -> Sequence[Fact]: ...

    @property
    @abstractmethod
    def events(self) -> Sequence[Term]: ...

    @cached_property
    def tally(self) -> Counter[str]:
        return Counter(event.head for event in self.events)
