"""Reads the ledger, which says of every clause of the rulebook whether it is encoded, guarded or without bearing."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..inference.language.files import KnowledgeError, read_text, suggest
from .clauses import falls_under
from .folders import packaged

ENCODED, GUARDED, WITHOUT_BEARING = STANDINGS = ("encoded", "guarded", "without bearing")
GROUNDS = {
    "definition": "a definition",
    "procedure": "a procedure at the table",
    "variant": "a variant",
    "pregame": "it is done before the game",
    "restates": "it restates",
    "denial": "it denies what no rule does",
}
"""Why a clause may be without bearing."""

_NUMBER = r"\d{3}\.\d+[a-z]{0,2}"
_LINE = re.compile(rf"({_NUMBER}(?: {_NUMBER})*) \| ([a-z]+)((?: {_NUMBER})*) \| (\S.*)")


class Entry(NamedTuple):
    clause: str
    kind: str
    """`encoded`, `guarded`, or one of the grounds."""
    restated: tuple[str, ...]
    reason: str
    file: Path
    line: int

    @property
    def standing(self) -> str:
        return WITHOUT_BEARING if self.kind in GROUNDS else self.kind

    def in_words(self) -> str:
        ground = " ".join((GROUNDS[self.kind], " and ".join(self.restated))).strip() if self.kind in GROUNDS else ""
        return f"{self.clause} is {self.standing}{f' ({ground})' if ground else ''}. {self.reason}"

    def error(self, message: str) -> KnowledgeError:
        return KnowledgeError(message, self.file, self.line)


def is_accounted(clause: str) -> bool:
    """Whether the ledger must have a clause. Of the multiplayer rules and variants, it takes 800.4 and 903."""
    return "." in clause and (clause < "800" or falls_under(clause, "800.4") or falls_under(clause, "903"))


def read(folder: Path) -> list[Entry]:
    entries = []
    for file in sorted(folder.glob("*.txt")):
        for line, text in enumerate(read_text(file).splitlines(), 1):
            if not text.strip() or text.startswith("#"):
                continue
            if not (found := _LINE.fullmatch(text.strip())):
                raise KnowledgeError("Write a line of the ledger as 'CLAUSES | CLASS | REASON'.", file, line)
            clauses, kind, restated, reason = found.groups()
            if kind not in (kinds := (ENCODED, GUARDED, *GROUNDS)):
                raise KnowledgeError(f"'{kind}' is no class of clause.{suggest(kind, kinds)}", file, line)
            if (kind == "restates") != bool(restated):
                raise KnowledgeError("Only 'restates' takes a clause, and it needs one.", file, line)
            entries += [Entry(each, kind, tuple(restated.split()), reason, file, line) for each in clauses.split()]
    return entries


@cache
def packaged_ledger() -> tuple[Entry, ...]:
    """It is plain text, so that starting up neither reads nor hashes it."""
    return tuple(read(packaged("knowledge") / "ledger"))
