"""The grounds of an answer beyond its own derivation: what failed on the way to it, and what a judge would remark."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from ..inference import Proof, Support, Value, View
from ..inference.language.terms import words_in
from ..notation.ids import has_name, is_object
from .inquest import Inquest
from .proving import prove
from .state.table import Table

ACTIONS_KEPT = 16
# These bound the work on a crowded board. The latest come first.
MOST_RECALLED = 400
MOST_GROUNDS = 24
MOST_MOMENTS = 24
MOST_STEPS = 300
MOST_THINGS = 8

_FAILURES = ("impossible", "replaces", "does_nothing", "removed_from_stack", "near_miss", "adds_nothing")
_CHANGES = ("event", "applying", "erased", "counters", "house_setting", *_FAILURES)
_MENTIONS = range(1, 5)
"""The weights of the reasons that are given for want of a better."""
_MOMENTS = ("moment", "resolving", "pricing", "casting", "activating", "doing")
_TURNING_POINTS = ("resolves", "replaces", "orders_replacements", "removed_from_stack")
_ABOUT_EVENTS = ("triggered", "near_miss", "replaces", "event", "suppressed")
_OF_THE_LAYERS = ("controller", "colors", "types", "pt", "has")
_OF_THE_PAST = (
    *("count", "life", "pool", "counters", "pt", "is", "is a", "has", "stack", "yields"),
    *("colors", "types", "controller", "triggered", "winner"),
)


class Past(NamedTuple):
    """What one action did, and the views in which it looked for triggers."""

    record: tuple[Support, ...]
    watched: tuple[View, ...]


def grounds(table: Table, past: Sequence[Past], asked: Inquest, supports: Sequence[Support]) -> list[Support]:
    """The facts to put in the proof after `supports`."""
    if asked.verb == "action":
        past = past[-1:] if asked.answer == "ok" else ()
    elif asked.verb not in _OF_THE_PAST:
        past = past[-1:] if asked.verb == "triggers" else ()
    recalled = [] if asked.verb == "triggers" else list(islice(_recalled(past), MOST_RECALLED))
    found = [each for each in recalled if _bears(each, asked)][:MOST_GROUNDS]
    found += _aimed_at(asked, recalled)
    nodes = _near(prove(table.knowledge, [*supports, *found]))
    involved = {*asked.things, *(word for node in nodes for word in _words(node.support) if is_object(word))}
    refused = (node.support.row[0] for node in nodes if node.support.type in ("forbidden", "untargetable"))
    topics = {*involved, *asked.words, *refused}
    reasons = [each for each in _reasons(table, past, asked, nodes) if not topics.isdisjoint(words_in(each.row[1]))]
    found += [each for each in recalled if each.type == "impossible" and involved & _subjects(each)][:MOST_GROUNDS]
    # What befell a card that a reason speaks of, or that was put on the thing in question, is a ground too.
    nearby = {word for each in reasons if each.row[0] for word in _words(each) if is_object(word)}
    nearby |= {each.row[0]["becomes"] for each in found if each.type == "event" and each.row[0]["attached_to"]}
    befell = (each for each in recalled if each.type in _FAILURES or _is_departure(each))
    found += [each for each in befell if nearby & _subjects(each)][:MOST_GROUNDS]
    if not found and _is_plain(nodes) and all(each.row[2] in _MENTIONS for each in reasons):
        # With nothing else to go on, whatever has lately failed may be what was expected.
        found = [each for each in recalled if each.type in _FAILURES or _is_countering(each)][:MOST_GROUNDS]
    return list(dict.fromkeys([*reasons[:MOST_GROUNDS], *found]))


def _aimed_at(asked: Inquest, recalled: Sequence[Support]) -> list[Support]:
    """What became of the spells and abilities that targeted the thing in question or were its own, and failed."""
    events = (each.row[0] for each in recalled if each.type == "event")
    aimed = {event["source"] for event in events if event.head == "targeted" and event.value in asked.things}
    failed = [each for each in recalled if each.type == "does_nothing" or _is_countering(each)]
    stacked = (fact for each in failed for thing in _subjects(each) for fact in each.view.find("stacked", object=thing))
    aimed |= {fact.object for fact in stacked if fact.source in asked.things}
    return [each for each in failed if aimed & _subjects(each)][:MOST_GROUNDS]


def _is_event(support: Support, word: str) -> bool:
    return support.type == "event" and support.row[0].head == word


def _is_countering(support: Support) -> bool:
    return _is_event(support, "countered")


def _is_plain(nodes: Iterable[Proof]) -> bool:
    return not any(node.support.type in _CHANGES for node in nodes)


def bearing(proof: Proof) -> list[Proof]:
    """Its premises, but for what only might have happened: an effect that could have been picked, or a trigger."""
    if proof.support.type == "orders_replacements":
        return []
    found = []
    for premise in proof.premises:
        is_unreal = (proof.support.type, premise.support.type) == ("near_miss", "triggered")
        is_unreal |= _is_event(proof.support, "fails_to_draw") and _is_event(premise.support, "draws")
        found += premise.premises if is_unreal else [premise]
    return found


def is_aside(proof: Proof, premise: Proof) -> bool:
    """How a card came to be on the stack or the battlefield says little about what it then does."""
    event = premise.support.row[0] if premise.support.type == "event" else None
    is_arrival = event is not None and event.head == "moves" and event["to"] in ("stack", "battlefield", "command")
    is_asked = proof.support.type == "reason" and proof.support.row[0] is None
    return is_arrival and not is_asked and proof.support.type not in _ABOUT_EVENTS


def _near(proofs: Sequence[Proof]) -> list[Proof]:
    """The steps that the answer itself rests on, the nearest first."""
    reached = list(proofs)
    seen = set(map(id, reached))
    for proof in islice(reached, MOST_STEPS):
        for premise in bearing(proof):
            if id(premise) not in seen and not is_aside(proof, premise):
                seen.add(id(premise))
                reached.append(premise)
    return reached


def _recalled(past: Sequence[Past]) -> Iterator[Support]:
    """The latest first."""
    watched = 0
    for action in reversed(past):
        yield from (each for each in reversed(action.record) if each.type in ("event", "resolves", *_FAILURES))
        for view in islice(reversed(action.watched), max(MOST_MOMENTS - watched, 0)):
            watched += 1
            fired = {(fact.source, fact.id) for fact in view.find("triggered")}
            yield from (fact.support for fact in view.find("near_miss") if (fact.source, fact.id) not in fired)


def _is_departure(support: Support) -> bool:
    return support.type == "event" and support.row[0].head == "moves" and support.row[0]["from"] == "battlefield"


def _words(support: Support) -> set[Value]:
    return set(words_in(support.row))


def _subjects(support: Support) -> set[Value]:
    """Whom an event befalls, or whose ability it is."""
    first = support.row[0]
    if support.type in ("event", "impossible", "replaces"):
        keys = (first.value, first["to"], first["becomes"], first["attached_to"])
        return {each for each in (*keys, *support.row[1:2]) if has_name(each)}
    return {first}


def _text(support: Support) -> set[Value]:
    """The words of the ability that acted or failed."""
    view, kind, row = support
    if kind in ("resolves", "does_nothing"):
        stacked = view.first("stacked", object=row[0])
        aimed = {fact.target for fact in view.find("targeting", object=row[0])} if kind == "does_nothing" else set()
        return {*words_in(stacked.instructions), *aimed} if stacked else set()
    if kind in ("near_miss", "removed_from_stack"):
        held = [*view.find("watches", source=row[0]), *view.find("has_ability", object=row[0])]
        meant = [fact.ability for fact in held if row[1:2] in ((), (fact.id,))]
        return set(words_in(tuple(meant or (fact.face["abilities"] for fact in view.find("face", object=row[0])))))
    if kind == "adds_nothing":
        return {"add"}
    return _words(support)


def _bears(support: Support, asked: Inquest) -> bool:
    if asked.verb == "action":
        return support.type == "near_miss"
    named = not _subjects(support).isdisjoint(asked.things)
    if asked.verb == "winner" and asked.answer != "none":
        return False
    if asked.verb == "triggered":
        return named and support.type == "near_miss"
    if support.type == "event":
        event = support.row[0]
        if asked.things == (asked.player,):
            # What came is in the proof already, so this looks for what went, or came to nothing.
            if asked.verb == "count":
                return event.head in ("moves", "ceases") and (event["player"], event["from"]) == (
                    asked.player,
                    asked.word,
                )
            is_theirs = named or (event.head == "produces" and event["player"] == asked.player)
            return is_theirs and event.head in asked.words
        is_news = event.head not in ("targeted", "cast", "activated", "becomes_tapped", "attacks", "unblocked")
        return named and ((asked.verb == "count" and is_news) or event.head in (*asked.words, "unattached"))
    text = _text(support)
    if support.type == "resolves":
        # An ability that could have changed a number that is as it was.
        return asked.answer in ("0", "none") and not text.isdisjoint(asked.words)
    if support.type in ("impossible", "replaces") and asked.things:
        fits = asked.verb == "count" and asked.things != (asked.player,)
        return named and (fits or not text.isdisjoint(asked.words))
    return (named and asked.verb == "count") or not text.isdisjoint((*asked.words, *asked.things))


def _reasons(table: Table, past: Sequence[Past], asked: Inquest, nodes: list[Proof]) -> Iterator[Support]:
    present = table.situation.view
    applied = {(node.support.row[0][0], node.support.row[1]): None for node in nodes if node.support.type == "applying"}
    yield from _remarks(
        present.suppose(applied_for_it=list(applied)), asked, "yes", "yes" if _is_plain(nodes) else "no"
    )
    endings = islice(_departures(past), MOST_THINGS) if asked.verb in _OF_THE_LAYERS else ()
    for view in islice(dict.fromkeys(chain(endings, _moments(past, nodes))), MOST_MOMENTS * 2):
        yield from _remarks(view, asked, "no", "no")


def _departures(past: Sequence[Past]) -> Iterator[View]:
    """The moments before something left the battlefield, which may have ended its effect many steps ago."""
    for view in (view for action in reversed(past) for view in reversed(action.watched)):
        events = (row[0] for row in view.relation("event").rows)
        if ("before",) in view.relation("moment").rows and any(
            event.head in ("moves", "ceases") and event["from"] == "battlefield" for event in events
        ):
            yield view


def _moments(past: Sequence[Past], nodes: Iterable[Proof]) -> Iterator[View]:
    for node in nodes:
        view = node.support.view
        if node.support.type == "stacks_triggers" or any(kind in view.given for kind in _MOMENTS):
            yield view
    for action in reversed(past):
        yield from (each.view for each in action.record if each.type in _TURNING_POINTS)
        yield from reversed(action.watched)


def _remarks(view: View, asked: Inquest, now: str, plain: str) -> Iterator[Support]:
    things = asked.things[:MOST_THINGS] or (None,)
    rows = [(asked.verb, asked.word, thing, asked.player, asked.answer, now, plain) for thing in things]
    return (fact.support for fact in view.suppose(wondering=rows).find("reason"))
