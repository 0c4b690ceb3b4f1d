"""The three kinds of item that the reasoner reads: fact types, rules and defines."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .citations import house_name
from .files import Item, KnowledgeError, suggest
from .runtime import MAX_DEPTH, LimitError
from .sentences import fields_told
from .syntax import KEYWORDS, Code, Condition, FactType, Parser
from .terms import Value

KINDS = ("filter", "condition", "things", "amount")
PARAMETERS = ("it", "in", "term", "value")
_KEYS = {
    "rule": ("rule", "cites", "says", "ruling", "when", "then", "explains", "handles", "replaces", "part_of"),
    "define": ("define", "kind", "takes", "cites", "says", "when", "gives"),
}
_FIELD = re.compile(r"\$([A-Za-z_]\w*)")
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


@dataclass(eq=False, slots=True)
class Rule:
    """A rule or a define, as a proof names it."""

    id: str
    cites: tuple[str, ...]
    says: str
    ruling: dict[str, Any] | None
    file: str
    line: int
    item: Item = field(repr=False)
    house_rules: tuple[str, ...] = ()
    """The names of the house rules that it cites. `cites` holds only clauses."""

    @classmethod
    def of(cls, item: Item, id: str) -> Rule:
        cites = item.data.get("cites") or []
        cites = tuple(map(str, cites)) if isinstance(cites, list) else (str(cites),)
        house: tuple[str, ...] = ()
        if "house" in "".join(cites).lower():
            house = tuple(name or id for name in map(house_name, cites) if name is not None)
            cites = tuple(cite for cite in cites if house_name(cite) is None)
        says = str(item.data.get("says") or "").strip()
        return cls(id, cites, says, item.data.get("ruling"), item.file, item.line, item, house)

    def falls_under(self, clause: str) -> bool:
        """Whether it cites the clause or a subrule: 106.1 covers 106.1a, but not 106.12."""
        return any(cite.startswith(clause) and not cite[len(clause) :][:1].isdigit() for cite in self.cites)

    def answers_to(self, name: str) -> bool:
        """Whether `name` is a clause that it falls under, its id or the name of its house rule."""
        if name in (self.id, self.item.data.get("part_of")) or self.falls_under(name):
            return True
        return (house_name(name) or name).casefold() in map(str.casefold, self.house_rules)

    @property
    def named(self) -> str:
        """As its author knows it: "rule 'sums'"."""
        written = self.item.data.get("part_of" if "listed" in self.item.data else self.item.kind)
        return f"{self.item.kind} '{written or self.id}'"

    def fault(self, error: Exception) -> KnowledgeError:
        """The error to show for one that arose as this rule ran."""
        name = self.named[0].upper() + self.named[1:]
        if isinstance(error, RecursionError):
            error = OverflowError(f"calls or values nested more than {MAX_DEPTH} deep")
        if isinstance(error, OverflowError):
            return LimitError(f"{name} was stopped: it gave {error}. Does it go on without end?", self.file, self.line)
        cause = str(error).replace("'NoneType'", "null").replace("'str'", "text").replace("'int'", "number")
        return KnowledgeError(f"{name} could not be worked out: {cause}.", self.file, self.line)


class Conclusion(NamedTuple):
    type: str
    values: list[Code]


@dataclass(slots=True)
class Body:
    """An item's conditions and what follows from them."""

    when: list[Condition]
    constants: list[Value]
    then: list[Conclusion] = field(default_factory=list)
    gives: Code | None = None
    parameters: dict[str, str] = field(default_factory=dict)


def fact_type(item: Item) -> FactType:
    data = item.data
    name, fields = data["fact"], _names(item, "fields")
    if not isinstance(name, str) or not _NAME.fullmatch(name):
        raise item.error("A fact type's name is letters, digits and underscores, as in 'could_produce'.")
    if name in KEYWORDS:
        raise item.error(f"'{name}' is a word of the rule language. Give the fact type another name.")
    for key in ("quiet", "staged"):
        if data.get(key) not in (None, "yes", "no", True, False):
            raise item.error(f"'{key}' is yes or no.", key)
    says, told = str(data.get("says") or "").strip(), data.get("told")
    used = {"says": _FIELD.findall(says)}
    if told is not None:
        if not all(isinstance(each, str) for each in ([*told, *told.values()] if isinstance(told, dict) else [told])):
            raise item.error("'told' is a sentence, or a sentence for each of some tests.", "told")
        used["told"] = list(fields_told(told))
    for key, names in used.items():
        for each in names:
            if each not in fields:
                raise item.error(f"'{name}' has no field '{each}'.{suggest(each, fields)}", key)
    meta = {key: value for key, value in data.items() if key not in ("fact", "fields", "says", "quiet")}
    quiet, staged = data.get("quiet") in ("yes", True), data.get("staged") in ("yes", True)
    return FactType(name, tuple(fields), says, quiet, staged, meta, item.file, item.line)


