"""Plays the board once and prints, as JSON, each reply with its processor time, and the memory that it all took."""

from __future__ import annotations

import argparse
import json
import time
import tracemalloc

import board
from judgecall import Judge
from judgecall.inference.cache import collect_rarely


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("groups", nargs="+", choices=("LOOKS", "QUESTIONS", "PAYMENTS", "ACTIONS"))
    parser.add_argument("--matcher", default="indexed")
    parser.add_argument("--times", type=int, default=1)
    parser.add_argument("--libraries", action="store_true")
    parser.add_argument("--memory", action="store_true")
    args = parser.parse_args()
    collect_rarely()
    judge = Judge(matcher=args.matcher, budget=1_000)
    if args.memory:
        tracemalloc.start()
    start = time.process_time()
    for line in board.set_up(args.times, args.libraries):
        judge(line)
    set_up = (time.process_time() - start) * 1000
    replies = []
    for line in (line for group in args.groups for line in getattr(board, group)):
        start = time.process_time()
        answer = judge(line)
        replies.append({"line": line, "answer": answer.answer, "ms": (time.process_time() - start) * 1000})
    print(json.dumps({"set_up": set_up, "replies": replies, "bytes": tracemalloc.get_traced_memory()[1]}))


if __name__ == "__main__":
    main()
