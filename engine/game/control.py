"""The instructions that steer other instructions or ask a player something, and so are not one batch of events."""

from __future__ import annotations

from collections.abc import Callable

from ..cards.model import Card
from ..inference.terms import Term, Value, listed
from . import casting, choices, costs, events, instructions, objects, payment, production, targets, triggers
from .commands import Answer, GameError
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
    # "That player" stays known to what follows, though what follows is done by you.
    context = context.but({"decider": context["actor"], "actor": context["you"]})
    return instructions.perform_all(table, term["then" if taken else "else"], context)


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


@_word("may")
def _may(table: Table, term: Term, context: Term) -> Term:
    steps = listed(term.value)
    # A player can't choose to do the impossible, which matters when something hangs on it (CR 608.2d).
    hangs = term["then"] or term["else"] or term["as"]
    prompt = f"whether to {table.knowledge.notation.say(steps, 'instruction')}"
    possible = not hangs or costs.can_pay(table, steps[:1], context)
    taken = choices.agrees(table, context["actor"], prompt) if possible else costs.decline(table, context["actor"])
    if taken:
        context = instructions.perform_all(table, steps, context)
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
    for thing in table.view.each(things, context):
        context = instructions.perform_all(table, term["do"], context.but({"each": thing}))
    return context


@_word("repeat")
def _repeat(table: Table, term: Term, context: Term) -> Term:
    times = table.amount(term.value, context)
    if times > MOST_REPEATS:
        raise GameError("limit", f"An instruction is repeated at most {MOST_REPEATS:,} times.")
    name = term["as"]
    gathered: list[Value] = []
    for _ in range(times):
        context = instructions.perform_all(table, term["do"], context)
        gathered += listed(context[name]) if name else ()
    return context.but({name: tuple(gathered), f"{name} amount": len(gathered)}) if name else context


@_word("note")
def _note(table: Table, term: Term, context: Term) -> Term:
    things, context = instructions.make_choices(table, term.value, context)
    found = tuple(table.view.each(things, context))
    return context.but({term["as"]: found, f"did {term['as']}": "yes" if found else None}) if term["as"] else context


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
        fork = table.fork()
        try:
            spells.append(
                casting.cast(fork, casting.Proposal(context["actor"], card, options=options, instructed=True))
            )
        except Illegal as refusal:
            table.record += refusal.reasons
        else:
            table.adopt(fork)
    name = term["as"]
    return context.but({name: tuple(spells), f"did {name}": "yes" if spells else None}) if name else context


@_word("copy_spell")
def _copy_spell(table: Table, term: Term, context: Term) -> Term:
    times = 1 if term["count"] is None else table.amount(term["count"], context)
    objects.check_room(table, times)
    for original in table.view.each(term.value, context):
        for _ in range(times if table.base.has("stacked", object=original) else 0):
            _copy(table, original, context["actor"], term["new_targets"] == "yes")
    return context


def _copy(table: Table, original: str, player: str, new_targets: bool) -> None:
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
