"""What can be asked of a card on the board, and done with it. Each offer is a command, which the rules may refuse."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from textwrap import shorten
from typing import TypedDict

from ...cards.names import JOINT
from ...game import Game
from ...game.commands import Named
from ...game.procedures.activating import abilities_of
from ...game.procedures.turn import to_come
from ...game.showing.looks import looks_of
from ...game.state import names, speech
from ...game.state.choosing import in_order
from ...game.state.table import Table
from ...inference import Value
from ...language.spelling import spell_names
from ...notation.context import sourceless
from ...notation.ids import is_player
from .alike import Alike
from .tabletop import Offer, caveats_of

MOST_ABILITIES = 8
Offers = Iterator[tuple[str, str]]


class Menu(TypedDict):
    name: str
    summary: str
    abilities: list[str]
    questions: list[Offer]
    actions: list[Offer]
    caveats: list[str]


def menu(game: Game, thing: str) -> Menu | None:
    """None once the object has gone."""
    table = game._table()
    if (zone := table.zone_of(thing)) is None:
        return None
    name, player = names.name_of(table.view, thing), table.controller_of(thing)[1:]
    who = f"{player} " * (player != game.players[0])
    offered = _of_permanent(table, thing, who) if zone == "battlefield" else _of_card(table, thing, name, who)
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
        caveats=caveats_of(game, table),
    )


def _namesakes(table: Table, thing: str) -> list[str]:
    return names.all_named(table, Named(names.name_of(table.view, thing)))


def _reference(table: Table, *things: str) -> str:
    """Words that mean this player, or these permanents of one name, and no other."""
    if is_player(things[0]):
        return things[0][1:]
    name, alike = names.name_of(table.view, things[0]), _namesakes(table, things[0])
    in_play = [other for other in alike if table.zone_of(other) in ("battlefield", "stack")]
    return spell_names(
        Named(name, ordinal=in_play.index(thing) + 1 if thing in in_play and len(alike) > 1 else None)
        for thing in things
    )


def _one_of_each(table: Table, alike: Alike, things: Iterable[str]) -> Offers:
    """A label and a reference for each, but once for those that nothing tells apart."""
    kinds: dict[Value, str] = {}
    for thing in in_order(table, list(things)):
        kinds.setdefault(alike.key(thing), thing)
    called = {thing: names.name_of(table.view, thing) for thing in kinds.values()}
    counts = Counter(called.values())
    for thing, name in called.items():
        it = _reference(table, thing)
        if counts[name] > 1:
            size = looks_of(table.knowledge, table.view, thing).size
            marks = ", ".join(filter(None, (size, "blocked" * table.view.has("blocked", object=thing))))
            name = f"{it} ({marks})" if marks else it
        yield "you" if thing == "@me" else name, it


def _in_combat(table: Table, thing: str, who: str) -> Offers:
    view, player, it = table.view, table.controller_of(thing), _reference(table, thing)
    if view.has("attacking", object=thing):
        return
    alike = Alike(table)
    if table.turn.player == player:
        yield "Can it attack?", f"{who}can attack {it}"
        verb, step = "attack", "attackers"
        aims = _one_of_each(table, alike, view.each("attackable", sourceless(player)))
    else:
        verb, step = "block", "blockers"
        aims = _one_of_each(table, alike, (fact.object for fact in view.find("attacking")))
    is_open = step in (table.turn.step, *to_come(table)) and not view.has("blocking", object=thing)
    own = [other for other in _namesakes(table, thing) if table.controller_of(other) == player] if is_open else []
    key = alike.key(thing)
    group = [other for other in own if alike.key(other) == key]
    # A number will do unless it could take in another of that name.
    name = spell_names([Named(names.name_of(view, thing))])
    them = f"{len(group)} {name}" if group == own else _reference(table, *group)
    for label, aim in aims:
        if verb == "block":
            yield f"Can it block {label}?", f"{who}can block {it} -> {aim}"
        if is_open:
            yield f"{verb.title()} {label}", f"{who}{verb} {it} -> {aim}"
        if len(group) > 1:
            yield f"{verb.title()} {label} with all {len(group)}", f"{who}{verb} {them} -> {aim}"


def _of_permanent(table: Table, thing: str, who: str) -> Offers:
    view, it = table.view, _reference(table, thing)
    is_tapped = view.has("tapped", object=thing)
    yield "What makes it what it is?", f"show {it}"
    if view.has("type", object=thing, type="Creature"):
        yield "How big is it?", f"pt {it}"
        yield from _in_combat(table, thing, who)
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


def _of_card(table: Table, thing: str, name: str, who: str) -> Offers:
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
