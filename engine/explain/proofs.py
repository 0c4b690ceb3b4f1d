"""Lays proofs out: a few lines, the whole tree, or a diagram."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ..inference.language.citations import house_citation, in_words
from ..inference.proofs.proof import house_rules

if TYPE_CHECKING:
    from ..inference import Proof, Rule

BRIEF_LINES = 8
MAX_LINES = 5_000
MAX_DEPTH = 40


@dataclass
class Line:
    text: str
    cites: tuple[str, ...] = ()
    below: list[Line] = field(default_factory=list)
    house_rules: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text + clauses(self.cites, self.house_rules)


def clauses(cites: Sequence[str], house_rules: Sequence[str] = ()) -> str:
    return f"  ({in_words(cites, house_rules)})" if cites or house_rules else ""


def _line(proof: Proof, note: str = "", below: Iterable[Line] = ()) -> Line:
    return Line(proof.text + note, tuple(proof.cites), list(below), proof.house_rules)


def _other_house_rules(proofs: Sequence[Proof], lines: list[Line]) -> list[Line]:
    """However much is left out, each house rule that the proofs rest on is named."""
    shown = {name for _, _, line in rows(lines) for name in line.house_rules}
    return [Line(house_citation(name)) for name in house_rules(proofs) if name not in shown]


def ruling_text(rule: Rule) -> str:
    ruling = rule.ruling or {}
    return f"{ruling.get('card')} ({ruling.get('date')}): {rule.says}"


def _rulings(proof: Proof) -> list[Line]:
    return [Line(f"Ruling: {ruling_text(rule)}") for rule in proof.rulings]


def _reasons(proof: Proof, seen: set[int]) -> Iterator[Proof]:
    """The nearest steps under a proof that rest on a clause, a ruling or a house rule."""
    waiting = list(reversed(proof.premises))
    while waiting:
        premise = waiting.pop()
        if id(premise) not in seen:
            seen.add(id(premise))
            if premise.cites or premise.rulings or premise.house_rules:
                yield premise
            else:
                waiting += reversed(premise.premises)


def brief(proofs: Sequence[Proof]) -> list[Line]:
    """What a judge would say: the conclusions, their own reasons, and then the nearest ones that add something."""
    seen = {id(proof) for proof in proofs}
    roots = list({(p.text, tuple(p.cites)): p for p in proofs}.values())
    queue = [(proof, _line(proof, below=_rulings(proof))) for proof in roots[:BRIEF_LINES]]
    lines = [line for _, line in queue]
    said = {line.text for line in lines}
    cited = {cite for line in lines for cite in line.cites}
    ruled = {rule for proof, _ in queue for rule in proof.rulings}
    housed = {name for line in lines for name in line.house_rules}
    left_out = len(roots) > BRIEF_LINES
    for place, (proof, line) in enumerate(queue):
        for reason in _reasons(proof, seen):
            # A fact that was only read off a card goes without saying, unless that card is not yet named.
            card, has, _ = reason.text.partition(" has ")
            source = bool(has) and not reason.premises and not any(card in text for text in said)
            telling = (reason.premises or reason.says or source) and reason.text not in said
            # A chain of like facts is followed to its end.
            adds = place < len(lines) or not cited.issuperset(reason.cites) or reason.support.type == proof.support.type
            unsaid = not ruled.issuperset(reason.rulings) or not housed.issuperset(reason.house_rules)
            if unsaid or (telling and (adds or source) and len(said) < BRIEF_LINES):
                said.add(reason.text)
                cited.update(reason.cites)
                ruled.update(reason.rulings)
                housed.update(reason.house_rules)
                line.below.append(_line(reason, below=_rulings(reason)))
                queue.append((reason, line.below[-1]))
            else:
                left_out |= bool(telling and adds)
                queue.append((reason, line))
    return lines + _other_house_rules(proofs, lines) + [Line("('why all' has the rest.)")] * left_out


def whole(proofs: Sequence[Proof]) -> list[Line]:
    """Every step. One that is used twice is spelled out once, and a very deep one goes on as a tree of its own."""
    seen: set[int] = set()
    roots = list(proofs)

    def lay_out(proof: Proof, depth: int) -> Line:
        if id(proof) in seen:
            return _line(proof, " (see above)" * bool(proof.premises))
        if proof.premises and len(seen) >= MAX_LINES:
            return _line(proof, f" (cut short at {MAX_LINES:,} steps)")
        if proof.premises and depth == MAX_DEPTH:
            roots.append(proof)
            return _line(proof, " (see below)")
        seen.add(id(proof))
        below = [Line(f"Rule: {proof.says}")] if proof.says and proof.says != proof.text else []
        below += _rulings(proof) + [lay_out(premise, depth + 1) for premise in proof.premises]
        return _line(proof, below=below)

    return [lay_out(proof, 0) for proof in roots]


def rows(lines: Iterable[Line]) -> Iterator[tuple[str, str, Line]]:
    """Each line of some trees, with the guides before it and those before its continuation."""

    def branches(line: Line, guides: str) -> Iterator[tuple[str, str, Line]]:
        for below in line.below:
            last = below is line.below[-1]
            further = guides + ("   " if last else "│  ")
            yield guides + ("└─ " if last else "├─ "), further, below
            yield from branches(below, further)

    for line in lines:
        yield "", "", line
        yield from branches(line, "")


def tree(lines: Iterable[Line]) -> str:
    return "\n".join(f"{guides}{line}" for guides, _, line in rows(lines))


def _graph(proofs: Sequence[Proof]) -> tuple[list[list[str]], list[tuple[int, int]]]:
    """The label of each step, and the arrows from premises to conclusions."""
    steps = list({id(proof): proof for proof in proofs}.values())
    places = {id(proof): place for place, proof in enumerate(steps)}
    arrows = []
    for place, proof in enumerate(steps):
        for premise in proof.premises:
            if id(premise) not in places:
                places[id(premise)] = len(steps)
                steps.append(premise)
            arrows.append((places[id(premise)], place))
    texts = (
        [p.text, clauses(p.cites).strip(), *map(house_citation, p.house_rules), *map(str, _rulings(p))] for p in steps
    )
    return [[row for text in label for row in textwrap.wrap(text, 48)] for label in texts], list(dict.fromkeys(arrows))


def mermaid(proofs: Sequence[Proof]) -> str:
    def escape(text: str) -> str:
        return "".join(f"#{ord(letter)};" if letter in '"#&<>`$\\%' else letter for letter in text)

    labels, arrows = _graph(proofs)
    nodes = [f'  n{place}["{"<br/>".join(map(escape, label))}"]' for place, label in enumerate(labels)]
    return "\n".join(["flowchart BT", *nodes, *(f"  n{start} --> n{end}" for start, end in arrows)])


def graphviz(proofs: Sequence[Proof]) -> str:
    def escape(label: list[str]) -> str:
        return "\\n".join(row.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for row in label)

    labels, arrows = _graph(proofs)
    nodes = [f'  n{place} [label="{escape(label)}"];' for place, label in enumerate(labels)]
    edges = [f"  n{start} -> n{end};" for start, end in arrows]
    return "\n".join(["digraph proof {", "  rankdir=BT;", "  node [shape=box];", *nodes, *edges, "}"])
