"""Writes the command for an action. The choices that it calls for are queued on the way."""

from __future__ import annotations

from collections.abc import Sequence

from ...inference import Value, head, listed, terms_in
from ...language.spelling import by
from .. import sense
from ..model import Act, Refused, Said, Thing, Unread, other
from .setting import wording
from .stage import Stage


def casting(stage: Stage, act: Act, paid: bool) -> str:
    """The command, without its player. Choices that it needs are queued."""
    said, thing = act.said, act.things[0]
    said.skip("resolves", "times", "amount", "having", "leaves_life", "of", "pays", "tapping", "colored", "life")
    if thing.is_a("land") and "morph" not in said.peek("option"):
        queue(stage, act.actor, [*said.all("choice"), *["yes"] * ("life" in said)])
        said.skip("using")
        return f"play {thing.name}" + _arrow(stage, act, (), False)
    options = [option for option in dict.fromkeys(said.all("option")) if option != "plainly"]
    if options == ["free"] and sense.abilities(thing, "alternative_cost"):
        options = ["alternative"]
    if "morph" in options and not sense.abilities(thing, "morph"):
        options = [head(each) for each in sense.abilities(thing, "megamorph", "disguise")] or options
    paying = said.all("paying")
    for helper in said.all("using"):
        if sense.abilities(helper, "alternative_cost", "may_play") and not options:
            options.append("alternative")
        elif sense.does(sense.activated(helper), ("move", "cast", "may_play")) and not sense.is_mana_source(helper):
            raise Unread(f"Tell first how {helper.name} is activated.")
        elif sense.abilities(thing, "additional_cost", "alternative_cost") and not sense.is_mana_source(helper):
            paying = [*paying, helper]
    has_own = sense.abilities(thing, "alternative_cost")
    if has_own and not options and ("life" in said or (paying and not sense.abilities(thing, "additional_cost"))):
        options.append("alternative")
    x = said.one("x")
    x = next((n for n in said.peek("amount")), None) if x is None and "{x}" in "".join(thing.printed("cost")) else x
    if x is not None and "{x}" not in "".join(thing.printed("cost")) and "X" not in sense.words(sense.abilities(thing)):
        if "pick" in sense.words(sense.abilities(thing)):
            said.add({"choice": str(x)})
        elif not sense.does(sense.abilities(thing), ("damage", "gain_life", "lose_life")):
            raise Unread(f"{thing.name} has no X. Ask what it costs.")
        x = None
    options += [] if x is None else [f"x={x}"]
    spell = sense.abilities(thing, "spell", "enchant", *["bestow"] * ("bestow" in options))
    choices = said.all("choice")
    modes = [each[5:] for each in choices if each.startswith("mode ")] or _modes(spell, said)
    options += [f"mode={'+'.join(modes)}"] if modes and spell else []
    queue(
        stage,
        act.actor,
        [
            *(stage.name(each, act.actor) for each in paying),
            *(c for c in choices if not (spell and c.startswith("mode "))),
        ],
    )
    is_targeted = (
        bool(sense.targets(spell) or "bestow" in options or sense.does(spell, ("unread",)))
        and "overload" not in options
    )
    arrow = _arrow(stage, act, spell, is_targeted)
    options += ["free"] * (thing.sort is not None) + ["paid"] * paid
    return f"cast {wording(stage, thing, 'stack')}" + f" ({', '.join(options)})" * bool(options) + arrow


def _modes(spell: Sequence[Value], said: Said) -> list[str]:
    wanted = said.peek("does")
    for term in (term for term in terms_in(tuple(spell)) if head(term) == "modes"):
        for word in wanted:
            fitting = [str(n) for n, mode in enumerate(listed(term.value), 1) if word in sense.words(mode)]
            if len(fitting) == 1 and term["count"] is None:
                return fitting
    return []


def activating(stage: Stage, act: Act, paid: bool) -> str:
    said, thing = act.said, act.things[0]
    said.skip("times", "amount", "leaving", "having", "leaves_life", "of", "pays", "life", "resolves")
    which, some = _which(stage, act)
    x = said.one("x")
    takes_x = "X" in sense.words(some) or "{X}" in str(some)
    options = [*filter(None, [which]), *[f"x={x}"] * (x is not None and takes_x), *["paid"] * paid]
    paying = [each for each in said.all("paying") if each is not thing or sense.does(some, ("choose",))]
    helpers = [each for each in said.all("using") if not each.is_a("land")]
    queue(stage, act.actor, [*(stage.names([each], act.actor) for each in (*paying, *helpers)), *said.all("choice")])
    arrow = _arrow(stage, act, some, bool(sense.targets(some)) or not some)
    return f"activate {stage.name(thing, act.actor)}" + f" ({', '.join(options)})" * bool(options) + arrow


