"""Adding mana, and what a permanent could produce or yields (CR 106)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from ...inference import Fact, Inquiry, Relation, Support, Term, Value, head, listed
from ...notation import mana
from ...notation.functions import names_given, within, words
from .. import events
from ..commands import Activation, GameError
from ..events import replacement
from ..state import choosing, speech
from ..state.table import Illegal, Table
from . import alike
from .selecting import make_choices

MOST_X = 60

MOST_STATES = 20_000
Why = tuple[Support, ...]


def add(table: Table, term: Term, context: Term) -> None:
    """Carry out an `add` instruction, with the actor's pick of the mana that it offers."""
    term, context = make_choices(table, term, context)
    if table.hooks.on_add:
        table.hooks.on_add(table, term, context)
        return
    view = offering(table, {(term, context): table.because})
    options = {fact.event["mana"]: fact for fact in view.find("would_add")}
    table.note(undefined := view.find("adds_nothing"))
    offered = sorted(options, key=lambda made: [mana.TYPES.index(symbol) for symbol in mana.symbols(made)])
    wanted = context["wanted"]
    if wanted and (offered or undefined):
        offered = [made for made in offered if _is_wanted(made, wanted)]
        if not offered:
            table.forbid(table.given(not_offered={"object": context["self"], "mana": wanted}))
    if offered:
        prompt = f"mana to add{choosing.for_source(table, context)}"
        picked = offered[0] if wanted else _color_by_color(table, context["actor"], offered)
        picked = picked or choosing.choose(table, context["actor"], prompt, offered)[0]
        events.happen(table, events.batch_of([options[picked]]))


def _color_by_color(table: Table, player: str, offered: list[str]) -> str | None:
    """The mixture that the player has queued one color at a time, as in `choose red; green`."""
    letters = {word: letter for letter, word in choosing.COLOR_WORDS.items()}
    said = [answer for answer in table.choices.queued.get(player, ()) if answer.text in letters]
    said = said[: mana.value(offered[0])]
    mixture = mana.total([f"{{{letters[answer.text]}}}" for answer in said])
    if len(said) < 2 or mixture not in offered or all(len(mana.types(made)) == 1 for made in offered):
        return None
    for answer in said:
        choosing.take_answer(table, player, answer.__eq__)
    return mixture


def offering(table: Table, adds: Mapping[tuple[Term, Term], tuple[Support, ...]]) -> Inquiry:
    """A view in which `would_add` says what each instruction offers, in its context."""
    view = table.view
    if any("could_produce" in words(term) for term, _ in adds):
        asked = [(part.value, context) for term, context in adds for part in within(term, "could_produce")]
        things = alike.two_of_each(view.view, [view.each(*each) for each in asked])
        view = reflecting(table, *things, lookers={context["self"] for _, context in asked if context["self"]})
    return view.suppose(adding=Relation({row: why or None for row, why in adds.items()}))


def _is_wanted(made: str, wanted: str) -> bool:
    """`for {G}` also names an ability that adds several {G}."""
    return made == mana.total([wanted]) or (mana.value(wanted) == 1 and mana.types(made) == mana.types(wanted))


def outcomes(table: Table, proposed: Mapping[Term, Why]) -> dict[Term, dict[Term | None, Why]]:
    """What each event could become, under every order of its replacements. They all advance a step at a time."""
    found: dict[Term, dict[Term | None, Why]] = {event: {} for event in proposed}
    states = {(event, event, frozenset[Value]()): why for event, why in proposed.items()}
    for _ in range(replacement.MOST_REPLACEMENTS):
        if not states:
            return found
        view = events.supposing(table.view, {now: why for (_, now, _), why in reversed(states.items())}, "proposed")
        earlier, states = states, {}
        for (first, now, applied), why in earlier.items():
            effects = replacement.still_open(view, view.find("replaces", event=now), applied)
            if not effects:
                found[first].setdefault(now, why)
                continue
            rank = min(fact.rank for fact in effects)
            distinct = {(fact.ability, fact.becomes): fact for fact in reversed(effects) if fact.rank == rank}
            ordering = view.find("orders_replacements", event=now, rank=rank) if len(distinct) > 1 else []
            for fact in reversed(distinct.values()):
                reasons = (fact.support, *(order.support for order in ordering))
                for becomes in (fact.becomes, now) if fact.optional else (fact.becomes,):
                    if becomes is None:
                        found[first].setdefault(None, reasons)
                    else:
                        states.setdefault((first, becomes, applied | {(fact.source, fact.id)}), reasons)
        if len(states) > MOST_STATES:
            raise GameError("limit", f"The replacement effects can be ordered in more than {MOST_STATES:,} ways.")
    raise replacement.endless()


