"""What no wording covers is printed by the sentence that its word was declared with, and no key is left out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable

from ..inference.language.terms import Term, Value, listed
from ..notation.ids import has_name
from ..notation.words import SAYING, Slot, Word
from .speech import Speech
from .spelling import conjugated, joined, stem

FORM_OF = {
    "ability": "ability_list",
    "instruction": "steps",
    "event": "events",
    "filter": "one",
    "change": "changes",
    "restriction": "limits",
    "face": "token",
    "color": "values",
    "happening": "happening",
    **{kind: kind for kind in ("things", "amount", "condition", "duration", "token", "production", "values", "zone")},
}
"""The form that prints each kind of the notation."""
_GAP = re.compile(r"\$(\w+)")
# A label is printed as the words that refer to it.
_UNSPOKEN = ("as",)


def wording(speech: Speech, value: Value, kind: str) -> str:
    if type(value) is tuple:
        return joined([wording(speech, member, kind) for member in value]) or "nothing"
    if has_name(value):
        return speech.aside("things", value)
    found = speech.notation.resolve(value, kind)
    if found is None:
        return _undeclared(speech, value)
    word = found[1]
    fields = value.fields if type(value) is Term else {}

    def key_of(name: str) -> str:
        return word.name if name == "value" and name not in word.slots else name

    def present(part: re.Match[str]) -> str:
        return part[1] if all(key_of(name) in fields for name in _GAP.findall(part[1])) else ""

    sentence = re.sub(r"\[([^][]*)\]", present, word.sentence)
    if kind == "instruction":
        sentence = re.sub(r"^(?!the |its? |an? |there |something )[a-z]+\b", _verb(speech), sentence)
    text = _GAP.sub(lambda gap: _slot(speech, fields.get(key_of(gap[1])), word, key_of(gap[1])), sentence)
    text = re.sub(r"^you (\w+s|is)\b", lambda found: f"you {stem(found[1])}", text)
    text = re.sub(r"\b1 ([^()]*?(?:counter|card|token|creature))(?:s\b|\(s\))", r"1 \1", text).replace("(s)", "s")
    text = re.sub(r"\b(battlefield|stack|graveyard|hand|library) zone\b", r"\1", text)
    text = re.sub(r"\byou's\b", "your", text).replace("the exile zone", "exile")
    return text.replace(" —", "—") + details(speech, value, kind, map(key_of, _GAP.findall(sentence)))


def _verb(speech: Speech) -> Callable[[re.Match[str]], str]:
    subject = speech.subject
    return lambda found: conjugated(found[0], subject)


def details(speech: Speech, value: Value, kind: str, told: Iterable[str]) -> str:
    """The keys of a term that its sentence has not told, in brackets."""
    if type(value) is not Term:
        return ""
    found = speech.notation.resolve(value, kind)
    skipped = {value.head, *told, *_UNSPOKEN}
    said = []
    for key in (key for key in value if key not in skipped):
        label = key.replace("_", " ")
        if value[key] in ("yes", "no"):
            said.append(label if value[key] == "yes" else f"not {label}")
        else:
            said.append(f"{label} {_slot(speech, value[key], found[1] if found else None, key)}")
    return f" ({', '.join(said)})" if said else ""


def _slot(speech: Speech, value: Value, word: Word | None, key: str) -> str:
    slot = word.slots.get(key) if word else None
    kind = speech.notation.kind_in(next(iter(listed(value)), None), Slot(slot.kinds)) if slot else None
    if kind == "instruction" and word and word.name in speech.notation.keywords and _is_short(word):
        return speech.aside("price", value)
    if kind == "filter" and speech.can_say("comparison", value):
        return speech.aside("comparison", value)
    if kind == "step":
        return joined([speech.aside("step", each).removesuffix(" step") for each in listed(value)])
    if kind in FORM_OF and value is not None:
        return speech.aside(FORM_OF[kind], value)
    if kind in speech.notation.words:
        return wording(speech, value, kind or "")
    return _undeclared(speech, value)


def _is_short(word: Word) -> bool:
    return word.sentence.lower().startswith(word.name.lower())


def _undeclared(speech: Speech, value: Value) -> str:
    if type(value) is tuple:
        return joined([_undeclared(speech, member) for member in value]) or "nothing"
    if has_name(value):
        return speech.aside("things", value)
    if type(value) is not Term:
        text = "nothing" if value is None else str(value)
        return text.replace("_", " ") if text.islower() else text
    if value.head == SAYING:
        return " ".join(_undeclared(speech, piece) for piece in listed(value.value)).replace(" ,", ",")
    if kind := speech.notation._guess(value):
        return speech.aside(FORM_OF[kind], value) if kind in FORM_OF else wording(speech, value, kind)
    held = "" if value.value == "yes" else f" {_undeclared(speech, value.value)}"
    return value.head.replace("_", " ") + held + details(speech, value, "", ())
