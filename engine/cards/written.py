"""Cards, tokens and missing facts written in knowledge files."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from ..inference.language.files import Item, suggest
from ..inference.language.terms import Term, Value, freeze, listed
from ..notation.words import CHOICES, Notation, NotationError
from .designed import is_text, plain_face, subtypes_in
from .model import Card
from .names import JOINT, Name, fold, names_of
from .printed import LAND_COLORS, Record, colors_in, in_order, is_split, shown_colors
from .reading import Readings, Subtypes

KINDS = ("card", "token", "second_face", "color_indicator", "battle")
LAYOUTS = (
    *("normal", "split", "aftermath", "flip", "transform", "modal_dfc", "meld", "adventure", "prepare"),
    *("saga", "class", "case", "leveler", "mutate", "prototype"),
)
_OTHER_LAYOUTS = ("planar", "scheme", "vanguard", "augment", "host", "token", "double_faced_token")
"""Those of real cards from outside the usual game, which `card NAME --notation` may print."""
_SYNC = "(run 'judgecall sync' to get it)"


def _symbol_colors(value: Value) -> set[str]:
    if isinstance(value, Term | tuple):
        members = value.fields.values() if isinstance(value, Term) else value
        return set().union(*map(_symbol_colors, members))
    return colors_in(value) if isinstance(value, str) else set()


def identity_of(face: Term) -> set[str]:
    """A face's share of its card's color identity."""
    lands = {LAND_COLORS[subtype] for subtype in listed(face["subtypes"]) if subtype in LAND_COLORS}
    return _symbol_colors(face) | set(listed(face["colors"])) | lands


def _with_part(face: Term, part: Term) -> Term:
    return face.but({"abilities": (*listed(face["abilities"]), part)})


class Written:
    """The written cards by name. One in a later folder replaces an earlier one. Each is checked when first used."""

    def __init__(self, items: Iterable[Item], notation: Notation, readings: Readings) -> None:
        self._notation = notation
        self._readings = readings
        self.items: dict[str, dict[str, Item]] = {kind: {} for kind in KINDS}
        self._names: dict[str, list[Name]] = {}
        for item in items:
            name = item.data[item.kind]
            if not isinstance(name, str) or not fold(name):
                raise item.error(f"'{item.kind}' takes a name. Put quotes round one that is a number or holds a colon.")
            if item.kind == "card":
                faces = [str(face.get("name")) for face in self._faces(item)]
                name = JOINT.join(faces)
                for known in names_of(name, faces) + names_of(name, [item.data["card"]])[1:]:
                    self._names.setdefault(fold(known.spelled), []).insert(0, known)
            key = name if item.kind == "card" else fold(name)
            earlier = self.items[item.kind].get(key)
            if earlier and item.kind == "token" and item.file.lower().endswith(".xml"):
                # A set lists the tokens that it uses, and real cards must keep their own Treasure.
                continue
            if earlier and Path(earlier.file).parent == Path(item.file).parent:
                raise item.error(f"{name} is already written at {earlier.file}:{earlier.line}. Keep one of the two.")
            self.items[item.kind][key] = item

    def find(self, key: str) -> list[Name]:
        """The names of written cards that fold to a key, the latest first."""
        return self._names.get(key, [])

    def names(self) -> list[str]:
        tokens = [item.data["token"] for item in self.items["token"].values()]
        return [name.spelled for names in self._names.values() for name in names] + tokens

    @cached_property
    def subtypes(self) -> Subtypes:
        """Those that the written cards and their tokens have. Each card may speak of any of them."""
        items = [*self.items["card"].values(), *self.items["token"].values()]
        return tuple(sorted({pair for item in items for face in self._faces(item) for pair in subtypes_in(face)}))

    def _faces(self, item: Item) -> list[Record]:
        data = {key: value for key, value in item.data.items() if key not in (item.kind, "layout", "identity")}
        if "faces" not in data:
            return [{"name": item.data[item.kind], **data}]
        faces = data.pop("faces")
        for key in data:
            raise item.error(f"A card with 'faces' keeps '{key}' in each face.", key)
        if not (isinstance(faces, list) and faces and all(isinstance(face, dict) and "name" in face for face in faces)):
            raise item.error("'faces' is a list of faces, each with its 'name'.", "faces")
        return [{"name": face["name"], **face} for face in faces]

    def texts(self, item: Item) -> list[Record]:
        """The faces that an item gives as text."""
        return [plain_face(source, self._notation) for source in self._faces(item) if is_text(source)]

    def card(self, item: Item) -> Card:
        """The card or token of an item, checked but not yet screened for words that no rule handles."""
        sources = self._faces(item)
        layout = item.data.get("layout", "normal")
        if layout not in LAYOUTS + _OTHER_LAYOUTS:
            raise item.error(f"'layout' is one of {', '.join(LAYOUTS)}.{suggest(layout, LAYOUTS)}", "layout")
        if len(sources) > 1 and layout == "normal":
            raise item.error("A card with several faces needs a 'layout', such as split or transform.", "faces")
        try:
            faces = tuple(self._face(source, layout, item.version) for source in sources)
            stated = self._notation.check(item.data.get("identity"), "color*")
        except NotationError as error:
            raise item.error(f"{item.data[item.kind]}: {error}", error.key) from None
        plain = [shown_colors(plain_face(source, self._notation)) for source in sources if is_text(source)]
        is_stated = stated or item.data.get("identity") == []
        identity = in_order(stated if is_stated else set().union(*map(identity_of, faces), *plain))
        if item.kind == "token":
            return Card(item.data["token"], faces, layout, "token", identity)
        return Card(JOINT.join(face["name"] for face in faces), faces, layout, "written", identity)

    def _face(self, source: Record, layout: str, version: int) -> Term:
        if is_text(source):
            return self.fitted(
                self._readings.designed(plain_face(source, self._notation), layout, self.subtypes, version)
            )
        checked: Term = self._notation.check(source, "face")
        return checked

    def fitted(self, face: Term) -> Term:
        """A reading, checked. A wording may build a term that the notation refuses, and that is no reading."""
        abilities = []
        for ability in listed(face["abilities"]):
            try:
                abilities.append(self._notation.check(ability, "ability"))
            except NotationError as error:
                text = f"an ability whose reading does not fit the notation ({error})"
                abilities.append(Term({"unread": "static", "from": CHOICES["zone"], "text": text}))
        checked: Term = self._notation.check(face.but({"abilities": None}), "face")
        return checked.but({"abilities": tuple(abilities) or None})

    def check(self, item: Item) -> None:
        """Raise the error in an item, if it has one."""
        if item.kind == "color_indicator":
            self._indicator(item)
        elif item.kind == "battle":
            self._defense(item)
        else:
            self.card(item)

    def _indicator(self, item: Item) -> tuple[str, ...]:
        if set(item.data) != {"color_indicator", "colors"}:
            raise item.error("'color_indicator' takes a face's name and its 'colors'.")
        try:
            return tuple(self._notation.check(item.data["colors"], "color*"))
        except NotationError as error:
            raise item.error(str(error), "colors") from None

    def _defense(self, item: Item) -> int:
        defense = item.data.get("defense")
        if set(item.data) != {"battle", "defense"} or type(defense) is not int:
            raise item.error("'battle' takes a face's name and its 'defense', a whole number.")
        return defense

    def complete(self, card: Record) -> tuple[Term, ...]:
        """The faces of a card that has been read, with what its source lacks filled in or marked as unread."""
        everywhere = CHOICES["zone"]
        faces, lacking = [], []
        for data in card["faces"]:
            if not isinstance(data, str):
                face = self.fitted(freeze(data))
            elif item := self.items["second_face"].get(fold(data)):
                face = self.card(item).faces[0]
            else:
                lacking.append(data)
                part = Term({"unread": "face", "from": everywhere, "text": f"the face {data} {_SYNC}"})
                face = Term({"name": data, "types": (), "abilities": (part,)})
            if face["name"] in card["colors_unknown"]:
                if item := self.items["color_indicator"].get(fold(face["name"])):
                    face = face.but({"colors": self._indicator(item) or None})
                else:
                    hints = {"may_affect": ("characteristics",), "from": everywhere}
                    face = _with_part(face, Term({"unread": "face", **hints, "text": f"its color indicator {_SYNC}"}))
            if "Battle" in listed(face["types"]) and face["defense"] is None:
                if item := self.items["battle"].get(fold(face["name"])):
                    face = face.but({"defense": self._defense(item)})
                else:
                    face = _with_part(face, Term({"unread": "face", "text": f"its defense {_SYNC}"}))
            faces.append(face)
        if lacking and is_split(card["layout"]):
            # Off the stack, a split card has the characteristics of both halves (709.4).
            hints = {"from": tuple(zone for zone in everywhere if zone != "stack")}
            faces[0] = _with_part(faces[0], Term({"unread": "face", **hints, "text": f"the face {lacking[0]} {_SYNC}"}))
        return tuple(faces)
