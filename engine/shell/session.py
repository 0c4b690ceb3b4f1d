"""A game with its history: what `undo`, `save` and `why` look back on."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from ..game import Game, Reply, load_knowledge
from ..game.commands import Account, Asker, Command, GameError, Picks, Question
from ..game.orders.search import History, extended
from ..game.outcome import with_outcome
from ..game.steps import Step
from ..language.names import Names
from ..language.parser import parse
from ..language.spelling import spell
from ..language.vocabulary import QUERIES, SET_UP
from . import log, outcomes
from .answer import Answer, JudgeError, Ruled, proved, ruled, without_repeats

if TYPE_CHECKING:
    from ..loading import Knowledge

MAX_UNDO = 200
BUDGET = 30.0
"""The work that a command may do, in what takes about a second."""

Progress = Callable[[str, float], None]
"""Is told what a long command is doing, and what share of its budget has gone."""


@dataclass(frozen=True)
class Sources:
    """Where the knowledge comes from."""

    folders: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    matcher: str = "indexed"

    def load(self) -> Knowledge:
        return load_knowledge(self.folders, self.without, self.matcher)


@dataclass(frozen=True)
class Position:
    """A game, and the script that leads to it."""

    game: Game
    script: tuple[str, ...]
    last_change: str = ""
    step: Step | None = None
    """The last action."""
    logged: tuple[log.Logged, ...] = ()
    history: History | None = None
    is_a_story: bool = False
    """A story made it, so that the next one replaces it."""
    ruled: frozenset[Ruled] = frozenset()
    """The rulings that came with the actions so far."""


class LastStory(NamedTuple):
    """What a follow-up question can refer to, until the game changes."""

    topics: tuple[str, ...]
    """The cards that "it" may mean, the likeliest last."""
    pieces: tuple[Any, ...]
    """Those to tell again for "What if...?". Empty if the story has moved an earlier board on."""
    on_top: bool


class Session:
    def __init__(self, sources: Sources, knowledge: Knowledge, ask: Asker | None = None) -> None:
        self.sources = sources
        self.knowledge = knowledge
        self.ask = ask
        self.position = Position(Game.new(knowledge), ("new me; opp",))
        self.last: Answer | None = None
        """The answer that `why` explains."""
        self.last_command: Command | None = None
        self.question: Step | None = None
        self.refused: Step | None = None
        """The last question and the last illegal action, since the game last changed."""
        self.story: LastStory | None = None
        self.tracing = False
        self.followed: str | None = None
        """The id of the rule that `trace` follows."""
        self.budget = BUDGET
        self.progress: Progress | None = None
        self.confined = False
        """No line may open a file or change a setting."""
        self._past: deque[Position] = deque(maxlen=MAX_UNDO)
        self._future: list[Position] = []

    @property
    def game(self) -> Game:
        return self.position.game

    def names(self) -> Names:
        return Names(self.knowledge.cards, self.game, self._in_zone, self.knowledge.notation.keywords)

    def _in_zone(self, zone: str) -> list[str]:
        return [card.name for seat in self.game.board().players for card in seat.zones.get(zone, ())]

    def scratch(self) -> Session:
        """A session at the same position, to try commands on."""
        other = Session(self.sources, self.knowledge)
        other.position = self.position
        return other

    def snapshot(self) -> dict[str, Any]:
        return {**vars(self), "_past": copy(self._past), "_future": copy(self._future)}

    def restore(self, snapshot: dict[str, Any]) -> None:
        vars(self).update(snapshot)

    def run(self, line: str) -> Answer:
        names = self.names()
        try:
            command = parse(line, names)
            return self.perform(command, tuple(names.notes))
        except GameError as error:
            if error.kind in ("unknown-name", "ambiguous"):
                raise JudgeError(error.kind, str(error), self.game.caveats()) from None
            raise

    def perform(self, command: Command, notes: tuple[str, ...] = ()) -> Answer:
        if command.verb == "new":
            game = Game.new(self.knowledge, tuple(named.name for named in command.subjects), bool(command.word))
            self.move_to(Position(game, (spell(command),), "new"))
            return Answer("ok")
        if command.verb == "what happened":
            return log.what_happened(self.position.logged)
        if command.verb == "log":
            return log.so_far(self.position.logged, self.game.caveats())
        if command.verb == "loop":
            # A first answer need not wait for this to load.
            from .looping import loop

            self.last, self.last_command = loop(self.game, command, notes), command
            return self.last
        picks: list[tuple[Question, Picks]] = []

        def ask(question: Question) -> Picks:
            assert self.ask is not None
            picks.append((question, self.ask(question)))
            return picks[-1][1]

        reply = with_outcome(outcomes.run(self.position.history, self.game, command, ask if self.ask else None))
        if command.verb in SET_UP:
            reply = replace(reply, message=f"{log.confirmation(command)} {reply.message}".strip())
        command = command.action if command.verb == "outcomes" and command.action else command
        step = Step(self.game, command, tuple(picks) if self.ask else None)
        # The proof is built before the game moves on, so that a failure or Ctrl-C there changes nothing.
        answer = Answer(reply.answer, reply.message, (*notes, *reply.details), events=reply.account.sentences)
        if reply.answer == "ok":
            answer = replace(
                answer, _retold=tuple(text for text in reply.details if text.startswith(("Tap ", "Spend ")))
            )
        answer = replace(answer, assumed=tuple(reply.assumed), caveats=tuple(reply.caveats))
        # The grounds of an action that was carried out wait until someone asks why.
        game = reply.supposed or reply.game
        asked = game.inquest(command, reply.answer)
        with self.knowledge.reasoner.budget.during("gathering the reasons"):
            try:
                supports = reply.supports if reply.answer == "ok" else game.grounded(asked, reply.supports)
            except GameError as error:
                # The answer does not rest on the rules that comment on it.
                supports, answer = reply.supports, replace(answer, details=(*answer.details, str(error)))
            proofs = game.prove(supports)
            answer = proved(answer, game.representative(proofs) if reply.answer == "ok" else proofs)
            told = ruled(answer)
        answer = replace(answer, proof=tuple(proofs), _about=(game, asked), _outcome=reply.outcome)
        answer = without_repeats(answer, told - self.position.ruled) if told & self.position.ruled else answer
        if command.verb not in QUERIES and reply.answer != "illegal":
            line = spell(command, self.game.players[0])
            action = self.position.step if command.verb in (*SET_UP, "choose") else step
            logged, history = self._logged(command, line, reply), extended(self.position.history, step, line, reply)
            script = (*self.position.script, *reply.asked, line)
            self.move_to(Position(reply.game, script, line, action, logged, history, ruled=self.position.ruled | told))
        elif command.verb not in QUERIES:
            self.refused, self.question = step, None
        elif command.verb != "triggers":
            self.question = step
        self.last, self.last_command = answer, command
        return answer

    def _logged(self, command: Command, line: str, reply: Reply) -> tuple[log.Logged, ...]:
        earlier = self.position.logged
        if command.verb in (*SET_UP, "choose"):
            return (*earlier, log.Logged(line, Account(tuple(filter(None, [log.confirmation(command)])))))
        if reply.game.declaration and len(reply.game.declaration[1]) > 1:
            # The lines of one declaration are told as one.
            earlier, line = earlier[:-1], f"{earlier[-1].line} | {line}"
        return (*earlier, log.Logged(line, reply.account, True, reply.assumed, reply.caveats))

    def move_to(self, position: Position) -> None:
        self._past.append(self.position)
        self._future.clear()
        self._stand_at(position)

    def undo(self) -> Answer:
        if not self._past:
            raise JudgeError("unsupported", "There is nothing to undo.")
        self._future.append(self.position)
        self._stand_at(self._past.pop())
        return Answer("ok", f"Took back: {self._future[-1].last_change}")

    def redo(self) -> Answer:
        if not self._future:
            raise JudgeError("unsupported", "There is nothing to redo.")
        self._past.append(self.position)
        self._stand_at(self._future.pop())
        return Answer("ok", f"Did again: {self.position.last_change}")

    def reload(self) -> Answer:
        """Take up the files as they now are. If anything fails, the last good knowledge stays."""
        knowledge = self.sources.load()
        past, (position,), future = (
            [replace(position, game=position.game.with_knowledge(knowledge)) for position in positions]
            for positions in (self._past, [self.position], self._future)
        )
        self.knowledge, self._past, self._future = knowledge, deque(past, MAX_UNDO), future
        self.position, self.last, self.last_command = position, None, None
        return Answer("ok", "Reloaded the knowledge. The game is as it was.")

    def _stand_at(self, position: Position) -> None:
        self.position, self.last, self.last_command = position, None, None
        self.question = self.refused = self.story = None
