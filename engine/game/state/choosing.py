"""A player's choices: the queued answers first, then a person, then the first legal option."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from typing import NamedTuple, TypeVar

from ...cards.pool import fold
from ...inference import Term, Value, head
from ...notation.ids import arrival, has_name, is_object, is_player, player_id
from ..commands import Asker, GameError, Named, Question, QueuedAnswer
from . import labels, names, speech
from .blanks import COLOR_WORDS as COLOR_WORDS
from .choices import Branches, Choices
from .labels import Ability
from .orders import Order
from .table import Illegal, Table

MOST_BRANCHES = 2_000
MOST_TRIES = 5
_ID = re.compile(r"#[0-9]+")
T = TypeVar("T")


class Worded(NamedTuple):
    """An option that is a piece of notation. A saved game spells it as the notation does, which does not change."""

    shown: str
    spelled: str
    place: str | None = None
    """A short answer for it, such as `option 2`."""

    def __str__(self) -> str:
        return self.shown


class Open(NamedTuple):
    """A choice with too many options to list."""

    kind: str
    read: Callable[[str], Value]
    """What some words choose, or None if they may not be chosen."""


def english(table: Table, value: Value, kind: str | None, context: Term) -> str:
    """Notation for a prompt. The answer does not rest on it."""
    view, source = table.situation.view, context["self"]
    this = names.name_of(view, source) if has_name(source) else "this object"
    return speech.english(table.knowledge, view, value, kind, this)


def worded(table: Table, value: Value, kind: str | None, context: Term) -> Worded:
    return Worded(english(table, value, kind, context), table.knowledge.notation.say(value, kind))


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
    if option is None:
        return "an effect"
    return names.name_of(table.view, option) if has_name(option) else str(option)


def for_source(table: Table, context: Term) -> str:
    """The end of a prompt: what the choice is for. The answer does not rest on it."""
    view, source = table.situation.view, context["self"]
    if not has_name(source):
        return ""
    stacked = view.first("stacked", object=context["stack_object"])
    keyword = stacked and labels.keyword_of(table.knowledge, view, Ability(source, stacked.id, stacked.ability))
    # What is entering is no object yet, and goes by the name of its card.
    source = next((card for card, new in table.situation.rows("out_of_reach") if new == source), source)
    whose = f"{labels.possessive(context['you'])} " if context["you"] != context["actor"] else ""
    return f", for {whose}{names.name_of(view, source)}" + (f" ({keyword})" if keyword else "")


def fits(table: Table, answer: QueuedAnswer, option: Value) -> bool:
    if is_object(option) or is_player(option):
        named = answer.named
        if named is None or not names.is_named(table, option, named):
            return False
        return option in names.all_named(table, named) or table.base.has("was_in", object=option)
    if isinstance(option, Worded):
        return any(fits(table, answer, text) for text in option if text)
    text = str(option)
    letters = set(text.replace("{", "").replace("}", ""))
    color = COLOR_WORDS.get(letters.pop()) if len(letters) == 1 else None
    return fold(answer.text) in (fold(text), color, fold(text.replace("{", "").replace("}", "")))


def _having(table: Table, answer: QueuedAnswer, options: list[Value]) -> list[Value]:
    """The options whose sentence has the words of an answer, unless it looks meant for a later choice."""
    words = fold(answer.text)
    if answer.first or words in ("yes", "no", "none") or not any(map(str.isalpha, words)):
        return []
    if answer.named is not None and names.all_named(table, answer.named):
        return []
    return [option for option in options if re.search(rf"(?<!\w){re.escape(words)}(?!\w)", fold(str(option)))]


def take_answer(table: Table, player: str, wanted: Callable[[QueuedAnswer], bool]) -> QueuedAnswer | None:
    """Use up the first queued answer that is wanted: that of whoever controls the player, or else their own."""
    if any(table.choices.queued.values()) and (controller := _controller(table, player)) != player:
        return _take_own(table, controller, wanted) or _take_own(table, player, wanted)
    return _take_own(table, player, wanted)


def _controller(table: Table, player: str) -> str:
    """Who makes the player's choices (CR 723.5)."""
    if not any(head(fact.ability) == "controls_player" for fact in table.base.find("effect")):
        return player
    found = table.view.first("decides_for", player=player)
    table.note([found] if found else [])
    return str(found.controller) if found else player


def _take_own(table: Table, player: str, wanted: Callable[[QueuedAnswer], bool]) -> QueuedAnswer | None:
    queue = table.choices.queued.get(player, ())
    for place, answer in enumerate(queue):
        if wanted(answer):
            queued = {**table.choices.queued, player: queue[:place] + queue[place + 1 :]}
            table.choices = replace(table.choices, queued=queued)
            return answer
    return None


