"""Words one event."""

from __future__ import annotations

import re

from ...inference import Facts, Term, head
from ...loading import Knowledge
from ...notation.ids import has_name
from . import tellings
from .clauses import Clause, Voice, slots
from .forms import Form

_VERB = re.compile(r"(also |now )?<[^<>|:]*\|([^<>]*)>")
_UNUSUAL_VERBS = {"is": "are", "has": "have", "does": "do"}


def clause(knowledge: Knowledge, view: Facts, event: Term, around: str | None = None) -> str | None:
    """As in "Lightning Bolt deals 3 damage to Tarmogoyf". None for bookkeeping, which a player is not told."""
    found = clause_of(Form(knowledge, event, view, view), around)
    return Voice().say(found) if found else None


def clause_of(form: Form, around: str | None = None) -> Clause | None:
    """`around` names one of the phrases that are said around an event."""
    sentence = _sentence(form)
    if sentence is not None and around:
        phrase = tellings.phrases("around")[around]
        would = _with_modal(sentence, "would") or f"it would be that {sentence}"
        cant = _with_modal(sentence, "can't") or f"it can't happen that {sentence}"
        sentence = phrase.replace("$would", would).replace("$cant", cant).replace("$did", sentence)
    return None if sentence is None else filled(sentence, form)


def _with_modal(sentence: str, modal: str) -> str | None:
    def put(verb: re.Match[str]) -> str:
        return f"{modal} {'also ' * (verb[1] == 'also ')}{'be' if verb[2] == 'are' else verb[2]}"

    return _VERB.sub(put, sentence, 1) if _VERB.search(sentence) else None


def filled(sentence: str, form: Form) -> Clause:
    return Clause(sentence, {key: form.said(key) for key in slots(sentence)})


def _sentence(form: Form) -> str | None:
    word = form.event.head
    if word not in tellings.by_word():
        return _by_default(form)
    inner = head(form.inner)
    return next((each.sentence for each in tellings.by_word()[word] if each.fits(inner, form.held)), None)


def _by_default(form: Form) -> str:
    """For an event that the table does not have: the sentence that its word was declared with, or the word itself."""
    event = form.event
    # Its keys mean what its author meant, whatever the table means by them.
    form.known |= event.fields
    declared = form.knowledge.notation.resolve(event, "happening") or form.knowledge.notation.resolve(event, "event")
    if declared and "$" in declared[1].sentence:
        sentence = re.sub(rf"\$(value|{re.escape(event.head)})\b", "$it", declared[1].sentence)
    else:
        more = "[ $amount][ $other][ to $to]"
        sentence = f"{'$it' if has_name(event.value) else '$player'} {event.head.replace('_', ' ')}{more}"
    sentence = re.sub(r"\$([a-z_]+) ((?:\S+ )?)(\w+)\(s\)", r"$\1 \2<\1:\3|\3s>", sentence)
    return re.sub(r"^(\$\w+) ([a-z]+s)\b", lambda found: f"{found[1]} <{found[2]}|{_base(found[2])}>", sentence)


def _base(verb: str) -> str:
    return _UNUSUAL_VERBS.get(verb) or re.sub(r"(?<=ss|ch|sh|.x)es$|s$", "", re.sub(r"(?<=..)ies$", "y", verb))
