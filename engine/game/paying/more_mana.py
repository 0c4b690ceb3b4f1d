"""Finds the fetch lands, untappers and rituals that would give more mana than mana abilities alone.

The rules say which abilities are of those kinds. Each is then really used, on a copy of the game.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, takewhile, tee
from typing import Protocol

from ...cards.model import Card
from ...inference import Fact, LimitError, head, listed
from ...notation.functions import within, words
from ..commands import GameError, Named, QueuedAnswer
from ..state import choosing, names, objects
from ..state.choices import Choices
from ..state.doubts import Doubts
from ..state.table import Illegal, Table
from . import lookahead, payment
from .coverability import ENDLESS
from .options import state_of
from .payment import Most
from .sources import Sources

MOST_SEARCHES = 16
"""For the most mana or for a payment, in one reply. A card that is left untried is named as one that might help."""
MOST_WAYS = 3
"""To put one on the stack, and to resolve it."""


class Use(Protocol):
    """The procedures that paying can't import."""

    def settle(self, table: Table) -> None: ...

    def begin(self, table: Table, lead: Fact) -> None: ...

    def finish(self, table: Table, height: int) -> None: ...


class _Untried(Exception):
    pass


def _ways(table: Table, act: Callable[[Table], None]) -> list[Table]:
    tried = islice(choosing.explore(table, act), MOST_WAYS)
    return [fork for fork, outcome in tried if not isinstance(outcome, Illegal)]


def _targets(table: Table) -> list[str]:
    return [fact.target for thing in table.stack()[:1] for fact in table.base.find("targeting", object=thing)]


def _untaps_itself(lead: Fact) -> bool:
    return all(step.value == "self" for step in within(lead.ability, "untap"))


