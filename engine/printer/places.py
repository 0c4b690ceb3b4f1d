"""Where things come from and go to: "return it to your hand", "put it into its owner's graveyard"."""

from __future__ import annotations

from ..inference.language.terms import Term, Value, head, listed, words_in
from . import mentions
from .speech import Form, Speech
from .spelling import conjugated
from .wordings import single, without


def _taken(speech: Speech, value: Value) -> str:
    """What is moved is taken "from" its zone."""
    speech.taking = True
    text = speech.say("all", value)
    speech.taking = False
    return text


def _moved(speech: Speech, things: Value) -> str:
    text = _taken(speech, things)
    whence = speech.aside("whence", None) if things == "self" else ""
    speech.from_own_zone = "your" in whence
    return text + whence


def _home(speech: Speech, things: Value) -> str:
    """Whose hand or library some things go to: always their owner's (400.3)."""
    owner = mentions.origin(speech, things)[1]
    speech.several = False
    if owner == "you" or (things == "self" and speech.from_own_zone):
        return "your"
    if owner in ("actor", speech.memory.actor):
        return "your" if speech.memory.actor == "you" else "their"
    speech.several = mentions.are_several(speech, things)
    return "their owners'" if speech.several else "its owner's"


def _is_returned(speech: Speech, things: Value) -> bool:
    """A card is returned to where it may have been, and put anywhere else."""
    return mentions.origin(speech, things)[0] not in ("library", "hand", "sideboard")


def _moves(speech: Speech, move: Term) -> str:
    returns = move["to"] in ("hand", "battlefield") and _is_returned(speech, move.value)
    return conjugated("return" if returns else "put", speech.subject)


def _own(zone: Value) -> Form:
    """What is chosen from one's own permanents or hand, where the verb already says so."""

    def form(speech: Speech, value: Value) -> str | None:
        chosen = [each for each in listed(value) if head(each) in mentions.SELECTORS]
        owners = ("actor", speech.memory.actor)
        if not chosen or not all(e.head != "target" and e["of"] in owners and e["in"] == zone for e in chosen):
            return None
        if zone is None and any(e.head == "each" and "controller" not in words_in(e) for e in chosen):
            return None
        return speech.say(
            "all", single(without(each, "of", "in") if each in chosen else each for each in listed(value))
        )

    return form


def _under(speech: Speech, things: Value) -> str:
    """A card that may be another's comes under the control of whoever puts it there (110.2a)."""
    is_own = mentions.origin(speech, things)[1] in ("you", "actor", speech.memory.actor)
    if is_own or speech.from_own_zone:
        return ""
    return f" under {'your' if speech.memory.actor == 'you' else 'their'} control"


FORMS: dict[str, Form] = {
    "taken": _taken,
    "moved": _moved,
    "moves": _moves,
    "home": _home,
    "under": _under,
    "library": lambda speech, _: "libraries" if speech.several else "library",
    "onto": lambda speech, things: "to" if _is_returned(speech, things) else "onto",
    "into": lambda speech, things: "to" if _is_returned(speech, things) else "into",
    "own": _own(None),
    "held": _own("hand"),
}
