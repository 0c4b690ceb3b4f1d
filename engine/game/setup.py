"""Set-up commands. They change base facts directly: nothing enters, triggers or is replaced."""

from __future__ import annotations

from dataclasses import replace
from difflib import get_close_matches

from ..cards.model import Card
from ..cards.names import short_name
from ..cards.pool import fold
from ..inference import Term, Value, head, listed
from ..inference.language.terms import words_in
from ..notation import mana
from ..notation.context import sourceless
from ..notation.ids import player_id
from . import counter_kinds, frames, unchosen
from .commands import Command, GameError, Named, Placed
from .state import choosing, labels, library, names, objects
from .state.table import Table

_OTHER_TOKENS = "Describe another token, as in '1/1 green Saproling creature token'."
MOST_SPELLS = 1_000
MAX_SPEED = 4
_PLACES = {
    "battlefield": "on the battlefield",
    "stack": "on the stack",
    "hand": "in a hand",
    "graveyard": "in a graveyard",
    "exile": "in exile",
    "command": "in the command zone",
    "library": "in a library",
}


def card_for(table: Table, named: Named) -> Card:
    card = named.card or table.knowledge.cards.token(named.name)
    if card is None:
        raise GameError("unknown-name", f"No card or predefined token is named '{named.name}'. {_OTHER_TOKENS}")
    return card


def places_of(table: Table, card: Card) -> list[str]:
    """Where the game already has cards of its name."""
    namesakes = (fact.object for fact in table.base.find("card", name=card.name))
    zones = {table.zone_of(thing) for thing in namesakes if not table.base.has("token", object=thing)}
    if any(card.name == other.name for each in table.players() for other in library.shelved(table, each)):
        zones.add("library")
    return [_PLACES[zone] for zone in _PLACES if zone in zones]


def new_copy(table: Table, card: Card, player: str, zone: str | None) -> str:
    """A card that a command supposes. The reply says so where the name might have meant one that is in the game."""
    if card.origin != "token" and (places := places_of(table, card)):
        where = f" in {labels.possessive(player)} hand" if zone else ""
        choosing.assume(table, f"this is a new {card.name}{where}, and not one that is already {' or '.join(places)}")
    return objects.make(table, card, player, zone, token=card.origin == "token")


def face_of(card: Card, name: str) -> int | None:
    """The place of the face with that name, if the card has several."""
    places = [at for at, face in enumerate(card.faces) if fold(short_name(face["name"])) == fold(short_name(name))]
    return places[0] if places and len(card.faces) > 1 else None


def place(table: Table, command: Command) -> None:
    player, zone = player_id(command.player), command.word or "battlefield"
    objects.check_room(table, len(command.placed))
    if zone != "battlefield":
        for placed in command.placed:
            if (
                placed.owner not in (None, command.player)
                or placed.copy
                or placed.damage
                or "attacking" in placed.marks
            ):
                raise GameError("syntax", "'owner=', 'copy=', 'damage=' and 'attacking' are only for permanents.")
            if placed.protector or placed.merged or placed.marks & frames.MARKS:
                raise GameError("syntax", "Only a permanent has doors, a protector or merged cards, or is prepared.")
        dealt = [(player, card_for(table, placed.named).name) for placed in command.placed]
        table.situation = table.situation.changed("dealt", dealt)
    if zone == "library":
        if noted := [placed.named.name for placed in command.placed if placed != Placed(placed.named)]:
            raise GameError("syntax", f"A card in a library takes nothing in parentheses, as {noted[0]} has here.")
        library.shelve(table, player, [card_for(table, placed.named) for placed in command.placed])
        return
    made = [(_place(table, placed, player, zone), placed) for placed in command.placed]
    # Afterwards, so that an Aura may be listed before what it enchants.
    for thing, placed in made:
        if placed.on is not None:
            table.situation = table.situation.changed("attached", [(thing, _host(table, thing, placed.on, player))])
        if "attacking" in placed.marks:
            _attack(table, thing, placed.defender, player)


