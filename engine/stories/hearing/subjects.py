"""Finds the subject of a clause, with help from its verb."""

from __future__ import annotations

from ...reader.meanings import Data, many
from .. import sense
from ..model import ME, OPP, Thing, other
from .hearer import Hearer
from .referring import Referents
from .wanted import Wanted, is_several

_OF_CARDS = {
    **dict.fromkeys(("status", "color", "type", "wear", "copy", "attach", "chosen", "belong", "held"), ("permanent",)),
    **dict.fromkeys(("size", "keyword", "damaged", "animated"), ("creature",)),
    **dict.fromkeys(("survive", "die", "return", "go_to", "befall"), ("moved",)),
    **dict.fromkeys(("all", "counters"), ("counters",)),
    "be_in": ("permanent", "graveyard"),
    "enter": ("permanent",),
    "trigger": ("triggers",),
    "resolve": ("spell",),
}
"""What the subject of each predicate is likely to be. Of any other, it is likely to be a player."""
_OF_EITHER = ("attack", "block", "activate", "tap", "connect", "damage", "deed", "level")
_PLAYER = ("player",)


def subject_of(hearer: Hearer, phrase: Data, does: Data, is_asked: bool = False) -> list[Thing]:
    referents, do, noun = hearer.referents, does["do"], phrase.get("noun", {})
    attackers = referents.fighters["attacker"]
    if noun.get("pronoun") == "all" and do == "unblocked" and attackers:
        return attackers
    if noun.get("that") and (not referents.mentions or (do == "deed" and "at" in does)):
        # It is all that has happened, and no card.
        return [referents.players[ME]]
    blocks = do == "block" and "passive" not in does
    lean = other(attackers[0].owner) if blocks and attackers else None
    if "player" in does.get("by", {}).get("noun", {}):
        lean = other(does["by"]["noun"]["player"])
    kinds = ("with damage",) if "that_can" in phrase else _kinds(referents, noun.get("pronoun"), does)
    is_new = do == "enter" and "what" not in does
    return hearer.refer(phrase, Wanted(lean, kinds, is_new, attackers if blocks else (), is_asked))


def _kinds(referents: Referents, pronoun: str | None, does: Data) -> tuple[str, ...]:
    do = does["do"]
    is_of_cards = "passive" in does or (do in _OF_CARDS and "what" not in does)
    if pronoun == "they" and (_is_of_players(does) or (is_of_cards and not _has_several(referents))):
        kinds: tuple[str, ...] = _PLAYER
    elif do == "status" and does["word"] in ("sick", "ready", "attacking", "blocking"):
        kinds = ("creature",)
    elif "passive" in does and (do == "use" or does.get("aim") == "spell"):
        kinds = ("spell", "permanent") if do == "use" else ("spell",)
    elif is_of_cards:
        kinds = _OF_CARDS.get(do, ("permanent",))
    elif pronoun not in ("they", "he"):
        fights = do in ("attack", "block", "connect", "unblocked")
        kinds = ("creature",) if fights else ("activates",) if do in ("activate", "tap") else ()
    elif pronoun == "he" and do in ("attack", "connect", "damage") and "what" not in does:
        kinds = ("player", "creature", "planeswalker")
    else:
        kinds = _PLAYER
    if pronoun in ("he", "they") and kinds == _PLAYER and _is_a_card(referents, pronoun, does):
        return "creature", "planeswalker"
    return kinds


def _is_a_card(referents: Referents, pronoun: str, does: Data) -> bool:
    """Whether "she" or "they" is a card, where a card could do this as well as a player."""
    do = does["do"]
    if does.get("which") == {"keyword": "crew"}:
        return _has_several(referents) or pronoun == "he"
    latest = [thing for thing in referents.recent()[:3] if thing.is_a("creature", "planeswalker")]
    latest = [thing for thing in latest if do != "level" or sense.usual_counter(thing)]
    if many(does.get("what")) or do not in _OF_EITHER or not latest:
        return False
    if pronoun == "he":
        is_a_legends = any(thing.is_legendary for thing in latest) and do in ("activate", "tap", "level")
        return not referents.has_opponent or referents.opponent_is_they or is_a_legends or "bare" in does
    if do in ("deed", "damage") and not referents.has_opponent:
        return _has_several(referents)
    if any(thing.owner == OPP and thing.is_a("creature") for thing in referents.things):
        return False
    # "They block it" is the opponent, even one with no creature yet.
    is_blocked = do == "block" and latest[0] in referents.fighters["attacker"]
    is_blocked = is_blocked or ("attacker" in does and referents.has_opponent)
    return _has_several(referents) and do in ("attack", "block", "tap") and not is_blocked


def _has_several(referents: Referents) -> bool:
    return any(is_several(group) and not group[0].is_spell for group in referents.mentions[-6:])


def _is_of_players(does: Data) -> bool:
    kinds = {each.get("kind") for each in (does, *many(does.get("each")), *many(does.get("counters")))}
    return bool(kinds & {"poison", "energy"}) or "loses" in does or (does["do"] == "trigger" and "what" in does)


def needs_a_player(does: Data) -> bool:
    has_object = "what" in does and does["do"] in ("attack", "block", "activate")
    return "passive" not in does and (has_object or does["do"] in ("cast", "use", "sacrifice", "pay", "tally"))
