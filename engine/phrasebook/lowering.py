"""Lowers the rules, defines, tables and rulings of version 2 to those of version 1."""

from __future__ import annotations

import copy
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from ..inference.language import listing
from ..inference.language.files import Item, KnowledgeError, Mistakes, suggest
from ..inference.language.rules import PARAMETERS
from .book import Phrasebook, fact_of
from .expanding import Expander, entries
from .pruning import pruned, uses
from .reading import Namer, SentenceError
from .templates import Template
from .values import VARIABLE

KINDS = ("rule", "define", "table", "ruling")
_KEYS = {
    "table": (
        "table",
        "cites",
        "says",
        "columns",
        "rows",
        "sentence",
        "when",
        "then",
        "cases",
        "replaces",
        "handles",
        "after",
    ),
    "ruling": ("ruling", "cites", "says", "words", "cards", "explains", "when", "replaces"),
    "card": ("date", "words", "says", "cites"),
    "case": ("when", "then"),
}


class Lowering:
    def __init__(self, book: Phrasebook) -> None:
        self.book = book
        self.used: dict[Template, int] = {}
        """How many items use each template."""

    def items(self, items: Iterable[Item]) -> list[Item]:
        """Every mistake is raised at once."""
        made: list[Item] = []
        errors: list[KnowledgeError] = []
        for item in items:
            try:
                made += self.item(item) if item.version > 1 and item.kind in KINDS else [item]
            except KnowledgeError as error:
                errors.append(error)
        if errors:
            raise Mistakes(errors)
        return made

    def item(self, item: Item) -> list[Item]:
        if item.kind in _KEYS:
            _check_keys(item, item.data, item.kind)
        used: set[Template] = set()
        if item.kind == "ruling":
            made = [self._ruling(item, used)]
        else:
            stated = _table(item) if item.kind == "table" else [item.data]
            made = [self._rule(item, case, used) for data in stated for case in _cases(item, dict(data))]
            made = [fact_of(item), *made] if "sentence" in item.data and item.kind == "table" else made
        for template in used:
            self.used[template] = self.used.get(template, 0) + 1
        return made

    def _ruling(self, item: Item, used: set[Template]) -> Item:
        """One rule for the principle, with its rulings in a list. It starts with the name, by which they are found."""
        data = item.data
        if not isinstance(data.get("cards"), dict) or not data["cards"]:
            raise item.error("List the cards whose rulings say so: 'cards: {NAME: {date: YYYY-MM-DD}}'.", "cards")
        when = [{"name": {"object": "$this", "name": ""}}, *entries(data.get("when"))]
        made = self._rule(item, {"rule": data["ruling"], "explains": data.get("explains"), "when": when}, used)
        named = {"name": {"object": "$this", "name": f"${listing.CARD}"}}
        kept = {key: data[key] for key in ("cites", "says", "replaces") if key in data}
        # A user's principle may share its id with a packaged one, so long as their cards differ.
        ids = {"rule": f"{data['ruling']}/{next(iter(data['cards']))}/...", "part_of": data["ruling"]}
        more = ids | {"when": [named, *made.data["when"][1:]], "listed": list(_listed(item))}
        return replace(made, data=made.data | kept | more)

    def _rule(self, item: Item, data: dict[str, Any], used: set[Template]) -> Item:
        kind = "define" if item.kind == "define" else "rule"
        expander = Expander(self.book, str(data[kind]).partition("/")[0], house=self.book.is_own(item))
        if kind == "define":
            expander.known.topics.add("context")
            expander.known.bound = {*PARAMETERS, *entries(data.get("takes"))}
        faults = expander.faults = []
        when: list[tuple[Any, Any]] = []
        made = dict(data)

        def expand(entry: Any, conclusions: list[Any] | None = None) -> list[Any]:
            found: list[Any] = []
            try:
                if conclusions is None:
                    found = expander.conditions([entry])
                else:
                    expander.conclusions([entry], found, conclusions)
            except SentenceError as error:
                faults.append(error)
            return found

        if kind == "define":
            when.append(({"match": {"value": "$in", "is": "$the_context"}}, None))
        if data.get("explains"):
            made["explains"], start, ends = [], expander.known, []
            start.bound |= {"this"} if item.kind == "ruling" else set()
            for entry in entries(data["explains"]):
                expander.known = start.copy()
                first, *rest = expand(entry) or [None]
                made["explains"].append(first)
                when += [(each, entry) for each in rest]
                ends.append(expander.known)
            expander.known.topics = set.intersection(*(end.topics for end in ends))
            expander.known.bound = set.intersection(*(end.bound for end in ends))
        explained, when = when if kind == "rule" else [], when if kind == "define" else []
        for n, entry in enumerate(entries(data.get("when"))):
            when += [(each, entry) for each in expand(entry)]
            if n == 0 and item.kind == "ruling":
                when, explained = when + explained, []
        when = explained + when
        if "then" in data:
            made["then"] = []
            for entry in entries(data["then"]):
                when += [(each, entry) for each in expand(entry, made["then"])]
        if faults:
            # What an unread sentence would have been about is missed by those after it, which is no second mistake.
            told = [faults[0], *(each for each in faults[1:] if not str(each).startswith("This needs"))]
            raise Mistakes([item.error(str(each), each.word) for each in told])
        used |= expander.used
        when = _without_idle(made, when, expander)
        if when:
            made["when"] = [each for each, _ in when]
        return replace(item, kind=kind, data=copy.deepcopy(made), spoken=tuple(entry for _, entry in when))


