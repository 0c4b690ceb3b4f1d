"""Cockatrice's card database, versions 3 and 4, which set editors export, as items of a knowledge file."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from ..inference.language.files import MAX_BYTES, VERSION, Item, KnowledgeError
from ..notation.bare_mana import braced
from .names import JOINT
from .printed import LAND_COLORS, Record, colors_in, in_order

ROOT = "cockatrice_carddatabase"
_VERSIONS = ("3", "4")
_TWO_SIDED = ("transform", "modal_dfc", "flip")
_ONE_SIDED = ("split", "aftermath", "adventure")
_BETWEEN_FACES = re.compile(r"\n\s*(?:-{3,}|//)\s*\n|\s//\s")


@dataclass
class _Element:
    tag: str
    attributes: dict[str, str]
    line: int
    text: str = ""
    children: list[_Element] = field(default_factory=list)

    def all(self, tag: str) -> list[_Element]:
        """Version 4 keeps most of a card's fields in `prop`."""
        inner = [each for child in self.children if child.tag == "prop" for each in child.children]
        return [child for child in self.children + inner if child.tag == tag]

    def __getitem__(self, tag: str) -> str:
        return next((child.text.strip() for child in self.all(tag)), "")


class _OtherXml(Exception):
    pass


def _parse(data: bytes, file: Path) -> _Element:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    stack = [_Element("", {}, 0)]

    def check_root(tag: str, *_: object) -> None:
        if tag != ROOT:
            raise _OtherXml

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(stack) == 1:
            check_root(tag)
        stack[-1].children.append(_Element(tag, attributes, parser.CurrentLineNumber))
        stack.append(stack[-1].children[-1])

    def end(tag: str) -> None:
        closed = stack.pop()
        if stack[-1].tag == "text":
            stack[-1].text += "\n" if tag == "br" else closed.text

    def text(content: str) -> None:
        stack[-1].text += content

    def refuse(name: str, *_: object) -> None:
        message = (
            f"The entity '{name}' belongs to a DTD, which is not read. Write its text out, and remove the DOCTYPE."
        )
        raise KnowledgeError(message, file, parser.CurrentLineNumber)

    parser.StartDoctypeDeclHandler = check_root
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse
    try:
        parser.Parse(data, True)
    except expat.ExpatError as error:
        line = data.split(b"\n")[error.lineno - 1 : error.lineno]
        hint = " Write & as &amp;." if re.search(rb"&(?!#?\w+;)", b"".join(line)) else ""
        problem = expat.ErrorString(error.code)
        raise KnowledgeError(f"This is not valid XML: {problem}.{hint}", file, error.lineno) from None
    except (LookupError, ValueError):
        raise KnowledgeError("This encoding cannot be read. Save the file as UTF-8.", file, 1) from None
    return stack[0].children[0]


def _database(file: Path) -> _Element | None:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError:
        # Nothing shows that it was meant as a set.
        return None
    if f"<{ROOT}".encode() not in data.replace(b"\0", b""):
        return None
    if len(data) > MAX_BYTES:
        raise KnowledgeError(f"The file is larger than the limit of {MAX_BYTES:,} bytes. Export only your set.", file)
    try:
        root = _parse(data, file)
    except _OtherXml:
        return None
    if (version := root.attributes.get("version", "4")) not in _VERSIONS:
        raise KnowledgeError(f"This is version {version} of Cockatrice's format. Export it as 3 or 4.", file, root.line)
    return root


def read_set(file: Path) -> list[Item]:
    """The cards and tokens of a file: none, if it is other XML."""
    root = _database(file)
    cards = [card for cards in root.all("cards") for card in cards.all("card")] if root else []
    for card in cards:
        for tag in ("name", "type"):
            if not (card[tag] or (tag == "type" and card["maintype"])):
                raise KnowledgeError(f"{card['name'] or 'This card'} has no <{tag}>.", file, card.line)
    by_name = {card["name"]: card for card in cards if not _is_token(card)}
    backs = {name: back for name, links in _links(by_name).items() if (back := _back(by_name[name], links))}
    shown = {back["name"] for back in backs.values()}
    items: dict[str, Item] = {}
    for card in cards:
        kind, name = "token" if _is_token(card) else "card", card["name"]
        # An editor puts a basic land's big symbol in its text.
        if (kind == "card" and name in shown) or name.removeprefix("Snow-Covered ") in (*LAND_COLORS, "Wastes"):
            continue
        data = {kind: name, **_keys(card, backs.get(name) if kind == "card" else None, file)}
        # A card with several pictures is listed once for each.
        items.setdefault(repr(data), Item(kind, data, str(file), card.line, VERSION))
    return list(items.values())


def _is_token(card: _Element) -> bool:
    return card["token"].lower() in ("1", "true") or card["type"].lower().startswith(("token ", "emblem"))


