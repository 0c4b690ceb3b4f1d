"""The `shorthand` items: what designers write, and the Oracle wording for it."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ..inference.language.files import Item
from ..notation.bare_mana import braced
from .grammar import check_keys, flag, regex
from .symbols import BARE_MANA

KINDS = ("shorthand",)

_MACROS = {
    "<mana>": f"(?P<mana>{BARE_MANA})",
    "<start>": r'(?:^|(?<=[.:—•] )|(?<=")|(?<=—))',
    "<in quotes>": r'(?=[^"]*"(?:[^"]*"[^"]*")*[^"]*$)',
}
_CASES: dict[str, Callable[[str], str]] = {"lower": str.lower, "upper": str.upper}


class Doubt(Exception):
    """A line could mean several things, for this reason."""


@dataclass(frozen=True, slots=True)
class _Rule:
    pattern: re.Pattern[str]
    to: str
    case: str | None
    doubt: str | None
    always: bool

    def written_out(self, found: re.Match[str]) -> str:
        text = found.expand(self.to)
        if "<mana>" in text:
            mana = braced(found["mana"] or "")
            return text.replace("<mana>", mana) if mana else found[0]
        return _CASES[self.case](text) if self.case else text


def _rule(item: Item) -> _Rule:
    check_keys(item, (), ("to", "case", "doubt", "always", "prefer"))
    data = item.data
    if sum(key in data for key in ("to", "case", "doubt")) != 1:
        raise item.error("`shorthand` needs one of `to`, `case` and `doubt`.")
    if "case" in data and data["case"] not in tuple(_CASES):
        raise item.error("`case` is lower or upper.", "case")
    source, to = str(data["shorthand"]), str(data.get("to", r"\g<0>") or "")
    if "<mana>" in to and "<mana>" not in source:
        raise item.error("`to` has <mana>, but the shorthand does not.", "to")
    for macro, meaning in _MACROS.items():
        source = source.replace(macro, meaning)
    pattern = regex(item, source, re.IGNORECASE)
    try:
        pattern.sub(to, "")
    except (re.error, IndexError) as error:
        raise item.error(f"`{to}` cannot replace it: {error}.", "to") from None
    doubt = str(data["doubt"]) if "doubt" in data else None
    return _Rule(pattern, to, data.get("case"), doubt, flag(item, "always"))


class Shorthand:
    def __init__(self, items: Iterable[Item]) -> None:
        own = sorted((item for item in items if item.kind in KINDS), key=lambda item: not flag(item, "prefer"))
        self._rules = [_rule(item) for item in own]

    def written_out(self, line: str, always: bool) -> str:
        """The line after the items that are, or are not, marked `always`."""
        for rule in self._rules:
            if rule.always == always and not rule.doubt:
                line = rule.pattern.sub(rule.written_out, line)
        return line

    def check(self, line: str, always: bool) -> None:
        """Raises Doubt if one of those items has a doubt about the line."""
        for rule in self._rules:
            if rule.always == always and rule.doubt and rule.pattern.search(line):
                raise Doubt(rule.doubt)
