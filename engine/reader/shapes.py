"""Tests and small rewrites of a clause that need no knowledge of what has been mentioned."""

from __future__ import annotations

from .meanings import QUOTED, Data, Unsure, many, parts_of, swap, terms, word_of
from .mentions import ENCHANTED_PLAYER, PLAYERS
from .pronouns import BATCH
from .tidy import SELECTORS, is_plain, is_players, is_plural, nouns, tidy


def names_given(data: Data) -> set[str]:
    return {item["as"] for item in parts_of(data) if isinstance(item, dict) and "as" in item}


def check_made_first(whole: list[Data], steps: list[Data]) -> None:
    """A condition that is written last is tested first, so it can't speak of what the steps choose or make."""
    made = names_given([step for step in steps if is_plain(step)])
    if any(term["that"] in made for each in whole if word_of(each) == "if" for term in terms(each["if"], "that")):
        raise Unsure


def clears_up(offer: Data) -> bool:
    """In "you may reveal two of them, then put the rest on the bottom", the rest goes there in any case."""
    steps = many(offer["may"])
    is_last = len(steps) > 1 and word_of(steps[-1]) == "move" and steps[-1]["move"] == {"ref": "rest"}
    return (
        is_last
        and len(offer) == 1
        and bool(terms(steps[0], "choose"))
        and not terms(steps, "top", "down_to", "search", "mill")
    )


def may_be_it(things: Data) -> bool:
    """Whether these are one object, or objects taken one by one."""
    word = word_of(things)
    if word not in SELECTORS or nouns(things[word]) <= PLAYERS | {"any_target"}:
        return False
    return word == "each" or not is_plural(things)


def speaks_of_a_player(amount: Data) -> bool:
    return {"ref": "player"} in terms(amount, "ref")


def is_a_player(things: Data) -> bool:
    return is_players(things) or things in ("defending_player", ENCHANTED_PLAYER) or word_of(things) == "controller_of"


def with_x_given(does: list[Data]) -> list[Data]:
    """In "you may pay {X}, where X is ...", no one chooses X."""
    for offer in terms(does, "pay"):
        if many(offer["pay"]) in (["choose_x", {"pay_life": "X"}], ["choose_x", {"mana": "{X}"}]):
            price = offer["pay"][1] if "pay_life" in offer["pay"][1] else {"mana": "{1}", "times": "X"}
            does = swap(does, offer, {**offer, "pay": [price]})
    return does


def targets_in_rider(ability: Data) -> bool:
    """Whether a target is in what follows prevention, in what is done instead, or in a granted protection."""
    if not isinstance(ability, dict):
        return False
    rider = [ability.get("then") if word_of(ability) == "prevent" else ability.get("instead")]
    rider += terms(ability.get("with"), "protection")
    return bool(terms(rider, "target")) and not terms(rider, "trigger", "whenever")


def as_term(data: Data) -> Data:
    return data if isinstance(data, dict) else {data: "yes"}


def done_by(instruction: Data, who: Data) -> Data:
    return {**as_term(instruction), "by": as_term(instruction).get("by", who)}


def without_batch(data: Data) -> Data:
    if isinstance(data, list):
        return [without_batch(item) for item in data if item != BATCH]
    if isinstance(data, dict) and QUOTED not in data:
        return {key: without_batch(value) for key, value in data.items()}
    return data


def opened(data: Data, hole: Data) -> list[Data]:
    """Take off the wrapper that kept resolved notation from being resolved twice."""
    if not any(item is hole for item in parts_of(data)):
        raise Unsure
    return many(tidy(swap(data, hole, hole[QUOTED])))
