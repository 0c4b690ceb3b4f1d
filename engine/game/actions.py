"""The commands that act. Each finds the objects that are named and hands them to the rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import TypeVar

from ..inference import Fact, Inquiry, Term, Value, head
from ..notation.context import sourceless
from ..notation.ids import player_id
from . import ending, setup, wordings
from .commands import Activation, Command, GameError, Named
from .effects import instructions
from .procedures import activating, casting, combat, stack, turn
from .state import choosing, library, names
from .state.table import Illegal, Table

T = TypeVar("T")
MOST_REPEATED = 1_000


def first_legal(table: Table, attempts: Iterable[Callable[[Table], T]]) -> T:
    """Do the first attempt that the rules allow, or give the first one's refusal."""
    refusals = []
    for attempt in attempts:
        fork = table.fork()
        try:
            outcome = attempt(fork)
        except Illegal as refusal:
            refusals.append(refusal)
        else:
            table.adopt(fork)
            return outcome
    raise refusals[0]


def _unlike(table: Table, things: list[str]) -> list[str]:
    if len(things) < 2:
        return things
    return list({choosing.likeness(table, thing): thing for thing in reversed(things)}.values())[::-1]


def _in_rank(things: list[str], kept: list[str]) -> list[str]:
    return [thing for thing in things if thing in kept]


def _candidates(table: Table, named: Named, player: str) -> list[str]:
    found = names.ranked(table, named, player)
    if not found:
        raise names.missing(named)
    return _in_rank(found, _unlike(table, found))


def proposals(table: Table, command: Command, way: str) -> list[casting.Proposal]:
    """The copies of a card that the player could mean to cast or play, with a new one in hand if there is none."""
    player, named = player_id(command.player), command.subjects[0]
    card = setup.card_for(table, named)
    face = setup.face_of(card, named.name)

    def proposal(thing: str) -> casting.Proposal:
        # The copy that a prepared permanent makes has just the one face.
        shown = face if len(table.base.find("card", object=thing)[0].faces) > 1 else None
        return casting.Proposal(player, thing, shown, command.options, command.x, command.modes, command.targets)

    held = names.ranked(table, named, player)
    held = [thing for thing in held if table.zone_of(thing) not in ("battlefield", "stack")]
    held = _in_rank(held, _unlike(table, held))
    usable = [thing for thing in held if casting.intending(table, proposal(thing), way).has("permitted")]
    if usable:
        return [proposal(thing) for thing in usable]
    # Leave to use it in some other way still makes it the card that is meant.
    uses = [(other, at) for other in ("cast", "play") for at in range(len(card.faces))]
    for exiled in (proposal(thing) for thing in held if table.zone_of(thing) == "exile"):
        if any(casting.intending(table, replace(exiled, face=at), other).has("permitted") for other, at in uses):
            return [exiled]
    whose = player_id(named.whose) if named.whose else player
    if whose == player and not table.base.has("dealt", player=player, name=card.name):
        return [proposal(setup.new_copy(table, card, player, "hand"))]
    if not held:
        library.uncover_named(table, whose, card.name)
    anywhere = held or names.ranked(table, named, player)
    if not anywhere:
        if whose == player:
            table.forbid(table.given(lacks_card={"player": player, "name": card.name, "way": way}))
        raise names.missing(named)
    return [proposal(anywhere[0])]


def _take_priority(table: Table, command: Command, for_mana: bool = False) -> None:
    """No one has priority until a step's declaration is made, but mana may be made for the cost of it."""
    if command.as_saved:
        return
    table.forbid(table.given(using_priority={"player": player_id(command.player)}))
    if ending.is_unsettled(table):
        choosing.assume(table, "this is done before the state-based actions that the set-up calls for")
    if table.turn.step in ("attackers", "blockers") and not for_mana:
        combat.close_declaration(table)


def cast(table: Table, command: Command) -> None:
    _take_priority(table, command)
    first_legal(table, (partial(casting.cast, proposal=each) for each in proposals(table, command, "cast")))


def play(table: Table, command: Command) -> None:
    first_legal(table, (partial(casting.play, proposal=each) for each in proposals(table, command, "play")))


def _activate_one(table: Table, player: str, sources: list[Fact], said: Activation) -> None:
    first_legal(table, (partial(activating.activate, player=player, source=source, said=said) for source in sources))


def _lacks(table: Table, things: list[str], what: str) -> Illegal:
    for thing in things[1:]:
        table.aside(lacks_ability={"object": thing})
    lacking = table.given(lacks_ability={"object": things[0]}).find("forbidden")
    return Illegal((fact.support for fact in lacking), f"{names.name_of(table.view, things[0])} has no {what}.")


