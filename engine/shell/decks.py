"""The `deck` command, and the report of `coverage` on a deck."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ..cards import decklists
from ..cards.decklists import Catalog, Decklist, DecklistError, Entry
from ..cards.decklists.arranging import arrange
from ..cards.decklists.model import Section, size
from ..cards.pool import Pool
from ..game.commands import Command, Named, Placed
from ..language.names import Names
from ..language.shapes import place_of
from ..language.spelling import spell
from ..language.text import MAX_OBJECTS, either, plain, quoted
from . import saving, scripts
from .answer import Answer, JudgeError
from .session import Session

MOST_NAMED = 30  # in one line of a reply
MOST_SUGGESTED = 10

_OPTION = re.compile(r"\(\s*(?:no commanders?|commanders?\s*=(.*))\s*\)$", re.I)
_LEFT_OUT: dict[Section, str] = {
    "main": "the deck",
    "commander": "the commander",
    "sideboard": "the sideboard",
    "companion": "the companion, which starts outside the game",
    "maybeboard": "the maybeboard",
    "excluded": "what the list marks as not in the deck",
    "tokens": "the tokens",
    "extras": "what is never in a library, such as planes, Attractions and stickers",
    "no copies": "what has a count of 0",
    "repeated": "the second listing of the commander",
}
_STATES = ("unknown", "unread", "read", "understood")


class _Request(NamedTuple):
    player: str
    zone: str
    file: str
    pasted: str
    commanders: list[str] | None


def _request(text: str, names: Names) -> _Request:
    heading, _, pasted = text.partition("\n")
    heading, commanders = heading.strip().removesuffix(":").strip(), None
    if option := _OPTION.search(heading):
        heading = heading[: option.start()].strip()
        commanders = [plain(name) for name in (option[1] or "").split(";") if name.strip()]
    words = heading.split(" ")
    player, zone, file = names.players[0], "library", heading
    # A file may be called 'my deck.txt'.
    is_a_file = not pasted.strip() and os.path.isfile(heading)
    for length in () if is_a_file else range(min(len(words), 4), 0, -1):
        opening = " ".join(words[:length])
        if place := place_of(opening, names):
            player, zone, file = place[0], "library" if names.player(opening) else place[1], " ".join(words[length:])
            break
    if bool(file.strip()) == bool(pasted.strip()):
        raise JudgeError(
            "syntax", "Write 'deck opp hand FILE', or 'deck opp hand:' with the list below and then 'end'."
        )
    return _Request(player, zone, file.strip(), pasted, commanders)


def _read(path: Path, pool: Pool) -> Decklist:
    if re.match(r"https?:|www\.", str(path)) and not os.path.exists(path):
        raise JudgeError("unknown-name", "judgecall does not fetch decks. Export the deck, and give the file's name.")
    try:
        return decklists.read(scripts.read(path), pool)
    except DecklistError as error:
        raise DecklistError(f"{path}: {error}") from None


def deck(session: Session, text: str, whole: bool = False) -> Answer:
    """`deck [PLAYER] [ZONE] FILE`, or with a colon and the list below. With `whole`, any unknown name refuses it."""
    pool = session.knowledge.cards
    request = _request(text, session.names())
    player, zone = request.player, request.zone
    listed = _read(saving.path_of(request.file), pool) if request.file else decklists.read(request.pasted, pool)
    if size(listed.within("main", "commander")) > MAX_OBJECTS:
        raise JudgeError("limit", f"A game may hold at most {MAX_OBJECTS:,} objects.")
    arrange(listed, Catalog(pool), request.commanders, is_a_deck=zone in ("library", "sideboard"))
    wanted = (zone == "sideboard" and listed.within("sideboard", "companion")) or listed.within("main", "commander")
    sections = {entry.section for entry in wanted}
    others = [entry for entry in listed.entries if entry.section not in sections]
    if not wanted:
        fault = "The list puts no cards in the deck." if others else "The list names no cards."
        raise JudgeError("syntax", " ".join([fault, *_left_out(others), "Write one a line, as in '4 Lightning Bolt'."]))
    unknown = [entry for entry in wanted if not entry.is_known]
    suggestions = {name: pool.suggest(name) for name in list(_copies(unknown))[:MOST_SUGGESTED]}
    # Only a library holds unknown cards anyway, so only it can do without a few.
    can_spare = zone == "library" and 2 * len(unknown) < len(wanted) and all(e.section == "main" for e in unknown)
    if unknown and (whole or not can_spare):
        message = " ".join([*_unknown(unknown, suggestions), "Nothing was placed."])
        raise JudgeError("unknown-name", message, more={"unknown": list(_copies(unknown))})
    zones = _place(session, [entry for entry in wanted if entry.is_known], player, zone)
    commanders = [entry.name for entry in wanted if entry.section == "commander"]
    details = [f"Commander{'s' * (len(commanders) > 1)}: {'; '.join(commanders)}."] * bool(commanders)
    details += _left_out(others)
    if any(entry.section in ("sideboard", "companion") for entry in others):
        again = (
            f"'deck {player} sideboard {request.file}'" if request.file else f"'deck {player} sideboard:' with the list"
        )
        details.append(f"{again} puts the sideboard where a wish can reach it.")
    details += _headings(listed.headings)
    report = {
        "format": listed.format,
        "placed": zones,
        "commanders": commanders,
        "left_out": [
            *_as_data(others),
            *(
                {"name": name, "count": count, "why": "unknown", "suggestions": suggestions.get(name, [])}
                for name, count in _copies(unknown).items()
            ),
        ],
        "headings": listed.headings,
    }
    counts = " and ".join(f"{count} in {where}" for where, count in zones.items())
    caveats = tuple(_unknown(unknown, suggestions, left_out=True))
    message = f"Cards placed for {player}: {counts}."
    return Answer("ok", message, tuple(details), assumed=tuple(listed.assumed), caveats=caveats, deck=report)


def _place(session: Session, entries: list[Entry], player: str, zone: str) -> dict[str, int]:
    """Make one change of it all. Returns how many cards each zone got."""
    zones: dict[str, list[Placed]] = {}
    for entry in sorted(entries, key=lambda entry: entry.section == "commander"):
        leads = entry.section == "commander"
        card = Placed(Named(entry.name), frozenset({"commander"} if leads else ()))
        zones.setdefault("command" if leads else zone, []).extend([card] * entry.count)
    trial = session.scratch()
    for where, cards in zones.items():
        trial.run(spell(Command("place", player, word=where, placed=tuple(cards))))
    session.move_to(replace(trial.position, last_change=f"deck {player} {zone}"))
    return {where: len(cards) for where, cards in zones.items()}


def _copies(entries: Iterable[Entry]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for entry in entries:
        copies[entry.name] += entry.count
    return copies


def _by_section(entries: list[Entry]) -> Iterator[tuple[Section, Counter[str]]]:
    for section in _LEFT_OUT:
        if copies := _copies(entry for entry in entries if entry.section == section):
            yield section, copies


def _as_data(entries: list[Entry]) -> list[dict[str, Any]]:
    return [
        {"name": name, "count": count, "why": section}
        for section, copies in _by_section(entries)
        for name, count in copies.items()
    ]


def _some(items: list[str]) -> str:
    more = len(items) - MOST_NAMED
    return "; ".join(items[:MOST_NAMED]) + f"; and {more:,} more" * (more > 0)


def _left_out(entries: list[Entry]) -> list[str]:
    lines = []
    for section, copies in _by_section(entries):
        names = _some([f"{count} " * (count > 1) + name for name, count in copies.items()])
        lines.append(f"Left out {_LEFT_OUT[section]}" + (f": {names}." if section != "main" else " itself."))
    return lines


def _headings(headings: list[str]) -> list[str]:
    listed = _some([heading.rstrip(".:") for heading in dict.fromkeys(headings)])
    return [f"Read as headings, not cards: {listed}."] * bool(headings)


def _hint(suggestions: list[str]) -> str:
    return f" Did you mean {either(suggestions)}?" if suggestions else ""


def _unknown(entries: list[Entry], suggestions: dict[str, list[str]], left_out: bool = False) -> list[str]:
    copies = _copies(entries)
    lines = []
    for name, close in suggestions.items():
        fate = f", so {'it was' if copies[name] == 1 else f'its {copies[name]} copies were'} left out" * left_out
        lines.append(f"No card is named {quoted(name)}{fate}.{_hint(close)}")
    if rest := [quoted(name) for name in copies if name not in suggestions]:
        lines.append(f"Also unknown{', and left out' * left_out}: {_some(rest)}.")
    if not all(suggestions.values()):
        lines[-1] += " If a card is new, 'judgecall sync' fetches it."
    return lines


def coverage(path: Path, pool: Pool, commonest: int) -> dict[str, Any]:
    """The coverage of every card in a list, those of its sideboard and maybeboard too."""
    from ..authoring.coverage import of_deck

    listed = _read(path, pool)
    entries = [entry for entry in listed.entries if entry.section not in ("tokens", "no copies")]
    if not entries:
        raise DecklistError(f"{path} names no cards. Write one a line, as in '4 Lightning Bolt'.")
    return {
        **of_deck(pool, entries, commonest),
        "left_out": _as_data(listed.within("tokens", "no copies")),
        "headings": listed.headings,
        "assumed": listed.assumed,
    }


def coverage_in_words(report: dict[str, Any]) -> Iterator[str]:
    """The cards, from the least understood."""
    cards = sorted(report["cards"], key=lambda card: _STATES.index(card["state"]))
    lacking = sum(card["state"] != "understood" for card in cards)
    yield (
        f"Not fully understood: {lacking} of {len(cards)} different cards." if lacking else "Every card is understood."
    )
    for place, card in enumerate(cards):
        if place == lacking:
            yield ""
        if card["state"] == "unknown":
            yield f"{'unknown':<11}No card is named {quoted(card['name'])}.{_hint(card['suggestions'])}"
        else:
            yield f"{card['state']:<11}{card['name']}"
            yield from (f"{'':<13}not understood: {part}" for part in card["not_understood"])
    yield ""
    notes = _left_out([Entry(card["count"], card["name"], card["why"]) for card in report["left_out"]])
    notes += _headings(report["headings"])
    notes += [f"Assumed: {text}" for text in report["assumed"]]
    yield from [*notes, ""] if notes else ()
