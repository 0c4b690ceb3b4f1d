"""Arithmetic on mana, which facts hold as symbols in braces: "{2}{G}{G}"."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb

from ..inference import LimitError

COLORS = ("W", "U", "B", "R", "G")
TYPES = (*COLORS, "C")
MOST_MANA = 100_000
MOST_COMBINATIONS = 20_000


@lru_cache(maxsize=4096)
def parse(mana: str | None) -> tuple[int, tuple[str, ...]]:
    """The generic amount, and every other symbol."""
    found = re.findall(r"\{([^}]+)\}", mana or "")
    return sum(int(s) for s in found if s.isdecimal()), tuple(s for s in found if not s.isdecimal())


def _place(symbol: str) -> tuple[int, str]:
    if symbol in TYPES:
        return 3 + TYPES.index(symbol), symbol
    return (0 if symbol in "XYZ" else 1 if symbol == "S" else 2), symbol


def write(generic: int, others: Iterable[str] = ()) -> str:
    """Mana in its printed order. No mana is "{0}"."""
    rest = "".join(f"{{{symbol}}}" for symbol in sorted(others, key=_place))
    return f"{{{generic}}}{rest}" if generic or not rest else rest


def symbols(mana: str | None) -> tuple[str, ...]:
    return parse(mana)[1]


def total(amounts: Iterable[str | None]) -> str:
    parts = [parse(mana) for mana in amounts]
    return write(sum(generic for generic, _ in parts), [symbol for _, others in parts for symbol in others])


def times(mana: str | None, factor: int) -> str:
    generic, others = parse(mana)
    if len(others) * factor > MOST_MANA:
        raise LimitError(f"That is more than {MOST_MANA:,} mana at once.")
    return write(generic * max(factor, 0), others * factor)


def with_x(mana: str | None, x: int | None) -> str:
    generic, others = parse(mana)
    return write(generic + others.count("X") * (x or 0), [symbol for symbol in others if symbol != "X"])


def value(mana: str | None) -> int:
    """How much mana it comes to, with X as 0 and a hybrid symbol at its larger half."""
    generic, others = parse(mana)
    return generic + sum(0 if s in "XYZ" else int(s[0]) if s[0].isdecimal() else 1 for s in others)


def types(mana: str | None) -> tuple[str, ...]:
    halves = {half for symbol in symbols(mana) for half in symbol.split("/")}
    return tuple(kind for kind in TYPES if kind in halves)


def colors(mana: str | None) -> tuple[str, ...]:
    return tuple(kind for kind in types(mana) if kind != "C")


def showing(mana: str | None, wanted: Iterable[str]) -> int:
    """How many symbols show any of the wanted colors."""
    return sum(not set(wanted).isdisjoint(symbol.split("/")) for symbol in symbols(mana))


def less(mana: str, reduction: str, floor: int | None = None, spills: bool = True) -> str:
    """Take a reduction off. A colored part with no symbol to cancel comes off the generic part, if it `spills`."""
    generic, others = parse(mana)
    off, colored = parse(reduction)
    left = list(others)
    for symbol in colored:
        fitting = [held for held in left if held == symbol] or [held for held in left if symbol in held.split("/")]
        if fitting:
            left.remove(fitting[0])
        elif spills:
            off += 1
    kept = min(generic, max((floor or 0) - len(left), 0))
    return write(max(generic - off, kept), left)


def combinations(kinds: Iterable[str], amount: int) -> tuple[str, ...]:
    """Every way to make an amount of mana from the types."""
    kinds = tuple(kinds)
    if amount <= 0 or not kinds:
        return ()
    if comb(amount + len(kinds) - 1, amount) > MOST_COMBINATIONS:
        raise LimitError(f"There are more than {MOST_COMBINATIONS:,} ways to combine {amount} mana.")
    return tuple(write(0, picked) for picked in combinations_with_replacement(kinds, amount))


def announcements(mana: str) -> tuple[tuple[str, int], ...]:
    """Each way to settle the symbols that change how much is paid, with how many Phyrexian ones are left to life."""
    generic, others = parse(mana)
    ways = {(write(generic, [s for s in others if not s.endswith("/P") and not s[0].isdecimal()]), 0): None}
    # Equal ways are merged after each symbol, since thirty like symbols can be settled in a billion orders.
    for symbol in (s for s in others if s.endswith("/P") or s[0].isdecimal()):
        halves = [symbol[:-2], "P"] if symbol.endswith("/P") else symbol.split("/")[::-1]
        ways = {
            (paid, life + 1) if half == "P" else (total([paid, f"{{{half}}}"]), life): None
            for (paid, life), half in product(ways, halves)
        }
        if len(ways) > MOST_COMBINATIONS:
            raise LimitError(f"There are more than {MOST_COMBINATIONS:,} ways to settle that cost.")
    return tuple(sorted(ways, key=lambda way: way[1]))
