"""Builds proofs whose events are worded as the account of an action words them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import partial

from ..inference import Facts, Proof, Support, Term, Value, listed
from ..inference import prove as prove_with
from ..inference.language import sentences
from ..loading import Knowledge
from ..notation.ids import is_object
from .events import tellings
from .events.clauses import Voice
from .state import speech
from .state.table import Illegal, Table

_NOTES = {"sets": "from now on", "unsets": "it is no longer so that"}


def describe(knowledge: Knowledge, view: Facts, value: Value) -> str:
    def told(term: Term) -> str | None:
        if term.head == sentences.BLANK:
            return _blank(knowledge, view, term["fact"][term.value], term["form"])
        return _event(knowledge, view, term) if term["serial"] else None

    return speech.describe(knowledge, view, value, told)


def _event(knowledge: Knowledge, view: Facts, event: Term, around: str | None = None) -> str | None:
    from .events import wording

    if event.head == "targeted" and not around:
        return None  # the account tells only of a change of target
    # The account leaves mana abilities untold, and a proof does not.
    said = wording.clause(knowledge, view, event.but({"mana_ability": None}), around)
    if said and not said.startswith("something "):
        return said
    fact = event.value
    if event.head in _NOTES and isinstance(fact, Term) and (kind := knowledge.reasoner.types.get(fact.head)):
        row = (fact.value, *(fact[field] for field in kind.fields[1:]))
        shown = {kind.fields.index(field) for field in re.findall(r"\$(\w+)", kind.says)}
        if not around and all(row[place] is not None for place in shown):
            return f"{_NOTES[event.head]} {sentences.sentence(kind, row, partial(describe, knowledge, view))}"
    return None


def _blank(knowledge: Knowledge, view: Facts, value: Value, form: str | None) -> str | None:
    """A field of a `told` wording, where the account of events has words for it."""
    from .events.forms import thing_of

    if form in ("event", "would", "cant"):
        return _event(knowledge, view, value, None if form == "event" else form) if isinstance(value, Term) else None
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


def explain(table: Table, refusal: Illegal) -> str:
    """The reasons for a refusal, in the words of the rules that gave them."""
    sentences = [sentence(table.knowledge, reason) for reason in refusal.reasons]
    return " ".join(dict.fromkeys([*sentences, refusal.detail])).strip()
