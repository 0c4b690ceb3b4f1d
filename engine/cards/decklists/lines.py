"""One line of a text list: a count, a name, and whatever a site writes round them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from .model import Section, section_named
from .naming import Catalog

_BULLET = re.compile(r"(?:[-*•·]|\d{1,3}[.)]) ")
_LINK = re.compile(r"\[\[([^][]+)\]\]|\[([^][]+)\]\((?:https?:)?/\S*\)")
_COUNT = re.compile(r"(\d+)(?:[x×]| [x×](?= [^(*]))?[ ,;:]+(?:- )?(?=\S)|(\d+)[x×](?=[A-Z])|[x×](\d+) ", re.I)
_SET_FIRST = re.compile(r"\[[^][ ]*\] ?(?=\S)")
_NOTE = re.compile(
    r""" \ ?(?:
        \((?P<printing>[^()]*)\) (?:\ (?![x×]\d+\b) (?=\S*[\d★]) [^\s(\[*^<\#$]+)?
      | [\[`](?P<categories>[^][`]*)[]`]
      | \*(?P<mark>[^*\s]+)\*
      | \#(?P<tags>.*)
      | [x×]\ ?(?P<count>\d+)\b
      | \^[^^]*\^ | <[^<>]*> | \$\ ?[\d.,]+ | \+?\|.*
    )""",
    re.I | re.X,
)
_NOTE_START = re.compile(r" [(\[`*^<#$]| [x×] ?\d|\+?\|", re.I)
_NUMBER_LAST = re.compile(r"(.+?)(?: ?[-:,])? (?:\((\d{1,3})(?: cards?)?\)|(\d{1,3})):?")
_MARKS: dict[str, Section] = {"cmdr": "commander", "cmpn": "companion"}


@dataclass
class Line:
    name: str
    count: str | None = None
    number: int | None = None
    """A number after the name, which counts either the copies of a card or the cards under a heading."""
    section: Section | None = None
    """The section that the line itself names."""
    is_bare: bool = False
    """Nothing but its name shows it to be a card."""


def parse(text: str, catalog: Catalog) -> Line:
    text = _LINK.sub(lambda link: link[1] or link[2], text[bullet.end() :] if (bullet := _BULLET.match(text)) else text)
    if catalog.name(text):
        return Line(text, is_bare=True)
    line = Line(text)
    counted = _COUNT.match(text)
    # A name may begin with a year.
    if counted and not (text[:4].isdecimal() and catalog.name(_name_and_notes(text, catalog)[0])):
        line.count, text = counted[1] or counted[2] or counted[3], text[counted.end() :]
    text = text[printing.end() :] if (printing := _SET_FIRST.match(text)) else text
    line.name, notes = _name_and_notes(text, catalog)
    for note in notes:
        line.count = line.count or note["count"]
        line.section = _section(note, line.name, catalog) or line.section
    if line.count is None:
        last = _NUMBER_LAST.fullmatch(text)
        if last and (last[1] == line.name or not notes):
            line.name, line.number = last[1], int(last[2] or last[3])
        line.is_bare = line.number is not None or not (line.section or catalog.name(line.name))
    return line


def _name_and_notes(text: str, catalog: Catalog) -> tuple[str, list[re.Match[str]]]:
    """Some names end in what looks like a note, so the longest that is a card's wins. An unknown one keeps no note."""
    cuts: list[tuple[str, list[re.Match[str]]]] = []
    for start in _NOTE_START.finditer(text):
        notes, place = [], start.start()
        while note := _NOTE.match(text, place):
            notes.append(note)
            place = note.end()
        if place == len(text):
            cuts.append((text[: start.start()].strip(), notes))
    cuts.append((text, []))
    return next((cut for cut in reversed(cuts) if catalog.name(cut[0])), cuts[0])


def _section(note: re.Match[str], name: str, catalog: Catalog) -> Section | None:
    if note["categories"]:
        return of_categories(note["categories"].split(","), name, catalog)
    if note["mark"]:
        return _MARKS.get(note["mark"].casefold())
    if note["tags"]:
        tags = [tag.strip().casefold() for tag in note["tags"].split("#")]
        is_marked = any(re.search(r"!commander(?: !|$)", tag) for tag in tags)
        return "commander" if is_marked or "commander" in tags and catalog.can_lead(name) else None
    if printing := (note["printing"] or "").casefold():
        # The tokens of a set have its code with a T in front.
        if re.fullmatch(r"t[a-z0-9]{3}", printing) and note[0].strip()[-1] != ")":
            return "tokens"
        return "commander" if printing == "commander" and catalog.can_lead(name) else None
    return None


def of_categories(categories: Iterable[str], name: str, catalog: Catalog) -> Section | None:
    """Where Archidekt's categories put a card. Their author names them, so Tokens may hold the cards that make some."""
    found: Section | None = None
    for place, category in enumerate(categories):
        section = section_named(category.partition("{")[0])
        if "{nodeck}" in category.casefold():
            return section if section not in (None, "main", "commander") else "excluded"
        if section in ("sideboard", "maybeboard") or section == "companion" and catalog.bears_on(name, "companion"):
            return section
        if (
            section == "commander"
            and not place
            or (section == "commander" or "{top}" in category)
            and catalog.can_lead(name)
        ):
            found = "commander"
        elif section in ("tokens", "extras") and not catalog.is_card(name):
            found = section
    return found
