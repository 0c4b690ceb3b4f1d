"""Finds what an action is aimed at, and what is paid or used for it."""

from __future__ import annotations

from collections.abc import Sequence

from ...inference import Value, head, terms_in
from .. import sense
from ..model import Act, Said, Sort, Thing, Unread, other
from .having import choice_of, give
from .hearer import Hearer
from .wanted import Wanted, suits

_ABILITIES = ("ability", "activated_ability", "triggered_ability")


def last_action(hearer: Hearer) -> Act | None:
    return next((act for act in reversed(hearer.story.acts) if act.kind not in ("choose", "claim")), None)


def actor_of(subjects: list[Thing]) -> str:
    if len(subjects) != 1 or not subjects[0].is_player:
        raise Unread(f"It takes one player to do that, and not {' and '.join(thing.name for thing in subjects)}.")
    return subjects[0].name


def single(things: list[Thing]) -> Thing:
    if len(things) != 1 or things[0].is_player:
        raise Unread("Tell what each card does, one at a time.")
    return things[0]


def claim_for(thing: Thing, player: str | None) -> None:
    if player and not thing.is_settled:
        thing.owner, thing.is_settled = player, True


def is_harmful(hearer: Hearer, said: Said, some: Sequence[Value]) -> bool:
    return "harms" in said or sense.harms(some, hearer.grammar.lists["harmful"])


def aim_at(hearer: Hearer, said: Said, source: Thing | None, some: Sequence[Value], actor: str) -> list[Thing]:
    """Find the targets, once it is known what is aimed at them."""
    zone = {"card": "graveyard"}.get(aim := "".join(said.peek("aim")[:1]), aim)
    if not zone and not sense.targets(some) and sense.chooses_from_hand(some):
        zone = "hand"
    kinds = sense.aims(some) or ({zone} if zone else {"permanent"})
    lean = other(actor) if is_harmful(hearer, said, some) else actor
    found: list[Thing] = []
    if "at" in said and said.peek("from") and (said.peek("from")[0] in kinds or said.peek("from") == [zone]):
        said.pop("from")
    for phrase in said.pop("at"):
        if isinstance(phrase, Thing):
            found.append(phrase)
            _find_a_place(hearer, phrase, kinds, zone)
            continue
        if phrase["noun"].get("pronoun") == "itself":
            found.append(
                source
                if source and not source.is_spell and "themselves" not in phrase["noun"]
                else hearer.referents.players[actor]
            )
            continue
        things = hearer.refer(phrase, Wanted(lean, kinds, but=[source] if source else (), speaker=actor))
        if role := phrase.get("role"):
            said.put("role", [role])
        for thing in things if not role else ():
            _find_a_place(hearer, thing, kinds, zone)
        found += things
    targeted = sense.words(list(sense.targets(some)))
    if (
        "stack" in kinds
        and "spell" not in targeted
        and targeted.intersection(_ABILITIES)
        and "role" not in said
        and found
    ):
        said.put("role", ["ability"])
    for thing in found:
        if not thing.is_settled and not thing.is_involved and lean != actor and thing.origin == "set-up":
            thing.owner = lean
        thing.is_involved = True
        if sense.does(some, ("add_types", "set_types")):
            thing.marks.add("animated")
        if sense.does(some, ("copy_of", "enters_as_copy", "copy")):
            thing.marks.add("copied")
    said.put("at", found)
    hearer.aimed = found
    return found


def _find_a_place(hearer: Hearer, thing: Thing, kinds: set[str], zone: str) -> None:
    """Something that is first heard of as a target has to be where it can be one."""
    if thing.is_player or thing.origin != "set-up" or thing.zone or thing.is_involved or thing.id or thing.is_had:
        return
    if (
        zone != "hand"
        and "spell" in kinds
        and (thing.is_spell or not kinds.intersection(("permanent", "player")) and "stack" in kinds or zone == "spell")
    ):
        cast_unspoken(hearer, thing)
    elif "graveyard" in kinds or zone == "graveyard":
        thing.zone = "graveyard"
    elif zone in ("library", "hand"):
        thing.zone = zone


