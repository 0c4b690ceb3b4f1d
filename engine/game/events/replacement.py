"""Applies replacement and prevention effects to events that are about to happen (CR 614-616)."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from ...inference import Fact, Inquiry, Relation, Support, Term, Value, View, listed
from ...notation.ids import has_name
from ..commands import GameError, QueuedAnswer
from ..state import choosing, labels, library, names, objects
from ..state.labels import Ability
from ..state.table import Batch, Illegal, Table
from . import batches

MOST_REPLACEMENTS = 2_000


def _key(fact: Fact) -> Value:
    """A permanent that enters as a copy has new abilities in the places of its old ones."""
    return fact.source, fact.id, fact.ability


def still_open(view: Inquiry, effects: list[Fact], applied: frozenset[Value]) -> list[Fact]:
    """Those of the effects that the rules allow, when others have been applied already."""
    used = [(fact.source, fact.id) for fact in effects if {_key(fact), (fact.source, fact.id)} & applied]
    if not used:
        return effects
    after = view.suppose(has_applied=used)
    return [fact for fact in effects if not after.has("had_its_chance", source=fact.source, id=fact.id)]


def endless() -> GameError:
    return GameError("limit", f"One event was replaced more than {MOST_REPLACEMENTS:,} times.")


def _options(view: Inquiry, event: Term, applied: frozenset[Value], passed: set[Value]) -> list[Fact]:
    """The effects that may be applied next, leaving out all but one of those that are alike."""
    found = still_open(view, [fact for fact in view.find("replaces", event=event) if _key(fact) not in passed], applied)
    first = min((fact.rank for fact in found), default=0)
    # What is done as it enters need not be done at all, if an effect that keeps it out is applied first.
    contested = first == 3 and view.has("may_not_enter", event=event) and any(fact.rank == 4 for fact in found)
    if contested and any(fact.first or fact.unless for fact in found):
        return sorted((fact for fact in found if fact.first or fact.unless or fact.rank == 4), key=lambda f: f.rank)
    distinct: dict[Value, Fact] = {}
    for fact in found:
        if fact.rank == first:
            acts = fact.first or fact.instead or fact.unless or fact.optional or fact.also
            distinct.setdefault(_key(fact) if acts else (fact.ability, fact.becomes), fact)
    return list(distinct.values())


def _reasons(view: Inquiry, event: Term, fact: Fact, options: int) -> tuple[Support, ...]:
    ordering = view.find("orders_replacements", event=event, rank=fact.rank) if options > 1 else []
    return (fact.support, *(found.support for found in ordering))


def rewritten(table: Table, instruction: Value, context: Term) -> tuple[Value, Term]:
    """An instruction as changed by the effects that replace a whole action, such as milling, and not one event."""
    if not table.view.has("watches_actions"):
        return instruction, context
    applied: frozenset[Value] = frozenset()
    for _ in range(MOST_REPLACEMENTS):
        view = table.view.suppose(doing=[(instruction, context)])
        options = list({fact.ability: fact for fact in still_open(view, view.find("rewrites"), applied)}.values())
        if not options:
            return instruction, context
        sources = [Ability(f.source, f.id, f.ability, labels.holder(view.view, f.source)) for f in options]
        fact = options[choosing.order(table, context["actor"], "which replacement effect applies first", sources)]
        table.note([fact])
        table.tell({"rewritten": fact.source, "player": context["actor"]})
        applied |= {_key(fact)}
        instruction = fact.instruction
    raise endless()


class Replacing:
    """The replacements of one batch and of the events that it entails."""

    def __init__(self, table: Table):
        self.table = table
        self._afterwards: dict[Value, list[tuple[Fact, frozenset[Value]]]] = {}
        self._used_up: Batch = {}
        self._spent: set[Value] = set()
        self._entering: dict[str, dict[str, list[Fact]]] = {}
        self._seen: tuple[View, View] | None = None
        self._on_the_way: list[Fact] = []
        self._alongside: Batch = {}
        self._changed_on_entering: Batch = {}

    def view(self) -> Inquiry:
        """The present, in which permanents about to enter have the characteristics that they would have there."""
        now = self.table.situation.view
        if not self._entering:
            return self.table.view
        if self._seen is None or self._seen[0] is not now:
            pinned = {
                kind: now.relation(kind).changed(
                    {fact.row: fact.support for known in self._entering.values() for fact in known[kind]}
                )
                for kind in next(iter(self._entering.values()))
                if any(known[kind] for known in self._entering.values())
            }
            self._seen = now, now.suppose(entering=Relation([(thing,) for thing in self._entering]), **pinned)
        return Inquiry(self._seen[1], self.table.doubts)

    def _foresee(self, batch: Batch) -> None:
        """Try each card on the battlefield. Different cards are tried apart, as they don't yet affect each other."""
        alike: dict[Value, Batch] = {}
        self._changed_on_entering |= {event: why for event, why in batch.items() if event.head == "sets_off"}
        for event, why in batch.items():
            if event.head == "moves" and event["to"] == "battlefield":
                alike.setdefault(self.table.base.find("card", object=event.value)[0].faces, {})[event] = why
        for group in alike.values():
            trial = self.table.fork()
            trial.situation = trial.situation.changed("only_tried", [(event["becomes"],) for event in group])
            cards = {event.value for event in group}
            changes = {event: why for event, why in self._changed_on_entering.items() if event.value in cards}
            batches.change(trial, batches.supposing(trial.view, group | changes, "before"))
            kinds = [*objects.characteristics(trial.situation), *objects.brought_along(trial.situation)]
            for event in group:
                new = event["becomes"]
                self._entering[new] = {kind: trial.situation.view.find(kind, object=new) for kind in kinds}
            self._seen = None

    def settle(self, batch: Batch, as_cost: bool = False) -> Batch:
        """The events that are left once every replacement has been applied."""
        if not batch:
            return {}
        self._foresee(batch)
        view = batches.supposing(self.view(), batch, "proposed")
        settled: Batch = {}
        affected = {fact.event for kind in ("impossible", "replaces") for fact in view.find(kind)}
        if affected:
            self._on_the_way = view.find("is_on_its_way")
        self._alongside |= batch
        for event in self._in_order(view, batch) if len(affected) > 1 else batch:
            why = batch[event]
            # Nothing can stop a player from conceding (CR 101.1).
            if event in affected and not event["conceded"]:
                del self._alongside[event]
                results = self._replace(event, why, self.table.applied, [], as_cost)
                self._alongside |= results
                settled |= results
            else:
                settled[event] = why
        # An effect for "the next time" covers everything that happens at that time (CR 615.8).
        used_up, self._used_up = self._used_up, {}
        self.table.procedures.happen(self.table, used_up)
        return settled

    def _in_order(self, view: Inquiry, batch: Batch) -> list[Term]:
        """The events of a batch. Those that draw on one shield meet it in the order that their player picks."""
        events = list(batch)
        sharing: dict[Value, list[Fact]] = {}
        for fact in view.find("shares_a_shield"):
            sharing.setdefault(fact.player, []).append(fact)
        for player, facts in sharing.items():
            self.table.note(facts)
            shared = {fact.event for fact in facts}
            places = [at for at, event in enumerate(events) if event in shared]
            left = [events[at] for at in places]
            for at in places:
                # Damage is told apart by its source, or else by what it is dealt to.
                by_source = len({event.value for event in left}) > 1
                options: dict[Value, tuple[Value, Term]] = {}
                for event in left:
                    thing = event.value if by_source else event["to"]
                    options.setdefault(choosing.likeness(self.table, thing), (thing, event))
                things, firsts = zip(*options.values(), strict=True)
                events[at] = firsts[self._first(player, things)]
                left.remove(events[at])
        return events

    def _first(self, player: str, things: tuple[Value, ...]) -> int:
        """Which of them a shield meets first. It may be named with `first` before it, or without."""
        table = self.table
        if len(things) == 1:
            return 0

        def named(answer: QueuedAnswer) -> list[int]:
            return [at for at, thing in enumerate(things) if not answer.first and choosing.fits(table, answer, thing)]

        if answer := choosing.take_answer(table, player, lambda answer: bool(named(answer))):
            return named(answer)[0]
        return choosing.order(table, player, "which damage the shield stops first", list(map(Ability, things)))

    def _looking_at(self, event: Term, why: tuple[Support, ...]) -> Inquiry:
        """One event about to happen. An effect that weighs it against the rest of the batch is shown that too."""
        view = batches.supposing(self.view(), {event: why}, "proposed")
        if not view.has("weighs_the_batch"):
            return view
        later = [(each.instead, each.context, each.event) for some in self._afterwards.values() for each, _ in some]
        return view.suppose(alongside=[(other,) for other in self._alongside], put_in_place=later)

    @contextmanager
    def _meanwhile(self) -> Iterator[None]:
        """For what is done as permanents enter: the cards that will become them are out of its reach."""
        table, cards = self.table, {fact.object for fact in self._on_the_way}
        cards -= {fact.object for fact in table.base.find("out_of_reach")}
        if cards:
            rows = {fact.row: fact.support for fact in self._on_the_way if fact.object in cards}
            table.situation = table.situation.changed("out_of_reach", rows)
            library.pass_over(table, cards)
        yield
        if cards:
            table.situation = table.situation.without("out_of_reach", lambda row: row[0] in cards)

    def finish(self) -> None:
        """Do what the effects put in place of the events, now that the rest of the batch has happened."""
        for together in self._afterwards.values():
            fact, applied = together[0]
            context = fact.context
            for key in ("amount", "prevented"):
                if context[key] is not None:
                    context = context.but({key: sum(each.context[key] for each, _ in together)})
            with self.table.caused_by([each.support for each, _ in together], applied):
                self.table.procedures.perform(self.table, fact.instead, context)

    def _replace(
        self,
        event: Term,
        why: tuple[Support, ...],
        applied: frozenset[Value],
        order: list[Value],
        as_cost: bool = False,
    ) -> Batch:
        """Events that a replacement adds are, to the rules, part of this one, so they share its `order` of effects."""
        table = self.table
        joining: list[tuple[Term, tuple[Support, ...], frozenset[Value]]] = []
        settled: Batch = {}
        declined: set[Value] = set()
        for _ in range(MOST_REPLACEMENTS):
            view = self._looking_at(event, why)
            if impossible := view.find("impossible"):
                if as_cost and applied == table.applied:
                    raise Illegal(fact.support for fact in impossible)
                table.note(impossible)
                table.tell({"impossible": event}, (impossible[0].support, *why), view.view)
                break
            options = _options(view, event, applied, declined | self._spent)
            if not options:
                settled[event] = why
                break
            fact = self._pick(view, event, options, order)
            applied |= {_key(fact)}
            if self._declined(fact):
                declined.add(_key(fact))
                continue
            how = {key: fact[key] for key in ("source", "id", "ability", "becomes", "also")}
            table.tell({"replaced": event, **how}, why, view.view)
            why = _reasons(view, event, fact, len(options))
            self._apply(fact, why, applied)
            if spent := view.first("uses_up", event=event, id=fact.id):
                self._used_up[Term({"ends": fact.id, "player": fact.context["you"]})] = (spent.support,)
            self._spent |= {_key(fact)} if fact.once else set()
            joining += [(other, why, applied) for other in listed(fact.also)]
            if fact.becomes is None:
                break
            event = fact.becomes
            if fact.first or fact.rank < 3:
                self._foresee({event: why})
        else:
            raise endless()
        for other, reasons, inherited in joining:
            for stamped in batches.stamped(table, {other: reasons}):
                settled |= self._replace(stamped, reasons, inherited, order)
        return settled

    def _apply(self, fact: Fact, why: tuple[Support, ...], applied: frozenset[Value]) -> None:
        table = self.table
        table.record += why
        if fact.first and (known := self._entering.get(fact.event["becomes"])):
            # What is done as it enters may ask how it was cast.
            for kind in objects.brought_along(table.situation):
                table.situation = table.situation.changed(kind, {each.row: each.support for each in known[kind]})
        if fact.first:
            with table.caused_by(why, applied), self._meanwhile():
                table.procedures.perform(table, fact.first, fact.context)
        if fact.instead:
            self._afterwards.setdefault((_key(fact), fact.together or fact.event), []).append((fact, applied))

    def _pick(self, view: Inquiry, event: Term, options: list[Fact], order: list[Value]) -> Fact:
        if len(options) > 1 and len({_key(fact) for fact in options}) == 1 and event.head == "produces":
            # One effect with several results is a choice of mana, and not of order.
            made = [fact.becomes["mana"] for fact in options]
            return options[made.index(choosing.choose(self.table, options[0].context["you"], "mana to make", made)[0])]
        ordering = view.first("orders_replacements", event=event, rank=options[-1].rank)
        if ordering is None:
            # What is chosen as a permanent enters may decide the rest of how it enters.
            return min(options, key=lambda fact: not fact.first)
        by_key = {_key(fact): fact for fact in options}
        for key in order:
            if key in by_key:
                return by_key[key]
        prompt = "which replacement effect applies first"
        # What is entering has no name yet, so its own effects go by that of its card.
        card = {event["becomes"]: event.value} if event.head == "moves" else {}
        effects = [Ability.of(fact)._replace(source=card.get(fact.source, fact.source)) for fact in options]
        fact = options[choosing.order(self.table, ordering.player, prompt, effects)]
        order.append(_key(fact))
        return fact

    def _declined(self, fact: Fact) -> bool:
        if fact.unless:
            with self._meanwhile():
                return self.table.procedures.offer(self.table, fact.unless, fact.context) is not None
        if not fact.optional:
            return False
        table = self.table
        # What is entering has its name only in the view that it is tried in.
        name = names.name_of(fact.support.view, fact.source) if has_name(fact.source) else None
        effect = labels.label(table.knowledge, table.situation.view, Ability.of(fact), name)
        return not choosing.agrees(table, fact.context["you"], f"whether to apply {effect}")
