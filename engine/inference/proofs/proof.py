"""Proofs: the record of the rules that fired, unfolded as it is read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple
from weakref import ref

from ..language.rules import Rule
from ..language.sentences import fill, sentence
from ..language.terms import Term, Value
from ..matching.frame import Frame
from ..matching.gates import Gated
from ..matching.relation import Origin
from ..matching.rows import Record
from ..matching.view import Firing, Support, View

Namer = Callable[[View, Value], str]


_STEP = 30  # units of work


class _Traced(NamedTuple):
    rule: Rule | None
    origin: Origin = None
    explained: Sequence[Rule] = ()
    record: Record | None = None
    """In place of a firing in the fact's own view, which that view could not keep without keeping itself alive."""


class Proof:
    """One fact and why it holds. `rule` is None for a fact that no rule derived."""

    def __init__(self, support: Support, prover: _Prover) -> None:
        self.support = support
        self._prover = prover
        view, name, _ = support
        view.rulebase.budget.spend(_STEP)
        self._define = name in view.rulebase.define_steps
        self._quiet = not self._define and view.rulebase.type_of(name).quiet
        self._found: _Traced | None = None

    @property
    def rule(self) -> Rule | None:
        return (self._found or self._traced()).rule

    @property
    def says(self) -> str:
        return rule.says if (rule := self.rule) else ""

    @property
    def _cites(self) -> tuple[str, ...]:
        return rule.cites if (rule := self.rule) else ()

    @property
    def _explained(self) -> Sequence[Rule]:
        return (self._found or self._traced()).explained

    def _traced(self) -> _Traced:
        view, key = self.support.view, self.support[1:]
        if view.proved is None:
            view.proved = {}
        found = _Traced(view.rulebase.define_steps[key[0]]) if self._define else view.proved.get(key)
        if found is None:
            origin, last = self._trace()
            rule = origin.record[0][0] if isinstance(origin, Firing) else None
            explained = self._explaining((view,) if last is view else (view, last))
            is_own = rule is not None and last is view
            found = _Traced(rule, None, explained, origin.record) if is_own else _Traced(rule, origin, explained)
            view.proved[key] = found
        self._found = found
        return found

    def _trace(self) -> tuple[Origin, View]:
        """The fact's origin, past any views that only carried it over, and the view that it has that origin in."""
        view, name, row = self.support
        while True:
            origin = view.origin(name, row)
            only = origin[0] if type(origin) is tuple and len(origin) == 1 else origin
            if not isinstance(only, Support) or only[1:] != (name, row):
                return origin, origin.view if isinstance(origin, Firing) else view
            view = only.view

    @cached_property
    def text(self) -> str:
        return self._prover.finish(self._sentence())

    def _sentence(self) -> str:
        view, name, row = self.support

        def named(value: Value) -> str:
            return self._prover.name(view, value)

        if self._define:
            thing, term, _ = row
            keys = {**term.fields, "value": term.value} if isinstance(term, Term) else {}
            plain = "$term holds" if thing is None else "$it: $term"
            return fill(self.says or plain, {**keys, "it": thing, "term": term}, named)
        if self._quiet and self.says and not view.rulebase.types[name].says:
            return self.says
        return sentence(view.rulebase.types[name], row, named) or self.says

    @property
    def premises(self) -> list[Proof]:
        return self._unfolded[0]

    @cached_property
    def cites(self) -> tuple[str, ...]:
        """Its own clauses, then those of the quiet facts that it skips and of the rules that explain it."""
        nodes = [self, *self._unfolded[1]]
        own = [cite for node in nodes for cite in node._cites]
        return tuple(dict.fromkeys(own + [cite for node in nodes for rule in node._explained for cite in rule.cites]))

    @cached_property
    def rules(self) -> list[tuple[str, Rule]]:
        """The rules that explain this step, then those that made it, each with the type of fact that it was for."""
        nodes = (self, *self._unfolded[1])
        explaining = [(self.support.type, rule) for rule in self._explained]
        return explaining + [
            (node.support.type, rule) for node in nodes for rule in (node.rule, *node._explained) if rule
        ]

    @cached_property
    def house_rules(self) -> tuple[str, ...]:
        """The names of the house rules behind this step, gathered as `cites` are."""
        rules = (rule for node in (self, *self._unfolded[1]) for rule in (node.rule, *node._explained))
        return tuple(dict.fromkeys(name for rule in rules if rule for name in rule.house_rules))

    @cached_property
    def rulings(self) -> list[Rule]:
        rules = [rule for node in (self, *self._unfolded[1]) for rule in (node.rule, *node._explained)]
        return list(dict.fromkeys(rule for rule in rules if rule and rule.ruling))

    def _explaining(self, views: Sequence[View]) -> Sequence[Rule]:
        view, name, row = self.support
        if name not in view.rulebase.explaining:
            return ()
        found = {
            place: view.rulebase.single(rule, entry) if entry else rule
            for view in views
            for place, rule, number, entry in self._prover.explaining(view, name)
            if next(view.rulebase.explains_join(rule, number)(Frame(view), entry and [entry["card"]], row), None)
        }
        return tuple([found[place] for place in sorted(found)])

    def supports(self) -> Sequence[Support]:
        """The facts that it follows from directly, quiet ones included."""
        found = self._found or self._traced()
        origin = Firing(self.support.view, found.record) if found.record else found.origin
        if self._define:
            return self.support.view.supports(self.support.row[2])
        if isinstance(origin, Firing):
            return origin.supports
        return [origin] if isinstance(origin, Support) else origin or ()

    @cached_property
    def _unfolded(self) -> tuple[list[Proof], list[Proof]]:
        return self._prover.unfold(self.supports(), lambda node: node._quiet)

    def __repr__(self) -> str:
        return f"Proof({self.text!r})"