def cast_unspoken(hearer: Hearer, thing: Thing) -> None:
    """Cast a spell that the story only takes to have been cast."""
    give_it_a_target(hearer, thing)
    thing.origin = "action"
    hearer.act("cast", None, [thing], Said())


def give_it_a_target(hearer: Hearer, spell: Thing) -> None:
    """A spell that the story does not aim needs something to be aimed at, if there is nothing."""
    some = sense.abilities(spell, "spell", "enchant")
    kinds = sense.aims(some)
    there = [thing for thing in hearer.referents.things if thing is not spell and thing.origin != "name"]
    if (
        not kinds
        or kinds & {"player", "graveyard"}
        or any(suits(thing, kinds) for thing in there if "spell" not in kinds)
    ):
        return
    kind = "instant" if "spell" in kinds else min(kinds & {"artifact", "enchantment", "land"}, default="creature")
    kind = "creature" if "creature" in kinds else kind
    owner = other(spell.owner) if is_harmful(hearer, Said(), some) else spell.owner
    sort = Sort("2/2" if kind == "creature" else None, types=(kind,))
    plain = Thing(kind, sort=sort, owner=owner, is_settled=True, zone=None if kind == "instant" else "battlefield")
    hearer.story.things.append(plain)
    hearer.story.assume(f"there is a plain {kind} for {spell.name} to target")
    if kind == "instant":
        cast_unspoken(hearer, plain)


def pay_with(hearer: Hearer, said: Said, source: Thing, actor: str) -> None:
    paying = []
    for phrase in said.pop("paying"):
        if isinstance(phrase, Thing):
            paying.append(phrase)
            continue
        is_itself = phrase["noun"].get("pronoun") == "itself"
        zone = "hand" if "hand" in said.peek("from") else None
        paying += (
            [source]
            if is_itself
            else hearer.refer(phrase, Wanted(actor, ("permanent",) if not zone else (), but=[source]))
        )
        for thing in paying:
            thing.is_involved, thing.zone = True, thing.zone or (zone if thing.origin == "set-up" else None)
            thing.is_settled = thing.is_settled or thing.owner == actor
        said.skip(*["from"] * bool(zone))
    said.put("paying", paying)
    for word in ("using", "tapping", "colored"):
        phrases = said.pop(word)
        where = {"zone": "graveyard"} if word == "using" and said.one("from_yard") else None
        things = give(hearer, actor, phrases[:1], where) if where else []
        phrases = phrases[len(things[:1]) :]
        things = (
            give(hearer, actor, phrases, but=[source])
            if word != "tapping"
            else hearer.refer(phrases, Wanted(actor, ("source",)))
        )
        if any("lands" in phrase or "none" in phrase for phrase in phrases) or (word == "tapping" and things):
            said.put("pays", ["yes"])
        said.put(word, things)
    said.put("choice", [choice_of(hearer, choice) for choice in said.pop("choice")])


def something_to_find(hearer: Hearer, source: Thing, some: Sequence[Value], aimed: Sequence[Thing]) -> None:
    """A search for a land finds one, though the story names none."""
    searches = [term for term in terms_in(tuple(some)) if term.head == "search" and not term["by"]]
    if not searches or any(thing.zone == "library" for thing in hearer.story.things):
        return
    basics = [name for name in hearer.grammar.tables["lands"].values() if name in sense.words(searches[0].value)]
    if basics or "land" in sense.words(searches[0].value):
        count = searches[0]["count"] if isinstance(searches[0]["count"], int) else 1
        noun = {"card": basics[:1], "short": False} if basics else {"some": [{"type": "land"}]}
        with_zone = {"noun": noun, "article": "a", "count": count, "more": [{"do": "be_in", "zone": "library"}]}
        # It may be the controller of the target who searches.
        is_theirs = any(head(t["by"]) == "controller_of" and searches[0] in terms_in(t) for t in terms_in(tuple(some)))
        mentions = list(hearer.referents.mentions)
        for land in hearer.refer(
            with_zone, Wanted(aimed[0].owner if is_theirs and aimed else source.owner, is_new=True)
        ):
            land.is_settled = True
        hearer.referents.mentions[:] = mentions
