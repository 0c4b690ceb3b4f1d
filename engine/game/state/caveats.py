"""A doubt as the sentence of a caveat, which names the card and the ability."""

from __future__ import annotations

from collections.abc import Iterable

from ...inference import Term, listed
from ...notation.articles import with_article
from .doubts import Doubt

_WHOLE = {"static": "a static ability", "activated": "an activated ability", "trigger": "a trigger"}


def sentence(doubt: Doubt) -> str:
    name, part = doubt.name or "An effect", doubt.part
    if part.value == "face":
        return f"{name}: {_of_a_face(part)}."
    if part.value == "corner":
        return f"{name}: the rules in force can't work out {part['text']}."
    what = _WHOLE.get(part.value) or with_article(part.value)
    # A bundled card has no text to quote, so its place among the lines of `card NAME` has to do.
    which = part["text"] or (doubt.place and "ability {} of {}".format(*doubt.place))
    return f"{name}: {what}{f' ({which})' if which else ''} is not understood."


def _of_a_face(part: Term) -> str:
    if "judgecall sync" in (part["text"] or ""):
        return "the bundled facts lack its second face or color indicator; `judgecall sync` fetches them"
    if listed(part["may_affect"]) == ("pt",):
        return "the * in its power or toughness is not understood"
    return "this kind of card is not understood"


def sentences(doubts: Iterable[Doubt]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(sentence, doubts)))
