"""Lays an answer out as one chat message, in plain text or Markdown."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from ..game.showing.looks import together
from ..language.text import plain, printable

MESSAGE = 2_000

# A mention, a link, a Reddit name and an emoji's code. Every chat finds these, Markdown or not.
_LIVE = re.compile(r"@(?=\S)|:(?=//|[\w+-]+:)|(?<=\w)\.(?=[^\W\d_]{2})|\b[ur]/(?=\w\w)|<(?=[#!])|\[(?=\[)")
_MARKUP = re.compile(r"[\\`*_~|\[\]<#^$]|&(?=#?\w+;)|^[>=]|^[-+](?![\dX])|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )")
_ALL = 10**6


@dataclass(frozen=True)
class Post:
    """All that there is to tell."""

    question: str = ""
    answer: str = ""
    is_action: bool = False
    told: Sequence[str] = ()
    """The rest of the answer: its events and details."""
    caveats: Sequence[str] = ()
    changed_rules: str = ""
    reasons: Sequence[str] = ()
    rulings: Sequence[str] = ()
    is_board_before: bool = False
    """The question goes on to change it."""
    turn: str = ""
    board: Sequence[tuple[str, Sequence[tuple[str, str]]]] = ()
    assumed: Sequence[str] = ()
    assumed_earlier: Sequence[str] = ()
    replay: str = ""
    """What introduces the script, or says why there is none."""
    script: Sequence[str] = ()


class _Room(NamedTuple):
    """How many items of each part are shown, or for a width, how many characters."""

    told: int = _ALL
    reasons: int = _ALL
    rulings: int = _ALL
    zone_width: int = _ALL
    assumed_earlier: int = _ALL
    question_width: int = _ALL
    answer_width: int = _ALL
    assumed: int = _ALL
    caveats: int = _ALL
    width: int = _ALL


# Each cut is made on top of those before it.
_CUTS = (
    *(("rulings", 2), ("told", 12), ("zone_width", 400), ("reasons", 5), ("rulings", 1), ("zone_width", 200)),
    *(("told", 6), ("reasons", 3), ("rulings", 0), ("zone_width", 100), ("told", 4), ("zone_width", 40)),
    *(("reasons", 2), ("zone_width", 0), ("reasons", 1), ("assumed_earlier", 3), ("told", 2), ("assumed_earlier", 0)),
    ("question_width", 400),
)
_LAST_CUTS = (
    *(("told", 0), ("reasons", 0), ("answer_width", 400), ("assumed", 4), ("question_width", 200), ("width", 200)),
    *(("assumed", 1), ("width", 120), ("answer_width", 200), ("width", 70), ("question_width", 100)),
    *(("caveats", count) for count in (18, 15, 12, 9, 6, 3)),
)


def length(text: str) -> int:
    """In UTF-16 units, as the strictest chat services count: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def fitted(post: Post, markdown: bool) -> str | None:
    """The fullest message that fits. A script is never cut: None if there is no room for it beside the caveats."""
    cuts = _CUTS if post.script else (*_CUTS, *_LAST_CUTS)
    whole = _parts(post, _Room())
    for room in accumulate(cuts, lambda room, cut: room._replace(**{cut[0]: cut[1]}), initial=_Room()):
        parts = _parts(post, room)
        if sum(len(text) for part in parts for text in (part.text, *part.items)) > 2 * MESSAGE:
            continue
        cut = [part.name for part, full in zip(parts, whole, strict=True) if part != full]
        # One character is kept for the end of the last line.
        if length(text := "\n\n".join(_blocks(post, parts, cut, markdown))) < MESSAGE:
            return text
    return None


def without_script(post: Post, reason: str, markdown: bool) -> str:
    text = fitted(replace(post, replay=reason, script=()), markdown)
    assert text is not None
    return text


class _Part(NamedTuple):
    name: str
    label: str
    text: str = ""
    items: Sequence[str] = ()
    is_numbered: bool = False


