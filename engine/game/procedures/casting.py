"""The steps of casting a spell (CR 601) and of playing a land (CR 305)."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from ...cards.pool import fold
from ...inference import Fact, Inquiry, Term, Value, listed
from ...notation.context import context_of
from ...notation.functions import within, words
from .. import events
from ..commands import Activation, GameError, Named, QueuedAnswer
from ..effects import costs, targets
from ..paying import totals
from ..state import choosing, names
from ..state.table import Illegal, Table, needed
from . import activating, options, variables
from .options import Way

T = TypeVar("T")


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
    terms: Term | None = None
    """What the effect that has it cast says of its cost and its fate, in the shape of a permission."""


def intending(table: Table, proposal: Proposal, way: str) -> Inquiry:
    """The view before the card moves, in which it looks as the spell or land would (CR 601.3e)."""
    fork, card = table.fork(), proposal.card
    if len(table.base.find("card", object=card)[0].faces) > 1:
        fork.situation = fork.situation.changed("showing", [(card, proposal.face or 0)])
    words = tuple(option.word for option in options.read(table, proposal.options))
    fields = {"card": card, "player": proposal.player, "way": way, "options": words, "face": proposal.face}
    facts: dict[str, dict[str, Value]] = {"intends": {**fields, "instructed": "yes" if proposal.instructed else "no"}}
    if proposal.terms:
        facts["told_how"] = {"terms": proposal.terms}
    if way == "cast":
        facts["as_spell"] = {"object": card, "x": proposal.x or 0}
    view = fork.given(**facts)
    for looks in [fact.looks for word in words for fact in view.find("offers", option=word) if fact.looks][:1]:
        fork.situation = fork.situation.changed("shaped", [(card, looks)])
        return fork.given(**facts).suppose(offers=view.relation("offers"))
    return view


def _with_face(table: Table, proposal: Proposal) -> Proposal:
    """Settle which half or face is cast, where the name did not."""
    card = table.base.find("card", object=proposal.card)[0]
    if proposal.face is not None or len(card.faces) == 1:
        return proposal
    view = intending(table, proposal, "cast")
    faces = {card.faces[fact.place]["name"]: fact.place for fact in view.find("castable_face")}
    if view.has("needs_a_half") and not proposal.instructed:
        raise GameError("ambiguous", f"Say which half is cast: {' or '.join(faces)}.")
    if not proposal.instructed or len(faces) < 2:
        return proposal
    # An answer may name the whole card, so only one that spells a face's name picks that face.
    spelled = {fold(name): name for name in faces}
    said = choosing.take_answer(table, proposal.player, lambda answer: fold(answer.text) in spelled)
    name = spelled[fold(said.text)] if said else choosing.choose(table, proposal.player, "what to cast", list(faces))[0]
    return replace(proposal, face=faces[name])


def _some_way(table: Table, proposal: Proposal, way: str, attempt: Callable[[Table, Inquiry, Way], T]) -> T:
    """Make the attempt in the first way that the rules allow."""
    view = intending(table, proposal, way)
    said = options.read(table, proposal.options)
    ways = options.ways(view, said)
    if proposal.terms:
        ways = [each for each in ways if Term({"rider": proposal.terms}) in each.asks_for("move")] or ways
    if not ways:
        raise _not_offered(table, proposal, view, options.lacking(view, said).word)
    ways = _as_chosen(table, proposal.player, ways)
    refusals, from_hand = [], table.zone_of(proposal.card) == "hand"
    is_a_choice = len({(each.permit and each.permit.by, tuple(each.uses.rows)) for each in ways}) > 1
    for each in ways:
        fork = table.fork()
        try:
            outcome = attempt(fork, view.suppose(uses=each.uses), each)
        except Illegal as refusal:
            refusals.append(refusal)
            continue
        table.adopt(fork)
        table.note([each.permit] if each.permit and not from_hand else [])
        if is_a_choice and (each.taken or (each.permit and each.permit.by)):
            choosing.assume(table, f"{choosing.label(table, proposal.card)} took the first legal way to {way} it")
        return outcome
    raise refusals[0]


def _as_chosen(table: Table, player: str, ways: list[Way]) -> list[Way]:
    """Those under the permission that `choose` has named, if it names one that gets used up.

    It is named by its source, or by a card type where one source gives a permission for each.
    """
    limited = [(way, listed(way.permit.by)) for way in ways if way.permit and way.permit.by]

    def is_for(card_type: str, by: tuple[Value, ...]) -> bool:
        if len({other for _, other in limited if other[0] == by[0]}) < 2:
            return False
        leave = tuple(fact.ability for fact in table.view.find("in_force", source=by[0], id=by[-1]))
        return any(fold(word) == card_type for term in within(leave, "may_play") for word in words(term.value))

    def named(answer: QueuedAnswer) -> list[Way]:
        fitting = (way for way, by in limited if choosing.fits(table, answer, by[0]) or is_for(fold(answer.text), by))
        return [] if answer.first else list(fitting)

    said = choosing.take_answer(table, player, lambda answer: 0 < len(named(answer)) < len(ways))
    return named(said) if said else ways


def _not_offered(table: Table, proposal: Proposal, view: Inquiry, word: str) -> Exception:
    name = names.name_of(view, proposal.card)
    offered = ", ".join(sorted({fact.option for fact in view.find("offers")} | {"paid"}))
    asked = view.suppose(unknown_option=[(word,)])
    if not asked.has("unread_option") and not options.is_known(table, word):
        return GameError("syntax", f"'{word}' is no way to cast a card. {name} takes: {offered}.")
    return Illegal((fact.support for fact in asked.find("not_on_offer")), f"{name} takes: {offered}.")


def _propose(table: Table, proposal: Proposal, view: Inquiry, way: Way) -> Term:
    """Move the card to the stack and make the choices that its costs call for. Returns the spell's context."""
    move = needed(view, "goes_on_stack")
    event = move.event
    for keys in way.asks_for("move"):
        event = event.but(keys.fields)
    happened = events.happen(table, {event.but({"x": proposal.x}): (move.support,)})
    spell = next((event["becomes"] for event in happened if event["to"] == "stack"), None)
    if spell is None:
        table.forbid(table.given(table.record, kept_off_the_stack={"card": proposal.card}))
        raise GameError("unsupported", "The rules in force do not say what becomes of a card that stays off the stack.")
    context = context_of(spell, proposal.player).but({"x": proposal.x or 0})
    for notes in way.asks_for("notes"):
        context = context.but(notes.fields)
    for fact, times in way.taken:
        with table.caused_by([fact.support]):
            context = costs.pay_all(table, getattr(fact, "first", None), context, "cost")
        cost = fact.alternative if fact.option == "alternative" else fact.additional
        if cost is not None or context["choice"]:
            record = (fact.option, times, cost, context["choice"])
            table.situation = table.situation.changed("cast_with", {(spell, record): fact.support})
    return context