def conditions(book: Phrasebook, data: Any, name: Namer | None = None) -> list[Any]:
    """Some conditions in sentences, as for a question. `name` gives what some words name."""
    expander = Expander(book, name=name)
    return [each for each, _ in _without_idle({}, [(each, None) for each in expander.conditions(data)], expander)]


def _without_idle(made: dict[str, Any], when: list[tuple[Any, Any]], expander: Expander) -> list[tuple[Any, Any]]:
    types = expander.book.types
    while True:
        whole = [{"any": made.get("explains") or []}, [each for each, _ in when], made.get("then"), made.get("gives")]
        idle = {name for name, n in uses(whole).items() if n == 1 and name not in expander.written}
        if "explains" in made:
            made["explains"] = pruned(made["explains"], idle, types)
        kept = [(left, entry) for each, entry in when if (left := pruned(each, idle, types)) is not None]
        if kept == when:
            return when
        when = kept


def _check_keys(item: Item, data: dict[str, Any], kind: str) -> None:
    for key in data:
        if key not in _KEYS[kind]:
            hint = suggest(key, _KEYS[kind]) or f" Its keys are: {', '.join(_KEYS[kind])}."
            raise item.error(f"A {kind} has no key '{key}'.{hint}", key)


def _listed(item: Item) -> Iterator[listing.Entry]:
    for name, stated in item.data["cards"].items():
        for n, each in enumerate(entries(stated) or [None]):
            each = each if isinstance(each, dict) else {"date": each}
            _check_keys(item, each, "card")
            if not each.get("date") or not (each.get("says") or item.data.get("says")):
                raise item.error(f"The ruling on {name} needs a 'date', and a 'says' here or above.", name)
            words = entries(each.get("words", item.data.get("words")))
            if not all(isinstance(word, str | int) for word in words):
                raise item.error("'words' are a few words of the official ruling, as in [tapped, pay].", "words")
            entry = {"card": name} | each | {"words": list(map(str, words))}
            if n:
                entry["rule"] = f"{item.data['ruling']}/{name}/{n + 1}"
            yield {key: held for key, held in entry.items() if held}


def _cases(item: Item, data: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A rule for each case, which holds only where those before it do not."""
    kind = next(iter(data))
    if "cases" not in data:
        yield data
        return
    cases = data.pop("cases")
    earlier: list[Any] = []
    if not isinstance(cases, list) or not cases or not all(isinstance(case, dict) and "then" in case for case in cases):
        raise item.error("'cases' is a list, each with its 'when' and its 'then'.", "cases")
    for n, case in enumerate(cases):
        _check_keys(item, case, "case")
        if not case.get("when") and n + 1 < len(cases):
            raise item.error("Only the last case may lack a 'when', since none after it is ever reached.", "cases")
        when = [*entries(data.get("when")), *earlier, *entries(case.get("when"))]
        then = [*entries(data.get("then")), *entries(case["then"])]
        named = {kind: f"{data[kind]}/{n + 1}", "part_of": data[kind]} if n else {}
        yield data | named | {"when": when, "then": then}
        earlier.append({"not": case.get("when")})


def _table(item: Item) -> Iterator[dict[str, Any]]:
    """A rule that holds for each row. The row is taken just before a condition first speaks of one of its columns."""
    data = item.data
    columns, rows = data.get("columns"), data.get("rows")
    if not isinstance(columns, list) or not columns or not isinstance(rows, list):
        raise item.error("A table has 'columns', a list of names, and 'rows', a list with an entry for each column.")
    for row in rows if len(columns) > 1 else ():
        if not isinstance(row, list) or len(row) != len(columns):
            raise item.error(f"Each row needs {len(columns)} entries in square brackets, and {row} has not.", "rows")
    if "sentence" in data:
        data = {"then": [{fact_of(item).data["fact"]: {column: f"${column}" for column in columns}}]} | data
    names = [f"${column}" for column in columns]
    when = entries(data.get("when"))
    at = next((n for n, entry in enumerate(when) if {*columns, "row"} & set(VARIABLE.findall(str(entry)))), len(when))
    member = {"of": rows, "is": names if len(names) > 1 else names[0]}
    member |= {"place": "$row"} if "row" in VARIABLE.findall(str([when, data.get("then"), data.get("cases")])) else {}
    kept = {key: held for key, held in data.items() if key not in ("table", "columns", "rows", "sentence")}
    yield {"rule": data["table"]} | kept | {"when": [*when[:at], {"member": member}, *when[at:]]}
