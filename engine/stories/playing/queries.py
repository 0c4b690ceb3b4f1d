"""The commands for questions that ask how many, how big, where or who."""

from __future__ import annotations

from ...language.spelling import by
from .. import sense
from ..model import ME, Act, Thing, Unread, other
from ..sorts import sort_of
from .acting import Actor
from .checking import counter_kind, in_play, tokens
from .stage import whose
from .timing import MOST_RESOLUTIONS


def _single(question: Act) -> Thing:
    things: list[Thing] = question.said.all("of")
    if not things or len({thing.name for thing in things}) > 1:
        raise Unread("Ask about one card at a time.")
    return things[0]


def _who(question: Act) -> str:
    who = question.said.all("who")
    if (len(who) > 1 and ME in [each.name for each in who]) or (who and not who[0].is_player):
        raise Unread("Ask about one player at a time.")
    return who[0].name if who else ME


def ask_line(actor: Actor, question: Act) -> str:
    stage, said = actor.stage, question.said
    line = said.one("line")
    said.skip("paying")
    if "IT" in line:
        thing = _single(question)
        if thing.is_player and line == "where IT":
            said.skip("needs")
            return by(thing.name, "life")
        is_traced = line.startswith(("where", "triggered", "tally"))
        name = in_play(stage, thing) if said.one("needs") else stage.traced(thing) if is_traced else stage.name(thing)
        line = line.replace("IT", name)
    return by(_who(question), line.removeprefix("WHO ")) if line.startswith("WHO ") else str(line)


def ask_counters(actor: Actor, question: Act) -> str:
    stage, thing = actor.stage, _single(question)
    kind, is_new = question.said.one("kind"), question.said.one("new")
    if thing.is_player and kind is None:
        raise Unread("Say which kind of counter is meant.")
    kind = counter_kind(stage, thing, kind)
    if is_new and (thing.counters or thing.is_player or stage.zone(thing) != "battlefield"):
        return f"tally {kind} counters of {stage.traced(thing)}"
    return f"counters {kind} on {thing.name if thing.is_player else in_play(stage, thing)}"


def ask_level(actor: Actor, question: Act) -> str:
    thing = _single(question)
    return by(thing.name, "life") if thing.is_player else ask_counters(actor, question)


def ask_yield(actor: Actor, question: Act) -> str:
    stage, thing = actor.stage, _single(question)
    name = in_play(stage, thing)
    if stage.answer(f"is {name} tapped") == "yes":
        stage.do(f"untap {name}")
        stage.story.assume(f"{thing.name} is untapped first")
    line = f"yields {name}"
    totals = stage.answer(line)
    if totals == "none" and all(stage.answer(f"is {name} {word}") == "yes" for word in ("sick", "a creature")):
        stage.story.assume(f"{thing.name} is no longer summoning sick by then")
        return f"could produce {name}"
    if question.said.one("amount") and totals != "none":
        if len({total.count("{") for total in totals.split("; ")}) > 1 or stage.answer("tally who mana") != "none":
            return line
        if stage.tries(by(thing.owner, f"tap {name}")):
            return by(thing.owner, "tally mana")
    return line


def ask_mana(actor: Actor, question: Act) -> str:
    """What is in the pool if the story has made mana, and otherwise what could be made."""
    stage, who = actor.stage, _who(question)
    makes = any(
        act.kind == "tap"
        or (
            act.kind in ("cast", "activate")
            and act.things[0].is_spell
            and sense.does(sense.abilities(act.things[0]), ("add",))
        )
        for act in stage.story.acts
    )
    return by(who, "pool" if makes or stage.answer(by(who, "pool")) != "none" else "max mana")


