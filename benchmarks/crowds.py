"""Scripts for what a real table comes to: many tokens, many mana creatures, long games and loops."""

from __future__ import annotations

import itertools

import board

START_UP = ["me: Forest", "could produce Forest"]

ELVES = [
    "me: 6 Forest; Gaea's Cradle; Nykthos, Shrine to Nyx; Sol Ring; Cryptolith Rite",
    "me: Llanowar Elves; Elvish Mystic; Fyndhorn Elves; Devoted Druid; Nettle Sentinel; Wirewood Symbiote",
    "me: Priest of Titania; Elvish Archdruid; Circle of Dreams Druid; Heritage Druid; Birchlore Rangers",
    "me: Marwyn, the Nurturer; Selvala, Heart of the Wilds",
    "max mana",
]
DRAGON_LOOP = ["me graveyard: Worldgorger Dragon", "cast Animate Dead (paid) -> Worldgorger Dragon", "resolve all"]
ANGEL_LOOP = ["me: 30 Swamp; Exquisite Blood; Sanguine Bond", "opp: 30 Plains; Platinum Angel", "gain 1", "resolve all"]
ORCHARD_QUESTIONS = ("could produce my Exotic Orchard", "yields my Exotic Orchard", "max mana")
COMMANDER = [*board.set_up(), *board.QUESTIONS, *board.PAYMENTS, *board.ACTIONS]


def landfall(tokens: int) -> list[str]:
    return [f"me: {tokens} Scute Swarm (token); 6 Forest", "enter Forest", "resolve all", "count battlefield"]


def crusade(goblins: int) -> list[str]:
    cards = f"me: Cathars' Crusade; Krenko, Mob Boss; {goblins} Raging Goblin (token)"
    return [cards, "activate Krenko, Mob Boss", "resolve all"]


def draws(cards: int) -> list[str]:
    return [f"cast Stroke of Genius (x={cards}, paid) -> me", "resolve all"]


def long_game(turns: int) -> list[str]:
    """Each turn has a land, a creature and five triggers. It ends by going back, and by proving a life total."""
    players = ("me", "ann", "bob", "cy")
    lines = [f"new {'; '.join(players)}"]
    for player in players:
        lines += [f"{player}: 5 Forest; Sol Ring; Reliquary Tower; Phyrexian Arena; Soul Warden; Grizzly Bears"]
        lines += [f"{player} set life 400"]
    for player, following in itertools.islice(itertools.pairwise(itertools.cycle(players)), turns):
        lines += [f"{player} play Forest", f"{player} cast Llanowar Elves", "resolve all", f"go {following} main"]
    return [*lines, "undo", "life", "why"]


def orchards(times: int) -> list[str]:
    """Twenty more Exotic Orchards for each hundred permanents of the board."""
    added = [f"{player}: {5 * times} Exotic Orchard" for player in board.PERMANENTS]
    return [*board.set_up(times), *added, *ORCHARD_QUESTIONS]
