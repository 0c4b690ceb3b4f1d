"""Reads the journal of one command, and says which of the two cards did what."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...game import Game
from ...game.events.forms import firing
from ...game.state.table import Entry, Table
from ...inference import Facts, Support, Term, Value, head, listed
from ...notation.functions import words
from ...notation.ids import is_object
from . import book

_KEYS = ("to", "from", "amount", "kind", "mana", "tapped", "counters", "player", "position")
_SHIELDS = ("prevent", "redirect")
_SOURCES = ("in_force", "ability", "has_ability")


class Part(NamedTuple):
    """What an object is to the pair: one of the cards, or something that it made."""

    role: int
    made: bool = False


class Seen(NamedTuple):
    """Something that one of the cards did, with nothing in it that tells one run from another."""

    role: int
    kind: str
    """`trigger`; `change`, where it replaced or stopped an event; or `event`."""
    word: Value
    key: tuple[Value, ...] = ()


@dataclass
class Sight:
    parts: Mapping[str, Part] = field(default_factory=dict)
    seen: list[Seen] = field(default_factory=list)
    touched: dict[int, set[str]] = field(default_factory=dict)
    """How the other card dealt with each: `picked`, `swept`, `counted` (counters), `damaged`, `handled` or `paid`."""

    def later(self) -> Sight:
        return Sight(self.parts)


class Watcher:
    def __init__(self, earlier: Sight, names: tuple[str, ...], acting: int | None) -> None:
        self._parts = dict(earlier.parts)
        self._sight = Sight(self._parts)
        self._names, self._acting = names, acting
        self._agent = acting
        self._resolving: tuple[str, ...] | None = None
        """The words of what is resolving."""
        self._changed: dict[Value, int] = {}

    def watch(self, table: Table | None, after: Game) -> Sight:
        for entry in table.journal if table else ():
            for event, why in entry.events.items():
                self._follow(event, entry.before)
                self._read(event, why, entry)
        view = after.situation.base
        for row in after.situation.rows("owner"):
            self._part(row[0], view)
        for fact in table.triggered if table else ():
            if part := self._part(fact.source, fact.support.view):
                self._sight.seen.append(Seen(part.role, "trigger", fact.ability, (part,)))
        return self._sight

    def _part(self, thing: Value, view: Facts) -> Part | None:
        if not is_object(thing):
            return None
        if thing not in self._parts and (called := view.first("called", object=thing)):
            roles = [role for role, name in enumerate(self._names) if name == called.name]
            if roles:
                self._parts[thing] = Part(self._acting if self._acting in roles else roles[0])
        return self._parts.get(thing)

    def _role(self, thing: Value, view: Facts) -> int | None:
        stacked = view.first("stacked", object=thing) if is_object(thing) else None
        part = self._part(stacked.source if stacked and stacked.kind != "spell" else thing, view)
        return part.role if part else None

    def _follow(self, event: Term, view: Facts) -> None:
        """Keep track of the cards as they move, and of what they make."""
        if event.head == "replaced":
            event = event.value
        if (event.head in ("creates", "copied") or event["created"]) and self._agent is not None:
            self._parts[event.value] = Part(self._agent, made=True)
        if event.head == "moves" and event["becomes"] and (part := self._part(event.value, view)):
            self._parts[event["becomes"]] = part

    def _read(self, event: Term, why: tuple[Support, ...], entry: Entry) -> None:
        view = entry.before
        if event.head in ("resolves", "does_nothing"):
            stacked = view.first("stacked", object=event.value)
            self._agent = self._role(event.value, view)
            self._resolving = words(stacked.instructions) if stacked else ()
        elif event.head == "resolved":
            self._agent, self._resolving = self._acting, None
        if event.head == "replaced":
            # A shield applies to damage that can't be prevented, and leaves it as it was.
            is_idle = event["becomes"] is event.value and head(event["ability"]) == "prevent"
            role = None if is_idle else self._role(event["source"], view)
            self._change(role, event.value, view, head(event["ability"]) in _SHIELDS)
        elif event.head == "rewritten":
            self._change(self._role(event.value, view), event, view, True)
        elif event.head == "impossible":
            fired = firing(why[0])
            causes = [each.row[0] for each in (fired.supports if fired else ()) if each.type in _SOURCES]
            for role in dict.fromkeys(self._role(cause, view) for cause in causes):
                self._change(role, event.value, view, True)
            if self._agent is not None and self._role(event.value.value, view) == 1 - self._agent:
                self._sight.touched.setdefault(1 - self._agent, set()).add("picked")
        elif event.head not in book.words("routine events") and not any(s.type == "state_based" for s in why):
            self._event(event, view)

    def _change(self, role: int | None, event: Term, view: Facts, shields: bool) -> None:
        if role is None:
            return
        subject = self._role(event.value, view)
        # A helper's damage is the helper's business, whoever it is dealt to, unless it is warded off.
        if event.head == "deals_damage" and subject is None and is_object(event["to"]) and not shields:
            return
        shared = event["serial"] is not None and self._changed.setdefault(event["serial"], role) != role
        self._sight.seen.append(Seen(role, "change", event.head, (self._label(event.value, view), shared)))

    def _event(self, event: Term, view: Facts) -> None:
        subject = self._role(event.value, view)
        agent = self._role(event["source"], view) if event.head == "targeted" else self._agent
        if agent is None and self._resolving is None and event.head != "targeted":
            agent = self._role(event["source"], view) if subject is None else subject
        if agent is None:
            return
        labels = tuple(self._label(each, view) for each in (event.value, *(event[key] for key in _KEYS)))
        self._sight.seen.append(Seen(agent, "event", event.head, labels))
        reached = (self._role(each, view) for each in (event["to"], *listed(event["about"])))
        if 1 - agent in (subject, *reached) and event.head != "produces":
            self._sight.touched.setdefault(1 - agent, set()).add(self._manner(event))

    def _manner(self, event: Term) -> str:
        if event.head == "activated":
            return "paid"
        if self._resolving is None or event.head == "targeted":
            return "picked"
        if event.head in ("counters_put", "counters_removed"):
            return "counted"
        is_sweep = "each" in self._resolving and {"choose", "search"}.isdisjoint(self._resolving)
        return "swept" if is_sweep else "damaged" if event.head == "deals_damage" else "handled"

    def _label(self, value: Value, view: Facts) -> Value:
        if isinstance(value, Term):
            return value.head
        return (self._part(value, view) or "helper") if is_object(value) else value
