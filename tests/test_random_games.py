"""Seeded games of understood cards drawn at random. Whatever is done, the invariants hold and nothing breaks."""

import random
from dataclasses import replace
from functools import cache

import invariants
import pytest
from judgecall import Judge, JudgeError
from judgecall.notation.unhandled import unread_in
from sampling import IS_FULL

PLAYERS = ("me", "ann", "bob")
STEPS = ("upkeep", "main", "combat", "main 2", "end")
ACTIONS = 30


@cache
def judge():
    return Judge()


def cards(chance, kinds):
    pool = judge()._session.knowledge.cards
    names = pool.bundled.names()
    while True:
        card = pool.get(chance.choice(names))
        if kinds & {*card.faces[0]["types"]} and not unread_in(card.faces):
            yield f'"{card.faces[0]["name"]}"'


def action(chance, permanents, spells):
    player, other = chance.sample(PLAYERS, 2)
    board = judge().facts("controller")
    thing, second = (fact["object"] for fact in chance.choices(board, k=2)) if board else (player, other)
    aim = chance.choice(["", f" -> {thing}", f" -> {other}"])
    lines = {
        f"{player} cast {next(spells)} (paid){aim}": 8,
        f"{player} enter {next(permanents)}": 4,
        f"{player} activate {second} (1, paid){aim}": 4,
        f"{player} {chance.choice(['destroy', 'exile', 'bounce'])} {thing}": 3,
        f"{player} suppose gain control of {thing}": 1,
        f"{player} attack {thing} -> {other}": 3,
        f"go {player} {chance.choice(STEPS)}": 2,
        "resolve all": 6,
        f"{player} concede": 0.4,
    }
    return chance.choices([*lines], [*lines.values()])[0]


@pytest.mark.parametrize("seed", range(200 if IS_FULL else 3))
def test_random_game(seed):
    chance, play, done = random.Random(seed), invariants.watching(judge()), 0
    permanents, spells = cards(chance, {"Creature", "Artifact", "Land"}), cards(chance, {"Instant", "Enchantment"})
    play(f"new {'; '.join(PLAYERS)}")
    for player in PLAYERS:
        for zone, count in (("", 4), (" hand", 2), (" graveyard", 2), (" library", 3)):
            play(f"{player}{zone}: " + "; ".join(next(permanents) for _ in range(count)))
    for _ in range(ACTIONS):
        line = action(chance, permanents, spells)
        try:
            done += play(line).answer == "ok"
        except JudgeError as error:
            assert "Internal fault" not in error.message and "could not be applied" not in error.message, line
    assert done > 0


def damaged(position, kind, add=(), remove=()):
    game = replace(position.game, situation=position.game.situation.changed(kind, add, remove))
    return "; ".join(invariants.broken(replace(position, game=game)))


def test_a_broken_invariant_is_found():
    judge().run("new me; ann; bob\nme: Gray Ogre\nann: Forest\ngain 1")
    position = judge()._session.position
    ogre, _ = (row for row in position.game.situation.rows("zone") if row[1] == "battlefield")
    assert damaged(position, "zone") == ""
    assert "is in 2 zones" in damaged(position, "zone", [(ogre[0], "exile")])
    assert "Gray Ogre is in no zone" in damaged(position, "zone", remove=[ogre])
    assert "ann has left, and owns" in damaged(position, "lost", [("@ann",)])
    assert "is left to do" in damaged(position, "damage", [(ogre[0], 2)])
