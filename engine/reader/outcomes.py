"""What an instruction or a condition leaves for later words to speak of."""

from __future__ import annotations

from dataclasses import replace

from .meanings import Data, Unsure, many, terms, uses, word_of
from .mentions import PLAYERS, Mention, by_name, of_filter
from .tidy import SELECTORS, is_plural

FACE_DOWN = ("manifest", "cloak", "manifest_dread")
ALSO = {"populate": "create", "incubate": "create", "behold": "reveal"}
"""Keyword actions that later words may speak of as a plainer one."""
_CARD = frozenset({"card"})
_GOES_TO = {
    "exile": "exile",
    "bury": "library",
    "put_in_order": "library",
    **dict.fromkeys(("mill", "surveil", "destroy", "sacrifice", "discard"), "graveyard"),
}
_LASTING_NUMBERS = ("X", "power", "toughness", "mana_value", "counters")


def of_outcome(instruction: Data, step: int, actor: Data, measured: bool, earlier: list[Mention]) -> list[Mention]:
    """The mentions made by a named instruction. It is `measured` if it speaks of something earlier."""
    return [
        _with_its_fellows(_itself(instruction, step, actor), instruction, earlier),
        *_hand(instruction, step, actor),
        *_pile(instruction, step),
        *_made(instruction, step),
        *_number(instruction, measured, any(mention.sort == "amount" for mention in earlier)),
        *([] if any(mention.sort == "player" for mention in earlier) else _owner(instruction, step)),
    ]


def _itself(instruction: Data, step: int, actor: Data) -> Mention:
    word = word_of(instruction)
    things = instruction[word]
    zone = instruction["to"] if word == "move" else _GOES_TO.get(word)
    called = {word, ALSO.get(word, word), *([f"to {zone}"] if zone else [])}
    if word == "note" and terms(things, "one_among"):
        called.add("pick")
    who = instruction.get("by", actor)
    itself = Mention("outcome", {"that": instruction["as"]}, frozenset(called), step, doer=by_name(who))
    if word_of(who) == "each":
        itself = replace(itself, doer=None).marked("pooled")
    if things and all(word_of(each) == "choose" and "among" in each for each in many(things)):
        itself = itself.marked("picked")
    from_own_zone = uses(things, "actor") and (word_of(things) in ("top", "down_to") or "in" in things)
    return itself.marked("owned") if word in ("discard", "mill", "draw", "reveal") or from_own_zone else itself


def _with_its_fellows(itself: Mention, instruction: Data, earlier: list[Mention]) -> Mention:
    """After "2 damage to one and 3 damage to another", both were dealt damage "this way"."""
    before = [mention for mention in earlier if mention.sort == "outcome"][-1:]
    if "together" not in instruction or not before or before[0].nouns != itself.nouns:
        return itself
    return replace(itself, value=before[0].value and [*many(before[0].value), itself.value])


def part_done_by(outcome: Mention, player: Data) -> Data:
    """What one player did "this way"."""
    if outcome.doer == player:
        return outcome.value
    if "pooled" not in outcome.marks or not ("owned" in outcome.marks or "sacrifice" in outcome.nouns):
        raise Unsure
    return {"those": outcome.value, "which": {"owner" if "owned" in outcome.marks else "controller": {"is": player}}}


def _hand(instruction: Data, step: int, actor: Data) -> list[Mention]:
    """Whose hand was shown, for "a card from it"."""
    word = word_of(instruction)
    cards = instruction[word]
    if (
        word not in ("reveal", "look")
        or word_of(cards) != "each"
        or (cards["each"], cards.get("in")) != ("card", "hand")
    ):
        return []
    whose = actor if cards.get("of") == "actor" else cards.get("of")
    return [Mention("outcome", None if word_of(whose) == "each" else whose, frozenset({"hand"}), step)]


def _pile(instruction: Data, step: int) -> list[Mention]:
    """Cards from a library that later words pick among."""
    word = word_of(instruction)
    outcome, cards = {"that": instruction["as"]}, instruction[word]
    from_the_top = word in ("look", "reveal", "exile") and terms(cards, "top", "down_to")
    if word not in ("mill", "search") and not from_the_top:
        return []
    there = {"mill": "where_milled", "exile": {"in": "exile"}}.get(word)
    left = {"those": {"present": outcome}, "which": there} if there else {"unmoved": outcome}
    rest = Mention("outcome", left, frozenset({"rest"}), step)
    if word_of(cards) != "down_to":
        return [rest]
    several = "count" in cards or word_of(cards["of"]) == "each"
    found = of_filter(cards["down_to"], {"those": outcome, "which": cards["down_to"]}, step, plural=several)
    return [Mention("object", outcome, _CARD, step - 1, plural=True), *(each.marked("found") for each in found), rest]


