"""Replays every transcript in README.md and docs/, each page in a folder of its own.

- A block whose first line is a comment that names a file, such as `# house/cards.yaml`, is written to that file.
- A block of `judge>` lines starts on a fresh game, unless `<!-- continued -->` stands before it.
- A `$ judgecall ...` line is run if output follows it. With no subcommand, its flags hold for the later `judge>` lines.
- A block of `>>>` lines is a doctest.

`...` in the output stands for any text. JUDGECALL_REWRITE=1 writes what was printed into the pages.
"""

import contextlib
import doctest
import io
import os
import re
import shlex
from pathlib import Path

import pytest
from judgecall import Judge, JudgeError
from judgecall.shell import cli

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^(<!-- continued -->\n+)?```\w*\n(.*?)^```$", re.M | re.S)
EXCHANGE = re.compile(r"^(judge> |\$ )(.*)\n((?:(?!judge> |\$ ).*\n)*)", re.M)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md")))
    if re.search(r"^(judge> |>>> |\$ judgecall)", page.read_text(encoding="utf-8"), re.M)
]


def fits(shown, printed):
    return doctest.OutputChecker().check_output(shown.rstrip() + "\n", printed.rstrip() + "\n", doctest.ELLIPSIS)


class Reader:
    """Follows a page as its reader would."""

    def __init__(self):
        self.judge = Judge()
        self.names = {}
        self.faults = []

    def block(self, found):
        text = found[2]
        if named := re.match(r"# ([\w/-]+\.(?:yaml|judge|txt))\n", text):
            Path(named[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(named[1]).write_text(text, encoding="utf-8")
        elif text.startswith(">>> "):
            test = doctest.DocTestParser().get_doctest(text, self.names, "page", None, 0)
            doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test, out=self.faults.append, clear_globs=False)
            self.names = test.globs
        else:
            if not found[1]:
                self.judge("new")
            return found[0].replace(text, EXCHANGE.sub(self.exchange, text))
        return found[0]

    def exchange(self, found):
        prompt, line, shown = found.groups()
        printed = self.shell(line, shown) if prompt == "$ " else self.type(line)
        if printed is None or fits(shown, printed):
            return found[0]
        self.faults.append(f"{prompt}{line}\nThe page shows:\n{shown}It prints:\n{printed}")
        return f"{prompt}{line}\n" + (printed.rstrip() + "\n") * bool(printed)

    def type(self, line):
        try:
            return str(self.judge(line))
        except JudgeError as error:
            return str(error)

    def shell(self, line, shown):
        program, *words = shlex.split(line, comments=True)
        # These two would need the network or a download.
        if program != "judgecall" or {"sync", "import"} & set(words):
            return None
        args = cli._arguments(words)
        if args.run is cli._converse and not args.version:
            self.judge = cli._judge(args)
            return None
        if not shown.strip():
            return None
        output = io.StringIO()
        with contextlib.redirect_stdout(output), contextlib.redirect_stderr(output):
            cli.main(words)
        return output.getvalue()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_transcripts(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    reader = Reader()
    replayed = BLOCK.sub(reader.block, page.read_text(encoding="utf-8"))
    if reader.faults and os.environ.get("JUDGECALL_REWRITE"):
        page.write_text(replayed, encoding="utf-8")
    if reader.faults:
        pytest.fail("\n\n".join(reader.faults), pytrace=False)


def test_a_wrong_transcript_is_noticed():
    reader = Reader()
    BLOCK.sub(reader.block, "```\njudge> life\nYou have 19 life.\n```\n\n```python\n>>> 1 + 1\n3\n```\n")
    assert len(reader.faults) == 2
