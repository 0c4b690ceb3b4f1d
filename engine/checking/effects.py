"""Finds the rules and conclusions that can have no effect, as facts/checks/effects.yaml describes them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import combinations
from typing import Any

from ..inference import Item
from ..inference.language.program import DEFINES
from .notes import Notes
from .sorts import Sorts
from .written import Entry, entries_of, head_of, is_computed, single, within

_FACES = ("face", "copiable", "default_controller", "last_known")
_CHANGES = ("adds", "drops", "adjusts")


class Effects:
    def __init__(self, sorts: Sorts) -> None:
        self._sorts = sorts
        self._kept = {*sorts.value("kept"), *(n for n, type in sorts.types.items() if "on_leaving" in type.meta)}
        self._given = {*self._kept, *sorts.value("given")} - sorts.own_types
        self._asked = {name: data for data in sorts.data("conclusions") for name in data["conclusions"]}
        self._reads: dict[str, list[set[str]]] = {}
        for _, outline in sorts.knowledge.reasoner.outlines:
            for name in outline.concludes:
                self._reads.setdefault(name, []).append(set(outline.reads) - {DEFINES})
        self._tied: dict[tuple[str, ...], set[str]] = {}

    def check(self, notes: Notes) -> None:
        self._clashes(notes)
        for entry in entries_of(notes.item.data.get("then"), self._sorts.types):
            if entry.type in self._given:
                default = f"As an event happens, a rule may change it with 'adds: {{fact: {{{entry.type}: ...}}}}'."
                advice = default if entry.type in self._kept else "Put it under 'when'."
                advice = self._sorts.value("instead").get(entry.type, advice)
                if entry.type in self._kept and any(isinstance(line, str) for line in notes.item.spoken or ()):
                    usual = "Conclude the event that brings it about, or after an event write 'from now on ...'."
                    advice = self._sorts.value("instead_in_sentences").get(entry.type, usual)
                message = f"Only the game gives '{entry.type}', so to conclude it has no effect. {advice}"
                notes.fault(message, entry.type, entry.source)
            elif entry.type in self._sorts.value("single") and self._read_by(notes.item).isdisjoint(_FACES):
                example = f"'rule_alters: {{object: $object, characteristic: {entry.type}, how: set, value: ...}}'"
                message = f"This gives a second '{entry.type}' beside the first. To change it, conclude {example}."
                notes.fault(message, entry.type, entry.source)
            elif entry.type in self._asked:
                self._when(notes, entry, self._asked[entry.type])
                self._fields(notes, entry, self._asked[entry.type])

    def _clashes(self, notes: Notes) -> None:
        """Two conditions that never hold together."""
        keys = self._sorts.table("one_for") | dict.fromkeys(("turn", "moment", "layer"), "")
        for one, other in combinations(entries_of(notes.item.data.get("when"), self._sorts.types), 2):
            pair = {one.type, other.type}
            if pair & {"event", "occurs"} and (rest := pair.intersection(self._sorts.value("never_with_an_event"))):
                message = (
                    f"This rule can never fire: no event happens while there is '{rest.pop()}'. Keep one of the two."
                )
                notes.fault(message, other.type, other.source)
            elif len(pair) == 1 and one.type in keys and one.type != "name":
                same = [(one.fields.get(key), other.fields.get(key)) for key in keys[one.type].split()]
                for name, value in (
                    other.fields.items() if all(a == b and a not in (None, "_") for a, b in same) else ()
                ):
                    values = value, one.fields.get(name)
                    if value != values[1] and all(isinstance(v, str | int) and not is_computed(v) for v in values):
                        message = f"This rule can never fire: the {name} is never both '{values[1]}' and '{value}'. "
                        notes.fault(message + "For one or the other, put the two under 'any'.", value, other.source)

    def _spread(self, start: Iterable[str], joins: Callable[[str, set[str]], bool]) -> set[str]:
        found = set(start)
        while more := {name for name in self._reads if name not in found and joins(name, found)}:
            found |= more
        return found

    @cached_property
    def _passing(self) -> set[str]:
        """The types that have facts only while something is going on."""
        return self._spread(
            self._sorts.value("given"),
            lambda name, found: (any if name in self._sorts.own_types else all)(
                reads & found or name in reads for reads in self._reads[name]
            ),
        )

    def _tied_to(self, given: tuple[str, ...]) -> set[str]:
        """Those of them that may rest on one of these."""
        if given not in self._tied:
            self._tied[given] = self._spread(
                given, lambda name, found: name in self._passing and any(reads & found for reads in self._reads[name])
            )
        return self._tied[given]

    def _when(self, notes: Notes, entry: Entry, asked: dict[str, Any]) -> None:
        needed = entries_of(notes.item.data.get("when"), self._sorts.types)
        opening = f"'{entry.type}' can have no effect here"
        if "during" in asked and self._tied_to(tuple(asked["during"])).isdisjoint(self._read_by(notes.item)):
            message = f"'{entry.type}' is tied to nothing: {asked['lacking']}. {asked['advice']}"
            notes.fault(message, entry.type, entry.source)
        for condition in needed:
            if "never_during" in asked and condition.type in (*asked["never_during"], "occurs"):
                message = f"{opening}: the game never asks for it while there is '{condition.type}'. {asked['advice']}"
                notes.fault(message, entry.type, entry.source)
            moment = condition.fields.get("moment") if condition.type == "moment" else None
            if moment in self._sorts.sorts["moment"].are and moment not in asked.get("at", [moment]):
                message = f"{opening}: the game never asks for it at '{moment}'. Write 'moment: {asked['at'][0]}'."
                notes.fault(message, moment, condition.source)

    def _read_by(self, item: Item) -> set[str]:
        parts = list(within(item.data.get("when")))
        return {single(part)[0] for part in parts if isinstance(part, dict)} | {p for p in parts if isinstance(p, str)}

    def _fields(self, notes: Notes, entry: Entry, asked: dict[str, Any]) -> None:
        known = self._sorts.types[entry.type].fields
        for name in asked.get("needs", ()):
            if name in known and name not in entry.fields:
                wanted = self._sorts.says(self._sorts.field(entry.type, name).kinds[0])
                message = f"The game can do nothing with '{entry.type}' that has no '{name}'. Add it"
                notes.fault(message + ("." if wanted == "anything" else f", with {wanted}."), entry.type, entry.source)
        built = entry.fields.get(asked.get("in_hand", ""))
        if built is not None and not is_computed(built):
            message = f"'{entry.type}' needs the very event that is about to happen, and not one like it. "
            notes.fault(message + asked["advice"], head_of(built), entry.source)
        changed = head_of(entry.fields.get("fact")) if entry.type in _CHANGES else None
        if changed in self._sorts.types:
            self._change(notes, entry, str(changed))

    def _change(self, notes: Notes, entry: Entry, name: str) -> None:
        inside = entry.fields["fact"] if isinstance(entry.fields["fact"], dict) else entry.source
        if name in self._reads and name not in self._sorts.own_types:
            advice = "Have an effect change it" if self._sorts.types[name].meta.get("characteristic") else "Conclude it"
            message = f"The rules work out '{name}' afresh, so '{entry.type}' cannot change it. {advice} instead."
            notes.fault(message, name, inside)
        elif entry.type == "adjusts" and "amount" not in self._sorts.types[name].fields:
            notes.fault(f"'{name}' has no field 'amount' to adjust. Write 'adds' or 'drops'.", name, inside)
