"""`keyword` items: a keyword's name and what it means, as one item."""

from __future__ import annotations

import marshal
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ..inference.cache import cached
from ..inference.language.files import Item, KnowledgeError
from ..inference.language.terms import freeze, listed, terms_in, thaw
from ..notation.meanings import handled_by
from ..notation.words import Notation, NotationError
from .citations import cited
from .collecting import Collector, Written, check_item
from .headings import Heading, heading_of
from .keyword_rules import bodies, offer_in, other_forms, word_of
from .language import WORDINGS, CardLanguage, lines_of
from .standins import StandIns

KEYS = ("id", "cites", "says", "means", "replaces")


def lower_keywords(
    items: Sequence[Item], grammar: Path, packaged: Sequence[Item] | None = None, written: Written | None = None
) -> list[Item]:
    """The items, with rules in the place of each `keyword`, and the word and wordings of each new one.

    `grammar` is the folder of packaged wordings. For a user's items, `packaged` holds the packaged ones, and
    the abilities that the keywords mean are added to `written`.
    """
    if not any(item.kind == "keyword" for item in items):
        return list(items)
    lowering = _Lowering(items, grammar, packaged)
    lowered = iter(lowering.all() if packaged is not None else cached("keywords", lowering.content(), lowering.all))
    if written is not None:
        written += lowering.written
    return [each for item in items for each in (next(lowered) if item.kind == "keyword" else [item])]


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


class _Lowering:
    def __init__(self, items: Sequence[Item], grammar: Path, packaged: Sequence[Item] | None) -> None:
        self._items = items
        self._grammar = grammar
        self._own = packaged is not None
        self._every = [*(packaged or ()), *items]
        self._keywords: list[_Keyword] = []
        self.written: Written = []

    def content(self) -> Iterable[bytes | Path]:
        """All that the packaged keywords are lowered from."""
        engine = Path(__file__).parent.parent
        items = [(item.data, item.file, item.line) for item in self._items if item.kind in ("keyword", "words")]
        code = [path for floor in ("lowering", "notation", "reader") for path in (engine / floor).glob("*.py")]
        return [marshal.dumps(items, 2), *sorted([*code, *self._grammar.glob("*.yaml")], key=str)]

    def all(self) -> list[list[Item]]:
        found = Collector()
        notation = Notation(self._every)
        for item in (item for item in self._items if item.kind == "keyword"):
            with found.trying():
                check_item(item, KEYS)
            with found.trying():
                self._add(_Keyword(item, heading_of(item, notation)))
        lowered = []
        for keyword in self._keywords:
            with found.trying():
                lowered.append(self._lower(keyword))
        found.errors += [] if found.errors else _circles(self._keywords, lowered)
        found.finish()
        return lowered

    def _add(self, keyword: _Keyword) -> None:
        for other in self._keywords if self._own else ():
            if other.heading.name == keyword.heading.name:
                place = f"{other.item.file}:{other.item.line}"
                raise keyword.item.error(f"{keyword.heading.title} is already written at {place}. Keep one of the two.")
        self._keywords.append(keyword)

    @cached_property
    def _notation(self) -> Notation:
        """With the new keywords, since one may use another."""
        return Notation([*self._every, *(item for keyword in self._keywords for item in keyword.word())])

    @cached_property
    def _language(self) -> CardLanguage:
        new = [keyword for keyword in self._keywords if self._own or not keyword.heading.declared]
        wordings = [item for item in self._items if item.kind in WORDINGS]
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
        wordings = keyword.wordings(fixed, stand_ins.only_mana, offered or has_rules)
        return [
            *self._rules(keyword, rules),
            *keyword.word(fixed),
            *(wordings if self._own or not heading.declared else ()),
        ]

    def _abilities(self, keyword: _Keyword, stand_ins: StandIns, line: Any) -> list[Any]:
        item = keyword.item
        if isinstance(line, str):
            text = stand_ins.in_text(line)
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
