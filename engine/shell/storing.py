"""The commands that move games in and out of files: save, load and examples."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path

from ..cards.folders import packaged
from ..game.commands import GameError
from ..language.parser import parse
from ..language.text import did_you_mean, key, quoted
from ..language.vocabulary import QUERIES, SHELL_USAGE
from . import saving, scripts
from .answer import Answer, JudgeError, listing
from .session import Session


def save(session: Session, text: str) -> Answer:
    path = saving.path_of(text)
    saving.save(path, session.position.script)
    return Answer("ok", f"Saved the game to {path}.")


def load(session: Session, text: str) -> Answer:
    path = saving.path_of(text)
    if not os.path.exists(path) and os.path.exists(f"{path}.judge"):
        path = Path(f"{path}.judge")
    excused: dict[int, str] = {}
    while True:
        try:
            skipped = _replay(session, path, f"load {path}", max(excused, default=0))
            break
        except _Forbidden as refusal:
            if refusal.line <= max(excused, default=0):
                raise
            excused[refusal.line] = refusal.reason
    details = [
        f"Line {line} is played as it was saved, though the rules forbid it. {why}" for line, why in excused.items()
    ]
    if skipped:
        details.append(f"Left out {len(skipped)} line{'s' * (len(skipped) > 1)} that would not change the game.")
    return Answer("ok", f"Loaded {path}.", tuple(details))


class _Forbidden(JudgeError):
    """A line of a saved game is illegal."""

    def __init__(self, path: Path, line: int, reason: str) -> None:
        message = f"{path}:{line}: The rules in force forbid this line. {reason} The game is as it was."
        super().__init__("unsupported", message)
        self.line, self.reason = line, reason


def _replay(session: Session, path: Path, change: str, as_saved: int = 0, is_example: bool = False) -> list[str]:
    """Replace the game with the one that a script builds, or change nothing. Returns the lines left out.

    The lines up to `as_saved` are spared the checks that earlier releases did not make. Each line has a budget
    of its own, but those of an example share one, so that opening it does not give a script more.
    """
    saved = saving.is_saved_game(scripts.read(path), path)
    cases = scripts.cases(path)
    if len(cases) != 1:
        raise JudgeError("syntax", f"{path} holds {len(cases)} games, and 'load' takes one.")
    trial = Session(session.sources, session.knowledge)
    skipped = []
    for step in cases[0].entries:
        if not is_example:
            session.knowledge.reasoner.budget.renew()
        word, rest = re.findall(r"(?s)(\w*)(.*)", step.command)[0]
        try:
            if word.lower() == "deck":
                from .decks import deck

                deck(trial, rest, whole=True)
            elif word.lower() in ("undo", "redo"):
                (trial.undo if word.lower() == "undo" else trial.redo)()
            # Opening a file must not write others, so the shell's own commands are not run.
            elif (word.lower() in SHELL_USAGE and not trial.names().begins_with_player(step.command)) or (
                command := parse(step.command, trial.names())
            ).verb in QUERIES:
                skipped.append(step.command)
            elif (answer := trial.perform(replace(command, as_saved=step.line <= as_saved))).answer == "illegal":
                if saved:
                    raise _Forbidden(path, step.line, answer.message)
                skipped.append(step.command)
        except _Forbidden:
            raise
        except (GameError, JudgeError) as error:
            raise JudgeError(error.kind, f"{path}:{step.line}: {error} The game is as it was.") from None
    session.move_to(replace(trial.position, last_change=change))
    return skipped


def example_files() -> dict[str, Path]:
    folder = packaged("facts") / "examples"
    return {path.stem: path for path in sorted(folder.glob("*.judge"))}


def examples(session: Session, text: str) -> Answer:
    known = example_files()
    titles = {name: scripts.read(path).partition("\n")[0].lstrip("# ") for name, path in known.items()}
    if not text.strip():
        width = max(map(len, known))
        return listing([*(f"{name:{width}}  {titles[name]}" for name in known), "Open one with 'examples NAME'."])
    name = key(text).replace(" ", "-")
    if name not in known:
        hint = did_you_mean(name, known) or f" There are: {', '.join(known)}."
        raise JudgeError("unknown-name", f"No example is named {quoted(text.strip())}.{hint}")
    questions = _replay(session, known[name], f"examples {name}", is_example=True)
    return Answer("ok", titles[name], ("Type 'board' to see it, then try:", *(f"  {line}" for line in questions)))
