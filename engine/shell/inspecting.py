"""The commands that look into the knowledge: facts, ask, trace, card, rule and rulings."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ..explain import describe
from ..explain.proofs import clauses
from ..game.state.speech import addressed
from ..inference import KnowledgeError, Rule, Support, Value, View
from ..inference import ask as solutions_of
from ..inference.language.files import parse_value
from ..inference.language.sentences import sentence
from ..language.text import key, plain
from ..notation.unhandled import unread_in
from .answer import Answer, JudgeError, listing, proved
from .session import Session

MAX_ROWS = 500
_OWN = "named_by_shell_"


def _capped(lines: list[str]) -> list[str]:
    more = len(lines) - MAX_ROWS
    return lines[:MAX_ROWS] + [f"...and {more:,} more."] * (more > 0)


def _said(session: Session, support: Support) -> str:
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
    try:
        return session.knowledge.reasoner.type_of(name if name in types else key(name).replace(" ", "_")).name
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
    lines = [f"  {_said(session, fact.support)}" for fact in view.find(name)]
    return replace(listing([heading(name), *_capped(lines or ["  none"])]), caveats=caveats(session))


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
        raise JudgeError("syntax", "Write a pattern, as in 'ask could_produce: {permanent: Forest, type: $type}'.")
    return data if isinstance(data, list) else [data]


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
    details = _capped([", ".join(f"${variable} = {value}" for variable, value in row.items()) for row in rows])
    answer = proved(Answer(value, message, tuple(details), caveats=caveats(session)), proofs)
    session.last, session.last_command = answer, None
    return answer


def trace(session: Session, text: str) -> Answer:
    if key(text) not in ("on", "off"):
        raise JudgeError("syntax", "Write 'trace on' or 'trace off'.")
    session.tracing = key(text) == "on"
    return Answer("ok", f"Tracing is {key(text)}.")


def traced(session: Session, command: Callable[[], Answer]) -> Answer:
    """Run a command. While tracing, add a line for each rule that fired, in order."""
    if not session.tracing:
        return command()
    runner = session.knowledge.reasoner.runner
    # Results are shared between questions, and a rule whose result is known would not fire.
    runner.forget()
    # A fresh copy of the game would end a declaration that the next line may add to.
    if not re.search(r"\b(attack|block) ", session.position.script[-1]):
        session.position = replace(session.position, game=session.game.with_knowledge(session.knowledge))
    fired: dict[Rule, list[Support]] = {}
    runner.on_fire = lambda rule, *fact: fired.setdefault(rule, []).append(Support(*fact))
    try:
        answer = command()
    finally:
        runner.on_fire = None
    lines = []
    for rule, supports in fired.items():
        more = len({support[1:] for support in supports}) - 1
        lines.append(
            f"Fired {rule.id}{clauses(rule.cites, rule.house_rules)}: {_said(session, supports[0])}"
            + f" (+{more})" * bool(more)
        )
    return replace(answer, details=(*answer.details, *_capped(lines)))


def _card_name(session: Session, text: str) -> str:
    names = session.names()
    return names.find(plain(text), "card").name


def card(session: Session, text: str) -> Answer:
    return listing(describe.card(session.knowledge, _card_name(session, text)))


def rulings(session: Session, text: str) -> Answer:
    return listing(describe.rulings(session.knowledge, _card_name(session, text)))


def rule(session: Session, text: str) -> Answer:
    """A clause, or one of our rules by the id that `trace` and `why not` show."""
    for known in session.knowledge.reasoner.rules:
        if known.id == plain(text):
            return listing(
                [known.id + clauses(known.cites, known.house_rules), known.says, f"{known.file}:{known.line}"]
            )
    return listing(describe.rule(session.knowledge, plain(text)))
