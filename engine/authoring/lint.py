"""Finds mistakes in knowledge files, rules that can never fire, and citations that the rules text does not bear out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..cards import written
from ..cards.clauses import RulesText
from ..cards.concordance import Concordance
from ..cards.designed import is_text
from ..cards.folders import packaged
from ..cards.ledger import is_accounted, packaged_ledger
from ..cards.names import fold
from ..checking.review import review
from ..explain.clauses import concordance
from ..explain.describe import cites
from ..inference.language.files import Item, KnowledgeError, Mistakes, mistakes_in, suggest
from ..inference.language.rules import Body, Rule
from ..inference.language.syntax import Condition
from ..inference.language.terms import Term, freeze, words_in
from ..loading import Knowledge
from ..lowering.packaged import packaged_items, written_items
from ..notation.unhandled import Missing, unread_in
from . import accounting, ambiguity, law


class Finding(NamedTuple):
    file: str
    line: int
    level: str
    """`error` or `warning`."""
    message: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}: " if self.line else f"{self.file}: " if self.file else ""
        return f"{place}{self.level}: {self.message}"


@dataclass
class Report:
    findings: list[Finding] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What could not be checked."""


def _found(error: KnowledgeError, level: str = "error") -> Finding:
    return Finding(error.file or "", error.line or 0, level, error.message)


def check(
    load: Callable[[], Knowledge],
    folder: Path | None = None,
    editions: Sequence[RulesText] = (),
    ambiguous: bool = False,
) -> Report:
    """Check the files of a folder, or with none all that `load` loads. `editions` add to the imported ones."""
    report = Report(list(_empty(folder)) if folder else [])
    if report.findings:
        return report
    try:
        knowledge = load()
        hints = knowledge.reader.hints()
    except KnowledgeError as error:
        warnings = error.warnings if isinstance(error, Mistakes) else []
        return Report(sorted([*map(_found, mistakes_in(error)), *(_found(each, "warning") for each in warnings)]))

    @cache
    def inside(file: str) -> bool:
        return folder is None or Path(file).resolve().is_relative_to(folder.expanduser().resolve())

    def items(*kinds: str) -> list[Item]:
        return [item for kind in kinds for item in knowledge.items(kind) if inside(item.file)]

    found = report.findings
    found += _cards(knowledge, items(*written.KINDS))
    found += _ignored_keys(knowledge, items("words"))
    # Loading has checked a user's items, and leaves the packaged ones to be checked here.
    mistakes = [_found(each, "warning") for each in knowledge.warnings if inside(each.file or "")]
    if inside(str(packaged("knowledge"))) or (folder and _is_packaged(folder)):
        errors, warnings = review(knowledge, packaged=True)
        errors += law.breaches(written_items(), packaged_items())
        errors += _unaccounted(knowledge, editions)
        mistakes += [_found(each) for each in errors if inside(each.file or "")]
        mistakes += [_found(each, "warning") for each in warnings if inside(each.file or "")]
    found += mistakes
    stated = [item for item in knowledge.rules() if inside(item.file)]
    found += _rulings(knowledge, stated)
    said = {(each.file, each.line) for each in mistakes}
    rules = [rule for rule in knowledge.reasoner.rules if inside(rule.file)]
    found += [each for each in _never_firing(knowledge, rules) if (each.file, each.line) not in said]
    found += _citations(knowledge, stated + items("define"), editions, report.notes)
    if ambiguous:
        # Real cards are read without a folder's own cards, so only its wordings can change them.
        real = folder is None or bool(items("phrase", "prefer"))
        found += _ambiguous(knowledge, items(*written.KINDS), real, report.notes)
    for hint in hints:
        place = re.match(r"(.+?):(\d+): (.*)", hint, re.S)
        if place and inside(place[1]):
            found.append(Finding(place[1], int(place[2]), "warning", place[3]))
    found.sort()
    return report


def _ambiguous(knowledge: Knowledge, items: list[Item], real: bool, notes: list[str]) -> list[Finding]:
    pool = knowledge.cards
    printed, designed = [*ambiguity.printed_faces(pool)] if real else [], [*ambiguity.designed_faces(pool, items)]
    found = [
        *ambiguity.rivalries(knowledge.reader, printed),
        *ambiguity.rivalries(knowledge.reader.with_subtypes(pool.written.subtypes), designed),
    ]
    cards, read = len({each.card for each in found}), len({name for name, _ in (*printed, *designed)})
    notes.append(f"The order of the wordings decides the reading of {cards:,} of {read:,} cards with text.")
    if real and not printed:
        notes.append("Real cards were not read again. Import them, or set JUDGECALL_SOURCE.")
    return [_found(each, "warning") for each in ambiguity.in_words(found)]


def _unaccounted(knowledge: Knowledge, editions: Sequence[RulesText]) -> list[KnowledgeError]:
    rulebook = dict(editions).get(knowledge.edition) or knowledge.cards.store.clauses(knowledge.edition)
    try:
        return list(accounting.breaches(packaged_ledger(), accounting.decided_by(packaged_items()), rulebook))
    except KnowledgeError as error:
        return [error]


