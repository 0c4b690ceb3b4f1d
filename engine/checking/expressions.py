"""Follows sorts through an expression, to check its keys and the constants that it compares."""

from __future__ import annotations

import ast
from itertools import pairwise
from typing import Any

from ..inference.language.expressions import ExpressionError, as_written, tree_of
from ..notation.words import Slot
from .notes import UNKNOWN
from .sorts import ANYTHING, EVENTS, slot_of
from .values import Held, Values
from .written import is_generated

_ORDERING = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_NUMBER = slot_of("number")


def _text(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


class Expressions(Values):
    _inside: Any = None
    _made = False

    def expression(self, text: str, slot: Slot, made: bool, inside: Any) -> Held:
        try:
            tree = tree_of(text.removeprefix("="))
        except ExpressionError:
            return Held()  # the parser reports it
        outer = self._inside, self._made
        self._inside, self._made = inside, made
        held = self._node(tree, slot)
        self._inside, self._made = outer
        return held

    def _node(self, node: ast.expr, slot: Slot = ANYTHING) -> Held:
        match node:
            case ast.Constant(str() | int() as value) if not isinstance(value, bool):
                # Quoted text is never a variable or an expression.
                if not str(value).startswith(("$", "=")):
                    self.check(value, slot, self._made, self._inside)
                return Held("number") if isinstance(value, int) else Held(written=((value, self._inside),))
            case ast.Name() if as_written(node) in self.scope:
                return self.variable(as_written(node), slot, True, self._inside)
            case ast.IfExp(test, first, second):
                self._node(test)
                return either([self._node(first, slot), self._node(second, slot)])
            case ast.BoolOp(ast.Or(), values):
                return either([self._node(value, slot) for value in values])
            case ast.Compare(left, ops, others):
                for how, (first, second) in zip(ops, pairwise([left, *others]), strict=True):
                    self._compare(first, how, second)
                return Held()
            case ast.Call(ast.Name("term"), [word, value, *pairs]) if _text(word):
                return self._built(word, value, pairs, slot)
        held = self._value(node)
        if held.sort != "anything":
            self.agree(as_written(node), held, slot, True, self._inside)
        return held

    def _value(self, node: ast.expr) -> Held:
        match node:
            case ast.Attribute(owner):
                return self._key(as_written(owner), self._node(owner), as_written(node).rpartition(".")[2])
            case ast.Call(ast.Name("but"), [term, *pairs]):
                held = self._node(term)
                self._pairs(held, pairs)
                return held._replace(written=())
            case ast.Call(ast.Name("recast"), [event, word, thing]):
                self._node(event), self._node(thing)
                self.notes.use("form", _text(word) or UNKNOWN, None, True)
                return Held()
            case ast.Call(ast.Name("listed"), [value]):
                return self._node(value)._replace(many=True, written=())
            case ast.Call(ast.Name("context"), [source, player]):
                self._node(source, slot_of("source")), self._node(player, slot_of("player"))
                return Held("context")
            case ast.BinOp(left, how, right) if not isinstance(how, ast.Add):
                self._node(left, _NUMBER), self._node(right, _NUMBER)
                return Held("number")
        for part in ast.iter_child_nodes(node):
            if isinstance(part, ast.expr):
                self._node(part)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            return Held(self.sorts.functions.get(node.func.id, "anything"))
        return Held()

    def _built(self, word: ast.expr, value: ast.expr, pairs: list[ast.expr], slot: Slot) -> Held:
        name, sort = _text(word) or "", slot.kinds[0]
        known = self.word(name, sort, True, self._inside) if sort in self.sorts.words else None
        if sort not in self.sorts.words:
            sort = "anything"
            self.notes.use(sort, name, None, True)
        held = Held(sort, frozenset([name]))
        self._node(value, known.slots.get(name, ANYTHING) if known else ANYTHING)
        self._pairs(held, pairs)
        return held

    def _pairs(self, held: Held, pairs: list[ast.expr]) -> None:
        for key, value in zip(pairs[::2], pairs[1::2], strict=False):
            name, slot = _text(key), ANYTHING
            if name == "as" and (outcome := _text(value)):
                self.notes.use("context", outcome, None, True)
            # To drop a key that is not there does no harm.
            if name is None or (isinstance(value, ast.Name) and value.id == "null"):
                self._node(key)
            elif held.sort == "context":
                slot = self.context_key(name, True, self._inside)
            elif held.sort in self.sorts.words:
                slot = self.key(held, name, True, self._inside)
            else:
                self.notes.use("anything", UNKNOWN, name, True)
                self.notes.use("context", name, None, True)
            outer, self._made = self._made, True
            self._node(value, slot)
            self._made = outer

    def _key(self, owner: str, held: Held, key: str) -> Held:
        slot = ANYTHING
        if held.sort == "context":
            slot = self.context_key(key, False, self._inside)
        elif held.sort in self.sorts.words and not held.many:
            slot = self.key(held, key, False, self._inside)
        elif self.sorts.is_thing(held.sort) and not is_generated(owner):
            fact = self.sorts.types.get(key)
            fields = [f"{name}: {f'${name}' if n else owner}" for n, name in enumerate(fact.fields)] if fact else []
            advice = f"the condition '{key}: {{{', '.join(fields)}}}'" if fields else "a condition about it"
            message = f"{owner} is {self.sorts.says(held.sort)}, which has no key '{key}'. Add {advice}."
            self.notes.fault(message, key, self._inside)
        elif held.sort == "number" and not is_generated(owner):
            self.notes.fault(f"{owner} is a number, which has no key '{key}'. Write {owner} alone.", key, self._inside)
        else:
            self.notes.use("anything", UNKNOWN, key, False)
        return Held(slot.kinds[0], many=slot.many) if len(slot.kinds) == 1 and slot.kinds[0][0] != "=" else Held()

    def _compare(self, first: ast.expr, how: ast.cmpop, second: ast.expr) -> None:
        outer, self._made = self._made, False
        if isinstance(how, _ORDERING):
            self._order(first, second)
        elif not isinstance(how, ast.In | ast.NotIn):
            self._equal(*((second, [first]) if isinstance(first, ast.Constant) else (first, [second])))
        elif isinstance(second, ast.Tuple | ast.List):
            self._equal(first, second.elts)
        else:
            held = self._node(second)
            self._node(first, slot_of(held.sort) if held.many and held.sort not in self.sorts.words else ANYTHING)
        self._made = outer

    def _order(self, first: ast.expr, second: ast.expr) -> None:
        """Objects and text have an order too, but not against a number."""
        one, other = self._node(first), self._node(second)
        if one.sort == "number":
            self._node(second, _NUMBER)
        elif other.sort == "number":
            self._node(first, _NUMBER)

    def _equal(self, node: ast.expr, others: list[ast.expr]) -> None:
        match node:
            case ast.Call(ast.Name("head"), [term]):
                held = self._node(term)
                for other in others:
                    if (word := _text(other)) and held.sort in self.sorts.words:
                        self.word(word, held.sort, False, self._inside)
                    else:
                        self._node(other)
                return
        held = self._node(node)
        # A term of the notation may be compared with a plain word in its place, as a filter is with a number.
        strict = held.sort not in self.sorts.words or held.sort in (*EVENTS, "ability")
        for other in others:
            self._node(other, slot_of(held.sort) if strict and not held.many else ANYTHING)


def either(options: list[Held]) -> Held:
    if len({held.sort for held in options}) > 1:
        return Held()
    words = frozenset().union(*(held.words for held in options)) if all(held.words for held in options) else frozenset()
    return options[0]._replace(words=words, written=tuple(each for held in options for each in held.written))
