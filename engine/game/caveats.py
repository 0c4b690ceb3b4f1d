"""The sentence of a caveat, which names the card and the ability. knowledge/commands/caveats.yaml says when."""

from __future__ import annotations

from ..inference import View
from ..inference.terms import Term, Value, listed
from .functions import parts

_WHOLE = {"static": "a static ability", "activated": "an activated ability", "trigger": "a trigger"}


def sentence(view: View, source: Value, part: Term) -> str:
    called = view.first("called", object=source)
    name = called.name if called else "An effect"
    if part.value == "face":
        return f"{name}: the bundled facts lack its second face or color indicator; `judgecall sync` fetches them."
    if part.value == "corner":
        return f"{name}: the rules in force can't work out {part['text']}."
    what = _WHOLE.get(part.value) or f"{'an' if part.value[0] in 'aeiou' else 'a'} {part.value}"
    # A bundled card has no text to quote, so its place among the lines of `card NAME` has to do.
    which = part["text"] or _place(view, source, part)
    return f"{name}: {what}{f' ({which})' if which else ''} is not understood."


def _place(view: View, source: Value, part: Term) -> str | None:
    for fact in view.find("copiable", object=source):
        abilities = listed(fact.face["abilities"])
        for place, ability in enumerate(abilities, 1):
            if any(inner is part for inner in parts(ability)):
                return f"ability {place} of {len(abilities)}"
    return None
