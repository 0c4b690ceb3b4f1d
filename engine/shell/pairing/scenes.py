"""The situations in which a card does something, worked out from its abilities and those of the other card."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...inference import Term, Value, head, listed
from ...inference.language.terms import terms_in, words_in
from ...notation.functions import within
from . import book
from .cards import Cast, Face
from .running import Line
from .wants import Want, is_player, plain_words, side_of, wants

MOST_MODES = 4
_POOL = "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"
_WATCHING = ("whenever", "if_would", "prevent", "cant", "for", "never_triggers", "triggers_again", "if_produces")
_STEPS = {"main": "first main phase", "main 2": "second main phase", "combat": "combat"}


class Piece(NamedTuple):
    """A helper, or one of the two cards, as set-up places it."""

    name: str
    player: str = "me"
    zone: str = "battlefield"
    notes: tuple[str, ...] = ()
    count: int = 1

    @property
    def entry(self) -> str:
        notes = f" ({', '.join(self.notes)})" if self.notes and self.zone != "library" else ""
        return f"{self.count} " * (self.count > 1) + self.name + notes

    @property
    def place(self) -> str:
        return self.player + ("" if self.zone == "battlefield" else f" {self.zone}")


@dataclass(frozen=True)
class Scene:
    told: str
    """What goes on, as a clause."""
    lines: tuple[Line, ...] = ()
    start: Piece | None = None
    """The card, unless a line brings it."""
    props: tuple[Piece, ...] = ()
    """The helpers that the lines need."""
    reads: tuple[Want, ...] = ()
    """What the card counts or looks at."""
    aim: Aim | None = None
    is_fight: bool = False
    subject: str = ""
    """What has the cost that is asked about."""

    @property
    def aim_is_other(self) -> bool:
        return self.aim is not None and self.aim.other


class Aim(NamedTuple):
    """What a scene's ability is pointed at."""

    want: Want
    player: str
    other: bool = False
    """It is the other card, and not a helper."""


def foe_of(player: str) -> str:
    return "opp" if player == "me" else "me"


def seat(side: str | None, player: str) -> str:
    return foe_of(player) if side == "opponent" else player


def by(player: str, text: str) -> str:
    return text if player == "me" else f"{player} {text}"