class _Prover:
    def __init__(self, name: Namer, finish: Callable[[str], str]) -> None:
        self.name = name
        self.finish = finish
        # Weakly, so that a proof which is let go frees its views at once.
        self._nodes: dict[Support, ref[Proof]] = {}
        self._explaining: dict[tuple[View, str], list[Gated]] = {}

    def explaining(self, view: View, name: str) -> list[Gated]:
        """The rules that could explain such a fact in this view. Most are about a card that is not there."""
        if (view, name) not in self._explaining:
            self._explaining[view, name] = view.rulebase.gates(name).open(lambda kind: view.derive(kind)[0])
        return self._explaining[view, name]

    def unfold(self, supports: Iterable[Support], skip: Callable[[Proof], bool]) -> tuple[list[Proof], list[Proof]]:
        """The nodes to show for these supports, and those skipped on the way to them."""
        shown: dict[Proof, None] = {}
        skipped: dict[Proof, None] = {}
        stack = list(supports)[::-1]
        while stack:
            support = stack.pop()
            known = self._nodes.get(support)
            node = known() if known else None
            if node is None:
                node = Proof(support, self)
                self._nodes[support] = ref(node)
            if not skip(node):
                shown[node] = None
            elif node not in skipped:
                skipped[node] = None
                stack += reversed(node.supports())
        return list(shown), list(skipped)


def prove(supports: Iterable[Support], name: Namer, finish: Callable[[str], str] = str) -> list[Proof]:
    """The proofs of some facts. A quiet one stays where skipping it would lose a clause or a ruling.

    `name` prints a value, and `finish` has the last word on each sentence.
    """

    def skip(node: Proof) -> bool:
        if not node._quiet:
            return False
        rule = node.rule
        return not (node._explained or (rule and (rule.cites or rule.ruling or rule.house_rules)))

    return _Prover(name, finish).unfold(supports, skip)[0]


def walk(proofs: Iterable[Proof]) -> Iterator[Proof]:
    """Each node once, a fact before its premises."""
    seen = set()
    stack = list(proofs)[::-1]
    while stack:
        node = stack.pop()
        if id(node) not in seen:
            seen.add(id(node))
            yield node
            stack += reversed(node.premises)


def cites(proofs: Iterable[Proof]) -> list[str]:
    return list(dict.fromkeys(cite for node in walk(proofs) for cite in node.cites))


def house_rules(proofs: Iterable[Proof]) -> list[str]:
    return list(dict.fromkeys(name for node in walk(proofs) for name in node.house_rules))


def rulings(proofs: Iterable[Proof]) -> list[Rule]:
    return list(dict.fromkeys(rule for node in walk(proofs) for rule in node.rulings))
