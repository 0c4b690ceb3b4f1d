"""Says, from its words alone, what an unread part could change and where it could work."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ..inference.language.files import Item, suggest
from ..notation.zones import ZONES
from .grammar import check_keys, regex
from .meanings import Data, many

KINDS = ("clues", "unread_keywords")

_TOPICS = ("aside", "only", "may_affect", "events", "from", "works_from", "adds_mana", "part", "touches")
# One keyword, with a cost that was not read.
_KEYWORD = re.compile(r"([A-Za-z ]{1,25})—\S.*|([A-Z][a-z]+(?: upkeep)?) \{[^,.]*")
_LONGEST = 1500
"""Beyond this many characters no clue is looked for, and the part may affect anything."""


class Hints:
    def __init__(self, items: Iterable[Item]) -> None:
        self._clues: dict[str, list[tuple[re.Pattern[str], list[str]]]] = {topic: [] for topic in _TOPICS}
        self._keywords: dict[str, Data] = {}
        for item in items:
            if item.kind == "clues":
                self._add_clues(item)
            elif item.kind == "unread_keywords":
                check_keys(item, (), ("as", "may_affect", "from", "events"))
                keys = {key: many(item.data[key]) for key in ("may_affect", "events", "from") if key in item.data}
                for word in many(item.data[item.kind]):
                    self._keywords[str(word)] = {"unread": item.data.get("as", "keyword"), **keys}

    def _add_clues(self, item: Item) -> None:
        check_keys(item, ("are",))
        topic = str(item.data["clues"])
        if topic not in _TOPICS:
            raise item.error(f"There are no clues about `{topic}`.{suggest(topic, _TOPICS)}")
        if not isinstance(item.data["are"], dict):
            raise item.error("`are` is a mapping, with one `regular expression: values` on each line")
        for source, values in item.data["are"].items():
            self._clues[topic].append((regex(item, source, re.IGNORECASE), [str(value) for value in many(values)]))

    def find(self, topic: str, text: str) -> list[str]:
        """All that the matching clues say, in the order of the files."""
        found = [value for clue, values in self._clues[topic] if clue.search(text[:_LONGEST]) for value in values]
        return list(dict.fromkeys(found))

    def keyword(self, word: str) -> Data:
        return {**self._keywords.get(word, {"unread": "keyword", "from": list(ZONES)}), "text": word}

    def part(self, kind: str, text: str) -> Data:
        """An unread instruction, cost or restriction."""
        adds_mana = kind == "effect" and (len(text) > _LONGEST or self.find("adds_mana", text))
        bounds = self._bounds(text) if kind == "effect" and not adds_mana and len(text) <= _LONGEST else {}
        return {"unread": kind, "may_affect": ["mana"] if adds_mana else None, **bounds, "text": text}

    def _bounds(self, text: str) -> Data:
        """What one unread sentence of an effect is known not to do."""
        about = self.find("part", text)
        if "may be announced" in about:
            return {}
        touches = None if "may do more" in about else self.find("touches", text) or None
        flags = {key: "yes" for key in ("this_turn", "on_itself") if touches and key.replace("_", " ") in about}
        return {"untargeted": "yes", "touches": touches, **flags}

    def _static_aspects(self, text: str) -> list[str]:
        each = []
        for sentence in text.split(". "):
            gist = sentence
            for clue, _ in self._clues["aside"]:
                gist = clue.sub("", gist)
            if sentence.strip(" .,"):
                each.append(self.find("only", sentence) or self.find("may_affect", gist))
        # One sentence without a clue could do anything.
        return list(dict.fromkeys(aspect for found in each for aspect in found)) if all(each) else []

    def ability(self, kind: str, text: str, on_spell: bool, events: list[str] | None = None) -> Data:
        """A whole unread ability."""
        if len(text) > _LONGEST:
            return {"unread": kind, "from": list(ZONES), "text": text}
        if kind in ("keyword", "static") and (keyword := _KEYWORD.fullmatch(text)):
            word = (keyword[1] or keyword[2]).lower()
            if word in self._keywords:
                return {**self._keywords[word], "text": text}
            kind = "keyword"
        outer = re.sub(r'"[^"]*"', '""', text)
        if kind in ("trigger", "activated"):
            aspects = ["triggers" if kind == "trigger" else "activating"] + ["mana"] * bool(
                self.find("adds_mana", text)
            )
        else:
            aspects = self.find("only", outer) or self._static_aspects(outer)
        zones = self.find("from", outer) + self.find("works_from", outer)
        if kind == "keyword":
            aspects, zones = [], list(ZONES)
        elif zones:
            zones = [zone for zone in ZONES if zone in zones or zone == ("stack" if on_spell else "battlefield")]
        return {
            "unread": kind,
            "may_affect": aspects or None,
            "events": events or None,
            "from": zones or None,
            "text": text,
        }
