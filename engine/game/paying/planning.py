"""Puts a survey's options to the search, and carries out its plan under the rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import groupby

from ...inference import Fact, Relation, Support, Term, Value, head, listed
from ...notation import mana
from ...notation.functions import swapped, words
from .. import events
from ..commands import Activation
from ..effects import costs, production, selecting
from ..state import choosing
from ..state.choices import Choices
from ..state.table import Illegal, Table
from . import mixing, picking, spending
from .coverability import Move, Use
from .foresight import Mana, rehearsal_of
from .options import CARD, LIFE, Option, Place, counted, state_of
from .picking import Pick
from .searching import Search
from .sources import Sources
from .spending import ANYTHING, Bill, Demands

TAPPED_IN, EXILED_IN = 1, 2
"""The harm of standing in for one mana, as by convoke and by delve."""
BOOSTING = frozenset({"if_produces", "tapped_for_mana", "adds_mana"})


@dataclass(frozen=True)
class Reserve:
    """What the rest of a cost will use."""

    untapped: frozenset[str] = frozenset()
    staying: frozenset[str] = frozenset()
    amounts: frozenset[tuple[Place, int]] = field(default_factory=frozenset)

    @classmethod
    def used_between(cls, sources: Sources, after: Table) -> Reserve:
        before = sources.table
        new = set(after.situation.rows("happened")) - set(before.situation.rows("happened"))
        lost = counted(before, sources.player, sources.group) - counted(after, sources.player, sources.group)
        return cls(
            frozenset(event.value for word, event in new if word == "becomes_tapped"),
            frozenset(thing for thing in sources.group if after.zone_of(thing) is None),
            frozenset(lost.items()),
        )


NOTHING = Reserve()


class Planner:
    """With no bill, all mana counts alike."""

    def __init__(self, sources: Sources, options: Sequence[Option], bill: Bill | None):
        self.sources, self.bill, self.player = sources, bill, sources.player
        table = sources.rehearsal
        table.spend(50 * len(options))
        owed = [(bill.purpose, bill.cost)] if bill else []
        self.options = [
            replace(option, cost=cost) if cost != option.cost else option
            for option in self._preferred(options)
            for cost, life in mana.announcements(option.cost)
            if not life
        ]
        priced = [*owed, *((option.purpose, option.cost) for option in self.options)]
        self.demands = Demands(table, self.player, priced, lambda source: sources.group.get(source, source))
        pool = spending.in_pool(sources.table, self.player)
        self.demands.learn(table, (one for held in (pool, *(o.output.mana for o in options)) for one, _ in held))
        self._echoed = {one[0]: self.demands.mask(*one) for o in options if o.echoes for one, _ in o.output.mana}
        self.pool = self.kinds(pool)
        self.wanted = self.demands.of(*owed[0]) if owed else {ANYTHING: 0}

    @cached_property
    def _whole(self) -> list[Move]:
        return self._ranked(map(self._move, self.options))

    @cached_property
    def _as_picks(self) -> list[Move]:
        # One object that is all that a free ability takes is a pick already, unless the source has to be there too.
        whole = {
            option
            for option in self.options
            if option.cost == "{0}" and option.takes.total() == 1 and option.source.object not in self._removable
        }
        parts = picking.apart(self.options, whole)
        return self._ranked(self._move(part) if isinstance(part, Option) else picking.move_of(*part) for part in parts)

    def _ranked(self, abilities: Iterable[Move]) -> list[Move]:
        moves = [*abilities, *self._stand_ins()]
        # Life that is merely lost is best lost after all the life that has to be paid.
        paying = max((move.harm for move in moves if move.takes.get(LIFE)), default=0)
        delays = [paying * (move.takes.get(LIFE) == 0) + self._delay(move) for move in moves]
        moves = [replace(move, delay=delay) if delay else move for move, delay in zip(moves, delays, strict=True)]
        return sorted(moves, key=lambda move: (move.harm > 0 and not self._is_named(move), move.harm))

    @cached_property
    def _boosters(self) -> set[Value]:
        """The objects that may make other sources add more."""
        in_force = self.sources.table.situation.view.find("in_force")
        return {fact.source for fact in in_force if not BOOSTING.isdisjoint(words(fact.ability))}

    def _delay(self, move: Move) -> int:
        """A booster is given up last. Before that comes an ability that taps, since it may be the one boosted."""
        if not move.harm or not self._removable or self._boosters.isdisjoint(self._removable):
            return 0
        taps = isinstance(move.tag, Option) and "tap_symbol" in listed(move.tag.source.ability["cost"])
        return CARD * (not self._boosters.isdisjoint(removes(move))) - taps

    @cached_property
    def _removable(self) -> set[Hashable]:
        return {group for option in self.options if option.trial for group in removes(option)}

    def _is_named(self, move: Move) -> bool:
        """Whether a queued answer names something that this use of an ability would give up."""
        table, tag = self.sources.table, move.tag
        given_up = tag.chosen if isinstance(tag, Option) else (tag.place,) if isinstance(tag, Pick) else ()
        answers = [answer for answer in table.choices.queued.get(self.player, ()) if not answer.first]
        return any(choosing.fits(table, answer, place[0]) for answer in answers for place in given_up)

    def _preferred(self, options: Sequence[Option]) -> list[Option]:
        """Mana that is good for little else first; then lands before creatures, and the narrow before the flexible."""
        view = self.sources.table.situation.view
        types: dict[str, set[str]] = {}
        for option in options:
            types.setdefault(option.source.object, set()).update(one[0] for one, _ in option.output.mana)

        @cache
        def other_uses(thing: str) -> tuple[bool, bool]:
            uses = len(view.find("activated_ability", object=thing)) - len(view.find("mana_ability", object=thing))
            return view.has("type", object=thing, type="Creature"), uses > 0

        def preference(option: Option) -> tuple[Value, ...]:
            thing, made = option.source.object, option.output.mana
            free = not any(origin["spend_only"] for (_, origin), _ in made if origin)
            return free, *other_uses(thing), sum(n for _, n in made), len(types[thing] - {"C"})

        return sorted(options, key=preference)

    def kind(self, one: tuple[str, Value]) -> int:
        """Where the pool can be doubled, a kind also tells what its double could pay."""
        return self.demands.mask(*one) | self._echoed.get(one[0], 0) << self.demands.width

    def kinds(self, held: Mana) -> Counter[int]:
        kinds = Counter[int]()
        for one, amount in held:
            kinds[self.kind(one)] += amount
        return kinds

    def _move(self, option: Option) -> Move:
        demands = self.demands.of(option.purpose, option.cost)
        cost = tuple(bit for bit, amount in demands.items() for _ in range(amount))
        takes: dict[Hashable, int] = dict(option.takes.items())
        gives: dict[Hashable, int] = dict(option.gives.items())
        if option.echoes:
            return Move(
                takes, gives, cost, {}, option.output.mana[0][1] if option.output.mana else 0, option.harm, option
            )
        return Move(takes, gives, cost, self.kinds(option.output.mana), 0, option.harm, option)

    def _stand_ins(self) -> Iterable[Move]:
        """An object that stands in for mana does so after the last mana ability, so it is of no further use."""
        for fact in self.bill.stand_ins if self.bill else ():
            assert self.bill is not None
            kind = self.demands.meeting(self.bill.purpose, fact.symbols)
            if kind and self.sources.group[fact.object] == fact.object:
                harm = TAPPED_IN if self.sources.table.zone_of(fact.object) == "battlefield" else EXILED_IN
                yield Move({(fact.object, "untapped"): 1}, {}, (), {kind: 1}, 0, harm, fact)

    def search(self, reserve: Reserve = NOTHING, harmless: bool = False, mixed: bool = True) -> Search:
        sources = self.sources
        stock: Counter[Hashable] = Counter(dict(sources.stock(reserve.untapped.__contains__).items()))
        stock.subtract(dict(reserve.amounts))
        kept = Counter(sources.group[thing] for thing in reserve.staying - reserve.untapped)
        for group in kept:
            stock[group, "spare"] = stock[group, "tapped"] + stock[group, "untapped"] - kept[group]
        is_sampled = any(option.source.row in sources.sampled for option in self.options)
        moves = partial(self._moves, set(kept), harmless, mixed)
        left = {place: max(n, 0) for place, n in stock.items()}
        return Search(moves, left, self.pool, self.wanted, is_sampled, sources.table.knowledge.reasoner.budget.spend)

    def _moves(self, kept: set[str], harmless: bool, mixed: bool, as_picks: bool) -> tuple[list[Move], dict[int, int]]:
        moves = [move for move in (self._as_picks if as_picks else self._whole) if not (harmless and move.harm)]
        self.sources.table.spend(30 * len(moves))
        removals = {move: removes(move) for move in moves}
        staying = {move.tag.source.object for move in moves if isinstance(move.tag, Option) and move.tag.own is None}
        needed = staying.intersection(group for removed in removals.values() for group in removed)
        fitted = []
        for move, removed in removals.items():
            option, takes, gives = move.tag, dict(move.takes), dict(move.gives)
            # A creature that convokes may still be sacrificed afterwards.
            if not isinstance(option, Fact) or move.harm > TAPPED_IN:
                takes |= {(group, "spare"): n for group, n in removed.items() if group in kept}
            takes |= {(group, "there"): n for group, n in removed.items() if group in needed}
            if isinstance(option, Option) and option.own is None and option.source.object in needed:
                # Its source has to be there still.
                there = option.source.object, "there"
                takes[there], gives[there] = takes.get(there, 0) + 1, 1
            fitted.append(move if len(takes) == len(move.takes) else replace(move, takes=takes, gives=gives))
        width = self.demands.width
        kinds = {*self.pool, *(kind for move in fitted for kind in move.makes)}
        kinds |= {mask | mask << width for mask in self._echoed.values()}
        echo = {kind: kind >> width | kind >> width << width for kind in kinds if kind >> width}
        return mixing.merged(fitted) if mixed and not echo else fitted, echo

    def replay(self, table: Table, plan: Sequence[Use], reserve: Reserve = NOTHING) -> list[Fact]:
        """Activate the plan's abilities, or raise Illegal. Returns the stand-ins that are still to be used."""
        plan = mixing.settled(plan, self.pool, self.wanted, table.spend)
        avoided = reserve.untapped | reserve.staying
        stand_ins: list[Fact] = []
        lines: list[str] = []
        abilities = [step for step in plan if isinstance(step.move.tag, Option)]
        for together, run in groupby(abilities, key=lambda step: _goes_together(step.move.tag)):
            if together:
                lines += self._tap_together(table, [step.move.tag for step in run], avoided)
            else:
                lines += [self._take(table, step, avoided) for step in run]
        for fact in (step.move.tag for step in plan if not isinstance(step.move.tag, Option)):
            assert self.bill is not None
            taken = {used.object for used in stand_ins}
            [thing] = self._pick(table, [(fact.object, "untapped")], avoided, taken)
            stand_ins += [other for other in self.bill.stand_ins if other.object == thing and other.how == fact.how][:1]
        counts = [(line, len(list(run))) for line, run in groupby(lines)]
        table.details += tuple(f"{line}{f' ({n} times)' if n > 1 else ''}." for line, n in counts)
        return stand_ins

    def _pick(self, table: Table, places: Iterable[Place], avoided: frozenset[str], taken: set[str]) -> list[str]:
        """An object from each place, which is then taken."""
        picked = []
        for group, state in places:
            members = sorted(self.sources.members[str(group)], key=avoided.__contains__)
            # The plan may have it tapped by a pick that turned out to be needless.
            states = (state, "untapped") if state == "tapped" else (state,)
            thing = next((t for one in states for t in members if t not in taken and state_of(table, t) == one), None)
            if thing is None:
                raise Illegal(())
            picked.append(thing)
            taken.add(thing)
        return picked

    def _source(self, table: Table, option: Option, thing: str) -> Fact:
        found = table.view.first("mana_source", object=thing, ability=option.source.ability, player=self.player)
        if found is None:
            raise Illegal(())
        return found

    def _tap_together(self, table: Table, options: list[Option], avoided: frozenset[str]) -> list[str]:
        """The steps of activating, each taken for all of these sources at once."""
        things = self._pick(table, [option.own for option in options if option.own], avoided, set())
        sources = [self._source(table, option, thing) for option, thing in zip(options, things, strict=True)]
        view = self.sources.proposing(table, sources)
        table.forbid(view)
        activations = {fact.event.value: fact for fact in view.find("pricing")}
        taps = {(Term({"tap_symbol": None}), self.sources.context(f)): activations[f.object].support for f in sources}
        queued, table.choices = table.choices, Choices({})
        events.happen(table, events.batch_of(table.view.suppose(doing=Relation(taps)).find("proposes")), as_cost=True)
        events.happen(table, events.batch_of(activations.values()))
        adds: dict[tuple[Term, Term], tuple[Support, ...]] = {}
        # Like sources that each look over the board would take the square of the time, so the first speaks for all.
        speakers: dict[Hashable, str] = {}
        spoken_for: dict[str, list[str]] = {}
        for option, source in zip(options, sources, strict=True):
            key = option.source.row if "each" in words(source.ability["do"]) else source.row
            spoken_for.setdefault(speakers.setdefault(key, source.object), []).append(source.object)
            if speakers[key] == source.object:
                rehearsal = rehearsal_of(table)
                tapping = table.view.find("taps_for_mana", object=source.object, id=source.id)
                rehearsal.because = (activations[source.object].support, *(fact.support for fact in tapping))
                self.sources.effect(source)(rehearsal)
                adds |= {(term, context): then.because for then, term, context in rehearsal.unadded}
        wanted = {thing: option.output.wanted for option, thing in zip(options, things, strict=True)}
        produced: list[tuple[Term, tuple[Support, ...]]] = []
        for fact in production.offering(table, adds).find("would_add"):
            speaker = fact.context["self"]
            for thing in (thing for thing in spoken_for[speaker] if fact.event["mana"] in wanted[thing]):
                own = () if thing == speaker else (activations[thing].support,)
                produced.append((swapped(fact.event, speaker, thing) if own else fact.event, (fact.support, *own)))
        _add_together(table, produced)
        table.choices = queued
        return [
            f"Tap {choosing.label(table, t)} for {_written(o.output.mana)}"
            for o, t in zip(options, things, strict=True)
        ]

    def _take(self, table: Table, step: Use, avoided: frozenset[str]) -> str:
        """Activate one ability, making its choices so that it comes out as planned."""
        option: Option = step.move.tag
        taken: set[str] = set()
        there = [thing for thing in self.sources.members[option.source.object] if table.zone_of(thing)]
        things = self._pick(table, [option.own], avoided, taken) if option.own else there[-1:]
        if not things:
            raise Illegal(())
        source = self._source(table, option, things[0])
        if _is_discounted(option):
            # An earlier step may have used the discount up, or given up its source.
            view = costs.proposing(table, self.player, source, self.sources.context(source, option.x))
            if costs.total(table, view).mana != option.cost:
                raise Illegal(())
        chosen = self._pick(table, option.chosen, avoided, taken)
        line = f"Activate {choosing.label(table, source.object)}"
        using = [choosing.label(table, thing) for thing in chosen]
        owed, spent = Counter(step.spent), []
        for one, amount in self.demands.by_preference(table):
            spent.append((one, min(amount, owed[self.kind(one)])))
            owed[self.kind(one)] -= spent[-1][1]
        if owed.total():
            raise Illegal(())
        purpose = option.purpose.but({"activated": source.object}) if option.purpose else None
        self.demands.bits.setdefault(purpose, self.demands.bits.get(option.purpose, {}))
        paid = self.demands.spend(table, purpose, spent)
        before = Counter(dict(spending.in_pool(table, self.player)))
        wanted = option.output.wanted[0] if len(option.output.wanted) == 1 and not option.echoes else None
        terms = Activation(option.x, paid=True, wanted=wanted, while_paying=self.sources.while_paying)

        moved = [*chosen, *(things if option.own else ())]
        left = Counter({place: n for place, n in option.gives.items() if place[-1] in ("tapped", "untapped")})

        def activate(fork: Table) -> None:
            selecting.plan(fork, self.player, chosen)
            table.procedures.activate(fork, self.player, source, terms)

        for fork, outcome in choosing.explore(table, activate, blind=True):
            states = (place for t in moved if (place := (self.sources.group[t], state_of(fork, t)))[1])
            if isinstance(outcome, Illegal) or Counter(states) != left:
                continue
            made = tuple((Counter(dict(spending.in_pool(fork, self.player))) - before).items())
            self.demands.learn(fork, (one for one, _ in made))
            if not Counter(step.move.makes) - self.kinds(made):
                table.adopt(fork)
                paying = " and ".join([*([paid] if paid else []), *using])
                return f"{line}{f' with {paying}' if paying else ''} for {_written(made)}"
        raise Illegal(())


