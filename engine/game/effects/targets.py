"""Announces the modes and targets of a spell or ability, and checks the targets again as it resolves."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...inference import Fact, Inquiry, Term, Value, head, listed, parts
from ...notation.functions import is_later, names_given, within, words
from .. import events
from ..commands import Named
from ..state import choosing, labels, names
from ..state.labels import Ability
from ..state.table import Table
from . import jointly


@dataclass(frozen=True)
class Announced:
    instructions: tuple[Value, ...]
    """With the modes picked, and a name in the context in place of each target."""
    context: Term
    targets: tuple[tuple[str, Term], ...]
    """Each name, with the term that its targets must keep satisfying."""


def counts(table: Table, term: Term, context: Term) -> tuple[int, int | None]:
    """The least and the most that a `target`, `choose` or `modes` term asks for."""
    if term["count"] == "any":
        return term["at_least"] or 0, None
    if term["count"] == "one_each":
        players = len(one_each(table, term, context))
        return (0 if term["up_to"] == "yes" else players), players
    most = 1 if term["count"] is None else max(table.amount(term["count"], context), 0)
    if term["at_least"] is not None:
        return min(term["at_least"], most), most
    return (0 if term["up_to"] == "yes" else most), most


def one_each(table: Table, term: Term, context: Term) -> list[Term]:
    """A `target` or `choose` term as one for each of its players, in turn order."""
    players = table.view.each(term["of"], context)
    return [term.but({"of": player, "count": None, "as": None}) for player in table.players() if player in players]


def legal(table: Table, term: Term, context: Term) -> list[Fact]:
    return table.given(seeking={"term": term, "context": context}).find("legal_target")


def announce(
    table: Table,
    thing: str,
    instructions: Value,
    context: Term,
    named: Sequence[Named] = (),
    modes: Sequence[int] = (),
    triggered: Ability | None = None,
) -> Announced:
    """Take the named modes and targets in text order, and choose the rest."""
    if sum(head(part) == "target" for part in parts(instructions)) < 2:
        return _announce(table, thing, instructions, context, named, modes, triggered)
    # The first legal choice for one target may leave none for another.
    return choosing.somehow(table, lambda fork: _announce(fork, thing, instructions, context, named, modes, triggered))


def _announce(
    table: Table,
    thing: str,
    instructions: Value,
    context: Term,
    named: Sequence[Named],
    modes: Sequence[int],
    triggered: Ability | None,
) -> Announced:
    is_aimed = triggered and "target" in words(instructions)
    which = labels.notes(table.knowledge, table.situation.view, triggered) if triggered and is_aimed else ""
    announcing = _Announcing(table, context.but({"stack_object": thing}), list(named), list(modes), which)
    unread = announcing.may_have_unread_targets(instructions, triggered is not None)
    rewritten = announcing.walk_steps(announcing.whole_text(instructions))
    if announcing.named and not unread:
        extra = announcing.named[0]
        announcing.refuse(announcing.last, names.find(table, extra, context["you"]))
    return Announced((*announcing.notes, *rewritten), announcing.context, tuple(announcing.targets))


def announce_modes(table: Table, instructions: tuple[Value, ...], context: Term, modes: Sequence[int]) -> Announced:
    """Pick only the modes that bear on a cost, whether or not they have targets."""
    announcing = _Announcing(table, context, [], list(modes))
    for step in announcing.whole_text(instructions):
        if head(step) == "modes" and (modes or within(step, "mode_cost")) and announcing.as_cast(step) is step:
            announcing.pick_modes(step, aiming=False)
    return Announced((), announcing.context, ())


class _Announcing:
    def __init__(self, table: Table, context: Term, named: list[Named], modes: list[int], which: str = ""):
        self.which = which
        """Which of its source's abilities this is, for a prompt."""
        self.table, self.context, self.named, self.modes = table, context, named, modes
        self.player: str = context["you"]
        self.targets: list[tuple[str, Term]] = []
        self.last: Term | None = None
        self.notes: list[Term] = []
        """What is noted first as it resolves: things in place of lost targets, or several targets under one name."""
        self.apart: int | None = None
        """From which of the targets on each must differ from those before."""

    def _asking(self, part: Value) -> Inquiry:
        return self.table.given(announcing={"part": part, "context": self.context})

    def as_cast(self, part: Value) -> Value:
        """A part of the text as it stands, given the costs that were chosen."""
        changed = self._asking(part).first("reads_as")
        return changed.part if changed else part

    def may_have_unread_targets(self, instructions: Value, triggered: bool) -> bool:
        # A trigger is on the stack either way, until it is asked about.
        if triggered or not within(instructions, "unread"):
            return False
        return self.table.given(aiming={"instructions": instructions, "source": self.context["self"]}).has("unread_aim")

    def whole_text(self, instructions: Value) -> tuple[Value, ...]:
        steps = listed(instructions)
        return listed(self.as_cast(steps)) if sum(head(step) == "modes" for step in steps) > 1 else steps

    def walk_steps(self, steps: tuple[Value, ...]) -> tuple[Value, ...]:
        """Two halves, spliced text or a repeated mode may call their targets alike, so each step renews its names."""
        walked: list[tuple[list[tuple[str, Term]], Value]] = []
        for step in steps:
            before = len(self.targets)
            step = self.walk(step)
            walked.append(([(name, term) for name, term in self.targets[before:] if term["as"]], step))
        aliases = [term["as"] for _, term in self.targets if term["as"]]
        result: list[Value] = []
        for added, step in walked:
            shared = [(name, term["as"]) for name, term in added if aliases.count(term["as"]) > 1]
            result += [*(Term({"note": Term({"that": name}), "as": alias}) for name, alias in shared), step]
        return tuple(result)

    def walk(self, value: Value) -> Value:
        if isinstance(value, tuple):
            return tuple(self.walk(item) for item in value)
        if not isinstance(value, Term) or not {"target", "modes"}.intersection(words(value)):
            return value
        if value.head == "target":
            if head(value["of"]) == "target":
                # In "target cards from target player's graveyard" the player is named last, but settled first.
                self._bring_forward(value["of"])
            term = value.but({"of": self.walk(value["of"])})
            return self._target_each(term) if term["count"] == "one_each" else self._target(term)
        if value.head in ("modes", "if") or value["divided"]:
            value = self.as_cast(value)
        if value.head == "modes":
            self.apart = len(self.targets) if value["apart"] else None
            steps = self.walk_steps(self.pick_modes(value))
            self.apart = None
            return Term({"do": steps, "by": self.walk(value["by"])})
        # Who does it stands first in the sentence, though not in the term.
        keys = sorted(value, key=lambda key: key not in ("by", "from"))
        walked = {key: value[key] if is_later(value, key) else self.walk(value[key]) for key in keys}
        term = Term({key: walked[key] for key in value})
        return self._divide(term) if value["divided"] == "yes" else term

    def pick_modes(self, term: Term, aiming: bool = True) -> tuple[Value, ...]:
        modes = listed(term.value)
        least, most = counts(self.table, term, self.context)
        possible = [number for number, mode in enumerate(modes, 1) if not aiming or self._has_targets(mode)]
        picked, self.modes = self.modes, []
        asking = self._asking(term)
        if term["fresh"]:
            spent = asking.find("spent_mode")
            self.table.note(spent)
            possible = [number for number in possible if number not in {fact.number for fact in spent}]
        if term["apart"]:
            aims = (aim for mode in modes for aim in within(mode, "target"))
            players = len({fact.thing for aim in aims for fact in legal(self.table, aim, self.context)})
            most = max(least, min(players, most or players))
        if term["optional"] and not picked and not self._takes_modes(len(possible) >= least):
            return ()
        if asking.has("takes_every_mode"):
            least = most = len(modes)
            picked = picked or list(range(1, most + 1))
        if not picked:
            times = most or 1 if term["repeats"] == "yes" else 1
            options = [f"mode {number}" for _ in range(times) for number in possible]
            prompt = f"mode{', at random' * bool(term['at_random'])}{choosing.for_source(self.table, self.context)}"
            chooser = self._chooser(term)

            def meaning(option: str) -> str:
                return choosing.english(self.table, modes[int(option[5:]) - 1], "instruction", self.context)

            texts = choosing.choose(self.table, chooser, prompt, options, least, most, meaning=meaning)
            picked = [int(text[5:]) for text in texts]
        repeated = term["repeats"] != "yes" and len(set(picked)) < len(picked)
        if repeated or not set(picked) <= set(possible) or not least <= len(picked) <= (most or len(picked)):
            self.table.forbid(self.table.given(bad_modes={"object": self.context["self"]}))
        chosen = tuple(modes[number - 1] for number in sorted(picked) if 0 < number <= len(modes))
        priced = tuple(cost.value for mode in chosen for cost in within(mode, "mode_cost"))
        self.context = self.context.but({"modes": len(chosen), "mode_costs": priced or None})
        if term["fresh"] and aiming:
            taking = self.table.given(taking_modes={"object": self.context["self"], "modes": chosen})
            events.happen(self.table, events.batch_of(taking.find("proposes")))
        return chosen

    def _takes_modes(self, able: bool) -> bool:
        prompt = f"whether to choose modes{choosing.for_source(self.table, self.context)}"
        return able and choosing.agrees(self.table, self.player, prompt)

    def _chooser(self, term: Term) -> str:
        """Who picks the target or the mode. Where several could, the controller says which (CR 601.7)."""
        who = term["chooser"]
        if who is None:
            return self.player
        found = self._asking(term).find("may_be_asked")
        self.table.note(found[:1])
        able = choosing.in_order(self.table, [fact.player for fact in found])
        prompt = f"who chooses{choosing.for_source(self.table, self.context)}"
        picked = tuple(choosing.choose(self.table, self.player, prompt, able))
        if isinstance(who, Term) and who["as"]:
            self.context = self.context.but({who["as"]: picked})
        return picked[0] if picked else self.player

    def _has_targets(self, mode: Value) -> bool:
        return all(
            len(legal(self.table, term, self.context)) >= counts(self.table, term, self.context)[0]
            for term in (within(mode, "target") if "target" in words(mode) else ())
            if all(self._is_known(reference.value, mode) for reference in within(term, "that"))
        )

    def _is_known(self, name: str, mode: Value) -> bool:
        """Whether the name already stands for something, as those of a trigger's event do."""
        return name == "candidate" or (self.context[name] is not None and name not in names_given(mode))

    def _bring_forward(self, term: Term) -> None:
        """Have the first of the names given that fits this target be the next that is used."""
        options = [fact.thing for fact in legal(self.table, term, self.context)]
        fitting = [named for named in self.named if names.ranked(self.table, named, self.player, options)]
        if fitting:
            self.named.remove(fitting[0])
            self.named.insert(0, fitting[0])

    def _target_each(self, term: Term) -> Term:
        """Each player's is a target of its own, which is illegal once it is another player's."""
        each = []
        for one in one_each(self.table, term, self.context):
            self._bring_forward(one)
            each.append(self._target(one))
        if term["as"]:
            self.notes.append(Term({"note": tuple(each), "as": term["as"]}))
            self.context = self.context.but({term["as"]: tuple(self.table.view.each(tuple(each), self.context))})
        name = f"each {len(self.notes) + 1}"
        self.notes.append(Term({"note": tuple(each), "as": name}))
        return Term({"that": name})

    def _target(self, term: Term) -> Term:
        if untargeted := self._asking(term).first("stands_for_each"):
            name = term["as"] or f"each {len(self.notes) + 1}"
            self.notes.append(Term({"note": untargeted.things, "as": name}))
            return Term({"that": name})
        if self.apart is not None and (earlier := self.targets[self.apart :]):
            taken = Term({"is": tuple(Term({"that": name}) for name, _ in earlier)})
            term = term.but({"target": (*listed(term.value), Term({"not": taken}))})
        chooser = self._chooser(term)
        table, self.last = self.table, term
        least, most = counts(table, term, self.context)
        found = {fact.thing: fact for fact in legal(table, term, self.context)}
        if self.named or (self.targets and self.context["named"]):
            picked = self._named(term, list(found), least, most)
        else:
            picked = []
        if len(picked) < least or not self.context["named"]:
            options = choosing.in_order(table, [thing for thing in found if thing not in picked])
            prompt = f"target for {choosing.label(table, self.context['self'])}{self.which}"
            prompt += ", at random" * bool(term["at_random"])
            left = None if most is None else most - len(picked)
            picked += jointly.choose(
                table,
                chooser,
                prompt,
                options,
                least - len(picked),
                left,
                term=term,
                context=self.context,
                beside=picked,
            )
        if len(picked) < least:
            self.refuse(term, None)
        table.note(found[thing] for thing in picked)
        name = f"target {len(self.targets) + 1}"
        self.targets.append((name, term))
        self.context = self.context.but({name: tuple(picked), term["as"] or name: tuple(picked)})
        return Term({"that": name})

    def _named(self, term: Term, options: list[str], least: int, most: int | None) -> list[str]:
        self.context = self.context.but({"named": "yes"})
        picked: list[str] = []
        while self.named and (most is None or len(picked) < most):
            left = [thing for thing in options if thing not in picked]
            left = [thing for thing in left if jointly.may_join(self.table, term, self.context, picked, thing)]
            fitting = names.ranked(self.table, self.named[0], self.player, left)
            if not fitting:
                if len(picked) < least:
                    self.refuse(term, names.find(self.table, self.named[0], self.player))
                break
            # Two uses of the word "target" may share an object, but a name given twice means two where there are two.
            taken = {thing for name, _ in self.targets for thing in self.context[name]}
            picked.append(next((thing for thing in fitting if thing not in taken), fitting[0]))
            if (share := self.named.pop(0).share) is not None:
                self._share({picked[-1]: share})
        return picked

    def _share(self, shares: dict[str, int]) -> None:
        held = self.context["shares"]
        self.context = self.context.but({"shares": held.but(shares) if held else Term(shares)})

    def _divide(self, term: Term) -> Term:
        things = self.table.view.each(term["to"] or term["on"], self.context)
        whole = self.table.amount(term.value if head(term) == "damage" else term["amount"], self.context)
        stated = self.context["shares"]
        unstated = [thing for thing in things if not stated or thing not in stated]
        if unstated:
            left = whole - sum(stated[thing] for thing in things if thing not in unstated)
            self._share({thing: 1 if at else left - len(unstated) + 1 for at, thing in enumerate(unstated)})
            if len(unstated) > 1:
                choosing.assume(self.table, "each target but the first gets 1 of what is divided")
        shares = tuple(self.context["shares"][thing] for thing in things)
        self.table.forbid(self.table.given(dividing={"object": self.context["self"], "whole": whole, "shares": shares}))
        return term

    def refuse(self, term: Term | None, thing: str | None) -> None:
        facts = {"lacks_target": {"object": self.context["self"], "thing": thing}}
        view = self.table.given(**facts, seeking={"term": term, "context": self.context})
        self.table.forbid(view)


def record(
    table: Table, thing: str, kind: str, source: Value, id_: Value, ability: Value, announced: Announced
) -> None:
    """Note what an object on the stack will do."""
    context = announced.context.but({"named": None})
    row = (thing, kind, source, id_, ability, announced.instructions, context, announced.targets)
    aimed = [(thing, target) for name, _ in announced.targets for target in context[name]]
    table.situation = table.situation.changed("stacked", {row: table.because or None}).changed("targeting", aimed)


def declare(table: Table, thing: str) -> None:
    """Have its targets become targeted."""
    player = table.controller_of(thing)
    aimed = table.base.find("targeting", object=thing)
    events.cause(table, *({"targeted": fact.target, "source": thing, "player": player} for fact in aimed))


def still_legal(table: Table, stacked: Fact, player: Value) -> Term:
    """Its context, without the targets that are now illegal for the player who controls it."""
    context: Term = stacked.context.but({"you": player, "actor": player})
    changes: dict[str, Value] = {}
    for name, term in stacked.targets:
        allowed = {fact.thing for fact in legal(table, term, context.but({"company": context[name]}))}
        changes[name] = changes[term["as"] or name] = tuple(thing for thing in context[name] if thing in allowed)
    return context.but(changes)
