"""The largest X that can be paid for."""

from __future__ import annotations

from collections.abc import Callable

from ..state import choosing
from ..state.doubts import Doubts
from ..state.table import Hooks, Illegal, Table
from . import payment
from .coverability import Shortfall
from .planning import Planner
from .sources import Sources
from .spending import Bill

BOUNDLESS = 10**15
VAST = 20_000
"""A shortfall beyond this is due to X, and not to the rest of the cost."""
SHOWN = 3
"""The X that is really paid to show a loop at work."""


class _Sizing:
    """Tries one cost at many sizes, from sources that are worked out once."""

    def __init__(self) -> None:
        self._sources: Sources | None = None
        self.shortfall: Shortfall | None = None

    def _shared(self, table: Table, sources: Sources) -> Sources:
        self._sources = self._sources or sources
        self._sources.table = table
        return self._sources

    def pay(self, table: Table, sources: Sources, bill: Bill, rest: Callable[[Table], object]) -> object:
        return payment.pay_from(table, self._shared(table, sources), bill, rest)

    def estimate(self, table: Table, sources: Sources, bill: Bill, rest: Callable[[Table], object]) -> object:
        """Take a plan on trust, without playing it out."""
        sources = self._shared(table, sources)
        search = Planner(sources, sources.options, bill).search()
        if search.plan() is None:
            self.shortfall = search.shortfall()
            raise Illegal(())
        return choosing.somehow(table, rest)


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
    sizing = _Sizing()
    tried: dict[int, Table | Illegal] = {}

    def seems_payable(x: int) -> bool:
        try:
            pay(table.fork(doubts=Doubts(table.knowledge), hooks=Hooks(on_pay=sizing.estimate)), x)
        except Illegal:
            return False
        return True

    def payable(x: int) -> bool:
        if x not in tried:
            fork = tried[x] = table.fork(hooks=Hooks(on_pay=sizing.pay))
            try:
                pay(fork, x)
            except Illegal as refusal:
                tried[x] = refusal
        return isinstance(tried[x], Table)

    if seems_payable(BOUNDLESS) and payable(SHOWN):
        most, shown = BOUNDLESS, SHOWN
    else:
        short = sizing.shortfall
        each = max(round(short.needed / BOUNDLESS), 1) if short else 1
        guess = BOUNDLESS + (short.most - short.needed) // each if short and short.needed > VAST else 0
        # The bound behind the guess is mostly exact, and then it needs no second opinion.
        if guess <= 0 or not payable(guess):
            guess = _last(seems_payable, BOUNDLESS, max(guess - 1, 0))
        most = shown = _last(payable, BOUNDLESS, max(guess, 0))
    paid, refused = tried.get(shown), tried.get(shown + 1)
    if isinstance(paid, Table):
        table.record, table.details = paid.record, paid.details
    if isinstance(refused, Illegal):
        table.record += refused.reasons
    return most if most >= 0 else None
