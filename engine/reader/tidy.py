"""Brings what the wordings built into the notation's plainest form."""

from __future__ import annotations

import math

from .meanings import QUOTED, Data, Unsure, fill, many, parts_of, swap, terms, uses, word_of

SELECTORS = ("each", "target", "choose")
_ON_THE_STACK = ("spell", "ability", "activated_ability", "triggered_ability")
_DEFAULTS = (("times", 1), ("count", 1), ("until", "forever"))
_CARDS = ("card", "permanent_card")
_DEEDS = ("enters", "attacks", "blocks", "crews", "saddles")
_OF_THE_PRESENT = {"another", "attacking", "blocking", "tapped", "untapped"}
# In these, a list inside the list is one member.
_OF_ALTERNATIVES = ("any",)


def tidy(data: Data) -> Data:
    if isinstance(data, list):
        items = _with_default_zone([each for item in data for each in many(tidy(item))])
        return _merge_changes(items)
    if not isinstance(data, dict) or QUOTED in data:
        return data
    word = word_of(data)
    term = {key: tidy(value) for key, value in data.items() if key not in _OF_ALTERNATIVES}
    if word in _OF_ALTERNATIVES:
        options = [_single(tidy(option)) for option in many(data[word])]
        options = [each for option in options for each in (option[word] if word_of(option) == word else [option])]
        return options[0] if len(options) == 1 else {word: options}
    if word == "times" and len(term) == 1:
        return _product(many(term[word]))
    if word == "count" and len(term) == 1:
        return _from_history(term[word]) or term
    if term == {"check": {"that": "object"}, "is": {"cast_from": "hand"}}:
        # What sets off a trigger may have been cast by another player from theirs.
        return {**term, "is": [{"cast_from": "hand"}, {"owner": "you"}]}
    if word == "is" and len(term) == 1:
        return _as_filter(_single(term[word]))
    if term.get("name") == "UNNAMED":
        return {**term, "name": ""}
    if word in SELECTORS:
        return _placed(term, word)
    if word in ("cast", "played"):
        term = _cast_from(term, word)
    if word == "effect" and isinstance(term[word], list):
        return [tidy({**term, word: ability}) for ability in term[word]]
    if word in ("gain", "lose") and len(term) == 1:
        return [{word: ability} for each in many(term[word]) for ability in _each_quoted(each)]
    return {key: value for key, value in term.items() if (key, value) not in _DEFAULTS} or term


def _with_default_zone(tests: list[Data]) -> list[Data]:
    """A bare "creature" is one on the battlefield (109.2), which matters for events that can happen elsewhere."""
    if "as_permanent" not in tests:
        return tests
    rest = [test for test in tests if test != "as_permanent"]
    placed = nouns(rest) & {
        *_ON_THE_STACK,
        *_CARDS,
        "anything",
        "self",
        "enchanted",
        "enchanted_player",
        "permanent",
        "you",
        "player",
        "opponent",
    }
    return rest if placed or any(word_of(test) in ("in", "is") for test in rest) else [*rest, "permanent"]


def _single(data: Data) -> Data:
    return data[0] if isinstance(data, list) and len(data) == 1 else data


def _each_quoted(ability: Data) -> list[Data]:
    return [{QUOTED: [each]} for each in ability[QUOTED]] if word_of(ability) == QUOTED else [ability]


def _product(factors: list[Data]) -> Data:
    number = math.prod(factor for factor in factors if isinstance(factor, int))
    others = [factor for factor in factors if not isinstance(factor, int)]
    if not others or number == 0:
        return number
    return _single(others) if number == 1 and len(others) == 1 else {"times": [number] * (number != 1) + others}


def _from_history(things: Data) -> Data:
    """A count of "creatures that attacked this turn" takes in those that are gone."""
    if word_of(things) != "each" or len(things) > 1:
        return None
    *kind, last = many(things["each"])
    if word_of(last) != "such_that" or word_of(last["such_that"]) != "happened":
        return None
    event = last["such_that"]["happened"]
    if word_of(event) not in _DEEDS or event[word_of(event)] != {"is": {"that": "candidate"}}:
        return None
    if not kind or terms(kind, "controller", "ref") or nouns(kind) & _OF_THE_PRESENT:
        return None
    return {"different": {**event, word_of(event): kind}}


def _as_filter(things: Data) -> Data:
    if things in ("self", "you", "enchanted", "enchanted_player"):
        return things
    if isinstance(things, list):
        return {"any": [_as_filter(each) for each in things]}
    if word_of(things) == "each" and len(things) == 1:
        return things["each"]
    return {"is": things}


