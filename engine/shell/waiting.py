"""The line that a terminal shows while a command takes its time."""

from __future__ import annotations

from time import monotonic

from rich.console import Console
from rich.status import Status
from rich.text import Text

from ..language.text import printable

PATIENCE = 1.0  # seconds


class Waiting:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._status: Status | None = None
        self._since = monotonic()

    def __enter__(self) -> None:
        self.clear()

    def __exit__(self, *_: object) -> None:
        self.clear()

    def show(self, activity: str, share: float) -> None:
        if monotonic() - self._since < PATIENCE:
            return
        text = Text(printable(f"Still {activity} ({share:.0%} of the budget). Ctrl-C cancels."), "dim")
        if self._status is None:
            self._status = self._console.status(text, spinner="line")
            self._status.start()
        self._status.update(text)

    def clear(self) -> None:
        """Take the line away, and count the wait from now."""
        if self._status:
            self._status.stop()
        self._status, self._since = None, monotonic()
