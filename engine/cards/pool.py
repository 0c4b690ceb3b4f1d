"""Every card by name: written, imported or bundled, in that order of preference."""

from __future__ import annotations

import os
from bisect import bisect_left
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ..inference.cache import digest, home
from ..notation.unhandled import Screen
from ..notation.words import NotationError
from .bundle import Bundle, opened, read_source
from .model import Card, Origin
from .names import JOINT, OWN, UNREAL, Name, fold, spelling
from .printed import DataError, Printed, Record
from .reading import Readings
from .store import Store, drafting
from .written import Written

__all__ = ["Pool", "fold"]

MAX_NAME = 300  # the longest printed name has 141 letters


class Source:
    """Stands in for the bundle while the grammar is being edited: reads cards on demand from the bundle's source."""

    def __init__(self, path: Path, readings: Readings) -> None:
        try:
            status = path.stat()
        except OSError as error:
            raise DataError(f"JUDGECALL_SOURCE names {path}: {error.strerror}.") from None
        code = [Path(__file__).with_name(name) for name in ("printed.py", "names.py", "store.py")]
        key = digest([str(path.resolve()), str((status.st_size, status.st_mtime_ns)), *code])
        index = home() / "cache" / "source" / f"{key}.sqlite"
        if not index.exists():
            with drafting(index, wait=120) as draft:
                for card in () if index.exists() else read_source(path):
                    draft.add_card(card)
        self.store = Store(index)
        self._readings = readings
        self.find = self.store.find
        self.names = self.store.names

    def record(self, name: str) -> Record:
        card = self.store.printed(name)
        assert card
        return self._readings.card(card)

    def whole_names(self) -> list[str]:
        return [card.name for card in self.store.all_printed()]


