"""Takes in verbs such as "kill" and "pump", and finds the card and the ability that does it."""

from __future__ import annotations

from ...inference import Value, listed
from ...inference.language.terms import thaw
from ...reader.meanings import Data
from .. import sense
from ..model import HELPS, ME, Said, Thing, Unread, other
from .aiming import actor_of, aim_at, claim_for, last_action, single
from .having import give
from .hearer import Hearer
from .using import activate, activate_one, aim_a_trigger, follows, is_for, use
from .wanted import Wanted


def deed(hearer: Hearer, subjects: list[Thing], said: Said) -> list[Thing]:
    """Returns what it is done to."""
    if (
        "bare" in said
        and "harms" in said
        and not subjects[0].is_player
        and not can_do_it(subjects[0], said)
        and "at" not in said
    ):
        raise Unread(f"Say what {subjects[0].name} does that to.")
    if said.one("passive") or (
        said.one("bare") and not subjects[0].is_player and "at" not in said and not can_do_it(subjects[0], said)
    ):
        said.put("at", subjects)
        subjects = hearer.refer(said.all("by"), Wanted(but=subjects))
    subject = subjects[0] if subjects else None
    player = subject.name if subject and subject.is_player else None
    own, wanted = said.handed_over(), said.peek("does")
    wanted = [word for each in wanted for word in (each["does"] if isinstance(each, dict) else [each])]
    own.put("does", wanted)
    if (
        "fight" in (wanted if "using" in own else wanted[:1])
        and subject
        and not player
        and len(own.peek("at")) == 1
        and subject.is_a("creature")
        and not sense.does(sense.abilities(subject), ("fight",))
    ):
        own.put("at", [subject, *own.pop("at")])
        spells = [t for t in hearer.referents.recent() if t.is_spell and sense.does(sense.abilities(t), ("fight",))]
        player, subject = subject.owner, None
        if spells and not spells[0].is_involved and "using" not in own:
            use(hearer, player, spells[0], own)
            return own.peek("at")[1:]
        own.add({"command": "suppose FIRST fights SECOND"})
    tools = [each for each in own.peek("using") if "noun" in each]
    if ability := next(iter(own.pop("by_ability")), None):
        own.add({"which": ability["which"] or {"any": "yes"}})
        is_own = "pronoun" in ability["what"][0]["noun"] and own.peek("at")
        tools = own.peek("at")[:1] if is_own else ability["what"]
    elif tools:
        own.put("using", own.pop("using")[1:])
    if tools:
        # What it is done to comes first in the sentence, and may be what a pronoun in the tool means.
        is_pronoun = "target" in wanted and not isinstance(tools[0], Thing) and "pronoun" in tools[0]["noun"]
        tool = single(
            hearer.refer(tools[0], Wanted(player, ("creature",) if is_pronoun else ("activates", "instant", "sorcery")))
        )
        use(hearer, player, tool, own)
    elif subject and not player:
        last = last_action(hearer)
        if subject.is_spell and subject.origin == "action" and last and not own.peek("anew"):
            follows(hearer, next(act for act in reversed(hearer.story.acts) if subject in act.things), own)
        else:
            for each in subjects[:-1]:
                its = own.copy()
                use(hearer, None, single([each]), its)
                own.put("at", its.peek("at"))
            use(hearer, None, single(subjects[-1:]), own)
    else:
        unaided(hearer, player, own)
    return [thing for thing in own.peek("at") if isinstance(thing, Thing)] or aimed_at(hearer)


def can_do_it(thing: Thing, said: Said) -> bool:
    """ "It pings" is done to something else, and "it regenerates" to itself."""
    return any(sense.targets([each]) and sense.does([each], said.peek("does")) for each in sense.activated(thing))


def aimed_at(hearer: Hearer) -> list[Thing]:
    last = last_action(hearer)
    return hearer.aimed or ((last.said.peek("at") or last.things) if last else [])


