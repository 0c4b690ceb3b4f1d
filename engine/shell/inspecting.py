"""The commands that look into the game and the knowledge: show, facts, ask, card and rulings."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ..explain import board, describe
from ..game.commands import Command, GameError
from ..game.state.speech import addressed
from ..inference import KnowledgeError, Support, Value, View
from ..inference import ask as solutions_of
from ..inference.language.files import parse_value
from ..inference.language.sentences import sentence
from ..language import lists
from ..language.shapes import place_of
from ..language.text import key, plain
from ..notation.unhandled import unread_in
from . import outcomes
from .answer import Answer, JudgeError, listing, proved
from .session import Session

MAX_ROWS = 500
_OWN = "named_by_shell_"


def capped(lines: list[str]) -> list[str]:
    more = len(lines) - MAX_ROWS
    return lines[:MAX_ROWS] + [f"...and {more:,} more."] * (more > 0)


def said(session: Session, support: Support) -> str:
    view, name, row = support
    return addressed(sentence(view.rulebase.types[name], row, partial(session.game.name, view)))


def caveats(session: Session) -> tuple[str, ...]:
    """Any fact may be asked for, so everything that is not understood may matter."""
    cards = filter(None, map(session.knowledge.cards.get, session.game.names()))
    unread = [f"Part of {card.name} is not understood." for card in cards if unread_in(card.faces)]
    return tuple(dict.fromkeys([*session.game.caveats(), *unread]))


def fact_type(session: Session, text: str) -> str:
    name = plain(text)
    types = session.knowledge.reasoner.types
    name = name if name in types else key(name).replace(" ", "_")
    try:
        return session.knowledge.reasoner.type_of(session.knowledge.namesakes.facts.get(name, name)).name
    except KnowledgeError as error:
        raise JudgeError("unknown-name", f"{error} Type 'facts' for those that hold now.") from None


def facts(session: Session, text: str) -> Answer:
    view, types = session.game.view(), session.knowledge.reasoner.types

    def heading(name: str) -> str:
        return f"{name} ({', '.join(types[name].fields)})"

    if not text.strip():
        counts = {name: len(view.find(name)) for name in sorted(types)}
        lines = [f"{count:5} {heading(name)}" for name, count in counts.items() if count]
        return listing([*lines, "'facts TYPE' lists the facts of one type."])
    name = fact_type(session, text)
    lines = [f"  {said(session, fact.support)}" for fact in view.find(name)]
    return replace(listing([heading(name), *capped(lines or ["  none"])]), caveats=caveats(session))


def pattern(session: Session, text: str) -> list[Any]:
    """Conditions as in a rule's `when`: one, or a list in brackets."""
    try:
        data = parse_value(plain(text))
    except KnowledgeError as error:
        raise JudgeError("syntax", error.message) from None
    if isinstance(data, str):
        name = fact_type(session, data)
        return [{name: {field: f"${field}" for field in session.knowledge.reasoner.types[name].fields}}]
    if not data or not isinstance(data, list | dict):
        raise JudgeError("syntax", "Write a sentence, as in 'ask $land could produce {U}', or a fact pattern.")
    return list(session.knowledge.namesakes.conditions(data if isinstance(data, list) else [data]))


def things_named(session: Session, view: View, text: Value) -> list[Value]:
    """The players and objects that go by a name."""
    if not isinstance(text, str) or text.startswith(("$", "=")) or not key(text):
        return []
    things = [*(f"@{player}" for player in session.game.players), *(fact.row[0] for fact in view.find("zone"))]
    return [thing for thing in things if key(session.game.name(view, thing)) == key(text)]


def fields_of(view: View, condition: Any) -> tuple[str, dict[str, Any]] | None:
    """The type and fields of a condition that is a fact pattern."""
    if not isinstance(condition, dict) or len(condition) != 1:
        return None
    ((name, fields),) = condition.items()
    if name not in view.rulebase.types:
        return None
    return name, fields if isinstance(fields, dict) else dict.fromkeys(view.rulebase.types[name].fields[:1], fields)


def _by_name(session: Session, view: View, conditions: Any, used: list[str]) -> list[Any]:
    """The conditions, with each name standing for itself or for any object that has it."""
    result: list[Any] = []
    for condition in conditions if isinstance(conditions, list) else [conditions]:
        if found := fields_of(view, condition):
            fields = dict(found[1])
            result.append({found[0]: fields})
            for field, value in found[1].items():
                if things := things_named(session, view, value):
                    used.append(f"${_OWN}{len(used)}")
                    fields[field] = used[-1]
                    result.append({"member": {"of": [value, *things], "is": used[-1]}})
        elif isinstance(condition, dict) and len(condition) == 1:
            ((word, inner),) = condition.items()
            if word in ("not", "exists"):
                inner = _by_name(session, view, inner, used)
            elif word == "any" and isinstance(inner, list):
                inner = [_by_name(session, view, part, used) for part in inner]
            elif isinstance(inner, dict) and "where" in inner:
                inner = {**inner, "where": _by_name(session, view, inner["where"], used)}
            result.append({word: inner})
        else:
            result.append(condition)
    return result


