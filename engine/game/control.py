"""The instructions that steer other instructions or ask a player something, and so are not one batch of events."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ..cards.model import Card
from ..inference import Fact
from ..inference.terms import Term, Value, listed
from . import casting, choices, costs, events, instructions, library, objects, production, targets, together, triggers
from .commands import Answer, GameError
from .paying import payment
from .table import Illegal, Table

Word = Callable[[Table, Term, Term], Term]
WORDS: dict[str, Word] = {}
MOST_REPEATS = 5_000


def _word(name: str) -> Callable[[Word], Word]:
    def register(carry_out: Word) -> Word:
        WORDS[name] = carry_out
        return carry_out

    return register


def _branch(table: Table, term: Term, context: Term, taken: bool) -> Term:
    if term["as"]:
        context = context.but({f"did {term['as']}": "yes" if taken else None})
    decider = context["actor"]
    context = context.but({"decider": decider, "actor": context["asker"]})
    for step in listed(term["then" if taken else "else"]):
        by_decider = isinstance(step, Term) and step["by"] == "actor"
        context = instructions.perform(table, step.but({"by": decider}) if by_decider else step, context)
        context = context.but({"decider": decider})
    return context


@_word("unread")
def _unread(table: Table, term: Term, context: Term) -> Term:
    table.caveat(context["self"], term)
    return context


@_word("do")
def _do(table: Table, term: Term, context: Term) -> Term:
    return instructions.perform_all(table, term.value, context)


@_word("if")
def _if(table: Table, term: Term, context: Term) -> Term:
    condition, context = instructions.make_choices(table, term.value, context)
    why = table.view.holds(condition, context)
    with table.caused_by((*table.because, *(why or ()))):
        return _branch(table, term, context, why is not None)


def takes_up(table: Table, may: Term, context: Term) -> bool:
    steps, player = listed(may.value), context["actor"]
    # A player can't choose to do the impossible, which matters when something hangs on it (CR 608.2d).
    if (may["then"] or may["else"] or may["as"]) and not costs.can_pay(table, steps[:1], context):
        return costs.decline(table, player)
    return choices.agrees(table, player, f"whether to {table.knowledge.notation.say(steps, 'instruction')}")


@_word("may")
def _may(table: Table, term: Term, context: Term) -> Term:
    if taken := takes_up(table, term, context):
        context = instructions.perform_all(table, term.value, context)
    return _branch(table, term, context, taken)


@_word("pay")
def _pay(table: Table, term: Term, context: Term) -> Term:
    paid = costs.offer(table, term.value, context)
    return _branch(table, term, paid or context, paid is not None)


@_word("must_pay")
def _must_pay(table: Table, term: Term, context: Term) -> Term:
    return costs.pay_all(table, term.value, context, "cost")


@_word("either")
def _either(table: Table, term: Term, context: Term) -> Term:
    ways = {table.knowledge.notation.say(way, "instruction"): way for way in listed(term.value)}
    possible = [text for text, way in ways.items() if costs.can_pay(table, way, context)] or list(ways)
    return instructions.perform(table, ways[choices.choose(table, context["actor"], "cost", possible)[0]], context)


@_word("modes")
def _modes(table: Table, term: Term, context: Term) -> Term:
    announced = targets.announce(table, context["stack_object"], term, context.but({"you": context["actor"]}))
    return instructions.perform_all(table, announced.instructions, announced.context.but({"you": context["you"]}))


@_word("for_each")
def _for_each(table: Table, term: Term, context: Term) -> Term:
    things, context = instructions.make_choices(table, term.value, context)
    rounds = [{"each": thing} for thing in table.view.each(things, context)]
    if (done := together.for_rounds(table, listed(term["do"]), context, rounds)) is not None:
        return done
    done = instructions.in_turn(term["do"], context, rounds, partial(instructions.perform_all, table, term["do"]))
    return done.but({"each": context["each"]})


@_word("repeat")
def _repeat(table: Table, term: Term, context: Term) -> Term:
    amount, context = instructions.make_choices(table, term.value, context)
    times = table.amount(amount, context)
    if times > MOST_REPEATS:
        raise GameError("limit", f"An instruction is repeated at most {MOST_REPEATS:,} times.")
    return instructions.in_turn(term, context, [{}] * times, partial(instructions.perform_all, table, term["do"]))


@_word("note")
def _note(table: Table, term: Term, context: Term) -> Term:
    things, context = instructions.make_choices(table, term.value, context)
    found = tuple(table.view.each(things, context))
    return _keep(context, term["as"], found)


def _keep(context: Term, name: str | None, things: Sequence[Value]) -> Term:
    outcome = {str(name): tuple(things), f"{name} amount": len(things), f"did {name}": "yes" if things else None}
    return context.but(outcome) if name else context


@_word("note_amount")
def _note_amount(table: Table, term: Term, context: Term) -> Term:
    amount, context = instructions.make_choices(table, term.value, context)
    return context.but({term["as"]: table.amount(amount, context)})


@_word("pick")
def _pick(table: Table, term: Term, context: Term) -> Term:
    player = context["actor"]
    view = table.given(doing={"instruction": term, "context": context})
    options = [fact.value for fact in view.find("may_pick")]
    options = choices.in_order(table, options) or options
    picked: list[Value] = []
    if term.value in ("creature type", "card name", "number"):
        # These have too many options to list, so a queued answer of the right sort is taken as it stands.
        answer = choices.take_answer(table, player, lambda a: _open_answer(term.value, a) is not None)
        picked = [_open_answer(term.value, answer)] if answer else []
    picked = picked or choices.choose(table, player, str(term.value), options)
    if picked and term["keep"] == "yes":
        events.cause(table, {"chooses": context["self"], "value": picked[0], "player": player})
    return context.but({term["as"]: picked[0] if picked else ()}) if term["as"] else context


def _open_answer(kind: str, answer: Answer) -> Value:
    card = answer.named.card if answer.named else None
    if answer.first or answer.text in ("yes", "no", "none") or (answer.named and answer.named.is_player):
        return None
    if kind == "number":
        return int(answer.text) if answer.text.isdecimal() else None
    if kind == "card name":
        return answer.named.name if answer.named and card else None
    is_word = answer.text.replace("-", "").isalpha() and answer.text not in choices.COLOR_WORDS.values()
    return answer.text.title() if is_word and (card is None or card.origin == "token") else None


@_word("choose_x")
def _choose_x(table: Table, term: Term, context: Term) -> Term:
    return _pick(table, Term({"pick": "number", "as": "x"}), context)


@_word("trigger")
def _trigger(table: Table, term: Term, context: Term) -> Term:
    triggers.wait(table, table.given(doing={"instruction": term, "context": context}).find("triggered"))
    return context


@_word("add")
def _add(table: Table, term: Term, context: Term) -> Term:
    production.add(table, term, context)
    return context


@_word("mana")
def _mana(table: Table, term: Term, context: Term) -> Term:
    return payment.pay_instruction(table, term, context)


@_word("cast")
def _cast(table: Table, term: Term, context: Term) -> Term:
    things, context = instructions.make_choices(table, term.value, context)
    options = (*listed(term["with"]), *(("free",) if term["free"] == "yes" else ()))
    spells = []
    for card in table.view.each(Term({"present": things}), context):
        if term["or_play"] and table.view.matches(card, "land", context) is not None:
            table.caveat(context["self"], Term({"unread": "corner", "text": "playing a land during a resolution"}))
        fork = table.fork()
        try:
            spells.append(
                casting.cast(fork, casting.Proposal(context["actor"], card, options=options, instructed=True))
            )
        except Illegal as refusal:
            table.record += refusal.reasons
        else:
            table.adopt(fork)
    if context["paying"] and not spells:
        raise Illegal((), "It can't be cast.")
    return _keep(context, term["as"], spells)


@_word("copy_spell")
def _copy_spell(table: Table, term: Term, context: Term) -> Term:
    times = 1 if term["count"] is None else table.amount(term["count"], context)
    objects.check_room(table, times)
    things, context = instructions.make_choices(table, term.value, context)
    copies = []
    for original in list(table.view.each(things, context)) * times:
        if table.base.has("stacked", object=original):
            copies.append(_copy(table, original, context["actor"], term["new_targets"] == "yes"))
        else:
            copies += _copy_card(table, Term({"copy_card": original, "as": "copy"}), context)["copy"]
    return _keep(context, term["as"], copies)


def _copy(table: Table, original: str, player: str, new_targets: bool) -> str:
    stacked = table.base.find("stacked", object=original)[0]
    if stacked.kind == "spell":
        face = table.view.find("copiable", object=original)[0].face
        copy = objects.make(table, Card(face["name"], (face,)), player, "stack")
    else:
        copy = objects.stack_ability(table, stacked.kind, stacked.source, player)
    own = {"self": copy} if stacked.kind == "spell" else {}
    context = stacked.context.but({**own, "you": player, "actor": player, "stack_object": copy})
    if new_targets and any(context[name] for name, _ in stacked.targets):
        context = targets.choose_anew(table, stacked.targets, context)
    announced = targets.Announced(stacked.instructions, context, stacked.targets)
    targets.record(table, copy, stacked.kind, context["self"], stacked.id, stacked.ability, announced)
    events.cause(table, {"copied": copy, "other": original, "player": player})
    targets.declare(table, copy)
    return copy


@_word("copy_card")
def _copy_card(table: Table, term: Term, context: Term) -> Term:
    things, context = instructions.make_choices(table, term.value, context)
    copies = []
    for thing in table.view.each(Term({"present": things}), context):
        for card in table.base.find("card", object=thing):
            copy = objects.make(table, Card(card.name, card.faces, card.layout), context["actor"], table.zone_of(thing))
            events.cause(table, {"sets": Term({"card_copy": copy}), "player": context["actor"]})
            copies.append(copy)
    return _keep(context, term["as"], copies)


@_word("retarget")
@_word("aim")
def _retarget(table: Table, term: Term, context: Term) -> Term:
    for thing in table.view.each(term.value, context):
        if table.zone_of(thing) == "stack":
            _aim_anew(table, table.base.find("stacked", object=thing)[0], term, context)
    return context


def _aim_anew(table: Table, stacked: Fact, term: Term, context: Term) -> None:
    """A target changes only to another legal one, and otherwise stays, legal or not (CR 115.7)."""
    theirs = stacked.context.but({"you": table.controller_of(stacked.object)})
    allowed = table.view.each(term["to"], context) if term["to"] else None
    changed: list[Value] = []
    for name, wanted in stacked.targets:
        aimed = list(theirs[name])
        for place, old in enumerate(aimed):
            legal = [fact.thing for fact in targets.legal(table, wanted, theirs) if fact.thing not in aimed]
            options = choices.in_order(table, [thing for thing in legal if allowed is None or thing in allowed])
            if not options or (changed and allowed is not None):
                continue
            options = [old, *options] if term["optional"] == "yes" else options
            aimed[place] = new = choices.choose(table, context["actor"], "new target", options)[0]
            changed += [new] if new != old else []
            if theirs["shares"] and old in theirs["shares"]:
                theirs = theirs.but({"shares": theirs["shares"].but({new: theirs["shares"][old]})})
        theirs = theirs.but({name: tuple(aimed), wanted["as"] or name: tuple(aimed)})
    if changed:
        thing = stacked.object
        table.situation = table.situation.dropping("stacked", object=thing).dropping("targeting", object=thing)
        announced = targets.Announced(stacked.instructions, theirs, stacked.targets)
        targets.record(table, thing, stacked.kind, stacked.source, stacked.id, stacked.ability, announced)
        events.cause(table, *({"targeted": new, "source": thing, "player": theirs["you"]} for new in changed))


@_word("reorder")
def _reorder(table: Table, term: Term, context: Term) -> Term:
    things, context = instructions.make_choices(table, term.value, context)
    cards = [card for card in table.view.each(Term({"present": things}), context) if table.zone_of(card) == "library"]
    order: list[Value] = []
    while left := [card for card in cards if card not in order]:
        order += choices.choose(table, context["actor"], "next card from the top", left)
    library.arrange(table, order, table.amount(term["below"] or 0, context))
    return context


@_word("select")
def _select(table: Table, term: Term, context: Term) -> Term:
    """One of the values listed. What is left to chance is asked for too, so that a script may queue the result."""
    options = {table.knowledge.notation.say(v) if isinstance(v, Term) else str(v): v for v in listed(term.value)}
    return context.but({term["as"]: options[choices.choose(table, context["actor"], term["of"], list(options))[0]]})