class Stage:
    """Writes the scenes of one face, played by `player`, with an eye on a face of the other card."""

    def __init__(self, cast: Cast, face: Face, other: Face, player: str = "me") -> None:
        self.cast, self.face, self.other, self.player = cast, face, other, player
        self.foe = foe_of(player)
        self.unstaged: list[Value] = []
        """The abilities whose events no scene brings about."""
        self._passive = tuple(each for each in face.abilities if head(each) not in ("cost", "special"))

    def own(self, text: str, *others: int) -> Line:
        return Line(text, self.face.role, frozenset({self.face.role, *others}))

    def prop(self, want: Want, player: str | None = None) -> Piece | None:
        """A helper for what an ability of this face asks for."""
        player = player or seat(want.side, self.player)
        words = plain_words(want.filter)
        said = listed(want.filter)
        if want.is_player or want.zone == "stack" or words in (["self"], ["enchanted"]):
            return None
        wanted = (*listed(want.filter), *["permanent"] * (want.zone == "battlefield"))
        name = self.cast.helper(wanted, player)
        notes = [note for word, note in book.table("statuses").items() if word in said]
        kinds = [part.value for part in listed(want.filter) if head(part) == "has_counter"]
        notes += [f"{'+1/+1' if kind == 'any' else kind}=1" for kind in kinds]
        return Piece(name, player, want.zone, tuple(notes), want.count) if name else None

    def host(self) -> Piece | None:
        """What it is attached to, as an Aura or Equipment. That may be a player."""
        wanted = next((want for each in self.face.abilities if head(each) == "enchant" for want in wants(each)), None)
        if wanted is None:
            return (
                self.prop(Want("target", "creature", "battlefield", "you")) if "enchanted" in self.face.words else None
            )
        if wanted.is_player:
            return Piece(self.foe, zone="player")
        return self.prop(wanted._replace(zone="battlefield"))

    def placed(self, zone: str = "battlefield", notes: Sequence[str] = (), on: str | None = None) -> Piece:
        if zone != "battlefield":
            return Piece(self.face.name, self.player, zone)
        given = {note.partition("=")[0] for note in notes}
        counters = self.face.counters_against(self.other).items()
        notes = [*notes, *(f"{kind}={amount}" for kind, amount in counters if kind not in given)]
        chosen, host = self.face.choice_against(self.other, self.foe), self.host()
        notes += [f"chosen={chosen}"] if chosen else []
        notes += [f"on={on or host.name}"] if host else [f"on={on}"] if on else []
        return Piece(self.face.name, self.player, zone, tuple(notes))

    def reads(self, *abilities: Value) -> tuple[Want, ...]:
        return tuple(want for want in wants((self._passive, abilities)) if want.how == "each")

    def scenes(self) -> Iterator[Scene]:
        """Those that need nothing of the other card but that it be there."""
        if self.face.is_a("permanent"):
            yield self._scene(f"{self.face.name} is on the battlefield", (), self.placed(), None)
        for deed in self.deeds():
            yield from self.aimed_at_helpers(deed)
        yield from self._happenings()
        yield from self._other_ways()

    def deeds(self) -> Iterator[Deed]:
        """Each way to cast or play it, and each activated ability."""
        face = self.face
        text = tuple(each for each in self._passive if head(each) != "whenever" or "self" in words_in(each.value))
        if face.is_a("land") and face.is_playable:
            yield Deed("play", (), text)
        elif face.is_playable:
            for mode in _modes(text):
                yield Deed("cast", (), text, mode)
            for option in self.cast.options(face):
                zone = "graveyard" if option in book.words("cast from the graveyard") else None
                yield Deed("cast", (option,), text, zone=zone)
        activated = [each for each in face.abilities if head(each) == "cost" or _is_unread_activated(each)]
        for place, ability in enumerate(activated, 1):
            zone = next(iter(listed(ability["from"])), "battlefield")
            if ability.head == "cost" and (zone != "battlefield" or face.is_a("permanent")):
                for mode in _modes(ability):
                    yield Deed("activate", (str(place),), ability, mode, zone, len(activated) == 1)
        for ability in face.abilities:
            if head(ability) == "special" and ability["keyword"] and "hand" in listed(ability["from"]):
                yield Deed("activate", (ability["keyword"],), ability, zone="hand")

    def aimed_at_helpers(self, deed: Deed) -> Iterator[Scene]:
        first = next((want for want in deed.picks if want.how == "target"), None)
        if first is None:
            yield self.doing(deed)
            return
        sides = [self.foe, self.player] if book.words("harmful") & set(words_in(deed.text)) else [self.player, self.foe]
        sides = [seat(first.side, self.player)] if first.side else sides
        if first.takes_player:
            as_player = first._replace(filter="player")
            yield from (self.doing(deed, Aim(first, side), as_player) for side in sides[: 1 + first.is_player])
        if not first.is_player:
            yield from (self.doing(deed, Aim(first, side)) for side in sides[: 1 + (not deed.options)])

    def doing(self, deed: Deed, aim: Aim | None = None, as_player: Want | None = None) -> Scene:
        """The scene of one deed, with its target or choice as `aim` says."""
        name, props, before, pointed = self.face.name, [], [], None
        if aim and aim.other:
            pointed = self.other.name
            pointed = f"{pointed} #2" if pointed == name and aim.player == self.player else pointed
        elif aim and as_player:
            pointed = aim.player
        for want in deed.picks:
            is_aimed = aim is not None and want == aim.want
            if is_aimed and pointed:
                continue
            player = aim.player if aim and is_aimed else None
            if want.zone == "stack" and not before and (spell := self.cast.helper(want.filter, "spell")):
                player = player or seat(want.side or "opponent", self.player)
                before = [Line(f"set turn {player} main")] * (player != "me")
                before.append(Line(by(player, f"cast {spell} (paid)")))
                pointed = spell if is_aimed else pointed
            elif prop := self.prop(want, player):
                props.append(prop)
                pointed = prop.name if is_aimed else pointed
        needs = [self.other.role] if aim and aim.other and aim.want.how == "target" else []
        is_arrow = bool(aim and pointed and deed.is_first_target(aim.want))
        answers = [*[f"mode {deed.mode}"] * bool(deed.mode), *filter(None, [None if is_arrow else pointed])]
        lines = [*before, *[self.own(by(self.player, f"choose {'; '.join(answers)}"))] * bool(answers)]
        lines += [self.own(by(self.player, query)) for query in deed.queries(self.face)]
        lines.append(self.own(by(self.player, deed.command(self.face) + f" -> {pointed}" * is_arrow), *needs))
        lines += self._resolving(deed.text)
        told = deed.told(self.cast, self.face, self.player)
        if pointed and aim:
            whose = "" if as_player or aim.want.zone == "stack" else "your " if aim.player == "me" else "opp's "
            target = "yourself" if pointed == "me" == self.player else "you" if pointed == "me" else pointed
            told += f", {'targeting' if aim.want.how == 'target' else 'choosing'} {whose}{target}"
        start = self.placed(deed.zone, deed.notes(self.face)) if deed.zone else None
        return replace(self._scene(told, lines, start, deed.text, props), aim=aim, subject=deed.subject(self.face))

    def _scene(
        self, told: str, lines: Iterable[Line], start: Piece | None, ability: Value, props: Iterable[Piece] = ()
    ) -> Scene:
        host = self.host() if start and start.zone == "battlefield" else None
        props = (*filter(None, [host if host and host.zone != "player" else None]), *props)
        return Scene(told, tuple(lines), start, props, self.reads(ability))

    def _resolving(self, text: Value) -> list[Line]:
        """With the mana for a "you may pay", and on to the step that a delayed trigger waits for."""
        pays = any(term["by"] is None and within(term.value, "mana") for term in within(text, "pay"))
        lines = [Line(by(self.player, f"set pool {_POOL}"))] * pays + [Line("resolve all")]
        delayed = [term.value for term in within(text, "effect") if head(term.value) == "whenever"]
        for step in [each.value for ability in delayed for each in listed(ability.value) if head(each) == "step"][:1]:
            lines += [Line(f"go {'me ' * (step == 'upkeep')}{step}"), Line("resolve all")]
        return lines

    def _other_ways(self) -> Iterator[Scene]:
        deed = next((deed for deed in self.deeds() if deed.verb != "activate"), None)
        if deed is None:
            return
        usual = next(self.aimed_at_helpers(deed))
        costs = [line for line in usual.lines if line.text.startswith("cost ")]
        for entry in book.entries("way"):
            is_own = entry.get("for") == "spell" and "$cost" in entry["lines"] and self.face.words & {*entry["words"]}
            if not (is_own or self.other.words & {*entry["words"]}) or not self.face.is_a(entry.get("for")):
                continue
            helpers = {"spell": self.cast.helper("spell", "spell"), "land": self.cast.helper("land")}
            parts = {"$cost": costs, "$deed": [line for line in usual.lines if line not in costs]}
            lines: list[Line] = []
            for text in entry["lines"]:
                filled = _filled(text, {**helpers, "it": self.face.name})
                lines += parts.get(text, [self.own(filled) if "$it" in text else Line(filled)])
            start = self.placed(entry["zone"]) if "zone" in entry else None
            told = f"{deed.told(self.cast, self.face, self.player)} {entry['told']}"
            yield replace(
                usual, told=told, lines=tuple(lines), start=start, subject=f"{usual.subject}, cast {entry['told']},"
            )

    def _happenings(self) -> Iterator[Scene]:
        """What its abilities watch for, and what the other card watches for it to do."""
        staged: set[str] = set()
        for ability, pattern in _patterns(self.face):
            found = [scene for entry in _entries(pattern) for scene in self._watched(entry, pattern, ability)]
            staged.update(scene.told for scene in found)
            is_own = pattern.head in ("cast", "cycled", "activated", "enters") and "self" in plain_words(pattern.value)
            self.unstaged += [ability] if not found and not is_own and ability.head == "whenever" else []
            yield from found
        watched = {pattern.head for _, pattern in _patterns(self.other) if self._could_be(pattern.value)}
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

    def _watched(self, entry: Mapping[str, Any], pattern: Term, ability: Term) -> Iterator[Scene]:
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
            if pattern.head in ("step", "created", "milled") or is_player(subject):
                yield self._written(entry, None, player, fields, ability)
            return
        if "self" in words and "fits" not in entry and self.face.is_a(entry.get("for")):
            notes = [f"{kind}={chapter - 1}" for chapter in listed(ability["chapter"])[:1] if chapter > 1]
            mine = {**entry, "notes": [*entry.get("notes", ()), *notes]}
            yield self._written(
                mine, self.face.name, player if pattern.head == "targeted" else self.player, fields, ability
            )
        host = self.host()
        if "enchanted" in words and host and host.zone != "player" and entry.get("zone") is None:
            yield self._written({**entry, "zone": "none"}, host.name, host.player, fields, ability)
        elif set(words) - {"self", "enchanted"} and not is_player(subject):
            kinds = [kind for kind in (entry.get("for"), entry.get("fits")) if kind]
            want = Want("each", (*listed(subject), *kinds), "hand", None)
            name = self.cast.helper(want.filter, "spell" if "spell" in kinds else player)
            if "helper" in entry:
                is_free = entry["helper"] not in (self.face.name, self.other.name)
                name = entry["helper"] if is_free and self.cast.is_helper_a(entry["helper"], want.filter) else None
            prop = self.prop(want, player)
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
        values |= {"player": "you" if player == "me" else player, "whose": "your" if player == "me" else f"{player}'s"}
        texts = [text for text in entry.get("lines", ()) if not (text == "set turn $who main" and player == "me")]
        notes = tuple(_filled(note, values) for note in entry.get("notes", ()))
        extras = ((ally, player, "$ally"), (enemy, foe, "$enemy"))
        props = [Piece(name, whose) for name, whose, word in extras if name and word in "".join(texts)]
        if is_own and entry.get("company"):
            alike = self.cast.helper(Term({"type": listed(self.face.term["types"])[-1]}))
            props += [Piece(alike, player, zone, notes, entry["company"])] if alike else []
        if it and not is_own and zone != "none":
            props.append(Piece(it, player, zone, notes))
        # Whatever befalls it, its triggers need something to pick.
        picks = [want for want in wants(self._passive if ability is None else ability) if want.how != "each"]
        props += filter(None, (self.prop(want) for want in picks if not want.takes_player))
        aims = any(want.how == "target" and want.takes_player for want in picks)
        lines = [self.own(by(self.player, f"choose {self.foe}"))] * (aims and bool(texts))
        for text in texts:
            filled = _filled(text.lstrip("*"), values).removeprefix("me ")
            if text == "resolve all":
                lines += self._resolving(ability)
            elif is_own and text.startswith("*"):
                lines.append(Line(filled, self.face.role))
            elif is_own and "$it" in text:
                # What the other player does to it is not its own doing.
                is_done_to = text.startswith("$foe") or "->" in text.partition("$it")[0]
                lines.append(Line(filled, None, frozenset({self.face.role})) if is_done_to else self.own(filled))
            else:
                lines.append(Line(filled))
        home = next(iter(listed(ability["from"] if ability else None)), "battlefield")
        start = (None if zone == "none" else self.placed(zone, notes)) if is_own else self.placed(home)
        told = re.sub(r"<(\w+)\|(\w+)>", r"\1" if player == "me" else r"\2", _filled(entry["told"], values))
        return self._scene(told, lines, start, ability, props)


