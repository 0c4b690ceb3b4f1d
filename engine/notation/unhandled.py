"""Turns what no rule handles into `unread` parts, so that a card is never half understood in silence."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..inference.language.files import Item
from ..inference.language.terms import Term, Value, head, listed, terms_in
from .words import Notation, Slot
from .zones import ZONES

KINDS = ("unhandled", "handled_types")
DEFINED = ("filter", "things", "amount", "condition")
"""The kinds whose words get their meaning from `define` items."""
_UNREAD_ABILITY = {"whenever": "trigger", "when": "trigger", "cost": "activated", "spell": "effect"}
_OWN_ASPECT = {"trigger": ("triggers",), "activated": ("activating",)}
_SEEN_ELSEWHERE = frozenset({"cast", "countered", "cycled", "discarded", "milled", "moves"})

Missing = list[tuple[str, str]]


class _Unhandled(Exception):
    """Rises to the smallest enclosing part that may be `unread`."""


def unread_in(value: Value) -> list[Term]:
    """The parts of a value that are not understood."""
    return [term for term in terms_in(value) if term.head == "unread"]


def adds_mana(value: Value) -> bool:
    """Whether a part adds mana, or is not understood and is known to be about mana."""
    return any(
        term.head == "add" or (term.head == "unread" and "mana" in listed(term["may_affect"]))
        for term in terms_in(value)
    )


def _away(ability: Term) -> tuple[str, ...] | None:
    """Every zone, for an ability that may work off the battlefield without saying so (CR 113.6a, 113.6k)."""
    own = [head(event) for event in listed(ability["whenever"]) if "self" in listed(event.value)]
    return ZONES if ability["defining"] == "yes" or _SEEN_ELSEWHERE.intersection(own) else None


class Screen:
    """Passes the parts of a face that the rules handle, and marks the rest."""

    def __init__(
        self,
        notation: Notation,
        items: Iterable[Item],
        handles: Callable[[str, str], bool],
        unread_keyword: Callable[[str], Term],
        say: Callable[[Value, str], str] | None = None,
    ) -> None:
        self._notation = notation
        self._say = say or notation.say
        self._handles = handles
        self._unread_keyword = unread_keyword
        self._types: set[str] = set()
        self._bounds: dict[tuple[str, str | None], tuple[str, ...]] = {}
        self._zones: dict[str, tuple[str, ...]] = {}
        for item in items:
            self._learn(item)

    def _learn(self, item: Item) -> None:
        shapes = {"about": "text*", "may_affect": "aspect*", "from": "zone*"} if item.kind == "unhandled" else {}
        data = {}
        for key, value in item.data.items():
            if key != item.kind and key not in shapes:
                raise item.error(f"'{item.kind}' has no key '{key}'.", key)
            try:
                data[key] = self._notation.check(value, shapes.get(key, "text*"))
            except ValueError as error:
                raise item.error(str(error), key) from None
        self._types.update(data.get("handled_types", ()))
        for word in data.get("unhandled", ()):
            if "from" in data:
                self._zones[word] = data["from"]
            for about in data.get("about", (None,)) if "may_affect" in data else ():
                self._bounds[word, about] = data["may_affect"]

    def face(self, face: Term, missing: Missing | None = None) -> Term:
        """A checked face, as the game may use it. The words that lack rules are added to `missing`."""
        missing = [] if missing is None else missing
        abilities = [self.ability(ability, missing) for ability in listed(face["abilities"])]
        numbers: dict[str, Value] = {}
        for key in ("power", "toughness", "loyalty", "defense"):
            try:
                self._walk(face[key], "amount", missing)
            except _Unhandled:
                numbers[key] = 0
                abilities.append(Term({"unread": "static", "text": f"{key} is {self._say(face[key], 'amount')}"}))
        for card_type in listed(face["types"]):
            if card_type not in self._types:
                missing.append(("type", card_type))
                text = f"the rules for the card type {card_type}"
                abilities.append(Term({"unread": "static", "from": ("battlefield", "stack", "command"), "text": text}))
        return face.but({**numbers, "abilities": tuple(abilities)}) if abilities else face

    def ability(self, ability: Value, missing: Missing) -> Value:
        """One checked ability, with its unhandled parts marked."""
        return self._part(ability, "ability", None, missing)

    def _part(self, value: Value, kind: str, key: str | None, missing: Missing) -> Value:
        # Only a trigger's event has an unread form that the game watches. Elsewhere it would quietly never match.
        may_be_unread = key == "whenever" if kind == "event" else kind in ("ability", "instruction", "restriction")
        may_be_unread &= key != "lose"
        if head(value) == "unread":
            if may_be_unread:
                return value
            raise _Unhandled
        try:
            return self._walk(value, kind, missing)
        except _Unhandled:
            if not may_be_unread:
                raise
        if kind == "ability":
            return self.unread(value)
        text = self._say(value, kind)
        if kind == "event":
            return Term({"unread": "trigger", "events": (head(value),), "text": text})
        if kind == "restriction":
            return Term({"unread": "restriction", "text": text})
        part = "cost" if key in ("cost", "additional_cost", "alternative_cost", "pay", "unless_pay") else "effect"
        return Term({"unread": part, "may_affect": ("mana",) if adds_mana(value) else None, "text": text})

    def _walk(self, value: Value, kind: str, missing: Missing) -> Value:
        if isinstance(value, tuple):
            return tuple(self._walk(member, kind, missing) for member in value)
        found = self._notation.resolve(value, kind)
        if found is None:
            return value
        kind, word = found
        if kind == "face":
            return self.face(value, missing)
        needs = [(kind, word.name)]
        if isinstance(value, Term) and (kind, word.name) in (("filter", "has"), ("token", "predefined")):
            needs.append(("ability" if kind == "filter" else "predefined", value.value))
        lacking = [need for need in needs if not self._handles(*need)]
        if lacking:
            missing.append(lacking[0])
            raise _Unhandled
        if not isinstance(value, Term):
            return value
        return Term({key: self._slot(held, key, word.slots.get(key), missing) for key, held in value.fields.items()})

    def _slot(self, value: Value, key: str, slot: Slot | None, missing: Missing) -> Value:
        if slot is None:
            return value
        if slot.many:
            single = Slot(slot.kinds)
            return tuple(self._slot(member, key, single, missing) for member in value)
        kind = self._notation.kind_in(value, slot)
        return self._part(value, kind, key, missing) if kind else value

    def unread(self, ability: Value) -> Term:
        """What stands for a whole ability that is not understood."""
        word = head(ability)
        term = ability if isinstance(ability, Term) else Term({word: "yes"})
        text = self._say(ability, "ability").removesuffix(".")
        if word in self._notation.keywords:
            unread = self._unread_keyword(word)
            return unread.but({"from": term["from"] or unread["from"], "text": text[:1].lower() + text[1:]})
        part = _UNREAD_ABILITY.get(word, "static")
        fields: dict[str, Value] = {"unread": part, "from": term["from"] or self._zones.get(word) or _away(term)}
        if part == "static":
            fields["may_affect"] = self._bounded(term)
        else:
            fields["may_affect"] = (*_OWN_ASPECT.get(part, ()), *["mana"] * adds_mana(ability)) or None
        if "any_player" in listed(term["only"]):
            fields["only"] = ("any_player",)
        if word == "whenever":
            watched = [event["events"] if head(event) == "unread" else (head(event),) for event in term.value]
            fields["events"] = (
                tuple(dict.fromkeys(name for names in watched for name in names)) if all(watched) else None
            )
        return Term({**fields, "text": text})

    def _bounded(self, ability: Term) -> tuple[str, ...] | None:
        """The aspects that a static ability could affect, where its form settles that. None is all of them."""
        word = ability.head
        if (word, None) in self._bounds:
            return self._bounds[word, None]
        subjects = listed(ability["with"] if word == "affects" else ability.value)
        bounds = [self._bounds.get((word, head(subject)), ()) for subject in subjects]
        return tuple(dict.fromkeys(aspect for some in bounds for aspect in some)) if bounds and all(bounds) else None