@dataclass
class _Trials:
    table: Table
    player: str
    use: Use
    suffices: Callable[[Table], bool] | None
    known: Most | None
    left: int

    def fork(self, table: Table, queue: tuple[QueuedAnswer, ...] = ()) -> Table:
        fork = table.fork(doubts=Doubts(table.knowledge))
        fork.choices = Choices({self.player: queue})
        return fork

    def _count_a_search(self) -> None:
        if not self.left:
            raise _Untried
        self.left -= 1

    def most(self, table: Table, beyond: int = 0) -> Most:
        self._count_a_search()
        return payment.most_mana(self.fork(table), self.player, beyond)

    def now(self) -> Most:
        self.known = self.known or self.most(self.table)
        return self.known

    def _gives_more(self, table: Table) -> bool:
        now = self.now().amount
        return now < ENDLESS and self.most(table, now).amount > now

    def helps(self, lead: Fact) -> bool:
        begun = self._begun(lead)
        if self.known is None:
            # One that can't be used needs no search.
            if (first := next(begun, None)) is None:
                return False
            begun = chain([first], begun)
        if (helps := self._helps_last(lead)) is not None:
            return helps
        first_pass, second_pass = tee(begun)
        if any(map(self._gives_more, self._after(lead, (g for g in first_pass if not self._is_hopeless(lead, g))))):
            return True
        # It may give no more mana, but of a kind that is wanted.
        return self.suffices is not None and any(map(self._suffices, self._after(lead, second_pass)))

    def _suffices(self, table: Table) -> bool:
        self._count_a_search()
        return bool(self.suffices and self.suffices(self.fork(table)))

    @cached_property
    def _all_made(self) -> Table:
        """The game in which the most mana is in the pool, and the player has priority again."""
        table = self.fork(self.now().table)
        self.use.settle(table)
        return table

    def _helps_last(self, lead: Fact) -> bool | None:
        """Try it when all other mana is made, and so little is left to survey. None if it may do more sooner."""
        if self.now().amount == ENDLESS or self._all_made.zone_of(lead.object) is None:
            return None
        left, height, was_used = self.left, len(self._all_made.stack()), False
        with suppress(_Untried):
            for begun in self._aimed(lead, self._all_made):
                for table in self._resolved(begun, begun, height):
                    if self._gives_more(table):
                        return True
                    was_used = True
            if was_used and lead.how == "untap" and not self.suffices and self._is_as_good_last(lead):
                return False
        self.left = left
        return None

    def _is_as_good_last(self, lead: Fact) -> bool:
        """Whether all that it could untap is still there to add as much, and no pool is doubled."""
        sources = Sources(self.fork(self.table), self.player)
        if any("unspent" in words(fact.ability) for fact in sources.all):
            return False
        things = {lead.object} if _untaps_itself(lead) else set(self._sources())
        return not lookahead.is_worse(sources, self._all_made, things)

    def _resolved(self, start: Table, begun: Table, height: int) -> list[Table]:
        queue = begun.choices.queued.get(self.player, ())
        return _ways(self.fork(start, queue), lambda fork: self.use.finish(fork, height))

    def _after(self, lead: Fact, games: Iterable[Table]) -> Iterator[Table]:
        """The games in which it has resolved."""
        height = len(self.table.stack())
        for begun in games:
            if lead.how == "untap":
                # What is to be untapped is best tapped for mana in response.
                yield from self._resolved(self._made_in_response(begun), begun, height)
            yield from self._resolved(begun, begun, height)

    def _survey_for(self, begun: Table) -> Sources | None:
        """The survey that gave the most mana now, if it still holds when a cost has been paid."""
        survey = self.now().survey
        if survey is None or any(f.object not in survey.group for f in begun.base.find("zone", zone="battlefield")):
            return None
        return None if lookahead.is_better(survey, self.fork(begun)) else survey

    def _is_hopeless(self, lead: Fact, begun: Table) -> bool:
        """Whether it only untaps, and a second use of what it untaps would not make up for its cost."""
        if len(begun.stack()) != len(self.table.stack()) + 1:
            return False
        steps = listed(lead.ability["spell"] or lead.ability["do"])
        if lead.how != "untap" or not all(
            head(step) == "untap" and (step.value == "self" or head(step.value) == "target") for step in steps
        ):
            return False
        things = [*_targets(begun), *[lead.object] * sum(step.value == "self" for step in steps)]
        # One that was tapped was not surveyed.
        if not (survey := self._survey_for(begun)) or any(state_of(self.table, t) != "untapped" for t in things):
            return False
        return payment.foreseen(survey.carried_to(self.fork(begun), things))[0] <= self.now().amount

    def _made_in_response(self, begun: Table) -> Table:
        """Sacrifices can wait until it has resolved, when what it untaps has been used again."""
        if survey := self._survey_for(begun):
            if made := payment.foreseen(survey.carried_to(self.fork(begun)), keeping=True)[1]():
                return made
            self._count_a_search()
            if made := payment.foreseen(survey.again(self.fork(begun)), keeping=True)[1]():
                return made
        return self.most(begun).table

    def _begun(self, lead: Fact) -> Iterator[Table]:
        """The games in which it is on the stack. A source that its cost takes away is then tapped beforehand too."""
        costs_a_source = False
        for table in self._aimed(lead, self.table):
            costs_a_source |= any(table.zone_of(thing) != "battlefield" for thing in self._sources())
            yield table
        if costs_a_source:
            yield from self._aimed(lead, self.now().table)

    def _aimed(self, lead: Fact, before: Table) -> Iterator[Table]:
        """Each is aimed at something else, or has another mode."""
        aims, done = set[object](), set[str]()
        for queue in self._preferences(lead):
            if queue and queue[0].text in done:
                continue
            start = self.fork(before, queue)
            if lead.how == "fetch":
                self._suppose_lands(start, lead)
            legal = _ways(start, lambda fork: self.use.begin(fork, lead))
            for table in legal:
                targets = _targets(table)
                steps = [
                    f.instructions for thing in table.stack()[:1] for f in table.base.find("stacked", object=thing)
                ]
                is_idle = lead.how == "untap" and targets and not set(targets) & set(self._sources())
                # With no target, the answers decide what is untapped as it resolves.
                if not is_idle and (aim := (*(targets or queue[:1]), *steps)) not in aims:
                    aims.add(aim)
                    yield table
            if not legal:
                return
            if len(targets := _targets(legal[0])) == 1 and "modes" not in words(lead.ability):
                # The answers ahead of the one that it took name nothing that it can target.
                taken = names.name_of(before.situation.view, targets[0]).lower()
                done.update(takewhile(taken.__ne__, (answer.text for answer in queue)), [taken])

    def _sources(self) -> list[str]:
        return [fact.object for fact in self.table.situation.view.find("worth_untapping", player=self.player)]

    def _preferences(self, lead: Fact) -> list[tuple[QueuedAnswer, ...]]:
        """Answers that aim an untapper at the player's own sources of mana, with each kind first in turn."""
        if lead.how != "untap":
            return [()]
        called = [names.name_of(self.table.situation.view, thing) for thing in self._sources()]
        answers = [QueuedAnswer(name.lower(), Named(name, whose=self.player[1:])) for name in called]
        firsts = [0] if _untaps_itself(lead) else dict.fromkeys(map(called.index, called))
        return [(*answers[at:], *answers[:at]) for at in firsts]

    def _suppose_lands(self, table: Table, lead: Fact) -> None:
        """The unknown cards of a library may be any lands."""
        view = table.situation.view.suppose(seeks_more_mana=[(self.player,)])
        library = table.base.find("library", player=self.player)[0]
        faces = [fact.face for fact in view.find("might_find", object=lead.object)]
        lands = [objects.make(table, Card(face["name"], (face,)), self.player, "library") for face in faces * 2]
        row = self.player, (*lands, *library.cards)
        table.situation = table.situation.changed("library", [row], [library.row])


def helpers(
    table: Table, player: str, use: Use, suffices: Callable[[Table], bool] | None, but: str | None, most: Most | None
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
