"""Casting a spell, or playing a land, as a resolving effect instructs (CR 608.2g)."""

from __future__ import annotations

from dataclasses import replace

from ...cards.names import fold
from ...inference import Term, Value, head, listed
from ...notation.context import keeping
from ...notation.functions import words
from ..effects.selecting import make_choices
from ..state import choosing
from ..state.table import Illegal, Table
from . import options
from .casting import Proposal, cast, intending, play

_TERMS = ("alternative", "additional", "mana", "costs_less", "then_exile")


def _by_face(table: Table, described: Value, context: Term) -> tuple[Value, dict[str, int]]:
    """It is the face that is cast that must fit (CR 601.3e).

    Returns the choice among the cards with a face that fits, and that face where only one does or was named.
    """
    tests = listed(described.value) if head(described) == "choose" else ()
    # That is how "a spell" is read, where it is still a card.
    is_spell = "card" in tests and Term({"not": "land"}) in tests
    if not is_spell or "library" in words(described):
        return described, {}
    fitting: dict[str, list[int]] = {}
    for card in table.view.each(described.but({"choose": "card"}), context):
        if len(table.base.find("card", object=card)[0].faces) > 1:
            whole = Proposal(context["actor"], card, instructed=True)
            places = [fact.place for fact in intending(table, whole, "cast").find("castable_face")] or [0]
            views = {at: intending(table, replace(whole, face=at), "cast") for at in places}
            fitting[card] = [at for at, view in views.items() if card in view.each(described, context)]
    if not fitting:
        return described, {}
    among = [card for card in table.view.each(described, context) if card not in fitting]
    among += [card for card, places in fitting.items() if places]
    narrowed = described.but({"choose": "card", "among": tuple(among)}) if among else ()
    fitting = {card: _as_named(table, context["actor"], card, places) for card, places in fitting.items()}
    return narrowed, {card: places[0] for card, places in fitting.items() if len(places) == 1}


def _as_named(table: Table, player: str, card: str, places: list[int]) -> list[int]:
    """A player who picks a card by the name of its second face means to cast that face."""
    faces = table.base.find("card", object=card)[0].faces
    said = [fold(answer.text) for answer in table.choices.queued.get(player, ()) if choosing.fits(table, answer, card)]
    return [at for at in places if at and fold(faces[at]["name"]) in said[:1]] or places


def _use(table: Table, proposal: Proposal, term: Term, context: Term) -> str:
    """Returns the spell, or the card that was played as a land."""
    if term["or_play"]:
        table.aside(told_to_play={"card": proposal.card, "context": context})
        if table.view.matches(proposal.card, "land", context) is not None:
            play(table, replace(proposal, options=(), terms=None))
            return proposal.card
    if table.choices.queued.get(proposal.player):
        chosen = options.queued(table, intending(table, proposal, "cast"), proposal.player)
        proposal = replace(proposal, options=(*proposal.options, *chosen))
    return cast(table, proposal)


def as_instructed(table: Table, term: Term, context: Term) -> Term:
    described = term.value
    if term["which"]:
        described = Term({"choose": ("card", Term({"not": "land"}), *listed(term["which"])), "among": described})
    described, faces = _by_face(table, described, context)
    table.aside(told_to_cast={"things": described, "context": context})
    things, context = make_choices(table, described, context)
    stated = (*listed(term["with"]), *(("free",) if term["free"] == "yes" else ()))
    keys = {key: term[key] for key in _TERMS if term[key] is not None}
    terms = Term({"may_play": (), **keys}) if keys else None
    most = None if term["total"] is None else table.amount(term["total"], context)
    spells: list[str] = []
    for card in table.view.each(Term({"present": things}), context):
        fork = table.fork()
        proposal = Proposal(context["actor"], card, faces.get(card), options=stated, instructed=True, terms=terms)
        try:
            spell = _use(fork, proposal, term, context)
            if most is not None:
                spent = fork.amount(Term({"mana_value": (*spells, spell)}), context)
                fork.forbid(fork.given(cast_in_all={"spell": spell, "amount": spent, "most": most}))
        except Illegal as refusal:
            table.record += refusal.reasons
        else:
            table.adopt(fork)
            spells.append(spell)
    if context["paying"] and not spells:
        table.forbid(table.given(left_uncast={"source": context["self"]}))
    return keeping(context, term["as"], spells)
