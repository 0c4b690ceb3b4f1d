"""Referring back: the notation has labels where English has "it", "that creature" and "the exiled card"."""

from __future__ import annotations

import re

from ..inference.language.terms import Term, Value, head, listed, terms_in
from .filters import head_noun, is_player, members
from .speech import Form, Memory, Mention, Speech
from .spelling import Subject, ordinal, plural

SELECTORS = ("each", "target", "choose")
_PLAYER_LABELS = ("player", "decider")
_EVENT_LABELS = ("object", "other", "source", "to", "each")
_TO_A_CARD = ("exile", "discard", "mill", "search", "reveal", "look", "draw")
_MADE = {"create": "token", "copy_spell": "copy", "copy_card": "copy", "manifest": "creature", "cloak": "creature"}
_NUMBERS = (
    *("damage", "lose_life", "gain_life", "pay_life", "pay_energy"),
    *("remove_counters", "put_counters", "roll", "note_amount"),
)
_PLAYERS = ("controller_of", "owner_of", "defending_player", "active_player", "neighbor")
_PART_OF = ("those", "present", "left_behind")
_OF_PERMANENTS = ("sacrifice", "tap", "untap", "destroy")


def that(label: Value) -> Term:
    return Term({"that": label})


def mention(speech: Speech, value: Value, noun: str, several: bool = False, **more: Value) -> None:
    memory = speech.memory
    speech.remember(mentions=(*memory.mentions, Mention(value, noun, several, memory.clause, **more)))


def recalled(speech: Speech, value: Value) -> Mention | None:
    return next((each for each in reversed(speech.memory.mentions) if each.value == value), None)


def is_several(things: Value) -> bool:
    if type(things) is not Term:
        return type(things) is tuple
    if things.head == "top" and head(things["of"]) == "each":
        return True
    if things.head in ("top", "target", "choose", "search", "create"):
        return (things.value if things.head == "top" else things["count"] or 1) != 1 or "every" in things
    return things.head in ("each", "those", "except", "unmoved", "down_to", "exiled_with")


def _is_sought(speech: Speech, things: Value) -> bool:
    """Whether they are just the card at which a player stopped taking cards from a library."""
    if type(things) is not Term or things.head != "those":
        return False
    known = recalled(speech, things.value.value if head(things.value) == "present" else things.value)
    if known is None or known.sought is None:
        return False
    wanted = {*members(known.sought)} - {"card"}
    return bool(wanted) and wanted == {*members(things["which"])} - {"card"}


def are_several(speech: Speech, things: Value) -> bool:
    """The same, given what the text has told."""
    if known := recalled(speech, things):
        return known.plural
    if head(things) == "that" and things.value in dict(speech.memory.waiting):
        return are_several(speech, dict(speech.memory.waiting)[things.value])
    if type(things) is Term and things.head in _PART_OF:
        return not _is_sought(speech, things) and not _is_one(speech, things.value)
    return is_several(things)


def _is_one(speech: Speech, things: Value) -> bool:
    """Of some words, such as the targets of a spell, the text tells neither that they are one nor several."""
    can_tell = head(things) in (*_PART_OF, "that", "target", "choose", "top", "owner_of", "source_of")
    return can_tell and _verb(speech, things) not in _NUMBERS and not are_several(speech, things)


def noun_of(speech: Speech, things: Value) -> str:
    """What some things are called afterwards."""
    if type(things) is tuple:
        nouns = {noun_of(speech, member) for member in things}
        return nouns.pop() if len(nouns) == 1 else "card" if "card" in nouns or not nouns else "permanent"
    if known := recalled(speech, things):
        return known.noun or "permanent"
    if type(things) is not Term:
        return "player" if things in _PLAYERS else _borne(speech) if things == "enchanted" else "card"
    word = things.head
    if word in _PLAYERS or (word == "that" and things.value in _PLAYER_LABELS):
        return "player"
    if word == "that" and things.value in dict(speech.memory.waiting):
        return noun_of(speech, dict(speech.memory.waiting)[things.value])
    if word in SELECTORS:
        noun = head_noun(speech, things.value)
        return noun_by_place(speech, things) if noun == "object" or things.value == "anything" else noun
    if word == "those" and (noun := head_noun(speech, things["which"])) != "object":
        return noun
    if word in (*_PART_OF, "unmoved", "except"):
        return noun_of(speech, things["from"] or things.value)
    return "permanent" if word == "in_pile" or _verb(speech, things) in _OF_PERMANENTS else "card"


