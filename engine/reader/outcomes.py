"""What an instruction leaves for later words to speak of."""

from __future__ import annotations

from .meanings import Data, terms, word_of
from .mentions import PLAYERS, Mention, of_filter
from .tidy import SELECTORS, is_plural

FACE_DOWN = ("manifest", "cloak", "manifest_dread")
ALSO = {"populate": "create", "incubate": "create", "behold": "reveal"}
"""Keyword actions that later words may speak of as a plainer one."""
_CARD = frozenset({"card"})


def of_outcome(instruction: Data, step: int, actor: Data, measured: bool, earlier: list[Mention]) -> list[Mention]:
    """The mentions made by a named instruction. It is `measured` if it speaks of something earlier."""
    word = word_of(instruction)
    whose = "you" if actor == "you" and "by" not in instruction else "others"
    itself = Mention("outcome", {"that": instruction["as"]}, frozenset({word, ALSO.get(word, word)}), step, whose=whose)
    return [itself, *_pile(instruction, step, actor), *_made(instruction, step, measured, earlier)]


def _pile(instruction: Data, step: int, actor: Data) -> list[Mention]:
    """Cards from a library that later words pick among."""
    word = word_of(instruction)
    outcome, cards = {"that": instruction["as"]}, instruction[word]
    from_the_top = word in ("look", "reveal", "exile") and terms(cards, "top", "down_to")
    if word not in ("mill", "search") and not from_the_top:
        return []
    there = {"mill": "where_milled", "exile": {"in": "exile"}}.get(word)
    left = {"those": {"present": outcome}, "which": there} if there else {"unmoved": outcome}
    rest = Mention("outcome", left, frozenset({"rest"}), step)
    if word_of(cards) != "down_to":
        return [rest]
    several = "count" in cards or word_of(cards["of"]) == "each" or actor == "actor"
    found = of_filter(cards["down_to"], {"those": outcome, "which": cards["down_to"]}, step, plural=several)
    return [Mention("object", outcome, _CARD, step - 1, plural=True), *found, rest]


def _made(instruction: Data, step: int, measured: bool, earlier: list[Mention]) -> list[Mention]:
    word = word_of(instruction)
    outcome, value = {"that": instruction["as"]}, instruction[word]
    if word in FACE_DOWN:
        several = word_of(value) == "top" and value["top"] != 1
        return [Mention("object", outcome, _CARD | {"creature"}, step + 1, several)]
    if word in ("copy_card", "copy_spell"):
        return [Mention("object", None, frozenset({"*"}), step)]
    if ALSO.get(word, word) == "create":
        return [Mention("object", outcome, frozenset({"token"}), step, "count" in instruction)]
    if word == "search":
        return of_filter(value, outcome, step, plural=bool({"count", "every"} & set(instruction)))
    if word in ("mill", "draw"):
        return [Mention("object", outcome if word == "mill" else None, _CARD, step, value != 1)]
    if word == "pick" and value in PLAYERS:
        return [Mention("player", outcome, PLAYERS, step)]
    if word == "roll" or (word == "remove_counters" and not isinstance(instruction["amount"], int)):
        return [Mention("amount", outcome)]
    if word in ("damage", "lose_life", "gain_life") and not measured:
        sure = word != "damage" and not any(mention.sort == "amount" for mention in earlier)
        return [Mention("amount", outcome if sure else None)]
    if word_of(value) in SELECTORS and is_plural(value) and not measured:
        return [Mention("amount", {"count": outcome})]
    return []
