"""The command line."""

from __future__ import annotations

import argparse
import codecs
import io
import json
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..inference.cache import collect_rarely
from ..language.text import MAX_LINE, is_quit, printable
from . import data_commands, lookalikes, scripts
from .answer import Answer, JudgeError
from .budgeting import checked
from .judge import Judge, KnowledgeWarning, explained
from .session import BUDGET

Show = Callable[[Answer | JudgeError], None]


def _shared_flags(parser: argparse.ArgumentParser, suffix: str = "") -> None:
    """A subcommand's copies store under other names, or they would overwrite what came before it."""
    flags: dict[str, dict[str, object]] = {
        "json": {"action": "store_true", "help": "print one JSON object for each command"},
        "knowledge": {"action": "append", "metavar": "DIR", "help": "add a folder of knowledge files (repeatable)"},
        "without": {
            "action": "append",
            "metavar": "RULE",
            "help": "leave out a clause, rule or house rule (repeatable)",
        },
        "matcher": {"choices": ("indexed", "stock"), "help": "'stock' is experta's own matcher, which is slower"},
        "budget": {
            "metavar": "N",
            "help": f"the work that one command may do, roughly in seconds (default {BUDGET:g})",
        },
    }
    for name, settings in flags.items():
        if f"--{name}" not in parser._option_string_actions:
            parser.add_argument(f"--{name}", dest=name + suffix, **settings)  # type: ignore[arg-type]


def _arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="judgecall",
        description="Answers rules questions on Magic: The Gathering, with proofs. "
        "With no command it opens the prompt, or reads commands from standard input.",
    )
    _shared_flags(parser)
    parser.add_argument("--version", action="store_true", help="print the version and the rules edition")
    parser.set_defaults(run=_converse)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    run = commands.add_parser("run", help="run a script and print its answers")
    run.add_argument("file", type=Path, metavar="FILE")
    run.set_defaults(run=_run)
    check = commands.add_parser("check", help="run scripts and compare each '=> EXPECTED'")
    check.add_argument("paths", nargs="+", type=Path, metavar="FILE_OR_DIR")
    check.set_defaults(run=_check)
    served = "serve the judge to an assistant, by the Model Context Protocol on standard input and output"
    commands.add_parser("mcp", help=served, description=f"{served[0].upper()}{served[1:]}.").set_defaults(run=_mcp)
    data_commands.register(commands)
    for command in commands.choices.values():
        _shared_flags(command, "_after")
    args = parser.parse_args(argv)
    after = vars(args).get
    args.json = args.json or after("json_after", False)
    args.knowledge = [*(args.knowledge or ()), *(after("knowledge_after") or ())]
    args.without = [*(args.without or ()), *(after("without_after") or ())]
    args.matcher = after("matcher_after") or args.matcher or "indexed"
    args.budget = after("budget_after") or args.budget or BUDGET
    return args


def _judge(args: argparse.Namespace, confined: bool = False) -> Judge:
    budget = checked(args.budget)
    return Judge(knowledge=args.knowledge, without=args.without, matcher=args.matcher, budget=budget, confined=confined)


def _show_json(reply: Answer | JudgeError) -> None:
    print(json.dumps(reply.as_dict()), flush=True)


def _show_plain(reply: Answer | JudgeError) -> None:
    if text := f"Error: {reply}" if isinstance(reply, JudgeError) else str(reply):
        print(text, flush=True)


def _shower(args: argparse.Namespace) -> Show:
    if args.json:
        return _show_json
    if not sys.stdout.isatty():
        return _show_plain
    from .display import Display

    return Display().show


def _input_lines() -> Iterator[str]:
    """The lines of standard input as they come, in UTF-8 or UTF-16."""
    stream = sys.stdin.buffer
    opening = stream.peek(2)[:2] if isinstance(stream, io.BufferedReader) else b""
    encoding = "utf-8-sig"
    if opening in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding = "utf-16"
    elif len(opening) == 2 and opening.count(0) == 1:
        encoding = "utf-16-be" if opening[0] == 0 else "utf-16-le"
    text = io.TextIOWrapper(stream, encoding, errors="replace")
    while line := text.readline(MAX_LINE + 2):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE)
        yield line.removesuffix("\n")


def _answer_each(judge: Judge, steps: Iterable[scripts.Entry], show: Show, file: Path | None = None) -> bool:
    """Show each reply. False if some command failed."""
    sound = True
    for step in steps:
        if is_quit(step.command):
            show(Answer("ok"))
            break
        try:
            show(judge(step.command))
        except JudgeError as error:
            sound = False
            show(JudgeError(error.kind, f"{file}:{step.line}: {error.message}", error.caveats) if file else error)
    return sound


