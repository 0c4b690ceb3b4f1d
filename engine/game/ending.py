"""Says how a game has ended, and whether the next check of state-based actions could change it."""

from __future__ import annotations

from .procedures import stack
from .state.table import Table


def how_it_ended(table: Table) -> str:
    """A sentence on the result, for a game that is over."""
    if winner := table.base.find("game_over")[0].winner:
        return "You have won." if winner == "@me" else f"{winner[1:]} has won."
    loops = [event.value for entry in table.journal for event in entry.events if event.head == "in_a_loop"]
    return f"It is a draw, through a loop of {loops[-1]}." if loops else "It is a draw."


def is_unsettled(table: Table) -> bool:
    """Whether a state-based action waits. One that can't happen, as to what is indestructible, does not count."""
    if stack.is_over(table) or not table.situation.view.has("state_based"):
        return False
    with table.trial() as trial:
        return stack.state_based_actions(trial)
    return True