def _supports(view: View, conditions: list[Any], solutions: list[dict[str, Value]]) -> Iterable[Support]:
    """The facts that met the plain patterns."""
    for name, fields in filter(None, (fields_of(view, condition) for condition in conditions)):
        asked = {field: value for field, value in fields.items() if value != "_"}
        for solution in solutions if not any(isinstance(value, list | dict) for value in asked.values()) else ():
            values = {f: solution.get(v[1:], v) if str(v).startswith("$") else v for f, v in asked.items()}
            yield from (fact.support for fact in view.find(name, **values)[:1])


def is_pattern(text: str) -> bool:
    """Whether it is written as in version 1, and not as a sentence."""
    text = plain(text)
    if negated := re.fullmatch(r"not ?: (.+)", text):
        return is_pattern(negated[1])
    return bool(re.match(r"[\[{]|- |[\"']?\w+[\"']? ?:|\S*$", text))


def ask(session: Session, text: str) -> Answer:
    view = session.game.view()
    conditions = _by_name(session, view, pattern(session, text), [])
    solutions = solutions_of(view, conditions)
    name = partial(session.game.name, view)
    distinct = {tuple(item for item in found.items() if not item[0].startswith(_OWN)): None for found in solutions}
    rows = [{variable: name(value) for variable, value in found} for found in distinct if found]
    proofs = session.game.prove(_supports(view, conditions, solutions[:MAX_ROWS]))
    if rows:
        value, message = "; ".join(", ".join(row.values()) for row in rows), f"{len(rows):,} found."
    else:
        value = "yes" if solutions else "none" if "$" in text or ":" not in text else "no"
        message = "Yes." if solutions else "No fact fits."
    details = capped([", ".join(f"${variable} = {value}" for variable, value in row.items()) for row in rows])
    answer = proved(Answer(value, message, tuple(details), caveats=caveats(session)), proofs)
    session.last, session.last_command = answer, None
    return answer


def show(session: Session, text: str) -> Answer:
    words = plain(text).rstrip("?!. ")
    if not words:
        raise JudgeError("syntax", "Write it as: show OBJECT, or show PLAYER.")
    if re.fullmatch(r"(me )?(the )?stack", words, re.I):
        return session.run("stack")
    if re.fullmatch(r"(me )?(the )?(board|battlefield|game)", words, re.I):
        shown = session.game.board()
        return Answer(board.describe(shown), _figure=shown)
    names = session.names()
    if (place := place_of(re.sub(r"(?i)^(me )?the ", "", words), names)) and place[1] == "library":
        return listing(board.library(next(seat for seat in session.game.board().players if seat.name == place[0])))
    subjects = lists.objects(re.sub(r"(?i)^me (?=\S)", "", words), names)
    if len(subjects) != 1:
        raise JudgeError("syntax", f"'show' takes one name, not {len(subjects)}.")
    try:
        reply = outcomes.run(session.position.history, session.game, Command("show", session.game.players[0], subjects))
    except GameError as error:
        hint = (
            f" 'card {subjects[0].name}' shows the card." if error.kind == "unknown-name" and subjects[0].card else ""
        )
        raise JudgeError(error.kind, f"{error}{hint}", session.game.caveats()) from None
    answer = replace(listing([reply.answer]), details=(*names.notes, *reply.details), assumed=reply.assumed)
    answer = proved(replace(answer, caveats=reply.caveats), reply.proofs)
    # The order of effects is a reason for no one fact, so the proofs may lack a clause that the text gives.
    given = [cite for cited in re.findall(r"\(CR ([^();]+)", reply.answer) for cite in cited.split(", ")]
    session.last, session.last_command = replace(answer, cites=tuple(dict.fromkeys([*given, *answer.cites]))), None
    return session.last


def _card_name(session: Session, text: str) -> str:
    names = session.names()
    return names.find(plain(text), "card").name


def card(session: Session, text: str) -> Answer:
    return listing(describe.card(session.knowledge, _card_name(session, text)))


def rulings(session: Session, text: str) -> Answer:
    return listing(describe.rulings(session.knowledge, _card_name(session, text)))
