"""Questions written as a rule's conditions are."""

from __future__ import annotations

from typing import Any

from ..language.files import Item
from ..language.rules import Body, Rule
from ..language.syntax import Parser
from ..language.terms import Value
from .codegen import link, query_join
from .frame import Frame
from .view import View


def ask(view: View, conditions: Any) -> list[dict[str, Value]]:
    """The different solutions of conditions written as in `when`, keyed by variable without its `$`."""
    item = Item("question", {}, "", 0)
    parser = Parser(item, view.rulebase.types, view.rulebase.functions)
    body = Body(parser.conditions(conditions), parser.constants)
    rule = Rule.of(item, "ask")
    join = link(query_join(rule, body, distinct=True), rule, view.rulebase.names)
    return [{name: values[variable] for name, variable in parser.scope.items()} for values, _ in join(Frame(view))]
