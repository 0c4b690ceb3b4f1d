"""The net change of a round, and what stands in the way of a proof, in players' words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from ...cards.names import short_name
from ...inference import Value
from ...notation.ids import is_player
from ..state.labels import possessive
from .hazards import Hazard
from .stock import Gauge, Kind, Stock
from .stretch import Stretch

NOTHING = "no mana, life, counter or card is gained or lost"
_PLACES = {"battlefield": "on the battlefield", "stack": "on the stack", "exile": "in exile"}
_TALLIED = {
    "cast": ("spell is cast", "spells are cast"),
    "enters": ("permanent enters", "permanents enter"),
    "dies": ("permanent dies", "permanents die"),
}


def _does(player: Value, verb: str) -> str:
    return f"you {verb}" if player == "@me" else f"{player[1:]} {verb}s"


def _many(number: int, noun: str) -> str:
    return f"{abs(number):,} {noun}{'s' * (abs(number) != 1)}"


def _more(number: int) -> str:
    return f"{abs(number):,} {'more' if number > 0 else 'fewer'}"


def _called(name: str, is_token: bool) -> str:
    return f"{short_name(name)} token" if is_token else name


def _place(zone: str, player: Value) -> str:
    if zone == "battlefield" and player != "@me":
        return f"under {possessive(player)} control"
    return _PLACES.get(zone) or f"in {possessive(player)} {'command zone' if zone == 'command' else zone}"


def _census(stock: Stock) -> Counter[tuple[Value, ...]]:
    """The numbers that a player would keep track of."""
    found = Counter[tuple[Value, ...]]()
    for gauge, amount in stock.numbers.items():
        of = gauge.of
        if gauge.what == "objects" and of.zone != "library":
            found["objects", _called(of.name, of.is_token), _place(of.zone, of.player)] += amount
        elif gauge.what == "mana":
            found["mana", of, gauge.detail[0]] += amount
        elif is_player(of) and gauge.what != "state":
            found[gauge.what, of, gauge.detail] += amount
    return found


def _of_players(before: Stock, after: Stock) -> Iterator[str]:
    now, then = _census(after), _census(before)
    for key in sorted({**then, **now}, key=lambda key: (key[0] != "mana", key[0], str(key))):
        (what, of, detail), by = key, now[key] - then[key]
        if not by:
            continue
        gains = "gain" if by > 0 else "lose"
        if what == "objects":
            noun = "card" if of == "unknown card" else of
            yield f"{_more(by)} {noun}{'s' * (abs(by) != 1 and noun.endswith(('card', ' token')))} {detail}"
        elif what == "library":
            yield f"{_more(by)} card{'s' * (abs(by) != 1)} in {possessive(of)} library"
        elif what == "mana":
            yield f"{abs(by):,} {'more' if by > 0 else 'less'} {{{detail}}} in {possessive(of)} mana pool"
        elif what == "life":
            yield f"{_does(of, gains)} {abs(by):,} life"
        elif what == "counters":
            yield f"{_does(of, 'get' if by > 0 else 'lose')} {_many(by, f'{detail} counter')}"
        elif what == "commander_casts":
            yield f"the commander tax of {detail[0]} goes up"


def _permanents(stock: Stock) -> dict[tuple[str, Value], list[Counter[Value]]]:
    """The permanents of each name and controller, by arrival, each with its numbers."""
    found: dict[tuple[str, Value], dict[int, Counter[Value]]] = {}
    for kind, things in stock.objects.items():
        for thing in things if kind.zone == "battlefield" else ():
            numbers = Counter[Value]({"tapped": ("tapped", ()) in kind.traits})
            found.setdefault((_called(kind.name, kind.is_token), kind.player), {})[int(thing[1:])] = numbers
    for gauge, amount in stock.numbers.items():
        if isinstance(kind := gauge.of, Kind) and kind.zone == "battlefield" and gauge.what != "objects":
            alike = found[_called(kind.name, kind.is_token), kind.player]
            alike[int(stock.objects[kind][gauge.rank][1:])][gauge.what, gauge.detail] = amount
    return {key: [alike[at] for at in sorted(alike)] for key, alike in found.items()}


def _of_permanents(before: Stock, after: Stock) -> Iterator[str]:
    earlier = _permanents(before)
    for (name, player), alike in _permanents(after).items():
        said = Counter[str]()
        for then, now in zip(earlier.get((name, player), ()), alike, strict=False):
            said.update(_changes({key: now[key] - then[key] for key in {**then, **now}}))
        swapped = min(said["ends up tapped"], said["ends up untapped"])
        said -= Counter({"ends up tapped": swapped, "ends up untapped": swapped})
        whose = "" if player == "@me" else f"{possessive(player)} "
        for text, times in said.items():
            if len(alike) == 1:
                yield f"{whose}{name} {text}"
            elif times == 1:
                yield f"one {name}{f' of {whose}'.rstrip() * bool(whose)} {text}"
            else:
                yield f"{name}{f' of {whose}'.rstrip() * bool(whose)} {text} ({times:,} of them)"


def _changes(by: dict[Value, int]) -> Iterator[str]:
    if by["tapped"]:
        yield "ends up tapped" if by["tapped"] > 0 else "ends up untapped"
    counters = [(key[1], amount) for key, amount in by.items() if key[0] == "counters" and amount]
    for kind, amount in counters:
        yield f"{'gets' if amount > 0 else 'loses'} {_many(amount, f'{kind} counter')}"
    power, toughness, spare = (by.get((what, None), 0) for what in ("power", "toughness", "spare"))
    if (power or toughness) and not any("/" in kind for kind, _ in counters):
        yield f"gets {power:+}/{toughness:+}"
    if toughness > spare:
        yield f"takes {toughness - spare:,} damage"


def net(rounds: Sequence[Stretch]) -> str:
    """What some rounds in a row changed."""
    before, after = Stock(rounds[0].before), Stock(rounds[-1].after)
    changes = [*_of_players(before, after), *_of_permanents(before, after)]
    turns = [next(iter(stock.situation.rows("turn")))[2] for stock in (before, after)]
    if passed := turns[1] - turns[0]:
        changes.append(f"{_many(passed, 'turn')} {'goes' if passed == 1 else 'go'} by")
    if extra := len([*after.situation.rows("extra_turn")]) - len([*before.situation.rows("extra_turn")]):
        changes.append(f"{_more(extra)} extra {'turn' if abs(extra) == 1 else 'turns'} to come")
    return "; ".join(changes) or NOTHING


def on_the_way(rounds: Sequence[Stretch]) -> str:
    """The events that other cards most often care about."""
    tally = sum((each.tally for each in rounds), Counter[str]())
    return "; ".join(f"{tally[word]:,} {said[tally[word] != 1]}" for word, said in _TALLIED.items() if tally[word])


def number(gauge: Gauge) -> str:
    name = f"{possessive(gauge.of)}" if is_player(gauge.of) else f"{gauge.name}'s"
    if gauge.what == "objects":
        return f"the number of {_called(gauge.name, gauge.of.is_token)} {_place(gauge.of.zone, gauge.of.player)}"
    if gauge.what == "carried":
        return "the amount that is passed on"
    if gauge.what == "state":
        return f"{name} library" if gauge.detail[0] == "library" else "the state of the game"
    nouns = {
        "counters": f"number of {gauge.detail} counters",
        "spare": "toughness less damage",
        "effects": "number of effects",
        "commander_casts": "commander tax",
        "prevented": "prevented damage",
    }
    return f"{name} {nouns.get(gauge.what) or gauge.what.replace('_', ' ')}"


def obstacle(hazard: Hazard) -> str:
    if hazard.cause == "is read":
        return f"{hazard.source} looks at {number(hazard.gauge) if hazard.gauge else 'a count'}, which keeps changing"
    if hazard.cause == "piles up":
        return f"the effects of {hazard.source} pile up"
    if hazard.cause == "is limited":
        return "only so many lands may be played in a turn"
    if hazard.gauge is None:
        return "the rounds do not settle into a pattern"
    return f"{number(hazard.gauge)} keeps {'falling' if hazard.cause == 'runs down' else 'growing'}"
