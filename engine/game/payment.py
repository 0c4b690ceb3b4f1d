"""Pays mana from the pool and from mana abilities."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..inference import Fact
from ..inference.terms import Term
from . import activating, choices, costs, events, mana
from .commands import GameError
from .table import Illegal, Table

T = TypeVar("T")
MOST_TRIES = 400


def pay(table: Table, player: str, cost: str, purpose: Term | None, rest: Callable[[Table], T]) -> T:
    """Pay mana for a purpose in some way that also lets the rest of the cost be paid."""
    seen: set[object] = set()
    refusals: list[Illegal] = []

    def search(now: Table, used: tuple[object, ...]) -> tuple[Table, T] | None:
        spent, short = _match(now, player, cost, purpose)
        if not short:
            fork = now.fork()
            try:
                events.cause(fork, *({"spends": player, **keys, "for": purpose} for keys in spent))
                return fork, choices.somehow(fork, rest)
            except Illegal as refusal:
                refusals.append(refusal)
                return None
        for source in now.view.find("mana_ability", player=player):
            like = choices.likeness(now, source.object), source.id
            for branch, (fork, outcome) in enumerate(choices.explore(now, partial(_use, player, source))):
                state = tuple(sorted((*used, (like, branch)), key=hash))
                if isinstance(outcome, Illegal) or state in seen or _match(fork, player, cost, purpose)[1] >= short:
                    continue
                seen.add(state)
                if len(seen) > MOST_TRIES:
                    raise GameError("limit", "There are too many ways to pay to try them all.")
                if found := search(fork, state):
                    return found
        return None

    if found := search(table, ()):
        table.adopt(found[0])
        return found[1]
    if refusals:
        raise refusals[0]
    table.flag(table.view.find("unread_source", player=player))
    table.forbid(table.given(short_of={"player": player, "mana": cost}))
    raise Illegal((), f"{cost} can't be paid.")


def _use(player: str, source: Fact, table: Table) -> None:
    if "mana" in [getattr(part, "head", part) for part in source.ability.value]:
        raise Illegal(())
    activating.activate(table, player, source)


def _match(table: Table, player: str, cost: str, purpose: Term | None) -> tuple[list[dict[str, object]], int]:
    usable = table.given(spending={"player": player, "event": purpose}).find("usable")
    left = {fact: fact.amount for fact in usable}
    generic, symbols = mana.parse(cost)
    short = 0
    for symbol in (*sorted(symbols, key=len), *[None] * generic):
        fact = next((f for f in usable if left[f] and (symbol is None or f.type in symbol.split("/"))), None)
        if fact is None:
            short += 1
        else:
            left[fact] -= 1
    return [
        {"type": f.type, "origin": f.origin, "amount": f.amount - n} for f, n in left.items() if n < f.amount
    ], short


def pay_instruction(table: Table, term: Term, context: Term) -> Term:
    """Pay mana that an effect asks for."""
    times = 1 if term["times"] is None else table.amount(term["times"], context)
    refusal = Illegal(())
    for cost, phyrexian in mana.announcements(mana.times(mana.with_x(term.value, context["x"]), times)):
        life = table.given(announces={"mana": cost, "phyrexian": phyrexian}).find("other_cost")
        rest = partial(costs.pay_all, cost=tuple(fact.instruction for fact in life), context=context, kind="effect")
        try:
            return pay(table, context["actor"], cost, None, rest)
        except Illegal as error:
            refusal = error
    raise refusal


def max_mana(table: Table, player: str) -> str:
    raise GameError("unsupported", "max mana")