def _looked_at(view: Inquiry, things: set[str], lookers: Iterable[str]) -> tuple[set[str], Relation]:
    """These permanents and those that they look at, and so on, with who looks at whom. Two stand for their like."""
    seen, new, asked = set(things), things, {*things, *lookers}
    reflects: dict[tuple[Value, ...], object] = {}
    while asked:
        found = view.suppose(asked_about=[(thing,) for thing in sorted(asked)]).conclusions("reflects")
        sets: dict[Value, list[str]] = {}
        for row in found.rows:
            sets.setdefault(row[:2], []).append(row[2])
        asked = new = alike.two_of_each(view.view, [sets[key] for key in sets if key[0] in new]) - seen
        seen |= new
        reflects |= {row: found.origin(row) for row in found.rows if row[2] in seen}
    return seen, Relation(reflects)


def reflecting(table: Table, *things: str, lookers: Iterable[str] = ()) -> Inquiry:
    """The present, with what their abilities would make after every order of replacements: `could_produce` follows.

    `lookers` are the sources on whose behalf this is asked.
    """
    view = table.view
    seen, reflects = _looked_at(view, set(things), lookers)
    rows: dict[tuple[object, ...], tuple[Support, ...]] = {}
    asked = view.suppose(examined=[(row[0],) for row in table.situation.rows("called") if row[0] in seen])
    proposed = asked.find("would_produce")
    replaced = outcomes(table, events.batch_of(proposed))
    for fact in proposed:
        for event, why in replaced[fact.event].items():
            why = why if why[0].type != "would_produce" else (fact.support,)
            for kind in event["type"] if event else ():
                rows.setdefault((fact.object, fact.ability, fact.given, kind), why)
    return view.suppose(reflects=reflects, would_yield=Relation(list(rows), rows), examined=asked.relation("examined"))


def could_produce(table: Table, thing: str) -> list[Fact]:
    view = reflecting(table, thing).suppose(asked_about=[(thing,)])
    return view.find("could_produce", permanent=thing) or view.find("produces_nothing", permanent=thing)


def sizing_costs(ability: Term) -> tuple[Value, ...]:
    """The costs, other than mana, on which the amount that it adds may hang."""
    asked = {"X", *(part.value for part in within(ability["do"], "that"))}
    costs = (part for part in listed(ability["cost"]) if head(part) != "mana")
    return tuple(part for part in costs if asked & {*words(part), *names_given(part)})


def _tappings(table: Table, player: str, source: Fact) -> Iterator[tuple[Table, Illegal | None]]:
    """Every way to tap it, for each X that can be paid. An X that is paid in mana is not bounded, so it is 1."""

    def tap(fork: Table, x: int) -> None:
        fork.situation = fork.situation.dropping("pool", player=player)
        table.procedures.activate(fork, player, source, Activation(x, only_tap=True))

    if "X" not in words(sizing_costs(source.ability)):
        in_mana = any("{X}" in word for word in words(source.ability["cost"]))
        if in_mana:
            table.doubt(source.object, Term({"unread": "corner", "text": "what it adds for an X other than 1"}))
        yield from choosing.explore(table, partial(tap, x=int(in_mana)), blind=True)
        return
    for x in range(MOST_X + 1):
        ways = list(choosing.explore(table, partial(tap, x=x), blind=True))
        if x and all(isinstance(outcome, Illegal) for _, outcome in ways):
            return
        yield from ways
    raise GameError("limit", f"X in a mana ability's cost is tried up to {MOST_X}.")


def yields(table: Table, thing: str) -> list[str]:
    """Each different total from tapping it for mana now."""
    player = table.controller_of(thing)
    table.aside(making_mana={"object": thing})
    totals: dict[str, None] = {}
    for source in table.view.find("taps_for_mana", object=thing):
        for fork, outcome in _tappings(table, player, source):
            if isinstance(outcome, Illegal):
                table.record += outcome.reasons
                continue
            made = pool(fork, player)
            if made not in totals:
                totals[made] = None
                table.record = fork.record + tuple(fact.support for fact in fork.base.find("pool", player=player))
    picking = (reason for reason in table.record if reason.type == "orders_replacements")
    table.details += tuple(dict.fromkeys(speech.sentence(table.knowledge, r) for r in picking if len(totals) > 1))
    return [made for made in totals if made != "none"]


def pool(table: Table, player: str) -> str:
    held = [kind for fact in table.base.find("pool", player=player) for kind in [fact.type] * fact.amount]
    return mana.write(0, held) if held else "none"
