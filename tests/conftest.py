"""Keeps every test away from the user's own data folder."""

import gc
import os
import shutil
import tempfile
from functools import cache

from judgecall import loading
from judgecall.inference.cache import collect_rarely

_made = []


def pytest_configure(config):
    collect_rarely()
    # A worker keeps millions of facts, and looking them over again and again finds nothing.
    gc.set_threshold(1_000_000, 200, 200)
    # No test changes the packaged files, and hundreds load them.
    loading.packaged_items = cache(loading.packaged_items)
    # Parallel workers inherit the variable, so a whole run shares one folder and its caches.
    if not hasattr(config, "workerinput"):
        _made.append(tempfile.mkdtemp(prefix="judgecall-tests-"))
        os.environ["JUDGECALL_HOME"] = _made[-1]


def pytest_sessionfinish():
    # pytest collects garbage as it exits, which on this heap takes so long that a parallel worker is interrupted.
    gc.freeze()


def pytest_unconfigure(config):
    while _made:
        shutil.rmtree(_made.pop(), ignore_errors=True)
