"""Works out what the keywords of some files mean, together, since one may use another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..inference.language.files import Item, KnowledgeError
from ..inference.language.terms import freeze, listed, terms_in, thaw, words_in
from ..notation.meanings import handled_by
from ..notation.words import Notation, NotationError
from .citations import cited
from .collecting import Collector, Written, check_item
from .headings import Heading, heading_of
from .keyword_rules import action, bodies, offer_in, other_forms, word_of
from .language import WORDINGS, CardLanguage, lines_of
from .standins import StandIns

KEYS = ("id", "cites", "says", "means", "replaces")
_CARD = r"(?:this (?:spell|card|creature)|CARDNAME|~)"
_REWORDINGS = {
    rf"^You may pay an additional (\S+) as you cast {_CARD}": r"As an additional cost to cast ~, you may pay \1",
    rf"([Yy]ou may) cast {_CARD} (?:for|by paying) COST(?: rather than (?:paying )?its mana cost)?": (
        r"\1 pay COST rather than pay ~'s mana cost"
    ),
    rf"([Yy]ou may cast {_CARD} from your graveyard) (?:for|by paying) COST(?=\.| if)": (
        r"\1 by paying COST rather than paying its mana cost"
    ),
}
"""Reminder text and the rulebook word some costs in ways that the text of no card does."""


@dataclass
class _Keyword:
    item: Item
    heading: Heading

    def lowered(self, data: dict[str, Any]) -> Item:
        return replace(self.item, kind=next(iter(data)), data=data)

    def wordings(self, fixed: bool = False, only_mana: bool = False, offered: bool = True) -> list[Item]:
        name = self.heading.name
        phrases: dict[str, Any] = {}
        if not self.heading.declared:
            phrases = {"keyword": self.heading.wordings(fixed, only_mana), "keyword_name": {name: name}}
        phrases |= {"paid_keyword": {name: name}, "cast_keyword": {name: name}} if offered else {}
        return [self.lowered({"phrase": phrase, "reads": reads}) for phrase, reads in phrases.items()]

    def word(self, fixed: bool = False) -> list[Item]:
        return [] if self.heading.declared else [self.lowered(self.heading.word(fixed))]

    @property
    def may_be_action(self) -> bool:
        return not self.heading.declared and set(self.heading.keys) <= {"N"}

    def action(self) -> list[Item]:
        return [self.lowered(data) for data in self.heading.action()]


class Glossary:
    def __init__(self, items: Sequence[Item], grammar: Path, packaged: Sequence[Item] | None) -> None:
        self._items = items
        self._grammar = grammar
        self._own = packaged is not None
        self._every = [*(packaged or ()), *items]
        self._keywords: list[_Keyword] = []
        self._actions: list[Item] = []
        self.written: Written = []

    def all(self) -> list[list[Item]]:
        found = Collector()
        notation = Notation(self._every)
        for item in (item for item in self._items if item.kind == "keyword"):
            with found.trying():
                check_item(item, KEYS)
            with found.trying():
                self._add(_Keyword(item, heading_of(item, notation)))
        lowered = self._lower_each(found)
        found.errors += [] if found.errors else _circles(self._keywords, lowered)
        found.finish()
        return lowered

    def _lower_each(self, found: Collector) -> list[list[Item]]:
        """A meaning may tell a player to do another keyword, and that reads only once the other is worked out."""
        done: dict[int, list[Item]] = {}
        while True:
            trial, known = Collector(), len(self._actions)
            for place, keyword in enumerate(self._keywords):
                with trial.trying():
                    done[place] = done[place] if place in done else self._lower(keyword)
            if not trial.errors or len(self._actions) == known:
                found.errors += trial.errors
                return [done[place] for place in sorted(done)]
            for stale in ("_notation", "_language"):
                vars(self).pop(stale, None)

    def _add(self, keyword: _Keyword) -> None:
        for other in self._keywords if self._own else ():
            if other.heading.name == keyword.heading.name:
                place = f"{other.item.file}:{other.item.line}"
                raise keyword.item.error(f"{keyword.heading.title} is already written at {place}. Keep one of the two.")
        self._keywords.append(keyword)

    @cached_property
    def _notation(self) -> Notation:
        """With the new keywords, since one may use another."""
        return Notation(
            [*self._every, *self._actions, *(item for keyword in self._keywords for item in keyword.word())]
        )

    @cached_property
    def _language(self) -> CardLanguage:
        new = [keyword for keyword in self._keywords if self._own or not keyword.heading.declared]
        wordings = [item for item in (*self._items, *self._actions) if item.kind in WORDINGS]
        return CardLanguage(self._grammar, [*wordings, *(item for keyword in new for item in keyword.wordings())])

    def _lower(self, keyword: _Keyword) -> list[Item]:
        item, heading = keyword.item, keyword.heading
        has_rules = self._own and any(heading.name in handled_by(other) for other in self._items)
        if not item.data.get("means") and not has_rules:
            raise item.error(f"{heading.title} needs 'means': what it does, as a card would say it.")
        stand_ins = StandIns(item, heading)
        found = Collector()
        abilities = []
        for line in lines_of(item.data.get("means") or []):
            with found.trying():
                abilities += self._abilities(keyword, stand_ins, line)
        found.finish()
        self.written += [(item, freeze(ability)) for ability in abilities]
        templates = [stand_ins.template(ability) for ability in abilities]
        offered = any(map(offer_in, templates))
        if self._own and not heading.declared and not has_rules:
            _check_use(keyword, stand_ins, abilities, offered)
        fixed = stand_ins.fixed or (not heading.declared and not self._fit(stand_ins.with_x(abilities)))
        rules = bodies(heading, templates, stand_ins.lets, self._notation.keywords if self._own else ())
        for key in heading.left_out if self._own else ():
            if not self._is_served(keyword, key):
                rules[key] = other_forms(heading, key)
        declared = keyword.word(fixed)
        if self._own or not heading.declared:
            declared += keyword.wordings(fixed, stand_ins.only_mana, offered or has_rules)
        if keyword.may_be_action and _is_action(abilities):
            rules["action"] = action(heading, templates, stand_ins.lets)
            declared += keyword.action()
            self._actions += keyword.action()
        return [*self._rules(keyword, rules), *declared]

    def _abilities(self, keyword: _Keyword, stand_ins: StandIns, line: Any) -> list[Any]:
        item = keyword.item
        if isinstance(line, str):
            text = stand_ins.in_text(_as_printed(line))
            if self._language.is_instruction(text):
                # It is then one more thing that a spell with the keyword does.
                written = [thaw(each.but({"from": "stack"})) for each in self._language.read(text, "Sorcery")]
            else:
                written = thaw(self._language.abilities(item, "means", text, spelled=stand_ins.spelled))
        else:
            written = [stand_ins.in_notation(line)]
            if not self._own:
                # The packaged rules have words of their own, which the notation does not declare.
                return written
        try:
            abilities = thaw(self._notation.check(written, "ability*"))
        except NotationError as error:
            raise item.error(
                f"{keyword.heading.title}: {stand_ins.spelled(str(error))}", error.key or "means"
            ) from None
        # `activate` picks out an ability by its keyword.
        named = {"keyword": keyword.heading.name}
        return [{**each, **named} if word_of(each) == "cost" and "keyword" not in each else each for each in abilities]

    def _fit(self, abilities: list[Any]) -> bool:
        try:
            self._notation.check(abilities, "ability*")
        except NotationError:
            return False
        return True

    def _is_served(self, keyword: _Keyword, key: str) -> bool:
        """Whether another rule gives a meaning to the form of the keyword that has this key."""
        rules = (item.data for item in self._every if item.kind == "rule")
        replaced = listed(freeze(keyword.item.data.get("replaces")))
        others = (rule.get("when") for rule in rules if rule["rule"] not in replaced)
        patterns = (term for term in terms_in(freeze(list(others))) if term.head == keyword.heading.name)
        return any(term[key] is not None for term in patterns)

    def _rules(self, keyword: _Keyword, rules: dict[str, dict[str, Any]]) -> list[Item]:
        item, heading = keyword.item, keyword.heading
        name = item.data.get("id") or heading.name.replace(" ", "-")
        if self._own and not heading.declared and "id" not in item.data:
            taken = any(other.data.get("rule") == name for other in self._every)
            name = f"{name}-keyword" if taken else name
        text = [line for line in lines_of(item.data.get("means")) if isinstance(line, str)]
        common = {
            "cites": cited(item, heading.title, always=True) if self._own else item.data.get("cites"),
            "says": item.data.get("says") or f'{item.data["keyword"]} means "{" ".join(text)}"' * bool(text),
            "handles": [heading.name],
            "replaces": item.data.get("replaces"),
        }
        common = {key: value for key, value in common.items() if value}
        return [
            keyword.lowered({"rule": f"{name}-{about}", "part_of": name, **common, **body})
            if place
            else keyword.lowered({"rule": name, **common, **body})
            for place, (about, body) in enumerate(rules.items())
        ]


def _as_printed(line: str) -> str:
    for said, printed in _REWORDINGS.items():
        line = re.sub(said, printed, line)
    return line


def _is_action(abilities: list[Any]) -> bool:
    """Instructions that need nothing announced beforehand can be followed in the middle of any effect."""
    announced = {"target", "modes", "X"}.intersection(words_in(freeze(abilities)))
    return bool(abilities) and not announced and all(word_of(ability) == "spell" for ability in abilities)


def _check_use(keyword: _Keyword, stand_ins: StandIns, abilities: list[Any], offered: bool) -> None:
    item, heading = keyword.item, keyword.heading
    for value in heading.keys:
        if value not in stand_ins.used:
            raise item.error(f"'means' never uses {value}. Write it there, or leave it out of the name.", "means")
    if not offered and any(term["cast_with"] == heading.name for term in terms_in(freeze(abilities))):
        line = "As an additional cost to cast this spell, you may pay COST."
        raise item.error(f"Nothing lets a player pay the {heading.name} cost. Add a line such as '{line}'", "means")


def _circles(keywords: list[_Keyword], lowered: list[list[Item]]) -> list[KnowledgeError]:
    """A keyword that includes itself would be spelled out without end."""
    includes = {
        keyword.heading.name: [
            word_of(fact["means"]["ability"]) for item in items for fact in item.data.get("then", ()) if "means" in fact
        ]
        for keyword, items in zip(keywords, lowered, strict=True)
    }
    errors = []
    for keyword in keywords:
        reached = list(includes[keyword.heading.name])
        for word in reached:
            reached += [other for other in includes.get(word, ()) if other not in reached]
        if keyword.heading.name in reached:
            message = f"{keyword.heading.title} is explained by itself. Say in 'means' what it does."
            errors.append(keyword.item.error(message, "means"))
    return errors