def _cast_from(term: Data, word: str) -> Data:
    """A spell "from your graveyard" is on the stack by the time it is cast."""
    tests = many(term[word])
    if word_of(term[word]) in SELECTORS:
        if term[word].get("in") == "stack":
            raise Unsure
        return term
    zones = [test["in"] for test in tests if word_of(test) == "in"]
    if not zones:
        return term
    if "from" in term or len(zones) > 1:
        raise Unsure
    return {**term, word: [test for test in tests if word_of(test) != "in"], "from": zones[0]}


def _placed(term: Data, word: str) -> Data:
    """Move the zone out of a selector's filter, to where the search for things starts."""
    tests = many(term[word])
    zones = [test for test in tests if word_of(test) == "in"]
    if zones:
        if "in" in term or len(zones) > 1:
            raise Unsure
        tests = [test for test in tests if test is not zones[0]]
        term = {**term, "in": zones[0]["in"]}
        if "spell" in tests and term["in"] != "stack":
            # What is to be cast from another zone is still a card.
            tests = [test for test in tests if test != "spell"] + ["card", {"not": "land"}]
        if {"owner": "you"} in tests and "of" not in term and _whose(term["in"]) == "owner":
            tests = [test for test in tests if test != {"owner": "you"}]
            term["of"] = "you"
    elif "in" not in term and "among" not in term and any(noun in _ON_THE_STACK for noun in nouns(tests)):
        mixed = any(
            not nouns(option) & set(_ON_THE_STACK) for test in terms(tests, "any")[:1] for option in test["any"]
        ) and not any(test in _ON_THE_STACK for test in tests)
        term = {**term, "in": ["stack", "battlefield"] if mixed else "stack"}
    for test in tests:
        whose = _whose(term.get("in", "battlefield"))
        if (
            whose
            and word_of(test) == whose
            and word_of(test[whose]) == "is"
            and "of" not in term
            and "among" not in term
        ):
            tests = [other for other in tests if other is not test]
            term = {**term, "of": test[whose]["is"]}
    if term.get("count") == 1:
        term = {key: value for key, value in term.items() if key != "count"}
    return {**term, word: _single(tests)}


def _whose(zones: Data) -> str | None:
    """What `of` means in those zones, if it is the same in all of them."""
    if zones in ("battlefield", "stack"):
        return "controller"
    return None if any(zone in ("battlefield", "stack") for zone in many(zones)) else "owner"


def nouns(test: Data) -> set[str]:
    """The words that a filter says of the thing itself, such as `creature` or `Goblin`."""
    if isinstance(test, str):
        return {test}
    if isinstance(test, list):
        return {noun for each in test for noun in nouns(each)}
    word = word_of(test)
    return nouns(test[word]) if word in ("any", "subtype") else set()


def _merge_changes(items: list[Data]) -> list[Data]:
    """ "Gets +1/+1 and has flying" is one ability."""
    merged: list[Data] = []
    for item in items:
        last = merged[-1] if merged else None
        if last and word_of(last) == word_of(item) == "affects" and {**last, "with": 0} == {**item, "with": 0}:
            merged[-1] = {**last, "with": many(last["with"]) + many(item["with"])}
        else:
            merged.append(item)
    return merged


def is_players(things: Data) -> bool:
    return (
        word_of(things) in SELECTORS
        and bool(called := nouns(things[word_of(things)]))
        and called <= {"player", "opponent", "you"}
    )


def is_plural(selector: Data) -> bool:
    return word_of(selector) == "each" or selector.get("count", 1) != 1


def is_plain(instruction: Data) -> bool:
    """Whether it does something, and is not only a note."""
    return word_of(instruction) not in ("note", "note_amount")


def hoist_targets(instructions: list[Data]) -> tuple[list[Data], list[Data]]:
    """Split resolved instructions into notes of their targets and the rest, which refers to the notes."""
    notes = [each for each in instructions if not is_plain(each)]
    rest = [each for each in instructions if is_plain(each)]
    if terms(rest, "trigger") or (len(rest) > 1 and any("spare" in note for note in notes)):
        notes, rest = [], instructions
        if terms(rest, "target"):
            raise Unsure
    while targets := terms(rest, "target"):
        notes.append({"note": targets[0]})
        rest = swap(rest, targets[0], {"that": targets[0]["as"]})
    return notes, rest


def check_placed(selector: Data) -> None:
    """Cards are never looked for on the battlefield, so the wording must have said where."""
    if "in" not in selector and "among" not in selector and nouns(selector[word_of(selector)]) & set(_CARDS):
        raise Unsure