def _emblems(table: Table, named: Named, player: str) -> list[str]:
    """The emblems that a card made and that can be activated, the player's own first."""
    emblems = [fact.object for fact in table.base.find("card", layout="emblem")]
    found = [e for e in emblems if names.bears_name(table, e, named.name) and activating.abilities_of(table, e)]
    if not found:
        raise GameError("unknown-name", f"There is no emblem from {named.name} with an ability to activate.")
    return sorted(found, key=lambda emblem: table.controller_of(emblem) != player)


def activate(table: Table, command: Command) -> None:
    player = player_id(command.player)
    which = next((option for option in command.options if option != "paid"), None)
    if which == "emblem":
        things, which = _emblems(table, command.subjects[0], player), None
    else:
        things = _candidates(table, command.subjects[0], player)
    sources = []
    for thing in things:
        found = activating.called(table, thing, which)
        if which is None and len({fact.ability for fact in found}) > 1:
            raise GameError("ambiguous", f"{command.subjects[0].name} has {len(found)} abilities: add (1), (2)…")
        if which is None or which.isdecimal():
            table.aside(numbering={"object": thing})
        sources += found
    if not sources and which and which.startswith("unlock "):
        raise _lacks(table, things, "door of that name to unlock")
    if not sources and which and not which.isdecimal() and table.base.has("face_down", object=things[0]):
        raise GameError("unsupported", "Turning it face up is a special action, not an ability: use 'turn up'.")
    if not sources and which is not None and not activating.is_label(table, which):
        hint = "Give its place, as in (1), its loyalty cost or its keyword."
        raise GameError("unsupported", f"'{which}' picks out no ability that is known. {hint}")
    if not sources:
        raise _lacks(table, things, "such ability")
    _take_priority(table, command, all(table.view.has("mana_ability", object=f.object, id=f.id) for f in sources))
    said = Activation(command.x, command.modes, command.targets, "paid" in command.options)
    _activate_one(table, player, sources, said)


def tap(table: Table, command: Command) -> None:
    player = player_id(command.player)
    _take_priority(table, command, for_mana=True)
    for named in command.subjects:
        things = _candidates(table, named, player)
        sources = [
            fact
            for thing in things
            for fact in sorted(table.view.find("taps_for_mana", object=thing), key=lambda f: f.id)
        ]
        if not sources:
            raise _lacks(table, things, "mana ability with {T} in its cost")
        if command.mana is None and len({fact.ability for fact in sources}) > 1:
            choosing.assume(table, f"{named.name} was tapped with the first of its mana abilities that could be used")
        for thing in things:
            table.aside(tapping={"object": thing, "mana": command.mana})
        _activate_one(table, player, sources, Activation(command.x, wanted=command.mana))


def _supposing(table: Table, command: Command, things: tuple[Value, ...], context: Term) -> Inquiry:
    fields = {"verb": command.verb, "things": things, "number": command.number, "kind": command.word}
    view = table.given(supposed={**fields, "context": context})
    if command.verb == "turn up":
        view = view.suppose(if_face_up=[(thing, _abilities_face_up(table, thing)) for thing in things])
    table.forbid(view)
    if not view.has("expands") and command.verb == "turn up" and not _may_hide_a_way_up(table, things):
        raise Illegal((), f"{command.subjects[0].name} has no cost for which it may be turned face up.")
    if not view.has("expands"):
        raise GameError("unsupported", f"The rules in force do not say how to {command.verb} that.")
    return view


def _may_hide_a_way_up(table: Table, things: tuple[Value, ...]) -> bool:
    return any(head(ability) == "unread" for thing in things for ability in _abilities_face_up(table, thing))


def _abilities_face_up(table: Table, thing: Value) -> tuple[Value, ...]:
    fork = table.fork()
    fork.situation = fork.situation.dropping("face_down", object=thing)
    return tuple(fact.ability for fact in fork.view.find("ability", object=thing))


def _meant(table: Table, command: Command) -> tuple[Value, ...]:
    player = player_id(command.player)

    def fits(thing: str) -> bool:
        supposed = {"verb": command.verb, "things": (thing,), "context": sourceless(player)}
        return table.given(supposed=supposed).has("suits")

    if command.verb == "enter":
        return tuple(_bring(table, named, player) for named in _brought(command))
    return tuple(names.find_each(table, command.targets or command.subjects, player, fits))


