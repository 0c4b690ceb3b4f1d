"""Chooses the events of a very long action whose proofs are gone through at once, for their clauses and rulings."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from ..inference import Proof, Term, Value, head
from ..notation.ids import is_object
from .state.situation import Situation

MOST_PROVED = 400
"""Up to this many, all are."""
AT_EACH_END = 3


def representative(after: Situation, proofs: Sequence[Proof]) -> Sequence[Proof]:
    """The first and last few of each kind. The rest unfold when someone asks why."""
    if len(proofs) <= MOST_PROVED:
        return proofs
    names = {row[0]: row[1] for row in after.rows("called")}
    places: dict[Hashable, list[int]] = {}
    for place, proof in enumerate(proofs):
        places.setdefault((proof.support.type, _kind(proof.support.row, names)), []).append(place)
    kept = {place for alike in places.values() for place in (*alike[:AT_EACH_END], *alike[-AT_EACH_END:])}
    return [proofs[place] for place in sorted(kept)]


def _kind(row: Sequence[Value], names: dict[Value, Value]) -> Hashable:
    """Things are alike if they have one name, and all numbers are."""
    values = [each for value in row for each in ((*value, *value.fields.values()) if type(value) is Term else (value,))]
    return tuple([names.get(v) if is_object(v) else v for v in map(head, values) if type(v) is str])
