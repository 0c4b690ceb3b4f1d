"""The commands that move games in and out of files: save, load, examples and deck."""

from __future__ import annotations

import os
import re
from dataclasses import replace
from pathlib import Path

from ..cards.folders import packaged
from ..game.commands import Command, GameError, Placed
from ..language.parser import parse
from ..language.shapes import place_of
from ..language.spelling import spell
from ..language.text import MAX_OBJECTS, did_you_mean, key, quoted
from ..language.vocabulary import QUERIES, SHELL_USAGE
from . import saving, scripts
from .answer import Answer, JudgeError, listing
from .session import Session

_IN_THE_DECK = ("main", "commander")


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


def _replay(session: Session, path: Path, change: str, as_saved: int = 0) -> list[str]:
    """Replace the game with the one that a script builds, or change nothing. Returns the lines left out.

    The lines up to `as_saved` are spared the checks that earlier releases did not make.
    """
    saved = saving.is_saved_game(scripts.read(path), path)
    cases = scripts.cases(path)
    if len(cases) != 1:
        raise JudgeError("syntax", f"{path} holds {len(cases)} games, and 'load' takes one.")
    trial = Session(session.sources, session.knowledge)
    skipped = []
    for step in cases[0].entries:
        word, rest = re.findall(r"(?s)(\w*)(.*)", step.command)[0]
        try:
            if word.lower() == "deck":
                deck(trial, rest)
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
    questions = _replay(session, known[name], f"examples {name}")
    return Answer("ok", titles[name], ("Type 'board' to see it, then try:", *(f"  {line}" for line in questions)))


def deck(session: Session, text: str) -> Answer:
    """`deck [PLAYER] [ZONE] FILE`, or the same with a colon and the list on the lines below."""
    from ..cards import decklist

    heading, _, pasted = text.partition("\n")
    names = session.names()
    words = heading.strip().removesuffix(":").split(" ")
    player, zone, rest = names.players[0], "library", " ".join(words)
    for length in range(min(len(words), 4), 0, -1):
        opening = " ".join(words[:length])
        if place := place_of(opening, names):
            player, zone, rest = place[0], "library" if names.player(opening) else place[1], " ".join(words[length:])
            break
    if bool(rest.strip()) == bool(pasted.strip()):
        raise JudgeError(
            "syntax", "Write 'deck opp hand FILE', or 'deck opp hand:' with the list below and then 'end'."
        )
    entries = decklist.parse(pasted if pasted.strip() else scripts.read(saving.path_of(rest)))
    kept = [entry for entry in entries if entry.section in _IN_THE_DECK]
    if not kept:
        raise JudgeError("syntax", "The list names no cards. Write one a line, as in '4 Lightning Bolt'.")
    if sum(entry.count for entry in kept) > MAX_OBJECTS:
        raise JudgeError("limit", f"A game may hold at most {MAX_OBJECTS:,} objects.")
    zones: dict[str, list[Placed]] = {}
    unknown = []
    for entry in kept:
        if named := names.exact(entry.name, "card"):
            leads = entry.section == "commander"
            card = Placed(named, frozenset({"commander"} if leads else ()))
            zones.setdefault("command" if leads else zone, []).extend([card] * entry.count)
        else:
            unknown.append(entry.name)
    if unknown:
        more = f" {len(unknown) - 5} more names are unknown." * (len(unknown) > 5)
        raise JudgeError("unknown-name", " ".join(str(names.unknown(name)) for name in unknown[:5]) + more)
    trial = session.scratch()
    for where, cards in zones.items():
        trial.run(spell(Command("place", player, word=where, placed=tuple(cards))))
    session.move_to(replace(trial.position, last_change=f"deck {player} {zone}"))
    counts = " and ".join(f"{len(cards)} in {where}" for where, cards in zones.items())
    left = sum(entry.count for entry in entries) - sum(entry.count for entry in kept)
    return Answer("ok", f"Cards placed for {player}: {counts}.", (f"Left out {left} outside the deck.",) * bool(left))