def _attack(table: Table, thing: str, named: Named | None, player: str) -> None:
    """Have a creature be attacking, as though it had been declared before anything could trigger."""
    opponents = [other for other in table.players() if other != player]
    if named is None and len(opponents) != 1:
        raise GameError("ambiguous", f"Say who is attacked, as in 'attacking={opponents[0][1:]}'.")
    defender = names.find(table, named, player, lambda t: table.controller_of(t) != player) if named else opponents[0]
    turn, name = table.turn, names.name_of(table.view, thing)
    if player in table.view.each(Term({"defender_of": defender}), sourceless(player)):
        raise GameError("syntax", f"{name} can attack only an opponent, or what an opponent defends.")
    if not table.view.has("type", object=thing, type="Creature"):
        raise GameError("syntax", f"{name} is not a creature, so it can't be attacking.")
    if turn.player != player and table.base.has("attacking"):
        raise GameError("syntax", "Only one player's creatures can be attacking.")
    if turn.player != player or turn.step not in ("attackers", "blockers", "damage", "end of combat"):
        set_turn(table, Command("set turn", player[1:], word="attackers", whose=player[1:]))
        table.details += (f"It is now {labels.possessive(player)} declare attackers step.",)
    event = Term({"attacks": thing, "to": defender, "player": player, "serial": table.tick()})
    table.situation = (
        table.situation.changed("attacking", [(thing, defender)])
        .changed("declared", [("attackers",)])
        .changed("happened", [("attacks", event)])
    )


def _host(table: Table, thing: str, named: Named, player: str) -> str:
    found = [host for host in names.ranked(table, named, player) if host != thing]
    if not found:
        raise names.missing(named)
    return found[0]


def _place(table: Table, placed: Placed, player: str, zone: str) -> str:
    card = card_for(table, placed.named)
    if zone == "battlefield":
        check_permanent(card)
    owner = player_id(placed.owner) if placed.owner else player
    thing = objects.make(table, card, owner, zone, token="token" in placed.marks or card.origin == "token")
    rows: dict[str, list[tuple[object, ...]]] = {
        mark.replace(" ", "_"): [(thing,)] for mark in sorted(placed.marks - frames.MARKS - {"token", "attacking"})
    }
    rows["default_controller"] = [(thing, player)] if owner != player else []
    rows["damage"] = [(thing, placed.damage)] if placed.damage else []
    if placed.casts or (zone == "command" and table.base.has("commander_game")):
        rows["commander"] = [(thing,)]
    if placed.casts:
        table.situation = table.situation.dropping("commander_casts", player=owner, name=card.name)
        rows["commander_casts"] = [(owner, card.name, placed.casts)]
    if card.layout == "unknown":
        rows["vague"] = [(thing,)]
    face = face_of(card, placed.named.name)
    if face and zone == "battlefield":
        rows["showing"] = [(thing, face)]
    counters = dict(placed.counters)
    shown = _copied(table, placed.copy, player) if placed.copy else card.faces[face or 0]
    shown = _with_its_exceptions(table, thing, card.faces[face or 0], shown, player) if placed.copy else shown
    rows["copying"] = [(thing, shown)] if placed.copy else []
    for kind in counters:
        _note_counter(table, kind, shown)
    for kind in ("loyalty", "defense"):
        if zone == "battlefield" and isinstance(shown[kind], int) and "face down" not in placed.marks:
            counters.setdefault(kind, shown[kind])
    rows["counters"] = [(thing, kind, amount) for kind, amount in counters.items() if amount > 0]
    if zone == "battlefield" and "face down" not in placed.marks:
        rows["unchosen"] = [(thing, *each) for each in unchosen.missing(shown, counters)]
    if placed.chosen is not None:
        value, is_possible = unchosen.stated(table, shown, placed.chosen, player)
        rows["chosen"] = [(thing, value)]
        rows["chosen_amiss"] = [] if is_possible else [(thing, placed.chosen[:60])]
    if zone == "battlefield" and "lore" not in counters and "Saga" in listed(shown["subtypes"]):
        choosing.assume(table, f"{shown['name']} has no lore counter, since none was stated (as in 'lore=1')")
    if "level" in counters and "Class" in listed(shown["subtypes"]):
        choosing.assume(table, "level counters do not set a Class's level; activate its level abilities for that")
    exiled = [objects.make(table, card_for(table, named), player, "exile") for named in placed.exiled]
    rows["exiled_with"] = [(other, thing) for other in exiled]
    for kind, added in rows.items():
        table.situation = table.situation.changed(kind, added)
    if zone == "battlefield" and (
        placed.copy or len(card.faces) > 1 or shown["defense"] or placed != Placed(placed.named)
    ):
        frames.set_up(table, thing, placed, face, [card_for(table, named) for named in placed.merged])
    return thing


def check_permanent(card: Card) -> None:
    """That enough was said of a nameless card for it to be one."""
    face = card.faces[0]
    if card.layout == "unknown":
        raise GameError("syntax", "Say what it is, as in '2/2 creature' or 'artifact card'.")
    if card.layout != "generic":
        return
    if {"Instant", "Sorcery"}.intersection(face["types"]):
        raise GameError("syntax", "An instant or sorcery can't be on the battlefield.")
    if "Creature" in face["types"] and face["power"] is None:
        raise GameError("syntax", "Give a creature's power and toughness, as in '2/2 creature'.")


