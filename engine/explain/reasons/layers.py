"""The lines that say which effects made an object what it is, or was at some moment."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...game import Game
from ...game.inquest import Inquest
from ...game.showing.causes import Cause
from ...game.state.choosing import COLOR_WORDS
from ...game.state.names import name_of
from ...inference import Proof, View
from .steps import Scales, Step

MOST_OBJECTS = 3
_TYPES, _ABILITIES, _SIZE = ("4", "land types"), ("6", "can't have", "land types"), ("7a", "7b", "7c", "7d")
_LAYERS = {
    **dict.fromkeys(("type", "subtype", "supertype"), _TYPES),
    **dict.fromkeys(("power", "toughness"), _SIZE),
    "ability": _ABILITIES,
    "color": ("5",),
    "controller": ("2",),
}


def asked_layers(asked: Inquest) -> tuple[str, ...]:
    if asked.verb == "is" and asked.word in (*COLOR_WORDS.values(), "multicolored"):
        return ("1", *_LAYERS["color"])
    by_verb = {"pt": _SIZE, "is a": _TYPES, "has": _ABILITIES, "mana value": ()}
    by_verb |= {"types": _TYPES, "colors": _LAYERS["color"], "controller": _LAYERS["controller"]}
    by_verb |= dict.fromkeys(("could produce", "yields"), (*_TYPES, *_ABILITIES))
    return ("1", *by_verb[asked.verb]) if asked.verb in by_verb else ()


def altered(proof: Proof) -> tuple[str, ...]:
    """The layers that this step of a proof rests on, if an effect made it so."""
    _, kind, row = proof.support
    if kind == "erased":
        return (*_LAYERS.get(row[1], ()), *(each.support.row[1] for each in _applying(proof)))
    is_intrinsic = kind == "ability" and not _applying(proof)
    return _LAYERS.get(kind, ()) if proof.rule is None and proof.premises and not is_intrinsic else ()


def _applying(proof: Proof) -> list[Proof]:
    near = [*proof.premises, *(each for premise in proof.premises for each in premise.premises)]
    return [each for each in near if each.support.type == "applying"]


def steps(game: Game, scales: Scales, asked: Inquest, found: Sequence[tuple[Proof, float]]) -> Iterator[Step]:
    """`found` has each altered characteristic of the proof, with what a line for it weighs."""
    wanted: dict[str, tuple[View, dict[str, float]]] = {}
    if asked.things and (layers := asked_layers(asked)):
        wanted[asked.things[0]] = game.situation.base, dict.fromkeys(layers, 8.5)
    for proof, weight in sorted(found, key=lambda each: -each[1]):
        thing = proof.support.row[0]
        _, weights = wanted.setdefault(thing, (_moment(proof.support.view), {}))
        # A creature's size rests on its being a creature, which is not what was asked.
        is_beside_the_point = proof.support[1:] == ("type", (thing, "Creature")) and asked.verb == "pt" and weight >= 7
        for layer in altered(proof):
            weights[layer] = max(weights.get(layer, 0), 3 if is_beside_the_point else weight)
    for thing, (moment, weights) in list(wanted.items())[:MOST_OBJECTS]:
        causes = [each for each in game.causes(moment, thing) if each.layer in weights]
        for place, cause in enumerate(causes):
            # Of effects that are as weighty, the last has the last word.
            weight = weights[cause.layer] + place / 100 - _discount(asked, cause, place, causes)
            step = _step(game, scales, cause, name_of(moment, thing), weight)
            step.kind, step.time = f"layers of {thing}", (_latest(moment), place)
            yield step


def _discount(asked: Inquest, cause: Cause, place: int, causes: Sequence[Cause]) -> float:
    if cause.source == "by the rules":
        # A land's own mana ability is news only when an effect has changed its type, and mana is asked about.
        is_asked = (
            asked.verb in ("could produce", "yields", "has") if cause.layer == "land types" else cause is causes[-1]
        )
        follows = place if cause.layer == "land types" else any(each.did for each in causes[:place])
        return 0.5 if follows and is_asked else 10
    return 3.5 if cause.did == "stays as it is" else 0 if cause.did else -0.3 if "timestamp" in cause.text else 0.5


def _step(game: Game, scales: Scales, cause: Cause, name: str, weight: float) -> Step:
    proofs = game.prove(cause.supports)
    nodes = [*(each for proof in proofs for each in _applying(proof)[:1] if cause.source != "by the rules"), *proofs]
    cites = scales.clauses(nodes) if cause.did else ()
    housed = tuple(dict.fromkeys(each for node in nodes for each in node.house_rules))
    return Step(_text(cause, name), proofs, weight, cites or cause.cites[:2], housed, in_layers=bool(cause.did))


def _moment(view: View) -> View:
    """The base facts from which a view was supposed."""
    while view.parent:
        view = view.parent
    return view


def _latest(view: View) -> float:
    return max((row[1]["serial"] or 0 for row in view.relation("happened").rows[-8:]), default=0) + 0.5


def _text(cause: Cause, name: str) -> str:
    layer = cause.heading.partition(",")[0].lower()
    if not cause.did:
        text = cause.text.replace("no longer applies to it", f"never applies to {name}")
        return f"in {layer}, {text}".replace(": does", " does").replace(", until end of turn", "")
    if cause.source == "by the rules" and cause.layer == "land types":
        # It may have had the type all along, so no effect gets the credit.
        return f"for its land types, {name} {cause.did.replace('gains ', 'has ', 1)}"
    if cause.source == "by the rules":
        return f"as a result, {name} {cause.did}"
    source, _, times = cause.source.replace(", until end of turn", "").replace("its ", f"{name}'s ", 1).partition(" (")
    source = f"{name}'s ability" if source == name else f"{name}'s own ability" if "'s own" in source else source
    verb = ("apply" if source.endswith(" counters") else "applies") + f" {times[:-1]}".replace(
        "2 times", "twice"
    ).rstrip()
    return f"{source} {verb} in {layer}: {'it' if source.startswith(name + chr(39)) else name} {cause.did}"
