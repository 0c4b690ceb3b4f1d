"""More wordings, for text that names things in a game. Each name has a stand-in such as `creature_1`."""

from __future__ import annotations

from ..inference.language.files import Item
from .meanings import Data

_NOUNS = ("creature", "permanent", "card", "spell")


def items() -> list[Item]:
    """A stand-in reads as a target of that name, so that pronouns find it as they would any target."""

    def target(noun: str, *more: Data) -> Data:
        return {"target": [noun, {"named": f"$named_{noun}"}, *more]}

    objects = {f"<named_{noun}>": target(noun) for noun in _NOUNS}
    placed = {"<named_card> (in|from) <place>": target("card", "$place")}
    written: list[Data] = [
        *({"word": f"named_{noun}", "matches": f"(?i){noun}_[0-9]+"} for noun in (*_NOUNS, "player")),
        {"phrase": "target", "reads": objects | placed},
        {"phrase": "things", "reads": {"<thing> (,|;) <things>": ["$thing", "$things"]}},
        {"phrase": "action", "reads": {"discard(s) <named_card>": {"discard": target("card", {"in": "hand"})}}},
        {"phrase": "known", "reads": objects},
        {"phrase": "one_player", "reads": {"<named_player>": target("player")}},
    ]
    return [Item(next(iter(data)), data, "", 0) for data in written]
