"""A filter as a noun phrase: adjectives, nouns, then the phrases that qualify them."""

from __future__ import annotations

from ..inference.language.terms import Term, Value, head, listed, words_in
from ..notation.ids import has_name
from . import plain
from .speech import Form, Speech
from .spelling import Subject, joined, plural
from .wordings import as_things, single

PLAYERS = ("player", "opponent", "you")
_CARRIERS = ("card", "permanent card", "spell", "permanent spell", "permanent", "token", "source")
_RELATIVE = ("that", "self", "enchanted", "actor", "each", "target", "choose", "haunted", "namesake")
_CANDIDATE = Term({"that": "candidate"})


def members(test: Value) -> list[Value]:
    if type(test) is not tuple:
        return [] if test is None else [test]
    return [each for member in test for each in members(member)]


def _is_any(test: Value) -> bool:
    return type(test) is Term and test.head == "any"


def is_player(test: Value) -> bool:
    return any(each in PLAYERS or (_is_any(each) and all(map(is_player, listed(each.value)))) for each in members(test))


def _alternatives(speech: Speech, options: tuple[Value, ...], several: bool, joint: str) -> tuple[str, str]:
    """The part of speech of an `any`, and its words."""
    for part in ("adjective", "qualifier") if not any(_is_noun(speech, each) for each in members(options)) else ():
        memory = speech.memory
        said = [speech.attempt(part, option) for option in options]
        if all(said):
            return part, joined([text or "" for text in said], "or")
        speech.memory = memory
    nouns = [phrase(speech, option, several, joint) for option in options]
    return "noun", joined(nouns, joint if several else "or")


def _is_noun(speech: Speech, test: Value) -> bool:
    if _is_any(test):
        return any(_is_noun(speech, each) for each in members(test.value))
    return speech.can_say("noun", test)


def phrase(speech: Speech, test: Value, several: bool = False, joint: str = "and", middle: str = "") -> str:
    """ "Nontoken creature you control". `joint` joins plural alternatives, and `middle` goes before the qualifiers."""
    subject = Subject("they" if several else "player" if is_player(test) else "it", _CANDIDATE)
    unnamed = speech.unnamed
    key, known = (test, several, joint, middle, unnamed), speech.wordings.phrases
    text = known.get(key)
    if text is None:
        memory = speech.memory
        text = _phrase(speech, test, subject, joint, middle)
        speech.unnamed = unnamed
        if speech.memory is memory and not any(part in _RELATIVE or has_name(part) for part in words_in(test)):
            known[key] = text
    speech.subject = subject
    return text


def _is_said_as(speech: Speech, part: str, test: Term) -> bool:
    if speech.can_say(part, test):
        return True
    return not _is_noun(speech, test) and all(speech.can_say(part, option) for option in listed(test.value))


def _spread(speech: Speech, tests: list[Value], several: bool) -> list[Value]:
    """ "Mountain card or red card": alternatives that cannot share one noun each take their own."""
    for at, test in enumerate(tests):
        if several and head(test) == "subtype" and " or " in (speech.attempt("noun", test) or ""):
            tests[at] = Term({"any": tuple(Term({"subtype": name}) for name in listed(test.value))})
    nouns = [test for test in tests if not _is_any(test) and test != "anything" and _is_noun(speech, test)]
    for test in tests if nouns else ():
        if not _is_any(test) or any(_is_said_as(speech, part, test) for part in ("adjective", "qualifier")):
            continue
        if not all(_is_noun(speech, members(option)[-1]) for option in listed(test.value)):
            spread = Term({"any": tuple((*members(option), *nouns) for option in listed(test.value))})
            return [spread if each == test else each for each in tests if each not in nouns]
    return tests