class Pool:
    """Finds cards by name. Nothing is opened until a name is asked for."""

    def __init__(self, written: Written, readings: Readings, screen: Screen, bundle: Path) -> None:
        self.written = written
        self.readings = readings
        self.screen = screen
        self._bundle = bundle
        self._cards: dict[tuple[Origin, str], Card] = {}

    @cached_property
    def store(self) -> Store:
        """The imported cards, rulings and rules text."""
        return Store()

    @cached_property
    def bundled(self) -> Bundle | Source:
        source = os.environ.get("JUDGECALL_SOURCE")
        return Source(Path(source).expanduser(), self.readings) if source else opened(self._bundle)

    @cached_property
    def _alternates(self) -> dict[str, dict[str, str]]:
        """By folded name: the real names that it stands for, each with its spelling."""
        found: dict[str, dict[str, str]] = {}
        for spelled, name in self.store.alternates():
            found.setdefault(fold(spelled), {})[name] = spelled
        for names in found.values():
            # One file gives a name to the card, and another to its face.
            for whole in [name for name in names if JOINT in name and names.keys() & set(name.split(JOINT))]:
                del names[whole]
        return found

    @cached_property
    def alternates(self) -> dict[str, list[str]]:
        """The other names that cards are printed under, each with the real names that it stands for."""
        spellings = (next(iter(names.values())) for names in self._alternates.values())
        return {spelled: meant for spelled in spellings if (meant := self.printed_as(spelled))}

    def printed_as(self, text: str) -> list[str]:
        """The real names of the cards or faces that have this alternate name. None do if it is a real name too."""
        meant = self._alternates.get(fold(text[:MAX_NAME])) if self._alternates else None
        return sorted(meant) if meant and not self._find_real(text) else []

    def _find(self, text: str) -> tuple[Origin, Name] | None:
        if found := self._find_real(text):
            return found
        meant = self.printed_as(text)
        return self._find_real(meant[0]) if len(meant) == 1 else None

    def _find_real(self, text: str) -> tuple[Origin, Name] | None:
        if len(text) > MAX_NAME:
            return None
        key, typed = fold(text), spelling(text)
        found: list[tuple[Origin, Name]] = [("written", name) for name in self.written.find(key)]
        found += [("imported", name) for name in self.store.find(key)]
        found += [("bundled", name) for name in self.bundled.find(key)]
        if token := self.written.items["token"].get(key):
            found.insert(0, ("token", Name(token.data["token"], key, UNREAL)))
        if not found:
            return None
        # Some names differ by a comma alone, so the one that was typed comes first.
        origin, name = min(found, key=lambda pair: (spelling(pair[1].spelled) != typed, pair[1].standing))
        if origin != "written" and JOINT in name.card:
            # A card written under the name of its front face replaces the whole card, where it has the face asked for.
            for front in self.written.find(fold(name.card.partition(JOINT)[0])):
                if front.standing == OWN and name.spelled == name.card:
                    return "written", name._replace(card=front.card)
        return origin, name

    def get(self, name: str) -> Card | None:
        """The card with this name, or with a face of this name; failing that, the predefined token."""
        found = self._find(name)
        return self._screened(found[0], found[1].card) if found else None

    def token(self, name: str) -> Card | None:
        """A predefined token."""
        return self._screened("token", fold(name)) if fold(name) in self.written.items["token"] else None

    def _screened(self, origin: Origin, name: str) -> Card:
        if (origin, name) not in self._cards:
            card = self._load(origin, name)
            self._cards[origin, name] = replace(card, faces=tuple(map(self.screen.face, card.faces)))
        return self._cards[origin, name]

    def as_read(self, name: str) -> Card | None:
        """A card as the reader or its author left it, before words that no rule handles are marked."""
        found = self._find(name)
        return self._load(found[0], found[1].card) if found else None

    def _load(self, origin: Origin, name: str) -> Card:
        if origin in ("written", "token"):
            return self.written.card(self.written.items["card" if origin == "written" else "token"][name])
        printed = self.store.printed(name) if origin == "imported" else None
        if origin == "imported" and not printed:
            raise self.store.damaged(name)
        record = self.readings.card(printed) if printed else self.bundled.record(name)
        try:
            faces = self.written.complete(record)
        except NotationError as error:
            raise DataError(f"The reading of {name} does not fit the notation: {error}") from None
        return Card(name, faces, record["layout"], origin, tuple(record["identity"]))

    def printed(self, name: str) -> Printed | None:
        """A card's official text, if it has been imported."""
        found = self._find(name)
        if found is None:
            return None
        same = [known for known in self.store.find(fold(found[1].card)) if known.standing != UNREAL]
        return self.store.printed(same[0].card if same and found[0] == "written" else found[1].card)

    def name_of(self, text: str) -> str | None:
        """The exact spelling of the card or face that the text names. For an alternate name, it is the real one."""
        found = self._find(text)
        return found[1].spelled if found else None

    def names(self) -> list[str]:
        """The real name of every card, face and predefined token, sorted."""
        return list(self._names)

    @cached_property
    def _names(self) -> list[str]:
        return sorted({*self.written.names(), *self.store.names(), *self.bundled.names()})

    @cached_property
    def _index(self) -> tuple[list[str], list[str]]:
        pairs = sorted((fold(name), name) for name in (*self._names, *self.alternates))
        return [key for key, _ in pairs], [name for _, name in pairs]

    def starting_with(self, prefix: str) -> list[str]:
        """The names that start so, alternate ones too. A space or comma at the end of the prefix ends a word."""
        keys, names = self._index
        start = fold(prefix)
        if start and prefix[-1] in " ,":
            start += " "
        return names[bisect_left(keys, start) : bisect_left(keys, start + "\U0010ffff")]

    def suggest(self, text: str, limit: int = 3) -> list[str]:
        """The names that a misspelt or shortened name may mean, the likeliest first."""
        from rapidfuzz import fuzz, process

        if meant := self.printed_as(text):
            return meant[:limit]
        keys, names = self._index
        text = text[:MAX_NAME]
        # No name of a very different length can reach the cutoff. In a browser, rapidfuzz would take seconds over them.
        shortest, longest = len(fold(text)) * 0.56, len(fold(text)) / 0.56
        alike = {place: key for place, key in enumerate(keys) if shortest <= len(key) <= longest}
        close = process.extract(fold(text), alike, scorer=fuzz.ratio, limit=limit, score_cutoff=72)
        near = [names[place] for _, score, place in close if score >= close[0][1] - 6]
        longer = [name for name in self.starting_with(text + " ") if JOINT not in name] if fold(text) else []
        likeliest = near + longer if close and close[0][1] >= 90 else longer + near
        return list(dict.fromkeys(likeliest))[:limit]
