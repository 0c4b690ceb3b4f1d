"""A card, or part of one, as YAML that a knowledge file reads back the same."""

from __future__ import annotations

import json
import re
from typing import Any

from ..inference.language.terms import Value, thaw
from .model import Card
from .printed import in_order
from .written import identity_of

WIDTH = 100
_BARE = re.compile(r"(?!(?:null|true|false|True|False)$)[A-Za-z][\w'/+-]*(?: [\w'/+-]+)*", re.ASCII)


def _flow(data: Any) -> str:
    if isinstance(data, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return "[" + ", ".join(map(_flow, data)) + "]"
    if isinstance(data, str) and _BARE.fullmatch(data):
        return data
    # Files are read with plain quotes and spaces, so the others are kept as escapes.
    quoted = json.dumps(data, ensure_ascii=False)
    return "".join(c if c.isprintable() and c not in "‘’“”" else f"\\U{ord(c):08x}" for c in quoted)


def _block(data: Any, room: int) -> list[str]:
    """A list or a mapping, one member to a line. A member that is too long is opened in turn."""
    rows = []
    members = [(f"{_flow(k)}:", v) for k, v in data.items()] if isinstance(data, dict) else [("-", v) for v in data]
    for lead, value in members:
        line = f"{lead} {_flow(value)}"
        if not (value and isinstance(value, dict | list)) or (
            len(line) <= room and lead not in ("abilities:", "faces:")
        ):
            rows.append(line)
        elif lead == "-":
            first, *rest = _block(value, room - 2)
            rows += [f"- {first}", *(f"  {row}" for row in rest)]
        else:
            rows += [lead, *(f"  {row}" for row in _block(value, room - 2))]
    return rows


def abilities_as_yaml(abilities: tuple[Value, ...]) -> list[str]:
    return _block({"abilities": thaw(abilities)}, WIDTH)


def card_as_yaml(card: Card) -> list[str]:
    data: dict[str, Any] = {"token" if card.origin == "token" else "card": card.name}
    if card.layout != "normal":
        data["layout"] = card.layout
    if card.identity != in_order(set().union(*map(identity_of, card.faces))):
        data["identity"] = list(card.identity)
    if len(card.faces) == 1 and card.faces[0]["name"] == card.name:
        data |= {key: value for key, value in thaw(card.faces[0]).items() if key != "name"}
    else:
        data["faces"] = thaw(card.faces)
    first, *rest = _block(data, WIDTH - 2)
    return [f"- {first}", *(f"  {row}" for row in rest)]
