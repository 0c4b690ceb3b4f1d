"""Tells a kind of counter that some card or clause names from one that may be a slip."""

from __future__ import annotations

import re
from functools import cache

from ..cards.folders import packaged
from ..inference.language.files import read_kept


@cache
def listed() -> frozenset[str]:
    return frozenset(read_kept(packaged("facts") / "checks" / "counter-kinds.yaml")[0].data["kinds"])


def is_named(kind: str) -> bool:
    return kind in listed() or bool(re.fullmatch(r"[+-][0-9]+/[+-][0-9]+", kind))
