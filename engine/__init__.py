"""A rules expert system for Magic: The Gathering."""

from __future__ import annotations

from importlib import import_module

# Until `main` runs, Ctrl-C would show a traceback, and `typing` is slow to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    import experta

    from .game.commands import Question
    from .inference import Proof
    from .shell.answer import Answer, JudgeError
    from .shell.judge import Judge

__all__ = ["Answer", "Judge", "JudgeError", "Proof", "Question", "experta"]

_HOMES = {
    "Answer": ".shell.answer",
    "Judge": ".shell.judge",
    "JudgeError": ".shell.answer",
    "Proof": ".inference",
    "Question": ".game.commands",
}

if not TYPE_CHECKING:
    # Loaded on first use, so that importing a lower layer does not import the ones above it.
    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version("judgecall")
        if name == "experta":
            import_module(".inference.matching.experta", __name__)
            return import_module("experta")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