def _which(stage: Stage, act: Act) -> tuple[str | None, list[Value]]:
    """What picks out the ability, and the ability."""
    said, thing = act.said, act.things[0]
    view, now = stage.game.situation.view, stage.now(thing) or ""
    found = [fact.ability for fact in sorted(view.find("activated_ability", object=now), key=lambda fact: fact.id)]
    which = Said(*said.all("which"))
    which.add({"does": [w for each in which.pop("does") for w in (each["does"] if isinstance(each, dict) else [each])]})
    if keyword := which.one("keyword"):
        keyed = [each for each in found if keyword in sense.words(each)]
        if keyed or not any(keyword in sense.words(each["do"]) for each in found):
            is_named = not keyed or any(each["keyword"] == keyword for each in keyed)
            return keyword if is_named else str(found.index(keyed[0]) + 1), keyed
    if not found:
        return None, []
    fits = list(found)
    if loyalty := which.one("loyalty"):
        return _loyalty(thing, loyalty, found)
    if place := which.one("place"):
        return str(place if place > 0 else len(found)), found[place - 1 if place > 0 else -1 :][:1]
    wanted = [*which.all("does"), *said.peek("does")]
    if "which" in said and which.peek("does") and not sense.does(found, which.peek("does")):
        return "99", []
    for word in wanted:
        fits = [each for each in fits if word in sense.words(each)] or fits
    if "paying" in said:
        fits = [each for each in fits if sense.does([each.value], ("sacrifice", "discard", "exile", "tap"))] or fits
    fits = [each for each in fits if not sense.makes_mana(each)] or fits
    if said.peek("at") not in ([], [thing]):
        fits = [each for each in fits if sense.does([each], ("target", "choose"))] or fits
    elif "at" not in said:
        fits = [each for each in fits if not sense.targets([each])] or fits
    # Its own ability is meant before one that it has from a land type or an effect.
    fits = (
        [each for each in fits if each in sense.abilities(thing)] or fits if all(map(sense.makes_mana, fits)) else fits
    )
    unlike = list(dict.fromkeys(fits))[:3]
    options = (f"that is ability {found.index(each) + 1} of {thing.name}" for each in unlike)
    picked = unlike[stage.guesses.pick(f"ability {thing.name} {act.timing.sentence}", options, False)]
    return str(found.index(picked) + 1) if len(found) > 1 else None, [picked]


def _arrow(stage: Stage, act: Act, some: Sequence[Value], is_targeted: bool) -> str:
    """The arrow of a command. What it does not target is queued, for a choice that it may call for."""
    things = act.said.all("at")
    role = "".join(f" {role}" for role in act.said.all("role"))
    source = act.things[0]
    if role and not things:
        return ""
    if is_targeted:
        if things == [source] and "self" in sense.words(list(some)) and not sense.targets(some):
            return ""
        if sense.aims(some) == {"player"} and things and not things[0].is_player:
            things = [Thing(things[0].owner, is_player=True)]
        names = [_on_the_stack(stage, thing, role) if role else stage.names([thing], act.actor) for thing in things]
        if shares := act.said.all("divided"):
            names = [f"{name} ({share})" for name, share in zip(names, shares, strict=True)]
        return f" -> {'; '.join(names)}" if things else ""
    if things != [source] and sense.does(sense.abilities(source), ("target", "choose", "pick")):
        queue(stage, act.actor, [stage.names([thing], act.actor) for thing in things])
    return ""


def _on_the_stack(stage: Stage, thing: Thing, role: str) -> str:
    listed_now = stage.answer("stack").split("; ")
    waiting = [name for name in listed_now if name.endswith((" trigger", " ability"))]
    own = [name for name in waiting if name.startswith(thing.name)]
    if not own and len(set(waiting)) != 1:
        raise Refused(f"No{role} of {thing.name} is on the stack.")
    return (own or waiting)[0]


def attacking(stage: Stage, act: Act) -> str:
    aimed = act.said.all("at")
    defender = stage.name(aimed[0]) if aimed else other(act.actor)
    arrow = f" -> {defender}" if defender not in stage.game.players or len(stage.game.players) > 2 else ""
    return f"attack {stage.names(act.things, act.actor)}{arrow}"


def blocking(stage: Stage, act: Act) -> str:
    return f"block {stage.names(act.things, act.actor)} -> {stage.name(stage.spread(act.said.all('at'))[0], act.actor)}"


def queue(stage: Stage, player: str, answers: Sequence[str]) -> None:
    if answers:
        stage.do(by(player, f"choose {'; '.join(answers)}"))


def _loyalty(thing: Thing, said: str, found: list[Value]) -> tuple[str, list[Value]]:
    costs = {each: part.value for each in found for part in listed(each.value) if head(part) == "loyalty"}
    numbers = {each: cost if isinstance(cost, int) else -1 for each, cost in costs.items()}
    if said[-1].isdecimal():
        return said, [each for each, cost in costs.items() if cost == int(said)]
    last = list(numbers)[-1:]
    fits = {
        "plus": [each for each, cost in numbers.items() if cost > 0],
        "minus": [each for each, cost in numbers.items() if cost < 0 and each not in last] or last,
        "ultimate": last,
        "any": list(numbers)[:1],
    }[said]
    if len(fits) != 1:
        raise Unread(f"Say which ability of {thing.name} that is, by its loyalty cost.")
    return str(found.index(fits[0]) + 1) if not isinstance(costs[fits[0]], int) else f"{costs[fits[0]]:+d}", fits
