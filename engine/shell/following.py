"""Follows one rule through the present and the last command: `why not RULE`, and `trace RULE`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..explain import attempts as told
from ..explain import proofs, values
from ..explain.proofs import Line
from ..explain.source import Source
from ..game.moments import Rest
from ..inference import Rule, View
from ..inference.proofs.attempts import Attempt, Wanted, trials
from ..inference.proofs.proof import walk
from . import inspecting, rulebook
from .answer import Answer, proved
from .moments import Time, times
from .session import Session

_NO_CARDS = "none of its cards is in the game"
NO_ACTION = "It is about something going on, and no action has been taken yet."


@dataclass
class Outcome:
    """How some rules fared at the time when they got furthest."""

    time: Time
    attempts: list[Attempt]
    tried: bool = False
    """They got there only in something that was tried out."""

    @property
    def fired(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.failed is None]

    @property
    def caveats(self) -> tuple[str, ...]:
        return self.time.caveats(match.view for attempt in self.fired for match in attempt.matches)

    @property
    def reach(self) -> tuple[bool, int]:
        return bool(self.fired), max((attempt.reached for attempt in self.attempts), default=-1)


def _consulted(session: Session, rule: Rule, views: dict[View, int]) -> list[View]:
    """Where the game wanted what the rule concludes. Elsewhere it may hold to no effect, as for a replaced event."""
    reasoner = session.knowledge.reasoner
    kinds = {each.type for body in reasoner.bodies(rule) for each in (body.then or body.when[:1])}
    mask = sum(reasoner.bits[kind] for kind in kinds)
    return [view for view, wanted in views.items() if wanted & mask]


def _attempts(session: Session, rules: Iterable[Rule], views: dict[View, int], wanted: Wanted | None) -> list[Attempt]:
    found = []
    for rule in rules:
        consulted = _consulted(session, rule, views)
        made = [trial.furthest(consulted) for trial in trials(session.knowledge.reasoner, rule, wanted)]
        if made and consulted:
            fired = [attempt for attempt in made if attempt.failed is None]
            found += fired or [max(made, key=lambda attempt: attempt.reached)]
    return found


def outcome(session: Session, rules: Sequence[Rule], when: Sequence[Time], wanted: Wanted | None = None) -> Outcome:
    """The first time at which they fired, or else that at which they got furthest."""
    best = None
    for time in when:
        found = Outcome(time, _attempts(session, rules, time.moments.views, wanted))
        if not found.attempts:
            found = Outcome(time, _attempts(session, rules, time.moments.tried, wanted), tried=True)
        best = found if best is None or found.reach > best.reach else best
        if found.fired and not found.tried:
            return found
    assert best is not None
    return best


def in_order(rest: Rest, rules: Sequence[Rule], when: Sequence[Time]) -> list[Time]:
    """A rule that can't hold at rest is told of for the last command, where it gets no further now."""
    return list(when) if any(map(rest.runs, rules)) else [*when[1:], *when[:1]]


def at_rest(present: Time) -> Rest:
    given = {kind for view in present.moments.views for kind in view.given}
    return Rest(present.session.knowledge.reasoner, given)


def failures(session: Session, found: Outcome) -> list[Line]:
    """The failed line of each case or card. What they have in common is said once."""
    attempts = found.attempts
    if attempts and Source(attempts[0].rule.item).kind == "keyword":
        attempts = attempts[:1]
    lines = [(attempt, told.failure(session.game, attempt)) for attempt in attempts]
    absent = [line for _, line in lines if line.text.endswith(" is not in the game")]
    if len(absent) == len(lines) > 1:
        cards = told.capped((str((attempt.rule.ruling or {})["card"]) for attempt in attempts), 6)
        return [Line(f"{_NO_CARDS}: {'; '.join(cards)}")]
    shown = [line for _, line in lines if line not in absent] or absent
    return list({proofs.tree([line]): line for line in shown}.values())


def _present(session: Session, rules: Sequence[Rule], when: Sequence[Time]) -> list[Rule]:
    """Of a ruling's cards, those that the game has or had. There may be hundreds of others."""
    games = [session.game, *(time.step.game for time in when if time.step)]
    names = {name for game in games for name in game.names()} | {
        row[1] for row in session.game.situation.rows("called")
    }
    names |= {
        each.name for time in when if time.step for each in (time.step.command.action or time.step.command).subjects
    }
    return [rule for rule in rules if not rule.ruling or rule.ruling["card"] in names] or list(rules)


