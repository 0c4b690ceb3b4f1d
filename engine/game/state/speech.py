"""Puts values and facts into English, for proofs and messages."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import partial

from ...inference import Facts, Proof, Support, Term, Value
from ...inference import prove as prove_with
from ...inference.language.citations import in_words
from ...loading import Knowledge
from ...notation.ids import has_name, is_object, is_player
from ...notation.words import SAYING
from .names import name_of

_ME = re.compile(r"(\b(?:of|to|by|on|for|under|gave|is|attacking|targets) )?\bme\b(?:('s)| ([a-z]+s|is|was)\b)?")
_VERBS = {"has": "have", "is": "are", "was": "were", "does": "do", "scries": "scry", "searches": "search"}


def addressed(text: str) -> str:
    """A sentence as it is said to the player called `me`, with the zones as players name them."""

    def you(found: re.Match[str]) -> str:
        before, possessive, verb = found.groups()
        if possessive:
            return f"{before or ''}your" + "s" * (found.end() == len(text.rstrip(".")))
        if verb and not before and verb not in ("as", "this", "its", "unless"):
            verb = _VERBS.get(verb, verb[:-1])
        return f"{before or ''}you" + (f" {verb}" if verb else "")

    said = _ME.sub(you, re.sub(r"\b(battlefield|stack|graveyard|hand|library) zone\b", r"\1", text))
    return "Y" + said[1:] if text.startswith("me") and said.startswith("you") and text.endswith(".") else said


def describe(knowledge: Knowledge, view: Facts, value: Value) -> str:
    """Any value, as a proof prints it."""
    if has_name(value):
        return name_of(view, value)
    if isinstance(value, tuple):
        # A rule gives a reason as a phrase followed by what it is about.
        joint = " " if value and isinstance(value[0], str) and " " in value[0] and value[0].islower() else ", "
        return joint.join(describe(knowledge, view, item) for item in value) or "none"
    if isinstance(value, Term) and value.head == SAYING:
        return " ".join(describe(knowledge, view, piece) for piece in value.value).replace(" ,", ",")
    if isinstance(value, Term):
        return _event(knowledge, view, value) or knowledge.notation.say(_spelled(view, value))
    return "none" if value is None else str(value)


def _event(knowledge: Knowledge, view: Facts, term: Term) -> str | None:
    """Something that happens, without the keys that only the rules need."""
    if "serial" in term or "player" in term or is_object(term.value) or is_player(term.value):
        for kind in ("happening", "event"):
            if found := knowledge.notation.resolve(term, kind):
                told = {term.head, *re.findall(r"\$(\w+)", found[1].sentence)}
                shown = Term({key: term[key] for key in term if key in told})
                return knowledge.notation.say(_spelled(view, shown), kind)
    return None


def _spelled(view: Facts, value: Value) -> Value:
    if isinstance(value, Term):
        return Term({key: _spelled(view, value[key]) for key in value if key == value.head or key != "context"})
    if isinstance(value, tuple):
        return tuple(_spelled(view, item) for item in value)
    return name_of(view, value) if has_name(value) else value


def prove(knowledge: Knowledge, supports: Iterable[Support]) -> list[Proof]:
    return prove_with(dict.fromkeys(supports), partial(describe, knowledge), addressed)


def sentence(knowledge: Knowledge, support: Support) -> str:
    """A fact, with the clause that it follows from."""
    proof = prove(knowledge, [support])[0]
    text = proof.text.removeprefix("you: ")
    # A player's name keeps its spelling.
    if not is_player(support.row[0]) or support.row[0] == "@me":
        text = text[:1].upper() + text[1:]
    cited = in_words(proof.cites, proof.house_rules)
    return f"{text} ({cited})." if cited else f"{text}."
