"""Runs `import` and `sync`, and says what was kept."""

from __future__ import annotations

import argparse
import json
import sys
from contextlib import AbstractContextManager

from ..cards.importing import Imported, Progress, import_files
from ..cards.printed import DataError
from ..game.showing.looks import together
from ..language.text import printable
from ..loading import EDITION

Bar = AbstractContextManager[Progress | None]


def _report(summary: Imported, as_json: bool) -> None:
    if as_json:
        print(json.dumps(vars(summary)))
        return
    counts = {
        "card": summary.cards,
        "alternate name": summary.alternate_names,
        "ruling": summary.rulings,
        "clause": summary.clauses,
    }
    held = ", ".join(f"{count:,} {noun}{'s' * (count != 1)}" for noun, count in counts.items() if count)
    edition = f" of {summary.edition}" if summary.edition else ""
    print(printable(f"{summary.file}: {held or 'no cards to keep'}{edition}"))
    if names := summary.left_out:
        shown = together(names[:5] + [f"{len(names) - 5:,} more"] * (len(names) > 5))
        print(printable(f"  Left out, with no cards, rulings or rules that can be read: {shown}."))
    if summary.edition not in (None, EDITION):
        print(f"  Answers still cite the numbers of {EDITION}. Where a number has moved, 'rule' shows both.")


def _warn(words: str) -> None:
    print(printable(f"judgecall: {words}"), file=sys.stderr)


def run_import(args: argparse.Namespace, bar: Bar) -> int:
    try:
        with bar as progress:
            summaries = import_files(args.files, progress)
    except DataError as error:
        raise DataError(f"{error} Nothing was imported.") from None
    except KeyboardInterrupt:
        _warn("Interrupted. The earlier data is whole.")
        return 130
    for summary in summaries:
        _report(summary, args.json)
    return 0


def run_sync(args: argparse.Namespace, bar: Bar) -> int:
    from ..cards.sync import BULK_DATA, PARTS, RULES_PAGE, Missed, sync

    outcomes: list[Imported | Missed] = []
    try:
        with bar as progress:
            sync(args.bulk_data or BULK_DATA, args.rules_page or RULES_PAGE, progress, told=outcomes.append)
    except DataError as error:
        raise DataError(f"{error} Nothing was imported.") from None
    except KeyboardInterrupt:
        pass
    for outcome in outcomes:
        if isinstance(outcome, Imported):
            _report(outcome, args.json)
        elif args.json:
            print(json.dumps({"error": "unsupported", "part": outcome.part, "message": outcome.cause}))
    kept = [part for part, outcome in zip(PARTS, outcomes, strict=False) if isinstance(outcome, Imported)]
    if len(kept) == len(PARTS):
        return 0
    is_interrupted = len(outcomes) < len(PARTS)
    causes = dict.fromkeys(outcome.cause for outcome in outcomes if isinstance(outcome, Missed))
    missed = together([part for part in PARTS if part not in kept])
    state = f"The {together(kept)} were imported and are kept. The {missed} were not; any that you had are unchanged."
    sys.stdout.flush()
    _warn(" ".join([*causes, *["Interrupted."] * is_interrupted, state if kept else "The earlier data is whole."]))
    return 130 if is_interrupted else 1
