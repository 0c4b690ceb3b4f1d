"""The game so far in sentences: set-up's confirmations, `what happened` and `log`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..game.commands import Account, Command
from ..game.events.tellings import phrases
from ..game.state.labels import possessive
from ..language.spelling import spell_cards, spell_names
from ..notation.ids import player_id
from .answer import Answer, listing


class Logged(NamedTuple):
    """One command that changed the game. It holds only text, so a long game keeps no views alive through it."""

    line: str
    account: Account
    is_action: bool = False
    assumed: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()


def confirmation(command: Command) -> str:
    """What a set-up command has done."""
    whose = possessive(player_id(command.whose or command.player))
    who = "you" if command.player == "me" else command.player
    if command.verb == "place":
        zone = phrases("zone")[command.word or "battlefield"].replace("$owner", whose)
        where = {"battlefield": f"on {zone} for {who}", "library": f"in {zone}, from the top"}.get(command.word or "")
        where = f"in {whose} sideboard" if command.word == "sideboard" else where
        where = where or f"in {zone}" + f" for {who}" * (whose not in zone)
        return f"Placed {where}: {spell_cards(command.placed)}." if command.placed else "Placed nothing."
    if command.verb == "take":
        return f"Took off the board: {spell_names(command.subjects)}."
    if command.verb == "set life":
        return f"Set {whose} life to {command.number}."
    if command.verb == "set library":
        return f"Set {whose} library to {command.number} card{'s' * (command.number != 1)}."
    if command.verb == "set storm":
        return f"Set the spells that {who} cast this turn to {command.number}."
    if command.verb == "set room":
        return f"Put {whose} venture marker in {command.word}."
    if command.verb == "set completed":
        return f"Noted that {who} completed {command.word}."
    if command.verb == "set initiative":
        return f"Gave {who} the initiative."
    if command.verb == "set":
        return f"Set {whose} {command.word} counters to {command.number}."
    if command.verb == "set pool":
        return f"Set {whose} mana pool to {command.mana}." if command.mana else f"Emptied {whose} mana pool."
    if command.verb == "set turn":
        return f"It is now {whose} {phrases('step')[command.word]}."
    return ""


def what_happened(log: Sequence[Logged]) -> Answer:
    last = next((each for each in reversed(log) if each.is_action), None)
    if last is None:
        return listing(["Nothing has happened yet: no action has been taken in this game."])
    events = last.account.sentences
    return replace(listing(list(events)), events=events, assumed=last.assumed, caveats=last.caveats)


def so_far(log: Sequence[Logged], caveats: tuple[str, ...]) -> Answer:
    """Each action under its command. Only the latest says what waits on the stack."""
    last = next((each for each in reversed(log) if each.is_action), None)
    lines: list[str] = []
    events: list[str] = []
    for each in log:
        if each.is_action:
            told = each.account.sentences if each is last else each.account.told
            events += told
            lines += [f"> {each.line}", *(f"  {text}" for text in told)]
            lines += [f"  Assumed: {text}" for text in each.assumed]
        else:
            lines += each.account.told
    return replace(listing(lines or ["Nothing has happened yet in this game."]), events=tuple(events), caveats=caveats)
