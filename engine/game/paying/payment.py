"""Pays mana from the pool and from mana abilities, and finds the most mana to be had. See docs/paying.md."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from ...inference import Fact, Term
from ...notation import mana
from ...notation.context import context_of
from ..commands import GameError
from ..effects import costs
from ..state import choosing
from ..state.doubts import Doubts
from ..state.table import Hooks, Illegal, Table
from . import lookahead, planning, spending
from .coverability import ENDLESS, Shortfall, Use
from .options import Option
from .planning import NOTHING, Planner, Reserve
from .sources import Sources
from .spending import ANYTHING, GENERIC, Bill

T = TypeVar("T")
MOST_SURVEYS = 60
MOST_OPTIONS = 4_000
MOST_KEPT_BACK = 12
SHOWN_OF_A_LOOP = 6
"""The mana, beyond one round, that a loop is really made to give before it is called infinite."""


def _trial(table: Table) -> Table:
    """A real fork, whose doubts count only if it is kept."""
    doubts = Doubts(table.knowledge)
    doubts.include(table.doubts)
    return table.fork(doubts=doubts, hooks=Hooks())


def _surveys(
    first: Sources, bill: Bill | None, settled: Callable[[], bool], wants_graveyard: Callable[[], bool] = bool
) -> Iterator[Sources]:
    """Each survey of the sources that has to be tried. `settled` says that the latest one's plan went as foreseen.

    Where a survey can't stand for what a use does to other sources, it is really made and they are surveyed again.
    """
    waiting, seen, complete = [first], set[object](), True
    options = 0
    while waiting:
        if options > MOST_OPTIONS:
            raise GameError("limit", f"These mana abilities affect each other, and have over {MOST_OPTIONS:,} options.")
        sources = waiting.pop()
        yield sources
        options += len(sources.options)
        if (wanted := wants_graveyard()) not in sources.branches:
            sources.branches[wanted] = lookahead.branches(sources, wanted)
        branches = sources.branches[wanted]
        if not settled():
            branches = [*branches, *sources.options]
        if branches and sources.sampled:
            waiting.append(sources.unsampled())
        elif branches:
            later = []
            for table in _steps(sources, bill, branches):
                state = _state(table, first)
                if state not in seen:
                    seen.add(state)
                    later.append(first.again(table))
                if len(seen) > MOST_SURVEYS:
                    raise GameError("limit", f"These mana abilities affect each other in over {MOST_SURVEYS} ways.")
            waiting += reversed(later)
        complete &= not sources.incomplete
    if not complete:
        raise GameError("limit", "A mana ability can be used in more ways than were tried.")


def _steps(sources: Sources, bill: Bill | None, options: list[Option]) -> Iterator[Table]:
    planner = Planner(sources, sources.options, bill)
    rank = {(option.source.row, option.trial): place for place, option in reversed(list(enumerate(options)))}
    search = planner.search(mixed=False)
    steps = [
        (rank[option.source.row, option.trial], step)
        for step in search.first_steps()
        if isinstance(option := step.move.tag, Option) and (option.source.row, option.trial) in rank
    ]
    for _, step in sorted(steps, key=lambda ranked: ranked[0]):
        table = _trial(sources.table)
        try:
            planner.replay(table, [step])
        except Illegal:
            sources.incomplete = True
        else:
            yield table


def _state(table: Table, first: Sources) -> object:
    pool = Counter[object]()
    for _, kind, origin, amount in table.situation.rows("pool"):
        pool[kind, origin and origin["spend_only"], origin and origin["snow"]] += amount
    return lookahead.state_of_play(table, first), frozenset(pool.items())


@dataclass
class _Payment(Generic[T]):
    bill: Bill
    rest: Callable[[Table], T]
    refusals: list[Illegal] = field(default_factory=list)
    """Why the rest of the cost could not be paid."""
    shortfall: str = ""
    told: bool = False
    """Which mana is spent makes a difference, so the player is told what was assumed."""
    misled: bool = False
    """A plan did not go through, so the survey that gave it has not had the last word."""

    def finish(
        self, table: Table, planner: Planner | None = None, plan: list[Use] | None = None, reserve: Reserve = NOTHING
    ) -> tuple[Table, T] | None:
        trial = _trial(table)
        try:
            stand_ins = planner.replay(trial, plan, reserve) if planner and plan else []
            spent = self.bill.settle(trial, stand_ins)
            planning.use_stand_ins(trial, self.bill.player, stand_ins)
        except Illegal:
            self.misled = True
            return None
        trial.details += (f"Spend {spent}.",) if spent else ()
        harms = plan and any(step.move.harm for step in plan)
        if harms and table.lasts:
            # A source that is not understood might have spared it.
            trial.aside(making_mana={"player": self.bill.player})
        if harms or (self.told and (plan or trial.base.has("pool"))):
            choosing.assume(trial, f"the mana was paid so: {' '.join(trial.details[len(table.details) :])}")
        try:
            return trial, choosing.somehow(trial, self.rest)
        except Illegal as refusal:
            self.refusals.append(refusal)
            return None

    def wants_graveyard(self) -> bool:
        """Could a card that a mana ability puts into the graveyard help, by delve or with the rest of the cost?"""
        return bool(self.refusals) or self.bill.demands.view(self.bill.table, self.bill.purpose).has("delving")

    def reserves(self, sources: Sources) -> Iterator[Reserve]:
        """Nothing at first. If the rest of the cost then fails, what each way of paying it would use."""
        failed = len(self.refusals)
        yield NOTHING
        if len(self.refusals) > failed:
            table = _trial(sources.table)
            table.choices = replace(table.choices, ask=None)
            self.misled = False
            ways = (after for after, outcome in choosing.explore(table, self.rest) if not isinstance(outcome, Illegal))
            for reserve in dict.fromkeys(Reserve.used_between(sources, after) for after in ways):
                failed = len(self.refusals)
                yield reserve
                self.misled |= len(self.refusals) > failed
            sources.rehearsal.doubts.include(table.doubts)

    def attempt(self, sources: Sources) -> tuple[Table, T] | None:
        self.misled = False
        bill = self.bill = Bill(sources.table, self.bill.player, self.bill.cost, self.bill.purpose)
        planner = Planner(sources, sources.plain, bill)
        whole = None if sources.others else planner
        for reserve in self.reserves(sources):
            chosen = planner
            plan, kept = _harmless_plan(planner, reserve)
            if plan is None:
                chosen = whole = whole or Planner(sources, sources.options, bill)
                search = chosen.search(reserve)
                plan = search.plan()
                if plan is None:
                    self.shortfall = self.shortfall or _short(chosen, search.shortfall())
                    continue
                plan = search.steps(plan)
            if done := self.finish(sources.table, chosen, plan, kept):
                return done
        return None


def _harmless_plan(planner: Planner, reserve: Reserve) -> tuple[list[Use] | None, Reserve]:
    """If it can, it leaves a source untapped for each colored symbol on the cards in the player's hand."""
    search = planner.search(reserve, harmless=True)
    plan = search.plan()
    if plan is None:
        return None, reserve
    plan = search.steps(plan)
    sources, table = planner.sources, planner.sources.table
    held = [fact.symbol for fact in table.situation.view.find("symbol_in_hand", player=planner.player)]
    saved = [row[1] for row in table.situation.rows("saving_mana") if row[0] == planner.player for _ in range(row[2])]
    held = (
        saved * sum(len(sources.members[option.source.object]) for option in planner.options) or held[:MOST_KEPT_BACK]
    )
    spent: set[str] = set()
    for symbol in held if len(sources.plain) > 1 else ():
        makers = [o for o in planner.options if o.own and any(one[0] == symbol for one, _ in o.output.mana)]
        free = [t for o in makers for t in sources.members[o.source.object][::-1] if t not in reserve.untapped]
        if not free or symbol in spent:
            continue
        wider = replace(reserve, untapped=reserve.untapped | set(free[:1]))
        group = sources.group[free[0]]
        used = sum((group, "untapped") in step.move.takes for step in plan)
        if used + len(wider.untapped.intersection(sources.members.get(group, ()))) <= len(
            sources.members.get(group, ())
        ):
            reserve = wider
        elif (other := (search := planner.search(wider, harmless=True)).plan()) is not None:
            plan, reserve = search.steps(other), wider
        elif saved:
            spent.add(symbol)
    return plan, reserve


