"""Measures the engine against others and against itself, checks that they agree, and prints the table."""

from __future__ import annotations

import compileall
import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import judgecall
import synthetic

REPEATS = 5
EVERYTHING = "QUESTIONS PAYMENTS ACTIONS"
Row = tuple[str, str, str]


def play(*variants: str, repeats: int = REPEATS) -> list[dict[str, Any]]:
    """The board played in fresh processes, with each reply's best time. Variants take turns, as a machine drifts."""
    command = [sys.executable, str(Path(__file__).with_name("replies.py"))]
    rounds = [[json.loads(subprocess.check_output(command + v.split())) for v in variants] for _ in range(repeats)]
    return [best_of(runs) for runs in zip(*rounds, strict=True)]


def best_of(runs: tuple[dict[str, Any], ...]) -> dict[str, Any]:
    best = runs[-1]
    for place, reply in enumerate(best["replies"]):
        reply["ms"] = min(run["replies"][place]["ms"] for run in runs)
    best["set_up"] = min(run["set_up"] for run in runs)
    return best


def total(run: dict[str, Any]) -> float:
    """Set-up counts, since it derives facts that the questions then reuse."""
    return run["set_up"] + sum(reply["ms"] for reply in run["replies"])


def agree(one: dict[str, Any], other: dict[str, Any], what: str) -> None:
    for ours, theirs in zip(one["replies"], other["replies"], strict=True):
        if sorted(ours["answer"].split("; ")) != sorted(theirs["answer"].split("; ")):
            raise SystemExit(f"{what} changes '{ours['line']}' from {ours['answer']} to {theirs['answer']}.")


def wall_ms(*arguments: str, text: str = "") -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *arguments], input=text.encode(), check=True, capture_output=True)
    return (time.perf_counter() - start) * 1000


def rows() -> Iterator[Row]:
    # The stock matcher takes minutes over a question that plays an action out.
    [questions], [stock] = play("LOOKS"), play("LOOKS --matcher stock", repeats=1)
    agree(questions, stock, "The stock matcher")
    ours, theirs = total(questions), total(stock)
    yield (
        "six questions on the board, against `--matcher stock`",
        f"{ours:,.0f} ms against {theirs:,.0f} ms",
        (f"{theirs / ours:.1f}x as fast"),
    )

    for result in synthetic.measure():
        times = f"{result.judgecall_ms:,.0f} ms against {result.clips_ms:,.0f} ms ({result.clips_files_ms:,.0f} ms)"
        ratio = f"{result.times_as_fast:.1f}x as fast ({result.times_as_fast_as_files:.1f}x)"
        yield f"{result.measure}, against CLIPS by calls (by files)", times, ratio

    small, large = map(total, play("QUESTIONS", "QUESTIONS --times 10"))
    times = f"{large:,.0f} ms against {small:,.0f} ms"
    yield "the questions with 1,000 permanents: time", times, f"{large / small:.1f}x the time"
    traced = play("QUESTIONS --memory", "QUESTIONS --memory --times 10", repeats=1)
    small_mb, large_mb = (run["bytes"] / 1e6 for run in traced)
    yield "the same: memory", f"{large_mb:,.0f} MB against {small_mb:,.0f} MB", f"{large_mb / small_mb:.1f}x the memory"

    script = "me: Forest\ncould produce Forest\n"
    pairs = [
        (wall_ms("-m", "judgecall", "--json", text=script), wall_ms("-c", "import rich.console"))
        for _ in range(2 * REPEATS)
    ]
    start, rich = map(min, zip(*pairs, strict=True))
    yield (
        "start to first answer, against importing `rich.console`",
        f"{start:.0f} ms against {rich:.0f} ms",
        (f"{start / rich:.1f}x the time"),
    )

    whole, shelved = play(EVERYTHING, f"{EVERYTHING} --libraries", repeats=2 * REPEATS)
    agree(whole, shelved, "Filling the libraries")
    extra = total(shelved) / total(whole) - 1
    yield "four libraries of 99 cards", f"{total(shelved):,.0f} ms against {total(whole):,.0f} ms", f"{extra:+.0%}"


if __name__ == "__main__":
    # pip compiles what it installs, rich included, but not a checkout.
    compileall.compile_dir(judgecall.__path__[0], quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUDGECALL_HOME"] = folder
        print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
        print("| measure | measured | result |\n| --- | --- | --- |")
        for row in rows():
            print(f"| {' | '.join(row)} |", flush=True)
