"""Runs `judgecall --json` on standard input, and adds to each reply the processor time and peak memory so far.

It uses only the command line, so it can time any release. The optional argument is a folder that holds that package.
"""

from __future__ import annotations

import io
import json
import resource
import sys
import time

MOST_BYTES = 2_500_000_000
MOST_SECONDS = 60


class Stamping(io.StringIO):
    def write(self, text: str) -> int:
        if text.strip():
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            reply = json.loads(text)
            kept = {"answer": reply.get("answer", reply.get("error")), "s": time.process_time(), "mb": peak / 1e6}
            print(json.dumps(kept), file=sys.__stdout__, flush=True)
        return len(text)


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    sys.path[:0], sys.argv[1:], sys.stdout = sys.argv[1:], ["--json"], Stamping()
    from judgecall.__main__ import main

    sys.exit(main())