def _colorful(sources: Sources, bill: Bill) -> Bill:
    """The same bill, with its generic mana to be paid in as many colors as can be had at no harm."""
    pooled = Planner(sources, [], bill).search().plan() is not None
    for color in mana.COLORS:
        generic, symbols = mana.parse(bill.cost)
        if generic and color not in symbols:
            wider = Bill(bill.table, bill.player, mana.write(generic - 1, (*symbols, color)), bill.purpose)
            if Planner(sources, [] if pooled else sources.plain, wider).search(harmless=True).plan() is not None:
                bill = wider
    return bill


def _short(planner: Planner, short: Shortfall | None) -> str:
    assert planner.bill is not None
    if short is None:
        return "The sources can't make all of that mana together."
    symbols = planner.demands.named(planner.bill.purpose, short.demands)
    sort = "" if GENERIC in symbols else f" for {' and '.join(f'{{{symbol}}}' for symbol in symbols)}"
    return f"It takes {short.needed} mana{sort}, and {f'at most {short.most}' if short.most else 'none'} can be had."


def pay(
    table: Table, player: str, cost: str, purpose: Term | None, rest: Callable[[Table], T], beforehand: bool = False
) -> T:
    """Pay mana for a purpose in some way that also lets the rest of the cost be paid.

    `beforehand` lets the mana be made while the player still has priority. Life stands in for as little as it can.
    """
    try:
        return _pay_in_mana(table, player, cost, purpose, rest, beforehand)
    except Illegal:
        for way in sorted(
            table.given(owing={"player": player, "mana": cost}).find("life_instead"), key=lambda f: f.life
        ):
            with suppress(Illegal):
                fork = table.fork()
                paid = _pay_in_mana(
                    fork, player, way.mana, purpose, partial(_life, way, player, purpose, rest), beforehand
                )
                table.adopt(fork)
                return paid
        raise


