"""Choices with too many options to list. A word is put to the rules, which say whether it may be chosen."""

from __future__ import annotations

from ...cards.names import fold
from ...inference import Term, Value
from ..commands import QueuedAnswer
from ..state import objects
from ..state.table import Table

OPEN = ("creature type", "card name", "number")


def answered(table: Table, term: Term, context: Term, answer: QueuedAnswer) -> Value:
    """What a queued answer chooses, if it is one for this choice."""
    if answer.first or answer.text in ("yes", "no", "none") or (answer.named and answer.named.is_player):
        return None
    return allowed(table, term, context, answer.text)


def allowed(table: Table, term: Term, context: Term, text: str) -> Value:
    """The number, creature type or card name that the text spells, if the rules let it be chosen."""
    if term.value == "number":
        return int(text) if text.isdecimal() and len(text) < 10 else None
    trial = table.fork()
    thing = _as_printed(trial, text, context["actor"]) if term.value == "card name" else None
    designed = tuple(sorted(table.knowledge.cards.written.subtypes)) if term.value == "creature type" else ()
    offer = {"word": fold(text), "object": thing, "designed": designed}
    found = trial.aside((), doing={"instruction": term, "context": context}, offered=offer).first("may_answer")
    table.note([found] if found else [])
    return found.value if found else None


def _as_printed(table: Table, name: str, player: str) -> str | None:
    """The face of that name, outside the game, where no effect changes it."""
    card = table.knowledge.cards.get(name)
    places = [at for at, face in enumerate(card.faces) if fold(face["name"]) == fold(name)] if card else []
    if card is None or not places:
        return None
    thing = objects.make(table, card, player, None, token=card.origin == "token")
    table.situation = table.situation.changed("showing", [(thing, places[0])])
    return thing


def options(table: Table, term: Term, context: Term, suggested: list[Value]) -> list[Value]:
    """The rules suggest the names on the battlefield, and last a stand-in for any other. Not all may be chosen."""
    if term.value != "card name":
        return suggested
    trial = table.fork()
    return [name for name in suggested if not table.view.has("name", name=name) or allowed(trial, term, context, name)]
