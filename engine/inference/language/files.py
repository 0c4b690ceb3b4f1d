"""Reads knowledge files: YAML lists of items, read as their author meant them."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..cache import cached, digest, uncollected

VERSION = 2
MAX_BYTES = 8_000_000
MAX_DEPTH = 60
MAX_ALIASED = 100_000  # values that a file's aliases may stand for
MAX_DIGITS = 18
MAX_SALVAGED = 2_000  # items of a file with bad YAML that are still tried one by one

_LOOKALIKES = {"\u00a0": " ", "\u2007": " ", "\u202f": " ", "\ufeff": "", "\u200b": ""}
_LOOKALIKES |= {"\u2018": "'", "\u2019": "'", "\u201c": '"', "\u201d": '"'}
_WORDS = {"": None, "~": None, "null": None, "true": "yes", "false": "no", "True": "yes", "False": "no"}
_NUMBER = re.compile(r"[-+]?(0|[1-9][0-9]*)")
_SYMBOL = re.compile(r"([A-Z]|[0-9]+)(/[A-Z])*")
_NO_KEY = object()


class KnowledgeError(Exception):
    """A mistake in a file, with its place."""

    def __init__(self, message: str, file: str | Path | None = None, line: int | None = None) -> None:
        super().__init__(message, file, line)
        self.message = message
        self.file = str(file) if file else None
        self.line = line

    def __str__(self) -> str:
        if not self.file:
            return self.message
        return f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}"


class Mistakes(KnowledgeError):
    """Several mistakes at once. It stands at the place of the first. `warnings` would not have stopped the loading."""

    def __init__(self, errors: Sequence[KnowledgeError], warnings: Sequence[KnowledgeError] = ()) -> None:
        self.errors: list[KnowledgeError] = [each for error in errors for each in mistakes_in(error)]
        self.warnings = list(warnings)
        super().__init__(self.errors[0].message, self.errors[0].file, self.errors[0].line)

    def __str__(self) -> str:
        return "\n".join([*map(str, self.errors), *map(as_warning, self.warnings)])


class Unreadable(KnowledgeError):
    """Text that is no YAML item. What it may have declared is missing from the rest."""

    text = ""


def as_warning(error: KnowledgeError) -> str:
    return str(KnowledgeError(f"warning: {error.message}", error.file, error.line))


def raise_any(errors: Sequence[KnowledgeError]) -> None:
    if errors:
        raise errors[0] if len(errors) == 1 else Mistakes(errors)


def mistakes_in(error: KnowledgeError) -> list[KnowledgeError]:
    return error.errors if isinstance(error, Mistakes) else [error]


# Not frozen, which would double the time to load the thousands that each start needs.
@dataclass(slots=True)
class Item:
    """One mapping of a file. Its first key is its kind."""

    kind: str
    data: dict[str, Any]
    file: str
    line: int
    version: int = 1
    """That of its file. An item that was lowered from another has that one's file, line and version."""
    spoken: tuple[Any, ...] = ()
    """For a rule in sentences: what its author wrote for each condition of `when`."""

    def error(self, message: str, key: object = None, inside: object = None) -> KnowledgeError:
        """An error at the first line that holds `key`, in this item or in the list or mapping `inside` it."""
        line = self.line
        if key is not None or inside is not None:
            # The file may have changed or gone since it was read, and then the item's own line will do.
            with suppress(KnowledgeError, LookupError):
                line = self._line_of(key, inside)
        return KnowledgeError(message, self.file, line)

    def _line_of(self, key: object, inside: object) -> int:
        lines, written, spans = _layout(read_text(self.file), self.file)
        again = written[self.line]
        # A lowered item has another shape than its file, but may keep some of its parts.
        twin = _twin(self.data, again, inside) if self.data == again else _equal_part(again, inside)
        first, last = spans[id(twin or again)]
        word = rf"(?<![\w$-]){re.escape(str(key))}(?![\w-])"
        for wanted in () if key is None else (word + r"[\"']?\s*:", word, "(?i)" + word):
            for n, line in enumerate(lines[first : last + 1]):
                if re.search(wanted, line) and (key == "says" or not re.match(r"\s*(#|says:|- rule: \S+$)", line)):
                    return first + n + 1
        return first + 1

    def __reduce__(self) -> tuple[Any, ...]:
        return Item, (self.kind, self.data, self.file, self.line, self.version, self.spoken)


