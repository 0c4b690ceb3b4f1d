"""Reads the answers that `choose` queues."""

from __future__ import annotations

import re
from dataclasses import replace

from ..game.commands import Command, GameError, QueuedAnswer
from . import lists
from .names import Names
from .shapes import (
    usage,
)
from .text import MAX_OBJECTS, number

_PLAIN_ANSWER = re.compile(
    r"yes|no|none|white|blue|black|red|green|colorless|top|bottom|-?[0-9]+|mode [0-9]+|(\{[^{}]+\})+|[wubrgc]"
    r"|artifact|battle|creature|enchantment|instant|land|planeswalker|sorcery|[+-][0-9]+/[+-][0-9]+"
)


def choose(command: Command, text: str, names: Names) -> Command:
    if text.lower() == "clear":
        return command
    answers = [answer for part in lists.split(text, ";")[::2] if part.strip() for answer in _answers(part, names)]
    if len(answers) > MAX_OBJECTS:
        raise GameError("limit", f"At most {MAX_OBJECTS:,} answers may be queued at once.")
    if not answers:
        raise usage("choose")
    return replace(command, answers=tuple(answers))


def _answers(text: str, names: Names) -> list[QueuedAnswer]:
    text = text.strip()
    words = re.sub(r"^mode ?= ?", "mode ", text.lower())
    if _PLAIN_ANSWER.fullmatch(words):
        for digits in re.findall("[0-9]+", words):
            number(digits)
        return [QueuedAnswer(words)]
    if not lists.exactly(text, names, "any"):
        if share := re.fullmatch(r"([0-9]+) (?:damage )?to (.+)", text, re.I):
            takers = lists.objects(share[2], names, "any")
            return [QueuedAnswer(f"{number(share[1])} to {named.name.lower()}") for named in takers]
        parts = lists.split(text, ",")
        for start in range(0, len(parts), 2) if 1 < len(parts) < 200 else ():
            part = parts[start].strip().lower()
            if _PLAIN_ANSWER.fullmatch(part) or (start and part.startswith("first ")):
                before, after = "".join(parts[: max(start - 1, 0)]), "".join(parts[start + 2 :])
                groups = (before, "".join(parts[start:])) if part.startswith("first ") else (before, part, after)
                return [answer for group in groups if group.strip() for answer in _answers(group, names)]
        if words.startswith("first ") and words != "first strike":
            if words[6:] in names.keywords and not lists.exactly(text[6:], names, "any"):
                return [QueuedAnswer(words[6:], first=True)]
            return [QueuedAnswer(n.name.lower(), n, first=True) for n in lists.objects(text[6:], names, "any")]
    # A size may describe a creature, or be the answer itself. A saved game spells it as the former.
    size = re.fullmatch(r"([0-9]+/[0-9]+)(?: creature)?", words)
    try:
        return [
            QueuedAnswer(size[1] if size else each.name.lower(), each) for each in lists.objects(text, names, "any")
        ]
    except GameError as error:
        # An answer need not be a name at all, but one that is nearly a name is a slip.
        if error.kind in ("ambiguous", "limit") or names.nearly(text):
            raise
        return [QueuedAnswer(words)]
