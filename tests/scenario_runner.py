"""Runs the cases of tests/scenarios, each on a fresh game. docs/commands.md describes the expectations."""

import random
from functools import cache
from itertools import islice
from pathlib import Path

from judgecall import Judge
from judgecall.shell import scripts

FOLDER = Path(__file__).parent / "scenarios"
_faults = {}
_fired = set()


@cache
def judge(**options):
    return Judge(knowledge=FOLDER / "invented", **options)


def _noting(compile_join):
    """Compile as usual, and have each rule and define note when it holds."""

    def compiled(rule, number, write, *form):
        join = compile_join(rule, number, write, *form)

        def noted(*arguments):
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


def fault(case):
    """What is wrong with a case, or None. Each case runs once in a process."""
    key = case.path, case.entries[0].line
    if key not in _faults:
        expects = any(entry.expected for entry in case.entries)
        _faults[key] = scripts.failure(case, _noting_judge()) if expects else f"{case.title}: it expects nothing."
    return _faults[key]


def unfired():
    """The rules and defines that no case run so far has fired."""
    reasoner = _noting_judge()._session.knowledge.reasoner
    return [rule for rule in (*reasoner.rules, *reasoner.define_steps.values()) if rule.id not in _fired]
