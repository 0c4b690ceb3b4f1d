"""Gathers mistakes, so that an author hears of them all at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..inference.language.files import Item, KnowledgeError, Mistakes, mistakes_in, suggest
from ..inference.language.terms import Value

Written = list[tuple[Item, Value]]
"""The abilities that a user's items spell out, each with its item."""


class Collector:
    def __init__(self) -> None:
        self.errors: list[KnowledgeError] = []

    @contextmanager
    def trying(self) -> Iterator[None]:
        """Note a mistake, and go on after the block."""
        try:
            yield
        except KnowledgeError as error:
            self.errors.append(error)

    def finish(self) -> None:
        # The rules lowered from one item share its mistakes.
        errors = {str(each): each for error in self.errors for each in mistakes_in(error)}
        if errors:
            raise Mistakes(sorted(errors.values(), key=lambda error: (error.file or "", error.line or 0)))


def check_item(item: Item, keys: Sequence[str]) -> None:
    """Checks that an item of version 2 is in such a file, and has no key but its kind and these."""
    found = Collector()
    if item.version < 2:
        found.errors.append(item.error(f"'{item.kind}' is an item of version 2. Start the file with '- version: 2'."))
    for key in item.data:
        if key != item.kind and key not in keys:
            others = f" Its keys are: {', '.join(keys)}." if keys else " If a new item starts here, put '- ' before it."
            found.errors.append(item.error(f"'{item.kind}' has no key '{key}'.{suggest(key, keys) or others}", key))
    found.finish()
