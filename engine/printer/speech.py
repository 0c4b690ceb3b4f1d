"""One act of printing: tries wordings in order, and remembers what has been said so far."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ..inference.language.terms import Value, listed
from ..notation.words import Notation
from .spelling import Subject, conjugated, joined
from .wordings import Agreeing, Aside, Bindings, Gap, Piece, Verb, Wording, Wordings, match, single

Form = Callable[["Speech", Value], "str | None"]
"""Prints a value that no wording of its form has matched, or gives None."""

# These go on with the verbs of the clause around them. Any other form starts in the present tense.
_VERBAL = frozenset(
    [
        "event",
        "events",
        "happens",
        "does",
        "action",
        "actions",
        "predicate",
        "grant",
        "changes",
        "options",
        "moves",
        "change",
        "state",
        "standing",
        "negated",
        "new_changes",
        "new_change",
        "being",
    ]
)
_MOODS = {"bare": "bare", "past": "past", "would": "would", "cant": "can't", "didnt": "didn't"}
_PERSONS = {"singular": "it", "plural": "they", "someone": "player"}

MARKS = (*_MOODS, *_PERSONS)
"""The gaps that print nothing, and set how the verbs after them agree."""


class Mention(NamedTuple):
    """Something that the text has spoken of, and that it may refer back to."""

    value: Value
    noun: str
    plural: bool = False
    clause: int = 0
    verb: str = ""
    """For an outcome, the word of its instruction."""
    aside: bool = False
    """Mentioned in passing, so that "it" would not be understood."""
    whose: str = ""
    origin: tuple[Value, Value] = (None, None)
    """The zone that it came from, and whose that is."""
    sought: Value = None
    """For cards taken from a library until one passes a filter, that filter."""


class Memory(NamedTuple):
    mentions: tuple[Mention, ...] = ()
    clause: int = 0
    crowded: bool = False
    """The clause names another object, so that "it" could be either."""
    waiting: tuple[tuple[Value, Value], ...] = ()
    """Labels of notes, with what they noted, to be spelled out where they are first used."""
    letters: tuple[tuple[str, Value], ...] = ()
    """The amounts that this sentence calls X or Y."""
    named: tuple[tuple[Value, str], ...] = ()
    """The noted amounts that keep their letter to the end of the ability."""
    trigger: Value = None
    """The word of the event that "that amount" comes from."""
    zone: Value = None
    """Where the ability works, until the text has said so."""
    actor: Value = "you"


class Speech:
    def __init__(
        self,
        notation: Notation,
        wordings: Wordings,
        forms: Mapping[str, Form],
        this: str,
        name: Callable[[str], str] | None,
    ) -> None:
        self.notation = notation
        self.wordings = wordings
        self._forms = forms
        self.this = this
        self.name = name
        self.subject = Subject()
        self.memory = Memory()
        self.several = False
        """Whether the last number printed takes a plural."""
        self.has_x = False
        self.batched = False
        """Whether the events being printed are "one or more"."""
        self.forbidden = False
        self.taking = False
        """Whether the things being printed are leaving their zone."""
        self.from_own_zone = False
        self.unnamed = "object"
        """What the words around it call something whose filter has no noun."""
        self.mood = "present"
        """That of the next clause with a subject of its own."""
        self.bearer = "enchanted creature"
        self.recipient = "this creature"
        """What a quoted ability calls the object that has it."""

    def apart(self, this: str) -> Speech:
        """For an ability within this one, which shares none of its names."""
        return Speech(self.notation, self.wordings, self._forms, this, self.name)

    def remember(self, **changes: Value) -> None:
        self.memory = self.memory._replace(**changes)

    def attempt(self, form: str, value: Value, subject: Subject | None = None) -> str | None:
        """A value in some form, or None with nothing changed."""
        before, memory = self.subject, self.memory
        subject = subject or before
        if subject.mood != "present" and form not in _VERBAL:
            subject = subject._replace(mood="present")
        for wording in self.wordings.of(form, value):
            if (text := self._worded(wording, value, subject)) is not None:
                return text
        self.subject = subject
        text = self._forms[form](self, value) if form in self._forms else None
        if text is None:
            self.subject, self.memory = before, memory
        return text

    def can_say(self, form: str, value: Value, subject: Subject | None = None) -> bool:
        before, memory = self.subject, self.memory
        text = self.attempt(form, value, subject)
        self.subject, self.memory = before, memory
        return text is not None

    def say(self, form: str, value: Value, subject: Subject | None = None) -> str:
        """For the forms that can print anything."""
        return self.attempt(form, value, subject) or ""

    def aside(self, form: str, value: Value) -> str:
        """The same, leaving the subject as it is."""
        subject = self.subject
        text = self.say(form, value)
        self.subject = subject
        return text

    def lead(self, form: str, members: Sequence[Value], subject: Subject, least: int = 1) -> tuple[str, int] | None:
        """The words for the first members of a list, and how many they cover."""
        for wording in self.wordings.of(form, members[0]):
            if not least <= wording.length <= len(members):
                continue
            if (text := self._worded(wording, single(members[: wording.length]), subject)) is not None:
                return text, wording.length
        return None

    def _worded(self, wording: Wording, value: Value, subject: Subject) -> str | None:
        found = match(wording, value, subject.value)
        if found is None:
            return None
        before, memory, unnamed = self.subject, self.memory, self.unnamed
        self.subject = subject
        text = self._filled(wording.pieces, found)
        self.unnamed = unnamed
        if text is None:
            self.subject, self.memory = before, memory
        return text

    def _filled(self, pieces: Sequence[Piece], found: Bindings) -> str | None:
        said = []
        for piece in pieces:
            text: str | None
            if isinstance(piece, str):
                # An X is defined before its sentence ends.
                text = self.aside("where", None) + piece if piece[:2] == ". " and self.memory.letters else piece
            elif isinstance(piece, Gap):
                text = self._gap(piece, found.get(piece.variable or ""))
            elif isinstance(piece, Verb):
                text = conjugated(piece.stem, self.subject)
            elif isinstance(piece, Agreeing):
                text = piece.singular if self.subject.singular else piece.plural
            else:
                assert isinstance(piece, Aside)
                given = [found.get(name) is not None for name in piece.needs]
                # With some of its values and not all, it can be neither printed nor left out.
                text = self._filled(piece.pieces, found) if all(given) else None if any(given) else ""
            if text is None:
                return None
            said.append(text)
        return "".join(said)

    def _gap(self, gap: Gap, value: Value) -> str | None:
        subject = self.subject
        if gap.form in _MOODS:
            self.subject = subject._replace(mood=_MOODS[gap.form])
            return ""
        if gap.form in _PERSONS:
            self.subject = subject._replace(person=_PERSONS[gap.form])
            return ""
        texts = []
        for member in listed(value) if gap.joint else (value,):
            if (text := self.attempt(gap.form, member, subject)) is None:
                return None
            texts.append(text)
        self.subject = self.subject._replace(mood=subject.mood) if gap.leads else subject
        return joined(texts, gap.joint or "")
