"""The other names under which cards are printed, such as those of the Godzilla series."""

from __future__ import annotations

from collections.abc import Iterator

from .names import JOINT
from .printed import Printed, Record, card_name

Alternate = tuple[str, str]
"""The name on a printing, and the real name of the card or face."""


def _of_card(card: Printed, whole: str | None, faces: list[tuple[str | None, str]]) -> Iterator[Alternate]:
    named = [(card_name(other), card_name(real)) for other, real in faces if other and other.strip()]
    yield from named
    real = card.name.split(JOINT)
    by_face = {face: other for other, face in named}
    if len(real) > 1 and by_face.keys() >= set(real):
        yield JOINT.join(by_face[face] for face in real), card.name
    if whole and whole.strip():
        parts = card_name(whole).split(JOINT)
        if len(parts) == len(real) > 1:
            yield from zip(parts, real, strict=True)
        # Some files repeat a face's name as the card's.
        if all(card_name(whole) != other for other, _ in named):
            yield card_name(whole), card.name


def in_scryfall(card: Printed, source: Record) -> Iterator[Alternate]:
    # In any other language, the printed name is a translation.
    for key in ("flavor_name", "printed_name") if source.get("lang", "en") == "en" else ("flavor_name",):
        faces = [(face.get(key), face["name"]) for face in source.get("card_faces") or ()]
        yield from _of_card(card, source.get(key), faces)


def in_mtgjson(card: Printed, sources: list[Record]) -> Iterator[Alternate]:
    """`sources` are the faces of all the card's printings in a set."""
    for key, of_face in (("flavorName", "faceFlavorName"), ("printedName", "facePrintedName")):
        printings: dict[object, list[Record]] = {}
        for source in sources:
            is_own = key == "flavorName" or source.get("language", "English") == "English"
            if is_own and (source.get(key) or source.get(of_face)):
                printings.setdefault(source.get("number"), []).append(source)
        for printing in printings.values():
            faces = [(face.get(of_face), face.get("faceName") or card.name) for face in printing]
            for whole in dict.fromkeys(face.get(key) for face in printing):
                yield from _of_card(card, whole, faces)
