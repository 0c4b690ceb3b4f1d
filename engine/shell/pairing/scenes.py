"""The situations in which a card does something, worked out from its abilities and those of the other card."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...inference import Term, Value, head, listed
from ...inference.language.terms import terms_in, words_in
from ...language.spelling import by
from ...notation.functions import within
from . import book
from .deeds import Deed, deeds
from .running import Line
from .staging import Aim, Piece, Scene, Stage, foe_of, seat
from .wants import Want, is_player, plain_words, side_of, wants

_STEPS = {"main": "first main phase", "main 2": "second main phase", "combat": "combat"}


class Scenes:
    """Those that need nothing of the other card but that it be there."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.cast, self.player = stage, stage.cast, stage.player
        self.face, self.other = stage.face, stage.other
        self.unstaged: list[Value] = []
        """The triggers whose events no scene brings about."""

    def __iter__(self) -> Iterator[Scene]:
        if self.face.is_a("permanent"):
            yield self.stage.scene(f"{self.face.name} is on the battlefield", (), self.stage.placed(), None)
        for deed in deeds(self.cast, self.face):
            done = list(self.stage.aimed_at_helpers(deed))
            yield from done
            yield from self._misfits(deed)
            yield from self._sequels(done[0], deed.text)
        yield from self._happenings()
        yield from self._other_ways()

    def _misfits(self, deed: Deed) -> Iterator[Scene]:
        """It is aimed at what it could not target, but for what the other card makes of that."""
        targets = [want for want in deed.picks if want.how == "target" and want.zone == "battlefield"]
        changed = [want for want in wants(self.other.passive) if want.how == "each" and want.zone == "battlefield"]
        # Whatever is made a creature can be the target of anything that targets one, which is no news.
        is_recast = self.other.words & (book.words("changing kinds") - {"add_types", "set_types"})
        if targets and changed and is_recast and not targets[0].takes_player:
            fitting = set(self.cast.helpers(targets[0].filter))
            if name := self.cast.helper(changed[0].filter, but=fitting):
                yield self.stage.doing(deed, Aim(targets[0], seat(targets[0].side, self.player), helper=name))

    def _sequels(self, first: Scene, text: Value) -> Iterator[Scene]:
        """What an effect that it starts is waiting for, and what is done with a token that it makes."""
        effects = tuple(term.value for term in within(text, "effect"))
        for ability, pattern in _patterns(effects):
            entries = _entries(ability, pattern) if pattern.head != "step" else []
            for then in (each for entry in entries for each in self._watched(entry, pattern, ability, is_sequel=True)):
                lines = (*(line for line in first.lines if not line.text.startswith("cost ")), *then.lines)
                told = f"{first.told} and then {then.told}"
                yield replace(first, told=told, lines=lines, props=(*first.props, *then.props))
        yield from self._uses(first, text)
        if any(head(each) == "affects" and each.value == "self" and "Creature" in words_in(each) for each in effects):
            yield from self._animated(first)

    def _animated(self, first: Scene) -> Iterator[Scene]:
        """What it does as the creature that it has made itself."""
        done = tuple(line for line in first.lines if not line.text.startswith("cost "))
        for entry in book.entries("scene"):
            if entry.get("always"):
                then = self._written(entry, self.face.name, self.player, {}, None)
                yield replace(first, told=f"{first.told} and then {then.told}", lines=(*done, *then.lines))
        for deed in (deed for deed in deeds(self.cast, self.face) if deed.zone == "battlefield"):
            asked = map(self.stage.own, deed.queries(self.face))
            yield replace(first, lines=(*done, *asked), subject=f"{deed.subject(self.face)}, once it is a creature,")

    def _uses(self, first: Scene, text: Value) -> Iterator[Scene]:
        for token in within(text, "predefined")[:1] if self.other.words & book.words("minding tokens") else ():
            lines = (*first.lines, self.stage.own(f"activate {token.value} (1, paid)"), Line("resolve all"))
            yield replace(first, told=f"{first.told} and then you use the {token.value}", lines=lines)

    def _other_ways(self) -> Iterator[Scene]:
        deed = next((deed for deed in deeds(self.cast, self.face) if deed.verb != "activate"), None)
        if deed is None:
            return
        usual = next(self.stage.aimed_at_helpers(deed))
        costs = [line for line in usual.lines if line.text.startswith("cost ")]
        for entry in book.entries("way"):
            is_called = self.face.words & {*entry.get("own", ())} or self.other.words & {*entry.get("words", ())}
            if not is_called or not self.face.is_a(entry.get("for")):
                continue
            helpers = {"spell": self.cast.helper("spell", "spell"), "land": self.cast.helper("land")}
            parts = {"$cost": costs, "$deed": [line for line in usual.lines if line not in costs]}
            lines: list[Line] = []
            for text in entry["lines"]:
                filled = _filled(text, {**helpers, "it": self.face.name})
                lines += parts.get(text, [self.stage.own(filled) if "$it" in text else Line(filled)])
            start = self.stage.placed(entry["zone"]) if "zone" in entry else None
            told = f"{deed.told(self.face, self.player)} {entry['told']}"
            yield replace(
                usual, told=told, lines=tuple(lines), start=start, subject=f"{usual.subject}, cast {entry['told']},"
            )

    def _happenings(self) -> Iterator[Scene]:
        """What its abilities watch for, and what the other card watches for it to do."""
        staged: set[str] = set()
        for ability, pattern in _patterns(self.face.abilities):
            found = [scene for entry in _entries(ability, pattern) for scene in self._watched(entry, pattern, ability)]
            staged.update(scene.told for scene in found)
            is_own = pattern.head in book.words("brought about by its deeds") and "self" in plain_words(pattern.value)
            self.unstaged += [ability] if not found and not is_own and ability.head == "whenever" else []
            yield from found
            yield from (each for scene in found[:1] for each in self._uses(scene, ability))
        watched = {pattern.head for _, pattern in _patterns(self.other.abilities) if self._could_be(pattern.value)}
        for entry in book.entries("scene"):
            is_called = entry.get("partner") and not watched.isdisjoint(entry["events"])
            is_called = is_called or entry.get("always") or self.other.words & {*entry.get("words", ())}
            is_called = is_called or entry.get("zone") in self.other.reaches and "lines" not in entry
            is_called = is_called or ("lines" in entry and self.face.words & {*entry.get("words", ())})
            if is_called and self.face.is_a(entry.get("for")):
                scene = self._written(entry, self.face.name, self.player, {}, None)
                yield from [scene] if scene.told not in staged else []

    def _could_be(self, wanted: Value) -> bool:
        words = plain_words(wanted)
        return words != ["self"] and not is_player(wanted) and self.face.fits(wanted)

    def _watched(
        self, entry: Mapping[str, Any], pattern: Term, ability: Term, is_sequel: bool = False
    ) -> Iterator[Scene]:
        """Scenes in which an event happens that one of its abilities watches for."""
        subject, words = pattern.value, plain_words(pattern.value)
        side = side_of(pattern["player"]) or side_of(subject)
        if side is None and (side_of(pattern["to"]) == "you" or side_of(_source(pattern)) == "opponent"):
            side = "opponent"
        player = seat(side, self.player)
        kind = pattern["kind"] or "+1/+1"
        fields = {"kind": kind}
        if pattern.head == "step":
            fields |= {
                "step": _STEPS.get(subject, f"{subject} step"),
                "go": "upkeep" if subject == "untap" else subject,
            }
        if "$it" not in entry["told"]:
            if pattern.head in ("step", "created", "milled") or is_player(subject) or "token" in words:
                yield self._written(entry, None, player, fields, ability)
            return
        if "self" in words and not is_sequel and "fits" not in entry and self.face.is_a(entry.get("for")):
            notes = [f"{kind}={chapter - 1}" for chapter in listed(ability["chapter"])[:1] if chapter > 1]
            mine = {**entry, "notes": [*entry.get("notes", ()), *notes]}
            yield self._written(
                mine, self.face.name, player if pattern.head == "targeted" else self.player, fields, ability
            )
        host = self.stage.host()
        if "enchanted" in words and host and host.zone != "player" and entry.get("zone") is None:
            yield self._written({**entry, "zone": "none"}, host.name, host.player, fields, ability)
        elif set(words) - {"self", "enchanted"} and not is_player(subject):
            kinds = [kind for kind in (entry.get("for"), entry.get("fits")) if kind]
            want = Want("each", (*listed(subject), *kinds), "hand", None)
            name = self.cast.helper(want.filter, "spell" if "spell" in kinds else player)
            if "helper" in entry:
                is_free = entry["helper"] not in (self.face.name, self.other.name)
                name = entry["helper"] if is_free and self.cast.is_helper_a(entry["helper"], want.filter) else None
            prop = self.stage.prop(want, player)
            if name:
                notes = [*entry.get("notes", ()), *(prop.notes if prop else ())]
                yield self._written({**entry, "notes": notes}, name, player, fields, ability)

    def _written(
        self, entry: Mapping[str, Any], it: str | None, player: str, fields: Mapping[str, str], ability: Term | None
    ) -> Scene:
        """A scene of facts/checks/pairing.yaml. `it` is this card or a helper."""
        foe, zone, is_own = foe_of(player), entry.get("zone", "battlefield"), it == self.face.name
        ally = self.cast.helper("creature", player, [it or ""])
        enemy = self.cast.helper("creature", foe, [it or "", ally or ""])
        values = {**fields, "it": it, "who": player, "foe": foe, "ally": ally, "enemy": enemy}
        values |= {"victim": "you" if foe == "me" else foe}
        values |= {"player": "you" if player == "me" else player, "whose": "your" if player == "me" else f"{player}'s"}
        texts = [text for text in entry.get("lines", ()) if not (text == "set turn $who main" and player == "me")]
        notes = tuple(_filled(note, values) for note in entry.get("notes", ()))
        extras = ((ally, player, "$ally"), (enemy, foe, "$enemy"))
        props = [Piece(name, whose) for name, whose, word in extras if name and word in "".join(texts)]
        host = self.stage.host() if is_own and zone == "none" else None
        props += [host] if host and host.zone != "player" else []
        if is_own and entry.get("company"):
            alike = self.cast.helper(Term({"type": listed(self.face.term["types"])[-1]}))
            props += [Piece(alike, player, zone, notes, entry["company"])] if alike else []
        if it and not is_own and zone != "none":
            props.append(Piece(it, player, zone, notes))
        # Whatever befalls it, its triggers need something to pick.
        picks = [want for want in wants(self.face.passive if ability is None else ability) if want.how != "each"]
        props += filter(None, (self.stage.prop(want) for want in picks if not want.takes_player))
        aims = any(want.how == "target" and want.takes_player for want in picks)
        lines = [self.stage.own(by(self.player, f"choose {self.stage.foe}"))] * (aims and bool(texts))
        for text in texts:
            filled = _filled(text.lstrip("*"), values).removeprefix("me ")
            if text == "resolve all":
                lines += self.stage.resolving(ability)
            elif is_own and text.startswith("*"):
                lines.append(Line(filled, self.face.role))
            elif is_own and "$it" in text:
                # What the other player does to it is not its own doing.
                is_done_to = text.startswith("$foe") or "->" in text.partition("$it")[0]
                lines.append(Line(filled, None, frozenset({self.face.role})) if is_done_to else self.stage.own(filled))
            else:
                lines.append(Line(filled))
        home = next(iter(listed(ability["from"] if ability else None)), "battlefield")
        # A suspended card has its counters in exile.
        zone = home if zone == "battlefield" and home == "exile" else zone
        start = (None if zone == "none" else self.stage.placed(zone, notes)) if is_own else self.stage.placed(home)
        told = re.sub(r"<(\w+)\|(\w+)>", r"\1" if player == "me" else r"\2", _filled(entry["told"], values))
        return self.stage.scene(told, lines, start, ability, props)


