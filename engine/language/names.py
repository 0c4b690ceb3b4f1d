"""Finds the player, card or token that some words name. A misspelling is never taken for a name."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from difflib import get_close_matches
from functools import cache, cached_property, lru_cache
from typing import Literal, Protocol

from ..cards.folders import packaged
from ..cards.names import short_name
from ..cards.pool import Pool
from ..game.commands import GameError, Named
from ..inference import terms_in
from ..inference.language.files import read_kept
from ..inference.language.terms import listed
from .text import clean, did_you_mean, either, key, quoted

Use = Literal["new", "card", "object", "any"]
"""What a name is for: a card to bring in, one to cast or play, something in the game, or a name to count or choose."""

_CARD_TYPES = {
    *("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery"),
    *("card", "permanent", "spell", "token"),
}
_SUPERTYPES = {"basic", "legendary", "ongoing", "snow", "world"}
_FILLERS = {"a", "an", "and", "of", "the", "to", "in", "on", "it", "my", "all", "that", "this"}


class InPlay(Protocol):
    """What the parser needs to know of a game."""

    @property
    def players(self) -> tuple[str, ...]: ...
    def names(self) -> Iterable[str]: ...
    def former_names(self) -> Iterable[str]: ...
    def zones_of(self, named: Named) -> Collection[str | None]: ...
    def commanders(self) -> Iterable[tuple[str, str]]: ...


@lru_cache(maxsize=2)
def _index(pool: Pool) -> dict[str, list[str]]:
    index: dict[str, list[str]] = {}
    for name in pool.names():
        index.setdefault(key(name), []).append(name)
    return index


@lru_cache(maxsize=2)
def _alternates(pool: Pool) -> dict[str, list[str]]:
    """The real names, by the words of each other name that they are printed under."""
    return {key(other): meant for other, meant in pool.alternates.items()}


@lru_cache(maxsize=2)
def _words(pool: Pool) -> frozenset[str]:
    return frozenset(" ".join(_index(pool)).split())


@cache
def subtypes() -> frozenset[str]:
    items = read_kept(packaged("knowledge") / "wording" / "subtypes.yaml")
    names = [key(name) for item in items for name in item.data.get("are", ())]
    return frozenset([*names, *" ".join(names).split()])


def singulars(words: str) -> Iterator[str]:
    """`Forests`, `Chalices of the Void`: each way to make one word singular."""
    parts = words.split()
    for place, word in enumerate(parts[:12]):
        for ending, singular in (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f")):
            if word.endswith(ending) and len(word) > len(ending) + 1:
                yield " ".join([*parts[:place], word.removesuffix(ending) + singular, *parts[place + 1 :]])


def _holding(words: str, keys: Iterable[str]) -> list[str]:
    return [] if words in _FILLERS or not words else [name for name in keys if f" {words} " in f" {name} "]


class Names:
    """The names that one line may use."""

    def __init__(
        self,
        pool: Pool,
        game: InPlay,
        in_zone: Callable[[str], list[str]] = lambda zone: [],
        keywords: Collection[str] = (),
    ) -> None:
        self.pool = pool
        self.keywords = keywords
        self.players = game.players
        self.notes: list[str] = []
        """How short names were read, for the reply to say."""
        self._game = game
        self._in_zone = in_zone

    @cached_property
    def present(self) -> dict[str, str]:
        return {key(name): name for name in self._game.names()}

    def recall(self) -> None:
        """Let the line name what has left the game, too."""
        for name in self._game.former_names():
            self.present.setdefault(key(name), name)

    def is_in(self, zone: str, named: Named) -> bool:
        return zone in self._game.zones_of(named)

    def commander(self, whose: str | None) -> Named:
        """A player's commander, or the only one in the game."""
        found = [(owner, name) for owner, name in self._game.commanders() if whose in (None, owner)]
        if not found:
            nobody = "No one has a" if whose is None else "You have no" if whose == "me" else f"{whose} has no"
            raise GameError("unknown-name", f"{nobody} commander. Set one up with 'me: CARD (commander)'.")
        if len(found) > 1:
            raise GameError("ambiguous", f"That commander could be {either(name for _, name in found)}.")
        return Named(found[0][1], card=self.pool.get(found[0][1]), whose=found[0][0], mark="commander")

    def player(self, text: str) -> str | None:
        words = key(text)
        for player in self.players:
            if key(player) == words:
                return player
        if words in ("me", "my", "i", "myself"):
            return "me" if "me" in self.players else self.players[0]
        if words in ("opp", "opponent", "my opponent", "the opponent") and len(self.players) == 2:
            return self.players[0 if self.players[1] == "me" else 1]
        return None

    def begins_with_player(self, line: str) -> bool:
        words = clean(line).partition(":")[0].split()
        return any(self.player(" ".join(words[:length]).removesuffix("'s")) for length in (1, 2, 3))

    def known_player(self, text: str) -> str:
        if player := self.player(text):
            return player
        raise GameError(
            "unknown-name", f"No player is named {quoted(text)}. The players are {', '.join(self.players)}."
        )

    def exact(self, text: str, use: Use) -> Named | None:
        """What has this very name."""
        if use in ("object", "any") and (player := self.player(text)):
            return Named(player, is_player=True)
        meant = self.pool.printed_as(text)
        if not meant and (name := self.pool.name_of(text)):
            return self._named(self._titled(name, use) or name)
        if name := self.present.get(key(text)):
            return self._named(name)
        if meant:
            return self._alternate(text, meant, use)
        if " " in text and re.search(r",| for | and |\.\w$", text):
            # The end of a line has lost its punctuation, and a name like these would be taken apart.
            return next((self._named(name) for mark in "!?." if (name := self.pool.name_of(text + mark))), None)
        return None

    def starts_a_name(self, text: str) -> bool:
        return bool(key(text)) and any("," in name or "," not in text for name in self.pool.starting_with(text + " "))

    def find(self, text: str, use: Use) -> Named:
        """What the words name, allowing for lost punctuation, plurals and short names."""
        if not text:
            raise GameError("syntax", "A name is missing.")
        if found := self.exact(text, use):
            return found
        words, index = key(text), _index(self.pool)
        forms = [words, *singulars(words)]
        if _CARD_TYPES.intersection(forms):
            raise GameError("unsupported", f"{quoted(text)} is a kind of card. This command takes a name.")
        for form in forms:
            if form in index:
                return self._only(text, index[form], note=False)
            if form and not self.pool.printed_as(form) and (found := self.exact(form, use)) and not found.is_player:
                return found
        others = _alternates(self.pool)
        for form in forms:
            if form in others and (found := self._alternate(text, others[form], use)):
                return found
        if use == "any" and self._names_a_token(text):
            return Named(text.title())
        if use == "any":
            self.present.update({key(name): name for name in self._in_zone("library")})
        here = [self.present[name] for name in _holding(words, self.present)]
        # Words may be short for a card, but `Marit` would be another token than `Marit Lage`.
        here = [name for name in here if use != "any" or self.pool.get(name)]
        if use != "new" and here:
            return self._only(text, here)
        near = _holding(words, index)
        meant = list(dict.fromkeys(name for other in _holding(words, others) for name in others[other]))
        in_game = [name for name in meant if key(name) in self.present]
        if in_game and (use == "object" or (use == "card" and not near)):
            return self._only(text, in_game)
        if (use == "any" or (use == "object" and len(near) != 1)) and self._may_be_token(text):
            return Named(text.title())
        if use == "new" and len(here) == 1:
            near = [name for name in near if name in self.present] or near
        # A double-faced card and its face are one candidate.
        fits = [name for words in near for name in index[words]]
        if fits:
            return self._only(text, [name for name in fits if " // " not in name] or fits)
        if meant:
            return self._only(text, meant)
        raise self.unknown(text)

    def _alternate(self, text: str, meant: list[str], use: Use) -> Named | None:
        """The card that is printed under this name, unless the words are a real name, or short for one in the game."""
        words = key(text)
        in_game = [name for name in meant if key(name) in self.present] if use != "new" else []
        if words in _index(self.pool) or (use != "new" and _holding(words, self.present)):
            return None
        return self._only(text, in_game or meant)

    def token(self, text: str) -> Named:
        """The name of something that set-up calls a token, which needs no card."""
        for form in (text, *singulars(key(text))):
            if found := self.exact(form, "new"):
                return found
        if self._may_be_token(text):
            return Named(text.title())
        raise self.unknown(text)

    def type(self, text: str) -> str:
        """One type, subtype or supertype. A misspelled one would only get a "no"."""
        known = {*_CARD_TYPES, *_SUPERTYPES, *subtypes()}
        if key(text) in known or key(text) in map(key, self._written()):
            return text
        if known.issuperset(key(text).split()):
            raise GameError("unsupported", f"Ask about one type at a time, not {quoted(text)}.")
        raise GameError("unknown-name", f"No type is named {quoted(text)}.{did_you_mean(text, sorted(known))}")

    def unknown(self, text: str) -> GameError:
        close = self.close(text)
        hint = f" Did you mean {either(close)}?" if close else ""
        return GameError("unknown-name", f"No card is named {quoted(text)}.{hint}")

    def close(self, text: str) -> list[str]:
        if len(text) > 200:
            return []
        here = [self.present[name] for name in get_close_matches(key(text), self.present, n=2, cutoff=0.75)]
        return here or list(self.pool.suggest(text))[:3]

    def nearly(self, text: str) -> bool:
        """Whether the words are a letter or two away from a name."""
        return bool(get_close_matches(key(text), [key(name) for name in self.close(text)], n=1, cutoff=0.88))

    def _named(self, name: str) -> Named:
        return Named(name, card=self.pool.get(name))

    def _titled(self, name: str, use: Use) -> str | None:
        """`Name, the Title` in the game, where the card called just `Name` is not."""
        if use not in ("object", "card"):
            return None
        titled = [other for other in self.present.values() if other.startswith(name + ", ")]
        if len(titled) != 1 or key(name) in self.present or (use == "card" and titled[0] not in self._in_zone("hand")):
            return None
        return self._only(name, titled).name

    def _may_be_token(self, text: str) -> bool:
        """Whether each word is one that cards use, and the whole is no slip for something in the game."""
        if self._names_a_token(text):
            return True
        words = key(text).split()
        known = bool(words) and _words(self.pool).issuperset(words) and _FILLERS.isdisjoint((words[0], words[-1]))
        known = known and all(map(str.isalpha, words))
        return known and not get_close_matches(key(text), self.present, cutoff=0.88)

    def _names_a_token(self, text: str) -> bool:
        """Whether the words may name a token: they are subtypes, or a name that a card in the game gives."""
        if key(text) and subtypes().issuperset(key(text).split()):
            return True
        written = self._written()
        return text.casefold() in written or written.issuperset(text.casefold().split())

    def _written(self) -> set[str]:
        """The names and types that the cards in the game have, or give to tokens."""
        cards = filter(None, map(self.pool.as_read, self.present.values()))
        terms = [term for card in cards for term in terms_in(card.faces)]
        fields = ("name", "supertypes", "types", "subtypes")
        return {str(word).casefold() for term in terms for field in fields for word in listed(term[field])}

    def _only(self, text: str, names: list[str], note: bool = True) -> Named:
        # A token's name with the word Token and without it is one name.
        names = [name for name in names if name == short_name(name) or short_name(name) not in names]
        if len(names) > 1:
            shown = sorted(names, key=lambda name: (not key(name).startswith(key(text)), len(name), name))[:5]
            more = [f"{len(names) - 5} more"] if len(names) > 5 else []
            raise GameError("ambiguous", f"{quoted(text)} could be {either([*shown, *more])}.")
        if note and (said := f"Read {quoted(text)} as {names[0]}.") not in self.notes:
            self.notes.append(said)
        return self._named(names[0])
