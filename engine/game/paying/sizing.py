"""The largest X that can be paid for."""

from __future__ import annotations

from collections.abc import Callable

from ..table import Illegal, Table
from .payment import Estimates, Sizing

BOUNDLESS = 10**15
SHOWN = 3
"""The X that is really paid to show a loop at work."""


def _last(holds: Callable[[int], bool], beyond: int, guess: int) -> int:
    """The last number below `beyond` that holds, or -1. It gallops out from a guess, then halves the gap."""
    best, x, stride = -1, guess, 1
    while beyond - best > 1:
        x = x if best < x < beyond else (best + beyond) // 2
        if holds(x):
            best, x = x, x + stride
        else:
            beyond, x = x, x - stride
        stride *= 2
    return best


def largest(table: Table, pay: Callable[[Table, int], object]) -> int | None:
    """Plans alone give an estimate. Then the answer is really paid, and one more is really refused."""
    estimates = Estimates()
    tried: dict[int, Table | Illegal] = {}

    def seems_payable(x: int) -> bool:
        try:
            pay(Sizing.of(table, estimates, trusting=True), x)
        except Illegal:
            return False
        return True

    def payable(x: int) -> bool:
        if x not in tried:
            fork = tried[x] = Sizing.of(table, estimates, trusting=False)
            try:
                pay(fork, x)
            except Illegal as refusal:
                tried[x] = refusal
            fork.weigh_doubts()
        return isinstance(tried[x], Table)

    table.weigh_doubts()
    if seems_payable(BOUNDLESS) and payable(SHOWN):
        most, shown = BOUNDLESS, SHOWN
    else:
        short = estimates.shortfall
        each = max(round(short.needed / BOUNDLESS), 1) if short else 1
        guess = BOUNDLESS + (short.most - short.needed) // each if short and short.needed > SHOWN**9 else 0
        most = shown = _last(payable, BOUNDLESS, max(_last(seems_payable, BOUNDLESS, max(guess, 0)), 0))
    paid, refused = tried.get(shown), tried.get(shown + 1)
    if isinstance(paid, Table):
        table.record, table.details = paid.record, paid.details
    if isinstance(refused, Illegal):
        table.record += refused.reasons
    return most if most >= 0 else None
