"""Makes the choices that an instruction calls for as it is followed (CR 608.2d)."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from ...inference import Term, Value, head, listed
from ...notation.functions import is_later, swapped, within, words
from ...notation.ids import has_name
from ..commands import QueuedAnswer
from ..state import choosing, library
from ..state.table import Table
from . import jointly, targets

# The choices in the steps of these are made when, and by whom, each step is followed.
_WITH_STEPS = frozenset({"flip_coin", "villainous", "extra_turn_for", "after_second_main"})
_CARD_WORDS = frozenset({"that", "top", "down_to", "each", "exiled_with"})
_VERBS = frozenset({"discard", "sacrifice", "exile", "destroy", "tap", "untap", "reveal"})
_ORDER_WORDS = frozenset({"topmost", "bottommost"})


class _Planned(QueuedAnswer):
    """An answer that the game gives itself. Its text is the very object, which a name might not single out."""


def plan(table: Table, player: str, things: Iterable[str]) -> None:
    """Have the player choose these objects where they can, and answer nothing else."""
    table.choices = replace(table.choices, queued={player: tuple(map(_Planned, things))})


def make_choices(table: Table, value: Value, context: Term) -> tuple[Value, Term]:
    """Put the actor's pick in place of each `choose` term, and say if the rest hangs on what no one knows."""
    barred: frozenset[Value] = frozenset(listed(context["found_already"]))
    if table.base.has("out_of_reach") or "sideboard" in words(value):
        facts = table.given(looking={"term": value, "context": context}).find("cannot_be_picked")
        table.note(facts)
        barred |= frozenset(fact.object for fact in facts)
    if isinstance(value, Term) and value.head == "sacrifice" and head(value.value) == "choose":
        barred |= _spared(table, value, context)
    value, context = _chosen(table, value, context, barred)
    if _CARD_WORDS.intersection(words(value)) and head(value) not in ("effect", *_WITH_STEPS):
        _look(table, value, context)
    return value, context


def _spared(table: Table, sacrifice: Term, context: Term) -> frozenset[Value]:
    """What can't be sacrificed. A cost, or a choice among nothing else, is left to fail, which tells the reason."""
    if context["paying"]:
        return frozenset()
    facts = table.given(looking={"term": sacrifice, "context": context}).find("cannot_be_picked")
    spared = frozenset(fact.object for fact in facts)
    if not spared or spared.issuperset(table.view.each(sacrifice.value, context)):
        return frozenset()
    table.note(facts)
    return spared


def _look(table: Table, value: Value, context: Term) -> None:
    for fact in table.aside((), looking={"term": value, "context": context}).find("assumes"):
        choosing.assume(table, fact.text)


def _chosen(table: Table, value: Value, context: Term, barred: frozenset[Value], verb: str = "") -> tuple[Value, Term]:
    """`verb` is what will be done to the things of this very value."""
    if not {"choose", "top", "down_to", "library"}.intersection(words(value)):
        return value, context
    if isinstance(value, tuple):
        items = []
        for item in value:
            picked, context = _chosen(table, item, context, barred, verb)
            items.append(picked)
            if context["paying"] and head(item) == "choose":
                # One permanent can't be given up as both "a Swamp and a Forest" (CR 118.10).
                barred = barred.union(listed(picked))
        return tuple(items), context
    if not isinstance(value, Term):
        return value, context
    fields = {}
    for key in value:
        skip = is_later(value, key) or key == "by" or value.head in _WITH_STEPS
        deed = key if key == value.head and key in _VERBS else ""
        fields[key], context = (value[key], context) if skip else _chosen(table, value[key], context, barred, deed)
    term = Term(fields)
    if term.head in ("choose", "top", "down_to", "each"):
        library.uncover_for(table, term, context)
    if term.head != "choose":
        return term, context
    picked = _choose(table, term, context, barred, verb)
    return picked, context.but({term["as"]: picked}) if term["as"] else context


def _choose(table: Table, term: Term, context: Term, barred: frozenset[Value], verb: str = "") -> tuple[Value, ...]:
    if term["count"] == "one_each":
        return tuple(
            thing
            for one in targets.one_each(table, term, context)
            for thing in _choose(table, one, context, barred, verb)
        )
    if kinds := within(term.value, "one_of_each"):
        return _one_of_each(table, term, kinds[0], context, barred)
    least, most = targets.counts(table, term, context)
    found = [thing for thing in table.view.each(term, context) if thing not in barred]
    options = sorted(choosing.in_order(table, found) or found, key=partial(library.is_unknown, table))
    by_order = not _ORDER_WORDS.isdisjoint(words(term))
    if most is None or len(options) < most or (term["at_random"] and len(options) > most) or by_order:
        _look(table, term, context)
    if context["paying"] and len(options) < least:
        table.forbid(table.given(too_few={"term": term, "player": context["actor"]}))
    if planned := _as_planned(table, term, context, options, least, most):
        return planned
    what = choosing.english(table, term.value, "filter", context)
    if has_name(context["self"]):
        what += f" for {choosing.label(table, context['self'])}"
    elif verb:
        what += f" to {verb}"
    prompt = what + (", at random" if term["at_random"] else "")
    prompt = context["question"] or prompt
    chooser = next(iter(table.view.each(term["chooser"], context)), context["actor"])
    usual = 0 if term["usually"] == "none" else None
    return tuple(jointly.choose(table, chooser, prompt, options, least, most, usual, term=term, context=context))


def _as_planned(
    table: Table, term: Term, context: Term, options: list[Value], least: int, most: int | None
) -> tuple[Value, ...]:
    player = context["actor"]
    queue = table.choices.queued.get(player, ())
    picked = [answer.text for answer in queue if isinstance(answer, _Planned) and answer.text in options][:most]
    if not picked or len(picked) < least or term["chooser"]:
        return ()
    if not all(jointly.may_join(table, term, context, picked[:at], thing) for at, thing in enumerate(picked)):
        return ()
    plan(table, player, (answer.text for answer in queue if answer.text not in picked))
    return tuple(picked)


def _one_of_each(table: Table, term: Term, kinds: Term, context: Term, barred: frozenset[Value]) -> tuple[Value, ...]:
    """ "A creature card and a land card". Once a player has named any, a script takes no others that it may leave."""
    picked: tuple[Value, ...] = ()
    queued = table.choices.queued.get(context["actor"], ())
    named = {thing for thing in table.view.each(term, context) if any(choosing.fits(table, a, thing) for a in queued)}
    each = [
        term.but({"choose": swapped(term.value, kinds, kind), "count": None, "usually": "none" if named else None})
        for kind in listed(kinds.value.value)
    ]
    wanted = [named.intersection(table.view.each(one, context)) - barred if named else set() for one in each]
    for at, one in enumerate(each):
        # A named card of several kinds is kept for the kind that has no other.
        filled = {thing: _most_filled(wanted[at + 1 :], {*picked, thing}) for thing in wanted[at].difference(picked)}
        kept = [thing for thing, others in filled.items() if others < max(filled.values())]
        picked += _choose(table, one, context, barred.union(picked, kept))
    return picked


def _most_filled(kinds: list[set[Value]], used: set[Value]) -> int:
    """How many of the kinds can each be given a different one of their things."""
    holder: dict[Value, int] = {}

    def fill(at: int, tried: set[Value]) -> bool:
        for thing in kinds[at]:
            if thing not in tried:
                tried.add(thing)
                if thing not in holder or fill(holder[thing], tried):
                    holder[thing] = at
                    return True
        return False

    return sum(fill(at, set(used)) for at in range(len(kinds)))