def _converse(args: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise JudgeError("syntax", "Standard input is closed. Use 'judgecall run FILE'.")
    if sys.stdin.isatty() and sys.stdout.isatty() and not args.json:
        from .repl import Repl

        return Repl(args.knowledge, args.without, args.matcher, checked(args.budget)).run()
    _answer_each(_judge(args), scripts.entries(_input_lines()), _shower(args))
    return 0


def _run(args: argparse.Namespace) -> int:
    cases = scripts.cases(args.file)
    judge, show = _judge(args), _shower(args)
    sound = True
    for case in cases:
        judge("new")
        if case.title and not args.json:
            print(printable(f"## {case.title}"))
        sound &= _answer_each(judge, case.entries, show, None if args.json else case.path)
    return 0 if sound else 1


def _check(args: argparse.Namespace) -> int:
    cases = [case for file in scripts.files(args.paths) for case in scripts.cases(file)]
    if not cases:
        raise JudgeError("syntax", f"There are no cases in {', '.join(map(str, args.paths))}.")
    judge = _judge(args)
    failed = 0
    for case in cases:
        fault = scripts.failure(case, judge)
        failed += fault is not None
        if args.json:
            report = {"file": str(case.path), "case": case.title, "passed": not fault, "message": fault or ""}
            print(json.dumps(report), flush=True)
        elif fault:
            print(printable(fault), flush=True)
    if not args.json:
        print(f"{len(cases)} case{'s' * (len(cases) != 1)}: {len(cases) - failed} passed, {failed} failed")
    return 1 if failed else 0


def _mcp(args: argparse.Namespace) -> int:
    # Standard output is the protocol's, even for an error.
    args.json = False
    try:
        from .tool_server import server
    except ImportError as error:
        if (error.name or "").partition(".")[0] not in ("mcp", "pydantic"):
            raise
        need = "The tool server needs the extra [mcp], which brings version 2 of the MCP SDK."
        raise JudgeError("unsupported", f"{need} Install it with:\n  {_install_command('mcp')}") from None
    if sys.stdin is None:
        raise JudgeError("syntax", "Standard input is closed, and the tool server is spoken to through it.")
    made = server(_judge(args, confined=True))
    if sys.stdin.isatty():
        print("This is a tool server, for an assistant's program to start. Ctrl-D ends it.", file=sys.stderr)
    made.run("stdio")
    return 0


def _install_command(extra: str) -> str:
    """By the path that this copy was installed from: by name, pip would fetch someone else's package."""
    import shlex
    from importlib.metadata import distribution
    from urllib.parse import urlsplit
    from urllib.request import url2pathname

    origin = json.loads(distribution("judgecall").read_text("direct_url.json") or "{}")
    path = url2pathname(urlsplit(origin["url"]).path) if origin.get("url", "").startswith("file:") else ""
    editable = ["-e"] * bool(origin.get("dir_info", {}).get("editable"))
    source = path if os.path.exists(path) else "/path/to/judgecall"
    return shlex.join([sys.executable, "-m", "pip", "install", *editable, f"{source}[{extra}]"])


def _version(args: argparse.Namespace) -> int:
    from importlib.metadata import version

    release, edition = version("judgecall"), _judge(args).edition
    plain = f"judgecall {release}, Comprehensive Rules of {edition}"
    print(json.dumps({"version": release, "edition": edition}) if args.json else plain)
    return 0


@contextmanager
def _plain_warnings() -> Iterator[None]:
    """Show a mistake in a file on standard error, each time that the file is loaded, with no line of Python."""
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> None:
        if category is KnowledgeWarning:
            print(message, file=sys.stderr)
        else:
            usual(message, category, *place, **more)

    with warnings.catch_warnings():
        warnings.simplefilter("always", KnowledgeWarning)
        warnings.showwarning = show
        yield


def main(argv: Sequence[str] | None = None) -> int:
    lookalikes.use_on(sys.stdout, sys.stderr)
    collect_rarely()
    args = _arguments(argv)
    warnings.formatwarning = lambda message, *_, **__: f"judgecall: warning: {message}\n"
    try:
        with explained(), _plain_warnings():
            try:
                status: int = (_version if args.version else args.run)(args)
                print(end="", flush=True)
            except BrokenPipeError:
                _drop_output()
                return 141
            except OSError as error:
                _drop_output()
                args.json = False
                raise JudgeError("unsupported", f"{error.filename or 'Input or output'}: {error.strerror}.") from None
        return status
    except JudgeError as error:
        if args.json:
            _show_json(error)
        print(f"judgecall: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _drop_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
