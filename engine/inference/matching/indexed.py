"""An experta engine with a semi-naive matcher. One activation holds all of a rule's matches in a round."""

from __future__ import annotations

from typing import Any

from .experta import Activation, KnowledgeEngine, Matcher, Rule, Strategy
from .frame import Rowsets
from .rows import Row, Rowset
from .stratum import Plan, Run

Matched = list[tuple[Plan, Any]]
_NO_CHANGE: tuple[list[Any], list[Any]] = ([], [])


class IndexedMatcher(Matcher):  # type: ignore[misc]
    def reset(self) -> None:
        self.opening: Matched = []
        self.news: dict[str, list[Row]] = {}

    def changes(self, adding: Any = (), deleting: Any = ()) -> tuple[list[Any], list[Any]]:
        for name, rows in adding:
            self.news.setdefault(name, []).extend(rows)
        # Matching waits for the round to end, which makes each first derivation a shortest one.
        if self.engine.agenda.activations or not (self.opening or self.news):
            return _NO_CHANGE
        run: Run = self.engine.work
        frame = run.frame
        matched = self.opening
        if not matched:
            run.rounds += 1
            for name, rows in self.news.items():
                frame.rowsets[name].extend(rows)
            newest = Rowsets({name: Rowset(rows) for name, rows in self.news.items()})
            matched = [
                (plan, plan.join(place)(frame, newest))
                for plan in run.plans()
                if not plan.recursive.isdisjoint(self.news)
                for name, place in plan.places()
                if name in self.news
            ]
        self.reset()
        return [Activation(_action(plan), (), {"matches": found}) for plan, found in matched if any(found)], []


def _action(plan: Plan) -> Any:
    if plan.action is None:

        def fire(engine: IndexedEngine, **context: Any) -> None:
            engine.declare(*engine.work.conclude(plan, context["matches"]))

        fire.__name__ = plan.rule.id
        plan.action = Rule()(fire)
    return plan.action


class AsWritten(Strategy):  # type: ignore[misc]
    """Fires in the order matched. Nothing is ever retracted within a stratum."""

    def _update_agenda(self, agenda: Any, added: list[Any], removed: list[Any]) -> None:
        if added:
            agenda.activations[:0] = reversed(added)

    update_agenda = _update_agenda


class IndexedEngine(KnowledgeEngine):  # type: ignore[misc]
    __matcher__ = IndexedMatcher
    __strategy__ = AsWritten
    work: Run

    def declare(self, *facts: tuple[str, list[Row]]) -> None:
        """Facts are plain rows, a batch at a time: building experta's own would cost more than matching them."""
        self.facts.added += facts

    def derive(self, run: Run, plans: list[Plan]) -> None:
        frame = run.frame
        opening = [(plan, found) for plan in plans if plan.starts and any(found := plan.first(frame, plan.reviser))]
        # Most runs match nothing, and so have no agenda.
        if not opening:
            return
        self.work = run
        self.matcher.reset()
        self.matcher.opening = opening
        self.run()
        del self.work
