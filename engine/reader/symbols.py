"""Puts braces round the symbols of a designer's line, where their place shows that they are symbols."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..notation.bare_mana import braced

_PIECE = r"(?:\{[0-9WUBRGCSX/P]{1,7}\}|[0-9WUBRGCX]|/[WUBRGP])"
BARE_MANA = rf"(?<![\w{{}}/+'-]){_PIECE}(?: ?{_PIECE}){{0,20}}(?![\w/'{{-])"
"""What may be mana, with or without braces."""

_TAPPING = {"T": "{T}", "TAP": "{T}", "Q": "{Q}", "UNTAP": "{Q}"}
# Not the "(s)" of "card(s)".
_BRACKETED = re.compile(r"\{([\w/]{1,12})\}|(?<![a-z])[(\[<]([\w/]{1,12})[)\]>]")
_HEAD = re.compile(r'(^|[—|] | - |"|\. )((?:(?! - )[^:."—|]){1,150}?) ?: ?')
_JOINT = re.compile(r"(, ?| ?[+&] ?| and )")
_AFTER_KEYWORD = re.compile(rf"( ?[:—-] ?| )({BARE_MANA})(?=$|[.,;\"]| (?:and|until|as long as)\b)", re.IGNORECASE)
_DASH = re.compile(r"^([A-Za-z][\w' -]{1,30}?)(?: ?: | ?--? |-(?=[A-Z{]))")


def _symbols(text: str) -> str | None:
    """Mana, tapping or both, as the parts of a cost."""
    if text.upper() in _TAPPING:
        return _TAPPING[text.upper()]
    # "Burst" and "rug" are made of the letters of symbols, but a word has its vowel among small letters or an S.
    if re.search(r"[A-Z][a-z]|[A-Za-z][Ss]|[Ss][A-Za-z]", re.sub(r"(?i)\b(?:un)?tap\b", "", text)):
        return None
    if last := re.fullmatch(r"(.+?) ?(?:\{([TQ])\}|(T)|(?i:\b(t|tap)))", text):
        mana = braced(last[1])
        return mana and f"{mana}, {{{last[2] or 'T'}}}"
    if first := re.fullmatch(r"(?i:\{T\} ?|t |tap )(.+)", text):
        mana = braced(first[1])
        return mana and f"{mana}, {{T}}"
    return braced(text)


def in_brackets(line: str, has_loyalty: bool) -> str:
    """`(2)(G)`, `[T]` and `{1g}`. Left alone, those in parentheses would be dropped as reminder text."""

    def symbol(found: re.Match[str]) -> str:
        inner = found[1] or found[2]
        if has_loyalty and not found[1] and re.fullmatch(r"[0-9]+|X", inner) and line[found.end() :][:1] == ":":
            return inner
        return _symbols(inner) or found[0]

    return _BRACKETED.sub(symbol, line)


def in_costs(line: str, has_loyalty: bool) -> str:
    """The symbols before a colon. Left alone, `2:` would be a loyalty cost."""

    def cost(found: re.Match[str]) -> str:
        if has_loyalty and re.fullmatch(r"[0-9]+|[Xx]", found[2]) or re.match(r"[+-]|[IVXivx, ]{2,}$", found[2]):
            return found[0]
        pieces = _JOINT.split(found[2])
        changed = False
        for place in range(0, len(pieces), 2):
            # In "power 1, 2, or 3" the number belongs to the words before it.
            in_a_list = place > 0 and pieces[place - 2][-1:].isdigit()
            if not in_a_list and (symbols := _symbols(pieces[place].strip())) and symbols != pieces[place]:
                pieces[place], changed = symbols, True
        for place in range(1, len(pieces), 2):
            if pieces[place - 1].endswith("}") and pieces[place].strip() in ("+", "&", "and", ","):
                changed |= pieces[place].strip() in "+&"
                pieces[place] = ", "
        return f"{found[1]}{''.join(pieces)}: " if changed else found[0]

    return _HEAD.sub(cost, line)


def after_keywords(line: str, is_keyword: Callable[[str], bool]) -> str:
    """`Equip 2`, `Kicker: 1G` and `Ward - Pay 2 life`. The grammar tells which keywords take a cost."""

    def price(found: re.Match[str]) -> str:
        before = re.split(r'[.,;:"]', line[: found.start()])[-1].split()
        mana = braced(found[2])
        for keyword in (" ".join(before[-length:]) for length in range(1, min(len(before), 5) + 1)):
            if is_keyword(f"{keyword} {found[2]}"):
                return f" {found[2]}"
            for joint in (" ", " — ") if mana else ():
                if is_keyword(f"{keyword}{joint}{mana}"):
                    # A cost of several parts follows a dash.
                    more = re.match(r"(?i), (?:pay|sacrifice|discard|exile|tap|return|remove)", line[found.end() :])
                    return f"{' — ' if more else joint}{mana}"
        return found[0]

    line = _AFTER_KEYWORD.sub(price, line)
    if (dash := _DASH.match(line)) and is_keyword(f"{dash[1]} — {{1}}"):
        return f"{dash[1]}—{line[dash.end() :]}"
    return line
