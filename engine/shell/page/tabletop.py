"""The board as the page draws it, and what can be asked of each thing on it."""

from __future__ import annotations

from collections.abc import Iterator
from textwrap import shorten
from typing import TypedDict

from ...cards.names import JOINT
from ...explain.board import heading
from ...game import Game
from ...game.board import Seat, Shown
from ...game.commands import Named
from ...game.procedures.activating import abilities_of
from ...game.showing.looks import looks_of
from ...game.state import caveats, labels, names, speech, taints
from ...game.state.table import Table
from ...language.spelling import spell_names

MOST_ABILITIES = 8
_NOTES = {"sick": "summoning sick", "damage": "{} damage", "chosen": "chose {}", "protector": "protected by {}"}


class Piece(TypedDict):
    """A card, or several that look alike."""

    thing: str
    name: str
    count: int
    cost: str
    colors: list[str]
    size: str
    tapped: bool
    counters: dict[str, int]
    notes: list[str]


class Row(TypedDict):
    title: str
    pieces: list[Piece]


class Side(TypedDict):
    name: str
    life: int
    pool: str
    counters: dict[str, int]
    active: bool
    rows: list[Row]
    library: str


class Tabletop(TypedDict):
    turn: str
    sides: list[Side]
    stack: list[str]
    caveats: list[str]


class Offer(TypedDict):
    label: str
    line: str


class Menu(TypedDict):
    name: str
    summary: str
    abilities: list[str]
    questions: list[Offer]
    actions: list[Offer]
    caveats: list[str]


def tabletop(game: Game) -> Tabletop:
    table, board = game._table(), game.board()
    sides = [_side(table, seat, seat.name == board.turn) for seat in board.players]
    stack = list(labels.counted(labels.on_stack(game.knowledge, table.view, thing) for thing in table.stack()))
    return Tabletop(turn=heading(board), sides=sides, stack=stack, caveats=_caveats(game, table))


def _caveats(game: Game, table: Table) -> list[str]:
    """A drawn size or color is an answer too."""
    return list(caveats.sentences((*taints.doubts_of(game.taints), *table.doubts.found())))


def _side(table: Table, seat: Seat, active: bool) -> Side:
    rows: dict[str, list[Piece]] = {"creatures": [], "other permanents": [], "lands": []}
    for zone, cards in seat.zones.items():
        for card in cards if zone != "library" else ():
            title = _row_of(table, card.thing) if zone == "battlefield" else zone
            _add(rows.setdefault(title, []), _piece(table, card))
    size, named = seat.library.size, len(seat.library.named)
    library = [f"{size} card{'s' * (size != 1)}"] * (size is not None) + [f"{named} named"] * bool(named)
    return Side(
        name=seat.name,
        life=seat.life,
        pool="" if seat.pool == "none" else seat.pool,
        counters=seat.counters,
        active=active,
        rows=[Row(title=title, pieces=pieces) for title, pieces in rows.items() if pieces],
        library=", ".join(library),
    )


def _row_of(table: Table, thing: str) -> str:
    if table.view.has("type", object=thing, type="Creature"):
        return "creatures"
    return "lands" if table.view.has("type", object=thing, type="Land") else "other permanents"


def _add(row: list[Piece], piece: Piece) -> None:
    for other in row:
        if {**other, "thing": piece["thing"], "count": 1} == piece:
            other["count"] += 1
            return
    row.append(piece)


def _piece(table: Table, card: Shown) -> Piece:
    view, thing = table.view, card.thing
    counters = {fact.kind: fact.amount for fact in table.base.find("counters", holder=thing)}
    found = view.suppose(asked_about=[(thing,)]).first("power_and_toughness") if thing else None
    size = f"{found.power}/{found.toughness}" if found else ""
    drawn = {size, "tapped", *(f"{kind}={amount}" for kind, amount in counters.items())}
    return Piece(
        thing=thing,
        name=card.name,
        count=1,
        cost="".join(fact.mana for fact in view.find("mana_cost", object=thing)),
        colors=sorted(fact.color for fact in view.find("color", object=thing)),
        size=size,
        tapped="tapped" in card.notes,
        counters=counters,
        notes=[_in_words(note) for note in card.notes if note not in drawn],
    )