def _life(way: Fact, player: str, purpose: Term | None, rest: Callable[[Table], T], table: Table) -> T:
    table.note([way])
    table.details += (f"Pay {way.life} life.",)
    with table.caused_by((*table.because, way.support)):
        context = context_of(way.source, player).but({"paid_for": purpose})
        costs.pay_all(table, Term({"pay_life": way.life}), context, "cost")
    return rest(table)


def _pay_in_mana(
    table: Table, player: str, cost: str, purpose: Term | None, rest: Callable[[Table], T], beforehand: bool
) -> T:
    if not spending.symbols_of(cost):
        return choosing.somehow(table, rest)
    bill = Bill(table, player, cost, purpose)
    busy = purpose if purpose and purpose["mana_ability"] == "yes" else None
    first = Sources(table, player, not beforehand, busy)
    if table.hooks.on_pay:
        paid: T = table.hooks.on_pay(table, first, bill, rest)
        return paid
    with table.during(f"working out how to pay {cost}"):
        return pay_from(table, first, bill, rest)


def pay_from(table: Table, first: Sources, bill: Bill, rest: Callable[[Table], T]) -> T:
    payment, player, purpose = _Payment(bill, rest), bill.player, bill.purpose
    if purpose and payment.bill.demands.view(table, purpose).has("minds_mana_spent"):
        payment.bill, payment.told = _colorful(first, payment.bill), True
    if table.base.has("pool", player=player) and (done := payment.finish(table)):
        table.adopt(done[0])
        return done[1]
    tried = []
    for sources in _surveys(first, payment.bill, lambda: not payment.misled, payment.wants_graveyard):
        if done := payment.attempt(sources):
            table.adopt(done[0])
            return done[1]
        tried.append(sources)
    if any(sources.exchanges for sources in tried) and (wanted := _to_exchange(first, bill)) > first.most_paid_x:
        return pay_from(table, first.again(table, wanted), bill, rest)
    # A refusal rests on every source that was tried.
    for sources in tried:
        table.doubts.include(sources.rehearsal.doubts)
    if payment.refusals and not payment.shortfall:
        raise payment.refusals[0]
    reasons = [fact.support for fact in table.given(short_of={"player": player, "mana": bill.cost}).find("forbidden")]
    reasons += [reason for refusal in payment.refusals[:1] for reason in refusal.reasons]
    reasons += [fact.support for fact in _unusable(first, payment.bill)]
    raise Illegal(dict.fromkeys([*reasons, *first.refusals]), payment.shortfall)