def _report(session: Session, rules: Sequence[Rule], when: Sequence[Time]) -> tuple[Outcome, str, list[Line]]:
    rest, rules = at_rest(when[0]), _present(session, rules, when)
    found = outcome(session, rules, in_order(rest, rules, when))
    at = found.time.words + ", in something that was only tried out" * found.tried
    if not found.fired:
        waiting = len(when) == 1 and not any(map(rest.runs, rules))
        verb = "apply" if rules[0].ruling else "fire"
        lines = failures(session, found) + [Line(NO_ACTION)] * waiting
        return found, f"{'did' if found.time.step else 'does'} not {verb} {at}", lines
    tenses = ("applies", "applied") if rules[0].ruling else ("fires", "fired")
    opening = "it explains that " if rules[0].ruling else "it concludes that "
    lines = [Line(opening * (text[0] != ".") + text) for text in told.concluded(session.game, _used(found))]
    return found, f"{tenses[bool(found.time.step)]} {at}", lines + _triggers(session, found, when)


def _used(found: Outcome) -> list[Attempt]:
    """The conclusions that the command's proof rests on, if it has any. Others were passed over, or were not needed."""
    reply = found.time.moments.reply
    facts = {step.support[1:] for step in walk(reply.proofs)} if reply else set()
    used = [
        replace(attempt, matches=tuple(m for m in attempt.matches if any(f[1:] in facts for f in m.concluded)))
        for attempt in found.fired
    ]
    # Only a replacement is offered and then passed over. What else a rule concludes takes effect, shown or not.
    offered = any(fact.type == "replaces" for each in used for match in each.matches for fact in match.concluded)
    return used if offered else found.fired


def _triggers(session: Session, found: Outcome, when: Sequence[Time]) -> list[Line]:
    """A keyword or a house rule only gives an ability. Whoever asks after it wants to know whether that triggered."""
    facts = [fact for attempt in found.fired for match in attempt.matches for fact in match.concluded]
    given = [fact for fact in facts if fact.type in ("means", "in_force")]
    abilities = {fact.row[fact.view.rulebase.types[fact.type].fields.index("ability")] for fact in given}
    abilities = {ability for ability in abilities if "whenever" in (ability or ())}
    action = next((time for time in reversed(when) if time.step and not time.refused), None) if abilities else None
    if action is None or action.moments.reply is None or action.moments.reply.answer != "ok":
        return []
    after = action.moments.reply.game
    if fired := [values.said(after, fact.support) for fact in after.triggered if fact.ability in abilities]:
        return [Line(f"{text} {action.words}") for text in told.capped(fired, told.MOST_VALUES)]
    misses = [
        values.said(after, miss.support)
        for view in after.watched
        for miss in view.find("near_miss")
        if any(fact.ability in abilities for fact in view.find("in_force", source=miss.source, id=miss.id))
    ]
    return [Line(f"that ability did not trigger {action.words}", below=[*map(Line, told.capped(misses, 3))])]


def why_not(session: Session, rules: Sequence[Rule]) -> Answer:
    found, verdict, lines = _report(session, rules, times(session))
    shown = (found.fired or found.attempts)[:1]
    rule = shown[0].rule if shown else rules[0]
    heading = Line(f"{rulebook.id_of(rule)} {verdict}", rule.cites, lines, rule.house_rules)
    if rule.says and not any(line.text.startswith(_NO_CARDS) for line in lines):
        lines.insert(0, Line(f"{'Ruling' if rule.ruling else 'Rule'}: {rule.says}"))
    met = session.game.prove(fact for attempt in shown for match in attempt.matches[:1] for fact in match.supports)
    caveats = tuple(dict.fromkeys([*inspecting.caveats(session), *found.caveats]))
    answer = proved(Answer(proofs.tree([heading]), details=found.time.notes, caveats=caveats, _figure=[heading]), met)
    return replace(answer, cites=rule.cites, rulings=(proofs.ruling_text(rule),) * bool(rule.ruling and found.fired))


def trace(session: Session, name: str, time: Time | None) -> list[str]:
    """What a rule did in the command just run, or else how it stands now."""
    rules = rulebook.named(session, name)
    if not rules:
        return [f"Trace: no rule in force has the id '{name}' any more."]
    found, verdict, lines = _report(session, rules, [Time(session), *filter(None, [time])])
    for old, new in (("during the last action", "during this action"), ("for the last question", "for this question")):
        verdict = verdict.replace(old, new)
    lines = [line for line in lines if line.text != NO_ACTION]
    shown = found.time.caveats(())  # the command's own, which its answer has
    lines += [Line(f"Caveat: {text}") for text in found.caveats if text not in shown]
    return proofs.tree([Line(f"Trace: {rulebook.id_of(rules[0])} {verdict}", below=lines)]).split("\n")
