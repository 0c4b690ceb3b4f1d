"""The commands that work on data and knowledge files: import, sync, coverage and lint."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..language.text import printable
from .judge import warn_of

if TYPE_CHECKING:
    from ..cards.importing import Progress
    from ..loading import Knowledge


def register(subparsers: Any) -> None:
    """Add the commands to an argparse parser. Each sets `run`, which gives the exit status."""
    command = subparsers.add_parser("import", help="import Scryfall, MTGJSON or Comprehensive Rules files")
    command.add_argument("files", nargs="+", type=Path, metavar="FILE")
    command.set_defaults(run=_import)

    command = subparsers.add_parser("sync", help="download and import the current cards, rulings and rules")
    command.add_argument("--bulk-data", metavar="URL", help="a mirror of Scryfall's list of exports")
    command.add_argument("--rules-page", metavar="URL", help="a page that links to the rules as text")
    command.set_defaults(run=_sync)

    command = subparsers.add_parser("coverage", help="report how much of the card pool, or of a deck, is understood")
    command.add_argument(
        "deck", nargs="?", type=Path, metavar="DECK", help="a deck file: text, CSV, .dek, .cod or .dck"
    )
    command.add_argument("--commonest", type=_count, default=10, metavar="N", help="how many gaps to list (10)")
    command.add_argument(
        "--rules",
        nargs="*",
        type=Path,
        metavar="FILE",
        help="count the rulebook's clauses in place of cards; with its text, list any that are not classed",
    )
    command.set_defaults(run=_coverage)

    command = subparsers.add_parser("lint", help="find mistakes in knowledge files")
    command.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="by default, the packaged knowledge")
    command.add_argument(
        "--rules", action="append", type=Path, metavar="FILE", help="an edition of the rules text (repeatable)"
    )
    command.add_argument(
        "--ambiguity", action="store_true", help="also list the cards whose reading depends on the order of wordings"
    )
    command.add_argument("--schema", action="store_true", help="print the JSON Schema, with the folder's own words")
    command.set_defaults(run=_lint)

    command = subparsers.add_parser("reference", help="print the sentences, settings and functions that rules can use")
    command.add_argument("--rulings", action="store_true", help="count the encoded rulings instead")
    command.set_defaults(run=_reference)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"'{text}' is not a count")
    return int(text)


def _print(line: str = "") -> None:
    print(printable(line))


def _load(args: argparse.Namespace, *folders: Path) -> Knowledge:
    from ..game import load_knowledge

    return load_knowledge([*args.knowledge, *folders], args.without, args.matcher)


@contextmanager
def _progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import console, progress

    label = progress.TextColumn("{task.description}", markup=False)
    columns = (label, progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeRemainingColumn())
    with progress.Progress(*columns, console=console.Console(stderr=True), transient=True) as bar:
        tasks: dict[str, progress.TaskID] = {}

        def show(name: str, done: int, total: int) -> None:
            if name not in tasks:
                tasks[name] = bar.add_task(printable(name))
            bar.update(tasks[name], completed=done, total=total)

        yield show


def _import(args: argparse.Namespace) -> int:
    from .fetching import run_import

    return run_import(args, _progress_bar())


def _sync(args: argparse.Namespace) -> int:
    from .fetching import run_sync

    return run_sync(args, _progress_bar())


def _print_shares(title: str, report: dict[str, Any]) -> None:
    from ..authoring.coverage import MEASURES

    _print(f"{title:<24}{'total':>7}{'read':>9}{'understood':>12}")
    for measure in MEASURES:
        share = report[measure.replace(" ", "_")]
        read, understood = (
            f"{share[k] / share['total']:.1%}" if share["total"] else "-" for k in ("read", "understood")
        )
        _print(f"  {measure:<22}{share['total']:>7,}{read:>9}{understood:>12}")
    _print()


def _print_gaps(report: dict[str, Any]) -> None:
    lists = (
        ("Commonest unread wordings, by cards:", "unread_wordings", "wording"),
        ("Commonest words that are read but have no rules, by cards:", "words_without_rules", "word"),
    )
    for title, key, field in lists:
        if report[key]:
            _print(title)
            for gap in report[key]:
                _print(f"{gap['cards']:>7,}  {gap[field]}")
            _print()


def _coverage(args: argparse.Namespace) -> int:
    from ..authoring import coverage, round_trip
    from . import decks

    knowledge = _load(args)
    warn_of(knowledge.warnings)
    if args.rules is not None:
        return _clause_coverage(args, knowledge)
    pool = knowledge.cards
    if args.deck:
        report = decks.coverage(args.deck, pool, args.commonest)
    else:
        with _progress_bar() as progress:
            report = coverage.of_pool(pool, args.commonest, progress)
            report["english"] = round_trip.of_bundle(knowledge, progress)
    if args.json:
        print(json.dumps(report))
    elif args.deck:
        for line in decks.coverage_in_words(report):
            _print(line)
        _print_shares("This deck", report["deck"])
    else:
        _print_shares("Tournament cards", report["tournament"])
        for key, most in coverage.TOPS.items():
            if report[key]:
                _print_shares(f"The {most:,} most played", report[key])
        for line in (*round_trip.in_words(report["english"]), ""):
            _print(line)
        _print_gaps(report["tournament"])
        if guessed := report["legality_guessed"]:
            _print(f"{guessed:,} of these cards have no imported legality, so some may be digital or joke cards.")
        if not report["most_played"]:
            _print("'judgecall sync' adds the most played cards and the unread wordings to this report.")
    return int(any(card["state"] == "unknown" for card in report.get("cards", ())))


def _clause_coverage(args: argparse.Namespace, knowledge: Knowledge) -> int:
    from ..authoring import accounting
    from ..cards.importing import read_rules
    from ..cards.ledger import packaged_ledger
    from ..cards.printed import DataError
    from ..lowering.packaged import packaged_items

    if args.deck:
        raise DataError("'--rules' counts clauses, not the cards of a deck. Give one or the other.")
    given = dict(map(read_rules, args.rules))
    if given and knowledge.edition not in given:
        raise DataError(f"The clauses are classed by their numbers of {knowledge.edition}, not of {max(given)}.")
    rulebook = given.get(knowledge.edition) or knowledge.cards.store.clauses(knowledge.edition)
    report = accounting.report(packaged_ledger(), accounting.only_named(packaged_items()), rulebook)
    for line in [json.dumps(report)] if args.json else accounting.in_words(report, knowledge.edition):
        _print(line)
    return int(bool(report["unclassed"]))


def _reference(args: argparse.Namespace) -> int:
    from ..authoring import reference, rulings

    print((rulings if args.rulings else reference).as_text(_load(args)), end="")
    return 0


def _lint(args: argparse.Namespace) -> int:
    from ..authoring import lint
    from ..cards.importing import read_rules

    folders = [args.folder] if args.folder else []
    if args.schema:
        from ..authoring.schema import as_text

        knowledge = _load(args, *folders)
        print(as_text(knowledge.notation, knowledge.items("setting")), end="")
        return 0
    editions = [read_rules(path) for path in args.rules or ()]
    report = lint.check(lambda: _load(args, *folders), args.folder, editions, args.ambiguity)
    for finding in report.findings:
        _print(json.dumps(finding._asdict()) if args.json else str(finding))
    errors = sum(finding.level == "error" for finding in report.findings)
    if not args.json:
        for note in report.notes:
            _print(note)
        warnings = len(report.findings) - errors
        _print(f"{errors} error{'s' * (errors != 1)}, {warnings} warning{'s' * (warnings != 1)}")
    return int(errors > 0)
