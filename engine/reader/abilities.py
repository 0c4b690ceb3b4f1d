"""Tells what kind of ability a line is, and reads its parts."""

from __future__ import annotations

import re

from .effects import Effect
from .grammar import Grammar
from .hints import Hints
from .meanings import Data, Unsure, many, parts_of, terms, word_of
from .mentions import UNKNOWN, Mention
from .parser import Parser
from .references import Scope, with_condition
from .text import spell_out, split, words
from .tidy import finish, tidy

_LOYALTY = re.compile(r"\[?([+-]?)([0-9]{1,4}|X)\]?: ")
_CHAPTERS = re.compile(r"([IVX]{1,4}(?:, [IVX]{1,4}){0,9}) — ")
_ANCHORS = re.compile(r"As ~ enters, choose (\w+) or (\w+)\.\s• \1 — ([^•]*)\s• \2 — ([^•]*)")
_LABEL = re.compile(r"((?:[^\s—:\"{•]+ ){1,7})— (?!•)")
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"]
_TRIGGER_WORDS = ("when", "whenever", "at")
_MOST_CHARACTERS = 3000
# Static abilities in which X is that of the spell.
_KNOW_X = ("unpreventable", "additional_cost", "alternative_cost", "as_enters", "enters_with", "enters_tapped",
           "enters_as_copy_and")  # fmt: skip