def _casting(table: Table, proposal: Proposal, way: Way, context: Term) -> Inquiry:
    instructed = "yes" if proposal.instructed else "no"
    fields = {"spell": context["self"], "card": proposal.card, "player": proposal.player, "context": context}
    origin = tuple(fact.support for fact in table.base.find("zone", object=context["self"]))
    permit = way.permit.by if way.permit else None
    return table.given(origin, casting={**fields, "instructed": instructed, "permit": permit}).suppose(uses=way.uses)


def _announce(table: Table, proposal: Proposal, view: Inquiry, context: Term, aim: bool = True) -> targets.Announced:
    text = sorted(view.find("spell_text"), key=lambda fact: fact.place)
    steps = tuple(step for fact in text for step in listed(fact.instructions))
    spell = context["self"]
    if not aim:
        # A mode may carry a cost of its own.
        for part in within(steps, "unread") if proposal.modes else ():
            table.doubt(spell, part)
        return targets.announce_modes(table, steps, context, proposal.modes)
    announced = targets.announce(table, spell, steps, context, proposal.targets, proposal.modes)
    targets.record(table, spell, "spell", spell, None, None, announced)
    return announced


def _cast(table: Table, view: Inquiry, way: Way, proposal: Proposal) -> str:
    if not proposal.only_pay:
        table.forbid(view)
    if way.asks_for("first"):
        return choosing.somehow(table, partial(_finish, view=view, way=way, proposal=proposal))
    return _finish(table, view, way, proposal)


def _payable(table: Table, view: Inquiry) -> Inquiry:
    """The same view, unless no amount of mana would pay for the spell."""
    if reasons := view.find("unpayable"):
        raise Illegal(fact.support for fact in reasons)
    return view


