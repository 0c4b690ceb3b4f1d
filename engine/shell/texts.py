"""The commands of the shell that take the rest of the line as text."""

from __future__ import annotations

from collections.abc import Callable

from . import budgeting, defining, explaining, inspecting, interactions, reading, rulebook, storing, tracing
from .answer import Answer
from .help import explain
from .session import Session


def _deck(session: Session, text: str) -> Answer:
    # Only a deck needs the readers of CSV and XML.
    from .decks import deck

    return deck(session, text)


COMMANDS: dict[str, Callable[[Session, str], Answer]] = {
    "help": lambda _, text: explain(text),
    "why": explaining.why,
    "export": explaining.export,
    "save": storing.save,
    "load": storing.load,
    "examples": storing.examples,
    "example": storing.examples,
    "deck": _deck,
    "show": inspecting.show,
    "budget": budgeting.budget,
    "facts": inspecting.facts,
    "ask": explaining.ask,
    "trace": tracing.trace,
    "card": reading.card,
    "read": reading.read,
    "rule": rulebook.rule,
    "rulings": inspecting.rulings,
    "interactions": interactions.interactions,
    "define": defining.define,
    "search": defining.search,
}
