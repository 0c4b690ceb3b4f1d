"""The commands that ask what something costs, and whether a player can pay for it or do it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import combinations, islice

from ..cards.model import Card
from ..inference import Facts, Support, Term, Value, head, listed
from ..notation.context import sourceless
from ..notation.ids import arrival, player_id
from . import actions, setup, uncounted
from .commands import Command, GameError, Named, Said
from .paying import payment, sizing
from .paying.coverability import ENDLESS
from .procedures import casting
from .proving import explain
from .state import choosing, names, speech
from .state.table import Illegal, Table

MOST_PAIRS = 10
_SPELLED_OUT = {"{T}": "tap it", "{Q}": "untap it", "cycle": "discard"}
_CAST_BY_EITHER_FACE = ("split", "aftermath", "adventure", "modal_dfc", "omen")


def max_mana(table: Table, command: Command) -> Said:
    player = player_id(command.player)
    most = payment.most_mana(table, player)
    table.details, table.record = most.table.details, most.table.record
    table.note(most.table.base.find("pool", player=player))
    if most.amount == ENDLESS:
        return "infinite", f"{command.player} can make any amount of mana."
    uncounted.remark(table, command, most=most)
    return str(most.amount), f"{command.player} can make {f'up to {most.amount} mana' if most.amount else 'no mana'}."


def _name_what_would_help(table: Table, command: Command, attempt: Callable[[Table], object]) -> None:
    def suffices(other: Table) -> bool:
        with suppress(Illegal, GameError):
            attempt(other)
            return True
        return False

    if uncounted.was_short(table):
        uncounted.remark(table, command, suffices)


def _possible(
    table: Table, command: Command, attempt: Callable[[Table], object], what: str, remarks: bool = True
) -> Said:
    fork = table.fork()
    fork.choices = replace(fork.choices, ask=None)
    try:
        attempt(fork)
    except Illegal as refusal:
        table.record += refusal.reasons
        if remarks:
            _name_what_would_help(table, command, attempt)
        return "no", f"No. {explain(table, refusal)}"
    table.record, table.details = fork.record, fork.details
    return "yes", f"Yes, {what}."


def can_pay(table: Table, command: Command) -> Said:
    cost = command.mana or "{0}"
    context = sourceless(player_id(command.player)).but({"x": command.x})

    def attempt(fork: Table) -> object:
        return payment.pay_instruction(fork, Term({"mana": cost}), context)

    return _possible(table, command, attempt, f"{command.player} can pay {cost}")


def can(table: Table, command: Command) -> Said:
    verb = command.verb.removeprefix("can ")
    if verb == "cast" and "any" in command.options:
        return _in_any_way(table, replace(command, options=tuple(o for o in command.options if o != "any")))

    action = replace(command, verb=verb)
    attempt = partial(_attempt, command=action)
    deed = "unlock" if any(option.startswith("unlock ") for option in command.options) else verb
    said = _possible(table, command, attempt, f"{command.player} can {deed} {command.subjects[0].name}")
    if said[0] == "no" and verb == "cast" and not command.options:
        # With no option named, only the mana cost was tried, and a bare "no" would mislead.
        for word in on_offer(table, command):
            with table.trial() as trial:
                _attempt(trial, replace(action, options=(word,)))
                table.details += () if trial.doubts.found() else (f"It can be cast with the option ({word}).",)
    return said


def _attempt(table: Table, command: Command) -> None:
    table.forbid(table.given(acting={"player": player_id(command.player)}))
    actions.COMMANDS[command.verb](table, command)


def _in_any_way(table: Table, command: Command, remarks: bool = True) -> Said:
    """Try each face that can be cast: plainly, with each option, and with an alternative cost and one more option."""
    named = command.subjects[0]
    card = setup.card_for(table, named)
    is_whole = named.name == card.name and len(card.faces) > 1 and card.layout in _CAST_BY_EITHER_FACE
    faces = [replace(named, name=face["name"]) for face in card.faces] if is_whole else [named]
    refused: list[tuple[Table, Said, Command]] = []
    for face in faces:
        asked = replace(command, subjects=(face,))
        words = [word for word in on_offer(table, asked) if word not in command.options]
        for extra in ((), *combinations(words, 1), *islice(combinations(words, 2), MOST_PAIRS)):
            fork = table.fork()
            how = f" as {face.name}" * (face.name != named.name) + f" with the option ({', '.join(extra)})" * bool(
                extra
            )
            tried = replace(asked, verb="cast", options=(*command.options, *extra))
            what = f"{command.player} can cast {named.name}{how}"
            said = _possible(fork, tried, partial(_attempt, command=tried), what, remarks=False)
            if said[0] == "yes":
                table.adopt(fork)
                return said
            if len(extra) < 2:
                refused.append((fork, (how.strip(), said[1].removeprefix("No. ")), tried))
    with suppress(Illegal):
        # A part of the card that is not understood may be one more way.
        fork = table.fork()
        for proposal in actions.proposals(fork, command, "cast"):
            casting.intending(fork, proposal, "cast").suppose(tries_every_way=[()]).has("offers")
    # Where only an option lets it be cast from its zone, why that fails says more.
    refused.sort(key=lambda each: "nothing lets" in each[1][1].lower())
    table.adopt(refused[0][0])
    if remarks:
        _name_what_would_help(table, refused[0][2], partial(_attempt, command=refused[0][2]))
    for fork, (how, why), _ in refused[1:]:
        if why != refused[0][1][1]:
            table.record += () if "nothing lets" in why.lower() else fork.record
            table.details += (f"Nor {how or 'for its mana cost'}: {why}",)
    return "no", f"No. {refused[0][1][1]}"


def castable(table: Table, command: Command) -> Said:
    player = player_id(command.player)
    cards: dict[str, Card] = {}
    for fact in sorted(table.base.find("zone"), key=lambda fact: arrival(fact.object)):
        its = table.base.first("card", object=fact.object)
        is_land = its and all("Land" in listed(face["types"]) for face in its.faces)
        if (
            its
            and not is_land
            and fact.zone not in ("battlefield", "stack")
            and its.layout not in ("unknown", "generic")
        ):
            cards.setdefault(its.name, Card(its.name, its.faces, its.layout, identity=its.identity))
    found = []
    records: dict[str, tuple[Support, ...]] = {"yes": (), "no": ()}
    for name, card in cards.items():
        fork = table.fork()
        # No new copy is taken to be in hand.
        fork.situation = fork.situation.changed("dealt", [(player, name)])
        fork.record, fork.details = (), ()
        answer, message = _in_any_way(fork, replace(command, subjects=(Named(name, card=card),)), remarks=False)
        is_own = any(
            table.zone_of(t) == "hand" and table.controller_of(t) == player for t in names.all_named(table, Named(name))
        )
        if answer == "yes":
            held = (t for t in names.all_named(table, Named(name)) if table.zone_of(t) not in ("battlefield", "stack"))
            found.append(names.name_of(table.situation.view, next(held)))
        if answer == "yes" or is_own:
            records[answer] += fork.record
            table.details += () if message.endswith(f" cast {name}.") else (f"{name}: {message}",)
    table.record += records["yes" if found else "no"]
    if any(
        table.controller_of(f.object) == player for f in table.base.find("vague") if table.zone_of(f.object) == "hand"
    ):
        choosing.assume(table, "the cards in hand that have no name can't be cast")
    return "; ".join(found) or "none", f"{command.player} can cast {'; '.join(found) or 'nothing'} now."


def on_offer(table: Table, command: Command) -> list[str]:
    """The card's options, but for `free`, which only supposes."""
    offered: set[str] = set()
    with table.trial() as trial:
        for proposal in actions.proposals(trial, command, "cast"):
            offered |= {fact.option for fact in casting.intending(trial, proposal, "cast").find("offers")}
    return sorted(offered - {"free"})


