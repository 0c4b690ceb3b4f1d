"""Plays crowded tables here and on the last release, in turns, and prints the first table of docs/performance.md.

With script files as arguments, it compares the two on those.
"""

from __future__ import annotations

import compileall
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import board
import crowds

RELEASE = "b851dd7"
HERE = Path(__file__).resolve().parent


class Run(NamedTuple):
    answers: list[str]
    seconds: list[float]
    """For each reply. The first includes starting up."""
    mb: float
    is_whole: bool

    @property
    def total(self) -> float:
        return sum(self.seconds)

    def __str__(self) -> str:
        if not self.is_whole:
            return "no reply in 60 s"
        return f"{self.total:.1f} s, {self.mb:,.0f} MB" + ", `limit`" * ("limit" in self.answers)


def unpacked(folder: Path) -> Path:
    """The release, laid out as it is installed."""
    folder.mkdir()
    archive = folder / "release.tar"
    subprocess.run(
        ["git", "archive", "-o", archive, RELEASE, "engine", "knowledge", "facts"], cwd=HERE.parent, check=True
    )
    shutil.unpack_archive(archive, folder)
    package = (folder / "engine").rename(folder / "judgecall")
    for name in ("knowledge", "facts"):
        (folder / name).rename(package / name)
    compileall.compile_dir(package, quiet=1)
    return folder


class Bench:
    def __init__(self, folder: Path) -> None:
        self._folder, self._release = folder, unpacked(folder / "release")

    def once(self, lines: list[str], released: bool) -> Run:
        # A line that does next to nothing takes the start-up, so that the others are timed alone.
        done = subprocess.run(
            [sys.executable, HERE / "timed.py", *[self._release] * released],
            input="\n".join(["new", *lines]),
            env={**os.environ, "JUDGECALL_HOME": str(self._folder / f"home-{released}")},
            capture_output=True,
            text=True,
            check=False,
        )
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        if not replies:
            raise SystemExit(done.stderr)
        ends = [reply["s"] for reply in replies]
        seconds = [end - start for start, end in zip([0, *ends], ends, strict=False)]
        return Run([reply["answer"] for reply in replies], seconds, replies[-1]["mb"], len(replies) > len(lines))

    def both(self, lines: list[str], repeats: int = 3) -> tuple[Run, Run]:
        """Now, and as released. The first run of each compiles rules, and a slow one is not repeated."""
        runs: tuple[list[Run], list[Run]] = [], []
        for _ in range(repeats):
            for released, own in enumerate(runs):
                if not own or (own[0].is_whole and own[0].total < 15 and "limit" not in own[0].answers):
                    own.append(self.once(lines, bool(released)))
        now, then = (
            own[-1]._replace(seconds=[min(each) for each in zip(*(run.seconds for run in own), strict=False)])
            for own in runs
        )
        if then.is_whole and "limit" not in then.answers:
            for line, ours, theirs in zip(lines, now.answers[1:], then.answers[1:], strict=False):
                if line != "why" and sorted(ours.split("; ")) != sorted(theirs.split("; ")):
                    print(f"'{line}' was {theirs[:60]}, and is {ours[:60]}.", file=sys.stderr)
        return now, then


def _growth(bench: Bench, what: str, small: list[str], large: list[str], last: int) -> Iterator[tuple[object, ...]]:
    """The `last` lines are those that the table was set up for."""
    (less, less_then), (more, more_then) = bench.both(small), bench.both(large, 2)
    yield what, less, less_then, ""
    alone = sum(more.seconds[-last:]) / sum(less.seconds[-last:])
    yield "ten times that", more, more_then, f"{more.total / less.total:.1f}x the time; {alone:.1f}x without the set-up"


def _median(run: Run, skipped: int = 0) -> float:
    return statistics.median(run.seconds[1 + skipped :]) * 1000


def rows(bench: Bench) -> Iterator[tuple[object, ...]]:
    start, start_then = bench.both(crowds.START_UP, 6)
    yield "start to a first answer", f"{start.total:.2f} s", f"{start_then.total:.2f} s", ""
    yield from _growth(bench, "a land enters under 30 Scute Swarms", crowds.landfall(30), crowds.landfall(300), 3)
    for what, lines in (
        ("Krenko, 64 Goblins and Cathars' Crusade", crowds.crusade(64)),
        ("`max mana` of Elves", crowds.ELVES),
    ):
        now, then = bench.both(lines)
        yield what, now, then, f"{then.total / now.total:.1f}x as fast"
    yield "50 turns, `undo` and `why`", *bench.both(crowds.long_game(50), 2), ""
    for what, lines in (
        ("Worldgorger Dragon's loop", crowds.DRAGON_LOOP),
        ("a loop under Platinum Angel", crowds.ANGEL_LOOP),
    ):
        now, then = bench.both([*lines, "winner"])
        yield what, now, then, f"`{now.answers[-1]}`, in {now.total / start.total:.1f}x the start-up"
    yield from _growth(bench, "drawing 400 cards", crowds.draws(400), crowds.draws(4000), 2)
    yield from _growth(bench, "20 Exotic Orchards on the board", crowds.orchards(1), crowds.orchards(10), 3)
    now, then = bench.both(crowds.COMMANDER, 6)
    for what, skipped in (
        ("the median reply on the board", 0),
        ("the same, without the set-up lines", len(board.set_up())),
    ):
        ours, theirs = (_median(run, skipped) for run in (now, then))
        yield what, f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{ours / theirs:.2f}x the time"
    yield "the slowest reply there", *(f"{max(run.seconds[1:]) * 1000:.0f} ms" for run in (now, then)), ""


def of_scripts(bench: Bench, files: list[str]) -> Iterator[tuple[object, ...]]:
    for file in map(Path, files):
        lines = [line for line in file.read_text(encoding="utf-8").splitlines() if line.strip()[:1] not in ("", "#")]
        now, then = bench.both(lines, 5)
        yield file.stem, now, then, f"median {_median(now):.0f} ms, against {_median(then):.0f} ms"


if __name__ == "__main__":
    # pip compiles what it installs, but not a checkout.
    compileall.compile_dir(HERE.parent / "engine", quiet=1)
    with tempfile.TemporaryDirectory() as temporary:
        made = Bench(Path(temporary))
        print(f"| table | now | release {RELEASE} | result |\n| --- | --- | --- | --- |")
        for row in of_scripts(made, sys.argv[1:]) if sys.argv[1:] else rows(made):
            print(f"| {' | '.join(map(str, row))} |", flush=True)
