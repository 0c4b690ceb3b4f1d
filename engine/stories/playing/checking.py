"""The command that says, yes or no, whether a predicate holds of something by now."""

from __future__ import annotations

from collections.abc import Callable

from ...inference import head
from ...language.spelling import by
from ...notation.articles import with_article
from ...reader.meanings import Data
from .. import sense
from ..model import Refused, Said, Thing, Unread, other
from ..sorts import sort_of
from .stage import Stage

_WAYS_BACK = ("persist", "undying")


def line_for(stage: Stage, things: list[Thing], said: Said) -> str:
    """Of several things, it is the line for the first of which it does not hold."""
    do = said.one("do")
    said.skip("by_keyword")
    if do not in _CHECKS:
        raise Unread("That is not something that can be asked with a yes or no.")
    if not things:
        raise Unread("It is not clear what that is asked of.")
    lines = [_CHECKS[do](stage, thing, said) for thing in stage.spread(things)]
    lines = [denied(line) for line in lines] if said.one("negated") else lines
    answers = [stage.answer(line) for line in lines] if len(lines) > 1 else ["yes"]
    return lines[answers.index("no") if "no" in answers else 0]


def denied(line: str) -> str:
    for sign, opposite in ((" != ", " = "), (" = ", " != "), (" > ", " <= "), (" <= ", " > ")):
        if line.startswith("whether") and sign in line:
            return line.replace(sign, opposite)
    return f"whether {line} = no"


def in_play(stage: Stage, thing: Thing) -> str:
    """Its name, for a question that would mislead once it has gone."""
    if thing.is_player:
        raise Unread("That can be asked of a card, and not of a player.")
    was_there = thing.zone in (None, "battlefield") or thing.is_involved
    if was_there and stage.zone(thing) not in ("battlefield", "stack") and not thing.is_spell:
        where = stage.reply(f"where {stage.traced(thing)}").message
        raise (Unread if thing.name not in stage.story.aimed_at() else Refused)(
            f"The question is about {thing.name} on the battlefield, and by then it is not. {where}"
        )
    return stage.name(thing)


def _at_least(said: Said) -> str:
    amount = said.one("amount")
    return "> 0" if amount is None else f"= {amount}"


def _tally_of(word: str) -> Callable[[Stage, Thing, Said], str]:
    def check(stage: Stage, thing: Thing, said: Said) -> str:
        said.skip("command", "does")
        what = word or said.one("tally")
        if thing.is_player:
            return f"whether {by(thing.name, f'tally {what}')} {_at_least(said)}"
        return f"whether tally {what} of {stage.traced(thing)} > 0"

    return check


def _return(stage: Stage, thing: Thing, said: Said) -> str:
    """With no place named, a hand or the command zone will do, but for a card that has its own way back into play."""
    said.skip("by_when")
    way, means = said.one("route"), said.one("by_keyword")
    if means in _WAYS_BACK or (way is None and sense.abilities(thing, *_WAYS_BACK)):
        way = "to battlefield"
    return _tally_of(f"comebacks {way}" if way else "comebacks")(stage, thing, said)


def _die(stage: Stage, thing: Thing, said: Said) -> str:
    said.skip("loses", "tally")
    if not thing.is_player:
        return _tally_of("deaths")(stage, thing, said)
    if len(stage.game.players) > 2:
        has_lost = stage.game.situation.base.has("lost", player=f"@{thing.name}")
        if has_lost == (stage.answer(line := f"whether {by(thing.name, 'life')} <= 0") == "yes"):
            return line
        raise Unread("With more than two players, ask for the life total.")
    return "whether winner = draw" if stage.answer("winner") == "draw" else f"whether winner = {other(thing.name)}"


def _survive(stage: Stage, thing: Thing, said: Said) -> str:
    said.skip("of")
    if thing.is_player:
        return denied(_die(stage, thing, said))
    return f"is {stage.traced(thing)} on the battlefield"


def _be_in(stage: Stage, thing: Thing, said: Said) -> str:
    zone, whose = said.one("zone"), said.one("whose")
    if whose and zone == "battlefield" and stage.zone(thing) == zone:
        return f"whether controller {stage.name(thing)} = {whose['noun']['player']}"
    if whose and stage.zone(thing) == zone and stage.controller(stage.now(thing) or "") != whose["noun"]["player"]:
        return f"whether {by(whose['noun']['player'], f'count {zone} {thing.name}')} > 0"
    return f"is {stage.traced(thing)} in {zone}"


def _status(stage: Stage, thing: Thing, said: Said) -> str:
    word = said.one("word")
    return denied(f"is {in_play(stage, thing)} sick") if word == "ready" else f"is {in_play(stage, thing)} {word}"


