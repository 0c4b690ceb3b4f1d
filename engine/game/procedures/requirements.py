"""Searches for the declaration of attackers or blockers that obeys the most requirements (CR 508.1d, 509.1c).

The rules say which requirements each pair would obey, and what they refuse. A restriction is taken to be eased only by
more creatures or only by fewer, so one that refuses both a declaration and a larger one refuses all that lie between.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from ...inference import Fact, Inquiry, Term, Value
from ..state.table import Table

Pair = tuple[str, str]
Pairs = tuple[Pair, ...]
"""Attackers, each with what it attacks, or blockers, each with what it blocks."""

MOST_TRIALS = 600
"""How many declarations one search may put to the rules."""


def declaring(table: Table, step: str, player: str | None, pairs: Pairs) -> Inquiry:
    kind = "attacking_with" if step == "attackers" else "blocking_with"
    return table.view.suppose(declaring=[(step, player)], **{kind: list(pairs)})


class _OutOfTrials(Exception):
    pass


class Search:
    """The declarations that one player could make, beside the one that was `declared`."""

    def __init__(self, table: Table, step: str, player: str, declared: Pairs):
        self._table, self._step, self._player, self._declared = table, step, player, declared
        self._trials = 0
        self._judged = cache(self._judge)
        view = self._view(declared)
        self._wanted = view.find("would_obey", player=player)
        self._obeys: dict[Pair, set[Value]] = {}
        for fact in self._wanted:
            self._obeys.setdefault((fact.object, fact.other), set()).add(fact.requirement)
        self._possible = tuple((fact.object, fact.other) for fact in view.find("could_declare", player=player))
        self._room: dict[str, int] = {}
        self._to_beat = 0

    def better(self, best: bool = False) -> Pairs | None:
        """A legal declaration that obeys more at no new cost: the first found, or the `best`."""
        self._to_beat = len(self._obeyed(self._declared))
        if self._to_beat == len({fact.requirement for fact in self._wanted}):
            return None
        return self._run((), best, may_pay=False)

    def company(self) -> Pairs | None:
        """The others that make the declaration legal, and as obedient as it can be. Some may have a cost."""
        self._to_beat = -1
        found = self._run(self._declared, best=True, may_pay=True)
        return found and found[len(self._declared) :]

    def newly_obeyed(self, pairs: Pairs) -> list[Fact]:
        old = self._obeyed(self._declared)
        return [fact for fact in self._wanted if (fact.object, fact.other) in pairs and fact.requirement not in old]

    def _run(self, kept: Pairs, best: bool, may_pay: bool) -> Pairs | None:
        found = None
        try:
            if self._is_doomed(kept, self._possible):
                return None
            for found in self._extended(kept, self._options(kept, may_pay)):
                self._to_beat = len(self._obeyed(found))
                if not best:
                    return found
            return found and self._trimmed(found, kept)
        except _OutOfTrials:
            source = self._wanted[0].object if self._wanted else kept[0][0]
            text = f"which of so many ways to declare {self._step} are legal"
            self._table.doubt(source, Term({"unread": "corner", "text": text}))
            return found

    def _view(self, pairs: Pairs) -> Inquiry:
        return declaring(self._table, self._step, self._player if self._step == "attackers" else None, pairs)

    def _judge(self, pairs: frozenset[Pair]) -> tuple[set[Value], set[Value]]:
        """What the rules refuse in a declaration, and what it costs."""
        self._trials += 1
        if self._trials > MOST_TRIALS:
            raise _OutOfTrials
        view = self._view(tuple(sorted(pairs)))
        if self._step == "blockers":
            self._room |= {fact.object: fact.most for fact in view.find("block_limit")}
        costs: set[Value] = {(fact.object, fact.id) for fact in view.find("combat_cost")}
        return {fact.row for fact in view.find("forbidden")}, costs

    def _refusals(self, pairs: Pairs) -> set[Value]:
        return self._judged(frozenset(pairs))[0] if pairs else set()

    def _is_doomed(self, pairs: Pairs, others: Pairs) -> bool:
        """Whether it stays illegal whichever of the others join it."""
        refusals = self._refusals(pairs)
        return bool(refusals and refusals & self._refusals((*pairs, *others)))

    def _obeyed(self, pairs: Pairs) -> set[Value]:
        return set().union(*(self._obeys.get(pair, ()) for pair in pairs))

    def _options(self, kept: Pairs, may_pay: bool) -> Pairs:
        """The pairs that could be part of a legal declaration, with those that obey something first."""
        free = [pair for pair in self._possible if pair not in kept]
        paid, owed = (self._judged(frozenset(pairs))[1] for pairs in (self._declared, self._possible))
        costly = [pair for pair in free if owed - paid and self._judged(frozenset([pair]))[1] - paid]
        # No requirement makes a player pay.
        for pair in costly:
            self._obeys.pop(pair, None)
        foes = {other for _, other in (*kept, *self._obeys)}
        free = [pair for pair in free if may_pay or pair not in costly]
        free.sort(key=lambda pair: (-len(self._obeys.get(pair, ())), pair in costly, pair[1] not in foes))
        options = tuple(free)
        while doomed := [pair for pair in options if pair in self._obeys and self._is_doomed((*kept, pair), options)]:
            options = tuple(pair for pair in options if pair not in doomed)
        return options

    def _at_most(self, pairs: Pairs, options: Pairs) -> int:
        """No fewer than the requirements that could be obeyed if some of the options joined."""
        obeyed = self._obeyed(pairs)
        gains: dict[str, list[int]] = {}
        for pair in options:
            gains.setdefault(pair[0], []).append(len(self._obeys.get(pair, set()) - obeyed))
        each = sum(sum(sorted(more)[::-1][: self._room_left(creature, pairs)]) for creature, more in gains.items())
        return min(len(obeyed) + each, len(obeyed | self._obeyed(options)))

    def _room_left(self, creature: str, pairs: Pairs) -> int:
        return max(self._room.get(creature, 1) - sum(other == creature for other, _ in pairs), 0)

    def _extended(self, pairs: Pairs, options: Pairs) -> Iterator[Pairs]:
        """Legal declarations that start with the pairs, each better than the one before."""
        options = tuple(pair for pair in options if self._room_left(pair[0], pairs))
        if self._at_most(pairs, options) <= self._to_beat or self._is_doomed(pairs, self._possible):
            return
        if len(self._obeyed(pairs)) > self._to_beat and not self._refusals(pairs):
            yield pairs
        for place, pair in enumerate(options):
            left = options[place:]
            if self._at_most(pairs, left) <= self._to_beat or self._is_doomed(pairs, left):
                return
            yield from self._extended((*pairs, pair), left[1:])

    def _trimmed(self, pairs: Pairs, kept: Pairs) -> Pairs:
        """Without the creatures that joined to no purpose."""
        for pair in reversed(pairs[len(kept) :]):
            fewer = tuple(other for other in pairs if other != pair)
            if self._obeyed(fewer) == self._obeyed(pairs) and not self._refusals(fewer):
                pairs = fewer
        return pairs
