"""Weighs the steps of a proof, and keeps those that a short one has room for."""

from __future__ import annotations

import heapq
import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import count, islice
from math import inf

from ...game import Game
from ...game.grounds import bearing, is_aside
from ...game.inquest import Inquest
from ...inference import Proof
from ...inference.language.terms import words_in
from ...inference.proofs.proof import house_rules
from ..proofs import clauses, ruling_text
from . import layers
from .steps import Scales, Step, event_of, kind_of
from .wording import Wording

MOST_LINES, MOST_CHARACTERS, MOST_CLAUSES = 7, 800, 10
MOST_OF_A_KIND = {"ruling": 1, "total_cost": 2, "define": 2}
MOST_WEIGHED = 1_500
LEAST_WEIGHT = 3.5
FADING = 0.4
"""What a step loses for each line that stands between it and the answer."""


def short_proof(game: Game, asked: Inquest, proofs: Sequence[Proof]) -> list[Step]:
    """The deciding reason, and then the others in the order in which they came about."""
    scales = Scales(game.situation.base)
    weighed = list(islice(_weighed(scales, asked, proofs), MOST_WEIGHED))
    fired = {proof.support.row[0] for proof, _, _ in weighed if kind_of(proof) == "triggered"}
    worth = [
        (proof, weight - faded)
        for proof, weight, faded in weighed
        if weight and kind_of(proof) != "applying" and not _is_plain_miss(proof, fired)
    ]
    steps = [*Wording(game, scales, asked, [proof for proof, _, _ in weighed]).steps(worth), *_rulings(weighed)]
    times = _Times()
    for step in steps:
        step.time = times.of(step.proofs[0])
    effects = scales.weight_of("applying")
    altered = [(proof, effects - faded) for proof, _, faded in weighed if layers.altered(proof)]
    steps += layers.steps(game, scales, asked, altered)
    housed = house_rules(proofs)
    reserved = len(clauses((), housed)) + 50 * bool(housed)
    kept = _fitting(sorted(steps, key=lambda step: (bool(step.unless_named), -step.weight)), reserved, asked.verb)
    # A ruling only comments, so it never leads.
    kept.sort(key=lambda step: (step.kind == "ruling", -step.weight))
    kept[1:] = sorted(kept[1:], key=lambda step: (step.kind == "ruling", step.time))
    if kept and kept[0].in_layers:
        # No one layer decides: they are followed in order, and what led to them comes after.
        lead = kept[0].kind
        kept.sort(key=lambda step: step.time if step.kind == lead else (inf, 0))
    # However much is left out, each house rule that the answer rests on is named.
    if unnamed := [name for name in housed if not any(name in step.house_rules for step in kept)]:
        kept.append(Step("it also rests on this table's own rules", [], 0, house_rules=tuple(unnamed)))
    return kept


def _is_plain_miss(proof: Proof, fired: set[str]) -> bool:
    """Of a card that did trigger, no one asks why it passed over some other event."""
    is_mismatch = proof.rule is not None and proof.rule.id == "event-does-not-match"
    return is_mismatch and proof.support.row[0] in fired


def _weighed(scales: Scales, asked: Inquest, proofs: Sequence[Proof]) -> Iterator[tuple[Proof, float, float]]:
    """Each step, nearest the answer first, with its weight and what it loses by its distance."""
    order = count()
    waiting = [(0.0, next(order), proof) for proof in proofs]
    seen: set[Hashable] = set()
    while waiting:
        faded, _, proof = heapq.heappop(waiting)
        # What happened is one fact, in however many views it is seen.
        key = proof.support[1:] if kind_of(proof) in ("triggered", "replaces", "reason") else id(proof)
        if key not in seen:
            seen.add(key)
            weight = _weight(scales, asked, proof, faded == 0)
            yield proof, weight, faded
            for premise in bearing(proof):
                further = faded + FADING * (weight > 2) + 3 * is_aside(proof, premise)
                heapq.heappush(waiting, (further, next(order), premise))


