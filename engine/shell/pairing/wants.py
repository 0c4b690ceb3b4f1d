"""What an ability asks for in order to do anything: something to target, to choose or to count."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...inference import Term, Value, freeze, head, listed
from ...inference.language.terms import terms_in, words_in
from . import book

MOST_COUNTED = 7
PLAYERS = frozenset({"you", "opponent", "player"})


class Want(NamedTuple):
    how: str
    """`target`, `choose` or `each`."""
    filter: Value
    zone: str
    side: str | None
    """`you` or `opponent`, as the ability's controller sees it. None is either."""
    number: int = 1

    @property
    def is_player(self) -> bool:
        return is_player(self.filter)

    @property
    def takes_player(self) -> bool:
        return not PLAYERS.union({"any_target"}).isdisjoint(plain_words(self.filter))


def plain_words(wanted: Value) -> list[str]:
    """The words that a filter says of the thing itself, and not of its controller or of what it is not."""
    found: list[str] = []
    for part in listed(wanted):
        found += plain_words(part.value) if head(part) == "any" else [head(part)]
    return found


def is_player(wanted: Value) -> bool:
    words = set(plain_words(wanted))
    return bool(words & PLAYERS) and words <= PLAYERS | {"not", "is", "another"}


def side_of(wanted: Value) -> str | None:
    """Whose a filter says that the thing is, or which player it is."""
    for part in listed(wanted):
        if part in ("you", "opponent"):
            return str(part)
        if head(part) in ("controller", "owner") and (side := side_of(part.value)):
            return side
        if head(part) == "not" and (side := side_of(part.value)):
            return "you" if side == "opponent" else "opponent"
    return None


def wants(ability: Value) -> list[Want]:
    """In text order."""
    return list(dict.fromkeys(_within(ability, ability, None, 1)))


def _within(value: Value, ability: Value, actor: str | None, count: int) -> Iterator[Want]:
    if isinstance(value, tuple):
        for each in value:
            yield from _within(each, ability, actor, count)
        return
    if implied := book.table("implied choices").get(head(value)):
        depth = value.value if isinstance(value, Term) and value.head == "top" else 1
        yield _want(freeze(implied), ability, actor, min(depth, MOST_COUNTED) if isinstance(depth, int) else 1)
    if not isinstance(value, Term):
        return
    if value["by"] is not None:
        actor = "you" if value["by"] == "you" else "opponent"
    if value.head == "number":
        least = [term.value for term in terms_in(value["is"]) if term.head in ("at_least", "equals")]
        count = min(least[0], MOST_COUNTED) if least and isinstance(least[0], int) else 1
    if value.head in ("target", "choose", "each"):
        yield _want(value, ability, actor, count)
    elif value.head == "search":
        yield Want("choose", value.value, "library", actor or "you")
    elif value.head == "enchant":
        yield Want("target", value.value, value["in"] or "battlefield", side_of(value.value))
    elif value.head == "landwalk":
        yield Want("each", value.value, "battlefield", "opponent")
    for key, held in value.fields.items():
        if key not in ("gain", "abilities"):
            yield from _within(held, ability, actor, count)


def _want(term: Term, ability: Value, actor: str | None, count: int) -> Want:
    zone = next(iter(listed(term["in"])), None)
    if zone is None and term["among"] is not None:
        zone = next((zone for word, zone in (("top", "library"), ("hand", "hand")) if word in words_in(ability)), None)
    whose = {None: None, "you": "you", "actor": actor or "you"}.get(term["of"], "opponent")
    if zone == "library" and term["among"] is not None:
        whose = "you"
    if isinstance(term["count"], int) and not term["up_to"]:
        count = min(term["count"], MOST_COUNTED)
    return Want(term.head, term.value, zone or "battlefield", whose or side_of(term.value), max(count, 1))
