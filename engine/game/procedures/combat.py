"""Declaring attackers and blockers (CR 508, 509)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ...inference import Fact, Inquiry, Relation, Term, listed
from .. import events
from ..effects import costs, instructions
from ..state import choosing
from ..state.table import Batch, Table
from . import stack
from .combat_damage import deal_damage as deal_damage
from .requirements import Pairs as Pairs
from .requirements import Search, declaring


def _by_player(table: Table, step: str, pairs: Pairs) -> list[Pairs]:
    """Each defending player's blocks are judged apart from the others' (CR 802.4b)."""
    if step == "attackers" or not pairs:
        return [pairs]
    players = dict.fromkeys(table.controller_of(creature) for creature, _ in pairs)
    return [tuple(pair for pair in pairs if table.controller_of(pair[0]) == player) for player in players]


def _refuse_restricted(table: Table, step: str, player: str, pairs: Pairs) -> None:
    for part in _by_player(table, step, pairs):
        table.forbid(declaring(table, step, player, part))


def _with_requirements(table: Table, step: str, player: str | None, pairs: Pairs) -> Pairs:
    """Refuse a declaration that obeys too few requirements. A defender who said nothing blocks as they must."""
    spoke = {player, *(table.controller_of(creature) for creature, _ in pairs)}
    bound = dict.fromkeys(fact.player for fact in declaring(table, step, player, pairs).find("would_obey"))
    for who in bound:
        own = tuple(pair for pair in pairs if table.controller_of(pair[0]) == who)
        search = Search(table, step, who, own)
        better = search.better(best=who not in spoke and step == "blockers")
        if better is None:
            continue
        wanted = search.newly_obeyed(better)
        if who in spoke:
            row = (wanted[0].object, wanted[0].other)
            table.forbid(table.view.suppose(could_obey_more=Relation([row], {row: wanted[0].support})))
        elif step == "attackers":
            choosing.assume(table, f"no one attacked, though {choosing.label(table, wanted[0].object)} had to if able")
        else:
            for pair in better:
                creature, other = (choosing.label(table, thing) for thing in pair)
                choosing.assume(table, f"{who[1:]} blocked {other} with {creature}, to obey a requirement")
            pairs += better
    return pairs


def declare(table: Table, step: str, player: str | None, declared: Sequence[tuple[str, str]]) -> None:
    pairs = tuple(declared)
    if player is not None:
        _refuse_restricted(table, step, player, pairs)
    required = _with_requirements(table, step, player, pairs)
    view = declaring(table, step, player, required)
    for fact in view.find("assumes"):
        choosing.assume(table, fact.text)
    batch = events.batch_of(view.find("proposes"))
    _pay_costs(table, view, batch)
    # What was sacrificed to pay a cost never joins the combat (CR 508.1k, 509.1g).
    if (left := tuple(pair for pair in required if table.zone_of(pair[0]) == "battlefield")) != required:
        view = declaring(table, step, player, left)
        batch = events.batch_of(fact for fact in view.find("proposes") if fact.event.head != "becomes_tapped")
    events.happen(table, batch)
    for fact in view.find("done_as_declared"):
        with table.caused_by([fact.support]):
            instructions.perform_all(table, fact.instructions, fact.context)
    stack.settle(table)


def check(table: Table, step: str, player: str, pairs: Pairs) -> None:
    """Go only as far as a declaration can still turn out illegal."""
    _refuse_restricted(table, step, player, pairs)
    view = declaring(table, step, player, _with_requirements(table, step, player, pairs))
    _pay_costs(table, view, events.batch_of(view.find("proposes")))


def _pay_costs(table: Table, view: Inquiry, batch: Batch) -> None:
    if owed := view.find("combat_cost"):
        # An attacker is tapped before the costs are paid, so it can't also be tapped for mana.
        events.happen(table, {event: batch.pop(event) for event in list(batch) if event.head == "becomes_tapped"})
        choosing.somehow(table, partial(_pay, owed=owed))


def _pay(table: Table, owed: list[Fact]) -> None:
    for fact in owed:
        table.note([fact])
        with table.caused_by([fact.support]):
            costs.pay_all(table, fact.instructions, fact.context, "cost")


def close_declaration(table: Table) -> None:
    """Leaving a step in which nothing was declared is declaring nothing."""
    step = table.turn.step
    if not table.base.has("declared", step=step):
        declare(table, step, None, ())


def aim_attack(table: Table, term: Term, context: Term) -> Term:
    """The controller of a creature that has entered attacking says what it attacks (CR 508.4)."""
    creature, options = term.value, listed(term["among"])
    prompt = f"what {choosing.label(table, creature)} attacks"
    defender = choosing.choose(table, context["actor"], prompt, options)[0]
    if not table.base.has("attacking", object=creature, defender=defender):
        events.cause(table, {"sets": Term({"attacking": creature, "defender": defender}), "player": context["actor"]})
    return context