def _is_packaged(folder: Path) -> bool:
    return folder.expanduser().resolve().is_relative_to(packaged("knowledge").resolve())


def _empty(folder: Path) -> Iterator[Finding]:
    folder = folder.expanduser()
    if not folder.is_dir():
        yield Finding(str(folder), 0, "error", "There is no such folder.")
        return
    files = [file for file in folder.rglob("*") if file.suffix.lower() in (".yaml", ".yml", ".xml") and file.is_file()]
    if all(any(part.startswith(".") for part in file.relative_to(folder).parts) for file in files):
        yield Finding(str(folder), 0, "error", "This folder has no .yaml files.")


def _cards(knowledge: Knowledge, items: list[Item]) -> Iterator[Finding]:
    pool = knowledge.cards
    seen: dict[tuple[str, str, bool], Item] = {}
    own = set(map(id, knowledge.own))
    for item in items:
        name = item.data[item.kind]
        first = seen.setdefault((item.kind, fold(name), id(item) in own), item)
        if first is not item:
            yield _found(item.error(f"This replaces '{name}' at {first.file}:{first.line}."), "warning")
        try:
            pool.written.check(item)
        except KnowledgeError as error:
            yield _found(error)
            continue
        if item.kind in ("second_face", "color_indicator", "battle"):
            yield from _unknown_card(knowledge, item, name)
        elif id(item) in own:
            missing: Missing = []
            for face in pool.written.card(item).faces:
                pool.screen.face(face, missing)
                yield from _unread_text(item, face)
            for kind, word in dict.fromkeys(missing):
                message = f"No rule handles the {kind} '{word}', so part of {name} is not understood."
                yield _found(item.error(message, word), "warning")


def _unread_text(item: Item, face: Term) -> Iterator[Finding]:
    if any(is_text(source) for source in item.data.get("faces", [item.data])):
        for part in unread_in(face):
            yield _found(item.error(f'No wording reads "{part["text"] or part.value}".', "text"), "warning")


def _unknown_card(knowledge: Knowledge, item: Item, name: str) -> Iterator[Finding]:
    if knowledge.cards.name_of(name) is None:
        hint = suggest(name, knowledge.cards.suggest(name))
        yield _found(item.error(f"No card is named '{name}'.{hint}", name), "warning")


def _ignored_keys(knowledge: Knowledge, items: list[Item]) -> Iterator[Finding]:
    """A word counts as understood once a rule handles it, so a key of it that no rule names would be dropped."""
    logic = [{**item.data, "says": ""} for item in knowledge.items("rule") + knowledge.items("define")]
    named = set(re.findall(r"\w+", str(logic))) | knowledge.built_in
    for item in items:
        kind = item.data["words"]
        for signature in item.data["are"] if kind != "face" else ():
            word = signature.partition("(")[0]
            if word != "unread" and word not in knowledge.built_in and knowledge.handles(kind, word):
                for key in sorted(set(re.findall(r"(\w+)\?\(", signature)) - named):
                    message = f"The {kind} '{word}' counts as understood, but no rule reads its key '{key}'."
                    yield _found(item.error(message, signature), "warning")


def _rulings(knowledge: Knowledge, items: list[Item]) -> Iterator[Finding]:
    for item in items:
        if ruling := item.data.get("ruling"):
            yield from _unknown_card(knowledge, item, str(ruling["card"]))
            try:
                date.fromisoformat(str(ruling["date"]))
            except ValueError:
                yield _found(item.error(f"'{ruling['date']}' is no date. Write it as YYYY-MM-DD.", "date"))


def _needed(body: Body) -> list[Condition]:
    """The facts without which a rule cannot hold."""
    nested = [inner for condition in body.when if condition.op == "exists" for inner in condition.bodies[0]]
    return [condition for condition in body.when + nested if condition.op == "fact"]


def _never_firing(knowledge: Knowledge, rules: list[Rule]) -> Iterator[Finding]:
    reasoner = knowledge.reasoner
    own_types = {item.data["fact"] for item in knowledge.own if item.kind == "fact"}
    # The game gives facts of the packaged types. A user's types have only what rules conclude.
    possible = set(reasoner.types) - own_types
    makers = [reasoner.bodies(rule)[0] for name in own_types for _, rule, _ in reasoner.concluding.get(name, ())]
    while fresh := {
        conclusion.type
        for body in makers
        if all(condition.type in possible for condition in _needed(body))
        for conclusion in body.then
        if conclusion.type not in possible
    }:
        possible |= fresh
    own = set(map(id, knowledge.own))
    words = _known_words(knowledge)
    for rule in rules:
        reasons = list(_contradictions(rule.item))
        for condition in _needed(reasoner.bodies(rule)[0]):
            if condition.type not in possible:
                reasons.append((f"no rule that can fire concludes '{condition.type}'.", condition.type))
            elif condition.type in own_types:
                reasons += _never_concluded(knowledge, condition)
            if id(rule.item) in own:
                heads = [part.value for p in condition.patterns.values() for part in p.walk() if part.kind == "term"]
                reasons += [(f"nothing makes the word '{w}'.{suggest(w, words)}", w) for w in heads if w not in words]
        for reason, key in reasons[:1]:
            yield _found(rule.item.error(f"Rule '{rule.id}' can never fire: {reason}", key), "warning")