def noun_by_place(speech: Speech, selector: Term) -> str:
    """The noun for a selector whose filter has none."""
    if "among" in selector:
        return noun_of(speech, selector["among"])
    zones = {*listed(selector["in"])}
    if not zones or "stack" in zones:
        return "spell or ability" if zones == {"stack"} else "object"
    return "card" if "battlefield" not in zones else "card or permanent" if len(zones) > 1 else "permanent"


def _borne(speech: Speech) -> str:
    noun = speech.bearer.rpartition(" ")[2]
    return {"opponent": "player", "permanent": "creature"}.get(noun, noun)


def multiply(speech: Speech, since: Memory) -> None:
    """What was named once for each of several players or objects is several things from here on."""
    labels = ("each", *_PLAYER_LABELS, *dict(since.waiting))
    old = {each.value for each in since.mentions} | {*map(that, labels)}

    def many(known: Mention) -> Mention:
        is_new = head(known.value) == "that" and known.value not in old and known.verb not in (*_NUMBERS, "pick")
        return known._replace(plural=True, sought=None) if is_new else known

    speech.remember(mentions=tuple(map(many, speech.memory.mentions)))


def origin(speech: Speech, things: Value) -> tuple[Value, Value]:
    """The zone that things come from, and whose it is, as far as the text has told."""
    if type(things) is tuple and things:
        origins = {origin(speech, member) for member in things}
        return origins.pop() if len(origins) == 1 else (None, None)
    if type(things) is not Term:
        return None, None
    if "among" in things or things.head in ("those", "unmoved", "except", "present"):
        return origin(speech, things["among"] or things["from"] or things.value)
    owner = speech.memory.actor if things["of"] == "actor" else things["of"]
    if things.head in ("top", "down_to"):
        return "library", owner
    if things.head == "search":
        return "library", owner or speech.memory.actor
    if things.head in SELECTORS:
        return things["in"], None if {None, "battlefield", "stack"} & {*listed(things["in"]), things["in"]} else owner
    if things.head == "that" and things.value in dict(speech.memory.waiting):
        return origin(speech, dict(speech.memory.waiting)[things.value])
    known = recalled(speech, things)
    return known.origin if known else (None, None)


def of_selector(speech: Speech, selector: Term, several: bool) -> None:
    tests = members(selector.value)
    whose = "you control" if Term({"controller": "you"}) in tests else ""
    if Term({"controller": "opponent"}) in tests or Term({"not": Term({"controller": "you"})}) in tests:
        whose = "you don't control"
    value = that(selector["as"]) if "as" in selector else selector
    mention(speech, value, noun_of(speech, selector), several, whose=whose, origin=origin(speech, selector))


def of_outcome(speech: Speech, step: Term) -> None:
    """Give a meaning to the label of an instruction."""
    things, verb = step.value, step.head
    known = recalled(speech, things)
    several = are_several(speech, things)
    came_from = origin(speech, step if verb == "search" else things)
    if verb in ("mill", "draw"):
        came_from = "library", speech.memory.actor
    noun = noun_of(speech, things)
    if verb in ("search", *_MADE):
        several = is_several(step if verb in ("search", "create") else things)
    elif verb in ("mill", "draw"):
        several = things != 1
    if verb in _NUMBERS or verb == "pick":
        noun = "number" if verb != "pick" else "player" if things == "opponent" else str(things)
    if verb == "note" and head(things) == "choose" and head(things.value) == "one_among":
        word = str(listed(things.value.value)[0])
        verb, noun = "pick", "color" if len(word) == 1 else "type" if word[:1].isupper() else "option"
    if verb == "flip_coins" and speech.memory.actor != "you":
        verb = "anothers_flip"
    if (verb, things) == ("remove_counters", "energy"):
        verb = "pay_energy"
    if verb == "move" and step["to"] not in ("hand", "battlefield"):
        verb = "put"
    noun = _MADE.get(verb) or ("card" if verb in _TO_A_CARD else noun)
    aside = verb in (*_NUMBERS, "pick", "clash")
    # What was done to a thing stands for the thing from here on.
    earlier = tuple(
        each._replace(aside=True) if each.clause == speech.memory.clause and not aside else each
        for each in speech.memory.mentions
        if each.value != things or known
    )
    speech.remember(mentions=earlier)
    sought = things.value if head(things) == "down_to" and things["count"] in (None, 1) else None
    mention(speech, that(step["as"]), noun, several, verb=verb, aside=aside, origin=came_from, sought=sought)


