"""Oracle text as lines, sentences and words."""

from __future__ import annotations

import re

SELF = "~"

PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "−": "-", "–": "—", "\r": "\n", "\xa0": " ", "\t": " "})
CONTINUES = re.compile(r"•|\d+(?: ?[—-] ?\d+)? \||(?:\{P\})+ —")
"""How a mode or a row of a table starts."""
_OPEN_ROW = re.compile(r"\d+(?:\+| or less) \|")
"""A row of a results table with one end. A station card has such lines too, but no roll before them."""
_REMINDER = re.compile(r" ?\([^()\n]*\)")
_WORD = re.compile(
    r"""
      "[^"]*"                       # a quoted ability
    | (?:\{[^{}\s]{1,7}\})+         # symbols that stand together
    | [+-](?:\d+|[XY]\b)
    | and/or | 's\b | 're\b | 've\b
    | [Nn]on-?(?=[A-Za-z]{3})
    | \w+(?:-\w+|'(?!s\b|re\b|ve\b)\w+)*
    | \S
    """,
    re.VERBOSE,
)
_QUOTE = re.compile(r'("[^"]*")')
# These show that the word is a type ("a Chandra planeswalker"), a verb, or part of a longer name.
_NOT_BEFORE_A_NAME = r"(?<![\w-])(?<!\ba )(?<!\ban )(?:(?<=that target )|(?<!target ))"
_NOT_AFTER_A_NAME = r"(?![\w-]| [A-Z][a-z]| planeswalker| target |(?:'s| the) [A-Z][a-z]+)"
_NOT_A_SHORT_NAME = {"The", "A", "An", "Target", "Each", "All"}


def words(text: str) -> list[str]:
    """Split text into words. Punctuation that closes a quotation is repeated after it, where it acts."""
    found: list[str] = _WORD.findall(text)
    result = []
    for word, following in zip(found, [*found[1:], "End"], strict=False):
        if word.endswith(',"'):
            result += [word[:-2] + '."', ","]
        elif word.endswith('."') and following[0].isupper():
            result += [word, "."]
        else:
            result.append("non" if word.lower() == "non-" else word)
    return result


def spell_out(parts: list[str]) -> str:
    """Join words into text again."""
    text = re.sub(r" (?=[,.:;]|'(?:s|re|ve)?(?: |$))", "", " ".join(parts)).replace(" / ", "/")
    return re.sub(r"\b([Nn]on) ([A-Z])?", lambda m: f"{m[1]}-{m[2]}" if m[2] else m[1], text).replace('.".', '."')


def split(parts: list[str], mark: str) -> list[list[str]]:
    """The runs of words between one mark and the next."""
    runs: list[list[str]] = [[]]
    for word in parts:
        if word == mark:
            runs.append([])
        else:
            runs[-1].append(word)
    return [run for run in runs if run]


def lines(text: str) -> list[str]:
    """One line for each ability, without reminder text. Modes and table rows join the line that leads to them."""
    result: list[str] = []
    for raw in _REMINDER.sub("", _REMINDER.sub("", text.translate(PLAIN))).split("\n"):
        line = " ".join(raw.split())
        if result and (CONTINUES.match(line) or (_OPEN_ROW.match(line) and re.search(r"\b[Rr]oll ", result[-1]))):
            result[-1] += " " + "• " * line.startswith("{P}") + line
        elif line:
            result.append(line)
    return result


def own_names(name: str, is_character: bool) -> list[str]:
    """The names by which a card may call itself (201.5c), longest first."""
    name = name.translate(PLAIN).strip()
    names = {name, name.removeprefix("A-")}
    if "," in name:
        names.add(name.split(",")[0])
    if is_character:
        short = re.split(r",| the | of ", name.removeprefix("A-"))[0]
        names |= {short, short.split(" ")[0], " ".join(short.split(" ")[:2])}
    return sorted((each for each in names if each and each not in _NOT_A_SHORT_NAME), key=lambda n: (-len(n), n))


def without_name(line: str, names: list[str]) -> str:
    """Put `~` for a card's own name. In quotation marks the name is left: there `~` is whatever has the ability."""
    pieces = _QUOTE.split(line)
    for name in names:
        if name in line:
            pattern = re.compile(_NOT_BEFORE_A_NAME + re.escape(name) + _NOT_AFTER_A_NAME)
            pieces = [piece if index % 2 else pattern.sub(SELF, piece) for index, piece in enumerate(pieces)]
    return "".join(pieces)


def without_bare_name(line: str, name: str) -> str:
    """Put `~` for a name that is also a creature type, where it stands as only a name can: with no article."""
    start = r"(^|[.:—] |\bWhen(?:ever)? )"
    verb = r"(?=(?: (?:deals|gains|gets|has|can't|enters|attacks|blocks|dies)|'s (?:power|toughness))\b)"
    line = re.sub(start + re.escape(name) + verb, rf"\1{SELF}", line)
    line = line.replace(f"damage {name} would ", f"damage {SELF} would ")
    return re.sub(rf"\b(Return|Sacrifice|Regenerate) {re.escape(name)}(?= to |[.:,])", rf"\1 {SELF}", line)
