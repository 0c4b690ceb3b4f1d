"""Reads an effect sentence by sentence, and ties each sentence to those before it."""

from __future__ import annotations

import re
from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

from .hints import Hints
from .meanings import QUOTED, Data, Unsure, fill, many, parts_of, swap, terms, word_of
from .mentions import PLAYERS, UNKNOWN, Mention
from .parser import Parser
from .references import LINKS, Scope
from .text import spell_out, split
from .tidy import hoist_targets, is_plain, tidy

# "You may" do one of these, "if you do": it is a cost (118.12), so it must be possible in full.
_PAYMENTS = ("sacrifice", "discard", "exile", "tap", "remove_counters", "reveal", "move", "pay_life", "mana",
             "collect_evidence")  # fmt: skip
_DECIDER = {"that": "decider"}
# After a sentence with a condition, "then" with one of these does not hang on that condition.
_STAND_ALONE = ("if", "fight", "fight_each_other")
_MODE_NAME = re.compile(r"[A-Z0-9~][^—:\"{]{0,40} — ")


class Effect:
    """The instructions of one ability, as its paragraphs are added."""

    def __init__(self, scope: Scope, parser: Callable[[list[str]], Parser], hints: Hints) -> None:
        self.instructions: list[Data] = []
        self._scope = scope
        self._parser = parser
        self._hints = hints
        self._last = 0
        """Where the instructions of the latest sentence start."""
        self._after_payment = False
        self._ends_in_condition = False
        """Whether the latest sentence put its "if" last, where it governs that sentence alone."""

    def add(self, words: list[str]) -> None:
        self._after_payment = False
        if "•" in words:
            self._add_modes(words)
            return
        if "|" in words:
            self._add_table(words)
            return
        sentences = split(words, ".")
        index = 0
        while index < len(sentences):
            # Some wordings span sentences, such as looking at cards and then sorting them.
            for span in (3, 2, 1):
                chunk = sentences[index : index + span]
                self._scope.x_is_used_later = any("X" in word for later in sentences[index + span :] for word in later)
                joined = [word for sentence in chunk for word in (*sentence, ".")][:-1]
                if len(chunk) == span and self._add_sentence(joined, "sentence" if span == 1 else "passage"):
                    break
            else:
                self._add_unread(sentences[index])
            index += span

    def _add_unread(self, words: list[str]) -> None:
        self._last = len(self.instructions)
        self.instructions.append(self._hints.part("effect", spell_out(words)))
        self._scope.mentions += UNKNOWN
        self._after_payment = False
        if "X" in words:
            self._scope.x = None

    def _add_sentence(self, words: list[str], phrase: str) -> bool:
        meaning = self._parser(words).whole(phrase)
        if meaning is None or _is_ambiguous(meaning, words):
            return False
        before = list(self._scope.mentions), self.instructions, self._last, self._scope.x
        try:
            for part in many(meaning) if any(word_of(each) in LINKS for each in many(meaning)) else [meaning]:
                if word_of(part) in LINKS:
                    self._link(part)
                else:
                    self._append(self._scope.instructions(part), words[0].lower())
        except Unsure:
            self._scope.mentions, self.instructions, self._last, self._scope.x = before
            return False
        self._ends_in_condition = word_of(meaning) == "first" and word_of(meaning["within"]) == "if"
        if "where" in words and not terms(meaning, "where"):
            # The wording put the amount in itself, so a later X would be taken for the X of the cost.
            self._scope.x = None
        return True

    def _append(self, new: list[Data], first_word: str) -> None:
        last = self.instructions[-1] if self.instructions else None
        if [word_of(each) for each in new] == ["may", "effect"] and terms(new[1], "spends_as"):
            # The way that mana may be spent is in force by the time that the spell is cast.
            new = new[::-1] if terms(new[0], "target") else new
        if last and word_of(last) == "may" and not {"then", "else"} & set(last):
            returned = _names_given([move for move in terms(last, "move") if move["to"] == "battlefield"])
            returned &= {target["as"] for target in terms(last, "target")}
            if any(term["that"] in returned for term in terms(new, "that")):
                # A target that was left where it is has not become the permanent that this speaks of.
                self.instructions = swap(self.instructions, last, {**last, "may": last["may"] + new})
                return
        branch = _open_branch(last)
        # "If you didn't" is also true where the branch was not taken.
        if branch is not None and not (first_word == "if" and _asks_if_not_done(new[-1])):
            holder, key = branch
            inside = _names_given(holder[key])
            if first_word in ("that", "sacrifice"):
                inside |= _names_entering(holder[key])
            if first_word == "they" and word_of(holder) == "if" and terms(holder[key], "those"):
                # "They" are the things that the branch picked out.
                inside |= {term["that"] for term in terms(new, "that")}
            if any(term["that"] in inside for term in terms(_without_spares(new), "that")):
                # It speaks of something that exists only if the branch was taken.
                self.instructions = swap(self.instructions, holder, {**holder, key: holder[key] + new})
                return
            hangs_on = self._after_payment or first_word == "then" and word_of(new[-1]) not in _STAND_ALONE
            if hangs_on and not self._ends_in_condition and not _is_done_anyway(new, holder[key], first_word):
                raise Unsure
        self._last = len(self.instructions)
        self.instructions = self.instructions + new

    def _link(self, link: Data) -> None:
        word = word_of(link)
        if not self.instructions or word_of(self.instructions[-1]) == "unread":
            raise Unsure
        if word == "amend":
            self._amend(link)
        elif word == "keeps_types":
            self._keep_types()
        elif word == "in_place":
            self._replace(link)
        else:
            self._branch(link[word], word, link.get("among"))

    def _branch(self, body: Data, word: str, among: Data) -> None:
        scope, last = self._scope, self.instructions[-1]
        if not isinstance(last, dict):
            raise Unsure
        kind, key = word_of(last), "then" if word == "if_done" else "else"
        if word != "otherwise" and kind == "effect" and word_of(last[kind]) == "whenever":
            self._branch_later(last[kind], body, word, among)
            return
        if word != "otherwise" and kind == "if" and word_of(last["then"][-1]) == "trigger":
            self._branch_later(last["then"][-1], body, word, among)
            return
        if word != "otherwise" and kind == "if" and "else" not in last and _is_one_deed(last["then"]):
            # What was not called for was not done.
            if key == "else" and not self._ends_in_condition:
                raise Unsure
            did = {"did": last["then"][-1]["as"]}
            if key == "else" or word_of(last["then"][-1]) not in ("may", "pay"):
                new = scope.instructions(body)
                self.instructions = [*self.instructions, {"if": did if key == "then" else {"not": did}, "then": new}]
                self._after_payment = True
                return
        if word == "otherwise" and kind in ("may", "pay") and word_of(last.get("then", [None])[-1]) == "if":
            last = last["then"][-1]
            kind = "if"
        if word == "otherwise" and len(self.instructions) > 1 and _test_one_thing(self.instructions[-2], last):
            raise Unsure
        if kind == "if" and word != "otherwise" and "else" not in last and word_of(last["then"][-1]) in ("may", "pay"):
            if key == "else":
                raise Unsure
            last = last["then"][-1]
            kind = word_of(last)
        # After "each player ...", "each opponent who can't" leaves you out.
        narrowed = among == "opponent" and last.get("by") == {"each": "player"}
        if narrowed and (kind in ("may", "pay") or key == "then"):
            raise Unsure
        if word_of(last.get("by")) == "each":
            scope.mentions.append(Mention("player", _DECIDER, PLAYERS))
        if key == "else" and "then" in last:
            # What the other branch made or chose does not exist in this one.
            made = _names_given(last["then"])
            made -= {target["as"] for target in terms(last, "target")}
            scope.mentions = [m for m in scope.mentions if not any(t["that"] in made for t in terms(m.value, "that"))]
        new = scope.instructions(body)
        scope.mentions = [replace(m, value=None) if m.value == _DECIDER else m for m in scope.mentions]
        if key == "else":
            self._doubt(_names_given(new) - {target["as"] for target in terms(new, "target")})
        if kind in ("may", "pay") or (kind == "if" and word == "otherwise"):
            if key in last:
                raise Unsure
            changed = {**last, key: new}
            if kind == "if" and word_of(offer := last["then"][-1]) == "may" and _is_other_place(offer, new):
                changed["then"] = [*last["then"][:-1], {**offer, "else": deepcopy(new)}]
            plain = [each for each in last[kind] if is_plain(each)] if kind == "may" else []
            if plain and all(word_of(each) in _PAYMENTS for each in plain) and not _is_open_ended(plain):
                changed = {"pay" if name == "may" else name: value for name, value in changed.items()}
            self.instructions = swap(self.instructions, last, changed)
        elif word != "otherwise" and kind in ("sacrifice", "discard") and word_of(last.get("by")) == "each":
            if not terms(last[kind], "choose") or "count" in last[kind]:
                raise Unsure
            doers = {"controller_of": {"that": last["as"]}}
            players = doers if key == "then" else {"except": doers, "from": {"each": among} if narrowed else last["by"]}
            self.instructions = [*self.instructions, {"for_each": players, "do": _in_hand(new)}]
        elif word != "otherwise" and _is_one_deed([last]):
            did = {"did": last["as"]}
            wanted = last.get("amount") if kind == "remove_counters" else _choice(last[kind]).get("count")
            if wanted not in (None, 1, "all", "any") and "up_to" not in _choice(last[kind]):
                # Doing a part of it is not doing it.
                did = {"number": {"that": last["as"]}, "is": {"at_least": wanted}}
            self.instructions = [*self.instructions, {"if": did if key == "then" else {"not": did}, "then": new}]
        else:
            raise Unsure
        self._after_payment = True

    def _branch_later(self, delayed: Data, body: Data, word: str, among: Data) -> None:
        """After "at the beginning of the next end step, sacrifice it", "if you do" is part of that trigger."""
        if terms(body, "target"):
            raise Unsure
        later = Effect(self._scope, self._parser, self._hints)
        key = "trigger" if word_of(delayed) == "trigger" else "do"
        later.instructions = many(delayed[key])
        later._branch(body, word, among)
        self.instructions = swap(self.instructions, delayed, {**delayed, key: later.instructions})

    def _replace(self, link: Data) -> None:
        """ "If ..., ... instead" replaces the sentence before (614.15)."""
        if terms(link["in_place"], "target") and word_of(link["if"]) == "check" and terms(link["if"], "cast_with"):
            self._replace_with_targets(link)
            return
        notes, old = hoist_targets(self.instructions[self._last :])
        gone, before = _names_given(old), self._scope.mentions
        self._scope.mentions = [
            m for m in self._scope.mentions if not any(term["that"] in gone for term in terms(m.value, "that"))
        ]
        condition = self._scope.condition(link["if"])
        new = self._scope.instructions(_with_same_source(link["in_place"], old))
        was, now = ([word_of(each) for each in part if is_plain(each)] for part in (old, new))
        alike = was == now or (len(was) == 1 and was[0] not in ("if", "may", "pay", "do"))
        # A whole search is said again, or what was optional is now done outright.
        alike = alike or (was[:1] == now[:1] == ["search"] and was[-1] == now[-1] == "shuffle")
        alike = alike or (
            was == ["may"] and "then" not in old[-1] and [word_of(each) for each in old[-1]["may"]] == now
        )
        if was == ["pay"] and "then" not in old[-1]:
            # What was done unless a player paid is now done outright.
            alike = alike or now[:1] == [word_of(each) for each in many(old[-1].get("else"))]
        if terms(new, "target") or not alike or ("if" in was and now != ["if"]):
            raise Unsure
        if now == ["may"] != was:
            # Whoever turns down the other way is left with the first.
            new = [{**each, "else": old} if word_of(each) == "may" else each for each in new]
        has_one_outcome = (
            was == now and was in (["search"], ["look"], ["reveal"], ["exile"]) and _are_alike(old[-1], new[-1])
        )
        if has_one_outcome:
            new = [*new[:-1], {**new[-1], "as": old[-1]["as"]}]
        self.instructions = [*self.instructions[: self._last], *notes, {"if": condition, "then": new, "else": old}]
        self._doubt(_names_given(new))
        if has_one_outcome:
            # Later words speak of the cards that either branch found.
            self._scope.mentions = before
            self._doubt(_names_given([*notes, *old]) - {old[-1]["as"]} - {t["as"] for t in terms(notes, "target")})

    def _replace_with_targets(self, link: Data) -> None:
        """How a spell was cast is known before its targets are chosen, so each branch may have its own (601.2c)."""
        old = self.instructions[self._last :]
        self._doubt(_names_given(old))
        condition = self._scope.condition(link["if"])
        new = self._scope.instructions(link["in_place"])
        if [word_of(each) for each in old if is_plain(each)] != [word_of(each) for each in new if is_plain(each)]:
            raise Unsure
        self.instructions = [*self.instructions[: self._last], {"if": condition, "then": new, "else": old}]
        self._doubt(_names_given(new))

    def _doubt(self, names: set[str]) -> None:
        """What only one of two branches made cannot be spoken of after them."""
        self._scope.mentions = [
            replace(mention, value=None)
            if any(term["that"] in names for term in terms(mention.value, "that"))
            else mention
            for mention in self._scope.mentions
        ]

    def _keep_types(self) -> None:
        """ "It's still a land" (205.1b)."""
        changes = terms(self.instructions[self._last :], "set_types", "set_subtypes", "add_types")
        if not changes:
            raise Unsure
        for change in changes:
            word = word_of(change)
            self.instructions = swap(self.instructions, change, {word.replace("set_", "add_"): change[word]})

    def _amend(self, link: Data) -> None:
        """Set keys on an earlier instruction; `OLD` is what the key held."""
        word = link["amend"]
        found = terms(self.instructions[self._last :], *many(word)) or terms(self.instructions, *many(word))
        if not found or (len(found) > 1 and "every" not in link):
            raise Unsure
        if "having" in link["set"] and word_of(found[0][word]) == "predefined":
            raise Unsure
        for old in found:
            new = dict(old)
            for key, value in link["set"].items():
                if key == "on_spend":
                    rider = Scope()
                    rider.mentions.append(Mention("object", {"that": "object"}, frozenset({"*"})))
                    new[key] = rider.instructions(value)
                else:
                    new[key] = fill(self._scope.value(tidy(value)), {"OLD": old.get(key, 1)})
            self.instructions = swap(self.instructions, old, new)

    def _add_reflexive_modes(self, before: list[str], choice: list[str]) -> bool:
        """ "When you do, choose one" makes a trigger whose modes are chosen as it goes on the stack (603.12)."""
        state = list(self._scope.mentions), self.instructions, self._last
        try:
            self.add(before)
            trigger = Effect(self._scope, self._parser, self._hints)
            trigger.add(choice)
            hole = {QUOTED: trigger.instructions}
            self._link({"if_done": {"trigger": [hole]}})
        except Unsure:
            self._scope.mentions, self.instructions, self._last = state
            return False
        self.instructions = swap(self.instructions, hole, trigger.instructions[0])
        return True

    def _add_table(self, words: list[str]) -> None:
        """A roll and its table of results (706.3a). Each row may speak of what came before the table."""
        lead: list[str] = []
        rows: list[tuple[Data, list[str]]] = []
        for sentence in split(words, "."):
            if "|" in sentence:
                bar = sentence.index("|")
                rows.append((self._parser(sentence[:bar]).whole("table_row"), []))
                sentence = sentence[bar + 1 :]
                if "—" in sentence and _MODE_NAME.match(spell_out(sentence)):
                    sentence = sentence[sentence.index("—") + 1 :]
            (rows[-1][1] if rows else lead).extend([*sentence, "."])
        self.add(lead)
        try:
            if any(test is None or "|" in row for test, row in rows):
                raise Unsure
            tests = [self._scope.condition(test) for test, _ in rows]
        except Unsure:
            self._add_unread(words[len(lead) :])
            return
        before, x = self._scope.mentions, self._scope.x
        for test, (_, row) in zip(tests, rows, strict=True):
            self._scope.mentions, self._scope.x = list(before), x
            effect = Effect(self._scope, self._parser, self._hints)
            effect.add(row)
            self._last = len(self.instructions)
            self.instructions = [*self.instructions, {"if": test, "then": effect.instructions}]
        self._scope.mentions = before + UNKNOWN

    def _add_modes(self, words: list[str]) -> None:
        lead = words[: words.index("•")]
        if (start := _reflexive_choice(lead)) and self._add_reflexive_modes(words[:start], words[start + 4 :]):
            return
        header = self._parser([word for word in lead if word != "—"]).whole("modes")
        try:
            if header is None:
                raise Unsure
            header = self._scope.value(tidy(header))
        except Unsure:
            self._add_unread(words)
            return
        modes, before, x = [], self._scope.mentions, self._scope.x
        for mode in split(words[len(lead) :], "•"):
            if "—" in mode and _MODE_NAME.match(spell_out(mode)):
                mode = mode[mode.index("—") + 1 :]
            self._scope.mentions, self._scope.x = list(before), x
            effect = Effect(self._scope, self._parser, self._hints)
            effect.add(mode)
            modes.append({"do": effect.instructions})
        self._scope.mentions = before + UNKNOWN
        self._last = len(self.instructions)
        self.instructions = [*self.instructions, {**header, "modes": modes}]


