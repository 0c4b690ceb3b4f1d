"""Puts a scene of one card together with a place for the other, and writes the script."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ...inference import Value, head, listed
from ...inference.language.terms import terms_in, words_in
from ...language.spelling import by
from . import book
from .cards import Cast, Face, printed_part
from .deeds import deeds
from .running import Line
from .scenes import Scenes
from .staging import Aim, Piece, Scene, Stage, foe_of, seat
from .wants import Want, wants


@dataclass(frozen=True)
class Stance:
    """How the other card is there."""

    told: str
    """A phrase that follows "with"."""
    piece: Piece | None = None
    props: tuple[Piece, ...] = ()
    lines: tuple[Line, ...] = ()
    """What it does first."""
    given: tuple[Line, ...] = ()
    """Set-up, such as a life total."""
    empty: str | None = None
    """A zone that takes no helpers."""
    shares_props: bool = False
    """The scene goes on with the helpers that it has shielded."""
    is_attached: bool = False
    is_older: bool = False
    lasts: bool = False
    """What it did first left an effect behind."""
    rank: int = 0


@dataclass(frozen=True)
class Trial:
    face: Face
    other: Face
    scene: Scene
    stance: Stance
    props: tuple[Piece, ...]
    rank: float = 0

    @cached_property
    def script(self) -> tuple[Line, ...]:
        """Helpers arrive first, so that a choice left to itself falls on them."""
        stance, mine, theirs = self.stance, self.face.role, self.other.role
        start = _placing(self.scene.start, mine)
        standing = _placing(stance.piece, theirs, *[mine] * stance.is_attached)
        props, its_props = ([each for each in some if each.zone != stance.empty] for some in (self.props, stance.props))
        if stance.lines and not self.scene.aim_is_other:
            shared = {each[:3] for each in its_props if stance.shares_props}
            props = [each for each in props if each[:3] not in shared]
            first = [*_set_up(its_props), *stance.given, *standing, *stance.lines]
            return (*first, *_set_up(props), *start, *self.scene.lines)
        cards = [*standing, *start] if stance.is_older else [*start, *standing]
        return (*_set_up((*props, *its_props)), *stance.given, *cards, *stance.lines, *self.scene.lines)

    @property
    def is_passive(self) -> bool:
        """The card only stands by while things happen to others."""
        mine = self.face.role
        return not any(mine in line.needs and not line.text.startswith("choose") for line in self.scene.lines)

    @property
    def opening(self) -> int:
        """The place of the last line before the scene's own."""
        return len(self.script) - len(self.scene.lines) - 1


def _placing(piece: Piece | None, role: int, *others: int) -> list[Line]:
    return [Line(f"{piece.place}: {piece.entry}", role, frozenset({role, *others}))] if piece else []


def _set_up(props: Iterable[Piece]) -> list[Line]:
    places: dict[str, dict[tuple[str, tuple[str, ...]], Piece]] = {}
    for prop in props:
        held, key = places.setdefault(prop.place, {}), (prop.name, prop.notes)
        held[key] = max(prop, held.get(key, prop), key=lambda each: each.number)
    return [Line(f"{place}: {'; '.join(each.entry for each in held.values())}") for place, held in places.items()]


