"""What an ability has spoken of so far, and so what a pronoun can mean."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from .meanings import QUOTED, Data, Unsure, many, terms, word_of
from .tidy import nouns

Sort = Literal["object", "player", "amount", "outcome"]

PLAYERS = frozenset({"player", "opponent", "you"})
_TYPES = frozenset({"artifact", "battle", "creature", "enchantment", "land", "planeswalker", "instant", "sorcery"})
_CARDS = frozenset({"card", "permanent_card"})
_MOVES = frozenset({"move", "exile", "manifest", "cloak", "cast"})
_ON_THE_STACK = frozenset({"spell", "ability"})
_DONE_TO_PERMANENTS = ("tap", "untap", "destroy", "sacrifice", "regenerate", "fight", "attach", "put_counters")
_PLAYER_EVENTS = (
    "gains_life",
    "loses_life",
    "draws",
    "scries",
    "surveils",
    "searches",
    "loses_game",
    "declares_attack",
    "declares_attack_on",
)
_AMOUNT_EVENTS = (
    *("pays_life", "dealt_excess_damage", "damage_prevented"),
    *("deals_damage", "deals_total_damage", "dealt_damage", "gains_life", "loses_life"),
    *("counters_put", "counters_removed", "declares_attack", "declares_attack_on"),
)

# After "one or more", "that many" counts these.
_COUNTED_EVENTS = (
    "attacks",
    "enters",
    "dies",
    "discarded",
    "milled",
    "sacrificed",
    "created",
    "moves",
    "leaves",
    "becomes_tapped",
    "becomes_untapped",
    "deals_damage",
)


@dataclass(frozen=True)
class Mention:
    sort: Sort
    value: Data
    """How to refer to it; None when the notation has no sure way."""
    nouns: frozenset[str] = frozenset()
    """What it may be called; for an outcome, its instruction's word."""
    step: int = 0
    plural: bool = False
    aside: bool = False
    """Mentioned in passing: "that creature" can mean it, but "it" cannot."""
    targeted: bool = False
    whose: str = ""
    """`you` or `others`, where it is known who controls it or, of an outcome, who did it."""
    host: bool = False
    """It was called "enchanted" or "equipped"."""


UNKNOWN = [Mention(sort, None, frozenset({"*"})) for sort in ("object", "player", "amount", "outcome")]
"""What an unread sentence leaves behind: it may have mentioned anything."""


def is_object_ref(things: Data) -> bool:
    """Whether it is surely an object that was spoken of before."""
    if word_of(things) == "ref":
        return things["ref"] in ("it", "that")
    return word_of(things) == "that" and things["that"].startswith(("target#", "choice#", "outcome#"))


def of_filter(test: Data, value: Data, step: int, *, plural: bool = False, targeted: bool = False) -> list[Mention]:
    """The mentions made by speaking of something that passes a filter."""
    tests = many(test)
    if tests == ["you"]:
        return []
    if tests == ["self"]:
        return [Mention("object", "self", step=step)]
    if tests == ["enchanted"]:
        return [Mention("object", "enchanted", frozenset({"*"}), step, host=True)]
    called = frozenset(nouns(tests))
    if len(tests) == 1 and word_of(tests[0]) == "is" and is_object_ref(tests[0]["is"]):
        called = frozenset({"*"})
    if called and called <= PLAYERS | {"another"}:
        return [Mention("player", None if plural else value, called, step, plural)]
    if "any_target" in called:
        called |= {"creature", "planeswalker", "player"}
    theirs = {"controller": "opponent"} in tests or {"not": {"controller": "you"}} in tests
    whose = "you" if {"controller": "you"} in tests else "others" if theirs else ""
    found = [Mention("object", value, called, step, plural, targeted=targeted, whose=whose)]
    if called & PLAYERS:
        found.append(Mention("player", None if plural else value, called, step))
    for each in tests:
        if word_of(each) in ("controller", "owner") and each[word_of(each)] in ("opponent", "player"):
            player = None if plural or value is None else {f"{word_of(each)}_of": value}
            found.insert(0, Mention("player", player, PLAYERS, step))
    return found


def of_events(events: list[Data], batched: bool) -> list[Mention]:
    """The mentions made by a trigger. With several events, only what they agree on is sure."""
    first, *others = [_of_event(event, batched) for event in events] or [[]]
    for other in others:
        shape = [(mention.sort, mention.value) for mention in other]
        if shape != [(mention.sort, mention.value) for mention in first]:
            both = [m for m in first if (m.value == "self" or m.host) and m in other]
            alone = all(m.sort != "object" or m.value in [b.value for b in both] or m.aside for m in first + other)
            return UNKNOWN + both * alone
        first = [replace(one, nouns=one.nouns | two.nouns) for one, two in zip(first, other, strict=True)]
    return first


