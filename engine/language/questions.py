"""Reads a question in the sentences of the phrasebook, with cards and players standing in its slots."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ..game.commands import GameError, Named
from ..phrasebook import lowering
from ..phrasebook.book import Phrasebook
from ..phrasebook.reading import SentenceError, read
from ..phrasebook.templates import Constant, Reading, Several, Variable, words_of
from . import lists
from .names import Names
from .text import MAX_ENTRY, did_you_mean, either, key, quoted

MAX_SENTENCES = 12
_NAMED = "$named__"
_BREAK = {"test": "'next sentence'"}
_NOT = re.compile(r"(?:not:?|it is not so that|it is false that) (.+)", re.I)
_INNER_NOT = re.compile(r"\b(?:(?:do|does|did)(?: not|n't) |(is|are|has|have|was|could|would)(?: not|n't)\b)", re.I)
_VERB = re.compile(r"(is|has|was|could|does|controls|owns)(n't)? ", re.I)
_LISTS = ("list", "pair", "a", "b", "things", "instructions", "changes", "steps", "symbols")
_Reach = Literal["here", "short", "anywhere"]


@dataclass
class Clause:
    text: str
    negated: bool = False
    stated: bool = False
    """Its "not" stands inside, so it speaks of things that are already known."""
    names: dict[str, Named] = field(default_factory=dict)
    """By the words that were typed."""

    @property
    def subject(self) -> str:
        return next((words for words in self.names if self.text.startswith(words)), self.text.split()[0])


class Questions:
    def __init__(self, book: Phrasebook, names: Names, things: Callable[[Named], list[str]]) -> None:
        """`things` gives the players or objects that a name could mean."""
        self._book, self._names, self._things = book, names, things
        self._variables: dict[Named, str] = {}
        self._tried: dict[str, list[Clause] | SentenceError] = {}
        self.notes: list[str] = []

    def clauses(self, text: str) -> list[Clause]:
        if len(text) > MAX_ENTRY or text.count(";") + text.lower().count(" and ") >= MAX_SENTENCES:
            raise GameError("limit", f"A question may have {MAX_SENTENCES} sentences and {MAX_ENTRY:,} characters.")
        text = re.sub(r"\{\w\}", lambda symbol: symbol[0].upper(), text)
        clauses: list[Clause] = []
        for piece in filter(None, (piece.strip(" ?!.") for piece in lists.split(text, ";")[::2])):
            found = self._joined(re.sub(r"^(?:and|whether|if) ", "", piece, flags=re.I))
            if isinstance(found, SentenceError):
                raise GameError("syntax", str(found))
            clauses += found
        if not clauses:
            raise GameError("syntax", "Write a sentence, as in 'ask $land could produce {U}'.")
        return clauses

    def lowered(self, clauses: list[Clause]) -> list[list[Any]]:
        """The conditions of each clause. Those of a negated one are a single `not`."""
        entries: list[Any] = []
        bound: set[str] = set()
        for clause in clauses:
            mentioned = re.findall(r"\$\w+", clause.text)
            if clause.stated and (unknown := [name for name in mentioned if name not in bound]):
                example = f"{unknown[0]} is on the battlefield and ..."
                raise GameError("syntax", f"Say what {unknown[0]} is before what it is not, as in '{example}'.")
            new = {self._variable(named): named for named in clause.names.values()}
            inner = [*({"member": {"of": [], "is": name}} for name in new if name not in bound), clause.text]
            entries += [*([{"not": inner}] if clause.negated else inner), _BREAK]
            bound.update(() if clause.negated else (*new, *mentioned))
        # Lowering drops the parts of an effect that nothing mentions, and the answer has to name them.
        variables = [name for clause in clauses for name in re.findall(r"\$\w+", clause.text)]
        entries.append({"test": " ".join(f"{name}_source {name}_ability" for name in variables) or "yes"})
        typed = {words: self._variable(named) for clause in clauses for words, named in clause.names.items()}
        try:
            conditions = lowering.conditions(self._book, entries, typed.get)
        except SentenceError as error:
            if "is a conclusion" in str(error):
                message = "Rules conclude that sentence, but it can't be asked. 'why not RULE' follows such a rule."
                raise GameError("syntax", message) from None
            raise GameError("syntax", str(error).replace("the rule to be", "the question to be")) from None
        self._fill_in(conditions, {held for name, held in _fields(conditions) if name == "name"})
        parts: list[list[Any]] = [[]]
        for condition in conditions:
            parts = [*parts, []] if condition == _BREAK else [*parts[:-1], [*parts[-1], condition]]
        return parts[:-1]

    def _variable(self, named: Named) -> str:
        return self._variables.setdefault(named, f"{_NAMED}{900 + len(self._variables)}")

    def _fill_in(self, conditions: list[Any], as_names: set[str]) -> None:
        """A name stands for any object that has it, or for itself where the sentence is about names."""
        meant = {variable: named for named, variable in self._variables.items()}
        for condition in conditions:
            if isinstance(condition, dict) and isinstance(condition.get("not"), list):
                self._fill_in(condition["not"], as_names)
            member = condition.get("member", {}) if isinstance(condition, dict) else {}
            if member.get("of") == [] and (named := meant.get(member["is"])):
                member["of"] = [named.name] if member["is"] in as_names else self._things(named)
                if not member["of"]:
                    whose = f" of {named.whose}'s" if named.whose else ""
                    which = f" #{named.ordinal}" if named.ordinal else ""
                    raise GameError("unknown-name", f"There is no {named.name}{which}{whose} in the game.")

    def _joined(self, text: str) -> list[Clause] | SentenceError:
        """One sentence if the words read as one, since names and sentences have "and" in them too."""
        if text not in self._tried:
            found: list[Clause] | SentenceError = self._clause(text)
            pieces = lists.split(text, ",? and ")
            for cut in range(1, len(pieces), 2) if isinstance(found, SentenceError) else ():
                first, rest = self._clause("".join(pieces[:cut])), "".join(pieces[cut + 1 :])
                if isinstance(first, list) and _VERB.match(rest):
                    rest = f"{first[0].subject} {rest}"
                halves = first, self._joined(rest)
                if isinstance(halves[0], list) and isinstance(halves[1], list):
                    found = halves[0] + halves[1]
                    break
                faults = [half for half in halves if isinstance(half, SentenceError)]
                if len(faults) == 1 and isinstance(found, SentenceError) and found.word != "and":
                    found = faults[0]
            self._tried[text] = found
        return self._tried[text]

    def _clause(self, text: str) -> list[Clause] | SentenceError:
        negated = _NOT.fullmatch(text)
        text = negated[1] if negated else text
        forms = [(text, False)]
        if not negated and _INNER_NOT.search(text):
            forms.append((_INNER_NOT.sub(r"\1", text, count=1), True))
        forms += [(self._capitalized(form), inner) for form, inner in forms if self._capitalized(form) != form]
        first = None
        reaches: tuple[_Reach, ...] = ("here", "short", "anywhere")
        for reach in reaches:
            for form, inner in forms:
                found: dict[str, Named] = {}
                try:
                    reading = read(self._book, form, self._namer(found, reach))
                except SentenceError as error:
                    first = first or error
                    continue
                used = {words: named for words, named in found.items() if _NAMED + words in _held(reading)}
                if fault := self._misleading(form, reading):
                    return fault
                short = {words: n for words, n in used.items() if not n.is_player and key(n.name) not in key(words)}
                self.notes += [f"Read {quoted(words)} as {named.name}." for words, named in short.items()]
                return [Clause(form, bool(negated) or inner, inner, used)]
        assert first is not None
        return self._blamed(text, first)

    def _capitalized(self, text: str) -> str:
        """The phrasebook knows a subtype by its capital."""

        def subtype(found: re.Match[str]) -> str:
            try:
                return found[1] + self._names.type(found[2]).capitalize()
            except GameError:
                return found[0]

        return re.sub(r"(\b(?:an?|subtype) )([a-z'-]+)$", subtype, text)

    def _namer(self, found: dict[str, Named], reach: _Reach) -> Callable[[str], str | None]:
        def name(words: str) -> str | None:
            named = None if "$" in words else self._named(words, reach)
            found.update({words: named} if named else {})
            return _NAMED + words if named else None

        return name

    def _named(self, words: str, reach: _Reach) -> Named | None:
        try:
            exact = lists.exactly("me" if words.lower() == "you" else words, self._names, "object")
            if exact is None and reach != "here":
                short = re.sub(r"^(my|\S+'s) | ?#\d+$", "", words, flags=re.I)
                fits = [name for held, name in self._names.present.items() if f" {key(short)} " in f" {held} "]
                if len(fits) == 1 and len(key(short)) > 3:
                    exact = lists.exactly(words.replace(short, fits[0]), self._names, "object")
        except GameError:
            return None
        if exact is None:
            return None
        item, named = exact
        # "A Forest" is any land of that type, which is for the sentence to say.
        if item.count != 1 or item.level is not None or re.match(r"an? ", words[: -len(item.text)], re.I):
            return None
        named = Named(named.name, named.is_player, named.card, item.whose, item.ordinal, item.role)
        return named if reach == "anywhere" or self._things(Named(named.name, named.is_player)) else None

    def _misleading(self, text: str, reading: Reading) -> SentenceError | None:
        """A reading that fits, but could only ever be answered with a no."""
        fills = dict(reading.fills)
        if any(isinstance(f, Several) and f.joint == "and" and slot not in _LISTS for slot, f in fills.items()):
            return SentenceError(f"In {quoted(text)}, say each thing in a sentence of its own, around 'and'.", "and")
        if fills.keys() == {"a", "b"} and " than " not in text and isinstance(word := fills["b"], Constant):
            subject, color = fills["a"], self._book.sorts.get("color")
            is_thing = isinstance(subject, Constant) and str(subject.value).startswith(_NAMED)
            is_color = color is not None and word.value in color.words.values()
            if is_color and not (isinstance(subject, Variable) and "color" in subject.name):
                return SentenceError(f"For a color, write '$object has the color {text.split()[-1]}'.", "and")
            if is_thing and not str(word.value).startswith(_NAMED):
                return SentenceError(f"{quoted(text)} compares a card or player with something else.", "and")
        return None

    def _blamed(self, text: str, error: SentenceError) -> SentenceError:
        """The error, with the first word that is in no sentence and no name."""
        templates = [
            *(each for kind in self._book.templates.values() for each in kind),
            *self._book.said,
            *self._book.worded,
        ]
        known = {word.key: word.text for each in templates for word in words_of(each.text) if word.text.isalpha()}
        known |= {part: part for sort in self._book.sorts.values() for keys in sort.words for part in keys}
        words = words_of(text)
        spans = [(at, end) for at in range(len(words)) for end in range(at + 1, min(at + 7, len(words)) + 1)]
        spelled = {span: " ".join(w.text + "," * w.comma for w in words[slice(*span)]).rstrip(",") for span in spans}
        named = {n for span in spans if self._named(spelled[span], "anywhere") for n in range(*span)}
        odd = [w.text for n, w in enumerate(words) if w.text[0].isalpha() and w.key not in known and n not in named]
        if not odd or " The nearest" not in str(error) or not str(error).startswith("No sentence reads"):
            return error
        cards = self._names.close(odd[0]) if odd[0][0].isupper() else []
        close = f" Did you mean {either(cards)}?" if cards else did_you_mean(odd[0], known.values())
        fault = f" {quoted(odd[0])} is in no sentence, and names nothing in the game.{close}"
        return SentenceError(str(error).replace(" The nearest", f"{fault} The nearest", 1), odd[0])


def _held(fill: Any) -> list[Any]:
    """The constants of a reading."""
    if isinstance(fill, Reading | Several):
        parts = [part for _, part in fill.fills] if isinstance(fill, Reading) else fill.members
        return [value for part in parts for value in _held(part)]
    return [fill.value] if isinstance(fill, Constant) else []


def _fields(data: Any) -> Iterator[tuple[str, str]]:
    if isinstance(data, list):
        for item in data:
            yield from _fields(item)
    elif isinstance(data, dict):
        for name, held in data.items():
            yield from [(name, held)] if isinstance(held, str) else _fields(held)