def _to_exchange(sources: Sources, bill: Bill) -> int:
    """The most mana that could be worth exchanging: that for the bill's symbols, or all if some mana is barred."""
    if _unusable(sources, bill):
        return min(mana.value(bill.cost), most_mana(sources.table.fork(), bill.player).amount)
    return len(mana.parse(bill.cost)[1])


def _unusable(sources: Sources, bill: Bill) -> list[Fact]:
    held = (spending.in_pool(sources.table, bill.player), *(option.output.mana for option in sources.options))
    view = bill.demands.view(sources.rehearsal, bill.purpose, (one for some in held for one, _ in some))
    return list({fact.source: fact for fact in view.find("barred_mana")}.values())


def pay_instruction(table: Table, term: Term, context: Term) -> Term:
    """Pay mana that an effect asks for. With no source, it is asked of a player who has priority."""
    times = 1 if term["times"] is None else table.amount(term["times"], context)
    asked = Term({"pays_for": context["self"], "player": context["actor"], "cost": term})
    purpose = asked.but({"for": context["paid_for"]}) if context["self"] else None
    refusals = []
    for cost, phyrexian in mana.announcements(mana.times(mana.with_x(term.value, context["x"]), times)):
        life = table.given(announces={"mana": cost, "phyrexian": phyrexian}).find("other_cost")
        rest = partial(costs.pay_all, cost=tuple(fact.instruction for fact in life), context=context, kind="effect")
        try:
            return pay(table, context["actor"], cost, purpose, rest, beforehand=purpose is None)
        except Illegal as refusal:
            refusals.append(refusal)
    raise refusals[0]


class Most(NamedTuple):
    amount: int
    """ENDLESS if a loop gives any amount."""
    table: Table
    """The game in which it has been made."""
    survey: Sources | None = None
    """The sources, if one survey of them told all."""


def foreseen(sources: Sources, keeping: bool = False) -> tuple[int, Callable[[], Table | None]]:
    """The most mana that one survey promises, and how to make it. That gives None if it does not come out so.

    With `keeping`, no permanent is given up.
    """
    planner = Planner(sources, [o for o in sources.options if not (keeping and planning.removes(o))], None)
    # What is counted twice can still be given up only once.
    search = planner.search(Reserve(staying=frozenset(sources.once_more)))
    promised, plan = search.most(ANYTHING)

    def made() -> Table | None:
        search.want({ANYTHING: promised})
        trial = _trial(sources.table)
        with suppress(Illegal):
            planner.replay(trial, search.steps(plan, trim=False))
        return trial if _held(trial, sources.player) >= promised else None

    return promised, made if promised < ENDLESS else lambda: None


def _held(table: Table, player: str) -> int:
    return sum(amount for _, amount in spending.in_pool(table, player))


def most_mana(table: Table, player: str, beyond: int = 0) -> Most:
    """The most mana that the player can have at once. A plan for no more than `beyond` is not carried out."""
    with table.during("counting the mana that can be made"):
        return _most_mana(table, player, beyond)


def _most_mana(table: Table, player: str, beyond: int) -> Most:
    held = partial(_held, player=player)

    def reached() -> bool:
        return max(most, beyond) >= promised

    best, most, promised = table, held(table), 0
    first, tried = Sources(table, player), []
    for sources in _surveys(first, None, reached):
        tried.append(sources)
        planner = Planner(sources, sources.options, None)
        search = planner.search()
        promised, plan = search.most(ANYTHING)
        target = promised
        if promised == ENDLESS:
            target = held(sources.table) + sum(sum(step.move.makes.values()) for step in plan) + SHOWN_OF_A_LOOP
        search.want({ANYTHING: target})
        trial = _trial(sources.table)
        try:
            planner.replay(trial, search.steps(plan, trim=False) if promised > max(most, beyond) else [])
        except Illegal:
            trial = sources.table
        if promised == ENDLESS and held(trial) >= target:
            trial.details += ("And so on, as often as wished.",)
            best, most = trial, ENDLESS
            break
        if held(trial) > most:
            best, most = trial, held(trial)
    for sources in tried if most < ENDLESS else ():
        table.doubts.include(sources.rehearsal.doubts)
    table.doubts.include(best.doubts)
    best.record = (*best.record, *first.refusals)
    return Most(most, best, first if len(tried) == 1 else None)
