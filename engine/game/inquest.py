"""What an answer is about, which decides what counts as a reason for it."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..cards.names import fold, short_name
from ..inference import Value
from ..notation.ids import player_id
from . import queries, tallying, tracing
from .commands import Command, GameError
from .state import names
from .state.doubts import Doubts
from .state.ledger import Ledger
from .state.table import Table

_OF_TRIGGERS = ("triggers", "what if")
_LIKE = {"power": "pt", "toughness": "pt", "triggered": "triggers", "castable": "can cast"}
"""The questions that have the same reasons as another."""


class Inquest(NamedTuple):
    """What an answer is about."""

    verb: str
    word: str | None
    """The zone, counter, type or keyword that is asked about. For an action, its verb."""
    player: str
    answer: str
    things: tuple[str, ...]
    """The objects that it names, in every zone that they have been in, or else its player."""
    words: frozenset[Value]
    """Those of the abilities and events that bear on it."""


def inquest(table: Table, ledger: Ledger, command: Command, answer: str) -> Inquest:
    if command.verb == "whether" and command.action:
        command = command.action
    if command.verb == "tally":
        command = tallying.explained_by(command)
    if command.verb in ("where", "is in"):
        return _of_a_trail(table, ledger, command)
    if command.verb in _LIKE and not (command.verb == "triggered" and command.subjects):
        command = replace(command, verb=_LIKE[command.verb])
    elif command.verb == "triggered":
        trails = tracing.trails(table.fork(doubts=Doubts(table.knowledge)), ledger, command)
        ends = tuple(dict.fromkeys(thing for trail in trails for thing in (trail.latest, trail.first)))
        return Inquest("triggered", None, player_id(command.player), answer, ends, frozenset())
    is_action = command.verb not in queries.COMMANDS and command.verb not in _OF_TRIGGERS
    verb = "action" if is_action else "triggers" if command.verb in _OF_TRIGGERS else command.verb
    player = player_id(command.player)
    bearing: dict[str, tuple[str, ...]] = dict(table.base.relation("table_what_bears_on_a_question").rows)
    words = {*(bearing.get(f"{verb} {command.word}") or bearing.get(verb) or ())}
    things = [] if is_action else _named(table, command)
    if verb == "count" and command.subjects:
        # What did not make a Zombie is asked after by the name alone.
        words = {short_name(command.subjects[0].name), *(() if things else words)}
    elif verb in ("has", "is a") and command.word:
        words |= {command.word, command.word.title()}
    if verb == "winner":
        things = [fact.player for fact in table.base.find("seat")]
    about_a_player = verb in ("life", "pool") or (verb == "count" and not command.subjects and not command.reading)
    word = command.verb if is_action else command.word
    return Inquest(verb, word, player, answer, (player,) if about_a_player else tuple(things), frozenset(words))


def _of_a_trail(table: Table, ledger: Ledger, command: Command) -> Inquest:
    """Where a card is has the same reasons as that there is one of it there."""
    trail = tracing.followed(table.fork(doubts=Doubts(table.knowledge)), ledger, command)
    things = [trail.latest]
    for thing in things:
        things += [fact.object for fact in table.base.find("became", new=thing) if fact.object not in things]
    zone, player = table.zone_of(trail.latest), player_id(command.player)
    return Inquest("count", zone or "battlefield", player, "1" if zone else "0", tuple(things), frozenset())


def _named(table: Table, command: Command) -> list[str]:
    if not command.subjects:
        return []
    named, things = command.subjects[0], []
    if command.verb == "count":
        wanted = (fold(named.name), f"{fold(named.name)} token")
        things = [thing for thing, name in table.situation.rows("called") if fold(name) in wanted]
        things += [fact.object for fact in table.situation.view.find("name", name=named.name)]
    else:
        with suppress(GameError):
            things = [names.find(table.fork(doubts=Doubts(table.knowledge)), named, player_id(command.player))]
    for thing in things:
        things += [fact.object for fact in table.base.find("became", new=thing) if fact.object not in things]
    return list(dict.fromkeys(things))
