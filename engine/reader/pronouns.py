"""Turns the pronouns in things, filters, amounts and conditions into names."""

from __future__ import annotations

from dataclasses import replace

from .meanings import QUOTED, Data, Unsure, fill, many, swap, terms, uses, word_of
from .mentions import CARDS, ENCHANTED_PLAYER, PLAYERS, Mention, by_name, of_filter
from .outcomes import part_done_by
from .referents import find, not_just_exiled, other_than
from .tidy import SELECTORS, check_placed, hoist_targets, is_plural, nouns, tidy

SUBJECT = "SUBJECT"
BATCH = "one_or_more"
LINKS = ("if_done", "if_not_done", "otherwise", "in_place", "amend", "keeps_types")
"""Sentences that change the one before; `effects.py` handles them."""

_IT = {"ref": "it"}
_CANDIDATE = {"that": "candidate"}
_NUMBERS = ("power", "toughness", "mana_value")
_TRAITS = ("colors_of", "creature_types_of", "card_types_of", "names_of")


class Pronouns:
    """What one ability has spoken of so far. Every method raises Unsure where it cannot be sure."""

    def __init__(self, x: Data = None) -> None:
        self.mentions: list[Mention] = []
        self.x = x
        """What X stands for here, if anything."""
        self.on_spell = False
        self.actor: Data = "you"
        self._step = 0
        self._names = 0
        self._notes: list[Data] = []
        self._crowded = False
        self._verb = ""
        """The word of the instruction in hand."""
        self._about: Data = None
        """The subject of the clause in hand."""
        self._difference: Data = None
        self._measured: Mention | None = None
        """The latest thing whose power, toughness or mana value was asked for."""

    def name(self, stem: str) -> str:
        self._names += 1
        return f"{stem}#{self._names}"

    def _spare(self, note: str, value: Data) -> Data:
        name = self.name("noted")
        self._notes.append({note: value, "as": name, "spare": "yes"})
        return {"that": name}

    def value(self, data: Data, acted_on: bool = False) -> Data:
        """Resolve things, a filter, an amount or a condition. What is acted on becomes the latest mention."""
        if isinstance(data, list):
            return [self.value(item, acted_on) for item in _in_one_zone(data)]
        if isinstance(data, str):
            return self._word(data, acted_on)
        word = word_of(data)
        if not isinstance(data, dict) or word == QUOTED:
            return data
        if word == "ref":
            return self._pronoun(data, acted_on)
        if word in ("subject", "player", "where", "first", "sealed", *LINKS):
            raise Unsure
        if word == "ahead":
            # It is written before what the instruction acts on, so it does not speak of that.
            crowded, self._crowded = self._crowded, False
            amount = self.value(data[word])
            self._crowded = crowded
            return amount
        if word in _NUMBERS and word_of(data[word]) == "ref":
            return {word: self._number_of(data[word])}
        if data == {"named": {"ref": "outcome", "of": "pick"}} and not any(
            m.nouns & {"pick", "*"} for m in self._outcomes()
        ):
            # With no name chosen, "that name" is that of the latest object.
            data = {"named": {"names_of": {"ref": "that"}}}
        if word == "those" and word_of(data[word]) == "ref" and "another" in many(data["which"]):
            # "The other cards exiled this way" are other than some of them, and not than this object.
            raise Unsure
        if word in _TRAITS and data[word] == _IT:
            data = {word: {**_IT, "beside": "yes"}}
        if word == "check" and word_of(data[word]) == "ref":
            data = self._tested(data)
        if word in SELECTORS:
            data = self._picking(_with_one_zone(data, word), word)
        term: Data = {}
        for key, value in data.items():
            term[key] = self.value(_apart_from(value, term["check"]) if "check" in term else value, key == "check")
        if word in SELECTORS:
            return self._selector(term, word, acted_on)
        if word == "down_to":
            term = self._without_targets(term)
        if word == "top" and acted_on:
            term = self._without_targets(term)
            value = None if uses(term, "actor") and self.actor == "actor" else self._spare("note", term)
            several = term["top"] != 1 or word_of(term["of"]) == "each"
            cards = Mention("object", value, frozenset({"card"}), self._step, several)
            self.mentions.append(cards if value else cards.marked("unnamed"))
        elif word in ("controller_of", "owner_of"):
            self.mentions.append(Mention("player", by_name(term), PLAYERS, self._step))
        elif word == "counters" and term["of"] == "self" and not self.mentions:
            self.mentions.append(Mention("object", "self"))
        return term

    def _number_of(self, ref: Data) -> Data:
        """In "the sacrificed creature's power, then ... its toughness", both numbers are of one thing."""
        earlier = self._measured
        try:
            things = self._pronoun({**ref, "verb": "measure"}, False)
        except Unsure:
            if ref != _IT or earlier is None or self._crowded or earlier.step < self._step - 2:
                raise
            things = earlier.value
        self._measured = Mention("object", things, step=self._step)
        return things

    def _picking(self, selector: Data, word: str) -> Data:
        """Settle what a selector's own words mean by its pile, and by "its controller"."""
        if selector[word] == "card" and word_of(selector.get("among")) == "ref":
            pile = find(self.mentions, selector["among"], self._step, False)
            if pile.sort == "object" and not pile.nouns & CARDS:
                return {**selector, word: {"any": ["card", "token"]}}
        if any(mention.sort == "object" and mention.value != "self" for mention in self.mentions):
            return selector
        for test in many(selector[word]):
            own = [ref for ref in terms(test, "ref") if ref["ref"] == "its_owner"]
            if own and word_of(test) in _NUMBERS and not terms(test, "such_that", "greatest", "least"):
                bound = swap(test[word_of(test)], own[0], _CANDIDATE)
                selector = swap(selector, test, {"such_that": {"number": {word_of(test): _CANDIDATE}, "is": bound}})
        return selector

    def _tested(self, check: Data) -> Data:
        """In "if it's a land card", "it" is no token; and a card that is "an instant spell" has yet to be cast."""
        ref = {**check["check"], "said_to_be": sorted(nouns(check["is"]))}
        try:
            is_card = "else" not in ref and find(self.mentions, ref, self._step, True).nouns == {"card"}
        except Unsure:
            # Only this object, or a spell, can have been kicked.
            others = any("spell" in m.nouns or m.value is None for m in self.mentions if m.sort == "object")
            if ref["ref"] != "it" or others or not terms(check["is"], "cast_with") or not self._has_come_up("self"):
                raise
            return {**check, "check": "self"}
        if is_card:
            return {"check": ref, "is": fill(check["is"], {"spell": "card"})}
        return {**check, "check": ref}

    def _outcomes(self) -> list[Mention]:
        return [mention for mention in self.mentions if mention.sort == "outcome"]

    def _has_come_up(self, things: Data) -> bool:
        return any(mention.value == things for mention in self.mentions)

    def _word(self, word: str, acted_on: bool) -> Data:
        if word == "X":
            if self.x is None:
                raise Unsure
            return self.x
        if word in (SUBJECT, BATCH):
            raise Unsure
        if word in ("defending_player", ENCHANTED_PLAYER):
            word = "enchanted" if word == ENCHANTED_PLAYER else word
            self.mentions.append(Mention("player", word, PLAYERS, self._step))
        elif word in ("self", "enchanted") and (acted_on or not any(m.sort == "object" for m in self.mentions)):
            self.mentions += of_filter(word, word, self._step if acted_on else 0)
        return word

    def _pronoun(self, ref: Data, acted_on: bool) -> Data:
        if ref["ref"] == "actor":
            return self.actor
        if ref["ref"] == "difference" and self._difference:
            return self._difference
        if ref["ref"] == "it" and self._crowded:
            raise Unsure
        if "else" in ref and not any(m.sort == "outcome" and m.nouns & {"*", *many(ref["of"])} for m in self.mentions):
            choices = {m.step for m in self.mentions if m.sort == "outcome" and "note" in m.nouns}
            chosen = [m for m in self.mentions if m.sort == "player" and m.step in choices]
            if chosen and ref.get("noun") == "player":
                # "Choose target opponent. ... the chosen player"
                return find(chosen, {"ref": "player"}, self._step, acted_on).value
            return self._exiled(ref["else"], acted_on) if ref["of"] == "exile" else ref["else"]
        mention = find(
            self.mentions, {**ref, "verb": self._verb} if ref["ref"] == "amount" else ref, self._step, acted_on
        )
        if "pooled" in mention.marks and mention.sort == "object" and self.actor != "you":
            # It may be only that player's share.
            raise Unsure
        if ref["ref"] == "rest" and "pooled" in mention.marks and self.actor == "actor":
            mention = replace(mention, value={"those": mention.value, "which": {"owner": {"is": "actor"}}})
        if "by" in ref or "own" in ref:
            mention = replace(mention, value=part_done_by(mention, self.value(ref.get("by", "you"))))
        if ref["ref"] == "pile" and mention.sort == "outcome" and mention not in self.mentions:
            self.mentions.append(mention)
        others = any(m.sort == "object" and m.value != "self" for m in self.mentions)
        if self.on_spell and mention.value == "self" and others:
            # In "if this spell was kicked, it ...", only damage is surely the spell's doing.
            raise Unsure
        if (acted_on or "whose" in ref) and mention.sort == "object":
            again = replace(mention, step=self._step, aside=False, marks=mention.marks - {"drawn"})
            self.mentions.append(again.marked("each") if mention.plural else again)
        elif acted_on and mention.sort == "outcome" and not mention.nouns & {"hand", "pick"}:
            things = Mention("object", mention.value, frozenset({"*"}), self._step, ref["ref"] == "rest")
            if any(m.sort == "object" and m.plural and m.step == mention.step for m in self.mentions):
                self.mentions.append(replace(things, plural=True))
            self.mentions.append(things)
        if ref.get("noun") == "creature" and "any_target" in mention.nouns:
            return {"those": mention.value, "which": "creature"}
        return mention.value

    def _exiled(self, cards: Data, acted_on: bool) -> Data:
        """ "The exiled card" of another ability. It is noted, since it may be about to leave exile."""
        value = self._spare("note", cards) if acted_on else cards
        for several in (True, False):
            self.mentions.append(Mention("object", value, frozenset({"card"}), self._step, several, not acted_on))
        return cards

    def _selector(self, term: Data, word: str, acted_on: bool) -> Data:
        check_placed(term)
        if "another" in many(term[word]):
            other = terms(term, "exiled_with") and not_just_exiled(self.mentions)
            other = other or other_than(self.mentions, nouns(term[word]), self._about)
            term[word] = fill(term[word], {"another": other})
        plural = is_plural(term)
        if word != "each":
            value: Data = {"that": term.setdefault("as", self.name("target" if word == "target" else "choice"))}
        elif acted_on:
            term = self._without_targets(term)
            value = None if uses(term, "actor") else self._spare("note", dict(term))
        else:
            return term
        found = of_filter(term[word], value, self._step, plural=plural, targeted=word == "target")
        if word == "each":
            found = [mention.marked("each") if value else mention.marked("each", "unnamed") for mention in found]
        self.mentions += found if acted_on else [replace(mention, aside=True) for mention in found]
        return term

    def _without_targets(self, things: Data) -> Data:
        """Things that may be written twice must not hold a target, or there would be two."""
        notes, (rest,) = hoist_targets([things])
        self._notes += notes
        return rest


