"""The JSON Schema of knowledge files, made from the notation so that editors complete and check its words."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any

from ..cards.written import LAYOUTS
from ..inference.language.files import VERSION, Item
from ..inference.language.rules import KINDS as DEFINED
from ..notation.words import CHOICES, JOINED, MANA, Notation, Slot, Word

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
# Editors read YAML in their own way: to them `106.7` is a number, and `yes` may be a boolean.
_SCALAR: Schema = {"type": ["string", "number"]}
_FLAG: Schema = {"enum": ["yes", "no", True, False]}
_ANY: Schema = {}


def _ref(kind: str) -> Schema:
    return {"$ref": f"#/definitions/{kind}"}


def _some(member: Schema) -> Schema:
    return {"anyOf": [member, {"type": "array", "items": member}]}


def _mapping(properties: Schema, *required: str, closed: bool = True) -> Schema:
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": not closed}


def _slot(notation: Notation, slot: Slot) -> Schema:
    options = [_ref(kind) for kind in notation.kinds_of(slot)]
    if literals := [kind for kind in slot.kinds if kind not in notation.kinds_of(slot)]:
        options.append({"enum": literals})
    one = options[0] if len(options) == 1 else {"anyOf": options}
    return _some(one) if slot.many else one


def _word(notation: Notation, word: Word) -> Schema:
    properties = {key: _slot(notation, slot) for key, slot in word.slots.items()}
    if word.bare:
        properties[word.name] = {"enum": ["yes", True, None]}
    required = dict.fromkeys([word.name, *(key for key, slot in word.slots.items() if not slot.optional)])
    return {"description": word.sentence, **_mapping(properties, *required)}


def _kinds(notation: Notation) -> Schema:
    kinds: Schema = {kind: {"enum": list(choices)} for kind, choices in CHOICES.items()}
    kinds |= {
        "text": _SCALAR,
        "number": {"type": "integer"},
        "flag": _FLAG,
        "mana": {"type": "string", "pattern": f"^{MANA}$"},
        "aspect": {"enum": notation.aspects},
        "values": {"anyOf": [_SCALAR, {"type": "array", "items": _ref("values")}, _ref("things")]},
    }
    also = {"amount": "number", "filter": "number", "production": "mana", "token": "face"}
    for kind, words in notation.words.items():
        options = [_word(notation, word) for word in words.values()]
        if bare := [word.name for word in words.values() if word.bare]:
            options.insert(0, {"enum": bare})
        if kind in also:
            options.append(_ref(also[kind]))
        if kind in JOINED:
            options.append({"type": "array", "items": _ref(kind)})
        kinds[kind] = {"anyOf": options}
    return kinds


def _items(notation: Notation, known: Sequence[Item]) -> dict[str, Schema]:
    face = {key: _slot(notation, slot) for key, slot in notation.words["face"]["name"].slots.items()}
    face |= dict.fromkeys(("type_line", "type", "pt", "flavor", "rarity", "artist"), _TEXT)
    face |= {"text": _some(_TEXT), "cost": _SCALAR, "mana_cost": _SCALAR}
    face |= {key: {"anyOf": [face[key], _TEXT]} for key in ("power", "toughness", "loyalty", "defense")}
    card = face | {
        "layout": {"enum": list(LAYOUTS)},
        "identity": _some(_ref("color")),
        "faces": {"type": "array", "items": _mapping(face, "name")},
    }
    conditions = _some({"type": ["object", "string"]})
    reason = {"cites": _some(_SCALAR), "says": _TEXT, "when": conditions}
    ruling = _mapping({"card": _TEXT, "date": _TEXT}, "card", "date", closed=False)
    aspects, zones, texts = _some(_ref("aspect")), _some(_ref("zone")), _some(_SCALAR)
    table: Schema = {"type": "object"}
    cases = {"type": "array", "items": _mapping({"when": conditions, "then": conditions}, "then")}
    rule = reason | {"then": conditions, "cases": cases, "replaces": _TEXT, "after": _TEXT, "handles": texts}
    dated = {"anyOf": [_TEXT, _mapping({"date": _TEXT, "words": texts, "says": _TEXT, "cites": texts}, "date")]}
    settings = {item.data["setting"]: {"type": "integer", "description": item.data["says"]} for item in known}
    return {
        "version": {"version": {"enum": list(range(1, VERSION + 1))}},
        "fact": {"fields": _some(_TEXT), "says": _TEXT, "quiet": _FLAG, "staged": _FLAG, "sorts": table}
        | {"told": {"type": ["string", "object"], "additionalProperties": _TEXT}},
        "rule": rule | {"ruling": ruling, "explains": conditions},
        "table": rule | {"columns": texts, "rows": {"type": "array"}, "sentence": _TEXT},
        "ruling": reason
        | {
            "words": texts,
            "cards": {"type": "object", "additionalProperties": _some(dated)},
            "explains": conditions,
            "replaces": _TEXT,
        },
        "keyword": {"id": _TEXT, "cites": texts, "says": _TEXT, "means": conditions, "replaces": _TEXT},
        "house_rule": {"text": _some(_TEXT), "says": _TEXT},
        "withdraw": {"withdraw": texts, "says": _TEXT},
        "settings": {"settings": _mapping(settings, closed=False)},
        "setting": {"value": _ref("number"), "at_least": _ref("number"), "cites": texts, "says": _TEXT},
        "sentence": {"if": conditions, "then": conditions, "is": conditions, "adds_to": _TEXT, "means": _TEXT},
        "noun": {"if": conditions, "is": _ANY, "parts": texts, "main": _TEXT, "needs": _TEXT, "means": _TEXT},
        "event": {"is": table, "told": table, "given": conditions, "watched": _FLAG, "means": _TEXT},
        "quote": {"of": {"enum": list(notation.words)}, "is": _ANY, "means": _TEXT},
        "sort": {
            "slots": texts,
            "words": {"type": ["object", "array"]},
            "pattern": _TEXT,
            "quotes": texts,
            "anywhere": _FLAG,
            "keywords": _ANY,
            "means": _TEXT,
        },
        "define": reason | {"kind": {"enum": list(DEFINED)}, "takes": _some(_TEXT), "gives": _ANY},
        "words": {"common": _TEXT, "are": table},
        "aspect": {"says": _TEXT, "always": _FLAG, "facts": texts, "events": texts},
        "context": {"holds": _TEXT, "says": _TEXT},
        "card": card,
        "token": card,
        "second_face": face,
        "color_indicator": {"colors": _some(_ref("color"))},
        "battle": {"defense": {"type": "integer"}},
        "unhandled": {"unhandled": texts, "about": texts, "may_affect": aspects, "from": zones},
        "handled_types": {"handled_types": texts},
        "phrase": {"reads": table, "prefer": _FLAG},
        "story_phrase": {"reads": table},
        "story_words": {"are": {"type": ["object", "array"]}},
        "nicknames": {"nicknames": table},
        "word": {"matches": _TEXT, "gives": _TEXT},
        "names": {"are": texts, "plurals": table},
        "prefer": {"in": _TEXT, "to": texts, "says": _TEXT},
        "rewrite": {"to": _TEXT, "prefer": _FLAG},
        "shorthand": {
            "to": _TEXT,
            "case": {"enum": ["lower", "upper"]},
            "doubt": _TEXT,
            "always": _FLAG,
            "prefer": _FLAG,
        },
        "clues": {"are": table},
        "unread_keywords": {
            "unread_keywords": texts,
            "as": _TEXT,
            "may_affect": aspects,
            "from": zones,
            "events": texts,
        },
    }


# These carry keys for the game, or for the reader, beyond the ones that every such item has.
_OPEN = ("fact", "aspect", "phrase", "word", "names", "rewrite", "clues", "unread_keywords")


def schema(notation: Notation, settings: Sequence[Item] = ()) -> Schema:
    items = [
        {"title": kind, **_mapping({kind: _SCALAR} | keys, kind, closed=kind not in _OPEN)}
        for kind, keys in _items(notation, settings).items()
    ]
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A judgecall knowledge file",
        "type": "array",
        "items": {"anyOf": items},
        "definitions": _kinds(notation),
    }


def as_text(notation: Notation, settings: Sequence[Item] = ()) -> str:
    """The schema with one option on each line, which keeps its changes small."""
    text = json.dumps(schema(notation, settings))
    return text.replace(' {"description"', '\n{"description"').replace(' {"title"', '\n{"title"') + "\n"