def _follow(table: Table, step: Fact) -> None:
    with table.caused_by([step.support]):
        choosing.somehow(table, partial(instructions.perform_all, instructions=step.instructions, context=step.context))


def suppose(table: Table, command: Command) -> None:
    """An effect with no source: the rules say which instructions the verb stands for."""
    context = sourceless(player_id(command.player)).but({"x": command.x})
    _follow(table, _supposing(table, command, _meant(table, command), context).find("expands")[0])


def turn_up(table: Table, command: Command) -> None:
    """A special action. A manifested card with morph has two costs to choose from."""
    player = player_id(command.player)
    _take_priority(table, command)
    things = _meant(table, command)
    context = sourceless(player).but({"x": command.x, "paid_for": Term({"turned_face_up": things[0]})})
    ways = _supposing(table, command, things, context).find("expands")
    if len(ways) > 1:
        choosing.assume(table, f"{command.subjects[0].name} was turned face up for the first cost that could be paid")
    first_legal(table, (partial(_follow, step=way) for way in ways))


def _brought(command: Command) -> list[Named]:
    return [placed.named for placed in command.placed] or list(command.subjects)


def _bring(table: Table, named: Named, player: str) -> str:
    card = setup.card_for(table, named)
    setup.check_permanent(card)
    thing = setup.new_copy(table, card, player, None)
    if face := setup.face_of(card, named.name):
        table.situation = table.situation.changed("showing", [(thing, face)])
    return thing


def _reach(table: Table, step: str) -> None:
    """Move on to a declaration of this turn's combat."""
    is_open = table.turn.step == step and not table.base.has("declared", step=step)
    if not is_open and step in turn.to_come(table):
        turn.go(table, step)
    stack.resolve_all(table)


def attack(table: Table, *commands: Command) -> None:
    combat.declare(table, "attackers", attacking_player(table, commands[0]), attackers(table, *commands))


def attacking_player(table: Table, command: Command) -> str:
    """Whose creatures a line declares: the speaker's, unless an effect has them choose for the active player."""
    player = player_id(command.player)
    return table.turn.player if table.view.has("chooses_attackers", player=player) else player


def attackers(table: Table, *commands: Command) -> combat.Pairs:
    """Move on to the declaration, and find what the lines name."""
    player = attacking_player(table, commands[0])
    if table.turn.player == player:
        _reach(table, "attackers")
    if table.view.has("chooses_attackers"):
        for command in commands:
            table.forbid(table.given(names_attackers={"player": player_id(command.player)}))
    commands = tuple(replace(command, player=player[1:]) for command in commands)
    pairs: dict[str, str] = {}
    for command in _paired_off(commands):
        if len(command.targets) > 1:
            choosing.assume(table, f"they all attack {command.targets[0].name}; give each defender a line of its own")
        if command.targets:
            defender = names.find(table, command.targets[0], player, lambda t: table.controller_of(t) != player)
        elif len(opponents := [other for other in table.players() if other != player]) == 1:
            defender = opponents[0]
        else:
            raise GameError("ambiguous", "Say who is attacked: attack CREATURES -> PLAYER.")
        fighters = _fighters(table, command, pairs)
        pairs |= dict.fromkeys(fighters, defender)
        if "band" in command.options:
            table.situation = table.situation.changed("in_band", [(thing, fighters[0]) for thing in fighters])
    return tuple(pairs.items())


def block(table: Table, *commands: Command) -> None:
    combat.declare(table, "blockers", player_id(commands[0].player), blockers(table, *commands))


def blockers(table: Table, *commands: Command) -> combat.Pairs:
    if table.turn.step == "attackers":
        _reach(table, "blockers")
    pairs: list[tuple[str, str]] = []
    for command in _paired_off(commands):
        if not command.targets:
            raise GameError("syntax", "Say what is blocked: block CREATURES -> ATTACKER.")
        player, fighters = player_id(command.player), _fighters(table, command, dict(pairs))
        for named in command.targets[:1] if command.as_saved else command.targets:
            blocked = {attacker for _, attacker in pairs}
            found = [t for t in names.ranked(table, named, player) if table.base.has("attacking", object=t)]
            found = found or [names.find(table, named, player)]
            attacker = next((thing for thing in found if thing not in blocked), found[0])
            pairs += [(blocker, attacker) for blocker in fighters]
    return tuple(dict.fromkeys(pairs))


