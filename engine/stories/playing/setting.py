"""Sets up the board that a story starts from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import cycle, groupby

from ...game.state.blanks import COLOR_WORDS
from ...inference import Term, head, listed, terms_in
from ...language.spelling import by
from ...notation import mana
from .. import sense
from ..model import ME, Sort, Thing, Unread
from ..players import seats
from .stage import Stage

_LETTERS = {color: letter for letter, color in COLOR_WORDS.items()}
_SIZES = ("2/2", "1/1", "6/6")


def wording(stage: Stage, thing: Thing, zone: str = "battlefield") -> str:
    """A name, or a description in the wording of cards."""
    if thing.sort is None:
        return thing.name
    sort = thing.sort
    types = sort.types or _types_of(stage, sort, zone)
    size, colors, is_token = sort.size, sort.colors, sort.token or "token" in thing.marks
    keywords = sort.keywords
    if sort.subtypes and "creature" in types and zone == "battlefield":
        if made := _as_made(stage, sort):
            size = size or f"{made['power']}/{made['toughness']}"
            colors = colors or tuple(color for color, letter in _LETTERS.items() if letter in listed(made["colors"]))
        if not is_token and not sort.role and thing.origin == "set-up":
            kinds = (f"the {thing.name} is a token", f"the {thing.name} is a card")
            is_token = not stage.guesses.pick(f"token {thing.name}", kinds, True)
            stage.story.assume(kinds[not is_token])
    if "creature" in types and not size and (zone in ("battlefield", "stack", "command") or sort.keywords):
        sizes = ("1/1", "2/2", "6/6") if sort.token else _SIZES
        size = sizes[
            stage.guesses.pick(f"size of {thing.name}", (f"the {thing.name} is {each}" for each in sizes), False)
        ]
        stage.story.assume(f"the {thing.name} is {size}")
        if sort.subtypes and not keywords:
            flies = (f"the {thing.name} has no abilities", f"the {thing.name} has flying")
            keywords = ("flying",) * stage.guesses.pick(f"size and flying of {thing.name}", flies, False)
    if not types and not sort.subtypes:
        if zone in ("stack", "battlefield"):
            raise Unread(f"Say what the {thing.name} is.")
        cards = ("unknown card", "creature card", "instant card")
        options = ("the cards have no type", "the cards are creatures", "the cards are instants")
        return cards[stage.guesses.pick("type of the cards", options, False)]
    is_legend = sort.legendary or sort.role == "commander"
    words = ("legendary" * is_legend, size, " and ".join(colors), *sort.subtypes, *types)
    noun = "token" if is_token else "" if size else "card"
    abilities = " with " + ", ".join(keywords) if keywords else ""
    return " ".join(filter(None, (*words, noun))) + abilities


def _as_made(stage: Stage, sort: Sort) -> Term | None:
    """The token of that type that some card of the story makes."""
    terms = (term for thing in stage.things for term in terms_in(tuple(sense.abilities(thing))))
    made = (term.value for term in terms if head(term) == "create" and isinstance(term.value, Term))
    fitting = (face for face in made if set(sort.subtypes) <= set(listed(face["subtypes"])))
    return next(
        (face for face in fitting if isinstance(face["power"], int) and isinstance(face["toughness"], int)), None
    )


def _types_of(stage: Stage, sort: Sort, zone: str) -> tuple[str, ...]:
    if sort.subtypes:
        raise Unread(f"Name the {' '.join(sort.subtypes)}.")
    if sort.role == "spell":
        kinds = ("instant", "creature")
        return (kinds[stage.guesses.pick("kind of spell", (f"the spell is of type {kind}" for kind in kinds), False)],)
    if sort.token or sort.role == "permanent" or (zone == "battlefield" and sort.role != "card"):
        return ("creature",)
    return ()


def _needed_colors(stage: Stage, player: str) -> list[str]:
    """The colored mana in the costs of what a player casts, or asks about."""
    question = stage.story.question
    acts = [*(question.said.peek("act") if question else ()), *stage.story.acts]
    cards = [act.things[0] for act in acts if act.kind in ("cast", "activate") and act.actor == player]
    costs = [str(each) for card in cards for each in (*card.printed("cost"), *sense.words(sense.abilities(card)))]
    costs = [cost.upper() for cost in costs if cost.startswith("{")]
    return [symbol[0] for cost in costs[:1] for symbol in mana.parse(cost)[1] if symbol[0] in "WUBRGC"] or ["G"]


def _name_the_lands(stage: Stage, basics: Mapping[str, str]) -> None:
    """Lands with no name are basic ones that suit the story."""
    story, pool = stage.story, stage.game.knowledge.cards
    for player, amount, color in story.lands:
        if isinstance(amount, str) and amount != "enough":
            generic, symbols = mana.parse(amount)
            letters = [*symbols, *"C" * generic]
            story.things += [
                Thing(basics[each], pool.get(basics[each]), owner=player, is_settled=True)
                for each in letters
                if each in basics
            ]
        elif amount != "enough":
            sort = Sort(types=("land",), colors=(color,) if color else ())
            story.things += [Thing("land", sort=sort, owner=player, is_settled=True) for _ in range(min(amount, 200))]
    for player in seats(story.players):
        plain = [
            t for t in story.things if t.sort and t.sort.types == ("land",) and not t.sort.subtypes and not t.sort.token
        ]
        plain = [
            thing for thing in plain if thing.owner == player and thing.zone in (None, "battlefield", "hand", "library")
        ]
        for thing, letter in zip(plain, cycle(_needed_colors(stage, player)), strict=False):
            assert thing.sort is not None
            name = basics[_LETTERS[thing.sort.colors[0]] if thing.sort.colors else letter]
            thing.name, thing.card, thing.sort = name, pool.get(name), None
        if counted := Counter(thing.name for thing in plain):
            story.assume(f"the lands with no name are {', '.join(f'{n} {name}' for name, n in counted.items())}")


def _zone_of(thing: Thing) -> str:
    is_card = thing.is_spell or (thing.sort and thing.sort.role == "card")
    return thing.zone or ("hand" if is_card else "battlefield")


def _in_order(things: list[Thing]) -> Iterator[Thing]:
    """As they were mentioned, but with nothing before what it is attached to."""
    left = list(things)
    while left:
        thing = next((each for each in left if each.on not in left), None)
        if thing is None or (thing.on and not thing.on.is_player and thing.on.origin != "set-up"):
            raise Unread(f"Tell how {(thing or left[0]).name} comes to be attached.")
        left.remove(thing)
        yield thing


def _as_it_entered(stage: Stage, thing: Thing) -> None:
    """A card that enters with counters has them still, unless the story says what it has."""
    for ability in sense.abilities(thing, "enters_with") if not thing.counters else ():
        if isinstance(ability["amount"], int) and not (ability["who"] or ability["if"]):
            thing.counters[ability.value] = ability["amount"]
            stage.story.assume(f"{thing.name} has the {ability.value} counters that it entered with")
        elif thing.printed("toughness") == ("0",) or ability["amount"] == "X":
            raise Unread(f"Say how many counters {thing.name} has.")
    if sense.does(sense.abilities(thing), ("enters_as_copy",)) and "copy" not in thing.notes and not thing.is_involved:
        raise Unread(f"Say what {thing.name} is a copy of.")


def _entry(stage: Stage, thing: Thing) -> str:
    zone = _zone_of(thing)
    if zone == "battlefield":
        _as_it_entered(stage, thing)
    marks = thing.marks.intersection(("tapped", "sick", "face down", "commander", "token"))
    notes = [
        *sorted(marks - ({"token"} if thing.sort else set())),
        *(f"{kind}={n}" for kind, n in thing.counters.items()),
    ]
    notes += [f"{word}={value}" for word, value in thing.notes.items() if word != "option"]
    notes += [f"exiled={wording(stage, held, 'exile')}" for held in thing.holds]
    if thing.on:
        notes.append(f"on={stage.name(thing.on, thing.owner)}")
    if "option" in thing.notes:
        raise Unread(f"Tell how {thing.name} is cast.")
    return wording(stage, thing, zone) + f" ({', '.join(notes)})" * bool(notes)


def set_up(stage: Stage, basics: Mapping[str, str], is_new: bool) -> None:
    story = stage.story
    if is_new:
        stage.do(
            "new" + " commander" * story.is_commander + f" {'; '.join(seats(story.players))}" * (story.players > 2)
        )
        if story.is_commander:
            story.assume("it is a game of Commander")
    for whose, kind in () if is_new else story.lacks:
        asked = f"count {kind}" if kind in ("hand", "graveyard", "library", "exile") else f"count {kind}s you control"
        if kind != "card" and stage.answer(by(whose or ME, asked)) != "0":
            raise Unread("It says that something is not there which the board has. Start again with 'new'.")
    for thing in story.things:
        stated = thing.counters or thing.on or thing.notes.keys() - {"owner"} or thing.marks & {"tapped", "face down"}
        if thing.origin in ("action", "game") and stated:
            raise Unread(f"Tell in order what happens to {thing.name}: it is not there at the start.")
        if thing.is_spell and thing.origin == "set-up" and not thing.zone and not thing.is_had:
            raise Unread(f"Say who casts {thing.name}, and at what.")
    _name_the_lands(stage, basics)
    stage.things += [thing for thing in story.things if thing not in stage.things]
    placed = _in_order([thing for thing in story.things if thing.origin == "set-up"])
    for (owner, zone, _), run in groupby(placed, lambda thing: (thing.owner, _zone_of(thing), thing.on)):
        things, before = list(run), set(stage.objects())
        entries = [(entry, len(list(same))) for entry, same in groupby(_entry(stage, thing) for thing in things)]
        listed = "; ".join(f"{count} " * (count > 1) + entry for entry, count in entries)
        stage.do(f"{owner}{'' if zone == 'battlefield' else f' {zone}'}: {listed}")
        arrived = [each for each in stage.objects(zone) if each not in before]
        for thing, each in zip(things, arrived if zone != "library" else (), strict=False):
            thing.id = each
    for whose, kind in story.lacks:
        if kind == "library":
            stage.do(by(whose or ME, "set library 0"))
    for owner, size in Counter(
        t.owner for t in story.things if t.zone == "library" and t.sort and t.sort.role == "card"
    ).items():
        stage.do(by(owner, f"set library {size}"))
    for line in story.settings:
        stage.do(line.removeprefix(f"{ME} "))
