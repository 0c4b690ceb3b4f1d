"""A rule base that is ready to run, from which views are made."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..language.files import Item
from .relation import Relation
from .rows import Row
from .rulebase import RuleBase
from .runner import Runner
from .view import View


class Reasoner(RuleBase):
    """Not safe to share between threads."""

    def __init__(
        self,
        items: Iterable[Item],
        without: Iterable[str] = (),
        matcher: str = "indexed",
        functions: Mapping[str, Callable[..., Any]] = {},
    ) -> None:
        super().__init__(items, without, functions)
        self.runner = Runner(self, matcher)

    def view(self, given: Mapping[str, Relation | Iterable[Row]] = {}) -> View:
        """The view in which these facts are given and the rest follow."""
        return View(self.runner, {name: self.checked(name, rows) for name, rows in given.items()})
