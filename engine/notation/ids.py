"""How facts name things: a player is "@me", an object is "#12", numbered by arrival, and a house rule "§Mana burn"."""

from __future__ import annotations

from ..inference import Value


def player_id(name: str) -> str:
    return f"@{name}"


def house_rule_id(name: str) -> str:
    """What stands as the source of a house rule's abilities."""
    return f"§{name}"


def is_house_rule(value: Value) -> bool:
    return isinstance(value, str) and value.startswith("§")


def is_player(value: Value) -> bool:
    return isinstance(value, str) and value.startswith("@")


def is_object(value: Value) -> bool:
    return isinstance(value, str) and value.startswith("#") and value[1:].isdecimal()


def has_name(value: Value) -> bool:
    return is_player(value) or is_object(value) or is_house_rule(value)


def arrival(thing: str) -> int:
    return int(thing[1:])
