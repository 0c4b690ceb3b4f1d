"""Offers the commands, objects and card names that could finish a line."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice

from ..cards.type_lines import CARD_TYPES
from ..game import counter_kinds
from ..language.prose import may_be_story
from ..language.shapes import place_of
from ..language.vocabulary import PLAYERS_ZONES, SHELL_USAGE, TOPICS, UNTYPED, USAGE
from ..notation.steps import STEPS
from . import rulebook
from .session import Session
from .storing import example_files

MAX_OFFERS = 60
_VERBS = [verb for verb in (*USAGE, *SHELL_USAGE) if verb not in UNTYPED]
_NOTES = (
    *("tapped", "sick", "face down", "token", "commander", "attacking"),
    *("on=", "chosen=", "exiled=", "owner=", "copy=", "damage=", "casts="),
)
_TAKE_CARDS = ("cast", "play", "enter", "can cast", "can play", "cost", "max x", "card", "rulings", "choose", "count")


def _starting(typed: str, options: Iterable[str]) -> list[str]:
    return [option for option in dict.fromkeys(options) if option.casefold().startswith(typed.casefold())]


def offers(line: str, session: Session) -> tuple[int, list[str]]:
    """How many of the last characters to replace, and with what."""
    names = session.names()
    heading, colon, rest = line.partition(":")
    if colon and place_of(heading, names):
        if inside := re.search(r"\((?:[^()]*, *)?([\w ]*)$", rest):
            return len(inside[1]), _starting(inside[1], _NOTES)
        return _names(rest, session, cards=True)
    rest = line.lstrip()
    players = "|".join(map(re.escape, names.players))
    if asked := re.fullmatch(r"(why not|trace|rule) +(?:rule +)?(\S*)", rest, re.I):
        verb, typed = asked[1].lower(), asked[2]
        others = {"trace": ["on", "off"], "why not": [*USAGE.keys() & set(_VERBS), *session.game.names()]}.get(verb, [])
        return len(typed), _starting(typed, [*sorted(others), *rulebook.ids(session)])[:MAX_OFFERS]
    if (asked := re.fullmatch(r"(?:ask|why not) +(.* .*)", rest, re.I)) and (found := _sentence(asked[1], session))[1]:
        return found
    if stepped := re.fullmatch(rf"(?:(?:{players}) +)?(?:repeat +\S+|loop) +(?:.*\| *)?(.*)", rest, re.I):
        rest = stepped[1]
    rest = re.sub(rf"^(?:(?:{players}|what if|why not) +)+", "", rest, flags=re.I)
    if verbs := _starting(rest, [*_VERBS, *names.players, *(f"{zone}:" for zone in PLAYERS_ZONES if rest != line)]):
        return len(rest), verbs
    verb = max((verb for verb in _VERBS if rest.lower().startswith(verb + " ")), key=len, default="")
    rest = rest[len(verb) :].lstrip()
    words: Iterable[str] | None = None
    if verb in ("go", "set turn"):
        rest, words = re.sub(rf"^({players}) +", "", rest, flags=re.I), [*STEPS, *names.players]
    elif verb in ("facts", "ask"):
        words = sorted(session.knowledge.reasoner.types)
        if verb == "ask" and rest and not _starting(rest, words):
            return _names(rest, session, cards=False)
    elif verb == "examples":
        words = example_files()
    elif verb == "card" and (option := re.search(r" (-[-\w]*)$", rest)):
        rest, words = option[1], ["--notation"]
    elif verb == "read" and (kind := re.search(r'" +as +(\w*)$', rest)):
        rest, words = kind[1], CARD_TYPES
    elif verb == "count" and " " not in rest:
        words = PLAYERS_ZONES
    elif verb == "new":
        words = ["commander"]
    elif verb == "set":
        words = sorted(counter_kinds.listed())
    elif verb in ("where", "triggered") and (former := _starting(rest, session.game.former_names())):
        words = [*session.game.names(), *former]
    elif verb in SHELL_USAGE and verb not in _TAKE_CARDS:
        forms = {"export": ["mermaid", "graphviz", "all"], "share": ["markdown", "script"]}
        words = {"help": [*TOPICS, *_VERBS], **forms}.get(verb, [])
    if words is not None:
        return len(rest), _starting(rest, words)
    return _names(rest, session, cards=(verb in _TAKE_CARDS or not verb) and "->" not in rest)


def in_prose(line: str, session: Session) -> tuple[int, list[str]]:
    """The same for a line that may be a story, where any card may be named anywhere."""
    length, found = offers(line, session)
    clause = re.split(r"\[\[|[.?!] ", line)[-1]
    longer, cards = _names(clause, session, cards=True)
    if not found or (longer > length and cards):
        length, found = longer, cards
    typed = line[len(line) - length :]
    # Most short words of a story begin some card's name.
    is_a_word = length < 5 and not typed[:1].isupper() and may_be_story(line, session.names())
    return (0, []) if is_a_word and not line.endswith(f"[[{typed}") else (length, found)


def _sentence(text: str, session: Session) -> tuple[int, list[str]]:
    """How a sentence may go on after its subject, as far as its next slot."""
    subjects = "|".join(map(re.escape, sorted([*session.game.names(), *session.game.players], key=len, reverse=True)))
    last = re.split(r"; *| and ", text)[-1]
    found = re.fullmatch(rf"(?:not )?(?:\$\w+|(?:my |\S+'s )?(?:{subjects})(?: #\d+)?) (.+)", last, re.I)
    if not found or any(
        f"{verb} ".startswith(found[1].lower()[: len(verb) + 1])
        for verb in _VERBS
        if last[0] != "$" and session.names().player(last.split()[0])
    ):
        return 0, []
    from .asked import book

    phrases = book(session.knowledge)
    texts = [each.text for each in (*phrases.templates["sentence"], *phrases.templates["event"], *phrases.said)]
    endings = [ending[1].strip() for text in texts if (ending := re.match(r"\$\w+ ([^$<\[,:]+)", text))]
    return len(found[1]), sorted(_starting(found[1], endings))[:MAX_OFFERS]


def _names(text: str, session: Session, cards: bool) -> tuple[int, list[str]]:
    """Completes the longest run of last words that begins a name: those in the game first."""
    entry = re.split(r";|->|=", text)[-1].lstrip()
    here = [
        *(present := list(session.game.names())),
        *(other for other, meant in session.knowledge.cards.alternates.items() if set(meant).intersection(present)),
        *["commander"] * bool(session.game.commanders()),
        *(() if cards else session.game.players),
    ]
    for start in [0, *(space.end() for space in re.finditer(" ", entry))]:
        typed = entry[start:]
        found = _starting(typed, here)
        if cards and len(typed) >= 2:
            found += islice(session.knowledge.cards.starting_with(typed), MAX_OFFERS)
        if found:
            return len(typed), list(dict.fromkeys(found))[:MAX_OFFERS]
    return 0, []
