"""Runs every check on some items, and sorts what is found into errors and warnings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..inference import Item, KnowledgeError, freeze, terms_in
from ..inference.language.files import suggest
from ..notation.words import Slot
from .causes import Causes, Counting
from .conditions import Walk
from .effects import Effects
from .loaded import Loaded
from .notes import UNKNOWN, Fault, Notes, Use
from .sorts import EVENTS, Sorts
from .twins import Twins


class Found(NamedTuple):
    errors: list[KnowledgeError]
    warnings: list[KnowledgeError]


def review(knowledge: Loaded, refused: Sequence[Item] = (), packaged: bool = False) -> Found:
    """The mistakes in a user's items, or else in the `packaged` ones. `refused` are a user's that did not load."""
    return _Review(knowledge, refused).found(packaged)


class _Review:
    def __init__(self, knowledge: Loaded, refused: Sequence[Item]) -> None:
        self._sorts = Sorts(knowledge)
        files = {item.file for item in knowledge.own}
        loaded = [item for item, _ in knowledge.reasoner.outlines]
        self._own = [item for item in loaded if item.file in files]
        self._packaged = [item for item in loaded if item.file not in files]
        self._refused = [item for item in refused if item.kind in ("rule", "define")]
        self._facts = [item for item in knowledge.items("fact") if item.file in files]

    def found(self, packaged: bool) -> Found:
        notes = self._read(self._packaged, False) if packaged else self._of_the_user()
        uses = {use for each in notes for use in each.uses}
        found = Found([], [])
        for each in notes:
            faults = [fault for fault in each.faults if self._stands(fault, uses, packaged)]
            placed = [(each.item.error(fault.message, fault.word, fault.inside), fault.doubtful) for fault in faults]
            for error, doubtful in {(e.line, e.message): (e, doubtful) for e, doubtful in placed}.values():
                (found.warnings if doubtful or each.item.version < 2 else found.errors).append(error)
        return found

    def _of_the_user(self) -> list[Notes]:
        self._infer()
        refused = [self._walked(item).notes for item in self._refused]
        return [*map(self._declared, self._facts), *self._read(self._own, True), *refused]

    def _walked(self, item: Item) -> Walk:
        walk = Walk(self._sorts, Notes(item))
        walk.item()
        # An outcome may be named where the walk can't tell that it is in an instruction.
        for term in terms_in(freeze(item.data)):
            if isinstance(term["as"], str):
                walk.notes.use("context", term["as"], None, True)
        return walk

    def _read(self, items: Iterable[Item], own: bool) -> list[Notes]:
        effects, counting = Effects(self._sorts), Counting(self._sorts)
        twins = Twins(counting)
        walks = [self._walked(item) for item in items]
        for walk in walks:
            effects.check(walk.notes)
            if own:
                Causes(counting, walk.notes, walk.scope).check()
                twins.check(walk.notes)
        return [walk.notes for walk in walks]

    def _infer(self) -> None:
        """A user's field takes the sort of what the rules put there, if they agree."""
        own_types = self._sorts.own_types
        put: dict[tuple[str, str], set[Slot]] = {}
        for item in self._own if own_types else ():
            for name, field, held in Walk(self._sorts, Notes(item)).item():
                put.setdefault((name, field), set()).add(Slot((held.sort,), held.many))
        # What `adds` puts there is not followed.
        changed = str([item.data.get("then") for item in self._own if "'fact'" in str(item.data.get("then"))])
        for (name, field), slots in put.items():
            if name in own_types and len(slots) == 1 and f"'fact': {{'{name}'" not in changed:
                self._sorts.inferred[name, field] = slots.pop()

    def _declared(self, item: Item) -> Notes:
        notes = Notes(item)
        declared, fields = item.data.get("sorts", {}), self._sorts.types[item.data["fact"]].fields
        if not isinstance(declared, dict):
            notes.fault("Write 'sorts' with a sort for each field, as in '{creature: object}'.", "sorts")
            return notes
        for field, sort in declared.items():
            if field not in fields:
                hint = suggest(field, fields) or f" Its fields are: {', '.join(fields) or 'none'}."
                notes.fault(f"'{item.data['fact']}' has no field '{field}'.{hint}", field, declared)
            if str(sort).rstrip("*") not in self._sorts.names:
                hint = suggest(sort, self._sorts.names) or f" The sorts: {', '.join(self._sorts.names)}."
                notes.fault(f"'{sort}' is no sort.{hint}", sort, declared)
        return notes

    def _stands(self, fault: Fault, uses: set[Use], packaged: bool) -> bool:
        if fault.unless & uses or (fault.only_if and not fault.only_if & uses):
            return False
        # Events are declared, but the packaged rules have some words of the notation that only they use.
        inner = {use for use in fault.unless if use.sort not in (*EVENTS, "anything") and use.word != UNKNOWN}
        return packaged or inner.isdisjoint(self._packaged_uses(inner))

    def _packaged_uses(self, sought: set[Use]) -> Iterator[Use]:
        words = {use.key or use.word for use in sought}
        for item, text in self._texts if words else ():
            if any(f"'{word}'" in text or f".{word}" in text for word in words):
                yield from self._walked(item).notes.uses

    @cached_property
    def _texts(self) -> list[tuple[Item, str]]:
        return [(item, str(item.data)) for item in self._packaged]
