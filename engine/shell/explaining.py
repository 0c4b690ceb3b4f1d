"""The commands that show proofs: ask, why, why all, why not and export."""

from __future__ import annotations

import re
from dataclasses import replace
from functools import partial

from ..explain import proofs
from ..explain.proofs import Line
from ..game.commands import GameError
from ..inference import Value, View, freeze, why_not
from ..inference.language.sentences import sentence
from ..language.parser import parse
from ..language.text import key, mana, plain
from ..language.vocabulary import EFFECTS, QUERIES
from . import inspecting, rulebook, saving
from .answer import Answer, JudgeError, listing, proved
from .session import Session

_USAGE = "Write 'why' after an answer, 'why 2', 'why all', 'why not cast Opt', 'why not RULE' or 'why not SENTENCE'."
_ASKED = {"cast": "can cast", "play": "can play", "activate": "can activate"}
_FORMATS = {"mermaid": proofs.mermaid, "graphviz": proofs.graphviz, "dot": proofs.graphviz}


def _last(session: Session) -> Answer:
    if session.last is None:
        raise JudgeError("unsupported", "There is no answer to explain. Ask a question first.")
    return session.last


def _shown(answer: Answer, lines: list[Line]) -> Answer:
    return replace(answer, answer=proofs.tree(lines), message="", details=(), assumed=(), _figure=lines)


def _explained(session: Session, answer: Answer, whole: bool = False) -> Answer:
    from . import reasons

    answer = reasons.with_grounds(answer)
    lines = proofs.whole(answer.proof) if whole else reasons.lines(session, answer)
    return _shown(answer, lines or reasons.unreasoned(answer))


def why(session: Session, text: str) -> Answer:
    words = plain(text).rstrip("?!. ")
    if key(words) in ("", "all", "not", "not all", "is that", "so"):
        return _explained(session, _last(session), whole=key(words).endswith("all"))
    if re.fullmatch(r"\d{1,9}", words):
        from . import reasons

        answer = reasons.with_grounds(_last(session))
        return _shown(answer, [reasons.opened(session, answer, int(words))])
    if found := re.fullmatch(r"(?:can't|cant|cannot|couldn't) (.+) produce (.+)", words, re.I):
        session.run(f"could produce {found[1]}")
        return _missing_type(session, found[2])
    if found := re.fullmatch(r"(not|can't|cant|cannot|can not) (.+)", words, re.I):
        rest = found[2]
        if session.last_command and session.last_command.verb == "could produce" and _is_mana(rest):
            return _missing_type(session, rest)
        opening = re.match(r"(\w+) ?(:|$)", rest)
        if opening and (opening[2] or opening[1] in session.knowledge.reasoner.types) and inspecting.is_pattern(rest):
            return _missing_fact(session, rest)
        if found[1].lower() == "not":
            return _why_not(session, rest)
        return _tried(session, f"can {rest}", refused=True)
    return _tried(session, words, refused=False)


def ask(session: Session, text: str) -> Answer:
    if inspecting.is_pattern(text) or key(text).replace(" ", "_") in session.knowledge.reasoner.types:
        return inspecting.ask(session, text)
    # The phrasebook is loaded only when a sentence is asked.
    from . import asking

    return asking.ask(session, text)


def _why_not(session: Session, text: str) -> Answer:
    """The words are a command if they can be, else a rule's id, else a sentence."""
    from . import following

    if chosen := re.fullmatch(r"rul(?:e|ing) (.+)", text, re.I):
        return following.why_not(session, rulebook.named(session, text) or rulebook.find(session, chosen[1]))
    command, fault = None, None
    try:
        command = None if "$" in text else parse(text, session.names())
    except GameError as error:
        fault = error
    # "Forest is destroyed" and "opp gains 3 life" read as commands too, but ask after what did not happen.
    reworded = command and command.verb in (*EFFECTS, "place") and command.verb not in text.lower().split()[:2]
    if command and not reworded:
        try:
            return _tried(session, text, refused=True)
        except (GameError, JudgeError) as error:
            # A user's own sentence can look like a question about some card.
            if error.kind != "unknown-name":
                raise
    if rules := rulebook.named(session, text):
        return following.why_not(session, rules)
    if " " not in text and not (fault and "Write it as" in str(fault)):
        raise JudgeError("syntax", f"{rulebook.unknown(session, text).message} {_USAGE}")
    try:
        return _missing_sentence(session, text)
    except (GameError, JudgeError) as error:
        as_command = fault and (fault.kind not in ("syntax", "unsupported") or "Write it as" in str(fault))
        if error.kind == "syntax" and (command or as_command):
            return _tried(session, text, refused=True)
        raise


