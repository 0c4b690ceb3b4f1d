"""The `trace` command: every rule as it fires, or one rule after each command."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import replace

from ..explain.proofs import clauses
from ..game.commands import GameError
from ..inference import KnowledgeError, Rule, Support
from ..language.text import key, plain
from . import inspecting, rulebook
from .answer import Answer, JudgeError
from .session import Session


def trace(session: Session, text: str) -> Answer:
    if key(text) in ("on", "off"):
        session.tracing, session.followed = key(text) == "on", None
        return Answer("ok", f"Tracing is {key(text)}.")
    if not key(text):
        raise JudgeError("syntax", "Write 'trace on', 'trace RULE' or 'trace off'.")
    rules = rulebook.named(session, text) or rulebook.find(session, re.sub(r"(?i)^rule ", "", plain(text)))
    session.tracing, session.followed = False, rulebook.id_of(rules[0]) if len(rules) > 1 else rules[0].id
    return Answer("ok", f"Following {session.followed}. 'trace off' ends it.")


def traced(session: Session, command: Callable[[], Answer]) -> Answer:
    """Run a command, and add what is being traced."""
    if session.tracing:
        return _every_rule(session, command)
    return _one_rule(session, session.followed, command) if session.followed else command()


def _one_rule(session: Session, name: str, command: Callable[[], Answer]) -> Answer:
    from .following import trace as followed
    from .moments import Time

    position, last, knowledge = session.position, session.last, session.knowledge
    before = session.refused, session.question, position.step
    answer = command()
    # A command that only shows something, such as `help`, ran no rule.
    if session.position is position and session.last is last and session.knowledge is knowledge:
        return answer
    after = session.refused, session.question, session.position.step
    steps = [step for step, old in zip(after, before, strict=True) if step and step is not old]
    try:
        lines = followed(session, name, Time(session, steps[0]) if steps and session.last is not None else None)
    except (GameError, KnowledgeError) as error:
        # The command has been carried out, so its answer must not be lost.
        lines = [f"Trace: {name} could not be followed. {error}"]
    return replace(answer, details=(*answer.details, *lines))


def _every_rule(session: Session, command: Callable[[], Answer]) -> Answer:
    """A line for each rule that fired, in order."""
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
            f"Fired {rule.id}{clauses(rule.cites, rule.house_rules)}: {inspecting.said(session, supports[0])}"
            + f" (+{more})" * bool(more)
        )
    return replace(answer, details=(*answer.details, *inspecting.capped(lines)))
