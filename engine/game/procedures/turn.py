"""Steps through the turn (CR 500). The rules say which steps are to come, and supply their turn-based actions."""

from __future__ import annotations

from ...inference import Fact, listed
from ...notation.steps import STEPS
from .. import events
from ..commands import GameError
from ..state import choosing, objects
from ..state.table import Table
from . import combat, stack

MOST_STEPS = 400


def to_come(table: Table) -> tuple[str, ...]:
    """The steps that this turn has left."""
    found = table.base.first("to_come")
    return listed(found.steps) if found else STEPS[STEPS.index(table.turn.step) + 1 :]


def _is_skipped(table: Table, step: str, player: str) -> bool:
    """Whether an effect skips a step or a `turn`. One that skips only the next is used up."""
    view = table.given((), nearing={"step": step, "player": player})
    skipping = view.find("passed_over")
    table.note(skipping[:1])
    if skipping:
        table.tell({"passed_over": step, "step": step, "player": player})
    events.happen(table, events.batch_of(view.find("proposes")))
    return bool(skipping) or any(_chooses_to_skip(table, offer, player) for offer in view.find("may_pass_over"))


def _chooses_to_skip(table: Table, offer: Fact, player: str) -> bool:
    prompt = f"whether to skip the {offer.step}{choosing.for_source(table, offer.context)}"
    if not choosing.agrees(table, player, prompt, usually=False):
        return False
    table.note([offer])
    table.tell({"passed_over": offer.step, "step": offer.step, "player": player})
    with table.caused_by([offer.support]):
        table.procedures.perform(table, offer.instructions, offer.context)
    return True


def _next_turn(table: Table) -> tuple[str, Fact | None]:
    """Whose turn is next, with the extra turn that it is."""
    seats = [fact.player for fact in sorted(table.base.find("seat"), key=lambda fact: fact.place)]
    for _ in range(MOST_STEPS):
        extra = sorted(table.base.find("extra_turn"), key=lambda fact: fact.serial)
        if extra:
            table.situation = table.situation.changed("extra_turn", remove=[extra[-1].row])
            player: str = extra[-1].player
        else:
            previous = table.base.find("regular_turn")[0].player
            player = seats[(seats.index(previous) + 1) % len(seats)]
            table.situation = table.situation.dropping("regular_turn").changed("regular_turn", [(player,)])
        if player not in table.players():
            missed = table.given((), nearing={"step": "turn", "player": player}).find("proposes")
            table.note(missed)
            events.happen(table, events.batch_of(missed))
        elif not _is_skipped(table, "extra turn" if extra else "turn", player):
            return player, extra[-1] if extra else None
    raise GameError("limit", f"{MOST_STEPS} turns in a row were skipped.")


def _reach_next(table: Table, wanted: str | None) -> None:
    """Reach the next step that is not skipped. With no attackers, a step of combat still begins if it is wanted."""
    turn = table.turn
    player, number, steps = turn.player, turn.number, to_come(table)
    if not steps:
        (player, extra), number, steps = _next_turn(table), number + 1, STEPS
        events.cause(table, {"reaches": "untap", "player": player, "number": number})
        if extra:
            terms = {"instructions": extra.instructions, "context": extra.context}
            events.cause(table, {"begins_extra_turn": player, "player": player, **terms})
        objects.forget_the_past(table)
    while True:
        step, steps = steps[0], steps[1:]
        is_empty = step != wanted and table.base.has("skipped", step=step)
        if steps and (is_empty or _is_skipped(table, step, player)):
            if step == "combat":
                steps = steps[steps.index("end of combat") + 1 :]
        else:
            break
    if (step, number) != (table.turn.step, table.turn.number) or number == turn.number:
        rest = None if steps == STEPS[STEPS.index(step) + 1 :] else steps
        word = "moves_on" if step == "untap" else "reaches"
        events.cause(table, {word: step, "player": player, "number": number, "rest": rest})


def _before_untapping(table: Table, player: str) -> None:
    events.cause(table, {"before_untapping": player})
    events.cause(table, {"about_to_untap": player})


def advance(table: Table, wanted: str | None = None) -> None:
    """Empty the stack, end this step and begin the next."""
    turn = table.turn
    # No one gets priority in the untap step, so its triggers wait for the upkeep.
    if turn.step != "untap":
        stack.settle(table)
    stack.resolve_all(table)
    if table.turn.step in ("attackers", "blockers") and not stack.is_over(table):
        combat.close_declaration(table)
        stack.resolve_all(table)
    # An effect that ends the turn has begun a step of its own.
    if stack.is_over(table) or (table.turn.step != turn.step and table.turn.step == wanted):
        return
    turn = table.turn
    events.cause(table, {"step_ends": turn.step, "player": turn.player})
    if not table.base.has("regular_turn"):
        table.situation = table.situation.changed("regular_turn", [(turn.player,)])
    if turn.step == "cleanup" and (again := table.view.find("step_repeats")):
        table.note(again)
        events.cause(table, {"reaches": "cleanup", "player": turn.player, "number": turn.number})
    elif not (turn.step == "damage" and table.base.has("struck_first")):
        _reach_next(table, wanted)
    turn = table.turn
    if turn.step == "untap":
        _before_untapping(table, turn.player)
    events.cause(table, {"step": turn.step, "player": turn.player})
    if turn.step == "damage":
        combat.deal_damage(table)
    if turn.step != "untap":
        stack.settle(table)


def go(table: Table, step: str, player: str | None = None) -> None:
    """Go on until the step next begins."""
    for _ in range(MOST_STEPS):
        advance(table, step if player in (None, table.turn.player) else None)
        turn = table.turn
        if stack.is_over(table) or (turn.step == step and player in (None, turn.player)):
            return
    raise GameError("limit", f"That step did not begin within {MOST_STEPS} steps.")
