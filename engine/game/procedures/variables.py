"""The value of an X that a command leaves out (CR 107.3)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from ..commands import Named
from ..state import choosing
from ..state.table import Illegal, Table

T = TypeVar("T")
ALWAYS_TRIED = 16
"""Beyond this, X is tried only at the numbers that the game or the command holds."""


def settle_x(
    table: Table,
    player: str,
    source: str,
    attempt: Callable[[Table, int], T],
    matters: bool,
    aimed: Sequence[Named] = (),
) -> T:
    """Make the attempt with a queued X, or else with 0. If X `matters` to more than the cost, the least legal one."""
    answer = choosing.take_answer(table, player, lambda said: said.text.isdecimal() and len(said.text) < 10)
    if answer is not None:
        return attempt(table, int(answer.text))
    refusals: list[Illegal] = []
    for x in _worth_trying(table, aimed) if matters else [0]:
        fork = table.fork()
        choosing.assume(fork, f"X is {x}, the least that is legal" if x else "X is 0")
        try:
            outcome = attempt(fork, x)
        except Illegal as refusal:
            refusals.append(refusal)
            continue
        table.adopt(fork)
        table.note(table.given(open_x={"object": source, "x": x}).find("x_is_picked") if x else ())
        return outcome
    if not matters:
        raise refusals[0]
    # A larger X that failed only for want of mana says more than the first refusal does.
    short = next((refusal for refusal in refusals if refusal.detail), refusals[0])
    raise Illegal(dict.fromkeys((*refusals[0].reasons, *short.reasons)), f"{short.detail} No other X would do.".strip())


def _worth_trying(table: Table, aimed: Sequence[Named]) -> list[int]:
    view = table.situation.view
    held = {fact.amount for kind in ("mana_value", "power", "toughness") for fact in view.find(kind)}
    held |= {len(aimed), sum(named.share or 1 for named in aimed)}
    return sorted({*range(ALWAYS_TRIED + 1), *(number for number in held if number > 0)})
