"""Checks an expression and translates it. Only numbers, quoted text and names of ours reach the generated code."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Callable, Collection

from .files import MAX_DIGITS, suggest
from .runtime import FUNCTIONS

MAX_LENGTH = 2_000
MAX_NESTING = 30

# Variables and keys get a prefix, so that `$in` and `$term.from` are not read as Python's keywords.
_TOKEN = re.compile(r"""('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")|\$([A-Za-z_]\w*)|\.([A-Za-z_]\w*)""")
_PREFIX = "_judgecall_"
_WORDS = {"null": None, "None": None, "yes": "yes", "no": "no", "true": "yes", "false": "no"}
_COMPARE = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_COMPARE |= {ast.Is: "==", ast.IsNot: "!=", ast.In: "in", ast.NotIn: "not in"}
_ARITHMETIC = {ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%"}


class ExpressionError(Exception):
    pass


def translate(text: str, variable: Callable[[str], str], functions: Collection[str], as_test: bool) -> str:
    """Python source for an expression. `variable` gives the Python name of a `$name`."""
    tree, translator = tree_of(text), _Translator(variable, functions)
    return translator.test(tree) if as_test else translator.value(tree)


def as_written(node: ast.expr) -> str:
    """A part of an expression's tree, as its author would write it."""
    return ast.unparse(node).replace("." + _PREFIX, ".").replace(_PREFIX, "$")


def tree_of(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"it is longer than {MAX_LENGTH:,} characters.")
    source = _TOKEN.sub(lambda m: m[1] or (_PREFIX + m[2] if m[2] else f".{_PREFIX}{m[3]}"), text)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(f"({source}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        hint = "Compare with '=='." if re.search(r"[^=!<>]=[^=]", text) else "Check its brackets, quotes and commas."
        raise ExpressionError(f"it cannot be read. {hint}") from None
    level: list[ast.AST] = [tree]
    for _ in range(MAX_NESTING):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level or not text.strip():
        raise ExpressionError(f"it is nested more than {MAX_NESTING} deep." if level else "it is empty.")
    return tree


class _Translator:
    def __init__(self, variable: Callable[[str], str], functions: Collection[str]) -> None:
        self.variable = variable
        self.functions = functions

    def test(self, node: ast.expr) -> str:
        match node:
            case ast.BoolOp(op, values):
                return "(" + (" and " if isinstance(op, ast.And) else " or ").join(map(self.test, values)) + ")"
            case ast.UnaryOp(ast.Not(), operand):
                return f"(not {self.test(operand)})"
            case ast.Compare(left, ops, others):
                code = self.value(left)
                for how, other in zip(ops, others, strict=True):
                    sign, right = _COMPARE[type(how)], self.value(other)
                    code += f" {sign} members({right})" if sign.endswith("in") else f" {sign} {right}"
                return f"({code})"
        return f"({self.value(node)} not in FALSE)"

    def value(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(bool(truth)):
                return repr("yes" if truth else "no")
            case ast.Constant(int(whole)) if whole < 10**MAX_DIGITS:
                return repr(whole)
            case ast.Constant(str() | None):
                return repr(node.value)
            case ast.Name(name):
                return self._name(name)
            case ast.Attribute(owner, name) | ast.Subscript(owner, ast.Constant(str(name))):
                held, wanted = self.value(owner), name.removeprefix(_PREFIX)
                if held.isidentifier():  # the commonest expression, worth writing with no call in it
                    return f"({held}.fields.get({wanted!r}) if type({held}) is Term else None)"
                return f"key({held}, {wanted!r})"
            case ast.Subscript(owner, ast.Slice(lower, upper, step)):
                ends = ", ".join(self.value(end) if end else "None" for end in (lower, upper, step))
                return f"at({self.value(owner)}, slice({ends}))"
            case ast.Subscript(owner, place):
                return f"at({self.value(owner)}, {self.value(place)})"
            case ast.Tuple(items) | ast.List(items):
                return "(" + "".join(self.value(item) + ", " for item in items) + ")"
            case ast.Compare() | ast.UnaryOp(ast.Not()):
                return f"('yes' if {self.test(node)} else 'no')"
            case ast.BoolOp(op, values):
                stop = "in" if isinstance(op, ast.And) else "not in"
                firsts = "".join(f"o if (o := {self.value(item)}) {stop} FALSE else " for item in values[:-1])
                return f"({firsts}{self.value(values[-1])})"
            case ast.IfExp(test, body, other):
                return f"({self.value(body)} if {self.test(test)} else {self.value(other)})"
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                return f"({'-' if isinstance(sign, ast.USub) else ''}number({self.value(operand)}))"
            case ast.BinOp(left, ast.Add(), right):
                return f"add({self.value(left)}, {self.value(right)})"
            case ast.BinOp(left, how, right) if type(how) in _ARITHMETIC:
                return f"number(number({self.value(left)}) {_ARITHMETIC[type(how)]} number({self.value(right)}))"
            case ast.BinOp(_, ast.Div(), _):
                raise ExpressionError("numbers are whole. Divide with '//'.")
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, arguments)
        raise ExpressionError(f"'{as_written(node)}' is not part of the expression language.")

    def _name(self, name: str) -> str:
        if name.startswith(_PREFIX):
            return self.variable(name.removeprefix(_PREFIX))
        if name not in _WORDS:
            raise ExpressionError(f"{name} means nothing here. Write ${name} for a variable or '{name}' for text.")
        return repr(_WORDS[name])

    def _call(self, name: str, arguments: list[ast.expr]) -> str:
        if name not in self.functions:
            if name not in FUNCTIONS:
                name = name.replace(_PREFIX, "$")
                raise ExpressionError(f"there is no function '{name}'.{suggest(name, [*FUNCTIONS, *self.functions])}")
            if not FUNCTIONS[name][1] <= len(arguments) <= FUNCTIONS[name][2]:
                raise ExpressionError(f"{name}() cannot take {len(arguments)} arguments.")
        return f"f_{name}({', '.join(map(self.value, arguments))})"
