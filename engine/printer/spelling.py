"""English word forms: plurals, verbs, articles, lists and capitals."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..inference.language.terms import Value
from ..notation.articles import VOWEL_SOUND

AS_SPELLED = "\0"
"""Stands before a name, which keeps its spelling at the start of a sentence."""

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_PLURALS = {
    "Mouse": "Mice",
    "Ox": "Oxen",
    "Fungus": "Fungi",
    "Cyclops": "Cyclopes",
    "Homunculus": "Homunculi",
    "Hero": "Heroes",
    "Pegasus": "Pegasi",
    "Locus": "Loci",
    "Child": "Children",
}
_UNCHANGED = re.compile(
    r"(?:.*folk|.*fish|Fish|Plains|Equipment|Eldrazi|Kithkin|Myr|Kor|Samurai|Djinn|Efreet|Elk|Sheep|Kavu|Zubera|Aurochs"
    r"|Moose|Naga|Aetherborn|Astartes|Spacecraft|Nephilim|Kirin|Thalakos|Soltari|Dauthi|Vedalken|.*'s)"
)
_PAST = {
    "have": "had",
    "do": "did",
    "cast": "cast",
    "put": "put",
    "draw": "drew",
    "deal": "dealt",
    "lose": "lost",
    "leave": "left",
    "become": "became",
    "pay": "paid",
    "win": "won",
    "get": "got",
    "tap": "tapped",
    "untap": "untapped",
    "commit": "committed",
    "control": "controlled",
    "begin": "began",
    "take": "took",
}
_BEFORE_A_VOWEL = re.compile(rf"\ba (?=\0?(?:{VOWEL_SOUND}|8|1[18]\b|X\b))")
_A_OTHER = re.compile(r"\ba other\b")
_OPENING = re.compile(r"""(\. |\.["'] |: |— |—|• |\n)([a-z])""")


class Subject(NamedTuple):
    """What the verbs and pronouns of a clause agree with."""

    person: str = "you"
    """`you`, `it`, `player` or `they`."""
    value: Value = "you"
    mood: str = "present"
    """`present`, `past`, `bare`, `ongoing`, or a word that goes before the bare verb, such as `would`."""

    @property
    def singular(self) -> bool:
        return self.person in ("it", "player")


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")


def plural(noun: str) -> str:
    if noun in ("spell or ability", "card or permanent"):
        return " or ".join(map(plural, noun.split(" or ")))
    start, space, word = noun.rpartition(" ")
    if _UNCHANGED.fullmatch(word):
        return noun
    return start + space + (_PLURALS.get(word) or (word[:-1] + "ves" if word.endswith(("lf", "rf")) else _with_s(word)))


def conjugated(verb: str, subject: Subject) -> str:
    if subject.mood == "present":
        if verb == "be":
            return "is" if subject.singular else "are"
        return {"have": "has", "do": "does"}.get(verb) or _with_s(verb) if subject.singular else verb
    if subject.mood == "past":
        if verb == "be":
            return "was" if subject.singular else "were"
        return _PAST.get(verb) or re.sub(r"(?<=[^aeiou])y$", "i", verb).removesuffix("e") + "ed"
    if (subject.mood, verb) == ("didn't", "be"):
        return "wasn't" if subject.singular else "weren't"
    if subject.mood == "ongoing":
        return {"put": "putting", "tap": "tapping", "untap": "untapping"}.get(verb) or verb.removesuffix("e") + "ing"
    return verb if subject.mood == "bare" else f"{subject.mood} {verb}"


def stem(verb: str) -> str:
    """A verb of the third person, as it goes with "you"."""
    known = {"is": "are", "has": "have", "was": "were", "does": "do"}
    return known.get(verb) or re.sub(r"(?<=[^d])ies$", "y", re.sub(r"(?<=ch|sh|ss)es$|(?<!ie)s$|(?<=^die)s", "", verb))


def in_words(number: int) -> str:
    words = _NUMBERS.split()
    return words[number] if 0 <= number < len(words) else str(number)


def ordinal(number: int) -> str:
    words = _ORDINALS.split()
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 if number % 100 // 10 != 1 else 0, "th")
    return words[number] if 0 <= number < len(words) else f"{number}{ending}"


def possessive(phrase: str) -> str:
    pronoun = {"you": "your", "it": "its", "they": "their", "them": "their"}.get(phrase)
    return pronoun or phrase + ("'" if phrase.endswith("s") and phrase.rpartition(" ")[2].islower() else "'s")


def joined(parts: Sequence[str], word: str = "and") -> str:
    return f" {word} ".join(parts) if len(parts) < 3 else f"{', '.join(parts[:-1])}, {word} {parts[-1]}"


def capitalized(text: str) -> str:
    text = with_articles(text) if text.startswith("a ") else text
    return text[:1].upper() + text[1:]


def with_stop(text: str) -> str:
    """A sentence with its full stop, which a closing quotation may already hold."""
    return text if text.endswith((".", '."', ".'", "!")) or not text else text + "."


def with_articles(text: str) -> str:
    return _BEFORE_A_VOWEL.sub("an ", _A_OTHER.sub("another", text) if "a other" in text else text)


def on_one_line(text: str) -> str:
    return re.sub(r"\n(?=[•+])", " ", text).replace("\n", " — ")


def polished(text: str) -> str:
    """The last touches: articles, "them" after a preposition, capitals, and one stop to a sentence."""
    text = re.sub(r'\."(?= [a-z])', '"', text).replace('.".', '."').replace('.",', ',"')
    text = re.sub(
        r"(?<!\.)\.\. ",
        ". ",
        re.sub(r"\b(to|from|by|on|of|among|(?<!they )have) they\b(?! control| own)", r"\1 them", text),
    )
    text = re.sub(r",(?=[,.](?: |$))", "", text)
    text = _OPENING.sub(lambda found: found[1] + found[2].upper(), with_articles(text))
    return text.replace(". —\n", ".\n").replace(AS_SPELLED, "")
