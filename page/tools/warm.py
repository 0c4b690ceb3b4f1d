"""Runs in Pyodide as the page is built. It leaves bytecode and a full cache, both of which are for one interpreter."""

import atexit
import compileall
import importlib
import json
import marshal
import pickle
import pkgutil
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from py_compile import PycInvalidationMode
from typing import Any

APP, BUILD = Path("/app"), Path("/build")
UNUSED = (
    *("_pyrepl", "doctest", "ftplib", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("poplib", "pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc", "_pydatetime", "_pyio"),
)


def use_parsed_yaml() -> None:
    from judgecall.inference.language import files

    parsed, load = pickle.loads((BUILD / "parsed.pickle").read_bytes()), files._load

    def recall(text: str, file: str, spans: Any = None) -> Any:
        return pickle.loads(parsed[text]) if spans is None and text in parsed else load(text, file, spans)

    files._load = recall


def play() -> None:
    """Every line has to work, so this also finds what the browser lacks."""
    from judgecall.cards.folders import packaged
    from judgecall.inference.language.files import read_kept
    from judgecall.shell.page.bridge import Bridge

    for path in (packaged("facts") / "checks").glob("*.yaml"):
        read_kept(path)
    bridge = Bridge()
    examples = json.loads((BUILD / "examples.json").read_text(encoding="utf-8"))
    lines = [line for example in examples for line in ("new", *example["lines"])]
    for line in (*lines, *bridge.split((BUILD / "warm.judge").read_text(encoding="utf-8"))):
        picks: list[list[int]] = []
        while "choice" in (result := json.loads(bridge.call(json.dumps(["run", line, picks])))):
            picks.append(list(range(max(result["choice"]["least"], 1))))
        if "error" in result:
            raise SystemExit(f"In the browser, '{line}' would fail: {result['error']['headline']}")
        reply, replay = result["value"]["reply"], result["value"]["replay"]
        if line.startswith("pt "):
            bridge.share(replay, markdown=True)
        if reply["explains"] and line.startswith("resolve"):
            bridge.reasons(replay)
        if reply["kind"] == "board":
            for side in bridge.board()["sides"]:
                for row in side["rows"]:
                    bridge.menu(row["pieces"][0]["thing"])
    bridge.complete("me: Fore")
    step = 0
    while bridge.prepare(step):
        step += 1
    if "Forest" not in bridge.call(json.dumps(["run", "me: Forrest"])):
        raise SystemExit("In the browser, a misspelled name would get no suggestion.")
    # The joins are written as the program ends.
    atexit._run_exitfuncs()


def import_the_rest() -> None:
    """The modules that a rare command loads must not lack a library either."""
    for name in ("game", "explain", "language", "stories", "shell.pairing", "cards.decklists"):
        package = importlib.import_module(f"judgecall.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)


def compile_standard_library(loaded: set[str]) -> None:
    """Pyodide ships source, and would compile it at every start. What we never import stays source."""
    whole = next(entry for entry in sys.path if entry.endswith(".zip"))
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(BUILD / "stdlib.zip", "w") as target:
        for name in sorted(source.namelist()):
            data = source.read(name)
            if name.partition("/")[0].removesuffix(".py") in UNUSED and f"{whole}/{name}" not in loaded:
                continue
            if f"{whole}/{name}" in loaded:
                code = compile(data, f"{whole}/{name}", "exec", dont_inherit=True)
                # The flag says that no source is to be checked.
                name, data = f"{name}c", MAGIC_NUMBER + (1).to_bytes(12, "little") + marshal.dumps(code)
            target.writestr(zipfile.ZipInfo(name), data)


if __name__ == "__main__":
    if not compileall.compile_dir(APP, quiet=1, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH):
        raise SystemExit("The engine does not compile under Pyodide's Python.")
    importlib.import_module("judgecall.inference.cache").collect_rarely()
    use_parsed_yaml()
    play()
    import_the_rest()
    compile_standard_library({getattr(module, "__file__", "") for module in list(sys.modules.values())})
