"""Steps through the turn (CR 500). The rules supply each step's turn-based actions."""

from __future__ import annotations

from . import combat, events, objects, stack
from .commands import GameError
from .table import Table

STEPS = (
    *("untap", "upkeep", "draw", "main"),
    *("combat", "attackers", "blockers", "damage", "end of combat"),
    *("main 2", "end", "cleanup"),
)
MOST_STEPS = 400


def _following(table: Table, wanted: str | None) -> tuple[str, str, int]:
    """The next step that is not skipped, with its turn's player and number."""
    turn = table.turn
    if turn.step == "cleanup":
        extra = sorted(table.base.find("extra_turn"), key=lambda fact: fact.serial)
        if extra:
            table.situation = table.situation.changed("extra_turn", remove=[extra[-1].row])
            return "untap", extra[-1].player, turn.number + 1
        last = table.base.first("regular_turn")
        previous = last.player if last else turn.player
        player = next(p for p in [*table.players(previous), previous] if p != previous or len(table.players()) < 2)
        table.situation = table.situation.dropping("regular_turn").changed("regular_turn", [(player,)])
        return "untap", player, turn.number + 1
    if turn.step == "damage" and table.base.has("struck_first"):
        return "damage", turn.player, turn.number
    later = STEPS[STEPS.index(turn.step) + 1 :]
    step = next(step for step in later if step == wanted or not table.view.has("skipped", step=step))
    return step, turn.player, turn.number


def advance(table: Table, wanted: str | None = None) -> None:
    """Empty the stack, end this step and begin the next."""
    stack.settle(table)
    stack.resolve_all(table)
    if stack.is_over(table):
        return
    turn = table.turn
    if turn.step in ("attackers", "blockers"):
        combat.close_declaration(table)
        stack.resolve_all(table)
    events.cause(table, {"step_ends": turn.step, "player": turn.player})
    if not table.base.has("regular_turn"):
        table.situation = table.situation.changed("regular_turn", [(turn.player,)])
    step, player, number = _following(table, wanted)
    if step == "untap":
        objects.forget_the_past(table)
    events.cause(table, {"reaches": step, "player": player, "number": number})
    events.cause(table, {"step": step, "player": player})
    if step == "damage":
        combat.deal_damage(table)
    # No one gets priority in the untap step, so its triggers wait for the upkeep.
    if step != "untap":
        stack.settle(table)


def go(table: Table, step: str, player: str | None = None) -> None:
    """Go on until the step next begins."""
    for _ in range(MOST_STEPS):
        advance(table, step)
        turn = table.turn
        if stack.is_over(table) or (turn.step == step and player in (None, turn.player)):
            return
    raise GameError("limit", f"That step did not begin within {MOST_STEPS} steps.")
