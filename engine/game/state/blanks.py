"""The forms in which a `told` wording can ask for a field, as in `$color:color`. Those of events are in `proving`."""

from __future__ import annotations

import re
import string
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from ...inference import Facts, Term, Value, head, listed, words_in
from ...loading import Knowledge
from ...notation.articles import with_article
from ...notation.functions import PERMANENT_TYPES
from ...notation.ids import is_object
from ...notation.words import SAYING
from .names import name_of

COLOR_WORDS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colorless"}
CANT = "it can't happen that"
_CARD_TYPES = (*PERMANENT_TYPES, "instant", "sorcery", "kindred", "tribal")
_NOUNS = ("token", "commander", "permanent", "spell")
_SUPERTYPES = ("basic", "legendary", "snow", "world")
_ZONES = {"battlefield": "the battlefield", "stack": "the stack", "exile": "exile", "command": "the command zone"}
_SOURCES = ("of", "source", "card", "spell", "object")
# The printer makes a noun phrase of every filter, which a sentence about one thing does not need.
_NEEDLESS_NOUN = re.compile(r"(?<=n't )(?:an object|a card) (?=of |in |on )")
_YOU = re.compile(r"\byour?\b")
_LONGEST_KEYWORD = 4


class Blank(NamedTuple):
    """One field of a fact. `say` words any value in the usual way."""

    knowledge: Knowledge
    view: Facts
    value: Value
    fact: Term
    say: Callable[[Value], str]

    @property
    def source(self) -> Value:
        """The object whose text this is."""
        context = self.fact["context"]
        sources = (*(self.fact[key] for key in _SOURCES), context["self"] if isinstance(context, Term) else None)
        return next(filter(is_object, sources), None)

    def misleads(self, text: str) -> bool:
        """Whether "you" in it is another player, so that it has to be quoted."""
        held = self.source and self.view.first("controller", object=self.source)
        return bool(_YOU.search(text)) and not (held and held.player == "@me")

    def english(self, value: Value, kind: str) -> str:
        name = partial(name_of, self.view)
        this = name(self.source) if self.source else "this object"
        return self.knowledge.english(value, kind, this=this, name=name).removesuffix(".")


def as_type(word: str) -> str:
    """What follows "is" for a type, given in lower case. Players write a subtype with a capital."""
    if word in _SUPERTYPES or word.startswith("every "):
        return word
    return with_article(word if word in _CARD_TYPES else "-".join(map(string.capwords, word.split("-"))))


def as_status(word: str) -> str:
    return with_article(word) if word in _NOUNS else word


def _cost(blank: Blank) -> str:
    """Mana alone is written bare, and anything else as a card has it, in quotes."""
    steps = listed(blank.value)
    text = blank.english(steps, "cost")
    return text if all(head(step) == "mana" for step in steps) else f'"{text}"'


def _ability(blank: Blank) -> str:
    """A keyword is written bare."""
    text = blank.english(blank.value, "ability")
    is_keyword = text.lower().startswith(str(head(blank.value))) and len(text.split()) <= _LONGEST_KEYWORD
    return text[:1].lower() + text[1:] if is_keyword else f'"{text}"'


def _effect(blank: Blank) -> str:
    text = f'"{blank.english(blank.value, "ability")}"'
    return f"{name_of(blank.view, blank.source)}'s effect {text}" if blank.source else f"the effect {text}"


def _asked(blank: Blank, holds: bool) -> str:
    """The word of a question, with its verb."""
    asks, word = blank.view.first("asks", word=blank.value), str(blank.value)
    if asks and asks.verb == "has":
        return f"{'has' if holds else 'does not have'} {word}"
    return f"{'is' if holds else 'is not'} {as_type(word) if asks and asks.verb == 'is a' else as_status(word)}"


def _refusal(blank: Blank) -> str:
    """A reason that does not name what is refused comes after that name."""
    subject, reason = blank.fact["subject"], blank.say(blank.value)
    is_named = head(blank.value) == SAYING and subject in words_in(blank.value, lambda _, key: key == "context")
    return reason if is_named or subject in ("@me", None) else f"{blank.say(subject)}: {reason}"


def _tested(blank: Blank, passes: bool) -> str:
    """That the thing in the first field passes a filter, or fails it."""
    test = blank.value if passes else Term({"not": blank.value})
    text = blank.english(Term({"check": blank.fact.value, "is": test}), "condition")
    if blank.misleads(text):
        verb = "is" if passes else "isn't"
        return f'{blank.say(blank.fact.value)} {verb} what it calls "{blank.english(blank.value, "filter")}"'
    text = text.replace("an object an opponent controls", "controlled by an opponent")
    return _NEEDLESS_NOUN.sub("", text.replace("an object an opponent owns", "owned by an opponent"))


def _false(blank: Blank) -> str:
    condition = blank.value.value if head(blank.value) == "not" else Term({"not": blank.value})
    opposite = blank.english(condition, "condition")
    if "isn't true that" in opposite or blank.misleads(opposite):
        return f'its condition, "{blank.english(blank.value, "condition")}", is false'
    return re.sub(r"isn't (\d+) or greater$", lambda n: "is 0" if n[1] == "1" else f"is less than {n[1]}", opposite)


def _cant(blank: Blank) -> str:
    """Of an event that the account of an action has no sentence for."""
    event = blank.value
    if head(event) == "blocks":
        return f"{blank.say(event.value)} can't block"
    if head(event) == "blocked_by":
        return f"{blank.say(event.value)} can't be blocked by {blank.say(event['other'])}"
    return f"{CANT} {blank.say(event)}"


def _missed(blank: Blank) -> str:
    """What a number is not."""
    is_chosen = blank.value == Term({"is": "chosen"})
    text = "the chosen number" if is_chosen else blank.english(blank.value, "filter")
    return f"not {text}" if text[:1].isdecimal() else f"which is not {text}"


def _ordinal(blank: Blank) -> str:
    ordinals = {"1": "the first", "2": "the second", "3": "the third", "4": "the fourth", "5": "the fifth"}
    text = blank.english(blank.value, "filter")
    return ordinals.get(text) or f"number {text}"


def _outcome(blank: Blank) -> str:
    """What an event became. A change that an event's sentence does not show, such as counters, leaves it as it read."""
    said = blank.say(blank.value)
    return f"as {said}" if said == blank.say(blank.fact["event"]) else f"so that {said}"


def _list(blank: Blank) -> str:
    *most, last = [blank.say(each) for each in listed(blank.value)] or ["nothing"]
    return f"{', '.join(most)} and {last}" if most else last


FORMS: Mapping[str, Callable[[Blank], str]] = {
    "type": lambda blank: as_type(blank.say(blank.value).lower()),
    "color": lambda blank: COLOR_WORDS.get(blank.value) or blank.say(blank.value),
    "zone": lambda blank: _ZONES.get(blank.value) or f"a {blank.say(blank.value)}",
    "list": _list,
    "outcome": _outcome,
    "cost": _cost,
    "steps": lambda blank: blank.english(blank.value, "instruction"),
    "filter": lambda blank: blank.english(blank.value, "filter"),
    "ability": _ability,
    "effect": _effect,
    "asked": partial(_asked, holds=True),
    "denied": partial(_asked, holds=False),
    "refusal": _refusal,
    "passed": partial(_tested, passes=True),
    "failed": partial(_tested, passes=False),
    "false": _false,
    "cant": _cant,
    "until": lambda blank: blank.english(blank.value, "duration"),
    "missed": _missed,
    "ordinal": _ordinal,
}
