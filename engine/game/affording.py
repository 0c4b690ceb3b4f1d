"""The commands that ask what something costs, and whether a player can pay for it or do it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ..inference import Term
from ..notation.context import sourceless
from ..notation.ids import player_id
from . import actions, uncounted
from .commands import Command, GameError, Said
from .paying import payment, sizing
from .procedures import casting
from .proving import explain
from .state.table import Illegal, Table


def max_mana(table: Table, command: Command) -> Said:
    most = payment.max_mana(table, player_id(command.player))
    if most == "infinite":
        return most, f"{command.player} can make any amount of mana."
    uncounted.remark(table, command, most=int(most))
    return most, f"{command.player} can make {'no mana' if most == '0' else f'up to {most} mana'}."


def _possible(table: Table, command: Command, attempt: Callable[[Table], object], what: str) -> Said:
    def suffices(other: Table) -> bool:
        with suppress(Illegal, GameError):
            attempt(other)
            return True
        return False

    fork = table.fork()
    fork.choices = replace(fork.choices, ask=None)
    try:
        attempt(fork)
    except Illegal as refusal:
        table.record += refusal.reasons
        if uncounted.was_short(table):
            uncounted.remark(table, command, suffices)
        return "no", f"No. {explain(table, refusal)}"
    table.record, table.details = fork.record, fork.details
    return "yes", f"Yes, {what}."


def can_pay(table: Table, command: Command) -> Said:
    cost = command.mana or "{0}"
    context = sourceless(player_id(command.player)).but({"x": command.x})

    def attempt(fork: Table) -> object:
        return payment.pay_instruction(fork, Term({"mana": cost}), context)

    return _possible(table, command, attempt, f"{command.player} can pay {cost}")


def can(table: Table, command: Command) -> Said:
    verb = command.verb.removeprefix("can ")

    def attempt(fork: Table, options: tuple[str, ...] = command.options) -> None:
        fork.forbid(fork.given(acting={"player": player_id(command.player)}))
        actions.COMMANDS[verb](fork, replace(command, verb=verb, options=options))

    said = _possible(table, command, attempt, f"{command.player} can {verb} {command.subjects[0].name}")
    if said[0] == "no" and verb == "cast" and not command.options:
        # With no option named, only the mana cost was tried, and a bare "no" would mislead.
        for word in _on_offer(table, command):
            with table.trial() as trial:
                attempt(trial, (word,))
                table.details += () if trial.doubts.found() else (f"It can be cast with the option ({word}).",)
    return said


def _on_offer(table: Table, command: Command) -> list[str]:
    """The card's options, but for `free`, which only supposes."""
    offered: set[str] = set()
    with table.trial() as trial:
        for proposal in actions.proposals(trial, command, "cast"):
            offered |= {fact.option for fact in casting.intending(trial, proposal, "cast").find("offers")}
    return sorted(offered - {"free"})


def cost(table: Table, command: Command) -> Said:
    fork = table.fork()
    try:
        total = casting.price(fork, actions.proposals(fork, command, "cast")[0])
    except Illegal as refusal:
        raise GameError("unsupported", f"It has no cost as things stand. {explain(table, refusal)}") from None
    table.note([total])
    return total.mana, f"{command.subjects[0].name} costs {total.mana}."


def max_x(table: Table, command: Command) -> Said:
    def cast(fork: Table, x: int) -> None:
        casting.cast(fork, replace(actions.proposals(fork, replace(command, x=x), "cast")[0], only_pay=True))

    name, most = command.subjects[0].name, sizing.largest(table, cast)
    if most != sizing.BOUNDLESS and uncounted.was_short(table):
        uncounted.remark(table, command)
    if most is None:
        return "none", f"{name} can't be paid for with any X."
    if most == sizing.BOUNDLESS:
        return "infinite", f"X can be any number for {name}."
    return str(most), f"X can be at most {most} for {name}."


COMMANDS: dict[str, Callable[[Table, Command], Said]] = {
    "max mana": max_mana,
    "can pay": can_pay,
    **dict.fromkeys(("can cast", "can play", "can activate"), can),
    "cost": cost,
    "max x": max_x,
}
