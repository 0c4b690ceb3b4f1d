"""Runs a script for a caller who sees only the reply, and who must not take an answer for one on another board."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace

from ..explain.proofs import rows, ruling_text
from ..inference.proofs.proof import rulings
from ..language.text import is_quit, plain, printable, quoted
from ..language.vocabulary import QUERIES, SET_UP
from . import scripts
from .answer import Answer, JudgeError
from .budgeting import within_budget
from .judge import Judge
from .latest import all_caveats
from .session import Session

MOST_CHARACTERS = 20_000
MOST_COMMANDS = 200
MOST_REPLY = 40_000  # characters of JSON
MOST_LOOKED_UP = 12_000
PARAPHRASED = " (our paraphrase, not the official wording)"
_ROOM = ((60, MOST_LOOKED_UP), (20, 1_000), (6, 400), (2, 200))  # items in a list, and characters in a text
_ABOUT_THE_PRESENT = ("stack", "trigger", "what", "can ", "cost", "loop")
_LISTS = ("details", "events", "reasons", "cites", "rulings", "house_rules", "assumed", "caveats", "read_as", "notes")


@dataclass
class Answered:
    """The reply to one line. With a caveat the answer may be wrong; without one it is meant to be exact."""

    line: int
    command: str
    answer: str
    message: str
    details: list[str]
    events: list[str]
    reasons: list[str]
    cites: list[str]
    rulings: list[str]
    house_rules: list[str]
    assumed: list[str]
    caveats: list[str]
    read_as: list[str]
    notes: list[str]


@dataclass
class Stop:
    """The line at which the script ended early. It changed nothing, and no later line was run."""

    line: int
    command: str
    error: str
    message: str
    caveats: list[str]
    lines_not_run: int


@dataclass
class Report:
    """The answers to a script, in order. `stopped` is null if every line was run."""

    answers: list[Answered] = field(default_factory=list)
    stopped: Stop | None = None
    notes: list[str] = field(default_factory=list)


def consult(judge: Judge, script: str, go_on: Callable[[], None]) -> Report:
    """Play a script within one budget. `go_on` is called between its lines, and raises to give up."""
    if len(script) > MOST_CHARACTERS:
        raise JudgeError("limit", f"A script may hold at most {MOST_CHARACTERS:,} characters. Nothing was run.")
    entries = [entry for entry in scripts.entries(script.splitlines()) if not re.fullmatch(r"```\w*", entry.command)]
    entries = entries[: next((at for at, entry in enumerate(entries) if is_quit(entry.command)), len(entries))]
    if not entries:
        raise JudgeError("syntax", "The script has no command. Write one a line, as in 'me: Forest' and 'max mana'.")
    if len(entries) > MOST_COMMANDS:
        raise JudgeError("limit", f"A script may hold at most {MOST_COMMANDS} commands. Nothing was run.")
    report = Report()
    with within_budget(judge._session):
        for at, entry in enumerate(entries):
            go_on()
            later = entries[at + 1 :]
            try:
                report.answers.append(answered := _answered(judge, entry, is_last=not later))
            except JudgeError as error:
                report.stopped = _stop(entry, error, len(later))
                break
            if answered.answer == "illegal" and not all(map(_asks_why, later)):
                report.stopped = _stop(entry, JudgeError("illegal", answered.message, (*answered.caveats,)), len(later))
                break
    report.notes = [] if report.stopped else _unused_choices(judge._session)
    if judge._session.sources.without:
        report.notes.append(f"This judge plays without these rules: {', '.join(judge._session.sources.without)}.")
    return _bounded(report)


def look_up(judge: Judge, verb: str, words: str) -> str:
    if not plain(words):
        raise JudgeError("syntax", "Say what to look up.")
    return _clipped(str(judge(f"{verb} {plain(words)}")), MOST_LOOKED_UP)


def _asks_why(entry: scripts.Entry) -> bool:
    return bool(re.fullmatch(r"why( all| not| \d+)?\??", plain(entry.command), re.I))


def _stop(entry: scripts.Entry, error: JudgeError, later: int) -> Stop:
    caveats = _some(error.caveats, 10, 400)
    return Stop(entry.line, _clipped(entry.command, 400), error.kind, _clipped(error.message, 2_000), caveats, later)


def _answered(judge: Judge, entry: scripts.Entry, is_last: bool) -> Answered:
    session = judge._session
    if session.knowledge.reasoner.budget.share > 1:
        # A short command could slip between two of the budget's own checks.
        raise JudgeError("limit", f"The lines before it took all of the budget, which is {session.budget:g}.")
    position, last = session.position, session.last
    reply = judge(entry.command)
    verb = session.last_command.verb if session.last_command else ""
    is_reasoned = session.last is not None and session.last is not last and reply._figure is None
    reasons, notes, proofs = [], [], [*reply.proof]
    caveats, events = all_caveats(reply)
    if is_reasoned and (verb not in (*SET_UP, "choose") or reply.read_as):
        try:
            why = judge.why()
            proofs += why.proof
            reasons, caveats = _numbered_lines(why), list(dict.fromkeys((*caveats, *why.caveats)))
        except JudgeError as error:
            notes.append(f"The reasons could not be worked out. {error.message}")
    if entry.expected is not None:
        notes.append(f"{quoted('=> ' + entry.expected)} was ignored. A target follows '->'.")
    is_supposed = bool(reply.read_as) and session.position is position
    if is_supposed and is_reasoned and len(reply.read_as) > 1 and not is_last:
        notes.append("This was only supposed. Later lines see the game as it was before it.")
    is_question = verb in QUERIES and not verb.startswith(_ABOUT_THE_PRESENT)
    if is_reasoned and not reply.read_as and (is_question or (is_last and reply.answer == "ok")):
        notes += _still_to_come(session)
    details = [text for text in reply.details if text not in reply._retold and text not in reasons]
    # A ruling is given once, with the rulings, though it is also a line of `why`.
    ruled = {
        text: text + PARAPHRASED * ("text" not in (rule.ruling or {}))
        for rule in rulings(proofs)
        if (text := ruling_text(rule)) in reply.rulings
        and text not in reply._retold
        or any(text.rstrip('."') in line for line in reasons)
    }
    reasons = [line for line in reasons if not line.startswith("Ruling: ")]
    if reply._figure is not None and any("Ruling: " in text for text in (reply.answer, *details)):
        notes.append("A ruling that is not in quotation marks is our paraphrase, not the official wording.")
    return Answered(
        entry.line,
        printable(entry.command),
        reply.answer,
        reply.message,
        details,
        events,
        reasons,
        list(reply.cites),
        list(ruled.values()),
        list(reply.house_rules),
        list(reply.assumed),
        caveats,
        list(reply.read_as),
        notes,
    )


def _still_to_come(session: Session) -> list[str]:
    """A caller who forgot to let the game go on would take this answer for the outcome."""
    facts = session.game.situation.base
    if facts.has("zone", zone="stack"):
        return ["The stack has not resolved yet. To see what comes of it, add 'resolve all' before asking."]
    if facts.has("turn", step="attackers") or facts.has("turn", step="blockers"):
        return ["Combat damage has not been dealt yet. To see what comes of it, add 'go end of combat' before asking."]
    return []


def _numbered_lines(why: Answer) -> list[str]:
    """Where there is no reason to give, `why` only says the answer again."""
    lines = [str(line) for _, _, line in rows(why._figure)] if isinstance(why._figure, list) else []
    return [found[1] for line in lines if (found := re.match(r"\d+\. (.+)", line, re.S))]


def _unused_choices(session: Session) -> list[str]:
    asked = session.last_command
    if asked and asked.verb in ("loop", "what if"):
        # These take queued answers on a copy of the game.
        return []
    left = [
        "first " * each.first + (each.named.name if each.named else each.text)
        for queue in session.game.queued.values()
        for each in queue
    ]
    said = f"No action used these answers of 'choose': {_clipped('; '.join(left), 400)}. Check what was assumed."
    return [said] * bool(left)


def _clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[:most]}... ({len(text) - most:,} more characters left out)"


def _some(texts: Sequence[str], most: int, width: int) -> list[str]:
    """The first and the last of a long list."""
    kept = [_clipped(text, width) for text in texts]
    if len(kept) > most:
        kept[most // 2 : -most // 2] = [f"({len(texts) - most:,} more left out)"]
    return kept


def _shortened(answered: Answered, most: int, width: int) -> Answered:
    texts = {name: _clipped(getattr(answered, name), width) for name in ("command", "answer", "message")}
    lists = {name: _some(getattr(answered, name), most, width) for name in _LISTS}
    # Caveats are the last thing to give way.
    lists["caveats"] = _some(answered.caveats, max(most, 20), max(width, 400))
    return Answered(**{**vars(answered), **texts, **lists})


def _size(answers: Sequence[Answered]) -> int:
    return len(json.dumps([asdict(each) for each in answers], ensure_ascii=False))


def _bounded(report: Report) -> Report:
    """The last answer is most likely the one that was wanted, so the earlier ones give way first."""
    if not report.answers:
        return report
    *earlier, last = report.answers
    last = next((short for room in _ROOM if _size([short := _shortened(last, *room)]) < MOST_REPLY // 2), None) or (
        _shortened(last, *_ROOM[-1])
    )
    left = MOST_REPLY - len(json.dumps(asdict(replace(report, answers=[last])), ensure_ascii=False)) - 200
    for room in _ROOM:
        if _size(kept := [_shortened(each, *room) for each in earlier]) <= left:
            return replace(report, answers=[*kept, last])
    sizes = [_size([each]) for each in kept]
    dropped = next(count for count in range(len(kept) + 1) if sum(sizes[count:]) <= max(left, 0))
    note = f"The first {dropped} lines were run, but their answers are left out to keep this reply short."
    return replace(report, answers=[*kept[dropped:], last], notes=[note, *report.notes])


def in_words(report: Report) -> str:
    blocks = [_stop_in_words(report.stopped)] if report.stopped else []
    blocks += ["The lines that were run:"] * bool(report.stopped and report.answers)
    blocks += map(_answer_in_words, report.answers)
    return printable("\n\n".join([*blocks, *(f"Note: {text}" for text in report.notes)]))


def _stop_in_words(stop: Stop) -> str:
    count = stop.lines_not_run
    later = f"The {f'{count} lines' if count > 1 else 'line'} after it {'were' if count > 1 else 'was'} NOT run. "
    advice = {
        "illegal": "If that is what you wanted to know, it is your answer. If not, mend the board, the timing or the "
        "mana (the option (paid) waives the cost), and send the whole script again.",
        "limit": "The budget is for the whole script. Ask with fewer cards or lines.",
    }.get(stop.error, "Mend the line and send the whole script again. Do not report a guess as this judge's answer.")
    return "\n".join(
        [
            f"STOPPED at line {stop.line}: {stop.command}",
            f"{'The rules forbid it' if stop.error == 'illegal' else f'It failed ({stop.error})'}: {stop.message}",
            *(f"CAVEAT: {text}" for text in stop.caveats),
            later * bool(count) + advice,
        ]
    )


def _answer_in_words(each: Answered) -> str:
    lines = [f"> {each.command}"]
    if each.answer != "ok":
        lines.append(f"Answer: {each.answer}")
    lines += [each.message] if each.message and not (each.answer == "ok" and each.events) else []
    lines += (f"CAVEAT, so this may be wrong: {text}" for text in each.caveats)
    lines += (f"  {text}" for text in each.details)
    labelled = {
        "Event": each.events,
        "Reason": each.reasons,
        "Ruling": each.rulings,
        "House rule": each.house_rules,
        "Assumed": each.assumed,
        "Note": each.notes,
    }
    return "\n".join([*lines, *(f"{label}: {text}" for label, texts in labelled.items() for text in texts)])
