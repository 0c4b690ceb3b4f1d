"""Instructions as clauses: who does each, and which of them share a subject."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..inference.language.terms import Term, Value, head, listed, terms_in, words_in
from . import mentions, plain
from .amounts import define, where
from .mentions import that
from .speech import Form, Speech
from .spelling import Subject, joined
from .wordings import as_things, single, without

_SAID_OF = {"damage": "from", "gain_one_of": "on", "will_enter_with": "on"}
_OF_THINGS = ("affects", "fight", "explore", "connive", "phase_out", "fight_each_other", "mark", "become_blocked")
_Rest = Callable[[Sequence[Value]], tuple[str, int]]
_NOTES = ("note", "note_amount")


def topic(value: Value) -> Value:
    """The things that an instruction or a static ability may be said of."""
    if type(value) is tuple and value:
        return topic(value[0])
    if type(value) is not Term:
        return None
    if value.head in ("effect", "cant", "must"):
        return topic(value.value)
    if value.head in _SAID_OF or value.head in _OF_THINGS:
        return value[_SAID_OF.get(value.head, value.head)]
    return as_things(value["who"] or value.value)


def subject_form(value: Value) -> str:
    """ "All creatures get", but "creatures can't"."""
    return "group" if "cant" in (value.head, head(value.value)) else "subject"


def _goes_on(things: Value, step: Value) -> bool:
    """Whether an instruction is about the same things, and they were not a target named in the clause before."""
    return topic(step) == things and head(things) not in ("target", "choose") and "by" not in step


def _bare(step: Value) -> Value:
    return without(step, "as", "by")


def note_outcomes(speech: Speech, steps: Sequence[Value]) -> None:
    for step in steps:
        if type(step) is Term and "as" in step:
            mentions.of_outcome(speech, step)
        elif head(step) in ("draw", "create", "mill"):
            # Nothing refers to it, but an "it" that followed would seem to.
            mentions.mention(speech, step, "object")


def _predicated(speech: Speech, steps: Sequence[Value]) -> tuple[str, int] | None:
    """ "Target creature gets +1/+1 until end of turn and can't block this turn"."""
    things = topic(steps[0])
    if things is None or "by" in steps[0] or not speech.wordings.of("predicate", _bare(steps[0])):
        return None
    memory = speech.memory
    speech.remember(crowded=False)
    start = speech.say(subject_form(steps[0]), things)
    speech.remember(crowded=memory.crowded)
    subject, said, used = speech.subject._replace(mood=speech.mood), list[str](), 0
    speech.mood = "present"
    while used < len(steps) and (not used or _goes_on(things, steps[used])):
        rest = [without(step, "as") for step in steps[used:]]
        found = speech.lead("predicate", rest, subject._replace(value=topic(steps[used])))
        if found is None:
            break
        said.append(found[0])
        note_outcomes(speech, steps[used : used + found[1]])
        used += found[1]
    if not said:
        speech.memory, speech.mood = memory, subject.mood
        return None
    return f"{start} {' and '.join(said)}", used


def _action(speech: Speech, steps: Sequence[Value], subject: Subject) -> tuple[str, int]:
    found = speech.lead("action", steps, subject, least=2)
    if found is None and head(steps[0]) == "note_amount" and "as" in steps[0]:
        found = define(speech, steps[0]), 1
    if found is None:
        text = speech.attempt("action", without(steps[0], "as"), subject)
        speech.subject = subject
        found = text or plain.wording(speech, steps[0], "instruction"), 1
    note_outcomes(speech, steps[: found[1]])
    return found


def are_paired(group: str, speech: Speech, first: Value, second: Value) -> bool:
    return (head(first), head(second)) in speech.wordings.sets[group]


def series(speech: Speech, said: Sequence[tuple[Value, str]]) -> str:
    """Things done one after another, within a sentence."""
    if len(said) == 2 and not are_paired("joined by then", speech, said[0][0], said[1][0]):
        return f"{said[0][1]}{',' * (', where ' in said[0][1])} and {said[1][1]}"
    texts = [text for _, text in said]
    return ", then ".join(filter(None, [", ".join(texts[:-1]), *texts[-1:]]))


def voiced(speech: Speech, said: Sequence[tuple[Value, str]]) -> list[tuple[Value, str]]:
    """After another player's clause, a bare verb would seem to be theirs: "that player discards and you draw"."""
    told = list(said)
    for at, (step, text) in enumerate(said[1:], 1):
        before = said[at - 1][0]
        is_anothers = type(before) is Term and before["by"] not in (None, "you")
        if is_anothers and text.partition(" ")[0] in speech.wordings.sets["said with you after another"]:
            told[at] = step, f"you {text}"
    return told


