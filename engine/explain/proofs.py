"""Lays proofs out: as a tree or as a diagram."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ..inference.language.citations import house_citation, in_words

if TYPE_CHECKING:
    from ..inference import Proof, Rule

MOST_ARROWS, MOST_CHARACTERS = 500, 49_000  # Mermaid draws no more
MAX_LINES = 5_000
MAX_DEPTH = 40


@dataclass
class Line:
    text: str
    cites: tuple[str, ...] = ()
    below: list[Line] = field(default_factory=list)
    house_rules: tuple[str, ...] = ()
    proof: Proof | None = field(default=None, repr=False, compare=False)
    """The step that it tells, which can be opened in its turn."""

    def __str__(self) -> str:
        return self.text + clauses(self.cites, self.house_rules)


def clauses(cites: Sequence[str], house_rules: Sequence[str] = ()) -> str:
    return f"  ({in_words(cites, house_rules)})" if cites or house_rules else ""


def _line(proof: Proof, note: str = "", below: Iterable[Line] = ()) -> Line:
    return Line(proof.text + note, tuple(proof.cites), list(below), proof.house_rules, proof)


def ruling_text(rule: Rule) -> str:
    """The official wording in quotation marks, if it has been imported, and otherwise ours."""
    ruling = rule.ruling or {}
    words = f'"{ruling["text"]}"' if "text" in ruling else rule.says
    return f"{ruling.get('card')} ({ruling.get('date')}): {words}"


def _rulings(proof: Proof) -> list[Line]:
    return [Line(f"Ruling: {ruling_text(rule)}") for rule in proof.rulings]


def opened(proofs: Sequence[Proof]) -> list[Line]:
    """The rules behind some steps, and the facts that those rules read."""
    said = [Line(f"Rule: {proof.says}", proof.cites) for proof in proofs if proof.says and proof.says != proof.text]
    said += [
        line for proof in proofs for line in (*_rulings(proof), *(_line(p) for p in proof.premises if p not in proofs))
    ]
    return list({str(line): line for line in said}.values())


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


class Graph(NamedTuple):
    labels: list[list[str]]
    arrows: list[tuple[int, int]]
    """From premises to conclusions."""


def graph_of(lines: Sequence[tuple[Line, Sequence[int]]]) -> Graph:
    """Each line comes with the places of those that it rests on. The last are left out of too large a diagram."""
    labels: list[list[str]] = []
    arrows: dict[tuple[int, int], None] = {}
    supporting: dict[int, list[int]] = {}
    size = 0
    for place, (line, premises) in enumerate(lines):
        texts = [line.text, clauses(line.cites).strip(), *map(house_citation, line.house_rules), *map(str, line.below)]
        label = [row for text in texts for row in textwrap.wrap(text, 48)]
        new = [(place, later) for later in supporting.get(place, ())] + [(at, place) for at in premises if at < place]
        size += len(_node(place, label)) + 16 * len(new) + 1
        if size > MOST_CHARACTERS or len(arrows) + len(new) > MOST_ARROWS:
            return Graph(
                [*labels, [f"{len(lines) - place:,} more steps are left out.", "'why all' has them."]], list(arrows)
            )
        labels.append(label)
        arrows |= dict.fromkeys(new)
        for at in premises:
            supporting.setdefault(at, []).append(place)
    return Graph(labels, list(arrows))


def whole_graph(proofs: Sequence[Proof]) -> Graph:
    """Every step, those nearest the answer first."""
    steps = list({id(proof): proof for proof in proofs}.values())
    places = {id(proof): place for place, proof in enumerate(steps)}
    for proof in steps:
        for premise in proof.premises:
            if places.setdefault(id(premise), len(steps)) == len(steps):
                steps.append(premise)
    return graph_of([(_line(p, below=_rulings(p)), [places[id(each)] for each in p.premises]) for p in steps])


def _node(place: int, label: list[str]) -> str:
    def escape(text: str) -> str:
        return "".join(f"#{ord(letter)};" if letter in '"#&<>`$\\%' else letter for letter in text)

    return f'  n{place}["{"<br/>".join(map(escape, label))}"]'


def mermaid(graph: Graph) -> str:
    nodes = [_node(place, label) for place, label in enumerate(graph.labels)]
    return "\n".join(["flowchart BT", *nodes, *(f"  n{start} --> n{end}" for start, end in graph.arrows)])


def graphviz(graph: Graph) -> str:
    def escape(label: list[str]) -> str:
        return "\\n".join(row.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for row in label)

    labels, arrows = graph
    nodes = [f'  n{place} [label="{escape(label)}"];' for place, label in enumerate(labels)]
    edges = [f"  n{start} -> n{end};" for start, end in arrows]
    return "\n".join(["digraph proof {", "  rankdir=BT;", "  node [shape=box];", *nodes, *edges, "}"])
