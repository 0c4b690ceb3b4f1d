"""Reads lists of names, with their counts, owners and parentheses."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ..game.commands import GameError, Named, Placed
from ..inference import terms_in
from ..inference.language.terms import listed
from . import described
from .names import Names, Use
from .text import MAX_ENTRY, MAX_OBJECTS, NUMBER, did_you_mean, key, number, quoted

MARKS = {
    **{mark: mark for mark in ("tapped", "sick", "face down", "token", "commander", "attacking")},
    **{mark: mark for mark in ("locked", "unlocked", "prepared")},
    "summoning sick": "sick",
    "facedown": "face down",
}
COUNTER = r"[+-][0-9]+/[+-][0-9]+|[^\W\d][\w' -]*?"
_LONGEST_NAME = 6  # in pieces between separators


@dataclass(frozen=True)
class Item:
    """A name, and what is written around it."""

    text: str
    count: int = 1
    whose: str | None = None
    ordinal: int | None = None
    role: Literal["trigger", "ability"] | None = None
    inside: str = ""
    """What its parentheses hold."""
    level: int | None = None
    """The N of `on N`."""


def split(text: str, separators: str) -> list[str]:
    """Pieces and the separators between them, by turns. Quotes and parentheses are kept whole."""
    parts, start, depth = [], 0, 0
    for found in re.finditer(rf'"[^"]*"|[()]|(?P<separator>{separators})', text, re.I):
        depth += (found[0] == "(") - (found[0] == ")")
        if depth < 0:
            break
        if found["separator"] and not depth:
            parts += [text[start : found.start()], found[0]]
            start = found.end()
    if depth:
        raise GameError("syntax", f"A parenthesis is not {'closed' if depth > 0 else 'opened'} in {quoted(text)}.")
    return [*parts, text[start:]]


def _without_endings(item: Item) -> Iterator[Item]:
    for _ in range(8):
        yield item
        if found := re.fullmatch(r"(.+?) ?\(((?:[^()]|\([^()]*\))*)\)", item.text):
            item = replace(item, text=found[1], inside=", ".join(filter(None, (found[2], item.inside))))
        elif found := re.fullmatch(r"(.+?) ?# ?([0-9]+)", item.text):
            if not number(found[2]):
                raise GameError("syntax", "Objects of one name are numbered from #1.")
            item = replace(item, text=found[1], ordinal=number(found[2]))
        elif found := re.fullmatch(r"(.+?)(?:'s)? (?:(trigger)|ability)", item.text, re.I):
            item = replace(item, text=found[1], role="trigger" if found[2] else "ability")
        elif found := re.fullmatch(rf"(.+) on ({NUMBER})", item.text, re.I):
            item = replace(item, text=found[1], level=number(found[2]))
        elif found := re.fullmatch(r"(.+) x([0-9]+)", item.text, re.I):
            item = replace(item, text=found[1], count=number(found[2]))
        elif found := re.fullmatch(r"(.+?) (?:(token)s?|(?:with|for|where) (x ?= ?[0-9]+))", item.text, re.I):
            item = replace(item, text=found[1], inside=", ".join(filter(None, (found[2] or found[3], item.inside))))
        else:
            return


def _without_openings(item: Item, names: Names) -> Iterator[Item]:
    yield item
    if found := re.fullmatch(rf"({NUMBER})(?: ?x)? (.+)", item.text, re.I):
        yield (item := replace(item, text=found[2], count=number(found[1])))
    found = re.fullmatch(r"(.+?)'s? (.+)", item.text, re.I)
    if not (found and names.player(found[1])):
        found = re.fullmatch(r"(my) (.+)", item.text, re.I)
    if found:
        yield (item := replace(item, text=found[2], whose=names.player(found[1])))
    elif found := re.fullmatch(r"(?:an?|the) (.+)", item.text, re.I):
        yield (item := replace(item, text=found[1]))
    if found := re.fullmatch(r"\"(.+)\"|'(.+)'", item.text):
        yield replace(item, text=(found[1] or found[2]).strip())


def _readings(text: str, names: Names) -> list[Item]:
    """Each way to take the text as a name with trimmings, the longest name first."""
    if len(text) > MAX_ENTRY:
        return [Item(text.strip())]
    items = [item for ended in _without_endings(Item(text.strip())) for item in _without_openings(ended, names)]
    return sorted(items, key=lambda item: -len(item.text))


def exactly(text: str, names: Names, use: Use) -> tuple[Item, Named] | None:
    readings = _readings(text, names)
    for item in readings:
        if item.text.lower() == "commander" and use != "new":
            commander = names.commander(item.whose)
            return replace(item, whose=commander.whose), commander
        named = names.exact(item.text, use)
        # Names match whatever their punctuation, but `Forest, Bear` is a list of two.
        if named and all(mark in named.name for mark in "(#;," if mark in item.text):
            return item, named
    return None


def _loosely(text: str, names: Names, use: Use) -> tuple[Item, Named]:
    item = _readings(text, names)[-1]
    if use == "new" and re.search(r"\btoken\b", item.inside, re.I):
        return item, names.token(item.text)
    return item, names.find(item.text, use)


def _described(parts: list[str], start: int, names: Names, use: Use) -> tuple[int, Item, Named] | None:
    """A token or card in Oracle wording. Its colors and abilities may run on past a comma or an "and"."""
    last = next((at - 1 for at in range(start + 1, len(parts), 2) if ";" in parts[at]), len(parts) - 1)
    failure = None
    for end in range(min(last, start + 2 * _LONGEST_NAME), start - 1, -2):
        text = "".join(parts[start : end + 1]).strip()
        if not described.HINT.search(text):
            continue
        for item in _readings(text, names):
            if re.search(r"\)$|#\s?\d+$| (?:x\d+|trigger|ability)$", item.text):
                continue
            try:
                named = described.read(item.text, names, use == "new")
            except GameError as error:
                failure = error
                break
            if named and not ((exact := exactly(text, names, use)) and exact[1].card):
                return end, item, named
    if failure:
        raise failure
    return None


def _longest(parts: list[str], start: int, names: Names, use: Use) -> tuple[int, Item, Named]:
    """The longest name that begins at this piece, and the place of its last piece."""
    if found_described := _described(parts, start, names, use):
        return found_described
    for end in range(min(len(parts) - 1, start + 2 * _LONGEST_NAME), start, -2):
        text = "".join(parts[start : end + 1])
        if not parts[end].strip() or "; " in text:
            continue
        if found := exactly(text, names, use):
            return end, *found
        if ";" not in text and names.starts_a_name(_readings(text, names)[-1].text):
            return end, *_loosely(text, names, use)
    try:
        return start, *(exactly(parts[start], names, use) or _loosely(parts[start], names, use))
    except GameError:
        # The comma may belong to a misspelled name.
        for first in (start, start - 2):
            if 0 <= first < len(parts) - 2 and ";" not in parts[first + 1]:
                text = _readings("".join(parts[first : first + 3]), names)[-1].text
                opening = key(_readings(parts[first], names)[-1].text)
                close = names.close(text)[:1]
                if close and parts[first + 1].strip() in close[0] and key(close[0])[:3] == opening[:3]:
                    raise names.unknown(text) from None
        raise


def items(text: str, names: Names, use: Use) -> list[tuple[Item, Named]]:
    """Every entry of a list, with its counts written out."""
    parts = split(text, r";|,(?: and )?| and ")
    if max(map(len, parts)) > MAX_ENTRY:
        raise GameError("limit", f"One entry of a list may hold at most {MAX_ENTRY:,} characters.")
    entries: list[tuple[Item, Named]] = []
    place = 0
    while place < len(parts):
        if parts[place].strip():
            place, item, named = _longest(parts, place, names, use)
            if len(entries) + item.count > MAX_OBJECTS:
                raise GameError("limit", f"A game may hold at most {MAX_OBJECTS:,} objects.")
            if not item.count:
                raise GameError("syntax", f"The count before {named.name} must be at least 1.")
            if use == "new":
                names.present.setdefault(key(named.name), named.name)
            entries += [(item, replace(named, whose=item.whose, ordinal=item.ordinal, role=item.role))] * item.count
        place += 2
    if not entries:
        raise GameError("syntax", "A name is missing.")
    return entries


def objects(text: str, names: Names, use: Use = "object", shares: bool = False) -> tuple[Named, ...]:
    """A list whose entries take no options, save for a share of something divided."""
    found = []
    for item, named in items(text, names, use):
        if shares and re.fullmatch(r" *[0-9]+ *", item.inside):
            named = replace(named, share=number(item.inside))
        elif item.inside.lower() == "token" and item.level is None and use != "new":
            named = replace(named, mark="token")
        elif item.inside.lower() not in ("", "token") or item.level is not None:
            raise GameError("syntax", f"{named.name} takes no {quoted(item.inside or f'on {item.level}')} here.")
        found.append(named)
    return tuple(found)


def placed(text: str, names: Names) -> tuple[Placed, ...]:
    entries = items(text, names, "new")
    read = {item: _placed(item, named, names) for item, named in dict(entries).items()}
    return tuple(read[item] for item, _ in entries)


def _placed(item: Item, named: Named, names: Names) -> Placed:
    if item.whose or item.ordinal or item.role:
        raise GameError("syntax", f"A new card is given by its name alone: write {quoted(named.name)}.")
    card = Placed(named)
    counters = {} if item.level is None else {_usual_counter(named, names): item.level}
    parts = split(item.inside, "[,;]")
    place = 0
    while place < len(parts):
        option = parts[place].strip()
        if found := re.fullmatch(r"(on|exiled|chosen|owner|copy|attacking|protector|merged) ?= ?(.+)", option, re.I):
            value, start = found[2], place
            for end in range(start + 2, min(len(parts), start + 2 * _LONGEST_NAME), 2):
                if exactly(longer := found[2] + "".join(parts[start + 1 : end + 1]), names, "object"):
                    value, place = longer, end
            card = _linked(card, found[1].lower(), value, names)
        elif found := re.fullmatch(r"(damage|casts) ?= ?(.*)", option, re.I):
            n = number(found[2])
            card = replace(card, damage=n) if found[1].lower() == "damage" else replace(card, casts=n)
        elif key(option) in MARKS:
            card = replace(card, marks=card.marks | {MARKS[key(option)]})
        elif found := re.fullmatch(rf"(?P<kind>{COUNTER}) ?= ?(?P<n>.*)", option) or re.fullmatch(
            rf"(?P<n>{NUMBER}|an?) (?P<kind>{COUNTER}) counters?", option, re.I
        ):
            kind = found["kind"].lower()
            if kind in MARKS or kind in ("x", "on", "exiled", "chosen", "owner", "copy"):
                raise GameError("syntax", f"{quoted(option)} is no kind of counter. Try 'help set-up'.")
            counters[kind] = counters.get(kind, 0) + number(found["n"])
        elif option and option.lower() != "untapped":
            hint = did_you_mean(option, MARKS) or " Use tapped, token, charge=1, on=NAME or another of 'help set-up'."
            raise GameError("syntax", f"{quoted(option)} says nothing about a card.{hint}")
        place += 2
    if named.card is None:
        card = replace(card, marks=card.marks | {"token"})
    return replace(card, counters=tuple(counters.items()))


def _linked(card: Placed, link: str, value: str, names: Names) -> Placed:
    if link == "exiled":
        return replace(card, exiled=card.exiled + objects(value, names, "new"))
    if link == "merged":
        return replace(card, merged=card.merged + objects(value, names, "new"))
    if link == "protector":
        return replace(card, protector=names.known_player(value.strip()))
    if link == "chosen":
        found = exactly(value, names, "any")
        return replace(card, chosen=found[1].name if found else value.strip('"'))
    if link == "owner":
        return replace(card, owner=names.known_player(value.strip()))
    if link in ("copy", "attacking"):
        other, *others = objects(value, names, "card" if link == "copy" else "object")
        if others or (link == "copy" and other.is_player):
            raise GameError("syntax", f"'{link}=' takes one name.")
        if link == "copy":
            return replace(card, copy=other)
        return replace(card, defender=other, marks=card.marks | {"attacking"})
    host, *others = objects(value, names)
    if others or card.on:
        raise GameError("syntax", f"{card.named.name} can be attached to one thing only.")
    return replace(card, on=host)


def _usual_counter(named: Named, names: Names) -> str:
    """The kind of counter that `on 2` means: the only one that the card mentions."""
    card = names.pool.as_read(named.name)
    faces = card.faces[:1] if card else ()
    if any("planeswalker" in map(str.lower, listed(face["types"])) for face in faces):
        return "loyalty"
    if any("Battle" in listed(face["types"]) for face in faces):
        return "defense"
    fields = ("enters_with", "counters", "put_counters", "remove_counters")
    kinds: set[str] = {term[f] for term in terms_in(faces) for f in fields if isinstance(term[f], str)} - {"any"}
    if len(kinds) != 1:
        raise GameError("ambiguous", f"Say which counters {named.name} has, as in '{named.name} (charge=1)'.")
    return kinds.pop()
