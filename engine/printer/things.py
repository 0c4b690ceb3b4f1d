"""The objects and players that an instruction acts on, and values such as colors and types."""

from __future__ import annotations

import re

from ..inference.language.terms import Term, Value, head, listed, words_in
from ..notation import ids
from . import mentions, plain
from .filters import head_noun, is_mixed, is_player, members, phrase
from .speech import Form, Speech
from .spelling import AS_SPELLED, Subject, joined, possessive
from .wordings import as_things, single

_PRONOUNS = {
    "they": {"you": "you", "it": "it"},
    "them": {"you": "you", "it": "it"},
    "their": {"you": "your", "it": "its"},
}


def _name(speech: Speech, value: str) -> str:
    unnamed = "that object" if ids.is_object(value) else value[1:]
    text = speech.name(value) if speech.name else "you" if value == "@me" else unnamed
    speech.subject = Subject("you" if text == "you" else "player" if ids.is_player(value) else "it", value)
    return text if text in ("you", "that object") else AS_SPELLED + text


def _is_second(speech: Speech, tests: list[Value]) -> bool:
    """Whether a target is only required to differ from those before it, which "another" says."""
    if len(tests) < 2 or head(tests[0]) != "not" or head(tests[0].value) != "is":
        return False
    return all(head(each) == "that" and mentions.recalled(speech, each) for each in listed(tests[0].value.value))


def _says_where(test: Value) -> bool:
    """Whether each alternative of a filter tells its own zone."""
    test = single(members(test))
    return head(test) == "any" and all(
        any(head(each) in ("in", "spell", "permanent") for each in members(option)) for option in listed(test.value)
    )


def _selector(speech: Speech, term: Term, group: str, bare: bool = False) -> str:
    """`group` is how "each" is put: `each`, `all`, or nothing before a plural."""
    if term["count"] == "one_each":
        return _one_each(speech, term)
    tests = members(term.value)
    count = term["count"] or 1
    several = (group != "each" and (bare or not is_player(term.value))) if term.head == "each" else count != 1
    subject = speech.subject
    quantity = Term({"count": count, **{key: term[key] for key in ("up_to", "at_least") if key in term}})
    start = speech.say("quantity", quantity) if term.head != "each" else ""
    is_second = _is_second(speech, tests)
    other = term.head == "target" and ("another" in tests or is_second)
    test = (
        single(tests[1:] if "another" not in tests else (t for t in tests if t != "another")) if other else term.value
    )
    if is_second and not other:
        test = ("another", *tests[1:])
    place = Term({"in": term["in"] or "battlefield", **{key: term[key] for key in ("of", "among") if key in term}})
    on_stack = place["in"] in ("stack", ("stack", "battlefield")) and re.search("spell|ability", repr(test))
    where = speech.say("whereabouts", place.but({"in": "battlefield"}) if on_stack else place, subject)
    if Term({"is": Term({"exiled_with": "self"})}) in tests and term["in"] == "exile":
        where = where.removesuffix("in exile").strip()
    if len(listed(term["in"])) > 1 and _says_where(term.value):
        where = speech.aside("owns", term["of"]) if "of" in term else ""
    if term["in"] == "battlefield" and not where:
        where = "on the battlefield"
    if term.head == "each" and where == "in a graveyard" and several:
        where = "in all graveyards"
    if speech.taking and (term.head != "each" or group == "all"):
        where = re.sub(r"^in ", "from ", where)
    joint = "and" if term.head == "each" else "and/or"
    controlled = where.endswith(("control", "controls", "own", "owns"))
    unnamed, speech.unnamed = speech.unnamed, mentions.noun_by_place(speech, term)
    noun = phrase(speech, test, several, joint, where if controlled else "")
    speech.unnamed = unnamed
    if term.head == "target":
        noun = "target" + "s" * several if test == "any_target" else f"target {noun}"
        start = {"a": "any" if noun == "target" else ""}.get(start, start)
        noun = ("other " if start else "another ") + noun if other else noun
    elif term.head == "each":
        start = "" if bare else "each" if not several else group
    elif start == "a" and noun.startswith("other "):
        start, noun = "", f"an{noun}"
    if kinds := next((each.value.value for each in tests if head(each) == "one_of_each"), None):
        start, noun = "", joined([speech.say("one", kind) for kind in kinds], "and/or" if term["up_to"] else "and")
        controlled = False
    random = "at random" if term["at_random"] == "yes" else ""
    if test == "card" and term.head == "choose" and where.startswith("from among ") and "number" not in start:
        start, noun, where = "one" if start == "a" else start, "", where.replace("from among", "of")
    text = " ".join(filter(None, [start, noun, random, "" if controlled else where]))
    if term["chooser"]:
        text += f" of {_whose(speech, term['chooser'])} choice"
    mentions.of_selector(speech, term, several or (term.head == "each" and not is_player(test)))
    speech.subject = Subject("they" if several else "player" if is_player(test) else "it", term)
    return text + plain.details(
        speech, term, "things", ("in", "of", "among", "count", "up_to", "at_least", "at_random", "chooser")
    )


