"""Puts values and facts into English, for proofs and messages."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from functools import partial

from ...inference import Facts, Proof, Support, Term, Value
from ...inference import prove as prove_with
from ...inference.language.citations import in_words
from ...inference.language.sentences import BLANK, tell
from ...loading import Knowledge
from ...notation.ids import has_name, is_object, is_player
from ...notation.words import SAYING
from . import blanks
from .names import name_of

Teller = Callable[[Term], str | None]

_ME = re.compile(
    r"(\b(?:of|to|by|on|for|under|gave|is|attacking|targets) )?\bme\b(?:('s)| ([a-z]+s|is|was|isn|doesn)\b)?"
)
_FORMED = re.compile(r"\$\w+:[a-z]")
_VERBS = {"has": "have", "is": "are", "was": "were", "does": "do", "scries": "scry", "searches": "search"}
_VERBS |= {"isn": "aren", "doesn": "don"}


def addressed(text: str) -> str:
    """A sentence as it is said to the player called `me`, with the zones as players name them."""

    def you(found: re.Match[str]) -> str:
        before, possessive, verb = found.groups()
        if possessive:
            return f"{before or ''}your" + "s" * (found.end() == len(text.rstrip(".")))
        if verb and not before and verb not in ("as", "this", "its", "unless"):
            verb = _VERBS.get(verb, verb[:-1])
        return f"{before or ''}you" + (f" {verb}" if verb else "")

    said = _ME.sub(you, re.sub(r"\b(?:(battlefield|stack|graveyard|hand|library)|the (exile)) zone\b", r"\1\2", text))
    return "Y" + said[1:] if text.startswith("me") and said.startswith("you") and text.endswith(".") else said


def describe(knowledge: Knowledge, view: Facts, value: Value, told: Teller | None = None) -> str:
    """Any value, as a proof prints it. `told` may have better words for an event."""

    def each(values: Iterable[Value]) -> list[str]:
        return [describe(knowledge, view, part, told) for part in values]

    if has_name(value):
        return name_of(view, value)
    if isinstance(value, tuple):
        if value and all(isinstance(part, Term) and knowledge.notation.resolve(part, "instruction") for part in value):
            return english(knowledge, view, value)
        # A rule gives a reason as a phrase followed by what it is about.
        joint = " " if value and isinstance(value[0], str) and " " in value[0] and value[0].islower() else ", "
        return joint.join(each(value)) or "none"
    if not isinstance(value, Term):
        # The monarch and the Ring are no objects, yet have names.
        called = str(value).startswith("the ") and view.first("called", object=value)
        return called.name if called else "none" if value is None else str(value).replace("_", " ")
    say = partial(describe, knowledge, view, told=told)
    if value.head == BLANK:
        blank = blanks.Blank(knowledge, view, value["fact"][value.value], value["fact"], say)
        return (told and told(value)) or _blank(blank, value["form"])
    if value.head == SAYING:
        return _saying(knowledge, value.value, say)
    if value.head == "all_of":
        *most, last = each(value.value)
        return f"{', '.join(most)} and {last}" if most else last
    if told and (text := told(value)):
        return text
    if (found := knowledge.notation.resolve(value, "happening")) and _FORMED.search(found[1].sentence):
        return tell(found[1].sentence, value.fields, say) or ""
    return _event(knowledge, view, value) or _own_words(knowledge, view, value)


def _blank(blank: blanks.Blank, form: str | None) -> str:
    if form and form in blanks.FORMS:
        return blanks.FORMS[form](blank)
    if blank.value is None:
        return "an ability with no source" if form == "source" else "nothing"
    return blank.say(blank.value)


def _saying(knowledge: Knowledge, pieces: tuple[Value, ...], say: Callable[[Value], str]) -> str:
    """A rule's own text, with the values of its variables."""
    texts: list[str] = []
    for piece in pieces:
        if isinstance(piece, Term) and texts and texts[-1].endswith(blanks.CANT):
            texts[-1] = texts[-1].removesuffix(blanks.CANT) + str(tell("$event:cant", {"event": piece}, say))
        else:
            texts.append(f'"{say(piece)}"' if _is_ability(knowledge, piece) else say(piece))
    return re.sub(r" (,|'s\b)", r"\1", " ".join(texts))


def _own_words(knowledge: Knowledge, view: Facts, term: Term) -> str:
    """An ability calls its source by name."""
    held = _is_ability(knowledge, term) and (view.first("ability", ability=term) or view.first("erased", value=term))
    return english(knowledge, view, term, this=name_of(view, held.object) if held else "this object")


def english(knowledge: Knowledge, view: Facts, value: Value, kind: str | None = None, this: str = "this object") -> str:
    """Notation in the language of cards, with no stop at its end."""
    return knowledge.english(value, kind, this=this, name=partial(name_of, view)).removesuffix(".")


def _is_ability(knowledge: Knowledge, value: Value) -> bool:
    return isinstance(value, Term) and "serial" not in value and bool(knowledge.notation.resolve(value, "ability"))


def _event(knowledge: Knowledge, view: Facts, term: Term) -> str | None:
    """Something that happens, without the keys that only the rules need."""
    if "serial" in term or "player" in term or is_object(term.value) or is_player(term.value):
        for kind in ("happening", "event"):
            if found := knowledge.notation.resolve(term, kind):
                told = {term.head, *re.findall(r"\$(\w+)", found[1].sentence)}
                shown = Term({key: term[key] for key in term if key in told})
                if kind == "event" and isinstance(shown["amount"], int):
                    # A pattern has a test where an event has a number.
                    shown = shown.but({"amount": Term({"equals": shown["amount"]})})
                return addressed(english(knowledge, view, _without_contexts(shown), kind))
    return None


def _without_contexts(value: Value) -> Value:
    if isinstance(value, Term):
        return Term({key: _without_contexts(value[key]) for key in value if key == value.head or key != "context"})
    return tuple(map(_without_contexts, value)) if isinstance(value, tuple) else value


def prove(knowledge: Knowledge, supports: Iterable[Support]) -> list[Proof]:
    return prove_with(dict.fromkeys(supports), partial(describe, knowledge), addressed)


def sentence(knowledge: Knowledge, support: Support) -> str:
    return cited(prove(knowledge, [support])[0])


def cited(proof: Proof) -> str:
    """A fact as a sentence, with the clause that it follows from."""
    text = proof.text
    # A player's name keeps its spelling.
    if not text.startswith(tuple(seat.player[1:] + end for seat in proof.support.view.find("seat") for end in " ',:")):
        text = text[:1].upper() + text[1:]
    clauses = in_words(proof.cites, proof.house_rules)
    return f"{text} ({clauses})." if clauses else f"{text}."