def _reflexive_choice(lead: list[str]) -> int:
    """Where "When you do, choose" starts, or 0."""
    return next((at for at in range(len(lead)) if lead[at : at + 5] == ["When", "you", "do", ",", "choose"]), 0)


def _with_same_source(clauses: Data, old: list[Data]) -> Data:
    """In "this deals 1 damage. If ..., it deals 3 damage instead", "it" is this, whatever else has come up."""
    if not old or any(word_of(each) != "damage" or each.get("from") != "self" for each in old):
        return clauses
    for clause in terms(clauses, "subject"):
        if clause["subject"] == {"ref": "it"} and word_of(many(clause["does"])[0]) == "damage":
            clauses = swap(clauses, clause, {**clause, "subject": "self"})
    return clauses


def _is_one_deed(instructions: list[Data]) -> bool:
    """Whether it can be told of the last of these that it was done."""
    last = instructions[-1]
    is_gift = word_of(last) == "effect" and bool(terms(last["effect"], "control"))
    if word_of(last) in ("if", "do", "effect") and not is_gift:
        return False
    return isinstance(last, dict) and "as" in last and _by_one(last)


def _is_done_anyway(new: list[Data], branch: list[Data], first_word: str) -> bool:
    """Whether a sentence only clears up after what came before the condition."""
    steps = [each for each in new if is_plain(each)]
    if len(steps) != 1:
        return False
    if word_of(steps[0]) == "shuffle":
        return not terms(branch, "search")
    if word_of(steps[0]) == "move":
        return bool(terms(steps[0]["move"], "unmoved")) and not terms(steps[0]["move"], "choose")
    return word_of(steps[0]) == "if" and first_word == "then" and not terms(steps[0]["if"], "that")


