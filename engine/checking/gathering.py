"""Loads a user's items so that all of their mistakes come at once: each faulty one is set aside, and the rest tried."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from ..inference import Item, KnowledgeError
from ..inference.language.files import Mistakes, Unreadable, mistakes_in
from .loaded import Loaded
from .review import Found, review

K = TypeVar("K", bound=Loaded)

MOST_ROUNDS = 200
_MISSING = re.compile(
    r"no fact type is named|is no [\w ]*word|ever happens|Nothing acts on|has no key|[Nn]o phrase", re.I
)


def checked(build: Callable[[list[Item]], K], own: Sequence[Item], unreadable: Sequence[KnowledgeError]) -> K:
    """The knowledge that `build` makes of these items, with its `warnings`, or else `Mistakes`."""
    errors = list(unreadable)
    # Whatever was set aside may have declared a word, whose uses are then no mistakes of their own.
    lost = _words(error.text for error in unreadable if isinstance(error, Unreadable))
    kept, refused = list(own), list[Item]()
    knowledge = None
    for _ in range(MOST_ROUNDS):
        try:
            knowledge = build(kept)
            break
        except KnowledgeError as error:
            found = [_brought_home(each, kept) for each in mistakes_in(error)]
            errors += [each for each in found if not _follows(each, lost)]
            places = {_place(each, kept) for each in found}
            faulty = [item for item in kept if (item.file, item.line) in places]
            if not faulty:
                errors = errors or found
                break
            kept = [item for item in kept if (item.file, item.line) not in places]
            refused += faulty
            lost |= _words(str(item.data) for item in faulty if item.kind not in ("rule", "card"))
    more = review(knowledge, refused) if knowledge else Found([], [])
    errors += [error for error in more.errors if not _follows(error, lost)]
    warnings = _in_order(warning for warning in more.warnings if not _follows(warning, lost))
    if errors or knowledge is None:
        raise Mistakes(_in_order(errors), warnings)
    knowledge.warnings = warnings
    return knowledge


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in re.findall(r"\w+", text)}


def _follows(error: KnowledgeError, lost: set[str]) -> bool:
    """Whether it only misses a word that something set aside may have declared."""
    said = re.sub(r"^In \w+ '.*?': ", "", error.message).partition(". ")[0]
    named = re.findall(r"'(\w+)'", said)
    return bool(named and _MISSING.search(said)) and named[-1 if "has no key" in said else 0] in lost


def _place(error: KnowledgeError, items: Sequence[Item]) -> tuple[str | None, int]:
    """Where the item begins in which an error lies."""
    starts = [item.line for item in items if item.file == error.file and item.line <= (error.line or 0)]
    return error.file, max(starts, default=-1)


def _brought_home(error: KnowledgeError, items: Sequence[Item]) -> KnowledgeError:
    """A cycle may be found at a packaged rule, but it is the user's rule in it that must change."""
    if all(item.file != error.file for item in items):
        for item in items:
            if f"{item.kind} '{item.data[item.kind]}'" in error.message:
                return item.error(error.message)
    return error


def _in_order(errors: Iterable[KnowledgeError]) -> list[KnowledgeError]:
    distinct = {(error.file or "", error.line or 0, error.message): error for error in errors}
    return sorted(distinct.values(), key=lambda error: (error.file or "", error.line or 0))