def _of_event(event: Data, batched: bool) -> list[Mention]:
    word = word_of(event)
    found: list[Mention] = []
    for key, name in ((word, "object"), ("player", "player"), ("to", "to"), ("other", "other"), ("source", "source")):
        if key not in event or key == "step" or (key == "to" and word == "moves"):
            continue
        if word == "deals_damage" and event[key] == "anything":
            # "If damage would be dealt" speaks of no source.
            continue
        several = batched and key == word and word not in _PLAYER_EVENTS
        mentions = of_filter(event[key], {"that": name}, 0, plural=several)
        if (key == "player" or key == word in _PLAYER_EVENTS) and word_of(event[key]) == "is":
            mentions = []
        if many(event[key]) == ["enchanted"] and key == word not in _PLAYER_EVENTS:
            # By the time that the ability resolves, an Aura or Equipment may be on something else (608.2k).
            mentions = [replace(mentions[0], value={"that": name})]
        if key == "player" and terms(event[key], "is"):
            mentions = [Mention("player", {"that": name}, PLAYERS)]
        if key == "source" or (key == "to" and word == "attacks"):
            mentions = [replace(mention, aside=True) for mention in mentions]
        if key == word and (aim := _aimed_at(event[key])):
            # After "a spell that targets this creature", "it" is the creature.
            mentions = [*(replace(mention, aside=True) for mention in mentions), *aim]
        found += mentions
    if word == "step" and {"controller_of": "enchanted"} in terms(event, "controller_of"):
        found += [replace(mention, aside=True) for mention in of_filter("enchanted", None, 0)]
    if word == "activated":
        found.append(Mention("object", {"that": "other"}, frozenset({"ability"}), aside=True))
    if word in (_COUNTED_EVENTS if batched else _AMOUNT_EVENTS):
        found.append(Mention("amount", {"that": "amount"}))
    return found


def _aimed_at(test: Data) -> list[Mention]:
    aims = [many(each["targeting"]) for each in many(test) if word_of(each) == "targeting"]
    return of_filter(aims[0], None, 0) if aims in ([["self"]], [["enchanted"]]) else []


def find(mentions: list[Mention], ref: Data, step: int, acted_on: bool) -> Mention:
    """What a `ref` term refers to. Raises Unsure unless one thing clearly fits."""
    kind = ref["ref"]
    latest = mentions[::-1]
    if "besides" in ref:
        latest = [m for m in latest if m.value != ref["besides"][QUOTED]]
    if "card" in many(ref.get("said_to_be")):
        latest = [m for m in latest if m.sort != "object" or m.nouns != {"token"}]
    if kind == "it" and ref.get("verb") in ("counter", "copy_spell") and any(m.nouns & _ON_THE_STACK for m in latest):
        # Only a spell or ability is countered or copied so, though it was mentioned in passing.
        latest = [replace(m, aside=False) for m in latest if m.nouns & _ON_THE_STACK or m.value is None]
    if kind in ("it", "its_owner"):
        fits = _it([m for m in latest if m.sort == "object" and not m.aside], step, kind == "its_owner")
    elif kind == "player":
        fits = [m for m in latest if m.sort == "player"]
    elif kind == "them":
        # A player is not exiled or tapped.
        may_be_player = "verb" not in ref
        fits = [m for m in latest if (m.sort == "player" and may_be_player) or (m.sort == "object" and m.plural)]
    elif kind == "amount":
        fits = [m for m in latest if m.sort == "amount"]
    elif kind == "rest":
        fits = _rest([m for m in latest if m.sort == "outcome"])
    elif kind == "pile":
        fits = [m for m in latest if m.sort == "outcome" and m.nouns & {"*", "rest"}]
        # Once several cards have been moved on, "them" may be those.
        moves = {m.step for m in latest if m.sort == "outcome" and m.nouns & _MOVES}
        if fits and any(m.sort == "object" and m.plural and m.step > fits[0].step and m.step in moves for m in latest):
            fits = []
    elif kind == "outcome":
        fits = [m for m in latest if m.sort == "outcome" and m.nouns & {"*", *many(ref.get("of"))}]
        if "own" in ref and fits and fits[0].whose != "you":
            fits = []
    elif kind in ("that", "those"):
        wanted = nouns(ref.get("noun"))
        fits = [m for m in latest if m.sort == "object" and m.value != "self" and _may_be_called(m, wanted)]
        if "whose" in ref:
            fits = [m for m in fits if m.whose == ref["whose"] or m.value is None]
        if kind == "those" and all(m.targeted and not m.plural and m.value for m in fits):
            # "Target creature and another target creature. Those creatures ..."
            values = [m.value for place, m in enumerate(fits) if m.value not in [n.value for n in fits[:place]]]
            fits = [Mention("object", values[::-1], fits[0].nouns, plural=True)] if len(values) == 2 else []
        if kind == "those" and len(fits) > 1 and fits[0].value and _are_listed_together(*fits[:2]):
            fits = [replace(fits[0], value=[fits[1].value, fits[0].value])]
        if wanted == {"card"}:
            # A permanent that was targeted and has not been touched since is no "card".
            fresh = list(takewhile(lambda m: m.sort != "outcome", latest))
            fits = [m for m in fits if not (m in fresh and m.targeted and not m.nouns & _CARDS)] or fits
        fits = [m for m in fits if m.plural == (kind == "those") or m.value is None]
        if acted_on:
            # An instruction does not act twice on one thing: "attach target Equipment to that creature".
            fits = [m for m in fits if m.step != step]
        if fits and wanted & _TYPES and not fits[0].nouns & (wanted | {"*"}):
            # It is known only by a subtype, so it is surely meant only if nothing else can be.
            fits = fits if all(m.value == fits[0].value for m in fits) else []
        if len(fits) > 1 and fits[0].step == fits[1].step and fits[0].value != fits[1].value:
            fits = [m for m in fits[:2] if not m.host] if fits[1].host else []
    else:
        fits = []
    if fits and ref.get("verb") == "sacrifice" and "any_target" in fits[0].nouns:
        raise Unsure
    if fits and ref.get("verb") in _DONE_TO_PERMANENTS and "spell" in fits[0].nouns and kind == "it":
        raise Unsure
    if fits and ref.get("verb") == "transform" and fits[0].targeted and any(m.nouns & _MOVES for m in latest):
        raise Unsure
    if not fits or fits[0].value is None:
        raise Unsure
    return fits[0]


