"""Puts a question to the games that other orders would have led to, for `outcomes` and for `assumed`."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from ..game import Game
from ..game.commands import Asker, Command, GameError
from ..game.game import Reply
from ..game.orders.search import MOST_WORK, MOST_WORK_FOR_OUTCOMES, History, Way
from ..language.vocabulary import QUERIES
from . import reordering

MOST_TOLD = 3
MOST_SEARCHED = 3
"""Of the other games, how many an ordinary question that searches for a payment is put to."""
_SEARCHING = ("max mana", "max x", "can pay", "can cast", "can activate", "what if")
NOT_ALL = "Not every order of the replacement effects and triggers was tried, so another may give a different answer."


class _Other(NamedTuple):
    way: Way
    reply: Reply
    """Its answer is empty where the question has none in that game."""


def run(history: History | None, game: Game, command: Command, ask: Asker | None = None) -> Reply:
    """The game's reply to any command. That of a question, or a refusal, tells of the orders that it rests on."""
    if command.verb == "outcomes":
        assert command.action is not None
        return _outcomes(history, game, command.action)
    if history is None:
        return game.run(command, ask)
    if (game.knowledge, command) in history.replies and not game.knowledge.reasoner.runner.on_fire:
        return replace(history.replies[game.knowledge, command], game=game)
    reply = game.run(command, ask)
    if command.verb in (*QUERIES, "show"):
        reply = history.replies[game.knowledge, command] = _noted(history, command, reply)
    elif reply.answer == "illegal":
        reply = _noted(history, command, reply)
    return reply


@contextmanager
def _untraced(game: Game) -> Iterator[None]:
    """`trace on` shows the rules that fire in the real game only."""
    runner = game.knowledge.reasoner.runner
    tracer, runner.on_fire = runner.on_fire, None
    try:
        yield
    finally:
        runner.on_fire = tracer


def _sense(command: Command, answer: str) -> Hashable:
    """Order does not matter within a list, but for the stack."""
    if command.verb == "show":
        return tuple(sorted(_description(answer)))
    return answer if command.verb == "stack" else tuple(sorted(answer.split("; ")))


def _description(shown: str) -> list[str]:
    """What `show` says that an object is, without how it came to be so."""
    return [line.strip() for line in shown.partition("\n\n")[0].splitlines()]


def _others(
    history: History, command: Command, real: Reply, budget: int, most: int | None = None
) -> tuple[list[_Other], tuple[str, ...], bool]:
    """Each different answer with the nearest way to it, the caveats that other ways add, and whether that is all."""
    ways, complete = history.others(budget)
    others: dict[Hashable, _Other] = {}
    caveats: dict[str, None] = {}
    knowledge = real.game.knowledge
    for way in ways[:most]:
        game = way.game if way.game.knowledge is knowledge else way.game.with_knowledge(knowledge)
        try:
            reply = game.run(command)
        except GameError as error:
            if error.kind != "unknown-name":
                complete = False
                continue
            reply = Reply(game, "", str(error), caveats=game.caveats())
        caveats |= {caveat: None for caveat in reply.caveats if caveat not in real.caveats}
        others.setdefault(_sense(command, reply.answer), _Other(way, reply))
    others.pop(_sense(command, real.answer), None)
    return list(others.values()), tuple(caveats), complete and len(ways[:most]) == len(ways)


def _told(history: History, command: Command, real: Reply, other: _Other) -> str:
    """What the other order gives, and how to get it."""
    answer = other.reply.answer
    if not answer:
        gives = other.reply.message[0].lower() + other.reply.message[1:].rstrip(".")
    elif command.verb == "show":
        now, then = _description(real.answer), _description(answer)
        new, lost = ([f'"{line}"' for line in a if line not in b] for a, b in ((then, now), (now, then)))
        gives = f"it would show {' and '.join(new)}" if new else f"it would not show {' or '.join(lost)}"
    else:
        gives = f"the answer would be {answer}" if real.answer != "illegal" else "it would be legal"
    failed = " or ".join(f"'{line}'" for line in dict.fromkeys(other.way.failed))
    unsure = ", as far as the cards are understood" if set(other.reply.caveats) - set(real.caveats) else ""
    gives = f"{failed} could not have been done, and {gives}" if failed else gives
    return f"{reordering.instead(other.way)}, {gives}{unsure}. {reordering.recipe(history, other.way)}"


def _noted(history: History, command: Command, real: Reply) -> Reply:
    most = MOST_SEARCHED if command.verb in _SEARCHING or command.verb not in (*QUERIES, "show") else None
    with _untraced(real.game):
        others, caveats, complete = _others(history, command, real, MOST_WORK, most)
        notes = [
            f"This rests on {reordering.rested_on(other.way)}. {_told(history, command, real, other)}"
            for other in others[:MOST_TOLD]
        ]
    if len(others) > MOST_TOLD:
        notes.append("Other orders give still other answers. Put 'outcomes' before a question to list them.")
    if not complete:
        notes.append(NOT_ALL)
    elif caveats and not others:
        notes.append(f"Another order meets something not understood, and may give a different answer. {caveats[0]}")
    return replace(real, assumed=(*real.assumed, *notes)) if notes else real


def _outcomes(history: History | None, game: Game, question: Command) -> Reply:
    real = game.run(question)
    if history is None:
        others, caveats, complete = list[_Other](), tuple[str, ...](), True
    elif (game.knowledge, "outcomes", question) in history.replies:
        return replace(history.replies[game.knowledge, "outcomes", question], game=game)
    else:
        others, caveats, complete = _others(history, question, real, MOST_WORK_FOR_OUTCOMES)
    # An answer that is itself a list has to stay one item of this one.
    answers = [
        reply.answer.replace("; ", " + ") for reply in (real, *(other.reply for other in others)) if reply.answer
    ]
    answers.sort(key=lambda text: (0, int(text), "") if text.removeprefix("-").isdecimal() else (1, 0, text))
    details = [_told(history, question, real, other) for other in others] if history else []
    if others:
        either = f"{', '.join(answers[:-1])} or {answers[-1]}" if len(answers) > 1 else f"{answers[0]}, or no answer"
        message = f"It depends on the order: {either}."
        details.insert(0, f"As it was played, the answer is {real.answer}.")
    elif history is None:
        message = f"No order that was taken by default bears on it. {real.message}"
    else:
        message = f"Every order{' that was tried' * (not complete)} gives the same answer. {real.message}"
    reply = replace(
        real,
        game=game,
        answer="; ".join(answers),
        message=message,
        details=tuple(details),
        supports=(*real.supports, *(support for other in others for support in other.reply.supports)),
        caveats=(*real.caveats, *caveats, *[NOT_ALL] * (not complete)),
    )
    if history is not None:
        history.replies[game.knowledge, "outcomes", question] = reply
    return reply