def unaided(hearer: Hearer, player: str | None, said: Said) -> None:
    wanted = said.peek("does")
    if (
        (last := is_for(hearer, wanted, player))
        and "target" not in wanted[: bool(last.said.peek("at"))]
        and not (last.kind == "activate" and "times" in said)
    ):
        aimed = aim_at(hearer, said, last.things[0], sense.abilities(last.things[0]), last.actor)
        if not last.said.peek("at") or set(aimed) <= set(last.said.peek("at")):
            follows(hearer, last, said)
            said.put("at", aimed)
            return
    things = aim_at(hearer, said, None, (), player or ME) or hearer.refer({"noun": {"pronoun": "it"}})
    first, command = things[0], next(iter(said.peek("command")), None)
    on_itself = [each for each in sense.activated(first) if sense.does([each], wanted) and "self" in sense.words(each)]
    helpers = [
        t
        for t in hearer.referents.recent()
        if t.owner == (player or first.owner) and t.zone in (None, "battlefield") and not t.is_spell
    ]
    triggering = [thing for thing in helpers if sense.does(sense.abilities(thing, "whenever"), wanted)]
    activating = [thing for thing in helpers if sense.does(sense.activated(thing), wanted)]
    if (
        on_itself
        and len(things) == 1
        and "harms" not in said
        and (not first.is_settled or player in (None, first.owner))
    ):
        said.put("at", things * bool(sense.targets(on_itself)))
        activate_one(hearer, player, first, said)
        said.put("at", said.peek("at"))
    elif triggering and last_action(hearer) and (not command or "chooses" in said):
        aim_a_trigger(hearer, triggering[0], said)
    elif command:
        said.skip(*HELPS)
        said.put("line", [command])
        if said.one("stays") and "commander" in first.marks:
            hearer.act("choose", first.owner, [], Said({"answer": "no"}))
        hearer.act("suppose", player or (other(first.owner) if "harms" in said else first.owner), things, said)
        said.skip("at")
    elif len({thing.name for thing in activating}) == 1:
        activate_one(hearer, player, activating[0], said)
    elif "add_types" in wanted and sense.abilities(first, "crew"):
        raise Unread(f"Say what crews {first.name}.")
    else:
        raise Unread(f"Say which card does that to {first.name}.")


def crack(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    if "using" in said:
        said.add({"at": said.pop("what"), "does": ["destroy", "damage"], "harms": "yes"})
        deed(hearer, subjects, said)
    else:
        said.add({"does": ["sacrifice"]} if "does" not in said else {})
        activate(hearer, subjects, said)


def tap(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    player = subjects[0].name if subjects[0].is_player else None
    phrases = said.pop("what") or (said.pop("using") if "mana" in said else [])
    if "mana" not in said and "using" in said:
        said.add({"at": phrases, "does": ["tap"], "harms": "yes"})
        deed(hearer, subjects, said)
        return
    things = hearer.refer(phrases, Wanted(player, ("source", "creature") if "mana" in said else ("taps",))) or subjects
    if "mana" in said:
        give(hearer, player, said.pop("using"))
    if "mana" not in said and ("does" in said or "at" in said):
        activate_one(hearer, player, single(things), said.handed_over())
    elif "mana" in said or all(sense.is_mana_source(thing) and thing.owner == player for thing in things):
        for thing in things:
            thing.is_involved = True
            claim_for(thing, player)
        hearer.act("tap", player, things, said.handed_over())
    elif any("tap_symbol" in sense.words(each) for each in sense.activated(things[0])) and things[0].owner == player:
        activate_one(hearer, player, single(things), said.handed_over())
    else:
        said.add({"at": things, "does": ["tap"], "command": "suppose tap IT"})
        unaided(hearer, player, said.handed_over())


def part_with(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    """Sacrifice or discard: for what the last action asks, for the card's own ability, or for no stated reason."""
    player, word = actor_of(subjects), said.one("do")
    things = hearer.refer(said.pop("what"), Wanted(player, ("permanent",) if word == "sacrifice" else ()))
    for thing in things:
        claim_for(thing, player)
        thing.zone = thing.zone or ("hand" if word == "discard" else None)
    first = things[0]
    itself = [each for each in sense.activated(first) if any(part == {word: "self"} for part in _costs(each))]
    outlets = [t for t in hearer.referents.recent() if t.owner == player and sense.does(sense.activated(t), (word,))]
    if is_for(hearer, (word,), None) or (last_action(hearer) and _is_for_a_cost(hearer, word)):
        hearer.act("choose", player, [], Said({"what": things}), early=True)
    elif itself and len(things) == 1 and (word == "sacrifice" or "does" in said):
        said.add({"does": [word]} if "does" not in said else {})
        activate_one(hearer, player, first, said.handed_over())
    elif "does" in said and outlets:
        hearer.referents.mention(things)
        said.add({"paying": [{"noun": {"pronoun": "all" if len(things) > 1 else "it"}}]})
        activate_one(hearer, player, outlets[0], said.handed_over())
    else:
        hearer.act("suppose", player, things, Said({"line": f"{word} IT"}))
    for thing in things:
        thing.is_involved = True


def _costs(ability: Value) -> list[Data]:
    return [thaw(part) for part in listed(ability.value)]


def _is_for_a_cost(hearer: Hearer, word: str) -> bool:
    last = last_action(hearer)
    return bool(
        last
        and last.kind == "cast"
        and sense.does(sense.abilities(last.things[0], "additional_cost", "exploit"), (word, "exploit"))
    )
