"""What a card's abilities say about how a player would use it."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from ..inference import Term, Value, head, listed, terms_in
from ..inference.language.terms import parts, words_in
from .model import Thing

_KINDS = ("creature", "artifact", "enchantment", "land", "planeswalker", "spell", "player", "opponent", "permanent")


def abilities(thing: Thing, *kinds: str) -> list[Value]:
    faces = thing.card.faces if thing.card else ()
    face = next((face for face in faces if face["name"] == thing.name), faces[0] if faces else None)
    return [each for each in listed(face and face["abilities"]) if not kinds or head(each) in kinds]


def words(value: Value | list[Value]) -> set[str]:
    return {word for word in words_in(tuple(value) if isinstance(value, list) else value) if isinstance(word, str)}


def activated(thing: Thing) -> list[Value]:
    """Those that are not for mana alone, or failing that any."""
    found = abilities(thing, "cost", "equip")
    return [each for each in found if not makes_mana(each)] or found


def makes_mana(ability: Value) -> bool:
    return head(ability) == "cost" and "add" in words(ability["do"]) and "target" not in words(ability["do"])


def is_mana_source(thing: Thing) -> bool:
    return thing.is_a("land") or any(map(makes_mana, abilities(thing)))


def on_arrival(thing: Thing) -> list[Value]:
    """What a card does by being cast."""
    triggers = [each for each in abilities(thing, "whenever") if Term({"enters": "self"}) in listed(each.value)]
    triggers += [
        each
        for each in abilities(thing, "whenever")
        if any(head(on) == "cast" and on.value == "self" for on in listed(each.value))
    ]
    if thing.is_spell or thing.is_a("aura"):
        return abilities(thing)
    return [*abilities(thing, "enters_as_copy", "as_enters", "enters_with"), *triggers]


def does(some: Iterable[Value], wanted: Collection[str]) -> bool:
    return bool(words(list(some)).intersection(wanted))


def harms(some: Iterable[Value], harmful: Collection[str]) -> bool:
    """Whether a player would aim these abilities at the other side."""
    some = [each for each in some if {"target", "enchanted", "each"} & words(each)]
    for each in some:
        effect = each["do"] if head(each) in ("cost", "whenever") else each
        aimed = [term for term in terms_in(effect) if head(term) == "target"]
        if aimed and all(Term({"controller": "you"}) in list(parts(term)) for term in aimed):
            continue
        terms = terms_in(effect)
        shrinks = [n for term in terms if head(term) == "boost" for n in listed(term.value)[1:]]
        if any(n < 0 if isinstance(n, int) else "minus" in words(n) or "negative" in words(n) for n in shrinks):
            return True
        if any(term["put_counters"] == "-1/-1" for term in terms):
            return True
        returns = ("search" not in words(effect) and any(term["to"] == "battlefield" for term in terms)) or any(
            "graveyard" in listed(t["in"]) for t in aimed
        )
        if not returns and (words(effect) | {term["to"] for term in terms if head(term) == "move"}).intersection(
            harmful
        ):
            return True
    return False


def targets(some: Iterable[Value]) -> list[Term]:
    found = []
    for each in some:
        found += [Term({"target": each.value})] if head(each) == "enchant" else []
        found += [Term({"target": ("creature", Term({"controller": "you"}))})] if head(each) == "equip" else []
        found += [term for term in terms_in(each) if head(term) == "target"]
    return found


def aims(some: Iterable[Value]) -> set[str]:
    """The kinds of thing that they can be aimed at, and the zones other than the battlefield."""
    found = set()
    for term in targets(some):
        said = words(tuple(part for part in listed(term.value) if head(part) not in ("not", "controller", "owner")))
        found |= said.intersection(_KINDS) | set(listed(term["in"])) - {"battlefield"}
        found |= {"creature", "planeswalker", "player"} if "any_target" in said else set()
        found |= {"player"} if "opponent" in said else set()
    return found | {"spell"} if "stack" in found else found


def chooses_from_hand(some: Iterable[Value]) -> bool:
    moves = [term.value for term in terms_in(tuple(some)) if head(term) == "move" and term["to"] == "battlefield"]
    return any(head(each) == "choose" and "hand" in listed(each["in"]) for each in moves)


def is_slow(thing: Thing) -> bool:
    """Whether it is cast or played only in its controller's main phase, as a rule."""
    return not (thing.is_a("instant") or abilities(thing, "flash") or (thing.sort and thing.sort.role == "spell"))


def usual_counter(thing: Thing) -> str | None:
    if thing.is_a("planeswalker"):
        return "loyalty"
    if thing.is_a("saga"):
        return "lore"
    fields = ("enters_with", "counters", "put_counters", "remove_counters")
    kinds = {term[f] for term in terms_in(tuple(abilities(thing))) for f in fields if isinstance(term[f], str)} - {
        "any"
    }
    return str(kinds.pop()) if len(kinds) == 1 else None
