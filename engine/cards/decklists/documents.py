"""Decklists as XML and JSON: MTGO's .dek, Cockatrice's .cod and Scryfall's export."""

from __future__ import annotations

import json
import re
from typing import Any
from xml.etree import ElementTree
from xml.parsers import expat

from .model import Decklist, DecklistError, Entry, Section, count_of, section_named

_AS_TEXT = "Export the deck as text."


def read(text: str) -> Decklist | None:
    """None, if the text is neither XML nor JSON."""
    if re.match(r"\s*<[?!A-Za-z]", text):
        return _xml(text)
    if re.match(r'\s*(\[\s*)?\{\s*"', text):
        return _json(text)
    return None


def _xml(text: str) -> Decklist:
    if re.search(r"<!DOCTYPE|<html", text, re.I):
        raise DecklistError(f"This is a web page, or XML with a DOCTYPE, and not a deck file. {_AS_TEXT}")
    try:
        root = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        line = error.position[0] + text[: text.index("<")].count("\n")
        problem = expat.ErrorString(error.code)
        raise DecklistError(
            f"Line {line}: the deck file is damaged or cut short ({problem}). Export it again."
        ) from None
    if root.tag == "Deck":
        entries = [_entry(card, "Name", "Quantity", _mtgo_section(card)) for card in root.iter("Cards")]
        return Decklist("mtgo", entries, commander_in_sideboard=True)
    if root.tag == "cockatrice_deck":
        entries = [
            _entry(card, "name", "number", section_named(zone.get("name", "main")) or "excluded")
            for zone in root.iter("zone")
            for card in zone.iter("card")
        ]
        return Decklist("cockatrice", entries, commander_in_sideboard=True)
    raise DecklistError(f"This XML is neither MTGO's .dek nor Cockatrice's .cod. {_AS_TEXT}")


def _mtgo_section(card: ElementTree.Element) -> Section:
    return "sideboard" if card.get("Sideboard", "").strip().casefold() in ("true", "1") else "main"


def _entry(card: ElementTree.Element, name: str, count: str, section: Section) -> Entry:
    if not (named := card.get(name, "").strip()):
        raise DecklistError(f"A card in this file has no name. {_AS_TEXT}")
    return Entry(count_of(card.get(count, "1"), named[:80]), named, section)


def _json(text: str) -> Decklist:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise DecklistError(f"Line {error.lineno}: the deck file is damaged or cut short. Export it again.") from None
    try:
        rows = [(section_named(title) or "main", row) for title, rows in data["entries"].items() for row in rows]
        return Decklist("scryfall", [entry for section, row in rows if (entry := _scryfall_entry(row, section))])
    except (KeyError, TypeError, AttributeError):
        raise DecklistError(f"This JSON is not a deck as Scryfall exports it. {_AS_TEXT}") from None


def _scryfall_entry(row: dict[str, Any], section: Section) -> Entry | None:
    """Scryfall keeps the editor's empty rows, and those in which it found no card."""
    name = row["card_digest"]["name"] if row.get("card_digest") else re.sub(r"^\d+x? ", "", row.get("raw_text") or "")
    return Entry(count_of(str(row.get("count", 1)), name[:80]), name, section) if name.strip() else None
