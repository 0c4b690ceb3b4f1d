"""What a command gives back, or raises."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from ..explain.proofs import Line, ruling_text
from ..inference import Proof, Rule, Support, cites, rulings
from ..inference.proofs.proof import house_rules, walk
from ..language.text import printable

if TYPE_CHECKING:
    from ..game import Game
    from ..game.board import Board
    from ..game.inquest import Inquest

MOST_RULINGS = 3  # that the prompt prints under one answer

Ruled = tuple[Rule, Support]
"""A ruling, and the step of a proof that it comments on."""


class JudgeError(Exception):
    """A command that has no answer, and changed nothing.

    `kind` is `syntax`, `unknown-name`, `ambiguous`, `unsupported` or `limit`. `caveats` lists what was not understood
    in earlier actions, when that may be why an object is missing. For a story, `more` has the words that were `unread`,
    the `cards` that were recognised and the commands to `try`.
    """

    def __init__(
        self, kind: str, message: str, caveats: tuple[str, ...] = (), more: Mapping[str, list[str]] | None = None
    ) -> None:
        super().__init__(kind, message)
        self.caveats = caveats
        self.more = dict(more or {})
        self.kind = kind
        self.message = printable(message)

    def __str__(self) -> str:
        return self.message + "".join(f"\n  Caveat: {printable(text)}" for text in self.caveats)

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        return {
            "error": self.kind,
            "message": self.message,
            **({"caveats": list(self.caveats)} if self.caveats else {}),
            **self.more,
        }


@dataclass(frozen=True)
class Answer:
    """The reply to one command. It is false when it says `no`, `none`, `illegal` or `0`."""

    answer: str
    """The value, as the command language writes it: `ok`, `illegal`, `{G}`, `yes`, `3`."""
    message: str = ""
    """The same as a sentence."""
    details: tuple[str, ...] = ()
    cites: tuple[str, ...] = ()
    """The clauses of the Comprehensive Rules in the proof."""
    rulings: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    """The choices made by default."""
    caveats: tuple[str, ...] = ()
    """The abilities that are not understood and could change this answer."""
    proof: tuple[Proof, ...] = field(default=(), repr=False, compare=False)
    """One proof for each conclusion."""
    house_rules: tuple[str, ...] = ()
    """The names of the house rules, settings and own keywords in the proof."""
    # What a terminal draws in place of the text. Not part of the public interface.
    _figure: Board | list[Line] | str | None = field(default=None, repr=False, compare=False)
    events: tuple[str, ...] = ()
    """What happened during an action, or would under `what if`, in order."""
    # The details that the events tell too, and the rulings that an earlier action told, which the prompt leaves out.
    _retold: tuple[str, ...] = field(default=(), repr=False, compare=False)

    # The game that it was given in, and what it is about, for `why`.
    _about: tuple[Game, Inquest] | None = field(default=None, repr=False, compare=False)
    _outcome: Game | None = field(default=None, repr=False, compare=False)

    read_as: tuple[str, ...] = ()
    """For a story, the commands that it was taken for."""
    deck: Mapping[str, Any] | None = field(default=None, repr=False, compare=False)
    """For `deck`, what was placed and what was left out."""

    def __bool__(self) -> bool:
        return self.answer not in ("no", "none", "illegal", "0")

    def __str__(self) -> str:
        """What the prompt prints."""
        return "\n".join(text for _, text in paragraphs(self))

    def as_dict(self) -> dict[str, Any]:
        """What `--json` prints."""
        lists = (
            "cites",
            "rulings",
            "assumed",
            "caveats",
            "details",
            "events",
            *["house_rules"] * bool(self.house_rules),
            *["read_as"] * bool(self.read_as),
        )
        data = {"answer": self.answer, "message": self.message, **{name: list(getattr(self, name)) for name in lists}}
        return data if self.deck is None else {**data, "deck": dict(self.deck)}


def proved(answer: Answer, proofs: Iterable[Proof]) -> Answer:
    """The answer with these proofs, and the clauses, rulings and house rules in them."""
    proof = tuple(proofs)
    ruled = tuple(map(ruling_text, rulings(proof)))
    return replace(answer, proof=proof, cites=tuple(cites(proof)), rulings=ruled, house_rules=tuple(house_rules(proof)))


def ruled(answer: Answer) -> frozenset[Ruled]:
    steps = walk(answer.proof) if answer.rulings else ()
    return frozenset((rule, step.support) for step in steps for rule in step.rulings)


def without_repeats(answer: Answer, fresh: Iterable[Ruled]) -> Answer:
    """A proof reaches back through earlier actions, whose rulings would otherwise be printed again and again."""
    new = {ruling_text(rule) for rule, _ in fresh}
    return replace(answer, _retold=(*answer._retold, *(text for text in answer.rulings if text not in new)))


def listing(lines: list[str]) -> Answer:
    """An answer that is a page of text, such as help."""
    text = "\n".join(lines)
    return Answer(text, _figure=text)


def paragraphs(answer: Answer) -> list[tuple[str, str]]:
    """The parts of an answer for a person to read, each with its kind."""
    opening = answer.message or ("" if answer.answer == "ok" else answer.answer)
    parts = [("illegal" if answer.answer == "illegal" else "message", opening)] if opening else []
    if answer._figure is not None:
        parts = [*parts[: bool(answer.message)], ("figure", answer.answer)]
    elif answer.events and answer.answer == "ok":
        # The events end with what the message says.
        parts = [("event", text) for text in answer.events]
    parts += [("detail", f"  {text}") for text in answer.details if text not in answer._retold]
    if answer.events and answer.answer != "ok" and answer._figure is None:
        parts += [("message", "This is what would happen:"), *(("event", f"  {text}") for text in answer.events)]
    if answer._figure is None:
        new = [text for text in answer.rulings if text not in answer._retold]
        parts += [("ruling", f"  Ruling: {text}") for text in new[:MOST_RULINGS]]
        if rest := len(new[MOST_RULINGS:]):
            parts.append(("ruling", f"  'why all' shows {rest} more ruling{'s' * (rest > 1)}."))
    parts += [("assumed", f"  Assumed: {text}") for text in answer.assumed]
    parts += [("caveat", f"  Caveat: {text}") for text in answer.caveats]
    return [(kind, printable(text)) for kind, text in parts]
