"""A player's choices: the queued answers first, then a person, then the first legal option."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TypeVar

from ...cards.pool import fold
from ...inference import Value
from ...notation.ids import arrival, has_name, is_object, is_player
from ..commands import GameError, Named, Question, QueuedAnswer
from . import names
from .choices import Branches, Choices
from .orders import Order
from .table import Illegal, Table

COLOR_WORDS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green", "C": "colorless"}
MOST_BRANCHES = 2_000
T = TypeVar("T")


def explore(table: Table, act: Callable[[Table], T], blind: bool = False) -> Iterator[tuple[Table, T | Illegal]]:
    """Run an act on a fork for each way of making its default choices. `blind` ignores queued answers."""
    script: tuple[int, ...] | None = ()
    for _ in range(MOST_BRANCHES):
        if script is None:
            return
        fork, branches = table.fork(), Branches(script)
        fork.choices = Choices({}, branches=branches) if blind else replace(table.choices, branches=branches)
        outcome: T | Illegal
        try:
            outcome = act(fork)
        except Illegal as refusal:
            outcome = refusal
        fork.choices = table.choices if blind else replace(fork.choices, branches=table.choices.branches)
        yield fork, outcome
        script = branches.following()
    raise GameError("limit", f"There are more than {MOST_BRANCHES:,} ways to make the choices involved.")


def somehow(table: Table, act: Callable[[Table], T]) -> T:
    """Do an act with the first default choices that make it legal."""
    if table.choices.branches is not None:
        return act(table)
    refusals = []
    for fork, outcome in explore(table, act):
        if not isinstance(outcome, Illegal):
            table.adopt(fork)
            return outcome
        refusals.append(outcome)
    raise refusals[0]


def assume(table: Table, text: str) -> None:
    if text not in table.choices.assumed:
        table.choices = replace(table.choices, assumed=(*table.choices.assumed, text))


def in_order(table: Table, things: Sequence[Value]) -> list[Value]:
    """Players in turn order, then objects by arrival."""
    players = [fact.player for fact in sorted(table.base.find("seat"), key=lambda fact: fact.place)]
    return [player for player in players if player in things] + sorted(filter(is_object, things), key=arrival)


def label(table: Table, option: Value) -> str:
    return names.name_of(table.view, option) if has_name(option) else str(option)


def fits(table: Table, answer: QueuedAnswer, option: Value) -> bool:
    if is_object(option) or is_player(option):
        named = answer.named
        return named is not None and names.is_named(table, option, named) and option in names.all_named(table, named)
    text = str(option)
    letters = set(text.replace("{", "").replace("}", ""))
    color = COLOR_WORDS.get(letters.pop()) if len(letters) == 1 else None
    return fold(answer.text) in (fold(text), color, fold(text.replace("{", "").replace("}", "")))


def take_answer(table: Table, player: str, wanted: Callable[[QueuedAnswer], bool]) -> QueuedAnswer | None:
    """Use up the player's first queued answer that is wanted."""
    queue = table.choices.queued.get(player, ())
    for place, answer in enumerate(queue):
        if wanted(answer):
            queued = {**table.choices.queued, player: queue[:place] + queue[place + 1 :]}
            table.choices = replace(table.choices, queued=queued)
            return answer
    return None


def choose(
    table: Table,
    player: str,
    prompt: str,
    options: Sequence[Value],
    least: int = 1,
    most: int | None = 1,
    usual: int | None = None,
) -> list[Value]:
    """Between `least` and `most` of the options, as far as there are enough; `most=None` is any number.

    `usual` is how many a script takes, where that is not as many as it may.
    """
    left = list(options)
    picked: list[Value] = []
    limit = len(left) if most is None else min(most, len(left))
    least = min(least, limit)
    answered = False
    while len(picked) < limit:
        answer = take_answer(
            table,
            player,
            lambda a: (
                not a.first
                and ((a.text == "none" and len(picked) >= least) or any(fits(table, a, option) for option in left))
            ),
        )
        if answer is None:
            break
        answered = True
        fitting = [option for option in left if fits(table, answer, option)]
        if not fitting:
            return picked
        left.remove(fitting[0])
        picked.append(fitting[0])
    if len(picked) == limit or (answered and len(picked) >= least):
        return picked
    need = max(least - len(picked), 0)
    room = need if answered else limit
    if answered or usual is None:
        usual = need if answered else limit if most is not None else max(need, 1)
    return picked + _unanswered(table, player, prompt, left, need, room, usual)


