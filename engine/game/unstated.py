"""Says so where an answer may rest on something that set-up did not state of a card, such as its color."""

from __future__ import annotations

from contextlib import suppress

from ..inference.language.terms import words_in
from ..notation.ids import player_id
from .commands import Command, GameError
from .state import choosing, names
from .state.doubts import Doubts
from .state.situation import Situation
from .state.table import Table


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