@lru_cache(maxsize=4)
def _layout(text: str, file: str) -> tuple[list[str], dict[int, Any], dict[int, tuple[int, int]]]:
    """A file's lines, its items by line, and the first and last line of each list and mapping, by its `id`."""
    spans: dict[int, tuple[int, int]] = {}
    written = {line: entry for entry, line in _entries(text, file, [], spans)}
    return text.split("\n"), written, spans


def _equal_part(data: Any, part: object) -> Any:
    if not isinstance(data, dict | list):
        return None
    inner = data.values() if isinstance(data, dict) else data
    return data if data == part else next(filter(None, (_equal_part(each, part) for each in inner)), None)


def _twin(data: Any, copy: Any, part: object) -> Any:
    """What stands in a copy of some data where the list or mapping `part` stands in the original."""
    if type(data) is not type(copy) or not isinstance(data, dict | list):
        return None
    if data is part:
        return copy
    pairs = zip(data.values(), copy.values(), strict=False) if isinstance(data, dict) else zip(data, copy, strict=False)
    return next(filter(None, (_twin(mine, theirs, part) for mine, theirs in pairs)), None)


class Items(list[Item]):
    """The items of a folder, with a `key` that changes whenever its files do."""

    key = ""


def suggest(word: object, options: Iterable[str]) -> str:
    """The sentence " Did you mean X?" to end a message with, or "" when no option is close."""
    from difflib import get_close_matches

    by_case = {str(option).casefold(): option for option in sorted(options, key=str)}
    close = get_close_matches(str(word)[:200].casefold(), by_case, n=1)
    return f" Did you mean '{by_case[close[0]]}'?" if close else ""


def read_text(path: str | Path) -> str:
    """A file's text, whatever editor saved it, with plain spaces, quotes and line ends."""
    try:
        with open(path, "rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise KnowledgeError(f"Cannot read this file: {getattr(error, 'strerror', error)}.", path) from None
    if len(data) > MAX_BYTES:
        raise KnowledgeError(f"The file is larger than the limit of {MAX_BYTES:,} bytes. Split it.", path)
    return decode(data, path)


def decode(data: bytes, file: str | Path | None = None) -> str:
    """What `read_text` does, for bytes already in hand."""
    encoding = "utf-8"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise KnowledgeError("This is not UTF-8 or UTF-16 text. Save the file as UTF-8.", file, line) from None
    if not text.isascii():
        for odd, plain in _LOOKALIKES.items():
            text = text.replace(odd, plain)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_file(path: str | Path) -> list[Item]:
    """The items of one file, without its `version`."""
    return parse(read_text(path), str(path))


def read_kept(path: Path) -> list[Item]:
    """The same for a packaged file, which is parsed once and then kept on disk."""
    return cached(f"file-{path.stem}", [str(path), path, Path(__file__)], lambda: read_file(path))


def read_folder(path: str | Path, mistakes: list[KnowledgeError] | None = None, but: str = "") -> Items:
    """The items of every YAML file under a folder, in order of path, leaving out what is hidden and the folder `but`.

    Given a list of `mistakes`, it adds to that in place of raising, and gives the items that can be read.
    """
    folder = Path(path)
    if not folder.is_dir():
        raise KnowledgeError("There is no such folder.", folder)
    names = []
    for place, folders, found in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name != but]
        names += [os.path.join(place, name) for name in found if name[0] != "." and _is_yaml(name)]
    errors: list[KnowledgeError] = []
    texts = {}
    for file in sorted(names, key=lambda name: name.split(os.sep)):
        try:
            texts[file] = read_text(file)
        except KnowledgeError as error:
            errors.append(error)

    def read() -> tuple[list[Item], list[KnowledgeError]]:
        faults: list[KnowledgeError] = []
        return [item for file, text in texts.items() for item in _items(text, file, faults)], faults

    key = digest([Path(__file__), *texts, *texts.values()])
    readable, faults = cached("files-" + digest([str(folder)])[:8], [key], read)
    if mistakes is None:
        raise_any(errors + faults)
    else:
        mistakes += errors + faults
    items = Items(readable)
    items.key = key
    return items


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def parse(text: str, file: str = "<text>") -> list[Item]:
    """The items in some YAML text."""
    errors: list[KnowledgeError] = []
    items = _items(text, file, errors)
    raise_any(errors)
    return items