def of_event(speech: Speech, event: Value, batched: bool = False) -> None:
    """Give a meaning to the labels that an event brings."""
    if type(event) is not Term or event.head == "unread":
        return
    for key, label in ((event.head, "object"), *((key, key) for key in ("player", "to", "other", "source"))):
        test = event[key]
        if test is None or key == "step" or (key, event.head) == ("to", "moves") or test == "you":
            continue
        if test == "self":
            mention(speech, "self", "")
        known = recalled(speech, test.value if head(test) == "is" else test)
        noun = (
            known.noun if known and known.noun else _borne(speech) if test == "enchanted" else head_noun(speech, test)
        )
        if noun == "object" and (key, event.head) == ("source", "targeted"):
            noun = "spell or ability"
        elif noun == "object" and label == "object" and event.head == "deals_damage" and test != "self":
            noun = "source"
        noun = "player" if label == "player" or is_player(test) else noun
        aside = key == "source" or test == "self" or (key, event.head) == ("to", "attacks")
        several = batched and (label == "object" or (key == "to" and event["together"] == "yes"))
        mention(speech, that(label), noun, several, aside=aside, verb="self" * (test == "self"))
    if event.head == "activated":
        mention(speech, that("other"), "ability", aside=True)


def is_it(speech: Speech, value: Value) -> bool:
    """Whether "it" or "them" could mean nothing else."""
    memory = speech.memory
    objects = [each for each in reversed(memory.mentions) if each.noun != "player" and not each.aside]
    if not objects or objects[0].value != value or memory.crowded:
        return False
    # A thing, and the outcome of what was just done to it, are one.
    own = {each.clause for each in objects if each.value == value and each.verb}
    rival = next((each for each in objects if each.value != value and each.clause not in own), None)
    return rival is None or objects[0].clause not in (rival.clause, memory.clause)


def _named(speech: Speech, known: Mention) -> str:
    noun = plural(known.noun) if known.plural else known.noun
    if known.verb == "pick" and known.noun != "player":
        return "the chosen " + re.sub(r".* (?=type|name)", "", noun)
    if known.noun == "copy":
        return f"the {noun}"
    alike = [each for each in speech.memory.mentions if (each.noun, each.plural) == (known.noun, known.plural)]
    # "All creatures other than those creatures" has no first and second.
    alike = [each for each in alike if head(each.value) != "each" or not known.plural] or alike
    order = list(dict.fromkeys(each.value for each in alike if not each.aside or each.value == known.value))
    done = speech.attempt("participle", known.verb)
    if done and (known.aside or known.verb == "sacrifice" or alike[-1].value != known.value):
        return f"the {done} {noun}"
    if len(order) > 1 and known.noun != "player":
        if known.whose and len({each.value for each in alike if each.whose == known.whose}) == 1:
            return f"the {noun} {known.whose}"
        if order[-1] != known.value and not alike[-1].verb:
            return f"the {ordinal(order.index(known.value) + 1)} {noun}"
    return f"{'those' if known.plural else 'that'} {noun}"


def reference(speech: Speech, value: Term, as_subject: bool = False) -> str:
    """A `that` term as things."""
    label = value.value
    if (noted := waiting(speech, label)) is not None:
        is_selector = head(noted) in SELECTORS
        text = speech.say("subject" if as_subject else "all", noted.but({"as": label}) if is_selector else noted)
        speech.subject = speech.subject._replace(value=value)
        if not is_selector:
            noun, several = noun_of(speech, noted), are_several(speech, noted)
            mention(speech, value, noun, several, verb="note", origin=origin(speech, noted))
        return text
    known = recalled(speech, value)
    if known and known.verb == "self":
        text = speech.say("things", "self")
        speech.subject = Subject("it", value)
        return text
    if known and known.verb in _NUMBERS:
        speech.subject = Subject("they", value)
        touched = {"damage": "anything dealt damage this way", "put_counters": "those given counters this way"}
        return touched.get(known.verb, "those")
    if known is None:
        person = "player" if label in _PLAYER_LABELS or speech.subject[:2] == ("player", value) else "it"
        speech.subject = Subject(person, value)
        if label == "candidate" and person == "it" and any(each.plural for each in speech.memory.mentions[-1:]):
            return "each one"
        paid = speech.attempt("paid", label)
        return paid or ("that player" if person == "player" else "it")
    person = "they" if known.plural else "player" if known.noun == "player" else "it"
    if known.verb == "exile" and known.origin[0] != "library" and not as_subject:
        text = f"the exiled {plural(known.noun) if known.plural else known.noun}"
    elif known.noun != "player" and known.verb != "pick" and is_it(speech, value):
        text = "it" if person == "it" else "they" if as_subject else "them"
    else:
        text = _named(speech, known)
    speech.subject = Subject(person, value)
    speech.remember(mentions=(*speech.memory.mentions, known._replace(clause=speech.memory.clause)))
    return text


