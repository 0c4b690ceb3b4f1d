"""Card names as people type them."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

JOINT = " // "
_PLAIN = str.maketrans(
    {"’": "'", "‘": "'", "`": "'", "´": "'", "æ": "ae", "œ": "oe", "꞉": ":"}
    | dict.fromkeys("–—−‐‑", "-")
    | dict.fromkeys('"“”®\u200b\ufeff', "")
)


class Name(NamedTuple):
    """One name that a card answers to."""

    spelled: str
    card: str
    standing: int
    """Which card a shared name means: the lowest of OWN, FACE and UNREAL."""


OWN, FACE, UNREAL = range(3)


def spelling(text: str) -> str:
    """Text without its case, accents, styles of quote and extra spaces."""
    text = text.casefold().translate(_PLAIN)
    if not text.isascii():
        text = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
        text = text.encode("utf-8", "replace").decode()
    if "/" in text:
        text = re.sub("/+", JOINT, text)
    return " ".join(text.split())


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which names are compared: `spelling`, and no commas."""
    return spelling(text.replace(",", " "))


def token_name(words: str) -> str:
    """The name of a token that was given none, from its subtypes (CR 111.4)."""
    return f"{words} Token"


def short_name(name: str) -> str:
    """A name as answers and commands spell it. The rules compare only whole names."""
    return name.removesuffix(token_name(""))


def names_of(card: str, faces: Iterable[str], real: bool = True) -> list[Name]:
    """A card's whole name and the names of its faces."""
    standings = {card: OWN}
    for place, face in enumerate(faces):
        standings.setdefault(face, FACE if place else OWN)
    return [Name(spelled, card, standing if real else UNREAL) for spelled, standing in standings.items()]