def _paired_off(commands: Iterable[Command]) -> Iterator[Command]:
    """`A; B -> C; D` is `A -> C` and `B -> D`."""
    for command in commands:
        if len(command.subjects) == len(command.targets) > 1 and not command.as_saved and "band" not in command.options:
            for subject, target in zip(command.subjects, command.targets, strict=True):
                yield replace(command, subjects=(subject,), targets=(target,))
        else:
            yield command


def _fighters(table: Table, command: Command, taken: dict[str, str]) -> list[str]:
    player = player_id(command.player)

    def fits(thing: str) -> bool:
        is_ready = not table.base.has("tapped", object=thing) and not table.base.has("sick", object=thing)
        is_theirs = table.zone_of(thing) == "battlefield" and table.controller_of(thing) == player
        return thing not in taken and is_ready and is_theirs

    return names.find_each(table, command.subjects, player, fits)


def go(table: Table, command: Command) -> None:
    whose = command.whose and player_id(command.whose)
    if whose and not (whose == table.turn.player and command.word in turn.to_come(table)):
        table.forbid(table.given(acting={"player": whose}))
    turn.go(table, command.word or "main", player_id(command.whose) if command.whose else None)
    if table.turn.step == "blockers" and not command.as_saved:
        _pass_an_empty_block(table)


def _pass_an_empty_block(table: Table) -> None:
    """With no creature to declare, what triggers on being unblocked need not wait for a `block` line."""
    if not table.base.has("attacking") or table.base.has("declared", step="blockers"):
        return
    view = table.situation.view
    creatures = [f.object for f in view.find("type", type="Creature") if table.zone_of(f.object) == "battlefield"]
    if any(table.controller_of(t) != table.turn.player and not view.has("tapped", object=t) for t in creatures):
        return
    fork = table.fork()
    combat.close_declaration(fork)
    stack.settle(fork)
    # Otherwise it stays open, so that set-up may still add a blocker.
    if fork.stack() != table.stack():
        table.adopt(fork)


def repeat(table: Table, command: Command) -> None:
    """Take a round of actions again and again. One that is illegal makes the whole so."""
    rounds = command.number or 0
    if rounds * len(command.round) > MOST_REPEATED:
        raise GameError("limit", f"'repeat' takes at most {MOST_REPEATED:,} actions in all. Try 'loop' for more.")
    steps = [
        tuple(lines)
        for _, lines in groupby(
            enumerate(command.round), lambda at: at[1].verb if at[1].verb in DECLARATIONS else at[0]
        )
    ]
    for done in range(rounds):
        for lines in ([line for _, line in step] for step in steps):
            try:
                if lines[0].verb == "choose":
                    setup.queue(table, lines[0])
                else:
                    act(table, *(replace(line, as_saved=command.as_saved) for line in lines))
            except Illegal as refusal:
                where = f"That stops round {done + 1} of {rounds}, at '{lines[0].verb}'."
                if stack.is_over(table):
                    where += f" The game would have ended by then. {ending.how_it_ended(table)} Nothing was done."
                raise Illegal(refusal.reasons, f"{refusal.detail} {where}".strip()) from None
            except GameError as error:
                # What an earlier round used up is not a misspelling.
                if error.kind != "unknown-name" or not done:
                    raise
                raise Illegal((), f"{error} That stops round {done + 1} of {rounds}.") from None


def act(table: Table, *commands: Command) -> None:
    """Carry out an action, or the lines of one declaration."""
    command = commands[0]
    player = player_id(command.player)
    if command.verb in _PASSING and player not in table.players():
        # Those who are left do the passing.
        player = next(iter(table.players()), player)
    table.forbid(table.given(acting={"player": player}))
    if command.verb in DECLARATIONS:
        DECLARATIONS[command.verb](table, *commands)
    else:
        COMMANDS[command.verb](table, command)
    stack.settle(table)


_PASSING = ("resolve", "resolve all", "go", "repeat")
DECLARATIONS = {"attack": attack, "block": block}
SUPPOSED = ("enter", "destroy", "exile", "bounce", "sacrifice", "untap", "discard", "damage", "put", "remove", "draw")
COMMANDS: dict[str, Callable[[Table, Command], None]] = {
    "cast": cast,
    "play": play,
    "activate": activate,
    "tap": tap,
    "resolve": lambda table, _: stack.resolve(table),
    "resolve all": lambda table, command: stack.resolve_all(table, command.number),
    "go": go,
    **dict.fromkeys((*SUPPOSED, "bury", "gain", "concede"), suppose),
    "turn up": turn_up,
    "suppose": wordings.suppose,
    "repeat": repeat,
}
