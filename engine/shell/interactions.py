"""The `interactions` command."""

from __future__ import annotations

from .answer import Answer, JudgeError
from .session import Session


def interactions(session: Session, text: str) -> Answer:
    raise JudgeError("unsupported", "This is not built yet.")
