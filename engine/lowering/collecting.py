"""Gathers mistakes, so that an author hears of them all at once."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..inference.language.files import Item, KnowledgeError, Mistakes, suggest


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
        if self.errors:
            raise Mistakes(self.errors)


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
