"""Reads a token, or a card that has no name, from what it is: `1/1 green Saproling creature token with haste`."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..cards.model import Card
from ..cards.names import token_name
from ..game.commands import GameError, Named
from ..game.state.objects import UNKNOWN
from ..inference import Term, listed
from . import oracle
from .names import Names, singulars, subtypes
from .text import did_you_mean, number, quoted

HINT = re.compile(r"[0-9]/[0-9]|\b(?:tokens?|cards?)\b", re.I)
"""What every description has."""
_PARTS = re.compile(r"(.+?)(?: named (?P<name>.+?))?(?: with (?P<abilities>.+?))?(?: named (?P<late>[^\"]+))?", re.I)
_SIZE = re.compile(r"([0-9]+)/([0-9]+)")
_COLORS = ("white", "blue", "black", "red", "green", "colorless")
_COLOR = "|".join(_COLORS)
_SUPERTYPES = ("basic", "legendary", "snow")
_PERMANENTS = ("enchantment", "artifact", "land", "creature", "planeswalker")
_TYPES = (*_PERMANENTS, "instant", "sorcery", "battle", "kindred")
_LEADING = (*_COLORS, *_SUPERTYPES)


class _Description(NamedTuple):
    supertypes: list[str]
    size: str
    colors: list[str]
    subtypes: list[str]
    types: list[str]
    noun: str
    """`token`, `card` or nothing."""

    def __str__(self) -> str:
        words = (*self.supertypes, self.size, " and ".join(self.colors), *self.subtypes, *self.types, self.noun)
        return " ".join(filter(None, words))


def read(text: str, names: Names, is_new: bool) -> Named | None:
    """None if the words are no description. One that is not new only picks out something in the game."""
    if re.fullmatch(r"(?:unknown|random) cards?" + "|cards?" * is_new, text, re.I):
        return Named(UNKNOWN.name, card=UNKNOWN)
    parts = _PARTS.fullmatch(text)
    said = _description(parts[1]) if parts else None
    if not parts or not said:
        return None
    if said.noun == "token" and not said.size and not said.types:
        return None
    if is_new:
        _check(said, text)
    name, abilities = parts["name"] or parts["late"], parts["abilities"]
    name = name and (name.title() if name.islower() else name)
    spelled = str(said) + f" named {name}" * bool(name) + f" with {abilities}" * bool(abilities)
    card = _card(said, name, abilities, names)
    return Named(card.name, card=card, described=spelled, mark="token" if said.noun == "token" else None)


def _description(text: str) -> _Description | None:
    # Only colors are listed. Any other comma or "and" ends an entry, as in `Forest, 1/1 Soldier token`.
    text_alone = re.sub(rf"\b({_COLOR})(?:,? and|,)(?= (?:{_COLOR})\b)", r"\1", text.lower())
    if re.search(r",| and\b", text_alone):
        return None
    *words, last = text_alone.split() or [""]
    noun = last.removesuffix("s") if last in ("token", "tokens", "card", "cards") else ""
    words += [] if noun else [last]
    sizes = [word for word in words if _SIZE.fullmatch(word)]
    if len(sizes) > 1 or not words or not (sizes or noun):
        return None
    said = _Description([], "".join(sizes), [], [], [], noun)
    kinds = ((_COLORS, said.colors), (_SUPERTYPES, said.supertypes), (_TYPES, said.types), (subtypes(), said.subtypes))
    for word in (word for word in words if word not in sizes):
        forms = ((form, held) for form in (word, *singulars(word)) for known, held in kinds if form in known)
        if found := next(forms, None):
            found[1].append(found[0].title() if found[1] is said.subtypes else found[0])
        elif sizes and word.removesuffix("s") in ("token", "card"):
            raise GameError(
                "syntax", f"Only 'with ABILITIES' or 'named NAME' may follow {quoted(word)}, in {quoted(text)}."
            )
        elif sizes and (words[0] in sizes or words[0] in _LEADING) and len(text) < 200:
            hint = did_you_mean(word, [*_COLORS, *_TYPES, "token", *sorted(subtypes())])
            raise GameError("unknown-name", f"{quoted(word)} is no color or type, in {quoted(text)}.{hint}")
        else:
            return None
    if said.size and "creature" not in said.types and "Vehicle" not in said.subtypes:
        said.types.append("creature")
    if "Vehicle" in said.subtypes and "artifact" not in said.types:
        said.types.insert(0, "artifact")
    return said if said.types else None


def _check(said: _Description, text: str) -> None:
    if "creature" in said.types and not said.size and said.noun == "token":
        raise GameError("syntax", f"Give its power and toughness, as in {quoted(f'1/1 {text}')}.")
    if said.noun == "token" and not set(said.types) <= set(_PERMANENTS):
        raise GameError("syntax", f"A token is a permanent, and {quoted(text)} is not.")
    if "colorless" in said.colors and len(said.colors) > 1:
        raise GameError("syntax", f"{quoted(text)} can't be both colorless and a color.")


def _card(said: _Description, name: str | None, abilities: str | None, names: Names) -> Card:
    power, toughness = map(number, said.size.split("/")) if said.size else (None, None)
    is_token = said.noun == "token"
    types = tuple(dict.fromkeys(map(str.title, said.types)))
    called = name or " ".join(said.subtypes or types)
    if not name and not is_token and not said.size:
        called = " ".join([*said.subtypes, *said.types, "card"])
    face = Term(
        {
            "name": token_name(called) if is_token and not name else called,
            "supertypes": tuple(map(str.title, said.supertypes)),
            "types": types,
            "subtypes": tuple(said.subtypes),
            "colors": tuple("WUBRG"[at] for at, color in enumerate(_COLORS[:5]) if color in said.colors),
            "power": power,
            "toughness": toughness,
        }
    )
    held = oracle.abilities(abilities, names) if abilities else ()
    # An artifact token that is called a Treasure is the predefined one (CR 111.10).
    if is_token and not said.size and (predefined := names.pool.token(called)):
        held = (*listed(predefined.faces[0]["abilities"]), *held)
    face = face.but({"abilities": held or None})
    return Card(called, (face,), "normal" if is_token else "generic", "token" if is_token else "written")
