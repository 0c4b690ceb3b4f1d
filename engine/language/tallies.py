"""Reads `tally`."""

from __future__ import annotations

import re
from dataclasses import replace

from ..game.commands import Command, GameError
from ..game.state.tallies import kinds
from . import lists
from .names import Names
from .shapes import match, one_name
from .text import did_you_mean, quoted

_WAY = r"(\w+) (to|from) (?:the )?(battlefield|hand|command|graveyard|exile|stack)(?: zone)?"


def tally(command: Command, text: str, names: Names) -> Command:
    names.recall()
    found = match(command, r"(who )?(.+?)(?: (?:of|by|on) (.+?))?(?: ?-> ?(.+))?", text)
    what, options = found[2].lower(), ("who",) * bool(found[1])
    if what.endswith(" counters"):
        what, options = "counters", (*options, what.removesuffix(" counters"))
    if (way := re.fullmatch(_WAY, what)) and "back" in kinds().get(way[1], ()):
        what, options = way[1], (*options, f"{way[2]} {way[3]}")
    if what not in kinds():
        hint = did_you_mean(what, kinds()) or f" It adds up {', '.join(kinds())}."
        raise GameError("syntax", f"{quoted(what)} is nothing that 'tally' adds up.{hint}")
    if found[4] and what != "damage":
        raise GameError("syntax", "Of what 'tally' adds up, only damage takes an arrow.")
    subjects = one_name(command, found[3], names, "any" if what == "tokens" else "object") if found[3] else ()
    return replace(
        command,
        word=what,
        options=options,
        subjects=subjects,
        targets=lists.objects(found[4], names)[:1] if found[4] else (),
    )