def cost(table: Table, command: Command) -> Said:
    fork = table.fork()
    try:
        total = casting.price(fork, actions.proposals(fork, command, "cast")[0])
    except Illegal as refusal:
        raise GameError("unsupported", f"It has no cost as things stand. {explain(table, refusal)}") from None
    table.note([total])
    view = total.support.view
    say = partial(_as_a_cost, table, view, command.subjects[0].name)
    parts = sorted(view.find("cost_part"), key=lambda fact: str(fact.place))
    rest = [say(fact.instruction) for fact in parts if head(fact.instruction) != "mana"]
    for fact in (fact for fact in view.find("stated_cost") if view.has("cost_branch", place=fact.place)):
        table.details += (f"This is for one way of paying a cost that offers a choice: {say(fact.instruction)}.",)
    besides = f" in mana. The rest of the cost: {'; '.join(rest)}" * bool(rest)
    return total.mana, f"{command.subjects[0].name} costs {total.mana}{besides}."


def _as_a_cost(table: Table, view: Facts, name: str, part: Value) -> str:
    text = speech.english(table.knowledge, view, part, "instruction", name)
    word, space, rest = text.partition(" ")
    word = word[:1].lower() + word[1:]
    return _SPELLED_OUT.get(word, word) + space + rest


def max_x(table: Table, command: Command) -> Said:
    def cast(fork: Table, x: int) -> None:
        casting.cast(fork, replace(actions.proposals(fork, replace(command, x=x), "cast")[0], only_pay=True))

    name = command.subjects[0].name
    with table.during(f"finding the largest X for {name}"):
        most = sizing.largest(table, cast)
    if most != sizing.BOUNDLESS and uncounted.was_short(table):
        uncounted.remark(table, command)
    if most is None:
        return "none", f"{name} can't be paid for with any X."
    if most == sizing.BOUNDLESS:
        return "infinite", f"X can be any number for {name}."
    return str(most), f"X can be at most {most} for {name}."


COMMANDS: dict[str, Callable[[Table, Command], Said]] = {
    "max mana": max_mana,
    "can pay": can_pay,
    **dict.fromkeys(("can cast", "can play", "can activate"), can),
    "castable": castable,
    "cost": cost,
    "max x": max_x,
}
