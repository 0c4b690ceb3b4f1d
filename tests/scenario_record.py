"""What came of each scenario, kept in the run's data folder so that parallel workers share the playing."""

from functools import cache
from typing import NamedTuple

import scenario_runner as runner
from judgecall.inference.cache import digest, home, read, write


class Record(NamedTuple):
    fault: str | None
    noted: runner.Noted


def of(case):
    path = home() / "scenarios" / digest([str(case.path), str(case.entries[0].line)]) / "record"
    if (record := read(path)) is None:
        record = Record(runner.fault(case), runner.take_noted())
        write(path, record)
    return record


@cache
def noted_by_all():
    """Plays from the last case back, to meet the worker that is playing from the first."""
    records = [of(case) for case in reversed(runner.cases())]
    return runner.Noted(*(set().union(*column) for column in zip(*(each.noted for each in records), strict=True)))