def _actions(speech: Speech, value: Value) -> str:
    """What the subject does, with no word for the subject."""
    steps, subject, said = listed(value), speech.subject, []
    while steps:
        mentions.next_clause(speech, steps[0])
        is_note = head(steps[0]) in _NOTES and len(steps) > 1 and not speech.can_say("action", steps[:2], subject)
        if is_note and (found := _noted(speech, steps, lambda rest: _first_action(speech, rest, subject))):
            text, used = found
        else:
            text, used = _first_action(speech, steps, subject)
        said.append((steps[0], text))
        steps = steps[used:]
    speech.subject = subject
    return series(speech, said) or "do nothing"


def _first_action(speech: Speech, steps: Sequence[Value], subject: Subject) -> tuple[str, int]:
    """What is no action of the subject's is put as in "you may have target player draw a card"."""
    first = steps[0]
    if speech.can_say("action", without(first, "as"), subject) or speech.can_say("action", tuple(steps[:2]), subject):
        return _action(speech, steps, subject)
    has_subject = type(first) is Term and ("by" in first or bool(speech.wordings.of("predicate", _bare(first))))
    memory = speech.memory
    if has_subject and subject.mood == "bare":
        speech.mood = "bare"
        text, used = _clause(speech, steps)
        if speech.mood == "present":
            return f"have {text}", used
        speech.mood, speech.memory = "present", memory
    if has_subject or speech.wordings.of("clause", _bare(first)):
        text, used = _clause(speech, steps)
        return "choose that, " * (subject.mood == "bare" and text.startswith("until end")) + text, used
    return _action(speech, steps, subject)


def _by_another(speech: Speech, steps: Sequence[Value]) -> tuple[str, int]:
    """ "Target player draws two cards and loses 2 life"."""
    who, actor = steps[0]["by"], speech.memory.actor
    is_fresh = head(who) == "that" and who.value in dict(speech.memory.waiting)
    used = 1
    while is_fresh and used < len(steps) and type(steps[used]) is Term and steps[used]["by"] == who:
        used += 1
    start = speech.say("player", who)
    subject = speech.subject._replace(mood=speech.mood)
    speech.mood = "present"
    speech.remember(actor=actor if who == "actor" else who)
    text = speech.say("actions", single(without(step, "by") for step in steps[:used]), subject)
    if any("actor" in words_in(amount) for _, amount in speech.memory.letters):
        text += where(speech)
    speech.remember(actor=actor)
    return f"{start} {text}", used


def _replaced(value: Value, old: Value, new: Value) -> Value:
    if value == old:
        return new
    if type(value) is tuple:
        return tuple(_replaced(member, old, new) for member in value)
    return Term({key: _replaced(value[key], old, new) for key in value}) if type(value) is Term else value


def _unlabelled(things: Value) -> Value:
    """Things as they are named again, once the target among them has its label."""
    targets = [term for term in terms_in(things) if term.head == "target" and "as" in term]
    return _replaced(things, targets[0], that(targets[0]["as"])) if targets else things


def _noted(speech: Speech, steps: Sequence[Value], go_on: _Rest) -> tuple[str, int] | None:
    """A note is spelled out where its label is first used, if that is in the next clause."""
    note, memory, mood = steps[0], speech.memory, speech.mood
    label = note["as"] or (note.value["as"] if type(note.value) is Term else None)
    if label is None or len(steps) < 2 or head(note.value) == "choose" or note.fields.keys() - {note.head, "as"}:
        return None
    if "as" in note and type(note.value) is Term and "as" in note.value:
        return None
    rest = list(steps[1:])
    if head(note.value) != "target" and note.head == "note":
        for same in (note.value, _unlabelled(note.value)):
            rest[0] = _replaced(rest[0], same, that(label))
    is_acted_on = head(rest[0]) == "if" and note.head == "note" and that(label) in terms_in(rest[0]["then"])
    if head(rest[0]) == "if" and (not is_acted_on or "else" in rest[0]):
        return None
    if head(rest[0]) == "if" and head(rest[0].value) == "exists" and head(note.value) == "target":
        return None
    speech.remember(waiting=(*memory.waiting, (label, note.value)))
    # "Destroy target creature if it's white."
    text, used = (speech.say("afterthought", rest[0]), 1) if head(rest[0]) == "if" else go_on(rest)
    text += where(speech)
    if label in dict(speech.memory.waiting):
        speech.memory, speech.mood = memory, mood
        return None
    if note.head == "note_amount":
        mentions.of_outcome(speech, note)
    return text, used + 1


