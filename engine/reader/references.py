"""Turns the grammar's own linking words into plain notation, instruction by instruction."""

from __future__ import annotations

from dataclasses import replace

from .apiece import spread
from .meanings import QUOTED, Data, Unsure, fill, many, swap, terms, uses, word_of
from .mentions import CARDS, ENCHANTED_PLAYER, PLAYERS, Mention, is_object_ref, of_filter
from .occasions import of_events
from .outcomes import FACE_DOWN, after_several, difference_in, of_condition, of_outcome, with_names
from .pronouns import BATCH, SUBJECT, Pronouns
from .pronouns import LINKS as LINKS
from .referents import find
from .shapes import (
    as_term,
    check_made_first,
    clears_up,
    done_by,
    is_a_player,
    may_be_it,
    names_given,
    opened,
    speaks_of_a_player,
    targets_in_rider,
    with_x_given,
    without_batch,
)
from .tidy import SELECTORS, check_x, hoist_targets, is_plain, is_plural, tidy

_HOLD_INSTRUCTIONS = (
    *("process", "may", "pay", "do", "then", "else", "trigger", "either", "modes", "instead"),
    *("as_enters", "as_turned_up", "as_attacks", "additional_cost", "alternative_cost", "unless_pay"),
)
_EVENT_NAMES = ("object", "player", "amount", "source", "to", "other")
_HOLD_EVENTS = ("whenever", "if_would", "prevent", "redirect")
# Where an instruction names what it acts on, and not just something that it measures.
_ACTED_ON = ("to", "on", "with", "affects", "check", "by")
_HOSTS = (("attach", "to"), ("move", "attached_to"))
_MEASURES = ("damage", "gain_life", "lose_life", "pay_life", "draw", "mill", "note_amount", "if", "add", "mana")
_NOT_THINGS = (
    *(
        *_MEASURES,
        "create",
        "search",
        "put_counters",
        "remove_counters",
        "scry",
        "surveil",
        "process",
        "repeat",
        "effect",
    ),
    *("investigate", "roll", "discover", "gain_one_of", "add_one"),
    *("adapt", "amass", "blight", "bolster", "incubate", "monstrosity", "populate"),
)


