"""Says what is wrong with a plain value, for the sorts whose values are not terms."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ..cards.names import fold
from ..inference.language.files import suggest
from ..notation.ids import is_house_rule, is_object, is_player
from ..notation.mana import TYPES
from ..notation.words import MANA
from .sorts import Sort, Sorts

_MOST_LISTED = 16


def shown(data: Any) -> str:
    if isinstance(data, dict):
        return f"'{{{next(iter(data), '')}: ...}}'"
    return "a list" if isinstance(data, list) else f"'{str(data)[:60]}'"


def close(word: str, options: Iterable[str]) -> str | None:
    """The option that a word is a slip of the pen for. It is stricter than `suggest`, as the word may well be new."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(word[:60], sorted(options), n=1, cutoff=0.8)), None)


def wrong(sorts: Sorts, name: str, value: Any) -> str | None:
    """Why the value is not of the sort, with what to write. None if it is."""
    sort = sorts.sorts.get(name)
    if sort is None or name in ("anything", "text") or value in sort.also or value in sort.are:
        return None
    opening = f"{shown(value)[0].upper()}{shown(value)[1:]} is not {sort.says}."
    if isinstance(value, list | dict):
        several = " For one of several, write 'member: {of: [...], is: $x}' and put $x here."
        return opening + (several if isinstance(value, list) else f" {_example(sorts, sort)}")
    if sort.are:
        return opening + _choice(sorts, sort, value)
    if sorts.is_thing(name):
        fits = is_player(value) and "player" in sort.includes or is_object(value) and "object" in sort.includes
        fits = fits or (is_house_rule(value) and name == "source")
        return None if fits else f"{opening} {_thing(sort, str(value))}"
    if name == "number":
        return None if isinstance(value, int) else f"{opening} {_number(value)}"
    if name == "mana":
        fits = value == "" or re.fullmatch(MANA, str(value)) is not None
        return None if fits else f"{opening} {_mana(str(value))}"
    if name == "token_name":
        tokens = [item.data["token"] for item in sorts.knowledge.items("token")]
        hint = suggest(value, tokens) or " Write its face, or add a 'token' item for it."
        return None if fold(str(value)) in map(fold, tokens) else opening + hint
    if name == "subtype":
        return _subtype(sorts, str(value), opening)
    if name == "counter_kind":
        return _counter(sorts, sort, str(value), opening)
    return f"{opening} {_example(sorts, sort)}" if name in ("context", "fact") else None


def _example(sorts: Sorts, sort: Sort) -> str:
    if sort.name == "context":
        return 'Write the $context of a condition, or "= context($object, $player)".'
    if sort.name == "fact":
        return "Write the fact as a term, as in '{tapped: $object}'."
    if sort.are:
        return f"Write one of: {', '.join(sort.are)}."
    if sort.name == "number":
        return "To work out an amount or to compare, bind a variable here, and use it in 'amount' or 'test'."
    return "Write one value, or a variable."


def _choice(sorts: Sorts, sort: Sort, value: object) -> str:
    text = str(value).casefold().replace("_", " ").strip("{}")
    known = {each.casefold().replace("_", " "): each for each in sort.are} | sort.other_names
    for spelling in (text, text.removesuffix("s"), text.removesuffix(" step").removesuffix(" phase")):
        if spelling in known:
            return (
                f' Write "{known[spelling]}", in quotes.' if isinstance(value, int) else f" Write '{known[spelling]}'."
            )
    for other in ("supertype", "card_type") if sort.name in ("card_type", "supertype") else ():
        if text.title() in sorts.sorts[other].are:
            return f" It is {sorts.says(other)}: write '{other.removeprefix('card_')}: {text.title()}'."
    if sort.name == "card_type" and text.title() in sorts.subtypes:
        return f" It is a subtype: write 'subtype: {text.title()}'."
    listing = f" Write one of: {', '.join(sort.are[:_MOST_LISTED])}."
    return listing if len(text) < 3 else suggest(value, sort.are) or listing


def _thing(sort: Sort, value: str) -> str:
    if "player" in sort.includes and ("object" not in sort.includes or value in ("me", "opp", "you", "opponent")):
        if value in ("you", "opponent", "any", "each"):
            return "Write a variable such as $player, or $context.you for the controller of an ability."
        return f'Write a variable such as $player, or "@{value}" for the player of that name.'
    if value in ("self", "this", "it"):
        return "Write $context.self for the source of an ability, or a variable."
    if value[:1].isupper():
        return f"Write a variable, and add the condition 'name: {{object: $object, name: {value}}}'."
    return "Write a variable such as $object, and say in other conditions what it is."


def _number(value: object) -> str:
    if re.fullmatch(r"[-+]?\d+", str(value)):
        return f"Write {value} without quotes."
    if "$" in str(value):
        return f'Write an expression as "= {value}".'
    if re.match("[<>]", str(value)):
        return f"Bind $n here, and add the condition 'test: $n {value}'."
    return "Write it in digits, or a variable."


def _mana(value: str) -> str:
    symbols = re.findall(r"\d+|[A-Z]", value.upper())
    readable = symbols and all(symbol.isdigit() or symbol in (*TYPES, "X") for symbol in symbols)
    meant = "".join(f"{{{symbol}}}" for symbol in symbols) if readable else "{1}{G}"
    return f'Write symbols in quotes, as in "{meant}".'


def _subtype(sorts: Sorts, value: str, opening: str) -> str | None:
    if value.title() in sorts.sorts["card_type"].are + sorts.sorts["supertype"].are:
        fact = "type" if value.title() in sorts.sorts["card_type"].are else "supertype"
        return f"{opening} Write '{fact}: {value.title()}'."
    if value[:1].isupper() and (value in sorts.own_words or value in sorts.subtypes):
        return None
    singulars = [value.title().removesuffix("s"), re.sub("ves$", "f", value.title()), value.title()]
    meant = next((name for name in reversed(singulars) if name in sorts.subtypes), None)
    # An author may invent a type, so one that is like no other passes.
    meant = meant or close(value.title(), sorts.subtypes) or (value.title() if value[:1].islower() else None)
    return f"{opening} Write '{meant}'." if meant else None


def _counter(sorts: Sorts, sort: Sort, value: str, opening: str) -> str | None:
    if boost := re.fullmatch(r"([-+]?)(\d+)(?: */? *([-+])| */ *)(\d+)(?: counters?)?", value):
        meant: str | None = f"{boost[1] or '+'}{boost[2]}/{boost[3] or boost[1] or '+'}{boost[4]}"
    else:
        plain = re.sub(r"[ _]counters?$", "", value)
        known = None if plain in sorts.own_words else close(plain.lower(), sort.also)
        meant = plain.lower() if plain.lower() in sort.also else known if len(plain) > 5 and known else plain
    return f"{opening} Write '{meant}'." if meant != value else None