def counter_kind(stage: Stage, thing: Thing, kind: str | None) -> str:
    held = {row[1] for row in stage.game.situation.rows("counters") if row[0] == stage.now(thing) and row[2]}
    if kind is None and len(held) > 1:
        raise Unread(f"Say which counters on {thing.name} are meant: {' or '.join(sorted(held))}.")
    return kind or next(iter(held), None) or sense.usual_counter(thing) or "+1/+1"


def _counters(stage: Stage, thing: Thing, said: Said) -> str:
    name = thing.name if thing.is_player else in_play(stage, thing)
    return f"whether counters {counter_kind(stage, thing, said.one('kind'))} on {name} {_at_least(said)}"


def _put(stage: Stage, thing: Thing, said: Said) -> str:
    said.skip("passive")
    counters, thing = said.one("counters"), said.one("at") or thing
    kind = f"{counters['kind']} " if "kind" in counters else ""
    amount = counters.get("amount", 1)
    if thing.is_player and counters.get("kind") not in ("poison", "energy", "experience", "rad"):
        return f"whether {by(thing.name, f'tally {kind}counters')} {'> 0' if amount == 1 else f'= {amount}'}"
    return f"whether tally {kind}counters of {stage.traced(thing)} {'> 0' if amount == 1 else f'= {amount}'}"


def _level(stage: Stage, thing: Thing, said: Said) -> str:
    if thing.is_player:
        return f"whether {by(thing.name, 'life')} = {said.one('amount')}"
    return _counters(stage, thing, said)


def _keyword(stage: Stage, thing: Thing, said: Said) -> str:
    lines = [f"has {in_play(stage, thing)} {word}" for word in said.all("words")]
    return next((line for line in lines if stage.answer(line) == "no"), lines[0])


def _type(stage: Stage, thing: Thing, said: Said) -> str:
    word = said.one("word")
    word = word if isinstance(word, str) else word.get("subtype") or word["card"][0]
    return f"is {in_play(stage, thing)} {with_article(word)}"


def _sort(stage: Stage, thing: Thing, said: Said) -> str:
    sort = sort_of(said.all("is"))
    each: list[Data] = [{"do": "type", "word": word} for word in (*sort.subtypes, *sort.types)]
    each += [{"do": "color", "word": word} for word in sort.colors] + [{"do": "size", "size": sort.size}] * bool(
        sort.size
    )
    each += [{"do": "keyword", "words": list(sort.keywords)}] * bool(sort.keywords)
    if not each:
        raise Unread("Say what it would be turned into.")
    return _all(stage, thing, Said({"each": each}))


def _any(stage: Stage, thing: Thing, said: Said) -> str:
    results = said.all("each")
    lines = [line_for(stage, [thing], Said(each)) for each in results[: 1 if thing.is_player else None]]
    return next((line for line in lines if stage.answer(line) == "yes"), lines[0])


def _all(stage: Stage, thing: Thing, said: Said) -> str:
    lines = [line_for(stage, [thing], Said(each)) for each in said.all("each")]
    return next((line for line in lines if stage.answer(line) == "no"), lines[0])


def _trigger(stage: Stage, thing: Thing, said: Said) -> str:
    thing = said.one("what") or thing
    if thing.is_player:
        watching = [each for each in stage.things if each.owner == thing.name and sense.abilities(each, "whenever")]
        if len({each.name for each in watching}) != 1:
            raise Unread("Say which card's trigger is meant.")
        thing = watching[0]
    if said.one("only") and sense.abilities(thing, "whenever"):
        raise Unread(f"{thing.name} has other triggers too. Ask how often it triggers, or what happens.")
    return f"whether triggered {stage.traced(thing)} {_at_least(said)}"


def _work(stage: Stage, thing: Thing, said: Said) -> str:
    """Whether a card does the one kind of thing that it is for."""
    kinds = {
        "mana" if sense.makes_mana(each) else head(each) for each in sense.abilities(thing) if not isinstance(each, str)
    }
    if thing.origin == "action" and stage.story.acts[-1].timing.responds:
        return _resolve(stage, thing, said)
    if kinds == {"mana"} or (not kinds and thing.is_a("land")):
        return f"whether yields {in_play(stage, thing)} != none"
    if kinds == {"cost"} and len(sense.activated(thing)) == 1 and not thing.is_involved:
        return by(thing.owner, f"can activate {in_play(stage, thing)} (paid)")
    if kinds == {"whenever"} and stage.story.acts:
        return _trigger(stage, thing, said)
    raise Unread(f"Ask what {thing.name} does: whether it triggers, say, or what something costs.")


