"""Mana as designers type it: `1G`, `(2)(G)`, `[W/U]`, `2{G}`."""

from __future__ import annotations

import re

from .words import MANA

_BRACKETED = r"[{(\[<]([^{}()\[\]<>]+)[})\]>]"
# A number of two digits before a slash could be cut in two ways, so it is no symbol.
_SYMBOL = r"[WUBRGC](?:/[WUBRG])?/P|[WUBRGC2]/[WUBRG]|[0-9]{1,9}(?![0-9/])|[WUBRGCSX]"


def braced(text: str) -> str | None:
    """The same mana in braces, or None if the text is not just mana."""
    if re.fullmatch(MANA, text):
        return text
    runs = re.sub(_BRACKETED, r" \1 ", text.upper()).split()
    if not runs or any(re.sub(_SYMBOL, "", run) for run in runs):
        return None
    symbols = [symbol for run in runs for symbol in re.findall(_SYMBOL, run)]
    if sum(symbol.isdigit() for symbol in symbols) > 1:
        return None
    return "".join(f"{{{symbol}}}" for symbol in symbols)
