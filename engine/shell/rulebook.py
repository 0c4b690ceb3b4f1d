"""Finds a rule by its id, and shows it as its author wrote it."""

from __future__ import annotations

import re
from difflib import get_close_matches

from ..explain.proofs import clauses
from ..inference import Reasoner, Rule
from ..inference.language import listing as principles
from ..language.text import key, plain, quoted
from .answer import Answer, JudgeError, listing
from .session import Session


def id_of(rule: Rule) -> str:
    """The id that its author gave. Cases, a ruling's cards and a keyword's rules share one."""
    return str(rule.item.data.get("part_of", rule.id))


def ids(session: Session) -> list[str]:
    return sorted({id_of(rule) for rule in session.knowledge.reasoner.rules})


def named(session: Session, text: str) -> list[Rule]:
    """The rules of an id, or of a house rule's name."""
    reasoner, text = session.knowledge.reasoner, plain(text)
    # A principle stands for its rulings, whose ids start with its own.
    start = key(text)
    rules = [each for rule in reasoner.rules for each in _or_its_rulings(reasoner, rule, start)]
    exact = [rule for rule in rules if text in (id_of(rule), rule.id)]
    if exact or "$" in text or not (words := key(text)):
        return exact
    by_id = [rule for rule in rules if words in (key(id_of(rule)), key(rule.id))]
    return by_id or [rule for rule in rules if words in map(key, rule.house_rules)]


def _or_its_rulings(reasoner: Reasoner, rule: Rule, start: str) -> list[Rule]:
    is_meant = "listed" in rule.item.data and (rule.house_rules or start.startswith(key(id_of(rule))))
    return reasoner.apart(rule) if is_meant else [rule]


def find(session: Session, text: str) -> list[Rule]:
    if found := named(session, text):
        return found
    raise unknown(session, text)


def unknown(session: Session, text: str) -> JudgeError:
    text, knowledge = plain(text), session.knowledge
    written = principles.apart(item for item, _ in knowledge.reasoner.outlines)
    if any(text in (item.data.get("rule"), item.data.get("part_of")) for item in written):
        return JudgeError("unknown-name", f"The rule {quoted(text)} is left out, by --without.")
    if citing := [id_of(rule) for rule in knowledge.reasoner.rules if text[:1].isdigit() and rule.falls_under(text)]:
        return JudgeError("unknown-name", f"{text} is a clause. Its rules: {', '.join([*dict.fromkeys(citing)][:12])}.")
    spelled, known = "-".join(key(text[:200]).split()), ids(session)
    close = [*get_close_matches(spelled, known), *(other for other in known if f"-{spelled}-" in f"-{other}-")]
    nearest = ", ".join([*dict.fromkeys(close)][:5])
    hint = f"The nearest: {nearest}." if close else "'trace on' shows the id of each rule that fires."
    return JudgeError("unknown-name", f"No rule in force has the id {quoted(text)}. {hint}")


def rule(session: Session, text: str) -> Answer:
    """A clause, or one of our rules by the id that `trace` and `why not` show."""
    text = plain(text)
    if not named(session, text) and re.match(r"(cr|rule)?\s*(\d|$)", text, re.I):
        from ..explain.clauses import rule as clause

        return listing(clause(session.knowledge, text))
    from ..explain.source import Source

    lines: list[str] = []
    for first in {(each.file, each.line): each for each in reversed(find(session, text))}.values():
        source = Source(first.item)
        says = [first.says] * (bool(first.says) and "cards" not in source.data)
        heading = [id_of(first) + clauses(first.cites, first.house_rules), *says, f"{first.file}:{first.line}"]
        lines = [
            *heading,
            "",
            *(source.whole() or ["The file has changed since it was loaded. Try 'reload'."]),
            "",
            *lines,
        ]
    return listing(lines[:-1])
