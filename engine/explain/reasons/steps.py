"""A line that a short proof may have, and the weights and clauses that knowledge/reasons/weights.yaml gives it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from ...game.grounds import bearing
from ...inference import Proof, Term, View
from ...inference.language.terms import words_in

MOST_CLAUSES_A_LINE = 2
MOST_LENDERS = 12


@dataclass(eq=False)
class Step:
    text: str
    proofs: list[Proof]
    """The steps of the whole proof that it stands for."""
    weight: float
    cites: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()
    quote: str = ""
    """The ability at work, which is added if there is room."""
    quoted: str = ""
    """Whose ability that is, where the line ends by naming some other card."""
    kind: str = ""
    """A proof has only a few lines of one kind."""
    in_layers: bool = False
    """It tells what one effect did to an object."""
    unless_named: str = ""
    """A card or a keyword. If a weightier line names it, this one is not needed."""
    time: tuple[float, int] = (0, 0)
    within: Sequence[Proof] = ()
    """The steps below that have no line of their own, and show when this one is opened."""


class Scales:
    def __init__(self, view: View) -> None:
        self._facts: dict[str, int] = dict(view.relation("table_telling_facts").rows)
        self._events: dict[str, int] = dict(view.relation("table_telling_events").rows)
        self._everyday: dict[str, int] = {
            str(clause): degree for clause, degree in view.relation("table_everyday_clauses").rows
        }
        self._lending = {row[0] for row in view.relation("table_facts_that_lend_their_clauses").rows}
        self._rules: dict[str, int] = dict(view.relation("table_telling_rules").rows)
        self._keywords: dict[str, str] = dict(view.relation("table_keywords_that_share_a_rule").rows)
        self.cost_names: dict[str, str] = dict(view.relation("table_parts_of_a_cost").rows)

    def weight_of(self, kind: str) -> int:
        return self._facts.get(kind, 0)

    def weight(self, proof: Proof) -> int:
        kind, row = kind_of(proof), proof.support.row
        if kind == "reason":
            return int(row[2])
        if kind == "event":
            return self._events.get(row[0].head, 5)
        if proof.rule and (name := str(proof.rule.item.data[proof.rule.item.kind])) in self._rules:
            return self._rules[name]
        # What a user's own rule concludes is never routine.
        return max(self._facts.get(kind, 0), 7 * bool(proof.rule and proof.rule.house_rules))

    def lenders(self, proof: Proof) -> Iterator[Proof]:
        """The steps just below that have no line of their own, but whose clauses belong on this one."""
        reached = [proof]
        for each in reached:
            for premise in bearing(each):
                lends = kind_of(premise) in self._lending or (kind_of(each), kind_of(premise)) == ("effect", "event")
                if lends and premise not in reached and len(reached) < MOST_LENDERS:
                    reached.append(premise)
                    yield premise

    def clauses(self, proofs: Iterable[Proof]) -> tuple[str, ...]:
        """The most particular clauses of some steps, the earlier the better."""
        kept: dict[str, str] = {}
        for clause in sorted((each for proof in proofs for each in self._cited(proof)), key=self._degree):
            # Of 613.4a and 613.4b, one will do.
            kept.setdefault(clause.rstrip(ascii_lowercase), clause)
        found = list(kept.values())
        return tuple([each for each in found if self._degree(each) < 2] or found[:1])[:MOST_CLAUSES_A_LINE]

    def _degree(self, clause: str) -> int:
        return self._everyday.get(clause, 0)

    def _cited(self, proof: Proof) -> Iterator[str]:
        """One clause of each rule, since its others are for other cases."""
        for kind, rule in proof.rules:
            # What else an event may be called matters to triggers alone.
            if not rule.ruling and (kind != "occurs" or kind_of(proof) in ("triggered", "near_miss")):
                cites = rule.cites
                shared = {section for cite in cites if (section := cite.rstrip(ascii_lowercase)) in self._keywords}
                if len(shared) > 1:
                    words = {word for each in (proof, *proof.premises) for word in words_in(each.support.row)}
                    idle = {section for section in shared if self._keywords[section] not in words}
                    cites = tuple(cite for cite in cites if cite.rstrip(ascii_lowercase) not in idle)
                yield from cites[:1]

    def step(self, text: str, proof: Proof, weight: float, *more: Proof) -> Step:
        """With the clauses and house rules of these steps, and of those that lend theirs."""
        nodes = [proof, *more]
        nodes += [lender for node in list(nodes) for lender in self.lenders(node)]
        # A keyword's clause says more than that of the machinery which it sets off.
        nodes.sort(key=lambda node: kind_of(node) not in ("means", "state_based"))
        housed = tuple(dict.fromkeys(name for node in nodes for name in node.house_rules))
        clauses = self.clauses(nodes)
        return Step(text, [proof, *more], weight + 3 * bool(housed), clauses, housed, kind=kind_of(proof), within=nodes)


def kind_of(proof: Proof) -> str:
    return "define" if proof.support.type.startswith("define ") else proof.support.type


def event_of(proof: Proof) -> Term | None:
    return proof.support.row[0] if proof.support.type == "event" else None
