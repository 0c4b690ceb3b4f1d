"""A question in sentences, put to the present or to the moments of the last action."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from ..explain import values
from ..game.commands import Named
from ..game.moments import Rest
from ..game.state import names as objects
from ..inference import KnowledgeError, View
from ..inference.language.syntax import Condition, walk
from ..inference.matching.stages import Solution, Stages
from ..language.questions import Questions
from ..language.text import plain
from ..loading import Knowledge
from ..lowering.packaged import phrasebook
from ..notation.ids import is_object
from ..phrasebook.book import Phrasebook
from . import following, inspecting, moments
from .answer import JudgeError
from .moments import Time
from .session import Session

_HISTORY = ("was_in", "became", "last_known", "happened", "happened_before", "phased_out")
"""The facts that speak of objects which have gone."""


@lru_cache(maxsize=2)
def book(knowledge: Knowledge) -> Phrasebook:
    return phrasebook(knowledge.phrases)


def _under_any_name(data: Any) -> Any:
    """A question about an event is about its other names too: to move to a graveyard is to die."""
    if isinstance(data, list):
        return [_under_any_name(each) for each in data]
    if not isinstance(data, dict) or len(data) != 1:
        return data
    [(op, held)] = data.items()
    if op == "event" and isinstance(held, dict) and "event" in held:
        return {"any": [[data], [{"occurs": {"form": held["event"]}}]]}
    return {op: _under_any_name(held)} if op in ("not", "any", "exists") else data


class Asked:
    def __init__(self, session: Session, text: str) -> None:
        self.session = session
        self.now = moments.now(session)
        self.action = moments.last_action(session)
        self.rest = Rest(session.knowledge.reasoner, self.now.given)
        reader = Questions(book(session.knowledge), session.names(), self._things)
        self.clauses = reader.clauses(plain(text))
        self.notes = tuple(dict.fromkeys(reader.notes))
        try:
            self.stages = Stages(self.now.rulebase, _under_any_name(reader.lowered(self.clauses)))
        except KnowledgeError as error:
            advice = " Begin with a sentence that says what it is." if "has no value here" in error.message else ""
            raise JudgeError(
                "syntax", error.message.partition(" Bind it")[0].partition(" Did you")[0] + advice
            ) from None
        self.variables = values.variables([clause.text for clause in self.clauses])
        self.passing = [not self.rest.allows(self._claim(n)) for n in range(len(self.clauses))]
        """For each sentence, whether it can hold only while something is going on."""

    def _claim(self, place: int) -> list[Condition]:
        part = self.stages.parts[place]
        return part[0].bodies[0] if self.clauses[place].negated else part

    def _things(self, named: Named) -> list[str]:
        """Those that the name has now, and those that it had before the last action."""
        games = [self.session.game, *([self.action.step.game] if self.action and self.action.step else [])]
        found = [thing for game in games for thing in objects.ranked(game._table(), named, game.players[0])]
        # A card that was cast came from nowhere, and may have gone again.
        plain_name = not (named.whose or named.ordinal or named.role or named.is_player)
        called = self.now.find("called", name=named.name) if plain_name else []
        return list(dict.fromkeys([*found, *(fact.object for fact in called)]))

    @cached_property
    def time(self) -> Time:
        present = Time(self.session)
        if not any(self.passing) or all(map(following.at_rest(present).allows, map(self._claim, self._places()))):
            return present
        if self.action is None:
            text = self.clauses[self.passing.index(True)].text
            raise JudgeError("unsupported", f"'{text}' is about something going on, and no action has been taken yet.")
        return self.action

    def _places(self) -> range:
        return range(len(self.clauses))

    def views(self, conditions: list[Condition]) -> list[View]:
        """The moments at which a sentence about something going on may be true."""
        kinds = {each.type for each, _ in walk(conditions) if each.op == "fact" and not self.rest.has(each.type)}
        views = self.time.moments.views
        if kinds & {"event", "occurs"} and "moment" not in kinds:
            # What was only proposed may have been replaced, and a refused action is undone.
            done = [view for view in views if "event" in view.given and ("proposed",) not in view.relation("moment")]
            return [] if self.time.refused else done
        mask = sum(self.now.rulebase.bits[kind] for kind in kinds)
        return [view for view, wanted in views.items() if wanted & mask or not kinds.isdisjoint(view.given)]

    def solve(self, upto: int | None = None) -> list[Solution]:
        """Each sentence about something going on has a moment of its own, and those beside it share that moment."""
        groups: list[tuple[list[Condition], Sequence[View] | None]] = [([], None)]
        denied = []
        for place in self._places()[:upto]:
            part = self.stages.parts[place]
            if self.passing[place] and self.clauses[place].negated:
                denied.append(self._claim(place))
            elif self.passing[place] and groups[-1][1] is not None:
                groups.append((part, self.views(part)))
            else:
                groups[-1] = groups[-1][0] + part, self.views(part) if self.passing[place] else groups[-1][1]
        found = [Solution(self.now, {})]
        for conditions, views in groups:
            found = self.stages.extended(found, conditions, [self.now] if views is None else views)
        for conditions in denied:
            found = self.stages.without(found, conditions, self.views(conditions))
        return [solution for solution in found if groups[0][1] is not None or self._is_current(solution)]

    def _is_current(self, solution: Solution) -> bool:
        """An object that has left its zone is remembered, but is no answer to a question about now."""
        if any(fact.type in _HISTORY for fact in solution.supports):
            return True
        subjects = {fact.row[0] for fact in solution.supports if fact.row}
        things = [value for value in solution.values.values() if is_object(value)]
        asked = [thing for thing in things if thing in subjects or not subjects]
        return all(self.now.has("zone", object=thing) for thing in asked)

    def words(self, solution: Solution, numbered: bool = True) -> dict[str, str]:
        known = {name: solution.values[each] for name, each in self.stages.scope.items() if each in solution.values}
        return values.named(self.session.game, solution.view, self.variables, known, solution.supports, numbered)

    def caveats(self, solutions: Sequence[Solution] = ()) -> tuple[str, ...]:
        views = [fact.view for solution in solutions for fact in solution.supports]
        return tuple(dict.fromkeys([*inspecting.caveats(self.session), *self.time.caveats(views)]))

    def partly_passing(self) -> bool:
        """Whether some of the rules that conclude what was asked hold only while something is going on."""
        kinds = {each.type for part in self.stages.parts for each, _ in walk(part) if each.op == "fact"}
        rules = [
            entry for kind in kinds - self.now.given.keys() for entry in self.now.rulebase.concluding.get(kind, ())
        ]
        return any(not all(map(self.rest.has, outline.needs)) for _, _, outline in rules)
