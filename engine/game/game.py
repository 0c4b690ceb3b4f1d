"""A game as an immutable value: each command gives a reply and the game that follows."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from .. import loading
from ..inference import Fact, Facts, KnowledgeError, LimitError, Proof, Relation, Support, Value, View, listed, suggest
from ..inference.cache import keep_for_good
from ..loading import Knowledge
from ..notation.functions import FUNCTIONS
from ..notation.ids import player_id
from . import ending, grounds, proving, queries, setup, tallying, tracing, unstated
from .commands import Account, Asker, Command, GameError, Named, QueuedAnswer
from .effects import production
from .inquest import Inquest, inquest
from .procedures.wiring import PROCEDURES
from .sampling import representative
from .state import caveats, labels, library, names, speech, taints
from .state.choices import Choices
from .state.doubts import Doubt
from .state.ledger import Ledger, Trail
from .state.orders import Order
from .state.situation import Situation
from .state.table import Illegal, Table
from .state.taints import Taint

if TYPE_CHECKING:
    from .board import Board
    from .showing.causes import Cause

PLAYERS = range(2, 7)
_LIFE = "starting_life"


def load_knowledge(
    folders: Iterable[str | Path] = (), without: Iterable[str] = (), matcher: str = "indexed"
) -> Knowledge:
    built_in = frozenset({*PROCEDURES.words, "target"})
    functions = {**FUNCTIONS, "is_keyword": lambda word: word in knowledge.notation.keywords}
    knowledge: Knowledge = loading.load(tuple(folders), tuple(without), matcher, functions, built_in)
    keep_for_good()
    for name in knowledge.reasoner.unmatched:
        hint = suggest(name, knowledge.reasoner.labels())
        # The level is that of whoever made the `Judge`.
        warnings.warn(f"No rule cites '{name}' or has that name, so nothing is left out for it.{hint}", stacklevel=4)
    return knowledge


@dataclass(frozen=True)
class Reply:
    game: Game
    answer: str
    message: str
    details: tuple[str, ...] = ()
    supports: tuple[Support, ...] = ()
    assumed: tuple[str, ...] = ()
    caveats: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    """What a person answered, as `choose` lines that would answer the same."""
    orders: tuple[Order, ...] = ()
    account: Account = Account()
    supposed: Game | None = None
    outcome: Game | None = None
    """For `what if`, the game after the action, and after what it put on the stack."""

    @cached_property
    def proofs(self) -> list[Proof]:
        return self.game.prove(self.supports)


@dataclass(frozen=True)
class Game:
    knowledge: Knowledge
    situation: Situation
    clock: int = 0
    queued: Mapping[str, tuple[QueuedAnswer, ...]] = field(default_factory=dict)
    taints: tuple[Taint, ...] = ()
    doubted: tuple[Doubt, ...] = ()
    """The doubts about the last action."""
    triggered: tuple[Fact, ...] = ()
    watched: tuple[View, ...] = ()
    declaration: tuple[Game, tuple[Command, ...]] | None = None
    """The game before the latest run of `attack` or `block` lines, and those lines."""
    past: tuple[grounds.Past, ...] = ()
    ledger: Ledger = field(default_factory=Ledger)

    @classmethod
    def new(cls, knowledge: Knowledge, players: Sequence[str] = ("me", "opp"), commander: bool = False) -> Game:
        if len(players) not in PLAYERS:
            raise GameError("limit", f"A game has {PLAYERS[0]} to {PLAYERS[-1]} players.")
        ids = [player_id(name) for name in players]
        empty = Situation(knowledge.reasoner, {})
        life, reason = _starting_life(knowledge, empty, commander)
        situation = (
            empty.changed("seat", [(player, place) for place, player in enumerate(ids)])
            .changed("life", {(player, life): reason for player in ids})
            .changed("library", [(player, ()) for player in ids])
            .changed("covers", knowledge.covers)
            .changed("turn", [(ids[0], "main", 1)])
            .changed("commander_game", [(player,) for player in ids if commander])
        )
        table = cls(knowledge, situation)._table()
        for player in ids:
            library.uncover(table, player, 1)
        return cls(knowledge, table.situation, table.clock)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(row[0][1:] for row in self.situation.rows("seat"))

    def caveats(self) -> tuple[str, ...]:
        """All that earlier actions have left in doubt."""
        return caveats.sentences(taints.doubts_of(self.taints))

    def names(self) -> list[str]:
        """The names of the objects in the game."""
        present = {row[0] for row in self.situation.rows("zone")} - {row[0] for row in self.situation.rows("stacked")}
        spells = {row[0] for row in self.situation.rows("stacked") if row[1] == "spell"}
        cards = [row for row in self.situation.rows("card") if row[0] in present | spells and row[2] != "unknown"]
        called = (name for row in cards for name in (row[1], *(face["name"] for face in row[3])))
        # A copy of something face down has no name, and one of a split card has two.
        return list(dict.fromkeys(name for each in called for name in listed(each)))

    def former_names(self) -> list[str]:
        """Those that cards and tokens have gone by, whether or not they are still in the game."""
        away = {row[0] for row in self.situation.rows("phased_out")}
        phased_out = (name for thing, name in self.situation.rows("called") if thing in away)
        return list(dict.fromkeys((*self.ledger.former_names(), *phased_out)))

    def meant(self, named: Named, player: str) -> list[str]:
        """The objects that a name could mean in a player's command, the likeliest first."""
        return names.ranked(self._table(), named, player_id(player))

    def zones_of(self, named: Named) -> set[str | None]:
        """Where the objects of a name are."""
        table = self._table()
        return {table.zone_of(thing) for thing in names.all_named(table, named)}

    def trails(self, named: Named) -> list[Trail]:
        """The cards that go or went by a name, in the order that `where` numbers them."""
        return self.ledger.following(self._table(), named)

    def commanders(self) -> list[tuple[str, str]]:
        """The owner and name of each."""
        base = self.situation.base
        things = [fact.object for fact in base.find("commander") if base.has("zone", object=fact.object)]
        return sorted(
            {(base.find("owner", object=t)[0].player[1:], base.find("called", object=t)[0].name) for t in things}
        )

    def view(self) -> View:
        """Every fact that holds now, with what each permanent could produce, which is derived only on demand."""
        table = self._table()
        permanents = [fact.object for fact in table.view.find("zone", zone="battlefield")]
        found = [production.reflecting(table, permanent).relation("would_yield") for permanent in permanents]
        yields = {row: relation.origin(row) for relation in found for row in relation.rows}
        # Without `examined` nothing would be written to make mana, and a rule or ruling could rest on that absence.
        asked = table.situation.view.suppose(examined=[(permanent,) for permanent in permanents])
        return asked.suppose(reflects=table.view.conclusions("reflects"), would_yield=Relation(yields))

    def prove(self, supports: Iterable[Support]) -> list[Proof]:
        return proving.prove(self.knowledge, supports)

    def representative(self, proofs: Sequence[Proof]) -> Sequence[Proof]:
        """Of the proofs of the action that led here, those to gather its clauses and rulings from."""
        return representative(self.situation, proofs)

    def inquest(self, command: Command, answer: str) -> Inquest:
        """What the answer to a command is about."""
        return inquest(self._table(), self.ledger, command, answer)

    def grounded(self, asked: Inquest, supports: Sequence[Support]) -> tuple[Support, ...]:
        """The facts behind an answer, and after them those that explain what did not happen."""
        try:
            return (*supports, *grounds.grounds(self._table(), self.past, asked, supports))
        except KnowledgeError as error:
            raise GameError("unsupported", f"Not all of the reasons could be worked out. {error}") from error

    def causes(self, moment: View, thing: str) -> list[Cause]:
        """The effects that made an object what it was, among some base facts of this game or its past."""
        from .showing.causes import Account as Layered

        table = self._table()
        table.situation = Situation(self.knowledge.reasoner, moment.given)
        return Layered(table, thing).causes() if moment.has("zone", object=thing) else []

    def name(self, view: Facts, value: Value) -> str:
        return proving.describe(self.knowledge, view, value)

    def board(self) -> Board:
        from .board import board_of

        return board_of(self._table())

    def with_knowledge(self, knowledge: Knowledge) -> Game:
        """The same game under other knowledge, with each card as it is now known."""

        def as_known(name: str, faces: Value) -> Value:
            card = knowledge.cards.get(name)
            return card.faces if card and card.name == name else faces

        facts = {kind: rows for kind, rows in self.situation.facts.items() if kind in knowledge.reasoner.types}
        situation = Situation(knowledge.reasoner, facts).dropping("covers").changed("covers", knowledge.covers)
        tokens = {row[0] for row in situation.rows("token")}
        cards = [row for row in situation.rows("card") if row[0] not in tokens]
        situation = situation.changed("card", [(*row[:3], as_known(row[1], row[3]), row[4]) for row in cards], cards)
        shelves = list(situation.rows("shelf"))
        restocked = [(p, tuple((c[0], as_known(c[0], c[1]), *c[2:]) for c in shelf)) for p, shelf in shelves]
        situation = situation.changed("shelf", restocked, shelves)
        return replace(self, knowledge=knowledge, situation=situation, declaration=None)

    def run(self, command: Command, ask: Asker | None = None) -> Reply:
        """Raises GameError when the command has no answer."""
        try:
            if command.verb in setup.COMMANDS:
                return self._set_up(self._table(), command)
            if command.verb == "triggers":
                return self._triggers(self)
            if command.verb == "whether":
                assert command.action is not None
                asked = self.run(command.action)
                answer, message = tallying.whether(command, asked.answer, asked.message)
                return replace(asked, answer=answer, message=message)
            if command.verb == "what if":
                assert command.action is not None
                return self._what_if(self._act(command.action, None))
            if self.declaration and command.verb == f"can {self.declaration[1][0].verb}":
                # The declaration is still open, so the question is whether more may join it.
                start, lines = self.declaration
                return replace(start._ask(start._table(), replace(command, round=lines)), game=self)
            if command.verb in (*queries.COMMANDS, *tracing.COMMANDS):
                return self._ask(self._table(), command)
            return self._act(command, ask)
        except LimitError as error:
            raise GameError("limit", str(error)) from None
        except KnowledgeError as error:
            raise GameError("unsupported", f"A rule could not be applied here. {error}") from error
        except RecursionError:
            raise GameError("limit", "Replacement effects or abilities call on each other without end.") from None

    def _table(self, ask: Asker | None = None) -> Table:
        return Table(self.knowledge, PROCEDURES, self.situation, self.clock, Choices(self.queued, ask))

    def _set_up(self, table: Table, command: Command) -> Reply:
        setup.COMMANDS[command.verb](table, command)
        game = replace(
            self, situation=table.situation, clock=table.clock, queued=table.choices.queued, declaration=None
        )
        if command.verb == "take":
            taken = {row[0] for row in self.situation.rows("zone")} - {row[0] for row in game.situation.rows("zone")}
            game = replace(game, ledger=self.ledger.without(taken))
        pending = command.verb != "choose" and ending.is_unsettled(table)
        remarks = (*table.details, *["A state-based action is pending until the first action."] * pending)
        return Reply(game, "ok", speech.addressed(" ".join(remarks)), assumed=table.choices.assumed)

    def _ask(self, table: Table, command: Command) -> Reply:
        if command.verb in tracing.COMMANDS:
            answer, message = tracing.COMMANDS[command.verb](table, self.ledger, command)
        else:
            answer, message = queries.COMMANDS[command.verb](table, command)
        unstated.remark(table, command)
        unstated.note_new_copy(table, command)
        unstated.note_pending(table)
        if command.verb == "stack":
            view = table.situation.view
            table.details += labels.counted(labels.on_stack(self.knowledge, view, thing) for thing in table.stack())
        return _reply(table, self, answer, message, _doubts(table, taints.clouding(table, self.taints)))

    def _act(self, command: Command, ask: Asker | None) -> Reply:
        from . import actions
        from .events.account import account_of

        start = self
        lines: tuple[Command, ...] = (command,)
        if self.declaration and self.declaration[1][0].verb == command.verb:
            start, lines = self.declaration[0], (*self.declaration[1], command)
        table = start._table(ask)
        table.lasts, table.choices = True, replace(table.choices, reordered=command.reordered)
        try:
            actions.act(table, *lines)
        except Illegal as refusal:
            table.record, table.details, table.choices = refusal.reasons, (), Choices({})
            message = proving.explain(table, refusal)
            return _reply(table, self, "illegal", message, _doubts(table, taints.clouding(table, start.taints)))
        # The message is not the answer, so what it reads is not consulted.
        top = queries.listing(names.name_of(table.situation.view, thing) for thing in table.stack())
        rested_on = taints.clouding(table, start.taints)
        unstated.remark(table, command, start.situation)
        left = taints.after(table, start.situation, start.taints, rested_on)
        if command.verb == "repeat":
            # Each step of a round may rest on whatever an earlier one ran past.
            left = tuple(dict.fromkeys(taint if taint in start.taints else Taint(taint.doubt) for taint in left))
        game = Game(
            self.knowledge,
            table.situation,
            table.clock,
            table.choices.queued,
            left,
            _doubts(table, rested_on),
            table.triggered,
            table.watched,
            (start, lines) if command.verb in actions.DECLARATIONS else None,
            (*start.past, grounds.Past(table.record, table.watched))[-grounds.ACTIONS_KEPT :],
            start.ledger.after(table),
        )
        message = f"On the stack: {top}." if top != "none" else ""
        if table.base.has("game_over"):
            message = f"The game is over. {ending.how_it_ended(table)}"
        reply = _reply(table, game, "ok", message, game.doubted)
        with table.during("telling what happened"):
            return replace(reply, account=account_of(table, not game.doubted))

    def _what_if(self, acted: Reply) -> Reply:
        if acted.answer == "illegal":
            return acted
        return replace(self._triggers(acted.game), assumed=acted.assumed, account=acted.account, supposed=acted.game)

    def _triggers(self, after: Game) -> Reply:
        sources = [names.name_of(fact.support.view, fact.source) for fact in after.triggered]
        fired = {(fact.source, fact.id) for fact in after.triggered}
        misses: dict[Value, Fact] = {}
        for view in after.watched:
            for fact in view.find("near_miss"):
                if (fact.source, fact.id) not in fired:
                    misses.setdefault((fact.source, fact.id, fact.reason), fact)
        details = tuple(dict.fromkeys(proving.sentence(self.knowledge, fact.support) for fact in misses.values()))
        details = (*labels.of_triggers(self.knowledge, after.triggered), *details)
        supports = tuple(fact.support for fact in (*after.triggered, *misses.values()))
        answer = queries.listing(sources)
        message = f"Triggered: {answer}." if sources else "Nothing triggered."
        return Reply(self, answer, message, details, supports, caveats=caveats.sentences(after.doubted))


def _starting_life(knowledge: Knowledge, empty: Situation, commander: bool) -> tuple[int, tuple[Support, ...] | None]:
    """The total, and the reason for one that is not the usual."""
    name = "commander_life" if commander else _LIFE
    if not knowledge.own and not commander:
        # Nothing can have changed it, and to run a rule would slow the start.
        return next(item.data["value"] for item in knowledge.items("setting") if item.data["setting"] == _LIFE), None
    life = empty.base.first("game_setting", name=name)
    if life is None:
        raise GameError("unsupported", "No rule in force says how much life a player starts with.")
    return life.value, (life.support,) if commander or empty.base.has("house_setting", name=name) else None


def _doubts(table: Table, rested_on: Sequence[Taint]) -> tuple[Doubt, ...]:
    return (*taints.doubts_of(rested_on), *table.doubts.found())


def _reply(table: Table, game: Game, answer: str, message: str, doubts: Sequence[Doubt]) -> Reply:
    said = caveats.sentences(doubts)
    made = table.choices
    details, assumed = (tuple(map(speech.addressed, texts)) for texts in (table.details, made.assumed))
    return Reply(game, answer, speech.addressed(message), details, table.record, assumed, said, made.asked, made.orders)