def waiting(speech: Speech, label: Value) -> Value:
    """What a note holds, if this is the first use of its label."""
    noted = dict(speech.memory.waiting)
    if label in noted:
        speech.remember(waiting=tuple(pair for pair in noted.items() if pair[0] != label))
    return noted.get(label)


def next_clause(speech: Speech, value: Value) -> None:
    crowded = any(
        term.head in ("target", "choose") and not is_player(term.value) and "any_target" not in listed(term.value)
        for term in terms_in(value, lambda term, key: key in ("then", "else", "do", "may", "gain"))
    )
    speech.remember(clause=speech.memory.clause + 1, crowded=crowded)


def _verb(speech: Speech, value: Value) -> str:
    known = recalled(speech, value)
    if known is None and head(value) == "that":
        return str(value.value).partition("paid_")[2]
    return known.verb if known else ""


def _event(speech: Speech, event: Value) -> str:
    of_event(speech, event)
    speech.remember(trigger=None)
    return ""


def _unmentioned(speech: Speech, value: Value) -> str | None:
    """Only for a label that was given outside the text, and not by an event or a cost."""
    if head(value) != "that" or value.value in _EVENT_LABELS or value.value in dict(speech.memory.waiting):
        return None
    return None if recalled(speech, value) or speech.can_say("paid", value.value) else ""


def _like(speech: Speech, things: Value) -> str:
    """For the rest of a wording, a filter with no noun takes that of these things."""
    speech.unnamed = noun_of(speech, things)
    return ""


def _label_of(speech: Speech, value: Value) -> str | None:
    """Only for a label whose note need not be spelled out here."""
    return "" if head(value) == "that" and value.value not in dict(speech.memory.waiting) else None


def _found(speech: Speech, things: Value) -> str | None:
    if not _is_sought(speech, things):
        return None
    speech.subject = Subject("it", things)
    return "that card"


def _noun(speech: Speech, things: Value) -> str:
    noun = noun_of(speech, things)
    return noun if speech.subject.singular else plural(noun)


FORMS: dict[str, Form] = {
    "like": _like,
    "found": _found,
    "called": _noun,
    "label_of": _label_of,
    "one_only": lambda speech, things: "" if _is_one(speech, things) else None,
    "are_copies": lambda speech, things: "" if noun_of(speech, things) == "copy" else None,
    "were_damaged": lambda speech, value: "" if _verb(speech, value) == "damage" else None,
    "anothers_flip": lambda speech, value: "" if _verb(speech, value) == "anothers_flip" else None,
    "were_cast": lambda speech, value: "" if _verb(speech, value) == "cast" else None,
    "did": lambda speech, value: "drew" if _verb(speech, value) == "draw" else speech.attempt("done", value),
    "triggering_amount": lambda speech, _: speech.attempt("event_amount", speech.memory.trigger),
    "unmentioned": _unmentioned,
    "verb": lambda speech, value: (
        word if (word := _verb(speech, value)) in ("discard", "sacrifice", "exile", "mill", "reveal") else None
    ),
    "done": lambda speech, value: speech.attempt("participle", _verb(speech, value)),
    "result": lambda speech, value: speech.attempt("outcome", _verb(speech, value)),
    "tally": lambda speech, value: speech.attempt("tallied", _verb(speech, value)),
    "knowing": _event,
    "knowing_lost": lambda speech, test: _event(speech, Term({"leaves": test})),
    "knowing_cast": lambda speech, test: _event(speech, Term({"cast": test})),
}