def _enter(stage: Stage, thing: Thing, said: Said) -> str:
    if status := said.one("status"):
        return f"is {in_play(stage, thing)} {status}"
    if counters := said.one("having"):
        return _counters(
            stage, thing, Said({**counters, "amount": None if counters.get("amount") == 1 else counters.get("amount")})
        )
    return _tally_of("arrivals")(stage, thing, said)


def _damage(stage: Stage, thing: Thing, said: Said) -> str:
    if said.peek("do") == ["take_damage"]:
        return f"whether tally damage -> {stage.traced(thing)} {_at_least(said)}"
    aimed = said.one("at")
    if aimed is None and said.peek("do") == ["connect"]:
        aimed = Thing(other(thing.owner), is_player=True)
    source = f"{by(thing.name, 'tally damage')}" if thing.is_player else f"tally damage of {stage.traced(thing)}"
    return f"whether {source}{f' -> {stage.traced(aimed)}' if aimed else ''} {_at_least(said)}"


def tokens(noun: Data) -> str:
    """The `tally` of the tokens that a noun stands for."""
    if isinstance(noun, str):
        return f"tally tokens of {noun}"
    sort = sort_of(noun["some"])
    if not sort.subtypes and not (sort.token or sort.role == "copy" or sort.size):
        raise Unread("Ask how many you have, or how many tokens are made.")
    return "tally tokens" + f" of {' '.join(sort.subtypes)}" * bool(sort.subtypes)


def _create(stage: Stage, thing: Thing, said: Said) -> str:
    said.skip("traits")
    number = said.one("number") or {}
    count = number.get("count", 1)
    test = "> 1" if number.get("article") == "another" else "> 0" if count == 1 else f"= {count}"
    if said.one("anyone"):
        thing = next(
            (Thing(p, owner=p) for p in stage.game.players if stage.answer(by(p, tokens(said.one("token")))) != "0"),
            thing,
        )
    return f"whether {by(thing.owner, tokens(said.one('token')))} {test}"


def _amount(stage: Stage, thing: Thing, said: Said) -> str:
    if said.peek("amount") == [1] and said.peek("tally") == ["cards drawn"]:
        said.pop("amount")
    return _tally_of("")(stage, thing if thing.is_player else Thing(thing.owner, is_player=True), said)


def _resolve(stage: Stage, thing: Thing, said: Said) -> str:
    if not thing.is_spell and thing.origin == "action":
        return _tally_of("arrivals")(stage, thing, said)
    return _tally_of("resolved")(stage, thing, said)


def _sacrifice(stage: Stage, thing: Thing, said: Said) -> str:
    word = {"sacrifice": "sacrificed", "discard": "discarded"}[said.peek("do")[0]]
    what = said.one("what")
    return _tally_of(word)(stage, what if what and what.id else thing, said)


def _attach(stage: Stage, thing: Thing, said: Said) -> str:
    host, base = said.one("to"), stage.game.situation.base
    if base.has("attached", object=stage.now(thing) or "", to=stage.now(host) or ""):
        return f"is {stage.traced(thing)} on the battlefield"
    if stage.zone(thing) != "battlefield":
        return f"is {stage.traced(thing)} on the battlefield"
    raise Unread(f"{thing.name} is on the battlefield, but not attached to {host.name}.")


_CHECKS: dict[str, Callable[[Stage, Thing, Said], str]] = {
    "die": _die,
    "survive": _survive,
    "befall": _tally_of(""),
    "tally": _amount,
    "return": _return,
    "resolve": _resolve,
    **dict.fromkeys(("be_in", "go_to"), _be_in),
    "status": _status,
    "counters": _counters,
    "put": _put,
    **dict.fromkeys(("level", "life"), _level),
    "keyword": _keyword,
    "type": _type,
    "sort": _sort,
    "floating": lambda stage, thing, said: f"whether {by(thing.owner, 'pool')} != none",
    "color": lambda stage, thing, said: f"is {in_play(stage, thing)} {said.one('word')}",
    "size": lambda stage, thing, said: f"whether pt {in_play(stage, thing)} = {said.one('size')}",
    "belong": lambda stage, thing, said: (
        f"whether controller {in_play(stage, thing)} = {said.one('to')['noun']['player']}"
    ),
    "change_sides": lambda stage, thing, said: f"whether controller {in_play(stage, thing)} != {thing.owner}",
    "win": lambda stage, thing, said: f"whether winner = {thing.owner}",
    "any": _any,
    "all": _all,
    "trigger": _trigger,
    "work": _work,
    "lose_card": lambda stage, thing, said: denied(_survive(stage, said.one("what"), Said())),
    "enter": _enter,
    **dict.fromkeys(("damage", "take_damage", "connect"), _damage),
    "create": _create,
    **dict.fromkeys(("sacrifice", "discard"), _sacrifice),
    "attach": _attach,
}