def _links(by_name: dict[str, _Element]) -> dict[str, list[tuple[_Element, _Element]]]:
    """The cards that each leads to, whichever of the two says so, with the element that does."""
    links: dict[str, list[tuple[_Element, _Element]]] = {name: [] for name in by_name}
    for name, card in by_name.items():
        links[name] += [(link, by_name[to]) for link in card.all("related") if (to := link.text.strip()) in by_name]
        for link in card.all("reverse-related"):
            links.get(link.text.strip(), []).append((link, card))
    return links


def _back(card: _Element, links: list[tuple[_Element, _Element]]) -> _Element | None:
    """The other face of a card whose faces are listed apart."""
    if card["side"] == "back":
        return None
    for link, other in links:
        if other is card:
            continue
        if other["side"] == "back" and card["layout"] != "meld":
            return other
        # Version 3 has no sides, but only a front has a cost.
        turns = link.attributes.get("attach") == "transform" or re.search(r"(?i)transform|daybound", card["text"])
        if turns and not other["side"] and card["manacost"] and not other["manacost"]:
            return other
    return None


def _keys(card: _Element, back: _Element | None, file: Path) -> Record:
    layout = card["layout"]
    if back:
        guess = "modal_dfc" if back["manacost"] else "transform"
        return {"layout": layout if layout in _TWO_SIDED else guess, "faces": [_named(card), _named(back)]}
    names = card["name"].split(JOINT)
    if len(names) == 1:
        face = _face(card)
        front, *others = re.split(r"\n\s*(?:-{3,}|//)\s*\n", face["text"])
        # A face with no name of its own can't be made, and its abilities are not those of the front.
        return {**face, "text": f"{front}\nAnother face with no name" if others else front}
    return _halves(card, names, file)


def _named(card: _Element) -> Record:
    return {"name": card["name"], **_face(card)}


def _face(card: _Element) -> Record:
    face: Record = {"type_line": card["type"] or card["maintype"], "text": card["text"]}
    face |= {key: card[tag] for key, tag in (("cost", "manacost"), ("pt", "pt")) if card[tag].strip("/ ")}
    face |= {key: card[key] for key in ("loyalty", "defense") if card[key]}
    colors = in_order("".join(each.text for each in card.all("color") + card.all("colors")).upper())
    # Editors give a land or an artifact the color of its frame.
    is_plain_land = re.search(r"(?i)\bland\b", face["type_line"]) and "pt" not in face
    is_artifact = re.search(r"(?i)\bartifact\b", face["type_line"])
    framed = is_plain_land or (is_artifact and not _is_token(card) and card["side"] != "back")
    if colors and not (framed or colors_in(braced(card["manacost"]))):
        face["colors"] = list(colors)
    return face


def _halves(card: _Element, names: list[str], file: Path) -> Record:
    """A card whose every field holds both faces."""
    whole = _face(card)
    texts = _BETWEEN_FACES.split(whole["text"])
    types = [each.strip() for each in whole["type_line"].split("//")]
    costs = [each.strip() for each in whole.get("cost", "").split("//")]
    guess = (
        "adventure" if re.search(r"(?i)adventure|omen", types[-1]) else "split" if "pt" not in whole else "transform"
    )
    guess = "aftermath" if re.match(r"(?i)aftermath", texts[-1].strip()) else guess
    layout = card["layout"] if card["layout"] in _ONE_SIDED + _TWO_SIDED else guess
    if layout in ("split", "aftermath") and len(types) == 1:
        types *= len(names)
    if layout in _TWO_SIDED and len(costs) == 1:
        costs.append("")
    for tag, parts, joint in (("text", texts, "a line of ---"), ("type", types, "//"), ("manacost", costs, "//")):
        if len(parts) != len(names):
            message = f"{card['name']} has {len(names)} faces, so its <{tag}> needs as many, with {joint} between them."
            raise KnowledgeError(message, file, next((each.line for each in card.all(tag)), card.line))
    faces: list[Record] = [
        {"name": name.strip(), "cost": cost, "type_line": type_line, "text": text.strip()}
        for name, cost, type_line, text in zip(names, costs, types, texts, strict=True)
    ]
    for key, has in (("pt", "creature|vehicle"), ("loyalty", "planeswalker"), ("defense", "battle")):
        values = [each.strip() for each in whole.get(key, "").split("//") if each.strip()]
        holders = [face for face in faces if re.search(has, face["type_line"], re.IGNORECASE)]
        if len(values) < len(holders) and key == "pt":
            message = f"{card['name']} needs a <pt> for each face that is a creature, with // between them."
            raise KnowledgeError(message, file, card.line)
        for face, value in zip(holders, values, strict=False):
            face[key] = value
    return {"layout": layout, "faces": faces}
