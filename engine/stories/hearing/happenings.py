"""Takes in what is said to happen, which may be something new or only what the last action comes to."""

from __future__ import annotations

from ...reader.meanings import Data
from .. import sense
from ..model import OPP, Said, Thing, Unread, other
from .aiming import actor_of, aim_at, claim_for, last_action, single
from .deeds import deed
from .having import choice_of, give, player_of
from .hearer import Hearer
from .using import activate_one, aim_a_trigger, carry_over, cast_one, follows, is_for, use
from .wanted import Wanted


def enter(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    player = player_of(said.one("for")) or (subjects[0].name if subjects[0].is_player else None)
    if "what" in said and ("using" in said or not subjects[0].is_player and subjects[0].card):
        said.add({"at": said.pop("what"), "does": ["move"], "aim": "hand"})
        deed(hearer, subjects, said)
        return
    if "what" in said and (last := is_for(hearer, ("move",), player)) and "at" not in last.said:
        follows(hearer, last, Said({"at": said.pop("what")}))
        return
    things = hearer.refer(said.pop("what"), Wanted(player, is_new=True)) or subjects
    fresh = [
        thing
        for thing in things
        if thing.origin == "set-up" and not thing.is_involved and not thing.is_had and thing.id is None
    ]
    if "copying" in said:
        said.add({"at": said.pop("copying")})
    aim_at(hearer, said, things[0], sense.on_arrival(things[0]), things[0].owner)
    if fresh and not (len(fresh) == 1 and is_for(hearer, ("create",), None) and fresh[0].sort):
        carried = Said({"at": said.all("at")})
        for thing in fresh:
            claim_for(thing, player)
            thing.origin, thing.is_involved = "action", True
            carry_over(thing, carried)
        hearer.act("enter", None, fresh, carried)
    elif "at" in said and (last := last_action(hearer)):
        last.said.add({"at": said.all("at")})
    else:
        for thing in fresh:
            thing.origin = "game"
        hearer.act("arrive", None, things, Said())
    if "status" in said or "having" in said:
        claimed = said.one("having") or {"do": "status", "word": said.one("status")}
        hearer.act("claim", None, things, Said(claimed))
    hearer.referents.mention(things)


def befall(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    """It dies, say: of what went before, or else of some effect."""
    line = said.one("command") or ("bury IT" if said.peek("do") == ["die"] else None)
    said.skip("loses")
    for counters in said.all("having"):
        hearer.predicate(subjects, counters)
    by_a_blocker = any("noun" in each and "blocking" in str(each.get("traits")) for each in said.peek("using"))
    if by_a_blocker or (subjects[0] in hearer.referents.fighters["attacker"] and "using" in said):
        hearer.refer(said.pop("using"), Wanted(other(subjects[0].owner)))
    check = Said({"do": said.one("do"), "tally": said.one("tally")})
    if "using" in said and line:
        said.add({"passive": "yes", "does": ["destroy", "damage", "boost", "sacrifice"], "harms": "yes"})
        deed(hearer, subjects, said)
        return
    is_sure = not line or any(thing.is_involved or thing.is_player for thing in subjects)
    act = hearer.act("claim" if is_sure else "ensure", None, subjects, check)
    act.said.add({} if is_sure else {"line": line})
    for thing in subjects:
        thing.is_involved = True


def suffer(hearer: Hearer, subjects: list[Thing], phrases: list[Data]) -> None:
    """What something dies to or survives is used on it, unless the story has told of that."""
    for cause in hearer.refer(phrases, Wanted(other(subjects[0].owner), but=subjects)):
        if not cause.is_involved and cause.is_spell:
            use(hearer, None, cause, Said({"at": subjects, "harms": "yes"}))
        elif not cause.is_involved and cause.is_a("creature") and not sense.abilities(cause, "affects", "whenever"):
            raise Unread(f"Say what {cause.name} does.")
    hearer.referents.mention(subjects)


def claim(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    suffer(hearer, subjects, said.pop("of"))
    give(hearer, None, said.pop("using"), lean=subjects[0].owner)
    hearer.act("claim", None, subjects, said.handed_over()).said.add({"do": said.peek("do")})


def trigger(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    source = (hearer.refer(said.pop("what")) or subjects)[0]
    if "at" in said or "does" in said:
        aim_a_trigger(hearer, source, said.handed_over())
    hearer.refer(said.all("cause"))
    said.skip("amount")
    hearer.act("trigger", None, [source], Said())


def amount_of(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    """Gaining life, drawing and the like, which may only be what the last action does."""
    wanted, line, amount = said.all("does"), said.one("command"), said.one("amount")
    tally = said.one("tally")
    said.skip("for")
    if tools := said.pop("using"):
        use(hearer, subjects[0].owner, single(hearer.refer(tools, Wanted(subjects[0].owner))), Said({"does": wanted}))
        return
    for subject in subjects:
        if not subject.is_player:
            use(hearer, None, subject, Said({"does": wanted}))
        else:
            act = hearer.act("amount", subject.name, [subject], Said({"line": line, "tally": tally, "amount": amount}))
            if is_for(hearer, wanted, None) and act.timing.link != "then":
                hearer.story.acts.remove(act)


def effect(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    text, wanted, times = said.one("text"), said.all("does"), said.one("amount") or 1
    if tools := said.pop("using"):
        use(hearer, subjects[0].owner, single(hearer.refer(tools, Wanted(subjects[0].owner))), Said({"does": wanted}))
    elif not is_for(hearer, wanted, None):
        hearer.act("suppose", subjects[0].owner, [], Said({"line": f"suppose {text}", "times": times}))
    if "at" in said:
        hearer.act("choose", subjects[0].owner, [], Said({"what": hearer.refer(said.all("at"))}), early=True)


def _by_card(hearer: Hearer, subjects: list[Thing], said: Said, wanted: list[str]) -> bool:
    """Hand it to the card that the sentence names, or to the last action if that does it."""
    is_passive = bool(said.peek("passive"))
    if "using" in said or "by_ability" in said or not (subjects[0].is_player or is_passive):
        said.add({"does": wanted})
        said.skip("amount", "counters", "token", "number", "traits")
        deed(hearer, subjects, said)
        return True
    if last := is_for(hearer, wanted, None):
        said.skip("amount", "counters", "token", "number", "traits", "passive")
        follows(hearer, last, Said({"at": subjects if is_passive else said.all("at")}))
        return True
    return False


def damage(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    if said.peek("do") == ["take_damage"]:
        said.add({"passive": "yes"})
        if hearer.referents.fighters["attacker"] and "using" not in said:
            hearer.act("connect", None, [], Said({"at": subjects, "amount": said.one("amount")}))
            said.skip("passive")
            return
    elif subjects[0] in hearer.referents.fighters["attacker"] + hearer.referents.fighters["blocker"]:
        hearer.predicate(subjects, {"do": "connect", "at": said.all("at"), "amount": said.one("amount")})
        return
    said.add({"harms": "yes"})
    if _by_card(hearer, subjects, said, ["damage"]):
        said.skip("harms")
        return
    player = None if said.one("passive") else actor_of(subjects)
    things = subjects if player is None else aim_at(hearer, said, None, (), player)
    if not things or (amount := said.one("amount")) is None:
        raise Unread("Say how much damage is dealt, and to what.")
    said.skip("at", "harms")
    hearer.act("suppose", player or other(things[0].owner), things, Said({"line": f"damage {amount} -> IT"}))


def put(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    counters = said.peek("counters")[0]
    said.add({"harms": "yes"} if counters.get("kind") in ("-1/-1", "poison") else {})
    said.skip("harms")
    if _by_card(hearer, subjects, said, ["put_counters", "enters_with"]):
        return
    player = None if said.one("passive") else actor_of(subjects)
    things = subjects if player is None else aim_at(hearer, said, None, (), player)
    kind = counters.get("kind") or sense.usual_counter(things[0]) or "+1/+1"
    if "amount" not in counters and last_action(hearer) and player:
        # They are what some trigger moves.
        said.skip("at", "counters")
        hearer.act("choose", player, [], Said({"what": things}), early=True)
        return
    if "amount" not in counters:
        raise Unread("Say how many counters are put on.")
    said.skip("at", "counters")
    line = Said({"line": f"put {counters['amount']} {kind} -> IT", "times": said.all("times")})
    if player is None and last_action(hearer):
        # It may be what some trigger has just done.
        line.add({"do": "put", "counters": counters})
    hearer.act("ensure" if "do" in line else "suppose", player, things, line)


def remove(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    player = actor_of(subjects)
    thing = single(hearer.refer(said.pop("what"), Wanted(player, ("counters",))))
    amount, kind = said.one("amount"), said.one("kind") or next(iter(thing.counters), sense.usual_counter(thing))
    if "using" in said:
        said.add({"at": [thing], "does": ["remove_counters"]})
        deed(hearer, subjects, said)
    elif (
        "remove_counters" in sense.words([each.value for each in sense.abilities(thing, "cost")])
        and thing.owner == player
    ):
        said.add({"does": ["remove_counters"]} if "does" not in said else {})
        said.add({"times": amount})
        activate_one(hearer, player, thing, said.handed_over())
    else:
        hearer.act("suppose", player, [thing], Said({"line": f"remove {amount or 1} {kind} -> IT"}))


def create(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    if _by_card(hearer, subjects, said, ["create"]):
        return
    phrase = {"noun": said.one("token"), **(said.one("number") or {}), "more": said.all("traits")}
    if phrase.get("article") != "a":
        hearer.act("arrive", None, hearer.refer(phrase, Wanted(subjects[0].name)), Said())
        return
    things = hearer.refer(phrase, Wanted(subjects[0].name, is_new=True))
    for thing in things:
        thing.origin, thing.is_settled = "game", True
        if thing.sort:
            thing.sort.token = True
        elif thing.card and thing.card.origin != "token":
            raise Unread(f"Say how {thing.name} arrives.")
    hearer.act("create", subjects[0].name, things, Said())


def choose(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    if "choice" in said and (tools := said.pop("using") or said.pop("at")):
        hearer.predicate(hearer.refer(tools, Wanted(subjects[0].owner)), {"do": "chosen", "choice": said.one("choice")})
        return
    chooser = hearer.refer(said.all("for"), Wanted(kinds=("permanent",)))
    if chooser and chooser[0].origin == "set-up" and not chooser[0].is_involved and not chooser[0].is_had:
        cast_one(hearer, subjects[0].owner, chooser[0], Said())
    answers = {
        word: hearer.refer(said.all(word), Wanted(but=[*chooser, *(t for t in hearer.referents.things if t.is_spell)]))
        for word in ("what", "first", "last")
    }
    said.put("choice", [choice_of(hearer, choice) for choice in said.pop("choice")])
    for word, things in answers.items():
        said.put(word, things)
    hearer.act("choose", subjects[0].owner, [], said.handed_over(), early=True)
    hearer.referents.mention(chooser)


def plain(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    kind, player = said.one("do"), subjects[0].owner if subjects[0].is_player else None
    if means := said.pop("with"):
        give(hearer, player, means)
    hearer.refer(said.pop("for"), Wanted(other(player or OPP), ("spell", "triggers")))
    things = hearer.refer(said.pop("what"), Wanted(player)) or subjects
    hearer.act(kind, player, things, said.handed_over(), early=kind in ("pay", "decline"))


def resolve(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    thing = subjects[0]
    if thing.origin == "set-up" and not thing.is_player and not thing.is_involved and not thing.is_had:
        cast_one(hearer, None, thing, Said({word: said.pop(word) for word in ("at", "x", "choice")}))
    elif "at" in said and (last := last_action(hearer)) and last.things == [thing]:
        follows(hearer, last, Said({"at": said.pop("at")}))
    if "negated" in said:
        claim(hearer, subjects, said)
    else:
        hearer.act("resolve", None, subjects, Said())
