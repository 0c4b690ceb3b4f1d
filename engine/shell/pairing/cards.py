"""The two cards as the search sees them, and the plain helpers that fit what they ask for."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ...cards.model import Card
from ...game import Game
from ...game.commands import Command, Named, Placed
from ...game.state import caveats
from ...game.state.blanks import COLOR_WORDS
from ...game.state.doubts import doubt_about
from ...inference import Term, Value, View, head, listed
from ...inference.language.terms import terms_in, words_in
from ...loading import Knowledge
from ...notation.context import sourceless
from ...notation.functions import within
from . import book
from .running import ways_to_cast

_NOT_PERMANENT = {"Instant", "Sorcery"}


@dataclass(frozen=True, eq=False)
class Face:
    """One face of one of the two cards."""

    role: int
    """0 for the card that was named first, and 1 for the other."""
    card: Card
    term: Term
    view: View
    thing: str

    @property
    def name(self) -> str:
        return str(self.term["name"])

    @cached_property
    def abilities(self) -> tuple[Value, ...]:
        """With those that its keywords and land types stand for."""
        return tuple(f.ability for f in sorted(self.view.find("has_ability", object=self.thing), key=lambda f: f.id))

    @cached_property
    def passive(self) -> tuple[Value, ...]:
        """Those that are not activated."""
        return tuple(each for each in self.abilities if head(each) not in ("cost", "special"))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(words_in(self.abilities)).union(*terms_in(self.abilities))

    @cached_property
    def homes(self) -> frozenset[str]:
        """The zones that its abilities say they work from."""
        return frozenset(zone for each in self.abilities if isinstance(each, Term) for zone in listed(each["from"]))

    @cached_property
    def reaches(self) -> frozenset[str]:
        """The words of its static abilities that change objects."""
        return frozenset(words_in(tuple(each.value for each in self.abilities if head(each) == "affects")))

    @property
    def changes_kinds(self) -> bool:
        return bool(self.words & book.words("changing kinds"))

    def is_a(self, kind: str | None) -> bool:
        types = set(listed(self.term["types"]))
        if kind == "permanent":
            return not types & _NOT_PERMANENT
        if kind == "spell":
            return "Land" not in types and self.is_playable
        return kind is None or kind.title() in types

    @property
    def is_playable(self) -> bool:
        is_back = self.term is not self.card.faces[0] and self.card.layout in ("transform", "flip", "meld")
        return not is_back and self.card.origin != "token"

    @property
    def is_quick(self) -> bool:
        return self.is_a("instant") or "flash" in self.abilities

    def fits(self, wanted: Value) -> bool:
        return _fits(self.view, self.thing, wanted)

    @cached_property
    def mana_value(self) -> int:
        found = self.view.suppose(asked_about=[(self.thing,)]).first("mana_value", object=self.thing)
        return int(found.amount) if found else 0

    def choice_for(self, text: Value, foe: str) -> str | None:
        """What to choose for some text of the other card, so that the choice bears on this one."""
        picks = [term.value for term in within(text, "pick")]
        picks += ["color" for term in within(text, "your_choice") if term.value.startswith("color")]
        made = [term for term in terms_in((self.term, self.abilities)) if "Creature" in listed(term["types"])]
        colors = [COLOR_WORDS[fact.color] for fact in self.view.find("color", object=self.thing)]
        answers = {
            "card name": self.name,
            "creature type": next((kind for term in made for kind in listed(term["subtypes"])), "Bear"),
            "color": next(iter(colors), "green"),
            "card type": listed(self.term["types"])[-1] if self.term["types"] else "Creature",
            "basic land type": "Island",
            "number": str(self.mana_value),
        }
        return answers.get(picks[0], foe) if picks else None

    def counters_against(self, other: Face) -> dict[str, int]:
        """Enough for its abilities to work, and for it to stay on the battlefield."""
        counters: dict[str, int] = {}
        for term in terms_in(self.abilities):
            if term.head == "enters_with" and term["who"] is None:
                is_matched = "mana_value" in self.words and term["amount"] == "X"
                counters[term.value] = other.mana_value if is_matched else _number(term["amount"], 2)
            elif term.head == "remove_counters" and term["from"] == "self" and term.value != "any":
                counters[term.value] = max(counters.get(term.value, 0), _number(term["amount"], 1) + 1)
            elif term.head == "number" and head(term.value) == "counters" and head(term["is"]) == "at_least":
                kind = term.value.value
                counters[kind] = max(counters.get(kind, 0), _number(term["is"].value, 1))
            elif term.head == "counters" and term["of"] == "self":
                counters.setdefault(term.value, other.mana_value if "mana_value" in self.words else 1)
        toughness = self.view.first("toughness", object=self.thing)
        if toughness and toughness.amount < 1 and self.is_a("creature") and not counters.get("+1/+1"):
            counters["+1/+1"] = 1
        return {kind: amount for kind, amount in counters.items() if amount and kind not in ("any", "loyalty", "lore")}


def _number(amount: Value, otherwise: int) -> int:
    return amount if isinstance(amount, int) else otherwise


def printed_part(wanted: Value) -> tuple[Value, ...]:
    """The part of a filter that a card fits or not wherever it is."""
    kept: list[Value] = []
    for part in listed(wanted):
        if part == "permanent":
            kept.append("permanent_card")
        elif part == "spell":
            kept.append(Term({"not": "land"}))
        elif part == "any_target":
            kept.append(Term({"any": ("creature", "planeswalker")}))
        elif head(part) == "any":
            ways = [printed_part(way) for way in listed(part.value) if way not in ("self", "you", "player", "opponent")]
            kept += [Term({"any": tuple(ways)})] if ways and all(ways) else []
        elif _is_printed(part):
            kept.append(part)
    return tuple(kept)


def _is_printed(part: Value) -> bool:
    if head(part) in ("type", "subtype", "color", "has"):
        return all(isinstance(word, str) and word != "chosen" for word in listed(part.value))
    return book.words("printed filters").issuperset(words_in(part))


def _fits(view: View, thing: str, wanted: Value) -> bool:
    printed = printed_part(wanted)
    return not printed or view.matches(thing, printed, sourceless("@me")) is not None


def _exiled(game: Game, cards: Sequence[Card]) -> tuple[Game, list[str]]:
    """In exile a card has its characteristics, and does nothing."""
    known = {row[0] for row in game.situation.rows("card")}
    placed = tuple(Placed(Named(card.name, card=card)) for card in cards)
    game = game.run(Command("place", "me", word="exile", placed=placed)).game
    return game, [row[0] for row in game.situation.rows("card") if row[0] not in known]


def blank(card: Card) -> Card:
    """The card with no abilities but those that give it a size or a place, or an effect as a spell."""

    def is_kept(ability: Value) -> bool:
        return head(ability) in ("spell", "enchant", "enters_with") or (
            head(ability) == "affects" and bool(ability["defining"])
        )

    faces = (face.but({"abilities": tuple(filter(is_kept, listed(face["abilities"]))) or None}) for face in card.faces)
    return replace(card, faces=tuple(faces))


class Cast:
    """The faces of the two cards, and the helpers."""

    def __init__(self, knowledge: Knowledge, pair: Sequence[Card]) -> None:
        self.knowledge, self.pair = knowledge, tuple(pair)
        names = dict.fromkeys(name for entry in book.entries("helpers") for name in entry["are"])
        taken = {card.name for card in pair}
        helpers = [
            card
            for name in names
            if name not in taken and (card := knowledge.cards.get(name) or knowledge.cards.token(name))
        ]
        faces = [(role, card, face) for role, card in enumerate(pair) for face in card.faces]
        alone = [Card(face["name"], (face,), identity=card.identity) for _, card, face in faces]
        game, things = _exiled(Game.new(knowledge), [*alone, *helpers])
        self._view = game.situation.view
        self.faces = [Face(*face, self._view, thing) for face, thing in zip(faces, things, strict=False)]
        self._helpers = dict(zip((card.name for card in helpers), things[len(faces) :], strict=True))

    def helpers(self, wanted: Value, purpose: str = "any") -> Iterator[str]:
        """The plain cards that fit a filter, the plainest first."""
        is_spell = purpose == "spell" or not {"instant", "sorcery"}.isdisjoint(words_in(printed_part(wanted)))
        names = [*book.helpers(purpose), *book.helpers("any"), *book.helpers("spell") * is_spell]
        return (name for name in names if self.is_helper_a(name, wanted))

    def helper(self, wanted: Value, purpose: str = "any", but: Collection[str] = ()) -> str | None:
        return next((name for name in self.helpers(wanted, purpose) if name not in but), None)

    def is_helper_a(self, name: str, wanted: Value) -> bool:
        return name in self._helpers and _fits(self._view, self._helpers[name], wanted)

    def options(self, face: Face) -> list[str]:
        return ways_to_cast(self.knowledge, Named(face.name, card=face.card))

    def unread(self) -> tuple[str, ...]:
        """A caveat for each part of the two cards that is not understood."""
        parts = [(face, part) for face in self.faces for part in within(face.term, "unread")]
        return caveats.sentences(doubt_about(self._view, face.thing, part) for face, part in parts)
