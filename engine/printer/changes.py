"""What an effect makes of an object, and what a token is."""

from __future__ import annotations

from ..inference.language.terms import Term, Value, head, listed
from . import plain
from .speech import Form, Speech
from .spelling import conjugated, joined, plural
from .wordings import single

# In the order in which a type line is read out.
_LOOKS = ("add_supertypes", "base_power", "base_toughness", "set_colors", "add_subtypes", "set_subtypes")
_TYPES = ("add_types", "set_types")


def _words(values: Value) -> list[str]:
    return [str(each) for each in listed(values)]


def _size(speech: Speech, power: Value, toughness: Value) -> str:
    return "" if power is None else f"{speech.aside('digits', power)}/{speech.aside('digits', toughness)}"


def _becoming(speech: Speech, changes: tuple[Value, ...], verb: str) -> tuple[str, int] | None:
    """ "Becomes a 2/2 blue Bird creature with flying", for the first changes of a list."""
    parts: dict[str, Value] = {}
    for change in changes:
        is_literal = all(isinstance(each, str) and each[:1].isupper() for each in listed(getattr(change, "value", 0)))
        if head(change) not in (*_LOOKS, *_TYPES) or head(change) in parts or len(change.fields) > 1:
            break
        if not is_literal and not head(change).startswith("base_"):
            break
        parts[change.head] = change.value
    types = _words(parts.get("add_types") or parts.get("set_types"))
    subtypes = _words(parts.get("add_subtypes") or parts.get("set_subtypes"))
    # An "artifact creature" keeps its other types without saying so (205.1b).
    implied = parts.get("add_types") == ("Artifact", "Creature") and "add_subtypes" not in parts
    adds = {word.startswith("add") for word in parts if word.endswith(("_types", "_subtypes"))}
    clashes = {*_TYPES} <= parts.keys() or {"add_subtypes", "set_subtypes"} <= parts.keys()
    if not adds or (len(adds) > 1 and not implied) or clashes or ("base_power" in parts) != ("base_toughness" in parts):
        return None
    subject, used = speech.subject, len(parts)
    colors = speech.aside("colors", parts["set_colors"]) if "set_colors" in parts else ""
    size = _size(speech, parts.get("base_power"), parts.get("base_toughness"))
    words = [*map(str.lower, _words(parts.get("add_supertypes"))), size, colors, *subtypes, *map(str.lower, types)]
    noun = " ".join(filter(None, words))
    text = f"{conjugated(verb, subject)} " + (f"a {noun}" if subject.singular else plural(noun))
    gained = _gains(changes[used:], "gain")
    if gained:
        text += f" with {speech.aside('ability_list', gained)}"
    if True in adds and not implied:
        text += f" in addition to {speech.aside('their', None)} other types"
    return text, used + len(gained)


def _gains(changes: tuple[Value, ...], word: str) -> tuple[Value, ...]:
    """The abilities of the first changes, as far as they have one word."""
    end = next((n for n, each in enumerate(changes) if head(each) != word or len(each.fields) > 1), len(changes))
    return tuple(change.value for change in changes[:end])


def _changes(speech: Speech, value: Value, lasting: bool = False) -> str:
    """A static ability "has" and "is", where an effect "gains" and "becomes"."""
    changes, subject, said = listed(value), speech.subject, []
    while changes:
        speech.subject = subject
        word = head(changes[0])
        found = _becoming(speech, changes, "become" if lasting else "be")
        if word in ("gain", "lose") and (abilities := _gains(changes, word)):
            verb = conjugated("have" if word == "gain" and not lasting else word, subject)
            found = f"{verb} {speech.aside('ability_list', abilities)}", len(abilities)
        found = found or (speech.lead("new_change", changes, subject) if lasting else None)
        found = found or speech.lead("change", changes, subject) or (plain.wording(speech, changes[0], "change"), 1)
        said.append(found[0])
        changes = changes[found[1] :]
    speech.subject = subject
    return joined(said) or "is unchanged"


def _type_line(speech: Speech, face: Term, colors: str) -> list[str]:
    return [
        *map(str.lower, _words(face["supertypes"])),
        _size(speech, face["power"], face["toughness"]),
        colors,
        *_words(face["subtypes"]),
        *map(str.lower, _words(face["types"])),
    ]


def _copied(speech: Speech, face: Value) -> str | None:
    """The values that a copy took, which include its exceptions: "Fen Ogre (a 7/7 red Ogre creature)"."""
    if type(face) is not Term:
        return None
    colors = speech.aside("colors", single(listed(face["colors"]))) if face["colors"] else ""
    text = "a " + (" ".join(filter(None, _type_line(speech, face, colors))) or "permanent")
    if face["abilities"]:
        inner = speech.apart("this permanent")
        inner.recipient = inner.this
        text += f" with {inner.say('ability_list', face['abilities'])}"
    name = " // ".join(_words(face["name"]))
    return f"{'a ' * name.islower()}{name} ({text})" if name else text


def _token(speech: Speech, face: Value) -> str:
    """ "1/1 white Soldier creature token with vigilance", in the number last printed."""
    ending = "s" * speech.several
    if head(face) != "name" or type(face) is not Term:
        return plain.wording(speech, face, "token")
    words = _type_line(speech, face, speech.aside("colors", single(listed(face["colors"]))))
    text = " ".join(filter(None, [*words, f"token{ending}"]))
    # A token is named for its subtypes unless the text says otherwise (111.4).
    if face["name"] and face["name"] != " ".join(_words(face["subtypes"])):
        text += f" named {face['name']}"
    if face["abilities"]:
        text += f" with {speech.apart('this token').say('ability_list', face['abilities'])}"
    told = ("supertypes", "power", "toughness", "colors", "subtypes", "types", "abilities")
    return text + plain.details(speech, face, "face", told)


FORMS: dict[str, Form] = {
    "changes": _changes,
    "new_changes": lambda speech, value: _changes(speech, value, True),
    "token": _token,
    "copied": _copied,
    "copies": lambda speech, _: "that are copies" if speech.several else "that's a copy",
    "filters_of": lambda speech, subtype: plural(str(subtype)),
}
