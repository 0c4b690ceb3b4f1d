"""Turns a story into commands, and finds out whether its answer rests on a guess."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..cards.model import Card
from ..cards.names import short_name
from ..game import Game
from ..game.commands import GameError, QueuedAnswer
from ..reader.meanings import Data
from .hearing.listener import Listener
from .model import ME, Guess, Guesses, Refused, Story, Thing, Unread, other
from .playing.acting import Actor
from .playing.asking import ask
from .playing.setting import set_up
from .playing.stage import Stage

MOST_RETELLINGS = 10
_ABSENT = 2
"""Of the options for whose a card is, the one that leaves it out."""


class Told(NamedTuple):
    lines: tuple[str, ...]
    """The set-up and the actions."""
    question: str | None
    answer: str
    story: Story
    guesses: Mapping[str, Guess]
    others: tuple[str, ...] = ()
    """The answers that other readings give."""


def things_of(game: Game) -> list[Thing]:
    """What a story that is supposed on top of a game can refer to."""
    view, things = game.situation.view, []
    for thing, zone in game.situation.rows("zone"):
        card = view.first("card", object=thing)
        if card and card.layout != "unknown":
            name = short_name(card.name)
            owner = (view.first("controller", object=thing) or view.find("owner", object=thing)[0]).player[1:]
            trail = game.ledger.trails.get(thing)
            known = Thing(name, Card(name, card.faces, card.layout), owner=owner, is_settled=True)
            known.id = trail.first if trail else thing
            known.zone, known.origin = (None, "action") if zone == "stack" else (zone, "set-up")
            known.is_had = True
            known.marks |= {mark for mark in ("token", "commander") if view.has(mark, object=thing)}
            things.append(known)
    return things


class Teller:
    def __init__(
        self, pieces: Sequence[Data], game: Game, on_top: bool, topics: Sequence[str] = (), cards: Sequence[str] = ()
    ) -> None:
        self._cards = cards
        self._pieces, self._game, self.on_top, self._topics = pieces, game, on_top, topics
        self._mended: dict[str, int] = {}
        self._grammar = game.knowledge.stories

    def hear(self, guesses: Guesses) -> tuple[Story, list[Thing]]:
        known = things_of(self._game) if self.on_top else []
        listener = Listener(self._game.knowledge.cards, self._grammar, guesses, known)
        for name in self._topics:
            listener.referents.mention([thing for thing in known if thing.name == name])
        story = listener.hear(self._pieces)
        if dropped := [name for name in self._cards if name not in listener.referents.named]:
            raise Unread(f"I can't tell what part {dropped[0]} plays in it.")
        return story, known

    def _once(self, guesses: Guesses) -> Told:
        story, known = self.hear(guesses)
        _guess_owners(story, guesses)
        story.has_mana |= {thing.owner for thing in known if thing.is_a("land") and thing.zone == "battlefield"}
        stage = Stage(self._game, story, guesses, self._grammar.lists["harmful"], known)
        set_up(stage, self._grammar.tables["lands"], is_new=not self.on_top)
        actor = Actor(stage)
        if not self.on_top:
            asked = story.question.said.peek("act") if story.question and story.question.kind == "can" else []
            actor.clock.start([*story.acts, *asked])
        for act in story.acts:
            before = stage.save()
            try:
                actor.perform(act)
            except Refused as refusal:
                line, tries = re.subn(r"^(\w+ )?(?=cast |activate )", r"\1can ", refusal.line)
                if not (act.is_asked and tries):
                    raise
                # It does not do what is asked, since it can't even be tried.
                stage.restore(before)
                stage.settle()
                actor.clock.take_turn(act)
                return Told(stage.lines, line, stage.answer(line), story, guesses.made)
        question = ask(actor, story.question)
        _mind_unused_choices(stage, self._game.queued if self.on_top else {})
        return Told(stage.lines, question, stage.answer(question) if question else "ok", story, guesses.made)

    def _otherwise(self, changes: Mapping[str, int]) -> Told | None:
        try:
            return self._once(Guesses({**self._mended, **changes}))
        except (Unread, GameError):
            return None

    def _first(self) -> Told:
        guesses = Guesses({})
        try:
            return self._once(guesses)
        except Refused:
            # That an action is illegal may be the very point, so no other reading is tried.
            raise
        except Unread:
            mended = {
                change: told for change in guesses.spare[-MOST_RETELLINGS:] if (told := self._otherwise(dict([change])))
            }
            if len({(told.question, told.answer) for told in mended.values()}) != 1:
                raise
        change, told = next(iter(mended.items()))
        self._mended = dict([change])
        return told._replace(guesses={key: guess for key, guess in told.guesses.items() if key != change[0]})

    def tell(self) -> Told:
        """Raises Unread."""
        told = self._first()
        if told.question is None:
            # With no answer to compare, each guess is only said.
            for guess in told.guesses.values():
                if not guess.has_ground and not guess.key.startswith(("choice", "size", "number")):
                    told.story.assume(guess.options[guess.taken])
            return told
        guesses = sorted(told.guesses.values(), key=lambda guess: guess.has_ground)
        changes = [
            (guess, n) for guess in guesses for n in range(1, 2 if _is_of_an_owner(guess) else len(guess.options))
        ]
        if any(not guess.has_ground for guess, _ in changes[MOST_RETELLINGS:]):
            raise Unread("Too much is left open to be sure of the answer. Say what is chosen and what is meant.")
        others: list[str] = []
        for guess, option in changes[:MOST_RETELLINGS]:
            again = self._otherwise({guess.key: option})
            if again is None or _sense(again.answer) == _sense(told.answer):
                continue
            both = [
                f"If {guess.options[at]}, the answer is {each.answer}." for at, each in ((0, told), (option, again))
            ]
            if not guess.has_ground:
                raise Unread(f"It depends on something that the story does not say. {' '.join(both)}")
            without = (
                self._otherwise({guess.key: _ABSENT}) if _is_of_an_owner(guess) and guess.options[_ABSENT:] else None
            )
            if without and _sense(without.answer) == _sense(told.answer):
                # It would not have been mentioned if it made no difference, so it is what hinders the speaker.
                return again._replace(others=(*others, both[0]))
            others.append(both[1])
        if changes[MOST_RETELLINGS:]:
            others.append("Not every guess was tried the other way.")
        return told._replace(others=tuple(others))


def _is_of_an_owner(guess: Guess) -> bool:
    return guess.key.startswith("owner")


def _mind_unused_choices(stage: Stage, earlier: Mapping[str, Sequence[QueuedAnswer]]) -> None:
    """A choice that never comes up may be the point of the story, but a cost that is never paid was misread."""
    costs = {thing.name for act in stage.story.acts for thing in act.said.peek("paying") if thing not in act.things}
    for player, answers in stage.game.queued.items():
        for answer in answers:
            name = answer.named.name if answer.named else answer.text
            if name in costs:
                raise Unread(f"Nothing in the story takes {name} as a cost.")
            if name not in ("yes", "no") and answer not in earlier.get(player, ()):
                stage.story.assume(f"the choice of {name} never comes up")


def _sense(answer: str) -> list[str]:
    return sorted(answer.split("; "))


def _guess_owners(story: Story, guesses: Guesses) -> None:
    """Like cards with no stated owner go together."""
    unsure: dict[tuple[str, str], list[Thing]] = {}
    for thing in story.things:
        if not thing.is_settled and thing.origin in ("set-up", "action"):
            unsure.setdefault((thing.name, thing.owner), []).append(thing)
    asked = story.question.things if story.question else []
    for (name, owner), things in unsure.items():
        name = name if things[0].card else f"the {name}"
        options = [f"{name} is yours" if each == ME else f"{name} is {each}'s" for each in (owner, other(owner))]
        is_bystander = not any(thing.is_involved or thing in asked or thing.origin != "set-up" for thing in things)
        taken = guesses.pick(f"owner of {name} {owner}", [*options, *["it is not there"] * is_bystander], True)
        story.assume(options[taken % 2])
        for thing in things:
            thing.owner = other(owner) if taken == 1 else owner
            thing.origin = "name" if taken == _ABSENT else thing.origin
