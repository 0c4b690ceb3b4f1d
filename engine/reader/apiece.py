"""Reads "for each opponent, destroy target creature that player controls" as one deed with a target for each."""

from __future__ import annotations

from .meanings import Data, Unsure, many, swap, terms, word_of
from .tidy import is_plain, is_players, is_plural

_THAT_PLAYER = {"ref": "player"}
_THEM = {"ref": "them"}
_IN_HAND = {"that": "each"}


def spread(loop: Data) -> list[Data] | None:
    """The instructions that a loop over players comes to, if it picks one thing of each player's."""
    players, steps = loop["for_each"], many(loop["do"])
    if word_of(players) != "each" or not is_players(players):
        return None
    noted = [step["note"] for step in steps[:1] if word_of(step) == "note"]
    picks = terms(steps, "target") or terms(noted, "choose")
    if len(picks) != 1 or picks[0].get("of") != _THAT_PLAYER or is_plural(picks[0]):
        return None
    pick = picks[0]
    if _THAT_PLAYER in terms(pick[word_of(pick)], "ref"):
        return None
    each = {**pick, "of": players, "count": "one_each"}
    others = terms(swap(steps, pick, _IN_HAND), "ref")
    if len(steps) == 1 and all(ref["ref"] == "actor" for ref in others):
        return _at_once(steps[0], pick, each)
    return _one_by_one(steps, pick, each)


def _at_once(step: Data, pick: Data, each: Data) -> list[Data]:
    if word_of(step) == "may":
        # Each is a choice of its own, and those that are taken up are done together.
        taken = {"choose": "anything", "among": _THEM, "count": {"count": _THEM}, "up_to": "yes"}
        return [{"note": each}, swap(step, pick, taken)]
    if not any(_is_acted_on(term, pick) for term in [step, *many(step.get("does")), *terms(step, "affects")]):
        return _one_by_one([step], pick, each)
    return [swap(step, pick, each)]


def _is_acted_on(term: Data, pick: Data) -> bool:
    """Not measured or copied, where several would give one result."""
    return isinstance(term, dict) and any(term.get(key) is pick for key in (word_of(term), "to", "on"))


def _one_by_one(steps: list[Data], pick: Data, each: Data) -> list[Data]:
    """A player who has no such thing is passed over, so every step must be about the thing."""
    holder = "controller_of" if pick.get("in", "battlefield") == "battlefield" else "owner_of"
    rounds = []
    for step in filter(is_plain, swap(steps, pick, {"ref": "it"})):
        if not any(ref["ref"] in ("it", "its_owner", "that") for ref in terms(step, "ref")):
            raise Unsure
        for ref in terms(step, "ref"):
            step = swap(step, ref, {holder: _IN_HAND}) if ref == _THAT_PLAYER else step
        rounds.append(step)
    return [{"note": each}, {"for_each": _THEM, "do": rounds}]
