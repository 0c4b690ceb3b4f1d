"""The state of a story that is being heard."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from ...reader.meanings import Data, many
from ..grammar import StoryGrammar
from ..model import ME, OPP, Act, Guesses, Said, Story, Thing, Timing, Unread
from .referring import Referents
from .wanted import ANYTHING, Wanted, phrases


class Hearer(ABC):
    """What has been heard of a story so far. Each kind of predicate is handed one, to add its part."""

    def __init__(self, story: Story, grammar: StoryGrammar, guesses: Guesses, referents: Referents) -> None:
        self.story, self.grammar, self.guesses, self.referents = story, grammar, guesses, referents
        self.timing = Timing()
        """What has been said so far of when the next action happens."""
        self.link, self.sentence = "stop", 0
        self.at: int | None = None
        """Where in time the next action goes, if not last."""
        self.aimed: list[Thing] = []
        """The latest targets."""
        self.in_the_past = False
        """The sentence has begun with "last turn" or its like."""

    @abstractmethod
    def predicate(self, subjects: list[Thing], data: Data) -> None: ...

    @abstractmethod
    def when(self, when: Data, lean: str = OPP) -> None: ...

    @abstractmethod
    def aside(self, piece: Data, lean: str = ME) -> None: ...

    def said(self, data: Data) -> Said:
        """A predicate, once what it says of time has been taken up."""
        said = Said(data)
        for when in (*said.pop("at_first"), *said.pop("helped"), *said.pop("when"), *said.pop("answers")):
            self.when(when)
        said.skip("chooses", "under_way")
        return said

    def refer(self, some: Data, wanted: Wanted = ANYTHING) -> list[Thing]:
        """What some noun phrases stand for. Whatever they say of it is taken in on the way."""
        if any(isinstance(each, Thing) for each in many(some)):
            return many(some)
        found: list[Thing] = []
        whose = None
        for phrase in phrases(some):
            # "Their Island and Forest" are both theirs.
            if whose and "article" not in phrase and {"card", "some"}.intersection(phrase.get("noun", ())):
                phrase = {**phrase, "whose": whose, "article": "the"}
            whose = phrase.get("whose")
            if "noun" not in phrase:
                raise Unread("It speaks of mana or of what is missing where a card should be.")
            things = self.referents.find(phrase, wanted._replace(but=[*wanted.but, *found]))
            with self.in_passing():
                for trait in (*phrase.get("traits", ()), *phrase.get("more", ())):
                    self._trait(things, trait)
            found += things
        if len(phrases(some)) > 1:
            self.referents.mention(found)
        return found

    def _trait(self, things: list[Thing], trait: Data) -> None:
        if not things:
            raise Unread("It is not clear what that is said of.")
        if trait["do"] == "unblocked":
            return
        if trait["do"] == "option":
            for thing in things:
                thing.notes["option"] = trait["option"]
        elif trait["do"] == "animated":
            if "animated" not in things[0].marks:
                owner = self.referents.players[things[0].owner]
                self.predicate([owner], {"do": "deed", "does": ["add_types", "set_types"], "at": things})
        # Of something that the story has already dealt with, "the tapped Bears" only says which is meant.
        elif not (things[0].is_involved and trait["do"] in ("status", "size")):
            self.predicate(things, trait)

    @contextmanager
    def in_passing(self) -> Iterator[None]:
        """What is mentioned in passing is the last thing that "it" means."""
        mentions = self.referents.mentions
        before = len(mentions)
        yield
        mentions[:] = [*mentions[before:], *mentions[:before]]

    def act(self, kind: str, player: str | None, things: Sequence[Thing], said: Said, early: bool = False) -> Act:
        """`early` is for a choice, which has to be queued before the action that calls for it."""
        acts = self.story.acts
        timing = replace(self.timing, link=self.link, sentence=self.sentence, moments=list(self.timing.moments))
        act = Act(kind, player, list(things), said, Timing() if early else timing)
        act.pays = act.actor in self.story.has_mana
        if early:
            last = next((each for each in reversed(acts) if each.kind not in _NO_ACTIONS), None)
            (last.choices if last else acts).append(act)
            return act
        if timing.responds and self.link in ("and", "but"):
            self.at = None
        acts.insert(len(acts) if self.at is None else self.at, act)
        self.at = None if self.at is None else self.at + 1
        self.timing = Timing(earlier=self.in_the_past)
        return act


_NO_ACTIONS = ("choose", "claim", "resolve", "trigger", "arrive", "pay", "decline", "connect", "unblocked")
