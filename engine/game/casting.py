"""The steps of casting a spell (CR 601) and of playing a land (CR 305)."""

from __future__ import annotations

from dataclasses import dataclass

from ..inference import Fact, Relation, View
from ..inference.terms import Term, listed
from . import costs, events, targets
from .commands import GameError, Named
from .table import Illegal, Table


@dataclass(frozen=True)
class Proposal:
    """What a player says they are casting or playing, and how."""

    player: str
    card: str
    face: int | None = None
    options: tuple[str, ...] = ()
    x: int | None = None
    modes: tuple[int, ...] = ()
    targets: tuple[Named, ...] = ()
    instructed: bool = False
    """A resolving effect tells the player to cast it, so its zone and timing are no bar."""
    only_pay: bool = False
    """Ask only whether it can be paid for."""


def intending(table: Table, proposal: Proposal, way: str) -> View:
    """The view before the card moves, in which it shows the face that was named."""
    fork = table.fork()
    if len(table.base.find("card", object=proposal.card)[0].faces) > 1:
        fork.situation = fork.situation.changed("showing", [(proposal.card, proposal.face or 0)])
    fields = {
        "card": proposal.card,
        "player": proposal.player,
        "way": way,
        "options": tuple("kicker" if o == "kicked" else o for o in proposal.options),
    }
    return fork.given(intends={**fields, "face": proposal.face, "instructed": "yes" if proposal.instructed else "no"})


def _propose(table: Table, proposal: Proposal, check: bool) -> tuple[str, Term, Relation]:
    """Move the card to the stack, and return the spell, its context and the options that it uses."""
    view = intending(table, proposal, "cast")
    table.flag(view.find("unread_card"))
    if unknown := view.first("unknown_option"):
        raise GameError("unsupported", f"Casting with '{unknown.option}' is not understood for that card.")
    if check:
        table.forbid(view)
    uses = view.conclusions("uses")
    move = view.suppose(uses=uses).find("goes_on_stack")[0]
    happened = events.happen(table, {move.event.but({"x": proposal.x}): (move.support,)})
    spell = next((event["becomes"] for event in happened if event["to"] == "stack"), None)
    if spell is None:
        raise Illegal(table.record, "The card can't be put on the stack.")
    return spell, Term({"self": spell, "you": proposal.player, "actor": proposal.player, "x": proposal.x or 0}), uses


def _casting(table: Table, proposal: Proposal, spell: str, context: Term, uses: Relation) -> View:
    instructed = "yes" if proposal.instructed else "no"
    fields = {"spell": spell, "card": proposal.card, "player": proposal.player, "context": context}
    origin = tuple(fact.support for fact in table.base.find("zone", object=spell))
    return table.given(origin, casting={**fields, "instructed": instructed}).suppose(uses=uses)


def _announce(table: Table, proposal: Proposal, view: View, context: Term) -> targets.Announced:
    text = sorted(view.find("spell_text"), key=lambda fact: fact.place)
    steps = tuple(step for fact in text for step in listed(fact.instructions))
    announced = targets.announce(table, context["self"], steps, context, proposal.targets, proposal.modes)
    targets.record(table, context["self"], "spell", context["self"], None, None, announced)
    return announced


def cast(table: Table, proposal: Proposal) -> str:
    """Returns the spell."""
    spell, context, uses = _propose(table, proposal, check=not proposal.only_pay)
    view = _casting(table, proposal, spell, context, uses)
    if proposal.only_pay:
        costs.pay_total(table, view, context)
        return spell
    table.flag(view.find("unread_restriction"))
    table.forbid(view)
    announced = _announce(table, proposal, view, context)
    view = _casting(table, proposal, spell, announced.context, uses)
    pricing = view.find("pricing")[0]
    context = costs.pay_total(table, view, announced.context, "paid" in proposal.options)
    with table.caused_by([pricing.support]):
        table.situation = table.situation.dropping("stacked", object=spell)
        paid_for = targets.Announced(announced.instructions, context, announced.targets)
        targets.record(table, spell, "spell", spell, None, None, paid_for)
        targets.declare(table, spell)
        events.happen(table, {pricing.event: table.because})
    return spell


def price(table: Table, proposal: Proposal) -> Fact:
    """The total mana cost, whether or not it could be cast now."""
    spell, context, uses = _propose(table, proposal, check=False)
    view = _casting(table, proposal, spell, context, uses)
    if proposal.targets:
        context = _announce(table, proposal, view, context).context
        view = _casting(table, proposal, spell, context, uses)
    return costs.total(table, view)


def play(table: Table, proposal: Proposal) -> None:
    view = intending(table, proposal, "play")
    table.flag(view.find("unread_card"))
    table.forbid(view)
    events.happen(table, events.batch_of(view.find("proposes")))
