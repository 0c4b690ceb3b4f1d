"""`ask` and `why not`, in the sentences of the phrasebook."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..explain import attempts as told
from ..explain import proofs, values
from ..explain.proofs import Line
from ..inference import Rule, Support, Term, Value, View
from ..inference.language.syntax import Condition, Pattern, walk
from ..inference.matching.stages import Solution
from ..inference.proofs.attempts import Wanted, trials
from ..notation.ids import is_object
from . import following, inspecting, moments, rulebook
from .answer import Answer, proved
from .asked import Asked
from .moments import Time
from .session import Session

MOST_RULES = 12
_CAUSES = (("state_based", "event"), ("proposes", "event"), ("entails", "event"), ("occurs", "form"))
"""How a rule brings an event about."""


def ask(session: Session, text: str) -> Answer:
    return _answer(Asked(session, text))


def _answer(question: Asked) -> Answer:
    session, time, solutions = question.session, question.time, question.solve()
    rows: dict[tuple[Value, ...], Solution] = {}
    for solution in solutions:
        own = [solution.values.get(question.stages.scope.get(name, "")) for name in question.variables]
        rows.setdefault((*question.words(solution).values(), *filter(is_object, own)), solution)
    rows.pop((), None)
    at = f" {time.words}" if time.step else ""
    if rows:
        value = "; ".join(", ".join(question.words(each, numbered=False).values()) for each in rows.values())
        message = f"{len(rows):,} found{at}."
    elif solutions:
        value, message = "yes", f"Yes{',' * bool(at)}{at}."
    elif any(
        name in question.stages.scope or f"{name}_ability" in question.stages.scope for name in question.variables
    ):
        value, message = "none", f"Nothing fits{at}."
    else:
        value, message = "no", f"Not{at}." if at else "No."
    details = inspecting.capped([values.listed(question.words(each)) for each in rows.values()])
    if not solutions and not time.step and question.partly_passing():
        details.append(
            "That is as things stand. Some rules say so only during an action, which 'why not' looks at too."
        )
    shown = list(rows.values())[: inspecting.MAX_ROWS] or solutions[:1]
    answer = Answer(value, message, (*question.notes, *details, *time.notes), caveats=question.caveats(solutions))
    answer = proved(answer, session.game.prove(fact for each in shown for fact in each.supports))
    if moments.TRIED_ORDERS in answer.caveats:
        answer = replace(answer, rulings=())  # they may be about an effect that never applied
    session.last, session.last_command = answer, None
    return answer


def why_not(session: Session, text: str) -> Answer | None:
    """None if it is so, and then the session's last answer says why."""
    question = Asked(session, text)
    acted = question.action is not None or not any(question.passing)
    if acted and question.solve():
        _answer(question)
        return None
    place = next(
        n for n in range(len(question.clauses)) if (question.passing[n] and not acted) or not question.solve(n + 1)
    )
    clause, starts = question.clauses[place], question.solve(place)
    time = question.time if acted else Time(session)
    at = f", {time.words}" if time.step else ""
    line = Line(f"It is {'so' if clause.negated else 'not so'} that {clause.text}{at}")
    tried = told.capped((values.listed(question.words(each)) for each in starts[:50]), told.MOST_VALUES)
    line.below += [Line("with " * (words[0] == "$") + words) for words in tried]
    rules: list[Rule] = []
    met: list[Support] = []
    if not clause.negated:
        views = question.views(question.stages.parts[place]) if question.passing[place] and acted else [question.now]
        when = moments.times(session)
        rest = following.at_rest(when[0])
        outcomes: dict[str, following.Outcome] = {}
        for wanted in _missing(question, starts, question.stages.parts[place], views or [question.now]):
            for name, parts in _concluding(session, wanted).items():
                found = following.outcome(session, parts, following.in_order(rest, parts, when), wanted)
                outcomes[name] = max(outcomes.get(name, found), found, key=lambda each: each.reach)
        ranked = sorted(
            (each for each in outcomes.values() if each.attempts), key=lambda each: each.reach, reverse=True
        )
        for found in ranked[:MOST_RULES]:
            rules.append(rule := (found.fired or found.attempts)[0].rule)
            met += [fact for match in found.attempts[0].matches[:1] for fact in match.supports]
            heading = f"{rulebook.id_of(rule)}: {rule.says}".rstrip(": ")
            line.below.append(Line(heading, rule.cites, _reasons(session, found, time), rule.house_rules))
        line.below += [Line(f"...and {len(ranked) - MOST_RULES} more rules, which got no further")] * (
            len(ranked) > MOST_RULES
        )
        line.below += [Line("No rule concludes that. It comes of set-up, or of the game's own steps.")] * (not ranked)
        line.below += [Line(following.NO_ACTION)] * (not acted)
    caveats = question.caveats() if acted else inspecting.caveats(session)
    answer = Answer(proofs.tree([line]), details=(*question.notes, *time.notes), caveats=caveats, _figure=[line])
    cites = tuple(dict.fromkeys(cite for rule in rules for cite in rule.cites))
    return replace(proved(answer, session.game.prove(met)), cites=cites, rulings=())


def _reasons(session: Session, found: following.Outcome, time: Time) -> list[Line]:
    if found.fired:
        said = " and ".join(told.concluded(session.game, found.fired)[:3])
        return [Line(f"its conditions hold {found.time.words}, and it concludes that {said}")]
    lines = following.failures(session, found)
    return [
        replace(line, text=f"{found.time.words}, {line.text}") if found.time.step != time.step else line
        for line in lines
    ]


def _concluding(session: Session, wanted: Wanted) -> dict[str, list[Rule]]:
    reasoner = session.knowledge.reasoner
    found: dict[str, list[Rule]] = {}
    for _, rule, _ in reasoner.concluding.get(wanted.type, ()):
        if trials(reasoner, rule, wanted):
            found.setdefault(rulebook.id_of(rule), []).append(rule)
    return found


def _missing(
    question: Asked, starts: list[Solution], conditions: list[Condition], views: Sequence[View]
) -> Iterator[Wanted]:
    """The facts whose absence stops a sentence."""
    for condition in conditions:
        if further := question.stages.extended(starts, [condition], views):
            starts = further
            continue
        for each, negated in walk([condition]):
            for start in starts[:4] if each.op == "fact" and not negated else ():
                known = {place: _value(pattern, start.values) for place, pattern in each.patterns.items()}
                known = {place: value for place, value in known.items() if value is not None}
                if each.type != "event":
                    yield Wanted(each.type, known)
                for kind, field in _CAUSES if each.type == "event" and known else ():
                    yield Wanted(kind, {question.now.rulebase.types[kind].fields.index(field): known[0]})
        return


def _value(pattern: Pattern, known: dict[str, Value]) -> Value:
    """As much of a pattern as is known, or None."""
    if pattern.kind == "term":
        return Term({pattern.value: None} | {key: _value(part, known) for key, part in pattern.parts if key != "whole"})
    return (
        known.get(pattern.value)
        if pattern.kind == "variable"
        else pattern.value
        if pattern.kind == "constant"
        else None
    )
