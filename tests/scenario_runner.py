"""Runs the cases of tests/scenarios, each on a fresh game. docs/commands.md describes the expectations."""

from functools import cache
from pathlib import Path

from judgecall import Judge
from judgecall.game import load_knowledge
from judgecall.shell import scripts

FOLDER = Path(__file__).parent / "scenarios"
_faults = {}
_fired = set()


@cache
def judge():
    return Judge(knowledge=FOLDER / "invented")


@cache
def _reasoner():
    return load_knowledge().reasoner


def cases():
    return [case for path in sorted(FOLDER.rglob("*.judge")) for case in scripts.cases(path)]


def fault(case):
    """What is wrong with a case, or None. Each case runs once in a process."""
    key = case.path, case.steps[0].line
    if key not in _faults:
        # Other tests in this process fire rules too, and those must not count.
        fired = _reasoner().fired
        fired.clear()
        expects = any(step.expected for step in case.steps)
        _faults[key] = scripts.failure(case, judge()) if expects else f"{case.title}: it expects nothing."
        _fired.update(fired)
    return _faults[key]


def run_file(path):
    return [found for case in scripts.cases(path) if (found := fault(case))]


def unfired():
    """The rules that no case run so far has fired."""
    return [rule for rule in _reasoner().rules if rule.id not in _fired]
