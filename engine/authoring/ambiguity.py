"""Finds the cards whose reading depends on the order in which the files happen to have the wordings."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..cards.pool import Pool, Source
from ..cards.reading import read_designed, read_face
from ..inference.language.files import Item, KnowledgeError
from ..inference.language.terms import Term

if TYPE_CHECKING:
    from ..reader import Reader
    from ..reader.grammar import Wording
    from ..reader.parser import Parser

Read = Callable[["Reader"], Term]
"""Reads one face with the reader that it is given."""


class Rivalry(NamedTuple):
    """A face would be read otherwise if `loser` stood before `winner`. They are None if no one pair decides it."""

    card: str
    reading: Term
    other: Term
    phrase: str | None = None
    winner: Wording | None = None
    loser: Wording | None = None


def printed_faces(pool: Pool) -> Iterator[tuple[str, Read]]:
    """Those of the real cards whose text is at hand."""
    stores = [pool.bundled.store] if isinstance(pool.bundled, Source) else []
    for card in {card.name: card for store in (*stores, pool.store) for card in store.all_printed()}.values():
        for face in card.faces:
            if "type_line" in face:
                yield card.name, partial(read_face, face=face, layout=card.layout)


def designed_faces(pool: Pool, items: Iterable[Item]) -> Iterator[tuple[str, Read]]:
    for item in items:
        layout = item.data.get("layout", "normal")
        for face in pool.written.texts(item):
            yield item.data[item.kind], partial(read_designed, face=face, layout=layout, version=item.version)


def in_words(found: Iterable[Rivalry]) -> Iterator[KnowledgeError]:
    """One message for each pair of wordings, at the one that loses."""
    by_pair: dict[tuple[int, int], list[Rivalry]] = {}
    for rivalry in found:
        by_pair.setdefault((id(rivalry.winner), id(rivalry.loser)), []).append(rivalry)
    for first, *others in by_pair.values():
        cards = "; ".join(dict.fromkeys(each.card for each in (first, *others)))
        if first.winner and first.loser:
            yield first.loser.item.error(
                f"In `{first.phrase}`, `{first.winner.pattern}` wins over `{first.loser.pattern}` only by coming "
                f"first. Say which is meant with a `prefer` item. They differ on: {cards}.",
                first.loser.pattern,
            )
        else:
            yield KnowledgeError(f"The order of more than two wordings decides the reading of: {cards}.")


def rivalries(reader: Reader, faces: Iterable[tuple[str, Read]]) -> Iterator[Rivalry]:
    """Each face is read again with every phrase's wordings in reverse, but for the stated preferences."""
    backwards = reader.rereading({name: reversed(each) for name, each in reader.wordings().items()})
    for card, read in faces:
        if (reading := read(reader)) != (other := read(backwards)):
            yield from list(_deciding(reader, card, read)) or [Rivalry(card, reading, other)]


def _deciding(reader: Reader, card: str, read: Read) -> Iterator[Rivalry]:
    parsers: list[Parser] = []
    reading = read(reader.rereading({}, parsers))
    ahead: dict[tuple[str, int], set[int]] = {}
    for phrase, matching in (rivals for parser in parsers for rivals in parser.rivals()):
        for place, wording in enumerate(matching):
            ahead.setdefault((phrase, id(wording)), set()).update(map(id, matching[:place]))
    for (phrase, later), earlier in ahead.items():
        order = reader.wordings()[phrase]
        loser = next(each for each in order if id(each) == later)
        # The nearest first, so that the one which makes the difference is the last that was passed.
        for place in (place for place in reversed(range(len(order))) if id(order[place]) in earlier):
            if (other := read(reader.rereading({phrase: [*order[:place], loser, *order[place:]]}))) != reading:
                yield Rivalry(card, reading, other, phrase, order[place], loser)
                break
