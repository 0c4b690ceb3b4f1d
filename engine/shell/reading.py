"""The commands for someone who writes cards: `read`, and `card` with `--notation`."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from ..cards.designed import plain_face, subtypes_in
from ..cards.reading import gives_reason, read_designed
from ..inference.language.files import VERSION
from ..inference.language.terms import Term, head, listed
from ..language.text import MAX_ENTRY, clean, plain
from ..notation.unhandled import Missing, unread_in
from ..notation.words import NotationError
from . import inspecting
from .answer import Answer, JudgeError, listing
from .session import Session

if TYPE_CHECKING:
    from ..loading import Knowledge
    from ..reader import Reader

_USAGE = "Write the text in quotes, as in: read \"T: Add G\". Add 'as Instant' to give the card's type."
# A terminal may have turned the two hyphens into a dash.
_NOTATION = r"(?i)(?:^| )--?notation(?= |$)"
_QUOTED = r"""(?i)(["'])(.*)\1(?: as (?:an? )?([^"]+))?"""
_NAME = "This Card"
_ROOM = 45


def card(session: Session, text: str) -> Answer:
    name, asked = re.subn(_NOTATION, "", plain(text))
    if not asked:
        if option := re.search(r"(?:^| )(--\w+)", name):
            raise JudgeError("syntax", f"'card' has no option {option[1]}. It takes --notation.")
        return inspecting.card(session, text)
    from ..cards.pasting import card_as_yaml

    name = session.names().find(name.strip(), "card").name
    found = session.knowledge.cards.as_read(name)
    if found is None:
        raise JudgeError("unknown-name", f"No card is named '{name}'.")
    return listing(card_as_yaml(found))


def read(session: Session, text: str) -> Answer:
    clean(text)
    # A dash is not a hyphen on a card, so this text is not made plain as other commands are.
    text = " ".join(re.sub("[“”]", '"', text).split())
    quoted = re.fullmatch(_QUOTED, text)
    if not quoted and text.startswith('"'):
        raise JudgeError("syntax", _USAGE)
    wording, type_line = (quoted[2], quoted[3]) if quoted else (text, None)
    return read_text(session, wording.replace("\\n", "\n").replace('\\"', '"'), type_line)


def read_text(session: Session, text: str, type_line: str | None) -> Answer:
    """Read text as that of a custom card: a creature's or a sorcery's, whichever reads better, if no type is given."""
    from ..cards.pasting import abilities_as_yaml

    if not text.strip():
        raise JudgeError("syntax", _USAGE)
    if len(text) > MAX_ENTRY:
        raise JudgeError("limit", f"'read' takes at most {MAX_ENTRY:,} characters.")
    knowledge = session.knowledge
    subtypes = {*knowledge.cards.written.subtypes, *subtypes_in({"type_line": type_line, "text": text})}
    reader = knowledge.cards.readings.reader_with(tuple(sorted(subtypes)))
    has_loyalty = re.search(r"(?m)^\[?[-+−][0-9X]+\]?:", text)
    kinds = [type_line] if type_line else ["Planeswalker"] if has_loyalty else ["Creature", "Sorcery"]
    face = max((_face(knowledge, reader, text, kind) for kind in kinds), key=lambda face: _progress(reader, face))
    abilities = listed(face["abilities"])
    missing: Missing = []
    screened = knowledge.cards.screen.face(face, missing)
    details = [knowledge.printer.on_card(each, face) for each in abilities if head(each) != "unread"]
    details = [line for text in details for line in text.splitlines()]
    details += abilities_as_yaml(abilities) if details else []
    if unread := unread_in(face):
        faults = [_fault(reader, part) for part in unread]
        later = [line for fault in faults[1:] for line in fault]
        return Answer("no", faults[0][0], (*faults[0][1:], *later, *details))
    if unread_in(screened):
        words = ", ".join(dict.fromkeys(f"the {kind} '{word}'" for kind, word in missing))
        return Answer("no", f"The wording is read, but no rule handles {words}.", tuple(details))
    where = "" if type_line else ", on an instant or sorcery" if "Sorcery" in face["types"] else ", on a permanent"
    return Answer(
        "yes", f"Understood{where}." if abilities else "This is reminder text, which has no effect.", tuple(details)
    )


def _face(knowledge: Knowledge, reader: Reader, text: str, type_line: str) -> Term:
    try:
        source = plain_face({"name": _NAME, "type_line": type_line, "text": text}, knowledge.notation)
        return knowledge.cards.written.fitted(read_designed(reader, source, "normal", VERSION))
    except NotationError as error:
        raise JudgeError("syntax", str(error)) from None


def _progress(reader: Reader, face: Term) -> tuple[bool, int, int]:
    """Whether all is read, how much is, and how far the rest gets."""
    unread = unread_in(face)
    stumbles = [reader.stumble(part) for part in unread if not gives_reason(part)]
    left = sum(len(each.text) - each.column for each in stumbles if each.word is not None)
    return not unread, -left, -len(unread)


def _fault(reader: Reader, part: Term) -> list[str]:
    """What is wrong with an unread part, and the lines that point at it."""
    if gives_reason(part):
        return [f"Not understood: {part['text']}"]
    text, column, word = reader.stumble(part)
    if word is None:
        return ["The words are known, but it is not certain what they refer to or how they fit together.", text]
    # The pointer is of use only under a line that the terminal does not wrap.
    if column > _ROOM:
        text, column = f"...{text[column - _ROOM + 3 :]}", _ROOM
    if len(text) > (end := max(column + len(word), _ROOM + 25)) + 3:
        text = f"{text[:end]}..."
    pointer = " " * column + "^" * max(len(word), 1)
    return [f"The first word not understood is '{word}'." if word else "The wording ends too soon.", text, pointer]
