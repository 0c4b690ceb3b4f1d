"""Says how to get another order: what was picked by default, by whom, and the `choose first` lines that differ."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..game.commands import GameError
from ..game.orders.history import Played
from ..game.orders.search import Departure, History, Way
from ..game.state.orders import Order
from ..language.names import Names
from ..language.parser import parse


def _changed(way: Way) -> list[Order]:
    return [each.after.orders[n] for each in way.departures for n, _ in each.changes if n < len(each.after.orders)]


def _and(texts: Sequence[str]) -> str:
    return " and ".join(dict.fromkeys(texts))


def _names(order: Order) -> tuple[str, str]:
    """What went first by default, and what goes first in its place."""
    usual, other = order.names[0], order.names[order.place]
    return (usual, other) if usual != other else (f"one ability of {usual}", "its other ability")


def rested_on(way: Way) -> str:
    """The defaults that the way departs from, and who chooses."""
    picks, orders = [], _changed(way)
    for order in orders:
        usual, other = _names(order)
        if "trigger" not in order.prompt:
            picks.append(f"applying {usual} before {other}")
        elif usual in order.names:
            picks.append(f"putting the {usual} trigger on the stack before the {other} trigger")
        else:
            picks.append(f"putting {usual} on the stack before {other}")
    choosers = list(dict.fromkeys("you" if order.player == "@me" else order.player[1:] for order in orders))
    verb = "chooses" if len(choosers) == 1 and choosers != ["you"] else "choose"
    return f"{_and(picks)}, an order that {_and(choosers)} {verb}"


def instead(way: Way) -> str:
    first, *later = dict.fromkeys(_names(order)[1] for order in _changed(way))
    if len(_changed(way)) > 1 and not later:
        return f"With {first} first {'twice' if len(_changed(way)) == 2 else f'{len(_changed(way))} times'}"
    return f"With {first} first" + "".join(f", then {name}" for name in later)


def recipe(history: History, way: Way) -> str:
    """A sentence with the lines to type, and where."""
    steps = []
    for departure in way.departures:
        lines = next((lines for lines in _candidates(departure) if _leads_there(departure, lines)), None)
        if lines is None:
            return "No 'choose first' line picks out that order."
        typed = _and([f"'{line}'" for line in lines])
        steps.append(f"{typed} before {_which(history, departure.played)}")
    return f"To get that, type {', and '.join(steps)}."


def _which(history: History, played: Played) -> str:
    """The command, told apart from later ones that read the same."""
    later = sum(each.line == played.line for each in history.played[history.played.index(played) + 1 :])
    if later > 1:
        return f"the '{played.line}' that came before the last {later}"
    return f"the last '{played.line}'{' but one' * later}"


def _candidates(departure: Departure) -> Iterator[list[str]]:
    """Only the picks that differ; or else every pick up to those, since the first that an answer fits uses it up."""
    orders = departure.after.orders
    changed = [orders[number] for number, _ in departure.changes if number < len(orders)]
    players = dict.fromkeys(order.player for order in changed)
    for picks in (changed, orders[: departure.changes[-1][0] + 1]):
        yield [
            ("" if player[1:] == departure.before.game.players[0] else f"{player[1:]} ")
            + "choose "
            + "; ".join(f"first {order.names[order.place]}" for order in picks if order.player == player)
            for player in players
        ]


def _leads_there(departure: Departure, lines: list[str]) -> bool:
    """Lines are offered only once they have been seen to work."""
    game = departure.before.game
    with suppress(GameError):
        for line in lines:
            game = game.run(parse(line, Names(game.knowledge.cards, departure.after.game, lambda zone: []))).game
        return _picks(departure.played.on(game).orders) == _picks(departure.after.orders)
    return False


def _picks(orders: Sequence[Order]) -> list[tuple[tuple[str, ...], int]]:
    return [(order.names, order.place) for order in orders]
