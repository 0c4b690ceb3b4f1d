"""Takes in the casting and activating of cards."""

from __future__ import annotations

from collections.abc import Sequence

from ...inference import Value
from .. import sense
from ..model import HELPS, Act, Said, Thing, Unread, other
from .aiming import actor_of, aim_at, claim_for, is_harmful, last_action, pay_with, single, something_to_find
from .fighting import attack, connect
from .having import choice_of, player_of
from .hearer import Hearer
from .wanted import Wanted


def cast(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    if said.one("passive"):
        player, things, by_pronoun = None, subjects, True
    else:
        player, phrases = actor_of(subjects), said.pop("what")
        by_pronoun = any("pronoun" in each["noun"] or each.get("article") == "the" for each in phrases)
        theirs = [
            thing
            for thing in hearer.referents.things
            if thing.is_settled and thing.owner != player and not thing.is_spell
        ]
        but = theirs if by_pronoun and "unless_cast" not in said else []
        things = hearer.refer(phrases, Wanted(player, ("castable",), "unless_cast" not in said, but))
    if not things:
        raise Unread("Say what is cast.")
    if said.one("unless_cast") and (
        things[0].origin == "action" or things[0].owner != player or things[0].is_had and not things[0].is_spell
    ):
        hearer.act("pay", player, things, Said({"life": said.all("life")}), early=True)
        return
    for thing in things:
        # What follows a list is said of its last card, unless they are all alike.
        own = Said({"by_pronoun": "yes"} if by_pronoun else {})
        if thing is things[-1] or thing.name == things[-1].name:
            own.absorb(said)
        elif sense.targets(sense.abilities(thing, "spell", "enchant")) and "at" in said:
            own.add({"at": said.peek("at")})
        own.skip("by_pronoun")
        cast_one(hearer, player, thing, own)
        if thing is not things[-1]:
            said.put("at", own.peek("at") or said.peek("at"))
        elif len(things) > 1:
            first, *rest = hearer.story.acts[-len(things) :]
            for act in rest:
                act.timing.earlier, act.timing.responds = first.timing.earlier, first.timing.responds
    hearer.referents.mention(things if len(things) > 1 else [])
    said.skip_all()


def cast_one(hearer: Hearer, player: str | None, thing: Thing, said: Said) -> None:
    _sort_out_using(said, thing)
    is_again = said.one("again") or "from" in said or "commander" in thing.marks or "option" in said
    is_out = thing.zone == "battlefield" or thing.is_involved or thing.origin == "action"
    is_out = is_out or (thing.is_had and not thing.zone and not thing.is_spell)
    if is_out and not is_again and not said.one("by_pronoun"):
        thing = Thing(thing.name, thing.card, thing.sort, owner=player or thing.owner)
        hearer.story.things.append(thing)
    claim_for(thing, player)
    is_of_the_target = "at" in said and set(said.peek("from")) & sense.aims(sense.on_arrival(thing))
    if zone := next(iter(said.peek("from")), None) if "paying" not in said and not is_of_the_target else None:
        said.skip("from")
        thing.zone = thing.zone or (zone if not is_out else None)
    if not thing.zone and (not is_out or ("commander" in thing.marks and not thing.is_involved)):
        from_yard = {"flashback", "escape", "retrace", "jump-start", "disturb"}.intersection(said.peek("option"))
        thing.zone = "graveyard" if from_yard else "command" if "commander" in thing.marks else None
    hearer.story.is_commander |= thing.zone == "command"
    thing.marks |= {"commander"} if thing.zone == "command" else set()
    if thing.origin == "set-up" and (not thing.zone or thing.on) and thing.id is None and not thing.is_involved:
        thing.origin = "action"
    carry_over(thing, said)
    if time := said.one("time"):
        thing.notes["casts"] = str(time - 1)
    if (nth := said.one("nth")) and not any(act.kind == "cast" for act in hearer.story.acts) and nth > 1:
        hearer.story.settings.append(f"{player or thing.owner} set storm {nth - 1}")
    if "by_ability" in said:
        raise Unread(f"Tell first how the ability is activated, and then what becomes of {thing.name}.")
    some = sense.on_arrival(thing)
    if shares := said.pop("shares"):
        said.add({"at": [share["of"] for share in shares], "divided": [share["share"] for share in shares]})
    aimed = aim_at(hearer, said, thing, some, player or thing.owner)
    if player is None and not thing.is_settled and aimed and aimed[0].is_settled:
        thing.owner = other(aimed[0].owner) if is_harmful(hearer, said, some) else aimed[0].owner
    pay_with(hearer, said, thing, player or thing.owner)
    something_to_find(hearer, thing, some, aimed)
    thing.is_involved = True
    thing.marks |= {"copying"} if sense.abilities(thing, "enters_as_copy") else set()
    hearer.act("cast", player, [thing], said)
    hearer.referents.mention([thing])
    if not thing.is_a("creature", "planeswalker") or any(each.is_spell for each in aimed):
        hearer.referents.mention(aimed)


def carry_over(thing: Thing, said: Said) -> None:
    """What was said of a card that turns out to be cast is said of its casting."""
    said.add({"option": thing.notes.pop("option", None)})
    if thing.origin != "action":
        return
    if "chosen" in thing.notes:
        said.add({"choice": {"word": thing.notes.pop("chosen")}})
    if "face down" in thing.marks:
        said.add({"option": "morph"})
    for kind, amount in thing.counters.items():
        xs = "".join(thing.printed("cost")).count("{x}")
        said.add(
            {"x": amount} if xs and "x" not in said else {"having": {"do": "counters", "kind": kind, "amount": amount}}
        )
    said.add({"at": thing.on})
    thing.counters, thing.on, thing.marks = {}, None, thing.marks - {"face down"}
    thing.zone = None


def _sort_out_using(said: Said, source: Thing) -> None:
    """In "Rabid Bite with my Bears on their Giant", both creatures are targets."""
    phrases = said.pop("using")
    if (
        len(sense.targets(sense.on_arrival(source))) == 2
        and len(said.peek("at")) == len(phrases) == 1
        and source.is_spell
    ):
        said.put("at", [*phrases, *said.pop("at")])
    else:
        said.put("using", phrases)


def activate(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    player = actor_of(subjects) if subjects[0].is_player else None
    is_loyalty = any("loyalty" in which for which in said.peek("which"))
    keywords = tuple(f"with {which['keyword']}" for which in said.peek("which") if "keyword" in which)
    kinds = ("planeswalker",) if is_loyalty else keywords or ("activates",)
    if all(each and each[0]["noun"] == {"pronoun": "it"} for each in (said.peek("what"), said.peek("paying"))):
        said.put("paying", [{"noun": {"pronoun": "itself"}}])
    things = hearer.refer(said.pop("what"), Wanted(player, kinds))
    if not things:
        things = hearer.refer({"noun": {"pronoun": "it"}}, Wanted(player, kinds)) if player else subjects
    elif not player and {"keyword": "crew"} in said.peek("which"):
        said.add({"paying": subjects})
    elif not player and things != subjects:
        raise Unread("It takes a player to activate an ability.")
    for thing in things:
        activate_one(hearer, player, single([thing]), said.copy())
    said.skip_all()


def activate_one(hearer: Hearer, player: str | None, thing: Thing, said: Said) -> None:
    claim_for(thing, player)
    keyword = next((which["keyword"] for which in said.peek("which") if "keyword" in which), None)
    if not thing.zone and thing.origin == "set-up":
        named = [each for each in sense.abilities(thing) if keyword in sense.words(each)]
        in_hand = keyword in ("cycling", "suspend", "foretell", "plot", "channel", "ninjutsu")
        from_yard = keyword in ("unearth", "embalm", "eternalize", "scavenge") and named
        thing.zone = "hand" if in_hand else "graveyard" if from_yard else None
    wanted = said.peek("does")
    some = [each for each in sense.activated(thing) if sense.does([each], wanted)] or sense.activated(thing)
    aimed = aim_at(hearer, said, thing, some, player or thing.owner)
    pay_with(hearer, said, thing, player or thing.owner)
    something_to_find(hearer, thing, some, aimed)
    thing.is_involved = True
    thing.marks |= {"animated"} if sense.does(some, ("add_types", "set_types")) else set()
    hearer.act("activate", player, [thing], said)
    hearer.referents.mention([thing])
    hearer.referents.mention(said.peek("paying"))
    hearer.referents.mention(said.peek("at"))


def used(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    if said.one("passive"):
        player = player_of(said.one("by"))
        said.put("at", subjects)
    else:
        player = actor_of(subjects)
    phrases = said.pop("what")
    if any(phrase.get("article") == "verb" for phrase in phrases) and "paying" not in said:
        said.put("as_verb", ["yes"])
    if "paying" in said and phrases[0]["noun"].get("pronoun") == "itself":
        phrases = said.pop("paying")
        said.add({"paying": [{"noun": {"pronoun": "itself"}}]})
    things = hearer.refer(
        phrases,
        Wanted(
            player, ("activates",) if "paying" in said else ("activates", "aura", "instant", "sorcery"), but=subjects
        ),
    )
    for host in said.all("first_on"):
        hearer.predicate(things, {"do": "attach", "to": host})
    for thing in things:
        own = said.copy()
        use(hearer, player, single([thing]), own)
        said.put("at", own.peek("at"))
    said.skip_all()


def use(hearer: Hearer, player: str | None, thing: Thing, said: Said) -> None:
    """Cast a card, activate it or aim its trigger, whichever does what is said."""
    wanted = said.peek("does")
    as_verb = said.pop("as_verb")

    def fits(some: Sequence[Value]) -> bool:
        return sense.does(some, wanted) if wanted else bool(some)

    last = last_action(hearer)
    is_out = (
        thing.zone == "battlefield" or thing.is_involved or thing.origin != "set-up" or bool(thing.on) or thing.is_had
    )
    is_out = is_out and thing.zone in (None, "battlefield")
    if thing.is_a("creature") and "target" in wanted and not sense.targets(sense.abilities(thing)):
        said.skip(*HELPS)
        connect(hearer, [thing], Said({"do": "connect", "at": said.all("at")}))
        return
    if thing.is_a("equipment") and "at" in said and not wanted:
        said.put("which", [{"keyword": "equip"}])
    if as_verb and sense.does(sense.abilities(thing, "additional_cost"), ("sacrifice",)) and len(said.peek("at")) > 1:
        first, *rest = said.pop("at")
        said.add({"paying": [first], "at": rest})
    if (
        thing.is_a("creature")
        and "at" in said
        and not wanted
        and not as_verb
        and "paying" not in said
        and "which" not in said
        and not sense.does(sense.abilities(thing), ("target", "choose"))
    ):
        # "I send my Craw Wurm at their Jace."
        attack(hearer, [hearer.referents.players[player or thing.owner]], Said({"what": [thing], "at": said.all("at")}))
    elif thing.is_spell or as_verb or (thing.is_a("aura") and not is_out):
        cast_one(hearer, player, thing, said)
    elif "which" in said or "paying" in said and fits(sense.activated(thing)):
        activate_one(hearer, player, thing, said)
    elif last and last.kind in ("cast", "enter") and last.things == [thing] and fits(sense.on_arrival(thing)):
        follows(hearer, last, said)
    elif not is_out and fits(sense.on_arrival(thing)) and not (wanted and fits(sense.activated(thing))):
        cast_one(hearer, player, thing, said)
    elif fits(sense.activated(thing)):
        activate_one(hearer, player, thing, said)
    elif fits(sense.abilities(thing, "whenever", "when")) and (last or "at" in said):
        claim_for(thing, player)
        aim_a_trigger(hearer, thing, said)
    elif wanted and fits(sense.abilities(thing, "affects")) and not thing.is_a("aura", "equipment"):
        aim_at(hearer, said, thing, (), other(thing.owner) if "harms" in said else thing.owner)
    elif not is_out and sense.does(sense.abilities(thing), (*wanted, "unread")) | (not wanted):
        cast_one(hearer, player, thing, said)
    elif thing.is_a("creature") and any(thing in each for each in hearer.referents.fighters.values()):
        aim_at(hearer, said, thing, (), thing.owner)
        hearer.act("claim", None, said.all("at"), Said(*said.peek("result")[:1]))
    else:
        raise Unread(f"I can't tell how {thing.name} does that. Say what is cast or activated.")


def aim_a_trigger(hearer: Hearer, source: Thing, said: Said) -> None:
    triggers = sense.abilities(source, "whenever", "when")
    aimed = aim_at(hearer, said, source, triggers, source.owner)
    pay_with(hearer, said, source, source.owner)
    said.skip(*HELPS, "at")
    is_chosen = sense.does(triggers, ("target", "choose"))
    said.put("what", [*aimed * is_chosen, *said.all("paying")])
    hearer.act("choose", source.owner, [], said, early=True)


def follows(hearer: Hearer, act: Act, said: Said) -> None:
    """What is said is what the last action was for."""
    source = act.things[0]
    some = sense.on_arrival(source) if act.kind != "activate" else sense.activated(source)
    aimed, earlier = aim_at(hearer, said, source, some, act.actor), act.said.peek("at")
    said.put("at", [thing for thing in aimed if thing not in earlier])
    said.put("choice", [choice_of(hearer, choice) for choice in said.pop("choice")])
    act.said.absorb(said)
    said.skip_all()
    if "copying" in source.marks:
        hearer.referents.mention([source])


def is_for(hearer: Hearer, wanted: Sequence[str], player: str | None) -> Act | None:
    """The last action, if it does this and the story has not moved on from it."""
    last = last_action(hearer)
    if (
        not last
        or not last.things
        or last.kind not in ("cast", "activate", "enter")
        or player not in (None, last.actor)
    ):
        return None
    source = last.things[0]
    some = sense.activated(source) if last.kind == "activate" else sense.on_arrival(source)
    return last if sense.does(some, wanted) else None


def equip(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    player = actor_of(subjects)
    thing = single(hearer.refer(said.pop("what"), Wanted(player, ("equipment", "creature"))))
    if not thing.is_a("equipment"):
        said.add({"at": [thing]})
        thing = single(hearer.refer({"noun": {"some": [{"subtype": "Equipment"}]}, "article": "the"}, Wanted(player)))
    said.add({"which": {"keyword": "equip"}})
    activate_one(hearer, player, thing, said.handed_over())
