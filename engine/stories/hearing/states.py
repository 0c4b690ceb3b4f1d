"""The predicates that say how things stand, by the `do` of their meaning."""

from __future__ import annotations

from collections.abc import Callable

from ...reader.meanings import many
from .. import sense
from ..model import ME, OPP, Said, Thing, Unread, other
from .having import attach, choice_of, give, held, hold, player_of, under, wear, zone_meant
from .hearer import Hearer
from .wanted import Wanted


def _have(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    what, where = said.all("what"), said.one("where")
    for subject in subjects:
        if subject.is_player:
            give(hearer, subject.name, what, where)
            continue
        # In "has Utopia Sprawl on it naming red", the Aura names the color. Anything else is said of its host.
        worn, of_the_host = [], []
        for phrase in what:
            after = phrase.get("on", {}).get("more", ())
            worn.append({**phrase, "more": [*phrase.get("more", ()), *(t for t in after if t["do"] == "chosen")]})
            of_the_host += [trait for trait in after if trait["do"] != "chosen"]
        wear(hearer, [subject], Said({"what": worn}))
        for trait in of_the_host:
            hearer.predicate([subject], trait)


def _be_in(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    zone, whose = said.one("zone"), player_of(said.one("whose"))
    zone = zone_meant(hearer, zone)
    for thing in subjects:
        thing.zone = zone
        if whose:
            thing.owner, thing.is_settled = whose, True
        if zone == "command":
            _status(hearer, [thing], Said({"word": "commander"}))
    for feature in said.all("also"):
        hearer.predicate(subjects, feature)


def _status(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    word, whose = said.one("word"), player_of(said.one("whose"))
    if said.one("negated"):
        word = {"tapped": "untapped", "untapped": "tapped", "sick": "ready"}.get(word, "ready")
    if word in ("attacking", "blocking"):
        hearer.predicate(subjects, {"do": word.removesuffix("ing")})
        return
    for thing in subjects:
        thing.marks |= set() if word in ("untapped", "ready") else {word}
        thing.is_in_play |= word in ("untapped", "tapped")
        if whose:
            thing.owner, thing.is_settled = whose, True
    hearer.story.is_commander |= word == "commander"


def _counters(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    kind, amount = said.one("kind"), said.one("amount")
    for thing in subjects:
        usual = kind or (None if thing.is_player else sense.usual_counter(thing))
        if not usual and amount and thing.is_a("creature"):
            usual = "+1/+1"
            hearer.story.assume(f"the counters on {thing.name} are +1/+1 counters")
        if not usual and amount:
            raise Unread(f"Say which kind of counter {thing.name} has.")
        if thing.is_player:
            hearer.story.settings.append(f"{thing.name} set {usual} {amount}")
        elif usual:
            thing.counters[usual] = amount


def _level(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    amount, holdings = said.one("amount"), said.all("what")
    for thing in subjects:
        if thing.is_player:
            hearer.story.settings.append(f"{thing.name} set life {amount}")
        elif sense.usual_counter(thing):
            _counters(hearer, [thing], Said({"amount": amount}))
        elif "pick" in sense.words(sense.abilities(thing)):
            thing.notes["chosen"] = str(amount)
        else:
            raise Unread(f"Say what {thing.name} has {amount} of.")
        if holdings:
            give(hearer, thing.owner, holdings)


def _copy(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    phrase, before = said.one("of"), len(hearer.story.things)
    original = hearer.refer(phrase, Wanted(kinds=("permanent",), but=subjects))[0]
    if original in hearer.story.things[before:] and "whose" not in phrase:
        original.origin = "name"
    if not original.card:
        raise Unread("Name the card that is copied.")
    original.marks.add("copied")
    for thing in subjects:
        thing.notes["copy"] = original.name
    hearer.referents.mention(subjects)


def _chosen(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    choice = said.one("choice")
    for thing in subjects:
        if thing.origin == "set-up" and sense.does(sense.abilities(thing), ("pick", "chosen", "unread")):
            thing.notes["chosen"] = choice_of(hearer, choice)
        else:
            hearer.act("choose", thing.owner, [], Said({"answer": choice_of(hearer, choice)}), early=True)


def _noted(word: str) -> Callable[[Hearer, list[Thing], Said], None]:
    def note(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
        for thing in subjects:
            if thing.is_player:
                raise Unread("Give a player's life total, and not the damage that they have taken.")
            thing.notes[word] = str(said.one("amount"))

    return note


def _casts(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    things = hearer.refer(said.all("what"), Wanted(subjects[0].owner, ("creature", "planeswalker"))) or subjects
    if said.all("times_only") and not said.all("from") and "commander" not in things[0].marks:
        hearer.referents.mention(things)
        hearer.predicate(subjects, {"do": "cast", "what": [{"noun": {"pronoun": "it"}}], "times": said.one("amount")})
        return
    for thing in things:
        thing.notes["casts"] = str(said.one("amount") if "nth" not in said else said.one("nth") - 1)
        _status(hearer, [thing], Said({"word": "commander"}))


def _sorted(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    """What a thing with no name is. Of a card, it can only be checked."""
    do = said.one("do")
    for thing in subjects:
        sort = thing.sort
        printed = {*sense.abilities(thing), *thing.printed("types")} if thing.card else set()
        if (
            "negated" not in said
            and do in ("keyword", "type")
            and printed.issuperset(map(str, said.peek("words") or said.peek("word")))
        ):
            continue
        if sort is None or thing.origin != "set-up" or "negated" in said:
            hearer.act("claim", None, [thing], said.copy({"do": do}))
        elif do == "keyword":
            sort.keywords += tuple(said.peek("words"))
        elif do == "color":
            sort.colors += (said.peek("word")[0],)
        elif do == "size":
            sort.size = said.peek("size")[0]
        elif isinstance(word := said.peek("word")[0], dict):
            sort.subtypes += (word.get("subtype") or word["card"][0],)
        else:
            sort.legendary, sort.types = sort.legendary or word == "legendary", (*sort.types, *{word} - {"legendary"})
    said.skip("words", "word", "size", "negated")


def _belong(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    owner = player_of(said.one("to")) or OPP
    for thing in subjects:
        if thing.is_settled and thing.owner != owner:
            thing.notes["owner"] = thing.owner
        thing.owner, thing.is_settled = owner, True
        thing.zone = thing.zone or (None if thing.is_spell else "battlefield")
        hearer.story.has_mana |= {owner} if thing.is_a("land") else set()


def _owned(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    things = hearer.refer(said.all("what")) if "what" in said else subjects
    for thing in things:
        thing.notes["owner"] = player_of(said.one("by")) or subjects[0].name


def _stolen(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    for thing in subjects:
        thing.notes["owner"] = other(thing.owner)


def _age(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    things, is_older = hearer.story.things, said.one("do") == "older"
    than = [thing for thing in hearer.refer(said.all("than"), Wanted(but=subjects)) if thing in things]
    if any(thing not in things or thing.origin != "set-up" for thing in (*subjects, *than)):
        raise Unread("Tell the cards that are cast in the order in which they are.")
    things[:] = [thing for thing in things if thing not in subjects]
    at = (things.index(than[0]) + (not is_older)) if than else 0 if is_older else len(things)
    things[at:at] = subjects


def _storm(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    hearer.story.settings += [f"{thing.owner} set storm {said.one('amount')}" for thing in subjects]


def _all(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    for feature in many(said.all("each")):
        hearer.predicate(subjects, feature)


def _mention(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    """What is spoken of only to say that nothing was done with it."""
    for thing in hearer.refer(said.all("what"), Wanted(subjects[0].owner)):
        thing.is_had = True


def _remark(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    for thing in subjects:
        words = sense.words(sense.abilities(thing))
        if ("since" in said and not words.intersection(said.all("since"))) or words.intersection(said.all("unless")):
            raise Unread(f"The text of {thing.name} does not bear out what is said of it. Say what makes it so.")
        thing.is_had |= thing.is_spell
    hearer.story.note("What is said of how the cards work was left to the rules.")


def _aim(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    hearer.story.aims += hearer.refer(said.all("what"), Wanted(other(subjects[0].owner), ("player", "creature")))


def _on_top(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    if not subjects[0].is_player and not sense.does(sense.abilities(subjects[0]), ("reveal", "look", "cascade")):
        raise Unread(f"{subjects[0].name} reveals no cards.")
    give(hearer, subjects[0].owner, said.all("what"), {"zone": "library"})


def _some_tapped(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    for thing in subjects[: said.one("amount")]:
        thing.marks.add("tapped")


def _land_drop(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    hearer.predicate(subjects, {"do": "cast", "what": [{"noun": {"some": [{"type": "land"}]}, "article": "another"}]})


def _given(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    give(hearer, None, said.all("what"), lean=other(subjects[0].owner) if said.one("theirs") else ME)


STATES: dict[str, Callable[[Hearer, list[Thing], Said], None]] = {
    "have": _have,
    "be_in": _be_in,
    "status": _status,
    "counters": _counters,
    "level": _level,
    "life": _level,
    "attach": attach,
    "wear": wear,
    "copy": _copy,
    "chosen": _chosen,
    "damaged": _noted("damage"),
    "casts": _casts,
    **dict.fromkeys(("keyword", "color", "size", "type"), _sorted),
    "belong": _belong,
    **dict.fromkeys(("owned", "owns"), _owned),
    "stolen": _stolen,
    "hold": hold,
    "held": held,
    **dict.fromkeys(("older", "newer"), _age),
    "storm": _storm,
    "all": _all,
    "given": _given,
    "land_drop": _land_drop,
    "some_tapped": _some_tapped,
    "on_top": _on_top,
    "under": under,
    "aim": _aim,
    "remark": _remark,
    "mention": _mention,
    "nothing": lambda hearer, subjects, said: None,
}
