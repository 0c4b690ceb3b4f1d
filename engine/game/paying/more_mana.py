"""Finds the fetch lands, untappers and rituals that would give more mana than mana abilities alone.

The rules say which abilities are of those kinds. Each is then really used, on a copy of the game.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from ...cards.model import Card
from ...inference import Fact, LimitError
from ..commands import GameError, Named, QueuedAnswer
from ..state import choosing, names, objects
from ..state.choices import Choices
from ..state.doubts import Doubts
from ..state.table import Illegal, Table
from . import payment
from .coverability import ENDLESS

MOST_SEARCHES = 16
"""For the most mana, in one reply. A card that is left untried is named as one that might help."""
MOST_WAYS = 3
"""To put one on the stack, and to resolve it."""


class Use(Protocol):
    """The procedures that paying can't import."""

    def begin(self, table: Table, lead: Fact) -> None: ...

    def finish(self, table: Table, height: int) -> None: ...


class _Untried(Exception):
    pass


def _ways(table: Table, act: Callable[[Table], None]) -> list[Table]:
    tried = islice(choosing.explore(table, act), MOST_WAYS)
    return [fork for fork, outcome in tried if not isinstance(outcome, Illegal)]


@dataclass
class _Trials:
    table: Table
    player: str
    use: Use
    suffices: Callable[[Table], bool]
    known: int | None
    left: int

    def fork(self, table: Table, queue: tuple[QueuedAnswer, ...] = ()) -> Table:
        fork = table.fork(doubts=Doubts(table.knowledge))
        fork.choices = Choices({self.player: queue})
        return fork

    def most(self, table: Table, beyond: int = 0) -> tuple[int, Table]:
        if not self.left:
            raise _Untried
        self.left -= 1
        return payment.most_mana(self.fork(table), self.player, beyond)

    def now(self) -> int:
        if self.known is None:
            self.known = self.most(self.table)[0]
        return self.known

    def helps(self, lead: Fact) -> bool:
        for table in self._after(lead):
            now = self.now()
            if (now < ENDLESS and self.most(table, now)[0] > now) or self.suffices(self.fork(table)):
                return True
        return False

    def _after(self, lead: Fact) -> Iterator[Table]:
        """The games in which it has resolved."""
        height = len(self.table.stack())
        for begun in self._begun(lead):
            # What is to be untapped is best tapped for mana in response.
            for start in (self.most(begun)[1], begun) if lead.how == "untap" else (begun,):
                queue = begun.choices.queued.get(self.player, ())
                yield from _ways(self.fork(start, queue), lambda fork: self.use.finish(fork, height))

    def _begun(self, lead: Fact) -> Iterator[Table]:
        """The games in which it is on the stack. A source that its cost takes away is then tapped beforehand too."""
        costs_a_source = False
        for table in self._aimed(lead, self.table):
            costs_a_source |= any(table.zone_of(thing) != "battlefield" for thing in self._sources())
            yield table
        if costs_a_source:
            yield from self._aimed(lead, self.most(self.table)[1])

    def _aimed(self, lead: Fact, before: Table) -> Iterator[Table]:
        """Each is aimed at something else, or has another mode."""
        aims = set[object]()
        for queue in self._preferences(lead):
            start = self.fork(before, queue)
            if lead.how == "fetch":
                self._suppose_lands(start, lead)
            legal = _ways(start, lambda fork: self.use.begin(fork, lead))
            for table in legal:
                top = table.stack()[:1]
                targets = [fact.target for thing in top for fact in table.base.find("targeting", object=thing)]
                steps = [fact.instructions for thing in top for fact in table.base.find("stacked", object=thing)]
                is_idle = lead.how == "untap" and targets and not set(targets) & set(self._sources())
                # With no target, the answers decide what is untapped as it resolves.
                if not is_idle and (aim := (*(targets or queue[:1]), *steps)) not in aims:
                    aims.add(aim)
                    yield table
            if not legal:
                return

    def _sources(self) -> list[str]:
        return [fact.object for fact in self.table.situation.view.find("worth_untapping", player=self.player)]

    def _preferences(self, lead: Fact) -> list[tuple[QueuedAnswer, ...]]:
        """Answers that aim an untapper at the player's own sources of mana, with each kind first in turn."""
        if lead.how != "untap":
            return [()]
        called = [names.name_of(self.table.situation.view, thing) for thing in self._sources()]
        answers = [QueuedAnswer(name.lower(), Named(name, whose=self.player[1:])) for name in called]
        return [(*answers[at:], *answers[:at]) for at in dict.fromkeys(map(called.index, called))]

    def _suppose_lands(self, table: Table, lead: Fact) -> None:
        """The unknown cards of a library may be any lands."""
        view = table.situation.view.suppose(seeks_more_mana=[(self.player,)])
        library = table.base.find("library", player=self.player)[0]
        faces = [fact.face for fact in view.find("might_find", object=lead.object)]
        lands = [objects.make(table, Card(face["name"], (face,)), self.player, "library") for face in faces * 2]
        row = self.player, (*lands, *library.cards)
        table.situation = table.situation.changed("library", [row], [library.row])


def helpers(
    table: Table, player: str, use: Use, suffices: Callable[[Table], bool], but: str | None, most: int | None
) -> dict[str, bool]:
    """The name of each card that gives more mana, or enough of the right kind; False where it was not tried.

    `but` is the card being paid for, which can't help to pay for itself. `most` is the most mana now, if known.
    """
    view = table.situation.view.suppose(seeks_more_mana=[(player,)])
    trials, found = _Trials(table, player, use, suffices, most, MOST_SEARCHES), dict[str, bool]()
    aside, tried = table.fork(doubts=Doubts(table.knowledge)), set[object]()
    for lead in view.find("may_give_more_mana"):
        name = names.name_of(view, lead.object)
        kind = choosing.likeness(aside, lead.object), lead.id, lead.how
        if lead.object == but or kind in tried or found.get(name):
            continue
        tried.add(kind)
        try:
            if trials.helps(lead):
                found[name] = True
        except (_Untried, LimitError):
            found[name] = False
        except GameError as error:
            found |= {name: False} if error.kind == "limit" else {}
    return found