def _are_listed_together(group: Mention, one: Mention) -> bool:
    """ "Target creature and each other creature that ..." """
    return group.plural and not group.aside and one.targeted and not one.plural and group.step == one.step


def _rest(outcomes: list[Mention]) -> list[Mention]:
    """What is left of the latest pile. It is sure only once what was picked from the pile has been moved."""
    moved = False
    for mention in outcomes:
        if "rest" in mention.nouns:
            return [mention] if moved else []
        if "*" in mention.nouns or (mention.nouns & {"note", "reveal"} and not moved):
            return []
        moved = moved or bool(mention.nouns & _MOVES)
    return []


def _it(objects: list[Mention], step: int, of_another: bool) -> list[Mention]:
    if of_another:
        # A card says "you", not "its controller", of itself.
        objects = [m for m in objects if m.value != "self"] or objects
    if not objects or objects[0].plural:
        return []
    rivals = [m for m in objects if m.value != objects[0].value]
    if rivals and (rivals[0].step == objects[0].step or objects[0].step == step):
        return []
    return objects


def _may_be_called(mention: Mention, wanted: set[str]) -> bool:
    called = mention.nouns
    if mention.host and wanted and wanted <= _ON_THE_STACK | {"instant", "sorcery"}:
        return False
    if not wanted or "*" in called or called & wanted:
        return True
    if called == {"ability"} or ("token" in called and not called & _TYPES):
        return False
    if wanted & {"card", "source"}:
        return True
    if "permanent" in wanted:
        return "spell" not in called
    # A Goblin or a commander may be called a creature, and a Forest a land.
    return bool(wanted & _TYPES) and not called & (_TYPES | {"spell"})


def other_than(mentions: list[Mention], called: set[str]) -> Data:
    """ "Another" is other than this object, unless something else of that kind has come up."""
    kinds = called & (_TYPES | {"permanent"}) | ({"permanent"} if "permanent_card" in called else set())
    rivals = [
        mention
        for mention in mentions
        if mention.sort == ("player" if called & PLAYERS else "object")
        and mention.value != "self"
        and not mention.plural
        and (
            mention.nouns & (called | {"*"}) - {"another"}
            or "any_target" in called | mention.nouns
            or (kinds and mention.targeted and _may_be_called(mention, kinds))
        )
    ]
    if not rivals:
        return {"not": "you"} if called & PLAYERS else "another"
    values = [m.value for index, m in enumerate(rivals) if m.value not in [r.value for r in rivals[:index]]]
    if all(mention.targeted for mention in rivals) or all(mention.host for mention in rivals):
        return {"not": {"is": values}}
    if called & PLAYERS and values == [{"that": "player"}]:
        return {"not": {"is": values}}
    if all("another" in mention.nouns and mention.aside for mention in rivals):
        return "another"
    raise Unsure
