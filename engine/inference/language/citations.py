"""A rule cites clauses of the rulebook, or a house rule by its name."""

from __future__ import annotations

import re
from collections.abc import Iterable

_HOUSE = "House rule: "
_WRITTEN = re.compile(r"house[ _-]rule(?: ?: ?(.*))?", re.IGNORECASE | re.DOTALL)


def house_citation(name: str) -> str:
    return _HOUSE + name


def house_name(cite: object) -> str | None:
    """The house rule that a citation names: "" for a plain `house rule`, and None for a clause."""
    if isinstance(cite, dict) and len(cite) == 1:
        # To YAML, an unquoted "House rule: Mana burn" in a list is a mapping.
        cite = "{}: {}".format(*next(iter(cite.items())))
    found = _WRITTEN.fullmatch(cite) if isinstance(cite, str) and cite[:1] in "Hh" else None
    return (found[1] or "").strip() if found else None


def is_house_citation(cite: object) -> bool:
    return house_name(cite) is not None


def in_words(cites: Iterable[str], house_rules: Iterable[str] = ()) -> str:
    """As in "CR 106.4; House rule: Mana burn"."""
    clauses = ", ".join(cites)
    return "; ".join([*[f"CR {clauses}"] * bool(clauses), *map(house_citation, house_rules)])
