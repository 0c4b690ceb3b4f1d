"""The commands that are in Oracle wording: `suppose`, and `count` with a phrase."""

from __future__ import annotations

import re

from ..inference import Term, Value, head, listed, terms_in
from ..inference.language.terms import words_in
from ..notation.context import sourceless
from ..notation.ids import player_id
from .commands import Command, GameError, Said
from .effects import instructions, targets
from .effects.selecting import make_choices
from .state import choosing, library, names
from .state.table import Table

_STAND_IN = re.compile(r"([a-z]+)_([0-9]+)", re.I)


def _bound(table: Table, command: Command) -> tuple[Value, Term]:
    """The reading with a name of the context in place of each stand-in, and that context."""
    player = player_id(command.player)
    things: dict[str, Value] = {}
    taken: dict[str, str] = {}

    def find(term: Term, place: str, apart: set[str]) -> str:
        named = command.mentioned[int(place) - 1]
        found = names.ranked(table, named, player)
        if not found:
            raise names.missing(named)
        if not named.is_player and term["in"]:
            where = Term({"each": "anything", "in": term["in"], "of": walk(term["of"])})
            there = table.view.each(where, sourceless(player).but(things))
            found = [thing for thing in found if thing in there]
            if not found:
                raise GameError("unknown-name", f"There is no {named.name} in that {listed(term['in'])[0]}.")
        return next((thing for thing in found if thing not in apart), found[0])

    def walk(value: Value, apart: set[str] | None = None) -> Value:
        if isinstance(value, tuple):
            # A name given twice in one list means two objects, where there are two.
            apart = set()
            return tuple(walk(member, apart) for member in value)
        if not isinstance(value, Term):
            return value
        called = [part.value for part in listed(value.value) if head(part) == "named"] if value.head == "target" else []
        if not called or not (found := _STAND_IN.fullmatch(str(called[0]))):
            # Damage that the effect itself deals has no source.
            is_own = value.head == "damage" and value["from"] == "self"
            return Term({key: walk(value[key]) for key in value if not (is_own and key == "from")})
        if found[2] not in taken:
            taken[found[2]] = find(value, found[2], apart or set())
        if apart is not None:
            apart.add(taken[found[2]])
        name = value["as"] or f"named {found[2]}"
        things[name] = (taken[found[2]],)
        return Term({"that": name})

    reading = walk(command.reading)
    if any(_STAND_IN.fullmatch(str(term["named"] or term["name"])) for term in terms_in(reading)):
        raise GameError("unsupported", "The wording is read, but a name can't stand there.")
    if "X" in words_in(reading):
        raise GameError("unsupported", "X has no value here. Write a number in its place.")
    return reading, sourceless(player).but(things)


def suppose(table: Table, command: Command) -> None:
    steps, context = _bound(table, command)

    def perform(fork: Table) -> None:
        announced = targets.announce(fork, "", steps, context)
        instructions.perform_all(fork, announced.instructions, announced.context.but({"stack_object": None}))

    choosing.somehow(table, perform)


def count(table: Table, command: Command) -> Said:
    amount, context = _bound(table, command)
    amount, context = make_choices(table, amount, context)
    view = table.given(tallying={"term": amount, "context": context})
    total = table.amount(amount, context)
    found = view.find("tallied")
    table.note(found)
    things = choosing.in_order(table, [fact.thing for fact in found])
    called = [names.name_of(table.situation.view, thing) for thing in things if not library.is_unknown(table, thing)]
    listing = "; ".join(f"{called.count(name)} {name}".removeprefix("1 ") for name in dict.fromkeys(called))
    phrase = command.wording or ""
    if command.player != "me":
        phrase = re.sub(r"\byou (control|own)\b", rf"{command.player} \1s", phrase)
        phrase = re.sub(r"\byour\b", f"{command.player}'s", phrase)
    return str(total), f"The number of {phrase} is {total}" + (f": {listing}." if listing else ".")
