"""One way to use a mana ability: what it takes, leaves and adds, as read off a trial of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import product

from ...inference import Fact, Term
from ...notation.functions import words
from ...notation.ids import arrival
from ..state.table import Table
from .foresight import Output

Place = tuple[Hashable, ...]
"""A group of like objects, named by its first, and their state; or the group's counters or uses; or LIFE."""
LIFE: Place = ("life",)
# Only the order of harms matters: they rank the sources that a payment would rather not use.
TAP, EFFECT, UNPAID, A_LIFE, TRIGGER, COUNTER, TOKEN, CARD, UNREAD = 1, 1, 1, 2, 3, 6, 12, 24, 1_000


@dataclass(frozen=True, eq=False)
class Option:
    source: Fact
    output: Output
    purpose: Term | None = None
    cost: str = "{0}"
    x: int = 0
    own: Place | None = None
    """Where the source is, if using it moves it."""
    chosen: tuple[Place, ...] = ()
    """Where the other objects that pay for it are."""
    takes: Counter[Place] = field(default_factory=Counter)
    gives: Counter[Place] = field(default_factory=Counter)
    harm: int = 0
    echoes: bool = False
    """Its output is what it would add to a pool with one mana of each type."""
    trial: tuple[Table, Table] | None = None
    """The game before and after it was tried, unless all that it does is tap and add."""
    fates: tuple[tuple[Place | None, int], ...] = ()
    """For each chosen object, where it is left and the harm of that."""

    @cached_property
    def without_chosen(self) -> Option:
        """What it takes, gives and harms whichever objects are chosen."""
        takes, gives = self.takes.copy(), self.gives.copy()
        takes.subtract(self.chosen)
        gives.subtract(left for left, _ in self.fates if left)
        # Life that is merely lost is taken 0 times, and has to stay so.
        takes = Counter({place: n for place, n in takes.items() if n or place == LIFE})
        harm = self.harm - sum(harm for _, harm in self.fates)
        return replace(self, chosen=(), fates=(), takes=takes, gives=+gives, harm=harm)

    @cached_property
    def family(self) -> Hashable:
        """Equal for options that differ only in which objects are chosen."""
        rest = self.without_chosen
        moved = frozenset(rest.takes.items()), frozenset(rest.gives.items())
        return self.source.row, self.x, self.cost, self.own, self.output, len(self.chosen), moved


def state_of(table: Table, thing: str) -> str | None:
    if table.zone_of(thing) is None:
        return None
    return "tapped" if table.base.has("tapped", object=thing) else "untapped"


def counted(table: Table, player: str, group: dict[str, str]) -> Counter[Place]:
    """The player's life, and the counters on each group and on the player."""
    counted = Counter[Place]({LIFE: max(table.base.find("life", player=player)[0].amount, 0)})
    for fact in table.base.find("counters"):
        if fact.holder in group or fact.holder == player:
            counted[group.get(fact.holder, player), "counters", fact.kind] += fact.amount
    return counted


def variants(
    option: Option, player: str, group: dict[str, str], chosen: tuple[str, ...], is_limited: bool
) -> Iterator[Option]:
    """Read what it takes and leaves off its trial. What may be given up either tapped or untapped gives two.

    The source counts as one of the objects chosen only if it is in `chosen`.
    """
    assert option.trial is not None
    (before, after), source = option.trial, option.source
    paying = words(source.ability["cost"])
    changed = {
        row[0]
        for kind in ("zone", "tapped")
        for row in set(before.situation.rows(kind)) ^ set(after.situation.rows(kind))
    }
    takes, gives = Counter[Place](), Counter[Place]()
    harm = UNREAD * ("unread" in words(source.ability)) + EFFECT * bool(
        after.base.find("effect")[len(before.base.find("effect")) :]
    )
    moved: list[tuple[str, list[Place]]] = []
    fates = []
    owner = None if source.object in chosen else source.object
    for thing in sorted(changed & group.keys(), key=arrival):
        was, now, own = state_of(before, thing), state_of(after, thing), thing == owner
        gone = TOKEN if before.base.has("token", object=thing) else CARD
        hurt = gone if now is None else TAP * (now == "tapped" and thing != source.object)
        harm += hurt
        if not own and ("choose" not in paying or before.zone_of(thing) == "library"):
            continue
        fixed = {"tap_symbol", "untap_symbol"} if own else {"tapped", "untapped", "tap", "untap"}
        free = now is None and before.zone_of(thing) == "battlefield" and not fixed.intersection(paying)
        moved.append((thing, [(group[thing], state) for state in (("tapped", "untapped") if free else (was,))]))
        gives.update([(group[thing], now)] if now else [])
        fates += [] if own else [((group[thing], now) if now else None, hurt)]
    held, left = counted(before, player, group), counted(after, player, group)
    for place in dict.fromkeys([*held, *left]):
        lost = held[place] - left[place]
        if place == LIFE and lost > 0:
            paid = "pay_life" in paying
            # Life that is lost is no cost, so it takes none.
            takes[LIFE], harm = lost if paid else 0, harm + A_LIFE * lost + UNPAID * (not paid)
        elif lost > 0 and "remove_counters" in paying:
            takes[place], harm = lost, harm + COUNTER
        elif lost < 0:
            gives[place], harm = -lost, harm + COUNTER * (place != LIFE)
    if is_limited:
        takes[source.object, "uses", source.id] = 1
    option = replace(option, gives=gives, harm=harm, fates=tuple(fates))
    for places in product(*(places for _, places in moved)):
        at = dict(zip((thing for thing, _ in moved), places, strict=True))
        own_place = at.pop(owner, None) if owner else None
        taken = takes.copy()
        taken.update(places)
        yield replace(option, own=own_place, chosen=tuple(at.values()), takes=taken)
