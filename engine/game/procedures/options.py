"""The alternative and additional costs that a player announces, and the permission that they use (CR 601.2b, 601.3)."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, product

from ...inference import Fact, Inquiry, Relation, Term, Value, listed
from ..commands import GameError, QueuedAnswer
from ..state import choosing
from ..state.table import Table

MOST_TIMES = 1_000
_SPELLING = re.compile(r"(.+?)(?: ?[=x×] ?| )([0-9]{1,9})|(.+?) ?((?:\{[^{}]+\})+)")


@dataclass(frozen=True)
class Option:
    """An option under its keyword's name: `kicked=2` is kicker, twice."""

    word: str
    times: int = 1
    mana: str | None = None
    """Which of several costs of that name is meant."""


@dataclass(frozen=True)
class Way:
    """One permission, and the offers taken up under it, each with how often it is paid."""

    permit: Fact | None
    taken: tuple[tuple[Fact, int], ...]

    @property
    def uses(self) -> Relation:
        rows = {
            (f.option, f.alternative, f.additional, times, f.only, f.move, getattr(f, "from", None), place): f.support
            for place, (f, times) in enumerate(self.taken)
        }
        return Relation(list(rows), rows)

    def asks_for(self, key: str) -> list[Value]:
        """What the permission and the offers hold under one of their fields."""
        facts = [*([self.permit] if self.permit and not self.permit.option else []), *(fact for fact, _ in self.taken)]
        return [item for fact in facts for item in listed(getattr(fact, key, None))]


def read(table: Table, words: Iterable[str]) -> list[Option]:
    found: dict[tuple[str, str | None], int] = {}
    for text in words:
        parts = _SPELLING.fullmatch(text)
        word = (parts[1] or parts[3]) if parts else text
        spelled = table.base.first("spelling", word=word)
        key = (spelled.option if spelled else word, parts[4].upper() if parts and parts[4] else None)
        found[key] = found.get(key, 0) + (int(parts[2]) if parts and parts[2] else 1)
    if any(times > MOST_TIMES for times in found.values()):
        raise GameError("limit", f"A cost is paid at most {MOST_TIMES:,} times.")
    return [Option(word, times, mana) for (word, mana), times in found.items() if times and word != "paid"]


def _takings(view: Inquiry, option: Option) -> list[tuple[tuple[Fact, int], ...]]:
    """The ways to pay an option as often as was said: one offer again and again, or several once each."""
    offers = sorted(view.find("offers", option=option.word), key=lambda fact: str(fact.place))
    if option.mana:
        offers = [f for f in offers if Term({"mana": option.mana}) in (*listed(f.alternative), *listed(f.additional))]
    offers = list({(f.alternative, f.only) if f.alternative is not None else f.row: f for f in offers}.values())
    repeated: list[tuple[tuple[Fact, int], ...]] = [((f, option.times),) for f in offers if f.repeats == "yes"]
    single = [fact for fact in offers if fact.repeats != "yes"]
    return repeated + [tuple((fact, 1) for fact in some) for some in combinations(single, option.times)]


def ways(view: Inquiry, options: list[Option]) -> list[Way]:
    """Every way to do as the player said. Permissions that cost or use up nothing come first."""
    permits = sorted(view.find("permitted"), key=lambda f: (f.option is not None, f.by is not None, bool(f.move)))
    distinct: list[Fact | None] = list({fact.row: fact for fact in permits}.values())
    found = []
    for permit in distinct or [None]:
        own = ((permit, 1),) if permit and permit.option else ()
        # The permission's own option may be named too, and one that costs nothing may be called free.
        implied = [Option(f.option) for f, _ in own] + [Option("free") for f, _ in own if f.alternative == ()]
        others = [option for option in options if option not in implied]
        for picked in product(*(_takings(view, option) for option in others)):
            found.append(Way(permit, (*own, *(taking for some in picked for taking in some))))
    return found


def queued(table: Table, view: Inquiry, player: str) -> tuple[str, ...]:
    """The optional costs that `choose` has queued for a spell that an effect has the player cast, such as `kicked`."""
    offered = {fact.option for fact in view.find("offers") if fact.alternative is None and not getattr(fact, "from")}
    words: list[str] = []

    def fits(answer: QueuedAnswer) -> bool:
        return not answer.first and any(option.word in offered for option in read(table, [answer.text]))

    while answer := choosing.take_answer(table, player, fits):
        words.append(answer.text)
        offered -= {option.word for option in read(table, words)}
    return tuple(words)


def lacking(view: Inquiry, options: list[Option]) -> Option:
    """The option that is not on offer, where there is no way."""
    return next(option for option in options if not _takings(view, option))


def is_known(table: Table, word: str) -> bool:
    return word in table.knowledge.notation.keywords or table.base.has("spelling", option=word)