def _phrase(speech: Speech, test: Value, subject: Subject, joint: str, middle: str) -> str:
    several, unnamed = not subject.singular, speech.unnamed
    speech.subject = subject
    rest = _spread(speech, members(test), several)
    words: dict[str, list[str]] = {"adjective": [], "noun": [], "qualifier": []}
    is_plural = False
    if "anything" in rest[1:] and _is_noun(speech, rest[0]) and Term({"not": "player"}) not in rest:
        # "Object" adds nothing to another noun.
        rest = [rest[0], *(each for each in rest[1:] if each != "anything")]
    while rest:
        speech.subject = subject
        # What it isn't, or may be instead, is of its own sort. Other things that it mentions need not be.
        speech.unnamed = _sort(speech, test, unnamed) if head(rest[0]) in ("not", "any") else "object"
        part, found = next(((part, said) for part in words if (said := speech.lead(part, rest, subject))), ("", None))
        if found is None and _is_any(rest[0]):
            last = several and not words["noun"] and not any(_is_noun(speech, each) for each in rest[1:])
            part, text = _alternatives(speech, listed(rest[0].value), last, joint)
            is_plural |= last and part == "noun"
            found = (text.replace(" or ", f" {joint} ") if several and part == "noun" else text), 1
        elif found is None:
            part, found = "qualifier", (_unworded(speech, rest[0], subject), 1)
        is_after = part == "adjective" and words["noun"] and rest[0] != Term({"not": "land"})
        if is_after and (after := speech.attempt("afterword", rest[0], subject)):
            part, found = "qualifier", (after, 1)
        elif part == "noun" and words["noun"] and words["qualifier"]:
            # "Creature you control that's a Wolf or a Werewolf"
            options = listed(rest[0].value) if _is_any(rest[0]) else ()
            if options and all(head(option) == "subtype" for option in options):
                names = joined([speech.say("one" if not several else "kinds", option) for option in options], "or")
                part, found = "qualifier", (f"that {'are' if several else 'is'} {names}", 1)
        words[part].append(found[0])
        rest = rest[found[1] :]
    nouns = sorted(dict.fromkeys(words["noun"]), key=_place) or [_unnamed(test)]
    nouns = [unnamed if noun == "object" else noun for noun in nouns]
    if several and not is_plural:
        nouns[-1] = plural(nouns[-1])
    adjectives = " ".join(words["adjective"])
    if len(words["adjective"]) > 1 and all(word.startswith("non") for word in words["adjective"]):
        adjectives = ", ".join(words["adjective"])
    return " ".join(filter(None, [adjectives, *nouns, middle, *words["qualifier"]]))


def _sort(speech: Speech, test: Value, unnamed: str) -> str:
    noun = head_noun(speech, tuple(each for each in members(test) if not _is_any(each)))
    return unnamed if noun == "object" else noun


def _place(noun: str) -> int:
    """Subtypes go before card types, and those before a word such as "card"."""
    return 0 if noun[:1].isupper() else 2 if noun in _CARRIERS else 1


def _unnamed(test: Value) -> str:
    """The noun for a filter that has none."""
    words = {head(each) for each in members(test)}
    if words & {"cast_card", "targeting", "cast_with", "spell_from"}:
        return "spell"
    if words & {"being_declared", "declared_against", "attacking", "attacking_at", "blocking"}:
        return "creature"
    return "player" if "monarch" in words else "card" if words & {"named", "in", "binned"} else "object"


def _unworded(speech: Speech, test: Value, subject: Subject) -> str:
    if has_name(test):
        return f"that is {speech.say('things', test)}"
    text = plain.wording(speech, test, "filter")
    opens = text.startswith(("that ", "with ", "without ", "whose ", "of ", "in ", "from ")) or " " in text
    return text if opens else f"that {'is' if subject.singular else 'are'} {text}"


def head_noun(speech: Speech, test: Value) -> str:
    """What something that passes a filter is called afterwards, as in "that creature"."""
    tests = members(test)
    if is_player(test):
        return "player"
    options = [head_noun(speech, option) for each in tests if _is_any(each) for option in listed(each.value)]
    if set(options) == {"player", "planeswalker"}:
        return "player or planeswalker"
    if "any_target" in tests or ("player" in options and len(set(options)) > 1):
        return "permanent or player"
    for noun in ("card", "spell", "creature", "land", "artifact", "enchantment", "planeswalker", "token", "permanent"):
        if noun in tests or f"permanent_{noun}" in tests:
            return noun
    if any(str(each).endswith("ability") for each in tests):
        return "ability"
    if "anything" in tests:
        return "source"
    if "spell" in options:
        return "spell or ability" if "ability" in options else "spell"
    if options and set(options) != {"object"}:
        return options[0] if len(set(options)) == 1 else "permanent"
    subtypes = [each.value for each in tests if head(each) == "subtype" and isinstance(each.value, str)]
    return next((name for name in subtypes if name[:1].isupper()), "permanent" if subtypes else "object")


