"""From names to objects, and back."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import groupby

from ...cards.names import short_name
from ...cards.pool import fold
from ...inference import Facts, Term, Value, listed
from ...notation.ids import arrival, is_house_rule, is_player, player_id
from ...notation.zones import PLACES
from ..commands import GameError, Named
from .table import Table


def name_of(view: Facts, thing: Value) -> str:
    """What a player or object is called, as the command language spells it."""
    if is_player(thing) or is_house_rule(thing):
        return str(thing[1:])
    stacked = view.first("stacked", object=thing)
    if stacked and stacked.kind != "spell":
        return f"{name_of(view, stacked.source)} {stacked.kind}"
    names = view.find("name", object=thing)
    if len(names) == 1:
        return short_name(str(names[0].name))
    if called := view.first("called", object=thing):
        return str(called.name)
    # What a move is about to make goes by the name of the card that moves.
    arriving = [fact.event.value for fact in view.find("event") if thing and fact.event["becomes"] == thing]
    return name_of(view, arriving[0]) if arriving else "an effect"


def spoken_name(view: Facts, thing: Value) -> str:
    """Its name, or for a card that has taken another's both, as in "Clone (as Grizzly Bears)"."""
    name, card = name_of(view, thing), view.first("card", object=thing)
    if card is None or len(view.find("name", object=thing)) != 1 or view.has("component", object=thing):
        return name
    printed = [short_name(each) for face in card.faces for each in listed(face["name"])]
    return name if not printed or name in (*printed, short_name(card.name)) else f"{printed[0]} (as {name})"


def among_namesakes(view: Facts, thing: str, others: Iterable[str]) -> str:
    """What tells a permanent from some others of its name, in a player's words."""

    def is_copy(each: str) -> bool:
        return view.has("token", object=each) or spoken_name(view, each) != name_of(view, each)

    name, others = spoken_name(view, thing), [each for each in others if each != thing]
    if name != name_of(view, thing) or not others:
        return name
    if all(is_copy(each) != is_copy(thing) for each in others):
        return f"{name} (the {'token' if is_copy(thing) else 'original'})"
    earlier = sum(arrival(each) < arrival(thing) for each in others)
    ends = ("older", "newer") if len(others) == 1 else ("oldest", "newest")
    return f"{name} (the {ends[bool(earlier)]})" if earlier in (0, len(others)) else f"{name} #{earlier + 1}"


def bears_name(table: Table, thing: Value, name: str) -> bool:
    """Whether it goes by that name now. A token goes by its name without the word Token."""
    wanted = fold(name)
    names = [fact.name for fact in table.view.find("name", object=thing)]
    if len(names) != 1:
        names += [fact.name for fact in table.base.find("called", object=thing)]
    return any(wanted in (fold(held), fold(short_name(held))) for held in names)


def _printed_with(table: Table, thing: Value, name: str) -> bool:
    card = table.base.first("card", object=thing)
    printed = (card.name, *(face["name"] for face in card.faces)) if card else ()
    for under in table.base.find("component", object=thing) if card else ():
        printed += (under.name, *(face["name"] for face in under.faces))
    return any(fold(name) == fold(each) for held in printed for each in listed(held))


def described_as(view: Facts, thing: Value) -> Term | None:
    """What a token, or a card that set-up only described, began as."""
    card = view.first("card", object=thing)
    is_plain = card and (card.layout == "generic" or view.has("token", object=thing))
    return card.faces[0] if card and is_plain else None


def fits_description(face: Term | None, named: Named) -> bool:
    if face is None or named.card is None:
        return False
    said = named.card.faces[0]
    keys = [key for key in said if key != "name" or " named " in (named.described or "")]
    return all(set(listed(said[key])) <= set(listed(face[key])) for key in keys)


