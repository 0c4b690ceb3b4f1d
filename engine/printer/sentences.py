"""Clauses as sentences, as the parts of a cost, and as modes."""

from __future__ import annotations

import re

from ..inference.language.terms import Value, head, listed
from . import mentions
from .amounts import where
from .speech import Form, Speech
from .spelling import Subject, capitalized, with_stop
from .steps import are_paired, clauses, note_outcomes, series, voiced
from .wordings import without


def _sentences(speech: Speech, value: Value) -> str:
    """With no last full stop."""
    sentences: list[list[tuple[Value, str]]] = []
    for step, clause in clauses(speech, value):
        last = sentences[-1] if sentences else []
        is_plain = last and not re.search(r'\. |"|, where|\b(if|may|unless)\b', f"{last[-1][1]} {clause}")
        is_paired = len(last) == 1 and any(
            are_paired(f"joined by {j}", speech, last[0][0], step) for j in ("then", "and")
        )
        if is_plain and (head(last[0][0]) == "search" or is_paired):
            last.append((step, clause))
        else:
            sentences.append([(step, clause)])
        if head(step) == "shuffle":
            sentences.append([])
    texts = [series(speech, voiced(speech, sentence)) for sentence in sentences if sentence] or ["do nothing"]
    texts[1:] = map(capitalized, texts[1:])
    # Each of spree's costs opens a line.
    return " ".join([*map(with_stop, texts[:-1]), texts[-1]]).replace(". + ", ".\n+ ")


def _costs(speech: Speech, value: Value) -> str:
    said = []
    for step in listed(value):
        mentions.next_clause(speech, step)
        speech.remember(crowded=True)
        said.append(capitalized(speech.say("cost", without(step, "as"), Subject()) + where(speech)))
        note_outcomes(speech, [step])
    speech.remember(mentions=tuple(each._replace(aside=each.value != "self") for each in speech.memory.mentions))
    return ", ".join(said) or "{0}"


def _modes(speech: Speech, value: Value) -> str:
    said, memory = [], speech.memory
    for mode in listed(value):
        speech.memory = memory
        steps = mode.value if head(mode) == "do" and len(mode.fields) == 1 else mode
        said.append("• " + with_stop(capitalized(_sentences(speech, steps))))
    return "\n".join(said)


def _one_clause(speech: Speech, value: Value) -> str | None:
    said = clauses(speech, value)
    return said[0][1] if len(said) == 1 and ". " not in said[0][1] and ", where" not in said[0][1] else None


def _effects(speech: Speech, value: Value) -> str:
    """What a trigger does. An "if" at its start would be taken for the trigger's own condition (603.4)."""
    first, *rest = listed(value) or [None]
    if (
        head(first) != "if"
        or speech.can_say("keyword_action", first)
        or speech.can_say("keyword_action", listed(value)[:4])
    ):
        return _sentences(speech, value)
    text = speech.say("afterthought", first) + where(speech)
    return f"{with_stop(text)} {capitalized(_sentences(speech, tuple(rest)))}" if rest else text


def _spree(speech: Speech, mode: Value) -> str | None:
    cost, *steps = listed(mode)
    if head(cost) != "mode_cost" or not steps:
        return None
    return f"+ {_costs(speech, cost.value)} — {_sentences(speech, tuple(steps))}"


FORMS: dict[str, Form] = {
    "compound": lambda speech, steps: "" if len(listed(steps)) > 1 or head(steps) in ("pay", "if") else None,
    "sentences": _sentences,
    "effects": _effects,
    "one_clause": _one_clause,
    "costs": _costs,
    "modes": _modes,
    "spree": _spree,
}
