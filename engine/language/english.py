"""Turns questions as people type them into lines of the command language."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from ..cards.folders import packaged
from ..inference.language.files import read_kept
from .names import Names
from .text import NUMBER, quoted

_IS = r"(?:'s|s| is| are)"
_WHO = r"(?P<who>.+?)"
_WHOSE = r"(?P<who>my|.+?(?='s))(?:'s)?"
_MANA = r"(?: (?:kinds?|types?|colou?rs?) of mana| mana| colou?rs?| types?)?"
_ZONE = r"(?P<zone>hand|graveyard|library|exile|command|battlefield)(?: zone)?"

# The first pattern that fits wins. One with a `who` fits only if that is a player.
_FORMS = (
    (rf"(?:what|which){_MANA} (?:could|can) (?P<a>.+) produce", "could produce {a}"),
    (rf"how much mana (?:can|could|do|does) {_WHO} (?:make|produce|get|have available)", "{who} max mana"),
    (rf"what{_IS} {_WHOSE} max(?:imum)? mana", "{who} max mana"),
    (
        rf"(?:what{_MANA}|how much(?: mana)?) (?:do|does|would|will|can) (?P<a>.+?) (?:tap for|make|yield|add|produce)",
        "yields {a}",
    ),
    (rf"(?:can|could|may) {_WHO} cast (?P<a>.+?)(?: right now| now)?", "{who} can somehow cast {a}"),
    (rf"(?:what|which)(?: spells| cards)? (?:can|could) {_WHO} cast(?: right now| now)?", "{who} castable"),
    (rf"(?:can|could|may) {_WHO} attack with (?P<a>.+?)(?: right now| now| this turn)?", "{who} can attack {a}"),
    (rf"(?:can|could|may) {_WHO} attack (?P<b>.+) with (?P<a>.+)", "{who} can attack {a} -> {b}"),
    (rf"(?:can|could|may) {_WHO} block (?P<b>.+) with (?P<a>.+)", "{who} can block {a} -> {b}"),
    (r"(?:can|could|may) (?P<a>.+) (?P<verb>attack|block)(?: right now| now| this turn)?", "can itself {verb} {a}"),
    (r"(?:can|could|may) (?P<a>.+) (?P<verb>attack|block) (?P<b>.+)", "can itself {verb} {a} -> {b}"),
    (r"(?:can|could) (?P<b>.+) be blocked by (?P<a>.+)", "can itself block {a} -> {b}"),
    (rf"where{_IS} (?P<a>.+?)(?: now)?", "where {a}"),
    (r"where (?:does|did) (?P<a>.+) (?:go|end up)", "where {a}"),
    (rf"(?:what|which) zone{_IS} (?P<a>.+) in", "where {a}"),
    (rf"who (?:wins|won|has won)(?: the game)?|who{_IS} the winner", "winner"),
    (r"who controls (?P<a>.+?)(?: now)?", "controller {a}"),
    (rf"who{_IS} the controller of (?P<a>.+)", "controller {a}"),
    (rf"(?:what|which) colou?rs?{_IS} (?P<a>.+?)(?: now)?", "colors {a}"),
    (rf"(?:what|which) (?:card )?types?{_IS} (?P<a>.+?)(?: now)?", "types {a}"),
    (r"(?:what|which) (?:card )?types? does (?P<a>.+) have", "types {a}"),
    (rf"what{_IS} the (?P<verb>colors?|types|power|toughness) of (?P<a>.+)", "{verb} {a}"),
    (rf"what{_IS} (?P<a>.+?)'s? (?P<verb>colors?|types|power|toughness)", "{verb} {a}"),
    (r"how (?:many times|often) (?:did|has|have) (?P<a>.+) trigger(?:ed)?", "triggered {a}"),
    (
        rf"(?:can|could|may) {_WHO} (?P<verb>play|activate|pay) (?P<a>.+?)(?: right now| now)?",
        "{who} can {verb} {a}",
    ),
    (rf"(?:what|how much(?: mana)?) (?:does|would|will) (?P<a>.+) cost {_WHO}(?: to cast)?", "{who} cost {a}"),
    (r"(?:what|how much(?: mana)?) (?:does|would|will) (?:it cost to cast )(?P<a>.+)", "cost {a}"),
    (r"(?:what|how much(?: mana)?) (?:does|would|will) (?P<a>.+) cost(?: to cast)?", "cost {a}"),
    (rf"(?:what{_IS} the (?:total )?)?cost of (?P<a>.+)", "cost {a}"),
    (rf"(?:what{_IS} the )?(?:mana value|mv|cmc|converted mana cost) of (?P<a>.+)", "mana value {a}"),
    (rf"what{_IS} (?P<a>.+?)'s? (?:mana value|mv|cmc)", "mana value {a}"),
    (rf"(?:what{_IS} the )?(?:max|maximum|largest|biggest|highest) x (?:for|of|on) (?P<a>.+)", "max x {a}"),
    (r"how (?:big|large|high) can x be (?:for|on|in) (?P<a>.+)", "max x {a}"),
    (r"what (?:triggers|would trigger|will trigger|happens|would happen) (?:if|when) (?P<a>.+)", "what if {a}"),
    (r"what (?:has )?happened so far|(?:show (?:me )?)?(?:the )?(?:game )?log", "log"),
    (r"what (?:has |just )?happened(?: there| just now)?", "what happened"),
    (r"what (?:just )?(?:triggers|triggered)|did anything trigger", "triggers"),
    (rf"what{_IS} on the stack|show (?:the )?stack", "stack"),
    (rf"what{_IS} {_WHOSE} life(?: total)?", "{who} life"),
    (rf"how much life (?:do|does) {_WHO} have", "{who} life"),
    (rf"(?:what(?: mana)?{_IS}|how much mana is) in {_WHOSE} (?:mana )?pool", "{who} pool"),
    (r"how many (?P<kind>.+?) counters (?:are |is )?(?:there )?on (?P<a>.+)", "counters {kind} on {a}"),
    (r"how many (?P<kind>.+?) counters (?:do|does) (?P<a>.+) have", "counters {kind} on {a}"),
    (r"how much loyalty does (?P<a>.+) have", "counters loyalty on {a}"),
    (rf"how many cards (?:are )?in {_WHOSE} {_ZONE}", "{who} count {zone}"),
    (rf"how many cards (?:do|does) {_WHO} have in (?:my |their )?{_ZONE}", "{who} count {zone}"),
    (rf"how many permanents (?:do|does) {_WHO} (?:control|have)", "{who} count battlefield"),
    (rf"how many (?P<a>.+) (?:do|does) {_WHO} (?:control|have)", "{who} count {a} you control"),
    (rf"how many (?P<a>.+) (?:are|is) (?:there )?in {_WHOSE} {_ZONE}", "{who} count {a} in your {zone}"),
    (r"how many (?P<a>.+) (?:are|is) (?:there )?(?:on the battlefield|in play)", "count {a} on the battlefield"),
    (rf"(?:how big is|what{_IS} the power and toughness of|p/t) (?P<a>.+)", "pt {a}"),
    (rf"what{_IS} (?P<a>.+?)'s? (?:power and toughness|p/t)", "pt {a}"),
    (r"(?:does|do) (?P<a>.+) have (?P<b>.+)", "has {a} {b}"),
    (rf"{_WHO} (?:have|controls?) (?P<a>.+?)(?: in play| on the battlefield)?(?<! hand)", "{who}: {a}"),
    (rf"{_WHO} (?:have|has) (?P<a>.+) in (?:my |their )?hand", "{who} hand: {a}"),
    (rf"(?:{_WHO} )?blocks? (?P<a>.+) with (?P<b>[^>]+)", "{who} block {b} -> {a}"),
    (rf"(?:{_WHO} )?deals? (?P<n>{NUMBER})(?: damage)? (?:to|->) (?P<a>.+)", "{who} damage {n} -> {a}"),
    (r"(?P<a>.+) enters(?: the battlefield)?", "enter {a}"),
    (r"(?P<a>.+) (?:is|are|gets?) destroyed", "destroy {a}"),
    (r"(?P<a>.+) (?:is|are|gets?) exiled", "exile {a}"),
    (r"(?P<a>.+) dies", "bury {a}"),
)

_QUESTION = re.compile(
    r"(?:what|which|who|whose|when|where|how|should|can|could|do|does|will|would|are|is|why)\b", re.I
)
_ELSEWHERE = re.compile(
    r"\b(?:legal in|banned|price|worth|dollars|best|better|good|should|beat|buy|artist|meta|deck)\b", re.I
)
SCOPE = (
    "That is outside what judgecall answers. It knows the rules of a board that you describe: mana, costs, "
    "triggers, counters and characteristics. Type 'help' for the questions that it takes."
)


def rewordings(line: str, names: Names) -> Iterator[str]:
    """The commands that a line of English may stand for."""
    if len(line) > 1000:
        return
    for pattern, command in _FORMS:
        if found := re.fullmatch(pattern, line, re.I):
            parts = found.groupdict("")
            if parts.get("who") and not names.player(parts["who"]):
                continue
            yield command.format(**parts).strip()


@cache
def _card_verbs() -> dict[str, str]:
    nicknames = read_kept(packaged("knowledge") / "questions" / "nicknames.yaml")[0].data["nicknames"]
    return {str(name): card for card, names in nicknames.items() for name in names}


def as_cast(line: str, names: Names) -> str | None:
    """`I Bolt Hill Giant` and `opp Shocks me`, where a card's name is the verb."""
    who, *words = line.split(" ")
    if not names.player(who):
        return None
    for length in range(min(len(words), 5), 0, -1):
        verb, aimed = " ".join(words[:length]).lower(), " ".join(words[length:])
        for form in (verb, verb.removesuffix("s"), verb.removesuffix("es")):
            if card := _card_verbs().get(form) or names.pool.name_of(form):
                names.notes.append(f"Read {quoted(' '.join(words[:length]))} as 'cast {card}'.")
                return f"{who} cast {card}" + f" -> {aimed}" * bool(aimed)
    return None


def is_question(line: str) -> bool:
    return line.endswith("?") or bool(_QUESTION.match(line))


def is_out_of_scope(line: str) -> bool:
    """Whether a line that could not be read asks about prices, formats or strategy."""
    return bool(_QUESTION.match(line) and _ELSEWHERE.search(line))