class Scope(Pronouns):
    """One ability, resolved from its first word to its last."""

    x_is_used_later = False
    _is_cast = False
    """Whether it triggers on the casting of its own card."""

    def events(self, events: Data, replaced: bool = False) -> tuple[list[Data], bool]:
        """A trigger's events, and whether it says "one or more"."""
        batched = bool(uses(events, BATCH))
        if batched and not all(uses(event, BATCH) or event == {"enters": "self"} for event in many(events)):
            raise Unsure
        if any(uses(event.get("to"), BATCH) for event in terms(events, "deals_damage")):
            # A batch of damage is grouped by what it is dealt to.
            raise Unsure
        resolved: list[Data] = []
        for event in many(tidy(without_batch(events))):
            if replaced:
                resolved.append(self._replaced(event))
                continue
            before = self.mentions
            # In "when that creature dies", the pronoun is not about the event's own object.
            refers_back = any(is_object_ref(test["is"]) for test in terms(event[word_of(event)], "is")[:1])
            own = many(event[word_of(event)])
            is_known = len(own) == 1 or word_of(own[0]) == "is"
            # Nor, in "deals damage to that creature", is it about whatever is dealt damage.
            said = {key: held for key, held in event.items() if key != "to" or not _is_pronoun(held)}
            self.mentions = before + ([] if refers_back and is_known else of_events([said], batched))
            if resolved and many(resolved[0][word_of(resolved[0])]) == ["self"] and refers_back:
                self.mentions = [*before, Mention("object", "self")]
            resolved.append(self.value(event))
            self.mentions = before
        self.mentions = self.mentions + of_events(resolved, batched, bool(uses(events, ENCHANTED_PLAYER)))
        cast = [many(event.get("cast")) for event in resolved]
        self._is_cast = self._is_cast or cast == [["self"]]
        if self.x is None and all("x_in_cost" in tests for tests in cast):
            self.x = {"x_of": {"that": "object"}}
        return resolved, batched

    def _replaced(self, event: Data) -> Data:
        """In "if damage would be dealt to it", the pronoun looks back past the event; in its "while", it does not."""
        known = self.value({key: held for key, held in event.items() if key != "provided"})
        if "provided" in event:
            before, self.mentions = self.mentions, self.mentions + of_events([known], False)
            known["provided"] = self.value(event["provided"])
            self.mentions = before
        return known

    def cost(self, cost: Data) -> list[Data]:
        start = len(self.mentions)
        paid = self.instructions(cost)
        if any(term["that"] in names_given(paid) for term in terms(terms(paid, "mana_cost_of"), "that")):
            # The mana is totalled before anything is picked to pay the rest of the cost.
            raise Unsure
        self.mentions[start:] = [replace(m, aside=m.value != "self") for m in self.mentions[start:]]
        return paid

    def condition(self, condition: Data) -> Data:
        self._step += 1
        self._crowded = False
        return self._compared(self.value(tidy(condition)))

    def _compared(self, condition: Data) -> Data:
        self.mentions += of_condition(condition, self.mentions)
        self._difference = difference_in(condition)
        return condition

    def abilities(self, abilities: Data) -> list[Data]:
        return [each for ability in many(abilities) for each in self._ability(ability)]

    def _ability(self, ability: Data) -> list[Data]:
        word = word_of(ability)
        if not isinstance(ability, dict) or word == QUOTED:
            return [ability]
        if "while" in ability:
            return self._conditional(ability)
        if word in ("where", "subject"):
            extra = {key: value for key, value in ability.items() if key not in (word, "does")}
            if word == "where":
                check_x(ability["does"])
                inner = fill(ability["does"], {"X": ability[word]})
            else:
                self._step += 1
                inner = fill(ability["does"], {SUBJECT: self.value(ability[word], acted_on=True)})
            return [{**each, **extra} for each in self.abilities(tidy(inner))]
        self._step += 1
        resolved = {}
        for key, value in ability.items():
            if key in _HOLD_EVENTS:
                events, batched = self.events(value, replaced=key != "whenever")
                resolved[key] = events[0] if len(events) == 1 else events
                if key != "whenever":
                    if len(events) > 1:
                        raise Unsure
                    self.mentions.append(Mention("amount", {"that": "amount"}))
                elif batched:
                    resolved["batched"] = "yes"
            elif key in _HOLD_INSTRUCTIONS:
                resolved[key] = self.instructions(value)
            else:
                resolved[key] = self.value(value, acted_on=key == "affects")
        return [resolved]

    def _conditional(self, ability: Data) -> list[Data]:
        """ "As long as" may come before or after what its pronouns refer to."""
        rest = {key: value for key, value in ability.items() if key != "while"}
        if uses(ability["while"], "defending_player") and terms(rest, "attacks"):
            # Who defends is not known until the attack is declared.
            raise Unsure
        before = list(self.mentions)
        try:
            condition = self.condition(ability["while"])
            resolved = self._ability(rest)
        except Unsure:
            self.mentions = before
            resolved = self._ability(rest)
            condition = self.condition(ability["while"])
        return [with_condition(each, condition) for each in resolved]

    def instructions(self, instructions: Data) -> list[Data]:
        return [each for instruction in many(tidy(instructions)) for each in self._instruction(instruction)]

    def _instruction(self, instruction: Data) -> list[Data]:
        word = word_of(instruction)
        if word in LINKS or not word:
            raise Unsure
        self._step += 1
        self._crowded = False
        if word == "for_each" and (steps := spread(instruction)):
            return self.instructions(steps)
        if word == "may" and clears_up(instruction):
            return self.instructions([{"may": instruction[word][:-1]}, instruction[word][-1]])
        if word == "subject":
            return self._subject(instruction)
        if word == "player":
            return self._player(instruction)
        if word == "where":
            return self._where(instruction)
        if word == "sealed":
            before = list(self.mentions)
            resolved = self.instructions(instruction[word])
            self.mentions = [*before, Mention("amount", None), Mention("outcome", None, frozenset({"*"}))]
            return resolved
        if word == "first":
            start = len(self.mentions)
            notes, rest = hoist_targets(self.instructions(instruction["first"]))
            if terms(instruction["within"], "whenever") and not notes:
                self._postpone(start)
            # A condition that follows the words for a draw is still checked before the card is drawn.
            drawn = [m for m in self.mentions[start:] if "drawn" in m.marks]
            self.mentions = [m for m in self.mentions if m not in drawn]
            hole = {QUOTED: rest, "resolved": "yes"}
            whole = opened(self.instructions(fill(instruction["within"], {"FIRST": hole})), hole)
            self.mentions += drawn
            check_made_first(whole, rest)
            return notes + whole
        if word == "trigger" and "for" in instruction:
            # "Discard a card, then draw a card. When you discard a card this way, ... that card ..."
            self.mentions = [mention for mention in self.mentions if "drawn" not in mention.marks]
        if word == "choose_x":
            self.x = "X"
        if word == "manifest_dread":
            instruction = as_term(instruction)
        if word in (QUOTED, "unread") or not isinstance(instruction, dict):
            return [instruction]
        outer, self._notes = self._notes, []
        try:
            if word == "copy_spell":
                instruction = self._copying(instruction)
            resolved = self._plain(instruction, word_of(instruction))
            if word == "effect" and targets_in_rider(resolved[word]):
                # That is no ability of its own, so its target is chosen with the others.
                resolved = self._without_targets(resolved)
            return [*self._notes, resolved]
        finally:
            self._notes = outer

    def _copying(self, instruction: Data) -> Data:
        """Where no other spell has come up, "copy it" is about this one, or about a card that was just exiled."""
        others = [m for m in self.mentions if m.sort == "object" and m.value != "self" and "copy" not in m.marks]
        if word_of(instruction["copy_spell"]) != "ref" or any(m.nouns & {"spell", "ability", "*"} for m in others):
            return instruction
        if self._is_cast and not others:
            return {**instruction, "copy_spell": "self"}
        if others and others[-1].nouns & CARDS and len(instruction) == 1:
            return {"copy_card": {"ref": "that", "noun": "card"}}
        return instruction

    def _plain(self, instruction: Data, word: str) -> Data:
        resolved = {}
        acted_on = [key for key in instruction if key in _ACTED_ON or (key == word and word not in _NOT_THINGS)]
        if word == "attach" and instruction[word] == "self":
            acted_on.remove(word)
        if word == "remove_counters":
            acted_on.append("from")
        rival = any(
            may_be_it(thing) for key in acted_on if key not in _HOLD_INSTRUCTIONS for thing in many(instruction[key])
        )
        # In "damage to target player equal to the cards in that player's hand", the player comes first.
        to_first = word == "damage" and speaks_of_a_player(instruction[word]) and is_a_player(instruction["to"])
        start = len(self.mentions)
        for key in sorted(instruction, key=lambda key: key != "by" and not (to_first and key == "to")):
            value = instruction[key]
            is_pronoun = key == word and word not in _NOT_THINGS and word_of(value) == "ref"
            if is_pronoun or (word, key, value) == ("put_counters", "on", {"ref": "it"}):
                value = {**value, "verb": word, **({"to": instruction["to"]} if word == "move" else {})}
            self._verb = word
            if key == "effect":
                resolved[key] = self._effect(value)
            elif key == "process":
                resolved[key] = self._process(value)
            elif key == "do" and word in ("for_each", "repeat"):
                resolved[key] = self._loop(instruction, word)
            elif key in _HOLD_INSTRUCTIONS or key == "flip_coin":
                resolved[key] = self.instructions(value)
            elif key == "damage" and to_first and word_of(instruction["to"]) == "each":
                if terms(value, "such_that", "greatest", "least"):
                    raise Unsure
                resolved[key] = self._said_of({"that": "candidate"}, value)
            elif key == word in _NOT_THINGS and word_of(instruction.get("by")) == "each" and speaks_of_a_player(value):
                resolved[key] = self._said_of("actor", value)
            elif (word, key) in _HOSTS and word_of(value) == "ref":
                # Nothing is attached to itself.
                before, self._crowded = self.mentions, False
                own = [m.value for m in before[start:] if m.sort == "object" and m.value]
                self.mentions = [m for m in before if m.value not in own]
                seen = len(self.mentions)
                resolved[key] = self.value(value, acted_on=key == "to")
                self.mentions = before + self.mentions[seen:]
            elif (word, key) in (("fight", "with"), ("damage", "to")) and word_of(value) == "ref":
                # What a creature fights or damages is another thing, unless it says "itself".
                doer = instruction.get("from", instruction[word])
                doer = doer[QUOTED] if word_of(doer) == QUOTED else doer
                own = [m for m in self.mentions if m.value == doer and m.targeted]
                self.mentions = [m for m in self.mentions if m not in own]
                resolved[key] = self.value(value, acted_on=True)
                self.mentions = own + self.mentions
            else:
                # In "damage to target creature equal to its power", "its" could be either.
                self._crowded = rival and key not in acted_on
                resolved[key] = self.value(value, acted_on=key in acted_on and key != "attached_to")
                if key == "if":
                    self._compared(resolved[key])
        resolved = {key: resolved[key] for key in instruction}
        if word in ("for_each", "repeat") and terms(resolved["do"], "target"):
            raise Unsure
        self._record_outcome(resolved, measured=bool(terms(instruction, "ref")))
        return resolved

    def _said_of(self, player: Data, amount: Data) -> Data:
        before, self.mentions = self.mentions, [*self.mentions, Mention("player", player, PLAYERS)]
        resolved = self.value(amount)
        self.mentions = before
        return resolved

    def _process(self, steps: Data) -> list[Data]:
        """A wording takes in only so many sentences, so "this process" is sure only if they are the first."""
        if any(mention.sort == "outcome" and not mention.aside for mention in self.mentions):
            raise Unsure
        start = len(self.mentions)
        resolved = self.instructions(steps)
        self.mentions[start:] = [
            m if m.targeted or m.sort == "player" else replace(m, plural=True) for m in self.mentions[start:]
        ]
        return resolved

    def _loop(self, instruction: Data, word: str) -> list[Data]:
        start = len(self.mentions)
        if word == "for_each" and word_of(instruction[word]) != "results":
            self._step += 1
            found = of_filter(as_term(instruction[word]).get("each", "*"), {"that": "each"}, self._step)
            self.mentions += [replace(m, nouns=m.nouns | {"*"}) if m.sort == "object" else m for m in found]
        resolved = self.instructions(instruction["do"])
        # Afterwards there is no thing in hand, and what each round made is one of several.
        self.mentions[start:] = [
            replace(m, value=None)
            if m.sort == "player" or uses(m.value, "each")
            else replace(m.marked("each"), plural=True)
            for m in self.mentions[start:]
            if m.value != {"that": "each"} or m.sort != "object"
        ]
        return resolved

    def _effect(self, ability: Data) -> Data:
        if word_of(ability) in _HOLD_EVENTS:
            # The inner event takes over the names that the outer one gave.
            for index, mention in enumerate(self.mentions):
                if any("#" not in term["that"] for term in terms(mention.value, "that")):
                    note = "note_amount" if mention.sort == "amount" else "note"
                    self.mentions[index] = replace(mention, value=self._spare(note, mention.value))
            for hole in terms(ability, QUOTED):
                for term in terms(hole[QUOTED], "that"):
                    if term["that"] in _EVENT_NAMES and "resolved" in hole:
                        note = "note_amount" if term["that"] == "amount" else "note"
                        hole[QUOTED] = swap(hole[QUOTED], term, self._spare(note, term))
        start = len(self.mentions)
        resolved = self._ability(ability)
        if word_of(ability) == "whenever":
            self._postpone(start)
        elif word_of(ability) in _HOLD_EVENTS:
            # The names of a replaced event mean nothing to later sentences.
            self.mentions[start:] = [
                replace(mention, value=None) if mention.sort == "amount" else mention
                for mention in self.mentions[start:]
                if mention.sort == "amount" or not any(t["that"] in _EVENT_NAMES for t in terms(mention.value, "that"))
            ]
        if len(resolved) != 1:
            raise Unsure
        # Nor has what is to be done instead of an event been done yet.
        later = names_given(resolved[0].get("instead")) if isinstance(resolved[0], dict) else set()
        self.mentions = [
            replace(m, value=None) if any(term["that"] in later for term in terms(m.value, "that")) else m
            for m in self.mentions
        ]
        return resolved[0]

    def _postpone(self, start: int) -> None:
        """What a delayed trigger sees or does has not happened yet, so a later sentence can't be about it."""
        later = [m for m in self.mentions[start:] if not (m.value == {"that": "object"} and m.nouns == {"*"})]
        known = ["self", *(m.value for m in self.mentions[:start])]
        self.mentions[start:] = [m if m.value in known else replace(m, value=None) for m in later]

    def _record_outcome(self, instruction: Data, measured: bool) -> None:
        instruction.setdefault("as", self.name("outcome"))
        self.mentions = with_names(self.mentions, instruction, self._step)
        cards = instruction.get("draw")
        is_counted = word_of(cards) == "count" and not terms(cards, "target", "choose") and self.actor != "actor"
        if is_counted and not uses(cards, "actor") and not any(m.sort == "amount" for m in self.mentions):
            # "That many" is the number that was to be drawn, which the draws may change.
            self.mentions.append(Mention("amount", self._spare("note_amount", cards)))
        self.mentions += of_outcome(instruction, self._step, self.actor, measured, self.mentions)
        if word_of(instruction) in FACE_DOWN:
            self._step += 1

    def _subject(self, clause: Data) -> list[Data]:
        subject, does = clause["subject"], many(tidy(clause["does"]))
        if terms(subject, "target", "choose"):
            in_filter = any(uses(term, SUBJECT) for term in terms(does, "is"))
            direct = uses(does, SUBJECT) == 1 == uses(does[0], SUBJECT) and not in_filter
            if direct and not terms(does, "ref", "target", "may", "if", "first", "for_each"):
                return self.instructions(fill(does, {SUBJECT: subject}))
        outer, self._notes = self._notes, []
        try:
            # In "this deals 2 damage to it", "it" is something else.
            aside = subject == "self" and word_of(does[0]) == "damage" and bool(self.mentions)
            self.on_spell, on_spell = self.on_spell and word_of(does[0]) != "damage", self.on_spell
            value = self.value(self._as_subject(subject, does), acted_on=not aside)
            self.on_spell = on_spell
            notes = self._notes
        finally:
            self._notes = outer
        for selector in terms(value, "target", "choose"):
            if terms(value, "target", "choose")[:1] == [selector]:
                notes.append({"note": selector})
                value = swap(value, selector, {"that": selector["as"]})
        hole = {QUOTED: value, "resolved": "yes"}
        about, self._about = self._about, value
        try:
            done = self.instructions(fill(does, {SUBJECT: hole}))
        finally:
            self._about = about
        self.mentions = [replace(mention, value=swap(mention.value, hole, value)) for mention in self.mentions]
        return notes + opened(done, hole)

    def _as_subject(self, subject: Data, does: list[Data]) -> Data:
        """In "it deals 2 damage to that creature", "it" is the other of the two."""
        if subject != {"ref": "it"}:
            return subject
        subject = {**subject, "verb": "subject"}
        other: Data = does[0].get("to") if word_of(does[0]) == "damage" else None
        if word_of(other) == "ref" and other["ref"] == "that" and self._has_come_up("self"):
            recipient = find(self.mentions, other, self._step, True).value
            if all(m.value in ("self", recipient) for m in self.mentions if m.sort == "object"):
                return {**subject, "besides": {QUOTED: recipient}}
        return subject

    def _player(self, clause: Data) -> list[Data]:
        outer, self._notes = self._notes, []
        who = self.value(clause["player"], acted_on=True)
        self._notes = outer
        group = isinstance(who, list) or (word_of(who) in SELECTORS and is_plural(who))
        before = self.actor
        self.actor = "actor" if group else {"that": who["as"]} if word_of(who) == "target" else who
        if who in ({"controller_of": "enchanted"}, {"owner_of": "enchanted"}):
            # In "enchanted creature's controller sacrifices it", "it" is not the Aura.
            self.mentions += of_filter("enchanted", None, self._step)
            self._step += 1
        if who != "you":
            self.mentions.append(Mention("player", self.actor, PLAYERS, self._step))
        start = len(self.mentions)
        try:
            done = self.instructions(clause["does"])
            actor = self.actor
        finally:
            self.actor = before
        if group:
            # Outside the clause there is no one player, nor one thing that the player chose.
            self.mentions[start - 1 :] = after_several(self.mentions[start - 1 :], self.mentions[: start - 1])
        if who == "you":
            return done if before == "you" else [done_by(each, "you") for each in done]
        plain = [each for each in done if is_plain(each)]
        notes = [each for each in done if not is_plain(each)]
        if word_of(who) == "target" and (terms(done, "target") or actor in terms(done, "that")):
            return [{"note": who}, *self._done_by(done, plain, notes, actor)]
        return self._done_by(done, plain, notes, who)

    def _done_by(self, done: list[Data], plain: list[Data], notes: list[Data], who: Data) -> list[Data]:
        alone = len(plain) == 1 and word_of(plain[0]) != "if" and "by" not in as_term(plain[0])
        if alone and not uses(notes, "actor") and not terms(notes, "choose"):
            return [*notes, done_by(plain[0], who)]
        if any(word_of(each) == "if" for each in plain):
            raise Unsure
        return [{"do": done, "by": who}]

    def _where(self, clause: Data) -> list[Data]:
        amount, does = clause["where"], with_x_given(many(tidy(clause["does"])))
        is_of_one = len(does) == 1 and word_of(does[0]) == "player" and word_of(does[0]["player"]) == "target"
        if is_of_one and speaks_of_a_player(amount):
            # "Target player draws X cards, where X is the number of cards in their graveyard."
            return self.instructions({**does[0], "does": {**clause, "does": does[0]["does"]}})
        if len(does) > 1 and not uses(does[0], "X"):
            # X is worked out when it is first needed, after what comes before.
            return self.instructions(does[0]) + self._where({**clause, "does": does[1:]})
        inner = does
        while len(inner) == 1 and word_of(inner[0]) in ("subject", "player"):
            inner = many(tidy(inner[0]["does"]))
        check_x(does)
        if (len(inner) == 1 or uses(does, "X") == 1) and not self.x_is_used_later:
            self.x = None
            return self.instructions(fill(does, {"X": amount}))
        targets = terms(does, "target")
        rival = any(map(may_be_it, targets)) and any(ref["ref"] in ("it", "that") for ref in terms(amount, "ref"))
        if uses(targets, "X") or rival:
            raise Unsure
        note = {"note_amount": self.value(tidy(amount)), "as": self.name("x")}
        self.x = {"that": note["as"]}
        return [note, *self.instructions(does)]


def _is_pronoun(test: Data) -> bool:
    return word_of(test) == "is" and word_of(test["is"]) == "ref" and test["is"]["ref"] == "that"


def with_condition(ability: Data, condition: Data) -> Data:
    term = as_term(ability)
    return {**term, "while": [*many(term["while"]), *many(condition)] if "while" in term else condition}
