"""Has the Oracle reader read the part of a command that is in the language of cards."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from ..cards.reading import read_face
from ..game.commands import GameError, Named
from ..inference import Term, Value, head, listed, terms_in
from ..notation.unhandled import Missing, unread_in
from .names import Names, subtypes
from .text import MAX_ENTRY, key, quoted

_NAME = "This Effect"
_COUNTING = "You gain life equal to the number of "
_WORD = re.compile(r'"[^"]*"|\'s\b|#\s?[0-9]+|[\w-]+(?:\'(?!s\b)\w+)*')
_LONGEST_NAME = 12
_MOST_DOUBTFUL = 4
_NOUNS = ("permanent", "creature", "card", "spell")


class _Mention(NamedTuple):
    start: int
    end: int
    named: Named
    is_doubtful: bool
    """The words may be a type or a verb instead, as `Forest` and `Sacrifice` may."""


def effect(text: str, names: Names, player: str) -> tuple[Value, tuple[Named, ...]]:
    """The instructions of an effect, and what it names."""
    text = re.sub(r"^(?:that|an effect says:?) ", "", text, flags=re.I)
    text = text[1:-1].rstrip(". ") if re.fullmatch(r'"[^"]+"', text) else text
    if re.search(r"~|\bthis (?:creature|permanent|spell|card|artifact|land)\b", re.sub('"[^"]*"', "", text), re.I):
        raise GameError("unsupported", "A supposed effect has no source. Name the object that you mean.")
    text = re.sub(r"(^|\. |, then )deal\b", r"\1~ deals", text, flags=re.I)
    return _spell("", text, names, player)


def group(text: str, names: Names, player: str) -> tuple[Value, tuple[Named, ...]]:
    """The things that a phrase picks out, and what it names."""
    text = re.sub(r"^(?:all |the )+", "", text, flags=re.I)
    if (found := re.fullmatch(r"(my|your|.+?(?='s))(?:'s)? (.+)", text, re.I)) and (
        found[1].lower() == "your" or names.player(found[1])
    ):
        text = f"{found[2]} {'you control' if found[1].lower() == 'your' else f'{names.player(found[1])} controls'}"
    steps, named = _spell(_COUNTING, text, names, player)
    amount = steps[0].value if len(steps) == 1 and head(steps[0]) == "gain_life" else None
    if not isinstance(amount, Term):
        raise GameError("unsupported", f"{quoted(text)} is not something to count.")
    return amount, named


def abilities(text: str, names: Names) -> tuple[Value, ...]:
    """What a token is said to have. A part in quotation marks that is not understood stays, as on a card."""
    opening = "Create a 1/1 colorless creature token with "
    for wording in dict.fromkeys((text, _recased(text, names))):
        face = names.pool.readings.face(_source(f"{opening}{_closed(wording)}"), "normal")
        face = names.pool.written.fitted(face)
        made = [term.value for term in terms_in(face["abilities"]) if term.head == "create"]
        if made and len(listed(face["abilities"])[0].value) == 1:
            return tuple(names.pool.screen.ability(each, []) for each in listed(made[0]["abilities"]))
    raise _unread(face, names, text)


def keyword(text: str, names: Names) -> Value:
    """A keyword with what follows it, such as `protection from red`, or None if the words are not one."""
    try:
        found = abilities(re.sub(r"^(ward) ([0-9]+)$", r"\1 {\2}", text, flags=re.I), names)
    except GameError:
        return None
    return None if unread_in(found) else found


def _source(text: str) -> dict[str, str]:
    if len(text) > MAX_ENTRY:
        raise GameError("limit", f"A wording may hold at most {MAX_ENTRY:,} characters.")
    return {"name": _NAME, "type_line": "Sorcery", "text": text}


def _closed(text: str) -> str:
    return re.sub(r'\.?"$', '."', text) if text.endswith('"') else f"{text}."


def _spell(opening: str, text: str, names: Names, player: str) -> tuple[Value, tuple[Named, ...]]:
    _source(text)
    reader = names.pool.readings.reader.naming
    mentions = list(_mentions(text, names))
    failed: list[tuple[Term, list[_Mention]]] = []
    for kept in _selections(mentions):
        for wording in dict.fromkeys(_wordings(text, kept, names, player)):
            wording = _closed(opening + wording)
            face = read_face(reader, _source(wording[0].upper() + wording[1:]), "normal")
            face = names.pool.written.fitted(face)
            held = listed(face["abilities"])
            if len(held) == 1 and head(held[0]) == "spell" and not unread_in(face):
                missing: Missing = []
                if unread_in(names.pool.screen.face(face, missing)):
                    words = ", ".join(dict.fromkeys(f"'{word.replace('_', ' ')}'" for _, word in missing))
                    raise GameError("unsupported", f"The wording is read, but no rule handles {words}.")
                return listed(held[0].value), tuple(mention.named for mention in kept)
            failed.append((face, kept))
    raise _absent(text, mentions, names) or _unread(failed[0][0], names, text, failed[0][1])


def _selections(mentions: list[_Mention]) -> Iterator[list[_Mention]]:
    """The mentions to take as names, the most first."""
    doubtful = [mention for mention in mentions if mention.is_doubtful]
    for size in range(min(len(doubtful), _MOST_DOUBTFUL) + 1):
        for dropped in combinations(doubtful[:_MOST_DOUBTFUL], size):
            yield [mention for mention in mentions if mention not in dropped]
    if len(doubtful) > _MOST_DOUBTFUL:
        yield [mention for mention in mentions if not mention.is_doubtful]


def _wordings(text: str, mentions: list[_Mention], names: Names, player: str) -> Iterator[str]:
    """The text with a stand-in for each name. The grammar has to be told what kind of thing that is."""
    for noun in (None, *_NOUNS) if mentions else (None,):
        wording = text
        for place, mention in reversed(list(enumerate(mentions, 1))):
            named, after = mention.named, wording[mention.end :]
            if named.is_player and named.name == player:
                is_whose = after.startswith("'s") or text[mention.start : mention.end].lower() == "my"
                stand_in, after = "your" if is_whose else "you", after.removeprefix("'s")
            else:
                stand_in = f"{'player' if named.is_player else noun or _noun(named, names)}_{place}"
                stand_in += "'s" * (text[mention.start : mention.end].lower() == "my")
            wording = wording[: mention.start] + stand_in + after
        yield _recased(wording, names)
        yield wording


def _noun(named: Named, names: Names) -> str:
    types = listed(named.card.faces[0]["types"]) if named.card else ("Creature",)
    is_spell = bool({"Instant", "Sorcery"}.intersection(types))
    # Off the stack it is a card, or a permanent that is face down or shows its back.
    if named.role or (is_spell and names.is_in("stack", named)):
        return "spell"
    if is_spell and not names.is_in("battlefield", named):
        return "card"
    return "creature" if "Creature" in types else "permanent"


def _recased(text: str, names: Names) -> str:
    """Cards tell a subtype by its capital, and commands do not."""

    def cased(found: re.Match[str]) -> str:
        word = found[0]
        if word[0] == "{" or word.lower() == "x":
            return word.upper()
        is_subtype = word.lower() in subtypes() or names.pool.readings.reader.singular(word.title()) != word.title()
        is_counter = text[found.end() :].lower().startswith(" counter")
        return word.title() if is_subtype and not is_counter else word.lower()

    return re.sub(r"\{[^{}]*\}|(?<!')\b[^\W\d_]+\b", cased, text)


def _mentions(text: str, names: Names) -> Iterator[_Mention]:
    """Each run of words that names a player or something in the game, the longest first."""
    words = [word for word in _WORD.finditer(text) if word[0][0] != '"']
    place = 0
    while place < len(words):
        whose, first = None, place
        if words[place][0].lower() == "my":
            whose, first = names.player("my"), place + 1
        elif [word[0] for word in words[place + 1 : place + 2]] == ["'s"] and (whose := names.player(words[place][0])):
            first = place + 2
        elif words[place][0].lower() == "the":
            first = place + 1
        found = _object_at(text, words, first, whose, names) if first > place else None
        found = _object_at(text, words, place, None, names) or found or _player_at(text, words, place, names)
        if found is None:
            place += 1
            continue
        end, named = found
        said = text[words[place].start() : words[end - 1].end()]
        is_kind = subtypes().issuperset(key(named.name).removesuffix(" token").split())
        is_plain = named.is_player or not (len(said.split()) == 1 or is_kind)
        yield _Mention(
            words[place].start(),
            words[end - 1].end(),
            named,
            not is_plain and not (named.whose and key(named.name) in names.present),
        )
        place = end


def _player_at(text: str, words: list[re.Match[str]], first: int, names: Names) -> tuple[int, Named] | None:
    for end in range(min(len(words), first + 3), first, -1):
        said = text[words[first].start() : words[end - 1].end()]
        # "An opponent" and "each opponent" are the cards' own words.
        is_kind = said.lower() == "opponent" and first > 0
        if not is_kind and (player := names.player(said)):
            return end, Named(player, is_player=True)
    return None


def _object_at(
    text: str, words: list[re.Match[str]], first: int, whose: str | None, names: Names
) -> tuple[int, Named] | None:
    for end in range(min(len(words), first + _LONGEST_NAME), first, -1):
        typed = text[words[first].start() : words[end - 1].end()]
        said = key(typed)
        if said == "commander" and whose:
            return end, names.commander(whose)
        # Left to the grammar, a `Forest` that is not in the game would quietly mean every Forest.
        is_absent = said not in names.present and bool(said) and subtypes().issuperset(said.split())
        is_absent = is_absent and re.fullmatch(r"[\w' -]+", typed) is not None
        if name := (typed.title() if is_absent else names.present.get(said)):
            named = Named(name, card=names.pool.get(name), whose=whose)
            for word in (word[0].lower() for word in words[end : end + 3]):
                if word[0] == "#":
                    named = replace(named, ordinal=max(int(word[1:][:9]), 1))
                elif word == "token":
                    named = replace(named, mark="token")
                elif word in ("trigger", "ability"):
                    named = replace(named, role="trigger" if word == "trigger" else "ability")
                else:
                    break
                end += 1
            return end, named
    return None


def _absent(text: str, mentions: list[_Mention], names: Names) -> GameError | None:
    """The complaint about a card that the wording names and the game lacks."""
    words = [word for word in _WORD.finditer(text) if not any(m.start <= word.start() < m.end for m in mentions)]
    for length in range(min(len(words), 6), 0, -1):
        for first in range(len(words) - length + 1):
            said = text[words[first].start() : words[first + length - 1].end()]
            is_marked = length > 1 or (first > 0 and said[0].isupper() and key(said) not in subtypes())
            if is_marked and (name := names.pool.name_of(said)) and (said[0].isupper() or length > 1):
                return GameError("unknown-name", f"There is no {name} in the game.")
    return None


def _unread(face: Term, names: Names, text: str, mentions: list[_Mention] | None = None) -> GameError:
    parts = unread_in(face)
    word = names.pool.readings.reader.naming.stumble(parts[0]).word if parts else None
    if word and (found := re.fullmatch(r"[a-z]+_([0-9]+)", word, re.I)) and mentions:
        word = mentions[min(int(found[1]), len(mentions)) - 1].named.name
    word = next((typed for typed in text.split() if word and typed.lower() == word.lower()), word)
    fault = (
        "it is not clear how its words fit together"
        if word is None
        else "it ends too soon, or says what is so and not what happens"
    )
    fault = f"the first word not understood is {quoted(word)}" if word else fault
    return GameError("unsupported", f"{quoted(text)} was not read as Oracle wording: {fault}.")
