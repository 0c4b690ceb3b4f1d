"""What an ability has spoken of so far."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from .meanings import Data, many, swap, terms, word_of
from .tidy import nouns

Sort = Literal["object", "player", "amount", "outcome"]
Mark = Literal["each", "drawn", "copy", "found", "picked", "pooled", "fleeting", "damage", "unnamed", "owned"]
"""
each      it was spoken of one by one, so a later "it" may be each of them
drawn     a card that was drawn and that no one else has seen
copy      a copy of a spell or card
found     the cards that ended a run of revealing or exiling
picked    an outcome that was picked from a pile
pooled    what several players did or chose, all together
fleeting  a number that the next instruction may change
damage    a number that only more damage can be "that much" of
unnamed   it has no name until its instruction is given one
owned     an outcome in which each player dealt with their own cards
"""

PLAYERS = frozenset({"player", "opponent", "you"})
CARDS = frozenset({"card", "permanent_card"})
ENCHANTED_PLAYER = "enchanted_player"
"""The grammar's word for `enchanted`, where that is a player."""


@dataclass(frozen=True)
class Mention:
    sort: Sort
    value: Data
    """How to refer to it; None when the notation has no sure way."""
    nouns: frozenset[str] = frozenset()
    """What it may be called; for an outcome, its instruction's word."""
    step: int = 0
    plural: bool = False
    aside: bool = False
    """Mentioned in passing: "that creature" can mean it, but "it" cannot."""
    targeted: bool = False
    whose: str = ""
    """`you` or `others`, where it is known who controls it."""
    host: bool = False
    """It was called "enchanted" or "equipped"."""
    marks: frozenset[Mark] = frozenset()
    doer: Data = "you"
    """Of an outcome: the one player who did it."""

    def marked(self, *marks: Mark) -> Mention:
        return replace(self, marks=self.marks.union(marks))


UNKNOWN = [Mention(sort, None, frozenset({"*"})) for sort in ("object", "player", "amount", "outcome")]
"""What an unread sentence leaves behind: it may have mentioned anything."""


def is_object_ref(things: Data) -> bool:
    """Whether it is surely an object that was spoken of before."""
    if word_of(things) == "ref":
        return things["ref"] in ("it", "that")
    return word_of(things) == "that" and things["that"].startswith(("target#", "choice#", "outcome#"))


def of_filter(test: Data, value: Data, step: int, *, plural: bool = False, targeted: bool = False) -> list[Mention]:
    """The mentions made by speaking of something that passes a filter."""
    tests = many(test)
    if tests == ["you"]:
        return []
    if tests == ["self"]:
        return [Mention("object", "self", step=step)]
    if tests == ["enchanted"]:
        return [Mention("object", "enchanted", frozenset({"*"}), step, host=True)]
    if tests == [{"is": "defending_player"}]:
        return [Mention("player", value, PLAYERS, step)]
    if len(tests) == 1 and word_of(tests[0]) == "one_among":
        return []
    called = frozenset(nouns(tests))
    if len(tests) == 1 and word_of(tests[0]) == "is" and is_object_ref(tests[0]["is"]):
        called = frozenset({"*"})
    if called and called <= PLAYERS | {"another"}:
        return [Mention("player", None if plural else value, called, step, plural)]
    if "any_target" in called:
        called |= {"creature", "planeswalker", "player"}
    if {"permanent", "player"} <= called:
        called |= {"planeswalker"}
    theirs = {"controller": "opponent"} in tests or {"not": {"controller": "you"}} in tests
    whose = "you" if {"controller": "you"} in tests else "others" if theirs else ""
    found = [Mention("object", value, called, step, plural, targeted=targeted, whose=whose)]
    if called & PLAYERS:
        found.append(Mention("player", None if plural else value, called, step))
    for each in tests:
        if word_of(each) in ("controller", "owner") and each[word_of(each)] in ("opponent", "player"):
            player = None if plural or value is None else {f"{word_of(each)}_of": value}
            found.insert(0, Mention("player", player, PLAYERS, step))
    return found


def by_name(data: Data) -> Data:
    """Things as they can be written again, with a name in place of the target or choice."""
    for selector in terms(data, "target", "choose")[:1]:
        return swap(data, selector, {"that": selector["as"]})
    return data
