"""Reads the text of the Comprehensive Rules."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby, takewhile
from typing import NamedTuple

from .printed import DataError

NUMBER = r"\d{3}(?:\.\d+[a-z]{0,2})?"
UNDATED = "it does not say when the rules are effective, so it is not the Comprehensive Rules"
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_EDITION = re.compile(r"These\s+rules\s+are\s+effective\s+as\s+of\s+([A-Za-z]+)\s+(\d{1,2}),?\s+(\d{4})", re.I)
# The full stop after a number is sometimes missing, and sometimes there after a letter too.
_CLAUSE = re.compile(r"(\d{3}(?:\.\d+[a-z]{0,2}\.?|\.))\s+(\S.*)")


class RulesText(NamedTuple):
    edition: str
    """Its date, as 2026-08-07."""
    clauses: dict[str, str]


def edition_of(text: str) -> str | None:
    """The date in the line that opens every edition."""
    found = _EDITION.search(text)
    if not found or found[1].lower() not in _MONTHS:
        return None
    return f"{found[3]}-{_MONTHS.index(found[1].lower()) + 1:02}-{int(found[2]):02}"


def parse(text: str) -> RulesText:
    """The numbered clauses, each with its further paragraphs and examples."""
    edition = edition_of(text)
    if edition is None:
        raise DataError(UNDATED)
    clauses: dict[str, str] = {}
    number = ""
    for line in _lines(text):
        if found := _CLAUSE.fullmatch(line):
            number = found[1].rstrip(".")
            clauses.pop(number, None)  # a section's title was met in the table of contents
            clauses[number] = found[2]
        elif line.lower() == "glossary" and "." in number:
            return RulesText(edition, clauses)
        elif line and "." in number and not re.fullmatch(r"\d\. [^.]+", line):
            clauses[number] += "\n" + line
    raise DataError("the rules end before their glossary, so the file is cut off")


def _lines(text: str) -> list[str]:
    return [" ".join(raw.replace("\u200b", "").replace("\ufeff", "").split()) for raw in text.splitlines()]


def glossary(text: str) -> dict[str, str]:
    """Each entry is a term on a line of its own, and then its text. Blank lines part them."""
    lines = _lines(text)
    # The first such heading is in the table of contents.
    headings = [at for at, line in enumerate(lines) if line.lower() == "glossary"][:2]
    entries = takewhile(lambda line: line.lower() != "credits", lines[headings[-1] + 1 :] if headings else [])
    blocks = (list(block) for is_text, block in groupby(entries, bool) if is_text)
    return {term: "\n".join(text) for term, *text in blocks if text}


def falls_under(number: str, clause: str) -> bool:
    """Whether a number is the clause or one of its subrules: 106.1a is within 106.1, and 106.10 is not."""
    return number == clause or (number.startswith(clause) and _below(number, clause))


def _below(number: str, clause: str) -> bool:
    rest = number[len(clause) :]
    return rest.startswith(".") if "." not in clause else clause[-1].isdigit() and rest.isalpha()


def in_order(numbers: Iterable[str]) -> list[str]:
    """Clause numbers as the rules list them."""

    def place(number: str) -> tuple[list[int], int, str]:
        letters = number.lstrip("0123456789.")
        return [int(part) for part in re.findall(r"\d+", number)], len(letters), letters

    return sorted(numbers, key=place)