def _unanswered(
    table: Table, player: str, prompt: str, options: list[Value], least: int, most: int, usual: int
) -> list[Value]:
    groups: dict[Value, list[Value]] = {}
    for option in options:
        groups.setdefault(likeness(table, option), []).append(option)
    if least == len(options) or (least == most and len(groups) == 1):
        return options[:least]
    if table.choices.ask is not None:
        labels = tuple(label(table, option) for option in options)
        picked = [options[place] for place in table.choices.ask(Question(player[1:], prompt, labels, least, most))]
        answers = [_spelled(table, option) for option in picked] + (["none"] if len(picked) < most else [])
        line = f"{player[1:]} choose {'; '.join(answers)}"
        table.choices = replace(table.choices, asked=(*table.choices.asked, line))
        return picked
    picked = options[:usual]
    if table.choices.branches is not None:
        sizes = [usual, *(size for size in range(most, least - 1, -1) if size != usual)]
        every = (way for size in sizes for way in _selections(list(groups.values()), size))
        ways = [picked, *(way for way in islice(every, MOST_BRANCHES) if set(way) != set(picked))]
        picked = ways[table.choices.branches.pick(len(ways))]
    assume(table, f"{player[1:]} chose {'; '.join(label(table, o) for o in picked) or 'none'} ({prompt})")
    return picked


def _spelled(table: Table, option: Value) -> str:
    """An answer that picks out this very option."""
    text = label(table, option)
    if not is_object(option) or table.base.has("stacked", object=option):
        return text
    alike = names.all_named(table, Named(text))
    in_play = [thing for thing in alike if table.zone_of(thing) in ("battlefield", "stack")]
    return f"{text} #{in_play.index(option) + 1}" if option in in_play and len(alike) > 1 else text


def _selections(groups: list[list[Value]], size: int) -> Iterator[list[Value]]:
    if size == 0:
        yield []
    elif sum(map(len, groups)) >= size:
        for taken in range(min(size, len(groups[0])), -1, -1):
            for rest in _selections(groups[1:], size - taken):
                yield groups[0][:taken] + rest


def likeness(table: Table, option: Value) -> Value:
    """Equal for two options when nothing tells them apart."""
    if not is_object(option):
        return option
    return frozenset(fact.trait for fact in table.situation.view.suppose(comparing=[(option,)]).find("trait"))


def agrees(table: Table, player: str, prompt: str) -> bool:
    return choose(table, player, prompt, ["yes", "no"]) == ["yes"]


def order(table: Table, player: str, prompt: str, sources: Sequence[Value]) -> int:
    """`first_of` for replacement effects and triggers. The pick is noted, so that a replay can make another."""
    before = table.choices
    place = first_of(table, player, prompt, sources)
    by_default = len(sources) > 1 and (before.queued, before.asked) == (table.choices.queued, table.choices.asked)
    other = dict(before.reordered).get(len(before.orders), place)
    place = other if by_default and other < len(sources) else place
    called = tuple(names.name_of(table.situation.view, source) for source in sources)
    table.choices = replace(table.choices, orders=(*before.orders, Order(player, prompt, called, place, by_default)))
    return place


def first_of(table: Table, player: str, prompt: str, sources: Sequence[Value]) -> int:
    """Which of several sources goes first, by its place. The caller has left out those that are alike."""

    def places(answer: QueuedAnswer) -> list[int]:
        named = answer.named
        return [at for at, source in enumerate(sources) if named and names.bears_name(table, source, named.name)]

    answer = take_answer(table, player, lambda a: a.first and bool(places(a)))
    if answer is not None:
        return places(answer)[0]
    if len(sources) == 1:
        return 0
    labels = tuple(label(table, source) for source in sources)
    if table.choices.ask is not None:
        place = table.choices.ask(Question(player[1:], prompt, labels))[0]
        table.choices = replace(
            table.choices, asked=(*table.choices.asked, f"{player[1:]} choose first {labels[place]}")
        )
        return place
    place = table.choices.branches.pick(len(sources)) if table.choices.branches else 0
    assume(table, f"{player[1:]} chose {labels[place]} first ({prompt})")
    return place