def _copied(table: Table, named: Named, player: str) -> Value:
    """The copiable values of a permanent in the game, or else of the card."""
    for thing in names.ranked(table, named, player):
        if table.zone_of(thing) == "battlefield" and names.bears_name(table, thing, named.name):
            return table.view.each(Term({"copiable_face": thing}), sourceless(player))[0]
    card = card_for(table, named)
    return card.faces[face_of(card, named.name) or 0]


def _with_its_exceptions(table: Table, thing: str, own: Term, copied: Value, player: str) -> Value:
    """A card that enters as a copy "except..." is taken to have become one that way."""
    for ability in listed(own["abilities"]):
        if head(ability) == "enters_as_copy" and ability["except"]:
            altered = Term({"altered_face": copied, "by": listed(ability["except"])})
            return next(iter(table.view.each(altered, sourceless(player).but({"self": thing}))), copied)
    return copied


def _note_counter(table: Table, kind: str, face: Value = None) -> None:
    faces = (face, *(row[3] for row in table.situation.rows("card")))
    if not counter_kinds.is_named(kind) and kind not in words_in(faces):
        close = get_close_matches(kind, sorted(counter_kinds.listed()), n=1, cutoff=0.8)
        hint = f" (did you mean {close[0]}?)" if close else ""
        choosing.assume(table, f"'{kind}' is a kind of counter that no known card or clause names{hint}")


def set_life(table: Table, command: Command) -> None:
    player = player_id(command.player)
    table.situation = table.situation.dropping("life", player=player).changed("life", [(player, command.number)])


def set_counters(table: Table, command: Command) -> None:
    player, kind = player_id(command.player), command.word or ""
    if kind == "speed":
        speed = [(player, min(command.number, MAX_SPEED))] if command.number else []
        table.situation = table.situation.dropping("speed", player=player).changed("speed", speed)
    else:
        _note_counter(table, kind)
    situation = table.situation.dropping("counters", holder=player, kind=kind)
    table.situation = situation.changed("counters", [(player, kind, command.number)] if command.number else [])


def set_library(table: Table, command: Command) -> None:
    library.resize(table, player_id(command.player), command.number or 0)


def set_storm(table: Table, command: Command) -> None:
    """Keep the spells that the player really cast, as far as they go, and add spells of which nothing is known."""
    player, number = player_id(command.player), command.number or 0
    if number > MOST_SPELLS:
        raise GameError("limit", f"'set storm' takes at most {MOST_SPELLS:,} spells.")
    cast = [fact for fact in table.base.find("happened", word="cast") if fact.event["player"] == player]
    cast.sort(key=lambda fact: (table.base.has("vague", object=fact.event.value), fact.event["serial"]))
    table.situation = table.situation.changed("happened", remove=[fact.row for fact in cast[number:]])
    for _ in range(number - len(cast)):
        spell = objects.make(table, objects.UNKNOWN, player, None)
        event = Term({"cast": spell, "player": player, "from": "hand", "serial": table.tick()})
        table.situation = (
            table.situation.changed("was_in", [(spell, "stack")])
            .changed("vague", [(spell,)])
            .changed("happened", [("cast", event)])
        )


def set_pool(table: Table, command: Command) -> None:
    player = player_id(command.player)
    generic, symbols = mana.parse(command.mana)
    if generic or not set(symbols) <= set(mana.TYPES):
        raise GameError("syntax", "A pool holds only {W}, {U}, {B}, {R}, {G} and {C}.")
    rows = [(player, kind, None, symbols.count(kind)) for kind in mana.TYPES if kind in symbols]
    table.situation = table.situation.dropping("pool", player=player).changed("pool", rows)


def set_turn(table: Table, command: Command) -> None:
    turn = table.turn
    player = player_id(command.whose) if command.whose else turn.player
    situation = table.situation.changed("turn", [(player, command.word, turn.number)], [turn.row])
    table.situation = situation.dropping("regular_turn")


def take(table: Table, command: Command) -> None:
    things = names.find_each(table, command.subjects, player_id(command.player))
    objects.erase(table, things)


def queue(table: Table, command: Command) -> None:
    player = player_id(command.player)
    held = table.choices.queued.get(player, ()) if command.answers else ()
    table.choices = replace(table.choices, queued={**table.choices.queued, player: (*held, *command.answers)})


COMMANDS = {
    "place": place,
    "set life": set_life,
    "set pool": set_pool,
    "set turn": set_turn,
    "set library": set_library,
    "set storm": set_storm,
    "set": set_counters,
    **frames.COMMANDS,
    "take": take,
    "choose": queue,
}
