"""A survey of a player's ways to make mana: what each takes, what it leaves and what it adds."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cached_property, partial

from ...inference import Fact, Inquiry, Relation, Support, Term, Value, head, listed, parts
from ...notation import mana
from ...notation.context import activation_context
from ...notation.functions import words
from ...notation.ids import arrival
from .. import events
from ..commands import Activation
from ..effects import alike, costs, selecting
from ..effects.production import MOST_X
from ..state import choosing
from ..state.table import Illegal, Table, needed
from . import foresight, sampling
from .foresight import Output, rehearsal_of
from .options import TRIGGER, Option, Place, counted, state_of, variants

USUAL_PAID_X = 5


def is_plain(ability: Term) -> bool:
    """Its cost is {T} and perhaps fixed mana, and its effect only works out and adds mana."""

    def adds(steps: Value) -> bool:
        return all(
            (head(step) == "add" and not {"choose", "unspent"}.intersection(words(step)))
            or (head(step) == "pick" and not step["keep"])
            or (head(step) == "if" and adds(step["then"]) and adds(step["else"]))
            for step in listed(steps)
        )

    others = [part for part in listed(ability["cost"]) if head(part) != "mana" or "X" in part.value]
    return others == ["tap_symbol"] and adds(ability["do"])


def _unmixed(step: Value) -> Value:
    if head(step) == "add" and head(step.value) == "combination":
        return step.but({"add": Term({"one_type": step.value.value})})
    return step


class Sources:
    """Options are worked out for one of each group of like sources, the plain ones without touching the game."""

    def __init__(
        self,
        table: Table,
        player: str,
        while_paying: bool = False,
        busy: Term | None = None,
        most_paid_x: int = USUAL_PAID_X,
        only: Collection[str] | None = None,
    ):
        """With `only`, just what those objects would add is wanted, and no cost will be tried."""
        self.most_paid_x, self._only = most_paid_x, only
        self.once_more: tuple[str, ...] = ()
        """The objects that are supposed to be untapped once along the way."""
        self.branches: dict[bool, list[Option]] = {}
        """What the look ahead found, since `max x` pays from one survey several times."""
        self.may_sample = True
        self.sampled: set[Value] = set()
        """The sources whose options are only enough to have chosen each object once."""
        self.exchanges = False
        """Some ability turns X mana into X other mana, and was tried only up to `most_paid_x`."""
        self.table, self.player, self.while_paying, self.busy = table, player, while_paying, busy
        self.rehearsal = rehearsal_of(table)
        # What is not understood may be a source too, which matters if these are not enough.
        self.rehearsal.aside(making_mana={"player": player})
        self.refusals: list[Support] = []
        self.incomplete = False
        """Some way to use an ability was not tried, so a "no" would be a guess."""
        self.limits: dict[Place, int] = {}
        self.all = [
            fact
            for fact in table.view.find("mana_source", player=player)
            if not (busy and (busy["activated"], busy["id"]) == (fact.object, fact.id))
            and (only is None or fact.object in only)
        ]
        self.group = self._grouped()
        self.members: dict[str, list[str]] = {}
        for thing in sorted(self.group, key=arrival):
            self.members.setdefault(self.group[thing], []).append(thing)
        self.untappers = {fact.object for fact in self.all if "untap_symbol" in listed(fact.ability["cost"])}
        for thing in self.untappers:
            self.rehearsal.situation = self.rehearsal.situation.dropping("tapped", object=thing)

    def again(self, table: Table, most_paid_x: int | None = None) -> Sources:
        """A new survey on the same terms."""
        return Sources(table, self.player, self.while_paying, self.busy, most_paid_x or self.most_paid_x)

    def carried_to(self, table: Table, once_more: Iterable[str] = ()) -> Sources:
        """The same options in a later game, where no source is better off."""
        later = copy(self)
        later.table, later.options, later.once_more = table, self.options, tuple(once_more)
        return later

    def of_only(self, table: Table, things: Collection[str]) -> Sources:
        return Sources(table, self.player, self.while_paying, self.busy, self.most_paid_x, things)

    def unsampled(self) -> Sources:
        """The same survey, with every selection of objects tried."""
        whole = self.again(self.table)
        whole.may_sample = False
        return whole

    def _grouped(self) -> dict[str, str]:
        situation = self.table.situation
        things = [row[0] for row in situation.rows("zone") if self._only is None or row[0] in self._only]
        keys = alike.signatures(situation.view, things)
        if self._only is None and any("choose" in words(fact.ability["cost"]) for fact in self.all):
            # A choice is tried once among the objects that it takes as alike, so the groups must be the same.
            called = {row[0]: row[1] for row in situation.rows("called")}
            examples = {key: thing for thing, key in keys.items()}
            namesakes = Counter(map(called.get, examples.values()))
            likeness = {
                k: choosing.likeness(self.table, t) for k, t in examples.items() if namesakes[called.get(t)] > 1
            }
            keys = {thing: likeness.get(key, key) for thing, key in keys.items()}
        for fact in self.all:
            if {"remove_counters", "put_counters", "times_a_turn", "once"}.intersection(words(fact.ability)):
                keys[fact.object] = fact.object
        return alike.grouped(keys)

    def context(self, source: Fact, x: int = 0) -> Term:
        return activation_context(source.object, self.player, x, self.while_paying)

    def proposing(self, table: Table, sources: Iterable[Fact]) -> Inquiry:
        """A view in which they are all being activated."""
        rows = {}
        for fact in sources:
            fields = {"object": fact.object, "id": fact.id, "ability": fact.ability, "player": self.player}
            rows[table.situation.row("activating", {**fields, "context": self.context(fact)})] = fact.support
        return table.view.suppose(activating=Relation(rows)) if rows else table.view

    @cached_property
    def ready(self) -> list[Fact]:
        """One of each group, unless it would have to tap and is tapped."""
        firsts = [fact for fact in self.all if self.group.get(fact.object) == fact.object]
        return [
            fact
            for fact in firsts
            if "tap_symbol" not in listed(fact.ability["cost"]) or state_of(self.rehearsal, fact.object) == "untapped"
        ]

    @cached_property
    def allowed(self) -> list[Fact]:
        """Those that are ready, unless the rules forbid it. Those that untap themselves are left to their trial."""
        table, ready = self.rehearsal, self.ready
        suspects = {fact.subject for fact in self.proposing(table, ready).find("forbidden")}
        vague = not suspects <= {fact.object for fact in ready}
        found = []
        for fact in ready:
            reasons = self.proposing(table, [fact]).find("forbidden") if vague or fact.object in suspects else []
            if reasons and "untap_symbol" not in listed(fact.ability["cost"]):
                self.refusals += [reason.support for reason in reasons]
            else:
                found.append(fact)
        return found

    @cached_property
    def _proposed(self) -> Inquiry:
        return self.proposing(self.rehearsal, self.allowed)

    @property
    def costs_are_changed(self) -> bool:
        return self._proposed.has("cost_change")

    @cached_property
    def _purposes(self) -> dict[tuple[Value, Value], Term]:
        needed(self._proposed, "pricing")
        return {(fact.event.value, fact.event["id"]): fact.event for fact in reversed(self._proposed.find("pricing"))}

    def price(self, source: Fact, x: int = 0) -> tuple[Term, str]:
        """The activation as an event, and its total mana cost."""
        purpose = self._purposes[source.object, source.id]
        if "mana" not in map(head, listed(source.ability["cost"])) and not self.costs_are_changed:
            return purpose, "{0}"
        view = costs.proposing(self.rehearsal, self.player, source, self.context(source, x))
        return purpose, costs.total(self.rehearsal, view).mana

    def effect(self, source: Fact, unmixed: bool = False) -> foresight.Act:
        """The instructions as far as the last that adds mana. `unmixed` tries a combination in one type at a time."""
        steps = listed(source.ability["do"])
        if unmixed:
            steps = tuple(map(_unmixed, steps))
        last = max((at for at, step in enumerate(steps) if "add" in words(step)), default=-1)
        tapping = self.table.view.has("taps_for_mana", object=source.object, id=source.id)
        context = self.context(source).but({"tapped_for_mana": "yes" if tapping else None})
        return foresight.performing(steps[: last + 1], context)

    @cached_property
    def plain(self) -> list[Option]:
        table = self.rehearsal
        sources = [fact for fact in self.allowed if is_plain(fact.ability) and "unread" not in words(fact.ability)]
        sources = [fact for fact in sources if not self._proposed.has("burdened", object=fact.object, id=fact.id)]
        results = foresight.outputs([(table, self.effect(source)) for source in sources], self.player)
        prices = [self.price(source) for source in sources]
        taps = [Term({"becomes_tapped": source.object, "player": self.player}) for source in sources]
        batch = dict.fromkeys([*taps, *(purpose for purpose, _ in prices)], ())
        watchers: dict[Value, list[Fact]] = {}
        for fact in events.supposing(table.view, batch, "after").suppose(foreseeing=[(self.player,)]).find("triggered"):
            watchers.setdefault(fact.context["object"], []).append(fact)
        # One that triggers once for them all does not say which it saw.
        unusual = any(f.mana_ability == "yes" or foresight.minds_company(f) for fs in watchers.values() for f in fs)
        if unusual or events.supposing(table.view, batch, "proposed").has("replaces"):
            return []
        options = []
        for source, ways, (purpose, cost) in zip(sources, results, prices, strict=True):
            own, tapped = (source.object, "untapped"), (source.object, "tapped")
            for output in dict.fromkeys(way[1] for way in ways if not isinstance(way, Illegal)):
                harm = TRIGGER * (output.stirs + (source.object in watchers))
                takes, gives = Counter[Place]([own]), Counter[Place]([tapped])
                options.append(Option(source, output, purpose, cost, 0, own, (), takes, gives, harm))
        return options

    @cached_property
    def others(self) -> list[Fact]:
        done = {option.source.row for option in self.plain}
        return [fact for fact in self.allowed if fact.row not in done]

    @cached_property
    def options(self) -> list[Option]:
        """Every option. Those that are not plain are found by activating them on a rehearsal."""
        return [*self.plain, *(option for source in self.others for option in self._tried(source))]

    def _tried(self, source: Fact) -> Iterator[Option]:
        cost, table = source.ability["cost"], self.rehearsal.fork()
        if "unread" in words((cost, source.ability["only"])):
            table.doubt(source.object, next(p for p in parts(source.ability) if head(p) == "unread"))
            return
        if "untap_symbol" in listed(cost):
            table.situation = table.situation.changed("tapped", [(source.object,)])
        echoes = "unspent" in words(source.ability["do"])
        sample = [(self.player, kind, None, 1) for kind in mana.TYPES if echoes]
        table.situation = table.situation.dropping("pool", player=self.player).changed("pool", sample)
        if not echoes and (options := self._by_selection(table, source)):
            yield from options
            return
        paid_x = any(head(part) == "mana" and "X" in part.value for part in listed(cost))
        most = self.most_paid_x if paid_x else MOST_X if "X" in words(cost) else 0
        for x in range(most + 1):
            [ways] = foresight.outputs([(table, partial(self._activate, source, x, ()))], self.player)
            legal = [way for way in ways if not isinstance(way, Illegal)]
            if not legal:
                self.refusals += [] if x else [r for way in ways[:1] if isinstance(way, Illegal) for r in way.reasons]
                return
            yield from self._read_off(table, source, legal, x, echoes)
        # An X that is paid in mana and gives back no more only exchanges mana, so a payment can say how much it needs.
        self.exchanges |= paid_x
        self.incomplete |= most > 0 and not (paid_x and all(sum(n for _, n in way.mana) <= most for _, way in legal))

    def _activate(self, source: Fact, x: int, chosen: tuple[str, ...], table: Table) -> None:
        selecting.plan(table, self.player, chosen)
        table.procedures.activate(table, self.player, source, Activation(x, paid=True, while_paying=self.while_paying))

    def _by_selection(self, table: Table, source: Fact) -> list[Option]:
        """The options of a cost that chooses some permanents, with each tried once. None if that would not do."""
        selections = sampling.selections(table, source, self.context(source), self.group, self.may_sample)
        jobs = [(table, partial(self._activate, source, 0, chosen)) for chosen in selections]
        legal = [[way for way in ways if not isinstance(way, Illegal)] for ways in foresight.outputs(jobs, self.player)]
        if not selections or len(selections[0]) == 1:
            return [option for ways in legal for option in self._read_off(table, source, ways)]
        found = [
            list(self._read_off(table, source, ways, chosen=chosen))
            for chosen, ways in zip(selections, legal, strict=True)
        ]
        for chosen, options in zip(selections, found, strict=True):
            groups = Counter[Hashable](self.group[thing] for thing in chosen)
            if not options or any(Counter(place[0] for place in option.chosen) != groups for option in options):
                return []
            if {option.family for option in options} != {option.family for option in found[0]}:
                return []
        self.sampled.add(source.row)
        return [option for options in found for option in options]

    def _read_off(
        self,
        table: Table,
        source: Fact,
        ways: list[tuple[Table, Output]],
        x: int = 0,
        echoes: bool = False,
        chosen: tuple[str, ...] = (),
    ) -> Iterator[Option]:
        purpose, price = self.price(source, x)
        if limited := self.proposing(table, [source]).first("uses_left"):
            self.limits[source.object, "uses", source.id] = limited.amount
        read: dict[Table, list[Option]] = {}
        for after, output in ways:
            if after not in read:
                trial = Option(source, Output(), purpose, price, x, echoes=echoes, trial=(table, after))
                read[after] = list(variants(trial, self.player, self.group, chosen, limited is not None))
            pooled = [((f.type, f.origin), f.amount) for f in after.base.find("pool", player=self.player)]
            whole = output if echoes else output + Output(tuple(pooled))
            stirring = TRIGGER * (output.stirs or len(after.triggered) > len(table.triggered))
            yield from (replace(option, output=whole, harm=option.harm + stirring) for option in read[after])

    def stock(self, spared: Callable[[str], bool]) -> Counter[Place]:
        """What there is to use."""
        stock = counted(self.table, self.player, self.group)
        tapped = {row[0] for row in self.table.situation.rows("tapped")}
        there = [row[0] for row in self.table.situation.rows("zone") if row[0] in self.group]
        stock.update((self.group[t], "tapped" if t in tapped else "untapped") for t in there if not spared(t))
        stock.update((self.group[thing], "there") for thing in there)
        stock.update((self.group[thing], "untapped") for thing in self.once_more)
        stock.update(self.limits)
        return stock
