"""Tells a story again with one card in place of another: "What if it's Path to Exile?"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ..game import Game
from ..language.text import either, key
from ..reader.meanings import Data
from . import sense
from .model import Guesses, Story, Thing, Unread
from .telling import Teller

TELL_IT_AGAIN = "To change more than one card of a story, tell it again."
_NAMING = ("card", "said", "short")
_ROLES = ("creature", "planeswalker", "land", "battle", "aura", "equipment")


def swapped(pieces: Sequence[Data], swap: Data, game: Game, on_top: bool, topics: Sequence[str]) -> tuple[Teller, str]:
    """The teller of the changed story, and a note of what was changed. Raises Unread."""
    story, known = Teller(pieces, game, on_top, topics).hear(Guesses({}))
    named = _cards(game, pieces)
    if "card" not in swap["new"]:
        meant = _called(swap["new"], [*named, *known]).name
        swap = {**swap, "new": {"card": (meant,), "said": meant, "short": False}}
    new = _thing(game, swap["new"])
    # Of a card that the story has already, it can only be the question that is put again.
    is_there = new.name in {thing.name for thing in (*named, *known)}
    among = [thing for thing in story.question.things if thing.card] if is_there and story.question else named
    among = [thing for thing in among if thing.name != new.name]
    if "old" in swap:
        old = _called(swap["old"], among)
    else:
        old = _in_the_role(game, new, [*among, *(thing for thing in story.things if thing.sort)])
    if "whose" in swap["new"] and not is_there:
        raise Unread(f"A card that takes another's place keeps its owner. {TELL_IT_AGAIN}")
    if "is" in swap and not swap.get("instead") and sense.does(sense.abilities(old), ("enters_as_copy",)):
        raise Unread(f"That may mean that {old.name} copies {new.name}. Say 'copying' or 'instead'.")
    if not is_there and any(thing.name == old.name for thing in known):
        raise Unread(f"{old.name} is on the board, and a story can't take it off. Use 'take', or start with 'new'.")
    changed = [_with(piece, old, swap["new"]) if "question" in piece or not is_there else piece for piece in pieces]
    if changed == list(pieces):
        raise Unread(f"The last question does not name {old.name}. Ask it in full of {new.name}.")
    teller = Teller(changed, game, on_top, topics, [new.name])
    # Some other word for the old card would now bring in a thing of its own.
    if _others(teller.hear(Guesses({}))[0], old, new) != _others(story, old, new):
        raise Unread(f"The last story does not read the same with {new.name} in place of {old.name}. Tell it again.")
    return teller, f"Took {new.name} in place of {old.name}" + " in the question" * is_there + "."


def _others(story: Story, *apart: Thing) -> list[str]:
    """But for the nameless cards that a library is given, for a search to find."""
    told = (thing.name for thing in story.things if not (thing.sort and thing.zone == "library"))
    return sorted(name for name in told if all(name != each.name for each in apart))


def _thing(game: Game, noun: Data) -> Thing:
    name, *others = noun["card"]
    if others:
        raise Unread(f"'{noun['said']}' could be {either(noun['card'][:5])}. Which is it?")
    return Thing(name, game.knowledge.cards.get(name))


def _nouns(data: Data) -> Iterator[Data]:
    if isinstance(data, dict) and "card" in data and "said" in data:
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _nouns(part)


def _cards(game: Game, pieces: Sequence[Data]) -> list[Thing]:
    return list({noun["card"]: _thing(game, noun) for noun in _nouns(list(pieces))}.values())


def _is_short_for(noun: Data, thing: Thing) -> bool:
    """As "the Myr" is for Darksteel Myr."""
    return f" {key(noun['said'])} " in f" {key(thing.name)} " or thing.is_a(str(noun.get("subtype")).lower())


def _called(noun: Data, among: list[Thing]) -> Thing:
    found = [each for each in among if (each.name in noun["card"] if "card" in noun else _is_short_for(noun, each))]
    if len({each.name for each in found}) != 1:
        raise Unread(f"I can't tell which card of the last story '{noun['said']}' is. Tell it again.")
    return found[0]


def _role(thing: Thing) -> str:
    return "spell" if thing.is_spell else next((role for role in _ROLES if thing.is_a(role)), "permanent")


def _in_the_role(game: Game, new: Thing, among: list[Thing]) -> Thing:
    def use(spell: Thing) -> tuple[bool, bool]:
        does = sense.abilities(spell)
        return sense.harms(does, game.knowledge.stories.lists["harmful"]), "spell" in sense.aims(does)

    # What is described only by its size or its creature type is a creature.
    alike = [each for each in among if _role(new) in (_role(each), each.sort and "creature")]
    if len(alike) > 1 and new.is_spell:
        alike = [each for each in alike if use(each) == use(new)] or alike
    cards = [each for each in alike if each.card]
    if len(alike) == 1 and cards:
        return cards[0]
    example = next((each.name for each in (*cards, *among) if each.card), None)
    hint = f"Say which, as in 'What about {new.name} instead of {example}?', or tell" if example else "Tell"
    raise Unread(f"I can't tell what {new.name} takes the place of in the last story. {hint} it again.")


def _with(data: Data, old: Thing, new: Data) -> Data:
    if isinstance(data, list):
        return [_with(part, old, new) for part in data]
    if not isinstance(data, dict):
        return data
    if data.get("card") == (old.name,):
        return {**data, **{part: new[part] for part in _NAMING}}
    words = data.get("noun", {}).get("some", []) if data.get("article") == "the" else []
    if len(words) == 1 and "subtype" in words[0] and "plural" not in words[0] and _is_short_for(words[0], old):
        data = {**data, "noun": {part: new[part] for part in _NAMING}}
    return {part: _with(value, old, new) for part, value in data.items()}
