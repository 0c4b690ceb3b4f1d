"""What a trigger's event leaves for later words to speak of."""

from __future__ import annotations

from dataclasses import replace

from .meanings import Data, many, terms, word_of
from .mentions import PLAYERS, UNKNOWN, Mention, of_filter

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
_DEEDS = {"discarded": "discard", "milled": "mill", "sacrificed": "sacrifice"}
_OBJECT = {"that": "object"}


def of_events(events: list[Data], batched: bool, cursed: bool = False) -> list[Mention]:
    """The mentions made by a trigger. With several events, only what they agree on is sure.

    In a `cursed` event, what is enchanted is a player.
    """
    if len({word_of(event) for event in events}) == 1 and not all(_is_of_itself(event) for event in events):
        # In "whenever this or another creature dies, ... it ...", it is whichever died.
        events = [{**event, word_of(event): "permanent"} if _is_of_itself(event) else event for event in events]
    first, *others = [_of_event(event, batched, cursed) for event in events] or [[]]
    for other in others:
        first = _in_both(first, other) or [
            each
            for unknown in UNKNOWN
            for each in _of_one_sort(unknown, *([m for m in side if m.sort == unknown.sort] for side in (first, other)))
        ]
    return first


def _is_of_itself(event: Data) -> bool:
    return many(event[word_of(event)]) == ["self"]


def _in_both(first: list[Mention], other: list[Mention]) -> list[Mention]:
    if [(m.sort, m.value) for m in first] != [(m.sort, m.value) for m in other]:
        return []
    return [replace(one, nouns=one.nouns | two.nouns) for one, two in zip(first, other, strict=True)]


def _of_one_sort(unknown: Mention, first: list[Mention], other: list[Mention]) -> list[Mention]:
    if not first and not other:
        return []
    if both := _in_both(first, other):
        return both
    both = _in_both(*([m for m in side if not m.aside] for side in (first, other)))
    return [*both, replace(unknown, aside=bool(both))]


def _of_event(event: Data, batched: bool, cursed: bool) -> list[Mention]:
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
        if several and (word in ("attacks", "unblocked") or event.get("combat") == "yes"):
            mentions = [_attacking_player(mention, event[key]) for mention in mentions]
        if batched and key == "other" and many(event[word]) in (["self"], ["enchanted"]):
            mentions = [replace(mention, value=None, aside=True) for mention in mentions]
        if (key == "player" or key == word in _PLAYER_EVENTS) and word_of(event[key]) == "is":
            mentions = []
        if many(event[key]) == ["enchanted"] and key == word not in _PLAYER_EVENTS:
            # By the time that the ability resolves, an Aura or Equipment may be on something else (608.2k).
            mentions = [replace(mentions[0], value={"that": name})]
        if (key == "player" and terms(event[key], "is")) or (cursed and many(event[key]) == ["enchanted"]):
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
    if batched and word in _DEEDS:
        found.append(Mention("outcome", _OBJECT, frozenset({_DEEDS[word]}), doer=None))
    if not any(mention.sort == "player" for mention in found) and (player := _implied(event, batched, cursed)):
        found.insert(0, Mention("player", player, PLAYERS))
    return [*_attackers(event), *_targets(event), *found]


def _attacking_player(mention: Mention, test: Data) -> Mention:
    """Creatures that attack together have one controller."""
    is_known = mention.sort == "player" and {"controller": "opponent"} in many(test)
    return replace(mention, value={"controller_of": _OBJECT}) if is_known else mention


def _implied(event: Data, batched: bool, cursed: bool) -> Data:
    """A player whom the words speak of, though no key of the event is for them."""
    word = word_of(event)
    if cursed:
        return "enchanted"
    if word == "moves" and event.get("to") == "hand" and not batched:
        return {"owner_of": _OBJECT}
    if {"attacking_it": "player"} in many(event[word]) and not batched:
        return {"attacked_by": _OBJECT}
    return None


def _attackers(event: Data) -> list[Mention]:
    """ "Whenever you attack with two or more creatures, those creatures ..." """
    if word_of(event) != "declares_attack":
        return []
    groups = [many(each["each"]) for each in terms(event.get("provided"), "each")]
    groups += [["attacking", "creature"]] * ("amount" in event)
    if len(groups) != 1 or groups[0][0] != "attacking":
        return []
    declared = {"such_that": {"this_combat": {"attacks": {"is": {"that": "candidate"}}}}}
    value = {"each": [*groups[0][1:], declared]}
    return [Mention("object", value, frozenset({"creature"}), plural=True, aside=True)]


def _targets(event: Data) -> list[Mention]:
    """ "Whenever you cast a spell that targets only a single creature, ... that creature" """
    spell = many(event.get("cast", event.get("deals_damage")))
    aims = [each["targeting"] for each in spell if word_of(each) == "targeting"]
    if len(aims) != 1 or many(aims[0]) in (["self"], ["enchanted"], ["anything"]):
        return []
    aimed_at = {"targets_of": _OBJECT}
    counted = aimed_at if "cast" in event else {"targets_of": {"that": "candidate"}}
    is_single = {"number": {"count": counted}, "is": {"equals": 1}} in terms(event, "number")
    found = of_filter(aims[0], {"those": aimed_at, "which": aims[0]}, -1, plural=not is_single)
    return [replace(mention, aside=True) for mention in found if mention.sort == "object"]


def _aimed_at(test: Data) -> list[Mention]:
    aims = [many(each["targeting"]) for each in many(test) if word_of(each) == "targeting"]
    return of_filter(aims[0], None, 0) if aims in ([["self"]], [["enchanted"]]) else []
