"""Puts on the board what the players are said to have, and what is attached to it or exiled with it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from ...reader.meanings import Data
from .. import sense
from ..model import ME, Said, Thing, Unread, other
from .hearer import Hearer
from .wanted import Wanted


def player_of(phrase: Data) -> str | None:
    return str(phrase["noun"]["player"]) if phrase else None


def choice_of(hearer: Hearer, choice: Data) -> str:
    if "mode" in choice:
        return f"mode {choice['mode']}"
    word = choice["word"]
    if isinstance(word, dict):
        return str(word["subtype"]) if "subtype" in word else hearer.referents.card_name(word)
    return str(word)


def give(
    hearer: Hearer,
    owner: str | None,
    holdings: Sequence[Data],
    where: Data = None,
    lean: str = ME,
    but: Sequence[Thing] = (),
) -> list[Thing]:
    """Put things on the board, for a player or for no one in particular."""
    story, listed = hearer.story, list[list[Thing]]()
    story.has_board = True
    where = where and {**where, "zone": zone_meant(hearer, where["zone"])}
    owner = owner or player_of(where and where.get("whose"))
    for holding in holdings:
        if "none" in holding:
            place = holding.get("where") or where or {"zone": "battlefield"}
            whose = owner or player_of(place.get("whose"))
            for kind in holding["none"]:
                story.lacks.append((whose, kind if place["zone"] == "battlefield" else place["zone"]))
                story.has_mana |= {whose or lean} if kind in ("land", "permanent") else set()
        elif "poison" in holding:
            story.settings.append(f"{owner or lean} set poison {holding['poison']}")
        elif "life" in holding:
            story.settings.append(f"{owner or lean} set life {holding['life']}")
        elif "pool" in holding:
            story.settings.append(f"{owner or lean} set pool {holding['pool']}")
            story.has_mana.add(owner or lean)
        elif "lands" in holding:
            story.lands.append((owner or lean, holding["lands"], holding.get("color")))
            story.has_mana |= set() if holding["lands"] == "enough" else {owner or lean}
        else:
            listed.append(_give(hearer, owner, holding, where, lean, but))
    things = [thing for group in listed for thing in group]
    if listed and listed[-1] and not where:
        _share_the_place(hearer, listed, is_bare=owner is None)
    for thing in things:
        if sense.is_mana_source(thing) and thing.zone in (None, "battlefield"):
            story.has_mana.add(thing.owner)
    hearer.referents.mention(things)
    return things


def zone_meant(hearer: Hearer, zone: str) -> str:
    """ "Theirs" is their zone of the kind that was last spoken of."""
    zones = [each.zone for each in reversed(hearer.story.things) if each.zone]
    if zone == "same" and not zones:
        raise Unread("It is not clear which zone 'theirs' or 'mine' is.")
    return zones[0] if zone == "same" else zone


def _give(
    hearer: Hearer, owner: str | None, holding: Data, where: Data, lean: str, but: Sequence[Thing]
) -> list[Thing]:
    if holding["noun"].get("pronoun") == "everything":
        raise Unread("Name what is on the board.")
    things = hearer.refer(
        holding,
        Wanted(owner or lean, ("permanent",), but=but, is_new=owner is not None or holding.get("article") == "a"),
    )
    for thing in things:
        if thing.is_player:
            raise Unread("A player is not something to have.")
        if owner and not thing.is_settled:
            thing.owner, thing.is_settled = owner, True
        elif owner and thing.owner != owner and thing.zone in (None, "battlefield") and not thing.on:
            thing.notes["owner"], thing.owner = thing.owner, owner
        if where and thing.zone is None and thing.origin == "set-up":
            thing.zone = where["zone"]
        thing.is_had = True
    if "on" in holding:
        attach(hearer, things, Said({"to": holding["on"]}))
    return things


def _share_the_place(hearer: Hearer, listed: list[list[Thing]], is_bare: bool) -> None:
    """In "A and B in my hand", A may be there too."""
    for at, group in enumerate(listed):
        last = next((later[0] for later in listed[at + 1 :] if later and later[0].zone), None)
        for thing in group if last and last.zone != "battlefield" else ():
            assert last is not None
            if thing.zone or thing.counters or thing.on or thing.marks or thing.is_in_play:
                continue
            is_count = last.sort and last.sort.role == "card" and not last.sort.types
            shares = thing.is_spell or (last.zone != "hand" and bool(thing.sort and last.sort) and not is_count)
            shares = (
                shares
                or bool(thing.sort and thing.sort.role == "card")
                or (thing.is_had and is_bare and last.zone == "graveyard" and not is_count)
            )
            places = (f"in the {last.zone}", "on the battlefield")[:: 1 if shares else -1]
            if not thing.is_spell and not is_count:
                taken = hearer.guesses.pick(
                    f"zone of {thing.name}", (f"{thing.name} is {p}" for p in places), last.zone == "hand" or is_bare
                )
                shares = shares != bool(taken)
            if shares:
                thing.zone, thing.owner, thing.is_settled = last.zone, last.owner, last.is_settled or thing.is_settled


def drop_headings(things: list[Thing]) -> None:
    """In "two artifacts, Sol Ring and Memnite", there are two and not four."""
    for (_, sort), run in groupby(list(things), lambda thing: (thing.name, thing.sort)):
        heading, types = list(run), sort.types if sort else ()
        if not sort or sort.size or sort.token or sort.subtypes or any(thing.is_involved for thing in heading):
            continue
        after = things[things.index(heading[-1]) + 1 :]
        others = [at for at, thing in enumerate(after) if not (thing.card and thing.is_a(*types))]
        named = after[: others[0]] if others else after
        if len(named) == len(heading) > 1:
            for thing in named:
                thing.zone = thing.zone or heading[0].zone
            things[:] = [thing for thing in things if thing not in heading]


def attach(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    phrase = said.one("to")
    for thing in subjects:
        if not thing.is_a("aura", "equipment", "fortification"):
            raise Unread(f"{thing.name} is not something that is attached.")
        harms = sense.harms(sense.abilities(thing), hearer.grammar.lists["harmful"]) and thing.is_a("aura")
        kinds = sense.aims(sense.abilities(thing, "enchant")) or {"creature"}
        lean = other(thing.owner) if harms else thing.owner
        fasten(thing, hearer.refer(phrase, Wanted(lean, kinds, but=subjects))[0], harms)


def wear(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    for host in subjects:
        if host.is_player:
            raise Unread("It is not clear which card that is on.")
        for thing in hearer.refer(
            said.all("what"), Wanted(host.owner, ("aura", "equipment"), is_new=len(subjects) > 1, but=subjects)
        ):
            if not thing.is_a("aura", "equipment", "fortification"):
                if not thing.is_spell and not any(each.on is host for each in hearer.story.things):
                    raise Unread(f"{thing.name} is not something that {host.name} can have on it.")
                if not thing.is_spell:
                    # The list has gone on to the rest of the board.
                    thing.is_settled = thing.is_settled or host.is_settled
                    thing.is_had = True
                    continue
                thing.origin, thing.owner = "action", thing.owner if thing.is_settled else host.owner
                hearer.act("cast", None, [thing], Said({"at": [host], "resolves": "yes"}))
            elif host.origin == "set-up":
                fasten(thing, host, sense.harms(sense.abilities(thing), hearer.grammar.lists["harmful"]))
            else:
                raise Unread(f"Say how {thing.name} comes to be on {host.name}.")
    hearer.referents.mention(subjects)


def fasten(thing: Thing, host: Thing, harms: bool) -> None:
    thing.on = host
    if not thing.is_settled:
        thing.owner = other(host.owner) if harms and thing.is_a("aura") else host.owner


def under(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    thing = hearer.refer(said.all("what"), Wanted(but=subjects))[0]
    if thing.is_a("aura") and not sense.does(sense.on_arrival(thing), ("exile",)):
        fasten(thing, subjects[0], sense.harms(sense.abilities(thing), hearer.grammar.lists["harmful"]))
    elif sense.does(sense.on_arrival(thing), ("exile",)):
        keep_exiled(hearer, thing, subjects)


def hold(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    holder, phrases = subjects[0], said.all("what")
    if said.one("or_deed") and (
        holder.is_player or not sense.does(sense.on_arrival(holder), ("exile",)) or holder.origin != "set-up"
    ):
        deed = {
            "does": ["exile"],
            "harms": "yes",
            "command": "exile IT",
            "result": [{"do": "befall", "tally": "exiled"}],
        }
        hearer.predicate(subjects, {"do": "deed", "at": phrases, **deed})
        return
    takes = bool(sense.targets(sense.on_arrival(holder)))
    keep_exiled(
        hearer, holder, hearer.refer(phrases, Wanted(other(holder.owner) if takes else holder.owner, but=subjects))
    )
    hearer.referents.mention(subjects)


def held(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    keep_exiled(hearer, hearer.refer(said.one("by"), Wanted(other(subjects[0].owner), but=subjects))[0], subjects)


def keep_exiled(hearer: Hearer, holder: Thing, things: list[Thing]) -> None:
    if sense.targets(sense.on_arrival(holder)):
        # Only playing it out leaves behind the effect that will return the card.
        holder.origin = "action"
        act = hearer.act("enter", None, [holder], Said({"at": things, "resolves": "yes"}))
        hearer.story.acts.remove(act)
        hearer.story.acts.insert(0, act)
    else:
        holder.holds += things
        for thing in things:
            thing.origin = "name"