def _parts(post: Post, room: _Room) -> list[_Part]:
    def some(items: Sequence[str], most: int, noun: str) -> list[str]:
        more = [f"({len(items) - most:,} more {noun}{'s' * (len(items) - most > 1)} left out)"] * (len(items) > most)
        return [_clipped(item, room.width) for item in items[:most]] + more

    def listed(name: str, label: str, items: Sequence[str]) -> _Part:
        return _Part(name, label, items[0]) if len(items) == 1 else _Part(name, label, "", items)

    told = list(post.told)
    if len(told) > room.told:
        # How it ends matters as much as how it starts.
        half = room.told // 2
        told[half : len(told) - half] = [f"({len(told) - 2 * half:,} more left out)"]
    seats = [_seat(title, rows, room.zone_width) for title, rows in post.board] if room.zone_width else []
    asked, answered = ("Action", "Result") if post.is_action else ("Question", "Answer")
    doubt = "Caveat" + "s" * (len(post.caveats) > 1) + " (this may be wrong)"
    return [
        _Part("the question", asked, _clipped(post.question, room.question_width)),
        _Part("the answer", answered, _clipped(post.answer, room.answer_width), told),
        listed("the caveats", doubt, some(post.caveats, room.caveats, "caveat")),
        _Part("the changes to the rules", "Changed rules", _clipped(post.changed_rules, 2 * room.width)),
        _Part("the reasons", "Why", "", post.reasons[: room.reasons], is_numbered=True),
        listed("the rulings", "Ruling" + "s" * (len(post.rulings[: room.rulings]) > 1), post.rulings[: room.rulings]),
        _Part("the board", "Board" + " beforehand" * post.is_board_before, post.turn * bool(seats), seats),
        listed("the assumptions", "Assumed", some(post.assumed, room.assumed, "assumption")),
        listed("the assumptions", "Assumed earlier", some(post.assumed_earlier, room.assumed_earlier, "assumption")),
    ]


def _clipped(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: 2 * width // 3].rstrip()} ... {text[-width // 3 :].lstrip()}"


def _seat(title: str, rows: Sequence[tuple[str, str]], width: int) -> str:
    zones = []
    for label, text in rows:
        cards = text.split("; ")
        shown = sum(size <= width for size in accumulate(len(card) + 2 for card in cards))
        rest = f"{len(cards) - shown:,} {'more' if shown else 'not shown'}"
        zones.append(f"{label.capitalize()}: {'; '.join(cards[:shown] + [rest] * (shown < len(cards)))}")
    return ". ".join(filter(None, [title, *zones]))


def _blocks(post: Post, parts: Sequence[_Part], cut: Sequence[str], markdown: bool) -> Iterator[str]:
    def text(words: str) -> str:
        words = " ".join(words.split())
        return _inert(_MARKUP.sub(r"\\\g<0>", words) if markdown else words)

    for part in parts:
        if part.text or part.items:
            heading = f"**{part.label}:**" if markdown else f"{part.label}:"
            marks = [f"{number}." if part.is_numbered else "-" for number in range(1, len(part.items) + 1)]
            items = (f"{mark} {text(item)}" for mark, item in zip(marks, part.items, strict=True))
            yield "\n".join([f"{heading} {text(part.text)}".rstrip(), *items])
    if cut:
        yield f"Shortened to fit one message: {together(list(dict.fromkeys(cut)))}."
    # The prompt reads a backtick as an apostrophe, so none is left to close the fence.
    script = [_inert(plain(line)) for line in post.script]
    yield "\n".join([text(post.replay), *(["```", *script, "```"] if markdown and script else script)])


def _inert(text: str) -> str:
    """A space of no width keeps a chat from acting on the text. The prompt ignores it, so a script still replays."""
    return _LIVE.sub("\\g<0>\u200b", printable(text))