def _are_alike(old: Data, new: Data) -> bool:
    """Whether both take one card from a library, or both take several."""
    word = word_of(old)
    if word == "search":
        return ("count" in old) == ("count" in new)
    return word_of(old[word]) == word_of(new[word]) == "top" and 1 not in (old[word]["top"], new[word]["top"])


def _asks_if_not_done(instruction: Data) -> bool:
    condition = instruction["if"] if word_of(instruction) == "if" else None
    return word_of(condition) == "not" and any(term["that"].startswith("outcome") for term in terms(condition, "that"))


def _test_one_thing(*instructions: Data) -> bool:
    """Whether each is an "if" about the same thing, so that "otherwise" may mean none of them."""
    checks = [each["if"] for each in instructions if word_of(each) == "if" and word_of(each["if"]) == "check"]
    return len(checks) == len(instructions) and all(check["check"] == checks[0]["check"] for check in checks)


def _is_other_place(offer: Data, otherwise: list[Data]) -> bool:
    """Whether "otherwise" says where a card goes that you may put elsewhere, and so covers declining too."""
    offered, moved = ([move["move"] for move in terms(part, "move")] for part in (offer, otherwise))
    return len(offered) == 1 and offered == moved and not {"then", "else"} & set(offer)


def _choice(data: Data) -> Data:
    return data if word_of(data) == "choose" else {}


