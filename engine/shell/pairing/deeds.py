"""The ways in which a card can be cast, played or activated."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ...inference import Term, Value, head, listed
from ...inference.language.terms import terms_in, words_in
from ...notation.functions import within
from . import book
from .cards import Cast, Face
from .wants import Want, wants

MOST_MODES = 4
_WRAPPERS = ("spell", "cost", "whenever", "modes", "do", "may", "pay", "if")


@dataclass(frozen=True)
class Deed:
    """One way to cast or play a card, or to activate it."""

    verb: str
    options: tuple[str, ...]
    whole: Value
    mode: int | None = None
    zone: str | None = None
    """Where the card starts, unless that is in hand to be cast."""
    is_sole: bool = False

    @property
    def text(self) -> Value:
        """With the other modes left out."""
        return _in_mode(self.whole, self.mode) if self.mode else self.whole

    @property
    def picks(self) -> list[Want]:
        ways = {"choose"} if book.words("cast without targets") & {*self.options} else {"choose", "target"}
        discards = [Want("choose", "land", "hand", "you")] * bool(book.words("cast with a discard") & {*self.options})
        return [want for want in wants(self.text) if want.how in ways] + discards

    @property
    def is_harmful(self) -> bool:
        """By what is done to the target, or for an Aura by all of its text."""
        aimed = tuple(term for term in terms_in(self.text) if term.head not in _WRAPPERS and within(term, "target"))
        return bool(book.words("harmful") & set(words_in(aimed or self.text)))

    def is_first_target(self, want: Want) -> bool:
        """Whether an arrow can name it."""
        parts = [each for each in listed(self.whole) if head(each) in ("spell", "enchant", "cost")]
        targets = [each for each in wants(tuple(parts)) if each.how == "target"]
        return targets[:1] == [want] and not self.mode

    def _x(self, face: Face) -> list[str]:
        cost = face.term["cost"] if self.verb == "cast" else self.whole["cost"] if self.verb == "activate" else None
        return ["x=2"] if "X" in str(cost) else []

    def _loyalty(self) -> Value:
        costs = within(self.whole["cost"], "loyalty") if self.verb == "activate" else ()
        return costs[0].value if costs else None

    def _taps_for_mana(self) -> bool:
        return (
            self.verb == "activate" and "tap_symbol" in listed(self.whole["cost"]) and bool(within(self.whole, "add"))
        )

    def _costs_mana(self) -> bool:
        return self.verb == "cast" or (self.verb == "activate" and bool(within(self.whole, "mana")))

    def notes(self, face: Face) -> list[str]:
        needed, printed = self._loyalty(), face.term["loyalty"]
        is_short = isinstance(needed, int) and isinstance(printed, int) and printed <= -needed
        return [f"loyalty={1 - needed}"] if is_short else []

    def queries(self, face: Face) -> list[str]:
        if self._taps_for_mana() and not self._costs_mana():
            return [f"yields {face.name}"]
        options = _bracketed([*self.options, *self._x(face)])
        return [] if self.verb == "play" else [f"cost {face.name}{options}"]

    def command(self, face: Face, pays: bool = False) -> str:
        if self.is_sole and self._taps_for_mana() and not self._costs_mana() and not self._x(face):
            return f"tap {face.name}"
        options = [*self.options, *self._x(face), *["paid"] * (self.verb != "play" and not pays)]
        return f"{self.verb} {face.name}{_bracketed(options)}"

    def told(self, face: Face, player: str) -> str:
        verb = "tap" if self._taps_for_mana() and self.is_sole else self.verb
        opening = f"you {verb}" if player == "me" else f"{player} {verb}s"
        extras = [f"mode {self.mode}"] * bool(self.mode) + ["X = 2"] * bool(self._x(face))
        if verb == "tap":
            return f"{opening} {face.name} for mana"
        if self.verb != "activate":
            options = list(map(_option, self.options))
            return f"{opening} {face.name}" + f" with {' and '.join([*options, *extras])}" * bool(options or extras)
        return f"{opening} {self.ability_name(face)}" + f" with {' and '.join(extras)}" * bool(extras)

    def subject(self, face: Face) -> str:
        if self.verb == "activate":
            return self.ability_name(face)
        return face.name + "".join(f" with {_option(option)}" for option in self.options)

    def ability_name(self, face: Face) -> str:
        loyalty, place = self._loyalty(), self.options[0]
        label = f"{loyalty:+d}" if isinstance(loyalty, int) and loyalty else self.whole["keyword"]
        ordinal = dict(zip("12345", ("first", "second", "third", "fourth", "fifth"), strict=True)).get(place)
        label = label or ("" if self.is_sole else ordinal or f"number {place}")
        return f"{face.name}'{'s' * (not face.name.endswith('s'))} {label} ability".replace("  ", " ")


def _option(word: str) -> str:
    return {"alternative": "its alternative cost", "additional": "its additional cost"}.get(word, word)


def _bracketed(options: Sequence[str]) -> str:
    return f" ({', '.join(options)})" if options else ""


def _is_unread_activated(ability: Value) -> bool:
    return isinstance(ability, Term) and ability["unread"] == "activated"


def _modes(text: Value) -> list[int | None]:
    modal = within(text, "modes")
    return list(range(1, min(len(listed(modal[0].value)), MOST_MODES) + 1)) if modal else [None]


def _in_mode(value: Value, mode: int) -> Value:
    if isinstance(value, tuple):
        return tuple(_in_mode(each, mode) for each in value)
    if not isinstance(value, Term):
        return value
    if value.head == "modes":
        return listed(value.value)[mode - 1 : mode]
    return Term({key: _in_mode(held, mode) for key, held in value.fields.items()})


def deeds(cast: Cast, face: Face) -> Iterator[Deed]:
    """Each way to cast or play it, and each activated ability."""
    text = tuple(each for each in face.passive if head(each) != "whenever" or "self" in words_in(each.value))
    if face.is_a("land") and face.is_playable:
        yield Deed("play", (), text)
    elif face.is_playable:
        for mode in _modes(text):
            yield Deed("cast", (), text, mode)
        for option in cast.options(face):
            zone = "graveyard" if option in book.words("cast from the graveyard") else None
            yield Deed("cast", (option,), text, zone=zone)
    activated = [each for each in face.abilities if head(each) == "cost" or _is_unread_activated(each)]
    for place, ability in enumerate(activated, 1):
        zone = next(iter(listed(ability["from"])), "battlefield")
        if ability.head == "cost" and (zone != "battlefield" or face.is_a("permanent")):
            for mode in _modes(ability):
                yield Deed("activate", (str(place),), ability, mode, zone, len(activated) == 1)
    for ability in face.abilities:
        if head(ability) == "special" and ability["keyword"] and "hand" in listed(ability["from"]):
            yield Deed("activate", (ability["keyword"],), ability, zone="hand")