def _patterns(abilities: Sequence[Value]) -> Iterator[tuple[Term, Term]]:
    """Each ability that watches for an event, with the event. One that holds only at times is a grant to itself."""
    grants = tuple(each for each in abilities if head(each) == "affects" and each.value == "self")
    for ability in (*abilities, *(term.value for term in within(grants, "gain"))):
        if isinstance(ability, Term) and ability.head != "cost" and "stack" not in listed(ability["from"]):
            watched = (each for key in book.table("watching") for each in listed(ability[key]))
            yield from ((ability, each) for each in watched if isinstance(each, Term))


def _entries(ability: Term, pattern: Term) -> list[Mapping[str, Any]]:
    entries = [entry for entry in book.entries("scene") if pattern.head in entry.get("events", ())]
    entries = [entry for entry in entries if ability.head in entry.get("abilities", [ability.head])]
    entries = [entry for entry in entries if entry.get("key", pattern.head) in pattern]
    return [entry for entry in entries if pattern.value in entry.get("steps", [pattern.value])]


def _source(pattern: Term) -> Value:
    return tuple(term for term in terms_in(pattern["source"]) if term.head == "controller")


def _filled(text: str, values: Mapping[str, str | None]) -> str:
    return re.sub(r"\$(\w+)", lambda found: values.get(found[1]) or found[0], text)
