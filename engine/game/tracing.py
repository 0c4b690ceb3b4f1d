"""The commands that look back over the game: where a card has gone, and how often it has triggered."""

from __future__ import annotations

from collections.abc import Callable

from ..cards.pool import fold
from ..notation.ids import player_id
from ..notation.zones import PLACES
from .commands import Command, Said
from .state import choosing, labels, library, names, tallies
from .state.ledger import Ledger, Trail
from .state.table import Table
from .tallying import tally

_PLACES = {"battlefield": "on the battlefield", "stack": "on the stack", "exile": "in exile"}


def trails(table: Table, ledger: Ledger, command: Command) -> list[Trail]:
    named = command.subjects[0]
    for player in table.players():
        library.uncover_named(table, player, named.name)
    if found := ledger.following(table, named):
        return found
    raise names.missing(named)


def _zone(table: Table, trail: Trail) -> str:
    owner = table.base.first("owner", object=trail.latest)
    zone = table.zone_of(trail.latest)
    if table.base.has("phased_out", object=trail.latest):
        return "battlefield"
    has_left = owner and table.base.has("lost", player=owner.player) and not table.base.has("game_over")
    return "gone" if zone is None or (zone == "library" and has_left) else zone


def followed(table: Table, ledger: Ledger, command: Command) -> Trail:
    """The card that is meant: the asker's first, and one in play before one that is not."""
    found, order = trails(table, ledger, command), (*dict.fromkeys(("battlefield", "stack", *PLACES)), "gone")
    player = player_id(command.player)
    trail = min(found, key=lambda trail: (player not in trail.holders, order.index(_zone(table, trail))))
    if others := sorted({_zone(table, other) for other in found} - {_zone(table, trail)}):
        name = command.subjects[0].name
        narrow = f"{name} #{found.index(trail) + 1}"
        elsewhere = " or ".join(_place(zone, "a") for zone in others)
        choosing.assume(table, f"of {len(found)} named {name}, this is about {narrow}; another is {elsewhere}")
    return trail


def _place(zone: str, whose: str) -> str:
    return _PLACES.get(zone) or {"command": "in the command zone", "gone": "gone"}.get(zone) or f"in {whose} {zone}"


def where(table: Table, ledger: Ledger, command: Command) -> Said:
    if command.subjects[0].role:
        thing = names.find(table, command.subjects[0], player_id(command.player))
        trail = Trail(thing, thing, frozenset(), frozenset())
    else:
        trail = followed(table, ledger, command)
    zone, name = _zone(table, trail), command.subjects[0].name
    if zone == "stack":
        table.recall("stack")
    table.record += (trail.move,) if trail.move else ()
    table.note(table.base.find("zone", object=trail.latest) or table.base.find("phased_out", object=trail.latest))
    owner = table.base.first("owner", object=trail.latest)
    said = f"{name} is {_place(zone, labels.possessive(owner.player) if owner else 'a')}"
    if zone == "gone":
        said = f"{name} is gone: it {'has ceased to exist' if trail.is_token else 'has left the game'}"
    elif table.base.has("phased_out", object=trail.latest):
        said += ", but phased out"
    if command.verb == "is in":
        is_theirs = command.whose is None or table.controller_of(trail.latest) == player_id(command.whose)
        holds = (
            table.base.has("phased_out", object=trail.latest) if command.word == "phased out" else zone == command.word
        )
        return ("yes", f"Yes: {said}.") if holds and is_theirs else ("no", f"No: {said}.")
    return zone, f"{said}."


def tallied(table: Table, ledger: Ledger, command: Command) -> Said:
    """Whether a card came back is followed by where it is, unless that has just been said."""
    answer, message = tally(table, ledger, command)
    if "back" in tallies.kinds()[command.word or ""] and command.subjects:
        found = ledger.following(table, command.subjects[0])
        zone = _zone(table, found[0])
        if len(found) == 1 and (answer == "0" or zone not in message):
            message += f" {where(table.fork(), ledger, command)[1]}"
    return answer, message


def triggered(table: Table, ledger: Ledger, command: Command) -> Said:
    # A trigger that is not understood may be waiting, and would count.
    table.recall("stack")
    times = dict(ledger.times)
    if command.subjects:
        named = command.subjects[0]
        firsts = {trail.first for trail in ledger.following(table, named)}
        if not firsts and not any(fold(name) == fold(named.name) for _, name, _ in times):
            trails(table, ledger, command)
        whose = named.whose and player_id(named.whose)
        times = {
            (source, name, player): number
            for (source, name, player), number in times.items()
            if (source in firsts if firsts else fold(name) == fold(named.name)) and whose in (None, player)
        }
    sources = {source for source, _, _ in times}
    table.record += tuple(support for source, support in ledger.triggers if source in sources)
    total = sum(times.values())
    often = {0: "not triggered", 1: "triggered once", 2: "triggered twice"}.get(total, f"triggered {total} times")
    if command.subjects:
        return str(total), f"{command.subjects[0].name} has {often}."
    by_name = sorted((name for (_, name, _), number in times.items() for _ in range(number)))
    table.details += labels.counted(by_name)
    return str(total), f"Abilities have {often} in all." if total else "Nothing has triggered."


COMMANDS: dict[str, Callable[[Table, Ledger, Command], Said]] = {
    "where": where,
    "is in": where,
    "triggered": triggered,
    "tally": tallied,
}
