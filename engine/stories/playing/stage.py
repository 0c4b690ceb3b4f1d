"""A game on which a story is played out, and the commands that were given to it."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ...cards.names import short_name
from ...game import Game, Reply
from ...game.commands import Command, GameError, Named, Question
from ...game.state.names import name_of
from ...game.state.objects import UNKNOWN
from ...language.names import Names
from ...language.parser import parse
from ...notation.ids import arrival
from .. import sense
from ..model import ME, Guesses, Refused, Story, Thing, Unread

_ORDERS = ("which replacement effect", "which trigger")
_OF_A_COPY = "target for the copy"
"""Left alone, a copy keeps its targets."""


class Moment(NamedTuple):
    game: Game
    lines: tuple[str, ...]


class Stage:
    def __init__(self, game: Game, story: Story, guesses: Guesses, harmful: Collection[str], known: Sequence[Thing]):
        self.game, self.story, self.guesses, self.harmful = game, story, guesses, harmful
        self.lines: tuple[str, ...] = ()
        self.things = [*known, *story.things]
        self.focus = [*story.question.things, *story.question.said.peek("who")] if story.question else []

    def save(self) -> Moment:
        return Moment(self.game, self.lines)

    def restore(self, moment: Moment) -> None:
        self.game, self.lines = moment

    def command(self, line: str) -> Command:
        knowledge = self.game.knowledge
        return parse(line, Names(knowledge.cards, self.game, keywords=knowledge.notation.keywords))

    def reply(self, line: str) -> Reply:
        try:
            return self.game.run(self.command(line))
        except GameError as error:
            if error.kind == "limit":
                raise
            raise (Refused if error.kind == "unknown-name" else Unread)(
                f"It comes to '{line}', which fails. {error}"
            ) from None

    def answer(self, line: str) -> str:
        return self.reply(line).answer

    def do(self, line: str) -> None:
        if line.startswith("new"):
            command = self.command(line)
            players = [named.name for named in command.subjects]
            self.game = Game.new(self.game.knowledge, players, bool(command.word))
        else:
            reply = self.reply(line)
            if any(" chose " in text and not any(order in text for order in _ORDERS) for text in reply.assumed):
                reply = self._chosen_sensibly(line) or reply
            if reply.answer == "illegal":
                raise Refused(f"It comes to '{line}', which is illegal. {reply.message}", line)
            self.game = reply.game
        self.lines += (line,)

    def tries(self, line: str) -> bool:
        before = self.save()
        with suppress(Refused):
            self.do(line)
            return True
        self.restore(before)
        return False

    def _chosen_sensibly(self, line: str) -> Reply | None:
        """The first legal option is seldom what a player would pick, so queue what they would."""
        is_settled: list[bool] = []

        def ask(question: Question) -> tuple[int, ...]:
            picks = self._pick(question, f"{len(self.lines)} {len(is_settled)}")
            is_settled.append(picks is not None)
            return tuple(range(max(question.least, 1))) if picks is None else picks

        before = self.save()
        with suppress(GameError, Unread):
            asked = self.game.run(self.command(line), ask).asked
            for answer, settled in zip(asked[::-1], is_settled[::-1], strict=False):
                self.lines += (answer.removeprefix(f"{ME} "),) * settled
            answers = self.lines[len(before.lines) :][::-1]
            self.restore(before)
            for answer in answers:
                self.do(answer)
            if (reply := self.reply(line)).answer != "illegal":
                return reply
        self.restore(before)
        return None

    def _pick(self, question: Question, place: str) -> tuple[int, ...] | None:
        options, prompt = question.options, question.prompt
        if prompt.startswith(_ORDERS) or set(options) in ({"yes", "no"}, {UNKNOWN.name}):
            return None
        if prompt == _OF_A_COPY and not self.story.aims:
            return None
        liked, has_ground = list(range(len(options))), False
        if aimed := re.match(r"target for (.+?)(?: \(|$)", prompt):
            source = Thing(aimed[1], self.game.knowledge.cards.get(aimed[1]))
            harms = sense.harms(sense.abilities(source), self.harmful)
            liked = [
                at for at in liked if (self._side(options[at], question.player) != question.player) == harms
            ] or liked
            asked_of = [at for at in liked if any(options[at].startswith(thing.name) for thing in self.focus)]
            told = [
                at
                for at, option in enumerate(options)
                if any(option.startswith(thing.name) for thing in self.story.aims)
            ]
            aimed_at = [thing.name for act in self.story.acts for thing in act.said.peek("at") if not thing.is_player]
            threatened = [at for at in liked if options[at].startswith(tuple(aimed_at)) and not harms]
            liked = told[:1] or asked_of or threatened or liked
            has_ground = True
        how_many = max(question.least, 1) if not aimed or question.most == 1 else min(question.most, len(liked))
        unlike = list({options[at]: at for at in reversed(liked)}.values())[::-1][:3]
        if how_many == 1 or how_many < len(liked):
            who = "you choose" if question.player == ME else f"{question.player} chooses"
            said = (f"{who} {options[at]} ({prompt})" for at in unlike)
            first = unlike[self.guesses.pick(f"choice {place}", said, has_ground and len(unlike) == 1)]
            liked = [first, *(at for at in liked if at != first)]
        liked += [at for at in range(len(options)) if at not in liked]
        picks = tuple(liked[: max(how_many, question.least)])
        chooser = "you" if question.player == ME else question.player
        self.story.assume(f"{chooser} chose {'; '.join(options[at] for at in picks)} ({prompt})")
        return picks

    def _side(self, option: str, chooser: str) -> str:
        if option in self.game.players:
            return option
        if owned := re.search(r" \((?:(yours)|(\w+)'s)[,)]", option):
            return ME if owned[1] else owned[2]
        found = self.game.meant(Named(short_name(option.partition(" (")[0])), chooser)
        return self.controller(found[0]) if found else chooser

    @property
    def stack(self) -> list[str]:
        """Top first."""
        return self.objects("stack")[::-1]

    def objects(self, *zones: str) -> list[str]:
        return sorted((row[0] for row in self.game.situation.rows("zone") if not zones or row[1] in zones), key=arrival)

    @property
    def turn(self) -> tuple[str, str]:
        player, step, _ = next(iter(self.game.situation.rows("turn")))
        return player[1:], step

    @property
    def is_over(self) -> bool:
        return self.game.situation.base.has("game_over")

    def settle(self) -> None:
        if self.stack and not self.is_over:
            self.do("resolve all")

    def controller(self, thing: str) -> str:
        view = self.game.situation.view
        return str((view.first("controller", object=thing) or view.find("owner", object=thing)[0]).player[1:])

    def first(self, thing: str) -> str:
        trail = self.game.ledger.trails.get(thing)
        return trail.first if trail else thing

    def now(self, thing: Thing) -> str | None:
        """The object that it is by now."""
        if thing.id is None and thing.origin == "game":
            self._bind(thing)
        return next((trail.latest for trail in self.game.ledger.trails.values() if trail.first == thing.id), thing.id)

    def zone(self, thing: Thing) -> str | None:
        found = None if thing.is_player else self.game.situation.base.first("zone", object=self.now(thing) or "")
        return str(found.zone) if found else None

    def _made(self, thing: Thing) -> list[str]:
        """The tokens and copies that the game has made, and that fit what is said of a thing."""
        view, sort = self.game.situation.view, thing.sort
        taken = {each.id for each in self.things if each.origin != "game"}
        found = []
        for each in self.objects("battlefield", "stack"):
            if self.first(each) in taken or not view.has("owner", object=each):
                continue
            tests = (
                not thing.is_settled or self.controller(each) == thing.owner,
                sort or name_of(view, each) == thing.name,
                not sort or all(view.has("subtype", object=each, subtype=kind) for kind in sort.subtypes),
                not sort or all(view.has("type", object=each, type=kind.title()) for kind in sort.types),
            )
            found += [each] * all(tests)
        return found

    def _made_and_gone(self, thing: Thing) -> list[str]:
        taken, words = {each.id for each in self.things}, thing.sort.subtypes if thing.sort else (thing.name,)
        gone = [trail for trail in self.game.ledger.trails.values() if trail.is_token and trail.first not in taken]
        return [trail.latest for trail in gone if all(word in " ".join(trail.names) for word in words)]

    def _bind(self, thing: Thing) -> None:
        found = self._made(thing)
        if not found and len(gone := self._made_and_gone(thing)) == 1:
            thing.id = self.first(gone[0])
        found = [each for each in found if self.first(each) not in {other.id for other in self.things}] or found
        if len({name_of(self.game.situation.view, each) for each in found}) > 1:
            raise Unread(f"It is not clear which {thing.name} is meant.")
        if found:
            thing.id, thing.owner = self.first(found[0]), self.controller(found[0])

    def spread(self, things: Sequence[Thing]) -> list[Thing]:
        """With each of the tokens that "the Goblins" stands for."""
        spread = []
        for thing in things:
            made = self._made(thing) if "several" in thing.marks else []
            each = [replace(thing, id=self.first(one), marks=set(), owner=self.controller(one)) for one in made]
            spread += each or [thing]
        return spread

    def _called(self, thing: Thing) -> str:
        now = self.now(thing)
        if now is None:
            if thing.card is None:
                raise Refused(f"There is no {thing.name} by then.")
            return thing.name
        called = self.game.situation.base.first("called", object=now)
        trail = self.game.ledger.trails.get(now)
        name = thing.name if thing.card else called.name if called else min(trail.names) if trail else thing.name
        return short_name(str(name))

    def name(self, thing: Thing, player: str = ME) -> str:
        """The shortest name that means this thing in a player's command."""
        if thing.is_player:
            return thing.name
        name, now = self._called(thing), self.now(thing)
        if now is None or len(self.game.meant(Named(name), player)) < 2:
            return name
        for holder in self.game.players:
            if self.game.meant(Named(name, whose=holder), player) == [now]:
                return f"{whose(holder)} {name}"
        places = range(1, len(self.game.meant(Named(name), player)) + 1)
        return next((f"{name} #{n}" for n in places if self.game.meant(Named(name, ordinal=n), player) == [now]), name)

    def traced(self, thing: Thing) -> str:
        """The same, for the commands that follow a card from zone to zone."""
        if thing.is_player:
            return thing.name
        name = self._called(thing)
        firsts = [trail.first for trail in self.game.trails(Named(name))]
        return f"{name} #{firsts.index(thing.id) + 1}" if len(firsts) > 1 and thing.id in firsts else name

    def names(self, things: Sequence[Thing], player: str = ME) -> str:
        return "; ".join(self.name(thing, player) for thing in self.spread(things))


def whose(player: str) -> str:
    return "my" if player == ME else f"{player}'s"