def _known_words(knowledge: Knowledge) -> set[str]:
    """The words of the notation and the packaged rules, and those that a user's rules build."""
    words = {word for kind in knowledge.notation.words.values() for word in kind} | knowledge.built_in
    own = set(map(id, knowledge.own))
    for item in knowledge.items("rule") + knowledge.items("define"):
        built = [item.data.get("then"), item.data.get("gives"), *_computed(item.data.get("when"))]
        words.update(re.findall(r"\w+", str(built)) if id(item) in own else words_in(freeze(item.data)))
    return words


def _computed(when: object) -> list[object]:
    conditions = when if isinstance(when, list) else [when]
    return [each for each in conditions if isinstance(each, dict) and each.keys() & {"let", "any", "collect", "member"}]


def _contradictions(item: Item) -> Iterator[tuple[str, str]]:
    when = item.data.get("when")
    conditions = [each for each in (when if isinstance(when, list) else [when]) if isinstance(each, dict)]
    for condition in conditions:
        if "not" in condition and (condition["not"] in conditions or condition["not"] in [[c] for c in conditions]):
            yield "it needs a condition both to hold and not to hold.", "not"
        if "test" in condition and condition["test"] in ("no", 0):
            yield "its test is always false.", "test"


def _never_concluded(knowledge: Knowledge, condition: Condition) -> Iterator[tuple[str, str]]:
    """A field wanted with a fixed value, where every rule concludes some other fixed value."""
    fields = knowledge.reasoner.types[condition.type].fields
    conclusions = [
        entry[condition.type]
        for _, rule, _ in knowledge.reasoner.concluding[condition.type]
        for entry in (rule.item.data["then"] if isinstance(rule.item.data["then"], list) else [rule.item.data["then"]])
        if isinstance(entry, dict) and condition.type in entry
    ]
    for place, pattern in condition.patterns.items():
        given = [each.get(fields[place]) if isinstance(each, dict) else None if place else each for each in conclusions]
        fixed = bool(given) and not re.search(r"[$=]", str(given))
        if pattern.kind == "constant" and fixed and pattern.value not in map(freeze, given):
            hint = suggest(pattern.value, map(str, given))
            yield f"no rule concludes '{condition.type}' with {fields[place]} '{pattern.value}'.{hint}", condition.type


def _change(newer: Concordance, number: str) -> str | None:
    """What has become of a cited clause in another edition."""
    found = newer.theirs.get(number)
    if found is None:
        if newer.cited and number in newer.text and number not in newer.ours:
            return "reads differently"
        return "was not found: it has gone, moved or changed" if number in newer.text else "does not exist"
    changes = [f"is {found}"] * (found != number) + ["reads differently"] * newer.is_reworded(number)
    return ", and ".join(changes) or None


def _citations(
    knowledge: Knowledge, items: list[Item], given: Sequence[RulesText], notes: list[str]
) -> Iterator[Finding]:
    store = knowledge.cards.store
    texts = {edition: store.clauses(edition) for edition in store.editions()} | dict(given)
    cited = texts.get(knowledge.edition)
    others = sorted(({edition for edition, _ in given} - {knowledge.edition}) or texts.keys() - {knowledge.edition})
    # An imported edition older than ours says nothing of what has changed since, unless it was asked for.
    other = others[-1] if others and (given or not cited or others[-1] > knowledge.edition) else None
    if not texts:
        notes.append("Citations were not checked. Import the Comprehensive Rules, or give them with --rules FILE.")
    elif not cited:
        notes.append(f"Wording was not compared. That needs the cited edition too, of {knowledge.edition}.")
    newer = texts[other] if other else {}
    beside = concordance(knowledge, other, newer, cited or {}) if other else None
    for item in items:
        for number in cites(item):
            if not re.match(r"\d{3}(\.|$)", number):
                continue  # a house rule's own label
            if not re.fullmatch(r"\d{3}(\.\d+[a-z]{0,2})?", number):
                yield _found(item.error(f"'{number}' is no clause number. Write one such as 603.2c.", number))
            elif number.startswith("999") and texts:
                yield _found(
                    item.error(f"{number} is no clause. For a house rule, write 'cites: house rule'.", number),
                    "warning",
                )
            elif cited and number not in cited:
                level = "warning" if number in newer else "error"
                yield _found(item.error(f"The rules of {knowledge.edition} have no clause {number}.", number), level)
            elif beside and is_accounted(number) and number not in beside.outline and number in newer:
                ours = f" That of {other} is cited as {beside.ours[number]}." if number in beside.ours else ""
                lacking = f"The rules of {knowledge.edition} have no clause {number}.{ours}"
                yield _found(item.error(lacking, number), "warning")
            elif beside and (beside.cited or is_accounted(number)) and (change := _change(beside, number)):
                yield _found(item.error(f"In the rules of {other}, clause {number} {change}.", number), "warning")
