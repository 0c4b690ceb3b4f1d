"""Script files: their commands, their cases and the answers that they expect."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..inference import rulings
from ..inference.language.files import KnowledgeError, read_text
from ..language.text import is_command, key, plain
from .answer import Answer, JudgeError

_PASTE = re.compile(r"deck\b[^:]*:", re.I)


@dataclass(frozen=True)
class Entry:
    line: int
    command: str
    expected: str | None = None


@dataclass
class Case:
    path: Path
    title: str
    entries: list[Entry] = field(default_factory=list)


def entry_of(number: int, line: str) -> Entry:
    command, arrow, expected = line.replace("\u21d2", "=>").partition("=>")
    return Entry(number, command.strip(), plain(expected) if arrow else None)


def entries(lines: Iterable[str], titles: bool = False) -> Iterator[Entry]:
    """The commands among some lines, as they come. A pasted decklist, up to its `end`, is one command."""
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        if titles and plain(line).startswith("## "):
            yield Entry(number, plain(line))
        elif _PASTE.fullmatch(plain(line)):
            block = [line.strip()]
            for _, entry in numbered:
                if plain(entry).lower() == "end":
                    break
                block.append(entry.strip())
            yield Entry(number, "\n".join(block))
        elif is_command(line):
            yield entry_of(number, line)


def read(path: Path) -> str:
    try:
        return read_text(path)
    except KnowledgeError as error:
        kind = "unknown-name" if "Cannot read" in error.message else "limit" if "limit" in error.message else "syntax"
        raise JudgeError(kind, str(error)) from None


def cases(path: Path) -> list[Case]:
    """The cases of a file. Lines before the first `## title` are a case too."""
    found = [Case(path, "")]
    for entry in entries(read(path).split("\n"), titles=True):
        if entry.command.startswith("## "):
            found.append(Case(path, entry.command[3:]))
        else:
            found[-1].entries.append(entry)
    return [case for case in found if case.entries]


def files(paths: Iterable[Path]) -> list[Path]:
    return [file for path in paths for file in (sorted(path.rglob("*.judge")) if path.is_dir() else [path])]


def failure(case: Case, judge: Callable[[str], Answer]) -> str | None:
    """Run a case on a fresh game, and say what is wrong with the first line that differs."""
    judge("new")
    for entry in case.entries:
        try:
            answer = judge(entry.command)
        except JudgeError as error:
            fault = None if entry.expected == f"error {error.kind}" else f"{error.kind} error: {error}"
        else:
            fault = difference(entry, answer)
        if fault:
            expected = "" if entry.expected is None else f" => {entry.expected}"
            return f"{case.path}:{entry.line}: {case.title}".rstrip() + f"\n  {entry.command}{expected}\n  {fault}"
    return None


def difference(entry: Entry, answer: Answer) -> str | None:
    if entry.expected is None and answer._figure is not None:
        return None
    expected, _, bracket = (entry.expected or "").partition("[")
    if bracket and not expected.strip() and answer._figure is not None:
        return _unshown(bracket.rstrip("] "), answer.answer)
    ordered = "stack" in key(entry.command).split()[-1:]
    if _canonical(answer.answer, ordered) != _canonical(expected.strip() or "ok", ordered):
        return f"got {answer.answer}" + "".join(f"\n  {text}" for text in (answer.message, *answer.caveats) if text)
    demands = _demands(bracket.rstrip("] "))
    for demand in demands:
        if not _meets(answer, demand):
            shown = "; ".join(answer.rulings) or "none"
            return f"not met: [{demand}]\n  cites: {', '.join(answer.cites) or 'none'}\n  rulings: {shown}"
    if entry.expected is not None and answer.caveats and "caveat" not in demands:
        return "unexpected caveat: " + "; ".join(answer.caveats)
    return None


def _unshown(demands: str, text: str) -> str | None:
    """For `why` and its like: each demand is a clause or some words in quotes, perhaps after `not`."""
    clauses = re.findall(r"\b\d{3}\.\d+[a-z]*", text)
    for demand in re.findall(r'(?:not )?(?:"[^"]*"|[^,\s][^,]*)', demands):
        wanted = demand.removeprefix("not ").strip()
        if wanted.startswith('"'):
            is_shown = wanted.strip('"').casefold() in plain(text).casefold()
        elif re.fullmatch(r"[0-9][0-9a-z.| ]*", wanted):
            is_shown = any(cites(shown, clause.strip()) for shown in clauses for clause in wanted.split("|"))
        else:
            return f"not a demand: [{demand}]. Write a clause, or words in quotes."
        if is_shown == demand.startswith("not "):
            return f"not met: [{demand}]" + "".join(f"\n  {line}" for line in text.splitlines())
    return None


def _canonical(answer: str, ordered: bool) -> list[str]:
    items = [item.strip() for item in plain(answer).casefold().split(";")]
    items = [
        "".join(sorted(re.findall(r"\{.*?\}", item)))
        if re.fullmatch(r"(\{[^{}]*\} ?)+", item)
        else (item if re.search(r"[0-9{]", item) else key(item))
        for item in items
    ]
    return items if ordered else sorted(items)


def _demands(text: str) -> list[str]:
    # A comma also occurs in the card name of `ruling:NAME`.
    parts = re.split(r",\s*(?=[0-9]|(?:ruling|caveat)\b|no (?:ruling|caveat)\b|not )", text.lower())
    return [part.strip() for part in parts if part.strip()]


def _meets(answer: Answer, demand: str) -> bool:
    if found := re.fullmatch(r"not? (.+)", demand):
        # A misspelled demand must not pass for being absent.
        known = re.fullmatch(r"caveat|ruling( ?:.+)?|[0-9][0-9a-z.| ]*", found[1])
        return bool(known) and not _meets(answer, found[1])
    if demand == "caveat":
        return bool(answer.caveats)
    if found := re.fullmatch(r"ruling(?: ?:(.+))?", demand):
        wanted = key(found[1] or "")
        ids = (rule.item.data.get("part_of", rule.id) for rule in (rulings(answer.proof) if answer.rulings else ()))
        return any(key(ruling).startswith(wanted) for ruling in answer.rulings) or wanted in map(key, map(str, ids))
    return any(cites(cited, clause.strip()) for cited in answer.cites for clause in demand.split("|"))


def cites(cited: str, clause: str) -> bool:
    """Whether a citation is of that clause or one of its subrules."""
    return bool(re.fullmatch(re.escape(clause) + r"(\.[0-9]+)?[a-z]*", cited))
