"""The commands that ask. Each puts the facts behind its answer in the table's record."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..inference import Fact
from ..notation import mana
from ..notation.articles import with_article
from ..notation.context import sourceless
from ..notation.ids import player_id
from . import characteristics, setup
from .commands import Command, GameError, Said
from .effects import production
from .state import blanks, choosing, library, names, objects
from .state.doubts import Doubts
from .state.table import Table


def listing(items: Iterable[str]) -> str:
    return "; ".join(items) or "none"


def _player(command: Command) -> str:
    return player_id(command.player)


def _yes_no(holds: object, name: str, yes: str, no: str) -> Said:
    return ("yes", f"Yes: {name} {yes}.") if holds else ("no", f"No: {name} {no}.")


def could_produce(table: Table, command: Command) -> Said:
    thing, name = characteristics.in_the_game(table, command)
    facts = production.could_produce(table, thing)
    table.note(facts)
    kinds = [fact.type for fact in facts if fact.support.type == "could_produce"]
    answer = mana.write(0, kinds) if kinds else "none"
    return answer, f"{name} could produce {answer if kinds else 'no mana'}."


def yields(table: Table, command: Command) -> Said:
    thing, name = characteristics.in_the_game(table, command)
    totals = production.yields(table, thing)
    return listing(totals), f"Tapping {name} for mana yields {' or '.join(totals) or 'no mana'}."


def afford(table: Table, command: Command) -> Said:
    # Loading the planner and the procedures waits until they are wanted, so that the prompt opens sooner.
    from . import affording

    return affording.COMMANDS[command.verb](table, command)


def can_fight(table: Table, command: Command) -> Said:
    from . import fighting

    return fighting.can_fight(table, command)


def _number(table: Table, found: Fact | None, field: str = "amount") -> int:
    table.note([found] if found else [])
    return int(getattr(found, field)) if found else 0


def mana_value(table: Table, command: Command) -> Said:
    named = command.subjects[0]
    if not names.all_named(table, named):
        objects.make(table, setup.card_for(table, named), _player(command), "hand")
    thing, name = characteristics.in_the_game(table, command)
    characteristics.look_at(table, thing)
    value = _number(table, table.view.suppose(asked_about=[(thing,)]).first("mana_value", object=thing))
    return str(value), f"{name} has mana value {value}."


def stack(table: Table, command: Command) -> Said:
    things = table.stack()
    table.recall("stack")
    if (
        table.turn.step == "blockers"
        and table.base.has("attacking")
        and not table.base.has("declared", step="blockers")
    ):
        choosing.assume(
            table, "blockers are still to be declared, so nothing has triggered on blocks or on their absence"
        )
    table.note(fact for thing in things for fact in table.base.find("zone", object=thing))
    answer = listing(names.name_of(table.situation.view, thing) for thing in things)
    if things and table.base.has("game_over"):
        return answer, "The game is over, so what was left on the stack never resolves."
    return answer, f"The stack, from the top: {answer}." if things else "The stack is empty."


def pool(table: Table, command: Command) -> Said:
    table.recall("pool", _player(command))
    table.note(table.base.find("pool", player=_player(command)))
    held = production.pool(table, _player(command))
    return held, f"{command.player} has {'no mana' if held == 'none' else held} in {_own(command)} mana pool."


def life(table: Table, command: Command) -> Said:
    table.recall("life", _player(command))
    total = _number(table, table.base.first("life", player=_player(command)))
    return str(total), f"{command.player} has {total} life."


def count(table: Table, command: Command) -> Said:
    if command.reading is not None:
        from . import wordings

        return wordings.count(table, command)
    player, zone = _player(command), command.word
    is_sized = zone == "library" and table.base.has("sized_library", player=player)
    if zone == "library":
        library.uncover(table, player)
    named = command.subjects[0].name if command.subjects else None
    found = [
        fact
        for fact in table.base.find("zone", zone=zone)
        if table.controller_of(fact.object) == player
        and (is_sized or not (zone == "library" and library.is_unknown(table, fact.object)))
    ]
    if command.subjects:
        kept = set(names.counted(table, [fact.object for fact in found], command.subjects[0]))
        found = [fact for fact in found if fact.object in kept]
    table.note(found)
    if zone == "library" and not is_sized:
        table.details += ("Unknown cards lie below the named ones, and are not counted.",)
    return str(len(found)), _holding(command, len(found), named, is_sized)


def winner(table: Table, command: Command) -> Said:
    over = table.base.first("game_over")
    table.note([over] if over else table.base.find("lost"))
    if over is None:
        pending = any(fact.event.head == "loses_game" for fact in table.situation.view.find("state_based"))
        if pending and not table.base.has("happened"):
            table.details += ("State-based actions wait for the first action: try 'resolve'.",)
        return "none", "No one has won: the game goes on."
    return (over.winner[1:], f"{over.winner[1:]} has won the game.") if over.winner else ("draw", "The game is a draw.")


def _own(command: Command) -> str:
    return "your" if command.player == "me" else "their"


def _holding(command: Command, number: int, named: str | None, is_sized: bool) -> str:
    zone = command.word
    is_partial = zone == "library" and not named and not is_sized
    noun = "permanent" if zone == "battlefield" else "named card" if is_partial else "card"
    things = f"{number or 'no'} {noun}{'s' * (number != 1)}" + f" named {named}" * bool(named)
    if zone == "battlefield":
        return f"{command.player} controls {things}."
    where = {"exile": "exile", "command": "the command zone"}.get(zone or "", f"{_own(command)} {zone}")
    return f"{command.player} has {things} in {where}."


def counters(table: Table, command: Command) -> Said:
    # They are what earlier actions left, which no ability that is in the game now can change.
    thing, name = characteristics.in_the_game(table.fork(doubts=Doubts(table.knowledge)), command)
    table.recall("counters", thing)
    amount = _number(table, table.base.first("counters", holder=thing, kind=command.word))
    if not amount:
        removals = table.base.find("happened", word="counters_removed")
        table.note(fact for fact in removals if (fact.event.value, fact.event["kind"]) == (thing, command.word))
    return str(amount), f"{name} has {amount or 'no'} {command.word} counter{'' if amount == 1 else 's'}."


def show(table: Table, command: Command) -> Said:
    from .showing import portrait

    return portrait.show(table, command)


def _test(table: Table, command: Command, yes: str, no: str) -> Said:
    thing, name = characteristics.in_the_game(table, command)
    context = sourceless(_player(command))
    view = table.given(asks={"verb": command.verb, "object": thing, "word": command.word})
    if command.reading is not None and command.verb == "is a":
        view = view.suppose(asks_whether_it_fits=[(command.reading, context)])
    elif command.reading is not None:
        view = view.suppose(asks_for=[(ability,) for ability in command.reading])
    if not view.has("answerable"):
        raise GameError("unsupported", f"The rules in force can't tell whether something {yes}.")
    found = view.find("is_so")
    table.note(found or view.find("is_not_so"))
    return _yes_no(found, name, yes, no)


def is_a(table: Table, command: Command) -> Said:
    word = with_article(command.word or "") if command.reading else blanks.as_type(command.word or "")
    return _test(table, command, f"is {word}", f"is not {word}")


def has_status(table: Table, command: Command) -> Said:
    word = "summoning sick" if command.word == "sick" else blanks.as_status(command.word or "")
    return _test(table, command, f"is {word}", f"is not {word}")


COMMANDS: dict[str, Callable[[Table, Command], Said]] = {
    "could produce": could_produce,
    "yields": yields,
    **dict.fromkeys(("max mana", "can pay", "can cast", "can play", "can activate", "cost", "max x"), afford),
    "castable": afford,
    **dict.fromkeys(("can attack", "can block"), can_fight),
    **characteristics.COMMANDS,
    "winner": winner,
    "mana value": mana_value,
    "stack": stack,
    "pool": pool,
    "life": life,
    "count": count,
    "counters": counters,
    "show": show,
    "is": has_status,
    "is a": is_a,
    "has": lambda table, c: _test(table, c, f"has {c.word}", f"does not have {c.word}"),
}
