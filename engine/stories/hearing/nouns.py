"""Finds what a name or a description refers to: something already mentioned, or something new."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...cards.pool import Pool
from ...language.text import either, key, quoted
from ...reader.meanings import Data
from .. import sense
from ..model import ME, Guesses, Sort, Story, Thing, Unread
from ..players import seats
from ..sorts import noun_for, sort_of
from .wanted import Wanted, suits

MOST_COPIES = 200


class Nouns:
    """Everything mentioned so far, the likeliest meaning of "it" last."""

    def __init__(self, story: Story, pool: Pool, guesses: Guesses, known: Sequence[Thing] = ()) -> None:
        self.story, self._pool, self._guesses = story, pool, guesses
        self.players = {name: Thing(name, is_player=True, owner=name, is_settled=True) for name in seats(6)}
        self.known = list(known)
        """What is on the board already, where the story is supposed on top of one."""
        self.subject: Thing | None = None
        """That of the sentence so far, if it is a card."""
        self.has_opponent = False
        """Whether an opponent has been spoken of, whom "he" or "they" could mean."""
        self.opponent_is_they = False
        self.named: list[str] = []
        self.mentions: list[list[Thing]] = []
        self.fighters: dict[str, list[Thing]] = {"attacker": [], "blocker": []}

    @property
    def things(self) -> list[Thing]:
        return [*self.known, *self.story.things]

    def mention(self, things: Sequence[Thing]) -> None:
        if cards := [thing for thing in things if not thing.is_player]:
            self.mentions.append(cards)

    def recent(self) -> list[Thing]:
        mentioned = [thing for group in reversed(self.mentions) for thing in group]
        return list(dict.fromkeys([*mentioned, *reversed(self.things)]))

    def card_name(self, noun: Data) -> str:
        cards = noun["card"]
        if len(cards) > 1:
            shown = [*sorted(cards, key=len)[:5], *[f"{len(cards) - 5} more"] * (len(cards) > 5)]
            raise Unread(f"{quoted(noun['said'])} could be {either(shown)}. Which is it?")
        self.named.append(cards[0])
        if noun["short"]:
            self.story.note(f"Read {quoted(noun['said'])} as {cards[0]}.")
        return str(cards[0])

    def _by_noun(self, phrase: Data, whose: str | None, wanted: Wanted) -> list[Thing]:
        noun, article, count = phrase["noun"], phrase.get("article"), phrase.get("count")
        sort = None if "card" in noun else sort_of(noun["some"])
        name = noun_for(sort) if sort else self.card_name(noun)
        is_plural = sort.plural or phrase.get("plural") if sort else noun.get("plural")
        same = [
            thing for thing in self.recent() if (self._is_of(thing, sort) if sort else self._is_called(thing, name))
        ]
        same = [
            thing
            for thing in same
            if thing.origin != "name" and not (phrase.get("as_token") or (noun.get("token") and not _is_token(thing)))
        ]
        if sort and article != "a":
            # "The Angel" is Serra Angel before it is any other Angel.
            same = [thing for thing in same if sort.said and _is_short_for(sort.said, thing)] or same
        owner = whose or (wanted.lean if wanted.is_new and article not in ("the", "all") else None)
        same = [thing for thing in same if not (owner and thing.is_settled and thing.owner != owner)]
        same = [thing for thing in same if thing not in wanted.but] or [
            thing for thing in same if not sort and not thing.is_spell
        ]
        if article in ("a", "some"):
            # "A Soldier" may be one of those mentioned, but "a creature" is not Blood Artist.
            is_vague = sort and not (sort.subtypes or sort.token or sort.types == ("land",))
            same = [] if wanted.is_new else [thing for thing in same if thing.sort or not is_vague]
            same = [thing for thing in same if thing.owner == (wanted.lean or thing.owner) and not thing.is_spell]
            same = same if len(same) >= (count or 1) else []
        if article == "other":
            same = [thing for thing in same if not thing.is_involved] if len(same) > 1 else []
        if article not in ("another", "verb") and same:
            return self._some(same, phrase, wanted, is_plural=bool(is_plural) or article == "all")
        shortened = [each for each in self.named if sort and sort.said and f" {sort.said} " in f" {key(each)} "]
        shortened = [each for each in shortened if not any(thing.name == each for thing in self.things)]
        if shortened and article in ("the", None) and sort and not sort.token and not sort.size:
            named = {"card": shortened[-1:], "said": sort.said.title(), "short": True}
            return self._by_noun({**phrase, "noun": named}, whose, wanted)
        made_already = any(act.kind != "choose" for act in self.story.acts)
        card = None if sort else self._pool.get(name)
        is_token = sort.token or sort.subtypes or sort.role == "copy" if sort else card and card.origin == "token"
        creates = any(sense.does(sense.abilities(act.things[0]), ("create",)) for act in self.story.acts if act.things)
        if article is None and is_plural and creates and not wanted.is_new:
            article = "all"
        if sort and sort.role == "copy":
            article, made_already = "the", True
        if not sort and card is None:
            is_token, article, made_already = True, "the", True
        if made_already and is_token and article in ("the", "all", "one") and self._may_be_made(sort, whose):
            made = Thing(name, card, sort, owner=whose or ME, is_settled=bool(whose), origin="game")
            made.marks |= (
                {"several"} if (is_plural or article == "all" or (count or 1) > 1) and article != "one" else set()
            )
            self.story.things.append(made)
            return [made]
        if count is None and phrase.get("both"):
            count = 2
        if (
            count is None
            and (is_plural or article in ("some", "all"))
            and article not in ("one", "verb")
            and not (card and self._pool.name_of(noun["said"]))
        ):
            count = (2, 5)[self._guesses.pick(f"number of {name}", (f"there are {n} of {name}" for n in (2, 5)), False)]
            self.story.assume(f"there are {count} of {name}")
        meant, count = count or 1 if "among" in phrase else None, phrase.get("among", count)
        if (count or 1) > MOST_COPIES:
            raise Unread(f"A story may have at most {MOST_COPIES} of one thing. Use commands for more.")
        lean = whose or wanted.lean or ME
        new = [
            Thing(name, card, sort and replace(sort), owner=lean, is_settled=bool(whose))
            for _ in range(1 if count is None else count)
        ]
        for thing in new:
            thing.marks |= {"token"} if noun.get("token") or phrase.get("as_token") else set()
            thing.marks |= {"commander"} if sort and sort.role == "commander" else set()
        self.story.things += new
        return new[:meant]

    def _is_called(self, thing: Thing, name: str) -> bool:
        """A card that was cast as one of its faces goes by the other's name too."""
        is_face = thing.is_involved and thing.card and any(face["name"] == name for face in thing.card.faces)
        return thing.name == name or bool(is_face)

    def _may_be_made(self, sort: Sort | None, whose: str | None) -> bool:
        making = ("create", "copy_spell", "amass", "afterlife", "fabricate", "investigate", "living weapon", "embalm")
        return any(sense.does(sense.abilities(thing), making) for thing in self.things) or not whose

    def _is_of(self, thing: Thing, sort: Sort) -> bool:
        if sort.role in self.fighters:
            return thing in self.fighters[sort.role]
        if sort.role == "commander":
            return "commander" in thing.marks
        if sort.role == "copy":
            return "copy" in thing.notes or bool(thing.sort and thing.sort.role == "copy") or "copying" in thing.marks
        if sort.said and _is_short_for(sort.said, thing) and not sort.token:
            return not (thing.is_spell and sense.does(sense.abilities(thing), ("create",)))
        size = (
            "/".join((*thing.printed("power"), *thing.printed("toughness")))
            if thing.card
            else thing.sort and thing.sort.size
        )
        tests = (
            all(suits(thing, (kind,)) for kind in sort.types),
            all(thing.is_a(kind.lower()) for kind in sort.subtypes),
            not sort.token or _is_token(thing),
            sort.size in (None, size),
            not thing.sort or set(sort.colors) <= set(thing.sort.colors),
            all(word in (*thing.printed("keywords"), *sense.abilities(thing)) for word in sort.keywords),
            sort.role != "spell" or thing.origin == "action",
            sort.role != "card" or thing.zone not in (None, "battlefield"),
        )
        return all(tests)

    def _some(self, same: list[Thing], phrase: Data, wanted: Wanted, is_plural: bool) -> list[Thing]:
        ordered = [thing for thing in self.things if thing in same]
        if (place := phrase.get("place")) is not None:
            if len(ordered) < place:
                raise Unread(f"It speaks of more of {same[0].name} than there are.")
            return [ordered[place - 1 if place > 0 else place]]
        if len({thing.owner for thing in same}) > 1 and phrase.get("article") != "all":
            same = [thing for thing in same if thing.owner == wanted.lean] or same
            ordered = [thing for thing in ordered if thing in same]
        if count := phrase.get("count"):
            if len(same) < count:
                raise Unread(f"It speaks of more of {same[0].name} than there are.")
            return sorted(ordered, key=lambda thing: thing.is_involved)[:count]
        if is_plural and phrase.get("article") != "one":
            return ordered
        return [self._either([thing for thing in same if suits(thing, wanted.kinds)] or same, same[0].name)]

    def _either(self, things: list[Thing], words: str) -> Thing:
        """The first, where the others differ from it only in ways that may not matter."""
        unlike = list({(thing.name, thing.owner): thing for thing in reversed(things)}.values())[::-1]
        unlike.sort(key=things.index)
        options = [f"{quoted(words)} is {'your' if t.owner == ME else 'their'} {t.name}" for t in unlike[:3]]
        return unlike[self._guesses.pick(f"{words} {len(self.mentions)}", options, has_ground=False)]


def _is_token(thing: Thing) -> bool:
    is_predefined = thing.card and thing.card.origin == "token"
    return bool("token" in thing.marks or thing.origin == "game" or is_predefined or (thing.sort and thing.sort.token))


def _is_short_for(said: str, thing: Thing) -> bool:
    name = f" {key(thing.name)} "
    return bool(thing.card) and any(f" {form} " in name for form in (said, said.removesuffix("s"), f"{said}s"))