def _one_each(speech: Speech, term: Term) -> str:
    one = _selector(speech, term.but({"count": None}), "each")
    mentions.of_selector(speech, term, True)
    speech.subject = Subject("they", term)
    return f"{one} (one for each player)"


def _things(speech: Speech, value: Value, group: str = "each") -> str:
    if type(value) is tuple:
        form = {"each": "things", "all": "all"}.get(group, "subject")
        subject = speech.subject
        text = joined([speech.say(form, member, subject) for member in value]) or "nothing"
        speech.subject = Subject("they", value)
        return text
    if ids.has_name(value):
        return _name(speech, value)
    if value == "self":
        text = "it" if mentions.is_it(speech, value) and speech.this != "this spell" else speech.this
        mentions.mention(speech, value, "")
        speech.subject = Subject("it", value)
        return text
    if value in ("you", "actor"):
        return _actor(speech, speech.memory.actor if value == "actor" else value, not group)
    if head(value) == "that" and type(value) is Term:
        return mentions.reference(speech, value, not group)
    if value == "enchanted":
        text = "it" if mentions.is_it(speech, value) else speech.bearer
        mentions.mention(speech, value, "")
        speech.subject = Subject("it", value)
        return text
    if head(value) == "each" and len(value.fields) == 1 and group == "each" and is_mixed(speech, value.value):
        return _things(speech, tuple(map(as_things, single(members(value.value)).value)))
    if head(value) in mentions.SELECTORS and type(value) is Term:
        return _selector(speech, value, group)
    speech.subject = Subject("it", value)
    text = speech.attempt("found", value) or speech.attempt("thing", value) or plain.wording(speech, value, "things")
    speech.subject = speech.subject._replace(value=value)
    return text


def _actor(speech: Speech, actor: Value, as_subject: bool) -> str:
    speech.subject = Subject() if actor == "you" else Subject("they", "actor")
    return "you" if actor == "you" else "they" if as_subject else "them"


def _subject(speech: Speech, value: Value) -> str:
    bare = head(value) == "each" and len(value.fields) == 1 and len(members(value.value)) == 1
    return _things(speech, value, "all" if bare else "")


def _player(speech: Speech, value: Value) -> str:
    """Things that are known to be players."""
    if value in ("enchanted", "chosen"):
        speech.subject = Subject("player", value)
        return "enchanted player" if value == "enchanted" else "the chosen player"
    if head(value) == "that" and value.value not in dict(speech.memory.waiting):
        known = mentions.recalled(speech, value)
        if known is None or ("player" not in known.noun and not known.plural):
            speech.subject = Subject("player", value)
            return "that player"
    text = speech.say("group" if value == "actor" else "things", value) + " each" * (type(value) is tuple)
    if speech.subject.person == "it":
        speech.subject = speech.subject._replace(person="player")
    return text


def _whose(speech: Speech, value: Value) -> str:
    subject = speech.subject
    if value == "you" or (value == "actor" and speech.memory.actor == "you"):
        return "your"
    if value == speech.memory.actor or (value == subject.value and subject.person == "player"):
        return "their"
    if head(value) in ("controller_of", "owner_of") and speech.can_say("lengthy", value.value):
        # "The owner of target card's hand" would be misread.
        return f"{speech.say('its', value.value)} {value.head.removesuffix('_of')}'s"
    return possessive(_player(speech, value))


def _controls(speech: Speech, value: Value) -> str:
    is_subject = value == speech.subject.value and speech.subject.person == "player"
    if value not in ("you", "actor") and (is_subject or value == speech.memory.actor):
        return "they control"
    return _player(speech, value) + (" controls" if speech.subject.singular else " control")


def _values(speech: Speech, value: Value, joint: str = "and") -> str:
    if type(value) is tuple:
        return joined([speech.say("values", member) for member in value], joint) or "nothing"
    if ids.has_name(value) or speech.notation.resolve(value, "things"):
        return _things(speech, value)
    return plain.wording(speech, value, "text")


