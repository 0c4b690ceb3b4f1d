"""The predicates that tell of something happening, by the `do` of their meaning."""

from __future__ import annotations

from collections.abc import Callable

from ..model import Said, Thing
from .deeds import crack, deed, part_with, tap
from .fighting import attack, block, connect
from .happenings import (
    amount_of,
    befall,
    choose,
    claim,
    create,
    damage,
    effect,
    enter,
    plain,
    put,
    remove,
    resolve,
    trigger,
)
from .hearer import Hearer
from .using import activate, cast, equip, used

ACTIONS: dict[str, Callable[[Hearer, list[Thing], Said], object]] = {
    "cast": cast,
    "use": used,
    "activate": activate,
    "deed": deed,
    "crack": crack,
    "equip": equip,
    "tap": tap,
    **dict.fromkeys(("sacrifice", "discard"), part_with),
    "enter": enter,
    **dict.fromkeys(("die", "befall"), befall),
    **dict.fromkeys(("survive", "return", "go_to", "win"), claim),
    "trigger": trigger,
    "tally": amount_of,
    "effect": effect,
    **dict.fromkeys(("damage", "take_damage"), damage),
    "put": put,
    "remove": remove,
    "create": create,
    "choose": choose,
    **dict.fromkeys(("pay", "decline", "go", "concede", "turn_up"), plain),
    "resolve": resolve,
    "attack": attack,
    "block": block,
    **dict.fromkeys(("connect", "unblocked"), connect),
}
