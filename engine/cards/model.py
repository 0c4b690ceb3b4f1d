"""What is known of a card."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ..inference.language.terms import Term

Origin = Literal["bundled", "imported", "written", "token"]


@dataclass(frozen=True)
class Card:
    """A card and its faces, front first. Each face is a `face` term of the notation.

    Every part of a face's abilities is either handled by the rules or an `unread` term.
    """

    name: str
    faces: tuple[Term, ...]
    layout: str = "normal"
    origin: Origin = "written"
    identity: tuple[str, ...] = ()
    """Its color identity, as letters of WUBRG."""
