"""Takes in attacks, blocks and combat damage."""

from __future__ import annotations

from ..model import OPP, Said, Thing, Unread, other
from .aiming import claim_for
from .hearer import Hearer
from .wanted import Wanted


def attack(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    fighters = hearer.referents.fighters
    defender = said.pop("defender") or said.pop("at")
    if said.one("passive"):
        aimed, player = subjects, other(subjects[0].owner)
    else:
        player = subjects[0].owner
        aimed = hearer.refer(defender, Wanted(other(player), ("player", "planeswalker"), speaker=player))
    things = hearer.refer(said.pop("what") or said.pop("using"), Wanted(player, ("creature",)))
    if not things and not subjects[0].is_player:
        things = subjects
        for thing in things if aimed and aimed[0].is_settled else ():
            claim_for(thing, other(aimed[0].owner))
    elif not things:
        things = hearer.refer({"noun": {"pronoun": "everything"}}, Wanted(player, ("creature",)))
        if not things:
            raise Unread("Say what attacks.")
        hearer.story.assume(f"{player} attack{'s' * (player == OPP)} with every creature")
    said.skip("x")
    if aimed and not aimed[0].is_player and aimed[0].is_a("creature") and not aimed[0].is_a("planeswalker"):
        # To attack "into" a creature is to attack its controller.
        aimed = []
    for thing in things:
        claim_for(thing, player if subjects[0].is_player else None)
        thing.is_involved = True
    fighters["attacker"] += things
    hearer.act("attack", player if subjects[0].is_player else None, things, Said({"at": aimed}))
    hearer.referents.mention(things)


def _attacking(hearer: Hearer, things: list[Thing]) -> None:
    if fresh := [thing for thing in things if thing not in hearer.referents.fighters["attacker"]]:
        attack(hearer, fresh, Said())


def block(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    fighters = hearer.referents.fighters
    phrases = said.pop("what") or said.pop("using")
    if said.one("passive"):
        attackers, player = subjects, other(subjects[0].owner)
    else:
        player = subjects[0].owner
        if not subjects[0].is_settled and fighters["attacker"]:
            player = subjects[0].owner = other(fighters["attacker"][0].owner)
        attackers = hearer.refer(said.all("attacker"), Wanted(other(player), ("creature",), but=subjects))
        if len(attackers) > 1:
            raise Unread("Tell of one attacker being blocked at a time.")
        if attackers and attackers[0].is_settled and not subjects[0].is_settled:
            player = subjects[0].owner = other(attackers[0].owner)
    things = hearer.refer(phrases, Wanted(player, ("creature",), but=attackers or fighters["attacker"]))
    if not things and not subjects[0].is_player and not said.peek("passive"):
        things = subjects
    elif not things:
        things = hearer.refer({"noun": {"pronoun": "everything"}}, Wanted(player, ("creature",)))
        things = things or hearer.refer({"noun": {"some": [{"type": "creature"}]}, "article": "a"}, Wanted(player))
        if len({thing.name for thing in things}) > 1:
            raise Unread("Say what blocks.")
        things = things[:1]
    attackers = (
        attackers
        or fighters["attacker"]
        or hearer.refer({"noun": {"pronoun": "everything"}}, Wanted(other(player), ("creature",)))
    )
    if not attackers:
        attackers = hearer.refer({"noun": {"some": [{"type": "creature"}]}, "article": "a"}, Wanted(other(player)))
    if len({thing.name for thing in attackers}) > 1:
        raise Unread(f"Say which attacker {things[0].name} blocks.")
    _attacking(hearer, attackers)
    for thing in things:
        claim_for(thing, player)
        thing.is_involved = True
    fighters["blocker"] += things
    hearer.act("block", player, things, Said({"at": attackers}))
    hearer.referents.mention(subjects if said.peek("passive") else things)


def connect(hearer: Hearer, subjects: list[Thing], said: Said) -> None:
    kind, fighters = said.one("do"), hearer.referents.fighters
    things = hearer.refer(said.pop("using"), Wanted(subjects[0].owner, ("creature",))) or subjects
    aimed = hearer.refer(
        said.pop("at"), Wanted(other(things[0].owner), ("player", "creature"), speaker=things[0].owner)
    )
    if not things[0].is_player and things[0] not in fighters["blocker"]:
        if not all(
            thing.is_a("creature", "vehicle") or "animated" in thing.marks or thing.origin == "game" for thing in things
        ):
            hearer.predicate(things, {"do": "damage", "at": aimed, "amount": said.one("amount")})
            return
        _attacking(hearer, things)
    elif not fighters["attacker"]:
        raise Unread("Say what attacks.")
    hearer.act(kind, None, [], Said({"at": aimed, "amount": said.one("amount")}))
