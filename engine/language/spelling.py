"""Writes a command out in full, so that a saved game does not depend on short names."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from ..game.commands import Command, Named, Placed


def spell(command: Command, first_player: str | None = None) -> str:
    """The line for a command that changes the game. The first player goes without saying."""
    verb, word = command.verb, command.word
    if verb == "new":
        return "new " + f"{word} " * bool(word) + "; ".join(named.name for named in command.subjects)
    who = f"{command.player} " * (command.player != first_player)
    if verb == "set":
        return f"{who}set {word} {command.number}"
    if verb == "suppose":
        return f"{who}suppose {command.wording}"
    if verb == "repeat":
        return f"{who}repeat {command.number} " + " | ".join(spell(step, command.player) for step in command.round)
    if verb == "place":
        return f"{command.player}{'' if word == 'battlefield' else f' {word}'}: {spell_cards(command.placed)}"
    options = [*command.options, *(f"mode={mode}" for mode in command.modes)]
    options += [] if command.x is None else [f"x={command.x}"]
    parts = [None if command.player == first_player else command.player, verb, command.whose, command.number, word]
    parts.append(spell_cards(command.placed) or spell_names(command.subjects))
    parts.append(options and f"({', '.join(options)})" or None)
    if command.mana is not None:
        parts.append(f"for {command.mana}" if verb == "tap" else command.mana or "none")
    if verb == "choose":
        answers = ("first " * a.first + (_name(a.named) if a.named else a.text) for a in command.answers)
        parts.append("; ".join(answers) or "clear")
    if command.targets:
        parts.append("-> " + spell_names(command.targets))
    return " ".join(str(part) for part in parts if part not in (None, ""))


def spell_names(names: Iterable[Named]) -> str:
    return "; ".join(map(_name, names))


def _name(named: Named) -> str:
    parts = (
        named.whose and ("my" if named.whose == "me" else f"{named.whose}'s"),
        "commander" if named.mark == "commander" else named.described or named.name,
        named.mark == "token" and not named.described and "token",
        named.ordinal and f"#{named.ordinal}",
        named.role,
        named.share is not None and f"({named.share})",
    )
    return " ".join(part for part in parts if isinstance(part, str))


def spell_cards(cards: Iterable[Placed]) -> str:
    entries = []
    for card, copies in groupby(cards):
        notes = sorted(card.marks - ({"attacking"} if card.defender else set()))
        notes += [f"{n} {kind} counters" if kind in ("damage", "casts") else f"{kind}={n}" for kind, n in card.counters]
        links = {"owner": card.owner, "damage": card.damage, "casts": card.casts, "protector": card.protector}
        links |= {word: _name(named) for word, named in (("copy", card.copy), ("attacking", card.defender)) if named}
        notes += [f"{word}={value}" for word, value in links.items() if value]
        notes += [f"on={_name(card.on)}"] if card.on else []
        notes += [f"chosen={card.chosen}"] if card.chosen else []
        notes += [f"exiled={_name(named)}" for named in card.exiled]
        notes += [f"merged={_name(named)}" for named in card.merged]
        count = len(list(copies))
        entries.append(
            f"{count} " * (count > 1)
            + (card.named.described or card.named.name)
            + f" ({', '.join(notes)})" * bool(notes)
        )
    return "; ".join(entries)


def by(player: str, line: str) -> str:
    """A command as that player gives it."""
    return line if player == "me" else f"{player} {line}"
