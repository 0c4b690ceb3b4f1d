"""A face that its designer gives as text: its keys, checked and put in the usual form."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..inference.language.files import suggest
from ..notation.bare_mana import braced
from ..notation.words import Notation, NotationError
from .printed import Record
from .type_lines import read_type_line

KEYS = ("name", "cost", "type_line", "text", "pt", "power", "toughness", "loyalty", "defense", "colors")
OTHER_NAMES = {"type": "type_line", "mana_cost": "cost"}
DECORATION = ("flavor", "rarity", "artist")
"""Keys that have no effect on the game."""

_NO_COST = ("", "-", "—", "none", "no cost")
_TOKEN = r"[0-9Xx]/[0-9Xx]+ ((?:[A-Za-z-]+ ){1,8}?)(?:artifact |enchantment )?(?:creature )?tokens?\b"


def is_text(source: Record) -> bool:
    return any(key in source for key in ("type_line", "type", "text"))


def plain_face(source: Record, notation: Notation) -> Record:
    """The reader's arguments. Raises NotationError."""
    face: Record = {}
    for written, value in source.items():
        key = OTHER_NAMES.get(written, written)
        if key in DECORATION:
            continue
        if key not in KEYS:
            hint = suggest(key, KEYS + DECORATION) or f" It takes {', '.join(KEYS[1:])}."
            raise NotationError(f"A card given as text has no key '{key}'.{hint}", key)
        if key != written and key in source:
            raise NotationError(f"'{written}' and '{key}' are the same key. Keep one of the two.", written)
        if key == "colors":
            face[key] = list(notation.check(value, "color*"))
        elif key == "text" and isinstance(value, list):
            face[key] = "\n".join(notation.check(value, "text*"))
        elif value is not None:
            if not isinstance(value, str | int):
                raise NotationError(f"'{written}' is text. Put quotes round it.", written)
            face[key] = str(value).strip()
    type_line = read_type_line(face.get("type_line", ""))
    if not type_line.types:
        raise NotationError("A card given as text needs its 'type_line', such as 'Creature - Elf'.", "text")
    face["type_line"] = str(type_line)
    face.setdefault("text", "")
    if type_line.enchants and not re.search(r"(?im)^enchant ", face["text"]):
        face["text"] = f"Enchant {type_line.enchants}\n{face['text']}"
    return _with_size(_with_cost(face))


def _with_cost(face: Record) -> Record:
    cost = face.pop("cost", "")
    if cost.lower() in _NO_COST:
        return face
    if not (mana := braced(cost)):
        raise NotationError(f"Write the cost in mana symbols, such as 1G or \"{{1}}{{G}}\", and not '{cost}'.", "cost")
    return {**face, "cost": mana}


def _with_size(face: Record) -> Record:
    if "pt" not in face:
        return face
    size = re.fullmatch(r"([-+*0-9Xx]+) ?/ ?([-+*0-9Xx]+)", face.pop("pt"))
    if not size:
        raise NotationError("Write 'pt' as power and toughness, such as 2/3.", "pt")
    if "power" in face or "toughness" in face:
        raise NotationError("Give either 'pt', or 'power' and 'toughness'.", "pt")
    return {**face, "power": size[1].upper(), "toughness": size[2].upper()}


def subtypes_in(source: Record) -> Iterator[tuple[str, str]]:
    """What may be the subtypes of a face and of the tokens that it makes, each after the phrase for its kind."""
    if is_text(source):
        types, subtypes, _ = read_type_line(str(source.get("type_line") or source.get("type") or ""))
    else:
        types, subtypes = (re.findall(r"[\w-]+", str(source.get(key) or "")) for key in ("types", "subtypes"))
    is_creature = {"Creature", "Kindred", "Tribal"} & set(types)
    phrase = "creature_type" if is_creature else "land_type" if "Land" in types else "other_subtype"
    yield from ((phrase, subtype) for subtype in subtypes)
    for token in re.finditer(_TOKEN, str(source.get("text") or "")):
        words = token[1].split()
        named = [word for word in words if word[0].isupper()] or [words[-1].capitalize()]
        yield from (("creature_type", word) for word in named)
