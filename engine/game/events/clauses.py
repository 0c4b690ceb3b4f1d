"""A sentence with its blanks still open, so that like ones can be made one before the verbs are made to agree."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from ...inference import Value
from ...notation import mana
from ...notation.articles import with_article
from ..state.labels import possessive

T = TypeVar("T")
_SLOT = re.compile(r"[$<]([*+&]?)([a-z_]+)(?=:)|\$([*+&]?)([a-z_]+)")
_PART = re.compile(r"\$[*+&]?([a-z_]+)('s)?|<(?:[*+&]?([a-z_]+):)?([^<>|]*)\|([^<>]*)>")
_OPTIONAL = re.compile(r"\[([^][]*)\]")
_PHRASE = re.compile(r"[,!?]| (of|the|to|in|from|and|for|with|on|at|into) ")
_ENDINGS = (("(?<=ss)$|(?<=us)$|(?<=x)$|(?<=[cs]h)$", "es"), ("(?<=s)$|(?<=folk)$", ""), ("(?<=l)f$", "ves"))
MOST_NAMES = 12
SOURCELESS = "sourceless"


class Thing(NamedTuple):
    """A player or object, as it was called at the time."""

    id: Value
    name: str
    kind: str = "card"
    """Or `player`, `token`, `unknown`, `trigger`, `ability`, or `words` for what has no name of its own."""
    whose: str | None = None
    note: str = ""
    """Which of its abilities is meant."""
    owned: bool = False
    """Say whose it is, even if it has no namesake."""


class Clause(NamedTuple):
    """Each value is a number, a text, a tuple of things or None."""

    sentence: str
    values: Mapping[str, Value]
    times: int = 1


@cache
def slots(sentence: str) -> dict[str, str]:
    """Each blank, with the mark that says how like events combine in it."""
    found: dict[str, str] = {}
    for parts in _SLOT.findall(sentence):
        name = parts[1] or parts[3]
        found[name] = found.get(name) or parts[0] or parts[2]
    return found


def shape(clause: Clause, but: Collection[str] | None = None) -> Hashable:
    """Equal for clauses that differ only in some blanks: by default, in all that combine."""
    marks = slots(clause.sentence)
    kept = (value for key, value in clause.values.items() if not (marks[key] if but is None else key in but))
    return clause.sentence, *kept


def groups(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    found: dict[Hashable, list[T]] = {}
    for item in items:
        found.setdefault(key(item), []).append(item)
    return list(found.values())


def repeats(items: Sequence[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    """Groups of like items. One that has no like keeps its place, and no group reaches past it.

    A group stands where its last member did, and so after all that brought it about.
    """
    keyed = [(key(item), item) for item in reversed(items)]
    counts = Counter(each for each, _ in keyed)
    found: list[list[T]] = []
    stretch: dict[Hashable, list[T]] = {}
    for each, item in keyed:
        if counts[each] == 1:
            stretch = {}
        if each not in stretch:
            found.append(stretch.setdefault(each, []))
        stretch[each].append(item)
    return [group[::-1] for group in reversed(found)]


def combined(alike: list[Clause]) -> list[Clause]:
    """Clauses of one shape, as few as can be."""
    if len(alike) == 1:
        return alike
    marks = slots(alike[0].sentence)
    gathered = [key for key, mark in marks.items() if mark == "*"]
    added = [key for key, mark in marks.items() if mark in ("+", "&")]
    if "&" in marks.values():
        return [_joined(alike, added + gathered)]
    clauses = [
        _joined(same, added) if _counts(same[0], added) else same[0]._replace(times=sum(c.times for c in same))
        for same in groups(alike, lambda clause: shape(clause, added))
    ]
    for key in reversed(gathered):
        clauses = _gathered(clauses, key)
    return clauses


def _gathered(clauses: list[Clause], key: str) -> list[Clause]:
    return [_joined(same, [key]) for same in groups(clauses, lambda clause: (shape(clause, [key]), clause.times))]


def _counts(clause: Clause, keys: list[str]) -> bool:
    return any(clause.values[key] is not None for key in keys)


def _joined(clauses: list[Clause], keys: list[str]) -> Clause:
    values = dict(clauses[0].values)
    for key in keys:
        held = [clause.values[key] for clause in clauses if clause.values[key] is not None]
        if held and isinstance(held[0], tuple):
            values[key] = tuple(dict.fromkeys(thing for things in held for thing in things))
        elif held:
            values[key] = sum(held) if isinstance(held[0], int) else mana.total(held)
    return clauses[0]._replace(values=values)


def listed_with_and(texts: Sequence[str]) -> str:
    if len(texts) < 2:
        return "".join(texts)
    comma = "; " if len(texts) > 2 and any("," in text for text in texts) else ", "
    return f"{comma.join(texts[:-1])} and {texts[-1]}"


def plural(name: str) -> str:
    noun, of, rest = name.partition(" of ")
    if _PHRASE.search(noun) or "," in rest or noun.startswith("The "):
        return f"cards named {name}"
    if of:
        return f"{plural(noun)} of {rest}"
    for ending, replacement in (*_ENDINGS, ("(?<=[^aeiou])y$", "ies")):
        if re.search(ending, name):
            return re.sub(ending, replacement, name, count=1)
    return f"{name}s"


class Voice(NamedTuple):
    """Fills in the blanks. `shared` has the names that objects of more than one player go by."""

    shared: Collection[str] = ()

    def say(self, clause: Clause) -> str:
        values, sentence = dict(clause.values), clause.sentence
        if clause.times > 1:
            several = any(mark == "*" and _count(values[key]) > 1 for key, mark in slots(sentence).items())
            values["times"] = ("twice" if clause.times == 2 else f"{clause.times:,} times") + " each" * several
            sentence += "" if "$times" in sentence else ", $times"
        actor = values["player"][0].id if sentence.startswith("$player") and values["player"] else None
        is_plural = False

        def part(found: re.Match[str]) -> str:
            nonlocal is_plural
            key, owning, counted, one, more = found.groups()
            if counted:
                count = _count(values[counted])
                return _PART.sub(part, (one if count == 1 else more).replace("#", f"{count:,}"))
            if key is None:
                return str(more if is_plural else one)
            value = values[key]
            if not isinstance(value, tuple):
                return f"{value:,}" if isinstance(value, int) else f"{value or 'something'}{owning or ''}"
            is_you = len(value) == 1 and value[0].id == "@me"
            is_plural = len(value) > 1 or is_you
            text = self.things(value, actor if key == "it" else None)
            return text if not owning else "your" if is_you else _owning(text)

        def optional(found: re.Match[str]) -> str:
            return "" if any(values[key] in (None, (), "") for key in slots(found[1])) else found[1]

        return _PART.sub(part, _OPTIONAL.sub(optional, sentence))

    def subject(self, clause: Clause) -> str:
        """The words that its sentence opens with, if they are who or what it is about."""
        opening = _PART.match(clause.sentence)
        value = clause.values[opening[1]] if opening and opening[1] and not opening[2] else None
        return self.things(value) if isinstance(value, tuple) else ""

    def things(self, things: Iterable[Thing], actor: str | None = None) -> str:
        """What the one who acts does to their own things needs no "your"."""

        def whose(thing: Thing) -> str | None:
            return thing.whose if thing.owned or (thing.name in self.shared and thing.whose != actor) else None

        alike = groups(things, lambda thing: (thing.name, thing.kind, thing.note, whose(thing)))
        # After "your", a name with no owner would seem to be yours too.
        alike.sort(key=lambda same: whose(same[0]) is not None)
        texts = [_named(same[0], len(same), whose(same[0])) for same in alike]
        if len(texts) > MOST_NAMES + 1:
            texts[MOST_NAMES:] = [f"{sum(map(len, alike[MOST_NAMES:])):,} others"]
        return listed_with_and(texts)


def _owning(name: str) -> str:
    return name + ("'" if name.endswith("s") else "'s")


def _count(value: Value) -> int:
    return len(value) if isinstance(value, tuple) else value if isinstance(value, int) else 1


def _named(thing: Thing, count: int, whose: str | None) -> str:
    if thing.kind in ("player", "words"):
        return thing.name
    if thing.kind == "unknown":
        return "an unknown card" if count == 1 else f"{count:,} unknown cards"
    noun = thing.name if thing.kind == "card" else f"{thing.name} {thing.kind}"
    if count > 1:
        noun = f"{count:,} " + (plural(noun) if thing.kind == "card" else f"{thing.name} {plural(thing.kind)}")
    if whose and noun.startswith("The "):
        noun = f"{noun} ({possessive(whose, alone=True)})"
    elif whose:
        noun = f"{possessive(whose)} {noun}"
    elif count == 1 and thing.kind in ("trigger", "ability"):
        source = with_article(SOURCELESS) if thing.name == SOURCELESS else _owning(thing.name)
        return " ".join(filter(None, (source, thing.note, thing.kind)))
    elif thing.kind == "token" and count == 1:
        noun = with_article(noun)
    return f"{noun} ({thing.note})" if thing.note else noun
