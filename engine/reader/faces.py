"""Reads a whole face: its type line, its numbers, and the layout of its text box."""

from __future__ import annotations

import re

from ..notation.zones import ZONES
from .abilities import AbilityReader
from .grammar import Grammar
from .meanings import Data, Unsure, fill, terms, uses, word_of
from .references import with_condition
from .text import SELF, lines, own_names, without_bare_name, without_name
from .tidy import finish

_SUPERTYPES = ("Basic", "Legendary", "Ongoing", "Snow", "World")
_LEVEL = re.compile(r"LEVEL ([0-9]{1,4})(?:-([0-9]{1,4})|\+)")
_SIZE = re.compile(r"([0-9]{1,4})/([0-9]{1,4})")
_CLASS_LEVEL = re.compile(r"((?:\{\w+\})+): Level ([0-9]{1,2})")
_STATION = re.compile(r"(?:STATION )?([0-9]{1,4})\+(?: \| |$)")
_NAMES = ("name", "named")
MOST_LINES = 100


def read_type_line(type_line: str) -> dict[str, list[str]]:
    left, *right = re.split(r"[—–]| - | -- ", type_line, maxsplit=1)
    kinds = ["Kindred" if word == "Tribal" else word for word in left.split()]
    return {
        "supertypes": [word for word in kinds if word in _SUPERTYPES],
        "types": [word for word in kinds if word not in _SUPERTYPES],
        "subtypes": re.findall(r"Time Lord|\S+", "".join(right).replace("’", "'")),
    }


def read_number(printed: str | int | None) -> Data:
    """A printed number. A star in it is 0 until an ability defines it (208.2a)."""
    if printed is None or printed == "":
        return None
    if re.fullmatch(r"[+-]?[0-9]{1,9}", str(printed)):
        return int(printed)
    if found := re.fullmatch(r"([0-9]{1,9})[+-]\*|\*\+([0-9]{1,9})", str(printed)):
        return int(found[1] or found[2])
    return "X" if printed == "X" else 0


def names_for_itself(face: Data) -> list[str]:
    is_character = "Legendary" in face["supertypes"] and bool({"Creature", "Planeswalker"} & set(face["types"]))
    return own_names(face["name"], is_character)


def with_self(line: str, face: Data, grammar: Grammar) -> str:
    """Put `~` for each name by which a face calls itself."""
    # A name that is also a creature type, as with a Goblin called Goblin, cannot be told from it.
    own = names_for_itself(face)
    types = [name for name in own if "creature_type" in grammar.phrases and grammar.single("creature_type", name)]
    line = without_name(line, [name for name in own if name not in types])
    for name in types:
        line = without_bare_name(line, name)
    return line