def _made(instruction: Data, step: int) -> list[Mention]:
    word = word_of(instruction)
    outcome, value = {"that": instruction["as"]}, instruction[word]
    if word in FACE_DOWN:
        several = word_of(value) == "top" and value["top"] != 1
        return [Mention("object", outcome, _CARD | {"creature"}, step + 1, several)]
    if word in ("copy_card", "copy_spell"):
        return [Mention("object", None, frozenset({"*"}), step).marked("copy")]
    if ALSO.get(word, word) == "create":
        return [Mention("object", outcome, frozenset({"token"}), step, "count" in instruction)]
    if word == "search":
        return of_filter(value, outcome, step, plural=bool({"count", "every"} & set(instruction)))
    if word in ("mill", "draw"):
        cards = Mention("object", outcome, _CARD, step, value != 1)
        return [cards.marked("drawn") if word == "draw" else cards]
    if word == "pick" and value in PLAYERS:
        return [Mention("player", outcome, PLAYERS, step)]
    return []


def _number(instruction: Data, measured: bool, has_rival: bool) -> list[Mention]:
    """What "that many" would be. With a rival, an instruction that speaks of something earlier gives way."""
    word = word_of(instruction)
    outcome, value = {"that": instruction["as"]}, instruction[word]
    if word in ("roll", "choose_number") or (word == "remove_counters" and not isinstance(instruction["amount"], int)):
        return [Mention("amount", outcome, frozenset({word}))]
    if word in ("damage", "lose_life", "gain_life") and not measured:
        return [Mention("amount", outcome if word != "damage" and not has_rival else None)]
    is_several = all(word_of(each) in SELECTORS and is_plural(each) for each in many(value))
    if value and is_several and not (measured and has_rival):
        return [Mention("amount", {"count": outcome})]
    if has_rival:
        return []
    if word == "search" and "count" in instruction:
        return [Mention("amount", {"count": outcome})]
    if (word, value) == ("pick", "number"):
        return [Mention("amount", outcome)]
    is_lasting = word_of(value) in _LASTING_NUMBERS and not terms(value, *SELECTORS)
    if is_lasting and word == "pay_life":
        # Paying life may change what the amount was measured by.
        return [Mention("amount", outcome)]
    if is_lasting and word in ("damage", "lose_life", "gain_life", "mill", "draw"):
        return [Mention("amount", value).marked("damage") if word == "damage" else Mention("amount", value)]
    return []


def _owner(instruction: Data, step: int) -> list[Mention]:
    """ "Return target permanent to its owner's hand, then that player discards a card." """
    thing = instruction.get("move")
    if word_of(thing) != "target" or is_plural(thing) or "of" in thing or instruction["to"] != "hand":
        return []
    return [Mention("player", {"owner_of": by_name(thing)}, PLAYERS, step)]


def of_condition(condition: Data, earlier: list[Mention]) -> list[Mention]:
    """ "If you control five or more Deserts, create that many tokens." """
    if any(mention.sort == "amount" for mention in earlier) or terms(condition, "target", "choose"):
        return []
    if word_of(condition) == "number" and word_of(condition["is"]) == "at_least":
        amount = condition["number"]
    elif word_of(condition) == "check" and word_of(condition["is"]) == "has_counter":
        amount = {"counters": condition["is"]["has_counter"], "of": condition["check"]}
    else:
        return []
    return [Mention("amount", amount).marked("fleeting")]


def difference_in(condition: Data) -> Data:
    """What "the difference" is, after "if you have fewer than three cards in hand"."""
    bound: Data = condition["is"] if word_of(condition) == "number" else None
    limit: Data = bound[word_of(bound)] if word_of(bound) in ("at_least", "at_most") else None
    strict = "plus" if word_of(bound) == "at_least" else "minus"
    if word_of(limit) != strict or limit[strict][1:] != [1]:
        return None
    pair = [by_name(condition["number"]), limit[strict][0]]
    return {"minus": pair if strict == "plus" else pair[::-1]}


def with_names(mentions: list[Mention], instruction: Data, step: int) -> list[Mention]:
    """A player's own cards can't be noted beforehand, so they go by the name of what was done with them."""
    if word_of(instruction) not in ("reveal", "look", "exile", "discard", "move"):
        return mentions
    unnamed = [m for m in mentions if "unnamed" in m.marks and m.step == step and m.sort == "object"]
    if len(unnamed) != 1 or isinstance(instruction[word_of(instruction)], list):
        return mentions
    return [replace(m, value={"that": instruction["as"]}) if m is unnamed[0] else m for m in mentions]


def after_several(mentions: list[Mention], earlier: list[Mention]) -> list[Mention]:
    """Once each of several players has acted, a name stands for what all of them did or chose."""
    known = [mention.value for mention in earlier]
    is_run = any("found" in mention.marks for mention in mentions)

    def pooled(mention: Mention) -> Mention:
        if mention.sort == "outcome" and "hand" not in mention.nouns:
            return replace(mention, doer=None).marked("pooled")
        name = mention.value["that"] if word_of(mention.value) == "that" else ""
        if mention.sort != "object" or is_run or mention.value in known or not name.startswith(("choice", "outcome")):
            return replace(mention, value=None)
        return replace(mention, plural=True).marked("pooled", "each")

    return list(map(pooled, mentions))