def is_named(table: Table, thing: Value, named: Named) -> bool:
    if named.is_player or is_player(thing):
        return bool(thing == player_id(named.name))
    if named.mark == "commander" and not named.role:
        return table.base.has("commander", object=thing) and table.base.has(
            "owner", object=thing, player=player_id(named.whose or "")
        )
    if named.whose and table.controller_of(thing) != player_id(named.whose):
        return False
    stacked = table.base.first("stacked", object=thing)
    if stacked and stacked.kind != "spell":
        return named.role == stacked.kind and bears_name(table, stacked.source, named.name)
    if named.described:
        fits = fits_description(described_as(table.base, thing), named)
        return fits and not named.role and (not named.mark or table.base.has("token", object=thing))
    return not named.role and (bears_name(table, thing, named.name) or _printed_with(table, thing, named.name))


def all_named(table: Table, named: Named) -> list[str]:
    """Every object of that name, by arrival."""
    if named.is_player:
        return [player_id(named.name)]
    found = sorted((row[0] for row in table.situation.rows("zone") if is_named(table, row[0], named)), key=arrival)
    if (named.mark == "token" or named.described) and not named.role:
        found = [thing for thing in found if table.base.has("token", object=thing) == bool(named.mark)] or found
    if named.ordinal is None:
        return found
    in_play = [thing for thing in found if table.zone_of(thing) in ("battlefield", "stack")]
    return (in_play if len(in_play) >= named.ordinal else found)[named.ordinal - 1 : named.ordinal]


def ranked(table: Table, named: Named, player: str, among: Iterable[str] | None = None) -> list[str]:
    """The objects that a name could mean, likeliest first."""
    found = all_named(table, named)
    if among is not None:
        allowed = set(among)
        found = [thing for thing in found if thing in allowed]
    if named.is_player:
        return found
    if named.role:
        return found[::-1]
    return sorted(
        found,
        key=lambda thing: (
            table.zone_of(thing) not in ("battlefield", "stack"),
            not named.described and not bears_name(table, thing, named.name),
            table.controller_of(thing) != player,
            PLACES.index(table.zone_of(thing) or "library"),
        ),
    )


def find(table: Table, named: Named, player: str, fits: Callable[[str], bool] | None = None) -> str:
    """The object that the command fits, or else the likeliest."""
    found = ranked(table, named, player)
    if not found:
        raise missing(named)
    return next((thing for thing in found if fits is None or fits(thing)), found[0])


def find_each(
    table: Table, names: Iterable[Named], player: str, fits: Callable[[str], bool] | None = None
) -> list[str]:
    """A different object for each name of a list."""
    taken: dict[str, None] = {}
    for named, alike in groupby(names):
        found = ranked(table, named, player)
        fitting = (thing for thing in found if thing not in taken and (fits is None or fits(thing)))
        for _ in alike:
            thing = next(fitting, None) or next((thing for thing in found if thing not in taken), None)
            if thing is None:
                raise missing(named, "other " if found else "")
            taken[thing] = None
    return list(taken)


def counted(table: Table, things: list[str], named: Named) -> list[str]:
    """Those that go by a name. If none does, the tokens that are named for it among other subtypes."""
    if named.described or named.mark == "commander":
        return [thing for thing in things if is_named(table, thing, named)]
    tokens = [thing for thing in things if table.base.has("token", object=thing)]
    if found := [thing for thing in (tokens if named.mark else things) if bears_name(table, thing, named.name)]:
        return found
    wanted = set(fold(named.name).split())
    for thing in tokens:
        held = [fact.name for fact in table.view.find("name", object=thing)]
        if any(name != short_name(name) and wanted <= set(fold(name).split()) for name in held):
            found.append(thing)
    for name in dict.fromkeys(name_of(table.view, thing) for thing in found):
        table.details += (f"Read '{named.name}' as {name}.",)
    return found


def missing(named: Named, other: str = "") -> GameError:
    whose = f" of {named.whose}'s" if named.whose else ""
    which = (f" {named.role}" if named.role else "") + (f" #{named.ordinal}" if named.ordinal else "")
    return GameError("unknown-name", f"There is no {other}{named.described or named.name}{which}{whose} in the game.")