def _in_place_of(table: Table, player: str, by_rule: bool = False) -> str:
    """The player, or whoever chooses for them once they have left the game."""
    if not table.base.has("departed", player=player):
        return player
    asking = [] if by_rule else table.stack()[:1]
    controller = table.controller_of(asking[0]) if asking else None
    found = table.given(choice_falls_to={"player": player, "controller": controller}).find("may_stand_in")
    if not found:
        return player
    options = in_order(table, [fact.player for fact in found])
    picked: str = choose(table, found[0].picker, f"who chooses in place of {player[1:]}", options)[0]
    table.note(fact for fact in found if fact.player == picked)
    return picked


def choose(
    table: Table,
    player: str,
    prompt: str,
    options: Sequence[Value],
    least: int = 1,
    most: int | None = 1,
    usual: int | None = None,
    other: Open | None = None,
    meaning: Callable[[Value], str] | None = None,
) -> list[Value]:
    """Between `least` and `most` of the options, as far as there are enough; `most=None` is any number.

    `usual` is how many a script takes, where that is not as many as it may. With `other` the options are only
    suggestions, so that even a lone one is a choice, and a person may name another. `meaning` tells a person what an
    option does.
    """
    player = _in_place_of(table, player) if len(options) > least else player
    left = list(options)
    picked: list[Value] = []
    limit = len(left) if most is None else min(most, len(left))
    least = min(least, limit)
    answered = False
    if least < len(left) and (least < limit or table.choices.queued.get(player)):
        table.choices = replace(table.choices, made=table.choices.made + 1)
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
    if not answered and limit == 1 and len(left) > 1 and all(isinstance(option, Worded) for option in left):
        answer = take_answer(table, player, lambda a: len(_having(table, a, left)) == 1)
        picked = _having(table, answer, left) if answer else []
    if len(picked) == limit or (answered and len(picked) >= least):
        return picked
    need = max(least - len(picked), 0)
    room = need if answered else limit
    if answered or usual is None:
        usual = need if answered else limit if most is not None else max(need, 1)
    return picked + _unanswered(table, player, prompt, left, need, room, usual, other, meaning)


def _asked(ask: Asker, question: Question, options: list[Value], other: Open | None) -> list[Value]:
    prompt = question.prompt
    for _ in range(MOST_TRIES):
        picks = ask(question)
        picked = [other.read(pick) if other and isinstance(pick, str) else options[int(pick)] for pick in picks]
        if other is None or None not in picked:
            return picked
        refusal = f"'{str(picks[0])[:60]}' is no {other.kind} that may be chosen here"
        question = replace(question, prompt=f"{prompt} ({refusal})")
    raise GameError("unknown-name", f"{refusal}.")


def _unanswered(
    table: Table,
    player: str,
    prompt: str,
    options: list[Value],
    least: int,
    most: int,
    usual: int,
    other: Open | None,
    meaning: Callable[[Value], str] | None,
) -> list[Value]:
    groups: dict[Value, list[Value]] = {}
    for option in options:
        groups.setdefault(likeness(table, option), []).append(option)
    if not (other and options) and (least == len(options) or (least == most and len(groups) == 1)):
        return options[:least]
    table.choices = replace(table.choices, made=table.choices.made + 1)
    if (controller := _controller(table, player)) != player:
        player, prompt = controller, f"{prompt}, in place of {label(table, player)}"
    prompt = _ID.sub(lambda found: names.name_of(table.situation.view, found[0]), prompt)
    if table.choices.ask is not None:
        shown = tuple(_told_apart(table, options, groups))
        meanings = tuple(map(meaning, options)) if meaning else ()
        question = Question(player[1:], prompt, shown, least, most, other is not None, meanings)
        picked = _asked(table.choices.ask, question, options, other)
        answers = [_spelled(table, option, groups) for option in picked] + (["none"] if len(picked) < most else [])
        line = f"{player[1:]} choose {'; '.join(answers)}"
        table.choices = replace(table.choices, asked=(*table.choices.asked, line))
        return picked
    picked = options[:usual]
    if table.choices.branches is not None:
        sizes = [usual, *(size for size in range(most, least - 1, -1) if size != usual)]
        every = (way for size in sizes for way in _selections(list(groups.values()), size))
        ways = [picked, *(way for way in islice(every, MOST_BRANCHES) if set(way) != set(picked))]
        picked = ways[table.choices.branches.pick(len(ways))]
    texts = ("yourself" if text == "me" == player[1:] else text for text in _told_apart(table, picked, groups))
    assume(table, f"{player[1:]} chose {'; '.join(texts) or 'none'} ({prompt})")
    return picked


