"""Builds proofs whose events are worded as the account of an action words them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from ..inference import Facts, Proof, Support, Term, Value, listed
from ..inference import prove as prove_with
from ..inference.language.sentences import BLANK
from ..loading import Knowledge
from ..notation.ids import is_object
from .events import tellings, wording
from .events.clauses import Voice
from .events.forms import thing_of
from .state import speech


def describe(knowledge: Knowledge, view: Facts, value: Value) -> str:
    def told(term: Term) -> str | None:
        if term.head == BLANK:
            return _blank(knowledge, view, term["fact"][term.value], term["form"])
        return wording.clause(knowledge, view, term) if term["serial"] else None

    return speech.describe(knowledge, view, value, told)


def _blank(knowledge: Knowledge, view: Facts, value: Value, form: str | None) -> str | None:
    """A field of a `told` wording, where the account of events has words for it."""
    if form in ("event", "would", "cant"):
        around = None if form == "event" else form
        return wording.clause(knowledge, view, value, around) if isinstance(value, Term) else None
    if form == "step":
        return tellings.phrases(form).get(value)
    if form == "option":
        word = next(iter(listed(value)), None)
        return tellings.phrases(form).get(word) or f"with {describe(knowledge, view, word)}"
    if is_object(value) and (thing := thing_of(knowledge, value, view)).kind in ("trigger", "ability", "unknown"):
        return Voice().things([thing])
    return None


def prove(knowledge: Knowledge, supports: Iterable[Support]) -> list[Proof]:
    return prove_with(dict.fromkeys(supports), partial(describe, knowledge), speech.addressed)


def sentence(knowledge: Knowledge, support: Support) -> str:
    """A fact, with the clause that it follows from."""
    return speech.cited(prove(knowledge, [support])[0])