def _clause(speech: Speech, steps: Sequence[Value]) -> tuple[str, int]:
    """The first instructions of a list as a clause, and how many they are."""
    before = speech.memory
    steps = [_in_rounds(steps[0]), *steps[1:]]
    text, used = _worded(speech, steps)
    if any(head(step) == "for_each" or (type(step) is Term and head(step["by"]) == "each") for step in steps[:used]):
        mentions.multiply(speech, before)
    return text, used


def _in_rounds(step: Value) -> Value:
    """One thing of each player's is put as in "for each opponent, tap target creature that player controls"."""
    if type(step) is not Term or "by" in step or step.head in ("for_each", "pay"):
        return step
    terms = terms_in(step, lambda term, key: key in ("then", "else", "do", "may", "gain"))
    found = [term for term in terms if term["count"] == "one_each" and head(term["of"]) == "each"]
    if len(found) != 1:
        return step
    one = without(found[0], "count").but({"of": that("each")})
    return Term({"for_each": found[0]["of"], "do": _replaced(step, found[0], one)})


def _worded(speech: Speech, steps: Sequence[Value]) -> tuple[str, int]:
    step = steps[0]
    mentions.next_clause(speech, step)
    if found := speech.lead("keyword_action", steps, Subject()) or speech.lead("clause", steps, Subject()):
        note_outcomes(speech, steps[: found[1]])
        return found
    if (
        type(step) is Term
        and step.head in _NOTES
        and (found := _noted(speech, steps, lambda rest: _clause(speech, rest)))
    ):
        return found
    if head(step) == "may" and "by" in step and (text := speech.attempt("clause", without(step, "as"), Subject())):
        note_outcomes(speech, [step])
        return text, 1
    if type(step) is Term and (step["by"] not in (None, "you") or (step["by"] and speech.memory.actor != "you")):
        return _by_another(speech, steps)
    if type(step) is Term and not (step.head == "effect" and speech.can_say("action", step, Subject())):
        if found := _predicated(speech, steps):
            return found
        if text := speech.attempt("lasting", _bare(step), Subject()):
            return text, 1
    mine = [without(step, "by"), *steps[1:]]
    if type(step) is Term and "as" in step and (text := speech.attempt("clause", _bare(step), Subject())):
        note_outcomes(speech, [step])
        return text, 1
    text, used = _action(speech, mine, Subject())
    if text.startswith("get "):
        return f"you {text}", used
    return "you " * (head(step) in speech.wordings.sets["said with you"]) + text, used


def clauses(speech: Speech, value: Value) -> list[tuple[Value, str]]:
    steps, said = listed(value), []
    actor = speech.memory.actor
    speech.remember(actor="you")
    while steps:
        text, used = _clause(speech, steps)
        said.append((steps[used - 1], text + where(speech)))
        steps = steps[used:]
    speech.remember(actor=actor)
    return said


def _as_actor(speech: Speech, who: Value) -> str:
    text = speech.say("player", who or "you")
    speech.remember(actor=who or "you")
    mentions.mention(speech, that("decider"), "player")
    return text


FORMS: dict[str, Form] = {
    "steps": lambda speech, value: series(speech, voiced(speech, clauses(speech, value))) or "do nothing",
    "actions": _actions,
    "cost": lambda speech, step: _actions(speech, step),
    "paying": lambda speech, value: speech.say("actions", value, Subject(mood="ongoing")),
    "actor": _as_actor,
    "options": lambda speech, value: joined([speech.aside("actions", each) for each in listed(value)], "or"),
}
