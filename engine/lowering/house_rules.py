"""`house_rule` items: abilities of the game itself, in card language."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..inference.language.citations import house_citation
from ..inference.language.files import Item
from ..inference.language.terms import Term, Value, head, thaw, words_in
from ..notation.ids import house_rule_id
from ..notation.unhandled import unread_in
from ..notation.words import Notation, NotationError
from .collecting import Collector, Written, check_item
from .language import WORDINGS, CardLanguage, lines_of

KEYS = ("text", "says")
_QUOTED = re.compile(r'"[^"]*"')
_PERSONAL = re.compile(r"\b(you|your|opponents?)\b", re.IGNORECASE)
_ITSELF = re.compile(r"~|\bCARDNAME\b|\b[Tt]his (?!turn|way|combat|game|step|phase|mana|ability|effect)\w+")
_OF_A_CARD = ("self", "enchanted", "equipped", "chosen")
_GRANTING = ("gain", "abilities", "emblem", "having", "player_has")


def lower_house_rules(own: Sequence[Item], packaged: Sequence[Item], grammar: Path, written: Written) -> list[Item]:
    """The items, with rules in the place of each `house_rule`. Their abilities are added to `written`."""
    if not any(item.kind == "house_rule" for item in own):
        return list(own)
    every = [*packaged, *own]
    language = CardLanguage(grammar, [item for item in own if item.kind in WORDINGS])
    notation = Notation(every)
    taken = {item.data["rule"] for item in every if item.kind == "rule"}
    found = Collector()
    seen: dict[str, Item] = {}
    lowered = []
    for item in own:
        if item.kind != "house_rule":
            lowered.append(item)
            continue
        with found.trying():
            check_item(item, KEYS)
            name = _name(item, seen)
            id = "-".join(re.findall(r"\w+", name.lower()))
            id = f"{id}-house-rule" if id in taken else id
            abilities = []
            for line in lines_of(item.data["text"]):
                with found.trying():
                    abilities += [(line, ability) for ability in _abilities(item, line, language, notation)]
            written += [(item, ability) for _, ability in abilities]
            lowered += [_rule(item, name, id, place, *each) for place, each in enumerate(abilities)]
    found.finish()
    return lowered


def _name(item: Item, seen: dict[str, Item]) -> str:
    name = item.data["house_rule"]
    if not isinstance(name, str) or not re.search(r"\w", name):
        raise item.error("Give the house rule a name, as in '- house_rule: Mana burn'.")
    if not lines_of(item.data.get("text") or []):
        raise item.error(f"{name} needs 'text': what it does, as a card would say it.")
    first = seen.setdefault(" ".join(re.findall(r"\w+", name.lower())), item)
    if first is not item:
        raise item.error(f"{name} is already written at {first.file}:{first.line}. Keep one, or rename one.")
    return " ".join(name.split())


def _abilities(item: Item, line: Any, language: CardLanguage, notation: Notation) -> tuple[Value, ...]:
    if not isinstance(line, str):
        raise item.error(
            "'text' is card language, one ability on a line. Put quotes round a line with a colon.", "text"
        )
    if itself := _ITSELF.search(_QUOTED.sub("", line)):
        advice = "Say what it applies to, as in 'each creature'. In place of dealing damage, have a player lose life."
        raise item.error(f"A house rule is on no card, so '{itself[0]}' is nothing. {advice}", itself[0])
    if re.search(r"starting life", line, re.IGNORECASE):
        raise item.error("Starting life is a setting. Write '- settings: {starting_life: 40}'.", "starting")
    if language.is_instruction(line):
        raise item.error(
            f"\"{line}\" does not say when. Start it with, say, 'At the beginning of your upkeep,'.", "text"
        )
    try:
        abilities: tuple[Value, ...] = notation.check(language.abilities(item, "text", line, "Enchantment"), "ability*")
    except NotationError as error:
        raise item.error(f'"{line}" is not understood: {error}', "text") from None
    for ability in abilities:
        if head(ability) == "cost" or (head(ability) in notation.keywords and _is_keyword(line, language)):
            example = "'Creatures have haste.' or 'Lands have \"{T}: Add {C}.\"'"
            raise item.error(f"Only a card can have this: {line.rstrip('.')}. Give it to some, as in {example}", "text")
        own = set(words_in(ability, lambda _, key: key in _GRANTING)).intersection(_OF_A_CARD)
        if own or (isinstance(ability, Term) and ability["from"]) or head(ability) in ("as_enters", "enters_as_copy"):
            raise item.error(f'"{line}" is about the card that has it, and a house rule is on no card.', "text")
    return abilities


def _is_keyword(line: str, language: CardLanguage) -> bool:
    """The notation lists some static abilities among the keywords, but only a keyword can follow "have"."""
    return not unread_in(language.read(f"Creatures have {line.rstrip('.')}."))


def _rule(item: Item, name: str, id: str, place: int, line: str, ability: Value) -> Item:
    """An ability that says "you" is one that each player has. The active player controls any other."""
    personal = _PERSONAL.search(_QUOTED.sub("", line))
    holder = [{"seat": "$player"}, {"not": {"lost": "$player"}}] if personal else [{"turn": {"player": "$player"}}]
    source = house_rule_id(name)
    condition = [{"holds": {"condition": thaw(ability["while"]), "in": "$context"}}] if "while" in ability else []
    in_force = {"source": "$source", "id": [0, place, *["$player"] * bool(personal)], "ability": thaw(ability)}
    data = {
        **({"rule": f"{id}-{place + 1}", "part_of": id} if place else {"rule": id}),
        "cites": house_citation(name),
        "says": item.data.get("says") or line,
        "when": [
            *holder,
            {"let": {"$source": source}},
            {"let": {"$context": "= context($source, $player)"}},
            *condition,
        ],
        # It is older than every card, so their effects apply after it.
        "then": [{"in_force": {**in_force, "context": "$context", "time": 0}}],
    }
    return replace(item, kind="rule", data=data)
