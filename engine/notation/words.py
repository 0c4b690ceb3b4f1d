"""The ability notation: checks terms against the declared words, and says them in English."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from ..inference.language.files import Item, suggest
from ..inference.language.terms import Term, Value, freeze, head, listed
from .mana import COLORS, TYPES
from .steps import STEPS
from .zones import PLACES

CHOICES: dict[str, tuple[str, ...]] = {
    "flag": ("yes", "no"),
    "color": TYPES,
    "zone": PLACES,
    "step": STEPS,
}
PLAIN = ("text", "number", "mana", "values", "aspect", *CHOICES)
JOINED = ("things", "filter", "condition")
"""The kinds in which a list stands for all of its members together."""
MANA = r"(\{([0-9]+|[WUBRGCSXYZDL½∞]|H[WUBRG]|[WUBRGC2]/[WUBRG]|[WUBRGC](/[WUBRG])?/P)\})+"

SAYING = "saying"
"""The head of a text that names some things: its pieces are printed one after another."""

_SLOT = re.compile(r"\s*([\w -]+?)(\?)?\(([^()]+)\)")
_UNSAID = ("as", "by", "while", "provided", "defining", "keyword")
_COLOR_NAMES = dict(zip(COLORS, ("white", "blue", "black", "red", "green"), strict=True))


class NotationError(ValueError):
    """A term that the notation does not allow. `key` is the word nearest the mistake."""

    def __init__(self, message: str, key: object = None) -> None:
        super().__init__(message)
        self.key = key


@dataclass(frozen=True)
class Slot:
    """What one key takes: any of `kinds`, each a kind or a literal word."""

    kinds: tuple[str, ...]
    many: bool = False
    optional: bool = False


@dataclass(slots=True)
class Word:
    """A declared word. A bare one, such as `flying`, has no slot of its own name."""

    name: str
    slots: dict[str, Slot]
    sentence: str

    @property
    def bare(self) -> bool:
        return self.name not in self.slots


def _slots(signature: str, item: Item) -> dict[str, Slot]:
    if _SLOT.sub("", signature).strip():
        raise item.error(f"Cannot read the signature '{signature}'. Write it as 'word(kind) key?(kind)'.", signature)
    return {key: _slot(kinds, optional) for key, optional, kinds in _SLOT.findall(signature)}


@cache
def _slot(kinds: str, optional: str) -> Slot:
    return Slot(tuple(kinds.rstrip("*").split("|")), kinds.endswith("*"), bool(optional))


def _shown(value: Value) -> str:
    return "nothing" if value is None else "a list" if isinstance(value, tuple) else f"'{str(head(value))[:60]}'"


class Notation:
    """The words of the notation by kind, from `words` items. A later word replaces an earlier one."""

    def __init__(self, items: Iterable[Item]) -> None:
        self.words: dict[str, dict[str, Word]] = {}
        self.aspects: list[str] = []
        self.keywords: set[str] = set()
        """The ability words that are keywords: all but those declared beside the kind's common keys."""
        declared = []
        for item in items:
            if item.kind == "words":
                declared.append(item)
            elif item.kind == "aspect":
                self.aspects.append(item.data["aspect"])
        common: dict[str, dict[str, Slot]] = {}
        for item in declared:
            for key in item.data.keys() - {"words", "common", "are"}:
                raise item.error(f"'words' takes 'are' and 'common', not '{key}'.", key)
            if not isinstance(item.data["words"], str) or not isinstance(item.data.get("are"), dict):
                raise item.error("Write '- words: KIND', then 'are:' with a 'signature: sentence' on each line.")
            common.setdefault(item.data["words"], {}).update(_slots(str(item.data.get("common") or ""), item))
        for item in declared:
            kind = item.data["words"]
            for signature, sentence in item.data["are"].items():
                slots = _slots(signature, item) if "(" in signature else {}
                name = next(iter(slots), signature)
                slots |= common[kind] | slots
                if kind == "ability" and "common" not in item.data:
                    self.keywords.add(name)
                self.words.setdefault(kind, {})[name] = Word(name, slots, str(sentence or name))
        if "restriction" in self.words:
            slots = {"unread": Slot(("text",)), "text": Slot(("text",), optional=True)}
            self.words["restriction"].setdefault("unread", Word("unread", slots, "in some way not understood"))

    def kinds_of(self, slot: Slot) -> list[str]:
        """The options of a slot that are kinds. In a list of three or more, as `pick` has, only `amount` is one."""
        kinds = [kind for kind in slot.kinds if kind in self.words or kind in PLAIN]
        return kinds if len(slot.kinds) < 3 else [kind for kind in kinds if kind == "amount"]

    def resolve(self, value: Value, kind: str) -> tuple[str, Word] | None:
        """The word that a value of some kind uses, with the kind that declares it. None for plain data."""
        name = head(value)
        if kind == "values":
            kind = "things"
        elif kind == "token" and name == "name":
            kind = "face"
        word = self.words.get(kind, {}).get(name) if isinstance(name, str) else None
        return (kind, word) if word else None

    def kind_in(self, value: Value, slot: Slot) -> str | None:
        """Which of a slot's kinds a value is of. None for one of its literal words."""
        kinds = self.kinds_of(slot)
        if not kinds or (value in slot.kinds and value not in kinds):
            return None
        return next((kind for kind in kinds if self.resolve(value, kind)), kinds[0])

    def check(self, value: Value, kind: str) -> Value:
        """The value in normal form, or a NotationError. `kind` is written as in a signature: `ability*`."""
        slot = Slot(tuple(kind.rstrip("*").split("|")), kind.endswith("*"))
        return self._fill(freeze(value), slot, None)

    def _fill(self, value: Value, slot: Slot, key: str | None) -> Value:
        if slot.many:
            return tuple(self._either(member, slot, key) for member in listed(value))
        return self._either(value, slot, key)

    def _either(self, value: Value, slot: Slot, key: str | None) -> Value:
        kind = self.kind_in(value, slot)
        return self._check(value, kind, key) if kind else self._choose(value, slot.kinds, key)

    def _choose(self, value: Value, choices: Iterable[str], key: str | None) -> Value:
        if value not in choices:
            hint = suggest(head(value), choices)
            raise NotationError(f"'{key}' takes one of {', '.join(choices)}; not {_shown(value)}.{hint}", key)
        return value

    def _check(self, value: Value, kind: str, key: str | None) -> Value:
        if isinstance(value, tuple) and (kind in JOINED or kind == "values"):
            return tuple(self._check(member, kind, key) for member in value)
        if kind in CHOICES:
            return self._choose(value, CHOICES[kind], key or kind)
        if kind == "aspect" and self.aspects:
            return self._choose(value, self.aspects, key or kind)
        if isinstance(value, int):
            if kind in ("number", "amount"):
                return value
            if kind in ("text", "values"):
                return str(value)
            if kind == "filter":
                return Term({"equals": value})
        elif isinstance(value, str):
            if kind in ("text", "aspect") or (kind in ("mana", "production") and re.fullmatch(MANA, value)):
                return value
            if kind == "values":
                return value
        if found := self.resolve(value, kind):
            return self._word(value, found[1])
        where = f" in '{key}'" if key else ""
        if kind == "mana":
            raise NotationError(f'Expected quoted mana symbols such as "{{1}}{{G}}"{where}, not {_shown(value)}.', key)
        if not isinstance(value, str | Term) or kind in ("text", "number", "aspect"):
            raise NotationError(f"Expected one {kind}{where}, not {_shown(value)}.", key)
        words = self.words.get("things" if kind == "values" else kind, {})
        later = [name for name in value if name in words] if isinstance(value, Term) else []
        hint = f" Put '{later[0]}' first: the first key is the word." if later else suggest(head(value), words)
        raise NotationError(f"{_shown(value)} is no {kind} word{where}.{hint}", head(value))

    def _word(self, value: Value, word: Word) -> Value:
        name = word.name
        if not isinstance(value, Term):
            if word.bare:
                return value
            raise NotationError(f"'{name}' needs a value: {{{name}: {'|'.join(word.slots[name].kinds)}}}.", name)
        fields = {}
        for key, held in value.fields.items():
            if key in word.slots:
                fields[key] = self._fill(held, word.slots[key], key)
            elif key != name:
                keys = [other for other in word.slots if other != name]
                hint = suggest(key, keys) or (f" It takes {', '.join(keys)}." if keys else "")
                raise NotationError(f"'{name}' has no key '{key}'.{hint}", key)
            elif held in (None, "yes", ()):
                fields[key] = "yes"
            else:
                raise NotationError(f"'{name}' takes no value. Write it alone, or as '{name}: yes'.", name)
        for key, slot in word.slots.items():
            if not slot.optional and key not in fields:
                raise NotationError(f"'{name}' needs the key '{key}' ({' or '.join(slot.kinds)}).", name)
        return name if word.bare and len(fields) == 1 else Term(fields)

    def say(self, value: Value, kind: str | None = None) -> str:
        """A term in English. Anything that is no term of the notation is printed as it stands."""
        value = freeze(value)
        kind = kind.rstrip("*") if kind else self._guess(value)
        if isinstance(value, tuple):
            joint = {"filter": " ", "things": " and ", "condition": " and ", "event": " or ", "ability": "; "}
            if kind == "filter":
                value = tuple(sorted(value, key=self._place))
            return joint.get(kind, ", ").join(self.say(member, kind) for member in value)
        found = self.resolve(value, kind) or self.resolve(value, self._guess(value) if isinstance(value, Term) else "")
        if found:
            return self._sentence(value, *found)
        if isinstance(value, Term):
            return "(" + ", ".join(f"{key}: {self.say(held)}" for key, held in value.fields.items()) + ")"
        return "nothing" if value is None else str(value)

    def _place(self, value: Value) -> int:
        """Adjectives go before nouns, and phrases after them."""
        if head(value) in ("another", "color", "subtype", "tapped", "untapped", "attacking", "blocking", "basic"):
            return 0
        return 1 if isinstance(value, str) or head(value) in ("any", "type") else 2

    @cached_property
    def _guessing_order(self) -> list[str]:
        first = ["ability", "instruction", "event", "things", "filter", "amount", "condition", "change"]
        return [kind for kind in first if kind in self.words] + [kind for kind in self.words if kind not in first]

    def _guess(self, value: Value) -> str:
        members = listed(value)
        kinds = [kind for kind in self._guessing_order if all(self.resolve(member, kind) for member in members)]
        for kind in kinds if len(kinds) > 1 else ():
            try:
                self.check(value, kind + "*")
            except NotationError:
                continue
            return kind
        return kinds[0] if kinds else ""

    def _sentence(self, value: Value, kind: str, word: Word) -> str:
        fields = value.fields if isinstance(value, Term) else {}

        def named(match: str) -> str:
            return word.name if match == "value" else match

        def optional(match: re.Match[str]) -> str:
            present = all(named(key) in fields for key in re.findall(r"\$(\w+)", match[1]))
            return match[1] if present else ""

        def filled(match: re.Match[str]) -> str:
            key = named(match[1])
            return self._say_slot(fields.get(key), key, word.slots.get(key))

        said = re.sub(r"\$(\w+)", filled, re.sub(r"\[([^][]*)\]", optional, word.sentence))
        if word.name == "unread" and "text" in fields:
            return f'{said}: "{fields["text"]}"'
        if kind == "face" and word.name == "name" and not fields.get("name"):
            return " ".join(listed(fields.get("subtypes") or fields.get("types")))
        if kind != "face" and word.name != "unread":
            told = {word.name, *_UNSAID, *re.findall(r"\$(\w+)", word.sentence)}
            if rest := [self._detail(key, held, word) for key, held in fields.items() if key not in told]:
                said += f" ({', '.join(rest)})"
        # The keys that every word of a kind shares have no place in its sentence.
        if kind == "instruction" and fields.get("by") not in (None, "you") and "$by" not in word.sentence:
            said = f"{self.say(fields['by'], 'things')}: {said}"
        for key, link in (("while", "as long as"), ("provided", "while")):
            if key in fields and f"${key}" not in word.sentence:
                said += f" {link} {self.say(fields[key], 'condition')}"
        return said

    def _detail(self, key: str, value: Value, word: Word) -> str:
        label = key.replace("_", " ")
        if value in ("yes", "no"):
            return label if value == "yes" else f"not {label}"
        return f"{label} {self._say_slot(value, key, word.slots.get(key))}"

    def _say_slot(self, value: Value, key: str, slot: Slot | None) -> str:
        if slot is None:
            return self.say(value)
        kind = self.kind_in(value, slot) or "text"
        members = listed(value)
        if key == "boost":
            signed = [f"{part:+}" if isinstance(part, int) else f"+({self.say(part, kind)})" for part in members]
            return "/".join(signed)
        if key in ("any", "one_of", "either", "modes"):
            return " or ".join(self.say(member, kind) for member in members)
        if key in ("color", "add_colors", "set_colors", "devotion"):
            return " and ".join(_COLOR_NAMES.get(member) or self.say(member, kind) for member in members) or "none"
        return self.say(value, kind)
