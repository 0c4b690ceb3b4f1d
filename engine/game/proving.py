"""Builds proofs whose events are worded as the account of an action words them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from ..inference import Facts, Proof, Support, Term, Value
from ..inference import prove as prove_with
from ..loading import Knowledge
from .events import wording
from .state import speech


def describe(knowledge: Knowledge, view: Facts, value: Value) -> str:
    def told(event: Term) -> str | None:
        return wording.clause(knowledge, view, event) if event["serial"] else None

    return speech.describe(knowledge, view, value, told)


def prove(knowledge: Knowledge, supports: Iterable[Support]) -> list[Proof]:
    return prove_with(dict.fromkeys(supports), partial(describe, knowledge), speech.addressed)
