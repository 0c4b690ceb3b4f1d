"""Events and conditions: each is said of a subject, which the wordings know as `$it`."""

from __future__ import annotations

from ..inference.language.terms import Term, Value, head, listed, terms_in
from . import mentions, plain
from .filters import is_mixed, members
from .speech import Form, Speech
from .spelling import Subject, joined
from .wordings import as_things, single, without

_OF_A_PLAYER = ("of", "life", "player", "controller", "gains_life", "loses_life", "draws", "declares_attack")
_CANT = "can't"


def _told(speech: Speech, events: tuple[Value, ...], form: str, key: str) -> tuple[str, int] | None:
    """ "This creature enters or attacks": the first events, as long as they have one subject."""
    who = events[0][key]
    if who is None:
        return None
    memory, mood = speech.memory, speech.subject.mood
    start = speech.say("kinds" if mood == _CANT else "some" if speech.batched and form == "happens" else "one", who)
    subject, said, used = speech.subject._replace(value=as_things(who), mood=mood), list[str](), 0
    while used < len(events) and (found := speech.lead(form, events[used:], subject)):
        said.append(found[0])
        used += found[1]
    if not said:
        speech.memory, speech.subject = memory, Subject(mood=mood)
        return None
    return f"{start} {joined(said, 'and' if mood == _CANT else 'or')}", used


def _event(speech: Speech, events: tuple[Value, ...], subject: Subject) -> tuple[str, int]:
    event = events[0]
    if found := speech.lead("event", events, subject):
        return found
    if type(event) is not Term:
        return plain.wording(speech, event, "event"), 1
    for form, key in (("does", "player"), ("happens", event.head)):
        speech.subject = subject
        if speech.wordings.of(form, event) and (found := _told(speech, events, form, key)):
            return found
    for key in ("only", "provided", "nth", "player", "together"):
        if key in event and speech.wordings.of("proviso", Term({key: event[key]})):
            text = _event(speech, (without(event, key),), subject)[0]
            mentions.of_event(speech, event)
            return text + speech.say("proviso", Term({key: event[key]})), 1
    # A declared sentence has no "can't" of its own.
    return "it can't happen that " * (subject.mood == _CANT) + plain.wording(speech, event, "event"), 1


def _events(speech: Speech, value: Value) -> str:
    events, subject, said = listed(value), speech.subject, []
    speech.forbidden = subject.mood == _CANT
    while events:
        text, used = _event(speech, events, subject)
        said.append(text)
        events = events[used:]
    # Each clause has its own "can't", and all of them hold.
    return (" and " if subject.mood == _CANT else " or ").join(said) or "nothing happens"


def _players_in(condition: Value) -> list[Value]:
    terms = terms_in(condition, lambda term, key: key == "such_that")
    held = [term[key] for term in terms for key in _OF_A_PLAYER if key in term]
    known = (each.value if head(each) == "is" else each for each in held)
    wanted = ("you", "actor", "defending_player", "active_player", "that", "controller_of", "owner_of", "target")
    return list(dict.fromkeys(each for each in known if head(each) in wanted or str(each).startswith("@")))


def _standing(speech: Speech, condition: Value) -> str | None:
    """ "You control a Swamp"."""
    for who in _players_in(condition):
        memory = speech.memory
        start = speech.say("player", who)
        if text := speech.attempt("standing", condition, speech.subject._replace(value=who)):
            return f"{start} {text}"
        speech.memory = memory
    return None


def _condition(speech: Speech, condition: Value) -> str:
    mentions.next_clause(speech, None)
    if head(condition) == "not" and head(condition.value) == "any" and not speech.can_say("fact", condition.value):
        condition = tuple(Term({"not": each}) for each in listed(condition.value.value))
    text = speech.attempt("fact", condition) or _standing(speech, condition) or speech.attempt("claim", condition)
    if text is None and type(condition) is tuple:
        return " and ".join(speech.say("condition", each) for each in condition) or "nothing is required"
    return text or plain.wording(speech, condition, "condition")


def _state(speech: Speech, test: Value) -> str | None:
    """A list of tests that is no noun phrase."""
    tests, subject = members(test), speech.subject
    if len(tests) > 1 and not any(speech.can_say("noun", each) or head(each) == "any" for each in tests):
        return joined([speech.say("state", each, subject) for each in tests])
    return speech.attempt("being", single(tests))


def _some(speech: Speech, test: Value) -> str:
    if as_things(test) != Term({"each": test}):
        return speech.say("one", test)
    is_list = is_mixed(speech, test) and "you" in listed(single(members(test)).value)
    text = "one or more of " + speech.say("kinds", test) if is_list else "one or more " + speech.say("either", test)
    speech.subject = Subject("they", as_things(test))
    return text


def _none_did(speech: Speech, event: Value) -> str | None:
    """ "No creature died", where "a creature didn't die" would be true too often."""
    text = speech.say("events", event, Subject(mood="past"))
    return "no" + text[1:] if text.startswith("a ") and type(event) is Term else None


def _batch(speech: Speech, test: Value) -> str:
    return speech.say("kinds" if speech.forbidden else "some" if speech.batched else "one", test)


FORMS: dict[str, Form] = {
    "events": _events,
    "condition": _condition,
    "state": _state,
    "some": _some,
    "batch": _batch,
    "none_did": _none_did,
    "happening": lambda speech, value: plain.wording(speech, value, "happening"),
    "duration": lambda speech, value: "until " + plain.wording(speech, value, "duration"),
    "limit": lambda speech, value: plain.wording(speech, value, "restriction"),
    "production": lambda speech, value: plain.wording(speech, value, "production"),
    "step": lambda speech, value: plain.wording(speech, value, "text") + " step",
    "zone": lambda speech, value: plain.wording(speech, value, "text"),
}
