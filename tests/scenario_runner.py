"""Runs the cases of tests/scenarios, each on a fresh game. docs/commands.md describes the expectations."""

import random
import re
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import invariants
import shown
from judgecall import Judge
from judgecall.shell import scripts
from leaks import leaks
from sampling import IS_FULL

FOLDER = Path(__file__).parent / "scenarios"
_fired = set()
_taken = set()
_read = {}
_rested_on = set()


@cache
def judge(**options):
    return Judge(knowledge=FOLDER / "invented", **options)


def _noting(compile_join):
    """Compile as usual, and have each rule and define note when it holds."""

    def compiled(rule, number, write, *form):
        join = compile_join(rule, number, write, *form)

        def noted(*arguments):
            if rule.id in _fired:
                return join(*arguments)
            if write.__name__ == "define_join" and arguments[-1] is not None:
                # One that gives things adds them to its last argument.
                things = {}
                join(*arguments[:-1], things)
                _fired.update([rule.id] if things else ())
            found = join(*arguments)
            if write.__name__ == "query_join":
                found = iter(holds := list(islice(found, 1)))
            else:
                holds = any(found) if write.__name__ == "rule_join" else found is not None
            _fired.update([rule.id] if holds else ())
            return found

        return noted

    return compiled


@cache
def _noting_judge():
    """One of its own, since other tests in this process fire rules too."""
    made = Judge(knowledge=FOLDER / "invented")
    reasoner = made._session.knowledge.reasoner
    reasoner.join = _noting(reasoner.join)
    # The first game has compiled the rules of the settings already.
    reasoner.runner._strata.clear()
    return made


def cases():
    return [case for path in sorted(FOLDER.rglob("*.judge")) for case in scripts.cases(path)]


def title(case):
    return f"{case.path.stem}: {case.title}"


def sample(size, seed):
    """Some of the cases. Each is drawn on its own, so adding a scenario does not shift the rest."""
    return sorted(cases(), key=lambda case: random.Random(f"{seed} {title(case)}").random())[:size]


def _reading(case):
    """The judge, under the invariants. For a sample of the cases, it keeps all that a player could read, `why` too."""
    judge, checked = _noting_judge(), {entry.command for entry in case.entries if entry.expected is not None}

    watched = invariants.watching(judge)
    is_read = IS_FULL or random.Random(title(case)).random() < 0.12

    def run(line):
        answer = watched(line)
        # The rules of knowledge/reasons/ only explain.
        if line in checked and answer._figure is None and case.path.stem != "reasons":
            _rested_on.update(answer.cites)
        if not is_read:
            return answer
        # What `ask` finds is listed under the names of the variables that were asked for.
        texts = [each for each in shown.texts(answer) if "$" not in line or each[0] != "details"]
        if line in checked and judge._session.last is answer:
            texts += shown.reasons(judge)
        for each in texts:
            _read.setdefault(each, case)
        return answer

    return run


def fault(case):
    """What is wrong with a case, or None."""
    expects = any(entry.expected for entry in case.entries)
    return scripts.failure(case, _reading(case)) if expects else f"{case.title}: it expects nothing."


class Noted(NamedTuple):
    fired: set[str]
    rested_on: set[str]
    """The clauses in the proofs of the answers that were checked."""
    kinds_read: set[str]
    leaked: set[str]


def take_noted():
    """What the cases have shown since this was last asked."""
    noted = Noted(_fired - _taken, set(_rested_on), {kind for kind, _ in _read}, set(leaked()))
    _taken.update(_fired)
    _rested_on.clear()
    _read.clear()
    return noted


@cache
def _lines(path):
    return path.read_text(encoding="utf-8").splitlines()


def tags(case):
    """The clauses on the `# CR` lines of a case."""
    lines, first = _lines(case.path), case.entries[0].line - 1
    start = next((at for at in range(first, 0, -1) if lines[at].startswith("## ")), 0)
    comments = [line for line in lines[start : case.entries[-1].line] if line.startswith("# CR ")]
    return set(re.findall(r"\d{3}\.\d+[a-z]*", " ".join(comments)))


def leaked():
    """Each text of the cases run so far that is not the game's English."""
    return [f"{title(case)}: {kind}: {text}" for (kind, text), case in _read.items() if leaks(text)]


def unfired(fired=_fired):
    """The rules and defines that are not among those fired."""
    reasoner = _noting_judge()._session.knowledge.reasoner
    return [rule for rule in (*reasoner.rules, *reasoner.define_steps.values()) if rule.id not in fired]
