"""Tidies the run of pieces that a story was read as."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from ...reader.meanings import Data, many
from ..model import Unread
from .actions import ACTIONS


def joined(pieces: Sequence[Data]) -> list[Data]:
    """With each piece that only adds to an action put into that action."""
    found: list[Data] = []
    for at, piece in enumerate(pieces):
        adds = piece.get("adds")
        ends_a_sentence = all(each.get("link") == "stop" for each in pieces[at + 1 : at + 2])
        if ends_a_sentence and {"responds", "earlier", "moment"}.intersection(piece.get("when", ())):
            last: Data = next((each for each in reversed(found) if each.get("link") != "and"), {})
            adds = [{"aside": piece}] if "does" in last or "goes_on" in last else None
        if adds is None:
            found.append(piece)
            continue
        for place in reversed(range(len(found))):
            if (added := _with_more(found[place], adds)) is not None:
                found[place] = added
                break
        else:
            raise Unread("It says how something is done, but not what.")
    return found


def _with_more(piece: Data, adds: list[Data]) -> Data:
    if "clause" in piece.get("question", {}):
        clause = _with_more(piece["question"]["clause"], adds)
        return clause and {"question": {**piece["question"], "clause": clause}}
    for word in ("does", "goes_on"):
        if word in piece and (piece[word]["do"] in ACTIONS or all("aside" in each for each in adds)):
            return {**piece, word: {**piece[word], "how": [*many(piece[word].get("how")), *adds]}}
    return None


def is_last_clause(rest: Sequence[Data]) -> bool:
    sentence = takewhile(lambda piece: piece.get("link") != "stop", rest)
    return sum(bool({"subject", "goes_on", "question"}.intersection(piece)) for piece in sentence) == 1
