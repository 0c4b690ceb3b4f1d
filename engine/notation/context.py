"""The context: what an ability knows as it works. facts/context.yaml declares its keys."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from ..inference import Term, Value, listed


def context_of(source: Value, player: Value) -> Term:
    """Where an ability starts from: its source, and its controller, who is the first to act."""
    return Term({"self": source, "you": player, "actor": player})


def activation_context(source: Value, player: Value, x: int, while_paying: bool) -> Term:
    return context_of(source, player).but({"x": x, "while_paying": "yes" if while_paying else None})


def sourceless(player: str) -> Term:
    return Term({"you": player, "actor": player})


def bind(context: Term, event: Term) -> Term:
    """A context that also knows an event by the names that abilities use."""
    return context.but(_named(event))


@lru_cache(maxsize=64)
def _named(event: Term) -> dict[str, Value]:
    return {
        "object": event.value,
        "event": event,
        **{k: event[k] for k in ("player", "amount", "source", "to", "other")},
    }


def outcome_keys(name: str) -> tuple[str, str, str]:
    """Where a named instruction leaves its things, its amount, and whether it was done."""
    return name, f"{name} amount", f"did {name}"


def outcome(name: str, things: Iterable[Value], amount: int, done: bool) -> dict[str, Value]:
    return dict(zip(outcome_keys(name), (tuple(things), amount, "yes" if done else None), strict=True))


def decided(context: Term, name: str | None, taken: bool) -> Term:
    """The context that knows whether a named option was taken."""
    return context.but({f"did {name}": "yes" if taken else None}) if name else context


def gathered(keys: Iterable[str], results: list[Term]) -> dict[str, Value]:
    """The outcomes of several rounds, as one."""
    outcomes: dict[str, Value] = {}
    for key in keys:
        held = [result[key] for result in results if result[key] is not None]
        if not held or key.startswith("did "):
            outcomes[key] = "yes" if held else None
        elif all(isinstance(value, int) for value in held):
            outcomes[key] = sum(held)
        else:
            outcomes[key] = tuple(dict.fromkeys(thing for value in held for thing in listed(value)))
    return outcomes


def following(context: Term, happened: Iterable[Term]) -> Term:
    """A context that knows where events took its objects. One that reached the battlefield is known as it is there."""
    moves = [event for event in happened if event.head == "moves"]
    if not moves:
        return context
    became = {**(context["became"].fields if context["became"] else {}), **{e.value: e["becomes"] for e in moves}}
    return moved(context, became, {event["becomes"] for event in moves if event["to"] == "battlefield"})


def moved(context: Term, became: Mapping[str, Value], entered: set[str]) -> Term:
    def latest(thing: Value) -> Value:
        new = thing
        while new in became:
            new = became[new]
        return new if new in entered else thing

    changes = {
        key: tuple(map(latest, value)) if isinstance(value, tuple) else latest(value)
        for key, value in (context.fields.items() if entered else ())
    }
    return context.but({**changes, "became": Term(dict(became))})


def keeping(context: Term, name: str | None, things: Sequence[Value]) -> Term:
    """The context with these things as the outcome of a named instruction."""
    return context.but(outcome(name, things, len(things), bool(things))) if name else context