class AbilityReader:
    def __init__(self, grammar: Grammar, hints: Hints, parsers: list[Parser] | None = None) -> None:
        self._parsers = parsers
        self._grammar = grammar
        self._hints = hints
        self._known: dict[tuple[str, bool], list[Data] | None] = {}

    def parser(self, parts: list[str]) -> Parser:
        parser = Parser(self._grammar, parts, self.quoted)
        if self._parsers is not None:
            self._parsers.append(parser)
        return parser

    def quoted(self, text: str) -> list[Data]:
        return self.read(re.sub(r"(?<!\w)'(.+)'(?!\w)", r'"\1"', text[:_MOST_CHARACTERS]), False) or []

    def read(self, line: str, on_spell: bool) -> list[Data] | None:
        """The abilities on a line, or None if it is part of what an instant or sorcery does."""
        key = (line, on_spell)
        if key not in self._known:
            try:
                if len(line) > _MOST_CHARACTERS:
                    raise Unsure
                self._known[key] = self._line(line, on_spell)
            except (Unsure, RecursionError):
                self._known[key] = [self._hints.ability("keyword", line, on_spell) | {"unread": "static"}]
        return self._known[key]

    def spell(self, lines: list[str], abilities: list[Data]) -> Data:
        """What an instant or sorcery does. It may refer to what its additional cost used."""
        scope = Scope("X")
        scope.on_spell = True
        for ability in abilities:
            for paid in many(ability.get("additional_cost")) if isinstance(ability, dict) else ():
                if isinstance(paid, dict) and "as" in paid:
                    verb = word_of(paid)
                    scope.mentions.append(Mention("outcome", {"that": f"paid_{verb}"}, frozenset({verb})))
        effect = self._effect(scope)
        try:
            for line in lines:
                effect.add(words(self._unlabelled(line)[1]))
            return finish({"spell": effect.instructions})
        except (Unsure, RecursionError):
            return {"spell": [self._hints.part("effect", " ".join(lines))]}

    def _effect(self, scope: Scope) -> Effect:
        return Effect(scope, self.parser, self._hints)

    def _unlabelled(self, line: str) -> tuple[Data, str]:
        """Take off an ability word, which means nothing (207.2c), or a keyword that qualifies the ability."""
        found = _LABEL.match(line)
        if not found or "not a label" in self._hints.find("part", found[1]):
            return None, line
        return self.parser(words(found[1])).whole("label"), line[found.end() :]

    def _line(self, line: str, on_spell: bool) -> list[Data] | None:
        if anchors := _ANCHORS.fullmatch(line):
            return self._anchored({anchors[1]: anchors[3], anchors[2]: anchors[4]})
        if chapters := _CHAPTERS.match(line):
            return [self._chapter(chapters[1].split(", "), self._unlabelled(line[chapters.end() :])[1])]
        parts = words(line)
        keywords = self.parser(parts[:-1] if parts[-1:] == ["."] else parts).whole("keywords")
        if keywords is not None:
            try:
                return [finish(each) for each in Scope("X").abilities(tidy(keywords))]
            except Unsure:
                return [self._hints.ability("keyword", line, on_spell)]
        label, line = self._unlabelled(line)
        abilities = self._unlabelled_line(line, on_spell)
        if label is None:
            return abilities
        if abilities is None:
            raise Unsure
        return [_labelled(ability, label) for ability in abilities]

    def _unlabelled_line(self, line: str, on_spell: bool) -> list[Data] | None:
        parts = words(line)
        if not parts:
            return []
        if loyalty := _LOYALTY.match(line):
            amount: Data = int(loyalty[1] + loyalty[2]) if loyalty[2] != "X" else "X"
            amount = {"times": [-1, "X"]} if loyalty[1] + loyalty[2] == "-X" else amount
            return self._activated([{"loyalty": amount}], words(line[loyalty.end() :]), line)
        if parts[0].lower() in _TRIGGER_WORDS:
            if on_spell and "own trigger" not in self._hints.find("part", line):
                return None
            return self._triggered(parts, line, on_spell)
        if ":" in parts and not {".", "•"} & set(parts[: parts.index(":")]):
            colon = parts.index(":")
            if "—" in parts[:colon]:
                return [self._hints.ability("keyword", line, on_spell)]
            return self._activated(self._costs(parts[:colon]), parts[colon + 1 :], line)
        if on_spell and "about the spell" not in self._hints.find("part", line):
            return None if parts[-1] == "." or "•" in parts else [self._hints.ability("keyword", line, on_spell)]
        return self._statics(parts, line, on_spell)

    def _statics(self, parts: list[str], line: str, on_spell: bool) -> list[Data] | None:
        sentences = split(parts, ".")
        whole = self._static(parts[:-1] if parts[-1] == "." else parts)
        if whole is not None:
            return whole
        if not on_spell and (replacing := self._replacement(parts)):
            return replacing
        if len(sentences) > 1:
            each = [self._static(sentence) for sentence in sentences]
            if all(each):
                return [ability for found in each for ability in found or ()]
            if each[0] and sentences[1][0].lower() in _TRIGGER_WORDS:
                rest = parts[len(sentences[0]) + 1 :]
                return each[0] + self._triggered(rest, spell_out(rest), on_spell)
        unread = [self._hints.ability("static" if "." in parts else "keyword", line, on_spell)]
        alone = len(sentences) == 1 and "•" not in parts
        if on_spell and not (alone and "only about the spell" in self._hints.find("part", line)):
            # Some of it may be what the spell does.
            unread.append({"spell": [self._hints.part("effect", line)]})
        return unread

    def _static(self, parts: list[str]) -> list[Data] | None:
        parser = self.parser(parts)
        meaning = parser.whole("static") or parser.whole("keywords")
        if meaning is None:
            return None
        try:
            about_casting = terms(meaning, *_KNOW_X)
            abilities = Scope("X" if about_casting else None).abilities(tidy(meaning))
            elsewhere = self._hints.find("works_from", re.sub(r'"[^"]*"', "", spell_out(parts)))
            aimed = terms(abilities, "target") and not terms(abilities, "as_attacks")
            if aimed or (elsewhere and any("from" not in each for each in abilities)):
                return None
            return [each if word_of(each) == "additional_cost" else finish(each) for each in abilities]
        except Unsure:
            return None

    def _replacement(self, parts: list[str]) -> list[Data] | None:
        """A replacement effect that goes on to do several things, if every sentence of it can be read."""
        leads = self.parser(parts).prefixes("replacement_lead")
        if not leads or "•" in parts:
            return None
        lead, body = leads[max(leads)], parts[max(leads) :]
        key = next(key for key, value in lead.items() if value == [])
        if key == "instead" and "optional" not in lead:
            if "instead" not in split(body, ".")[0]:
                return None
            body.remove("instead")
        scope = Scope("X" if key == "as_enters" else None)
        try:
            (ability,) = scope.abilities(tidy(lead))
            effect = self._effect(scope)
            effect.add(body)
            if terms(effect.instructions, "unread", "target"):
                return None
            return [finish({**ability, key: effect.instructions})]
        except Unsure:
            return None

    def _anchored(self, lines: dict[str, str]) -> list[Data]:
        """A choice between abilities, each marked by an anchor word (614.12c)."""
        abilities: list[Data] = [{"as_enters": [{"keep_choice": {"choose": {"one_among": list(lines)}}}]}]
        for anchor, line in lines.items():
            chosen = {"check": "chosen", "is": {"one_among": [anchor]}}
            abilities += [with_condition(each, chosen) for each in self.read(line, False) or ()]
        return abilities

    def _chapter(self, numerals: list[str], text: str) -> Data:
        if not set(numerals) <= set(_ROMAN):
            raise Unsure
        effect = self._effect(Scope())
        effect.add(words(text))
        chapters = [_ROMAN.index(numeral) + 1 for numeral in numerals]
        return finish(
            {"whenever": {"counter_put": "self", "kind": "lore"}, "chapter": chapters, "do": effect.instructions}
        )

    def _triggered(self, parts: list[str], line: str, on_spell: bool) -> list[Data]:
        parser = self.parser(parts)
        commas = [
            index + 1
            for index, word in enumerate(parts)
            if word == "," and not parser.prefixes("list_goes_on", index + 1)
        ]
        heads = parser.prefixes("trigger")
        start = next((comma for comma in commas if comma - 1 in heads), None) or self._before_a_list(parts, heads)
        events = self._hints.find("events", spell_out(parts[: commas[0]] if commas else parts))
        events = [] if "any" in events else events
        try:
            if start is None:
                return [self._unsure(self._wider(heads, parts[: commas[0] - 1] if commas else []), line)]
            head = heads[start - 1]
            if word_of(head) == "whenever":
                events = list(dict.fromkeys(word_of(event) for event in many(tidy(head["whenever"]))))
            return [self._trigger(head, parser, parts, start, commas)]
        except Unsure:
            return [self._hints.ability("trigger", line, on_spell, events)]

    def _before_a_list(self, parts: list[str], heads: dict[int, Data]) -> int | None:
        """Where the effect starts, if its first words look like more of the trigger's list but make a sentence."""
        end = max(heads, default=0)
        sentences = split(parts[end + 1 :], ".")
        if heads and parts[end : end + 1] == [","] and sentences and self.parser(sentences[0]).whole("sentence"):
            return end + 1
        return None

    def _trigger(self, head: Data, parser: Parser, parts: list[str], start: int, commas: list[int]) -> Data:
        scope = Scope()
        (ability,) = scope.abilities(tidy(head))
        events = many(ability.get("whenever"))
        if (
            any(
                event.get(word) == "self" for event in events for word in ("enters", "cast", "cycled", "turned_face_up")
            )
            or {"becomes_marked": "self", "mark": "monstrous"} in events
        ):
            scope.x = "X"
        if parts[start : start + 1] == ["if"]:
            conditions = parser.prefixes("condition", start + 1)
            end = next((comma for comma in commas if comma - 1 in conditions), None)
            if "when" in ability:
                raise Unsure
            if end is None:
                return self._unsure(events, spell_out(parts))
            ability["if"], start = scope.condition(conditions[end - 1]), end
        if parts[start:] in ([], ["."]):
            raise Unsure
        body, rules = self._split_rules(parts[start:], scope)
        for rule in rules:
            if word_of(rule) != "triggers":
                raise Unsure
            ability["times_a_turn"] = rule["triggers"]
        effect = self._effect(scope)
        effect.add(body)
        zones = self._hints.find("works_from", re.sub(r'"[^"]*"', "", spell_out(parts)))
        own = [event for event in events if _is_own(event)]
        if own:
            # Where such a trigger works is for the rules to say, unless its condition names the zone.
            is_exiled = ability.get("if") == {"check": "self", "is": {"in": "exile"}}
            zones = ["exile"] if is_exiled or any(map(_while_exiled, own)) else []
            if len(own) < len(events) and any(map(self._is_elsewhere, own)):
                raise Unsure
        if zones and zones != ["battlefield"]:
            ability["from"] = zones
        return finish({**ability, "do": effect.instructions})

    def _is_elsewhere(self, event: Data) -> bool:
        gist = " ".join(map(str, [word_of(event), *(["from", event["from"]] if "from" in event else [])]))
        return _while_exiled(event) or "off the battlefield" in self._hints.find("part", f"event: {gist}")

    def _wider(self, heads: dict[int, Data], condition: list[str]) -> list[Data]:
        """The events of a trigger condition, less a last qualifier that is unread and can only narrow them."""
        for end in sorted(heads, reverse=True):
            if "only narrows" in self._hints.find("part", spell_out(condition[end:])):
                events = many(Scope().abilities(tidy(heads[end]))[0].get("whenever"))
                if events and not any("nth" in event for event in events):
                    return events
        raise Unsure

    def _unsure(self, events: list[Data], text: str) -> Data:
        """A trigger with an unread condition is in doubt only when its event happens."""
        unread = self._hints.ability("trigger", text, False)
        if (
            unread["from"]
            or "mana" in unread["may_affect"]
            or any(_is_own(event) and self._is_elsewhere(event) for event in events)
        ):
            raise Unsure
        only = [self._hints.part("restriction", text)]
        return finish(
            {"whenever": [{**event, "only": only} for event in events], "do": [self._hints.part("effect", text)]}
        )

    def _costs(self, parts: list[str]) -> list[Data]:
        whole = self.parser(parts).whole("costs")
        if whole is not None:
            return many(whole)
        return [
            each
            for part in split(parts, ",")
            for each in many(self.parser(part).whole("cost") or self._hints.part("cost", spell_out(part)))
        ]

    def _activated(self, costs: list[Data], body: list[str], line: str) -> list[Data]:
        has_x = any(isinstance(item, str) and (item == "X" or "{X}" in item) for item in parts_of(costs))
        scope = Scope("X" if has_x else None)
        try:
            paid = scope.cost(costs)
        except Unsure:
            paid = [self._hints.part("cost", line.partition(":")[0])]
        if terms(paid, "unread"):
            scope.mentions = UNKNOWN + scope.mentions
        if body in ([], ["."]):
            raise Unsure
        body, rules = self._split_rules(body, scope)
        effect = self._effect(scope)
        effect.add(body)
        prices = [rule for rule in rules if word_of(rule) in ("costs_less", "costs_more")]
        only = [rule for rule in rules if rule not in prices]
        if any(word_of(rule) == "triggers" for rule in only):
            raise Unsure
        zones = self._hints.find("works_from", re.sub(r'"[^"]*"', "", line))
        if any(word_of(each) in ("sacrifice", "exile") and each[word_of(each)] == "self" for each in paid):
            zones = self._hints.find("works_from", line.partition(":")[0])
        # An unread limit on spending changes no mana type, so it is kept as a restriction and not as an effect.
        limits = [
            each
            for each in effect.instructions
            if word_of(each) == "unread" and "limits the mana" in self._hints.find("part", each["text"])
        ]
        only += [self._hints.part("restriction", each["text"]) for each in limits]
        do = [each for each in effect.instructions if each not in limits]
        ability = {"cost": paid, "do": do, "only": only or None, "from": zones or None}
        if not prices:
            return [finish(ability)]
        # "This ability costs less" becomes an ability of its own, which finds this one by a keyword.
        mine = {"activated": "self", "keyword": f"costing {line.partition(':')[0]}"}
        changes = [finish({**price, "for": mine, "from": zones or None}) for price in prices]
        return [finish({**ability, "keyword": mine["keyword"]}), *changes]

    def _split_rules(self, parts: list[str], scope: Scope) -> tuple[list[str], list[Data]]:
        """Separate the sentences about the ability itself, such as "Activate only ...", from its effect."""
        body: list[str] = []
        rules: list[Data] = []
        for sentence in split(parts, "."):
            text = spell_out(sentence)
            if "about the ability" not in self._hints.find("part", re.sub(r'"[^"]*"', "", text)):
                body += [*sentence, "."]
                continue
            try:
                meaning = self.parser(sentence).whole("ability_rule")
                if meaning is None:
                    raise Unsure
                rules += many(Scope(scope.x).condition(meaning))
            except Unsure:
                rules.append(self._hints.part("restriction", text))
                if "•" in sentence:
                    body += [*sentence, "."]
        return body, rules


def _is_own(event: Data) -> bool:
    """Whether it happens to the card itself, or takes away what the card enchants."""
    tests = many(event[word_of(event)])
    return "self" in tests or (tests == ["enchanted"] and word_of(event) in ("dies", "leaves"))


def _while_exiled(event: Data) -> bool:
    return {"in": "exile"} in terms(event.get("provided"), "in")


def _labelled(ability: Data, label: Data) -> Data:
    if "while" in label:
        return with_condition(ability, label["while"])
    if word_of(ability) != "cost":
        raise Unsure
    return {**ability, **label, "only": many(ability.get("only")) + many(label.get("only")) or None}