def _missing_sentence(session: Session, text: str) -> Answer:
    from . import asking

    answer = asking.why_not(session, text)
    if answer is None:
        last = _last(session)
        return replace(_explained(session, last), message=f"That is so. {last.message.removeprefix('Yes.')}".strip())
    return answer


def _is_mana(text: str) -> bool:
    try:
        return mana(text).count("{") == 1
    except GameError:
        return False


def _tried(session: Session, line: str, refused: bool) -> Answer:
    """The reasons for what a command would answer. The game stays as it is."""
    trial = session.scratch()
    try:
        names = trial.names()
        try:
            command = parse(line, names)
        except GameError:
            # "Why can't I attack with it?" has no `can` form.
            if not line.startswith("can "):
                raise
            command = parse(line[4:], names)
    except GameError as error:
        if error.kind in ("syntax", "unsupported"):
            raise JudgeError(error.kind, _USAGE) from None
        raise
    if command.verb in _ASKED:
        command = replace(command, verb=_ASKED[command.verb]) if not command.targets else command
    answer = trial.perform(command, tuple(names.notes))
    session.last, session.last_command = answer, command if command.verb in QUERIES else None
    shown = _explained(trial, answer)
    opening = "Nothing prevents it. " if refused and answer.answer in ("ok", "yes") else ""
    return replace(shown, message=(opening + answer.message).strip())


def _missing_type(session: Session, text: str) -> Answer:
    last = _last(session)
    symbol = mana(text)
    if symbol in last.answer:
        return replace(_explained(session, last), message=f"It could produce {symbol}.")
    for proof in last.proof:
        view, name, row = proof.support
        fields = dict(zip(view.rulebase.types[name].fields, row, strict=True))
        if "permanent" in fields:
            wanted = {"permanent": fields["permanent"], "type": symbol.strip("{}")}
            return replace(_failures(session, view, "could_produce", wanted), caveats=last.caveats)
    return _explained(session, last)


def _missing_fact(session: Session, text: str) -> Answer:
    view = session.game.view()
    inspecting.fact_type(session, text.partition(":")[0])
    conditions = inspecting.pattern(session, text)
    found = inspecting.fields_of(view, conditions[0])
    if found is None:
        raise JudgeError("syntax", _USAGE)
    name, written = found
    if inspecting.ask(session, text):
        return replace(_explained(session, _last(session)), message="That fact holds.")
    fields = {}
    for field, value in written.items():
        if value != "_" and not str(value).startswith("$"):
            # A word such as Forest may be a subtype or a name, so it is an object only where the type holds objects.
            things = inspecting.things_named(session, view, value)
            literal = field in ("name", "subtype", "type") or view.has(name, **{field: freeze(value)})
            fields[field] = things[0] if things and not literal else freeze(value)
    return replace(_failures(session, view, name, fields), caveats=inspecting.caveats(session))


def _failures(session: Session, view: View, name: str, fields: dict[str, Value]) -> Answer:
    kind = view.rulebase.types[name]
    row = tuple(fields.get(field, "something") for field in kind.fields)
    line = Line(f"It is not so that {sentence(kind, row, partial(session.game.name, view))}")
    failures = why_not(view, name, **fields)
    for failure in failures:
        rule = failure.rule
        reason = [Line(failure.words(session.game.name))]
        line.below.append(Line(f"{rule.id}: {rule.says}", rule.cites, reason, rule.house_rules))
    if not failures:
        line.below.append(Line("No rule concludes such a fact."))
    met = session.game.prove(support for failure in failures for support in failure.supports)
    cited = tuple(dict.fromkeys(cite for failure in failures for cite in failure.rule.cites))
    return _shown(replace(proved(Answer(""), met), cites=cited, rulings=()), [line])


def export(session: Session, text: str) -> Answer:
    from . import reasons

    whole = re.match(r"\s*all\s", text, re.I)
    form, *file = text[whole.end() if whole else 0 :].split(None, 1) or [""]
    if form.lower() not in _FORMATS:
        usage = "Write 'export mermaid' or 'export graphviz', and a file name if you want one."
        raise JudgeError("syntax", f"{usage} 'export all mermaid' draws every step.")
    answer = reasons.with_grounds(_last(session))
    if not answer.proof:
        raise JudgeError("unsupported", "The last answer has no proof to export.")
    diagram = _FORMATS[form.lower()](proofs.whole_graph(answer.proof) if whole else reasons.graph(session, answer))
    if not file:
        return replace(listing([diagram]), caveats=answer.caveats)
    path = saving.path_of(file[0])
    saving.write(path, diagram + "\n", diagram.partition("\n")[0])
    return Answer("ok", f"Wrote the proof to {path}.")
