"""The commands that ask whether a creature can attack or block."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..notation.ids import player_id
from . import actions
from .commands import Command, GameError, Named, Said
from .procedures import combat
from .procedures.requirements import Pairs, Search
from .proving import explain
from .state import choosing, names
from .state.table import Illegal, Table


def can_fight(table: Table, command: Command) -> Said:
    verb = command.verb.removeprefix("can ")
    command = replace(command, verb=verb)
    command = _by_its_controller(table, command) if set(command.options) - {"band"} else command
    lines = _without_repeats(command)
    who = " and ".join(named.name for named in command.subjects)
    refusals: list[Illegal] = []
    for aimed in _aims(table, command):
        fork = table.fork()
        try:
            fork.forbid(fork.given(acting={"player": player_id(command.player)}))
            if verb == "attack":
                step, pairs = "attackers", actions.attackers(fork, *lines, aimed)
            else:
                _suppose_attack(fork, aimed)
                step, pairs = "blockers", actions.blockers(fork, *lines, aimed)
        except Illegal as refusal:
            refusals.append(refusal)
            continue
        player = actions.attacking_player(fork, command) if verb == "attack" else player_id(command.player)
        table.choices = replace(table.choices, assumed=fork.choices.assumed)
        for company in _companies(fork, step, player, pairs):
            trial = fork.fork()
            trial.record = ()
            try:
                combat.check(trial, step, player, (*pairs, *company))
            except Illegal as refusal:
                refusals.append(refusal)
                continue
            table.record, table.details = trial.record, trial.details
            table.note(trial.view.suppose(unhindered=[(*pair, step) for pair in pairs]).find("may_fight"))
            what = verb + f" {aimed.targets[0].name}" * bool(command.targets or verb == "block")
            others = " and ".join(names.name_of(fork.situation.view, thing) for thing, _ in company)
            return "yes", f"Yes, {who} can {what}" + (
                f", but only if {others} {verb}{'s' * (len(company) == 1)} too." if company else "."
            )
    table.record += refusals[0].reasons
    return "no", f"No. {explain(table, refusals[0])}"


def _by_its_controller(table: Table, command: Command) -> Command:
    """ "Can Hill Giant block?" is asked for whoever controls it."""
    found = names.ranked(table, command.subjects[0], player_id(command.player))
    if command.verb == "block" and not command.subjects[0].whose:
        found = [thing for thing in found if table.controller_of(thing) != table.turn.player] or found
    return replace(command, player=table.controller_of(found[0])[1:]) if found else command


def _without_repeats(command: Command) -> list[Command]:
    """The earlier lines of the declaration, but for a creature that is asked about again."""
    lines = [
        replace(line, subjects=tuple(named for named in line.subjects if named not in command.subjects))
        for line in command.round
    ]
    return [line for line in lines if line.subjects]


def _aims(table: Table, command: Command) -> list[Command]:
    """With no defender named any opponent will do, and with no attacker any attacker."""
    if command.targets:
        return [command]
    if command.verb == "block":
        called = dict.fromkeys(names.name_of(table.view, fact.object) for fact in table.base.find("attacking"))
        if not called:
            raise GameError("ambiguous", "Nothing is attacking. Say what it would block: can block A -> B.")
        return [replace(command, targets=(Named(name),)) for name in called]
    opponents = [other for other in table.players() if other != player_id(command.player)]
    return [replace(command, targets=(Named(other[1:], is_player=True),)) for other in opponents] or [command]


def _suppose_attack(table: Table, command: Command) -> None:
    """Before attackers are declared, the question is whether it could block if the other attacked."""
    if table.base.has("attacking"):
        return
    player = player_id(command.player)
    attacker = names.find(table, command.targets[0], player, lambda thing: table.controller_of(thing) != player)
    active = table.controller_of(attacker)
    if active != player and table.zone_of(attacker) == "battlefield":
        situation = table.situation.changed("turn", [(active, "blockers", table.turn.number)], [table.turn.row])
        situation = situation.dropping("declared").changed("declared", [("attackers",)])
        table.situation = situation.changed("attacking", [(attacker, player)])
        choosing.assume(table, f"{names.name_of(table.view, attacker)} attacks {command.player} alone")


def _companies(table: Table, step: str, player: str, pairs: Pairs) -> Iterator[Pairs]:
    """Who else might be declared: no one, or else those that restrictions and requirements call for."""
    yield ()
    own = tuple(pair for pair in pairs if table.controller_of(pair[0]) == player)
    if company := Search(table, step, player, own).company():
        yield company