@dataclass(frozen=True)
class Deed:
    """One way to cast or play a card, or to activate it."""

    verb: str
    options: tuple[str, ...]
    whole: Value
    mode: int | None = None
    zone: str | None = None
    """Where the card starts, unless that is in hand to be cast."""
    is_sole: bool = False

    @property
    def text(self) -> Value:
        """With the other modes left out."""
        return _in_mode(self.whole, self.mode) if self.mode else self.whole

    @property
    def picks(self) -> list[Want]:
        return [want for want in wants(self.text) if want.how != "each"]

    def is_first_target(self, want: Want) -> bool:
        """Whether an arrow can name it."""
        parts = [each for each in listed(self.whole) if head(each) in ("spell", "enchant", "cost")]
        targets = [each for each in wants(tuple(parts)) if each.how == "target"]
        return targets[:1] == [want] and not self.mode

    def _x(self, face: Face) -> list[str]:
        cost = face.term["cost"] if self.verb == "cast" else self.whole["cost"] if self.verb == "activate" else None
        return ["x=2"] if "X" in str(cost) else []

    def _loyalty(self) -> Value:
        costs = within(self.whole["cost"], "loyalty") if self.verb == "activate" else ()
        return costs[0].value if costs else None

    def _taps_for_mana(self) -> bool:
        return (
            self.verb == "activate" and "tap_symbol" in listed(self.whole["cost"]) and bool(within(self.whole, "add"))
        )

    def _costs_mana(self) -> bool:
        return self.verb == "cast" or (self.verb == "activate" and bool(within(self.whole, "mana")))

    def notes(self, face: Face) -> list[str]:
        needed, printed = self._loyalty(), face.term["loyalty"]
        is_short = isinstance(needed, int) and isinstance(printed, int) and printed <= -needed
        return [f"loyalty={1 - needed}"] if is_short else []

    def queries(self, face: Face) -> list[str]:
        if self._taps_for_mana() and not self._costs_mana():
            return [f"yields {face.name}"]
        options = _bracketed([*self.options, *self._x(face)])
        return [] if self.verb == "play" else [f"cost {face.name}{options}"]

    def command(self, face: Face) -> str:
        if self.is_sole and self._taps_for_mana() and not self._costs_mana() and not self._x(face):
            return f"tap {face.name}"
        options = [*self.options, *self._x(face), *["paid"] * (self.verb != "play")]
        return f"{self.verb} {face.name}{_bracketed(options)}"

    def told(self, cast: Cast, face: Face, player: str) -> str:
        verb = "tap" if self._taps_for_mana() and self.is_sole else self.verb
        opening = f"you {verb}" if player == "me" else f"{player} {verb}s"
        extras = [f"mode {self.mode}"] * bool(self.mode) + ["X = 2"] * bool(self._x(face))
        if verb == "tap":
            return f"{opening} {face.name} for mana"
        if self.verb != "activate":
            options = list(map(_option, self.options))
            return f"{opening} {face.name}" + f" with {' and '.join([*options, *extras])}" * bool(options or extras)
        return f"{opening} {self.ability_name(face)}" + f" with {' and '.join(extras)}" * bool(extras)

    def subject(self, face: Face) -> str:
        if self.verb == "activate":
            return self.ability_name(face)
        return face.name + "".join(f" with {_option(option)}" for option in self.options)

    def ability_name(self, face: Face) -> str:
        loyalty, place = self._loyalty(), self.options[0]
        label = f"{loyalty:+d}" if isinstance(loyalty, int) and loyalty else self.whole["keyword"]
        ordinal = dict(zip("12345", ("first", "second", "third", "fourth", "fifth"), strict=True)).get(place)
        label = label or ("" if self.is_sole else ordinal or f"number {place}")
        return f"{face.name}'s {label} ability".replace("  ", " ")


