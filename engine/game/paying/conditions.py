"""What the words of a mana ability say about whether using other things up could make it add more."""

from __future__ import annotations

from collections import Counter

from ...inference import Term, Value, head, listed
from ...notation import mana
from ...notation.functions import words

TURNING = frozenset({"minus", "least", "such_that", "graveyard", "exile", "power", "toughness"})
"""An amount with one of these may rise as permanents are used up."""
NARROW = frozenset({"equals", "at_most", "not", "even"})
"""A condition with one of these may hold after some steps and no longer after more."""


def asks_for_things(condition: Value) -> bool:
    """Whether it only needs some things, or at least so many of them, to be there."""

    def is_such(test: Value) -> bool:
        is_count = head(test) == "number" and head(test.value) == "count" and head(test["is"]) == "at_least"
        return head(test) == "exists" or (is_count and isinstance(test["is"].value, int))

    return all(map(is_such, listed(condition))) and (TURNING | NARROW).isdisjoint(words(condition))


def is_better_met(test: Term) -> bool:
    """Whether an `if` adds no mana on failing that it would not add otherwise, and does nothing else."""
    branches = [listed(test[key]) for key in ("then", "else")]
    steps = [step for branch in branches for step in branch]
    if not all(head(step) == "add" and isinstance(step.value, str) and len(step.fields) == 1 for step in steps):
        return False
    met, failed = (Counter(symbol for step in branch for symbol in mana.symbols(step.value)) for branch in branches)
    return failed <= met