def _finish(table: Table, view: Inquiry, way: Way, proposal: Proposal) -> str:
    has_x = proposal.only_pay and view.has("has_x")
    context = _propose(table, proposal, view, way)
    spell: str = context["self"]
    view = _casting(table, proposal, way, context)
    if proposal.only_pay:
        context = _announce(table, proposal, view, context, aim=bool(proposal.targets)).context
        view = _payable(table, _casting(table, proposal, way, context))
        if proposal.x and not has_x:
            table.forbid(table.given(given_an_x={"spell": spell}))
        view = view if proposal.targets else view.suppose(unaimed=[(spell,)])
        totals.pay_total(table, view, context)
        return spell
    rest = partial(_aim_and_pay, view=view, way=way, proposal=proposal, context=context)
    if view.has("choices_matter"):
        choosing.somehow(table, rest)
    else:
        table.forbid(view)
        rest(table)
    return spell


def _aim_and_pay(table: Table, view: Inquiry, way: Way, proposal: Proposal, context: Term) -> None:
    spell = context["self"]
    announced = _announce(table, proposal, view, context)
    view = _casting(table, proposal, way, announced.context)
    table.forbid(view)
    table.note(view.find("instant_timing")[:1])
    pricing = needed(view, "pricing")
    with table.caused_by([pricing.support]):
        targets.declare(table, spell)
    context = totals.pay_total(table, view, announced.context, "paid" in proposal.options)
    with table.caused_by([pricing.support]):
        table.situation = table.situation.dropping("stacked", object=spell)
        targets.record(table, spell, "spell", spell, None, None, replace(announced, context=context))
        events.happen(table, {pricing.event: table.because})


def cast(table: Table, proposal: Proposal) -> str:
    """Returns the spell."""
    proposal = _with_face(table, proposal)

    def attempt(fork: Table, x: int | None) -> str:
        stated = replace(proposal, x=x)
        return _some_way(fork, stated, "cast", partial(_cast, proposal=stated))

    if not proposal.only_pay:
        view = intending(table, proposal, "cast")
        ways = [view.suppose(uses=way.uses) for way in options.ways(view, options.read(table, proposal.options))]
        variable = [each for each in ways if each.has("has_x")]
        card = table.base.find("card", object=proposal.card)[0]
        if proposal.x and not variable and not {"X", "unread"}.intersection(words(card.faces)):
            choosing.assume(table, f"x={proposal.x} changes nothing, since {card.name} has no X to announce")
        if variable and proposal.x is None:
            matters = any(each.has("x_matters") for each in variable)
            return variables.settle_x(table, proposal.player, proposal.card, attempt, matters, proposal.targets)
    return attempt(table, proposal.x)


def price(table: Table, proposal: Proposal) -> Fact:
    """The total mana cost, whether or not it could be cast now. An option may name one of its abilities instead."""
    if ability := _ability_meant(table, proposal):
        terms = Activation(proposal.x, proposal.modes, proposal.targets)
        return activating.price(table, proposal.player, ability, terms)
    proposal = _with_face(table, proposal)

    def attempt(fork: Table, view: Inquiry, way: Way) -> Fact:
        context = _propose(fork, proposal, view, way)
        view = _casting(fork, proposal, way, context)
        context = _announce(fork, proposal, view, context, aim=bool(proposal.targets)).context
        return costs.total(fork, _payable(fork, _casting(fork, proposal, way, context)))

    return _some_way(table, proposal, "cast", attempt)


def _ability_meant(table: Table, proposal: Proposal) -> Fact | None:
    said = options.read(table, proposal.options)
    if len(said) != 1:
        return None
    name = table.base.find("called", object=proposal.card)[0].name
    found = names.ranked(table, Named(name), proposal.player)
    abilities = [fact for thing in found for fact in activating.called(table, thing, proposal.options[0])]
    offers = intending(table, proposal, "cast").find("offers", option=said[0].word) if abilities else []
    is_special = any(fact.ability.head == "special" for fact in abilities)
    if offers and (not is_special or any(offer.alternative for offer in offers)):
        return None
    if options.is_known(table, said[0].word):
        abilities = [fact for fact in abilities if fact.ability.head != "unread" or said[0].word in str(fact.ability)]
    working = [fact for fact in abilities if table.view.has("in_force", source=fact.object, id=fact.id)]
    return next(iter(working or abilities), None)


def play(table: Table, proposal: Proposal) -> None:
    def attempt(fork: Table, view: Inquiry, way: Way) -> None:
        fork.forbid(view)
        permit = {"permit": way.permit.by if way.permit else None}
        permit |= {key: keys[key] for keys in way.asks_for("move") for key in keys}
        events.happen(fork, {fact.event.but(permit): (fact.support,) for fact in view.find("proposes")})

    _some_way(table, proposal, "play", attempt)