def _add_together(table: Table, produced: list[tuple[Term, tuple[Support, ...]]]) -> None:
    """Add mana, and then in one batch all that the mana abilities which it triggers add. None of them has a choice."""
    while produced:
        rehearsal = rehearsal_of(table)
        events.happen(rehearsal, {event.but({"part": n}): why for n, (event, why) in enumerate(produced)})
        offers, rehearsal.unadded = rehearsal.unadded, table.unadded
        table.adopt(rehearsal)
        view = production.offering(table, {(term, context): then.because for then, term, context in offers})
        offered = [fact for _, term, at in offers for fact in view.find("would_add", instruction=term, context=at)[:1]]
        produced = [(fact.event, (fact.support,)) for fact in offered]


def use_stand_ins(table: Table, player: str, stand_ins: Sequence[Fact]) -> None:
    """Those of one sort are tapped or exiled together."""
    for how in dict.fromkeys(fact.how for fact in stand_ins):
        used = [fact for fact in stand_ins if fact.how == how]
        things = tuple(fact.object for fact in used)
        table.details += (f"Use {'; '.join(map(partial(choosing.label, table), things))} for {how}.",)
        with table.caused_by((*table.because, *(fact.support for fact in used))):
            steps = tuple(step.but({step.head: things}) for step in listed(used[0].instruction))
            costs.pay_all(table, steps, used[0].context, "cost")


def removes(move: Move | Option) -> Counter[Hashable]:
    """How many of each group it takes and does not give back."""
    removed = Counter[Hashable]()
    for places, sign in ((move.takes, 1), (move.gives, -1)):
        for place, amount in places.items():
            if isinstance(place, tuple) and place[-1] in ("tapped", "untapped"):
                removed[place[0]] += sign * amount
    return +removed


def _is_discounted(option: Option) -> bool:
    printed = (part.value for part in listed(option.source.ability["cost"]) if head(part) == "mana")
    return mana.value(option.cost) < sum(map(mana.value, printed))


def _goes_together(option: Option) -> bool:
    free = option.cost == "{0}" and not _is_discounted(option)
    return not option.trial and free and option.output.certain and len(option.output.wanted) == 1


def _written(held: Mana) -> str:
    return mana.write(0, [one[0] for one, amount in held for _ in range(amount)]) if held else "no mana"