def _option(word: str) -> str:
    return {"alternative": "its alternative cost", "additional": "its additional cost"}.get(word, word)


def _bracketed(options: Sequence[str]) -> str:
    return f" ({', '.join(options)})" if options else ""


def _is_unread_activated(ability: Value) -> bool:
    return head(ability) == "unread" and ability.value == "activated"


def _modes(text: Value) -> list[int | None]:
    modal = within(text, "modes")
    return list(range(1, min(len(listed(modal[0].value)), MOST_MODES) + 1)) if modal else [None]


def _in_mode(value: Value, mode: int) -> Value:
    if isinstance(value, tuple):
        return tuple(_in_mode(each, mode) for each in value)
    if not isinstance(value, Term):
        return value
    if value.head == "modes":
        return listed(value.value)[mode - 1 : mode]
    return Term({key: _in_mode(held, mode) for key, held in value.fields.items()})


def _patterns(face: Face) -> Iterator[tuple[Term, Term]]:
    """Each ability that watches for an event, with the event."""
    for ability in face.abilities:
        if isinstance(ability, Term) and ability.head != "cost":
            for pattern in (each for key in _WATCHING for each in listed(ability[key]) if isinstance(each, Term)):
                yield ability, pattern


def _entries(pattern: Term) -> list[Mapping[str, Any]]:
    entries = [entry for entry in book.entries("scene") if pattern.head in entry.get("events", ())]
    return [entry for entry in entries if pattern.value in entry.get("steps", [pattern.value])]


def _source(pattern: Term) -> Value:
    return tuple(term for term in terms_in(pattern["source"]) if term.head == "controller")


def _filled(text: str, values: Mapping[str, str | None]) -> str:
    return re.sub(r"\$(\w+)", lambda found: values.get(found[1]) or found[0], text)