def _by_one(instruction: Data) -> bool:
    who = instruction.get("by")
    return not isinstance(who, list) and word_of(who) != "each" and not (isinstance(who, dict) and "count" in who)


def _in_hand(instructions: list[Data]) -> list[Data]:
    """Have what was said of the player who decided be said of the one in hand."""
    for term in terms(instructions, "that"):
        if term == _DECIDER:
            instructions = swap(instructions, term, {"that": "each"})
    return instructions


def _is_ambiguous(meaning: Data, words: list[str]) -> bool:
    """Whether a duration or a closing condition could reach over more, or fewer, clauses than it was read to."""
    durations = [term["until"] for term in terms(meaning, "effect") if "until" in term]
    if "forever" in durations and any(duration != "forever" for duration in durations):
        return True
    governed = [term["first"] for term in terms(meaning, "first")]
    several = any(len(many(clause["does"])) > 1 for clause in terms(governed, "player", "subject"))
    return several and "then" in words[1:]


def _open_branch(instruction: Data) -> tuple[Data, str] | None:
    """The innermost list of instructions that the latest sentence left conditional."""
    word = word_of(instruction)
    if word not in ("if", "may", "pay", "trigger") or ("else" in instruction and "then" in instruction):
        return None
    key = "trigger" if word == "trigger" else "then"
    if not instruction.get(key):
        return None
    return _open_branch(instruction[key][-1]) or (instruction, key)


def _names_given(instructions: list[Data]) -> set[str]:
    return {item["as"] for item in parts_of(instructions) if isinstance(item, dict) and "as" in item}


def _names_entering(instructions: list[Data]) -> set[str]:
    """The cards, named earlier, that these put onto the battlefield."""
    moved = [move["move"] for move in terms(instructions, "move") if move["to"] == "battlefield"]
    return {term["that"] for term in moved if word_of(term) == "that"}


def _without_spares(instructions: list[Data]) -> list[Data]:
    used = {term["that"] for term in terms(instructions, "that")}
    return [each for each in instructions if is_plain(each) or "spare" not in each or each["as"] in used]


def _is_open_ended(instructions: list[Data]) -> bool:
    chosen = terms(instructions, "choose")
    return bool(terms(instructions, "target", "each")) or any("up_to" in c or c.get("count") == "any" for c in chosen)
