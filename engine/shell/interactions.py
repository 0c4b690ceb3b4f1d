"""The `interactions` command."""

from __future__ import annotations

from dataclasses import replace

from ..cards.model import Card
from ..game.commands import GameError
from ..inference.cache import uncollected
from ..language import lists
from ..language.names import Names
from ..language.text import clean
from .answer import Answer, JudgeError
from .session import Session

_USAGE = "Name two cards, as in 'interactions A; B'."


def interactions(session: Session, text: str) -> Answer:
    # A first answer need not wait for these to load.
    from .pairing import search, telling

    pair, notes = _pair(session, text)
    with uncollected():
        found = search.search(session, pair)
        answer = telling.yes(session, found) if found.differences else telling.no(session, found)
    answer = replace(answer, details=(*notes, *answer.details))
    session.last, session.last_command = answer, None
    return answer


def _pair(session: Session, text: str) -> tuple[list[Card], tuple[str, ...]]:
    """The two cards, and how any short names were read."""
    text = clean(text).strip(" :?")
    if not text:
        raise JudgeError("syntax", _USAGE)
    # "With" joins two names, unless it is part of one.
    parts = lists.split(text, r" (?:with|vs\.?|versus|against|\+|&) ")
    readings = [text, *("".join(parts[:at]) + ";" + "".join(parts[at + 1 :]) for at in range(1, len(parts), 2))]
    faults: list[Exception] = []
    for reading in readings:
        names = session.names()
        try:
            return _cards(reading.removeprefix("between ").rstrip(), names), tuple(names.notes)
        except (GameError, JudgeError) as fault:
            faults.append(fault)
    raise faults[-1]


def _cards(text: str, names: Names) -> list[Card]:
    entries = lists.items(text, names, "new")
    if len(entries) != 2:
        named = f"only {entries[0][1].name}" if len(entries) == 1 else f"{len(entries):,} cards"
        raise JudgeError("syntax", f"This names {named}. {_USAGE}")
    cards = []
    for item, named_one in entries:
        card = named_one.card or names.pool.token(named_one.name)
        if card is None:
            raise JudgeError("unknown-name", f"{named_one.name} is not a card. {_USAGE}")
        if item.inside.lower() not in ("", "token") or item.level is not None or item.role or item.ordinal:
            raise JudgeError("syntax", f"Give {named_one.name} by its name alone: its situations are worked out.")
        cards.append(card)
    return cards
