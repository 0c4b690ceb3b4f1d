"""Which mana can pay which symbol of which cost (CR 106.6, 107.4), put in the search's terms."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from ...inference import Fact, Inquiry, Relation, Term, Value
from ...notation import mana
from .. import events
from ..state.table import Illegal, Table
from . import coverability
from .foresight import Mana

GENERIC = "generic"
ANYTHING = 1
"""The demand that all mana meets."""


def symbols_of(cost: str) -> Counter[str]:
    generic, others = mana.parse(cost)
    return Counter(others) + Counter({GENERIC: generic})


def in_pool(table: Table, player: str) -> Mana:
    return tuple(((fact.type, fact.origin), fact.amount) for fact in table.base.find("pool", player=player))


class Demands:
    """The symbols of some costs, each cost with the event that it pays for. `like` names a source's group."""

    def __init__(
        self,
        table: Table,
        player: str,
        costs: Iterable[tuple[Term | None, str]],
        like: Callable[[Value], Value] = lambda source: source,
    ):
        self.table, self.player, self.like = table, player, like
        self.bits: dict[Term | None, dict[str, int]] = {}
        self.width = 1
        for purpose, cost in costs:
            for symbol in symbols_of(cost):
                if symbol not in self.bits.setdefault(purpose, {}):
                    self.bits[purpose][symbol] = 1 << self.width
                    self.width += 1
        self._masks: dict[Value, int] = {}

    def of(self, purpose: Term | None, cost: str) -> dict[int, int]:
        return {self.bits[purpose][symbol]: amount for symbol, amount in symbols_of(cost).items()}

    def meeting(self, purpose: Term | None, payable: Iterable[str]) -> int:
        """The demands of one cost that are met by what can pay these symbols. Either half of a hybrid will do."""
        return sum(bit for s, bit in self.bits.get(purpose, {}).items() if not set(s.split("/")).isdisjoint(payable))

    def grade(self, kind: str, origin: Value) -> Value:
        """Equal for mana that can be spent alike."""
        if origin is None:
            return kind, None
        return kind, origin.but({"source": self.like(origin["source"]), "context": None})

    def view(self, table: Table, purpose: Term | None, held: Iterable[tuple[str, Value]] = ()) -> Inquiry:
        return table.given(spending={"player": self.player, "event": purpose}).suppose(at_hand=Relation(held))

    def learn(self, table: Table, held: Iterable[tuple[str, Value]]) -> None:
        new = {self.grade(*one): one for one in held if self.grade(*one) not in self._masks}
        self._masks.update(dict.fromkeys(new, ANYTHING))
        for purpose in self.bits if new else ():
            for fact in self.view(table, purpose, new.values()).find("pays"):
                self._masks[self.grade(fact.type, fact.origin)] |= self.meeting(purpose, [fact.symbol])

    def mask(self, kind: str, origin: Value) -> int:
        return self._masks[self.grade(kind, origin)]

    def named(self, purpose: Term | None, demands: int) -> list[str]:
        return [symbol for symbol, bit in self.bits.get(purpose, {}).items() if bit & demands]

    def by_preference(self, table: Table) -> list[tuple[tuple[str, Value], int]]:
        """The pool, starting with what is hardest to use otherwise, or does more when spent."""
        held = in_pool(table, self.player)
        self.learn(table, (one for one, _ in held))

        saved = {row[1]: row[2] for row in table.situation.rows("saving_mana") if row[0] == self.player}

        def preference(entry: tuple[tuple[str, Value], int]) -> tuple[bool, float, bool, int]:
            (kind, origin), amount = entry
            scarcity = saved[kind] / sum(n for (other, _), n in held if other == kind) if kind in saved else 0
            return not (origin and origin["context"]), scarcity, kind != "C", -amount

        return sorted(held, key=preference)

    def spend(self, table: Table, purpose: Term | None, spent: Sequence[tuple[tuple[str, Value], int]]) -> str:
        """Take mana from the pool. Returns it in symbols."""
        spent = [entry for entry in spent if entry[1]]
        if not spent:
            return ""
        view = self.view(table, purpose, (one for one, _ in spent))
        batch = {}
        for (kind, origin), amount in spent:
            event = Term({"spends": self.player, "type": kind, "origin": origin, "amount": amount, "for": purpose})
            uses = [f for f in view.find("pays", type=kind, origin=origin) if self.meeting(purpose, [f.symbol])]
            uses.sort(key=lambda fact: fact.symbol == GENERIC)
            batch[event] = (*table.because, *(fact.support for fact in uses[:1]))
        events.happen(table, batch)
        return mana.write(0, [kind for (kind, _), amount in spent for _ in range(amount)])


class Bill:
    """A mana cost that a player has to pay."""

    def __init__(self, table: Table, player: str, cost: str, purpose: Term | None):
        self.table, self.player, self.cost, self.purpose = table, player, cost, purpose
        self.demands = Demands(table, player, [(purpose, cost)])

    @cached_property
    def stand_ins(self) -> list[Fact]:
        """What may be done in place of paying one mana, as with convoke."""
        return self.demands.view(self.table, self.purpose).find("stands_in")

    def settle(self, table: Table, stand_ins: Sequence[Fact] = ()) -> str:
        """Spend from the pool what the stand-ins leave to pay."""
        demands = self.demands
        held = demands.by_preference(table)
        offered = [(demands.meeting(self.purpose, fact.symbols), 1) for fact in stand_ins]
        offered += [(demands.mask(*one), amount) for one, amount in held]
        table.spend(len(offered) << len(demands.of(self.purpose, self.cost)))
        amounts = coverability.assign(offered, demands.of(self.purpose, self.cost))
        if amounts is None:
            raise Illegal(())
        return demands.spend(
            table, self.purpose, [(one, n) for (one, _), n in zip(held, amounts[len(stand_ins) :], strict=True)]
        )
