"""The account of an action: what happened, in order, with like events in one line."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ...cards.names import short_name
from ...inference import Facts, Term
from ...notation.functions import words
from ...notation.ids import is_object
from ...notation.steps import STEPS
from ..commands import Account
from ..state.labels import holder, possessive
from ..state.table import Table
from . import tellings
from .clauses import Clause, Thing, Voice, combined, listed_with_and, repeats, shape
from .forms import thing_of
from .journal import Reading

MOST_WAITING = 12
_BREAK = re.compile(r",| not |n't ")
_COMBAT = STEPS[STEPS.index("combat") : STEPS.index("end of combat") + 1]


@dataclass
class _Scene:
    """One resolution, whose first clause says what resolves, or all that happens between two. Or steps that begin."""

    resolves: bool = False
    clauses: list[Clause] = field(default_factory=list)
    steps: list[Term] = field(default_factory=list)
    busy: bool = False
    """Something happened in it, even if that is not told."""
    gone: tuple[Thing, ...] = ()
    """The source of what resolves, if that acts on its source and can no longer find it."""

    def likeness(self) -> Hashable:
        if self.steps:
            return id(self)
        named = self.clauses[:1] if self.resolves else self.clauses
        return self.resolves, frozenset(thing[1:] for thing in _things(named)), *map(shape, self.clauses)


def account_of(table: Table, is_sure: bool) -> Account:
    """It reads views directly, so the answer rests on nothing new. `is_sure` says that all was understood."""
    scenes = list(_scenes(table, is_sure))
    view = table.situation.view
    stack = [_waiting(table, view, thing) for thing in table.stack()]
    voice = Voice(_shared(table, [*stack, *_things(clause for scene in scenes for clause in scene.clauses)]))
    lines = [line for same in repeats(scenes, _Scene.likeness) for line in _lines(voice, same)]
    players = tuple(row[0][1:] + end for row in table.situation.rows("seat") for end in " ',")
    # A player's name keeps its spelling.
    told = tuple((line if line.startswith(players) else line[:1].upper() + line[1:]) + "." for line in lines)
    is_waiting = stack and not table.base.has("game_over")
    return Account(told or ("Nothing happens.",), (_stack(voice, stack),) if is_waiting else ())


def _scenes(table: Table, is_sure: bool) -> Iterator[_Scene]:
    reading = Reading(table.knowledge, table.journal)
    scenes = [_Scene()]
    for entry in table.journal:
        first = next(iter(entry.events))
        clauses = reading.clauses(entry)
        if first.head == "step":
            clauses = clauses[1:]
            if len(scenes) > 1 and scenes[-2].steps and not scenes[-1].clauses:
                scenes[-2].steps.append(first)
            else:
                scenes += [_Scene(steps=[first]), _Scene()]
        elif first.head in ("resolves", "does_nothing", "resolved"):
            scenes.append(_Scene(first.head != "resolved", busy=first.head != "resolves"))
            scenes[-1].gone = _gone(table, entry.before, first.value) if first.head == "resolves" else ()
        elif not first["resolved"]:
            scenes[-1].busy = True
        scenes[-1].clauses += clauses
    for scene in scenes:
        opening, rest = scene.clauses[: scene.resolves], scene.clauses[scene.resolves :]
        if opening and is_sure and not scene.busy and not rest:
            opening = [Clause(tellings.phrases("around")["idle"], {**opening[0].values, "gone": scene.gone})]
        scene.clauses = opening + [clause for same in repeats(rest, shape) for clause in combined(same)]
        if scene.clauses or scene.steps:
            yield scene


def _gone(table: Table, view: Facts, thing: str) -> tuple[Thing, ...]:
    stacked = view.first("stacked", object=thing)
    if stacked is None or not is_object(stacked.source) or "self" not in words(stacked.instructions):
        return ()
    became = stacked.context["became"]
    is_there = view.has("zone", object=(became and became[stacked.source]) or stacked.source)
    return () if is_there else (thing_of(table.knowledge, stacked.source, view),)


def _lines(voice: Voice, alike: list[_Scene]) -> list[str]:
    first = alike[0]
    if first.steps:
        return _steps(first.steps)
    columns = zip(*(scene.clauses for scene in alike), strict=True)
    clauses = [clause for column in columns for clause in combined(list(column))]
    lines = [voice.say(clause) for clause in clauses]
    resolved = clauses[0].values["it"] if first.resolves else ()
    if resolved and resolved[0].kind in ("trigger", "ability") and 1 < len(lines) < 4:
        return [f"{voice.things(resolved) if len(alike) > 1 else lines[0]}: {_as_one(voice, clauses[1:])}"]
    if resolved and len(lines) > 1 and lines[1].startswith(f"{voice.things(resolved)} enter"):
        return [_as_one(voice, clauses[:2]), *lines[2:]]
    return lines


def _as_one(voice: Voice, clauses: list[Clause]) -> str:
    """One or two clauses. A subject that they share is said once."""
    lines, subject = [voice.say(clause) for clause in clauses], voice.subject(clauses[0])
    if subject and subject == voice.subject(clauses[-1]) and not _BREAK.search(lines[0].removeprefix(subject)):
        return " and".join([lines[0], *(line.removeprefix(subject) for line in lines[1:])])
    return ", and ".join(lines)


def _steps(steps: list[Term]) -> list[str]:
    """Steps in which nothing happened, and then the one that the game is in."""
    names, lines = tellings.phrases("step"), []
    starts = [place for place, step in enumerate(steps) if step.value == "untap"]
    for place in starts:
        begins = f"{possessive(steps[place]['player'])} turn begins"
        lines.append(f"the rest of the turn passes, and {begins}" if place else begins)
    steps = steps[starts[-1] + 1 :] if starts else steps
    if not steps:
        return lines
    *passed, last = steps
    combat = "the rest of combat" if steps[0].value in _COMBAT[1:] else "combat"
    through = [combat if step.value in _COMBAT else f"the {names[step.value]}" for step in passed]
    through = [name for name in dict.fromkeys(through) if name != combat or last.value not in _COMBAT]
    way = f"through {listed_with_and(through)} " if through else ""
    return [*lines, f"play moves {way or 'on '}to {possessive(last['player'])} {names[last.value]}"]


def _things(clauses: Iterable[Clause]) -> Iterator[Thing]:
    for clause in clauses:
        for value in clause.values.values():
            yield from value if isinstance(value, tuple) else ()


def _shared(table: Table, told: list[Thing]) -> set[str]:
    """The names that things of more than one player go by, in the account or on the battlefield."""
    whose: dict[str, set[str]] = {}
    for thing in told:
        whose.setdefault(thing.name, set()).update([thing.whose] if thing.whose else ())
    present = {row[0] for row in table.situation.rows("zone") if row[1] == "battlefield"}
    owners = {row[0]: row[1] for row in table.situation.rows("owner")}
    for thing, called in table.situation.rows("called"):
        if thing in present and (name := short_name(called)) in whose:
            whose[name].add(owners[thing])
    return {name for name, players in whose.items() if len(players) > 1}


def _waiting(table: Table, view: Facts, thing: str) -> Thing:
    found = thing_of(table.knowledge, thing, view)
    return found._replace(whose=holder(view, thing) or found.whose, owned=True)


def _stack(voice: Voice, stack: list[Thing]) -> str:
    runs = [list(run) for _, run in groupby(stack, lambda thing: thing[1:])]
    texts = [voice.things(run) for run in runs[:MOST_WAITING]]
    texts += [f"{sum(map(len, runs[MOST_WAITING:])):,} more"] * (len(runs) > MOST_WAITING)
    return f"On the stack{', from the top' * (len(runs) > 1)}: {'; '.join(texts)}."
