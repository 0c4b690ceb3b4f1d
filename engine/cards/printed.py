"""Cards as card databases give them: text, before the Oracle reader has seen it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..notation.mana import COLORS
from .names import JOINT

Record = dict[str, Any]

LAND_COLORS = dict(zip(("Plains", "Island", "Swamp", "Mountain", "Forest"), COLORS, strict=True))
_ETERNAL = ("vintage", "legacy", "commander")
_LOOKALIKES = str.maketrans("‘’“”", "''\"\"", "\u200b\ufeff")
_SPLIT = ("split", "aftermath")
_CASUAL_TYPES = re.compile(r"\b(Plane|Phenomenon|Scheme|Vanguard|Conspiracy|Stickers|Attraction|Contraption|Dungeon)\b")


class DataError(Exception):
    """Card data that cannot be read or kept. The message names the cause."""


@dataclass
class Printed:
    """A card. Each face holds the reader's arguments; a face that the source lacks holds only its `name`."""

    name: str
    layout: str
    faces: list[Record]
    identity: list[str]
    colors_known: bool = True
    """Whether the source gives color indicators."""
    tournament: bool | None = None
    playtest: bool = False
    rank: int | None = None
    oracle_id: str | None = None


def colors_in(text: str | None) -> set[str]:
    """The colors of the mana symbols in a cost or in rules text, reminder text aside."""
    symbols = re.findall(r"\{([^{}]*)\}", re.sub(r"\([^()]*\)", "", text or ""))
    return {part for symbol in symbols for part in symbol.split("/") if part in COLORS}


def in_order(colors: Iterable[str]) -> tuple[str, ...]:
    present = set(colors)
    return tuple(color for color in COLORS if color in present)


def shown_colors(face: Record) -> set[str]:
    """What a face adds to its card's color identity, a color indicator aside."""
    lands = {color for land, color in LAND_COLORS.items() if land in (face.get("type_line") or "").split()}
    return colors_in(face.get("cost")) | colors_in(face.get("text")) | lands


def is_split(layout: str) -> bool:
    return layout in _SPLIT


def looks_casual(name: str, type_line: str) -> bool:
    """The best guess at a card outside tournament play, for sources that give no legality."""
    return name.startswith("A-") or bool(_CASUAL_TYPES.search(type_line))


def _text(source: Record, key: str) -> str | None:
    value = source.get(key)
    if value is not None and not isinstance(value, str | int):
        raise TypeError(key)
    return None if value in (None, "") else _plain(str(value))


def _plain(text: str) -> str:
    """Text with composed accents, and plain quotes, spaces and line ends."""
    lines = unicodedata.normalize("NFC", text.translate(_LOOKALIKES)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines)


def card_name(text: str) -> str:
    name = _plain(text)
    if not name or not name.isprintable():
        raise DataError(f"{text[:80]!r} is not a card's name")
    return name


def _rank(value: object) -> int | None:
    digits = str(value).removesuffix(".0")
    return int(digits) if digits.isdecimal() else None


def _face(source: Record, name: str, cost: str, type_line: str, text: str, indicator: str) -> Record:
    face = {
        "name": name,
        "cost": _text(source, cost),
        "type_line": _text(source, type_line) or "",
        "text": _text(source, text) or "",
        **{key: _text(source, key) for key in ("power", "toughness", "loyalty", "defense")},
        "colors": list(in_order(source.get(indicator) or ())) or None,
    }
    return {key: value for key, value in face.items() if value is not None}


def _tournament(legalities: Record | None) -> bool | None:
    if legalities is None:
        return None
    return any(str(legalities.get(name)).lower() in ("legal", "restricted") for name in _ETERNAL)


