"""Things that have no name, from the words that describe them."""

from __future__ import annotations

from collections.abc import Sequence

from ..reader.meanings import Data
from .model import Sort, Unread


def sort_of(parts: Sequence[Data]) -> Sort:
    def each(word: str) -> tuple[Data, ...]:
        return tuple(dict.fromkeys(part[word] for part in parts if word in part))

    sizes, roles, types = each("size"), each("role"), each("type")
    roles = tuple(role for role in roles if role != "card") or roles
    if len(sizes) > 1 or len(roles) > 1:
        raise Unread("It describes one thing in two ways.")
    role = roles[0] if roles else None
    fights = role in ("blocker", "attacker", "commander") or sizes or each("keyword") or True in each("of_creature")
    if fights and "creature" not in types:
        types = (*types, "creature")
    said = " ".join(each("said"))
    kinds = each("color"), each("subtype"), types, each("keyword")
    size = sizes[0] if sizes else None
    return Sort(size, *kinds, bool(each("token")), bool(each("legendary")), role, said, bool(each("plural")))


def noun_for(sort: Sort) -> str:
    kind = " ".join(sort.subtypes or sort.types) or ("token" if sort.token else sort.role or "card")
    return f"{sort.size} {kind}" if sort.size else kind