def _weight(scales: Scales, asked: Inquest, proof: Proof, is_direct: bool) -> float:
    weight, event = scales.weight(proof), event_of(proof)
    if event and event.head == "moves":
        if asked.verb == "count" and is_direct and asked.word in (event["to"], event["from"]):
            return 3.6 if event["from"] == "stack" and event["to"] == "battlefield" else 7
        weight = 2 if event["to"] in ("battlefield", "stack") and event["from"] in ("hand", "stack") else weight
    elif event and event.head in ("cast", "activated", "played", "attacks") and is_direct:
        return 4 if asked.verb == "action" else 3.7 if asked.verb.startswith("can ") else weight
    elif event and event.head == "produces" and asked.verb in ("can cast", "can activate", "action"):
        return 3.6
    elif event and event.head in asked.words and event.value in asked.things and asked.verb == "is":
        return 9
    is_named = not set(asked.things).isdisjoint(words_in(event or proof.support.row[:2]))
    return weight + (is_named and weight > 2)


def _rulings(weighed: Sequence[tuple[Proof, float, float]]) -> Iterator[Step]:
    for proof, _, faded in weighed:
        for rule in proof.rulings:
            text = "Ruling: " + re.sub(r'\.("?)$', r"\1", ruling_text(rule))
            yield Step(text, [proof], 6 - faded, rule.cites[:2], kind="ruling")


class _Times:
    """When a step came about: with the latest event that it rests on, and after its premises."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[float, int]] = {}

    def of(self, proof: Proof, depth: int = 0) -> tuple[float, int]:
        if id(proof) not in self._known:
            serial = proof.support.row[0]["serial"] if kind_of(proof) in ("event", "replaces", "impossible") else None
            below = [self.of(each, depth + 1) for each in proof.premises] if depth < 6 else []
            time, place = max([(float(serial or 0), 0), *below])
            self._known[id(proof)] = time, place + 1
        return self._known[id(proof)]


def _length(step: Step) -> int:
    return len(step.text) + len(clauses(step.cites, step.house_rules)) + len("1. .\n")


def _fitting(steps: list[Step], reserved: int, verb: str) -> list[Step]:
    """The weightiest that fit. A quotation takes what room is left."""
    kept: dict[str, Step] = {}
    kinds: Counter[str] = Counter()
    repeats: Counter[str] = Counter()
    room = MOST_CHARACTERS - reserved - 40
    for step in steps:
        step.text = _shortened(step.text)
        most = MOST_OF_A_KIND.get(step.kind, 5 if step.kind.startswith("layers") else 3)
        is_wanted = step.weight >= (LEAST_WEIGHT if kept else 1) and kinds[step.kind] < most
        if step.unless_named and any(step.unless_named.lower() in text.lower() for text in kept):
            continue
        if step.text in kept:
            kept[step.text].proofs += step.proofs
            repeats[step.text] += step.kind != "ruling" and kind_of(step.proofs[0]) in ("triggered", "event")
        elif is_wanted and len(kept) < MOST_LINES and _length(step) <= room:
            kept[step.text] = step
            kinds[step.kind] += 1
            room -= _length(step)
    chosen = list(kept.values())
    # The proof of a loop reaches back into some earlier rounds, so a count would mislead.
    for text, more in (+repeats).most_common(0 if verb == "loop" else 3):
        kept[text].text += ", twice" if more == 1 else f", {more + 1:,} times"
    _ration_clauses(chosen)
    for step in chosen[:1]:
        # It is printed from the notation, so it may differ from the card's own words.
        whose = f"{step.quoted}'s ability is " * bool(step.quoted)
        addition = f' ({whose}read as "{step.quote}")'
        step.text += addition * bool(step.quote and len(addition) <= room)
    return chosen


def _ration_clauses(steps: list[Step]) -> None:
    """Each line has a clause before any has two, and one that is already shown gives way to one that is not."""
    shown: set[str] = set()
    cited = sum(bool(step.cites) for step in steps)
    for step in steps:
        fresh = sorted(step.cites, key=lambda clause: clause in shown)
        has_room = len(fresh) > 1 and cited < MOST_CLAUSES and fresh[1] not in shown
        cited += has_room
        step.cites = tuple(clause for clause in step.cites if clause in fresh[: 1 + has_room])
        shown.update(step.cites)


def _shortened(text: str) -> str:
    """A long line loses the ends of its quotations."""
    return text if len(text) <= 170 else re.sub(r'"([^"]{30,45}\w)[ ,:][^"]{8,}"', r'"\1 ..."', text)[:400]
