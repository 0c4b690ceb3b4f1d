"""Keeps each command within a budget of work, and says what was running when it ran out."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager

from ..game.commands import Asker
from ..inference.budget import SECOND, Budget, OverBudget
from ..language.text import plain, quoted
from .answer import Answer, JudgeError
from .session import Session, Sources

_TO_START = 0.3  # so that however small the budget is, there is a game


def checked(budget: object) -> float:
    """A budget as it was typed or passed."""
    try:
        number = float(budget) if isinstance(budget, str | int | float) else math.nan
    except (ValueError, OverflowError):
        number = math.nan
    if not 0 < number < 1e18:
        raise JudgeError("syntax", f"A budget is a number above 0, roughly of seconds, not {quoted(str(budget))}.")
    return number


def budget(session: Session, text: str) -> Answer:
    if plain(text):
        session.budget = checked(plain(text))
    return Answer("ok", f"Each command may do {_work(session.budget)}.")


def opened(sources: Sources, ask: Asker | None, allowed: float) -> Session:
    """A new session. Setting up its game runs a user's rules, which might not end."""
    knowledge = sources.load()
    try:
        with knowledge.reasoner.budget.allowing(math.ceil(max(allowed, _TO_START) * SECOND)):
            session = Session(sources, knowledge, ask)
    except OverBudget as over:
        raise JudgeError("limit", f"No game could be started within the budget. {_blame(over)}".strip()) from None
    session.budget = allowed
    return session


@contextmanager
def within_budget(session: Session) -> Iterator[None]:
    """Past the budget, the session is as it was and the error is `limit`."""
    reasoner, progress, before = session.knowledge.reasoner, session.progress, session.snapshot()

    def watch(spending: Budget) -> None:
        assert progress
        progress(_activity(spending.doing()) or "working it out", min(spending.share, 1.0))

    try:
        with reasoner.budget.allowing(math.ceil(session.budget * SECOND), watch if progress else None):
            yield
    except OverBudget as over:
        session.restore(before)
        # Or else the same command, asked again, would go on from where it stopped.
        reasoner.runner.forget()
        raise JudgeError("limit", _message(over, session.budget, session.confined)) from None


def _message(over: OverBudget, allowed: float, is_fixed: bool) -> str:
    stopped = f"Stopped while {_activity(over.doing)}" if over.doing else "Stopped"
    more = f"'budget {4 * allowed:g}' or '--budget {4 * allowed:g}' allows more."
    parts = (
        f"{stopped}: this takes more than the budget, which is {_work(allowed)}.",
        _blame(over),
        f"The game is as it was. {'Try a smaller board.' if is_fixed else more}",
    )
    return " ".join(filter(None, parts))


def _blame(over: OverBudget) -> str:
    return f"Most of it went on {over.rule.named} ({over.rule.file}:{over.rule.line})." if over.rule else ""


def _activity(doing: tuple[str, ...]) -> str:
    return " and ".join(dict.fromkeys(doing[:1] + doing[-1:]))


def _work(seconds: float) -> str:
    return f"about {seconds:g} second{'' if seconds == 1 else 's'} of work"
