"""How facts name things: a player is "@me", and an object is "#12", numbered by arrival."""

from __future__ import annotations

from ..inference import Value


def player_id(name: str) -> str:
    return f"@{name}"


def is_player(value: Value) -> bool:
    return isinstance(value, str) and value.startswith("@")


def is_object(value: Value) -> bool:
    return isinstance(value, str) and value.startswith("#") and value[1:].isdecimal()


def arrival(thing: str) -> int:
    return int(thing[1:])
