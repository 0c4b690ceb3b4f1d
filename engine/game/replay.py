"""Runs a command again, and keeps the views that were made on the way. Most rules hold only in those."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from ..inference import Inquiry, Support, Value, View
from ..loading import Knowledge
from .commands import Asker
from .game import Game, Reply
from .state.table import Table
from .steps import Step, answering


@dataclass
class Moments:
    """Views in the order they were made, each with a bit for every fact type that was wanted of it."""

    views: dict[View, int]
    tried: dict[View, int] = field(default_factory=dict)
    """Those in which something was only tried out, such as a way to pay."""
    reply: Reply | None = None


class _Trail(NamedTuple):
    view: View
    mask: int
    earlier: Any


class _KeepingTable(Table):
    """Its trail is copied with a fork and taken over with it, so it leads only through what was really done."""

    trail: _Trail | None = None
    seen: dict[View, int]

    def saw(self, view: View, mask: int) -> None:
        self.doubts.saw(view, mask)
        self._keep(view, mask)

    def _keep(self, view: View, mask: int) -> None:
        self.seen[view] = self.seen.get(view, 0) | mask
        self.trail = _Trail(view, mask, self.trail)

    @property
    def view(self) -> Inquiry:
        return Inquiry(self.situation.view, self)

    def given(self, origin: tuple[Support, ...] | None = None, /, **facts: dict[str, Value]) -> Inquiry:
        return Inquiry(self.aside(origin, **facts), self)

    def aside(self, origin: tuple[Support, ...] | None = None, /, **facts: dict[str, Value]) -> View:
        view = super().aside(origin, **facts)
        self._keep(view, 0)
        return view


@dataclass(frozen=True)
class _KeepingGame(Game):
    tables: list[_KeepingTable] = field(default_factory=list)

    def _table(self, ask: Asker | None = None) -> Table:
        table = _KeepingTable.__new__(_KeepingTable)
        vars(table).update(vars(super()._table(ask)), seen={})
        self.tables.append(table)
        return table


def _afresh(game: Game, knowledge: Knowledge, tables: list[_KeepingTable]) -> Game:
    """The game with nothing worked out yet, so that its layers are gone through again."""
    fresh = game.with_knowledge(knowledge)
    if game.declaration:
        fresh = replace(fresh, declaration=(_afresh(game.declaration[0], knowledge, tables), game.declaration[1]))
    return _KeepingGame(**{each.name: getattr(fresh, each.name) for each in fields(Game)}, tables=tables)


@contextmanager
def _watching(knowledge: Knowledge) -> Iterator[dict[View, int]]:
    runner, bits = knowledge.reasoner.runner, knowledge.reasoner.bits
    views: dict[View, int] = {}

    def note(view: View, types: tuple[str, ...]) -> None:
        views[view] = views.get(view, 0) | sum(bits[name] for name in types)

    runner.on_result = note
    try:
        yield views
    finally:
        runner.on_result = None


def present(game: Game) -> Moments:
    """The views in which the layers were applied to the game as it stands."""
    with _watching(game.knowledge) as views:
        _ = game.with_knowledge(game.knowledge).situation.view
    layered = {"layer", "applying", "would_change"}
    return Moments({view: mask for view, mask in views.items() if not layered.isdisjoint(view.given)})


def replay(step: Step, knowledge: Knowledge) -> Moments:
    tables: list[_KeepingTable] = []
    with _watching(knowledge) as views:
        reply = _afresh(step.game, knowledge, tables).run(step.command, answering(step))
    done, seen = set(), {view: mask for table in tables for view, mask in table.seen.items()}
    for table in tables:
        trail = table.trail
        while trail:
            done.add(trail.view)
            trail = trail.earlier
    every = {view: views.get(view, 0) | seen.get(view, 0) for view in (*seen, *views)}
    # A question or a refusal is nothing but what was tried.
    if reply.answer == "illegal" or not any(table.lasts for table in tables):
        done = set(seen)
    dropped = seen.keys() - done
    tried = {view: mask for view, mask in every.items() if _consulted(view, seen) in dropped}
    return Moments({view: mask for view, mask in every.items() if view not in tried}, tried, reply)


def _consulted(view: View | None, seen: dict[View, int]) -> View | None:
    """The view that a table read, of which this one was supposed."""
    while view and view not in seen:
        view = view.parent
    return view