def _items(text: str, file: str, errors: list[KnowledgeError]) -> list[Item]:
    items, version = [], 1
    for entry, line in _entries(text, file, errors):
        if not isinstance(entry, dict) or not entry:
            message = "Each item starts with its kind and a colon, as in '- rule: my-rule'."
            errors.append(KnowledgeError(message, file, line))
        elif (item := Item(next(iter(entry)), entry, file, line)).kind != "version":
            items.append(item)
        else:
            try:
                _check_version(item)
            except KnowledgeError as error:
                # With no version to go by, nothing can be said of the rest.
                errors.append(_unreadable(error, text))
                return []
            version = entry["version"]
    return [replace(item, version=version) for item in items]


def _entries(
    text: str, file: str, errors: list[KnowledgeError], spans: dict[int, tuple[int, int]] | None = None
) -> list[tuple[Any, int]]:
    """The entries of a file's list, with their lines."""
    try:
        data, lines = _load(text, file, spans)
    except KnowledgeError as error:
        return _salvaged(text, file, error, errors, spans)
    if data is not None and not isinstance(data, list):
        errors.append(
            _unreadable(KnowledgeError("A knowledge file is a list: start each item with '- '.", file, 1), text)
        )
        return []
    return list(zip(data or [], lines, strict=True))


def _salvaged(
    text: str, file: str, first: KnowledgeError, errors: list[KnowledgeError], spans: dict[int, tuple[int, int]] | None
) -> list[tuple[Any, int]]:
    """YAML stops at its first mistake, so each item of a file that has one is read alone."""
    entries: list[tuple[Any, int]] = []
    faults: list[KnowledgeError] = []
    before = 0
    pieces = re.split(r"(?m)^(?=- )", text)
    # Aliases tie items together, and the limit on them is for the whole file.
    for piece in pieces if len(pieces) <= MAX_SALVAGED and not re.search(r"(?<!\S)&\w", text) else ():
        try:
            data, lines = _load("\n" * before + piece, file, spans)
            entries += zip(data, lines, strict=True) if isinstance(data, list) else ()
        except KnowledgeError as error:
            faults.append(_unreadable(error, piece))
        before += piece.count("\n")
    errors += faults or [_unreadable(first, text)]
    return entries


def _unreadable(error: KnowledgeError, text: str) -> Unreadable:
    made = Unreadable(error.message, error.file, error.line)
    made.text = text
    return made


def parse_value(text: str, file: str = "") -> Any:
    """Any YAML value, read as a knowledge file would be."""
    return _load(text, file)[0]


def _check_version(item: Item) -> None:
    version = item.data["version"]
    if not isinstance(version, int) or version < 1 or len(item.data) > 1:
        raise item.error(f"Write the version as an item of its own: '- version: {VERSION}'.")
    if version > VERSION:
        raise item.error(f"This file has version {version}, and this release reads up to {VERSION}. Upgrade judgecall.")


def _load(text: str, file: str, spans: dict[int, tuple[int, int]] | None = None) -> tuple[Any, list[int]]:
    import yaml

    try:
        with uncollected():
            return _build(getattr(yaml, "CSafeLoader", yaml.SafeLoader)(text), file, spans)
    except yaml.MarkedYAMLError as error:
        lines = text.split("\n")
        # An open bracket or quote is noticed only further on, so point to where it began.
        unclosed = re.search("flow|quoted|simple key", str(error.context))
        mark = error.context_mark if unclosed and error.context_mark else error.problem_mark
        at = min(mark.line if mark else 0, len(lines) - 1)
        raise KnowledgeError(f"This is not valid YAML: {error.problem}.{_hint(lines[at])}", file, at + 1) from None
    except (yaml.YAMLError, UnicodeError):
        odd = re.search("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]", text)
        line = text.count("\n", 0, odd.start()) + 1 if odd else None
        raise KnowledgeError("The text holds a control character. Remove it.", file, line) from None