class Planner:
    """The trials in which one face acts, and a face of the other card looks on or is picked."""

    def __init__(self, cast: Cast, face: Face, other: Face) -> None:
        self.face, self.other = face, other
        self.stage = Stage(cast, face, other)
        self.scenes = Scenes(self.stage)
        self._sides = {player: Stage(cast, other, face, player) for player in ("me", "opp")}

    def trials(self) -> Iterator[Trial]:
        scenes = list(self.scenes)
        for stance in (each for plain in self._stances() for each in self._circumstances(plain)):
            for place, scene in enumerate(scenes):
                yield from self._furnished(scene, stance, stance.rank + place)
        yield from self._aimed()
        yield from self._fights()

    def _circumstances(self, stance: Stance) -> Iterator[Stance]:
        """As it is, and in each strait that one of the cards is made for."""
        yield stance
        for entry in book.entries("circumstance"):
            if any(each.words.issuperset(words) for each in (self.face, self.other) for words in entry["words"]):
                told, given = f"{stance.told} ({entry['circumstance']})", tuple(map(Line, entry["lines"]))
                yield replace(stance, told=told, given=given, empty=entry.get("empty"), rank=stance.rank + 2)

    def _furnished(self, scene: Scene, stance: Stance, rank: int) -> Iterator[Trial]:
        """With what the card counts, and again one short of that, since the other card may make up the number."""
        on_battlefield = scene.start is not None and scene.start.zone == "battlefield"
        if stance.is_attached and not on_battlefield:
            return
        if stance.is_older and (scene.lines or not on_battlefield or self.face.name == self.other.name):
            return
        is_twin = self.face.name == self.other.name and stance.piece is not None and stance.piece.player == "me"
        if is_twin and on_battlefield and self.face.fits("legendary"):
            return
        full = tuple(prop for want in scene.reads for prop in self._props(self.stage, want))
        yield Trial(self.face, self.other, scene, stance, (*scene.props, *full), rank)
        if any(self._might_count(want) for want in scene.reads):
            short = [want._replace(number=want.number - 1 - self._counts_itself(want, scene)) for want in scene.reads]
            fewer = tuple(prop for want in short if want.number > 0 for prop in self._props(self.stage, want))
            yield Trial(self.face, self.other, scene, stance, (*scene.props, *fewer), rank - 0.5)

    def _might_count(self, want: Want) -> bool:
        # To be one more card in a graveyard is nothing in particular.
        is_counted = self.other.fits(want.filter) and (want.zone == "battlefield" or printed_part(want.filter) != ())
        return not want.is_player and (is_counted or self.other.changes_kinds)

    def _counts_itself(self, want: Want, scene: Scene) -> bool:
        is_there = scene.start is not None and scene.start.zone == want.zone
        return is_there and self.face.fits(want.filter) and "another" not in listed(want.filter)

    def _props(self, stage: Stage, want: Want) -> list[Piece]:
        players = (
            [seat(want.side, stage.player)]
            if want.side or (want.number > 1 and want.zone != "library")
            else ["me", "opp"]
        )
        players = players[:1] if want.zone not in ("battlefield", "library") else players
        return [prop for player in players if (prop := stage.prop(want, player))]

    def _standing(self, player: str, zone: str = "battlefield", rank: int = 0) -> Stance:
        stage, name = self._sides[player], self.other.name
        whose = "your" if player == "me" else "opp's"
        props = [prop for want in stage.reads() for prop in self._props(stage, want)]
        if zone != "battlefield":
            return Stance(f"{name} in {whose} {zone}", stage.placed(zone), tuple(props), rank=rank)
        host = stage.host()
        props += [host] if host and host.zone != "player" else []
        piece = stage.placed()
        choice = next((note.partition("=")[2] for note in piece.notes if note.startswith("chosen=")), None)
        counters = [note.split("=") for note in piece.notes if not note.startswith(("chosen=", "on="))]
        notes = [f"choosing {choice}"] * bool(choice) + [
            f"{n} {kind} counter{'s' * (n != '1')}" for kind, n in counters
        ]
        told = f"{whose} {name}" + f" ({', '.join(notes)})" * bool(notes)
        return Stance(told, piece, tuple(props), rank=rank)

    def _stances(self) -> Iterator[Stance]:
        face, other = self.face, self.other
        players = ["me", "opp"] if book.words("taking sides") & (face.words | other.words) else ["me"]
        looked_at = {want.zone for want in wants(face.abilities) if want.how == "each" and other.fits(want.filter)}
        for rank, player in enumerate(players):
            if other.is_a("permanent"):
                standing = self._standing(player, rank=2 * rank)
                yield from self._attached(standing, player)
                yield standing
                if "affects" in face.words and "affects" in other.words:
                    yield replace(standing, is_older=True, rank=3)
            if "graveyard" in other.homes or "graveyard" in looked_at:
                yield self._standing(player, "graveyard", 2 + 2 * rank)
            yield from self._earlier(player, 1 + 2 * rank)
        if "split second" in other.words:
            yield from filter(None, [self._picked(Want("target", "spell", "stack", None), "opp")])

    def _attached(self, standing: Stance, player: str) -> Iterator[Stance]:
        enchants = [ability.value for ability in self.other.abilities if head(ability) == "enchant"]
        host = self._sides[player].host()
        if host and host.zone != "player" and self.face.fits((*listed(enchants[0] if enchants else "creature"),)):
            piece = self._sides[player].placed(on=self.face.name)
            if enchants or player == "me":
                yield replace(standing, told=f"{standing.told} on it", piece=piece, props=(), is_attached=True)

    def _earlier(self, player: str, rank: int) -> Iterator[Stance]:
        """After it has been cast or activated, where that leaves something behind."""
        stage = self._sides[player]
        looks_back = bool(book.words("looking back") & self.face.words)
        for deed in deeds(stage.cast, self.other):
            text = set(words_in(deed.text))
            is_shield = bool(book.words("shielding") & set(words_in(_started(deed.text))))
            lasts = is_shield or any(head(effect) not in ("affects", "regenerate") for effect in _started(deed.text))
            is_wanted = lasts or (looks_back and deed.verb == "cast" and not deed.options and player == "me")
            if not is_wanted or (player == "opp" and deed.verb != "activate" and not self.other.is_quick):
                continue
            if deed.verb == "play" or (player == "opp" and "loyalty" in text):
                continue
            scene = next(stage.aimed_at_helpers(deed))
            lines = [
                line for line in scene.lines if not line.text.removeprefix("opp ").startswith(("cost ", "yields "))
            ]
            lines = lines[: lines.index(Line("resolve all")) + 1]
            lines += [Line("set turn me main")] * any(line.text.startswith("set turn") for line in lines)
            shielded = (prop for want in scene.reads * is_shield for prop in self._props(stage, want))
            stance = Stance(f"after {scene.told}", scene.start, (*scene.props, *shielded), tuple(lines), rank=rank)
            yield replace(
                stance, lasts=lasts, shares_props=is_shield and all(want.how == "target" for want in deed.picks)
            )

    def _aimed(self) -> Iterator[Trial]:
        """It targets or chooses the other card."""
        for deed in deeds(self.stage.cast, self.face):
            for want in deed.picks:
                if want.is_player or not self.other.fits(want.filter) or (deed.verb == "cast" and deed.options):
                    continue
                is_harmful = deed.is_harmful and want.how == "target"
                sides = ["opponent", "you"] if is_harmful else ["you"]
                for player in (seat(side, "me") for side in ([want.side] if want.side else sides)):
                    if (stance := self._picked(want, player)) is None:
                        continue
                    scene = self.stage.doing(deed, Aim(want, player, other=True))
                    props = (prop for each in scene.reads for prop in self._props(self.stage, each))
                    yield Trial(self.face, self.other, scene, stance, (*scene.props, *props), 1)

    def _picked(self, want: Want, player: str) -> Stance | None:
        if want.zone == "battlefield":
            if not self.other.is_a("permanent"):
                return None
            stance = self._standing(player)
            notes = [
                note
                for word, note in book.table("statuses").items()
                if word == "tapped" and word in listed(want.filter)
            ]
            return replace(stance, piece=stance.piece and stance.piece._replace(notes=(*stance.piece.notes, *notes)))
        if want.zone != "stack":
            return self._standing(player, want.zone) if self.other.term is self.other.card.faces[0] else None
        stage = self._sides[player]
        deed = next((deed for deed in deeds(stage.cast, self.other) if deed.verb == "cast"), None)
        if deed is None:
            return None
        scene = next(stage.aimed_at_helpers(deed))
        lines = [line for line in scene.lines if not line.text.removeprefix("opp ").startswith("cost ")]
        lines = [*[Line("set turn opp main")] * (player == "opp"), *lines[: lines.index(Line("resolve all"))]]
        return Stance(f"{self.other.name} on the stack", None, scene.props, tuple(lines))

    def _fights(self) -> Iterator[Trial]:
        """Combat between the two, where an ability singles out creatures like the other."""
        face, other = self.face, self.other
        if not (face.is_a("creature") and other.is_a("creature")) or face.name == other.name:
            return
        terms = list(terms_in(face.abilities))
        named = [term.value for term in terms if term.head == "protection"]
        named += [term["other"] for term in terms if term.head in ("blocked_by", "blocks_creature")]
        if not any(other.fits(each) and set(listed(each)) - {"creature", "anything"} for each in named):
            return
        both = frozenset({face.role, other.role})
        stance = self._standing("opp")
        for player, attacker, blocker in (("me", face, other), ("opp", other, face)):
            lines = [Line("set turn opp main")] * (player == "opp")
            lines += [Line(by(player, f"attack {attacker.name}"), attacker.role, both)]
            lines += [Line(by(foe_of(player), f"block {blocker.name} -> {attacker.name}"), None, both)]
            lines += [Line("go damage"), Line("resolve all")]
            told = f"{attacker.name} attacks and {blocker.name} blocks"
            scene = Scene(told, tuple(lines), self.stage.placed(), is_fight=True)
            yield Trial(face, other, scene, stance, (), 2)


def _started(text: Value) -> tuple[Value, ...]:
    """The effects that it leaves behind, on something besides itself."""
    lasting = [term for term in terms_in(text) if term.head in book.words("lasting")]
    effects = (term if term.head == "regenerate" else term.value for term in lasting)
    return tuple(each for each in effects if not (head(each) in ("affects", "regenerate") and each.value == "self"))
