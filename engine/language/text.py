"""Tidies what a person typed, and reads its numbers and mana."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable

from ..game.commands import GameError

MAX_LINE = 100_000
MAX_ENTRY = 2_000
MAX_NUMBER = 1_000_000_000
MAX_OBJECTS = 5_000
MAX_SYMBOLS = 1_000

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("\u2018\u2019\u201a\u201b\u02bc\u2032`\u00b4", "'"),
        **dict.fromkeys("\u201c\u201d\u201e\u201f\u00ab\u00bb", '"'),
        **dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"),
        **dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", ""),
        "\u2192": "->",
        "\u21d2": "=>",
        "\u00d7": "x",
    }
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028\u2029\u202a-\u202e\u2066-\u2069]")
_SYMBOL = re.compile(r"[WUBRGCSX]|[2WUBRGC]/[WUBRG]|[WUBRGC](/[WUBRG])?/P")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_MANA_WORDS = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G", "colorless": "C"}
NUMBER = rf"(?:[0-9]+|{'|'.join(_NUMBERS)})"


def plain(text: str) -> str:
    """The text with plain quotes, dashes and single spaces."""
    return " ".join(text.translate(_PLAIN).split())


def clean(line: str) -> str:
    """A plain line that is fit to be parsed."""
    if len(line) > MAX_LINE:
        raise GameError("limit", f"A line may hold at most {MAX_LINE:,} characters.")
    line = plain(line)
    if found := _UNPRINTABLE.search(line):
        raise GameError("syntax", f"The line holds a character that is not text (U+{ord(found[0]):04X}).")
    return unicodedata.normalize("NFC", line)


def is_command(line: str) -> bool:
    """False for a blank line or a comment."""
    return plain(line)[:1] not in ("", "#")


def is_quit(line: str) -> bool:
    return plain(line).lower() in ("quit", "exit")


def printable(text: str) -> str:
    """The text without anything that a terminal would obey."""
    return _UNPRINTABLE.sub("\ufffd", text)


def key(text: str) -> str:
    """What is left of a name without its case, accents and punctuation."""
    text = text.casefold()
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.translate(_PLAIN).replace("æ", "ae"))
        text = "".join(letter for letter in text if not unicodedata.combining(letter))
    return " ".join(re.findall(r"\w+", text.replace("'", "")))


def quoted(text: str) -> str:
    """A person's words, cut to a length that suits a message."""
    return f"'{text if len(text) <= 80 else text[:77] + '...'}'"


def either(words: Iterable[str]) -> str:
    *others, last = words
    separator = "; " if any("," in word for word in (*others, last)) else ", "
    return f"{separator.join(others)} or {last}" if others else last


def did_you_mean(text: str, words: Iterable[str]) -> str:
    close = difflib.get_close_matches(text.lower()[:80], list(words), n=2, cutoff=0.7)
    return f" Did you mean {either(close)}?" if close else ""


def number(text: str, signed: bool = False) -> int:
    text = text.strip().lower()
    if text in ("a", "an"):
        return 1
    if text in _NUMBERS:
        return _NUMBERS.index(text)
    if not re.fullmatch(r"-?[0-9]+" if signed else r"[0-9]+", text):
        raise GameError("syntax", f"Expected a whole number{'' if signed else ' from 0 up'}, not {quoted(text)}.")
    if len(text) > 20 or abs(int(text)) > MAX_NUMBER:
        raise GameError("limit", f"A number may be at most {MAX_NUMBER:,}.")
    return int(text)


def mana(text: str) -> str:
    """Mana as symbols in braces, from `{2}{g}{g}`, `2GG` or `green`."""
    text = text.strip()
    written = _MANA_WORDS.get(text.lower().removesuffix(" mana"), text).upper()
    symbols = []
    for part in re.findall(r"\{[^{}]*\}|[2A-Z](?:/[A-Z])+|[0-9]+|\S", written):
        symbol = part[1:-1].replace(" ", "") if len(part) > 1 and part[0] == "{" else part
        if re.fullmatch("[0-9]+", symbol):
            symbol = str(number(symbol))
        elif not _SYMBOL.fullmatch(symbol):
            raise GameError("syntax", f"{quoted(text)} is not mana. Write it as {{2}}{{G}}{{G}} or 2GG.")
        symbols.append(f"{{{symbol}}}")
    if not symbols:
        raise GameError("syntax", "Some mana is missing. Write it as {2}{G}{G} or 2GG.")
    if len(symbols) > MAX_SYMBOLS:
        raise GameError("limit", f"Mana may have at most {MAX_SYMBOLS:,} symbols.")
    return "".join(symbols)