def _in_words(note: str) -> str:
    word, _, value = note.partition("=")
    return _NOTES.get(word, f"{word} {{}}").format(value).strip()


def menu(game: Game, thing: str) -> Menu | None:
    """None once the object has gone."""
    table = game._table()
    if (zone := table.zone_of(thing)) is None:
        return None
    name, player = names.name_of(table.view, thing), table.controller_of(thing)[1:]
    who = f"{player} " * (player != game.players[0])
    offered = _of_permanent(table, thing, name, who) if zone == "battlefield" else _of_card(table, thing, name, who)
    questions: list[Offer] = []
    actions: list[Offer] = []
    for label, line in offered:
        (questions if label.endswith("?") else actions).append(Offer(label=label, line=line))
    looks = looks_of(game.knowledge, table.view, thing)
    return Menu(
        name=name,
        summary=looks.summary,
        abilities=list(looks.abilities),
        questions=questions,
        actions=actions,
        caveats=_caveats(game, table),
    )


def _reference(table: Table, thing: str, name: str) -> str:
    """Words that mean this permanent and no other."""
    alike = names.all_named(table, Named(name))
    in_play = [other for other in alike if table.zone_of(other) in ("battlefield", "stack")]
    ordinal = in_play.index(thing) + 1 if thing in in_play and len(alike) > 1 else None
    return spell_names([Named(name, ordinal=ordinal)])


def _of_permanent(table: Table, thing: str, name: str, who: str) -> Iterator[tuple[str, str]]:
    view, it = table.view, _reference(table, thing, name)
    is_tapped, is_active = view.has("tapped", object=thing), table.turn.player == table.controller_of(thing)
    yield "What makes it what it is?", f"show {it}"
    if view.has("type", object=thing, type="Creature"):
        yield "How big is it?", f"pt {it}"
        if is_active:
            yield "Can it attack?", f"{who}can attack {it}"
        else:
            attacking = [fact.object for fact in view.find("attacking")]
            for attacker in dict.fromkeys(names.name_of(view, each) for each in attacking):
                first = next(each for each in attacking if names.name_of(view, each) == attacker)
                yield f"Can it block {attacker}?", f"{who}can block {it} -> {_reference(table, first, attacker)}"
    tapping = {fact.id for fact in view.find("taps_for_mana", object=thing)}
    if tapping or view.has("type", object=thing, type="Land"):
        yield "What could it produce?", f"could produce {it}"
        yield "What does it tap for now?", f"{who}yields {it}"
    if tapping and not is_tapped:
        yield "Tap it for mana", f"{who}tap {it}"
    for place, fact in enumerate(abilities_of(table, thing)[:MOST_ABILITIES], 1):
        if fact.id not in tapping:
            text = shorten(speech.describe(table.knowledge, view, fact.ability).rstrip("."), 64, placeholder="…")
            yield f"Can “{text}” be activated?", f"{who}can activate {it} ({place})"
            yield f"Activate “{text}”", f"{who}activate {it} ({place})"
    yield "What are its types?", f"types {it}"
    yield "What if it is destroyed?", f"what if destroy {it}"
    if is_tapped:
        yield "Untap it", f"untap {it}"
    yield "Take it off the board", f"take {it}"


def _of_card(table: Table, thing: str, name: str, who: str) -> Iterator[tuple[str, str]]:
    if table.knowledge.cards.get(name) is None:
        return
    yield "What does it do?", f"card {name}"
    verb = "play" if table.view.has("type", object=thing, type="Land") else "cast"
    zone = table.zone_of(thing)
    # A name alone means the copy in hand before any other.
    if zone != "hand" and len(names.all_named(table, Named(name))) > 1:
        return
    for half in name.split(JOINT):
        it = "it" if half == name else half
        if verb == "cast":
            yield f"Can {it} be cast?", f"{who}can cast {half} (any)"
            yield f"What does {it} cost?", f"{who}cost {half}"
        else:
            yield f"Can {it} be played?", f"{who}can play {half}"
        if zone in ("hand", "command"):
            yield f"{verb.title()} {it}", f"{who}{verb} {half}"