class TextBox:
    """The abilities of one face."""

    def __init__(self, grammar: Grammar, reader: AbilityReader, face: Data) -> None:
        self._grammar = grammar
        self._reader = reader
        self._face = face
        self._on_spell = bool({"Instant", "Sorcery"} & set(face["types"]))
        self._abilities: list[Data] = []
        self._band: Data = None
        """The condition of the level or station band that the lines are in."""

    def read(self, text: str, starred: bool) -> list[Data]:
        rows = self._rows(text)
        if len(rows) > MOST_LINES:
            return [{"unread": "face", "from": list(ZONES), "text": text}]
        spell: list[str] = []
        place = 0
        for row in rows:
            row = self._enter_band(row)
            found = self._reader.read(row, self._on_spell) if row else []
            if found is None:
                place = place if spell else len(self._abilities)
                spell.append(row)
            else:
                self._abilities += [with_condition(each, self._band) if self._band else each for each in found]
        if spell:
            self._abilities.insert(place, self._reader.spell(spell, self._abilities))
        self._join_spells()
        self._name_additional_costs()
        self._add_implied(starred)
        return list(fill_names(self._abilities, self._face["name"]))

    def _rows(self, text: str) -> list[str]:
        rows = []
        for line in lines(text):
            line = with_self(line, self._face, self._grammar)
            for pattern, to in self._grammar.rewrites:
                line = pattern.sub(to, line)
            rows.append(line)
        return rows

    def _enter_band(self, row: str) -> str:
        """Handle a line that starts a level (711.2, 716.2) or a station band (721.2); return what is left of it."""
        if level := _LEVEL.fullmatch(row):
            self._band = _has_counters("level", int(level[1]), int(level[2]) if level[2] else None)
        elif self._band and (size := _SIZE.fullmatch(row)):
            changes = [{"base_power": int(size[1])}, {"base_toughness": int(size[2])}]
            self._abilities.append({"affects": "self", "with": changes, "while": self._band})
        elif level := _CLASS_LEVEL.fullmatch(row):
            number = int(level[2])
            reached = [{"marked": f"level {number - 1}"}] * (number > 2)
            ready = {"check": "self", "is": [*reached, {"not": {"marked": f"level {number}"}}]}
            gain = {"mark": "self", "with": f"level {number}"}
            only = ["as_sorcery", {"if": ready}]
            self._abilities.append({"cost": [{"mana": level[1]}], "do": [gain], "only": only, "keyword": "level"})
            self._band = {"check": "self", "is": {"marked": f"level {number}"}}
        elif "station" in self._abilities and (station := _STATION.match(row)):
            self._band = _has_counters("charge", int(station[1]), None)
            return row[station.end() :]
        else:
            return row
        return ""

    def _join_spells(self) -> None:
        parts = [ability for ability in self._abilities if word_of(ability) == "spell"]
        if len(parts) > 1:
            self._abilities = [ability for ability in self._abilities if word_of(ability) != "spell"]
            self._abilities.append({"spell": [instruction for part in parts for instruction in part["spell"]]})

    def _name_additional_costs(self) -> None:
        """Keep the name of an additional cost only if the spell refers to it."""
        spells = [ability for ability in self._abilities if word_of(ability) == "spell"]
        wanted = {term["that"] for term in terms(spells, "that")}
        for index, ability in enumerate(self._abilities):
            if word_of(ability) == "additional_cost":
                cost = [each for each in ability["additional_cost"] if word_of(each) != "note"]
                named = [f"paid_{word_of(each)}" for each in cost]
                try:
                    cost = [
                        {**finish(c), "as": n} if n in wanted else finish(c) for c, n in zip(cost, named, strict=True)
                    ]
                except Unsure:
                    # One part of the cost speaks of another.
                    cost = [{"unread": "cost", "text": "an additional cost"}]
                self._abilities[index] = {**finish({**ability, "additional_cost": []}), "additional_cost": cost}

    def _add_implied(self, starred: bool) -> None:
        face, abilities = self._face, self._abilities
        if "Aura" in face["subtypes"] and "Creature" not in face["types"]:
            # An Aura's "other creatures" are other than the one that it enchants.
            for ability in abilities:
                if word_of(ability) == "affects" and uses(ability["affects"], "creature"):
                    ability["affects"] = fill(ability["affects"], {"another": {"not": "enchanted"}})
        if "station" in abilities and self._band and face["power"] is not None and "Creature" not in face["types"]:
            size = [{"base_power": face["power"]}, {"base_toughness": face["toughness"]}]
            abilities.append({"affects": "self", "with": [{"add_types": "Creature"}, *size], "while": self._band})
            # The size belongs to the band alone (721.2c).
            face["power"] = face["toughness"] = None
        is_sized = terms(abilities, "take_shape") or any(isinstance(a, dict) and "defining" in a for a in abilities)
        if starred and not is_sized:
            abilities.append({"unread": "face", "may_affect": ["pt"], "from": list(ZONES), "text": "*"})
        if "Battle" in face["types"] and set(face["subtypes"]) - {"Siege"}:
            # Who may protect a battle, and what its defeat brings, hang on its type (310.9a).
            abilities.append({"unread": "static", "text": f"the rules for a {' '.join(face['subtypes'])} battle"})


def _has_counters(kind: str, least: int, most: int | None) -> Data:
    bounds = [{"at_least": least}] + ([{"at_most": most}] if most is not None else [])
    return {"number": {"counters": kind, "of": "self"}, "is": bounds}


def fill_names(data: Data, name: str) -> Data:
    """Put the card's name back where it is a value, as in "cards named ~"."""
    if isinstance(data, list):
        return [fill_names(item, name) for item in data]
    if isinstance(data, dict):
        return {
            key: value.replace(SELF, name) if key in _NAMES and isinstance(value, str) else fill_names(value, name)
            for key, value in data.items()
        }
    return data