def _literal(speech: Speech, value: Value) -> str | None:
    """A name, type or symbol as it is written."""
    is_text = isinstance(value, str) and not ids.has_name(value) and not speech.notation.resolve(value, "things")
    return value.replace("_", " ") if is_text and value.islower() else value if is_text else None


def _pronoun(case: str) -> Form:
    return lambda speech, _: _PRONOUNS[case].get(speech.subject.person, case)


def _members(speech: Speech, term: Value) -> str:
    """What a selector picks from, with no word for how many."""
    several, mentioned = not speech.subject.singular, speech.memory.mentions
    text = _selector(speech, _as_each(term), "" if several else "each", True)
    speech.remember(mentions=mentioned)
    return text


def _as_each(term: Term) -> Term:
    return Term({"each": term.value, **{key: term[key] for key in term if key not in (term.head, "as")}})


def _rounds(speech: Speech, things: Value) -> str:
    """After "for each"."""
    speech.subject = Subject("it", None)
    is_group = head(things) == "each"
    text = _members(speech, things) if is_group else speech.say("counted", Term({"count": things}))
    known = mentions.recalled(speech, things)
    noun = head_noun(speech, things.value) if is_group else known.noun if known else "permanent"
    mentions.mention(speech, mentions.that("each"), noun)
    return text


def _other(speech: Speech, value: Value) -> str:
    """Things for which "it" would mean what the clause acts on."""
    speech.remember(crowded=True)
    return speech.say("things", value)


def _each_of(speech: Speech, things: Value) -> str:
    text = speech.say("things", things)
    is_counted = not speech.subject.singular and (head(things) in ("target", "that") or text == "them")
    return f"each of {text}" if is_counted else text


def _either_target(speech: Speech, value: Value) -> str | None:
    known = mentions.recalled(speech, value)
    return "" if known and known.noun == "player or planeswalker" else None


def _several(speech: Speech, things: Value) -> str | None:
    return speech.say("group", things) if mentions.are_several(speech, things) else None


def _lengthy(speech: Speech, things: Value) -> str | None:
    """Things whose words are too many to take an apostrophe."""
    text = speech.say("things", things)
    return text if text.count(" ") > 3 else None


def _mortal(speech: Speech, _: Value) -> str | None:
    """Only a creature or a planeswalker is said to die."""
    things = speech.subject.value
    if things == "self":
        noun = speech.this.removeprefix("this ")
    elif head(things) == "each" and "creature" not in words_in(things):
        noun = head_noun(speech, things.value)
    else:
        noun = "creature"
    return None if noun in ("artifact", "enchantment", "land", "Aura", "Equipment", "Saga", "permanent") else ""


def _candidate(speech: Speech, _: Value) -> str:
    speech.subject = speech.subject._replace(value=mentions.that("candidate"))
    return ""


FORMS: dict[str, Form] = {
    "things": _things,
    "all": lambda speech, value: _things(speech, value, "all"),
    "subject": _subject,
    "group": lambda speech, value: _things(speech, value, ""),
    "members": _members,
    "rounds": _rounds,
    "other": _other,
    "each_of": _each_of,
    "self": lambda speech, value: speech.say("things", value) if value == "self" else None,
    "myself": lambda speech, _: speech.say("things", "self"),
    "named": lambda speech, value: _name(speech, value) if ids.has_name(value) else None,
    "verbatim": lambda speech, value: AS_SPELLED + str(value),
    "word": lambda speech, value: None if type(value) is Term else AS_SPELLED + str(value),
    "only_singular": lambda speech, _: "" if speech.subject.singular else None,
    "either_target": _either_target,
    "nothing": lambda speech, _: "",
    "player": _player,
    "whose": _whose,
    "controls": _controls,
    "its": lambda speech, value: possessive(_things(speech, value)),
    "owners": lambda speech, value: possessive(speech.say("one", value)),
    "values": _values,
    "text": _literal,
    "lower": lambda speech, value: (_literal(speech, value) or "").lower() or None,
    "candidate": _candidate,
    "bearer": lambda speech, _: speech.bearer,
    "this_spell": lambda speech, _: "this spell" if speech.this.startswith("this ") else speech.this,
    "several": _several,
    "lengthy": _lengthy,
    "unchosen": lambda speech, things: None if {"target", "choose"} & {*words_in(things)} else "",
    "that_one": lambda speech, things: "that player" if mentions.noun_of(speech, things) == "player" else "it",
    "mortal": _mortal,
    "this": lambda speech, _: speech.this,
    **{case: _pronoun(case) for case in _PRONOUNS},
}
