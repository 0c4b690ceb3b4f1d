"""The `loop` question: its answer, what a round nets, and the proof."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..game import Game
from ..game.commands import Command
from ..game.cycles import telling
from ..game.cycles.hazards import Cycle
from ..game.inquest import Inquest
from ..game.loops import provisos
from ..game.loops.counting import Verdict, count
from ..game.loops.playing import Refusal, Round, refused
from ..inference import Support
from ..language.spelling import spell
from ..notation.ids import player_id
from .answer import Answer, JudgeError, proved


def loop(game: Game, command: Command, notes: tuple[str, ...]) -> Answer:
    with game.knowledge.reasoner.budget.during("going round the loop"):
        verdict = count(game, command.round)
    replies = [reply for each in verdict.played for reply in each.all_replies()]
    caveats = tuple(dict.fromkeys((*(text for reply in replies for text in reply.caveats), *provisos.caveats(verdict))))
    refusal = verdict.played[-1].refusal
    if verdict.proof:
        answer, supports, last = _endless(command, verdict.proof)
    elif refusal is None:
        obstacles = "; ".join(list(dict.fromkeys(map(telling.obstacle, verdict.hazards)))[:3])
        message = f"The round works at least {verdict.rounds:,} times. Whether it ever fails could not be worked out"
        raise JudgeError("limit", f"{message}: {obstacles}.", caveats)
    elif refusal.is_missing and not verdict.rounds and not refusal.place:
        raise JudgeError("unknown-name", refusal.reply.message, caveats)
    else:
        answer, supports, last = _finite(command, verdict, refusal)
    assumed = (*(text for reply in replies for text in reply.assumed), *provisos.assumed(verdict))
    answer = replace(answer, details=(*notes, *answer.details), assumed=tuple(dict.fromkeys(assumed)), caveats=caveats)
    asked = Inquest("loop", None, player_id(command.player), answer.answer, (), frozenset())
    return replace(proved(answer, last.prove(supports)), _about=(last, asked))


def _grounds(commands: Sequence[Command], played: Round) -> Iterator[Support]:
    """What happened in a round, and what nearly did."""
    for command, reply in zip(commands, played.replies, strict=False):
        yield from reply.game.grounded(reply.game.inquest(command, "ok"), reply.supports)


def _net(heading: str, rounds: Sequence[Round]) -> list[str]:
    events = telling.on_the_way(rounds)
    return [f"{heading}: {telling.net(rounds)}.", *[f"On the way: {events}."] * bool(events)]


def _finding(game: Game, command: Command, how: str, ends: str) -> list[Support]:
    view = game.situation.base.suppose(repeating=[(player_id(command.player), how, ends)])
    return [fact.support for fact in view.find("reason", text=how)]


def _endless(command: Command, cycle: Cycle[Round]) -> tuple[Answer, list[Support], Game]:
    each = "each round" if cycle.length == 1 else f"each cycle of {cycle.length} rounds"
    net = telling.net(cycle.rounds)
    details = _net(f"Net of {each}", cycle.rounds)
    if not cycle.is_even and net != telling.net(cycle.earlier_rounds):
        details = [
            *_net(f"Net of {each.replace('each', 'one')}", cycle.rounds),
            "The amounts change from round to round.",
        ]
    harmless = f", and nothing that it changes can stop a later one ({net})" * (net != telling.NOTHING)
    finding = _finding(cycle.rounds[-1].end, command, f"{each} gives back all that it needs{harmless}", "no")
    if not finding:
        raise JudgeError("unsupported", "No rule in force says that a round which comes back is a loop.")
    answer = Answer("infinite", "The round can be repeated without end.", tuple(details))
    return answer, [*finding, *_grounds(command.round, cycle.rounds[-1])], cycle.rounds[-1].end


def _finite(command: Command, verdict: Verdict, refusal: Refusal) -> tuple[Answer, list[Support], Game]:
    *whole, broken = verdict.played
    times = {0: "can't be finished even once", 1: "can be played once", 2: "can be played twice"}
    opening = times.get(verdict.rounds) or f"can be played {verdict.rounds:,} times"
    game, line = refusal.game, spell(refusal.command, refusal.game.players[0])
    fails = f"{f'round {verdict.rounds + 1:,}' if verdict.rounds else 'the first round'} fails at '{line}'"
    message = f"The round {opening}. {fails[0].upper()}{fails[1:]}: {refused(verdict.played[0].start, refusal)}"
    # The round in which the game ends leaves its stack unresolved, which is no part of its net.
    usual = [each for each in whole if not each.end.situation.base.has("game_over")] or whole
    first, last = (telling.net(each) if each else "" for each in (usual[:1], usual[-1:]))
    details = _net("Net of the first round", whole[:1]) if whole else []
    if first != last:
        details.append(f"Net of round {verdict.rounds - len(whole) + len(usual):,}: {last}.")
    because = f"{fails}, after a round whose net is: {last}" if whole and last != telling.NOTHING else fails
    supports = _finding(game, command, because, "yes")
    supports += game.grounded(game.inquest(refusal.command, "illegal"), refusal.reply.supports)
    for played in (broken, *whole[-1:]):
        supports += _grounds(command.round, played)
    return Answer(str(verdict.rounds), message, tuple(details)), supports, game
