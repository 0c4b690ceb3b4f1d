"""What must be true after every action. It is stated here in Python, apart from the rules that bring it about."""

from collections import Counter

from judgecall.game.procedures import stack
from judgecall.game.state.situation import Situation


def _places(situation):
    """Each object with each place that it is in. The rules keep what is phased out apart from the zones."""
    return [*situation.rows("zone"), *((row[0], "phased out") for row in situation.rows("phased_out"))]


def _cards(situation):
    """How many real cards of each name each player owns, wherever they are."""
    placed, owners = dict(_places(situation)), dict(situation.rows("owner"))
    unreal = {row[0] for kind in ("token", "spell_copy") for row in situation.rows(kind)}
    cards = [row for row in situation.rows("card") if row[0] in placed.keys() - unreal and row[2] != "unknown"]
    shelved = [(player, card[0]) for player, shelf in situation.rows("shelf") for card in shelf]
    under = [(owners[row[0]], row[2]) for row in situation.rows("component") if row[0] in placed and row[6] == "no"]
    return Counter([*((owners[row[0]], row[1]) for row in cards), *shelved, *under])


def _zones(before, after, command):
    places = Counter(thing for thing, _ in _places(after))
    yield from (f"{thing} is in {count} zones" for thing, count in places.items() if count > 1)
    yield from (f"{old} became {new} and stayed" for old, new in after.rows("became") if old in places)
    for player, cards in after.rows("library"):
        yield from (
            f"{card} is listed in {player}'s library" for card in cards if (card, "library") not in _places(after)
        )
    had, has = _cards(before), _cards(after)
    if any(row[2] == "meld" for row in (*before.rows("card"), *after.rows("card"))):
        return
    gone = {player for (player,) in after.rows("lost")}
    yield from (f"{player}'s {name} is in no zone" for player, name in had - has if player not in gone)
    # A command may suppose the cards that it names.
    said = str(command).replace("\\", "")
    yield from (
        f"{player}'s {name} came from nowhere" for player, name in has - had if name.split(" // ")[0] not in said
    )


def _departed(situation):
    view = situation.view
    for (player,) in situation.rows("lost"):
        for thing, zone in _places(situation):
            if view.has("owner", object=thing, player=player) and not view.has("card", object=thing, layout="unknown"):
                yield f"{player} has left, and owns {thing} in {zone}"
            if zone in ("battlefield", "stack") and view.has("controller", object=thing, player=player):
                yield f"{player} has left, and controls {thing}"


def _state_based(situation):
    view = situation.view
    for thing, zone in situation.rows("zone"):
        if zone not in ("battlefield", "stack") and view.has("token", object=thing):
            yield f"the token {thing} is still in {zone}"
        if zone != "battlefield":
            continue
        types, subtypes = ({fact.row[1] for fact in view.find(kind, object=thing)} for kind in ("type", "subtype"))
        counters = {fact.kind for fact in view.find("counters", holder=thing) if fact.amount}
        hosts = [fact.to for fact in view.find("attached", object=thing)]
        if "Creature" in types and any(fact.amount <= 0 for fact in view.find("toughness", object=thing)):
            yield f"{thing} has no toughness"
        if {"+1/+1", "-1/-1"} <= counters:
            yield f"{thing} has opposite counters"
        if "Aura" in subtypes and not hosts:
            yield f"the Aura {thing} is attached to nothing"
        if any(host.startswith("#") and not view.has("zone", object=host) for host in hosts):
            yield f"{thing} is attached to something that has gone"
    if situation.rows("waiting"):
        yield "a trigger has not been put on the stack"


def _unsettled(game):
    """Whether the rules find more to do when the layers are worked out anew."""

    table = game._table()
    table.situation = Situation(game.knowledge.reasoner, game.situation.facts)
    if stack.state_based_actions(table):
        yield "a state-based action is left to do"


def broken(position):
    """What is wrong with the game that the last action has left."""
    before, after = position.step.game.situation, position.game.situation
    found = [*_zones(before, after, position.step.command)]
    if not after.rows("game_over"):
        found += [*_departed(after), *_state_based(after), *_unsettled(position.game)]
    return found


def watching(judge):
    """The judge, failing as soon as an action breaks one."""

    def run(line):
        earlier = judge._session.position
        answer = judge(line)
        position = judge._session.position
        if position.step and position.step is not earlier.step and len(position.script) > len(earlier.script):
            assert (found := broken(position)) == [], f"after '{line}': {found}"
        return answer

    return run
