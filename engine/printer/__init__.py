"""The printer: notation in the language of cards, by the wordings in `knowledge/printing/`."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..inference.language.files import Item
from ..inference.language.terms import Term, Value, freeze, head, listed
from ..notation.words import Notation
from . import abilities, amounts, changes, clauses, filters, mentions, places, plain, sentences, steps, things
from .speech import Speech
from .spelling import Subject, capitalized, on_one_line, polished, with_articles, with_stop
from .wordings import Wordings, plainest

__all__ = ["Printer", "bearer_of", "called"]

FORMS = {
    name: form
    for module in (abilities, amounts, changes, clauses, filters, mentions, places, sentences, steps, things)
    for name, form in module.FORMS.items()
}
_ALONE = {**plain.FORM_OF, "cost": "costs", "filter": "test"}
_CALLED = ("Aura", "Equipment", "Vehicle", "Saga", "Class", "Creature", "Land", "Planeswalker", "Battle", "Artifact")


def called(face: Term) -> str:
    """How a card speaks of itself."""
    kinds = (*listed(face["types"]), *listed(face["subtypes"]))
    if "Instant" in kinds or "Sorcery" in kinds:
        return "this spell"
    kind = next((kind for kind in (*_CALLED, "Enchantment") if kind in kinds), "Permanent")
    return f"this {kind.lower() if kind in listed(face['types']) or kind == 'Permanent' else kind}"


def bearer_of(face: Term) -> str:
    """How a card speaks of what it is attached to."""
    if "Equipment" in listed(face["subtypes"]):
        return "equipped creature"
    tests = [each.value for each in listed(face["abilities"]) if head(each) == "enchant"]
    nouns = ("creature", "land", "artifact", "enchantment", "planeswalker", "player", "opponent", "card")
    found = (noun for noun in nouns if noun in filters.members(tuple(tests)))
    return "enchanted " + next(found, "permanent" if tests else "creature")


class Printer:
    def __init__(self, notation: Notation, items: Iterable[Item]) -> None:
        self._notation = notation
        self.wordings = Wordings(items)

    def on_card(self, ability: Value, face: Term) -> str:
        """An ability as its own card would put it, with a line for each mode."""
        return self._safely(ability, "ability", called(face), None, bearer_of(face))

    def english(
        self,
        value: Value,
        kind: str | None = None,
        this: str = "this creature",
        name: Callable[[str], str] | None = None,
    ) -> str:
        """Any value, on one line. An ability has its capital and its stop; the rest fit within a sentence."""
        return on_one_line(self._safely(value, kind, this, name, None))

    def _safely(
        self, value: Value, kind: str | None, this: str, name: Callable[[str], str] | None, bearer: str | None
    ) -> str:
        try:
            return self.strictly(value, kind, this, name, bearer)
        except (AttributeError, LookupError, TypeError, ValueError, RecursionError):
            # A term of the wrong shape must not stop the game that it is being told about.
            return "something that cannot be put into words"

    def strictly(
        self, value: Value, kind: str | None, this: str, name: Callable[[str], str] | None, bearer: str | None
    ) -> str:
        """The same, but a term of the wrong shape may raise."""
        value = freeze(value)
        kind = kind.rstrip("*") if kind else self._notation._guess(value)
        value = plainest(value)

        def speech() -> Speech:
            fresh = Speech(self._notation, self.wordings, FORMS, this, name)
            fresh.bearer = bearer or ("equipped creature" if this == "this Equipment" else "enchanted permanent")
            return fresh

        if kind == "ability" and value not in (None, ()):
            lines = [polished(capitalized(with_articles(speech().say("ability", each)))) for each in listed(value)]
            return " ".join([*map(with_stop, lines[:-1]), lines[-1]])
        said = speech()
        if kind in _ALONE and value is not None and kind != "ability":
            subject = Subject("it", None) if kind == "change" else Subject()
            text = said.say(_ALONE[kind], value, subject)
        else:
            text = plain.wording(said, value, kind)
        return polished(text + amounts.where(said)) or "nothing"