def _hint(line: str) -> str:
    unquoted = re.sub(r'"[^"]*"', "", line)
    if "\t" in line:
        return " Indent with spaces, not tabs."
    if symbols := re.search(r"(\{[A-Z0-9/]+\})+", unquoted):
        return f' Put quotes round text that holds symbols, as in "{symbols.group()}".'
    if unquoted.count(": ") > 1 and "{" not in unquoted:
        return " Put quotes round text that holds a colon."
    return " Check the indentation, brackets and quotes."


def _build(loader: Any, file: str, spans: dict[int, tuple[int, int]] | None) -> tuple[Any, list[int]]:
    """Builds data straight from the parser's events: no tag can run code, and nesting cannot exhaust the stack."""
    stack: list[tuple[Any, Any, Any, int, int]] = []
    documents: list[Any] = []
    inside: Any = documents
    key: Any = _NO_KEY
    anchors: dict[str, tuple[Any, int, int]] = {}
    lines: list[int] = []
    size = aliased = deepest = 0

    def refuse(message: str) -> KnowledgeError:
        return KnowledgeError(message, file, event.start_mark.line + 1)

    while (event := loader.get_event()) is not None:
        kind = type(event).__name__
        size += 1
        if kind == "ScalarEvent":
            value = event.value
            if event.tag:
                raise refuse(f"YAML tags such as '{event.tag}' are not allowed. Quote text that starts with '!'.")
            if not event.style and (key is not _NO_KEY or type(inside) is list):
                if value in _WORDS:
                    value = _WORDS[value]
                elif value[-1].isdigit() and _NUMBER.fullmatch(value):
                    if len(value) > MAX_DIGITS:
                        raise refuse(f"A number may have at most {MAX_DIGITS} digits.")
                    value = int(value)
            if event.anchor:
                anchors[event.anchor] = (value, 1, 0)
        elif kind in ("MappingStartEvent", "SequenceStartEvent"):
            if event.tag:
                raise refuse(f"YAML tags such as '{event.tag}' are not allowed.")
            stack.append((inside, key, event, size, deepest))
            deepest = len(stack)
            if deepest > MAX_DEPTH:
                raise refuse(f"This is nested more than {MAX_DEPTH} deep.")
            inside, key = {} if kind == "MappingStartEvent" else [], _NO_KEY
            continue
        elif kind in ("MappingEndEvent", "SequenceEndEvent"):
            value, end = inside, event.end_mark
            inside, key, event, before, outer = stack.pop()
            if spans is not None:
                spans[id(value)] = event.start_mark.line, end.line - (not event.flow_style and end.column == 0)
            if event.flow_style and len(value) == 1 and type(value) is dict:
                [(only, held)] = value.items()
                if held is None and _SYMBOL.fullmatch(only):
                    value = "{" + only + "}"
            if event.anchor:
                anchors[event.anchor] = (value, size - before, deepest - len(stack))
            deepest = max(deepest, outer)
        elif kind == "AliasEvent":
            if event.anchor not in anchors:
                raise refuse(f"'*{event.anchor}' names no finished anchor. Quote text that starts with '*'.")
            value, count, depth = anchors[event.anchor]
            size, aliased, deepest = size + count, aliased + count, max(deepest, len(stack) + depth)
            if aliased > MAX_ALIASED or deepest > MAX_DEPTH:
                raise refuse(f"Aliases may stand for at most {MAX_ALIASED:,} values, nested {MAX_DEPTH} deep.")
        elif kind == "DocumentStartEvent" and documents:
            raise refuse("A file holds one YAML document. Remove this '---'.")
        else:
            continue
        if type(inside) is list:
            inside.append(value)
            if len(stack) == 1:
                lines.append(event.start_mark.line + 1)
        elif key is not _NO_KEY:
            inside[key] = value
            key = _NO_KEY
        elif not isinstance(value, str):
            raise refuse("A key must be a word. Put quotes round text that holds brackets.")
        elif value in inside:
            raise refuse(f"The key '{value}' appears twice. If a new item starts here, put '- ' before it.")
        elif value == "<<":
            raise refuse("YAML's '<<' merge is not supported. Write the keys out.")
        else:
            key = value
    return (documents[0] if documents else None), lines