def _names(item: Item, key: str) -> list[str]:
    names = item.data.get(key) or []
    names = names if isinstance(names, list) else [names]
    if not all(isinstance(name, str) and _NAME.fullmatch(name) for name in names) or len(set(names)) < len(names):
        raise item.error(f"'{key}' is a list of different words, as in [object, player].", key)
    return names


def check_heading(item: Item) -> None:
    """Checks all of a rule or define but its conditions and conclusions."""
    data, known = item.data, _KEYS[item.kind]
    if not isinstance(data[item.kind], str | int):
        raise item.error(f"Give the {item.kind} a name, as in '- {item.kind}: my-name'.")
    for key in data:
        # Only lowering gives a rule a list, and with it the sentences that it was written in.
        if key not in known and not (key == "listed" and item.spoken):
            hint = suggest(key, known) or f" Its keys are: {', '.join(known)}."
            raise item.error(f"A {item.kind} has no key '{key}'.{hint}", key)
    cites = data.get("cites") or []
    if not all(isinstance(cite, str | int) for cite in (cites if isinstance(cites, list) else [cites])):
        raise item.error("'cites' is a clause number or a list of them.", "cites")
    handles = data.get("handles") or []
    if not all(isinstance(word, str) for word in (handles if isinstance(handles, list) else [handles])):
        raise item.error("'handles' is a word or a list of words, as in [epic].", "handles")
    if isinstance(data.get("says"), dict | list):
        raise item.error("'says' is a sentence. Put quotes round it.", "says")
    if item.kind == "define":
        _check_define(item)
    elif bool(data.get("then")) == bool(data.get("explains")):
        raise item.error(f"Rule '{data['rule']}' needs either 'then' or 'explains'.")
    elif "ruling" in data and not (isinstance(data["ruling"], dict) and {"card", "date"} <= set(data["ruling"])):
        raise item.error("Write 'ruling: {card: NAME, date: YYYY-MM-DD}'.", "ruling")


def _check_define(item: Item) -> None:
    word, kind = item.data["define"], item.data.get("kind")
    if kind not in KINDS:
        raise item.error(f"A define's 'kind' is one of: {', '.join(KINDS)}.{suggest(kind, KINDS)}", "kind")
    gives = kind in ("things", "amount")
    if gives != ("gives" in item.data):
        raise item.error(f"A define of kind '{kind}' {'needs' if gives else 'has no'} 'gives'.", "gives")
    if not gives and word in ("not", "any"):
        raise item.error(f"'{word}' is built in and cannot be defined.")
    for key in _names(item, "takes"):
        if key in PARAMETERS:
            raise item.error(f"${key} already has a meaning. Leave it out of 'takes' and write $term.{key}.", "takes")


def bodies(item: Item, types: Mapping[str, FactType], functions: Collection[str]) -> list[Body]:
    """One body, or one for each pattern of `explains`, with that pattern as its first condition."""
    data = item.data
    if data.get("explains"):
        found = []
        for entry in _entries(data["explains"]):
            parser = Parser(item, types, functions)
            found.append(Body([parser.fact(entry), *parser.conditions(data.get("when"))], parser.constants))
        return found
    parser = Parser(item, types, functions)
    body = Body([], parser.constants)
    if item.kind == "define":
        names = [*(PARAMETERS if data["kind"] == "filter" else PARAMETERS[1:]), *_names(item, "takes")]
        body.parameters = {name: parser.bind(name) for name in names}
        parser.context = parser.template("$in")
    body.when = parser.conditions(data.get("when"))
    if "gives" in data:
        body.gives = parser.template(data["gives"])
    for entry in _entries(data.get("then") or []):
        name, fields = parser.fields(entry)
        body.then.append(Conclusion(name, [parser.template(fields.get(n)) for n in range(len(types[name].fields))]))
    return [body]


def _entries(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [data]