def from_scryfall(card: Record) -> Printed | None:
    """A Scryfall card object. None for tokens, emblems and art cards, which share names and are no cards."""
    layout = card.get("layout") or "normal"
    sources = card.get("card_faces") or [card]
    if layout in ("token", "double_faced_token", "emblem", "art_series"):
        if "Dungeon" not in card.get("type_line", ""):
            return None
    elif (sources[0].get("type_line") or "Card").split()[0] in ("Card", "Token"):
        return None
    by_name = {card_name(source["name"]): source for source in sources}
    faces = [_face(s, name, "mana_cost", "type_line", "oracle_text", "color_indicator") for name, s in by_name.items()]
    if layout == "reversible_card":
        if len(faces) > 1 and "Adventure" not in faces[1]["type_line"] and "Omen" not in faces[1]["type_line"]:
            return None
        layout = "adventure" if len(faces) > 1 else "normal"
    if layout == "adventure" and "Land" in faces[0]["type_line"] and "cost" in faces[0] and "cost" not in faces[-1]:
        # Some files put the Adventure's cost on the land.
        faces[-1]["cost"] = faces[0].pop("cost")
    return Printed(
        name=JOINT.join(by_name),
        layout=layout,
        faces=faces,
        identity=list(in_order(card.get("color_identity") or set().union(*map(shown_colors, faces)))),
        tournament=_tournament(card.get("legalities")),
        playtest="playtest" in (card.get("promo_types") or ()) and not _tournament(card.get("legalities")),
        rank=_rank(card.get("edhrec_rank")),
        oracle_id=card.get("oracle_id") or sources[0].get("oracle_id"),
    )


def from_mtgjson(sources: list[Record]) -> Printed:
    """The MTGJSON faces of one card, in any order. Faces that its name promises and the list lacks are left empty."""
    first = sources[0]
    layout = first.get("layout") or "normal"
    names = list(dict.fromkeys(card_name(first["name"]).split(JOINT)))
    given: dict[str, Record] = {}
    for source in sources:
        given.setdefault(card_name(source.get("faceName") or source["name"]).split(JOINT)[0], source)
    if layout == "meld":
        names = list(given)[:1]
    elif layout == "reversible_card":
        layout = "adventure" if len(names) > 1 else "normal"
    faces = [
        _face(given[name], name, "manaCost", "type", "text", "colorIndicator") if name in given else {"name": name}
        for name in names
    ]
    return Printed(
        name=JOINT.join(names),
        layout=layout,
        faces=faces,
        identity=list(in_order(first.get("colorIdentity") or set().union(*map(shown_colors, faces)))),
        colors_known="colors" in first,
        tournament=_tournament(first.get("legalities")),
        playtest=bool(first.get("isFunny")) and not _tournament(first.get("legalities")),
        rank=_rank(first.get("edhrecRank")),
        oracle_id=(first.get("identifiers") or {}).get("scryfallOracleId"),
    )


def group_mtgjson(sources: Iterable[Record]) -> list[list[Record]]:
    """MTGJSON faces, card by card. Different cards can share a name, and one card can be printed twice."""
    groups: dict[tuple[str, str | None], list[Record]] = {}
    backs = []
    for source in sources:
        if source.get("front"):
            backs.append(source)
            continue
        name = source["name"]
        if source.get("layout") == "meld":
            name = source.get("faceName") or name.split(JOINT)[0]
        identity = (source.get("identifiers") or {}).get("scryfallOracleId")
        groups.setdefault((JOINT.join(dict.fromkeys(name.split(JOINT))), identity), []).append(source)
    for back in backs:
        groups.setdefault((back["front"] + JOINT + back["name"], None), []).append(back)
    return [sorted(group, key=lambda face: face.get("layout") == "reversible_card") for group in groups.values()]


def may_have_indicator(card: Printed, face: Record) -> bool:
    """Whether a face from a source without color indicators could have one."""
    if card.colors_known or not card.identity or "type_line" not in face:
        return False
    types = face["type_line"].split()
    if "Land" in types:
        return "Creature" in types
    if face.get("cost") is None:
        return card.layout != "flip" and not looks_casual("", face["type_line"])
    if face["cost"] == "{0}" and "Artifact" not in types:
        return True
    shown = set().union(*map(shown_colors, card.faces))
    return len(card.faces) == 1 and not shown.issuperset(card.identity) and "color" not in face.get("text", "")
