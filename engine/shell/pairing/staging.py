"""Sets the stage for a card: where it and its helpers stand, and the commands that cast or activate it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import NamedTuple

from ...inference import Value, head, listed
from ...language.spelling import by
from ...notation import mana
from ...notation.functions import within
from . import book
from .cards import Cast, Face
from .deeds import Deed
from .running import Line
from .wants import Want, plain_words, wants

_POOL = "{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"


class Piece(NamedTuple):
    """A helper, or one of the two cards, as set-up places it."""

    name: str
    player: str = "me"
    zone: str = "battlefield"
    notes: tuple[str, ...] = ()
    number: int = 1

    @property
    def entry(self) -> str:
        notes = f" ({', '.join(self.notes)})" if self.notes and self.zone != "library" else ""
        return f"{self.number} " * (self.number > 1) + self.name + notes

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
    helper: str | None = None
    """The one to take, whether or not it fits."""


def foe_of(player: str) -> str:
    return "opp" if player == "me" else "me"


def seat(side: str | None, player: str) -> str:
    return foe_of(player) if side == "opponent" else player


def _pool_for(face: Face, deed: Deed) -> str:
    """Its colored mana, and for the rest as many colors as there can be."""
    generic, symbols = mana.parse(mana.with_x(face.term["cost"], 2))
    if deed.options or not set(symbols) <= set(mana.TYPES):
        return _POOL * (1 if "alternative" in deed.options else 2)
    others = sorted(mana.COLORS, key=lambda color: color in symbols)
    return mana.write(0, [*symbols, *islice(cycle(others), max(generic, 1))])


class Stage:
    """Writes the scenes of one face, played by `player`, with an eye on a face of the other card."""

    def __init__(self, cast: Cast, face: Face, other: Face, player: str = "me") -> None:
        self.cast, self.face, self.other, self.player = cast, face, other, player
        self.foe = foe_of(player)

    @property
    def _minds_mana(self) -> bool:
        return bool((self.face.words | self.other.words) & book.words("minding the mana spent"))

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
        return Piece(name, player, want.zone, tuple(notes), want.number) if name else None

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
            return Piece(self.face.name, self.player, zone, tuple(notes) if zone == "exile" else ())
        given = {note.partition("=")[0] for note in notes}
        counters = self.face.counters_against(self.other).items()
        notes = [*notes, *(f"{kind}={amount}" for kind, amount in counters if kind not in given)]
        kept = tuple(term for term in within(self.face.abilities, "pick") if term["keep"])
        chosen, host = self.other.choice_for(kept, self.foe), self.host()
        notes += [f"chosen={chosen}"] if chosen else []
        notes += [f"on={on or host.name}"] if host else [f"on={on}"] if on else []
        return Piece(self.face.name, self.player, zone, tuple(notes))

    def reads(self, *abilities: Value) -> tuple[Want, ...]:
        return tuple(want for want in wants((self.face.passive, abilities)) if want.how == "each")

    def aimed_at_helpers(self, deed: Deed) -> Iterator[Scene]:
        first = next((want for want in deed.picks if want.how == "target"), None)
        if first is None:
            yield self.doing(deed)
            return
        sides = [self.foe, self.player] if deed.is_harmful else [self.player, self.foe]
        sides = [seat(first.side, self.player)] if first.side else sides
        if first.takes_player:
            as_player = first._replace(filter="player")
            yield from (self.doing(deed, Aim(first, side), as_player) for side in sides[: 1 + first.is_player])
        if not first.is_player:
            yield from (self.doing(deed, Aim(first, side)) for side in sides[: 1 + (not deed.options)])

    def doing(self, deed: Deed, aim: Aim | None = None, as_player: Want | None = None) -> Scene:
        """The scene of one deed, with its target or choice as `aim` says."""
        name, pointed = self.face.name, None
        props: list[Piece] = []
        before: list[Line] = []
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
            if want.zone == "stack" and not before and (spell := self._spell_for(want)):
                player = player or seat(want.side or "opponent", self.player)
                before = [Line(f"set turn {player} main")] * (player != "me")
                # Where it matters what mana was spent, some has to be.
                is_paid = "on_spend" not in self.other.words and not self._minds_mana
                before.append(Line(by(player, f"cast {spell}{' (paid)' * is_paid}")))
                props += [Piece(land, player, number=3) for land in book.helpers("paying")[: 1 - is_paid]]
                pointed = spell if is_aimed else pointed
            elif prop := Piece(aim.helper, aim.player) if aim and aim.helper and is_aimed else self.prop(want, player):
                props.append(prop)
                pointed = prop.name if is_aimed else pointed
        needs = [self.other.role] if aim and aim.other and aim.want.how == "target" else []
        is_arrow = bool(aim and pointed and deed.is_first_target(aim.want))
        answers = [*[f"mode {deed.mode}"] * bool(deed.mode), *filter(None, [None if is_arrow else pointed])]
        answers += filter(None, [self.other.choice_for(deed.text, self.foe)])
        lines = [*before, *[self.own(by(self.player, f"choose {'; '.join(answers)}"))] * bool(answers)]
        lines += [self.own(by(self.player, query)) for query in deed.queries(self.face)]
        pays = deed.verb == "cast" and self._minds_mana
        lines += [Line(by(self.player, f"set pool {_pool_for(self.face, deed)}"))] * pays
        lines.append(self.own(by(self.player, deed.command(self.face, pays) + f" -> {pointed}" * is_arrow), *needs))
        lines += self.resolving(deed.text)
        told = deed.told(self.face, self.player)
        if pointed and aim:
            whose = "" if as_player or aim.want.zone == "stack" else "your " if aim.player == "me" else "opp's "
            target = "yourself" if pointed == "me" == self.player else "you" if pointed == "me" else pointed
            told += f", {'targeting' if aim.want.how == 'target' else 'choosing'} {whose}{target}"
        start = self.placed(deed.zone, deed.notes(self.face)) if deed.zone else None
        return replace(self.scene(told, lines, start, deed.text, props), aim=aim, subject=deed.subject(self.face))

    def _spell_for(self, want: Want) -> str | None:
        """A spell to answer: if possible, one that the other card protects or pays for."""
        minded = [term.value for word in ("countered", "cast") for term in within(self.other.abilities, word)]
        usual = self.cast.helper(want.filter, "spell")
        found = (self.cast.helper((*listed(want.filter), *listed(each)), "spell") for each in minded)
        return next((name for name in found if name and name != usual), usual)

    def scene(
        self, told: str, lines: Iterable[Line], start: Piece | None, ability: Value, props: Iterable[Piece] = ()
    ) -> Scene:
        host = self.host() if start and start.zone == "battlefield" else None
        props = (*filter(None, [host if host and host.zone != "player" else None]), *props)
        return Scene(told, tuple(lines), start, props, self.reads(ability))

    def resolving(self, text: Value) -> list[Line]:
        """With the mana for a "you may pay", and on to the step that a delayed trigger waits for."""
        pays = any(term["by"] is None and within(term.value, "mana") for term in within(text, "pay"))
        lines = [Line(by(self.player, f"set pool {_POOL}"))] * pays + [Line("resolve all")]
        delayed = [term.value for term in within(text, "effect") if head(term.value) == "whenever"]
        for step in [each.value for ability in delayed for each in listed(ability.value) if head(each) == "step"][:1]:
            lines += [Line(f"go {'me ' * (step == 'upkeep')}{step}"), Line("resolve all")]
        return lines