def _namesakes(table: Table, groups: dict[Value, list[Value]]) -> dict[str, list[Value]]:
    """For each name, one object of each kind that has it."""
    found: dict[str, list[Value]] = {}
    for first, *_ in groups.values():
        if is_object(first):
            found.setdefault(names.name_of(table.situation.view, first), []).append(first)
    return found


def _told_apart(table: Table, some: list[Value], groups: dict[Value, list[Value]]) -> list[str]:
    """Labels that say how an object differs from the others of its name, and which ability is meant."""
    view = table.situation.view
    namesakes = _namesakes(table, groups)

    @cache
    def common(name: str) -> set[str]:
        return set.intersection(*(set(labels.state_of(table.knowledge, view, thing)) for thing in namesakes[name]))

    def one(option: Value) -> str:
        text = label(table, option)
        if is_object(option) and view.has("stacked", object=option) and not view.has("owner", object=option):
            return labels.on_stack(table.knowledge, view, option)
        if not is_object(option) or len(namesakes.get(text, ())) < 2:
            return text
        notes = [note for note in labels.state_of(table.knowledge, view, option) if note not in common(text)]
        return f"{text} ({', '.join(notes)})" if notes else text

    return list(map(one, some))


def _spelled(table: Table, option: Value, groups: dict[Value, list[Value]]) -> str:
    """An answer that picks out this very option."""
    text = option.spelled if isinstance(option, Worded) else label(table, option)
    if not is_object(option) or table.base.has("stacked", object=option):
        return text
    alike = names.all_named(table, Named(text))
    in_play = [thing for thing in alike if table.zone_of(thing) in ("battlefield", "stack")]
    if option in in_play:
        return f"{text} #{in_play.index(option) + 1}" if len(alike) > 1 else text
    # Past those in play, a number counts through every zone.
    is_numbered = option in alike[len(in_play) :] and len(_namesakes(table, groups).get(text, ())) > 1
    return f"{text} #{alike.index(option) + 1}" if is_numbered else text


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


def agrees(table: Table, player: str, prompt: str, usually: bool = True) -> bool:
    return choose(table, player, prompt, ["yes", "no"] if usually else ["no", "yes"]) == ["yes"]


def order(table: Table, player: str, prompt: str, options: Sequence[Ability]) -> int:
    """`first_of` for replacement effects and triggers. The pick is noted, so that a replay can make another."""
    player = _in_place_of(table, player, by_rule=True) if len(options) > 1 else player
    before = table.choices
    place = first_of(table, player, prompt, options)
    by_default = len(options) > 1 and (before.queued, before.asked) == (table.choices.queued, table.choices.asked)
    other = dict(before.reordered).get(len(before.orders), place)
    place = other if by_default and other < len(options) else place
    view = table.situation.view
    sources = [names.name_of(view, option.source) for option in options]
    # Two abilities of one card are told apart by their keywords.
    called = tuple(
        ((sources.count(name) > 1 or name == "an effect") and labels.keyword_of(table.knowledge, view, option)) or name
        for name, option in zip(sources, options, strict=True)
    )
    table.choices = replace(table.choices, orders=(*before.orders, Order(player, prompt, called, place, by_default)))
    return place


def first_of(table: Table, player: str, prompt: str, options: Sequence[Ability]) -> int:
    """Which of several goes first, by its place. The caller has left out those that are alike."""
    view = table.situation.view

    def places(name: str) -> list[int]:
        return [at for at, option in enumerate(options) if names.bears_name(table, option.source, name)]

    def meant(answer: QueuedAnswer) -> list[int]:
        """By name, narrowed if that leaves any, or else by keyword."""
        named = answer.named
        if named is None or not (found := places(named.name)):
            keywords = (labels.keyword_of(table.knowledge, view, option) for option in options)
            return [at for at, keyword in enumerate(keywords) if keyword == answer.text]
        found = [at for at in found if named.whose and options[at].controller == player_id(named.whose)] or found
        return found[(named.ordinal or 1) - 1 :] or found

    answer = take_answer(table, player, lambda a: a.first and bool(meant(a)))
    if answer is not None:
        return meant(answer)[0]
    if len(options) == 1:
        return 0
    called = [label(table, option.source) for option in options]
    if table.choices.ask is not None:
        shown = tuple(labels.label(table.knowledge, view, option) for option in options)
        place = int(table.choices.ask(Question(player[1:], prompt, shown))[0])
        earlier = sum(at < place for at in places(called[place]))
        spelled = f"{called[place]} #{earlier + 1}" if earlier else called[place]
        table.choices = replace(table.choices, asked=(*table.choices.asked, f"{player[1:]} choose first {spelled}"))
        return place
    place = table.choices.branches.pick(len(options)) if table.choices.branches else 0
    assume(table, f"{player[1:]} chose {labels.label(table.knowledge, view, options[place])} first ({prompt})")
    return place
