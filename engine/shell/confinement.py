"""What a confined `Judge` may do: play and ask, with no file and no setting on a caller's word.

The game's own commands touch neither, and they are all that `|`, `repeat`, `what if`, `why not` and a story can play.
Those of the shell are listed here, so a new one is refused until it is added.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from .answer import JudgeError

_WHOLLY = (
    *("ask", "board", "card", "define", "example", "examples", "facts", "help", "interactions", "read", "redo"),
    *("rule", "rulings", "search", "share", "show", "undo", "why"),
)
_IN_PART: dict[str, tuple[Callable[[str], object], str]] = {
    "budget": (lambda text: not text.strip(), "The budget can't be changed here."),
    "deck": (
        lambda text: text.partition("\n")[2].strip(),
        "A deck can't be read from a file here. Write 'deck me library:', with the list below it and then 'end'.",
    ),
    "export": (
        re.compile(r"\s*(all\s+)?\S*\s*", re.I).fullmatch,
        "A diagram can't be written to a file here. Leave out the file's name to see it.",
    ),
}
_ONLY = "This judge only plays and answers: it opens no file and changes no setting."


class Refused(JudgeError):
    """A command that a confined judge does not run."""


def admit(word: str, text: str) -> None:
    """Raise unless the shell's command of that word, with the text that it will be given, is allowed."""
    if word in _WHOLLY:
        return
    is_allowed, refusal = _IN_PART.get(word, (lambda _: False, f"'{word}' can't be used here."))
    if not is_allowed(text):
        raise Refused("unsupported", f"{refusal} {_ONLY}")