def _in_play(speech: Speech, test: Value) -> Value:
    """A bare "creature" is a permanent (109.2), so the word is not needed."""
    tests = members(test)
    if "permanent" in tests and any(speech.can_say("card_type", each) for each in tests if each != "commander"):
        return single(each for each in tests if each != "permanent")
    others = tests[:-1]
    return single(others) if tests[-1:] == ["permanent"] and any(_is_noun(speech, t) for t in others) else test


def is_mixed(speech: Speech, test: Value) -> bool:
    """Whether it is a choice among noun phrases that each need a word such as "a" or "each" of their own."""
    test = single(members(test))
    if not _is_any(test):
        return False
    options = [members(option) for option in listed(test.value)]
    if any(head(each) in ("self", "enchanted", "is", "you") for option in options for each in option):
        return True
    has_noun = all(any(_is_noun(speech, each) for each in option) for option in options)
    return has_noun and any(head(each) in ("controller", "another") for option in options for each in option)


def _one(speech: Speech, test: Value) -> str:
    """ "A creature you control", as an event names it."""
    things = as_things(test)
    if things != Term({"each": test}) and type(things) is not tuple:
        return speech.say("things", things)
    if is_mixed(speech, test):
        text = joined([speech.say("one", option) for option in single(members(test)).value], "or")
        speech.subject = Subject("it", things)
        return text
    text = phrase(speech, _in_play(speech, test))
    speech.subject = speech.subject._replace(value=things)
    return f"an{text}" if text.startswith("other ") else f"a {text}"


def _kinds(speech: Speech, test: Value) -> str:
    """ "Creatures you control", as a rule names them."""
    things = as_things(test)
    if things != Term({"each": test}):
        return speech.say("subject", things)
    if is_mixed(speech, test):
        text = joined([speech.say("kinds", option) for option in single(members(test)).value])
    else:
        text = phrase(speech, _in_play(speech, test), True)
    speech.subject = Subject("they", things)
    return text


def _test(speech: Speech, test: Value) -> str:
    """A filter on its own, which may be about a number or about something known."""
    if speech.can_say("comparison", test):
        return speech.say("comparison", test)
    return phrase(speech, test) if as_things(test) == Term({"each": test}) else speech.say("one", test)


def _description(speech: Speech, test: Value) -> str:
    """What something "is"."""
    tests = members(test)
    if tests and all(speech.can_say("adjective", each) for each in tests):
        return joined([speech.say("adjective", each) for each in tests])
    if _is_any(test) and all(speech.can_say("adjective", each) for each in listed(test.value)):
        return joined([speech.say("adjective", each) for each in listed(test.value)], "or")
    if speech.subject.singular or speech.subject.person == "you":
        return _one(speech, test)
    return phrase(speech, test, True, "or") if _is_any(test) and not is_mixed(speech, test) else _kinds(speech, test)


def _calling(noun: str) -> Form:
    """For the rest of a wording, what a filter with no noun is called."""

    def form(speech: Speech, _: Value) -> str:
        speech.unnamed = noun
        return ""

    return form


FORMS: dict[str, Form] = {
    "filter": phrase,
    "test": _test,
    "filters": lambda speech, test: phrase(speech, test, True),
    "either": lambda speech, test: phrase(speech, _in_play(speech, test), True, "or"),
    "one": _one,
    "kinds": _kinds,
    "description": _description,
    "kind": lambda speech, test: phrase(speech, test, not speech.subject.singular),
    "counted_kinds": lambda speech, test: phrase(speech, test, True, "and/or"),
    "one_spell": lambda speech, test: _one(speech, (*members(test), "spell")),
    **{f"as_{noun}": _calling(noun) for noun in ("card", "creature", "land", "permanent", "player", "source", "spell")},
    "as_spell_or_ability": _calling("spell or ability"),
    "who": lambda speech, _: "who" if speech.subject.person == "player" else "that",
}
