"""Says so where an answer may rest on what was not stated of a card, such as its color or which copy is meant."""

from __future__ import annotations

from contextlib import suppress

from ..inference.language.terms import words_in
from ..notation.ids import player_id
from . import actions, ending, setup
from .commands import Command, GameError
from .state import choosing, names
from .state.doubts import Doubts
from .state.situation import Situation
from .state.table import Table

_OF_A_CARD_IN_HAND = ("can cast", "can play", "cost", "max x")


def remark(table: Table, command: Command, before: Situation | None = None) -> None:
    """Those of an action are looked for in the game as it was before, too."""
    for situation in filter(None, (before, table.situation)):
        if not any(situation.rows("vague")):
            continue
        trial = table.fork(doubts=Doubts(table.knowledge))
        trial.situation = situation
        things: list[str | None] = [None]
        with suppress(GameError):
            things = [names.find(trial, named, player_id(command.player)) for named in command.subjects[:1]] or things
        texts = [command.reading, *(fact.ability for fact in table.triggered)]
        texts += [face for named in command.subjects[:1] if named.card for face in named.card.faces]
        words = tuple(sorted({word for word in words_in(tuple(texts)) if isinstance(word, str)}))
        asked = {"verb": command.verb, "word": command.word, "object": things[0], "words": words}
        for fact in trial.aside((), minding=asked).find("assumes"):
            choosing.assume(table, fact.text)


def note_new_copy(table: Table, command: Command) -> None:
    """A question is tried on forks, which keep what they assume. This says if it was about a new copy of a card."""
    if command.verb not in _OF_A_CARD_IN_HAND or not command.subjects[0].card:
        return
    if setup.places_of(table, command.subjects[0].card):
        with table.trial() as trial:
            actions.proposals(trial, command, "play" if command.verb == "can play" else "cast")
            for text in trial.choices.assumed:
                choosing.assume(table, text)


def note_pending(table: Table) -> None:
    """Set-up performs no state-based actions, so a question may be about a board that could not last."""
    if ending.is_unsettled(table):
        choosing.assume(table, "this is asked before the state-based actions that the set-up calls for")
