"""A whole ability: its shape, the condition on which it exists, and the zone from which it works."""

from __future__ import annotations

import re

from ..inference.language.terms import Term, Value, head, listed, parts
from . import mentions, plain
from .amounts import where
from .speech import Form, Speech
from .spelling import Subject, capitalized, joined, on_one_line, with_articles, with_stop
from .steps import subject_form, topic
from .wordings import without

_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")
_NOT_STATIC = ("cost", "whenever", "when", "spell")


def _is_keyword(speech: Speech, ability: Value) -> bool:
    if type(ability) is Term and ("while" in ability or "from" in ability):
        return False
    word = head(ability)
    return word in speech.notation.keywords and (_is_named(speech, word) or speech.can_say("keyword_wording", ability))


def _is_named(speech: Speech, word: str) -> bool:
    """Whether its declared sentence is a keyword's: its own name, and then its values."""
    sentence = speech.notation.words["ability"][word].sentence
    return sentence.lower().startswith(word.replace("_", " ").lower())


def _keyword(speech: Speech, ability: Value) -> str | None:
    if not _is_keyword(speech, ability):
        return None
    return speech.attempt("keyword_wording", ability) or plain.wording(speech, ability, "ability")


def _static(speech: Speech, ability: Value) -> str:
    if text := speech.attempt("rule", ability):
        return text
    things, memory = topic(ability), speech.memory
    if things is not None and speech.wordings.of("grant", ability):
        start = speech.say(subject_form(ability), things)
        if text := speech.attempt("grant", ability, speech.subject._replace(value=things)):
            return f"{start} {text}"
        speech.memory = memory
    return speech.attempt("general_rule", ability) or plain.wording(speech, ability, "ability")


def _ability(speech: Speech, ability: Value) -> str:
    """With its full stop, unless it is a keyword."""
    if _is_keyword(speech, ability):
        text = speech.say("keyword", ability)
        return with_stop(text) if "—" in text and text[-1].isalpha() else text
    speech.has_x = any(part == "X" or "{X}" in part for part in parts(ability) if type(part) is str)
    zone = ability["from"] if type(ability) is Term and ability.head != "unread" else None
    if speech.this.startswith("this ") and (zone or head(ability) == "spell"):
        on_stack = zone in ("stack", None)
        speech.this = "this spell" if on_stack else speech.this if "battlefield" in listed(zone) else "this card"
    if banded := speech.attempt("band", ability):
        return banded
    if whole := speech.attempt("whole", ability):
        return with_stop(whole + where(speech))
    speech.remember(zone=zone)
    text = with_stop(speech.say("conditional", without(ability, "from")) + where(speech))
    if speech.memory.zone is not None:
        text += " " + capitalized(with_stop(speech.say("works_from", speech.memory.zone)))
    return text


def _quoted(speech: Speech, ability: Value, this: str | None = None) -> str:
    inner = speech.apart(this or ("this token" if speech.this == "this token" else speech.recipient))
    if this == speech.this:
        inner.bearer = speech.bearer
    if _is_keyword(speech, ability):
        # "Protection from the chosen color" may speak of this ability's own choice.
        inner.memory = speech.memory._replace(letters=())
        if "—" not in (text := inner.say("keyword", ability) + where(inner)):
            return text
        inner = speech.apart(inner.this)
    text = on_one_line(capitalized(with_articles(inner.say("ability", ability)))).replace('"', "'")
    return f'"{text}"'


def _granted_to(speech: Speech, things: Value) -> str:
    """Learn what a quoted ability will call the object that has it."""
    known = mentions.recalled(speech, things)
    noun = known.noun if known else ""
    speech.recipient = f"this {noun}" if noun in ("creature", "land", "artifact", "token") else "this permanent"
    if things in ("self", "enchanted"):
        speech.recipient = speech.this if things == "self" else "this " + speech.bearer.rpartition(" ")[2]
    return ""


def _trigger(speech: Speech, ability: Term) -> str | None:
    if ability.fields.keys() - {"whenever", "batched"}:
        return None
    events = listed(ability.value)
    speech.batched = ability["batched"] == "yes"
    speech.remember(crowded=True)
    before = speech.memory.mentions
    steps = tuple(event for event in events if head(event) == "step")
    both = speech.attempt("moments", steps)
    moments = [both] if both else [speech.say("moment", event) for event in steps]
    others = tuple(event for event in events if head(event) != "step")
    if others:
        is_single = len(events) == 1 and others[0] in speech.wordings.sets["happens once"]
        text = speech.say("events", others, Subject())
        text = text.replace(" a die", " one or more dice") if speech.batched else text
        batch = ", one or more at a time" * (speech.batched and "one or more" not in text)
        moments.append(f"{'when' if is_single else 'whenever'} {text}{batch}")
    speech.batched = False
    speech.remember(mentions=before, crowded=False)
    # "That object" is this one only if every event is about it.
    about_others = (event for event in events if type(event) is Term and event.value != "self" and event.head != "step")
    for event in [*about_others, *events][:1] if events and getattr(events[0], "value", 0) == "self" else events[:1]:
        mentions.of_event(speech, event, ability["batched"] == "yes")
    speech.remember(trigger=head(events[0]) if len({*map(head, events)}) == 1 else None)
    return " and ".join(moments)


def _whence(speech: Speech, _: Value) -> str:
    """ "From your graveyard", where that tells the zone from which the ability works."""
    text = speech.attempt("own_zone", speech.memory.zone)
    if text:
        speech.remember(zone=None)
    return f" from {text}" if text else ""


def _implied(speech: Speech, zone: Value) -> str:
    if speech.memory.zone == zone:
        speech.remember(zone=None)
    return ""


def _chapter(speech: Speech, number: Value) -> str:
    return ", ".join(_ROMAN[each - 1] if 0 < each <= len(_ROMAN) else str(each) for each in listed(number))


FORMS: dict[str, Form] = {
    "ability": _ability,
    "keyword": _keyword,
    "is_keyword": lambda speech, ability: "" if _is_keyword(speech, ability) else None,
    "static": _static,
    "is_static": lambda speech, ability: None if head(ability) in _NOT_STATIC or _is_keyword(speech, ability) else "",
    "quoted": _quoted,
    "own_quoted": lambda speech, ability: _quoted(speech, ability, speech.this),
    "ability_list": lambda speech, value: joined([_quoted(speech, each) for each in listed(value)]),
    "granted_to": lambda speech, _: _granted_to(speech, speech.subject.value),
    "trigger": _trigger,
    "whence": _whence,
    "in_hand": lambda speech, _: _implied(speech, "hand"),
    "in_graveyard": lambda speech, _: _implied(speech, "graveyard"),
    "in_exile": lambda speech, _: _implied(speech, "exile"),
    "chapter": _chapter,
    "emblem": lambda speech, value: joined([_quoted(speech, each, "this emblem") for each in listed(value)]),
    "ability_called": lambda speech, word: re.sub(r"^costing (.*)", r'"\1"', str(word)),
    "label": lambda speech, word: "" if str(word).startswith("costing ") else f"{capitalized(str(word))} — ",
}
