"""Streams Scryfall, MTGJSON and rules files into the store, telling them apart by content."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from . import alternates, clauses
from .printed import DataError, Printed, Record, from_mtgjson, from_scryfall, group_mtgjson
from .store import Draft, drafting
from .unpacking import CUT_OFF, Foreign, Progress, Text, read_each

__all__ = ["Imported", "Progress", "import_files", "read_rules"]

_FOREIGN = "it is not Scryfall cards or rulings, an MTGJSON card file or the Comprehensive Rules"
_BULKY = ("foreignData", "purchaseUrls", "printings")


@dataclass
class Imported:
    """What one file held."""

    file: str
    cards: int = 0
    rulings: int = 0
    clauses: int = 0
    edition: str | None = None
    alternate_names: int = 0
    left_out: list[str] = field(default_factory=list)
    """The files of an archive that hold something else."""


def read_rules(path: Path) -> clauses.RulesText:
    """An edition of the Comprehensive Rules, without storing it. Of several in an archive, the latest."""
    found = []

    def take(text: Text) -> None:
        if not clauses.edition_of(text.head):
            raise Foreign(clauses.UNDATED)
        found.append(clauses.parse(text.whole()))

    read_each(path, take)
    return max(found, key=lambda rules: rules.edition)


class _Importer:
    """Sorts the JSON values of one file into the store."""

    def __init__(self, draft: Draft, summary: Imported) -> None:
        self._draft = draft
        self._summary = summary
        self._loose_faces: list[Record] = []
        self.recognised = 0

    def run(self, text: Text) -> None:
        import ijson

        try:
            if text.head.startswith("["):
                for value in ijson.items(text, "item", use_float=True):
                    self._value(value)
            elif re.match(r'\{\s*"(meta|data)"\s*:\s*\{', text.head):
                self._mtgjson(ijson.kvitems(text, "data", use_float=True))
            else:
                for value in ijson.items(text, "", multiple_values=True, use_float=True):
                    self._value(value)
            self._faces(self._loose_faces)
        except ijson.JSONError as error:
            cut = re.search("premature EOF|Incomplete", str(error))
            fault = CUT_OFF if cut else "it is not valid JSON"
            raise DataError(
                fault if cut or not self.recognised else f"{fault} after entry {self.recognised:,}"
            ) from None
        except (KeyError, TypeError, AttributeError, IndexError) as error:
            fault = f"lacks the field {error}" if isinstance(error, KeyError) else "has a field of the wrong type"
            raise DataError(f"entry {self.recognised + 1:,} {fault}") from None
        if not self.recognised:
            raise Foreign(_FOREIGN)

    def _value(self, value: Any) -> None:
        kind = value.get("object") if isinstance(value, dict) else ""
        if kind == "list":
            for member in value["data"]:
                self._value(member)
            return
        if kind == "card":
            if card := from_scryfall(value):
                self._card(card, alternates.in_scryfall(card, value))
        elif kind == "ruling":
            if value.get("source", "wotc") == "wotc":
                self._ruling(value["oracle_id"], value["published_at"], value["comment"])
        elif kind is None and isinstance(value.get("data"), dict):
            self._mtgjson(value["data"].items())
            return
        elif kind is None and {"name", "type", "types", "layout"} <= value.keys():
            self._loose_faces.append({key: held for key, held in value.items() if key not in _BULKY})
        elif self.recognised:
            raise DataError(f"entry {self.recognised + 1:,} is no card or ruling")
        else:
            raise Foreign(_FOREIGN)
        self.recognised += 1

    def _mtgjson(self, entries: Iterable[tuple[str, Any]]) -> None:
        for key, value in entries:
            if isinstance(value, dict):  # one set among several
                key, value = "cards", value.get("cards")
            if not (isinstance(value, list) and value and isinstance(value[0], dict) and "layout" in value[0]):
                continue
            if key != "tokens":
                self._faces(value)
                self.recognised += len(value)

    def _faces(self, faces: list[Record]) -> None:
        for group in group_mtgjson(faces):
            card = from_mtgjson(group)
            self._card(card, alternates.in_mtgjson(card, group))
            for ruling in group[0].get("rulings") or ():
                self._ruling(card.oracle_id or card.name, ruling["date"], ruling["text"])

    def _card(self, card: Printed, other_names: Iterable[alternates.Alternate]) -> None:
        self._summary.cards += self._draft.add_card(card)
        self._summary.alternate_names += sum(self._draft.add_alternate(*pair) for pair in other_names)

    def _ruling(self, *fields: str) -> None:
        if not all(isinstance(field, str) for field in fields):
            raise TypeError
        self._summary.rulings += self._draft.add_ruling(*fields)


def _take(draft: Draft, summary: Imported, text: Text) -> None:
    if text.head.startswith(("[", "{")):
        _Importer(draft, summary).run(text)
    elif clauses.edition_of(text.head):
        whole = text.whole()
        rules = clauses.parse(whole)
        draft.add_rules(rules.edition, rules.clauses.items(), clauses.glossary(whole).items())
        summary.edition, summary.clauses = rules.edition, len(rules.clauses)
    else:
        raise Foreign(_FOREIGN if text.head else "the file is empty")


def import_files(paths: Iterable[Path], progress: Progress | None = None, called: str | None = None) -> list[Imported]:
    """Import files in order, all or none. `called` is the name to report in place of the path."""
    summaries = []
    with drafting() as draft:
        for path in paths:
            summary = Imported(called or str(path))
            draft.next_file()
            summary.left_out = read_each(path, partial(_take, draft, summary), progress, called)
            summaries.append(summary)
    return summaries
