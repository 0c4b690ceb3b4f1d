"""The text of `show X`. Every line is read from a fact, and every clause from the rule that concluded it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from ...inference import Fact, Facts, Value, head
from ...notation.ids import is_player, player_id
from ...notation.unhandled import unread_in
from ...notation.zones import PLACES
from ..commands import Command
from ..effects import production
from ..state import library, names, speech
from ..state.table import Table
from .causes import LAYERS, Account, Cause, cited
from .looks import Looks, changes, counted, looks_of, who

_STATUSES = {
    "face_down": "face down",
    "token": "a token",
    "spell_copy": "a copy of a spell",
    "commander": "a commander",
    "summoning_sick": "summoning sick",
    "blocked": "blocked",
    "flipped": "flipped",
}
_LINKS = (
    ("Attacking", "attacking", "object", "defender"),
    ("Blocking", "blocking", "object", "attacker"),
    ("Blocked by", "blocking", "attacker", "object"),
    ("Attached to", "attached", "object", "to"),
    ("Attachments", "attached", "to", "object"),
    ("Paired with", "paired", "object", "with"),
    ("Targets", "targeting", "object", "target"),
    ("X", "x_value", "object", "x"),
    ("Chosen", "chosen", "object", "value"),
    ("Exiled with", "exiled_with", "object", "source"),
    ("Exiled with it", "exiled_with", "source", "object"),
    ("Protector", "protector", "object", "player"),
    ("Protects", "protector", "player", "object"),
    ("Merged with", "component", "object", "name"),
    ("Prepared spell of", "prepared_copy", "object", "permanent"),
    ("Damage", "damage", "object", "amount"),
)
"""A label, the fact behind it, the field that holds the object shown and the field to print."""


def show(table: Table, command: Command) -> tuple[str, str]:
    named, player = command.subjects[0], player_id(command.player)
    if not names.all_named(table, named):
        for owner in table.players(player):
            library.uncover_named(table, owner, named.name)
    away = [fact for fact in table.base.find("phased_out") if names.is_named(table, fact.object, named)]
    if away and not names.all_named(table, named):
        table.note(away[:1])
        return f"{names.name_of(table.view, away[0].object)}\n  Phased out, and treated as though it did not exist", ""
    thing = names.find(table, named, player)
    stacked = table.base.first("stacked", object=thing)
    if is_player(thing):
        lines = _player(table, thing)
    elif stacked and stacked.kind != "spell":
        lines = _ability(table, stacked)
    else:
        lines = _object(table, thing)
    if not named.ordinal and len(alike := names.all_named(table, named)) > 1:
        hint = "" if named.role else f" '{named.name} #2' or \"{_owned(table, alike[-1], named.name)}\" picks another."
        table.details += (f"{len(alike)} objects have that name.{hint if _in_play(table, alike) else ''}",)
    return "\n".join(lines), ""


def _in_play(table: Table, things: list[str]) -> bool:
    return sum(table.zone_of(thing) in ("battlefield", "stack") for thing in things) > 1


def _owned(table: Table, thing: str, name: str) -> str:
    holder = table.controller_of(thing)
    return f"my {name}" if holder == "@me" else f"{who(holder)}'s {name}"


def _row(label: str, texts: Iterable[str]) -> list[str]:
    said = "; ".join(texts)
    return [f"  {label}: {said}"] if said else []


def _name(table: Table, value: Value) -> str:
    return who(value) if is_player(value) else speech.describe(table.knowledge, table.view, value)


def _links(table: Table, thing: str) -> list[str]:
    counters = table.base.find("counters", holder=thing)
    table.note(counters)
    lines = _row("Counters", (f"{fact.amount} {fact.kind}" for fact in counters if fact.amount))
    for label, kind, own, other in _LINKS:
        # What has left the game keeps its last attachments.
        found = [fact for fact in table.view.find(kind, **{own: thing}) if table.zone_of(fact.object)]
        found = [fact for fact in found if kind != "x_value" or fact.x]
        table.note(found)
        lines += _row(label, counted(_name(table, fact[other]) for fact in found))
    return lines


def _place(table: Table, thing: str, controller: str | None) -> str:
    zone, owner = table.zone_of(thing), table.base.find("owner", object=thing)[0].player
    if controller:
        return f"On the {zone}, controlled by {who(controller)}" + f", owned by {who(owner)}" * bool(
            owner != controller
        )
    if zone in ("exile", "command"):
        return f"In {'exile' if zone == 'exile' else 'the command zone'}, owned by {who(owner)}"
    return f"In {'your' if owner == '@me' else who(owner) + chr(39) + 's'} {zone}"


def _object(table: Table, thing: str) -> list[str]:
    view = table.view
    now = looks_of(table.knowledge, view, thing)
    sized = view.suppose(asked_about=[(thing,)]).find("power_and_toughness")
    causes = [*_beginnings(table, thing), *Account(table, thing).causes()]
    # Being face down applies after every copy effect (CR 613.2b).
    causes.sort(key=lambda cause: cause.heading != LAYERS["1"])
    _note(table, thing, sized)
    statuses = [word for kind, word in _STATUSES.items() if view.has(kind, object=thing)]
    statuses += [str(fact.mark).replace("_", " ") for fact in view.find("marked", object=thing)]
    if table.zone_of(thing) == "battlefield":
        statuses.insert(0, "tapped" if view.has("tapped", object=thing) else "untapped")
    lines = [
        f"{now.name or f'{names.name_of(view, thing)} (it has no name now)'} {now.cost}".strip(),
        f"  {now.type_line}, {now.color}" + f", {now.size}" * bool(sized),
        f"  {_place(table, thing, now.controller)}",
        *_row("Status", statuses),
        *_row("Doors", (_door(view, door) for door in view.find("door", object=thing))),
        *_links(table, thing),
        "  Abilities:" if now.abilities else "  No abilities",
        *(f"    {text}" for text in counted(now.abilities)),
        "",
    ]
    if not causes:
        return [*lines, "No effect changes it."]
    lines += ["How it came to be so", f"  {'Made as' if view.has('token', object=thing) else 'Printed'}: "]
    printed = _printed(table, thing)
    lines[-1] += f"{printed.name}, " * (printed.name != now.name) + printed.summary
    for heading, group in groupby(causes, key=lambda cause: cause.heading):
        texts = (f"{cause.text[0].upper()}{cause.text[1:]}{cited(cause.supports)}" for cause in group)
        lines += [f"  {heading}", *(f"    {text}" for text in dict.fromkeys(texts))]
    return lines


def _door(view: Facts, door: Fact) -> str:
    is_open = view.has("unlocked", object=door.object, side=door.side)
    return f"{door.name} is unlocked" if is_open else f"{door.name} is locked" + f" ({door.cost})" * bool(door.cost)


def _note(table: Table, thing: str, sized: list[Fact]) -> None:
    """The proof has the characteristics that effects gave or took, each of which leads to its effect."""
    view = table.view
    table.note(sized)
    for kind in ("controller", "name", "supertype", "type", "subtype", "color", "ability"):
        table.note(fact for fact in view.find(kind, object=thing) if fact.row not in table.base.relation(kind))
    table.note(view.find("erased", object=thing))
    table.note(fact for kind in ("copying", "face_down", "color") for fact in view.find(kind, object=thing))
    for fact in view.find("ability", object=thing):
        for part in unread_in(fact.ability):
            table.doubt(thing, part)


def _without(table: Table, thing: str, kinds: Iterable[str]) -> Facts:
    situation = table.situation
    for kind in kinds:
        situation = situation.dropping(kind, object=thing)
    return situation.base


def _printed(table: Table, thing: str) -> Looks:
    view = _without(table, thing, ("copying", "face_down"))
    looks = looks_of(table.knowledge, view, thing)
    is_defined = any(part.context["self"] == thing for part in view.find("layer_effect", layer="7a"))
    return replace(looks, size="with a size that its text defines") if is_defined else looks


def _beginnings(table: Table, thing: str) -> list[Cause]:
    """What the rules settle before any continuous effect: entering as a copy, and being face down."""
    base, causes = table.base, []
    face_up = looks_of(table.knowledge, _without(table, thing, ("face_down",)), thing)
    if base.has("copying", object=thing):
        supports = tuple(fact.support for fact in base.find("copiable", object=thing))
        causes.append(Cause(LAYERS["1"], f"it entered as a copy of {face_up.name}: {face_up.summary}", supports))
    if changes(face_up, down := looks_of(table.knowledge, base, thing)):
        supports = tuple(fact.support for fact in base.find("face", object=thing))
        text = f"it is face down, so it has no name, cost or text of its own: {down.summary}"
        causes.append(Cause("Layer 1, face down", text, supports))
    return causes


def _ability(table: Table, stacked: Fact) -> list[str]:
    thing = stacked.object
    table.note([stacked])
    for part in unread_in(stacked.ability):
        table.doubt(stacked.source, part)
    kind = "A triggered" if stacked.kind == "trigger" else "An activated"
    return [
        names.name_of(table.view, thing),
        f"  {kind} ability on the stack, controlled by {who(table.controller_of(thing))}",
        *_row("Text", [_name(table, stacked.ability)]),
        *_links(table, thing),
    ]


def _player(table: Table, player: str) -> list[str]:
    life, pool = table.base.find("life", player=player), production.pool(table, player)
    table.note([*life, *table.base.find("pool", player=player)])
    held = Counter(
        fact.zone
        for fact in table.base.find("zone")
        if table.controller_of(fact.object) == player
        and not (fact.zone == "library" and library.is_unknown(table, fact.object))
    )
    held["library"] += len(library.shelved(table, player))
    statuses = ["has lost the game"] * table.base.has("lost", player=player)
    statuses += ["the monarch"] * table.base.has("is_monarch", player=player)
    statuses += ["has the initiative"] * table.base.has("holds_initiative", player=player)
    statuses += ["the active player"] * (table.turn.player == player)
    statuses += [str(fact.mark).replace("_", " ") for fact in table.view.find("marked", object=player)]
    effects = table.view.suppose(player_shown=[(player,)]).find("bears_on_player")
    table.note(effects)
    for fact in table.view.find("in_force"):
        if head(fact.ability) == "unread" and fact.ability.value == "static":
            table.doubt(fact.source, fact.ability)
    return [
        "You" if player == "@me" else who(player),
        *_row("Life", (str(fact.amount) for fact in life)),
        *_row("Status", statuses),
        *_row("Dungeon", (f"{fact.dungeon}, in {fact.room}" for fact in table.base.find("in_dungeon", player=player))),
        *_row("Completed", (fact.dungeon for fact in table.base.find("completed", player=player))),
        *_row("Mana pool", [pool] * (pool != "none")),
        *_row("Cards", (f"{zone} {held[zone]}{' named' * (zone == 'library')}" for zone in PLACES if held[zone])),
        *_links(table, player),
        *["  Effects:"] * bool(effects),
        *counted(f"    {_name(table, fact.source)}: {_name(table, fact.ability)}" for fact in effects),
    ]