def _apart_from(test: Data, tested: Data) -> Data:
    """In "if it has the same name as that card", they are two things."""
    for trait in terms(test, *_TRAITS):
        if word_of(ref := trait[word_of(trait)]) == "ref" and ref["ref"] == "that":
            test = swap(test, ref, {**ref, "besides": {QUOTED: tested}})
    return test


def _lacks_a_zone(selector: Data) -> bool:
    word = word_of(selector)
    return word in SELECTORS and not {"in", "among"} & set(selector) and bool(nouns(selector[word]) & CARDS)


def _in_one_zone(things: list[Data]) -> list[Data]:
    """In "a creature card and a land card from your graveyard", the zone is that of both."""
    last = things[-1] if things else None
    if (
        word_of(last) not in SELECTORS
        or not isinstance(last, dict)
        or "in" not in last
        or terms(last.get("of"), *SELECTORS)
    ):
        return things
    zone = {key: last[key] for key in ("in", "of") if key in last}
    whose = [test for test in many(last[word_of(last)]) if word_of(test) == "owner"]
    return [
        tidy({**each, word_of(each): [*many(each[word_of(each)]), *whose], **zone}) if _lacks_a_zone(each) else each
        for each in things
    ]


def _with_one_zone(selector: Data, word: str) -> Data:
    """So it is in "a creature card or a land card from your graveyard"."""
    if not _lacks_a_zone(selector) or word_of(selector[word]) != "any":
        return selector
    *others, last = selector[word]["any"]
    place = [test for test in many(last) if word_of(test) in ("in", "owner")]
    if terms(others, "in") or not terms(place, "in") or not all(nouns(other) & CARDS for other in others):
        return selector
    kinds = {"any": [*others, [test for test in many(last) if test not in place]]}
    return tidy({**selector, word: [kinds, *place]})