def ask_count(actor: Actor, question: Act) -> str:
    said = question.said
    said.skip("ends_with")
    where, noun = said.one("where") or {"zone": "battlefield"}, said.one("kind")
    said.put(
        "who",
        [Thing(each["noun"]["player"], is_player=True) for each in [where.get("whose")] if each] or said.peek("who"),
    )
    is_anyones = "who" not in said
    who, zone = _who(question), where["zone"]
    if noun is None or (
        "card" in noun and not Thing("", actor.stage.game.knowledge.cards.get(noun["card"][0])).is_a("land")
    ):
        name = f" {noun['card'][0]}" if noun else ""
        if is_anyones and actor.stage.answer(f"opp count {zone}{name}") != "0":
            who = "opp" if actor.stage.answer(f"count {zone}{name}") == "0" else ""
            if not who:
                raise Unread("Say whose are to be counted.")
        return by(who, f"count {zone}{name}")
    if "card" in noun:
        kinds = noun["card"][0]
        if "basic" not in Thing("", actor.stage.game.knowledge.cards.get(kinds)).printed("supertypes"):
            return by(who, f"count {zone} {kinds}")
        words = [kinds]
    else:
        sort = sort_of(noun["some"])
        if sort.size or sort.keywords or sort.role not in (None, "permanent", "card"):
            raise Unread("Ask how many there are of a type or a name.")
        types = [each for each in sort.types if not (sort.subtypes and each == "creature")]
        words = [*sort.colors, *sort.subtypes, *types, *["token"] * sort.token]
    if zone != "battlefield":
        place = "all graveyards" if is_anyones and zone == "graveyard" else f"your {zone}"
        return by(who, f"count {' '.join(words)} cards in {place}")
    standing = [
        t
        for t in actor.stage.things
        if t.card and t.is_a(*map(str.lower, words)) and t.card.origin != "token" and t.owner == who
    ]
    if said.one("ends_with") and len(standing) == 1 and not standing[0].is_involved and words[-1][0].isupper():
        options = (f"{standing[0].name} counts", "only the tokens count")
        words += ["token"] * actor.stage.guesses.pick("what counts", options, False)
    noun_phrase = " ".join(words) + " permanents" if not words or words[-1][0].isupper() else " ".join(words) + "s"
    return by(who, f"count {noun_phrase.strip()} {'on the battlefield' if is_anyones else 'you control'}")


def ask_lethal(actor: Actor, question: Act) -> str:
    acts = actor.stage.story.acts
    attacks = [act for act in acts if act.kind == "attack"] or [act for act in acts if act.kind in ("cast", "activate")]
    if not attacks:
        raise Unread("Say what would be lethal.")
    return f"whether winner = {attacks[0].actor}"


def ask_made(actor: Actor, question: Act) -> str:
    noun, who = question.said.one("kind"), question.said.all("who")
    return by(who[0].owner if who else ME, tokens(noun["card"][0] if "card" in noun else noun))


def ask_deaths(actor: Actor, question: Act) -> str:
    players = [each.name for each in question.said.all("who")] or list(actor.stage.game.players)
    bereaved = [player for player in players if actor.stage.answer(by(player, "tally deaths")) != "0"]
    if len(bereaved) > 1:
        raise Unread("Ask how many of one player's creatures die.")
    return by((bereaved or players)[0], "tally deaths")


def ask_damage(actor: Actor, question: Act) -> str:
    stage = actor.stage
    source, to = (question.said.all(word) for word in ("of", "to"))
    if not source and not to:
        to = [
            Thing(player, is_player=True)
            for player in stage.game.players
            if stage.answer(f"tally damage -> {player}") != "0"
        ]
        if len(to) != 1 or stage.answer(f"tally damage -> {to[0].name}") != stage.answer(
            by(other(to[0].name), "tally damage")
        ):
            raise Unread("Ask about the damage from one source, or to one player or creature.")
    if not to and len({thing.name for thing in source}) > 1:
        total = by(source[0].owner, "tally damage")
        if int(stage.answer(total)) == sum(int(stage.answer(f"tally damage of {stage.traced(t)}")) for t in source):
            return total
    if len(to) > 1 or len({thing.name for thing in source}) > 1:
        raise Unread("Ask about the damage from one source, or to one player or creature.")
    arrow = f" -> {stage.traced(to[0])}" if to else ""
    if source and source[0].is_player:
        return by(source[0].name, f"tally damage{arrow}")
    name = "" if not source else f" of {source[0].name if len(source) > 1 else stage.traced(source[0])}"
    return f"tally damage{name}{arrow}"


def ask_triggers(actor: Actor, question: Act) -> str:
    things = question.said.all("of")
    if not things:
        return "triggered"
    thing = _single(question)
    twins = [each for each in actor.stage.things if each.name == thing.name]
    is_every = question.said.one("every") or len(things) > 1
    if is_every and len({each.owner for each in twins}) > 1:
        return f"triggered {whose(thing.owner)} {thing.name}"
    return f"triggered {thing.name if is_every and thing.card else actor.stage.traced(thing)}"


def ask_listed(actor: Actor, question: Act) -> str:
    """`triggers` tells of the last action alone, so the game stops at the only one that triggers anything."""
    stage = actor.stage
    actor.clock.reach(question.timing, ME)
    question.said.skip("listed")
    found = [stage.save()] if stage.answer("triggers") != "none" else []
    if (question.said.one("directly") or stage.story.acts[-1].timing.sentence == question.timing.sentence) and found:
        return "triggers"
    for _ in range(MOST_RESOLUTIONS):
        if not stage.stack:
            break
        stage.do("resolve")
        found += [stage.save()] * (stage.answer("triggers") != "none")
    total = int(stage.answer("triggered"))
    if found:
        stage.restore(found[0])
    if len(found) > 1 or total != sum(name != "none" for name in stage.answer("triggers").split("; ")):
        raise Unread("Abilities trigger at more than one moment. Ask what happens, or how often one card triggers.")
    return "triggers"
