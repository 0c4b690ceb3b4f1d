"""Says what to write in place of a word that its sort does not have."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..inference.language.files import suggest
from .sorts import EVENTS, Sorts

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def no_word(sorts: Sorts, name: str, sort: str, made: bool, keys: Iterable[str]) -> str:
    words = sorts.words[sort]
    if sort == "event" and name in sorts.forms_of:
        behind = sorts.forms_of[name]
        ways = [] if made else [f"'occurs: {{form: {{{name}: $thing}}}}'"]
        ways += [f"the event '{behind}'"] if behind else []
        return f"No event is '{name}': that is only a way to see one. Write {', or '.join(ways) or 'another'}."
    if sort in EVENTS:
        opening = f"Nothing acts on an event '{name}'." if made else f"No event '{name}' ever happens."
    else:
        opening = f"'{name}' is no {sort.replace('_', ' ')} word."
    spellings = {word.replace("_", " "): word for word in words}
    if meant := spellings.get(name.lower().replace("_", " ")):
        return f"{opening} Write '{meant}'."
    if later := next((key for key in keys if key in words and name in words[key].slots), None):
        return f"{opening} Put '{later}' first: the first key is the word."
    if sort in ("instruction", "production") and re.fullmatch(r"[{}\dWUBRGCX/]+", name):
        symbols = name if name[0] == "{" else "".join(f"{{{each}}}" for each in re.findall(r"\d+|[A-Z]", name))
        return f"{opening} Write " + (f"""'{{mana: "{symbols}"}}'.""" if sort == "instruction" else f'"{symbols}".')
    if sort in ("ability", "instruction") and name.count(" ") > 2:
        return f"{opening} Write the notation here. Card language goes in a 'keyword' or 'house_rule' item."
    if sort == "amount" and (boost := re.fullmatch(r"([-+]\d+)/([-+]\d+)", name)):
        return f"{opening} Write the two numbers as a list: [{int(boost[1])}, {int(boost[2])}]."
    if sort in ("filter", "things") and name in ("this", "it", "itself", "me"):
        return f"{opening} Write '{'you' if name == 'me' else 'self'}'."
    if sort == "amount" and name in _NUMBERS:
        return f"{opening} Write {_NUMBERS.index(name)}."
    if sort == "things" and name in sorts.words["filter"]:
        return f"{opening} Write '{{each: {name}}}' or '{{target: {name}}}'."
    if sort == "filter" and name.title() in sorts.subtypes:
        return f"{opening} Write '{{subtype: {name.title()}}}'."
    if sort == "filter" and (color := sorts.sorts["color"].other_names.get(name)):
        return f"{opening} Write '{{color: {color}}}'."
    if sort == "filter" and name in sorts.knowledge.notation.keywords:
        return f"{opening} Write '{{has: {name}}}'."
    if sort == "ability" and name in sorts.words["instruction"]:
        return f"{opening} It is an instruction, so put it in the 'do' of an ability such as 'whenever'."
    if sort == "ability":
        return f"{opening}{suggest(name, words)} For a new one, write a 'keyword' or 'words' item."
    listed = "facts/checks/events.yaml" if sort in EVENTS else "facts/notation"
    return opening + (suggest(name, words) or f" Write one that {listed} lists, or give it rules of its own.")
