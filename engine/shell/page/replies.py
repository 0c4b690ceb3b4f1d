"""An answer, an error or a proof as the page shows it: in parts, all of them plain text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict

from ...explain import proofs
from ...explain.proofs import Line
from ...game.board import Board
from ...language.text import printable
from .. import reasons
from ..answer import Answer, JudgeError
from ..session import Session

Kind = Literal["answer", "done", "illegal", "error", "board"]

_DOUBTED_OUTCOME = "This outcome may be wrong"
_MISSPELLED = re.compile(r"No card is named '(.+)'\. Did you mean (.+)\?")
_NO_IMPORT = (
    "This page has only the bundled cards, and no official text of cards, rules or rulings. "
    "'judgecall sync' belongs to the installed program."
)


class Step(TypedDict):
    """A line of a proof. If it `opens`, `beneath` gives its lines."""

    text: str
    cites: list[str]
    below: list[Step]
    opens: bool


class Reasons(TypedDict):
    steps: list[Step]
    caveats: list[str]


class Reply(TypedDict):
    kind: Kind
    headline: str
    text: str
    """A page of text, such as help. In a line, a tab parts a term from its meaning."""
    steps: list[Step]
    explains: bool
    """There are reasons to ask for, which are not among the steps yet."""
    events: list[str]
    details: list[str]
    reading: str
    rulings: list[str]
    assumed: list[str]
    caveats: list[str]
    tries: list[str]


def plain_reply(kind: Kind, headline: str) -> Reply:
    return Reply(
        kind=kind,
        headline=headline,
        text="",
        steps=[],
        explains=False,
        events=[],
        details=[],
        reading="",
        rulings=[],
        assumed=[],
        caveats=[],
        tries=[],
    )


def no_import(texts: Iterable[str]) -> list[str]:
    """What to add where the engine advises a command that the page lacks."""
    return [_NO_IMPORT] * any("judgecall sync" in text for text in texts)


def _shown(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(map(printable, texts)))


def of_error(error: JudgeError) -> Reply:
    reply = plain_reply("error", error.message)
    reply["caveats"], reply["tries"] = _shown(error.caveats), error.more.get("try", [])
    reply["details"] = no_import([str(error)])
    return reply


def corrections(session: Session, line: str, error: JudgeError) -> list[str]:
    """The line with each card that an error suggests. They are read off it, since finding them again takes seconds."""
    found = _MISSPELLED.fullmatch(error.message)
    typed = re.compile(rf"(?<!\w){re.escape(found[1])}(?!\w)", re.I) if found else None
    if not found or not typed or "\n" in line or len(typed.findall(line)) != 1:
        return []
    before, after = typed.split(line)
    # A name may have a comma or an "or" of its own, so the longest is taken.
    parts, lines = re.split(r"(; |, | or )", found[2]), []
    while parts:
        known = (size for size in range(len(parts), 0, -2) if session.knowledge.cards.get("".join(parts[:size])))
        if size := next(known, 0):
            lines.append(before + "".join(parts[:size]) + after)
        parts = parts[max(size, 1) + 1 :]
    return lines


def as_table(text: str) -> str:
    """A page of help, with its two columns parted by a tab and no longer wrapped for a terminal."""
    text = re.sub(r"\n {10,}(?=\S)", "\v", text)
    rows = (re.sub(r"^ *(\S.*?)(?: {2,}|\v)(?=\S)", r"\1\t", line, count=1) for line in text.split("\n"))
    return "\n".join(rows).replace("\v", " ")


def of_answer(session: Session, answer: Answer) -> Reply:
    figure, is_done = answer._figure, answer.answer == "ok"
    if isinstance(figure, Board):
        return plain_reply("board", "")
    reply = plain_reply("done" if is_done else "illegal" if answer.answer == "illegal" else "answer", "")
    events = [text for text in answer.events if not text.startswith(_DOUBTED_OUTCOME)] if figure is None else []
    caveats = [*answer.caveats, *(text for text in answer.events if text.startswith(_DOUBTED_OUTCOME))]
    details = [text for text in answer.details if text not in answer._retold]
    read_as = " | ".join(line for line in answer.read_as if line != "new")
    if read_as:
        reply["reading"] = next((text for text in details if text.endswith(read_as)), f"Read as: {read_as}")
    if figure is not None:
        reply["headline"] = answer.message
        reply["steps"] = steps(figure) if isinstance(figure, list) else []
        reply["text"] = "" if isinstance(figure, list) else printable(answer.answer)
    elif is_done:
        # The events end with what the message says, and an action's reasons take a while to find.
        reply["headline"], reply["explains"] = "" if events else answer.message or "Done.", bool(events)
    else:
        reply["headline"] = answer.message or answer.answer
        found = reasons_of(session, answer)
        reply["steps"], caveats = found["steps"], [*caveats, *found["caveats"]]
        told = [step["text"] for step in found["steps"]]
        details = [text for text in details if text.partition("  (")[0] not in told]
    rulings = [text for text in answer.rulings if text not in answer._retold and figure is None]
    rulings = [text for text in rulings if all(text not in step["text"] for step in reply["steps"])]
    details = [text for text in details if text != reply["reading"]]
    reply["headline"], reply["events"] = printable(reply["headline"]), list(map(printable, events))
    reply["details"] = [*map(printable, details), *no_import([str(answer)])]
    reply["rulings"], reply["assumed"], reply["caveats"] = _shown(rulings), _shown(answer.assumed), _shown(caveats)
    return reply


def reasons_of(session: Session, answer: Answer) -> Reasons:
    grounded = reasons.with_grounds(answer)
    numbered = reasons.lines(session, grounded)
    found = [
        Step(text=printable(line.text.partition(". ")[2]), cites=list(line.cites), below=[], opens=True)
        for line in numbered
    ]
    return Reasons(steps=found, caveats=_shown(grounded.caveats))


def beneath(session: Session, answer: Answer, path: Sequence[int]) -> list[Step]:
    """The lines under one line. `path` has its place, from 0, at each depth."""
    lines = reasons.opened(session, reasons.with_grounds(answer), path[0] + 1).below
    for place in path[1:]:
        lines = _under(lines[place])
    return [
        Step(text=printable(each.text), cites=list(each.cites), below=[], opens=bool(_under(each))) for each in lines
    ]


def _under(line: Line) -> list[Line]:
    return proofs.opened([line.proof]) if line.proof else []


def steps(lines: Iterable[Line]) -> list[Step]:
    return [Step(text=printable(one.text), cites=list(one.cites), below=steps(one.below), opens=False) for one in lines]
