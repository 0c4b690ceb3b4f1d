"""Brings the game to the moment of a story's question, and gives the command that asks it."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress

from ...language.spelling import by
from .. import sense
from ..model import ME, Act, Said, Unread
from .acting import Actor
from .checking import denied, in_play, line_for
from .commanding import activating, attacking, blocking, casting
from .queries import (
    ask_count,
    ask_counters,
    ask_damage,
    ask_deaths,
    ask_lethal,
    ask_level,
    ask_line,
    ask_listed,
    ask_made,
    ask_mana,
    ask_triggers,
    ask_yield,
)
from .stage import Moment, Stage

_OF_THE_PRESENT = ("pt", "power", "toughness", "colors", "types", "keyword", "all", "type", "color", "size", "status")
"""These are asked in the middle of combat too, unless the creature comes through it."""
_EVENTS = {"trigger", "tally", "create", "damage", "take_damage", "put", "return", "resolve"}
_MADE_BY = {"life gained": "gain_life", "life lost": "lose_life", "cards drawn": "draw"}
"""The instruction behind each tally."""


def _come_to(actor: Actor, question: Act) -> None:
    stage, timing = actor.stage, question.timing
    asked = question.things[0] if question.things else None
    actor.clock.reach(timing, asked.owner if asked else ME)
    if timing.responds == "trigger":
        actor.clock.hold_for_a_trigger(timing.to)
    if timing.responds or actor.stops or question.said.one("holds"):
        return
    if stage.stack:
        stage.story.assume("the stack resolves")
    stage.settle()
    if timing.combat in (None, "over") or question.kind == "open":
        before = stage.save()
        actor.clock.finish_combat()
        words = [str(each).split()[0] for each in (*question.said.peek("line"), *question.said.peek("do"))]
        if asked and set(words) & set(_OF_THE_PRESENT) and timing.combat is None and stage.zone(asked) != "battlefield":
            stage.restore(before)


def _whether(actor: Actor, question: Act) -> str:
    is_anew = question.said.one("anew")
    line = line_for(actor.stage, question.things, question.said)
    do = [*question.said.peek("do"), *question.said.peek("zone")]
    if do == ["return"] or (do == ["go_to", "hand"] and actor.stage.answer(line) == "no"):
        _wait_for_a_return(actor, question, line)
    counted = re.fullmatch(r"whether ((?:\w+ )?(?:triggered|tally) .*) > 0", line)
    if counted and actor.stage.story.acts and (before := _earlier(actor, counted[1], actor.began)):
        # The board had its own history before the story.
        return f"whether {counted[1]} > {before}"
    if not counted or not (earlier := _earlier(actor, counted[1], actor.before_last)):
        return line
    if is_anew or _is_about_the_last(actor, question) or _comes_of_the_last(actor, question):
        return f"whether {counted[1]} > {earlier}"
    repeats = [
        act for act in actor.stage.story.acts if act.kind == "cast" and act.actor == actor.stage.story.acts[-1].actor
    ]
    if int(actor.stage.answer(counted[1])) == earlier and len(repeats) > 1 and actor.stage.story.acts[-1] in repeats:
        raise Unread("That happens earlier in the story, but not at its end. Ask how many times it does.")
    return line


def _wait_for_a_return(actor: Actor, question: Act, line: str) -> None:
    """Unless the story says when, a card that comes back at the next end step or upkeep does come back."""
    stage, thing, timing = actor.stage, question.things[0], question.timing
    by_when = question.said.peek("by_when")
    if timing.moments or stage.story.ending.moments or by_when == ["now"] or stage.stack or thing.is_player:
        return
    before, answer = stage.save(), stage.answer(line)
    steps = {"end": "the next end step"} | ({} if by_when else {f"{thing.owner} upkeep": "its owner's next upkeep"})
    with suppress(Unread):
        for step, words in steps.items() if stage.zone(thing) in ("graveyard", "exile") else ():
            stage.do(f"go {step}")
            stage.settle()
            if stage.answer(line) != answer:
                stage.story.assume(f"play goes on to {words}, since {thing.name} does not come back before then")
                return
    stage.restore(before)


def _comes_of_the_last(actor: Actor, question: Act) -> bool:
    told = [act for act in actor.stage.story.acts if act.kind not in ("claim", "resolve", "choose")]
    return bool(told) and any(cause in told[-1].things for cause in question.said.all("causes"))


def _check_the_count(actor: Actor, question: Act, line: str) -> None:
    """A count is of the whole story, and must not pass for that of one card or one action."""
    counted = re.match(r"(?:whether )?((?:\w+ )?(?:triggered|tally ([a-z ]+?)(?: of |$| >| =)).*?)(?: [>=].*)?$", line)
    if not counted or actor.stops:
        return
    is_of_the_last = _is_about_the_last(actor, question) or _comes_of_the_last(actor, question)
    moment = actor.before_last if is_of_the_last else actor.began if actor.stage.story.acts else None
    if not line.startswith("whether") and _earlier(actor, line, moment):
        raise Unread("Some of that comes of earlier actions. Ask for the total, or tell the last action alone.")
    causes, word = question.said.all("causes"), _MADE_BY.get(counted[2])
    rivals = [thing for thing in actor.stage.things if causes and thing.name not in {each.name for each in causes}]
    making = ("spell", "whenever", "cost")
    rivals = [thing for thing in rivals if word and sense.does(sense.abilities(thing, *making), [word])]
    if (
        rivals
        and sense.does(sense.abilities(causes[0], *making), [word or ""])
        and actor.stage.answer(counted[1]) != "0"
    ):
        raise Unread(f"{rivals[0].name} may add to that as well. Ask for the total.")


def _earlier(actor: Actor, line: str, moment: Moment | None) -> int:
    """What a count had come to by then."""
    stage, now = actor.stage, actor.stage.save()
    if moment is None:
        return 0
    stage.restore(moment)
    try:
        return int(stage.answer(line))
    except (Unread, ValueError):
        return 0
    finally:
        stage.restore(now)


def _is_about_the_last(actor: Actor, question: Act) -> bool:
    """As in "Does it trigger when I cast Opt?", where earlier actions may have set it off too."""
    told = [
        act
        for act in actor.stage.story.acts
        if act.kind in ("cast", "activate", "suppose", "enter", "attack", "ensure")
    ]
    in_it = [act for act in told if act.timing.sentence == question.timing.sentence]
    return len(in_it) == 1 and in_it[0].timing.link == "after" and not question.timing.done


def _cost(actor: Actor, question: Act) -> str:
    stage, act = actor.stage, question.said.one("act")
    question.said.skip("result")
    verb = question.said.one("line") or "cost"
    actor.clock.reach(act.timing, act.actor)
    if not act.timing.responds:
        stage.settle()
    if act.kind not in ("cast", "activate"):
        raise Unread("Ask what a spell or an ability costs.")
    if act.things[0].sort:
        raise Unread("Name the card whose cost is asked.")
    line = casting(stage, act, False) if act.kind == "cast" else activating(stage, act, False)
    if act.kind == "activate" and "(" not in line:
        line = line.replace(" ->", " (1) ->") if "->" in line else f"{line} (1)"
    actor.finish(act)
    return by(act.actor, f"{verb} {line.partition(' ')[2]}")


def _can(actor: Actor, question: Act) -> str:
    stage, act = actor.stage, question.said.one("act")
    question.said.skip("line")
    results = question.said.all("result")
    actor.clock.reach(act.timing, act.actor)
    lines: list[str] = []

    def ask() -> None:
        lines.append(_could(actor, act))

    if act.kind == "block":
        stage.settle()
        ask()
    else:
        actor.in_time(act, ask, is_asked=True)
    actor.finish(act)
    aimed = act.said.peek("at")
    aimed = aimed[1:] if len(aimed) == 2 and aimed[0].owner == act.actor != aimed[1].owner else aimed
    if results and "at" in act.said and stage.answer(lines[-1]) == "yes":
        # It can be tried. What is asked is whether it works.
        stage.do(lines[-1].replace("can ", "", 1).replace(", any)", ")").replace(" (any)", ""))
        stage.settle()
        return line_for(stage, aimed, Said({"do": "any", "each": results}))
    return lines[-1]


def _could(actor: Actor, act: Act) -> str:
    stage, thing = actor.stage, act.things[0]
    if act.kind in ("attack", "block"):
        return by(act.actor, "can " + (attacking(stage, act) if act.kind == "attack" else blocking(stage, act)))
    if act.kind == "tap":
        wanted, name = act.said.one("mana"), in_play(stage, thing)
        if len({each.name for each in act.things}) > 1:
            raise Unread("Ask about one source of mana at a time.")
        letter = {"blue": "U"}.get(wanted, str(wanted)[0].upper())
        test = "!= none" if wanted in (None, "any") else f"includes {wanted if wanted[0] == '{' else f'{{{letter}}}'}"
        return f"whether yields {name} {test}"
    if act.kind == "turn_up":
        raise Unread("Tell that it is turned face up, and ask what comes of it.")
    pays = actor.really_pays(act) or act.actor in stage.story.has_mana
    if pays and not actor.really_pays(act) and not _has_lands(stage, act.actor):
        options = ("that is all the mana there is", "there is enough other mana")
        pays = not stage.guesses.pick("other mana", options, True)
    if not pays and not thing.is_a("land") or not pays and act.kind == "activate":
        stage.story.assume("there is enough mana")
    line = casting(stage, act, not pays) if act.kind == "cast" else activating(stage, act, not pays)
    if line.startswith("cast") and not act.said.peek("option") and "alternative" not in line and not thing.sort:
        before, arrow, after = line.partition(" -> ")
        line = (f"{before[:-1]}, any)" if before.endswith(")") else f"{before} (any)") + arrow + after
    return by(act.actor, f"can {line}")


def _has_lands(stage: Stage, player: str) -> bool:
    said = any(kind in ("land", "permanent") and whose in (None, player) for whose, kind in stage.story.lacks)
    return said or any(thing.is_a("land") and thing.owner == player for thing in stage.things)


_ASKS: dict[str, Callable[[Actor, Act], str]] = {
    "line": ask_line,
    "counters": ask_counters,
    "level": ask_level,
    "yield": ask_yield,
    "mana": ask_mana,
    "count": ask_count,
    "lethal": ask_lethal,
    "made": ask_made,
    "deaths": ask_deaths,
    "damage": ask_damage,
    "triggers": ask_triggers,
    "whether": _whether,
}


def ask(actor: Actor, question: Act | None) -> str | None:
    """None for a story with no question, or an open one."""
    stage = actor.stage
    if question is None or question.kind == "open":
        _come_to(actor, question or Act("open", None, [], Said(), stage.story.ending))
        return None
    if question.kind in ("cost", "can"):
        line = (_cost if question.kind == "cost" else _can)(actor, question)
    elif "listed" in question.said:
        line = ask_listed(actor, question)
    elif question.kind in _ASKS:
        is_of_events = question.kind in ("made", "damage", "triggers") or "tally" in str(question.said.peek("line"))
        is_of_events = is_of_events or bool(_EVENTS.intersection(question.said.peek("do")))
        if is_of_events and not (stage.story.acts or question.timing.moments or stage.game.past):
            raise Unread("It asks what happens, but tells of nothing that would make anything happen.")
        if not actor.clock.has_acted and stage.game.situation.view.has("state_based"):
            stage.do("resolve all")
        _come_to(actor, question)
        line = _ASKS[question.kind](actor, question)
        _check_the_count(actor, question, line)
    else:
        raise Unread(f"The story grammar gives '{question.kind}', which is no kind of question.")
    if (least := question.said.one("more_than")) is not None:
        line = f"whether {line} > {least}"
    line = denied(line) if question.said.one("opposite") else line
    question.said.finish("the question")
    return line
