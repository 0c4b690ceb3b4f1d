"""The functions that expressions in the rules may call, beyond those of the rule language."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from ..inference.language.terms import Term, Value, head, listed, terms_in, words_in
from . import mana
from .context import bind, context_of
from .ids import arrival, is_player
from .zones import PLACES

# Keys whose value is another ability, or is carried out later, and so has its own targets and choices.
LATER = frozenset({"gain", "trigger", "emblem", "abilities", "having", "on_spend", "instead"})
_COLOR_KEYS = frozenset({"color", "colors", "set_colors", "add_colors", "devotion"})
PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "land", "planeswalker")


def is_later(term: Term, key: str) -> bool:
    return (
        key in LATER
        or (key, term.head) == ("then", "prevent")
        or (key == "do" and term.head in ("whenever", "when", "cost"))
    )


@lru_cache(maxsize=16384)
def words(value: Value) -> tuple[str, ...]:
    """The words that a value uses now, leaving out the abilities that it grants or sets up."""
    return tuple(dict.fromkeys(words_in(value, is_later)))


@lru_cache(maxsize=16384)
def within(value: Value, word: str) -> tuple[Term, ...]:
    """Every term of one word within a value, at any depth."""
    return tuple(dict.fromkeys(term for term in terms_in(value) if term.head == word))


def names_given(value: Value, only: str | None = None) -> list[str]:
    """The names that instructions give as they are followed, or that `only` one word among them does."""
    return [term["as"] for term in terms_in(value, is_later) if term["as"] and only in (None, term.head)]


def subject(term: Value) -> Value:
    return term.value if isinstance(term, Term) else None


def recast(event: Term, word: str, thing: Value) -> Term:
    """The same event under another word, about a thing."""
    return Term({word: thing, **{key: held for key, held in event.fields.items() if key not in (event.head, word)}})


def swapped(value: Value, old: Value, new: Value) -> Value:
    """The value with one part in place of another, at any depth."""
    if value == old:
        return new
    if isinstance(value, Term):
        return Term({key: swapped(part, old, new) for key, part in value.fields.items()})
    return tuple(swapped(part, old, new) for part in value) if isinstance(value, tuple) else value


def reworded(value: Value, old: str, new: str, key: str = "") -> Value:
    """The value with one color or subtype in place of another, wherever it is used as that (CR 612.2)."""
    if isinstance(value, Term):
        return Term({name: reworded(part, old, new, name) for name, part in value.fields.items()})
    if isinstance(value, tuple):
        # Five stand for a word such as "outlaw" or "all colors", which is not changed.
        is_one_word = len(value) == 5 and key in ("subtype", "set_colors", "colors")
        return value if is_one_word else tuple(reworded(part, old, new, key) for part in value)
    is_color = len(old) == 1
    return new if value == old and (key in _COLOR_KEYS if is_color else key not in ("name", "named")) else value


def as_it_stood(wanted: Value, stood: Value) -> Value:
    """A filter with its characteristics and controller settled by how an object stood at an earlier event."""
    if stood is None:
        return wanted
    if isinstance(wanted, tuple):
        return tuple(as_it_stood(part, stood) for part in wanted)
    if head(wanted) in ("any", "not"):
        return Term({wanted.head: as_it_stood(wanted.value, stood)})
    if head(wanted) == "controller":
        return Term({"such_that": Term({"check": stood["controller"], "is": wanted.value})})
    if head(wanted) == "subtype":
        return Term({"had_subtype": wanted.value, "stood": stood})
    if head(wanted) in ("legendary", "basic", "snow", "color", "has", "power", "toughness", "face_down"):
        return Term({"had_trait": wanted, "stood": stood})
    if wanted in PERMANENT_TYPES:
        return "anything" if wanted.title() in listed(stood["types"]) else Term({"not": "anything"})
    return wanted


def boost_of(kind: str) -> tuple[int, int] | None:
    """The two numbers of a counter such as +1/+1."""
    found = re.fullmatch(r"([+-]\d+)/([+-]\d+)", kind)
    return (int(found[1]), int(found[2])) if found else None


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "words": words,
    "within": within,
    "names_given": names_given,
    "subject": subject,
    "recast": recast,
    "bind": bind,
    "as_it_stood": as_it_stood,
    "boost_of": boost_of,
    "context": context_of,
    "joined": lambda *lists: tuple(item for items in lists for item in listed(items)),
    "keys": tuple,
    "every_zone": lambda: PLACES,
    "lower": lambda text: str(text).lower(),
    "title": lambda text: "-".join(word[:1].upper() + word[1:] for word in str(text).split("-")),
    "rest": lambda items: listed(items)[1:],
    "lasts": lambda rows: tuple(row[-1] for row in rows),
    "heads": lambda items: tuple(head(item) for item in listed(items)),
    "numbers": lambda least, most: tuple(range(least, min(most, least + mana.MOST_MANA) + 1)),
    "text": lambda *pieces: "".join(str(piece) for piece in pieces),
    "spaced": lambda pieces: " ".join(map(str, listed(pieces))),
    "is_player": is_player,
    "arrival": arrival,
    "swapped": swapped,
    "reworded": reworded,
    "mana_of": lambda kinds: mana.write(0, listed(kinds)),
    "mana_generic": lambda amount: mana.write(max(amount, 0)),
    "mana_generic_part": lambda cost: mana.parse(cost)[0],
    "mana_sum": mana.total,
    "mana_times": mana.times,
    "mana_with_x": mana.with_x,
    "mana_less": lambda cost, off, floor=None, spills="yes": mana.less(cost, off, floor, spills != "no"),
    "mana_value": mana.value,
    "mana_symbols": mana.symbols,
    "mana_types": mana.types,
    "mana_colors": mana.colors,
    "mana_showing": mana.showing,
    "mana_combinations": mana.combinations,
}
