"""The rules that give a keyword its meaning, once that is in the notation."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from .headings import Heading

Data = dict[str, Any]


def word_of(ability: Any) -> str:
    return str(next(iter(ability)) if isinstance(ability, dict) else ability)


def offer_in(ability: Any) -> Data | None:
    """The way of casting its own card that an ability offers, which the keyword then names."""
    if not isinstance(ability, dict):
        return None
    word, keys = word_of(ability), ability.keys() - {"from", "if", "while"}
    conditions = [{"if": ability[key]} for key in ("if", "while") if key in ability]
    if keys == {"alternative_cost"}:
        offer = {"alternative": ability[word]}
    elif keys == {"additional_cost", "optional"} and ability["optional"] == "yes":
        offer = {"additional": ability[word]}
    elif (
        ability.get("may_play") == "self" and len(ability.get("from", ())) == 1 and keys & {"alternative", "additional"}
    ):
        if keys - {"may_play", "alternative", "additional", "only"}:
            return None
        offer = {key: ability[key] for key in ("alternative", "additional") if key in ability}
        offer["from"] = ability["from"][0]
    else:
        return None
    return {**offer, "only": conditions} if conditions else offer


def bodies(heading: Heading, abilities: Sequence[Any], lets: Data, keywords: Collection[str]) -> dict[str, Data]:
    """The `when` and `then` of each rule, by what it is about."""
    given = [value for value, key in heading.keys.items() if heading.declared and heading.declared.slots[key].optional]
    tests = [{"test": f"${value.lower()}"} for value in given if value not in heading.optional]
    found: dict[str, Data] = {}

    def add(about: str, first: Data, then: list[Data]) -> None:
        if then:
            found[about] = {
                "when": [first, *tests, *_letting(lets)],
                "then": then,
            }

    places = list(enumerate(abilities))
    offers = [(place, offer) for place, ability in places if (offer := offer_in(ability))]
    meant = [(place, ability) for place, ability in places if not offer_in(ability)]
    add(
        "means",
        {"keyword": {"ability": heading.pattern()}},
        [
            {"means": {"keyword": "$keyword", "ability": ability, "place": place if len(places) > 1 else None}}
            for place, ability in meant
        ],
    )
    # The rules look for a keyword among an object's own abilities, so one that this one includes is put there.
    inner = [(place, ability) for place, ability in meant if word_of(ability) in keywords]
    casting = inner + [(place, each) for place, each in meant if word_of(each) in ("flash_for", "additional_cost")]
    add(
        "casting",
        {"casts_with": {"card": "$card", "ability": heading.pattern(), "place": "$id"}},
        [{"offers": {"card": "$card", "option": heading.name, **offer, "place": _after(n)}} for n, offer in offers]
        + [{"casts_with": {"card": "$card", "ability": ability, "place": _after(n)}} for n, ability in casting],
    )
    plain = heading.pattern(**{"while": None})
    add(
        "printed",
        {"ability": {"object": "$object", "ability": plain, "id": "$id"}},
        [{"ability": {"object": "$object", "ability": ability, "id": _after(n)}} for n, ability in inner],
    )
    gain = {"effect": "$effect", "object": "$object", "characteristic": "ability", "how": "add", "place": "$place"}
    add(
        "granted",
        {"alters": {**gain, "value": plain, "id": "$id"}},
        [{"alters": {**gain, "value": ability, "id": _after(n)}} for n, ability in inner],
    )
    return found


def action(heading: Heading, abilities: Sequence[Any], lets: Data) -> Data:
    """The player who is told to do it is the "you" of its instructions."""
    told = {heading.name: "$printed" if heading.keys else "_"}
    number = [{"amount": {"of": "$printed", "in": "$context", "is": "$n"}}] * bool(heading.keys)
    steps = [step for ability in abilities for step in ability["spell"]]
    return {
        "when": [{"doing": {"instruction": told, "context": "$context"}}, *number, *_letting(lets)],
        "then": [{"expands": {"instructions": steps, "context": "= context($context.self, $context.actor)"}}],
    }


def _letting(lets: Data) -> list[Data]:
    return [{"let": {name: part}} for name, part in lets.items()]


def other_forms(heading: Heading, key: str) -> Data:
    """A form of the keyword that the heading leaves out is not understood."""
    unread = {"unread": "keyword", "from": "= every_zone()", "text": f"this form of {heading.name}"}
    return {
        "when": [{"keyword": {"ability": {heading.name: "_", "whole": "$keyword"}}}, {"test": f"$keyword.{key}"}],
        "then": [{"means": {"keyword": "$keyword", "ability": unread}}],
    }


def _after(place: int) -> str:
    return f"= joined($id, {place})"