def check_x(data: Data) -> None:
    """ "Where X is" needs an X to replace, and cannot reach one inside mana symbols."""
    if not uses(data, "X") or uses(data, "choose_x") or any("{X}" in term["mana"] for term in terms(data, "mana")):
        raise Unsure


def _each_its_own(damage: Data) -> Data:
    """Where each of several things deals damage "equal to its power", that is not the power of them all."""
    amount, sources = damage["damage"], damage.get("from")
    if word_of(sources) == "each" and word_of(amount) in ("power", "toughness") and amount[word_of(amount)] == sources:
        return {**damage, "damage": {word_of(amount): {"that": "dealer"}}}
    return damage


def finish(ability: Data) -> Data:
    """Drop the names that nothing refers to, and number the rest in order."""
    if word_of(ability) == "spell" and any(map(_is_other_permanent, _lists(ability))):
        raise Unsure
    if any({"copy": change["affects"]} in many(change.get("with")) for change in terms(ability, "affects")):
        # Nothing is told to become a copy of itself, so "that creature" was some other one.
        raise Unsure
    while True:
        used = {term[word_of(term)] for term in terms(ability, "that", "did")}
        pruned = _pruned(ability, used)
        if pruned == ability:
            break
        ability = pruned
    given = [item["as"] for item in parts_of(ability) if isinstance(item, dict) and "as" in item]
    if any("#" in name and name not in given for name in used):
        raise Unsure
    ability = _renamed(tidy(ability), {name: f"{name.split('#')[0]}{index}" for index, name in enumerate(given, 1)})
    if any("#" in term["that"] for term in terms(ability, "that")):
        raise Unsure
    if word_of(ability) == "affects" and word_of(ability["affects"]) == "each":
        ability = {**ability, "with": [_other_than_affected(change) for change in many(ability["with"])]}
    return ability


def _other_than_affected(change: Data) -> Data:
    """In "each Elf gets +X/+0, where X is the number of other Elves", they are other than the one affected."""
    return fill(change, {"another": {"not": {"is": {"that": "candidate"}}}}) if word_of(change) == "boost" else change


def _lists(data: Data) -> list[list[Data]]:
    """Every list in an ability, leaving out the abilities that it quotes."""
    if isinstance(data, list):
        return [data, *(found for item in data for found in _lists(item))]
    if isinstance(data, dict) and QUOTED not in data:
        return [found for value in data.values() for found in _lists(value)]
    return []


def _is_other_permanent(tests: list[Data]) -> bool:
    """A spell is no permanent, so its "other creatures" are other than something that the reader has missed."""
    return "another" in tests and not nouns(tests) & {"spell", "card"}


def _pruned(data: Data, used: set[str]) -> Data:
    if isinstance(data, list):
        spare = [isinstance(item, dict) and "spare" in item and item["as"] not in used for item in data]
        return [_pruned(item, used) for item, drop in zip(data, spare, strict=True) if not drop]
    if not isinstance(data, dict) or QUOTED in data:
        return data
    term = {key: _pruned(value, used) for key, value in data.items() if key != "as" or value in used}
    if "pick" in term and "as" not in term:
        # A choice that this ability does not use is for the card's other abilities.
        term["keep"] = "yes"
    if "choose_parity" in term and len(term) == 1:
        return {"keep_choice": {"choose": {"one_among": ["odd", "even"]}}}
    if "as_enters" in term:
        term["as_enters"] = [each for step in many(term["as_enters"]) for each in _kept(step)]
    return term


def _kept(step: Data) -> list[Data]:
    """What is chosen as a permanent enters is for its other abilities too (607.2d)."""
    if word_of(step) == "choose_number" and "as" not in step:
        return [{**step, "as": "number"}, {"keep_number": {"that": "number"}}]
    return [{**step, "keep": "yes"} if word_of(step) == "pick" else step]


def _renamed(data: Data, names: dict[str, str]) -> Data:
    if isinstance(data, list):
        items = [(item, _renamed(item, names)) for item in data]
        return [each for old, new in items for each in (many(new) if word_of(old) == QUOTED else [new])]
    if isinstance(data, dict):
        if QUOTED in data:
            return _single(data[QUOTED])
        data = _each_its_own(data) if word_of(data) == "damage" else data
        term = {key: _renamed(value, names) for key, value in data.items() if key != "spare"}
        term |= {key: names.get(term[key], term[key]) for key in ("as", "that", "did") if key in term}
        # `{flying: yes, while: ...}` is how a bare word takes keys; alone, it is the bare word again.
        return word_of(term) if list(term.values()) == ["yes"] else term
    return data
