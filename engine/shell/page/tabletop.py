"""The board as the page draws it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from textwrap import shorten
from typing import TypedDict

from ...explain.board import heading
from ...game import Game
from ...game.board import Seat, Shown
from ...game.procedures.turn import to_come
from ...game.showing.looks import looks_of
from ...game.state import caveats, labels, names, taints
from ...game.state.table import Table
from ...inference import Value
from .alike import Alike

_NOTES = {"sick": "summoning sick", "damage": "{} damage", "chosen": "chose {}", "protector": "protected by {}"}
_LONGEST_NOTE = 40


class Offer(TypedDict):
    """A button, and the command that it stands for."""

    label: str
    line: str


class Piece(TypedDict):
    """A card, or several that are alike."""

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
    lost: bool
    rows: list[Row]
    library: str


class Tabletop(TypedDict):
    turn: str
    """Whose it is and the step, or else how the game ended."""
    sides: list[Side]
    stack: list[str]
    onward: list[Offer]
    """The ways to move the game on."""
    caveats: list[str]


def tabletop(game: Game) -> Tabletop:
    table, board = game._table(), game.board()
    sides = [_side(table, seat, seat.name == board.turn) for seat in board.players]
    stack = list(labels.counted(labels.on_stack(game.knowledge, table.view, thing) for thing in table.stack()))
    if over := table.base.first("game_over"):
        winner = "You have won" if over.winner == "@me" else f"{over.winner[1:]} has won" if over.winner else "A draw"
        turn, onward = f"The game is over. {winner}.", []
    else:
        turn, onward = heading(board), [Offer(label=label, line=line) for label, line in _onward(table)]
    return Tabletop(turn=turn, sides=sides, stack=stack, onward=onward, caveats=caveats_of(game, table))


def _onward(table: Table) -> Iterator[tuple[str, str]]:
    if stack := table.stack():
        yield "Resolve the top", "resolve"
        yield from [("Resolve all", "resolve all")] * (len(stack) > 1)
    elif table.base.has("zone", zone="battlefield"):
        steps = to_come(table)
        if "damage" in steps and table.base.has("attacking"):
            yield "Go to damage", "go damage"
        elif "main" in steps:
            yield "Go to main", "go main"
        elif "main 2" in steps and table.turn.step != "main":
            yield "Go to main 2", "go main 2"
        following = next((player for player in table.players() if player != table.turn.player), table.turn.player)
        whose = labels.possessive(following)
        yield f"Go to {whose} turn", f"go {following[1:]} upkeep"


def caveats_of(game: Game, table: Table) -> list[str]:
    """A drawn size or color is an answer too."""
    return list(caveats.sentences((*taints.doubts_of(game.taints), *table.doubts.found())))


def _side(table: Table, seat: Seat, active: bool) -> Side:
    rows: dict[str, list[Piece]] = {"creatures": [], "other permanents": [], "lands": []}
    for zone, cards in seat.zones.items():
        for card in cards if zone != "library" else ():
            title = _row_of(table, card.thing) if zone == "battlefield" else zone
            rows.setdefault(title, []).append(_piece(table, card))
    size, named = seat.library.size, len(seat.library.named)
    library = [f"{size} card{'s' * (size != 1)}"] * (size is not None) + [
        f"{named} named card{'s' * (named != 1)}"
    ] * bool(named)
    return Side(
        name=seat.name,
        life=seat.life,
        pool="" if seat.pool == "none" else seat.pool,
        counters=seat.counters,
        active=active and not table.base.has("game_over"),
        lost=table.base.has("lost", player=f"@{seat.name}"),
        rows=[Row(title=title, pieces=_grouped(table, pieces)) for title, pieces in rows.items() if pieces],
        library=", ".join(library),
    )


def _row_of(table: Table, thing: str) -> str:
    if table.view.has("type", object=thing, type="Creature"):
        return "creatures"
    return "lands" if table.view.has("type", object=thing, type="Land") else "other permanents"


def _piece(table: Table, card: Shown) -> Piece:
    view, thing = table.view, card.thing
    counters = {fact.kind: fact.amount for fact in table.base.find("counters", holder=thing)}
    found = view.suppose(asked_about=[(thing,)]).first("power_and_toughness") if thing else None
    size = f"{found.power}/{found.toughness}" if found else ""
    drawn = {size, "tapped", "attacking", "blocking", *(f"{kind}={amount}" for kind, amount in counters.items())}
    return Piece(
        thing=thing,
        name=card.name,
        count=1,
        cost="".join(fact.mana for fact in view.find("mana_cost", object=thing)),
        colors=sorted(fact.color for fact in view.find("color", object=thing)),
        size=size,
        tapped="tapped" in card.notes,
        counters=counters,
        notes=[*(_in_words(note) for note in card.notes if note not in drawn), *labels.counted(_ties(table, thing))],
    )


def _in_words(note: str) -> str:
    word, _, value = note.partition("=")
    return _NOTES.get(word, f"{word} {{}}").format(value).strip()


def _called(table: Table, thing: str) -> str:
    return "you" if thing == "@me" else names.name_of(table.view, thing)


def _ties(table: Table, thing: str) -> Iterator[str]:
    """What it has to do with other things on the table."""
    view = table.view
    yield from (f"attacking {_called(table, fact.defender)}" for fact in view.find("attacking", object=thing))
    for fact in view.find("blocking", object=thing):
        yield (
            f"blocking {_called(table, fact.attacker)}" if table.zone_of(fact.attacker) == "battlefield" else "blocking"
        )
    yield from ["blocked"] * view.has("blocked", object=thing)
    yield from (f"with {_called(table, fact.object)}" for fact in view.find("attached", to=thing))


def _grouped(table: Table, pieces: list[Piece]) -> list[Piece]:
    """One stands for several only if nothing tells them apart, since an answer about it is taken for them all."""
    counts = Counter(piece["name"] for piece in pieces)
    groups: dict[Value, Piece] = {}
    alike = Alike(table)
    for piece in pieces:
        is_compared = counts[piece["name"]] > 1 and table.zone_of(piece["thing"]) == "battlefield"
        key = repr({**piece, "thing": ""}), is_compared and alike.key(piece["thing"])
        if (first := groups.setdefault(key, piece)) is not piece:
            first["count"] += 1
    for name in counts:
        _note_abilities(table, [piece for piece in groups.values() if piece["name"] == name])
    return list(groups.values())


def _note_abilities(table: Table, namesakes: list[Piece]) -> None:
    """Of two with one name, only one may have flying."""
    if len(namesakes) > 1:
        held = [looks_of(table.knowledge, table.view, piece["thing"]).abilities for piece in namesakes]
        for piece, abilities in zip(namesakes, held, strict=True):
            own = (text for text in dict.fromkeys(abilities) if any(text not in other for other in held))
            piece["notes"] += [shorten(text, _LONGEST_NOTE, placeholder="…") for text in own]
