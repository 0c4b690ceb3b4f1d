"""The reference of sentences, settings and functions, as Markdown."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from ..loading import Knowledge
from ..lowering.packaged import phrasebook, written_items
from ..phrasebook.book import Phrasebook
from ..phrasebook.templates import Sort, Template
from . import law
from .functions import MEANINGS

_QUOTED = (
    "ability",
    "instruction",
    "change",
    "event",
    "filter",
    "things",
    "amount",
    "condition",
    "restriction",
    "duration",
)


def as_text(knowledge: Knowledge) -> str:
    """With a user's own sentences, fact types and keywords, if there are any."""
    return "\n".join(_lines(knowledge, phrasebook(knowledge.own))).rstrip() + "\n"


def table(heading: str, columns: list[str], rows: Iterable[list[str]]) -> Iterator[str]:
    yield from (heading, "") if heading else ()
    for row in (columns, ["---"] * len(columns), *rows):
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
    yield ""


def _use(template: Template) -> str:
    body = template.body
    if template.kind != "sentence":
        return {"noun": "noun", "event": "event", "quote": "in quotes"}[template.kind]
    uses = [use for use, key in (("when", "if"), ("then", "then")) if key in body or "is" in body]
    return ", ".join(uses)


def _meaning(template: Template) -> str:
    after = f"After `{template.body['adds_to']}` or the like." if "adds_to" in template.body else ""
    return " ".join(filter(None, (after, str(template.body.get("means") or ""))))


def _words(sort: Sort) -> str:
    words = sort.spellings if len(sort.spellings) < 100 else ["any keyword"]
    kinds = [f"card language in quotes ({', '.join(sort.quotes)})"] * bool(sort.quotes)
    return "; ".join([*words, *[f"a word that fits `{sort.pattern}`"] * bool(sort.pattern), *kinds])


def _lines(knowledge: Knowledge, book: Phrasebook) -> Iterator[str]:
    found = law.shape(written_items(), [item for kind in ("rule", "define") for item in knowledge.items(kind)])
    yield from (
        "# Reference",
        "",
        "Written by `judgecall reference`. [Rules in sentences](sentences.md) says how to put these together.",
        "",
        f"The law has {found.keywords} keywords, and {found.rules} rules, tables and rulings, of which "
        f"{found.in_sentences} are wholly in sentences. "
        f"It cites {found.cited_by_law} of the {found.clauses} clauses that any rule cites. "
        f"The phrasebook has {found.phrases} entries.",
        "",
    )
    entries = [(each.item, each) for group in book.templates.values() for each in group if each.item]
    entries.sort(key=lambda entry: (Path(entry[0].file).name, entry[0].line))
    for file, group in groupby(entries, key=lambda entry: Path(entry[0].file).stem):
        topic = file.lstrip("0123456789-").replace("-", " ").capitalize()
        rows = ([f"`{each.text}`", _use(each), _meaning(each)] for _, each in group)
        yield from table(f"## {topic}", ["words", "use", "note"], rows)
    yield from ("## More events", "", "Whatever else an ability can watch for.", "")
    yield from (*(f"- `{each.text}`" for each in book.worded), "")
    yield from (
        "## Sentences of fact types",
        "",
        "Each is a condition. Those that the rules conclude are conclusions too.",
        "",
    )
    yield from (
        *(f"- `{each.text}`" for each in book.said if not book.types[[*each.body["is"][0]][0]].meta.get("aside")),
        "",
    )
    slots = {sort.name: [slot for slot, its in book.sorts.items() if its is sort] for sort in book.sorts.values()}
    rows = ([", ".join(f"`{slot}`" for slot in names), _words(book.sorts[name])] for name, names in slots.items())
    yield from table("## What a slot takes", ["slot", "besides a variable"], (row for row in rows if row[1]))
    yield from ("## Card language", "", "What may stand in quotation marks, by kind.", "")
    for kind in _QUOTED:
        yield from (f"**{kind}**: " + " · ".join(f"`{each.text}`" for each in book.wordings[kind] if not each.item), "")
    settings = (item.data for item in knowledge.items("setting"))
    rows = ([f"`{each['setting']}`", str(each["value"]), str(each["cites"]), each["says"]] for each in settings)
    yield from table("## Settings", ["setting", "usually", "clause", "meaning"], rows)
    yield from table(
        "## Functions", ["in an expression", "gives"], ([f"`{call}`", says] for call, says in MEANINGS.items())
    )
