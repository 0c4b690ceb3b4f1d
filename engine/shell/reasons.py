"""The short proof of an answer: its numbered lines, one of them opened, and its diagram."""

from __future__ import annotations

from dataclasses import replace

from ..explain import proofs
from ..explain.proofs import Graph, Line
from ..explain.reasons import Step, short_proof
from ..game.inquest import Inquest
from ..game.state import caveats
from ..inference.proofs.proof import walk
from .answer import Answer, JudgeError, proved
from .session import Session

_NO_QUESTION = Inquest("ask", None, "", "", (), frozenset())


def with_grounds(answer: Answer) -> Answer:
    """An action, done or supposed, has the grounds of its outcome only once someone asks why."""
    if answer._about is None or not (answer._outcome or (answer.answer == "ok" and answer.proof)):
        return answer
    game, asked = answer._about
    supports = [proof.support for proof in answer.proof]
    if outcome := answer._outcome:
        actions = outcome.past[-1:] if outcome is game else outcome.past[-2:]
        supports += [support for action in actions for support in action.record]
        game, asked = outcome, asked._replace(verb="action", answer="ok", words=frozenset())
    answer = proved(answer, game.prove(game.grounded(asked, supports)))
    doubted = caveats.sentences(game.doubted)
    return replace(
        answer, _about=(game, asked), _outcome=None, caveats=tuple(dict.fromkeys((*answer.caveats, *doubted)))
    )


def _steps(session: Session, answer: Answer) -> list[Step]:
    game, asked = answer._about or (session.game, _NO_QUESTION)
    steps = short_proof(game, asked, answer.proof) if answer.proof or answer._about else []
    if not steps and answer._about is None:
        # What `ask` found may be of a kind that a judge never needs to mention.
        steps = [Step(each.text, [each], 0, each.cites[:2], each.house_rules) for each in answer.proof[:7]]
    return steps


def _sentence(session: Session, text: str) -> str:
    # A player's name keeps its spelling.
    is_name = text.startswith(tuple(player + end for player in session.game.players for end in " ',:"))
    return (text if is_name else text[:1].upper() + text[1:]) + "."


def _line(session: Session, step: Step, number: int) -> Line:
    return Line(f"{number}. {_sentence(session, step.text)}", step.cites, [], step.house_rules)


def lines(session: Session, answer: Answer) -> list[Line]:
    return [_line(session, step, number) for number, step in enumerate(_steps(session, answer), 1)]


def unreasoned(answer: Answer) -> list[Line]:
    """For an answer that is as it is because nothing has made it otherwise."""
    said = [Line(text) for text in (answer.message, *answer.details[:5]) if text]
    if answer._about and answer._about[1].verb == "triggers":
        return [*said, Line("No ability was watching for what that action did.")]
    if answer._about and answer._about[1].verb == "triggered":
        return [*said, Line("Nothing has happened that its abilities watch for.")]
    return [*said, Line("Nothing that has happened changed this, and no more particular reason was found.")]


def opened(session: Session, answer: Answer, number: int) -> Line:
    steps = _steps(session, answer)
    if not 1 <= number <= len(steps):
        count = {0: "no numbered lines", 1: "one line"}.get(len(steps), f"{len(steps)} lines")
        raise JudgeError("unsupported", f"There is no line {number}: the reason has {count}.")
    step = steps[number - 1]
    line = _line(session, step, number)
    line.below = proofs.opened([*step.proofs[:8], *step.within]) or [Line("It rests on nothing but the set-up.")]
    return line


def graph(session: Session, answer: Answer) -> Graph:
    """The answer, and under each line the lines that it rests on."""
    steps = _steps(session, answer)
    under = {id(step): {id(node) for node in walk(step.proofs)} - set(map(id, step.proofs)) for step in steps}
    rests_on = {
        place: {at for at, other in enumerate(steps, 1) if any(id(each) in under[id(step)] for each in other.proofs)}
        for place, step in enumerate(steps, 1)
    }
    rests_on[0] = set(range(1, len(steps) + 1))
    # An arrow that the others imply is left out.
    direct = {
        at: sorted(ones - {at} - {far for near in ones - {at} for far in rests_on[near] if near not in rests_on[far]})
        for at, ones in rests_on.items()
    }
    said = [Line(_sentence(session, step.text), step.cites, [], step.house_rules) for step in steps]
    return proofs.graph_of(
        [
            (line, direct[at])
            for at, line in enumerate(
                [Line(answer.message or ("What happened" if answer.answer == "ok" else answer.answer)), *said]
            )
        ]
    )
